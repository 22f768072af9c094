"""Each action's value as a bar, with its figure."""

from collections.abc import Mapping

from PySide6.QtCore import QLineF, QRectF, QSize
from PySide6.QtGui import QFontInfo, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from bjdesk.engine.money import DOLLAR
from bjdesk.text.numbers import percent
from bjdesk.ui.widgets import theme
from bjdesk.ui.widgets.paint import LEFT, RIGHT, colour, draw_box, draw_text, font, smooth, text_width


def value_text(value: float, bet: int | None) -> str:
    """In money for a bet, or without one as a share of it."""
    if bet is None:
        return percent(value, 2, signed=True)
    cents = round(value * bet)
    return f"{'−' if cents < 0 else '+' if cents else ''}${abs(cents) / DOLLAR:,.2f}"


class ValueBars(QWidget):
    def __init__(self, tones: theme.Colours | None = None) -> None:
        super().__init__(accessibleName="Average result of each play")
        self.values: dict[str, float] = {}
        self._tones = tones
        self._marked = ""
        self._bet: int | None = None
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def show_values(self, values: Mapping[str, float], marked: str = "", bet: int | None = None) -> None:
        self.values = dict(sorted(values.items(), key=lambda item: -item[1]))
        self._marked, self._bet = marked, bet
        self.setAccessibleDescription(", ".join(f"{name} {value_text(v, bet)}" for name, v in self.values.items()))
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(220, round(self._pitch * len(self.values)))

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.values:
            return
        tones, size = self._tones or theme.colours(), QFontInfo(self.font()).pixelSize()
        names = max(text_width(name, font(size)) for name in self.values) + 14
        figures = max(text_width(value_text(value, self._bet), font(size)) for value in self.values.values()) + 14
        low, high = min(-0.25, *self.values.values()), max(0.25, *self.values.values())
        unit = (self.width() - names - figures) / (high - low)
        zero = names - low * unit
        with QPainter(self) as painter:
            smooth(painter)
            for place, (name, value) in enumerate(self.values.items()):
                line, marked = QRectF(0, place * self._pitch, self.width(), self._pitch), name == self._marked
                if marked:
                    draw_box(
                        painter,
                        line.adjusted(0.5, 0.5, -0.5, -0.5),
                        5,
                        colour(tones.accent, 0.13),
                        colour(tones.accent),
                    )
                bar = QRectF(zero, line.top() + self._pitch * 0.27, value * unit, self._pitch * 0.46).normalized()
                draw_box(painter, bar, 2, colour(tones.good if value > 0 else tones.bad, 1 if marked else 0.7))
                face, inside = font(size, bold=marked), line.adjusted(7, 0, -7, 0)
                draw_text(painter, inside, name, face, tones.text, LEFT)
                draw_text(painter, inside, value_text(value, self._bet), face, tones.text, RIGHT)
            painter.setPen(QPen(colour(tones.faint), 1))
            painter.drawLine(QLineF(zero, 3, zero, self.height() - 3))

    @property
    def _pitch(self) -> float:
        return 2.05 * QFontInfo(self.font()).pixelSize()
