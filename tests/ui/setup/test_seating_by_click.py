from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox

from bjdesk.game.checkpoint import TableChange
from bjdesk.game.launch import Launch, open_tables
from bjdesk.game.saved_tables import SavedTables
from bjdesk.game.setup import SeatSetup, character
from bjdesk.players.characters import BIOS
from bjdesk.players.spec import PlayerSpec
from bjdesk.storage.people import Person, bankroll_of
from bjdesk.storage.players import save_player
from bjdesk.storage.schema import ALL_TIME
from bjdesk.storage.totals import TOTALS
from bjdesk.ui.setup.player_card import PlayerCard
from bjdesk.ui.setup.seat_picker import SeatPicker
from tests.playing import YOU, finish, seated
from tests.ui.setup.conftest import give_name, names, showing

OTIS, VERA, ANN = character("Otis"), character("Vera"), SeatSetup("Ann")


@pytest.fixture
def card_of(show):
    return lambda you, seat: show(PlayerCard(you.model, seat, you.window))


@pytest.fixture
def picker_at(show):
    return lambda you, place: show(SeatPicker(you.model, place, you.window))


def coming(you):
    return [seat.name for seat in you.model.session.saved.waiting_change.setup.seats]


def figures(card):
    return [tile.figure.text() for tile in card.tiles]


def test_an_empty_seat_takes_a_character_a_saved_player_or_a_spot(sit, picker_at):
    you = sit(seats=(OTIS, YOU))
    for name, spec in {"Zoë": PlayerSpec.named("ko"), "Helper": PlayerSpec.named("ask")}.items():
        save_player(you.model.session.profile, name, spec)
    for place, title in (1, "June"), (0, "Zoë"), (4, "Another spot for you"):
        picker = picker_at(you, place)
        assert not {"Otis", "Helper"} & set(picker.cards)
        you.click(picker.cards[title])
    assert names(you) == ["Zoë", "Otis", "June", "You", "You"]


def test_the_gallery_says_how_whoever_has_the_focus_plays(sit, picker_at, qtbot):
    you = sit()
    picker = picker_at(you, 0)
    qtbot.keyClick(picker.focusWidget(), Qt.Key.Key_Right)
    assert BIOS["Otis"].habits in picker.habits.text()
    assert picker.cards["Otis"].tag.text() == "Strong · steady bets"
    qtbot.keyClick(picker.focusWidget(), Qt.Key.Key_Space)
    assert names(you) == ["Otis", "You"]


def test_a_friend_is_named_leaves_and_comes_back(sit, picker_at, card_of, qtbot):
    you = sit(seats=(OTIS, YOU))
    picker = picker_at(you, 2)
    picker.cards["A friend"].click()
    for name, refusal in ("Otis", "already"), ("", "1 to 16"):
        assert refusal in give_name(qtbot, picker, name).remark.text()
    give_name(qtbot, picker, "Ann")
    you.model.change_table(TableChange(you.model.session.setup, {"Ann": 50_00}))
    card = card_of(you, 1)
    assert not card.leave.isVisible()
    card.close()
    you.click(card_of(you, 2).leave)
    assert names(you) == ["Otis", "You"]
    picker_at(you, 0).cards["Ann"].click()
    assert (names(you), you.model.state.bankrolls["Ann"]) == (["Ann", "Otis", "You"], 1050_00)


def test_an_opponent_who_left_broke_comes_back_able_to_play(sit, picker_at, card_of):
    you = sit(seats=(OTIS, YOU))
    you.model.change_table(TableChange(you.model.session.setup, {"Otis": -1000_00}))
    you.click(card_of(you, 0).leave)
    picker_at(you, 0).cards["Otis"].click()
    assert you.model.state.bankrolls["Otis"] == 1000_00


