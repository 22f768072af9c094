"""Which lines of a person's own indices lose money at a table, found in the background."""

from PySide6.QtCore import QObject, Signal

from bjdesk.engine.rules import Rules
from bjdesk.players.index_warnings import IndexWarning, index_warnings
from bjdesk.strategy.counts import Count, format_count
from bjdesk.strategy.indices import IndexSet, Listed
from bjdesk.ui.jobs.latest import LatestJob
from bjdesk.ui.jobs.pool import JobQueue


class IndexChecker(QObject):
    changed = Signal()  # an answer has come

    def __init__(self, jobs: JobQueue, parent: QObject) -> None:
        super().__init__(parent)
        self.warnings: dict[Listed, str] = {}
        self.summary = ""
        self._asked: tuple[Rules, Count, IndexSet | None] | None = None
        self._question = LatestJob(jobs, self)
        self._question.answered.connect(self._use)
        self._question.refused.connect(self._refuse)

    def check(self, rules: Rules, count: Count, indices: IndexSet | None) -> None:
        """None is no list of their own. Asking the same again does nothing."""
        if self._asked == (rules, count, indices):
            return
        self._asked, self.warnings, self.summary = (rules, count, indices), {}, ""
        self._question.withdraw()
        if indices and indices.listed:
            self.summary = "Checking each line against this table…"
            self._question.ask(index_warnings, rules, count, indices)

    def _use(self, found: tuple[IndexWarning, ...]) -> None:
        self.warnings = {warning.line: _in_short(warning) for warning in found}
        several = f"{len(found)} lines lose money at this table."
        self.summary = {0: "No line loses money at this table.", 1: "One line loses money at this table."}.get(
            len(found), several
        )
        self.changed.emit()

    def _refuse(self, why: str) -> None:
        self.summary = f"The lines could not be checked. {why}"
        self.changed.emit()


def _in_short(warning: IndexWarning) -> str:
    return "Loses: drop it" if warning.better is None else f"Loses: use {format_count(warning.better)}"
