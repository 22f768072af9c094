"""Chunks played on a Dask cluster. Dask is loaded only when a plan names a scheduler."""

import concurrent.futures
import contextlib
import itertools
import pickle
import time
import zlib
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, cast

from bjdesk.engine.errors import BjdeskError, InputError
from bjdesk.simulation.chunks import Chunk, ChunkJob
from bjdesk.version import __version__

if TYPE_CHECKING:
    from bjdesk.simulation.tally import Tally

CONNECT_SECONDS = 2
WORKER_SECONDS = 5
LOST_SECONDS = 15  # for a lost worker to be started again
_POLL_SECONDS = 0.2
_CHUNKS_A_TASK = 8  # makes a task long beside the scheduler's own work on it
_TASKS_AHEAD = 3  # for each of the cluster's threads


class ClusterError(BjdeskError):
    """The cluster could not be reached, or stopped answering."""


@dataclass(frozen=True)
class Cluster:
    client: Any
    threads: int

    def play(self, job: ChunkJob, chunks: Iterator[Chunk], should_stop: Callable[[], bool]) -> Iterator["Tally"]:
        # As a task, unlike scattered data, the job can be made again after the workers that held it are lost.
        shared = self.client.submit(_unpack, zlib.compress(pickle.dumps(job), 1))
        pending: deque[Any] = deque()
        try:
            for order in itertools.count():
                batch = list(itertools.islice(chunks, _CHUNKS_A_TASK))
                pending.append(self.client.submit(_play, shared, batch, priority=-order, pure=False))
                if len(pending) >= _TASKS_AHEAD * self.threads:
                    if not self._wait(pending[0], should_stop):
                        return
                    yield from pending.popleft().result()
        except Exception as error:  # Dask has many ways to say that a scheduler or all its workers are gone
            raise ClusterError(f"the cluster failed: {_one_line(error)}") from error

    def _wait(self, future: Any, should_stop: Callable[[], bool]) -> bool:
        """False if told to stop. Dask itself would wait for ever for new workers."""
        worker_seen = time.monotonic()
        while not should_stop():
            with contextlib.suppress(concurrent.futures.TimeoutError):
                future.exception(timeout=_POLL_SECONDS)
                return True
            if self.client.nthreads(callback_timeout=LOST_SECONDS):
                worker_seen = time.monotonic()
            elif time.monotonic() - worker_seen > LOST_SECONDS:
                raise ClusterError(f"it has had no workers for {LOST_SECONDS} seconds")
        return False


@contextlib.contextmanager
def connect(address: str) -> Iterator[Cluster]:
    try:
        import asyncio

        import distributed
    except ImportError:
        raise InputError('--scheduler needs Dask: in a clone of bjdesk, run pip install ".[cluster]"') from None
    if ":" not in address:
        raise InputError(f"{address!r} is not a scheduler's address: write it as tcp://HOST:PORT")
    try:
        # Dask's own timeout leaves out the handshake, which another kind of server would never finish.
        asyncio.run(asyncio.wait_for(_knock(distributed, address), CONNECT_SECONDS))
        client = cast(Any, distributed).Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except Exception as error:  # a bad address can fail in any of Dask's transports
        raise ClusterError(
            f"cannot reach a Dask scheduler at {address} ({_one_line(error)}): "
            "check the address, or leave out --scheduler to run here"
        ) from None
    with client:
        yield Cluster(client, _count_threads(client, address))


async def _knock(distributed: Any, address: str) -> None:
    """A Client that fails to start hangs for seconds as it is collected, so a bare connection goes first."""
    security = distributed.Security().get_connection_args("client")
    connection = await distributed.comm.connect(address, **security)
    await connection.close()


def _count_threads(client: Any, address: str) -> int:
    try:
        client.wait_for_workers(1, timeout=WORKER_SECONDS)
    except TimeoutError:
        raise ClusterError(f"the cluster at {address} has no workers: start one with dask worker {address}") from None
    try:
        versions = set(client.run(_version).values())
    except Exception:  # a worker without bjdesk cannot even unpickle the question
        versions = set()
    if versions != {__version__}:
        raise ClusterError(f"every worker at {address} needs bjdesk {__version__} installed")
    return max(sum(client.nthreads().values()), 1)


def _one_line(error: BaseException) -> str:
    said = str(error).partition("\n")[0]
    return said or ("no answer" if isinstance(error, TimeoutError) else type(error).__name__)


def _version() -> str:
    return __version__


def _unpack(packed: bytes) -> ChunkJob:
    return cast(ChunkJob, pickle.loads(zlib.decompress(packed)))


def _play(job: ChunkJob, batch: list[Chunk]) -> list["Tally"]:
    return [job.play(chunk) for chunk in batch]
