import multiprocessing

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication, QLabel, QMessageBox

from bjdesk.game.setup import character
from bjdesk.lab.lineup import SETTLED_EDGE, Length
from bjdesk.storage import lab_runs
from bjdesk.strategy.betting import BetStyle
from bjdesk.ui.app.main_window import SMALLEST
from tests.playing import ROOT, YOU, python

Key = Qt.Key
STEADY, TRIPS = ((ROOT / "tests" / "data" / f"lab-{kind}-v1.json").read_text() for kind in ("run", "trips"))
RESULT, COUNTS, BANKROLL, RAMP, SAVED, SIDE_BY_SIDE, TRIP = range(7)


class Bench:
    """The lab of a table that seats a counter, so that every run here needs the same kernel."""

    def __init__(self, you, **runs):
        self.you, self.qtbot, self.profile = you, you.qtbot, you.model.session.profile
        for name, text in runs.items():
            self.profile.run("INSERT INTO lab_runs (time, name, run) VALUES (0, ?, ?)", name, text)
        self.lab = you.open("lab")

    def turn_to(self, page):
        bar = self.lab.tabs.tabBar()
        self.you.click(bar, pos=bar.tabRect(page).center())

    def press(self, widget, *keys):
        widget.setFocus()
        for key in keys:
            self.qtbot.keyClick(self.you.window.focusWidget(), key)

    def type(self, field, text):
        field.setFocus()
        field.selectAll()
        self.qtbot.keyClicks(field, text)

    def open_newest(self, page=RESULT):
        self.turn_to(SAVED)
        self.press(self.lab.saved.table, Key.Key_Return)
        self.turn_to(page)
        return self.lab

    def run_until_rounds_show(self):
        self.lab.side.length.set_value(Length(rounds=10**10))
        self.you.click(self.lab.side.simulate)
        self.you.wait_for(lambda: "left" in self.lab.status.text())

    def wait_for_the_end(self):
        self.you.wait_for(lambda: not self.lab.model.running)

    @property
    def names(self):
        return [listing.name for listing in lab_runs.list_runs(self.profile)]

    @property
    def message(self):
        return next(box for box in self.you.window.findChildren(QMessageBox) if box.isVisible())


@pytest.fixture
def bench(sit):
    return lambda **runs: Bench(sit(seats=(YOU, character("Vera"))), **runs)


def tile(page, key):
    return page.tiles.tiles[key].figure.text()


def number(text):
    figure = float(text.split()[0].translate({ord("−"): "-", **dict.fromkeys(map(ord, "$,%¢"))}))
    return figure / 100 if text.endswith("¢") else figure


def test_one_click_simulates_the_table_and_calls_a_losing_game_one(sit):
    you = sit(seats=(YOU, character("Vera")))
    you.model.set_bet(25_00)
    lab = you.open("lab")
    you.click(lab.tabs.currentWidget().empty.start)
    assert "Getting ready" in lab.tabs.currentWidget().empty.status.text()
    assert "always bets $25" in lab.side.stand_in.text()
    you.wait_for(lambda: not lab.model.running)
    assert lab.result_page.verdict.text().startswith("This is a losing game")
    assert -0.45 < number(tile(lab.result_page, "edge")) < -0.15
    assert lab.model.report.player.ev.margin <= SETTLED_EDGE
    assert "in seat 1, plays basic strategy" in lab.side.notes.toPlainText()
    assert lab.status.text().endswith("Saved.")
    assert lab.model.saved.name_at(0) == "Vegas Strip: Basic strategy, flat $25"
    assert not you.window.app.jobs.awake  # the process for hints was left alone
    assert not lab.simulate_seat.isVisible()
    lab.side.length.set_value(Length(rounds=10**4))
    lab.model.choose_seat(1)
    you.click(lab.simulate_seat)
    you.wait_for(lambda: not lab.model.running)
    vera = lab.model.report.player
    assert (vera.name, lab.simulate_seat.isVisible()) == ("Vera", False)
    assert vera.ev.se < vera.raw_ev.se / 5


