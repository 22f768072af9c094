"""How likely the dealer is to end on each total, as columns."""

from collections.abc import Mapping

from PySide6.QtCore import QRectF
from PySide6.QtGui import QFontInfo, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from bjdesk.text.numbers import percent
from bjdesk.ui.widgets import theme
from bjdesk.ui.widgets.paint import colour, draw_box, draw_text, font, smooth


class DealerChances(QWidget):
    def __init__(self) -> None:
        super().__init__(accessibleName="The dealer's chances")
        self.chances: Mapping[str, float] = {}
        self.setMinimumHeight(4 * self.fontMetrics().height())
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)

    def show_chances(self, chances: Mapping[str, float]) -> None:
        self.chances = chances
        self.setAccessibleDescription(", ".join(f"{end}: {percent(chance, 2)}" for end, chance in chances.items()))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.chances:
            return
        tones, size = theme.colours(), QFontInfo(self.font()).pixelSize()
        line, width = 1.6 * size, self.width() / len(self.chances)
        floor = self.height() - line
        scale = (floor - line) / max(self.chances.values())
        with QPainter(self) as painter:
            smooth(painter)
            for place, (end, chance) in enumerate(self.chances.items()):
                left, height = place * width, max(chance * scale, 1)
                bar = QRectF(left + 0.2 * width, floor - height, 0.6 * width, height)
                draw_box(painter, bar, 2, colour(tones.series[1], 0.8))
                figure, name = QRectF(left, bar.top() - line, width, line), QRectF(left, floor, width, line)
                draw_text(painter, figure, percent(chance, 2), font(size), tones.text)
                draw_text(painter, name, end, font(size, bold=False), tones.faint)
