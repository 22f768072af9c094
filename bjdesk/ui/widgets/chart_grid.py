"""A grid in the shape of a strategy chart: on screen, and on a page."""

import math
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFont, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QTransform
from PySide6.QtWidgets import QWidget

from bjdesk.engine.cards import ACE
from bjdesk.strategy.chart import DOUBLED, DOUBLED_ROWS, HARD, PAIR, SOFT, UPCARDS, Place, Row
from bjdesk.ui.widgets import theme
from bjdesk.ui.widgets.controls import fit_to_font
from bjdesk.ui.widgets.paint import LEFT, RIGHT, colour, draw_box, draw_text, font, smooth, text_width
from bjdesk.ui.widgets.speech import announce

BLOCK_TITLES = {HARD: "Hard totals", SOFT: "Soft totals", PAIR: "Pairs"}
_CELL_WIDTH, _CELL_HEIGHT, _GAP = 24, 21, 12
_CELLS_WIDTH = len(UPCARDS) * _CELL_WIDTH
_LETTER_SIZE, _LABEL_SIZE, _LABEL_MARGIN = 14, 13, 6
_HEADING_LINES, _BLOCK_GAP = 2, 8
_USUAL_HEIGHT = 19 * _CELL_HEIGHT  # of the hard totals
_MOST_ROWS, _FEW_ROWS, _MOST_COLUMNS = 20, 8, 4  # of a further block; of one that needs no dividing; of a sheet
_LONGER_KEY = "(3+) is three or more cards"
_TOKEN = "token"
_STEPS = {Qt.Key.Key_Left: (0, -1), Qt.Key.Key_Right: (0, 1), Qt.Key.Key_Up: (-1, 0), Qt.Key.Key_Down: (1, 0)}


class GridCell(NamedTuple):
    text: str
    fill: QColor
    ink: str
    dotted: bool = False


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


class _Block(NamedTuple):
    title: str
    remark: str
    labels: dict[Row, str]

    @property
    def height(self) -> int:
        return (_HEADING_LINES + len(self.labels)) * _CELL_HEIGHT


def _height(blocks: Sequence[_Block]) -> int:
    return sum(block.height + _BLOCK_GAP for block in blocks) - _BLOCK_GAP


def _columns(rows: Sequence[Row]) -> list[list[_Block]]:
    """The plainest hands side by side. Each further block goes where there is room below, or else to the right."""
    token, cards = min(((row.token, row.cards) for row in rows), default=(False, 2))
    plainest = [row for row in rows if (row.token, row.cards) == (token, cards) and row.kind != DOUBLED]
    remark = "on a token" if token else f"of {cards} cards" if cards > 2 else ""
    columns = [
        [_Block(title, remark, {row: _total_label(row) if cards > 2 else _own_label(row) for row in alike})]
        for kind, title in BLOCK_TITLES.items()
        if (alike := [row for row in plainest if row.kind == kind])
    ]
    limit = max([_USUAL_HEIGHT, *map(_height, columns)]) + 3 * _CELL_HEIGHT
    for block in _further_blocks([row for row in rows if row not in plainest], token=token):
        shortest = min(columns, key=_height)
        if _height([*shortest, block]) > limit and len(columns) < _MOST_COLUMNS:
            columns.append([block])
        else:
            shortest.append(block)
    return columns


def _further_blocks(rows: Sequence[Row], *, token: bool) -> Iterator[_Block]:
    """`token` says that the whole sheet is for hands on one."""
    doubled = [row for row in rows if row.kind == DOUBLED]
    on_token = [row for row in rows if row.token and not token]
    longer = [row for row in rows if row not in doubled and row not in on_token]
    hard, soft = ([row for row in longer if (row.kind == SOFT) is wanted] for wanted in (False, True))
    for title, remark, alike in (
        *(("Exceptions", _LONGER_KEY, part) for part in ((hard, soft) if len(longer) > _FEW_ROWS else (longer,))),
        ("On a token", "after a free split", on_token),
        ("After a double", "stay, or rescue", doubled),
    ):
        for start in range(0, len(alike), _MOST_ROWS):
            yield _Block(title, remark, {row: _own_label(row) for row in alike[start : start + _MOST_ROWS]})


def _own_label(row: Row) -> str:
    """Without what its block's title says."""
    if row.kind == DOUBLED:
        return f"≤ {row.number}" if row == DOUBLED_ROWS[0] else str(row.number)
    return row_label(row._replace(token=False))


