"""A small plot of chances with their margins. It is painted here since loading pyqtgraph would stall a hand."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen, QPolygonF

from bjdesk.text.numbers import percent
from bjdesk.tournament.chance import MARGIN, Chance
from bjdesk.ui.widgets.paint import NO_PEN, RIGHT, centred, colour, draw_text, font, text_width
from bjdesk.ui.widgets.theme import Colours

_TOPS = 0.02, 0.1, 0.2, 0.4, 0.6, 0.8, 1


class ChanceCurve(NamedTuple):
    points: Sequence[tuple[float, Chance]]  # from left to right
    ticks: Mapping[float, str]
    dots: Mapping[float, str]  # the tint of each point that is marked
    cursor: float | None = None
    steps: bool = False  # a chance holds until the next point


def draw_chances(painter: QPainter, box: QRectF, curve: ChanceCurve, tones: Colours, size: float) -> None:
    """`size` is that of the type."""
    face, points = font(size, bold=False), list(curve.points)
    if curve.steps:
        held = [(after[0], before[1]) for before, after in pairwise(points)]
        points = [point for pair in zip(points, [*held, points[-1]], strict=True) for point in pair]
    area = box.adjusted(text_width("100%", face) + 6, size / 2, -size / 2, -1.7 * size)
    first, last = points[0][0], points[-1][0]
    highest = max(chance.value + MARGIN * chance.error for _, chance in points)
    top = next((top for top in _TOPS if top >= highest), 1)

    def at(x: float, share: float) -> QPointF:
        across = (x - first) / (last - first) if last > first else 0.5
        return QPointF(area.left() + across * area.width(), area.bottom() - min(max(share / top, 0), 1) * area.height())

    for share in 0, top / 2, top:
        y = at(first, share).y()
        painter.setPen(QPen(colour(tones.faint, 0.25), 0.8))
        painter.drawLine(QLineF(area.left(), y, area.right(), y))
        label = QRectF(box.left(), y - size, area.left() - box.left() - 5, 2 * size)
        draw_text(painter, label, percent(share, 0), face, tones.faint, RIGHT)
    for x, words in curve.ticks.items():
        width = text_width(words, face) + 1
        middle = min(at(x, 0).x(), box.right() - width / 2)
        draw_text(painter, centred(width, size, middle, area.bottom() + size), words, face, tones.faint)
    line = [at(x, chance.value) for x, chance in points]
    above, below = ([at(x, one.value + side * one.error) for x, one in points] for side in (MARGIN, -MARGIN))
    painter.setPen(NO_PEN)
    for outline, alpha in ([*line, at(last, 0), at(first, 0)], 0.1), ([*above, *reversed(below)], 0.28):
        painter.setBrush(colour(tones.accent, alpha))
        painter.drawPolygon(QPolygonF(outline))
    painter.setPen(QPen(colour(tones.accent), size / 6, j=Qt.PenJoinStyle.RoundJoin))
    painter.drawPolyline(line)
    if curve.cursor is not None and first <= curve.cursor <= last:
        painter.setPen(QPen(colour(tones.text, 0.8), 1, Qt.PenStyle.DashLine))
        painter.drawLine(at(curve.cursor, 0), at(curve.cursor, top))
    for x, chance in curve.points:
        if x in curve.dots:
            painter.setPen(QPen(colour(tones.card), 1))
            painter.setBrush(colour(curve.dots[x]))
            painter.drawEllipse(at(x, chance.value), size * 0.4, size * 0.4)
