"""What the main window's pages, other than the table, have in common."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QPushButton, QWidget

from bjdesk.ui.widgets.zoom import set_type, type_for


class WindowPage(QWidget):
    """A page of the main window, whose type grows with it.

    It lasts as long as the window, so it should do no work while it is hidden, and catch up in `showEvent`.
    """

    caption_changed = Signal()

    def __init__(self, name: str) -> None:
        super().__init__(accessibleName=name)
        self.caption = ""  # a few words on what the page is showing, for the navigation
        self.usual_focus: QWidget = self  # no focus proxy, since Tab would skip whatever comes before that
        self._type_size = 0

    def set_caption(self, caption: str) -> None:
        self.caption = caption
        self.caption_changed.emit()

    def usual_button(self) -> QPushButton | None:
        """What Enter presses while no button has the focus."""
        return None

    def finish(self) -> None:
        """The window is closing: store what is unfinished, and end the jobs."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter presses a button, as it does in a dialog."""
        focus = self.focusWidget()
        pressed = focus if isinstance(focus, QPushButton) else self.usual_button()
        if pressed and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not event.isAutoRepeat():
            pressed.click()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if (size := type_for(self.size())) != self._type_size:
            self._type_size = size
            set_type(self, size, tab_padding=(11, 4))
