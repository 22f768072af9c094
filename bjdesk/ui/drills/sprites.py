"""What the drills lay on the felt that the table does not."""

from dataclasses import dataclass

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QPainter, QPen

from bjdesk.drills.error_costs import decks_text
from bjdesk.engine.cards import FULL_DECK
from bjdesk.preferences import CardBack
from bjdesk.ui.felt.cards import CardSprite
from bjdesk.ui.widgets.paint import (
    CREAM,
    GOLD,
    LEFT,
    PALE_GOLD,
    centred,
    colour,
    draw_box,
    draw_halo,
    draw_text,
    font,
    shaded,
)

PLAQUE_HEIGHT = 78
_TALLEST_PILE, _TALLEST_DECK = 290, 170
_PILE_WIDTH, _TOP_DEPTH = 128, 34


@dataclass(frozen=True)
class FigureSprite:
    """A figure under its name. A lit one takes the person's answer."""

    name: str
    figure: str
    lit: bool = False
    extent = (214.0, PLAQUE_HEIGHT + 24.0)

    def paint(self, painter: QPainter) -> None:
        box = centred(190, PLAQUE_HEIGHT)
        draw_halo(painter, box, 10, 9, colour(GOLD, 0.7) if self.lit else colour("black", 0.5))
        draw_box(painter, box, 10, shaded(box, "#262b32", "#0e1114"), colour(GOLD, 1 if self.lit else 0.55), 1.2)
        draw_text(painter, centred(172, 16, 0, -22), self.name.upper(), font(11, serif=True, spacing=1), GOLD)
        draw_text(
            painter, centred(172, 36, 0, 11), self.figure or "?", font(34), colour(CREAM, 1 if self.figure else 0.3)
        )


@dataclass(frozen=True)
class PileSprite:
    """The discard tray, close up and from the side, with one deck beside it to measure by."""

    cards: int
    decks: int
    marked: bool  # with a line at every deck
    deck_size: int = FULL_DECK.size
    back: CardBack = CardBack.CLASSIC
    extent = (470.0, 420.0)

    def paint(self, painter: QPainter) -> None:
        deck, floor = min(_TALLEST_PILE / self.decks, _TALLEST_DECK), 150.0
        walls = QRectF(-_PILE_WIDTH / 2 - 9, floor - deck * self.decks - _TOP_DEPTH - 4, _PILE_WIDTH + 18, 0)
        walls.setBottom(floor + 2)
        base = centred(_PILE_WIDTH + 34, 34, 0, floor - 2)
        draw_halo(painter, base.translated(0, 4), 6, 9, colour("black", 0.5))
        draw_box(painter, base, 6, shaded(base, "#170f0c", "#3b2a22"), colour(GOLD, 0.55))
        draw_box(painter, walls, 5, shaded(walls, colour("white", 0.13), colour("white", 0.03)), colour("white", 0.3))
        _draw_pile(painter, 0, floor, deck * self.cards / self.deck_size, self.back)
        beside = -_PILE_WIDTH - 34
        draw_halo(painter, centred(_PILE_WIDTH, 16, beside, floor - 5), 4, 7, colour("black", 0.45))
        _draw_pile(painter, beside, floor, deck, self.back)
        for x, words in (beside, "One deck"), (0, "Discards"):
            draw_text(painter, centred(_PILE_WIDTH, 18, x, floor + 33), words, font(14, serif=True), PALE_GOLD)
        for number in range(1, self.decks + 1) if self.marked else ():
            y = floor - number * deck
            painter.setPen(QPen(colour("#e09b00"), 1.6))
            painter.drawLine(QLineF(walls.left(), y, walls.right() + 8, y))
            draw_text(
                painter,
                QRectF(walls.right() + 13, y - 9, 80, 18),
                decks_text(number * FULL_DECK.size, FULL_DECK),
                font(13),
                GOLD,
                LEFT,
            )


@dataclass(frozen=True)
class TagSprite:
    """Under a counted card: what it added, and the count that made."""

    tag: str
    count: str
    tint: str
    extent = (58.0, 26.0)

    def paint(self, painter: QPainter) -> None:
        draw_box(painter, centred(54, 20), 6, colour("#06100c", 0.82))
        draw_box(painter, QRectF(-27, -10, 23, 20), 6, colour(self.tint))
        draw_text(painter, QRectF(-25.5, -10, 20, 20), self.tag, font(11, bold=False), "white")
        draw_text(painter, QRectF(-2.5, -10, 28, 20), self.count, font(12.5), CREAM)


def _draw_pile(painter: QPainter, x: float, floor: float, height: float, design: CardBack) -> None:
    if not height:
        return
    edges = QRectF(x - _PILE_WIDTH / 2, floor - height, _PILE_WIDTH, height)
    draw_box(painter, edges.adjusted(0, -3, 0, 0), 2, shaded(edges, "#fffdf6", "#cfc8b8"))
    painter.setPen(QPen(colour("#5c5140", 0.3), 0.6))
    for step in range(1, int(height / 2.2) + 1):
        painter.drawLine(QLineF(edges.left() + 0.5, floor - 2.2 * step, edges.right() - 0.5, floor - 2.2 * step))
    back = CardSprite(None, _PILE_WIDTH / 1.4, back=design)
    painter.save()
    painter.translate(x, edges.top() - _TOP_DEPTH / 2)
    painter.scale(1, _TOP_DEPTH / back.width)
    painter.rotate(90)
    back.paint(painter)
    painter.restore()
