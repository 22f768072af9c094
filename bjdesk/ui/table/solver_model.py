"""Asks the analyzer on behalf of opponents who play perfectly, so that the window never waits for it."""

from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from bjdesk.coach.grading import Advice, Standard, advise
from bjdesk.strategy.situation import Situation
from bjdesk.ui.jobs.pool import Job, JobPool
from bjdesk.ui.table.model import TableModel

_RETRY_MS = 10_000


class OpponentSolver(QObject):
    failed = Signal(object)

    def __init__(self, table: TableModel, jobs: JobPool) -> None:
        super().__init__(table)
        self._table, self._jobs = table, jobs
        self._asked: Situation | None = None
        table.controls_changed.connect(self._ask)
        table.failed.connect(self._ask_again_later)
        self._ask()

    def _ask(self) -> None:
        situation = self._table.opponents_situation
        if situation and situation != self._asked:
            self._asked = situation
            self._jobs.submit(Job(advise, (situation,), self._answer, partial(self._use_chart, situation)), urgent=True)

    def _answer(self, advice: Advice) -> None:
        if advice.situation == self._asked:
            self._asked = None
        self._table.answer_opponent(advice.situation, advice.advised(Standard.PERFECT))

    def _use_chart(self, situation: Situation, error: Exception) -> None:
        """The round must go on."""
        self.failed.emit(error)
        self._answer(Advice(situation, self._table.session.charts, None))

    def _ask_again_later(self) -> None:
        """The opponent's move could not be stored, and no person is there to repeat it."""
        QTimer.singleShot(_RETRY_MS, self, self._ask)
