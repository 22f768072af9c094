from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QFileDialog, QInputDialog, QLineEdit, QMessageBox

from bjdesk.engine.rules import Rules
from bjdesk.files.player_file import load_player
from bjdesk.files.sheets import read_files
from bjdesk.files.table_file import load_table
from bjdesk.game.setup import SeatSetup, character
from bjdesk.players.characters import CHARACTERS
from bjdesk.players.charts import chart_for
from bjdesk.players.index_sets import fitted_indices
from bjdesk.players.spec import PlayerSpec
from bjdesk.preferences import Theme
from bjdesk.storage.players import save_player, saved_players
from bjdesk.strategy.betting import BetStyle
from bjdesk.strategy.chart import Chart, Row
from bjdesk.strategy.counts import COUNTS
from bjdesk.strategy.indices import PUBLISHED
from bjdesk.ui.importing.dialog import ImportDialog
from tests.playing import ROOT, YOU
from tests.ui.conftest import choose, retype

Key, Held, LEFT = Qt.Key, Qt.KeyboardModifier, Qt.MouseButton.LeftButton
SAMPLE = ROOT / "tests/data/player-v1.toml"


def middle(grid, row, upcard):
    return grid.on_screen((Row.parse(row), upcard)).center().toPoint()


def click_cell(qtbot, grid, row, upcard, held=Held.NoModifier):
    qtbot.mouseClick(grid, LEFT, held, middle(grid, row, upcard))


def pick(menu, *titles):
    menu.aboutToShow.emit()
    action = next(action for action in menu.actions() if action.text().replace("&", "").startswith(titles[0]))
    pick(action.menu(), *titles[1:]) if titles[1:] else action.trigger()


def showing(parent, kind):
    return next(child for child in parent.findChildren(kind) if child.isVisible())


def give_file(qtbot, parent, path):
    field = showing(parent, QFileDialog).findChild(QLineEdit, "fileNameEdit")
    field.setText(str(path))
    qtbot.keyClick(field, Key.Key_Return)


def turn_to(editor, page):
    editor.tabs.setCurrentWidget(page.parentWidget().parentWidget())


def own_cells(editor):
    return {str(row): ",".join(cells).strip(",") for row, cells in editor.model.spec.chart}


@pytest.fixture
def edit(sit, qtbot):
    def opened(*cards, **table):
        you = sit(*cards, **table)
        editor = you.open("editor")
        qtbot.waitUntil(editor.isActiveWindow)
        return you, editor

    return opened


def test_a_mix_is_built_seated_and_plays_each_hand_by_its_own_strategy(edit, qtbot):
    rounds = ["T 6 3 T 5 T", "T 9 2 T", "T 7 6 T", "8 6 3 T 9 T", "T A 9 9"]
    you, editor = edit(" ".join(rounds))
    turn_to(editor, editor.mix)
    grid = editor.mix.grid
    click_cell(qtbot, grid, "H13", 6)
    you.click(editor.mix.brushes.buttons["dealer"])
    click_cell(qtbot, grid, "H12", 9)
    qtbot.keyClicks(grid, "n")
    click_cell(qtbot, grid, "H16", 7)
    qtbot.keyClicks(grid, "a")
    choose(qtbot, editor.mix.insurance, "always")
    assert not editor.simulate.isEnabled()
    you.click(editor.seat)
    assert "assists" in editor.status.text()
    you.press(" ")
    assert you.hands() == ["T 3 5"]  # hit as the dealer would, then stay on 18 as basic strategy does
    you.press(" ")
    assert (you.hands(), you.model.session.in_round) == (["T 2"], False)
    you.press(" ")
    assert (you.hands(), you.model.session.in_round) == (["T 6"], True)
    you.press("s ")
    assert you.model.state.spots[0].hands[0].hand.doubled
    before = you.bankroll
    you.press(" ")
    assert you.bankroll - before == -1.5 * you.model.slip.amount  # it insured


def test_a_counting_mix_takes_its_own_seat_and_counts_only_where_told(edit):
    # Small cards raise the count, so a full counter would stay on both 12 against a 2 and 16 against a ten.
    fitted_indices(Rules.parse("1D SP1"), COUNTS["hi-lo"])  # or the chart would stand in for the first rounds
    you, editor = edit("3 7 2 3 5 4 4 5 7 " + "2 T T 2 6 7", rules="1D SP1")
    turn_to(editor, editor.mix)
    pick(editor.mix.starts.menu(), "Count, but")
    you.click(editor.seat)
    assert you.model.session.setup.seats == (YOU, SeatSetup("My strategy", editor.model.spec))
    you.press(" sy")
    assert you.hands(1) == ["7 5 4"]
    you.press(" sy")
    assert you.hands(1) == ["T 6"]


