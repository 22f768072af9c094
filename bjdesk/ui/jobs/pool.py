"""The one owner of background work: a few child processes, so that neither computing nor compiling drops a frame."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from bjdesk.ui.jobs.worker import Finished, JobProgress, Worker

LONG_JOBS_AT_ONCE = 2
_IDLE_MS = 120_000  # then a child ends and gives its memory back


@dataclass(eq=False)
class Job:
    """A call to make in a child process.

    `function` and `arguments` must pickle. The callbacks run in the window's thread.
    """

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


class _Slot(QObject):
    """A place for one child process, which starts with the first job and runs one at a time."""

    freed = Signal()
    _arrived = Signal(object, object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.job: Job | None = None
        self.worker: Worker | None = None
        self._idle = QTimer(self, singleShot=True, interval=_IDLE_MS)
        self._idle.timeout.connect(self.end)
        self._started = 0
        self._arrived.connect(self._receive, Qt.ConnectionType.QueuedConnection)

    def run(self, job: Job) -> None:
        self._idle.stop()
        if self.worker is None or not self.worker.alive:
            self._started += 1
            self.worker = Worker(partial(self._arrived.emit, self._started))
        self.job = job
        self.worker.run(job.function, job.arguments, with_progress=job.progress is not None)

    def end(self) -> None:
        self._idle.stop()
        if self.worker:
            self.worker.end()
        self.job = self.worker = None

    def _receive(self, started: int, message: JobProgress | Finished) -> None:
        job = self.job
        if job is None or started != self._started:  # the last words of a child that was ended
            return
        if isinstance(message, JobProgress):
            if job.progress and not job.dropped:
                job.progress(message.value)
            return
        self.job = None
        self._idle.start()
        self.freed.emit()
        if not job.dropped:
            job.failed(message.error) if message.error else job.done(message.value)


class JobQueue(QObject):
    """One feature's jobs, which run in turn on whichever of its slots is free."""

    def __init__(self, slots: Sequence[_Slot], parent: QObject) -> None:
        super().__init__(parent)
        self._slots, self._closed = slots, False
        self._waiting: deque[Job] = deque()
        self._latest: Job | None = None
        for slot in slots:
            slot.freed.connect(self._start_next)

    def submit(self, job: Job, *, urgent: bool = False) -> Job:
        self._waiting.appendleft(job) if urgent else self._waiting.append(job)
        self._start_next()
        return job

    def ask_to_stop(self) -> None:
        """The running job, if it takes progress, ends early with what it has."""
        if (slot := self._running()) and slot.worker:
            slot.worker.ask_to_stop()

    def close(self) -> None:
        """Ends the running job at once, with its process."""
        self._closed = True
        if slot := self._running():
            slot.end()
            slot.freed.emit()

    def _running(self) -> _Slot | None:
        return next((slot for slot in self._slots if slot.job and slot.job is self._latest), None)

    def _start_next(self) -> None:
        while self._waiting and self._waiting[0].dropped:
            self._waiting.popleft()
        free = [slot for slot in self._slots if slot.job is None]
        if self._waiting and free and not self._closed and not self._running():
            self._latest = self._waiting.popleft()
            max(free, key=lambda slot: slot.worker is not None).run(self._latest)


class JobPool(QObject):
    """All the window's child processes. One is kept for quick jobs, so that no simulation delays a hint."""

    _closing = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._slots = [_Slot(self) for _ in range(1 + LONG_JOBS_AT_ONCE)]
        self._quick = self._queue(self._slots[:1], self)

    @property
    def awake(self) -> bool:
        """Whether the process for quick jobs is running."""
        return self._slots[0].worker is not None

    def submit(self, job: Job, *, urgent: bool = False) -> Job:
        """A quick job: one that takes well under a second, once it is compiled."""
        return self._quick.submit(job, urgent=urgent)

    def long_queue(self, parent: QObject) -> JobQueue:
        """A queue for a feature's long jobs. Close it with the feature."""
        return self._queue(self._slots[1:], parent)

    def close(self) -> None:
        self._closing.emit()
        for slot in self._slots:
            slot.end()

    def _queue(self, slots: Sequence[_Slot], parent: QObject) -> JobQueue:
        queue = JobQueue(slots, parent)
        self._closing.connect(queue.close)
        return queue
