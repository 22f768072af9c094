"""A run cut into chunks of whole shoes or trips.

The cuts depend on the plan alone and the chunks are added up in order, so who plays them changes nothing.
"""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, NamedTuple, Protocol

from bjdesk.simulation.plan import SimulationPlan

if TYPE_CHECKING:
    from bjdesk.simulation.tally import Tally

CARDS_A_HAND = 2.7
_FEWEST_CARDS_A_ROUND = 4
# Chunks start small, so that a first estimate comes at once, and grow with the run.
_GROWTH = 16
CHUNKS_AHEAD = 3  # for each thread or process, so that none waits while a slow chunk holds up the order


class Chunk(NamedTuple):
    first: int
    blocks: int


class ChunkJob(Protocol):
    """What plays a chunk of a run. It is pickled to reach a cluster."""

    @property
    def chunk_rounds(self) -> int:
        """About as many as it plays in a twentieth of a second."""

    @property
    def releases_gil(self) -> bool: ...

    @property
    def is_portable(self) -> bool:
        """Whether another process is sure to play it alike. A plug-in may remember earlier shoes."""

    def play(self, chunk: Chunk) -> "Tally": ...


class Workers(Protocol):
    def play(self, job: ChunkJob, chunks: Iterator[Chunk], should_stop: Callable[[], bool]) -> Iterator["Tally"]:
        """In the order of the chunks. It ends only if `should_stop` while waiting on workers that may never answer."""


def cards_a_round(seats: float) -> float:
    return CARDS_A_HAND * (seats + 1)


def cut_into_chunks(plan: SimulationPlan, chunk_rounds: int) -> Iterator[Chunk]:
    """Without end. A chunk is one block, or has fewer rounds than the plan may overshoot by."""
    if plan.in_trips:
        usual = most = plan.trip_rounds
    else:
        cut = plan.rules.cut or 0
        usual, most = int(cut / cards_a_round(len(plan.players))) + 1, cut // _FEWEST_CARDS_A_ROUND + 1
    largest = chunk_rounds // usual
    if plan.rounds is not None:
        largest = min(largest, plan.rounds * plan.overshoot // 100 // most)
    first = 0
    while True:
        blocks = max(min(max(first, chunk_rounds // usual) // _GROWTH, largest), 1)
        yield Chunk(first, blocks)
        first += blocks
