from bjdesk.game.checkpoint import TableChange
from bjdesk.game.setup import SeatSetup, TableSetup
from tests.playing import YOU


def test_it_starts_with_the_owner_though_a_guest_sits_first(sit):
    you = sit()
    you.model.change_table(TableChange(TableSetup(you.model.session.setup.rules, (SeatSetup("Guest"), YOU))))
    dialog = you.open("forecast")
    assert (dialog.model.person, dialog.person.currentText(), dialog.person.count()) == ("You", "You", 2)
