"""Many one-table events among computers, to see how often each advances."""

import multiprocessing
import signal
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import Any

from bjdesk.engine.errors import InputError
from bjdesk.engine.streams import check_seed, shoe_seed
from bjdesk.players.chart_source import ChartSource
from bjdesk.tournament.chance import Chance
from bjdesk.tournament.computers import Computers
from bjdesk.tournament.entrants import Entrant
from bjdesk.tournament.event import Tournament
from bjdesk.tournament.formats import EventFormat
from bjdesk.tournament.state import TournamentState

MAX_EVENTS = 1_000_000
_BATCH = 10
_AHEAD = 4  # batches for each worker
_FEWEST_TO_SHARE = 200  # fewer are played before another process has started

Advanced = tuple[bool, ...]  # by seat


def play_series(
    terms: EventFormat, entrants: Sequence[Entrant], events: int, seed: int, jobs: int
) -> Iterator[Advanced]:
    """Each event's result, in order. The first button goes round the seats, and `jobs` changes no result. Slow."""
    if not 1 <= events <= MAX_EVENTS:
        raise InputError(f"the number of events must be from 1 to {MAX_EVENTS:,}, not {events}")
    play = partial(_play_batch, terms, tuple(entrants), check_seed(seed))
    yield from play(range(1))  # any chart is made here, once
    batches = [range(start, min(start + _BATCH, events)) for start in range(1, events, _BATCH)]
    for results in map(play, batches) if jobs == 1 or events < _FEWEST_TO_SHARE else _shared(play, batches, jobs):
        yield from results


def shares(results: Sequence[Advanced]) -> list[Chance]:
    """How often each seat advanced."""
    means = [sum(seat) / len(results) for seat in zip(*results, strict=True)]
    return [Chance(mean, (mean * (1 - mean) / len(results)) ** 0.5) for mean in means]


def _shared(play: Callable[[range], list[Advanced]], batches: list[range], jobs: int) -> Iterator[list[Advanced]]:
    """Ctrl-C reaches every process. Only this one answers it, and it ends the others without waiting for their work."""
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _ignore_interrupts)
    try:
        answer = _ignore_interrupts()  # a worker inherits this, which covers the time that it takes to start
        try:
            asked = deque(pool.submit(play, batch) for batch in batches[: _AHEAD * jobs])
        finally:
            signal.signal(signal.SIGINT, answer)
        for batch in batches[len(asked) :]:
            yield asked.popleft().result()
            asked.append(pool.submit(play, batch))
        yield from (last.result() for last in asked)
    finally:
        for worker in set(multiprocessing.active_children()) - others:
            worker.terminate()
        pool.shutdown()


def _ignore_interrupts() -> Any:
    return signal.signal(signal.SIGINT, signal.SIG_IGN)


def _play_batch(terms: EventFormat, entrants: tuple[Entrant, ...], seed: int, numbers: range) -> list[Advanced]:
    charts, results = ChartSource(terms.rules), []
    for number in numbers:
        event = Tournament(TournamentState(terms, entrants, shoe_seed(seed, number), number % terms.seats))
        Computers(charts).play_on(event)
        results.append(tuple(place <= terms.advance for place in event.places))
    return results
