"""Sprites of totals, results and announcements."""

from dataclasses import dataclass

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from bjdesk.ui.felt.layout import BADGE_HEIGHT, CIRCLE_RADIUS, STACKED_BADGE_HEIGHT
from bjdesk.ui.widgets.paint import (
    CREAM,
    GOLD,
    INK,
    NO_BRUSH,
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


@dataclass(frozen=True)
class BadgeSprite:
    """A hand's total and stake, side by side or, where room is short, one over the other."""

    total: str
    stake: str
    room: float
    stacked: bool = False
    active: bool = False
    bust: bool = False

    @property
    def extent(self) -> tuple[float, float]:
        return self.room + 10, STACKED_BADGE_HEIGHT + 10

    def paint(self, painter: QPainter) -> None:
        bold, plain = font(12), font(11.5, bold=False)
        total, stake = text_width(self.total, bold), text_width(self.stake, plain)
        wanted = max(total, stake) + 12 if self.stacked else total + (stake + 13 if stake else 0) + 18
        box = centred(min(wanted, self.room), STACKED_BADGE_HEIGHT if self.stacked else BADGE_HEIGHT)
        fill = shaded(box, PALE_GOLD, GOLD) if self.active else colour("#06100c", 0.78)
        draw_box(painter, box, 8 if self.stacked else BADGE_HEIGHT / 2, fill, colour("white", 0.16), 0.8)
        ink = INK if self.active else "#ff9c96" if self.bust else CREAM
        second = INK if self.active else PALE_GOLD
        if self.stacked:
            draw_text(painter, centred(box.width() - 8, 14, 0, -7), self.total, bold, ink)
            draw_text(painter, centred(box.width() - 8, 14, 0, 7.5), self.stake, plain, second)
            return
        shrink = box.width() / wanted
        left = QRectF(box.left() + 9 * shrink, box.top(), total * shrink, box.height())
        draw_text(painter, left, self.total, bold, ink)
        if stake:
            x = left.right() + 6.5 * shrink
            painter.setPen(QPen(colour(ink, 0.35), 0.8))
            painter.drawLine(QLineF(x, -5.5, x, 5.5))
            draw_text(
                painter, QRectF(x + 6.5 * shrink, box.top(), stake * shrink, box.height()), self.stake, plain, second
            )


@dataclass(frozen=True)
class RibbonSprite:
    """A result, laid across a hand below its indices."""

    words: str
    amount: str
    tint: str
    room: float
    size: float = 12.5
    quiet: bool = False  # someone else's: dark, with only its words in colour

    @property
    def extent(self) -> tuple[float, float]:
        return self.room + 14, self.size * 2.6 + 14

    def paint(self, painter: QPainter) -> None:
        face, tint = font(self.size), QColor(self.tint)
        lines = [f"{self.words} {self.amount}".strip()]
        if self.amount and text_width(lines[0], face) + 10 > self.room * 1.12:
            lines, face = [self.words, self.amount], font(self.size * 0.88)
        width = min(max(text_width(line, face) for line in lines) + self.size * 1.4, self.room)
        box = centred(width, self.size * (1.85 if len(lines) == 1 else 2.3))
        draw_halo(painter, box.translated(0, 1.5), 6, 4, colour("black", 0.5))
        if self.quiet:
            ink = QColor.fromHslF(tint.hslHueF(), min(tint.hslSaturationF(), 0.7), 0.78)
            draw_box(painter, box, self.size / 2, colour("#11161b", 0.92), colour(self.tint, 0.7), 0.8)
        else:
            ink, fill = colour(INK if self.tint == GOLD else "white"), shaded(box, tint.lighter(114), tint.darker(116))
            draw_box(painter, box, self.size / 2, fill, colour("white", 0.45), 0.8)
        for number, line in enumerate(lines):
            y = (number - (len(lines) - 1) / 2) * self.size * 1.02
            draw_text(painter, centred(width - 7, 14, 0, y), line, face, ink)


@dataclass(frozen=True)
class LinkSprite:
    """Words on the felt that lead somewhere when they are clicked."""

    words: str
    extent = (130.0, 26.0)

    def paint(self, painter: QPainter) -> None:
        box = centred(126, 21)
        draw_box(painter, box, 10.5, colour("black", 0.3), colour(GOLD, 0.55), 0.8)
        draw_text(painter, box.adjusted(8, 0, -14, 0), self.words, font(11), PALE_GOLD)
        painter.setPen(QPen(colour(PALE_GOLD), 1.4, c=Qt.PenCapStyle.RoundCap))
        painter.drawPolyline([QPointF(48, -3.5), QPointF(51.5, 0), QPointF(48, 3.5)])


@dataclass(frozen=True)
class BubbleSprite:
    """An opponent's play, as it is called."""

    words: str
    extent = (110.0, 46.0)

    def paint(self, painter: QPainter) -> None:
        box = centred(text_width(self.words, font(12)) + 20, 23, 0, -3)
        draw_halo(painter, box.translated(0, 1.5), 9, 4, colour("black", 0.4))
        draw_box(painter, box, 9, colour(CREAM))
        painter.drawPolygon(QPolygonF([QPointF(-6, 8), QPointF(6, 8), QPointF(0, 15)]))
        draw_text(painter, box, self.words, font(12), INK)


@dataclass(frozen=True)
class BannerSprite:
    words: str
    extent = (520.0, 66.0)

    def paint(self, painter: QPainter) -> None:
        face = font(17, serif=True, spacing=0.4)
        box = centred(min(text_width(self.words, face) + 56, 496), 42)
        draw_halo(painter, box.translated(0, 2), 21, 8, colour("black", 0.5))
        draw_box(painter, box, 21, shaded(box, "#262b32", "#0e1114"), colour(GOLD, 0.85), 1.2)
        draw_text(painter, box.adjusted(20, 0, -20, 0), self.words, face, PALE_GOLD)


@dataclass(frozen=True)
class GlowSprite:
    """The glow of the hand in play. Lies under the hand whose turn it is, with a pointer above it."""

    width: float
    height: float
    pointer: bool

    @property
    def extent(self) -> tuple[float, float]:
        return self.width + 30, self.height + 44

    def paint(self, painter: QPainter) -> None:
        box = centred(self.width + 5, self.height + 5)
        draw_halo(painter, box, 7, 11, colour("#ffe08a", 0.8))
        draw_box(painter, box, 7, colour(GOLD))
        if self.pointer:
            top = box.top()
            painter.drawPolygon(QPolygonF([QPointF(-9, top - 17), QPointF(9, top - 17), QPointF(0, top - 6)]))


@dataclass(frozen=True)
class MatSprite:
    width: float
    height: float

    @property
    def extent(self) -> tuple[float, float]:
        return self.width + 4, self.height + 4

    def paint(self, painter: QPainter) -> None:
        draw_box(painter, centred(self.width, self.height), 9, colour("black", 0.2), colour(PALE_GOLD, 0.3))


@dataclass(frozen=True)
class LeaderSprite:
    """A line to the rim of a betting circle, whose centre is so far from the line's start."""

    across: float
    down: float

    @property
    def extent(self) -> tuple[float, float]:
        return abs(self.across) + 6, abs(self.down) + 6

    def paint(self, painter: QPainter) -> None:
        line = QLineF(-self.across / 2, -self.down / 2, self.across / 2, self.down / 2)
        line.setLength(line.length() - CIRCLE_RADIUS)
        painter.setPen(QPen(colour(PALE_GOLD, 0.55), 1.7))
        painter.drawLine(line)


@dataclass(frozen=True)
class CircleSprite:
    selected: bool
    extent = (2 * CIRCLE_RADIUS + 16.0,) * 2

    def paint(self, painter: QPainter) -> None:
        centre = QPointF()
        painter.setPen(NO_PEN)
        painter.setBrush(colour(GOLD, 0.2) if self.selected else colour("black", 0.13))
        painter.drawEllipse(centre, CIRCLE_RADIUS, CIRCLE_RADIUS)
        painter.setBrush(NO_BRUSH)
        if self.selected:
            for width in 10.0, 7.0, 4.0:
                painter.setPen(QPen(colour("#ffe08a", 0.14), width))
                painter.drawEllipse(centre, CIRCLE_RADIUS, CIRCLE_RADIUS)
        for inset, width in (0, 1.7), (3.5, 0.6):
            painter.setPen(QPen(colour(PALE_GOLD, 1 if self.selected else 0.55), width))
            painter.drawEllipse(centre, CIRCLE_RADIUS - inset, CIRCLE_RADIUS - inset)
