"""A table's card in the lobby."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QMargins, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QRadialGradient, QResizeEvent

from bjdesk.engine.cards import Card
from bjdesk.engine.description import limits
from bjdesk.engine.rules import Rules
from bjdesk.engine.variants import CLASSIC, Variant
from bjdesk.game.lobby import edge_sentence
from bjdesk.preferences import Felt
from bjdesk.text.numbers import edge_text, plural
from bjdesk.ui.felt.cards import CardSprite
from bjdesk.ui.felt.cloth import cloth_colours
from bjdesk.ui.felt.faces import draw_face
from bjdesk.ui.setup.card_grid import CORNER, CardButton
from bjdesk.ui.widgets.controls import STRETCH, Label, column
from bjdesk.ui.widgets.paint import (
    CREAM,
    GOLD,
    INK,
    LEFT,
    PALE_GOLD,
    centred,
    colour,
    draw_box,
    draw_text,
    font,
    text_width,
)
from bjdesk.ui.widgets.theme import plain_tip
from bjdesk.ui.widgets.zoom import zoom_of

# Under the lamp, and in the shade.
_CLOTHS = (
    ("#17855a", "#063a28"), ("#2270a8", "#0a2947"), ("#62409a", "#241440"), ("#9c2b3b", "#420c17"),
    ("#12808a", "#06353c"), ("#8a5a24", "#38210a"), ("#4c5b69", "#1a2129"),
)  # fmt: skip
_MOST_FACES = 3
_BANNER_HEIGHT, _BANNER_WIDTH = 82, 215  # as it is drawn; it is scaled to the card


class Banner(NamedTuple):
    """The picture on a table's card."""

    cloth: int  # neighbours are told apart by colour
    cards: Sequence[Card] = ()
    faces: Sequence[str] = ()
    variant: Variant = CLASSIC  # any other shows its own cloth

    def colours(self) -> tuple[str, str]:
        if self.variant == CLASSIC:
            return _CLOTHS[self.cloth % len(_CLOTHS)]
        lit, _, shade = cloth_colours(Felt.GREEN, self.variant)
        return lit, shade


class BannerCard(CardButton):
    """A banner with a title, the stakes and the decks, over a remark and a figure."""

    def __init__(self, title: str, stakes: str, decks: int, remark: str, banner: Banner, badge: str = "") -> None:
        super().__init__(title, remark)
        self.title, self.badge, self._stakes, self._decks, self._banner = title, badge, stakes, decks, banner
        self.remark, self.edge = Label(remark, wrap=True), Label(bold=True)
        self.body = column(self.remark, STRETCH, self.edge)
        self.body.setSpacing(4)
        self.setLayout(self.body)
        self._fit_banner()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_banner()

    def paint_art(self, painter: QPainter, box: QRectF) -> None:
        outline, scale = QPainterPath(), self._scale()
        outline.addRoundedRect(box, CORNER, CORNER)
        cloth = QPainterPath()
        cloth.addRect(QRectF(0, 0, self.width(), _BANNER_HEIGHT * scale))
        light = QRadialGradient(QPointF(self.width() * 0.75, 30 * scale), self.width() * 0.85)
        for stop, name in enumerate(self._banner.colours()):
            light.setColorAt(stop, QColor(name))
        painter.fillPath(outline.intersected(cloth), light)
        painter.save()
        painter.setClipRect(cloth.boundingRect().intersected(box))
        painter.scale(scale, scale)
        width = self.width() / scale
        draw_text(painter, QRectF(12, 8, width - 24, 22), self.title, font(16.5, serif=True), PALE_GOLD, LEFT)
        self._paint_cards(painter, width)
        self._paint_faces(painter, width)
        draw_text(painter, QRectF(12, 33, 96, 16), self._stakes, font(13), CREAM, LEFT)
        self._paint_badge(painter)
        painter.fillRect(QRectF(0, _BANNER_HEIGHT - 1.5, width, 1.5), colour(GOLD, 0.8))
        painter.restore()

    def _paint_badge(self, painter: QPainter) -> None:
        if not self.badge:
            draw_text(painter, QRectF(12, 53, 96, 16), plural(self._decks, "deck"), font(12, bold=False), CREAM, LEFT)
            return
        pill = QRectF(11, 54, text_width(self.badge, font(11)) + 16, 18)
        draw_box(painter, pill, 9, QColor(GOLD))
        draw_text(painter, pill, self.badge, font(11), INK)

    def _paint_cards(self, painter: QPainter, width: float) -> None:
        """A fan, held from below the banner's edge."""
        cards = self._banner.cards
        step = min(17, 36 / max(len(cards) - 1, 1))
        for place, card in enumerate(cards):
            painter.save()
            painter.translate(width - 44 - 2 * len(cards), 132)
            painter.rotate(step * (place - (len(cards) - 1) / 2))
            painter.translate(0, -65)
            CardSprite(card, 45).paint(painter)
            painter.restore()

    def _paint_faces(self, painter: QPainter, width: float) -> None:
        """Seat 1 is on the right, as at the table."""
        faces = self._banner.faces[:_MOST_FACES]
        for place, face in enumerate(faces):
            draw_face(painter, centred(38, 38, width - 29 - 29 * place, 54), face)

    def _scale(self) -> float:
        return min(max(self.width() / _BANNER_WIDTH, 1), 1.5 * zoom_of(self))

    def _fit_banner(self) -> None:
        margins = QMargins(12, 8, 10, 10) * zoom_of(self)
        self.body.setContentsMargins(margins + QMargins(0, round(_BANNER_HEIGHT * self._scale()), 0, 0))


class TableCard(BannerCard):
    def __init__(self, title: str, rules: Rules, remark: str, banner: Banner, badge: str) -> None:
        super().__init__(title, limits(rules), rules.decks, remark, banner, badge)
        self._rules = rules
        self.edge.show_as("Working out the edge…", "faint")
        self._describe("")

    def show_edge(self, edge: float) -> None:
        figure = f"{edge_text(edge)} on the hand" if self._rules.side_bets else edge_text(edge)
        self.edge.show_as(figure, "good" if edge < 0 else "")
        self._describe(edge_sentence(edge))

    def show_no_edge(self, why: str) -> None:
        self.edge.show_as("House edge not known", "faint")
        self._describe(why)

    def _describe(self, edge: str) -> None:
        self.setToolTip(plain_tip("\n".join([*self._rules.describe(), "", edge])))
        facts = f"{self.badge}." if self.badge else "", self.remark.text(), f"Bets are {limits(self._rules)}.", edge
        self.setAccessibleDescription(" ".join(facts).strip())
