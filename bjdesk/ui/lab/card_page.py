"""A trip card on paper: a whole page, or four panels that fold to the size of a bank card."""

from enum import Enum
from functools import partial
from itertools import groupby
from pathlib import Path

from PySide6.QtCore import QLineF, QMarginsF, QRectF, Qt
from PySide6.QtGui import QColor, QPagedPaintDevice, QPageLayout, QPaintDevice, QPainter, QPen

from bjdesk.atomic_file import write_file
from bjdesk.engine.cards import VALUE_NAMES, Card
from bjdesk.engine.money import format_money
from bjdesk.lab.trip_card import IndexedCell, TripCard
from bjdesk.lab.trip_words import method_text, plan_figures
from bjdesk.strategy.chart import HARD, PAIR, SOFT, UPCARDS, Row
from bjdesk.strategy.counts import Conversion, format_count
from bjdesk.text.ramps import ramp_lines
from bjdesk.ui.widgets import theme
from bjdesk.ui.widgets.chart_grid import BLOCK_TITLES, card_name, row_label
from bjdesk.ui.widgets.chart_page import MEANINGS, pdf_bytes
from bjdesk.ui.widgets.paint import CENTRE, INK, LEFT, RIGHT, draw_box, draw_text, font, smooth


class CardSize(Enum):
    PAGE = "Whole page"
    WALLET = "Wallet"


# Lengths are millimetres. The sheet fits both A4 and Letter within the margins.
SHEET = QRectF(0, 0, 190, 258)
_MARGIN = 10
_PANEL = QRectF(0, 0, 85.6, 54)
_FAINT, _RULE, _ACCENT, _BAND = "#474e57", "#a9adb2", theme.LIGHT.accent, "#eef1ee"
# The chart's hues, made lighter or darker so that neighbours differ in grey too.
_FILLS = {"H": "#f4faf5", "S": "#f9cfcb", "D": "#8bbaf2", "P": "#c2a4ee", "R": "#f2c64d"}
_ROUNDINGS = {Conversion.FLOOR: "down", Conversion.TRUNCATE: "toward zero", Conversion.ROUND: "to the nearest"}
_NO_PROMISE = "Long-run averages for play without mistakes. No plan makes a win certain."


def portrait(device: QPagedPaintDevice) -> None:
    device.setPageOrientation(QPageLayout.Orientation.Portrait)
    device.setPageMargins(QMarginsF(_MARGIN, _MARGIN, _MARGIN, _MARGIN), QPageLayout.Unit.Millimeter)


def save_card(path: Path, card: TripCard, size: CardSize) -> None:
    """As a PDF. Raises BjdeskError if it cannot be written."""
    write_file(path, pdf_bytes(f"Trip card: {card.game.name}", portrait, partial(print_card, card=card, size=size)))


def print_card(device: QPaintDevice, card: TripCard, size: CardSize) -> None:
    """At its true size, or smaller on paper that has no room for that."""
    scale = min(device.logicalDpiX() / 25.4, device.width() / SHEET.width(), device.height() / SHEET.height())
    with QPainter(device) as painter:
        painter.translate((device.width() - scale * SHEET.width()) / 2, 0)
        painter.scale(scale, scale)
        paint_card(painter, card, size)


def paint_card(painter: QPainter, card: TripCard, size: CardSize) -> None:
    smooth(painter)
    drawing = _CardDrawing(painter, card)
    drawing.page() if size is CardSize.PAGE else drawing.wallet()


def drawn_area(size: CardSize) -> QRectF:
    return SHEET if size is CardSize.PAGE else QRectF(0, 0, SHEET.width(), 2 * _PANEL.height() + 16)


