"""What a player's chart is worth beside the best play. It loads Numba, so the window asks a child process."""

import functools
from typing import NamedTuple

from bjdesk.analysis.api import edge
from bjdesk.engine.rules import Rules
from bjdesk.players.chart_source import ChartSource
from bjdesk.players.spec import PlayerSpec


class ChartEV(NamedTuple):
    """What a chart is worth, beside basic strategy and the best play.

    Each is the exact value of a round off the top, in initial bets.
    """

    value: float
    basic: float
    best: float  # by the exact cards in the hand


_best = functools.lru_cache(maxsize=8)(edge)


def chart_ev(rules: Rules, spec: PlayerSpec) -> ChartEV:
    from bjdesk.analysis.fixed_chart import chart_value

    charts = ChartSource(rules)
    return ChartEV(chart_value(rules, spec.chart_in(charts)), chart_value(rules, charts.chart()), _best(rules))
