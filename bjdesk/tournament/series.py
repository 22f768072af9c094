"""Many one-table events among computers, to see how often each advances."""

import multiprocessing
import signal
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial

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
_BATCH = 25
_FEWEST_TO_SHARE = 200  # fewer are played before another process has started

Advanced = tuple[bool, ...]  # by seat


def play_series(
    terms: EventFormat, entrants: Sequence[Entrant], events: int, seed: int, jobs: int
) -> Iterator[Advanced]:
    """Each event's result, in order. The first button goes round the seats, and `jobs` changes no result. Slow."""
    if not 1 <= events <= MAX_EVENTS:
        raise InputError(f"the number of events must be from 1 to {MAX_EVENTS:,}, not {events}")
    play = partial(_play_batch, terms, tuple(entrants), check_seed(seed))
    first, *others = (range(start, min(start + _BATCH, events)) for start in range(0, events, _BATCH))
    yield from play(first)  # any chart is made here, once
    if jobs == 1 or events < _FEWEST_TO_SHARE:
        for batch in others:
            yield from play(batch)
        return
    # Ctrl-C reaches every process, and only this one should answer it.
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _ignore_interrupts)
    try:
        for results in pool.map(play, others):
            yield from results
    finally:
        pool.shutdown(cancel_futures=True)


def shares(results: Sequence[Advanced]) -> list[Chance]:
    """How often each seat advanced."""
    means = [sum(seat) / len(results) for seat in zip(*results, strict=True)]
    return [Chance(mean, (mean * (1 - mean) / len(results)) ** 0.5) for mean in means]


def _ignore_interrupts() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _play_batch(terms: EventFormat, entrants: tuple[Entrant, ...], seed: int, numbers: range) -> list[Advanced]:
    charts, results = ChartSource(terms.rules), []
    for number in numbers:
        event = Tournament(TournamentState(terms, entrants, shoe_seed(seed, number), number % terms.seats))
        Computers(charts).play_on(event)
        results.append(tuple(place <= terms.advance for place in event.places))
    return results
