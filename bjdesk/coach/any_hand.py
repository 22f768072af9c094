"""The values of a hand that someone describes, which in a variant may be on a token or already doubled."""

from collections.abc import Sequence
from dataclasses import replace
from enum import Enum
from typing import NamedTuple

from bjdesk.analysis.api import assess, hand_values
from bjdesk.analysis.checks import unseen_beside
from bjdesk.analysis.results import HandValues
from bjdesk.engine.actions import Action, Question, Turn
from bjdesk.engine.cards import TEN, VALUE_NAMES, Card
from bjdesk.engine.errors import InputError
from bjdesk.engine.hand import BEST_TOTAL, Hand
from bjdesk.engine.money import DOLLAR
from bjdesk.engine.rules import Rules
from bjdesk.strategy.seen_cards import ShoeView
from bjdesk.strategy.situation import Situation
from bjdesk.text.hands import answer_name, play_name

_BET = 100 * DOLLAR
_ACTIONS = {
    "stand": Action.STAY,
    "hit": Action.HIT,
    "double": Action.DOUBLE,
    "split": Action.SPLIT,
    "surrender": Action.SURRENDER,
}


class Stake(Enum):
    BET = "Your own bet"
    TOKEN = "A token, after a free split"
    DOUBLED = "Already doubled"


class NamedValues(NamedTuple):
    plays: dict[str, float]  # by the names on the table's buttons, in initial bets
    best: str
    found: HandValues  # for the dealer's odds and insurance


def stakes_in(rules: Rules) -> list[Stake]:
    return [Stake.BET, *[Stake.TOKEN] * bool(rules.variant.free_splits), *[Stake.DOUBLED] * rules.variant.rescue]


def stake_of(hand: Hand) -> Stake:
    return Stake.DOUBLED if hand.doubled else Stake.TOKEN if hand.on_token else Stake.BET


def named_values(
    rules: Rules, cards: tuple[Card, ...], upcard: int, unseen: Sequence[int] | None, stake: Stake
) -> NamedValues:
    """Suits count where the cards have them and a bonus asks for them."""
    values, up = [card.value for card in cards], Card(VALUE_NAMES[upcard - 1])
    suited = bool(rules.variant.bonuses) and any(card.suit for card in cards)
    found = hand_values(rules, values, upcard, unseen, (*cards, up) if suited else ())
    if stake is Stake.BET:
        return _on_a_bet(found, rules, Hand(cards))
    turn = Turn(Question.PLAY, _staked(cards, stake), up, hands=1 + (stake is Stake.TOKEN), funds=100 * _BET)
    if not (legal := rules.legal_actions(turn)):
        raise InputError("that hand has no choice left to make")
    left = unseen_beside(rules, [*values, upcard], unseen)
    shoe = ShoeView(tuple(map(int.__sub__, rules.shoe_counts, left)), left, deck=rules.deck)
    situation = Situation(rules, turn, legal, shoe)
    assessed = assess(situation)
    plays = {answer_name(situation, action): value for action, value in assessed.values.items()}
    return NamedValues(plays, answer_name(situation, assessed.best), replace(found, insurance=None))


def _on_a_bet(found: HandValues, rules: Rules, hand: Hand) -> NamedValues:
    names = {key: play_name(action, free=rules.is_free(action, hand)) for key, action in _ACTIONS.items()}
    names["split_once"] = names["split"] if found.split == found.split_once else "Split once"
    plays = {names[key]: value for key, value in found.plays.items() if value is not None}
    return NamedValues(plays, names[found.best], found)


def _staked(cards: tuple[Card, ...], stake: Stake) -> Hand:
    if stake is Stake.TOKEN:
        if cards[0].value == TEN:
            raise InputError("tens are not split for a token: put the card that was split first, as in '8 10'")
        return Hand(cards, from_split=True, tokens=_BET)
    before = Hand(cards[:-1])
    if len(cards) < 3 or before.total == BEST_TOTAL:
        raise InputError("give the cards that were doubled and then the one that came, as in '6 5 4'")
    return Hand(cards, _BET, _BET).double()
