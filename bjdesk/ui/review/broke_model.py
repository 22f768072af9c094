"""Noticing that a person has gone broke."""

from PySide6.QtCore import QObject, QTimer, Signal

from bjdesk.engine import events
from bjdesk.ui.table.model import Phase, TableModel

RESULT_SEEN_MS = 2500  # at any speed


class BrokeWatcher(QObject):
    """Tells once of a round that left one of its people unable to bet, when its result has been seen."""

    went_broke = Signal()

    def __init__(self, table: TableModel) -> None:
        super().__init__(table)
        self._table = table
        self._wait = QTimer(self, singleShot=True)
        self._wait.timeout.connect(self._tell)
        table.event_shown.connect(self._follow)
        table.table_replaced.connect(self.forget)

    def forget(self) -> None:
        self._wait.stop()

    def _follow(self, event: events.Event) -> None:
        state = self._table.state
        if isinstance(event, events.RoundEnded):
            if any(state.seats[seat].name in self._table.session.broke for seat in state.human_spots):
                self._wait.start(RESULT_SEEN_MS)
        elif isinstance(event, events.RoundStarted):
            self.forget()

    def _tell(self) -> None:
        if self._table.phase is Phase.BETTING:
            self.went_broke.emit()
