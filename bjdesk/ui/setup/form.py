"""Parts that the pages and dialogs of set-up share."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, QSize, Qt, QTimer
from PySide6.QtWidgets import QAbstractSpinBox, QComboBox, QLayout, QScrollArea, QWidget

from bjdesk.ui.widgets.controls import Dialog, Label, scrolling
from bjdesk.ui.widgets.zoom import main_window

_LAYOUT_MS = 50
_SMALLEST = QSize(940, 500)  # a screen of 960x540, less the window's frame


class TaskDialog(Dialog):
    """A modal dialog that deletes itself when it closes."""

    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent, title, modal=True)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._room = (main_window(parent).size() * (0.94 / self.zoom)).expandedTo(_SMALLEST)

    def grow_to(self, width: int, height: int) -> None:
        """As far as the window and the screen have room."""
        self.resize(QSize(width, height).boundedTo(self._room).boundedTo(self.screen().availableSize() - QSize(20, 40)))


class _WheelGuard(QObject):
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Wheel and isinstance(watched, QWidget) and not watched.hasFocus():
            event.ignore()  # so that it goes on to the page
            return True
        return False


def scrolling_form(content: QLayout) -> QScrollArea:
    """A scrolling area in which the wheel moves the page, and not the value of a field that passes under it."""
    content.setContentsMargins(0, 0, 10, 0)
    area = scrolling(content)
    guard = _WheelGuard(area)
    for field in *area.findChildren(QComboBox), *area.findChildren(QAbstractSpinBox):
        field.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        field.installEventFilter(guard)
    return area


def after_layout(widget: QWidget, act: Callable[[], object]) -> None:
    """Once rows or cards that were just added have their places, unless `widget` is gone by then."""
    QTimer.singleShot(_LAYOUT_MS, widget, act)


def bring_into_view(part: QWidget) -> None:
    """Scrolls to a part that has just grown."""
    for area in part.window().findChildren(QScrollArea):
        if area.isAncestorOf(part):
            after_layout(part, partial(area.ensureWidgetVisible, part, 0, 4))


def heading(text: str) -> Label:
    return Label(text, size=1.1, bold=True)
