from fractions import Fraction

import pytest

from bjdesk.engine import events
from bjdesk.engine.actions import Action, Outcome
from bjdesk.engine.cards import parse_cards
from bjdesk.engine.errors import IllegalActionError, InputError
from bjdesk.engine.rules import Rules
from tests.playing import play


def of_kind(played, kind):
    return [event for event in played.round.events if isinstance(event, kind)]


@pytest.mark.parametrize(
    ("cards", "actions", "net", "outcome"),
    [
        ("A K K A", "", 15_00, Outcome.BLACKJACK),
        ("9 K 2 6 K", "H", 10_00, Outcome.TWENTY_ONE),
        ("2 K 3 9 4 5 7", "H H H", 15_00, Outcome.BONUS),
        ("2 K 3 9 4 2 3 7", "H H H H", 20_00, Outcome.BONUS),
        ("2 K 2 9 2 2 3 3 7", "H H H H H", 30_00, Outcome.BONUS),
        ("6h K 8d 9 7h", "H", 15_00, Outcome.BONUS),
        ("7h K 7h 9 7h", "H", 20_00, Outcome.BONUS),
        ("8s K 6s 9 7s", "H", 30_00, Outcome.BONUS),
        ("8s K 6s 9 7s", "D", 20_00, Outcome.TWENTY_ONE),
        ("2 K 3 9 6 2", "H D R", -10_00, Outcome.RESCUE),
        ("2 K 3 9 6 9", "H D S", 20_00, Outcome.WIN),
    ],
)
def test_no_tens_hands(cards, actions, net, outcome):
    played = play(cards, actions, "SPANISH")
    assert (played.net, of_kind(played, events.HandSettled)[0].outcome) == (net, outcome)
    assert len(played.round.dealer.cards) == 2


def test_a_bonus_is_named_with_its_card_and_paid_after_a_split():
    played = play("7s K 7h 9 7s 7s K", "P H S", "SPANISH")
    earned = events.BonusEarned(0, 0, "7-7-7 in spades", Fraction(3))
    assert played.round.events[played.round.events.index(earned) - 1].card == ("7", "s")
    assert played.net == 20_00


def test_a_doubled_hand_may_only_stay_or_be_rescued():
    played = play("5 K 6 9 2", "D", "SPANISH NS")
    assert played.legal == "SR"
    assert "stay or be rescued" in played.round.refusal(Action.HIT)


def test_the_no_tens_shoe():
    rules = Rules.parse("1D SPANISH BURN0")
    shoe = rules.new_shoe(1, parse_cards("T J J J J"))
    assert sorted(shoe.draw() for _ in range(shoe.size)) == sorted(rules.deck.cards)
    assert (shoe.size, rules.cut) == (48, 36)
    with pytest.raises(InputError, match="Ts is not in this game's deck"):
        rules.new_shoe(1, parse_cards("Ts"))


@pytest.mark.parametrize(
    ("cards", "actions", "net"),
    [
        ("5 K 6 9 9", "D", 20_00),
        ("5 K 6 9 2", "D", -10_00),
        ("8 K 8 9 9 9", "P S S", -10_00),
        ("8 K 8 7 9 2 K", "P S D", 20_00),
        ("K 6 K 6 K", "S", 0),
        ("K 6 K 7 K", "S", 10_00),
    ],
)
def test_free_moves_need_no_money(cards, actions, net):
    assert play(cards, actions, "FREE", bankroll=10_00).net == net


def test_a_token_hand_with_a_paid_double_wins_two_bets_or_loses_one():
    assert play("8 K 8 7 9 A A", "P S D", "FREE").net == 20_00
    assert play("8 K 8 7 9 A 5", "P S D", "FREE").net == -10_00
    assert play("K 6 K 7", "", "FREE", bankroll=10_00).legal == "HS"


def test_tokens_and_the_dealers_22_are_events():
    played = play("5 6 6 6 9 K", "D", "FREE")
    assert of_kind(played, events.Acted) == [events.Acted(0, 0, Action.DOUBLE, 0, 10_00)]
    assert of_kind(played, events.DealerPushed) == [events.DealerPushed(22)]
    assert of_kind(played, events.HandSettled) == [events.HandSettled(0, 0, Outcome.DEALER_PUSH, 0)]


@pytest.mark.parametrize("variant", ["SPANISH", "FREE"])
@pytest.mark.parametrize("other", ["ENHC", "OBO", "D9", "D10", "ND", "CHARLIE6", "ES", "ES10"])
def test_a_mix_that_cannot_be_names_both_words(variant, other):
    with pytest.raises(InputError, match=f"{variant} and {other}"):
        Rules.parse(f"{other} {variant}")


def test_doubling_for_less():
    played = play("5 K 6 9 K", "", "DFL")
    for amount in 0, 3_50, 11_00:
        with pytest.raises(IllegalActionError, match=r"from \$1 to \$10"):
            played.round.apply(Action.DOUBLE, amount)
    played.round.apply(Action.DOUBLE, 3_00)
    assert played.net == 13_00
    assert play("5 K 6 9 K", "D", "DFL", bankroll=14_50).net == 14_00
    assert play("5 K 6 9", "", "DFL", bankroll=10_50).legal == "HS"
    assert "does not allow doubling for less" in play("5 K 6 9").round.refusal(Action.DOUBLE, 3_00)
