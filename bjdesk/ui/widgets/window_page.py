"""What the main window's pages, other than the table, have in common."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QFontInfo, QResizeEvent
from PySide6.QtWidgets import QApplication, QWidget

from bjdesk.ui.widgets.controls import Label

# Type is a pixel high for each so many pixels of the page's width and height, and never less than the system's.
_WIDTH_IN_TYPE, _HEIGHT_IN_TYPE = 90, 51
_LARGEST_TYPE = 24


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

    def finish(self) -> None:
        """The window is closing: store what is unfinished, and end the jobs."""

    def resizeEvent(self, event: QResizeEvent) -> None:
        fitting = min(self.width() // _WIDTH_IN_TYPE, self.height() // _HEIGHT_IN_TYPE, _LARGEST_TYPE)
        size = max(fitting, QFontInfo(QApplication.font()).pixelSize())
        if size != self._type_size:
            self._type_size = size
            # Under a style sheet, a widget's font does not reach its children.
            scales = {label.scale for label in self.findChildren(Label)}
            rules = (f'QLabel[type_scale="{scale:g}"] {{ font-size: {round(size * scale)}px; }}' for scale in scales)
            self.setStyleSheet(f"* {{ font-size: {size}px; }} {' '.join(rules)}")
