"""Chunks played in child processes. The engine holds the GIL, so threads would not help it."""

import contextlib
import itertools
import multiprocessing
import signal
import threading
import time
from collections import deque
from collections.abc import Iterator
from multiprocessing.connection import Connection
from typing import TYPE_CHECKING, Any

from bjdesk.simulation.chunks import CHUNKS_AHEAD, Chunk, ChunkJob

if TYPE_CHECKING:
    from bjdesk.simulation.tally import Tally

ALONE_SECONDS = 0.5  # a shorter run would be over before a child had started
_LOST = (EOFError, OSError)


def play_in_processes(job: ChunkJob, chunks: Iterator[Chunk], count: int) -> Iterator["Tally"]:
    """In the order of the chunks. This process plays until the children are ready, and again if one is lost."""
    yield job.play(next(chunks))  # any compiling happens here, once
    alone_until = time.monotonic() + ALONE_SECONDS
    while time.monotonic() < alone_until:
        yield job.play(next(chunks))
    pending: deque[tuple[Chunk, Connection]] = deque()
    with contextlib.suppress(*_LOST), contextlib.ExitStack() as children:
        pipes = [children.enter_context(_child(job)) for _ in range(count)]
        for pipe in pipes:
            while not pipe.poll():
                yield job.play(next(chunks))
            pipe.recv()
        for chunk, pipe in zip(chunks, itertools.cycle(pipes)):
            pending.append((chunk, pipe))
            pipe.send(chunk)
            if len(pending) == CHUNKS_AHEAD * count:
                yield pending[0][1].recv()
                pending.popleft()
    yield from map(job.play, itertools.chain((chunk for chunk, _ in pending), chunks))


@contextlib.contextmanager
def _child(job: ChunkJob) -> Iterator[Any]:
    """Gives the pipe to it."""
    context = multiprocessing.get_context("spawn")  # forking would copy a process that has threads in it
    pipe, childs_pipe = context.Pipe()
    with pipe:
        with childs_pipe, _as_a_parent(), _deaf_to_interrupts():
            child = context.Process(target=_serve, args=(job, childs_pipe), name="bjdesk simulation", daemon=True)
            child.start()
        try:
            yield pipe
        finally:
            child.kill()
            child.join()


@contextlib.contextmanager
def _as_a_parent() -> Iterator[None]:
    """The window's worker is a daemon, which may have no children lest they outlive it. These end with their pipe."""
    this = multiprocessing.current_process()
    was_daemon, this.daemon = this.daemon, False
    try:
        yield
    finally:
        this.daemon = was_daemon


@contextlib.contextmanager
def _deaf_to_interrupts() -> Iterator[None]:
    """A child inherits this, so Ctrl-C draws no traceback from one that is still starting."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


def _serve(job: ChunkJob, pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches every process, and only the parent should answer it
    with contextlib.suppress(Exception):  # the parent then plays the chunk itself, and reports any error
        pipe.send(None)
        while True:
            pipe.send(job.play(pipe.recv()))
