"""What the main window's pages, other than the table, have in common."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFontInfo, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QPushButton, QWidget

from bjdesk.ui.widgets.controls import Label

# Type is a pixel high for each so many pixels of the page's width and height, and never less than the system's.
_WIDTH_IN_TYPE, _HEIGHT_IN_TYPE = 90, 51
_SMALL_TYPE, _LARGEST_TYPE = 12, 28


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
        fitting = min(self.width() // _WIDTH_IN_TYPE, self.height() // _HEIGHT_IN_TYPE, _LARGEST_TYPE)
        size = max(fitting, QFontInfo(QApplication.font()).pixelSize())
        if size != self._type_size:
            self._type_size = size
            self.setStyleSheet(_style_sheet(size, {label.scale for label in self.findChildren(Label)}))


def _style_sheet(size: int, label_scales: set[float]) -> str:
    """Type of this size, with room around it to match. Under a style sheet, a widget's font reaches no child."""
    more = max(size - _SMALL_TYPE, 0)
    across, down = 14 + more, 6 + more // 2
    labels = (f'QLabel[type_scale="{scale:g}"] {{ font-size: {round(size * scale)}px; }}' for scale in label_scales)
    return f"""
        * {{ font-size: {size}px; }}
        {" ".join(labels)}
        Panel {{ padding: {more}px; margin: {more // 3}px; }}
        QPushButton {{ padding: {down}px {across}px; }}
        QPushButton:focus {{ padding: {down - 1}px {across - 1}px; }}
        QTabBar::tab {{ padding: {down - 2}px {across - 3}px; }}
    """
