"""What each standard would play, and what departing from it costs."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from bjdesk.analysis.api import assess
from bjdesk.analysis.results import TIE, Assessment, ThinShoeError
from bjdesk.engine.actions import Action
from bjdesk.engine.streams import Stream
from bjdesk.players.charts import chart_for
from bjdesk.players.styles import Style
from bjdesk.strategy.chart import Chart
from bjdesk.strategy.situation import Situation


class Standard(StrEnum):
    """What play is graded by. Rounds store these letters."""

    BASIC = "b"
    INDICES = "i"
    PERFECT = "p"


STANDARD_NAMES = {Standard.BASIC: "basic strategy", Standard.INDICES: "Hi-Lo indices", Standard.PERFECT: "perfect play"}


class Grade(NamedTuple):
    advised: Action
    mistake: bool
    cost: float | None  # in initial bets; None while that is not known


@dataclass(frozen=True)
class Advice:
    situation: Situation
    chart: Chart
    assessment: Assessment | None  # None where the shoe is too thin, or the analyzer has not answered yet

    @property
    def even_money(self) -> bool:
        return Action.INSURE in self.situation.legal and self.situation.rules.is_even_money(self.situation.turn.hand)

    def advised(self, standard: Standard) -> Action:
        if standard is Standard.PERFECT and self.assessment:
            return self.assessment.best
        player = Style.named("hi-lo" if standard is Standard.INDICES else "basic").player(lambda: self.chart)
        return player.decide(self.situation, Stream(0))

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


def advise(situation: Situation) -> Advice:
    """Slow the first time, while the analyzer compiles."""
    try:
        assessment = assess(situation)
    except ThinShoeError:
        assessment = None
    return Advice(situation, chart_for(situation.rules), assessment)


def initial_bet(situation: Situation) -> int:
    """A hand that is still to decide has not doubled, so its stake is one initial bet."""
    return situation.turn.hand.stake
