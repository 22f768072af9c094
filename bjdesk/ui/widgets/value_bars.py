"""Each action's value as a bar, with its figure."""

from collections.abc import Mapping, Sequence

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
        self.tags: Mapping[str, Sequence[str]] = {}
        self._tones = tones
        self._marked = ""
        self._bet: int | None = None
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def show_values(
        self,
        values: Mapping[str, float],
        marked: str = "",
        bet: int | None = None,
        tags: Mapping[str, Sequence[str]] | None = None,
    ) -> None:
        """`tags` are short words to show under some of the names."""
        self.values = dict(sorted(values.items(), key=lambda item: -item[1]))
        self._marked, self._bet, self.tags = marked, bet, tags or {}
        said = (
            " ".join((name, value_text(value, bet), *self.tags.get(name, ()))) for name, value in self.values.items()
        )
        self.setAccessibleDescription(", ".join(said))
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(220, round(sum(map(self._height, self.values))))

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.values:
            return
        tones, size = self._tones or theme.colours(), QFontInfo(self.font()).pixelSize()
        names = max(text_width(name, font(size)) for name in self.values) + 14
        figures = max(text_width(value_text(value, self._bet), font(size)) for value in self.values.values()) + 14
        low, high = min(-0.25, *self.values.values()), max(0.25, *self.values.values())
        unit = (self.width() - names - figures) / (high - low)
        zero, top = names - low * unit, 0.0
        with QPainter(self) as painter:
            smooth(painter)
            for name, value in self.values.items():
                line, marked = QRectF(0, top, self.width(), self._pitch), name == self._marked
                top += self._height(name)
                if marked:
                    draw_box(
                        painter,
                        line.adjusted(0.5, 0.5, -0.5, top - line.bottom() - 0.5),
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
                painter.drawLine(QLineF(zero, line.top() + 3, zero, line.bottom() - 3))
                left, small = inside.left(), font(size * 0.85)
                for tag in self.tags.get(name, ()):
                    pill = QRectF(left, line.bottom() - size * 0.15, text_width(tag, small) + size, size * 1.25)
                    draw_box(painter, pill, pill.height() / 2, colour(tones.accent if marked else tones.faint))
                    draw_text(painter, pill, tag, small, tones.on_accent)
                    left = pill.right() + 4

    def _height(self, name: str) -> float:
        return self._pitch * (1.72 if name in self.tags else 1)

    @property
    def _pitch(self) -> float:
        return 2.05 * QFontInfo(self.font()).pixelSize()
