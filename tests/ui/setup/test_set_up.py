from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication, QScrollArea

from bjdesk.engine.rules import Rules
from bjdesk.engine.words import GROUPS
from bjdesk.game.saved_tables import SavedTables
from bjdesk.game.setup import character
from bjdesk.strategy.betting import BetStyle
from bjdesk.ui.setup.seat_picker import GalleryDialog
from tests.playing import YOU
from tests.ui.conftest import choose, retype
from tests.ui.setup.conftest import give_name, showing


def test_setting_up_rules_and_an_opponent(sit, qtbot):
    you = sit()
    dialog = you.open("setup")
    choose(qtbot, dialog.rules.preset, "european")
    choose(qtbot, dialog.rules.decks, 4)
    assert dialog.rules.preset.currentText() == "Your own rules"
    assert "Four decks" in dialog.rules.description.toPlainText()
    dialog.tabs.setCurrentWidget(dialog.seats)
    you.click(dialog.seats.add)
    showing(dialog, GalleryDialog).cards["Otis"].click()
    retype(qtbot, dialog.seats.name, "<b>Al</b>")
    choose(qtbot, dialog.seats.betting, BetStyle.PAROLI)
    retype(qtbot, dialog.seats.bankroll, "250")
    assert "doubles it after a win" in dialog.seats.description.text()
    you.click(dialog.ok)
    setup = you.model.session.setup
    assert setup.rules == Rules.parse("4D D9 SP2 ENHC MIN5 MAX500")
    assert (setup.seats[1].name, setup.seats[1].spec.betting.style) == ("<b>Al</b>", BetStyle.PAROLI)
    assert you.model.state.bankrolls == {"You": 1000_00, "<b>Al</b>": 250_00}


def test_a_table_that_cannot_be_is_explained_and_nothing_typed_is_lost(sit, qtbot):
    you = sit(seats=(character("Vera"), YOU))
    dialog = you.open("setup")
    retype(qtbot, dialog.rules.min_bet, "900")
    assert (dialog.ok.isEnabled(), "above the maximum" in dialog.remark.text()) == (False, True)
    retype(qtbot, dialog.rules.min_bet, "25")
    retype(qtbot, dialog.seats.name, "Vera")
    assert (dialog.ok.isEnabled(), "Two seats are named Vera" in dialog.remark.text()) == (False, True)
    retype(qtbot, dialog.seats.name, "Ann")
    dialog.seats.list.setCurrentRow(0)
    retype(qtbot, dialog.seats.ramp.steps[-1].hands, "2")
    you.click(dialog.ok)
    assert you.model.session.setup.seats[0].spec.betting.most_hands == 2
    assert you.model.slip.bets == {2: 25_00}  # Vera's second hand takes the seat between


def test_the_seventh_seat_does_not_throw_the_focus_onto_remove(sit, qtbot):
    you = sit(seats=(YOU,) * 6)
    dialog = you.open("setup")
    dialog.tabs.setCurrentWidget(dialog.seats)
    dialog.seats.add.setFocus()
    you.click(dialog.seats.add)
    showing(dialog, GalleryDialog).cards["A friend"].click()
    give_name(qtbot, dialog, "Player 2")
    assert (dialog.focusWidget(), dialog.seats.name.text()) == (dialog.seats.list, "Player 2")


def test_the_page_gives_back_every_rule_that_it_is_given(sit):
    page = sit().open("setup").rules
    for word in [*(word for words in GROUPS.values() for word in list(words)[:8]), "CSM", "MIN7 MAX90"]:
        page.set_rules(Rules.parse(word))
        assert page.rules() == Rules.parse(word)


def test_both_pages_fit_a_small_screen_and_the_wheel_changes_no_rule(sit, qtbot):
    dialog = sit(seats=(YOU,) * 7).open("setup")
    dialog.resize(940, 500)
    for page in dialog.seats, dialog.rules:
        dialog.tabs.setCurrentWidget(page)
        qtbot.wait(1)
        assert page.findChild(QScrollArea).horizontalScrollBar().maximum() == 0
    assert dialog.size().toTuple() == (940, 500)
    buttons = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase
    turn = QWheelEvent(QPointF(5, 5), QPointF(5, 5), QPoint(), QPoint(0, -120), *buttons, False)
    QApplication.sendEvent(dialog.rules.decks, turn)
    assert dialog.rules.rules().decks == 6


def test_ramps_indices_and_mistakes_are_under_advanced(sit, qtbot):
    you = sit(seats=(character("Vera"), YOU))
    dialog = you.open("setup")
    dialog.show_seat(0)
    page = dialog.seats
    assert [field.isVisible() for field in (page.betting, page.ramp, page.indices, page.mistakes)] == [1, 0, 0, 0]
    page.advanced.click()
    assert all(field.isVisible() for field in (page.ramp, page.indices, page.mistakes))
    page.indices.setValue(6)
    you.click(dialog.ok)
    assert you.model.session.setup.seats[0].spec.best_indices == 6


def test_a_face_is_kept_only_with_the_table_and_follows_a_name_as_it_is_typed(sit, qtbot):
    you = sit()
    dialog = you.open("setup")
    you.click(dialog.seats.faces.buttons["fox"])
    dialog.reject()
    dialog = you.open("setup")
    you.click(dialog.seats.faces.buttons["robot"])
    retype(qtbot, dialog.seats.name, "Annabel")
    you.click(dialog.ok)
    assert you.model.settings.now.faces == {"Annabel": "robot"}


def test_a_table_is_saved_to_the_lobby_as_it_stands_in_the_form(sit, qtbot):
    you = sit()
    dialog = you.open("setup")
    choose(qtbot, dialog.rules.preset, "european")
    you.click(dialog.keep)
    give_name(qtbot, dialog, "Paris")
    assert SavedTables(you.model.session.profile).all()["Paris"].rules == Rules.parse("european")
    assert you.model.session.setup.rules == Rules.parse("vegas-strip")
