"""Type that grows with its window."""

from collections.abc import Iterable

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

_MAX_ZOOM = 1.8


class TypeZoom(QObject):
    """Enlarges the type of `parts` as `window` grows past the size that it has now."""

    def __init__(self, window: QWidget, parts: Iterable[QWidget]) -> None:
        super().__init__(window)
        self._usual = window.size()
        self._sizes = {part: part.font().pointSizeF() for part in parts}
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QResizeEvent):
            room = event.size()
            zoom = min(room.width() / self._usual.width(), room.height() / self._usual.height(), _MAX_ZOOM)
            for part, size in self._sizes.items():
                face = part.font()
                face.setPointSizeF(size * max(round(zoom, 1), 1))
                part.setFont(face)
        return False
