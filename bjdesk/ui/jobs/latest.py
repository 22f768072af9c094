"""A job of which only the latest asking matters."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject, Signal

from bjdesk.engine.errors import BjdeskError
from bjdesk.text.sentences import sentence
from bjdesk.ui.jobs.pool import Job, JobPool, JobQueue


class LatestJob(QObject):
    answered = Signal(object)
    refused = Signal(str)

    def __init__(self, jobs: JobPool | JobQueue, parent: QObject) -> None:
        super().__init__(parent)
        self._jobs = jobs
        self._pending: list[Job] = []
        pending = self._pending  # no reference to self, which is gone by then
        self.destroyed.connect(lambda: _drop(pending))

    def ask(self, function: Callable[..., Any], *arguments: Any) -> None:
        self.withdraw()
        self._pending.append(self._jobs.submit(Job(function, arguments, self.answered.emit, self._fail), urgent=True))

    def withdraw(self) -> None:
        _drop(self._pending)

    def _fail(self, error: Exception) -> None:
        if not isinstance(error, BjdeskError):
            raise error
        self.refused.emit(sentence(str(error)))


def _drop(jobs: list[Job]) -> None:
    while jobs:
        jobs.pop().drop()
