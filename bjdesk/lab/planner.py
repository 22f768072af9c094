"""Finds the best bets for a game, a bankroll and a risk, by each approach, from a few runs."""

import contextlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from bjdesk import simulation
from bjdesk.engine.errors import InputError
from bjdesk.engine.options import RANGES
from bjdesk.engine.rules import Rules
from bjdesk.lab.planning import Approach, BettingPlan, PenetrationPoint, Planning, PlanRequest
from bjdesk.players.chart_source import ChartSource
from bjdesk.players.edits import uses_indices
from bjdesk.players.spec import PlayerSpec
from bjdesk.simulation import CountResult, Estimate, NamedPlayer, PlayerResult, Progress, SimulationPlan
from bjdesk.simulation.ramps import RampSearch, evaluate_ramp
from bjdesk.strategy.betting import MAX_COUNT, Betting, like_hi_lo
from bjdesk.strategy.seen_cards import SeenCards

# The rounds of each kind of run, as shares of the main run's.
_FOR_AN_APPROACH, _AT_A_DEPTH, _FOR_FREQUENCIES = 0.75, 0.3, 0.08
_FALLS_TO_LEAVE_AT = (0, 1, 2, 3)  # from a fresh shoe's count, as Hi-Lo true counts
_OVERSHOOT = 10  # percent
_DEPTH_STEPS = (-2, -1, 1, 2)
_LARGEST_DEPTH_STEP = 10  # percent; in a shoe it is half a deck


class PlanningStoppedError(Exception):
    """The caller asked to stop."""


@dataclass
class Runs:
    """Plays a request's table, and keeps track of the share of the work that is done."""

    request: PlanRequest
    work: float  # in all, in main runs
    on_fraction: Callable[[float], None]
    should_stop: Callable[[], bool]
    done: float = 0.0

    def play(
        self, player: PlayerSpec, rules: Rules, share: float, betting: Betting | None = None, *, adjust: bool = True
    ) -> PlayerResult:
        """By default with flat bets. Raises PlanningStoppedError, since part of a run is too rough to plan by."""
        request = self.request
        first = NamedPlayer("the planned player", replace(player, betting=betting or Betting(unit=rules.min_bet)))
        plan = SimulationPlan(
            rules,
            (first, *[NamedPlayer.named("basic", rules)] * request.others),
            rounds=round(share * request.rounds),
            seed=request.seed,
            adjust=adjust,
            adjust_others=False,
            overshoot=_OVERSHOOT,
            leave_cost=request.leave_cost,
        )
        result = simulation.run(
            plan, lambda now: self.on_fraction(min((self.done + share * now.fraction) / self.work, 1)), self.should_stop
        )
        if result.stopped or self.should_stop():
            raise PlanningStoppedError
        self.done += share
        return result.players[0]


def make_plans(
    request: PlanRequest,
    on_progress: Callable[[Progress[Planning]], None] = lambda _: None,
    should_stop: Callable[[], bool] = lambda: False,
) -> Planning:
    """It loads Numba and takes seconds. Progress brings what is ready, and so does a stop."""
    planner = _Planner(request, on_progress, should_stop)
    with contextlib.suppress(PlanningStoppedError):
        planner.plan()
        return planner.found
    return replace(planner.found, stopped=True)


def best_plan(request: PlanRequest, flat: PlayerResult, approach: Approach) -> BettingPlan | None:
    """From a run with flat bets, which for LEAVE has left shoes. None if no ramp wins so."""
    search = RampSearch(
        flat.counts,
        request.rules,
        request.spread,
        may_sit_out=approach is Approach.BACK_COUNT,
        most_hands=2 if approach is Approach.TWO_HANDS else 1,
        plain_too=approach in (Approach.PLAY_ALL, Approach.LEAVE),
    )
    return _chosen(request, search, flat.time_dealt)


def _chosen(request: PlanRequest, search: RampSearch, time_dealt: float) -> BettingPlan | None:
    found = search.best(request.bankroll, request.risk) or search.safest()
    if found is None:
        return None
    return BettingPlan(request, found.betting, replace(found.rates, time_dealt=time_dealt))


def fixed_player(player: PlayerSpec, rules: Rules) -> PlayerSpec:
    """With this table's indices as its own, so that it plays alike at every penetration."""
    from bjdesk.simulation.compiler.players import compiles

    charts = ChartSource(rules)
    if player.asks or not compiles(player.player(charts)):
        raise InputError(f"the planner needs the fast kernel, which cannot play {player.title}: choose a counter")
    return replace(player, indices=player.indices_in(charts), best_indices=None) if uses_indices(player) else player


