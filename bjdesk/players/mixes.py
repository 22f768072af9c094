"""Mixes to start from."""

from collections.abc import Iterable
from dataclasses import replace

from bjdesk.analysis.results import ChartAnalysis
from bjdesk.engine.cards import TEN
from bjdesk.players.edits import Place, counting_play, plain_play, with_mix
from bjdesk.players.styles import ASK, Style
from bjdesk.strategy.chart import HARD, Row
from bjdesk.strategy.player import InsuranceHabit

OBVIOUS_MARGIN = 0.05  # of the bet, between the best play and the next


def count_for_sixteen(style: Style) -> Style:
    """The two plays that are worth most of what counting adds to playing."""
    return _mixed(style, [(Row(HARD, 16), TEN)], counting_play(style), InsuranceHabit.BY_COUNT)


def ask_unless_obvious(style: Style, analysis: ChartAnalysis) -> Style:
    """A mix's cell holds for any number of cards, so it asks if the call is close for any of them."""
    close = []
    for (row, upcard), values in analysis.values.items():
        best, *others = sorted(values.values(), reverse=True)
        if best - others[0] < OBVIOUS_MARGIN:
            close.append((row._replace(cards=2), upcard))
    return _mixed(style, close, ASK, InsuranceHabit.ASK)


def ask_unless_hard(style: Style, analysis: ChartAnalysis) -> Style:
    soft_and_pairs = [(row, upcard) for row, upcard in analysis.values if row.kind != HARD and row.cards == 2]
    return _mixed(style, soft_and_pairs, ASK, InsuranceHabit.NEVER)


def _mixed(style: Style, places: Iterable[Place], name: str, insurance: InsuranceHabit) -> Style:
    return with_mix(replace(style, play=plain_play(style), mix=(), insurance=insurance), places, name)
