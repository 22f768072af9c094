"""What the felt celebrates, says and shows of the people at it."""

from dataclasses import replace
from itertools import product

import pytest
from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QApplication

from bjdesk.engine.events import DEALER
from bjdesk.game.checkpoint import TableChange
from bjdesk.game.launch import Launch, open_tables
from bjdesk.game.setup import SeatSetup, character
from bjdesk.game.talk import Remark, TableTalk
from bjdesk.players.characters import CHARACTERS
from bjdesk.preferences import Speed
from bjdesk.ui.felt.cards import CardSprite
from bjdesk.ui.felt.celebration import CelebrationSprite, RaysSprite
from bjdesk.ui.felt.chips import StackSprite, chips_of
from bjdesk.ui.felt.labels import BadgeSprite, RibbonSprite
from bjdesk.ui.felt.plates import BankrollSprite, GainSprite, SpeechSprite
from bjdesk.ui.widgets.paint import centred
from tests.playing import YOU, seated


def placed(you, kind):
    return [each for each in you.window.play.view.placements() if isinstance(each.sprite, kind)]


def sprites(you, kind):
    return [each.sprite for each in placed(you, kind)]


def test_a_blackjack_is_celebrated_as_it_lands(sit):
    you, seen = sit("A 9 K 9"), []
    you.model.event_shown.connect(
        lambda _: seen.extend((you.model.state.hole_down, p.words) for p in sprites(you, CelebrationSprite))
    )
    you.press(" ")
    assert (seen[0], seen[-1]) == ((False, "BLACKJACK"), (False, "$15"))


def test_a_celebration_goes_with_its_seat_however_soon_the_felt_is_drawn(sit):
    you = sit("T A 9 T K 9", seats=(character("Otis"), YOU))
    you.press(" ")
    assert sprites(you, CelebrationSprite)
    with QSignalBlocker(you.model):
        you.model.change_table(TableChange(replace(you.model.session.setup, seats=(YOU,))))
    assert sprites(you, CelebrationSprite) == []


def test_a_wins_effect_grows_with_its_size(sit):
    you, shown = sit("T 9 T 9 T 9 T 9"), []
    for bet in 10_00, 500_00:
        you.model.set_bet(bet)
        you.press(" s")
        shown.append((sprites(you, CelebrationSprite)[0].extent[1], len(sprites(you, RaysSprite))))
    assert shown[0][0] < shown[1][0]
    assert [rays for _, rays in shown] == [0, 1]
    you.prefer(reduced_motion=True, speed=Speed.NORMAL)
    assert (sprites(you, RaysSprite), you.window.play.view.move_seconds) == ([], 0)


@pytest.mark.parametrize(
    ("cards", "keys"), [("8 9 8 9 A 5", "pss"), ("8 9 8 9 A 3 2", "psd"), ("T A 9 K", "i"), ("T 9 9 T", "s")]
)
def test_a_round_that_gains_nothing_is_not_celebrated(sit, cards, keys):
    you = sit(cards)
    you.press(" ", keys)
    assert you.bankroll <= 1000_00
    assert not you.model.state.in_round
    assert sprites(you, CelebrationSprite) == []


def test_the_bankroll_counts_up_and_the_plate_shows_the_gain(sit):
    you = sit("T 9 T 9", prefer={"speed": Speed.FAST})
    you.model.set_bet(100_00)
    for key in " s":
        you.press(key)
        you.model.catch_up()
    assert [each.words for each in sprites(you, BankrollSprite)] == ["$1,000"]
    you.wait_for(lambda: sprites(you, BankrollSprite)[0].words == "$1,100")
    assert sprites(you, GainSprite) == [GainSprite(100_00)]


def test_other_peoples_results_are_quieter(sit):
    you = sit("T T 9 T T 9", seats=(character("Vera"), YOU))
    you.model.set_bet(15_00)
    you.press(" s")
    assert {ribbon.amount: ribbon.quiet for ribbon in sprites(you, RibbonSprite)} == {"+$10": True, "+$15": False}


def test_chips_are_true_stacks():
    assert StackSprite(35_00).piles == [[25_00, 5_00, 5_00]]
    assert all(sum(chips_of(cents)) == cents for cents in range(0, 5000_00, 7_30))
    assert sum(map(sum, StackSprite(499_00).piles)) == 499_00


@pytest.mark.parametrize(("cards", "words"), [("8 9 8", "Pair of 8s"), ("K 9 Q", "20"), ("A 9 6", "Soft 17")])
def test_a_hand_is_named_as_at_a_table(sit, cards, words):
    you = sit(cards)
    you.press(" ")
    assert sprites(you, BadgeSprite)[-1].total == words


def test_talk_covers_no_card_wherever_it_is_said(sit):
    seats = [*map(character, list(CHARACTERS)[:6])]
    you, said = sit(seats=(*seats[:3], YOU, *seats[3:]), seed=4), 0
    for size in (960, 540), (1280, 800):
        you.window.resize(*size)
        for _, seat in product(range(3), (DEALER, 0, 1, 2, 4, 5, 6)):
            you.press(" n" if seat == DEALER else "s" * (seat == 4))
            you.model.said.emit(Remark(seat, "Three in a row? Somebody count those aces again."))
            cards = [
                centred(c.sprite.width, 1.4 * c.sprite.width, *c.centre.toTuple()) for c in placed(you, CardSprite)
            ]
            for bubble in placed(you, SpeechSprite):
                said += 1
                assert not any(map(bubble.sprite.box.translated(bubble.centre).intersects, cards))
    assert said > 36


@pytest.mark.parametrize("on", [True, False])
def test_talk_can_be_turned_off(sit, monkeypatch, on):
    monkeypatch.setattr(TableTalk, "observe", lambda *_: Remark(DEALER, "Good evening."))
    you = sit("T 9 T 9", prefer={"table_talk": on, "show_log": True})
    you.press(" ")
    assert bool(sprites(you, SpeechSprite)) == ("says: “Good evening.”" in you.window.play.side.log.toPlainText()) == on


def test_the_note_for_newcomers_retires(sit):
    you = sit()
    assert "New to blackjack?" in you.prompt
    while you.model.state.rounds < 5 or you.model.state.in_round:
        you.press("nsy" if you.model.state.in_round else " ")
    assert "New to blackjack?" not in sit(tables=open_tables(you.model.session.profile, Launch())).prompt


def test_the_log_of_a_resumed_hand_is_there(sit):
    tables = seated(cards="Ts 9d 6h 8c")
    tables.practice.deal({0: 10_00})
    you = sit(tables=open_tables(tables.own.profile, Launch()), prefer={"show_log": True})
    assert "You: 6 of Hearts, 16." in you.window.play.side.log.toPlainText().splitlines()


def test_a_hebrew_name_does_not_turn_its_lines_of_the_log_round(sit):
    you = sit(
        "T 9 T 9", seats=(SeatSetup("\N{HEBREW LETTER DALET}\N{HEBREW LETTER FINAL NUN}"),), prefer={"show_log": True}
    )
    you.press(" s")
    QApplication.processEvents()
    document = you.window.play.side.log.document()
    lines = [document.findBlockByNumber(number) for number in range(document.blockCount())]
    assert len(lines) > 4
    assert {line.textDirection().name for line in lines} == {"LeftToRight"}
