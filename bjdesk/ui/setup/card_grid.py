"""Large buttons that look like cards, and a grid that fits as many across as there is room for."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFocusEvent, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QLayout, QScrollArea, QSizePolicy, QWidget

from bjdesk.ui.widgets.controls import spaced_grid
from bjdesk.ui.widgets.paint import draw_box, smooth
from bjdesk.ui.widgets.theme import colours
from bjdesk.ui.widgets.zoom import zoom_of

CORNER = 10


class CardButton(QAbstractButton):
    """A button whose face is a layout."""

    def __init__(self, name: str, description: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setAccessibleDescription(description)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)  # all are one width

    def paintEvent(self, event: QPaintEvent) -> None:
        tones, lit = colours(), self.hasFocus() or self.underMouse()
        with QPainter(self) as painter:
            smooth(painter)
            box = QRectF(self.rect()).adjusted(1.5, 1.5, -1.5, -1.5)
            draw_box(painter, box, CORNER, QColor(tones.button if self.underMouse() else tones.card))
            self.paint_art(painter, box)
            edge = QColor(tones.accent if lit else tones.line)
            if self.hasFocus():  # a pale line within, or the ring would be lost against a picture of its colour
                draw_box(painter, box.adjusted(2, 2, -2, -2), CORNER - 2, None, QColor(tones.card), 2)
            draw_box(painter, box, CORNER, None, edge, 2.5 if self.hasFocus() else 1)

    def paint_art(self, painter: QPainter, box: QRectF) -> None:
        """Anything that lies between the card's background and its border."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        grid = self.parentWidget()
        if not self.hasFocus():  # it has passed up from a button on the card
            event.ignore()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        elif not (isinstance(grid, CardGrid) and grid.move_focus(self, event.key())):
            super().keyPressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() is not Qt.FocusReason.MouseFocusReason:  # or the card would slide from under the click
            for area in self.window().findChildren(QScrollArea):
                area.ensureWidgetVisible(self, 0, 8)


class CardGrid(QWidget):
    """Cards in rows. They are at least `card_width` wide, and the arrow keys move among them."""

    def __init__(self, card_width: int, most_across: int, gap: int = 8) -> None:
        super().__init__()
        self.cards: list[CardButton] = []
        self._card_width, self._most_across, self._gap, self._across = card_width, most_across, gap, most_across
        self._grid = spaced_grid(gap, gap)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.setLayout(self._grid)

    def show_cards(self, cards: Sequence[CardButton]) -> None:
        for card in self.cards:
            self._grid.removeWidget(card)
            card.hide()
            card.deleteLater()
        self.cards = list(cards)
        self._arrange()

    def move_focus(self, card: CardButton, key: int) -> bool:
        """False if that key leads to no card."""
        steps: dict[int, int] = {
            Qt.Key.Key_Left: -1,
            Qt.Key.Key_Right: 1,
            Qt.Key.Key_Up: -self._across,
            Qt.Key.Key_Down: self._across,
        }
        if key not in steps or not 0 <= (place := self.cards.index(card) + steps[key]) < len(self.cards):
            return False
        self.cards[place].setFocus(Qt.FocusReason.TabFocusReason)
        return True

    def minimumSizeHint(self) -> QSize:
        return QSize(self._card_width, super().minimumSizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        fitting = (self.width() / zoom_of(self) + self._gap) // (self._card_width + self._gap)
        across = min(max(int(fitting), 1), self._most_across)
        if across != self._across:
            self._across = across
            self._arrange()

    def _arrange(self) -> None:
        for place, card in enumerate(self.cards):
            self._grid.removeWidget(card)
            self._grid.addWidget(card, *divmod(place, self._across))
        for place in range(self._most_across):
            self._grid.setColumnStretch(place, place < self._across)
        # An empty column has no gap, which would make a short row's cards wider than those of a full one.
        self._grid.setContentsMargins(0, 0, self._grid.horizontalSpacing() * max(self._across - len(self.cards), 0), 0)
