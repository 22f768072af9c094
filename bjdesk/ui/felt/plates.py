"""Sprites of the people at the table: name plates, portraits, empty seats and what is said."""

from dataclasses import dataclass

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPen, QPolygonF

from bjdesk.engine.money import format_money
from bjdesk.players.faces import Expression
from bjdesk.ui.felt.faces import draw_face
from bjdesk.ui.felt.layout import EMPTY_SEAT_RADIUS, PLATE_HEIGHT
from bjdesk.ui.widgets.paint import (
    CREAM,
    GOLD,
    INK,
    LEFT,
    LOSS,
    MUTED,
    NO_PEN,
    PALE_GOLD,
    WIN,
    centred,
    colour,
    draw_box,
    draw_halo,
    draw_text,
    elided,
    font,
    shaded,
    text_width,
)

_SPEECH_SIZE, _SPEECH_LINE, _TAIL = 11.5, 14, 7
_ONE_LINE_SPEECH = 130


def portrait_radius(plate_width: float) -> float:
    return 31 if plate_width >= 145 else 25 if plate_width >= 120 else 22 if plate_width >= 100 else 14


def text_room(plate_width: float) -> QRectF:
    """The part of a plate beside its portrait, from the plate's centre."""
    left = 2 * portrait_radius(plate_width) + (8 if plate_width >= 145 else 4)
    return QRectF(left - plate_width / 2, -PLATE_HEIGHT / 2, plate_width - left - 5, PLATE_HEIGHT)


@dataclass(frozen=True)
class PlateSprite:
    """A name plate. Its portrait and its bankroll change more often, so they are sprites of their own."""

    name: str
    width: float
    human: bool
    active: bool

    @property
    def extent(self) -> tuple[float, float]:
        return self.width + 20, PLATE_HEIGHT + 20

    def paint(self, painter: QPainter) -> None:
        box, room = centred(self.width, PLATE_HEIGHT), text_room(self.width)
        box.setLeft(box.left() + (portrait_radius(self.width) if self.width >= 100 else 0))
        if self.active:
            draw_halo(painter, box, 9, 8, colour(GOLD, 0.75))
        else:
            draw_halo(painter, box.translated(0, 2), 9, 5, colour("black", 0.55))
        edge = colour(GOLD) if self.active else colour(GOLD, 0.8) if self.human else colour("white", 0.2)
        draw_box(painter, box, 9, shaded(box, "#2b3038", "#111418"), edge, 1.4 if self.active else 1)
        name = elided(self.name, font(12), room.width() * 1.2)  # a little too long is only set smaller
        draw_text(painter, room.translated(0, -9), name, font(12), GOLD if self.human else CREAM, LEFT)


@dataclass(frozen=True)
class BankrollSprite:
    words: str
    width: float
    human: bool

    @property
    def extent(self) -> tuple[float, float]:
        return self.width + 2, 22

    def paint(self, painter: QPainter) -> None:
        face = font(14.5) if self.human else font(12, bold=False)
        draw_text(painter, centred(self.width, 18), self.words, face, CREAM if self.human else MUTED, LEFT)


@dataclass(frozen=True)
class GainSprite:
    """How far a person is up or down in this session: a tab on their plate, which ends at the origin."""

    net: int
    extent = (200.0, 22.0)

    def paint(self, painter: QPainter) -> None:
        words, face = format_money(self.net, signed=True), font(10)
        width, up = min(text_width(words, face) + 22, 96), 1 if self.net > 0 else -1
        box = QRectF(-width, -7.5, width, 15)
        draw_box(painter, box, 7.5, colour(WIN if self.net > 0 else LOSS).darker(118), colour("white", 0.35), 0.7)
        painter.setPen(NO_PEN)
        painter.setBrush(colour("white"))
        corners = (-3.2, 2.4), (3.2, 2.4), (0, -3)
        painter.drawPolygon(QPolygonF([QPointF(box.left() + 9 + x, up * y) for x, y in corners]))
        draw_text(painter, box.adjusted(15, 0, -6, 0), words, face, "white")


@dataclass(frozen=True)
class PortraitSprite:
    face: str
    expression: Expression
    radius: float
    active: bool = False
    away: bool = False  # sitting the round out

    @property
    def extent(self) -> tuple[float, float]:
        return 2 * self.radius + 18, 2 * self.radius + 18

    def paint(self, painter: QPainter) -> None:
        box = centred(2 * self.radius, 2 * self.radius)
        if self.active:
            draw_halo(painter, box, self.radius, 8, colour(GOLD, 0.75))
        else:
            draw_halo(painter, box.translated(0, 2), self.radius, 5, colour("black", 0.55))
        draw_face(painter, box, self.face, self.expression)
        if self.away:
            draw_box(painter, box, self.radius, colour("#101418", 0.5))


@dataclass(frozen=True)
class EmptySeatSprite:
    extent = (2 * EMPTY_SEAT_RADIUS + 6.0,) * 2

    def paint(self, painter: QPainter) -> None:
        painter.setBrush(colour("#0c0e11", 0.72))
        painter.setPen(QPen(colour(PALE_GOLD, 0.55), 1.2, Qt.PenStyle.DashLine))
        painter.drawEllipse(QPointF(), EMPTY_SEAT_RADIUS, EMPTY_SEAT_RADIUS)
        painter.setPen(QPen(colour(PALE_GOLD, 0.8), 2, c=Qt.PenCapStyle.RoundCap))
        painter.drawLines([QLineF(-6, 0, 6, 0), QLineF(0, -6, 0, 6)])


@dataclass(frozen=True)
class SpeechSprite:
    """A remark in a bubble, whose tail points at the speaker."""

    words: str
    tail_x: float = 0  # from the bubble's centre
    tail_up: bool = False

    @property
    def lines(self) -> list[str]:
        """Two, as even as may be, unless it is short."""
        words, face = self.words.split(), font(_SPEECH_SIZE, bold=False)
        if len(words) < 2 or text_width(self.words, face) <= _ONE_LINE_SPEECH:
            return [self.words]
        halves = ([" ".join(words[:cut]), " ".join(words[cut:])] for cut in range(1, len(words)))
        return min(halves, key=lambda lines: max(text_width(line, face) for line in lines))

    @property
    def box(self) -> QRectF:
        lines, face = self.lines, font(_SPEECH_SIZE, bold=False)
        return centred(max(text_width(line, face) for line in lines) + 20, _SPEECH_LINE * len(lines) + 10)

    @property
    def extent(self) -> tuple[float, float]:
        box = self.box
        return box.width() + 12, box.height() + 2 * _TAIL + 8

    def paint(self, painter: QPainter) -> None:
        box, side = self.box, -1 if self.tail_up else 1
        x, y = max(min(self.tail_x, box.right() - 16), box.left() + 16), side * (box.height() / 2 - 1)
        bubble, tail = QPainterPath(), QPainterPath()
        bubble.addRoundedRect(box, 10, 10)
        tail.addPolygon(QPolygonF([QPointF(x - 6, y), QPointF(x + 6, y), QPointF(x, y + side * (_TAIL + 1))]))
        draw_halo(painter, box.translated(0, 1.5), 10, 4, colour("black", 0.45))
        painter.fillPath(bubble.united(tail), colour(CREAM))
        for number, line in enumerate(self.lines):
            at = centred(box.width(), _SPEECH_LINE, 0, box.top() + 5 + _SPEECH_LINE * (number + 0.5))
            draw_text(painter, at, line, font(_SPEECH_SIZE, bold=False), INK)
