"""The felt's sign, plates and empty seats lead to their dialogs."""

from PySide6.QtCore import Qt

from bjdesk.game.saved_tables import SavedTables
from bjdesk.game.setup import character
from bjdesk.ui.setup.lobby import LobbyDialog
from bjdesk.ui.setup.player_card import PlayerCard
from bjdesk.ui.setup.seat_picker import NewcomerCard, SeatPicker
from tests.playing import YOU


def click_on_felt(you, point):
    view = you.window.play.view
    at = view.mapTo(you.window, (point * view.table.scale).toPoint())
    you.qtbot.mouseClick(you.window.windowHandle(), Qt.MouseButton.LeftButton, pos=at)


def test_an_empty_seat_seats_whoever_is_chosen_at_that_end(sit):
    you = sit(seats=(character("Vera"), YOU))
    click_on_felt(you, next(each.centre for each in you.window.play.view.placements() if each.key == ("empty seat", 0)))
    cards = you.window.screens.dialogs[SeatPicker].findChildren(NewcomerCard)
    you.click(next(card for card in cards if "Hugo" in card.accessibleName()))
    assert [person.name for person in you.model.state.seats.values()] == ["Hugo", "Vera", "You"]


def test_a_plate_opens_that_players_card(sit):
    you = sit(seats=(character("Vera"), YOU))
    click_on_felt(you, you.window.play.view.scene().slots[0].plate)
    assert "Vera" in you.window.screens.dialogs[PlayerCard].windowTitle()


def test_the_sign_opens_the_lobby_and_bears_the_tables_own_name(sit):
    you = sit(rules="2D H17 MIN25")
    click_on_felt(you, you.window.play.view.table.sign)
    SavedTables(you.model.session.profile).save("Friday night", you.model.session.setup)
    you.window.screens.dialogs[LobbyDialog].names_changed.emit()
    assert (you.window.play.view.sign_title(), you.window.windowTitle()) == ("Friday night", "Friday night – bjdesk")
