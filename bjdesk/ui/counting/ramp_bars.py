"""A bar for the bet at each count."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from bjdesk.engine.money import format_money
from bjdesk.strategy.betting import Ramp
from bjdesk.strategy.counts import format_count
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
        self._bars: list[tuple[str, int]] = []
        self._axis = ""

    def show_ramp(self, ramp: Ramp, unit: int, axis: str) -> None:
        """With no steps, one bar stands for every count."""
        steps = [(format_count(at), hands * units * unit) for at, units, hands in ramp]
        self._bars, self._axis = [("lower" if steps else "any", unit), *steps], axis
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        tones, face = theme.colours(), font(12, bold=False)
        scale = self.fontInfo().pixelSize() / _TYPE
        room = self.width() / scale
        width, floor = min(room / len(self._bars), _WIDEST), self.height() / scale - 2 * _LINE
        left, most = (room - width * len(self._bars)) / 2, max(bet for _, bet in self._bars)
        with QPainter(self) as painter:
            smooth(painter)
            painter.scale(scale, scale)
            for place, (count, bet) in enumerate(self._bars):
                x, height = left + place * width, max((floor - _LINE) * bet / most, 1)
                draw_box(
                    painter, QRectF(x + width * 0.15, floor - height, width * 0.7, height), 3, colour(tones.accent)
                )
                draw_text(painter, QRectF(x, floor - height - _LINE, width, _LINE), format_money(bet), face, tones.text)
                draw_text(painter, QRectF(x, floor, width, _LINE), count, face, tones.text)
            draw_text(painter, QRectF(0, floor + _LINE, room, _LINE), self._axis, face, tones.faint)
