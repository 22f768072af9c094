"""The odds of the dealer's final total, for many shoes at once.

Every order of a multiset of cards is equally likely, so its probability is the number of orders in which the dealer
can draw it, times a product of falling factorials of the shoe's counts. Only that product depends on the shoe.
The outcomes are the `totals` of the dealer's rules, then a bust. A blackjack is none of them.
"""

import functools

import numpy as np
from numpy.typing import NDArray

from bjdesk.analysis.dealer_draws import DealerRules, draws_after, total_of_values
from bjdesk.analysis.hands import HAND_COUNT, Flags, Floats, number_of
from bjdesk.compiled import kernel
from bjdesk.engine.hand import BEST_TOTAL
from bjdesk.engine.rules import DEALER_STANDS

Tree = NDArray[np.uint32]

_MAX_DRAWS = 12  # under an ace: six aces, a five, four aces and any card
_SPAN = _MAX_DRAWS + 1
_LANES = 64  # shoes in a batch: enough to fill the vector registers, few enough to stay in the nearest cache


@functools.cache
def dealer_tree(upcard: int, dealer: DealerRules) -> Tree:
    """The multisets as a prefix tree, so that they share their products, in depth-first order.

    A node takes all the copies of one value. Its row holds its depth, its falling factorial, and the orders of the
    multiset that ends there with the sum that they go to. A node with no orders is only a prefix of others.
    """
    rows: list[tuple[int, int, int, int]] = []
    prefix: list[int] = []
    ends = []
    for drawn, orders in draws_after((upcard,), dealer.hits).items():
        total, _ = total_of_values((upcard, *drawn))
        if not dealer.draws_to((upcard, *drawn)) and (total, len(drawn)) != (BEST_TOTAL, 1):
            factors = [(value - 1) * _SPAN + drawn.count(value) for value in sorted(set(drawn))]
            outcome = dealer.totals.index(total) if total in dealer.totals else len(dealer.totals)
            ends.append((factors, orders, len(drawn) * (len(dealer.totals) + 1) + outcome))
    for (*path, last), orders, slot in sorted(ends):
        for depth, factor in enumerate(path):
            if prefix[depth : depth + 1] != [factor]:
                prefix[depth:] = [factor]
                rows.append((depth, factor, 0, 0))
        rows.append((len(path), last, orders, slot))
    return np.array(rows, np.uint32)


@functools.cache
def unfinished_draws(upcard: int, dealer: DealerRules) -> Flags:
    """For each hand, whether the dealer can draw just those cards and need another."""
    flags = np.zeros(HAND_COUNT, np.bool_)
    for drawn in draws_after((upcard,), dealer.hits):
        if dealer.draws_to((upcard, *drawn)):
            flags[number_of(drawn)] = True
    return flags


@kernel
def dealer_odds(tree: Tree, outcomes: int, shoes: Floats) -> Floats:
    """The chance of each outcome, for each row of ten counts. What the row lacks of 1 is a blackjack or no card."""
    odds = np.zeros((len(shoes), outcomes))
    falling = np.ones((10 * _SPAN, _LANES))
    products = np.ones((10, _LANES))
    shares = np.ones(_LANES)
    sums = np.zeros((_SPAN * outcomes, _LANES))
    counts = np.zeros((11, _LANES))  # the last row is their sum
    for start in range(0, len(shoes), _LANES):
        used = min(_LANES, len(shoes) - start)
        # Whole vectors are faster than a remainder. A width known at compile time is unrolled and not vectorised.
        width = (used + 31) // 32 * 32
        for lane in range(used):
            size = 0.0
            for place in range(10):
                counts[place, lane] = shoes[start + lane, place]
                size += shoes[start + lane, place]
            counts[10, lane] = size
        for place in range(10):
            for copies in range(min(_MAX_DRAWS, DEALER_STANDS // (place + 1) + 1)):
                row = place * _SPAN + copies
                for lane in range(width):
                    falling[row + 1, lane] = falling[row, lane] * (counts[place, lane] - copies)
        for node in range(len(tree)):
            depth, factor, orders, slot = tree[node, 0], tree[node, 1], float(tree[node, 2]), tree[node, 3]
            if orders:
                for lane in range(width):
                    sums[slot, lane] += orders * products[depth, lane] * falling[factor, lane]
            else:
                for lane in range(width):
                    products[depth + 1, lane] = products[depth, lane] * falling[factor, lane]
        # Horner's rule divides the draws of each length by the falling factorial of the shoe's size.
        for shorter in range(_MAX_DRAWS - 1, -1, -1):
            for lane in range(width):
                shares[lane] = 1 / max(counts[10, lane] - shorter, 1.0)
            for slot in range(shorter * outcomes, (shorter + 1) * outcomes):
                for lane in range(width):
                    sums[slot, lane] += sums[slot + outcomes, lane] * shares[lane]
                    sums[slot + outcomes, lane] = 0.0
        for outcome in range(outcomes):
            for lane in range(used):
                odds[start + lane, outcome] = sums[outcome, lane]
            for lane in range(width):
                sums[outcome, lane] = 0.0
    return odds
