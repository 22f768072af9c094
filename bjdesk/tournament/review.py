"""The review of an event: one entrant's chance hand by hand, and the decisions that cost most."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from bjdesk.engine.actions import Action
from bjdesk.strategy.situation import Situation
from bjdesk.tournament.chance import Chance
from bjdesk.tournament.coach import advise_action, advise_bet, standings_decide
from bjdesk.tournament.event import Tournament
from bjdesk.tournament.happenings import TableOpened
from bjdesk.tournament.state import BetMove, TournamentState, parse_moves

_SMALLEST_COST = 0.005


@dataclass(frozen=True)
class HandChance:
    """The chance before a hand's bet: to advance from the table, or in a play-off to come through that."""

    hand: int  # from 1 at each table, and in each play-off
    final: bool
    play_off: bool
    chance: Chance


@dataclass(frozen=True)
class CostlyMove:
    at: HandChance
    made: int | Action  # a bet in cents, or an action
    best: int | Action
    cost: Chance  # of the chance to advance
    reason: str
    situation: Situation | None  # for an action


@dataclass(frozen=True)
class EventReview:
    chances: tuple[HandChance, ...]
    costliest: tuple[CostlyMove, ...]  # the dearest first; none that sampling could explain


def review_event(state: TournamentState, name: str, on_progress: Callable[[float], None] | None = None) -> EventReview:
    """Of the entrant with that name, as far as the event has gone. Slow: some seconds, with the share done told."""
    event, moves = Tournament(replace(state, moves="")), parse_moves(state.moves)
    chances: list[HandChance] = []
    costly: list[CostlyMove] = []

    def note(
        made: int | Action, best: int | Action, got: Chance, most: Chance, reason: str, seen: Situation | None
    ) -> None:
        cost = most - got
        if most.beats(got) and cost.value > _SMALLEST_COST:
            costly.append(CostlyMove(chances[-1], made, best, cost, reason, seen))

    for number, move in enumerate(moves, 1):
        own = event.mover is not None and event.mover.name == name
        if own and isinstance(move, BetMove):
            bets = advise_bet(event.bet_situation(), [move.amount])
            final = any(isinstance(happened, TableOpened) and happened.final for happened in event.history)
            chances.append(HandChance(event.hand.number, final, event.hand.play_off, bets.chance))
            note(move.amount, bets.best, bets.chances[move.amount], bets.chance, bets.reason, None)
        elif own and isinstance(move, Action) and standings_decide(event.standings()):
            plays = advise_action(event.situation())
            note(move, plays.best, plays.chances[move], plays.chance, plays.reason, event.situation())
        event.apply(move)
        if on_progress and (own or number == len(moves)):
            on_progress(number / len(moves))
    return EventReview(tuple(chances), tuple(sorted(costly, key=lambda move: -move.cost.value)))
