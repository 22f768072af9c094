"""A grid in the shape of a strategy chart: on screen, and on a page."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QTransform
from PySide6.QtWidgets import QWidget

from bjdesk.engine.cards import ACE
from bjdesk.strategy.chart import DOUBLED, HARD, PAIR, SOFT, UPCARDS, Row
from bjdesk.ui.widgets import theme
from bjdesk.ui.widgets.controls import fit_to_font
from bjdesk.ui.widgets.paint import LEFT, RIGHT, colour, draw_box, draw_text, font, smooth, text_width
from bjdesk.ui.widgets.speech import announce

Place = tuple[Row, int]  # a row and an upcard

BLOCK_TITLES = {HARD: "Hard totals", SOFT: "Soft totals", PAIR: "Pairs"}
_CELL_WIDTH, _CELL_HEIGHT, _LABEL_WIDTH, _GAP = 24, 21, 78, 14
_BLOCK_WIDTH = _LABEL_WIDTH + len(UPCARDS) * _CELL_WIDTH
_HEADING_LINES, _BLOCK_GAP = 2, 10
_LONGER_TITLE, _LONGER_KEY = "Exceptions", "(3+) is three or more cards"
_TOKEN = "token"
_STEPS = {Qt.Key.Key_Left: (0, -1), Qt.Key.Key_Right: (0, 1), Qt.Key.Key_Up: (-1, 0), Qt.Key.Key_Down: (1, 0)}


class GridCell(NamedTuple):
    text: str
    fill: QColor
    ink: str


def card_name(value: int) -> str:
    return "A" if value == ACE else str(value)


def _total_label(row: Row) -> str:
    return f"soft {row.number}" if row.kind == SOFT else str(row.number)


def row_label(row: Row) -> str:
    if row.kind == DOUBLED:
        return f"doubled {row.number}"
    if row.token:
        return f"{row_label(row._replace(token=False))} {_TOKEN}"
    if row.kind == PAIR:
        return f"{card_name(row.number)}, {card_name(row.number)}"
    if row.cards > 2:
        return f"{_total_label(row)} ({row.cards}+)"
    return f"A, {row.number - 11}" if row.kind == SOFT and 12 < row.number < 21 else _total_label(row)


class Sheet:
    """The layout of a chart.

    Hard totals, soft totals and pairs side by side; rows for three or more cards fill the room below.
    """

    def __init__(self, rows: Sequence[Row], cell: Callable[[Place], GridCell]) -> None:
        self._cell = cell
        self._headings: list[tuple[str, QRectF]] = []
        self.rows: dict[Row, QRectF] = {}
        hard, soft, pairs = (
            self._add_block(title, [row for row in rows if row.kind == kind and row.opening], place, 0)
            for place, (kind, title) in enumerate(BLOCK_TITLES.items())
        )
        if longer := [row for row in rows if not row.opening]:
            if soft + _BLOCK_GAP + (_HEADING_LINES + len(longer)) * _CELL_HEIGHT <= hard + _CELL_HEIGHT:
                self._add_block(_LONGER_TITLE, longer, 1, soft + _BLOCK_GAP)
            else:
                top, half = max(soft, pairs) + _BLOCK_GAP, (len(longer) + 1) // 2
                self._add_block(_LONGER_TITLE, longer[:half], 1, top)
                if longer[half:]:
                    self._add_block("", longer[half:], 2, top)
        self.width = 3 * _BLOCK_WIDTH + 2 * _GAP
        self.height = max([hard, *(line.bottom() for line in self.rows.values())])

    def _add_block(self, title: str, rows: Sequence[Row], place: int, top: float) -> float:
        """Returns where it ends."""
        line = QRectF(place * (_BLOCK_WIDTH + _GAP), top, _BLOCK_WIDTH, _CELL_HEIGHT)
        self._headings.append((title, line))
        for number, row in enumerate(rows, _HEADING_LINES):
            self.rows[row] = line.translated(0, number * _CELL_HEIGHT)
        return top + (_HEADING_LINES + len(rows)) * _CELL_HEIGHT

    def box(self, place: Place) -> QRectF:
        return self._column(self.rows[place[0]], place[1])

    def fitted(self, area: QRectF) -> QTransform:
        scale = min(area.width() / (self.width + 4), area.height() / (self.height + 4))
        return QTransform().translate(area.center().x() - scale * self.width / 2, area.top()).scale(scale, scale)

    def paint(self, painter: QPainter, tones: theme.Colours) -> None:
        bold, plain = font(11.5), font(11.5, bold=False)
        for title, line in self._headings:
            heading = line.adjusted(_LABEL_WIDTH, 5, 0, 0)
            draw_text(painter, heading, title, font(12), tones.text, LEFT)
            if title == _LONGER_TITLE:
                key = heading.translated(text_width(title, font(12)) + 8, 0)
                draw_text(painter, key, _LONGER_KEY, font(11, bold=False), tones.faint, LEFT)
            for upcard in UPCARDS:
                draw_text(
                    painter,
                    self._column(line.translated(0, _CELL_HEIGHT), upcard),
                    card_name(upcard),
                    plain,
                    tones.faint,
                )
        for row, line in self.rows.items():
            label = QRectF(line.left(), line.top(), _LABEL_WIDTH - 6, _CELL_HEIGHT)
            draw_text(painter, label, row_label(row), plain, tones.text, RIGHT)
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


def paint_swatches(painter: QPainter, line: QRectF, entries: Sequence[tuple[GridCell, str]], ink: str) -> None:
    """A key: sample cells, each with its meaning."""
    face = font(11, bold=False)
    widths = [text_width(words, face) + 44 for _, words in entries]
    scale = min(line.width() / sum(widths), line.height() / 20)
    painter.save()
    painter.translate(line.center().x() - scale * sum(widths) / 2, line.center().y())
    painter.scale(scale, scale)
    for (cell, words), width in zip(entries, widths, strict=True):
        swatch = QRectF(6, -9, 23, 18)
        draw_box(painter, swatch, 3, cell.fill)
        draw_text(painter, swatch, cell.text, font(11), cell.ink)
        draw_text(painter, QRectF(34, -9, width, 18), words, face, ink, LEFT)
        painter.translate(width, 0)
    painter.restore()


class GridKey(QWidget):
    def __init__(self) -> None:
        super().__init__(accessibleName="Key")
        self._entries: Sequence[tuple[GridCell, str]] = ()
        fit_to_font(self, lambda metrics: self.setFixedHeight(metrics.height() + 7))

    def show_entries(self, entries: Sequence[tuple[GridCell, str]]) -> None:
        self._entries = entries
        self.setAccessibleDescription("; ".join(f"{cell.text or 'Empty'}: {words}" for cell, words in entries))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._entries:
            with QPainter(self) as painter:
                smooth(painter)
                paint_swatches(painter, QRectF(self.rect()), self._entries, theme.colours().text)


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
            if self.hasFocus():
                draw_box(painter, QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, None, colour(tones.accent))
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
