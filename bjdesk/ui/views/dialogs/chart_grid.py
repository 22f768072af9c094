"""A grid in the shape of a strategy chart: on screen, and on a page."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QTransform
from PySide6.QtWidgets import QWidget

from bjdesk.engine.cards import ACE
from bjdesk.strategy.chart import HARD, PAIR, SOFT, UPCARDS, Row
from bjdesk.ui.views import theme
from bjdesk.ui.views.controls.bar import announce
from bjdesk.ui.views.paint import LEFT, RIGHT, colour, draw_box, draw_text, font, smooth

Place = tuple[Row, int]  # a row and an upcard

_CELL_WIDTH, _CELL_HEIGHT, _LABEL_WIDTH, _GAP = 24, 21, 74, 4
_BLOCK_WIDTH = _LABEL_WIDTH + len(UPCARDS) * _CELL_WIDTH
_HEADING_LINES = 2
_STEPS = {Qt.Key.Key_Left: (0, -1), Qt.Key.Key_Right: (0, 1), Qt.Key.Key_Up: (-1, 0), Qt.Key.Key_Down: (1, 0)}


class Cell(NamedTuple):
    text: str
    fill: QColor
    ink: str


def _card_name(value: int) -> str:
    return "A" if value == ACE else str(value)


def _total_label(row: Row) -> str:
    return f"soft {row.number}" if row.kind == SOFT else str(row.number)


def _row_label(row: Row) -> str:
    if row.kind == PAIR:
        return f"{_card_name(row.number)}, {_card_name(row.number)}"
    if row.cards > 2:
        return f"{_total_label(row)} ({row.cards}+)"
    return f"A, {row.number - 11}" if row.kind == SOFT and 12 < row.number < 21 else _total_label(row)


class Sheet:
    """Hard totals, soft totals and pairs side by side; rows for three or more cards fill the room below."""

    def __init__(self, rows: Sequence[Row], cell: Callable[[Place], Cell]) -> None:
        self._cell = cell
        titles = {HARD: "Hard totals", SOFT: "Soft totals", PAIR: "Pairs"}
        columns = [[(title, [r for r in rows if r.kind == kind and r.cards == 2])] for kind, title in titles.items()]
        longer = [row for row in rows if row.cards > 2]
        used = [len(blocks[0][1]) for blocks in columns]
        lines = max(used)
        while sum(room := [max(lines - count - _HEADING_LINES, 0) for count in used]) < len(longer):
            lines += 1
        for blocks, free in zip(columns, room, strict=True):
            if longer[:free]:
                blocks.append(("Exceptions, by number of cards", longer[:free]))
                longer = longer[free:]
        self.width, self.height = 3 * _BLOCK_WIDTH + 2 * _GAP, (lines + _HEADING_LINES) * _CELL_HEIGHT
        self._headings: list[tuple[str, QRectF]] = []
        self.rows: dict[Row, QRectF] = {}
        for number, blocks in enumerate(columns):
            line = QRectF(number * (_BLOCK_WIDTH + _GAP), 0, _BLOCK_WIDTH, _CELL_HEIGHT)
            for title, block in blocks:
                self._headings.append((title, QRectF(line)))
                line.translate(0, _HEADING_LINES * _CELL_HEIGHT)
                for row in block:
                    self.rows[row] = QRectF(line)
                    line.translate(0, _CELL_HEIGHT)

    def box(self, place: Place) -> QRectF:
        return self._column(self.rows[place[0]], place[1])

    def fitted(self, area: QRectF) -> QTransform:
        scale = min(area.width() / (self.width + 4), area.height() / (self.height + 4))
        return QTransform().translate(area.center().x() - scale * self.width / 2, area.top()).scale(scale, scale)

    def paint(self, painter: QPainter, tones: theme.Colours) -> None:
        bold, plain = font(11.5), font(11.5, bold=False)
        for title, line in self._headings:
            draw_text(painter, line.adjusted(_LABEL_WIDTH, 5, 0, 0), title, font(12), tones.text, LEFT)
            for upcard in UPCARDS:
                draw_text(
                    painter,
                    self._column(line.translated(0, _CELL_HEIGHT), upcard),
                    _card_name(upcard),
                    plain,
                    tones.faint,
                )
        for row, line in self.rows.items():
            label = QRectF(line.left(), line.top(), _LABEL_WIDTH - 6, _CELL_HEIGHT)
            draw_text(painter, label, _row_label(row), plain, tones.text, RIGHT)
            for upcard in UPCARDS:
                cell, box = self._cell((row, upcard)), self._column(line, upcard).adjusted(0.7, 0.7, -0.7, -0.7)
                draw_box(painter, box, 3, cell.fill)
                if cell.text:
                    draw_text(painter, box.adjusted(1, 0, -1, 0), cell.text, bold, cell.ink)

    @staticmethod
    def _column(line: QRectF, upcard: int) -> QRectF:
        return QRectF(
            line.left() + _LABEL_WIDTH + UPCARDS.index(upcard) * _CELL_WIDTH, line.top(), _CELL_WIDTH, _CELL_HEIGHT
        )


class ChartGrid(QWidget):
    chosen = Signal(object)

    def __init__(self, name: str) -> None:
        super().__init__(accessibleName=name, focusPolicy=Qt.FocusPolicy.StrongFocus)
        self.sheet: Sheet | None = None
        self.selected: Place | None = None
        self.in_play: Place | None = None
        self.setMinimumSize(600, 250)

    def show_sheet(self, sheet: Sheet | None) -> None:
        self.sheet = sheet
        self.selected = self.selected if sheet and self.selected and self.selected[0] in sheet.rows else None
        self.mark_in_play(self.in_play)

    def mark_in_play(self, place: Place | None) -> None:
        self.in_play = place if place and self.sheet and place[0] in self.sheet.rows else None
        self.update()

    def choose(self, place: Place) -> None:
        self.selected = place
        self.update()
        self.chosen.emit(place)

    def describe(self, words: str) -> None:
        """What the selected cell says, for screen readers."""
        self.setAccessibleDescription(words)
        announce(self, words)

    def on_screen(self, place: Place) -> QRectF:
        assert self.sheet
        return self.sheet.fitted(QRectF(self.rect())).mapRect(self.sheet.box(place))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        places = ((row, upcard) for row in (self.sheet.rows if self.sheet else ()) for upcard in UPCARDS)
        if place := next((place for place in places if self.on_screen(place).contains(event.position())), None):
            self.choose(place)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        step = _STEPS.get(event.key())  # type: ignore[call-overload]
        if step is None or self.sheet is None:
            super().keyPressEvent(event)
            return
        rows = list(self.sheet.rows)
        if self.selected is None:
            self.choose((rows[0], UPCARDS[0]))
            return
        line, across = rows.index(self.selected[0]) + step[0], UPCARDS.index(self.selected[1]) + step[1]
        self.choose((rows[line % len(rows)], UPCARDS[across % len(UPCARDS)]))

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.sheet is None:
            return
        tones = theme.colours()
        with QPainter(self) as painter:
            smooth(painter)
            painter.setTransform(self.sheet.fitted(QRectF(self.rect())))
            if self.in_play:
                draw_box(painter, self.sheet.rows[self.in_play[0]].adjusted(4, -1, 2, 1), 4, colour(tones.accent, 0.4))
            self.sheet.paint(painter, tones)
            if self.in_play:
                draw_box(
                    painter,
                    self.sheet.box(self.in_play).adjusted(-2.5, -2.5, 2.5, 2.5),
                    6,
                    None,
                    colour(tones.accent),
                    3,
                )
            if self.selected:
                for ink, width in (tones.window, 4), (tones.text, 2):
                    draw_box(painter, self.sheet.box(self.selected), 4, None, colour(ink), width)
