"""The value of staying, hitting and doubling with every hand that can follow from one, against one upcard.

A value here is not conditioned on a peek. A round in which the dealer has a blackjack adds what the payoffs say: minus
the stake where it takes every stake, and 0 where it takes one bet whatever was played, which the caller then adds.
A line of play on which the cards run out adds nothing; `exhaustion` says whether there is one.
Every chance is a polynomial in the shoe's counts, so they may have fractions; such a count is then drawn on past zero.
"""

import numpy as np

from bjdesk.analysis.dealer import Tree, dealer_odds
from bjdesk.analysis.hands import (
    BUST,
    COUNTS,
    DOUBLES_FREE,
    HAND_COUNT,
    MAY_DOUBLE,
    MAY_HIT,
    MAY_KEEP,
    MAY_RESCUE,
    MAY_STAY,
    NEXT,
    SIZES,
    WINS_OUTRIGHT,
    Floats,
    Moves,
)
from bjdesk.analysis.payoffs import DOUBLED, DOUBLED_FREE, UNDOUBLED, Endings
from bjdesk.analysis.results import TIE
from bjdesk.compiled import inlined, kernel

# The columns of the values. A move's flag is 1 << its column. RESCUE is what a rescue gains over keeping the hand.
STAY, HIT, DOUBLE, BEST, RESCUE = range(5)
COLUMNS = 5
NO_BLACKJACK = -1

# What is needed of a hand: its value with each stake (1 << the stake), and its moves.
_STAKES, _PLAYED = 3, 8
_ANY_STAKE = _PLAYED - 1


@kernel
def sweep(
    tree: Tree, moves: Moves, endings: Endings, pays: Floats, rescued: float, shoe: Floats, first: int, hole: int
) -> Floats:
    """`shoe` still holds the cards of `first`. `hole` is the place of the card that makes a dealer blackjack.

    Only the entries that `moves` allows, of hands that it can reach, have a meaning.
    """
    size, outcomes = 0.0, pays.shape[1] - 1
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
        if allowed & MAY_STAY:
            needs[hand] |= 1 << UNDOUBLED
        if needs[hand] & _ANY_STAKE and not moves[hand] & WINS_OUTRIGHT:
            for place in range(10):
                shoes[showdowns, place] = shoe[place] - COUNTS[hand, place]
            showdowns += 1
        passed_on = (_PLAYED if allowed & MAY_HIT else 0) | (1 << _doubled(allowed) if allowed & MAY_DOUBLE else 0)
        if passed_on:
            for place in range(10):
                if NEXT[hand, place] != BUST and shoe[place] != COUNTS[hand, place]:
                    needs[NEXT[hand, place]] |= passed_on

    odds = dealer_odds(tree, outcomes, shoes[:showdowns])
    values = np.zeros((HAND_COUNT, COLUMNS))
    finished = np.empty((HAND_COUNT, _STAKES))
    for position in range(reached_count - 1, -1, -1):
        hand = reached[position]
        left = size - SIZES[hand]
        holes = 0.0 if hole == NO_BLACKJACK else shoe[hole] - COUNTS[hand, hole]
        shown_down = needs[hand] & _ANY_STAKE and not moves[hand] & WINS_OUTRIGHT
        showdowns -= 1 if shown_down else 0
        for stake in range(_STAKES):
            if needs[hand] >> stake & 1:
                ending = endings[stake, hand]
                value = _settled(0.0 if shown_down else pays[ending, 0], pays[ending, outcomes], holes, left)
                for outcome in range(outcomes if shown_down else 0):
                    value += odds[showdowns, outcome] * pays[ending, outcome]
                if stake == UNDOUBLED:
                    values[hand, STAY] = value
                elif stake == DOUBLED and moves[hand] & MAY_RESCUE:
                    values[hand, RESCUE] = _settled(rescued, 0.0, holes, left) - value
                    value += values[hand, RESCUE] if _rescues(values, hand, moves[hand]) else 0.0
                finished[hand, stake] = value
        if left and needs[hand] & _PLAYED and moves[hand] & (MAY_HIT | MAY_DOUBLE):
            hit = double = busts = blackjacks = 0.0
            stake = _doubled(moves[hand])
            for place in range(10):
                copies, after = shoe[place] - COUNTS[hand, place], NEXT[hand, place]
                if after == BUST:
                    busts += copies
                    blackjacks += copies * (holes - int(place == hole))
                elif copies:
                    hit += copies * values[after, BEST]
                    double += copies * finished[after, stake] if moves[hand] & MAY_DOUBLE else 0.0
            # The busts, without and with a dealer blackjack.
            blackjacks = blackjacks / (left - 1) if left != 1 else 0.0
            busts = busts - blackjacks if left != 1 else 0.0
            single, doubled = endings[UNDOUBLED, HAND_COUNT], endings[stake, HAND_COUNT]
            values[hand, HIT] = (hit + busts * pays[single, 0] + blackjacks * pays[single, outcomes]) / left
            values[hand, DOUBLE] = (double + busts * pays[doubled, 0] + blackjacks * pays[doubled, outcomes]) / left
        values[hand, BEST] = values[hand, _best_column(values, hand, moves[hand])]
    return values


@kernel
def best_moves(values: Floats, moves: Moves) -> Moves:
    """`moves` cut down to the best one for each hand: a fixed strategy, to be swept in another shoe."""
    chosen = np.empty(HAND_COUNT, np.uint8)
    for hand in range(HAND_COUNT):
        if_doubled = MAY_RESCUE if moves[hand] & MAY_RESCUE and _rescues(values, hand, moves[hand]) else MAY_KEEP
        kept = moves[hand] & (WINS_OUTRIGHT | DOUBLES_FREE)
        chosen[hand] = 1 << _best_column(values, hand, moves[hand]) | if_doubled | kept
    return chosen


@inlined
def _best_column(values: Floats, hand: int, allowed: int) -> int:
    best, highest = STAY, -np.inf
    for column in range(BEST):
        if allowed >> column & 1 and values[hand, column] > highest + TIE:
            best, highest = column, values[hand, column]
    return best


@inlined
def _rescues(values: Floats, hand: int, allowed: int) -> bool:
    """For a hand that may be rescued."""
    return allowed & MAY_KEEP == 0 or bool(values[hand, RESCUE] > TIE)


@inlined
def _doubled(allowed: int) -> int:
    return DOUBLED_FREE if allowed & DOUBLES_FREE else DOUBLED


@inlined
def _settled(payoff: float, forfeit: float, holes: float, left: float) -> float:
    """The value of a result that only a dealer blackjack can change."""
    return (payoff * (left - holes) + forfeit * holes) / left if left else 0.0
