"""A celebration on the felt: a plaque, and a burst of stars that grows with the moment."""

import math
import random
from collections.abc import Iterator
from dataclasses import dataclass

from PySide6.QtCore import QPointF
from PySide6.QtGui import QFont, QPainter, QPolygonF, QRadialGradient

from bjdesk.ui.felt.animator import Placement
from bjdesk.ui.felt.layers import GLOW, SPEECH
from bjdesk.ui.widgets.paint import (
    CREAM,
    GOLD,
    NO_PEN,
    PALE_GOLD,
    centred,
    colour,
    draw_box,
    draw_halo,
    draw_text,
    font,
    shaded,
    text_width,
)

_STARS_FROM, _RAYS_FROM = 0.25, 0.55  # sizes of a moment: an everyday win has only its plaque
_MAX_STARS = 60
_TINTS = GOLD, PALE_GOLD, "#ffd24d", CREAM


@dataclass(frozen=True)
class CelebrationSprite:
    caption: str
    words: str
    size: float  # of the moment

    @property
    def extent(self) -> tuple[float, float]:
        width, height = self._box()
        return width + 36, height + 36

    def paint(self, painter: QPainter) -> None:
        box, grand = centred(*self._box()), self.size >= _RAYS_FROM
        corner, lift = min(box.height() / 2, 20), 7 * bool(self.caption)
        draw_halo(painter, box, corner, 6 + 10 * self.size, colour("#ffd970", 0.7) if grand else colour("black", 0.5))
        draw_box(painter, box, corner, shaded(box, "#2c2a24", "#0e0f11"), colour(GOLD), 1 + 1.2 * self.size)
        if grand:
            draw_box(painter, box.adjusted(4, 4, -4, -4), corner - 4, None, colour(GOLD, 0.45), 0.7)
        if self.caption:
            caption = centred(box.width() - 24, 12, 0, box.top() + 13 + 3 * self.size)
            draw_text(painter, caption, self.caption, font(9.5 + 2 * self.size, spacing=1.6), colour(CREAM, 0.85))
        draw_text(painter, box.adjusted(14, lift, -14, lift), self.words, self._face(), PALE_GOLD)

    def _face(self) -> QFont:
        return font(17 + 25 * self.size, serif=not self.caption, spacing=0 if self.caption else 3)

    def _box(self) -> tuple[float, float]:
        caption = text_width(self.caption, font(9.5 + 2 * self.size, spacing=1.6))
        width = max(text_width(self.words, self._face()), caption) + 44 + 30 * self.size
        return min(width, 420), 32 + 30 * self.size + 14 * bool(self.caption)


@dataclass(frozen=True)
class StarSprite:
    radius: int
    tint: str

    @property
    def extent(self) -> tuple[float, float]:
        return 2 * self.radius + 2, 2 * self.radius + 2

    def paint(self, painter: QPainter) -> None:
        painter.setPen(NO_PEN)
        painter.setBrush(colour(self.tint))
        points = (_polar(self.radius * (0.34 if point % 2 else 1), point / 8) for point in range(8))
        painter.drawPolygon(QPolygonF(list(points)))


@dataclass(frozen=True)
class RaysSprite:
    radius: int

    @property
    def extent(self) -> tuple[float, float]:
        return 2 * self.radius, 2 * self.radius

    def paint(self, painter: QPainter) -> None:
        light, rays = QRadialGradient(QPointF(), self.radius), 18
        for stop, alpha in (0.15, 0.85), (0.55, 0.3), (1, 0):
            light.setColorAt(stop, colour("#ffe08a", alpha))
        painter.setPen(NO_PEN)
        painter.setBrush(light)
        for ray in range(rays):
            tips = (_polar(self.radius, (ray + share) / rays) for share in (-0.26, 0.26))
            painter.drawPolygon(QPolygonF([QPointF(), *tips]))


def rays(at: QPointF, size: float) -> Iterator[Placement]:
    if size >= _RAYS_FROM:
        yield Placement("rays", RaysSprite(10 * round(9 + 9 * size)), at, GLOW - 0.5, grow=0.3)


def stars(at: QPointF, size: float, rng: random.Random) -> Iterator[Placement]:
    """To fling."""
    for number in range(round(_MAX_STARS * size**1.5) if size >= _STARS_FROM else 0):
        flight = _polar((70 + 330 * size) * rng.uniform(0.35, 1), rng.random())
        yield Placement(
            ("star", number), StarSprite(rng.choice((5, 7, 9, 12)), rng.choice(_TINTS)),
            at + QPointF(flight.x(), 0.55 * flight.y() + 30), SPEECH - 0.5, at,
            gone=True, spin=rng.uniform(-300, 300), delay=rng.uniform(0, 0.4 * size), arc=50 * size,
        )  # fmt: skip


def _polar(radius: float, turns: float) -> QPointF:
    return QPointF(radius * math.sin(math.tau * turns), -radius * math.cos(math.tau * turns))
