"""One try at a day's hands, marked by basic strategy. A hand is right when every decision in it is."""

from dataclasses import replace
from datetime import date
from typing import NamedTuple

from bjdesk.daily.deals import HANDS, RULES, deals_of
from bjdesk.drills.cells import Cell
from bjdesk.engine.actions import Action, parse_actions
from bjdesk.engine.errors import IllegalActionError
from bjdesk.engine.round import Round
from bjdesk.players.chart_source import ChartSource
from bjdesk.storage.daily_results import DayResult
from bjdesk.strategy.chart import row_of, wishes
from bjdesk.strategy.seen_cards import SeenCards
from bjdesk.strategy.situation import Situation

_CHARTS = ChartSource(RULES, wait=False)  # this chart comes with the program


class DailyMistake(NamedTuple):
    hand: int  # counted from 0
    situation: Situation
    played: Action
    right: Action

    @property
    def review_key(self) -> str:
        """A longer hand has the card that the same mistake gets at the table, unless its length changes the play."""
        row, upcard = row_of(self.situation), self.situation.turn.upcard.value
        plain = row._replace(cards=2)
        return Cell(plain if wishes(_CHARTS.chart().cell(plain, upcard))[0] is self.right else row, upcard).key()


def is_finished(result: DayResult) -> bool:
    return len(result.marks) == HANDS


def situation_in(played: Round) -> Situation | None:
    decision, seen = played.decision, SeenCards(RULES.decks)
    for event in played.events:
        seen.observe(event)
    return Situation(RULES, decision.turn, decision.legal, seen.view) if decision else None


def right_plays(situation: Situation) -> list[Action]:
    """Where the number of cards changes the play, the plain chart's play is right too."""
    row, upcard = row_of(situation), situation.turn.upcard.value
    return [situation.first_legal(wishes(_CHARTS.chart().cell(each, upcard))) for each in (row._replace(cards=2), row)]


def mistake_in(hand: int, played: Round, action: Action) -> DailyMistake | None:
    """The mistake that this action would be now, if any."""
    situation = situation_in(played)
    if situation is None or action in (right := right_plays(situation)):
        return None
    return DailyMistake(hand, situation, action, right[0])


class DailyAttempt:
    def __init__(self, day: date, result: DayResult) -> None:
        self.day, self.deals, self.result = day, deals_of(day), result

    def round(self, hand: int) -> Round:
        """As far as it has been played."""
        return self._replay(hand, self._actions(hand))[0]

    def mistakes(self, hand: int) -> list[DailyMistake]:
        return self._replay(hand, self._actions(hand))[1]

    def after(self, action: Action) -> DayResult:
        """The result with one more decision, for the caller to store before it shows a card."""
        if is_finished(self.result):
            raise IllegalActionError("The challenge is over.")
        hand = len(self.result.marks)
        actions = self._actions(hand) + action
        played, mistakes = self._replay(hand, actions)
        marks = self.result.marks if played.decision else (*self.result.marks, not mistakes)
        return replace(self.result, actions=(*self.result.actions[:hand], actions), marks=marks)

    def _actions(self, hand: int) -> str:
        return "".join(self.result.actions[hand : hand + 1])

    def _replay(self, hand: int, actions: str) -> tuple[Round, list[DailyMistake]]:
        played, mistakes = self.deals[hand].round(), list[DailyMistake]()
        for action in parse_actions(actions):
            mistakes += filter(None, [mistake_in(hand, played, action)])
            played.apply(action)
        return played, mistakes
