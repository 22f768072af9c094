"""Who plays the chunks: this machine's cores, or a cluster."""

import contextlib
import itertools
import os
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import TYPE_CHECKING

from bjdesk.simulation.chunks import Chunk, ChunkJob, Workers
from bjdesk.simulation.cluster import connect
from bjdesk.simulation.plan import SimulationPlan

if TYPE_CHECKING:
    from bjdesk.simulation.tally import Tally

_CHUNKS_AHEAD = 3  # for each thread, so that none waits while a slow chunk holds up the order


@dataclass(frozen=True)
class Threads:
    count: int

    def play(self, job: ChunkJob, chunks: Iterator[Chunk], should_stop: Callable[[], bool]) -> Iterator["Tally"]:
        if self.count == 1 or not job.releases_gil:
            yield from map(job.play, chunks)
            return
        yield job.play(next(chunks))  # any compiling happens here, once
        pool = ThreadPoolExecutor(self.count, "simulation")
        try:
            ahead = itertools.islice(chunks, _CHUNKS_AHEAD * self.count)
            pending = deque(pool.submit(job.play, chunk) for chunk in ahead)
            for chunk in chunks:
                yield pending.popleft().result()
                pending.append(pool.submit(job.play, chunk))
        finally:
            pool.shutdown(cancel_futures=True)


def workers_for(plan: SimulationPlan) -> contextlib.AbstractContextManager[Workers]:
    if plan.scheduler is not None:
        return connect(plan.scheduler)
    return contextlib.nullcontext(Threads(min(plan.jobs or usable_cores(), usable_cores())))


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
