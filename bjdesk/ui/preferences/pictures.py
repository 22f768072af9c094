"""Choosing a felt or a card back from small pictures."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtCore import QPoint, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QBrush, QColor, QPainter, QPaintEvent, QRadialGradient
from PySide6.QtWidgets import QButtonGroup, QRadioButton, QWidget

from bjdesk.preferences import CardBack, Felt
from bjdesk.ui.felt.cards import ASPECT, draw_back
from bjdesk.ui.felt.cloth import FELTS
from bjdesk.ui.widgets import theme
from bjdesk.ui.widgets.controls import STRETCH, row
from bjdesk.ui.widgets.paint import GOLD, colour, draw_box, draw_text, font, smooth
from bjdesk.ui.widgets.zoom import usual_type, zoom_of

Value = TypeVar("Value")
_WIDTH, _MARGIN = 56, 5


class _PictureButton(QRadioButton):
    def __init__(self, title: str, height: int, draw: Callable[[QPainter, QRectF], None]) -> None:
        super().__init__(title)
        self._picture, self._draw = QRectF(_MARGIN, _MARGIN, _WIDTH, height), draw
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFixedSize(QSize(_WIDTH + 2 * _MARGIN, height + 2 * _MARGIN + self.fontMetrics().height() + 4))

    def hitButton(self, pos: QPoint) -> bool:
        return self.rect().contains(pos)

    def paintEvent(self, event: QPaintEvent) -> None:
        tones, chosen, zoom = theme.colours(), self.isChecked(), zoom_of(self)
        whole = QRectF(0, 0, self.width() / zoom, self.height() / zoom)
        with QPainter(self) as painter:
            smooth(painter)
            painter.scale(zoom, zoom)
            if self.hasFocus():
                draw_box(painter, whole, 8, colour(tones.accent, 0.22))
            self._draw(painter, self._picture)
            if chosen or self.underMouse():
                ring = colour(tones.accent if chosen else tones.line)
                draw_box(painter, self._picture.adjusted(-3, -3, 3, 3), 7, None, ring, 2)
            whole.setTop(self._picture.bottom() + _MARGIN)
            face = font(usual_type(), bold=chosen)
            draw_text(painter, whole, self.text(), face, tones.text if chosen else tones.faint)


class PictureChoice(QWidget, Generic[Value]):
    """A row of pictures, of which one is chosen. It is one tab stop, within which the arrow keys choose."""

    chosen = Signal(object)

    def __init__(
        self, name: str, titles: Mapping[Value, str], height: int, draw: Callable[[Value, QPainter, QRectF], None]
    ) -> None:
        super().__init__(accessibleName=name)
        self.buttons = {value: _PictureButton(title, height, partial(draw, value)) for value, title in titles.items()}
        self._group = QButtonGroup(self)
        for place, made in enumerate(self.buttons.values()):
            made.setAccessibleName(f"{name}: {made.text()}")
            self._group.addButton(made, place)
        self._group.idToggled.connect(self._report)
        layout = row(*self.buttons.values(), STRETCH)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(2)
        self.setLayout(layout)

    def set_value(self, value: Value) -> None:
        """Without a signal."""
        self.blockSignals(True)
        self.buttons[value].setChecked(True)
        self.blockSignals(False)

    def _report(self, place: int, checked: bool) -> None:
        if checked:
            self.chosen.emit(list(self.buttons)[place])


def felt_choice() -> PictureChoice[Felt]:
    return PictureChoice(
        "Felt (each variant keeps its own)", {felt: felt.capitalize() for felt in Felt}, 42, _draw_felt
    )


def back_choice() -> PictureChoice[CardBack]:
    titles = {back: back.capitalize() for back in CardBack}
    return PictureChoice(
        "Card back", titles, round(_WIDTH * ASPECT), lambda back, painter, box: draw_back(painter, box, back)
    )


def _draw_felt(felt: Felt, painter: QPainter, box: QRectF) -> None:
    light = QRadialGradient(box.center(), box.width() * 0.8)
    for stop, name in zip((0, 0.5, 1), FELTS[felt], strict=True):
        light.setColorAt(stop, QColor(name))
    draw_box(painter, box, 5, QBrush(light))
    circle = QRectF(0, 0, 20, 20)
    circle.moveCenter(box.center())
    draw_box(painter, circle, 10, None, colour(GOLD, 0.7))
