"""How chips look."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from bjdesk.engine.money import DOLLAR
from bjdesk.ui.widgets.paint import CREAM, INK, NO_BRUSH, NO_PEN, centred, colour, draw_halo, draw_text, font

# Casino colours: the body and its edge spots, by dollars.
_COLOURS = {
    1: ("#ece8dc", "#2f63b5"),
    5: ("#c62b35", CREAM),
    25: ("#17934f", CREAM),
    100: ("#23262c", CREAM),
    500: ("#7340a8", CREAM),
    1000: ("#e3a518", INK),
    5000: ("#8a5a35", CREAM),
    25_000: ("#2f8fc4", CREAM),
    100_000: ("#d4629b", CREAM),
}
_TALLEST = 6


def chip_label(cents: int) -> str:
    dollars = cents / DOLLAR
    for size, letter in (1e9, "B"), (1e6, "M"), (1e3, "K"):
        if dollars >= size and (dollars >= 10_000 or dollars % size == 0):
            return f"{dollars / size:.3g}{letter}"
    return f"{dollars:.0f}" if cents % DOLLAR == 0 else f"{dollars:.2f}"


def draw_chip(painter: QPainter, centre: QPointF, radius: float, cents: int, label: str = "", turn: int = 0) -> None:
    body, spots = map(QColor, _COLOURS[max(cents // DOLLAR, 1)])
    thickness = QPointF(0, radius * 0.13)
    for at, shade in (centre + thickness, 165), (centre, 100):
        painter.setPen(QPen(colour("black", 0.35), radius * 0.03))
        painter.setBrush(body.darker(shade))
        painter.drawEllipse(at, radius, radius)
        painter.setPen(QPen(spots.darker(shade), radius * 0.2, c=Qt.PenCapStyle.FlatCap))
        ring = centred(radius * 1.78, radius * 1.78, at.x(), at.y())
        for angle in range(turn + 19, turn + 379, 60):
            painter.drawArc(ring, 16 * angle, 16 * 22)
    painter.setPen(NO_PEN)
    painter.setBrush(QColor(CREAM))
    painter.drawEllipse(centre, radius * 0.66, radius * 0.66)
    painter.setBrush(NO_BRUSH)
    painter.setPen(QPen(spots if body.lightness() > 200 else body, radius * 0.035))
    painter.drawEllipse(centre, radius * 0.59, radius * 0.59)
    if label:
        draw_text(painter, centred(radius * 1.04, radius, centre.x(), centre.y()), label, font(radius * 0.62), INK)


@dataclass(frozen=True)
class StackSprite:
    """An amount in the fewest chips, largest at the bottom, with the sum on the top one."""

    amount: int
    radius: float = 20

    @property
    def extent(self) -> tuple[float, float]:
        return self.radius * 2.6, self.radius * 3.5

    def paint(self, painter: QPainter) -> None:
        chips, radius = self._chips(), self.radius
        rise = radius * 0.13
        bottom = rise * (len(chips) - 1) / 2 - rise / 2
        shadow = centred(2 * radius, 2 * radius, 0, bottom + 1.5 * rise)
        draw_halo(painter, shadow, radius, radius * 0.2, colour("black", 0.5))
        for level, chip in enumerate(chips):
            label = chip_label(self.amount) if level == len(chips) - 1 else ""
            draw_chip(painter, QPointF(0, bottom - rise * level), radius, chip, label, turn=23 * level)

    def _chips(self) -> list[int]:
        chips, rest = [], self.amount
        for dollars in reversed(_COLOURS):
            count, rest = divmod(rest, dollars * DOLLAR)
            chips += [dollars * DOLLAR] * min(count, _TALLEST)
        return chips[:_TALLEST] or [DOLLAR]


def chip_colours(dollars: int) -> tuple[QColor, QColor]:
    body, spots = _COLOURS[dollars]
    return QColor(body), QColor(spots)