def test_only_a_doubled_hand_takes_the_rescue_brush(edit, qtbot):
    you, editor = edit(rules="no-tens")
    grid, rescue = editor.chart.grid, editor.chart.brushes.buttons["rescue"]
    click_cell(qtbot, grid, "H16", 5)
    you.click(rescue)
    assert "Only a doubled hand" in editor.status.text()
    click_cell(qtbot, grid, "H16/doubled", 5, Held.ControlModifier)
    you.click(rescue)
    assert own_cells(editor) == {"H16/doubled": "Rs"}


def test_cells_change_by_keys_and_mouse_with_undo_and_the_exact_cost(edit, qtbot):
    you, editor = edit(rules="6D LS")
    chart, grid = editor.chart, editor.chart.grid
    you.wait_for(lambda: not editor.model.ev_is_stale)
    basic_cost = chart.cost.figure.text()
    click_cell(qtbot, grid, "H12", 7)
    qtbot.keyClick(grid, Key.Key_Right, Held.ShiftModifier)
    qtbot.keyClick(grid, Key.Key_Down, Held.ShiftModifier)
    click_cell(qtbot, grid, "H8", 6, Held.ControlModifier)
    qtbot.keyClicks(grid, "dd")
    assert own_cells(editor) == {"H8": "Ds", "H12": "Ds,Ds", "H13": "Ds,Ds"}
    qtbot.keyClicks(grid, "p")
    assert "Only a pair" in editor.status.text()
    qtbot.mousePress(grid, LEFT, pos=middle(grid, "PT", 4))
    qtbot.mouseMove(grid, middle(grid, "PT", 6))
    qtbot.mouseRelease(grid, LEFT, pos=middle(grid, "PT", 6))
    you.click(chart.brushes.buttons["P"])
    assert own_cells(editor)["PT"] == "P,P,P"
    you.wait_for(lambda: not editor.model.ev_is_stale)
    assert "more than basic strategy" in chart.cost.remark.text()
    for _ in range(3):
        qtbot.keyClick(grid, Key.Key_Z, Held.ControlModifier)
    you.wait_for(lambda: not editor.model.ev_is_stale)
    assert (own_cells(editor), chart.cost.figure.text()) == ({}, basic_cost)
    you.click(editor.redo)
    assert own_cells(editor)["H8"] == "Dh"
    pick(editor.players.new.menu(), "Copy the dealer")
    you.wait_for(lambda: not editor.model.ev_is_stale)
    assert (chart.value.figure.text(), editor.undo.isEnabled()) == ("−5.676%", False)


def test_the_arrows_cross_from_block_to_block(edit, qtbot):
    grid = edit()[1].chart.grid
    for key in [Key.Key_Down, Key.Key_Up, Key.Key_Down, *[Key.Key_Right] * 10]:
        qtbot.keyClick(grid, key)
    assert grid.selection == {(Row.parse("S13"), 2)}


def test_tab_reaches_every_part_of_the_mix(edit, qtbot):
    _, editor = edit()
    turn_to(editor, editor.mix)
    editor.tabs.setFocus()
    for part in editor.mix.main, editor.mix.insurance, editor.mix.starts, editor.mix.grid:
        qtbot.keyClick(editor.focusWidget(), Key.Key_Tab)
        assert editor.focusWidget() is part


