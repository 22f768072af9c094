"""The table's buttons: real ones, for keyboards and screen readers, painted to suit the felt."""

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QPushButton, QWidget

from bjdesk.engine.actions import Action
from bjdesk.engine.money import format_money
from bjdesk.ui.felt.chips import draw_chip
from bjdesk.ui.felt.click_guard import ClickGuard
from bjdesk.ui.widgets.paint import (
    CREAM,
    GOLD,
    INK,
    MUTED,
    PALE_GOLD,
    centred,
    colour,
    draw_box,
    draw_text,
    font,
    shaded,
    smooth,
    text_width,
)
from bjdesk.ui.widgets.theme import plain_tip

PLAIN = "#39414b"
HEIGHT = 52
_PRESSES = QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick
_STRAY = "That click came as the table changed, so it did nothing. Pause a moment, then click again."


class TableButton(QPushButton):
    explained = Signal(str)  # why it is disabled, when it is clicked

    def __init__(self, text: str, key: str, tint: str = PLAIN, width: int = 124, height: int = HEIGHT) -> None:
        super().__init__(text)
        self.key, self.tint, self._width, self._height = key, tint, width, height
        self.refusal = ""
        self.advised = False
        self._scale = 1.0
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.set_scale(1)
        self.allow("")

    def set_scale(self, scale: float) -> None:
        self._scale = scale
        self.setFixedSize(round(self._width * scale), round(self._height * scale))

    def set_width(self, width: int) -> None:
        self._width = width
        self.set_scale(self._scale)

    def allow(self, refusal: str) -> None:
        """Enabled if `refusal` is empty; otherwise that says why not."""
        self.refusal = refusal
        self.setEnabled(not refusal)
        self.setToolTip(plain_tip(refusal))
        self._describe()

    def advise(self, advised: bool) -> None:
        self.advised = advised
        self._describe()
        self.update()

    def _describe(self) -> None:
        key = f"Key: {self.key}" if self.key else ""
        self.setAccessibleDescription(self.refusal or (f"The coach's choice. {key}" if self.advised else key))

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QMouseEvent) and event.type() in _PRESSES and not self.isEnabled():
            ClickGuard.of(self).note_early(event)
            self.explained.emit(self.refusal)
        return super().event(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if ClickGuard.of(self).is_stray(self, event):
            self.explained.emit(_STRAY)
        else:
            super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """A double click is one click: its second half would land on the next hand, or on another button."""
        ClickGuard.of(self).is_stray(self, event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if not event.isAutoRepeat():
                self.click()
        else:
            event.ignore()  # the arrow keys belong to the table

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            smooth(painter)
            painter.translate(self.width() / 2, self.height() / 2)
            painter.scale(self._scale, self._scale)
            if self.hasFocus():
                draw_box(painter, centred(self._width - 2, self._height - 2), 12, None, colour("white"), 2)
            self.paint_face(painter)
            if self.advised and self.isEnabled():
                self._paint_tick(painter)

    def _paint_tick(self, painter: QPainter) -> None:
        painter.translate(self._width / 2 - 10.5, 10.5 - self._height / 2)
        badge = centred(19, 19)
        draw_box(painter, badge, 9.5, shaded(badge, PALE_GOLD, GOLD), colour(INK), 1.5)
        painter.setPen(QPen(colour(INK), 2.2, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
        painter.drawPolyline([QPointF(-4.2, 0.3), QPointF(-1.2, 3.4), QPointF(4.3, -3.2)])

    def paint_face(self, painter: QPainter) -> None:
        box, tint = centred(self._width - 8, HEIGHT - 8), QColor(self.tint)
        if self.isEnabled():
            tint = tint.darker(118) if self.isDown() else tint.lighter(114) if self.underMouse() else tint
            draw_box(painter, box.translated(0, 2), 9, colour("black", 0.5))
            draw_box(painter, box, 9, shaded(box, tint.lighter(116), tint.darker(120)), colour("white", 0.22))
            ink = colour(INK if self.tint == GOLD else "white")
        else:
            draw_box(painter, box, 9, colour("white", 0.04), colour("white", 0.09))
            ink = colour(CREAM, 0.36)
        label, small = font(15 if self.tint != PLAIN else 13), font(10)
        cap = max(text_width(self.key, small) + 10, 19) if self.key else 0
        words = min(text_width(self.text(), label), box.width() - 14 - (cap and cap + 8))
        left = -(words + (cap and cap + 8)) / 2
        draw_text(painter, QRectF(left, -10, words, 20), self.text(), label, ink)
        if self.key:
            key_box, faint = QRectF(left + words + 8, -9.5, cap, 19), QColor(ink)
            faint.setAlphaF(ink.alphaF() * 0.5)
            draw_box(painter, key_box, 4, colour("black", 0.14), faint, 0.9)
            draw_text(painter, key_box, self.key, small, ink)


class Hotspot(TableButton):
    """A button over something that is drawn on the felt. It shows only as a ring, under the pointer or the focus."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__("", "")
        self.setParent(parent)

    def cover(self, box: QRectF, scale: float, name: str, tip: str) -> None:
        self._width, self._height = round(box.width()) + 8, round(box.height()) + 8
        self.set_scale(scale)
        self.move((box.center() * scale).toPoint() - self.rect().center())
        self.setAccessibleName(name)
        self.setToolTip(plain_tip(tip))

    def paint_face(self, painter: QPainter) -> None:
        if self.underMouse():
            box = centred(self._width - 4, self._height - 4)
            corner = box.height() / 2 if box.width() == box.height() else 10
            draw_box(painter, box, corner, colour("white", 0.07), colour(PALE_GOLD, 0.8), 1.3)


class RepeatButton(TableButton):
    """A button that may be clicked again and again.

    Quick clicks all count, unless the first was on a button that has just given way to this one.
    """

    _pressed_here = False

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        self._pressed_here = self.isDown()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event) if self._pressed_here else super().mouseDoubleClickEvent(event)

    def hideEvent(self, event: QEvent) -> None:
        self._pressed_here = False


class ChipButton(RepeatButton):
    def __init__(self, key: str) -> None:
        super().__init__("", key, width=HEIGHT + 4)
        self.amount = 0

    def set_amount(self, amount: int) -> None:
        self.amount = amount
        self.setText(f"Add {format_money(amount)}")

    def paint_face(self, painter: QPainter) -> None:
        painter.setOpacity(1 if self.isEnabled() else 0.3)
        lift = 0 if self.isDown() else -3.5 if self.underMouse() and self.isEnabled() else -2
        draw_chip(painter, QPointF(0, lift), 22, self.amount)
        cap = centred(14, 14, 20, 18)
        draw_box(painter, cap, 3.5, colour("#1b1f25"), colour("white", 0.35), 0.8)
        draw_text(painter, cap, self.key, font(9), MUTED)


ACTION_TINTS = {
    Action.HIT: "#1c8a50",
    Action.STAY: "#b5353c",
    Action.DOUBLE: "#2668b8",
    Action.SPLIT: "#7549b0",
    Action.SURRENDER: "#946113",
    Action.INSURE: "#2668b8",
    Action.DECLINE: "#b5353c",
}
DEAL_KEYS = (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter)
