"""The bars that lead from page to page. They are always dark, like the table, and each button stands for an action."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QAction, QCursor, QKeyEvent, QKeySequence, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QHBoxLayout, QSizePolicy, QSpacerItem, QWidget

from bjdesk.ui.app.icons import NavigationIcon
from bjdesk.ui.widgets.paint import (
    CREAM,
    GOLD,
    INK,
    LEFT,
    MUTED,
    PALE_GOLD,
    RIGHT,
    centred,
    colour,
    draw_box,
    draw_text,
    elided,
    font,
    shaded,
    smooth,
    text_width,
)

# Lengths are pixels in the smallest window, and grow with it.
_PADDING, _ICON, _GAP, _TYPE = 13, 17, 7, 13
_DISABLED = "#5d656f"
_MOST_ON_A_BADGE = 99


class NavigationButton(QAbstractButton):
    """A tab that is underlined while its page shows or, if `framed`, a command."""

    def __init__(self, action: QAction, icon: NavigationIcon | None = None, *, framed: bool = False) -> None:
        super().__init__()
        self._action, self._icon, self._framed = action, icon, framed
        self._scale, self.badge, self.dotted = 1.0, 0, False
        self.setText("" if icon is NavigationIcon.MENU else action.iconText())
        self.setAccessibleName(action.iconText())
        self.setCheckable(action.isCheckable())
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the keys with the page
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Expanding)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(action.trigger)
        action.changed.connect(self._follow_action)
        self._follow_action()

    def set_scale(self, scale: float) -> None:
        self._scale = scale
        self.updateGeometry()

    def show_badge(self, number: int, meaning: str) -> None:
        """It lies over a corner of the icon, so that it hides no letter and no button moves from under the pointer."""
        self.badge = number
        self.setAccessibleDescription(meaning)
        self._follow_action()

    def show_dot(self, meaning: str) -> None:
        """A quieter badge, which an empty meaning takes away."""
        self.dotted = bool(meaning)
        self.show_badge(0, meaning)

    def sizeHint(self) -> QSize:
        words = text_width(self.text(), font(_TYPE)) + 1 if self.text() else -_GAP
        width = 2 * (_PADDING + 3 * self._framed) + (_ICON + _GAP if self._icon else 0) + words
        return QSize(round(width * self._scale), 1)

    def nextCheckState(self) -> None:
        """The action decides."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        elif event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self.focusNextPrevChild(event.key() == Qt.Key.Key_Right)
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        box = QRectF(0, 0, self.width() / self._scale, self.height() / self._scale)
        # Qt does not notice that the pointer left while a menu was open.
        hovered = self.underMouse() and self.rect().contains(self.mapFromGlobal(QCursor.pos()))
        chosen, lit = self.isChecked(), self.isEnabled() and (hovered or self.hasFocus())
        ink = _DISABLED if not self.isEnabled() else PALE_GOLD if self._framed else CREAM if chosen or lit else MUTED
        left = _PADDING + 3 * self._framed
        with QPainter(self) as painter:
            smooth(painter)
            painter.scale(self._scale, self._scale)
            self._paint_ground(painter, box, lit=lit)
            mark = centred(_ICON, _ICON, left + _ICON / 2, box.center().y())
            if self._icon:
                self._icon.paint(painter, mark, GOLD if chosen else ink)
            words = box.adjusted(left + (_ICON + _GAP if self._icon else 0), 0, 0, 0)
            draw_text(painter, words, self.text(), font(_TYPE), ink, LEFT)
            if self.badge:
                self._paint_badge(painter, words.left() - 2)
            elif self.dotted:
                draw_box(painter, centred(6, 6, box.right() - 7, 11), 3, colour(GOLD))

    def _paint_ground(self, painter: QPainter, box: QRectF, *, lit: bool) -> None:
        inside = box.adjusted(2, 4, -2, -5)
        if self._framed:
            fill = colour(GOLD, 0.22 if lit else 0.09) if self.isEnabled() else None
            edge = colour(GOLD, 0.7) if self.isEnabled() else colour(_DISABLED, 0.5)
            draw_box(painter, inside, 7, fill, edge)
        elif lit:
            draw_box(painter, inside, 7, colour(CREAM, 0.14 if self.isDown() else 0.08))
        if self.isChecked():
            draw_box(
                painter, QRectF(_PADDING - 3, box.bottom() - 2.5, box.width() - 2 * _PADDING + 6, 5), 2, colour(GOLD)
            )
        if self.hasFocus():
            draw_box(painter, inside, 7, None, colour(CREAM), 1.5)

    def _paint_badge(self, painter: QPainter, right: float) -> None:
        text, face = f"{_MOST_ON_A_BADGE}+" if self.badge > _MOST_ON_A_BADGE else str(self.badge), font(9.5)
        pill = centred(max(text_width(text, face) + 8, 15), 14, y=9)
        pill.moveRight(right)
        draw_box(painter, pill, 7, colour(GOLD), colour(INK), 1.5)
        draw_text(painter, pill, text, face, INK)

    def _follow_action(self) -> None:
        action = self._action
        keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        tip = f"{action.toolTip()} ({keys})" if keys else action.toolTip()
        self.setToolTip(f"{tip}\n{self.accessibleDescription()}".strip())
        self.setEnabled(action.isEnabled())
        self.setChecked(action.isChecked())
        self.update()


class NavigationBar(QWidget):
    """Tabs from the left and, at the right, a caption and the commands."""

    def __init__(self, name: str, height: int, top: str, bottom: str) -> None:
        """It is shaded from `top` to `bottom`."""
        super().__init__(accessibleName=name)
        self.buttons: dict[QAction, NavigationButton] = {}
        self._height, self._shades, self._scale = height, (top, bottom), 1.0
        self._tabs = 0
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(4, 0, 6, 0)
        self._row.setSpacing(0)
        self._gap = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self._row.addSpacerItem(self._gap)
        self.setFixedHeight(height)

    def add_tab(self, action: QAction, icon: NavigationIcon | None = None) -> None:
        self.buttons[action] = NavigationButton(action, icon)
        self._row.insertWidget(self._tabs, self.buttons[action])
        self._tabs += 1

    def add_command(self, action: QAction, icon: NavigationIcon) -> None:
        self.buttons[action] = NavigationButton(action, icon, framed=True)
        self._row.addWidget(self.buttons[action])

    def show_caption(self, caption: str) -> None:
        self.setAccessibleDescription(caption)
        self.update()

    def set_scale(self, scale: float) -> None:
        self._scale = scale
        self.setFixedHeight(round(self._height * scale))
        for button in self.buttons.values():
            button.set_scale(scale)

    def paintEvent(self, event: QPaintEvent) -> None:
        box, face = QRectF(self.rect()), font(12 * self._scale, bold=False)
        spare = QRectF(self._gap.geometry()).adjusted(20, 0, -8, 0)
        with QPainter(self) as painter:
            painter.fillRect(box, shaded(box, *self._shades))
            painter.fillRect(QRectF(0, box.bottom() - 1, box.width(), 1), colour(CREAM, 0.09))
            if caption := self.accessibleDescription():
                smooth(painter)
                draw_text(painter, spare, elided(caption, face, spare.width()), face, MUTED, RIGHT)
