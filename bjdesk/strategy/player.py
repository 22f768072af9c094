"""A computer player: a way to play, a way to bet, an insurance habit and a rate of mistakes."""

from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property

from bjdesk.engine.actions import Action, Question
from bjdesk.engine.rules import Rules
from bjdesk.engine.streams import Stream
from bjdesk.strategy.betting import Betting
from bjdesk.strategy.counts import HI_LO, Count
from bjdesk.strategy.habits import Habit, Mistake, possible_mistakes, rates_of
from bjdesk.strategy.indices import INSURANCE_INDEX
from bjdesk.strategy.plays import AskPlay, Play, play_for
from bjdesk.strategy.seen_cards import ShoeView
from bjdesk.strategy.situation import Situation


class InsuranceHabit(StrEnum):
    NEVER = "never"
    ALWAYS = "always"
    EVEN_MONEY = "even-money"
    BY_COUNT = "by-count"
    EXACT = "exact"
    ASK = "ask"


@dataclass(frozen=True)
class Player:
    play: Play
    betting: Betting = field(default_factory=Betting)
    insurance: InsuranceHabit = InsuranceHabit.NEVER
    mistake_rate: float = 0.0
    count: Count = HI_LO
    insures_from: int | None = INSURANCE_INDEX  # for BY_COUNT
    habits: tuple[Habit, ...] = ()
    side_bets: tuple[tuple[str, int], ...] = ()  # name and stake

    @cached_property
    def habit_rates(self) -> dict[Mistake, float]:
        return rates_of(self.habits)

    def bet(self, rules: Rules, bankroll: int, view: ShoeView, doublings: int) -> int:
        return self.betting.bet(rules, bankroll, self.count.for_bet(view), doublings)

    def side_stakes(self, rules: Rules, funds: int) -> dict[str, int]:
        """Those of its side bets that the table offers and `funds` can pay, held to the maximum."""
        stakes = {}
        for name, wish in self.side_bets:
            if rules.side_bet(name) and (stake := min(wish, rules.bet_ceiling)) <= funds:
                stakes[name], funds = stake, funds - stake
        return stakes

    def asks(self, situation: Situation) -> bool:
        """Whether it leaves this decision to a person."""
        if situation.turn.question is Question.INSURANCE:
            return self.insurance is InsuranceHabit.ASK
        return isinstance(play_for(self.play, situation), AskPlay)

    def decide(self, situation: Situation, stream: Stream) -> Action:
        if situation.turn.question is Question.INSURANCE:
            planned = Action.INSURE if self._insures(situation) else Action.DECLINE
            return self._by_habit(planned, situation, stream) or planned
        return self.carry_out(self.play.choose(situation, stream), situation, stream)

    def carry_out(self, action: Action, situation: Situation, stream: Stream) -> Action:
        """The chosen play, or now and then a habit or else a slip."""
        if habit := self._by_habit(action, situation, stream):
            return habit
        slip = slip_from(action, situation) if self.mistake_rate else None
        return slip if slip and stream.chance(self.mistake_rate) else action

    def _by_habit(self, planned: Action, situation: Situation, stream: Stream) -> Action | None:
        """One draw picks among a cell's habits, so each comes at its own rate while they add up to no more than 1."""
        mistakes = possible_mistakes(planned, situation) if self.habits else []
        draw, reach = None, 0.0
        for mistake in mistakes:
            if rate := self.habit_rates.get(mistake):
                draw = stream.next_word() >> 11 if draw is None else draw
                reach += rate
                if draw < reach * (1 << 53):
                    return mistake.taken
        return None

    def _insures(self, situation: Situation) -> bool:
        match self.insurance:
            case InsuranceHabit.EVEN_MONEY:
                return situation.turn.hand.natural
            case InsuranceHabit.BY_COUNT:
                return self.insures_from is not None and self.count.true(situation.shoe) >= self.insures_from
            case InsuranceHabit.EXACT:
                return 3 * situation.shoe.unseen[-1] > sum(situation.shoe.unseen)
        return self.insurance is InsuranceHabit.ALWAYS


def slip_from(action: Action, situation: Situation) -> Action | None:
    """The mistake that a person would make in place of `action`, if there is one.

    People miss a double, split or surrender, and mix up hit and stay. Nobody stays on 8 or hits 19.
    """
    if Action.HIT not in situation.legal:
        return None
    hand = situation.turn.hand
    low, high = (17, 18) if hand.soft else (12, 16)
    if action not in (Action.HIT, Action.STAY):
        return Action.HIT if hand.total <= high else Action.STAY
    if low <= hand.total <= high:
        return Action.STAY if action is Action.HIT else Action.HIT
    return None
