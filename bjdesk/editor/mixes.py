"""Mixes to start from."""

from collections.abc import Iterable
from dataclasses import replace

from bjdesk.analysis.results import ChartAnalysis
from bjdesk.engine.cards import TEN
from bjdesk.players.edits import counting_play, plain_play, with_mix
from bjdesk.players.spec import ASK, PlayerSpec
from bjdesk.strategy.chart import HARD, Place, Row
from bjdesk.strategy.player import InsuranceHabit

OBVIOUS_MARGIN = 0.05  # of the bet, between the best play and the next


def count_for_sixteen(spec: PlayerSpec) -> PlayerSpec:
    """The two plays that are worth most of what counting adds to playing."""
    return _mixed(spec, [(Row(HARD, 16), TEN)], counting_play(spec), InsuranceHabit.BY_COUNT)


def ask_unless_obvious(spec: PlayerSpec, analysis: ChartAnalysis) -> PlayerSpec:
    """A mix's cell holds for any number of cards, so it asks if the call is close for any of them."""
    close = []
    for (row, upcard), values in analysis.values.items():
        best, *others = sorted(values.values(), reverse=True)
        if best - others[0] < OBVIOUS_MARGIN:
            close.append((row._replace(cards=2), upcard))
    return _mixed(spec, close, ASK, InsuranceHabit.ASK)


def ask_unless_hard(spec: PlayerSpec, analysis: ChartAnalysis) -> PlayerSpec:
    soft_and_pairs = [(row, upcard) for row, upcard in analysis.values if row.kind != HARD and row.cards == 2]
    return _mixed(spec, soft_and_pairs, ASK, InsuranceHabit.NEVER)


def _mixed(spec: PlayerSpec, places: Iterable[Place], name: str, insurance: InsuranceHabit) -> PlayerSpec:
    return with_mix(replace(spec, play=plain_play(spec), mix=(), insurance=insurance), places, name)
