"""The cells of a chart as things to practise: which are hard, and cards that make each."""

import functools
import itertools
import math
import random
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from bjdesk.engine.actions import Action
from bjdesk.engine.cards import ACE, TEN, VALUE_NAMES, Card, Deck
from bjdesk.engine.hand import BEST_TOTAL, Hand
from bjdesk.storage.grades import INSURANCE_ROW
from bjdesk.strategy.chart import DOUBLED, HARD, PAIR, SOFT, STANDARD_ROWS, UPCARDS, Chart, Row

BASIC, INDICES = "basic", "indices"  # the drills that ask about cells
_EARLY = "early"
_BORDER, _OPTION, _STIFF, _PLAIN = 4.0, 2.0, 0.8, 0.1
_OFTEN_DOUBLED = (9, 10, 11)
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


def further_cells(chart: Chart) -> dict[Cell, float]:
    """How often to ask a variant's longer, token and doubled hands: those that differ from the row they stem from."""
    found = {}
    for row in (row for row in chart.rows if not row.opening and holdings(row)):
        for upcard in UPCARDS:
            play = chart.cell(row, upcard)[0]
            if row.kind == DOUBLED:
                found[Cell(row, upcard)] = _OPTION if play == Action.SURRENDER else _STIFF
            elif play != chart.cell(Row(row.kind, row.number), upcard)[0]:
                found[Cell(row, upcard)] = _OPTION
    return found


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
    if row.kind == DOUBLED:
        dealt = (values for total in _OFTEN_DOUBLED for values in holdings(Row(HARD, total)))
        return [(*values, row.number - sum(values)) for values in dealt if ACE < row.number - sum(values) <= TEN]
    if row.token:  # its first card was one of a pair that split for free, and split aces are seldom played on
        firsts = ((values, at) for values in holdings(row._replace(token=False)) for at in range(len(values)))
        turned = ((values[at], *values[:at], *values[at + 1 :]) for values, at in firsts if ACE < values[at] < TEN)
        return list(dict.fromkeys(turned))
    found = []
    for values in itertools.combinations_with_replacement(range(ACE, TEN + 1), row.cards):
        if sum(values) <= row.number < BEST_TOTAL and max(Counter(values).values()) < 4:
            hand = Hand(tuple(Card(VALUE_NAMES[value - 1]) for value in values))
            if (hand.total, hand.soft, hand.pair) == (row.number, row.kind == SOFT, False):
                found.append(values)
    return found


def deal(row: Row, upcard: int, rng: random.Random, deck: Deck) -> tuple[tuple[Card, ...], Card]:
    """A hand of that row, and the upcard."""
    choices = holdings(row)
    (values,) = rng.choices(choices, [math.prod(2 if value == TEN else 1 for value in held) for held in choices])
    first_two = values[:2] if row.token else rng.sample(values[:2], 2)
    *hand, up = cards_of([*first_two, *values[2:], upcard], rng, deck)
    return tuple(hand), up


def cards_of(values: Sequence[int], rng: random.Random, deck: Deck) -> tuple[Card, ...]:
    """No card twice, while one deck has another of its value."""
    cards: list[Card] = []
    for value in values:
        alike = [card for card in deck.cards if card.value == value]
        cards.append(rng.choice([card for card in alike if card not in cards] or alike))
    return tuple(cards)
