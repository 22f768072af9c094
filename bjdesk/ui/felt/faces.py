"""Drawing the players' portraits."""

import functools

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from bjdesk import folders
from bjdesk.players.faces import Expression


@functools.lru_cache(maxsize=16)
def _portrait(face: str, expression: Expression) -> QSvgRenderer:
    renderer = QSvgRenderer(str(folders.assets() / "faces" / f"{face}-{expression}.svg"))
    renderer.setAspectRatioMode(Qt.AspectRatioMode.KeepAspectRatio)
    return renderer


def draw_face(painter: QPainter, box: QRectF, face: str, expression: Expression = Expression.CALM) -> None:
    """Draws the round portrait, gold rim included, as large as fits in the middle of the box."""
    _portrait(face, expression).render(painter, box)


def face_pixmap(face: str, side: int, ratio: float, expression: Expression = Expression.CALM) -> QPixmap:
    """The portrait on a clear square of `side` logical pixels, for a screen of this device pixel ratio."""
    pixels = round(side * ratio)
    pixmap = QPixmap(pixels, pixels)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        draw_face(painter, QRectF(pixmap.rect()), face, expression)
    pixmap.setDevicePixelRatio(ratio)
    return pixmap
