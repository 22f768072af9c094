"""The one way to do slow work: in a child process, so that neither computing nor compiling drops a frame."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from bjdesk.game.worker import Finished, Progress, Worker

_IDLE_MS = 120_000  # then the child ends and gives its memory back


@dataclass(eq=False)
class Job:
    """`function` and `arguments` must pickle. The callbacks run in the window's thread."""

    function: Callable[..., Any]
    arguments: tuple[Any, ...]
    done: Callable[[Any], None]
    failed: Callable[[Exception], None]
    # With this, `function` gets two more arguments: one to report progress, one to ask whether to stop.
    progress: Callable[[Any], None] | None = None
    dropped: bool = False

    def drop(self) -> None:
        """Nobody wants the answer any more: no callback will run."""
        self.dropped = True


class JobRunner(QObject):
    """Runs one job at a time. The child starts with the first job."""

    _arrived = Signal(object)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._waiting: deque[Job] = deque()
        self._running: Job | None = None
        self._worker: Worker | None = None
        self._closed = False
        self._idle = QTimer(self, singleShot=True, interval=_IDLE_MS)
        self._idle.timeout.connect(self._dismiss)
        self._arrived.connect(self._receive, Qt.ConnectionType.QueuedConnection)

    @property
    def busy(self) -> bool:
        return self._running is not None

    @property
    def awake(self) -> bool:
        return self._worker is not None

    def submit(self, job: Job, *, urgent: bool = False) -> Job:
        if urgent:
            self._waiting.appendleft(job)
        else:
            self._waiting.append(job)
        self._start_next()
        return job

    def ask_to_stop(self) -> None:
        """The running job, if it takes progress, ends early with what it has."""
        if self._worker and self._running:
            self._worker.ask_to_stop()

    def close(self) -> None:
        self._closed, self._running = True, None
        self._waiting.clear()
        self._dismiss()

    def _start_next(self) -> None:
        while self._waiting and not self._running and not self._closed:
            job = self._waiting.popleft()
            if not job.dropped:
                if self._worker is None or not self._worker.alive:
                    self._worker = Worker(self._arrived.emit)
                self._running = job
                self._worker.run(job.function, job.arguments, with_progress=job.progress is not None)
        if self._running:
            self._idle.stop()
        elif self._worker:
            self._idle.start()

    def _receive(self, message: Progress | Finished) -> None:
        job = self._running
        if job is None:
            return
        if isinstance(message, Progress):
            if job.progress and not job.dropped:
                job.progress(message.value)
            return
        self._running = None
        self._start_next()
        if job.dropped:
            return
        if message.error:
            job.failed(message.error)
        else:
            job.done(message.value)

    def _dismiss(self) -> None:
        self._idle.stop()
        if self._worker:
            self._worker.end()
            self._worker = None
