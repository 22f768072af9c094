from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QLabel

from bjdesk.coach.grading import Standard
from bjdesk.engine.rules import Rules
from bjdesk.lab.games import LabGame
from bjdesk.lab.planning import FEWEST_ROUNDS, Approach
from bjdesk.preferences import CountChecks
from bjdesk.storage.plans import USUAL_PLAN
from bjdesk.strategy.counts import COUNTS
from bjdesk.ui.app.main_window import SMALLEST
from bjdesk.ui.lab.card_page import CardSize
from bjdesk.ui.lab.page import LabPage
from tests.ui.conftest import choose, retype

RULES = Rules.parse("6D H17 DAS LS MIN15 MAX1000")


def trip_page(you):
    lab = you.open("lab")
    lab.show_trip()
    lab.trip.model.rounds = 3 * FEWEST_ROUNDS
    return lab


def answer(you, words):
    you.click(next(each for each in QApplication.activeModalWidget().buttons() if each.text() == words))


def test_a_game_is_described_and_remembered_without_touching_the_table(sit, qtbot):
    you = sit()
    lab, before = trip_page(you), (you.model.session.setup, you.bankroll)
    lab.side.game.new.trigger()
    dialog = QApplication.activeModalWidget()
    dialog.rules.set_rules(RULES)
    retype(qtbot, dialog.others, "3")
    retype(qtbot, dialog.cut_off, "1")
    you.click(dialog.ok)
    assert "needs a name" in dialog.remark.text()
    retype(qtbot, dialog.name, "<b>Pit</b>")
    you.click(dialog.ok)
    conditions = "1_deck_cut_off_· $15_to_$1,000_· 3_other_players".replace("_", "\N{NO-BREAK SPACE}")
    rules = "6 decks, dealer hits soft 17, doubling after a split, late surrender"
    assert lab.side.stand_in.text() == f"{rules} · {conditions}"
    assert lab.model.game.summary == f"6D H17 DAS LS · {conditions}"
    retype(qtbot, lab.side.bankroll, "25000")
    choose(qtbot, lab.side.counter, "zen")
    qtbot.keyClick(lab.side.length, Qt.Key.Key_End)
    again = LabPage(you.model, you.window.app.jobs)
    qtbot.addWidget(again)
    assert again.model.game == LabGame("<b>Pit</b>", replace(RULES, penetration=83), 3)
    assert (again.side.bankroll.value(), again.side.counter.value()) == (25_000, "zen")
    assert again.side.length.value().precision == 1e-5
    assert (len(again.model.lineup.players), again.model.lineup.title[:11]) == (4, "<b>Pit</b>:")
    lab.side.game.delete.trigger()
    answer(you, "Delete")
    assert (lab.side.game.choice.currentText(), (you.model.session.setup, you.bankroll)) == ("My table", before)


def test_a_trip_is_planned_printed_used_and_practised(sit, qtbot, tmp_path):
    you = sit()
    you.window.resize(SMALLEST)
    lab, own = trip_page(you), you.model.session.setup
    page, model = lab.trip, lab.trip.model
    lab.model.save_game(LabGame("Pit", RULES, 3))
    ready = set()
    model.changed.connect(lambda: ready.add(len(model.planning.plans)))
    you.click(lab.side.plan)
    you.wait_for(lambda: not model.running)
    assert (len(ready) > 2, page.verdict.text().startswith("With $10,000 at a risk of 5%")) == (True, True)
    assert page.plot.isVisible()
    QApplication.processEvents()
    assert (you.window.size(), page.area.horizontalScrollBar().maximum()) == (SMALLEST, 0)
    for label in filter(QLabel.isVisible, page.findChildren(QLabel)):
        assert label.height() >= label.heightForWidth(label.width()), label.text()

    you.click(page.approaches.columns[Approach.TWO_HANDS].pick)
    ahead = page.chances[0].figure.text()
    retype(qtbot, page.hours, "400")
    assert float(page.chances[0].figure.text()[:-1]) > float(ahead[:-1]) > 50

    you.click(page.print)
    card = QApplication.activeModalWidget()
    for size in CardSize:
        choose(qtbot, card.paper, size)
        card.save_to(tmp_path / f"{size.name}.pdf")
    pdfs = {path.read_bytes() for path in tmp_path.glob("*.pdf")}
    assert [(pdf[:4], b"/Count 1\n" in pdf) for pdf in pdfs] == [(b"%PDF", True)] * 2
    card.save_to(tmp_path / "PAGE.pdf" / "card.pdf")
    assert "Cannot write" in card.remark.text()
    qtbot.keyClick(card, Qt.Key.Key_Escape)

    you.click(page.use)
    answer(you, "Use It")
    assert you.window.settings.plan == replace(USUAL_PLAN, betting=model.plan.betting)
    assert (you.page.bets.editor.betting().most_hands, you.page.bets.isVisible(), model.stale) == (2, True, False)
    you.open("lab")
    you.click(page.approaches.columns[Approach.BACK_COUNT].pick)
    you.click(page.use)
    answer(you, "Use It and Practise")
    session = you.model.session
    assert (session.practice, session.setup.rules, len(session.setup.seats), you.bankroll) == (
        True,
        RULES,
        4,
        10_000_00,
    )
    now = you.window.settings.now
    assert (now.grade_bets, now.standard, now.conditions.moves) == (True, Standard.INDICES, True)
    assert (now.count_checks, you.model.standing) == (CountChecks.RARELY, True)
    assert (
        you.model.slip.amount
        == min(step.units for step in model.plan.betting.ramp if step.units) * model.plan.betting.unit
    )
    assert "Pit" in you.model.title
    you.model.leave_practice()
    assert (you.model.session.setup, you.model.standing) == (own, False)

    you.open("lab")
    model.counts = [COUNTS["hi-lo"], COUNTS["ace-five"]]
    retype(qtbot, page.indices, "0")
    page.compare.click()
    you.wait_for(lambda: not model.running)
    assert [row[0] for row in page.standings.rows] == ["Hi-Lo", "Ace-Five"]
    retype(qtbot, lab.side.bankroll, "500")
    assert "have changed" in page.subject.text()


def test_a_bankroll_below_the_minimum_is_refused_and_a_plan_can_be_stopped(sit, qtbot):
    you = sit()
    lab = trip_page(you)
    retype(qtbot, lab.side.bankroll, "2")
    you.click(lab.side.plan)
    assert QApplication.activeModalWidget().text().startswith("The bankroll must be from the table's minimum")
    QApplication.activeModalWidget().accept()
    retype(qtbot, lab.side.bankroll, "2000")
    qtbot.keyClick(lab.side.bankroll, Qt.Key.Key_Return)
    you.click(lab.stop)
    assert (lab.trip.model.running, lab.trip.empty.isVisible()) == (False, True)
