"""A child process that runs functions. It loads no Qt, and ends with its parent, however that ends."""

import contextlib
import multiprocessing
import os
import pickle
import queue
import signal
import threading
import traceback
from collections.abc import Callable
from multiprocessing.connection import Connection, wait
from typing import Any, NamedTuple

from bjdesk.engine.errors import BjdeskError

_STOP = "stop"
_ENDING_SECONDS = 2  # a killed process goes at once, unless a dead disk or share holds it


class JobProgress(NamedTuple):
    value: Any


class Finished(NamedTuple):
    value: Any = None
    error: Exception | None = None


class Worker:
    """A child process and its two pipes. Only threads use the pipes, so no state of the child holds up the caller.

    A pipe's closing cannot be relied on: on Windows, a child that is killed as it starts leaves its ends open.
    """

    def __init__(self, deliver: Callable[[JobProgress | Finished], None]) -> None:
        """`deliver` is called from a thread of the worker's own."""
        # Forking would copy a process that has Qt's threads in it.
        context = multiprocessing.get_context("spawn")
        childs_requests, requests = context.Pipe(duplex=False)
        answers, childs_answers = context.Pipe(duplex=False)
        with childs_requests, childs_answers:
            ends = (childs_requests, childs_answers)
            self._process = context.Process(target=_serve, args=ends, name="bjdesk worker", daemon=True)
            self._process.start()
        self.alive = True
        self._unsent: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        threading.Thread(target=self._send, args=(requests,), daemon=True).start()
        self._listener = threading.Thread(target=self._listen, args=(answers, deliver), daemon=True)
        self._listener.start()

    def run(self, function: Callable[..., Any], arguments: tuple[Any, ...], *, with_progress: bool) -> None:
        self._unsent.put(pickle.dumps((function, arguments, with_progress)))

    def ask_to_stop(self) -> None:
        self._unsent.put(pickle.dumps(_STOP))

    def end(self) -> None:
        self.alive = False
        self._process.kill()
        self._process.join(_ENDING_SECONDS)
        self._listener.join(_ENDING_SECONDS)

    def _send(self, requests: Connection) -> None:
        with requests, contextlib.suppress(OSError):  # the listener reports a child that has died
            while message := self._unsent.get():
                requests.send_bytes(message)

    def _listen(self, answers: Connection, deliver: Callable[[JobProgress | Finished], None]) -> None:
        with answers, contextlib.suppress(EOFError, OSError):
            while answers in wait([answers, self._process.sentinel]) and self.alive:
                deliver(answers.recv())
        self._unsent.put(None)
        if self.alive:
            self.alive = False
            deliver(Finished(error=BjdeskError("The background process ended unexpectedly. Please try again.")))


def _serve(requests: Connection, answers: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C in the terminal is the window's to handle
    if hasattr(os, "nice"):
        os.nice(5)  # the animation comes first
    jobs: queue.SimpleQueue[tuple[Callable[..., Any], tuple[Any, ...], bool]] = queue.SimpleQueue()
    stop = threading.Event()

    def listen() -> None:
        with contextlib.suppress(EOFError, OSError):
            while True:
                message = requests.recv()
                if message == _STOP:
                    stop.set()
                else:
                    stop.clear()
                    jobs.put(message)
        os._exit(0)

    threading.Thread(target=listen, daemon=True).start()
    while True:
        function, arguments, with_progress = jobs.get()
        extra = (lambda value: answers.send(JobProgress(value)), stop.is_set) if with_progress else ()
        try:
            answers.send(Finished(function(*arguments, *extra)))
        except BjdeskError as error:
            answers.send(Finished(error=error))
        except Exception:
            answers.send(Finished(error=RuntimeError(f"in the background process:\n{traceback.format_exc()}")))
