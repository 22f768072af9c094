"""The guard against a click that was meant for whatever was under the pointer a moment ago."""

import time

from PySide6.QtCore import QObject, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QWidget

_STILL_PIXELS = 4
_RUN_SECONDS = 1.0  # clicks in one place that come sooner than this are one run


class ClickGuard(QObject):
    """A run of clicks in one place belongs to the button that took its first, and to none if that came too early."""

    @classmethod
    def of(cls, widget: QWidget) -> "ClickGuard":
        """One for a window, whichever of its bars is under the pointer."""
        window = widget.window()
        return window.findChild(cls, options=Qt.FindChildOption.FindDirectChildrenOnly) or cls(window)

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._at, self._when = QPointF(), -_RUN_SECONDS
        self._owner: int | None = None

    def is_stray(self, button: object, click: QMouseEvent) -> bool:
        if not self._continues(click):
            self._owner = id(button)
        return self._owner != id(button)

    def note_early(self, click: QMouseEvent) -> None:
        """It fell on a button that was not ready, so the next might answer a hand that has not been looked at."""
        self._continues(click)
        self._owner = None

    def _continues(self, click: QMouseEvent) -> bool:
        at, now = click.globalPosition(), time.monotonic()
        continues = (at - self._at).manhattanLength() <= _STILL_PIXELS and now - self._when < _RUN_SECONDS
        self._at, self._when = at, now
        return continues