def test_play_goes_on_during_a_run_and_stop_or_closing_keeps_what_it_had(bench):
    at = bench()
    before = set(multiprocessing.active_children())
    at.press(at.lab.side.play, Key.Key_Down)
    at.run_until_rounds_show()
    (child,) = set(multiprocessing.active_children()) - before
    at.you.model.deal()
    assert at.you.model.session.table.round
    assert at.lab.model.running
    at.you.click(at.lab.stop)
    assert at.lab.status.text().startswith("Stopped after")
    at.run_until_rounds_show()
    at.you.window.close()
    assert not child.is_alive()
    assert at.names == ["Vegas Strip: Hi-Lo counter, flat $10"] * 2
    assert all(lab_runs.load_run(at.profile, run_id).result.stopped for run_id in (1, 2))


def test_a_proposed_ramp_simulates_to_what_the_editor_said_and_a_full_disk_is_reported(bench):
    at = bench(Old=STEADY)
    lab = at.open_newest(RAMP)
    at.type(lab.side.bankroll, "20000")
    at.you.click(lab.ramp.propose)
    promised = number(tile(lab.ramp, "win_per_hour"))
    assert promised > 0
    assert number(tile(lab.ramp, "risk_of_ruin")) <= 5
    at.press(lab.side.length, Key.Key_Down, Key.Key_Down)
    at.profile.run("PRAGMA max_page_count = 1")
    at.you.click(lab.ramp.simulate)
    at.wait_for_the_end()
    assert lab.model.report.spec.betting.style is BetStyle.RAMP
    assert number(tile(lab.result_page, "win_per_hour")) == pytest.approx(promised, rel=0.15)
    assert "The disk may be full" in at.message.text()
    assert lab.status.text().endswith("Not saved.")
    assert at.names == ["Old"]


def test_a_child_that_dies_is_reported_and_a_run_of_no_rounds_is_not_saved(bench):
    at = bench()
    before = set(multiprocessing.active_children())
    at.you.click(at.lab.side.simulate)
    (child,) = set(multiprocessing.active_children()) - before
    child.kill()
    at.wait_for_the_end()
    assert (at.lab.status.text(), at.names) == ("Stopped before any round was played.", [])
    assert "ended unexpectedly" in at.message.text()


def test_a_plan_that_the_simulator_refuses_is_explained(bench):
    at = bench()
    at.press(at.lab.side.bets, Key.Key_End)
    at.type(at.lab.side.bankroll, "2")
    at.you.click(at.lab.side.simulate)
    assert at.message.text().startswith("The bankroll must be from $5")
    assert not at.lab.model.running


def test_the_figures_follow_the_seat_and_the_outlook(bench):
    at = bench(Old=STEADY)
    lab = at.open_newest()
    assert lab.result_page.others.rows["n0"][1].text() == "only for a winning game"
    at.press(lab.seat, Key.Key_Down)
    assert lab.result_page.verdict.text().startswith("This is a winning game")
    hourly = number(tile(lab.result_page, "win_per_hour"))
    at.type(lab.side.pace, "200")
    assert number(tile(lab.result_page, "win_per_hour")) == pytest.approx(2 * hourly, abs=0.02)
    at.turn_to(BANKROLL)
    at.type(lab.side.risk, "10")
    figures = {key: labels[1] for key, labels in lab.bankroll.figures.rows.items()}
    at.type(lab.side.bankroll, f"{number(figures['bankroll_needed'].text()):.0f}")
    assert figures["risk_of_ruin"].text() == "10.0%"
    at.turn_to(COUNTS)
    assert sum(number(share) for _, share, _ in lab.counts.model.rows) == pytest.approx(100, abs=0.5)


def test_notices_are_shown(bench):
    at = bench(Old=STEADY.replace('"notices":[]', '"notices":["This table runs on the <b>engine</b>."]'))
    assert "This table runs on the <b>engine</b>." in at.open_newest().side.notes.toPlainText()


def test_the_ramps_figures_follow_each_key(bench):
    at = bench(Old=STEADY)
    ramp = at.open_newest(RAMP).ramp
    assert "losing game" in ramp.verdict.text()
    assert "plays basic strategy" in ramp.basis.text()
    wins = [number(tile(ramp, "win_per_hour"))]
    at.you.click(ramp.editor.add)
    for _ in range(3):
        at.you.click(ramp.editor.add)
        at.press(ramp.editor.steps[-1].units, Key.Key_PageUp)
        wins.append(number(tile(ramp, "win_per_hour")))
    assert wins == sorted(set(wins))
    assert "winning game" in ramp.verdict.text()
    at.type(ramp.most, "50")
    assert ramp.picture.accessibleDescription().endswith("$50")
    assert number(tile(ramp, "win_per_hour")) < wins[-1]
    at.type(ramp.least, "60")
    assert "maximum" in ramp.verdict.text()
    assert not ramp.simulate.isEnabled()


