"""The cards that the dealer can draw, found by asking the engine. Standard library only."""

import functools
from collections import Counter
from typing import NamedTuple

from bjdesk.engine.cards import ACE, TEN, VALUE_NAMES, Card
from bjdesk.engine.hand import BEST_TOTAL, Hand
from bjdesk.engine.rules import DEALER_STANDS, Rules

Values = tuple[int, ...]

_HIGHEST = DEALER_STANDS - 1 + TEN


class DealerRules(NamedTuple):
    """All that the dealer's odds depend on, so that tables which agree in it share their work."""

    hits: frozenset[tuple[int, bool]]  # the totals, and whether they are soft
    totals: Values  # the endings that are told apart; any other is a bust

    def draws_to(self, cards: Values) -> bool:
        return total_of_values(cards) in self.hits


def total_of_values(cards: Values) -> tuple[int, bool]:
    pips = sum(cards)
    soft = ACE in cards and pips + 10 <= BEST_TOTAL
    return pips + 10 * soft, soft


def hand_totalling(total: int, *, soft: bool = False) -> Hand:
    """Never a natural."""
    values, left = ([ACE], total - 11) if soft else ([], total)
    while left:
        values.append(left if left <= 9 else min(9, left - 2))
        left -= values[-1]
    return Hand(tuple(Card(VALUE_NAMES[value - 1]) for value in values))


@functools.lru_cache(maxsize=64)
def dealer_rules(rules: Rules) -> DealerRules:
    hands = [hand_totalling(total) for total in (0, *range(2, _HIGHEST + 1))]
    hands += [hand_totalling(total, soft=True) for total in range(11, BEST_TOTAL + 1)]
    ends = {
        hand.total for hand in hands if not rules.dealer_hits(hand) and (not hand.bust or rules.dealer_pushes(hand))
    }
    hits = frozenset((hand.total, hand.soft) for hand in hands if rules.dealer_hits(hand))
    return DealerRules(hits, tuple(sorted(ends)))


@functools.cache
def draws_after(held: Values, hits: frozenset[tuple[int, bool]]) -> Counter[Values]:
    """Each multiset that the dealer can draw, to the end or on the way, and in how many orders."""
    orders: Counter[Values] = Counter({(): 1})
    queue: list[Values] = [()]
    for cards in queue:  # by size, so that each has all its orders before it is extended
        if total_of_values((*held, *cards)) in hits:
            for value in range(ACE, TEN + 1):
                drawn = tuple(sorted((*cards, value)))
                if drawn not in orders:
                    queue.append(drawn)
                orders[drawn] += orders[cards]
    return orders
