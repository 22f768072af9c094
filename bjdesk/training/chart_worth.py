"""What a player's chart is worth beside the best play. It loads Numba, so the window asks a child process."""

import functools
from typing import NamedTuple

from bjdesk.analysis.api import edge
from bjdesk.engine.rules import Rules
from bjdesk.players.books import Books
from bjdesk.players.styles import Style


class ChartWorth(NamedTuple):
    """Each is the exact value of a round off the top, in initial bets."""

    value: float
    basic: float
    best: float  # by the exact cards in the hand


_best = functools.lru_cache(maxsize=8)(edge)


def chart_worth(rules: Rules, style: Style) -> ChartWorth:
    from bjdesk.analysis.fixed_chart import chart_value

    books = Books(rules)
    return ChartWorth(chart_value(rules, style.chart_in(books)), chart_value(rules, books.chart()), _best(rules))
