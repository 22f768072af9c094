"""A child process that runs functions. It loads no Qt, and ends with its parent, however that ends."""

import contextlib
import multiprocessing
import os
import queue
import signal
import threading
import traceback
from collections.abc import Callable
from multiprocessing.connection import Connection
from typing import Any, NamedTuple

from bjdesk.engine.errors import BjdeskError

_STOP = "stop"


class JobProgress(NamedTuple):
    value: Any


class Finished(NamedTuple):
    value: Any = None
    error: Exception | None = None


class Worker:
    def __init__(self, deliver: Callable[[JobProgress | Finished], None]) -> None:
        """`deliver` is called from a thread of the worker's own."""
        # Forking would copy a process that has Qt's threads in it.
        context = multiprocessing.get_context("spawn")
        self._pipe, childs_end = context.Pipe()
        self._process = context.Process(target=_serve, args=(childs_end,), name="bjdesk worker", daemon=True)
        self._process.start()
        childs_end.close()
        self.alive = True
        self._listener = threading.Thread(target=self._listen, args=(deliver,), daemon=True)
        self._listener.start()

    def run(self, function: Callable[..., Any], arguments: tuple[Any, ...], *, with_progress: bool) -> None:
        self._send((function, arguments, with_progress))

    def ask_to_stop(self) -> None:
        self._send(_STOP)

    def end(self) -> None:
        self.alive = False
        self._process.kill()
        self._listener.join()
        self._process.join()
        self._pipe.close()

    def _send(self, message: object) -> None:
        with contextlib.suppress(OSError):  # the listener reports a child that has died
            self._pipe.send(message)

    def _listen(self, deliver: Callable[[JobProgress | Finished], None]) -> None:
        try:
            while True:
                deliver(self._pipe.recv())
        except (EOFError, OSError):
            if self.alive:
                self.alive = False
                deliver(Finished(error=BjdeskError("The background process ended unexpectedly. Please try again.")))


def _serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C in the terminal is the window's to handle
    if hasattr(os, "nice"):
        os.nice(5)  # the animation comes first
    jobs: queue.SimpleQueue[tuple[Callable[..., Any], tuple[Any, ...], bool]] = queue.SimpleQueue()
    stop = threading.Event()

    def listen() -> None:
        with contextlib.suppress(EOFError, OSError):
            while True:
                message = pipe.recv()
                if message == _STOP:
                    stop.set()
                else:
                    stop.clear()
                    jobs.put(message)
        os._exit(0)

    threading.Thread(target=listen, daemon=True).start()
    while True:
        function, arguments, with_progress = jobs.get()
        extra = (lambda value: pipe.send(JobProgress(value)), stop.is_set) if with_progress else ()
        try:
            pipe.send(Finished(function(*arguments, *extra)))
        except BjdeskError as error:
            pipe.send(Finished(error=error))
        except Exception:
            pipe.send(Finished(error=RuntimeError(f"in the background process:\n{traceback.format_exc()}")))
