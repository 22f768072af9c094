"""Simulates the person and their baseline, then widens the person's result by what is not known of them."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from bjdesk.analysis.checks import check_rules
from bjdesk.engine.actions import Action
from bjdesk.engine.errors import InputError
from bjdesk.engine.money import DOLLAR
from bjdesk.engine.rules import Rules
from bjdesk.forecast.bets import Stakes
from bjdesk.forecast.error_rates import draw_rates
from bjdesk.forecast.findings import Forecast, Leak, Span
from bjdesk.forecast.leaks import betting_leak, playing_leaks, side_bet_leaks
from bjdesk.forecast.player_record import PlayerRecord
from bjdesk.players.chart_source import ChartSource
from bjdesk.players.spec import PlayerSpec
from bjdesk.simulation import Estimate, NamedPlayer, SimulationPlan, run
from bjdesk.simulation.compiler.costs import MistakeCosts, mistake_costs
from bjdesk.simulation.compiler.players import compiles
from bjdesk.simulation.layout import SLOTS, TRUE_COUNTS, ZERO_SLOT, Array
from bjdesk.strategy.betting import MAX_UNITS, BetStyle, Betting, RampStep
from bjdesk.strategy.chart import Chart, wishes
from bjdesk.strategy.habits import Habit, Mistake

SIMULATED_ROUNDS = 4_000_000
_DRAWS = 2000
# More than the 95% that is claimed: the draws come from a model, and 95% of them held the truth less often than that.
_DRAWS_HELD = 0.98
_COST_TIERS = (0.15, 0.4)  # of the bet, each time
_CLEAR_GAP = 10  # standard errors


class _Outcome(NamedTuple):
    win: Estimate  # cents a round
    frequencies: Array
    by_bet: Array  # what a cent more at each count would add to the win


def forecast(player_record: PlayerRecord, rules: Rules, rounds: int = SIMULATED_ROUNDS) -> Forecast:
    seed = player_record.bets[0].shoe  # so that the same record gives the same answer
    spec, charts, rng = player_record.baseline.spec, ChartSource(check_rules(rules)), np.random.default_rng(seed)
    player = spec.player(charts)
    if not compiles(player):
        raise InputError("your plan's chart has rows for more cards than the simulator tells apart")
    # The bets are held to the table's limits already, and are simulated on a scale of their own.
    table = SimulationPlan(
        replace(rules, min_bet=DOLLAR, max_bet=None), (NamedPlayer("", PlayerSpec()),), rounds=rounds, seed=seed
    )
    exposure, stakes = mistake_costs(table, player), Stakes(player_record, rules)
    kinds = list(_kinds(exposure, charts.chart(), player_record.baseline.counts))
    rate_draws = draw_rates(exposure.mistakes, kinds, player_record.chances, player_record.made, _DRAWS, rng)
    bet_draws = stakes.draw(_DRAWS, rng)
    rates, bets, planned_bets = rate_draws.mean(axis=0), bet_draws.mean(axis=0), stakes.planned()

    habits = tuple(Habit(*mistake, rate) for mistake, rate in zip(exposure.mistakes, rates.tolist(), strict=True))
    theirs, careful = _simulate(table, replace(spec, habits=habits), bets), _simulate(table, spec, bets)
    best = careful if planned_bets is None else _simulate(table, spec, planned_bets)

    costs = _to_scale(exposure.costs @ bets, rates, careful.win, theirs.win)
    confirmation = (bet_draws - bets) @ theirs.by_bet - (rate_draws - rates) @ costs
    side_bets = side_bet_leaks(player_record, rules)
    expected = theirs.win.value - sum(leak.cost for leak in side_bets)
    wins = expected + confirmation + rng.normal(0, theirs.win.se or 0, _DRAWS)
    leaks: list[Leak] = playing_leaks(
        player_record, dict(zip(exposure.mistakes, (rates * costs).tolist(), strict=True))
    )
    if planned_bets is not None:
        leaks += betting_leak(player_record, stakes, planned_bets, careful.by_bet, best.win.value - careful.win.value)
    leaks += [leak for leak in side_bets if leak.cost > 0]
    margin = best.win.margin or 0
    return Forecast(
        record=player_record,
        theirs=_narrowest(wins, expected),
        flawless=Span(best.win.value - margin, best.win.value, best.win.value + margin),
        leaks=tuple(sorted(leaks, key=lambda leak: -leak.cost)),
        average_bet=float(theirs.frequencies @ bets),
        bets_by_count=stakes.rise_with_count,
        unit=None if planned_bets is None else stakes.unit,
        spreads=stakes.spreads,
    )


def _simulate(table: SimulationPlan, spec: PlayerSpec, bets: Array) -> _Outcome:
    """A result is in proportion to its bet, so the average bet at each count stands for however they vary it."""
    step = float(bets.max()) / MAX_UNITS or 1
    ramp = tuple(RampStep(count, round(bet / step)) for count, bet in zip(TRUE_COUNTS, bets.tolist(), strict=True))
    named_player = NamedPlayer("", replace(spec, betting=Betting(BetStyle.RAMP, DOLLAR, ramp=ramp), side_bets=()))
    (found,) = run(replace(table, players=(named_player,))).players
    frequencies, edges = np.zeros((2, SLOTS))
    for count in found.counts:
        slot = ZERO_SLOT + count.true_count
        frequencies[slot], edges[slot] = count.frequency, count.edge.value if count.edge else 0
    return _Outcome(found.ev.times(step), frequencies, frequencies * edges)


def _kinds(exposure: MistakeCosts, chart: Chart, counts: bool) -> Iterator[tuple[str, int]]:
    """Mistakes that are about as tempting. People make the cheap ones of a sort far more than the dear ones."""
    each_time = exposure.costs.sum(axis=1) / exposure.chances.clip(1e-12)
    for mistake, tier in zip(exposure.mistakes, np.digitize(each_time, _COST_TIERS).tolist(), strict=True):
        yield _sort_of(mistake, chart, counts), tier


def _sort_of(mistake: Mistake, chart: Chart, counts: bool) -> str:
    row, upcard, planned, taken = mistake
    if row is None:
        return f"insurance {taken}"
    charted = wishes(chart.cell(row, upcard))
    if counts and taken in charted and planned not in charted:
        return "index missed"
    if taken not in (Action.HIT, Action.STAY, Action.DECLINE):
        return "too bold"
    return "hit or stay" if planned in (Action.HIT, Action.STAY) else "too timid"


def _to_scale(costs: Array, rates: Array, careful: Estimate, theirs: Estimate) -> Array:
    """The rough costs, made to add up to what the simulator finds that the mistakes cost, where it can tell."""
    gap, rough = careful.value - theirs.value, float(rates @ costs)
    return costs * gap / rough if min(gap, rough) > _CLEAR_GAP * (theirs.se or np.inf) else costs


def _narrowest(wins: Array, expected: float) -> Span:
    """Not equal tails: for someone who has made no mistake, the likeliest truth lies at the very top."""
    ordered, inside = np.sort(wins), round(_DRAWS_HELD * len(wins))
    first = int(np.argmin(ordered[inside:] - ordered[:-inside]))
    return Span(min(float(ordered[first]), expected), expected, max(float(ordered[first + inside]), expected))
