"""The value of staying, hitting and doubling with every hand that can follow from one, against one upcard.

A value here is not conditioned on a peek. A round in which the dealer has a blackjack adds `forfeit` for each unit
staked: -1 where it takes every stake, and 0 where it takes one bet whatever was played, which the caller then adds.
A line of play on which the cards run out adds nothing; `exhaustion` says whether there is one.
Every chance is a polynomial in the shoe's counts, so they may have fractions; such a count is then drawn on past zero.
"""

import numpy as np

from bjdesk.analysis.dealer import BUSTED, Tree, dealer_odds
from bjdesk.analysis.hands import (
    BUST,
    COUNTS,
    HAND_COUNT,
    IS_CHARLIE,
    MAY_DOUBLE,
    MAY_HIT,
    MAY_STAY,
    NEXT,
    SIZES,
    TOTALS,
    Floats,
    Moves,
)
from bjdesk.analysis.results import TIE
from bjdesk.compiled import inlined, kernel
from bjdesk.engine.rules import DEALER_STANDS

STAY, HIT, DOUBLE, BEST = range(4)  # the columns of the values; a move's flag is 1 << its column
NO_BLACKJACK = -1

_PLAYED, _SHOWN_DOWN = 1, 2


@kernel
def sweep(tree: Tree, moves: Moves, shoe: Floats, first: int, hole: int, forfeit: float) -> Floats:
    """`shoe` still holds the cards of `first`. `hole` is the place of the card that makes a dealer blackjack.

    Only the entries that `moves` allows, of hands that it can reach, have a meaning.
    """
    size = 0.0
    for place in range(10):
        size += shoe[place]

    needs = np.zeros(HAND_COUNT, np.uint8)
    needs[first] = _PLAYED
    reached = np.empty(HAND_COUNT, np.int64)
    shoes = np.empty((HAND_COUNT, 10))
    reached_count = showdowns = 0
    for hand in range(first, HAND_COUNT):
        if not needs[hand]:
            continue
        reached[reached_count] = hand
        reached_count += 1
        allowed = moves[hand] if needs[hand] & _PLAYED else 0
        if allowed & MAY_STAY and not allowed & IS_CHARLIE:
            needs[hand] |= _SHOWN_DOWN
        if needs[hand] & _SHOWN_DOWN:
            for place in range(10):
                shoes[showdowns, place] = shoe[place] - COUNTS[hand, place]
            showdowns += 1
        passed_on = (_PLAYED if allowed & MAY_HIT else 0) | (_SHOWN_DOWN if allowed & MAY_DOUBLE else 0)
        if passed_on:
            for place in range(10):
                if NEXT[hand, place] != BUST and shoe[place] != COUNTS[hand, place]:
                    needs[NEXT[hand, place]] |= passed_on

    odds = dealer_odds(tree, shoes[:showdowns])
    values = np.zeros((HAND_COUNT, 4))
    for position in range(reached_count - 1, -1, -1):
        hand = reached[position]
        left = size - SIZES[hand]
        holes = 0.0 if hole == NO_BLACKJACK else shoe[hole] - COUNTS[hand, hole]
        if needs[hand] & _SHOWN_DOWN:
            showdowns -= 1
            stay = odds[showdowns, BUSTED] + _settled(0.0, forfeit, holes, left)
            for outcome in range(BUSTED):
                lead = TOTALS[hand] - DEALER_STANDS - outcome
                stay += odds[showdowns, outcome] * (int(lead > 0) - int(lead < 0))
            values[hand, STAY] = stay
        elif moves[hand] & IS_CHARLIE:
            values[hand, STAY] = _settled(1.0, forfeit, holes, left)
        if left and needs[hand] & _PLAYED and moves[hand] & (MAY_HIT | MAY_DOUBLE):
            hit = double = 0.0
            for place in range(10):
                copies, after = shoe[place] - COUNTS[hand, place], NEXT[hand, place]
                if after == BUST:
                    lost = copies * _settled(-1.0, forfeit, holes - int(place == hole), left - 1)
                    hit += lost
                    double += lost
                else:
                    hit += copies * values[after, BEST]
                    double += copies * values[after, STAY]
            values[hand, HIT], values[hand, DOUBLE] = hit / left, 2 * double / left
        values[hand, BEST] = values[hand, _best_column(values, hand, moves[hand])]
    return values


@kernel
def best_moves(values: Floats, moves: Moves) -> Moves:
    """`moves` cut down to the best one for each hand: a fixed strategy, to be swept in another shoe."""
    chosen = np.empty(HAND_COUNT, np.uint8)
    for hand in range(HAND_COUNT):
        chosen[hand] = 1 << _best_column(values, hand, moves[hand]) | moves[hand] & IS_CHARLIE
    return chosen


@inlined
def _best_column(values: Floats, hand: int, allowed: int) -> int:
    best, highest = STAY, -np.inf
    for column in range(BEST):
        if allowed >> column & 1 and values[hand, column] > highest + TIE:
            best, highest = column, values[hand, column]
    return best


@inlined
def _settled(payoff: float, forfeit: float, holes: float, left: float) -> float:
    """The value of a result that only a dealer blackjack can change."""
    return (payoff * (left - holes) + forfeit * holes) / left if left else 0.0
