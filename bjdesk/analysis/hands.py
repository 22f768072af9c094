"""Every hand that is not bust, as a multiset of values, and what the rules let each one do.

A hand is a number. A card always leads to a higher one, so a backward sweep meets each hand after all that follow it.
Arrays of ten run from ace to ten, so a card's place in one is its value less one.
"""

import functools
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from bjdesk.engine.actions import Action, Question, Turn
from bjdesk.engine.cards import ACE, TEN, VALUE_NAMES, Card
from bjdesk.engine.hand import BEST_TOTAL, Hand
from bjdesk.engine.rules import Rules

Counts = NDArray[np.int64]
Floats = NDArray[np.float64]
Shoe = NDArray[Any]  # ten counts: whole, or with fractions in a shoe that is the average of many
Flags = NDArray[np.bool_]
Moves = NDArray[np.uint8]  # for each hand, a sum of the flags below

MAY_STAY, MAY_HIT, MAY_DOUBLE = 1, 2, 4
WINS_OUTRIGHT, DOUBLES_FREE = 8, 16  # with no showdown; for a token
MAY_KEEP, MAY_RESCUE = 32, 64  # if a double has led to it
MOVE_FLAGS = MAY_STAY | MAY_HIT | MAY_DOUBLE
BET = 120 * 10**12  # in cents: so large and so divisible that no payoff or share of it is rounded
VALUES = range(ACE, TEN + 1)
NO_CARDS, BUST = 0, -1

_FLAGS = {Action.STAY: MAY_STAY, Action.HIT: MAY_HIT, Action.DOUBLE: MAY_DOUBLE}


def _multisets() -> list[tuple[int, ...]]:
    found: list[tuple[int, ...]] = [()]
    for cards in found:
        found += [(*cards, value) for value in range(max(cards, default=ACE), min(TEN, BEST_TOTAL - sum(cards)) + 1)]
    return sorted(found, key=sum)


CARDS = _multisets()
_NUMBERS = {cards: number for number, cards in enumerate(CARDS)}


def number_of(values: Iterable[int]) -> int:
    return _NUMBERS.get(tuple(sorted(values)), BUST)


def _successors(counts: NDArray[np.int8]) -> NDArray[np.int16]:
    """The hand that each card leads to, found by reading a hand's counts as the digits of one number."""
    digits = (BEST_TOTAL + 2) ** np.arange(len(VALUES), dtype=np.int64)
    keys = counts @ digits
    order, wanted = np.argsort(keys), keys[:, np.newaxis] + digits
    nearest = order[np.searchsorted(keys[order], wanted) % len(keys)]
    return np.where(keys[nearest] == wanted, nearest, BUST).astype(np.int16)


HAND_COUNT = len(CARDS)
COUNTS = np.array([[cards.count(value) for value in VALUES] for cards in CARDS], np.int8)
NEXT = _successors(COUNTS)
SIZES = COUNTS.sum(axis=1, dtype=np.int64)
PIPS = COUNTS @ np.array(VALUES)  # the total with every ace as one
SOFT = (COUNTS[:, 0] > 0) & (PIPS + 10 <= BEST_TOTAL)
TOTALS = PIPS + 10 * SOFT
STARTS = np.flatnonzero(SIZES == 2)
NATURAL = number_of((ACE, TEN))


class Permissions(NamedTuple):
    unsplit: Moves
    after_split: dict[int, Moves]  # by the value of the pair
    any_split: Moves  # for a split hand that is no split ace
    split_guide: Moves  # `unsplit`, but with only what a split hand of three or more cards may do
    resplits: dict[int, int]  # how many may follow the first split, for each pair that may split at all
    free_splits: frozenset[int]


def card_of(value: int) -> Card:
    return Card(VALUE_NAMES[value - 1])


def hand_of(values: Sequence[int], *, from_split: bool = False) -> Hand:
    return Hand(tuple(map(card_of, values)), stake=BET, initial_bet=BET, from_split=from_split)


def flags_of(actions: Iterable[Action]) -> int:
    return sum(_FLAGS.get(action, 0) for action in {Action.STAY, *actions})


@functools.lru_cache(maxsize=64)
def kinds_of_hand(rules: Rules) -> tuple[list[int], Counts]:
    """An example of each kind that the rules tell apart, and each hand's place among the examples."""
    keys = (np.minimum(SIZES, rules.longest_hand) * 2 + SOFT) * 32 + TOTALS
    for named in {number_of(bonus.values) for bonus in rules.variant.bonuses if bonus.values} - {BUST}:
        keys[named] = -named
    _, examples, kinds = np.unique(keys, return_index=True, return_inverse=True)
    return examples.tolist(), kinds


@functools.lru_cache(maxsize=64)
def permissions(rules: Rules) -> Permissions:
    """The engine is asked, so that the analyzer has no second statement of what is legal."""
    examples, kinds = kinds_of_hand(rules)
    # The highest card goes first, so that a split hand is not taken for a split ace.
    unsplit, split = (
        np.array([_moves(rules, hand_of(CARDS[at][::-1], from_split=split)) for at in examples], np.uint8)[kinds]
        for split in (False, True)
    )
    lost = unsplit & ~split & MAY_DOUBLE
    guide = np.where(SIZES > 2, unsplit & ~lost, unsplit) if lost[SIZES > 2].any() else unsplit
    any_split = (unsplit & ~lost).astype(np.uint8)
    after_split, resplits = {}, {}
    for pair in VALUES:
        after_split[pair] = guide.copy()
        for second in VALUES:
            after_split[pair][number_of((pair, second))] = _moves(rules, hand_of((pair, second), from_split=True))
        if Action.SPLIT in _legal(rules, hand_of((pair, pair))):
            resplits[pair] = resplits_allowed(rules, pair, hands=2)
    free = frozenset(pair for pair in resplits if rules.is_free(Action.SPLIT, hand_of((pair, pair))))
    return Permissions(unsplit, after_split, any_split, guide, resplits, free)


def resplits_allowed(rules: Rules, pair: int, *, hands: int) -> int:
    again = hand_of((pair, pair), from_split=True)
    return sum(Action.SPLIT in _legal(rules, again, held) for held in range(hands, rules.max_hands))


def _moves(rules: Rules, hand: Hand) -> int:
    if len(hand.cards) < 2:
        return MAY_HIT
    moves = flags_of(_legal(rules, hand)) + MAY_KEEP + DOUBLES_FREE * rules.is_free(Action.DOUBLE, hand)
    outright = not rules.awaits_dealer(replace(hand, from_split=True))  # a natural is valued apart
    rescues = len(hand.cards) > 2 and Action.SURRENDER in _legal(rules, hand.double())
    return moves + WINS_OUTRIGHT * outright + MAY_RESCUE * rescues


def _legal(rules: Rules, hand: Hand, hands: int = 1) -> tuple[Action, ...]:
    """Only surrender depends on the upcard, and it is not asked about here."""
    return rules.legal_actions(Turn(Question.PLAY, hand, card_of(TEN), hands, BET))