def test_count_bets_and_indices_become_the_plan(edit, qtbot):
    you, editor = edit()
    turn_to(editor, editor.indices)
    page = editor.indices
    qtbot.keyClick(page.counting, Key.Key_Space)
    qtbot.keyClick(page.table, Key.Key_Down)
    qtbot.keyClick(page.index, Key.Key_Up)
    you.click(page.up)
    qtbot.keyClick(page.insurance, Key.Key_Down)
    you.click(page.add)
    choose(qtbot, page.upcard, 8)
    indices = editor.model.spec.indices
    assert indices.plays[:2] == (PUBLISHED.plays[1]._replace(threshold=5), PUBLISHED.plays[0])
    assert (indices.plays[-1].upcard, len(indices.plays), indices.insurance) == (8, 22, 2)
    you.click(page.remove)
    assert len(editor.model.spec.indices.plays) == 21
    turn_to(editor, editor.bets)
    choose(qtbot, editor.bets.betting, BetStyle.RAMP)
    retype(qtbot, editor.bets.unit, "25")
    qtbot.keyClick(editor.bets.ramp.steps[1].units, Key.Key_Up)
    you.click(editor.plan)
    plan = you.window.settings.plan
    assert (plan, plan.betting.unit, plan.betting.ramp[0]) == (editor.model.spec, 25_00, (2, 3, 1))
    choose(qtbot, editor.bets.picker.system, "KO")
    assert (editor.model.spec.count, editor.model.spec.indices) == (COUNTS["ko"], None)
    assert "Undo brings them back" in editor.status.text()
    you.click(editor.undo)
    assert (editor.model.spec, editor.bets.picker.count()) == (plan, COUNTS["hi-lo"])


def test_what_was_chosen_in_my_count_is_not_replaced_unasked(edit):
    you, editor = edit()
    settings, mine = you.window.settings, PlayerSpec.named("red-7")
    settings.change_plan(mine)
    you.click(editor.plan)
    warning = showing(editor, QMessageBox)
    assert "Now: Counts Red 7" in warning.text()
    warning.reject()
    assert settings.plan == mine
    you.click(editor.plan)
    next(made for made in showing(editor, QMessageBox).buttons() if made.text() == "Replace My Plan").click()
    assert settings.plan == editor.model.spec
    assert "see Coach > Graded By" in editor.status.text()


def test_players_are_saved_copied_renamed_and_deleted_and_drafts_outlive_the_window(edit, qtbot):
    you, editor = edit()
    profile = you.model.session.profile
    pick(editor.players.new.menu(), "An opponent", "Otis")
    qtbot.keyClick(editor, Key.Key_S, Held.ControlModifier)
    you.click(editor.players.copy)
    you.click(editor.players.rename)
    field = showing(editor, QInputDialog).findChild(QLineEdit)
    retype(qtbot, field, "<b>Al</b>")
    qtbot.keyClick(field, Key.Key_Return)
    you.click(editor.save)
    assert saved_players(profile) == {"<b>Al</b>": CHARACTERS["Otis"], "My Otis": CHARACTERS["Otis"]}
    click_cell(qtbot, editor.chart.grid, "H12", 2)
    qtbot.keyClicks(editor.chart.grid, "s")
    qtbot.keyClick(editor, Key.Key_Escape)
    editor = you.open("editor")
    assert (editor.model.draft.name, own_cells(editor)) == ("<b>Al</b>", {"H12": "S"})
    you.click(editor.revert)
    assert editor.model.spec == CHARACTERS["Otis"]
    you.click(editor.players.delete)
    you.click(next(made for made in showing(editor, QMessageBox).buttons() if made.text() == "Delete"))
    assert list(saved_players(profile)) == ["My Otis"]


def test_changes_that_cannot_be_kept_are_not_lost_unasked(edit, qtbot):
    you, editor = edit()
    you.model.session.profile.run("PRAGMA query_only = ON")
    click_cell(qtbot, editor.chart.grid, "H12", 2)
    qtbot.keyClicks(editor.chart.grid, "s")
    assert "only while this window is open" in editor.status.text()
    you.click(editor.save)
    showing(editor, QMessageBox).accept()
    qtbot.keyClick(editor, Key.Key_Escape)
    showing(editor, QMessageBox).reject()
    assert (editor.isVisible(), own_cells(editor)) == (True, {"H12": "S"})
    you.model.session.profile.run("PRAGMA query_only = OFF")
    you.click(editor.save)
    qtbot.keyClick(editor, Key.Key_Escape)
    assert you.window.screens.dialogs == {}


