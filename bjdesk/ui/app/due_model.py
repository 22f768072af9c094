"""How many mistakes are due for review."""

import random
import time

from PySide6.QtCore import QObject, QTimer, Signal

from bjdesk.storage.review_cards import all_cards
from bjdesk.ui.coach.grader_model import RoundGrader
from bjdesk.ui.table.model import Phase, TableModel

_SOON_MS, _MINUTE_MS = 600, 60_000


class DueReviews(QObject):
    """Counts them only while the table is still, so that neither the first frame nor a deal waits."""

    changed = Signal()

    def __init__(self, table: TableModel, grader: RoundGrader, parent: QObject) -> None:
        super().__init__(parent)
        self._table = table
        self.number = 0
        self._counted: object = None  # what the number was worked out from
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._count)
        for signal in grader.graded, table.figures_changed, table.settings.plan_changed:
            signal.connect(self.count_soon)
        self.count_soon()

    def count_soon(self) -> None:
        self._timer.start(_SOON_MS)

    def stop(self) -> None:
        self._timer.stop()

    def _count(self) -> None:
        table, now = self._table, time.time()
        if table.phase is Phase.SHOWING:
            self.count_soon()
            return
        self._timer.start(_MINUTE_MS)  # cards also come due as time passes
        keys = [card.key for card in all_cards(table.session.profile) if card.due <= now]
        basis = keys, table.session.setup.rules, table.settings.plan, table.settings.now.standard
        if basis != self._counted:
            self._counted, self.number = basis, self._askable(keys) if keys else 0
            self.changed.emit()

    def _askable(self, keys: list[str]) -> int:
        """A card that has no sense at this table, or with this count, is not asked."""
        from bjdesk.drills.catalogue import recalled
        from bjdesk.drills.questions import Lesson
        from bjdesk.players.chart_source import ChartSource

        settings, charts = self._table.settings, ChartSource(self._table.session.setup.rules.standard, wait=False)
        return sum(1 for _ in recalled(Lesson(charts, settings.plan, settings.now.standard), keys, random.Random()))