def test_an_opponents_card_swaps_and_asks_for_set_up(sit, card_of, qtbot):
    you = sit("T T 9 7 T 9", seats=(OTIS, YOU))
    you.press(" s")
    card = card_of(you, 0)
    assert (card.habits.text(), figures(card)) == (BIOS["Otis"].habits, ["+$10", "−$15", "None yet"])
    assert not card.faces.isVisible()
    with qtbot.waitSignal(card.edit_requested, check_params_cb=lambda place: place == 0, timeout=100):
        you.click(card.edit)
    card = card_of(you, 0)
    you.click(card.swap)
    showing(card, SeatPicker).cards["Hugo"].click()
    assert (names(you), card.isVisible()) == (["Hugo", "You"], False)


def test_a_guests_card_stays_open_until_they_go(sit, card_of):
    you = sit(seats=(YOU,))
    you.model.reseat((OTIS, YOU), {1: 10_00}, 1, {})
    card = card_of(you, 0)
    you.model.controls_changed.emit()
    assert (card.isVisible(), card.swap.isEnabled(), "only for a while" in card.remark.text()) == (True, False, True)
    you.model.reseat((YOU,), {0: 10_00}, 0, {})
    assert not card.isVisible()


def test_changes_during_a_round_wait_and_build_on_each_other(sit, card_of, picker_at):
    you = sit("T T T T 9 T T T T 9", seats=(YOU, OTIS, VERA, YOU))
    you.press(" ")
    you.click(card_of(you, 0).leave)
    you.click(card_of(you, 1).leave)
    assert (names(you), coming(you)) == (["You", "Otis", "Vera", "You"], ["Vera", "You"])
    card = card_of(you, 1)
    assert (card.leave.isEnabled(), card.swap.isEnabled(), "given up" in card.remark.text()) == (False, False, True)
    card.close()
    picker_at(you, 3).cards["June"].click()
    card = card_of(you, 2)
    you.click(card.swap)
    assert coming(you) == ["Vera", "June", "You"]
    finish(you.model.session)
    you.model.deal()  # brings the change on, under the open gallery
    showing(card, SeatPicker).cards["Dice"].click()
    assert names(you) == ["Dice", "June", "You"]


def test_a_table_that_is_about_to_be_full_says_so(sit, picker_at):
    you = sit(seats=(YOU,) * 6, seed=1)
    you.press(" ")
    picker_at(you, 0).cards["June"].click()
    picker = picker_at(you, 0)
    picker.cards["Hugo"].click()
    assert ("seats are taken" in showing(picker, QMessageBox).text(), len(coming(you))) == (True, 7)


def test_a_person_chooses_a_face_and_a_name_and_keeps_everything(sit, card_of, qtbot):
    tables = seated(seats=(YOU, OTIS, YOU))
    profile = tables.own.profile
    tables.own.deal({0: 10_00})
    finish(tables.own)
    tables.own.change_table(TableChange(tables.own.setup, {"You": 333_00}))
    SavedTables(profile).save("Home", tables.own.setup)
    you = sit(tables=tables)
    bankroll, card = you.bankroll, card_of(you, 0)
    you.click(card.faces.buttons["robot"])
    assert you.model.settings.now.faces == {"You": "robot"}
    you.click(card.rename)
    give_name(qtbot, card, "Ann")
    assert (names(you), you.model.settings.now.faces) == (["Ann", "Otis", "Ann"], {"Ann": "robot"})
    assert you.model.state.bankrolls["Ann"] == bankroll_of(profile, ANN.person) == bankroll
    assert TOTALS.everyone(profile, ALL_TIME)[ANN.person].rounds == 1
    assert Person("You", True) not in TOTALS.everyone(profile, ALL_TIME)
    assert SavedTables(profile).all()["Home"] == you.model.session.setup == open_tables(profile, Launch()).own.setup


def test_a_name_is_not_taken_from_an_absent_friend_nor_changed_in_practice(sit, card_of, qtbot):
    tables = seated(seats=(YOU, ANN))
    tables.own.change_table(TableChange(tables.own.setup, {"Ann": 1_00}))
    tables.own.change_table(TableChange(replace(tables.own.setup, seats=(YOU,))))
    you = sit(tables=tables)
    card = card_of(you, 0)
    you.click(card.rename)
    assert "has played here before" in give_name(qtbot, card, "Ann").remark.text()
    you.model.start_practice_table()
    assert (card.rename.isEnabled(), names(you)) == (False, ["You"])
