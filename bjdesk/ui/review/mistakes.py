"""The costliest mistakes of a session, each with a button to try it again."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPen, QResizeEvent

from bjdesk.preferences import Preferences
from bjdesk.review import wording
from bjdesk.review.session_review import MISTAKES_SHOWN, CostlyMistake, SessionReview
from bjdesk.ui.review.picture import MARGIN, ReviewPicture, columns, draw_cloth, draw_remark, strip
from bjdesk.ui.widgets import theme
from bjdesk.ui.widgets.controls import button
from bjdesk.ui.widgets.paint import CREAM, RIGHT, colour, draw_text, font

_BUTTON_HEIGHT = 28


class MistakesPicture(ReviewPicture):
    again_requested = Signal(int)

    def __init__(self, preferences: Preferences, width: int) -> None:
        super().__init__(preferences, width)
        self._count = 0
        self.buttons = [button("Try Again", partial(self.again_requested.emit, n)) for n in range(MISTAKES_SHOWN)]
        for again in self.buttons:
            again.setParent(self)
            again.setToolTip("Deals this hand again as practice. Your own table waits as it is.")

    def show_review(self, review: SessionReview) -> None:
        super().show_review(review)
        self._count = len(review.mistakes)
        for number, again in enumerate(self.buttons):
            again.setVisible(number < self._count)
        for again, mistake in zip(self.buttons, review.mistakes, strict=False):
            again.setAccessibleName(f"Try Again: {wording.mistake_lines(mistake)[0]}")
        self._place_buttons()

    def title(self, review: SessionReview) -> str:
        return "Costliest mistakes"

    def words(self, review: SessionReview) -> str:
        lines = [f"{line}." for mistake in review.mistakes for line in wording.mistake_lines(mistake)]
        return " ".join(lines) or wording.no_mistakes_text(review)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_buttons()

    def draw(self, painter: QPainter, box: QRectF, review: SessionReview) -> None:
        if review.grades.decisions and not review.mistakes and not review.awaiting:
            _draw_tick(painter, box.center() - QPointF(0, 20))
            draw_text(
                painter, strip(box, box.height() / 2 + 28, 20), self.words(review), font(16), theme.colours().text
            )
        elif not review.mistakes:
            draw_remark(painter, box, wording.no_mistakes_text(review))
        else:
            caveat = QRectF(box.center().x(), 10, box.width() / 2, 16)
            draw_text(
                painter, caveat, "by what they cost on average", font(11, bold=False), theme.colours().faint, RIGHT
            )
        for place, mistake in zip(self._places(box), review.mistakes, strict=False):
            self._draw_mistake(painter, place.adjusted(0, 2, 0, -_BUTTON_HEIGHT - 3), mistake)

    def _draw_mistake(self, painter: QPainter, box: QRectF, mistake: CostlyMistake) -> None:
        tones, cloth = theme.colours(), box.adjusted(0, 0, 0, -36)
        situation, better, cost = wording.mistake_lines(mistake)
        draw_cloth(painter, cloth)
        own, dealers = columns(cloth.adjusted(10, 7, -10, -21), (2, 1), 8)
        self.draw_cards(painter, own, mistake.hand.cards)
        self.draw_cards(painter, dealers, mistake.dealer.cards)
        draw_text(painter, strip(cloth.adjusted(4, 0, -4, 0), -18, 16), situation, font(12), CREAM)
        draw_text(painter, strip(box, -33, 16), better, font(13), tones.text)
        draw_text(painter, strip(box, -17, 16), cost, font(11.5, bold=False), tones.faint)

    def _places(self, box: QRectF) -> list[QRectF]:
        """Fewer mistakes keep their size, in the middle."""
        places = columns(box, [1] * MISTAKES_SHOWN, 12)
        shift = (MISTAKES_SHOWN - self._count) * (places[1].left() - places[0].left()) / 2
        return [place.translated(shift, 0) for place in places]

    def _place_buttons(self) -> None:
        zoom = self.zoom
        box = QRectF(MARGIN, 0, self.width() / zoom - 2 * MARGIN, self.height() / zoom - 10)
        for again, place in zip(self.buttons, self._places(box), strict=True):
            foot = strip(place, -_BUTTON_HEIGHT, _BUTTON_HEIGHT)
            again.setGeometry(QRectF(foot.topLeft() * zoom, foot.size() * zoom).toRect())


def _draw_tick(painter: QPainter, centre: QPointF) -> None:
    good = theme.colours().good
    painter.setBrush(colour(good, 0.16))
    painter.setPen(QPen(QColor(good), 2))
    painter.drawEllipse(centre, 34, 34)
    painter.setPen(QPen(QColor(good), 6, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
    painter.drawPolyline([centre + QPointF(x, y) for x, y in ((-15, 1), (-5, 12), (16, -11))])
