"""Small scenes on the felt, which show the conditions as they are chosen."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QBrush, QColor, QPainter, QPaintEvent, QRadialGradient
from PySide6.QtWidgets import QSizePolicy, QWidget

from bjdesk.engine.cards import Card, parse_cards
from bjdesk.players.faces import DEALER_FACE, Expression
from bjdesk.strategy.counts import format_count
from bjdesk.ui.felt.cards import CardSprite
from bjdesk.ui.felt.cloth import FELTS
from bjdesk.ui.felt.faces import draw_face
from bjdesk.ui.settings.model import Settings
from bjdesk.ui.widgets.paint import CREAM, INK, centred, colour, draw_box, draw_text, font, smooth, text_width

_WIDTH, _HEIGHT, _LEAST_HEIGHT = 300, 150, 50  # a scene is drawn about its middle, and scaled to fit


class ConditionsPicture(QWidget):
    """It takes whatever height the page can spare."""

    def __init__(self, settings: Settings, draw: Callable[[QPainter, Settings], None]) -> None:
        super().__init__()
        self._settings, self._draw = settings, draw
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        settings.changed.connect(self.update)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.height() < _LEAST_HEIGHT:
            return
        box, scale = QRectF(self.rect()), min(self.width() / _WIDTH, self.height() / _HEIGHT)
        light = QRadialGradient(box.center(), box.width() * 0.8)
        for stop, name in zip((0, 0.5, 1), FELTS[self._settings.now.felt], strict=True):
            light.setColorAt(stop, QColor(name))
        with QPainter(self) as painter:
            smooth(painter)
            draw_box(painter, box, 6, QBrush(light))
            painter.translate(box.center())
            painter.scale(scale, scale)
            self._draw(painter, self._settings)


def draw_hands(painter: QPainter, settings: Settings) -> None:
    """A neighbour's hand, and yours."""
    conditions = settings.now.conditions
    for x, cards, total, held in (-68, "Kc 7d", "17", conditions.face_down), (68, "5h 3s 8d", "16", False):
        hand = parse_cards(cards)
        for place, card in enumerate(hand):
            _draw_card(painter, settings, None if held else card, x + 22 * (place - (len(hand) - 1) / 2), 60)
        if not (held or conditions.hide_totals):
            _draw_pill(painter, total, x, 50)


def draw_people(painter: QPainter, settings: Settings) -> None:
    conditions = settings.now.conditions
    mood = Expression.HAPPY if conditions.chatter else Expression.CALM
    guests = {-112: "june", 112: "theo"} if conditions.guests else {}
    for x, face in {**guests, -64: "otis", 64: "vera"}.items():
        draw_face(painter, centred(56, 56, x, 22 if x in guests else -8), face, mood)
    draw_face(painter, centred(76, 76, 0, -24), DEALER_FACE)
    if conditions.chatter:
        _draw_pill(painter, "Was it the 9 or the 14?", 0, 46)


def draw_count(painter: QPainter, settings: Settings) -> None:
    """Five cards, with their tags in the person's own count."""
    for place, card in enumerate(parse_cards("2s 5d 8c Qh As"), -2):
        _draw_card(painter, settings, card, 55 * place, 49)
        _draw_pill(painter, format_count(settings.plan.count.tag(card)), 55 * place, 44)


def _draw_card(painter: QPainter, settings: Settings, card: Card | None, x: float, width: float) -> None:
    painter.save()
    painter.translate(x, -14)
    CardSprite(card, width, settings.now.four_colours, back=settings.now.card_back).paint(painter)
    painter.restore()


def _draw_pill(painter: QPainter, words: str, x: float, y: float) -> None:
    pill = centred(text_width(words, font(12)) + 18, 21, x, y)
    draw_box(painter, pill, 10.5, colour(INK, 0.8))
    draw_text(painter, pill, words, font(12), CREAM)
