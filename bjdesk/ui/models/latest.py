"""A question to the analyzer of which only the latest asking matters."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject, Signal

from bjdesk.engine.errors import BjdeskError
from bjdesk.ui.models.jobs import Job, JobRunner


class LatestQuestion(QObject):
    answered = Signal(object)
    refused = Signal(str)

    def __init__(self, jobs: JobRunner, parent: QObject) -> None:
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


def sentence(message: str) -> str:
    """An error's message, written to follow "bjdesk:" in a terminal, as a sentence."""
    return f"{message[0].upper()}{message[1:]}{'' if message.endswith(('.', '?')) else '.'}"


def _drop(jobs: list[Job]) -> None:
    while jobs:
        jobs.pop().drop()