class _Planner:
    def __init__(
        self, request: PlanRequest, on_progress: Callable[[Progress[Planning]], None], should_stop: Callable[[], bool]
    ) -> None:
        self.found = Planning(request, {})
        self._request, self._player = request, fixed_player(request.player, request.rules)
        self._exits, self._depths = _counts_to_leave_below(request), _other_depths(request.rules)
        work = (
            1
            + 3 * _FOR_AN_APPROACH
            + len(self._exits) * _FOR_FREQUENCIES
            + len(self._depths) * (_AT_A_DEPTH + _FOR_FREQUENCIES)
        )
        self._runs = Runs(request, work, lambda share: on_progress(Progress(self.found, share, None)), should_stop)

    def plan(self) -> None:
        request, rules = self._request, self._request.rules
        flat = self._runs.play(self._player, rules, 1)
        self._add(Approach.PLAY_ALL, best_plan(request, flat, Approach.PLAY_ALL))
        self._add(Approach.LEAVE, self._best_leaving(flat))
        for approach in Approach.BACK_COUNT, Approach.TWO_HANDS:
            rough = best_plan(request, flat, approach)
            self._add(approach, rough and self._refined(rough.betting))
        plans = {approach: plan for approach, plan in self.found.plans.items() if plan}
        if rules.penetration is None or not plans:
            return
        points = [PenetrationPoint(rules.penetration, {way: plan.figures.win_per_hour for way, plan in plans.items()})]
        for depth in self._depths:
            dealt = replace(rules, penetration=depth)
            flat = self._runs.play(self._player, dealt, _AT_A_DEPTH)
            points.append(PenetrationPoint(depth, {way: self._win(plan, flat, dealt) for way, plan in plans.items()}))
            self.found = replace(self.found, by_penetration=tuple(sorted(points)))

    def _add(self, approach: Approach, plan: BettingPlan | None) -> None:
        plans = self.found.plans | {approach: plan}
        self.found = replace(self.found, plans={way: plans[way] for way in Approach if way in plans})

    def _refined(self, betting: Betting) -> BettingPlan | None:
        """Sized again from a run that bets on the same hands, so that nothing rests on allowing for their cards."""
        request = self._request
        played = self._runs.play(self._player, request.rules, _FOR_AN_APPROACH, betting)
        return _chosen(request, RampSearch(played.counts, request.rules, request.spread, betting, same_hands=True), 1.0)

    def _best_leaving(self, flat: PlayerResult) -> BettingPlan | None:
        """Short runs choose the count to leave below. A long one then gives the figures."""
        request = self._request
        tried = {at: best_plan(request, self._leaving(flat, request.rules, at), Approach.LEAVE) for at in self._exits}
        merits = {at: _merit(plan) for at, plan in tried.items() if plan}
        if not merits:
            return None
        below = max(merits, key=merits.__getitem__)
        plan = best_plan(
            request,
            self._runs.play(self._player, request.rules, _FOR_AN_APPROACH, Betting(leave_below=below)),
            Approach.LEAVE,
        )
        return plan and replace(plan, betting=replace(plan.betting, leave_below=below))

    def _leaving(self, flat: PlayerResult, rules: Rules, below: int) -> PlayerResult:
        """Leaving changes how often each count comes, which a short run can tell, and hardly its edge."""
        short = self._runs.play(self._player, rules, _FOR_FREQUENCIES, Betting(leave_below=below), adjust=False)
        return replace(short, counts=_with_edges(short.counts, flat.counts))

    def _win(self, plan: BettingPlan, flat: PlayerResult, rules: Rules) -> Estimate:
        if plan.betting.leave_below is not None:
            flat = self._leaving(flat, rules, plan.betting.leave_below)
        rates = replace(evaluate_ramp(flat.counts, plan.betting, rules), time_dealt=flat.time_dealt)
        return replace(plan, rates=rates).figures.win_per_hour


def _merit(plan: BettingPlan) -> tuple[bool, float]:
    """Safety comes first. Among the safe it is SCORE by the hour, which no rounding of the bets disturbs."""
    figures = plan.figures
    return plan.safe, (figures.score or 0) * plan.rates.time_dealt if plan.safe else -(figures.risk_of_ruin or 0)


def _with_edges(counts: Sequence[CountResult], surer: Sequence[CountResult]) -> tuple[CountResult, ...]:
    known = {count.true_count: count for count in surer}
    pairs = ((count, known.get(count.true_count, count)) for count in counts)
    return tuple(replace(count, edge=other.edge, variance=other.variance) for count, other in pairs)


def _counts_to_leave_below(request: PlanRequest) -> list[int]:
    count, decks = request.player.count, request.rules.decks
    fresh, even = count.for_bet(SeenCards(decks).view), like_hi_lo(0, count, decks)
    exits = {fresh + like_hi_lo(-fall, count, decks) - even for fall in _FALLS_TO_LEAVE_AT}
    return sorted(at for at in exits if abs(at) <= MAX_COUNT) if request.rules.penetration else []


def _other_depths(rules: Rules) -> list[int]:
    if rules.penetration is None:
        return []
    step = min(50 / rules.decks, _LARGEST_DEPTH_STEP)
    depths = (round(rules.penetration + steps * step) for steps in _DEPTH_STEPS)
    return [depth for depth in depths if depth in RANGES["penetration"]]
