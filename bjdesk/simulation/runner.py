"""The runs that a caller can ask for. NumPy and Numba load only once one starts.

Each takes `on_progress`, which is given the result so far about ten times a second, and `should_stop`, which is
asked after each chunk of play. Both are called on the caller's thread. A run that is stopped returns what it has.
"""

from collections.abc import Sequence
from dataclasses import replace

from bjdesk.simulation.cluster import ClusterError
from bjdesk.simulation.driver import OnProgress, ShouldStop, Study, drive
from bjdesk.simulation.experiments import Comparison, ComparisonResult, Ranking, check_ranking
from bjdesk.simulation.plan import SimulationPlan
from bjdesk.simulation.results import Progress, Result


def run(plan: SimulationPlan, on_progress: OnProgress[Result] = None, should_stop: ShouldStop = None) -> Result:
    def prepare() -> Study[Result]:
        from bjdesk.simulation.table_study import TableStudy

        return TableStudy(plan)

    return drive(plan, prepare, on_progress, should_stop)


def compare(
    comparison: Comparison, on_progress: OnProgress[ComparisonResult] = None, should_stop: ShouldStop = None
) -> ComparisonResult:
    def prepare() -> Study[ComparisonResult]:
        from bjdesk.simulation.forced_study import ForcedStudy

        return ForcedStudy(comparison)

    return drive(comparison.plan, prepare, on_progress, should_stop)


def rank_deviations(
    plan: SimulationPlan, on_progress: OnProgress[Ranking] = None, should_stop: ShouldStop = None
) -> Ranking:
    check_ranking(plan)

    def prepare() -> Study[Ranking]:
        from bjdesk.simulation.ranking_study import RankingStudy

        return RankingStudy(plan)

    return drive(plan, prepare, on_progress, should_stop)


def sweep(
    plans: Sequence[SimulationPlan], on_progress: OnProgress[tuple[Result, ...]] = None, should_stop: ShouldStop = None
) -> tuple[Result, ...]:
    """One run after another. If it is stopped, the plans not yet begun have no result."""
    done: list[Result] = []

    def report(progress: Progress[Result]) -> None:
        waiting, left = len(plans) - len(done) - 1, progress.seconds_left
        if left is not None:
            left += waiting * (progress.result.seconds + left)
        if on_progress:
            on_progress(Progress((*done, progress.result), (len(done) + progress.fraction) / len(plans), left))

    for plan in plans:
        try:
            done.append(run(plan, report if on_progress else None, should_stop))
        except ClusterError as error:
            if not done:
                raise
            done[-1] = replace(done[-1], notices=(*done[-1].notices, f"The sweep ended early: {error}."))
            break
        if done[-1].stopped or (should_stop and should_stop()):
            break
    return tuple(done)
