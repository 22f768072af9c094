"""The twenty marks, as they are drawn on the felt and on a result."""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen

from bjdesk.daily.deals import HANDS
from bjdesk.ui.widgets.paint import CREAM, GOLD, LOSS, WIN, centred, colour, draw_box, draw_text, font


def draw_marks(
    painter: QPainter, box: QRectF, marks: Sequence[bool], *, rows: int = 1, current: int | None = None
) -> None:
    """A tick or a cross for each finished hand, and its number for each of the others."""
    across = HANDS // rows
    for hand in range(HANDS):
        down, along = divmod(hand, across)
        size = min(box.width() / across, box.height() / rows) / 24
        painter.save()
        painter.translate(box.topLeft())
        painter.translate((along + 0.5) * box.width() / across, (down + 0.5) * box.height() / rows)
        painter.scale(size, size)
        if hand < len(marks):
            _draw_mark(painter, right=marks[hand])
        else:
            ink = colour(GOLD) if hand == current else colour(CREAM, 0.6)
            edge = ink if hand == current else colour(CREAM, 0.22)
            draw_box(painter, centred(20, 20), 10, colour("black", 0.25), edge, 1.6 if hand == current else 1)
            draw_text(painter, centred(16, 16), str(hand + 1), font(9.5), ink)
        painter.restore()


def marks_text(marks: Sequence[bool]) -> str:
    return f"Hands played: {len(marks)} of {HANDS}. Right: {sum(marks)}."


def _draw_mark(painter: QPainter, *, right: bool) -> None:
    draw_box(painter, centred(20, 20), 10, colour(WIN if right else LOSS), colour("white", 0.45))
    painter.setPen(QPen(colour("white"), 2, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
    if right:
        painter.drawPolyline([QPointF(-4.2, 0.3), QPointF(-1.2, 3.4), QPointF(4.3, -3.2)])
    else:
        painter.drawLines([QLineF(-3.4, -3.4, 3.4, 3.4), QLineF(-3.4, 3.4, 3.4, -3.4)])
