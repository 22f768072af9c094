"""One bet of a ramp, as a bar with its amount on top."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from bjdesk.engine.money import format_money
from bjdesk.ui.widgets import theme


class BetBar(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.text, self._share = "", 0.0
        self.setMinimumHeight(2 * self.fontMetrics().height())
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)

    def show_bet(self, bet: int, full_height: int) -> None:
        self.text, self._share = format_money(bet) if bet else "sit out", bet / full_height
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        tones, metrics = theme.colours(), self.fontMetrics()
        words = metrics.height() + 2
        tall = max(self._share * (self.height() - words), 2) if self._share else 0
        top = self.height() - tall
        with QPainter(self) as painter:
            painter.fillRect(QRectF(0.14 * self.width(), top, 0.72 * self.width(), tall), QColor(tones.series[1]))
            painter.setPen(QColor(tones.text if tall else tones.faint))
            text = metrics.elidedText(self.text, Qt.TextElideMode.ElideRight, self.width())
            painter.drawText(QRectF(0, top - words, self.width(), words), Qt.AlignmentFlag.AlignCenter, text)
