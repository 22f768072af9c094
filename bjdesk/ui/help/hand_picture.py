"""A patch of felt with a hand or two on it, to illustrate a rule."""

from collections.abc import Mapping

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from bjdesk.engine.cards import parse_card
from bjdesk.engine.variants import CLASSIC, Variant
from bjdesk.preferences import Felt
from bjdesk.ui.felt.cards import CardSprite
from bjdesk.ui.felt.cloth import cloth_colours
from bjdesk.ui.widgets.paint import CREAM, centred, colour, draw_box, draw_text, font, shaded, smooth, text_width

FACE_DOWN = "?"
# In the picture's own units, which are scaled to fit.
_CARD, _STEP, _GAP, _WIDTH, _HEIGHT = 46, 24, 30, 230, 96


class HandPicture(QWidget):
    """`hands` gives the cards, such as "As Kh", of each hand and the words to go under it."""

    def __init__(self, hands: Mapping[str, str], variant: Variant = CLASSIC) -> None:
        super().__init__(accessibleName="Example", accessibleDescription=", ".join(hands.values()))
        self._cloth = cloth_colours(Felt.GREEN, variant)
        self._hands = [
            ([None if word == FACE_DOWN else parse_card(word) for word in cards.split()], caption)
            for cards, caption in hands.items()
        ]
        self.setMinimumHeight(84)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def paintEvent(self, event: QPaintEvent) -> None:
        whole, face = QRectF(self.rect()), font(12)
        widths = [_CARD + _STEP * (len(cards) - 1) for cards, _ in self._hands]
        scale = min(whole.width() / _WIDTH, whole.height() / _HEIGHT)
        with QPainter(self) as painter:
            smooth(painter)
            draw_box(painter, whole, 6, shaded(whole, *self._cloth[:2]))
            painter.translate(whole.center())
            painter.scale(scale, scale)
            left = -(sum(widths) + _GAP * (len(widths) - 1)) / 2
            for (cards, caption), width in zip(self._hands, widths, strict=True):
                for place, card in enumerate(cards):
                    painter.save()
                    painter.translate(left + _CARD / 2 + _STEP * place, -10)
                    CardSprite(card, _CARD).paint(painter)
                    painter.restore()
                pill = centred(text_width(caption, face) + 16, 18, left + width / 2, 35)
                draw_box(painter, pill, 9, colour("black", 0.55))
                draw_text(painter, pill, caption, face, CREAM)
                left += width + _GAP
