"""Results by true count, gathered into as few as a person can read, and the ramp that is edited over them."""

import itertools
import math
from collections.abc import Sequence

from bjdesk.engine.money import DOLLAR, MOST_DOLLARS
from bjdesk.engine.rules import Rules
from bjdesk.simulation import CountResult, Estimate
from bjdesk.simulation.ramps import Proposal, propose_ramp
from bjdesk.strategy.betting import MOST_TRUE_COUNT, BetStyle, Betting

# The first stands for every count below it too, and the last for every count above.
RAMP_COUNTS = range(-2, 9)
CHART_COUNTS = range(-6, 9)
_CLOSE_ENOUGH = 1.03


def pooled(counts: Sequence[CountResult], span: range) -> list[CountResult]:
    """Counts beyond `span` join the one at its end."""
    groups = itertools.groupby(counts, lambda count: min(max(count.true_count, span[0]), span[-1]))
    return [_pool(true_count, list(members)) for true_count, members in groups]


def count_title(true_count: int, span: range) -> str:
    sign = "≤ " if true_count == span[0] else "≥ " if true_count == span[-1] else ""
    return sign + (f"{true_count:+}".replace("-", "−") if true_count else "0")


def counts_summary(counts: Sequence[CountResult]) -> str:
    if len(counts) == 1:
        return "Every round began at the same count, so counting cannot say when to bet more."
    known = [(count, count.edge) for count in counts if count.edge]
    ahead = list(itertools.takewhile(lambda pair: pair[1].value > 0, reversed(known)))
    if not any(edge.margin is not None and edge.value > edge.margin for _, edge in ahead):
        return "No count gives this way of playing a clear edge."
    share = sum(count.frequency for count, _ in ahead)
    first = count_title(ahead[-1][0].true_count, CHART_COUNTS)
    return f"This way of playing has the edge from a true count of {first}, which is {share:.0%} of rounds."


def steps_of(betting: Betting) -> tuple[int, ...]:
    """Units at each of RAMP_COUNTS. Betting that ignores the count starts out flat."""
    if betting.style is not BetStyle.RAMP:
        return (1,) * len(RAMP_COUNTS)
    return tuple(betting.wish(0, count, 0) // betting.unit for count in RAMP_COUNTS)


def betting_of(unit: int, steps: Sequence[int]) -> Betting:
    starts, before = (-MOST_TRUE_COUNT, *RAMP_COUNTS[1:]), (1, *steps[:-1])
    ramp = tuple((start, units) for start, units, last in zip(starts, steps, before, strict=True) if units != last)
    return Betting(BetStyle.RAMP, unit, ramp=ramp) if ramp else Betting(BetStyle.FLAT, unit)


def safest_ramp(
    counts: Sequence[CountResult], rules: Rules, too_little: int, spread: int, risk: float
) -> Proposal | None:
    """What is proposed for about the smallest bankroll that any ramp suits; None if no ramp wins."""
    enough = MOST_DOLLARS * DOLLAR
    safest = propose_ramp(counts, rules, enough, spread, risk)
    while safest and enough > _CLOSE_ENOUGH * too_little:
        middle = math.isqrt(enough * too_little)
        if proposal := propose_ramp(counts, rules, middle, spread, risk):
            enough, safest = middle, proposal
        else:
            too_little = middle
    return safest


def _pool(true_count: int, members: Sequence[CountResult]) -> CountResult:
    frequency, played = sum(count.frequency for count in members), sum(count.played for count in members)
    known = [(count.played / played, count.edge, count.variance or 0) for count in members if count.edge]
    if not known:
        return CountResult(true_count, frequency, played, None, None)
    mean = sum(share * edge.value for share, edge, _ in known)
    variance = sum(share * (own + (edge.value - mean) ** 2) for share, edge, own in known)
    # A count met too seldom to have an error of its own gets that of as many rounds with the luck left in.
    squares = (share * variance / played if edge.se is None else (share * edge.se) ** 2 for share, edge, _ in known)
    error = math.sqrt(sum(squares)) if any(edge.se is not None for _, edge, _ in known) else None
    return CountResult(true_count, frequency, played, Estimate(mean, error), variance)
