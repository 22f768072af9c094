"""Sprites of cards, the shoe and the discard tray."""

import functools
from dataclasses import dataclass

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath, QPen
from PySide6.QtSvg import QSvgRenderer

from bjdesk import folders
from bjdesk.engine.cards import Card
from bjdesk.preferences import CardBack
from bjdesk.ui.widgets.paint import GOLD, PALE_GOLD, centred, colour, draw_box, draw_halo, draw_text, font, shaded

ASPECT = 1.4
CORNER = 0.064  # of the width
CUT_CARD_YELLOW = "#f4c81d"
SHOE_TILT = -14  # degrees
TRAY_DROP = 44  # from where cards enter the tray to its middle
_TRAY_FLOOR, _TALLEST_PILE, _TALLEST_DECK, _TOP_CARD = 84, 156, 78, 18


@functools.lru_cache(maxsize=3)  # each takes a third of a megabyte, and sprites are kept as pixmaps anyway
def _artwork(name: str) -> QSvgRenderer:
    return QSvgRenderer(str(folders.assets() / "cards" / f"{name}.svg"))


def draw_back(painter: QPainter, box: QRectF, back: CardBack) -> None:
    _artwork("back" if back is CardBack.CLASSIC else f"back-{back}").render(painter, box)


@dataclass(frozen=True)
class CardSprite:
    card: Card | None  # None is face down
    width: float
    four_colours: bool = False
    dimmed: bool = False
    back: CardBack = CardBack.CLASSIC

    @property
    def extent(self) -> tuple[float, float]:
        return self.width * 1.16, self.width * (ASPECT + 0.2)

    def paint(self, painter: QPainter) -> None:
        face, corner = centred(self.width, self.width * ASPECT), self.width * CORNER
        draw_halo(painter, face.translated(0, self.width * 0.025), corner, self.width * 0.06, colour("black", 0.5))
        if self.card is None:
            draw_back(painter, face, self.back)
        else:
            folder = "four-colour/" if self.four_colours and self.card.suit in "dc" else ""
            _artwork(f"{folder}{self.card}").render(painter, face)
        if self.dimmed:
            draw_box(painter, face, corner, colour("#101820", 0.26))


@dataclass(frozen=True)
class CutCardSprite:
    extent = (80.0, 92.0)

    def paint(self, painter: QPainter) -> None:
        painter.rotate(12)
        face = centred(52, 72)
        draw_halo(painter, face.translated(0, 1.5), 4, 3, colour("black", 0.45))
        draw_box(painter, face, 4, shaded(face, "#ffdd45", CUT_CARD_YELLOW), colour("#a17d00"), 0.6)
        for y, word in (-6, "LAST"), (7, "ROUND"):
            draw_text(painter, centred(44, 12, 0, y), word, font(9.5, spacing=0.5), "#4a3900")


