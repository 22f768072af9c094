"""Today's date, and whether its challenge is still to be played."""

import contextlib
from datetime import date

from PySide6.QtCore import QDate, QObject, QTimer, Signal

from bjdesk.storage.daily_results import stored_day
from bjdesk.storage.errors import ProfileError
from bjdesk.storage.profile import Profile

_LOOK_EVERY_MS = 20_000  # a timer set for midnight would miss a sleep, or a change of time zone


def local_date() -> date:
    today = QDate.currentDate()
    return date(today.year(), today.month(), today.day())


class Today(QObject):
    changed = Signal()

    def __init__(self, profile: Profile, parent: QObject) -> None:
        super().__init__(parent)
        self.profile, self.date, self.unplayed = profile, local_date(), False
        self._timer = QTimer(self, interval=_LOOK_EVERY_MS)
        self._timer.timeout.connect(self.refresh)
        self._timer.start()
        self.refresh()

    def refresh(self) -> None:
        before = self.date, self.unplayed
        self.date = local_date()
        with contextlib.suppress(ProfileError):  # the page reports it
            self.unplayed = not stored_day(self.date).read(self.profile).actions
        if (self.date, self.unplayed) != before:
            self.changed.emit()

    def stop(self) -> None:
        self._timer.stop()
