"""Chips: one from above, and an amount as the stacks that would pay it."""

import math
from dataclasses import dataclass

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF

from bjdesk.engine.money import DOLLAR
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
)

# Casino colours: the body and its edge spots, by dollars.
_COLOURS = {
    1: ("#ece8dc", "#2f63b5"),
    5: ("#c62b35", CREAM),
    25: ("#1fb85c", CREAM),
    100: ("#23262c", CREAM),
    500: ("#7340a8", CREAM),
    1000: ("#e3a518", INK),
    5000: ("#8a5a35", CREAM),
    25_000: ("#2f8fc4", CREAM),
    100_000: ("#d4629b", CREAM),
}
_COIN = "#b9bec6", "#7d838c"  # for cents, which no chip pays
_TALLEST, _MAX_PILES = 6, 3
_STAGGER = 0.4  # of the radius, from the lowest colour of a pile to the highest
_SQUASH = 0.7  # stacks are seen from the player's seat, so that their chips can be counted


def chip_label(cents: int) -> str:
    dollars = cents // DOLLAR
    return f"{dollars // 1000}K" if dollars >= 1000 else str(dollars)


def draw_chip(painter: QPainter, centre: QPointF, radius: float, cents: int) -> None:
    body, spots = chip_colours(cents // DOLLAR)
    _draw_face(painter, centre + QPointF(0, radius * 0.13), radius, body.darker(165), spots.darker(165), 0)
    _draw_face(painter, centre, radius, body, spots, 0)
    label = centred(radius * 1.04, radius, centre.x(), centre.y())
    draw_text(painter, label, chip_label(cents), font(radius * 0.62), INK)


def _draw_face(painter: QPainter, centre: QPointF, radius: float, body: QColor, spots: QColor, turn: int) -> None:
    painter.setPen(QPen(colour("black", 0.35), radius * 0.03))
    painter.setBrush(body)
    painter.drawEllipse(centre, radius, radius)
    painter.setPen(QPen(spots, radius * 0.2, c=Qt.PenCapStyle.FlatCap))
    for angle in range(turn + 19, turn + 379, 60):
        painter.drawArc(centred(radius * 1.78, radius * 1.78, centre.x(), centre.y()), 16 * angle, 16 * 22)
    painter.setPen(NO_PEN)
    painter.setBrush(QColor(CREAM))
    painter.drawEllipse(centre, radius * 0.66, radius * 0.66)
    painter.setBrush(NO_BRUSH)
    painter.setPen(QPen(spots if body.lightness() > 200 else body, radius * 0.035))
    painter.drawEllipse(centre, radius * 0.59, radius * 0.59)


def chips_of(amount: int) -> list[int]:
    """The fewest chips that make an amount, largest first. Any cents are one coin."""
    chips, rest = [], amount
    for dollars in reversed(_COLOURS):
        count, rest = divmod(rest, dollars * DOLLAR)
        chips += [dollars * DOLLAR] * min(count, _TALLEST * _MAX_PILES)
    return [*chips, rest] if rest else chips


@dataclass(frozen=True)
class StackSprite:
    """An amount in the fewest chips, each marked with its own value. A tall stack is set down as two or three."""

    amount: int
    radius: float = 20

    @property
    def extent(self) -> tuple[float, float]:
        return self.radius * 4.1, self.radius * 4.6

    @property
    def piles(self) -> list[list[int]]:
        chips = chips_of(self.amount)[: _TALLEST * _MAX_PILES]
        height = -(-len(chips) // -(-len(chips) // _TALLEST)) if chips else 1
        return [chips[start : start + height] for start in range(0, len(chips), height)]

    def paint(self, painter: QPainter) -> None:
        piles = self.piles
        radius = self.radius * (1 if len(piles) < 2 else 0.8)
        rise = radius * 0.27
        feet = {2: ((-0.95, -0.2), (0.95, 0.2)), 3: ((0, -0.55), (-1, 0.55), (1, 0.55))}.get(len(piles), ((0, 0),))
        for pile, (across, down) in zip(piles, feet, strict=False):
            foot = QPointF(across * radius, down * radius + rise * min(len(piles[0]), 4) / 2)
            shadow = centred(2 * radius, 2 * radius * _SQUASH, foot.x(), foot.y() + 1)
            draw_halo(painter, shadow, radius * _SQUASH, radius * 0.16, colour("black", 0.45))
            tops = [foot + QPointF(radius * lean, -rise * level) for level, lean in enumerate(_leans(pile), 1)]
            _draw_outline(painter, [tops[0] + QPointF(0, rise), *tops], radius)
            for level, (chip, at) in enumerate(zip(pile, tops, strict=True)):
                _draw_lying(painter, at, radius, rise, chip, turn=37 * level, marked=level == len(pile) - 1)


@dataclass(frozen=True)
class TokenSprite:
    """The house's marker for a free double or split. It is no chip, so it has eight sides and no amount."""

    radius: float = 18

    @property
    def extent(self) -> tuple[float, float]:
        return 2 * self.radius + 10, 2 * self.radius + 12

    def paint(self, painter: QPainter) -> None:
        radius, box = self.radius, centred(2 * self.radius, 2 * self.radius)
        turns = (math.tau * (corner + 0.5) / 8 for corner in range(8))
        rim = QPolygonF([QPointF(radius * math.sin(turn), radius * math.cos(turn)) for turn in turns])
        draw_halo(painter, box.adjusted(2, 4, -2, 0), radius, 3, colour("black", 0.5))
        painter.setPen(QPen(colour("#5c4210"), radius * 0.04))
        painter.setBrush(colour("#8f6a1c"))
        painter.drawPolygon(rim.translated(0, radius * 0.14))
        painter.setBrush(shaded(box, PALE_GOLD, "#d2a03a"))
        painter.drawPolygon(rim)
        inner = centred(1.52 * radius, 1.52 * radius)
        draw_box(painter, inner, 0.76 * radius, shaded(inner, "#2b2110", "#4a3713"), colour(GOLD), radius * 0.04)
        draw_text(painter, centred(1.3 * radius, radius), "FREE", font(radius * 0.52), PALE_GOLD)


def _leans(pile: list[int]) -> list[float]:
    """How far each chip lies aside, in radii. The colours are staggered, so that some of each one's face shows."""
    kinds = list(dict.fromkeys(pile))
    step, middle = _STAGGER / max(len(kinds) - 1, 1), (len(kinds) - 1) / 2
    return [step * (kinds.index(chip) - middle) + 0.035 * (level * 5 % 3 - 1) for level, chip in enumerate(pile)]


def _draw_outline(painter: QPainter, levels: list[QPointF], radius: float) -> None:
    """A pale edge round a pile, since every felt has a chip of nearly its own colour."""
    edge = max(0.075 * radius, 1.2)
    painter.setPen(NO_PEN)
    painter.setBrush(QColor(CREAM))
    for centre in levels:
        painter.drawEllipse(centre, radius + edge, radius * _SQUASH + edge)


def _draw_lying(
    painter: QPainter, top: QPointF, radius: float, rise: float, cents: int, turn: int, marked: bool
) -> None:
    body, spots = map(QColor, _COLOURS[cents // DOLLAR] if cents >= DOLLAR else _COIN)
    face = centred(2 * radius, 2 * radius * _SQUASH, top.x(), top.y())

    def rim(start: float, sweep: float) -> QPainterPath:
        path = QPainterPath()
        path.arcMoveTo(face, start)
        path.arcTo(face, start, sweep)
        path.arcTo(face.translated(0, rise), start + sweep, -sweep)
        path.closeSubpath()
        return path

    painter.fillPath(rim(180, 180), body.darker(106))
    for angle in range(turn % 60 + 139, 360, 60):
        start, end = max(angle, 180), min(angle + 22, 360)
        if start < end:
            painter.fillPath(rim(start, end - start), spots.darker(114))
    painter.strokePath(rim(180, 180), QPen(colour("black", 0.5), radius * 0.035))
    painter.save()
    painter.translate(top)
    painter.scale(1, _SQUASH)
    _draw_face(painter, QPointF(), radius, body, spots, turn)
    painter.restore()
    if marked:
        label = chip_label(cents) if cents >= DOLLAR else f"{cents}¢"
        draw_text(painter, centred(radius, radius, top.x(), top.y()), label, font(radius * 0.56), INK)


def chip_colours(dollars: int) -> tuple[QColor, QColor]:
    body, spots = _COLOURS[dollars]
    return QColor(body), QColor(spots)