def test_the_optimiser_says_when_no_ramp_will_do(bench):
    at = bench(Old=STEADY)
    ramp = at.open_newest(RAMP).ramp
    at.type(at.lab.side.bankroll, "1000")
    at.you.click(ramp.propose)
    assert ramp.advice.text().startswith("No ramp is safe enough for $1,000")
    at.type(ramp.spread, "1")
    at.you.click(ramp.propose)
    assert ramp.advice.text().startswith("No ramp wins")


def test_runs_are_renamed_compared_and_deleted_by_keyboard(bench):
    at = bench(Old=STEADY, Doubling=TRIPS)
    lab = at.lab
    at.qtbot.keyClick(lab.focusWidget(), Key.Key_N, Qt.KeyboardModifier.AltModifier)
    at.press(lab.focusWidget(), Key.Key_F2)
    at.qtbot.keyClicks(lab.focusWidget(), "My system")
    at.press(lab.focusWidget(), Key.Key_Return)
    at.you.wait_for(lambda: at.names == ["My system", "Old"])
    at.turn_to(SIDE_BY_SIDE)
    compared = lab.side_by_side.model
    assert compared.titles == ("", "Old", "My system")
    assert ("Bets", "flat $10", "Martingale from $10") in compared.rows
    at.press(lab.side_by_side.table, Key.Key_Down, Key.Key_Down, Key.Key_Down)
    assert lab.side_by_side.remark.text().startswith("Bets: ")
    at.turn_to(SAVED)
    at.press(lab.saved.table, Key.Key_Space)
    at.turn_to(SIDE_BY_SIDE)
    at.press(lab.side_by_side.every_seat, Key.Key_Space)
    assert ("Verdict", "A losing game", "A winning game") in compared.rows
    at.turn_to(SAVED)
    at.press(lab.saved.table, Key.Key_Delete)
    assert at.names == ["My system", "Old"]
    at.you.click(next(button for button in at.message.buttons() if button.text() == "&Delete"))
    assert at.names == ["Old"]


def test_an_unreadable_run_is_reported_and_kept(bench):
    at = bench(Old=STEADY, Torn=STEADY[:100])
    lab = at.open_newest(SAVED)
    assert lab.model.report is None
    assert "cannot be read" in lab.saved.remark.text()
    assert not lab.saved.open.isEnabled()
    at.turn_to(SIDE_BY_SIDE)
    assert lab.side_by_side.model.titles == ("", "Old")
    at.you.window.close()
    assert at.profile.rows("SELECT run FROM lab_runs WHERE name = 'Torn'") == [(STEADY[:100],)]


@pytest.mark.parametrize("text", [STEADY, TRIPS], ids=["steady", "trips"])
def test_every_page_fits_and_every_stop_of_the_tab_key_has_a_name(bench, text):
    at = bench(Old=text)
    lab = at.open_newest()
    at.press(lab.seat, Key.Key_End)  # a counter's verdict is the longest
    at.you.window.resize(SMALLEST)
    for page in range(lab.tabs.count()):
        at.turn_to(page)
        QApplication.processEvents()
        assert at.you.window.size() == SMALLEST
        for label in filter(QLabel.isVisible, lab.findChildren(QLabel)):
            assert label.mapTo(lab, QPoint(label.width(), 0)).x() <= lab.width()
            assert label.height() >= label.heightForWidth(label.width()), label.text()
            assert label.wordWrap() or label.width() >= label.sizeHint().width(), label.text()
        stops = [lab.side.game.choice]
        while len(stops) == len(set(stops)):
            at.press(stops[-1], Key.Key_Tab)
            stops.append(at.you.window.focusWidget())
        assert stops[-1] is stops[0]
        assert (lab.seat in stops) == (text is STEADY and page != TRIP)  # the other run has one seat
        assert all(QAccessible.queryAccessibleInterface(stop).text(QAccessible.Text.Name) for stop in stops)


def test_the_labs_page_loads_no_numba():
    done = python("-c", "import sys, bjdesk.ui.lab.page; print('numba' in sys.modules)")
    assert done.stdout.strip() == "False"
