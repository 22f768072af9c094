import pytest
import shiboken6
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox

from bjdesk.analysis.api import edge
from bjdesk.engine.rules import Rules
from bjdesk.engine.words import PRESETS
from bjdesk.game.lobby import PRESET_NOTES, known_edge
from bjdesk.game.saved_tables import SavedTables, table_title
from bjdesk.game.setup import TableSetup, character
from bjdesk.ui.setup.lobby import LobbyDialog
from tests.playing import YOU
from tests.ui.setup.conftest import answer, give_name, names, showing

COMPANY = character("Otis"), YOU
FRIDAY = TableSetup(Rules.parse("8D H17 MIN25"), (YOU, character("June")))


@pytest.fixture
def lobby_of(show):
    return lambda you: show(LobbyDialog(you.model, you.window.app.jobs, you.window))


def title(you):
    return table_title(you.model.session.profile, you.model.session.setup)


def badges(lobby):
    return {card.title: card.badge for card in [*lobby.presets.values(), *lobby.own.values()] if card.badge}


def test_the_shipped_edges_are_the_analyzers():
    shipped = {name: note.edge for name, note in PRESET_NOTES.items()}
    assert shipped == pytest.approx({name: -edge(Rules.parse(name)) for name in PRESETS}, abs=1e-9)


def test_limits_do_not_hide_a_known_edge_but_a_rule_does():
    assert known_edge(Rules.parse("8D LS MIN50 CSM")) == PRESET_NOTES["atlantic-city"].edge
    assert known_edge(Rules.parse("8D LS H17")) is None
    assert known_edge(Rules(decks=8, surrender="LS", house_rule="any")) is None


def test_solo_21_is_a_card_of_the_lobby(sit):
    you = sit(seats=COMPANY)
    you.click(you.open("lobby").solo)
    assert you.window.app.in_solo
    assert not you.window.screens.dialogs


def test_one_click_sits_down_with_the_same_companions(sit, lobby_of, qtbot):
    you = sit(seats=COMPANY)
    lobby = lobby_of(you)
    assert badges(lobby) == {"Vegas Strip": "You are here"}
    assert lobby.presets["european"].edge.text() == "House edge 0.66%"
    assert lobby.presets["five-card-charlie"].edge.text() == "Your edge 1.11%"
    you.click(lobby.presets["european"])
    assert you.model.session.setup == TableSetup(Rules.parse("european"), COMPANY)
    qtbot.waitUntil(lambda: not shiboken6.isValid(lobby))


def test_by_keys_and_during_a_round(sit, lobby_of, qtbot):
    you = sit("T 9 T 9")
    you.press(" ")
    lobby = lobby_of(you)
    for key in Qt.Key.Key_Right, Qt.Key.Key_Return:
        qtbot.keyClick(lobby.focusWidget(), key)
    lobby = lobby_of(you)
    assert badges(lobby) == {"Vegas Strip": "You are here", "Basic": "Up next"}
    you.click(lobby.presets["vegas-strip"])
    assert you.model.session.saved.waiting_change is None


def test_the_cards_flow_with_the_width(sit, lobby_of, qtbot):
    lobby = lobby_of(sit())
    for width, across in (940, 4), (700, 3), (940, 4):
        lobby.resize(width, 500)
        qtbot.waitUntil(lambda across=across: len({card.x() for card in lobby.presets.values()}) == across)
        assert lobby.size().toTuple() == (width, 500)


def test_set_up_is_asked_for(sit, lobby_of, qtbot):
    you = sit()
    lobby = lobby_of(you)
    with qtbot.waitSignal(lobby.setup_requested, timeout=100):
        you.click(lobby.set_up)


def test_a_table_is_saved_renamed_and_deleted(sit, lobby_of, qtbot):
    you = sit(seats=COMPANY)
    lobby = lobby_of(you)
    you.click(lobby.save)
    for name, refusal in (" ", "1 to 24"), ("x" * 25, "1 to 24"), ("european", "already has"):
        assert refusal in give_name(qtbot, lobby, name).remark.text()
    with qtbot.waitSignal(lobby.names_changed, timeout=100):
        give_name(qtbot, lobby, " <b>Our</b>  place ")
    assert (title(you), badges(lobby)) == ("<b>Our</b> place", {"<b>Our</b> place": "You are here"})
    lobby.own["<b>Our</b> place"].rename.click()
    give_name(qtbot, lobby, "Home")
    assert (title(you), list(lobby.own)) == ("Home", ["Home"])
    lobby.own["Home"].delete.click()
    answer(lobby, "Delete")
    assert (title(you), lobby.own, names(you)) == ("Vegas Strip", {}, ["Otis", "You"])


def test_enter_on_a_cards_own_button_does_not_sit_down(sit, lobby_of, qtbot):
    you = sit()
    SavedTables(you.model.session.profile).save("Paris", TableSetup(Rules.parse("european"), COMPANY))
    lobby = lobby_of(you)
    lobby.own["Paris"].delete.setFocus()
    qtbot.keyClick(lobby.focusWidget(), Qt.Key.Key_Return)
    assert (lobby.isVisible(), names(you)) == (True, ["You"])


def test_no_table_is_lost_to_another_of_its_name_unasked(sit, lobby_of, qtbot):
    you = sit()
    saved = SavedTables(you.model.session.profile)
    for name in "Friday", "Sunday":
        saved.save(name, TableSetup(Rules.parse("european"), COMPANY))
    lobby = lobby_of(you)
    lobby.own["Sunday"].rename.click()
    asking = give_name(qtbot, lobby, "Friday")
    assert "already have" in asking.remark.text()
    asking.reject()
    you.click(lobby.save)
    give_name(qtbot, lobby, "Friday")
    assert saved.all()["Friday"].seats == COMPANY
    answer(lobby, "Replace")
    assert saved.all()["Friday"] == you.model.session.setup


def test_an_own_table_asks_the_analyzer_and_brings_its_seats_and_name(sit, lobby_of):
    you = sit(seats=COMPANY)
    SavedTables(you.model.session.profile).save("Friday", FRIDAY)
    card = lobby_of(you).own["Friday"]
    you.wait_for(lambda: card.edge.text() == "House edge 0.64%")
    card.click()
    assert (you.model.session.setup, title(you)) == (FRIDAY, "Friday")
    assert table_title(you.model.session.profile, TableSetup(FRIDAY.rules, (YOU,))) == "Friday"


def test_a_preset_keeps_its_name_beside_a_saved_copy(sit, lobby_of):
    you = sit()
    SavedTables(you.model.session.profile).save("Home", you.model.session.setup)
    lobby_of(you).presets["vegas-strip"].click()
    assert title(you) == "Vegas Strip"
    lobby_of(you).own["Home"].click()
    assert title(you) == "Home"


def test_a_table_whose_house_rule_is_gone_is_kept_but_not_sat_at(plugins, sit, lobby_of):
    you = sit()
    SavedTables(you.model.session.profile).save("Sevens", TableSetup(Rules.parse("6D triple-seven"), (YOU,)))
    plugins()
    lobby = lobby_of(you)
    lobby.own["Sevens"].click()
    assert "triple-seven" in showing(lobby, QMessageBox).text()
    assert title(you) == "Vegas Strip"
