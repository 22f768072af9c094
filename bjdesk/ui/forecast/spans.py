"""Expected wins and their intervals, on one line of money with break-even marked."""

from collections.abc import Mapping

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QFontInfo, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from bjdesk.forecast.findings import Span, amount_text
from bjdesk.ui.widgets import theme
from bjdesk.ui.widgets.paint import LEFT, RIGHT, colour, draw_text, font, smooth, text_width

_TALLEST_LINE = 9  # in heights of the text


class SpansPlot(QWidget):
    def __init__(self) -> None:
        super().__init__(accessibleName="Expected win an hour")
        self.spans: Mapping[str, Span] = {}
        self.setMinimumHeight(8 * self.fontMetrics().height())
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)

    def show_spans(self, spans: Mapping[str, Span]) -> None:
        self.spans = spans
        parts = (f"{name}: {_money(span.value)}, {_range(span)}" for name, span in spans.items())
        self.setAccessibleDescription(". ".join(parts))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.spans:
            return
        tones, size = theme.colours(), QFontInfo(self.font()).pixelSize()
        plain, heading = font(size, bold=False), 1.7 * size
        names = max(
            max(text_width(name, font(size)), text_width(_range(span), plain)) for name, span in self.spans.items()
        )
        area = QRectF(self.rect()).adjusted(names + 2 * size, 0, 0, 0)
        pitch = min((area.height() - heading) / len(self.spans), _TALLEST_LINE * size)
        spare = (area.height() - heading - pitch * len(self.spans)) / 2
        area.adjust(0, spare, 0, -spare)
        low = min(0, *(span.low for span in self.spans.values()))
        high = max(0, *(span.high for span in self.spans.values()))
        room = 0.2 * (high - low) or 1

        def across(amount: float) -> float:
            return area.left() + area.width() * (amount - low + room) / (high - low + 2 * room)

        with QPainter(self) as painter:
            smooth(painter)
            self._draw_sides(painter, area, across(0), heading)
            for place, (name, span) in enumerate(self.spans.items()):
                middle = area.top() + heading + (place + 0.5) * pitch
                draw_text(painter, QRectF(0, middle - heading, names + 2, heading), name, font(size), tones.text, LEFT)
                draw_text(painter, QRectF(0, middle - 2, names + 2, heading), _range(span), plain, tones.faint, LEFT)
                tint = {1: tones.good, 0: tones.series[1], -1: tones.bad}[span.sign]
                left, centre, right = map(across, span)
                line = middle + 0.6 * size
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(colour(tint, 0.4))
                painter.drawRoundedRect(QRectF(left, line - size / 2, right - left, size), 4, 4)
                painter.setBrush(colour(tint))
                painter.drawEllipse(QPointF(centre, line), 0.42 * size, 0.42 * size)
                figure, large = _money(span.value), font(1.25 * size)
                clear = text_width(figure, large) / 2 + 0.4 * size  # of the line at break-even
                at = max(centre, across(0) + clear) if span.value > 0 else min(centre, across(0) - clear)
                draw_text(painter, QRectF(at - 8 * size, line - 2.4 * size, 16 * size, 1.8 * size), figure, large, tint)

    def _draw_sides(self, painter: QPainter, area: QRectF, zero: float, heading: float) -> None:
        tones, size = theme.colours(), QFontInfo(self.font()).pixelSize()
        losing, winning = QRectF(area), QRectF(area)
        losing.setRight(zero)
        winning.setLeft(zero)
        sides = (losing, tones.bad, "← losing", RIGHT), (winning, tones.good, "winning →", LEFT)
        for side, tint, word, align in sides:
            painter.fillRect(side.adjusted(0, heading, 0, 0), colour(tint, 0.07))
            words = QRectF(side.left() + 8, side.top(), side.width() - 16, heading)
            draw_text(painter, words, word, font(size, bold=False), tones.faint, align)
        painter.setPen(QPen(colour(tones.faint), 1))
        painter.drawLine(QLineF(zero, area.top() + 3, zero, area.bottom()))


def _money(cents: float) -> str:
    return amount_text(cents, signed=True)


def _range(span: Span) -> str:
    return f"{_money(span.low)} to {_money(span.high)}"
