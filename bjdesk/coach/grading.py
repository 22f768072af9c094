"""What each standard would play, and what departing from it costs."""

import functools
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from bjdesk.analysis.api import assess
from bjdesk.analysis.results import TIE, Assessment, ThinShoeError
from bjdesk.engine.actions import Action
from bjdesk.engine.plugins import PluginError
from bjdesk.engine.rules import Rules
from bjdesk.engine.streams import Stream
from bjdesk.players.chart_source import ChartSource
from bjdesk.players.perfect import needs_analyzer
from bjdesk.players.spec import PlayerSpec
from bjdesk.storage.plans import USUAL_PLAN
from bjdesk.strategy.situation import Situation


class Standard(StrEnum):
    """What play is graded by. Rounds store these letters."""

    BASIC = "b"
    INDICES = "i"  # the person's plan: their count's indices, over their own chart if they have one
    PERFECT = "p"


STANDARD_NAMES = {Standard.BASIC: "basic strategy", Standard.INDICES: "your strategy", Standard.PERFECT: "perfect play"}


class Grade(NamedTuple):
    advised: Action
    mistake: bool
    cost: float | None  # in initial bets; None while that is not known


@dataclass(frozen=True)
class Advice:
    situation: Situation
    charts: ChartSource
    assessment: Assessment | None  # None where the shoe is too thin, or the analyzer has not answered yet
    plan: PlayerSpec = USUAL_PLAN

    @property
    def even_money(self) -> bool:
        return Action.INSURE in self.situation.legal and self.situation.rules.is_even_money(self.situation.turn.hand)

    def advised(self, standard: Standard) -> Action:
        """Where a plan asks, or needs exact values that there are none of, basic strategy answers."""
        situation, basic = self.situation, PlayerSpec().player(self.charts)
        player = flawless(self.plan).player(self.charts) if standard is Standard.INDICES else basic
        if standard is Standard.PERFECT or needs_analyzer(player, situation):
            return self.assessment.best if self.assessment else basic.decide(situation, Stream(0))
        try:
            return (basic if player.asks(situation) else player).decide(situation, Stream(0))
        except PluginError as fault:
            return Action(fault.fallback)

    def shown_values(self) -> dict[Action, float]:
        """Even money is a choice about the whole hand, so there the blackjack's own value is added in."""
        if self.assessment is None:
            return {}
        natural = self.even_money * float(self.situation.rules.payout.ratio) * (1 - self.assessment.dealer_blackjack)
        return {action: value + natural for action, value in self.assessment.values.items()}

    def grade(self, action: Action, standard: Standard) -> Grade:
        """Neither the standard's own play, nor one that is worth as much with these very cards, is a mistake."""
        advised = self.advised(standard)
        if action is advised:
            return Grade(advised, False, 0)
        if self.assessment is None:
            return Grade(advised, standard is not Standard.PERFECT, None)
        cost = self.assessment.values[advised] - self.assessment.values[action]
        return Grade(advised, True, cost) if cost > TIE else Grade(advised, False, 0)


def flawless(plan: PlayerSpec) -> PlayerSpec:
    return replace(plan, mistake_rate=0.0, habits=())


def advise(situation: Situation, plan: PlayerSpec = USUAL_PLAN) -> Advice:
    """Slow the first time, while the analyzer compiles."""
    try:
        assessment = assess(situation)
    except ThinShoeError:
        assessment = None
    charts = _charts(situation.rules)
    for spec in PlayerSpec(), plan:
        spec.player(charts)  # fetches now what `advised` will look up
    return Advice(situation, charts, assessment, plan)


@functools.lru_cache(maxsize=1)
def _charts(rules: Rules) -> ChartSource:
    return ChartSource(rules)


def initial_bet(situation: Situation) -> int:
    return situation.turn.hand.bet
