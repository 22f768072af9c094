"""Announcements for screen readers."""

import sys

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import isValid


def listening() -> bool:
    return QAccessible.isActive()


def announce(widget: QWidget, words: str) -> None:
    if words and listening():
        window = widget.window()
        (window.findChild(_Announcer, options=Qt.FindChildOption.FindDirectChildrenOnly) or _Announcer(window)).add(
            words
        )


class _Announcer(QObject):
    """A window's announcements. Those of one moment are said as one, since each would cut off the one before."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._waiting: list[str] = []
        self._borrowed: tuple[QWidget, str, str] | None = None  # a widget, its own description, and ours
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._give_back, Qt.ConnectionType.QueuedConnection)  # once Orca has moved on

    def add(self, words: str) -> None:
        if not self._waiting:
            QTimer.singleShot(0, self, self._say)
        self._waiting.append(words)

    def _say(self) -> None:
        words, self._waiting = " ".join(self._waiting), []
        focus = self._window.focusWidget()
        if sys.platform != "linux" or focus is None:
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self._window, words))
            return
        # Older versions of Orca pass over announcements, but all read a change to the focused widget's description.
        before = focus.accessibleDescription()
        own = self._borrowed[1] if self._borrowed and self._borrowed[2] == before else before
        words += " " * (words == before)
        self._borrowed = focus, own, words
        focus.setAccessibleDescription(words)

    def _give_back(self) -> None:
        if self._borrowed:
            (widget, own, ours), self._borrowed = self._borrowed, None
            if isValid(widget) and widget.accessibleDescription() == ours:
                widget.setAccessibleDescription(own)
