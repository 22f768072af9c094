"""Bet ramps judged, and proposed, from one run's results at each count, with no more play."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bjdesk.engine.errors import InputError
from bjdesk.engine.money import DOLLAR
from bjdesk.engine.rules import Rules
from bjdesk.simulation.figures import DEFAULT_RISK, Rates, check_risk, risk_of_ruin
from bjdesk.simulation.plan import check_range
from bjdesk.simulation.results import CountResult, Estimate
from bjdesk.strategy.betting import MAX_TRUE_COUNT, MAX_UNITS, BetStyle, Betting, Ramp

# Units that take only a few chips of one colour. Every bet of a ramp is a whole number of units.
CHIP_UNITS = tuple(DOLLAR * chip * stack for chip in (1, 5, 25, 100, 500, 1000, 5000, 25_000) for stack in (1, 2, 3, 4))
_STEEPNESSES = [1.08**step for step in range(150)]  # units bet for each unit of edge over variance


@dataclass(frozen=True)
class Proposal:
    betting: Betting
    rates: Rates


def evaluate_ramp(
    counts: Sequence[CountResult], betting: Betting, rules: Rules, sit_out_below: int | None = None
) -> Rates:
    """What this betting would have made. The error is that of the edges; it leaves out the frequencies' own."""
    if betting.style not in (BetStyle.FLAT, BetStyle.RAMP):
        raise InputError("only flat bets and ramps can be judged by count: simulate any other betting")
    mean = square = staked = error = 0.0
    for count in counts:
        wish = betting.wish(0, count.true_count, 0)
        if not wish or (sit_out_below is not None and count.true_count < sit_out_below):
            continue
        if count.edge is None or count.variance is None:
            raise InputError(f"this run never played at a count of {count.true_count}: run it without sitting out")
        units = min(max(wish, rules.min_bet), rules.bet_ceiling) / betting.unit
        edge_error = math.sqrt(count.variance / count.played) if count.edge.se is None else count.edge.se
        staked += count.frequency * units
        mean += count.frequency * units * count.edge.value
        square += count.frequency * units**2 * (count.variance + count.edge.value**2)
        error += (count.frequency * units * edge_error) ** 2
    return Rates(betting.unit, Estimate(mean, math.sqrt(error)), math.sqrt(max(square - mean**2, 0)), staked)


def propose_ramp(
    counts: Sequence[CountResult],
    rules: Rules,
    bankroll: int,
    spread: int,
    risk: float = DEFAULT_RISK,
    sit_out_below: int | None = None,
) -> Proposal | None:
    """The ramp that wins most within the spread, the table's limits and the risk of ruin; None if no ramp wins so.

    The best bet at a count is in proportion to its edge over its variance, so only the proportion is searched.
    """
    check_risk(risk)
    check_range("the spread", spread, 1, MAX_UNITS)
    appeals = _rising_appeals(counts)
    judged: dict[Ramp, Rates] = {}  # in units, which within the limits are the same for any size of unit
    fitting = []
    for unit in sorted({rules.min_bet, *(unit for unit in CHIP_UNITS if rules.min_bet <= unit <= rules.bet_ceiling)}):
        for ramp in _shapes(appeals, min(spread, rules.bet_ceiling // unit)):
            betting = Betting(BetStyle.RAMP, unit, ramp=ramp)
            if ramp not in judged:
                judged[ramp] = evaluate_ramp(counts, betting, rules, sit_out_below)
            rates = judged[ramp]
            if risk_of_ruin(rates.ev.value, rates.sd, bankroll / unit) <= risk:
                fitting.append((rates.ev.value * unit, betting))
    if not fitting:
        return None
    _, best = max(fitting, key=lambda candidate: candidate[0])
    return Proposal(best, evaluate_ramp(counts, best, rules, sit_out_below))


def _rising_appeals(counts: Sequence[CountResult]) -> list[tuple[int, float]]:
    """Edge over variance from each count on. Pooling a count with those below until it rises evens out noise."""
    pools: list[tuple[int, float, float]] = []  # the lowest count, and the sums of results and of their squares
    for count in counts:
        if count.edge is None or not count.variance or abs(count.true_count) > MAX_TRUE_COUNT:
            continue
        lowest, gain, square = count.true_count, count.played * count.edge.value, count.played * count.variance
        while pools and pools[-1][1] / pools[-1][2] >= gain / square:
            lowest, more_gain, more_square = pools.pop()
            gain, square = gain + more_gain, square + more_square
        pools.append((lowest, gain, square))
    return [(lowest, gain / square) for lowest, gain, square in pools if gain > 0]


def _shapes(appeals: Sequence[tuple[int, float]], top: int) -> Iterator[Ramp]:
    seen = set()
    for steepness in _STEEPNESSES:
        steps: dict[int, int] = {}  # by units, the first count to bet them
        for count, appeal in appeals:
            steps.setdefault(min(round(steepness * appeal), top), count)
        ramp = tuple((count, units) for units, count in steps.items() if units > 1)
        if ramp not in seen:
            seen.add(ramp)
            yield ramp
