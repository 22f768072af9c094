"""Counts compared fairly: at one table and on the same shoes, each with its own best indices and its own best ramp."""

import contextlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from bjdesk.lab.planner import PlanningStoppedError, Runs, best_plan
from bjdesk.lab.planning import Approach, BettingPlan, PlanRequest
from bjdesk.players.index_sets import rank_until_stopped
from bjdesk.players.spec import COUNTER, PlayerSpec
from bjdesk.simulation import Estimate, PlayerResult, Progress
from bjdesk.simulation.plan import check_range
from bjdesk.simulation.ramps import RampSearch
from bjdesk.strategy.counts import Count
from bjdesk.strategy.player import InsuranceHabit

USUAL_INDICES = 20
MAX_INDICES = 999


@dataclass(frozen=True)
class CountStanding:
    player: PlayerSpec  # the count, with so many of the indices made for the table
    plan: BettingPlan | None  # for playing every round with the request's bankroll; None if no ramp wins
    score: Estimate | None  # the highest of any ramp within the spread, which no bankroll bears on


Standings = tuple[CountStanding, ...]  # the highest SCORE first


def compare_counts(
    request: PlanRequest,
    counts: Sequence[Count],
    indices: int = USUAL_INDICES,
    on_progress: Callable[[Progress[Standings]], None] = lambda _: None,
    should_stop: Callable[[], bool] = lambda: False,
) -> Standings:
    """The request's own player takes no part. It takes seconds a count, and a stop gives the counts that are done."""
    check_range("the number of indices", indices, 0, MAX_INDICES)
    found: list[CountStanding] = []
    runs = Runs(request, len(counts), lambda share: on_progress(Progress(tuple(found), share, None)), should_stop)
    with contextlib.suppress(PlanningStoppedError):
        for count in counts:
            if indices and not rank_until_stopped(request.rules, count, lambda _: None, should_stop):
                break
            player = PlayerSpec(COUNTER, insurance=InsuranceHabit.BY_COUNT, count=count, best_indices=indices)
            flat = runs.play(player, request.rules, 1)
            plan = best_plan(replace(request, player=player), flat, Approach.PLAY_ALL)
            found.append(CountStanding(player, plan, _highest_score(request, flat)))
            found.sort(key=lambda standing: -standing.score.value if standing.score else 0)
    return tuple(found)


def _highest_score(request: PlanRequest, flat: PlayerResult) -> Estimate | None:
    strongest = RampSearch(flat.counts, request.rules, request.spread).strongest()
    if strongest is None:
        return None
    ev, score = strongest.rates.ev, BettingPlan(request, strongest.betting, strongest.rates).figures.score or 0
    return Estimate(score, None if ev.se is None else 2 * score * ev.se / ev.value)  # it goes with the win's square