class _CardDrawing:
    def __init__(self, painter: QPainter, card: TripCard) -> None:
        self._painter, self._card = painter, card
        self._count, self._rules = card.plan.request.player.count, card.game.rules

    def page(self) -> None:
        card, figures = self._card, plan_figures(self._card.plan)
        draw_text(self._painter, QRectF(0, 0, 140, 10), card.game.name, font(7.5, serif=True), INK, LEFT)
        self._text(QRectF(142, 1, 48, 10), f"{self._count.name} trip card", 3.8, RIGHT, bold=True, ink=_ACCENT)
        self._text(QRectF(0, 10, 190, 5), card.game.summary, 3.3, ink=_FAINT)
        self._line(QLineF(0, 17, 190, 17), _ACCENT, 0.5)
        soft, pairs = (len(self._lines(kind)) + 1 for kind in (SOFT, PAIR))
        split = 190 * soft / (soft + pairs)
        self._block(HARD, QRectF(0, 20, 93, 130), 3.3)
        self._block(SOFT, QRectF(97, 20, 93, split - 3), 3.3)
        self._block(PAIR, QRectF(97, 20 + split, 93, 190 - split), 3.3)
        self._bets(QRectF(0, 154, 93, 56), 3.6)
        self._line(QLineF(0, 214, 190, 214), _RULE, 0.2)
        self._key(QRectF(0, 217, 190, 5), 2.8)
        notes = [*self._reading(), self._tags()]
        if rounded := _ROUNDINGS.get(self._count.conversion):
            notes.append(f"The true count is the running count divided by the decks left, rounded {rounded}.")
        for number, note in enumerate(notes):
            self._text(QRectF(0, 224 + 5 * number, 190, 5), note, 3)
        bankroll = format_money(card.plan.request.bankroll)
        worth = f"With {bankroll}: {figures.win} an hour; risk of going broke {figures.risk}; long run {figures.n0}."
        draw_box(self._painter, QRectF(0, 246, 190, 12), 1.5, QColor(_BAND))
        self._text(QRectF(3, 247, 184, 5.5), worth, 3.1, CENTRE, bold=True)
        self._text(QRectF(3, 252, 184, 5), _NO_PROMISE, 2.8, CENTRE, ink=_FAINT)

    def wallet(self) -> None:
        left, width, height = (SHEET.width() - 2 * _PANEL.width()) / 2, _PANEL.width(), _PANEL.height()
        whole = QRectF(left, 3, 2 * width, 2 * height)
        front, *blocks = (
            _PANEL.translated(left + across * width, 3 + down * height).adjusted(2, 1.5, -2, -2)
            for down in range(2)
            for across in range(2)
        )
        draw_box(self._painter, whole, 3, None, QColor(INK), 0.2)
        middle = whole.center()
        for fold in (
            QLineF(left, middle.y(), whole.right(), middle.y()),
            QLineF(middle.x(), 3, middle.x(), whole.bottom()),
        ):
            self._line(fold, _RULE, 0.15, Qt.PenStyle.DashLine)
        for kind, box in zip((HARD, SOFT, PAIR), blocks, strict=True):
            self._block(kind, box, 2.4)
        x, y, wide = front.left() + 1, front.top(), front.width() - 2
        draw_text(self._painter, QRectF(x, y + 0.5, wide, 5), self._card.game.name, font(3.8, serif=True), INK, LEFT)
        self._text(QRectF(x, y + 5.3, wide, 3), self._card.game.summary, 2.2, ink=_FAINT)
        self._bets(QRectF(x, y + 9.5, wide, 31), 2.6)
        self._text(QRectF(x, y + 41.5, wide, 3), self._tags(), 2.1)
        self._text(
            QRectF(x, y + 44.5, wide, 3), "H hit · S stay · D double · P split · R surrender · Dh: or else hit", 2.1
        )
        examples = " · ".join(f"{each.text}: {each.meaning}" for each in self._card.playbook.examples)
        self._text(QRectF(x, y + 47.5, wide, 3), examples, 2.1)
        advice = "Print at actual size. Cut along the outline, and fold on the dashed lines."
        self._text(QRectF(0, whole.bottom() + 3, SHEET.width(), 5), advice, 3, CENTRE, ink=_FAINT)

    def _lines(self, kind: str) -> list[tuple[str, tuple[IndexedCell, ...]]]:
        """Totals that are played alike share a line."""
        chart = self._card.playbook.chart
        rows = [row for row in chart if row.kind == kind]
        runs = groupby(rows, lambda row: (chart[row], row if kind != HARD or row.cards > 2 else None))
        return [(_run_label(list(run)), cells) for (cells, _), run in runs]

    def _block(self, kind: str, box: QRectF, size: float) -> None:
        lines, label, heading = self._lines(kind), 3.9 * size, 3.1 * size
        if compact := size < 3:  # its title shares the upcards' line
            heading = 1.6 * size
        weights = [1 + (0.55 if compact else 0.25) * max(len(cell.departures) for cell in cells) for _, cells in lines]
        width, top = (box.width() - label) / len(UPCARDS), box.top() + heading
        title = BLOCK_TITLES[kind]
        if compact:
            self._text(
                QRectF(box.left(), box.top(), label - 1, heading), title.split()[0], size, RIGHT, bold=True, ink=_ACCENT
            )
        else:
            self._text(
                QRectF(box.left(), box.top(), box.width(), heading / 2), title, 1.2 * size, bold=True, ink=_ACCENT
            )
        for across, upcard in enumerate(UPCARDS):
            head = QRectF(box.left() + label + across * width, box.top() + heading - 1.6 * size, width, 1.6 * size)
            self._text(head, card_name(upcard), size, CENTRE, bold=True)
        for (name, cells), weight in zip(lines, weights, strict=True):
            height = (box.height() - heading) * weight / sum(weights)
            self._text(QRectF(box.left(), top, label - 1, height), name, min(size, 0.9 * height), RIGHT, bold=True)
            for across, cell in enumerate(cells):
                self._cell(QRectF(box.left() + label + across * width, top, width, height), cell, size)
            top += height

    def _cell(self, room: QRectF, cell: IndexedCell, size: float) -> None:
        gap = size / 14
        box, notes = room.adjusted(gap, gap, -gap, -gap), [departure.text for departure in cell.departures]
        draw_box(self._painter, box, size / 4, QColor(_FILLS[cell.code[0]]), QColor(INK) if notes else None, size / 13)
        inside = box.adjusted(2 * gap, gap, -2 * gap, -gap)
        height = inside.height() / (1 + len(notes))
        for number, text in enumerate((cell.code, *notes)):
            line = QRectF(inside.left(), inside.top() + number * height, inside.width(), height)
            self._text(line, text, min(0.9 * size if notes else size, 1.05 * height), CENTRE, bold=number > 0)

    def _bets(self, box: QRectF, size: float) -> None:
        """Counts above their bets, in rows of a few, and then the rest of the plan."""
        betting, line = self._card.plan.betting, 1.55 * size
        steps = ramp_lines(betting, self._rules)
        rows = -(-len(steps) // 5)
        across = -(-len(steps) // rows)
        title = f"Bets by {self._count.name} {self._count.reading_name}"
        self._text(QRectF(box.left(), box.top(), box.width(), line), title, 1.1 * size, bold=True, ink=_ACCENT)
        width, height = box.width() / across, (box.height() - 3.5 * line) / rows
        for number, step in enumerate(steps):
            down, place = divmod(number, across)
            cell = QRectF(box.left() + place * width, box.top() + 1.1 * line + down * height, width, height)
            cell.adjust(0.3, 0.3, -0.3, -0.3)
            draw_box(self._painter, cell, size / 3, QColor(_BAND))
            upper = QRectF(cell.left() + 1, cell.top() + 0.1 * height, cell.width() - 2, 0.36 * height)
            self._text(upper, step.counts, min(0.9 * size, 0.36 * height), CENTRE, ink=_FAINT)
            self._text(
                upper.translated(0, 0.38 * height), step.stake, min(1.05 * size, 0.44 * height), CENTRE, bold=True
            )
        for number, words in enumerate((method_text(betting), self._card.playbook.insurance)):
            self._text(
                QRectF(box.left(), box.bottom() - (2 - number) * line, box.width(), line), words, size, bold=True
            )

    def _key(self, box: QRectF, size: float) -> None:
        cells = [cell for line in self._card.playbook.chart.values() for cell in line]
        used = {code for cell in cells for code in (cell.code, *(each.code for each in cell.departures))}
        entries = {code: words.replace(", or else", ", else") for code, words in MEANINGS.items() if code in used}
        left, lengths = box.left(), {code: len(words) + 7 for code, words in entries.items()}
        for code, words in entries.items():
            width = box.width() * lengths[code] / sum(lengths.values())
            self._cell(QRectF(left, box.top(), 6, box.height()), IndexedCell(code), size)
            self._text(QRectF(left + 6.6, box.top(), width - 7.4, box.height()), words, size)
            left += width

    def _reading(self) -> list[str]:
        reading, finding = self._count.reading_name, "Find your hand on the left and the dealer’s card along the top."
        longer = any(row.cards > 2 for row in self._card.playbook.chart)
        lines = [f"{finding} (3+) is three or more cards." if longer else finding]
        if examples := ", and ".join(f"{each.text} is {each.meaning}" for each in self._card.playbook.examples):
            lines.append(f"A framed cell changes with the {reading}: {examples}.")
        return lines

    def _tags(self) -> str:
        count, cards = self._count, [Card(rank, "s") for rank in VALUE_NAMES[1:] + VALUE_NAMES[0]]
        runs = [(tag, [card_name(card.value) for card in run]) for tag, run in groupby(cards, count.tag)]
        tags = [f"{run[0]}{f'–{run[-1]}' if len(run) > 1 else ''}: {format_count(tag)}" for tag, run in runs]
        if count.red_sevens:
            tags.append(f"red 7: {format_count(count.tag(Card('7', 'h')))}")
        if count.ace_side:
            tags.append(f"for bets, {count.ace_side} for each extra ace left")
        return f"Start each shoe at {format_count(count.start(self._rules.decks))}.  {'  ·  '.join(tags)}"

    def _text(
        self, box: QRectF, text: str, size: float, align: Qt.AlignmentFlag = LEFT, *, bold: bool = False, ink: str = INK
    ) -> None:
        # Set large and scaled down, since type a few pixels high is spaced badly.
        self._painter.save()
        self._painter.scale(0.1, 0.1)
        large = QRectF(box.topLeft() * 10, box.size() * 10)
        draw_text(self._painter, large, text, font(10 * size, bold=bold), ink, align)
        self._painter.restore()

    def _line(self, line: QLineF, ink: str, width: float, style: Qt.PenStyle = Qt.PenStyle.SolidLine) -> None:
        self._painter.setPen(QPen(QColor(ink), width, style))
        self._painter.drawLine(line)


def _run_label(rows: list[Row]) -> str:
    return row_label(rows[0]).removeprefix("soft ") if len(rows) == 1 else f"{rows[0].number}–{rows[-1].number}"
