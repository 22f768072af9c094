"""The chance to advance, and the bet or play that makes the most of it.

Give these the `bet_situation()` or `situation()` of a `Tournament`. All are slow, and their arguments and results can
be pickled. The same question always gets the same answer.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from bjdesk.engine.actions import Action, Question
from bjdesk.engine.errors import InputError
from bjdesk.engine.streams import Stream
from bjdesk.players.charts import nearest_chart, ready_chart
from bjdesk.players.plugin import BetSituation
from bjdesk.strategy.plays import ChartPlay
from bjdesk.strategy.situation import Situation, Standings
from bjdesk.tournament.chance import Chance
from bjdesk.tournament.reasons import action_reason, bet_reason
from bjdesk.tournament.rules_of_thumb import next_cut

_HANDS_SAMPLED = 200_000  # over all seats and hands to come, for each choice; it keeps an answer within a second
_LAST_HAND_SAMPLES = 8000
_BET_EFFORT = 2.5  # a bet is sampled more cheaply than a play
_FEWEST_SEATS_COUNTED = 4  # a smaller table is not much quicker
_PAIRS_IN_FULL = 12  # of seats; more get fewer samples
_BETS_PLOTTED = 16
_AS_GOOD = 0.35  # standard errors below the best estimate
_DECIDING_HANDS = 3


@dataclass(frozen=True)
class BetAdvice:
    best: int  # the smallest bet, unless another is better by more than the error
    chances: dict[int, Chance]  # by rising bet, from the least to the most; where solved, it moves in steps
    reason: str

    @property
    def chance(self) -> Chance:
        """To advance from here."""
        return self.chances[self.best]


@dataclass(frozen=True)
class ActionAdvice:
    best: Action  # the usual play, unless another is better by more than the error
    usual: Action  # basic strategy's
    chances: dict[Action, Chance]  # for each legal action
    reason: str

    @property
    def chance(self) -> Chance:
        """To advance from here."""
        return self.chances[self.best]

    def calls_for(self, action: Action) -> bool:
        return not self.chance.beats(self.chances[action])


def advise_bet(situation: BetSituation, also: Sequence[int] = (), effort: float = 1) -> BetAdvice:
    """`also` are bets that must be among the chances. Less `effort` takes fewer samples."""
    from bjdesk.tournament.odds.bets import bet_chances

    rules, standings = situation.rules, _standings(situation)
    samples = _samples(standings, effort * (_BET_EFFORT if standings.hands_left > 1 else 1))
    chances = bet_chances(rules, standings, samples=samples, steps=_BETS_PLOTTED, seed=0, also=also)
    top = max(chances.values(), key=lambda chance: chance.value)
    best = min(chances)
    if top.beats(chances[best]):
        best = min(bet for bet, chance in chances.items() if not top.beats(chance, _AS_GOOD))
    return BetAdvice(best, chances, bet_reason(rules, standings, best, chances))


def advise_action(situation: Situation, effort: float = 1) -> ActionAdvice:
    from bjdesk.tournament.odds.actions import action_chances

    standings = _standings(situation)
    if standings.hands_left == 1:  # each later seat's reply is weighed against every other seat
        seats = len(standings.contenders)
        effort *= min(_PAIRS_IN_FULL / (seats * (seats - standings.position)), 1)
    chances = action_chances(situation, samples=_samples(standings, effort), seed=0)
    usual, top = _usual_action(situation), max(chances, key=lambda action: chances[action].value)
    best = top if chances[top].beats(chances[usual]) else usual
    return ActionAdvice(best, usual, chances, action_reason(situation, chances, best, usual))


def standings_decide(standings: Standings) -> bool:
    """Whether the end or a knock-out is near enough to change a play. If not, grade as at any table. This is quick."""
    return standings.hands_left <= _DECIDING_HANDS or next_cut(standings)[0] == 1


def _standings(situation: Situation | BetSituation) -> Standings:
    if situation.standings is None:
        raise InputError("this advice is for a tournament, and there are no standings")
    return situation.standings


def _samples(standings: Standings, effort: float) -> int:
    hands, seats = standings.hands_left, max(len(standings.contenders), _FEWEST_SEATS_COUNTED)
    return round(effort * (_HANDS_SAMPLED / (hands * seats) if hands > 1 else _LAST_HAND_SAMPLES))


def _usual_action(situation: Situation) -> Action:
    if situation.turn.question is Question.INSURANCE:
        return Action.DECLINE
    chart = ready_chart(situation.rules) or nearest_chart(situation.rules)  # making one could take many seconds
    return ChartPlay(chart).choose(situation, Stream(0))
