"""The strategy chart's colours and key, and the chart as one printed page."""

from collections.abc import Callable, Container
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QBuffer, QMarginsF, QRectF
from PySide6.QtGui import (
    QColor,
    QFont,
    QImage,
    QImageWriter,
    QPagedPaintDevice,
    QPageLayout,
    QPageSize,
    QPaintDevice,
    QPainter,
    QPdfWriter,
)

from bjdesk.atomic_file import write_file
from bjdesk.engine.actions import Action
from bjdesk.engine.rules import Rules
from bjdesk.engine.words import rules_title
from bjdesk.strategy.chart import CELL_MEANINGS, DOUBLED, PAIR, Chart, Place, Row
from bjdesk.ui.widgets import theme
from bjdesk.ui.widgets.chart_grid import GridCell, Sheet, paint_swatches
from bjdesk.ui.widgets.paint import INK, LEFT, draw_text, font, smooth, text_width

# The letters say it all; the colours only help the eye.
_FILLS = {"H": "#9fdcb4", "S": "#f3a9a4", "D": "#9cc6f5", "P": "#cdb4f2", "R": "#f5d47e"}
MEANINGS = {cell: words for cell, words in CELL_MEANINGS.items() if cell not in ("Ph", "Ps", "Pd")}
_RESCUE, _NO_PLAY_FILL = "R", "#d5d9de"
_KEY = MEANINGS | {_RESCUE: "Rescue"}
_PAGE_WIDTH, _PAGE_HEIGHT, _LINE_HEIGHT = 1000, 700, 17
_PNG_SCALE = 2.4


def _cell(code: str) -> GridCell:
    return GridCell(code, QColor(_FILLS[code[0]]), INK)


def _shown_code(row: Row, code: str) -> str:
    """A doubled hand can only stay or be rescued, whatever its cell says."""
    if row.kind != DOUBLED:
        return code
    return _RESCUE if code[0] == Action.SURRENDER else Action.STAY.value


def cell_meaning(row: Row, code: str) -> str:
    return _KEY[_shown_code(row, code)]


def strategy_sheet(chart: Chart, dotted: Container[Place] = ()) -> Sheet:
    def cell(place: Place) -> GridCell:
        return _cell(_shown_code(place[0], chart.cell(*place)))._replace(dotted=place in dotted)

    rows = sorted(chart.rows, key=lambda row: (row.kind, 11 if row[:2] == (PAIR, 1) else row.number, row.cards))
    return Sheet(rows, cell)


def key_entries(chart: Chart) -> list[tuple[GridCell, str]]:
    used = {_shown_code(row, code) for row, cells in chart.rows.items() for code in cells if code}
    return [(_cell(code), words) for code, words in _KEY.items() if code in used]


def dot_entry(meaning: str) -> tuple[GridCell, str]:
    return GridCell("", QColor(_NO_PLAY_FILL), INK, dotted=True), meaning


def paint_page(device: QPaintDevice, rules: Rules, chart: Chart) -> None:
    """The rules go at the foot, and the chart takes the room that they leave."""
    tones, sheet, face = theme.LIGHT, strategy_sheet(chart), font(12, bold=False)
    lines = _lines(replace(rules, side_bets=()).describe()[:-1], face, 900)
    foot = _PAGE_HEIGHT - 14 - _LINE_HEIGHT * len(lines)
    with QPainter(device) as painter:
        smooth(painter)
        scale = min(device.width() / _PAGE_WIDTH, device.height() / _PAGE_HEIGHT)
        painter.translate((device.width() - scale * _PAGE_WIDTH) / 2, 0)
        painter.scale(scale, scale)
        draw_text(painter, QRectF(30, 16, 940, 34), f"Basic strategy: {rules_title(rules)}", font(22, serif=True), INK)
        draw_text(
            painter,
            QRectF(30, 48, 940, 18),
            "Find your hand on the left and the dealer's card along the top.",
            font(12.5, bold=False),
            tones.faint,
        )
        paint_swatches(painter, QRectF(30, foot - 36, 940, 22), key_entries(chart), INK)
        for number, line in enumerate(lines):
            draw_text(painter, QRectF(50, foot + _LINE_HEIGHT * number, 900, _LINE_HEIGHT), line, face, INK, LEFT)
        painter.setTransform(sheet.fitted(QRectF(20, 78, 960, foot - 124)), combine=True)
        sheet.paint(painter, tones)


def _lines(sentences: list[str], face: QFont, width: float) -> list[str]:
    first, *words = " ".join(sentences).split()
    lines = [first]
    for word in words:
        if text_width(joined := f"{lines[-1]} {word}", face) <= width:
            lines[-1] = joined
        else:
            lines.append(word)
    return lines


def landscape(device: QPagedPaintDevice) -> None:
    device.setPageOrientation(QPageLayout.Orientation.Landscape)
    device.setPageMargins(QMarginsF(10, 10, 10, 10), QPageLayout.Unit.Millimeter)


def save_chart(path: Path, rules: Rules, chart: Chart) -> None:
    """As a PNG if the name says so, otherwise a PDF. Raises OSError, where Qt's writers would fail in silence."""
    if path.suffix.lower() != ".png":
        title = f"Basic strategy: {rules_title(rules)}"
        write_file(path, pdf_bytes(title, landscape, lambda page: paint_page(page, rules, chart)))
        return
    made = QBuffer()
    made.open(QBuffer.OpenModeFlag.WriteOnly)
    image = QImage(round(_PAGE_WIDTH * _PNG_SCALE), round(_PAGE_HEIGHT * _PNG_SCALE), QImage.Format.Format_RGB32)
    image.fill(QColor("white"))
    paint_page(image, rules, chart)
    QImageWriter(made, b"png").write(image)
    write_file(path, bytes(made.data().data()))


def pdf_bytes(title: str, lay_out: Callable[[QPagedPaintDevice], None], paint: Callable[[QPaintDevice], None]) -> bytes:
    """One A4 page."""
    made = QBuffer()
    made.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(made)
    writer.setTitle(title)
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    lay_out(writer)
    paint(writer)
    return bytes(made.data().data())