@dataclass(frozen=True)
class ShoeSprite:
    """The shoe. Seen from above, with its mouth on the left."""

    fill: float  # 0 to 1
    cut: float | None  # how much lies in front of the cut card, while that is in the shoe
    back: CardBack = CardBack.CLASSIC
    extent = (186.0, 132.0)

    def paint(self, painter: QPainter) -> None:
        painter.rotate(SHOE_TILT)
        body, well = centred(152, 78), QRectF(-30, -31, 98, 62)
        draw_halo(painter, body.translated(0, 4), 9, 8, colour("black", 0.55))
        draw_box(painter, body, 9, shaded(body, "#3b2a22", "#170f0c"), colour(GOLD, 0.55))
        draw_box(painter, well, 3, colour("#080606"))
        self._paint_cards(painter, well)
        if self.fill:
            painter.save()
            painter.translate(-51, 0)
            painter.rotate(90)
            draw_back(painter, centred(60, 42), self.back)
            painter.restore()
        self._paint_face_plate(painter)

    def _paint_cards(self, painter: QPainter, well: QRectF) -> None:
        room = well.width() - 12
        cards = QRectF(well.left(), well.top() + 2, room * self.fill, well.height() - 4)
        draw_box(painter, cards, 1, shaded(cards, "#fffdf6", "#cfc8b8"))
        painter.setPen(QPen(colour("#5c5140", 0.4), 0.5))
        for step in range(1, int(cards.width() / 1.8) + 1):
            x = cards.left() + 1.8 * step
            painter.drawLine(QLineF(x, cards.top(), x, cards.bottom()))
        if self.cut is not None:
            draw_box(
                painter, centred(2.6, well.height() + 2, cards.left() + room * self.cut), 1, colour(CUT_CARD_YELLOW)
            )
        wedge = QRectF(cards.right(), cards.top(), 11, cards.height())
        draw_box(painter, wedge, 2, shaded(wedge, "#d9b866", "#7d6020"))

    def _paint_face_plate(self, painter: QPainter) -> None:
        plate, notch = QPainterPath(), QPainterPath()
        plate.addRoundedRect(QRectF(-58, -37, 30, 74), 3, 3)
        notch.addEllipse(QPointF(-60, 0), 22, 19)
        painter.setPen(QPen(colour(GOLD, 0.7), 0.8))
        painter.setBrush(shaded(plate.boundingRect(), "#4a352a", "#1c130f"))
        painter.drawPath(plate.subtracted(notch))


@dataclass(frozen=True)
class TraySprite:
    """A clear holder, seen from the players' side, with a mark on its wall for every half deck of discards."""

    cards: int
    decks: int
    shoe_size: int
    back: CardBack = CardBack.CLASSIC
    extent = (116.0, 216.0)

    @property
    def full_height(self) -> float:
        return min(_TALLEST_PILE, _TALLEST_DECK * self.decks)

    def paint(self, painter: QPainter) -> None:
        painter.translate(0, self.full_height - _TALLEST_PILE + _TRAY_FLOOR)
        base, walls = QRectF(-46, -16, 92, 26), QRectF(-43, -self.full_height - _TOP_CARD - 2, 86, 0)
        walls.setBottom(3)
        draw_halo(painter, base.translated(0, 3), 5, 7, colour("black", 0.45))
        draw_box(painter, walls, 4, colour("black", 0.3))
        draw_box(painter, base, 5, shaded(base, "#170f0c", "#3b2a22"), colour(GOLD, 0.55))
        draw_box(painter, walls, 4, shaded(walls, colour("white", 0.13), colour("white", 0.02)), colour("white", 0.3))
        if self.cards:
            self._paint_pile(painter, self.full_height * self.cards / self.shoe_size)
        self._paint_marks(painter)

    def _paint_pile(self, painter: QPainter, height: float) -> None:
        edges = QRectF(-38, -height, 60, height)
        painter.fillRect(edges, shaded(edges, "#fffdf6", "#c9c2b2"))
        painter.setPen(QPen(colour("#5c5140", 0.3), 0.5))
        for step in range(1, int(height / 1.8) + 1):
            painter.drawLine(QLineF(edges.left() + 0.5, -1.8 * step, edges.right() - 0.5, -1.8 * step))
        painter.save()
        painter.translate(edges.center().x(), edges.top() - _TOP_CARD / 2)
        painter.scale(1, _TOP_CARD * ASPECT / edges.width())
        painter.rotate(90)
        draw_back(painter, centred(edges.width() / ASPECT, edges.width()), self.back)
        painter.setOpacity(0.45)  # so that its white border is not taken for more of the pile
        painter.fillRect(centred(edges.width() / ASPECT, edges.width()), colour("black"))
        painter.restore()

    def _paint_marks(self, painter: QPainter) -> None:
        for halves in range(1, 2 * self.decks + 1):
            y, whole = -self.full_height * halves / (2 * self.decks), halves % 2 == 0
            painter.setPen(QPen(colour("#e09b00"), 1.4 if whole else 1))
            painter.drawLine(QLineF(8 if whole else 16, y, 28, y))
            if whole:
                draw_text(painter, centred(12, 14, 35, y), str(halves // 2), font(11.5), PALE_GOLD)
