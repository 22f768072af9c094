"""After a missed check: the cards since the last right answer, each with its tag and the count after it."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QDialogButtonBox, QFrame, QScrollArea, QWidget

from bjdesk.counting.checks import Miss, Tagged
from bjdesk.strategy.counts import format_count
from bjdesk.ui.felt.cards import ASPECT, CardSprite
from bjdesk.ui.widgets.controls import Dialog, Label, column, named
from bjdesk.ui.widgets.paint import (
    CREAM,
    GOLD,
    LEFT,
    LOSS,
    PUSH,
    WIN,
    centred,
    colour,
    draw_box,
    draw_text,
    font,
    smooth,
)
from bjdesk.ui.widgets.zoom import zoom_of

_FELT = "#0f5a3a"
_CARD, _STEP, _MARGIN = 46, 54, 16
_LINE, _HEADING = 122, 26


class _RoundOfCards(QWidget):
    def __init__(self, title: str, cards: Sequence[Tagged], four_colours: bool) -> None:
        super().__init__(accessibleName=title)
        self._title, self._cards, self._four_colours = title, cards, four_colours
        said = (f"{each.card.name}, tag {each.tag:+g}, count {each.running:+g}" for each in cards)
        self.setAccessibleDescription("; ".join(said))

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return round((_HEADING + _LINE * -(-len(self._cards) // self._across(width))) * zoom_of(self))

    def sizeHint(self) -> QSize:
        return QSize(8 * _STEP, _HEADING + _LINE) * zoom_of(self)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            smooth(painter)
            painter.fillRect(self.rect(), QColor(_FELT))
            painter.scale(zoom_of(self), zoom_of(self))
            draw_text(painter, QRectF(_MARGIN, 4, self.width() - 2 * _MARGIN, 20), self._title, font(12), GOLD, LEFT)
            for number, each in enumerate(self._cards):
                line, place = divmod(number, self._across(self.width()))
                painter.save()
                painter.translate(QPointF(_MARGIN + _CARD / 2 + place * _STEP, _HEADING + line * _LINE))
                self._paint_card(painter, each)
                painter.restore()

    def _across(self, width: int) -> int:
        return max(int(width / zoom_of(self) - _MARGIN) // _STEP, 1)

    def _paint_card(self, painter: QPainter, each: Tagged) -> None:
        painter.translate(0, _CARD * ASPECT / 2 + 2)
        CardSprite(each.card, _CARD, self._four_colours).paint(painter)
        tag = centred(38, 18, 0, 46)
        draw_box(painter, tag, 9, colour(WIN if each.tag > 0 else LOSS if each.tag else PUSH))
        draw_text(painter, tag, format_count(each.tag), font(11.5), "white")
        draw_text(painter, centred(_STEP, 18, 0, 68), format_count(each.running), font(14), CREAM)


class CountReplayDialog(Dialog):
    def __init__(self, miss: Miss, four_colours: bool, parent: QWidget) -> None:
        super().__init__(parent, "Find the Slip", modal=True)
        self.miss = miss
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        rounds, before = [], miss.before
        for number, cards in enumerate(miss.rounds):
            title = f"{miss.title_of(number)}, from {format_count(before)}"
            told = ", which you were told" if number and number == miss.told else ""
            rounds.append(_RoundOfCards(title + told, cards, four_colours))
            before = cards[-1].running
        self._first_new = rounds[miss.told] if miss.told < len(rounds) else None
        felt = QWidget(styleSheet=f"background: {_FELT};")
        layout = column(*rounds, None)
        layout.setContentsMargins(0, 4, 0, 0)
        layout.setSpacing(0)
        felt.setLayout(layout)
        self.cards = named(QScrollArea(widgetResizable=True), "Cards and tags")
        self.cards.setFrameShape(QFrame.Shape.NoFrame)
        self.cards.setWidget(felt)
        self.cards.verticalScrollBar().rangeChanged.connect(self._scroll_to_new)
        buttons = QDialogButtonBox()
        carry_on = buttons.addButton("Carry On", QDialogButtonBox.ButtonRole.AcceptRole)
        buttons.accepted.connect(self.accept)
        key = Label("Under each card are its tag, and the running count after it.", "faint")
        words = Label(miss.verdict, size=1.4, bold=True), Label(miss.clue, wrap=True)
        self.setLayout(column(*words, self.cards, key, buttons))
        carry_on.setDefault(True)
        self.resize(820, min(170 + len(rounds) * (_HEADING + _LINE), 600))
        self.cards.setFocus()

    def _scroll_to_new(self) -> None:
        if self._first_new:
            self.cards.verticalScrollBar().setValue(self._first_new.y())
