"""Side bets and doubling for less, as a person makes them."""

from itertools import combinations

import pytest
from PySide6.QtCore import QRectF, Qt

from bjdesk.engine.actions import Action
from bjdesk.game.guests import with_added_hand, with_dropped_hand
from bjdesk.game.setup import character
from bjdesk.ui.felt.celebration import CelebrationSprite
from bjdesk.ui.felt.layout import Geometry, lay_out_seats
from bjdesk.ui.felt.side_bets import CaptionSprite, SideCircleSprite
from bjdesk.ui.table.model import Phase
from tests.playing import YOU
from tests.ui.felt.test_layout import FELTS, boxes
from tests.ui.table.test_moments import sprites


def test_it_is_bet_by_keys_paid_before_the_hand_is_played_and_repeated(sit):
    you, heard, changes = sit("8h 9c 8d 9s", rules="side-bets"), [], []
    you.model.narrated.connect(heard.append)
    you.model.side_bets_changed.connect(lambda: changes.append(you.model.side_bets))
    you.press("v2v1", Qt.Key.Key_Up, " ")
    assert (you.model.phase, you.bankroll) == (Phase.DECIDING, 1048_00)
    assert "You: Pairs wins $60. Pair of one colour pays 12 to 1." in heard
    assert [caption.words for caption in sprites(you, CaptionSprite)] == ["Pairs +$60", "Poker −$2"]
    you.press("s")
    assert you.prompt.startswith("You won $48. Main bet −$10, side bets +$58.")
    assert (len(changes), you.model.side_bets, you.model.slip.side_bet) == (
        3,
        {0: {"pairs": 5_00, "poker": 2_00}},
        None,
    )


def test_a_click_chooses_your_circle_and_an_opponents_shows_the_odds(sit):
    you = sit("Kh 8h 9c Ks 8d 9s", rules="side-bets", seats=(character("Roxy"), YOU))
    view = you.window.play.view
    for seat in 1, 0:
        you.click(view, pos=(view.scene().slots[seat].side_bets[1].centre * view.table.scale).toPoint())
    you.click(you.bar.chips[1])
    assert you.model.side_bets == {1: {"poker": 5_00}}
    tables = you.window.play.guides.dialog.tables
    you.wait_for(lambda: tables["poker"].edge.text())
    assert [table.edge.text() for table in tables.values()] == ["House edge 6.11%", "House edge 4.62%"]
    you.model.deal()
    assert "Pairs +$12" in [caption.words for caption in sprites(you, CaptionSprite)]


@pytest.mark.parametrize(
    ("rules", "bet", "keys", "refusal"),
    [
        ("vegas-strip", 10_00, "v", "This table offers no side bets."),
        ("side-bets", 0, "v2", "A side bet needs a main bet on the same spot."),
        ("6D PAIRS", 998_00, "v2", "The bankroll has only $2 for this bet."),
    ],
)
def test_a_side_bet_that_cannot_be_made_is_refused_and_changes_nothing(sit, rules, bet, keys, refusal):
    you = sit(rules=rules)
    you.model.set_bet(bet)
    you.press(keys)
    assert (you.prompt, you.model.slip.bets, you.model.side_bets) == (refusal, {0: bet}, {})
    assert len(sprites(you, SideCircleSprite)) == len(you.model.state.rules.side_bets)


def test_side_bets_leave_with_the_main_bet_and_stay_with_their_spot(sit):
    you = sit(rules="side-bets")
    you.press("v2vvc")
    assert (you.model.side_bets, you.prompt) == ({}, "The side bets came off with the main bet.")
    you.press("u")
    for move in with_added_hand, with_dropped_hand:
        you.model.reseat(*move(you.model.session, you.model.slip))
        assert you.model.side_bets == {0: {"pairs": 5_00}}


def test_a_blackjack_that_wins_less_than_the_side_bets_lose_is_not_celebrated(sit):
    you, cheered = sit("Ah 9c Kd 9s", rules="side-bets"), []
    you.model.event_shown.connect(lambda _: cheered.extend(sprites(you, CelebrationSprite)))
    you.press("v3 ")
    assert (cheered, you.prompt.startswith("You lost $10. Main bet +$15, side bets −$25.")) == ([], True)


@pytest.mark.parametrize("felt", [(940, 370), (672, 370), *FELTS])
@pytest.mark.parametrize("first_seats_hands", [[3], [5] * 4])
def test_five_circles_at_each_of_seven_seats_touch_nothing(felt, first_seats_hands):
    table = Geometry(*felt)
    slots = lay_out_seats(table, {seat: [3] if seat else first_seats_hands for seat in range(7)}, side_bets=5)
    circles = [circle.box.adjusted(0.1, 0, -0.1, 0) for slot in slots.values() for circle in slot.side_bets]
    assert len(circles) == 35
    assert all(map(QRectF(0, 0, table.width, table.height).contains, circles))
    assert not [pair for pair in combinations([*circles, *boxes(slots)], 2) if pair[0].intersects(pair[1])]


def test_a_double_for_less_is_asked_for_checked_and_can_be_called_off(sit):
    you = sit("6 9 5 9 T", rules="6D DFL")
    you.press(" l", Qt.Key.Key_Escape)
    assert (you.model.doubling_for, you.bar.for_less.isVisible()) == (None, True)
    you.press("l", "11", Qt.Key.Key_Return)
    assert (you.prompt, you.hands()) == ("You can double for whole dollars, from $1 to $10.", ["6 5"])
    you.press("3", Qt.Key.Key_Up, Qt.Key.Key_Return)
    assert (you.bankroll, you.window.focusWidget()) == (1014_00, you.window.play.view)


def test_a_double_for_less_keeps_its_amount_through_a_second_thought(sit):
    you = sit("T 9 8 9 T", rules="6D DFL")
    you.press(" l", "2", Qt.Key.Key_Return, "y")
    assert you.bankroll == 988_00


def test_without_the_rule_there_is_no_doubling_for_less(sit):
    you = sit("6 9 5 9 T")
    you.press(" l")
    assert (you.prompt, you.bar.for_less.isVisible()) == ("This table does not allow doubling for less.", False)
    assert you.bar.plays[Action.DOUBLE].isEnabled()
