"""Slow work on files, one piece at a time, in the background."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject, Signal

from bjdesk.atomic_file import AtomicFile
from bjdesk.engine.errors import BjdeskError
from bjdesk.text.sentences import sentence
from bjdesk.ui.jobs.pool import Job, JobPool


class FileJob(QObject):
    busy_changed = Signal()
    progressed = Signal(float)
    refused = Signal(str)

    def __init__(self, jobs: JobPool, parent: QObject) -> None:
        super().__init__(parent)
        self._jobs = jobs.long_queue(self)
        self._files: list[AtomicFile] = []
        self.busy = False

    def run(
        self, function: Callable[..., Any], *arguments: Any, done: Callable[[Any], None], reports: bool = False
    ) -> None:
        """With `reports`, `function` also takes the two arguments of a job with progress."""

        def finish(result: Any) -> None:
            self._set_busy(False)
            done(result)

        self._files = [argument for argument in arguments if isinstance(argument, AtomicFile)]
        self._set_busy(True)
        self._jobs.submit(Job(function, arguments, finish, self._fail, self.progressed.emit if reports else None))

    def stop(self) -> None:
        self._jobs.ask_to_stop()

    def close(self) -> None:
        """Ends the work at once, and leaves no half-written file."""
        self._jobs.close()
        for file in self._files:
            file.discard()

    def _fail(self, error: Exception) -> None:
        self._set_busy(False)
        for file in self._files:
            file.discard()  # the child may have died
        if not isinstance(error, BjdeskError):
            raise error
        self.refused.emit(sentence(str(error)))

    def _set_busy(self, busy: bool) -> None:
        self.busy = busy
        self.busy_changed.emit()
