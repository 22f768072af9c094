"""Results by count, gathered into as few as a person can read."""

import bisect
import itertools
import math
import statistics
from collections.abc import Sequence
from dataclasses import dataclass, replace

from bjdesk.simulation import CountResult, Estimate, Result
from bjdesk.strategy.betting import MAX_COUNT, BetStyle, Betting, count_limit
from bjdesk.strategy.counts import Count, format_count

# As Hi-Lo true counts, which another count's columns follow on its own scale.
_RAMP_COUNTS = range(-2, 9)
_CHART_COUNTS = range(-6, 9)


@dataclass(frozen=True)
class Columns:
    """The counts by which results are grouped.

    Each takes the counts from its own up to the next, and the first takes every count below it too.
    """

    starts: tuple[int, ...]
    name: str  # "true count" or "running count"

    @classmethod
    def for_chart(cls, count: Count, decks: int) -> "Columns":
        return cls._like(_CHART_COUNTS, count, decks, ())

    @classmethod
    def for_ramp(cls, count: Count, decks: int, betting: Betting) -> "Columns":
        """For the optimiser. Each step gets a column, so that it sits out just where this ramp does."""
        steps = [step.start for step in betting.ramp if step.start > -MAX_COUNT]
        return cls._like(_RAMP_COUNTS, count, decks, steps if betting.style is BetStyle.RAMP else ())

    @classmethod
    def _like(cls, hi_lo: range, count: Count, decks: int, needed: Sequence[int]) -> "Columns":
        usual = [round(count.like_hi_lo(true_count, decks)) for true_count in hi_lo[1:]]
        middle = usual[len(usual) // 2]
        nameable = sorted({*range(1 - count_limit(count), count_limit(count) + 1), *needed})
        by_claim = sorted(nameable, key=lambda at: (at not in needed, at not in usual, abs(at - middle)))
        starts = sorted(by_claim[: len(usual)])
        return cls((starts[0] - 1, *starts), count.reading_name)

    def place(self, count: int) -> int:
        return max(bisect.bisect_right(self.starts, count) - 1, 0)

    def title(self, start: int) -> str:
        sign = "≤ " if start == self.starts[0] else "≥ " if start == self.starts[-1] else ""
        return sign + format_count(start)

    @property
    def gapped(self) -> bool:
        return self.starts[-1] - self.starts[0] >= len(self.starts)

    def pooled(self, counts: Sequence[CountResult]) -> list[CountResult]:
        groups = itertools.groupby(counts, lambda count: self.starts[self.place(count.true_count)])
        return [pool_counts(start, list(members)) for start, members in groups]


def counts_summary(counts: Sequence[CountResult], columns: Columns) -> str:
    if len(counts) == 1:
        return "Every round began at the same count, so counting cannot say when to bet more."
    known = [(count, count.edge) for count in counts if count.edge]
    ahead = list(itertools.takewhile(lambda pair: pair[1].value > 0, reversed(known)))
    if not any(edge.margin is not None and edge.value > edge.margin for _, edge in ahead):
        return "No count gives this way of playing a clear edge."
    share = sum(count.frequency for count, _ in ahead)
    first = columns.title(ahead[-1][0].true_count)
    return f"This way of playing has the edge from a {columns.name} of {first}, which is {share:.0%} of rounds."


def counts_of(result: Result, seat: int) -> list[CountResult]:
    """Where a run is too old to have kept the other seats' hands, each is taken to have played one."""
    others = len(result.players) - 1
    counts = result.players[seat].counts
    return [replace(count, other_hands=others) if count.other_hands is None else count for count in counts]


def pool_counts(true_count: int, members: Sequence[CountResult]) -> CountResult:
    frequency, played = sum(count.frequency for count in members), sum(count.played for count in members)
    hands = _mean([(count.frequency, count.hands) for count in members])
    other_hands = _mean([(count.frequency, count.other_hands) for count in members])
    known = [(count.played / played, count.edge, count.variance or 0) for count in members if count.edge]
    if not known:
        return CountResult(true_count, frequency, played, None, None, None, hands, other_hands)
    mean = sum(share * edge.value for share, edge, _ in known)
    variance = sum(share * (own + (edge.value - mean) ** 2) for share, edge, own in known)
    # A count met too seldom to have an error of its own gets that of as many rounds with the luck left in.
    squares = (share * variance / played if edge.se is None else (share * edge.se) ** 2 for share, edge, _ in known)
    error = math.sqrt(sum(squares)) if any(edge.se is not None for _, edge, _ in known) else None
    covariance = _mean([(count.played, count.covariance) for count in members])
    return CountResult(true_count, frequency, played, Estimate(mean, error), variance, covariance, hands, other_hands)


def _mean(weighted: Sequence[tuple[float, float | None]]) -> float | None:
    """Of the values that are known."""
    known = [(weight, value) for weight, value in weighted if value is not None]
    return statistics.fmean([value for _, value in known], [weight for weight, _ in known]) if known else None
