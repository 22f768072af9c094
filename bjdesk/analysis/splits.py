"""The value of a split, from the value of one split hand in a few shoes.

Under a fixed strategy, the cards that other hands draw do not change a hand's expectation; all that matters is whether
each second card pairs again. "A card that does not pair is gone" is "any card is gone", which changes nothing, less
"a pair card is gone". So the whole split is a sum over shoes that differ only in how many pair cards they lack.
"""

import functools
from collections import Counter
from collections.abc import Callable, Iterator
from enum import IntEnum, auto
from math import comb

from bjdesk.analysis.hands import Floats, Shoe, number_of
from bjdesk.analysis.sweep import BEST


class SplitHands(IntEnum):
    """Which of a split's hands are counted. They differ where the first keeps its stake and the others get tokens."""

    ALL = auto()
    FIRST = auto()
    OTHERS = auto()


def split_value(
    play: Callable[[Shoe, int], Floats], shoe: Shoe, pair: int, resplits: int, counted: SplitHands
) -> float:
    """`shoe` still holds the pair. `play(shoe, hand)` sweeps the fixed strategy. A pair always resplits if it may."""
    single, paired = number_of((pair,)), number_of((pair, pair))
    shoe = shoe.copy()
    shoe[pair - 1] -= 1  # the other hand's card
    pairs, size = float(shoe[pair - 1]) - 1, float(shoe.sum()) - 1
    value, chance = 0.0, 1.0  # of the pair cards that are gone coming one after another
    for free, unpaired in _weights(resplits, counted):
        values = play(shoe, single)
        pairs_again = pairs / size if pairs else 0.0
        any_card = values[single, BEST]
        value += chance * (free * any_card + unpaired * (any_card - pairs_again * values[paired, BEST]))
        if not pairs:
            break
        chance *= pairs_again
        shoe[pair - 1] -= 1
        pairs, size = pairs - 1, size - 1
    return float(value)


@functools.cache
def _weights(resplits: int, counted: SplitHands) -> list[tuple[int, int]]:
    """For 0, 1, ... more pair cards gone: the weight of a hand with any second card, and with no second pair card."""
    free: Counter[int] = Counter()
    unpaired: Counter[int] = Counter()
    for pairs, others, waiting in _second_cards(0, 0, 2, resplits):
        first = (0, 1) if others else (1, 0)  # it takes the first card that does not pair, if one comes
        shares = {SplitHands.FIRST: first, SplitHands.OTHERS: (waiting - first[0], others - first[1])}
        due, dealt = shares.get(counted, (waiting, others))
        for gone in range(others + 1 if due else 0):
            free[pairs + gone] += due * (-1) ** gone * comb(others, gone)
        for gone in range(others if dealt else 0):
            unpaired[pairs + gone] += dealt * (-1) ** gone * comb(others - 1, gone)
    return [(free[gone], unpaired[gone]) for gone in range(max((*free, *unpaired)) + 1)]


def _second_cards(pairs: int, others: int, waiting: int, resplits: int) -> Iterator[tuple[int, int, int]]:
    """Each way that second cards can come until no more may split: how many pair, how many do not, how many are due."""
    if not waiting or not resplits:
        yield pairs, others, waiting
    else:
        yield from _second_cards(pairs + 1, others, waiting + 1, resplits - 1)
        yield from _second_cards(pairs, others + 1, waiting - 1, resplits)