def test_files_come_in_and_go_out(edit, qtbot, tmp_path):
    _, editor = edit()
    for title, path in ("Open", SAMPLE), ("Save", tmp_path / "zoe"), ("Export", tmp_path / "zoe"):
        pick(editor.files.menu(), title)
        give_file(qtbot, editor, path)
    assert load_player(str(tmp_path / "zoe.toml"), editor.model.rules) == load_player(str(SAMPLE), editor.model.rules)
    assert Chart.from_csv((tmp_path / "zoe.csv").read_text()).cell(Row.parse("H12"), 2) == "S"
    for part in "Indices", "Ramp":
        pick(editor.files.menu(), f"Export the {part}")
        give_file(qtbot, editor, tmp_path / part)
    read, spec = read_files([tmp_path / "Indices.csv", tmp_path / "Ramp.csv"]), editor.model.spec
    assert (read.indices, read.ramp) == (spec.indices.best(2), spec.betting.ramp)
    pick(editor.files.menu(), "Open")
    give_file(qtbot, editor, tmp_path / "zoe.csv")
    assert "not valid TOML" in showing(editor, QMessageBox).text()


def test_a_pasted_chart_is_imported_and_undone(edit, qtbot):
    you, editor = edit()
    european = chart_for(Rules.parse("european")).to_csv()
    QApplication.clipboard().setText(european.replace(",", "\t"))
    you.click(editor.importing)
    dialog = showing(editor, ImportDialog)
    you.click(dialog.paste)
    you.wait_for(dialog.take.isEnabled)
    you.click(dialog.take)
    assert (editor.model.spec.play, editor.model.spec.chart_in(editor.model.charts).to_csv()) == ("chart", european)
    you.click(editor.undo)
    assert editor.model.spec.chart == ()


def test_simulate_hands_the_player_to_the_lab(edit):
    you, editor = edit()
    you.click(editor.simulate)
    assert you.page.model.running


@pytest.mark.parametrize("chosen", [Theme.LIGHT, Theme.DARK])
def test_every_tab_draws_and_fits_the_smallest_screen(edit, chosen):
    _, editor = edit(rules="five-card-charlie", prefer={"theme": chosen})
    editor.model.add("Zoë", load_player(str(SAMPLE), editor.model.rules).spec)
    for page in range(editor.tabs.count()):
        editor.tabs.setCurrentIndex(page)
        assert not editor.grab().isNull()
        assert editor.minimumSizeHint().width() <= 1024
        assert editor.minimumSizeHint().height() <= 620


def test_set_up_offers_counts_and_saved_players_and_keeps_what_it_does_not_show(sit, qtbot):
    you = sit(seats=(character("Otis"), YOU))
    zoe = replace(load_player(str(SAMPLE), Rules.parse("6D")).spec, mistake_rate=0.025)
    for name, spec in {"Zoë": zoe, "Helper": PlayerSpec.named("ask")}.items():
        save_player(you.model.session.profile, name, spec)
    dialog = you.open("setup")
    seats = dialog.seats
    dialog.tabs.setCurrentWidget(seats)
    choose(qtbot, seats.assistant, "Helper (saved)")
    seats.list.setCurrentRow(0)
    assert {"KO counter", "Zoë (saved)"} < set(seats.play.values)
    assert not {"Ask me", "Own chart", "Helper (saved)"} & set(seats.play.values)
    choose(qtbot, seats.play, "Hi-Lo counter")
    assert seats.seating.seats[0].spec.play == "hi-lo"
    choose(qtbot, seats.play, "KO counter")
    assert (seats.seating.seats[0].spec.count, seats.seating.seats[0].spec.betting.unit) == (COUNTS["ko"], 15_00)
    choose(qtbot, seats.play, "Zoë (saved)")
    retype(qtbot, seats.unit, "30")
    you.click(dialog.ok)
    assert you.model.session.setup.seats == (
        SeatSetup("Otis", replace(zoe, betting=replace(zoe.betting, unit=30_00))),
        replace(YOU, assistant=PlayerSpec.named("ask")),
    )


def test_set_up_opens_and_saves_a_table(sit, qtbot, tmp_path):
    you, sample = sit(), SAMPLE.with_name("table-v1.toml")
    dialog = you.open("setup")
    for pressed, path in (dialog.open_file, sample), (dialog.save_file, tmp_path / "ours"):
        you.click(pressed)
        give_file(qtbot, dialog, path)
    you.click(dialog.ok)
    assert you.model.session.setup.rules == load_table(sample).rules
    assert you.model.state.bankrolls == {"Vera": 1000_00, "Ann": 2500_50, "Zoë": 800_00}
    assert load_table(tmp_path / "ours.toml").seats[1:] == load_table(sample).seats[1:]
