"""A bar for the bet at each count."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from bjdesk.engine.rules import Rules
from bjdesk.strategy.betting import Betting
from bjdesk.strategy.counts import Count
from bjdesk.text.ramps import RampLine, ramp_lines
from bjdesk.ui.widgets import theme
from bjdesk.ui.widgets.paint import colour, draw_box, draw_text, font, smooth

# Drawn for type of this size, and scaled to the widget's.
_TYPE = 12
_LINE = 20  # the height of a line of text
_WIDEST = 72


class RampBars(QWidget):
    def __init__(self) -> None:
        super().__init__(accessibleName="The bet at each count, as bars")
        self.setMinimumSize(200, 120)
        self._bars: list[RampLine] = []
        self._axis = ""

    def show_ramp(self, betting: Betting, count: Count, rules: Rules) -> None:
        self._bars, self._axis = ramp_lines(betting, rules), count.reading_name.capitalize()
        self.setAccessibleDescription("; ".join(f"{bar.counts}: {bar.stake}" for bar in self._bars))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._bars:
            return
        tones, face = theme.colours(), font(12, bold=False)
        scale = self.fontInfo().pixelSize() / _TYPE
        room = self.width() / scale
        width, floor = min(room / len(self._bars), _WIDEST), self.height() / scale - 2 * _LINE
        left, most = (room - width * len(self._bars)) / 2, max(1, *(bar.cents for bar in self._bars))
        with QPainter(self) as painter:
            smooth(painter)
            painter.scale(scale, scale)
            for place, bar in enumerate(self._bars):
                count, stake, bet = bar.first_count, bar.stake, bar.cents
                x, height = left + place * width, max((floor - _LINE) * bet / most, 1)
                draw_box(
                    painter, QRectF(x + width * 0.15, floor - height, width * 0.7, height), 3, colour(tones.accent)
                )
                draw_text(painter, QRectF(x + 1, floor - height - _LINE, width - 2, _LINE), stake, face, tones.text)
                draw_text(painter, QRectF(x + 1, floor, width - 2, _LINE), count, face, tones.text)
            draw_text(painter, QRectF(0, floor + _LINE, room, _LINE), self._axis, face, tones.faint)
