"""The cells of a chart as things to practise: which are hard, and cards that make each."""

import functools
import itertools
import math
import random
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from bjdesk.engine.actions import Action
from bjdesk.engine.cards import ACE, DECK, TEN, VALUE_NAMES, Card
from bjdesk.engine.hand import BEST_TOTAL, Hand
from bjdesk.storage.grades import INSURANCE_ROW
from bjdesk.strategy.chart import PAIR, SOFT, STANDARD_ROWS, UPCARDS, Chart, Row

BASIC, INDICES = "basic", "indices"  # the drills that ask about cells
_EARLY = "early"
_BORDER, _OPTION, _STIFF, _PLAIN = 4.0, 2.0, 0.8, 0.1
_MAX_MISSES = 5  # more than these make a cell no likelier


class Cell(NamedTuple):
    row: Row | None  # None is insurance
    upcard: int
    early: bool = False  # the offer of surrender before the dealer looks for a blackjack

    def key(self, side: Action | None = None) -> str:
        """In the review queue. An index play has a card for each side of its index, named by the play there."""
        words = INDICES if side else BASIC, self.row or INSURANCE_ROW, self.upcard, self.early and _EARLY, side
        return " ".join(str(word) for word in words if word)

    @classmethod
    def parse(cls, words: Sequence[str]) -> "Cell":
        """From the words of a key that follow the drill."""
        return cls(None if words[0] == INSURANCE_ROW else Row.parse(words[0]), int(words[1]), _EARLY in words)

    @property
    def opening(self) -> "Cell":
        return Cell(self.row and self.row._replace(cards=2), self.upcard)


INSURANCE = Cell(None, ACE)


def neighbours(row: Row, upcard: int) -> Iterator[tuple[Row, int]]:
    """Above, below and beside it on the chart."""
    column = UPCARDS.index(upcard)
    yield from ((row, UPCARDS[at]) for at in (column - 1, column + 1) if 0 <= at < len(UPCARDS))
    beside = (Row(row.kind, row.number + step) for step in (-1, 1))
    yield from ((other, upcard) for other in beside if other in STANDARD_ROWS)


def hardness(chart: Chart, row: Row, upcard: int) -> float:
    """People go wrong where the chart changes its mind, and forget to double, split and surrender."""
    play = chart.cell(row, upcard)[0]
    obvious = row.number >= 19 if row.kind == SOFT else row.kind != PAIR and not 8 < row.number < 17
    passive = play in (Action.HIT, Action.STAY)
    if any(chart.cell(*other)[0] != play for other in neighbours(row, upcard)):
        return _STIFF if obvious and passive else _BORDER
    return _OPTION if not passive else _PLAIN if obvious else _STIFF


def cell_weights(chart: Chart, misses: Mapping[str, int]) -> dict[Cell, float]:
    """How often to ask each two-card hand. `misses` are by the review queue's keys."""
    missed: Counter[Cell] = Counter()
    for key, times in misses.items():
        drill, *words = key.split()
        if drill in (BASIC, INDICES):
            missed[Cell.parse(words).opening] += times
    return {
        Cell(row, upcard): hardness(chart, row, upcard) + 3 * _BORDER * min(missed[Cell(row, upcard)], _MAX_MISSES)
        for row in STANDARD_ROWS
        for upcard in UPCARDS
    }


@functools.cache
def holdings(row: Row) -> list[tuple[int, ...]]:
    """The values that make this row, in an order in which a sensible player could have drawn them."""
    if row.kind == PAIR:
        return [(row.number, row.number)]
    found = []
    for values in itertools.combinations_with_replacement(range(ACE, TEN + 1), row.cards):
        if sum(values) <= row.number < BEST_TOTAL and max(Counter(values).values()) < 4:
            hand = Hand(tuple(Card(VALUE_NAMES[value - 1]) for value in values))
            if (hand.total, hand.soft, hand.pair) == (row.number, row.kind == SOFT, False):
                found.append(values)
    return found


def deal(row: Row, upcard: int, rng: random.Random) -> tuple[tuple[Card, ...], Card]:
    """A hand of that row, and the upcard."""
    choices = holdings(row)
    (values,) = rng.choices(choices, [math.prod(2 if value == TEN else 1 for value in held) for held in choices])
    *hand, up = cards_of([*rng.sample(values[:2], 2), *values[2:], upcard], rng)
    return tuple(hand), up


def cards_of(values: Sequence[int], rng: random.Random) -> tuple[Card, ...]:
    """No card twice, while one deck has another of its value."""
    cards: list[Card] = []
    for value in values:
        alike = [card for card in DECK if card.value == value]
        cards.append(rng.choice([card for card in alike if card not in cards] or alike))
    return tuple(cards)
