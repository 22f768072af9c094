"""Who plays the chunks: this machine's cores, or a cluster."""

import contextlib
import itertools
import os
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import TYPE_CHECKING

from bjdesk.simulation.chunks import CHUNKS_AHEAD, Chunk, ChunkJob, Workers
from bjdesk.simulation.cluster import connect
from bjdesk.simulation.plan import SimulationPlan
from bjdesk.simulation.processes import play_in_processes

if TYPE_CHECKING:
    from bjdesk.simulation.tally import Tally


@dataclass(frozen=True)
class Cores:
    count: int
    processes: bool  # whether a job that holds the GIL may have them

    def play(self, job: ChunkJob, chunks: Iterator[Chunk], should_stop: Callable[[], bool]) -> Iterator["Tally"]:
        if self.count > 1 and job.releases_gil:
            return self._play_in_threads(job, chunks)
        if self.count > 1 and self.processes and job.is_portable:
            return play_in_processes(job, chunks, self.count)
        return map(job.play, chunks)

    def _play_in_threads(self, job: ChunkJob, chunks: Iterator[Chunk]) -> Iterator["Tally"]:
        yield job.play(next(chunks))  # any compiling happens here, once
        pool = ThreadPoolExecutor(self.count, "simulation")
        try:
            ahead = itertools.islice(chunks, CHUNKS_AHEAD * self.count)
            pending = deque(pool.submit(job.play, chunk) for chunk in ahead)
            for chunk in chunks:
                yield pending.popleft().result()
                pending.append(pool.submit(job.play, chunk))
        finally:
            pool.shutdown(cancel_futures=True)


def workers_for(plan: SimulationPlan) -> contextlib.AbstractContextManager[Workers]:
    if plan.scheduler is not None:
        return connect(plan.scheduler)
    return contextlib.nullcontext(Cores(min(plan.jobs or usable_cores(), usable_cores()), plan.processes))


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
