"""Small drawings of the kinds of answer that the lab gives. They have no scale, and stand for no game."""

import math
from collections.abc import Callable, Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QSizePolicy, QWidget

from bjdesk.ui.widgets import theme
from bjdesk.ui.widgets.paint import NO_PEN, colour, draw_box, smooth

Drawing = Callable[[QPainter, theme.Colours], None]

_WIDTH, _HEIGHT = 100, 70
_MIDDLE = _HEIGHT / 2
_LINES_TALL = 11


class Sketch(QWidget):
    """It is the first to give way in a small window."""

    def __init__(self, drawing: Drawing) -> None:
        super().__init__()
        self._drawing = drawing
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Maximum)

    def sizeHint(self) -> QSize:
        return QSize(0, _LINES_TALL * self.fontMetrics().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        scale = min(self.width() / _WIDTH, self.height() / _HEIGHT)
        with QPainter(self) as painter:
            smooth(painter)
            painter.translate((self.width() - scale * _WIDTH) / 2, (self.height() - scale * _HEIGHT) / 2)
            painter.scale(scale, scale)
            self._drawing(painter, theme.colours())


def settling(painter: QPainter, tones: theme.Colours) -> None:
    def margin(x: int) -> float:
        return 2 + 29 * math.exp(-x / 30)

    _band(painter, margin, tones.series[1])
    _level(painter, _MIDDLE, tones)
    wobble = [_MIDDLE + margin(x) * (0.5 * math.sin(x / 4) + 0.25 * math.cos(x / 1.7)) for x in range(_WIDTH + 1)]
    painter.setPen(QPen(colour(tones.series[0]), 1))
    painter.drawPolyline([QPointF(x, y) for x, y in enumerate(wobble)])


def fan(painter: QPainter, tones: theme.Colours) -> None:
    _band(painter, lambda x: 3.1 * math.sqrt(x), tones.series[1])
    _band(painter, lambda x: 1.3 * math.sqrt(x), tones.series[1])
    _level(painter, _MIDDLE, tones)


def counts(painter: QPainter, tones: theme.Colours) -> None:
    heights = range(-31, 32, 9)
    _bars(painter, _MIDDLE, [(height, tones.good if height > 0 else tones.bad) for height in heights])
    _level(painter, _MIDDLE, tones)


def ramp(painter: QPainter, tones: theme.Colours) -> None:
    floor = _HEIGHT - 4
    _bars(painter, floor, [(7 * units, tones.series[0]) for units in (1, 1, 1, 2, 4, 6, 8, 8)])
    _level(painter, floor, tones)


def chart(painter: QPainter, tones: theme.Colours) -> None:
    for line in range(6):
        for place in range(9):
            tint = tones.series[2 if line > 1 and (place < 5 or line == 5) else 0 if place < 5 + 2 * line else 1]
            draw_box(painter, QRectF(1 + 11 * place, 4 + 10.5 * line, 10, 9.5), 1.2, colour(tint, 0.55))


def _band(painter: QPainter, reach: Callable[[int], float], tint: str) -> None:
    upper, lower = ([QPointF(x, _MIDDLE + side * reach(x)) for x in range(_WIDTH + 1)] for side in (-1, 1))
    painter.setPen(NO_PEN)
    painter.setBrush(colour(tint, 0.24))
    painter.drawPolygon(QPolygonF([*upper, *reversed(lower)]))


def _bars(painter: QPainter, floor: float, bars: Sequence[tuple[int, str]]) -> None:
    step = _WIDTH / len(bars)
    for place, (height, tint) in enumerate(bars):
        draw_box(painter, QRectF(step * place + 1.5, floor, step - 3, -height).normalized(), 1, colour(tint, 0.7))


def _level(painter: QPainter, y: float, tones: theme.Colours) -> None:
    painter.setPen(QPen(colour(tones.faint), 0.4, Qt.PenStyle.DashLine))
    painter.drawLine(QLineF(0, y, _WIDTH, y))