class Sheet:
    """The layout of a chart: hard totals, soft totals and pairs side by side, and then any further hands."""

    def __init__(self, rows: Sequence[Row], cell: Callable[[Place], GridCell]) -> None:
        self._cell = cell
        self._blocks: list[tuple[_Block, QRectF]] = []  # each with its first line
        self.rows: dict[Row, QRectF] = {}
        columns, left, face = _columns(rows), 0, font(_LABEL_SIZE, bold=False)
        for blocks in columns:
            labels = max(text_width(label, face) for block in blocks for label in block.labels.values())
            width = math.ceil(labels) + 2 * _LABEL_MARGIN + _CELLS_WIDTH
            line = QRectF(left, 0, width, _CELL_HEIGHT)
            for block in blocks:
                self._blocks.append((block, line))
                for number, row in enumerate(block.labels, _HEADING_LINES):
                    self.rows[row] = line.translated(0, number * _CELL_HEIGHT)
                line = line.translated(0, block.height + _BLOCK_GAP)
            left += width + _GAP
        self.width = max(left - _GAP + _LABEL_MARGIN, 1)
        self.height = max([_USUAL_HEIGHT, *map(_height, columns)])

    def box(self, place: Place) -> QRectF:
        return self._column(self.rows[place[0]], place[1])

    def fitted(self, area: QRectF) -> QTransform:
        scale = min(area.width() / (self.width + 4), area.height() / (self.height + 4))
        return QTransform().translate(area.center().x() - scale * self.width / 2, area.top()).scale(scale, scale)

    def paint(self, painter: QPainter, tones: theme.Colours) -> None:
        bold, plain = font(_LETTER_SIZE), font(_LABEL_SIZE, bold=False)
        for block, first in self._blocks:
            heading = first.adjusted(first.width() - _CELLS_WIDTH, 5, 0, 0)
            draw_text(painter, heading, block.title, font(_LABEL_SIZE), tones.text, LEFT)
            heading.adjust(text_width(block.title, font(_LABEL_SIZE)) + 6, 0, 0, 0)
            draw_text(painter, heading, block.remark, font(12, bold=False), tones.faint, LEFT)
            for upcard in UPCARDS:
                box = self._column(first.translated(0, _CELL_HEIGHT), upcard)
                draw_text(painter, box, card_name(upcard), plain, tones.faint)
            for row, label in block.labels.items():
                line = self.rows[row]
                draw_text(
                    painter, line.adjusted(0, 0, -_CELLS_WIDTH - _LABEL_MARGIN, 0), label, plain, tones.text, RIGHT
                )
                for upcard in UPCARDS:
                    box = self._column(line, upcard).adjusted(0.7, 0.7, -0.7, -0.7)
                    _paint_cell(painter, box, self._cell((row, upcard)), bold)

    @staticmethod
    def _column(line: QRectF, upcard: int) -> QRectF:
        left = line.right() - _CELLS_WIDTH + UPCARDS.index(upcard) * _CELL_WIDTH
        return QRectF(left, line.top(), _CELL_WIDTH, _CELL_HEIGHT)


def _paint_cell(painter: QPainter, box: QRectF, cell: GridCell, face: QFont) -> None:
    draw_box(painter, box, 3, cell.fill)
    if cell.text:
        draw_text(painter, box.adjusted(1, 0, -1, 0), cell.text, face, cell.ink)
    if cell.dotted:
        draw_box(painter, QRectF(box.right() - 5.5, box.top() + 0.8, 4.6, 4.6), 2.3, colour(cell.ink))


def paint_swatches(painter: QPainter, line: QRectF, entries: Sequence[tuple[GridCell, str]], ink: str) -> None:
    """A key: sample cells, each with its meaning."""
    face = font(11, bold=False)
    widths = [text_width(words, face) + 44 for _, words in entries]
    scale = min(line.width() / sum(widths), line.height() / 20)
    painter.save()
    painter.translate(line.center().x() - scale * sum(widths) / 2, line.center().y())
    painter.scale(scale, scale)
    for (cell, words), width in zip(entries, widths, strict=True):
        _paint_cell(painter, QRectF(6, -9, 23, 18), cell, font(12))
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
                draw_box(painter, self.sheet.rows[self.in_play[0]].adjusted(1, -1, 2, 1), 4, colour(tones.accent, 0.4))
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
