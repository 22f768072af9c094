"""The loop of every run: add up chunks until there are enough, report progress, and stop when told."""

import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol, TypeVar

from bjdesk.simulation.chunks import ChunkJob, cut_into_chunks
from bjdesk.simulation.cluster import ClusterError
from bjdesk.simulation.plan import SimulationPlan
from bjdesk.simulation.results import Estimate, Found, Progress
from bjdesk.simulation.workers import workers_for

if TYPE_CHECKING:
    from bjdesk.simulation.tally import Tally

PROGRESS_SECONDS = 0.1
# With fewer, the error's own estimate is too rough to stop on.
FEWEST_BLOCKS = 200
_OUT_OF_TIME = "The run ended after {seconds:g} seconds, before its last digits had settled."

OnProgress = Callable[[Progress[Found]], None] | None
ShouldStop = Callable[[], bool] | None
Finding = TypeVar("Finding", covariant=True)


@dataclass(frozen=True)
class Status:
    stopped: bool
    seconds: float
    notices: tuple[str, ...] = ()


class Study(Protocol[Finding]):
    """A kind of run: what is played, and what is made of the sums."""

    @property
    def job(self) -> ChunkJob: ...

    def watched(self, tally: "Tally") -> Iterable[Estimate]:
        """The estimates that must reach the plan's precision."""

    def result(self, tally: "Tally", status: Status) -> Finding: ...


def drive(
    plan: SimulationPlan, prepare: Callable[[], Study[Found]], on_progress: OnProgress[Found], should_stop: ShouldStop
) -> Found:
    """The first chunk is always played, so that even a run stopped at once has a result."""
    stopping = should_stop or (lambda: False)
    total: Tally | None = None
    notices: tuple[str, ...] = ()
    fraction, started, reported = 0.0, time.monotonic(), -PROGRESS_SECONDS
    with workers_for(plan) as workers:  # before anything slow, so that a bad address fails fast
        study = prepare()
        try:
            for tally in workers.play(study.job, cut_into_chunks(plan, study.job.chunk_rounds), stopping):
                if total is None:
                    total, started = tally, time.monotonic()  # loading and compiling say nothing of the pace
                else:
                    total += tally
                fraction, seconds = _fraction_done(plan, study, total), time.monotonic() - started
                if plan.max_seconds and seconds / plan.max_seconds > fraction:
                    fraction = min(seconds / plan.max_seconds, 1.0)
                    notices = (_OUT_OF_TIME.format(seconds=plan.max_seconds),) if fraction == 1 else ()
                if on_progress and (fraction == 1 or seconds - reported >= PROGRESS_SECONDS):
                    reported = seconds
                    left = seconds * (1 - fraction) / fraction if fraction and total.chunks > 1 else None
                    on_progress(Progress(study.result(total, Status(False, seconds, notices)), fraction, left))
                if fraction == 1 or stopping():
                    break
        except ClusterError as error:
            if total is None:
                raise
            notices = (f"The run ended early because {error}.",)
    if total is None:
        raise ClusterError("the cluster had played no rounds when it was stopped")
    return study.result(total, Status(fraction < 1, time.monotonic() - started, notices))


def _fraction_done(plan: SimulationPlan, study: Study[Found], total: "Tally") -> float:
    fraction = total.rounds / plan.rounds if plan.rounds else 0.0
    if plan.precision is not None:
        margins = [estimate.margin for estimate in study.watched(total)]
        widest = max((margin for margin in margins if margin is not None), default=None)
        # An interval narrows with the square root of the rounds.
        reached = 0.0 if widest is None else (plan.precision / max(widest, plan.precision)) ** 2
        fraction = max(fraction, min(reached, total.blocks / FEWEST_BLOCKS))
    return min(fraction, 1.0)
