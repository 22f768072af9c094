"""What the review's pictures share: a card to draw on that grows with the window, and hands drawn on it."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from bjdesk.engine.cards import Card
from bjdesk.preferences import Preferences
from bjdesk.review.session_review import SessionReview
from bjdesk.ui.felt.cards import CardSprite
from bjdesk.ui.widgets import theme
from bjdesk.ui.widgets.paint import LEFT, draw_box, draw_text, font, shaded, smooth

MARGIN = 14
_HEIGHT = 190  # what a picture is designed for; it is scaled to the room that it gets
_FAN = 0.42  # of a card's width: how much of it the next one leaves showing


class ReviewPicture(QWidget):
    """One part of a review, with its words for a screen reader."""

    def __init__(self, preferences: Preferences, width: int) -> None:
        super().__init__()
        self.preferences, self._width = preferences, width
        self._review: SessionReview | None = None
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(width * 3 // 4, _HEIGHT * 3 // 4)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    @property
    def zoom(self) -> float:
        return min(self.width() / self._width, self.height() / _HEIGHT)

    def show_review(self, review: SessionReview) -> None:
        self._review = review
        self.setAccessibleName(self.title(review))
        self.setAccessibleDescription(self.words(review))
        self.update()

    def title(self, review: SessionReview) -> str:
        raise NotImplementedError

    def words(self, review: SessionReview) -> str:
        raise NotImplementedError

    def draw(self, painter: QPainter, box: QRectF, review: SessionReview) -> None:
        """`box` is the room under the title."""
        raise NotImplementedError

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._review is None:
            return
        tones, zoom = theme.colours(), self.zoom
        focused = self.hasFocus() and self.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
        with QPainter(self) as painter:
            smooth(painter)
            edge = QColor(tones.accent if focused else tones.line)
            draw_box(painter, QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 10, QColor(tones.card), edge)
            painter.scale(zoom, zoom)
            box = QRectF(0, 0, self.width() / zoom, self.height() / zoom).adjusted(MARGIN, 30, -MARGIN, -10)
            title = QRectF(MARGIN, 10, box.width(), 16)
            draw_text(painter, title, self.title(self._review).upper(), font(11, spacing=1), tones.faint, LEFT)
            self.draw(painter, box, self._review)

    def draw_cards(self, painter: QPainter, box: QRectF, cards: Sequence[Card | None]) -> None:
        """Fanned in the middle of the box, as large as they fit. None is face down."""
        width = min(box.height() / 1.4, box.width() / (1 + _FAN * (len(cards) - 1)))
        for number, card in enumerate(cards):
            painter.save()
            painter.translate(box.center().x() + (number - (len(cards) - 1) / 2) * width * _FAN, box.center().y())
            CardSprite(card, width, self.preferences.four_colours, back=self.preferences.card_back).paint(painter)
            painter.restore()


def draw_cloth(painter: QPainter, box: QRectF) -> None:
    draw_box(painter, box, 8, shaded(box, "#17694a", "#0d4531"))


def draw_remark(painter: QPainter, box: QRectF, words: str) -> None:
    """In place of a picture."""
    draw_text(painter, box, words, font(14, bold=False), theme.colours().faint)


def strip(box: QRectF, top: float, height: float) -> QRectF:
    """A band across the box. A `top` below zero is measured from its foot."""
    return QRectF(box.left(), (box.bottom() if top < 0 else box.top()) + top, box.width(), height)


def columns(box: QRectF, weights: Sequence[float], gap: float = 0) -> list[QRectF]:
    unit = (box.width() - gap * (len(weights) - 1)) / sum(weights)
    return [
        QRectF(box.left() + unit * sum(weights[:number]) + gap * number, box.top(), unit * weight, box.height())
        for number, weight in enumerate(weights)
    ]
