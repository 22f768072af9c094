"""Compiles the kernels in the background where no installer brought them, so that the first answers do not wait."""

import logging

from PySide6.QtCore import QObject, QTimer

from bjdesk import warm_up
from bjdesk.analysis.warm_up import compile_hints
from bjdesk.ui.jobs.pool import Job, JobPool

_AFTER_MS = 300  # the first frames come first

_log = logging.getLogger(__name__)


class WarmUp(QObject):
    def __init__(self, jobs: JobPool) -> None:
        super().__init__(jobs)
        self._jobs, self._queue = jobs, jobs.long_queue(self)
        self.remaining: list[warm_up.Package] = []

    def start_soon(self) -> None:
        QTimer.singleShot(_AFTER_MS, self, self.start)

    def start(self) -> None:
        """One job at a time, so that the window keeps a core. Hints are compiled by the process that gives them."""
        self.remaining = warm_up.uncompiled()
        if "analysis" in self.remaining:
            self._jobs.submit(Job(compile_hints, (), lambda _: self._go_on(), self._give_up))
        else:
            self._go_on()

    def _go_on(self) -> None:
        if self.remaining:
            self._queue.submit(Job(warm_up.compile_package, (self.remaining[0],), self._finish_one, self._give_up))

    def _finish_one(self, _: None) -> None:
        del self.remaining[0]
        self._go_on()

    def _give_up(self, error: Exception) -> None:
        """Whoever needs the kernel will meet the error again, and report it."""
        _log.warning("The kernels were not compiled ahead: %s", error)
