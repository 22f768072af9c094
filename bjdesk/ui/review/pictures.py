"""The pictures of a review: accuracy, the best hand, the standings, and the parts of the result."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from bjdesk.engine.money import format_money
from bjdesk.players.faces import Expression, face_of
from bjdesk.review import wording
from bjdesk.review.session_review import SessionReview, Standing
from bjdesk.text.hands import short_total
from bjdesk.ui.felt.faces import draw_face
from bjdesk.ui.review.picture import ReviewPicture, columns, draw_cloth, draw_remark, strip
from bjdesk.ui.widgets import theme
from bjdesk.ui.widgets.paint import CREAM, LEFT, NO_BRUSH, RIGHT, centred, colour, draw_box, draw_text, elided, font

_MOST_STANDINGS = 7


def _ink(cents: int) -> str:
    tones = theme.colours()
    return tones.good if cents > 0 else tones.bad if cents < 0 else tones.text


class AccuracyPicture(ReviewPicture):
    def title(self, review: SessionReview) -> str:
        return "Accuracy"

    def words(self, review: SessionReview) -> str:
        share = wording.accuracy_percent(review)
        return ", ".join(filter(None, ("" if share is None else f"{share}%", *wording.accuracy_lines(review))))

    def draw(self, painter: QPainter, box: QRectF, review: SessionReview) -> None:
        tones, share = theme.colours(), wording.accuracy_percent(review)
        room = box.adjusted(0, 6, 0, -48)
        side = min(room.width() - 12, room.height())
        ring = centred(side, side, room.center().x(), room.center().y())
        painter.setBrush(NO_BRUSH)
        painter.setPen(QPen(colour(tones.faint, 0.2), side / 11))
        painter.drawEllipse(ring)
        if share:
            painter.setPen(QPen(QColor(tones.accent), side / 11, c=Qt.PenCapStyle.RoundCap))
            painter.drawArc(ring, 90 * 16, -round(share * 3.6 * 16))
        figure = "–" if share is None else f"{share}%"
        draw_text(painter, ring.adjusted(side / 8, 0, -side / 8, 0), figure, font(side * 0.3), tones.text)
        verdict, basis = wording.accuracy_lines(review)
        draw_text(painter, strip(box, -38, 20), verdict, font(16), tones.text)
        draw_text(painter, strip(box, -17, 16), basis, font(12, bold=False), tones.faint)


class BestHandPicture(ReviewPicture):
    def title(self, review: SessionReview) -> str:
        return "Best hand"

    def words(self, review: SessionReview) -> str:
        return wording.best_hand_text(review)

    def draw(self, painter: QPainter, box: QRectF, review: SessionReview) -> None:
        best = review.best_hand
        cloth = box.adjusted(0, 2, 0, -28)
        draw_cloth(painter, cloth)
        draw_text(painter, strip(box, -21, 20), self.words(review), font(16), theme.colours().text)
        if best is None:
            self.draw_cards(painter, cloth.adjusted(10, 16, -10, -16), (None, None))
            return
        weights = [*(len(hand.cards) + 1.4 for hand in best.hands), 0.7 * (len(best.dealer.cards) + 1.4)]
        *places, dealers = columns(cloth.adjusted(10, 9, -10, -5), weights, 10)
        for place, hand in zip(places, best.hands, strict=True):
            self.draw_cards(painter, place.adjusted(0, 0, 0, -20), hand.cards)
            draw_text(painter, strip(place, -16, 16), short_total(hand), font(12), CREAM)
        self.draw_cards(painter, dealers.adjusted(0, 10, 0, -30), best.dealer.cards)
        total = f"Dealer: {short_total(best.dealer)}"
        draw_text(painter, strip(dealers, -16, 16), total, font(12, bold=False), CREAM)


class StandingsPicture(ReviewPicture):
    def title(self, review: SessionReview) -> str:
        return wording.place_title(review)

    def words(self, review: SessionReview) -> str:
        results = (f"{each.person.name} {format_money(each.net, signed=True)}" for each in review.standings)
        return f"{wording.place_text(review)}: {', '.join(results)}"

    def draw(self, painter: QPainter, box: QRectF, review: SessionReview) -> None:
        tones = theme.colours()
        others = [each for each in review.standings if each.person != review.person][: _MOST_STANDINGS - 1]
        shown = [each for each in review.standings if each in others or each.person == review.person]
        width = min(box.width(), 110 * len(shown))
        room = QRectF(box.center().x() - width / 2, box.top(), width, box.height() - 26)
        for place, standing in zip(columns(room, [1] * len(shown), 2), shown, strict=True):
            if standing.person == review.person and others:
                draw_box(painter, place, 8, colour(tones.accent, 0.14), colour(tones.accent, 0.7))
            self._draw_standing(painter, place.adjusted(3, 3, -3, -3), standing, placed=bool(others))
        draw_text(painter, strip(box, -21, 20), wording.place_text(review), font(16), tones.text)
        if others:
            caveat = QRectF(box.center().x() - 20, 10, box.width() / 2 + 20, 16)
            draw_text(painter, caveat, "by money, which is mostly luck", font(11, bold=False), tones.faint, RIGHT)

    def _draw_standing(self, painter: QPainter, box: QRectF, standing: Standing, *, placed: bool) -> None:
        tones, (place, person, net) = theme.colours(), standing
        spare = max(box.height() - 54 - box.width(), 0) / 2
        box = box.adjusted(0, spare, 0, -spare)
        if placed:
            draw_text(painter, strip(box, 0, 16), wording.place_name(place), font(12), tones.faint)
        mood = Expression.HAPPY if net > 0 else Expression.SAD if net < 0 else Expression.CALM
        draw_face(painter, box.adjusted(0, 17, 0, -37), face_of(*person, self.preferences.faces), mood)
        draw_text(painter, strip(box, -34, 16), elided(person.name, font(12), box.width() * 1.2), font(12), tones.text)
        draw_text(painter, strip(box, -17, 16), format_money(net, signed=True), font(13), _ink(net))


class LuckPicture(ReviewPicture):
    def title(self, review: SessionReview) -> str:
        return "Where the result came from"

    def words(self, review: SessionReview) -> str:
        parts = (f"{part.title}: {format_money(part.cents, signed=True)}." for part in wording.result_parts(review))
        return wording.ungraded_text(review) or " ".join((*parts, wording.luck_verdict(review)))

    def draw(self, painter: QPainter, box: QRectF, review: SessionReview) -> None:
        if reason := wording.ungraded_text(review):
            draw_remark(painter, box, reason)
            return
        tones, parts = theme.colours(), wording.result_parts(review)
        low, high = min(0, *(part.cents for part in parts)), max(1, *(part.cents for part in parts))
        height = (box.height() - 22) / len(parts)
        for number, (title, remark, cents) in enumerate(parts):
            line = strip(box, number * height, height)
            name, track, amount = columns(line, (10, 13, 7), 6)
            middle, unit = line.center().y(), track.width() / (high - low)
            if number == len(parts) - 1:
                painter.fillRect(strip(line, 0, 1), QColor(tones.line))
            draw_text(painter, name.translated(0, -6 if remark else 0), title, font(13), tones.text, LEFT)
            draw_text(painter, name.translated(0, 8), remark, font(11, bold=False), tones.faint, LEFT)
            zero = track.left() - low * unit
            length = max(abs(cents) * unit, 2) if cents else 0
            draw_box(painter, QRectF(zero - length * (cents < 0), middle - 8, length, 16), 3, QColor(_ink(cents)))
            painter.fillRect(QRectF(zero - 0.5, line.top(), 1, height), QColor(tones.faint))
            draw_text(painter, amount, format_money(cents, signed=True), font(13), _ink(cents), RIGHT)
        if not review.awaiting:
            draw_text(painter, strip(box, -19, 18), wording.luck_verdict(review), font(14), tones.text)
