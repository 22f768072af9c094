"""The chart that was read, with a ring round every cell that differs from best play."""

from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QWidget

from bjdesk.coach.chart_costs import best_play, cost
from bjdesk.engine.description import upcard_text
from bjdesk.engine.words import format_rules
from bjdesk.strategy.chart import CELL_MEANINGS, PAIR, STANDARD_ROWS, UPCARDS, Chart, Place, Row
from bjdesk.text.hands import ACTION_NAMES, row_text
from bjdesk.text.numbers import percent, plural
from bjdesk.ui.importing.model import ImportModel
from bjdesk.ui.widgets import theme
from bjdesk.ui.widgets.chart_grid import ChartGrid, GridCell, GridKey, Sheet
from bjdesk.ui.widgets.chart_page import MEANINGS, key_entries
from bjdesk.ui.widgets.controls import STRETCH, Label, Panel, button, column, row
from bjdesk.ui.widgets.paint import colour, draw_box

_QUIET = 0.3  # the strength of the colour of a cell that agrees
_RING = "#e0242f"  # it shows against every fill, in both themes
_ROOM = 3  # letters in a cell


class _Preview(Sheet):
    def __init__(self, model: ImportModel) -> None:
        self._own = Chart(dict(model.imported.chart))
        self.differing = model.departures
        self.unsettled = model.reading.unsettled if model.reading else {}
        self._samples = {cell.text[0]: cell for cell, _ in key_entries(Chart({Row(PAIR, 8): tuple(MEANINGS)}))}
        extra = {row for row, _ in (*self.differing, *self.unsettled)} | {
            row for row in self._own.rows if row.cards > 2
        }
        rows = [*STANDARD_ROWS, *(extra - set(STANDARD_ROWS))]
        super().__init__(sorted(rows, key=lambda row: (row.kind, row.kind != PAIR and row.number, row.cards)), self._at)

    def code(self, place: Place) -> str:
        return self._own.cell(*place) if place[0] in self._own.rows else ""

    @property
    def marked(self) -> list[Place]:
        places = ((row, upcard) for row in self.rows for upcard in UPCARDS)
        return [place for place in places if place in self.differing]

    def entries(self) -> list[tuple[GridCell, str]]:
        used = {code for cells in self._own.rows.values() for code in cells}
        short = {"Ph": "Split, or hit", "Ps": "Split, or stay", "Pd": "Split, or double"}
        return [(self._play(code, 1), short.get(code, words)) for code, words in CELL_MEANINGS.items() if code in used]

    def paint(self, painter: QPainter, tones: theme.Colours) -> None:
        super().paint(painter, tones)
        for place in self.differing:
            draw_box(painter, self.box(place).adjusted(0.5, 0.5, -0.5, -0.5), 3.5, None, colour(_RING), 2.2)

    def _at(self, place: Place) -> GridCell:
        tones = theme.colours()
        if place in self.unsettled:
            text = self.unsettled[place]
            return GridCell(f"{text}?" if len(text) < _ROOM else "?", colour(tones.accent), tones.on_accent)
        if code := self.code(place):
            return self._play(code, 1 if place in self.differing else _QUIET)
        return GridCell("", colour(tones.line, 0.4), tones.faint)

    def _play(self, code: str, strength: float) -> GridCell:
        sample = self._samples[code[0]]
        fill = QColor(sample.fill)
        fill.setAlphaF(strength)
        return GridCell(code, fill, sample.ink if strength == 1 else theme.colours().text)


class ChartPreview(QWidget):
    """The chart that was read. `details` tells of the selected cell, and is placed by the dialog."""

    def __init__(self, model: ImportModel) -> None:
        super().__init__()
        self._model = model
        self._sheet = _Preview(model)
        self.grid, self._key = ChartGrid("Imported chart"), GridKey()
        self.setFocusProxy(self.grid)
        layout = column(self.grid, self._key)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(2)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.verdict, self.cell, self.remark = (
            Label(bold=True, wrap=True),
            Label(wrap=True),
            Label(wrap=True),
        )
        self.next = button("&Next Difference", self._next)
        heading = row(self.verdict, self.next)
        heading.setStretch(0, 1)
        self.details = Panel(heading, self.cell, self.remark, STRETCH)
        self.grid.chosen.connect(self._explain)
        model.valued.connect(self.refresh)

    def refresh(self) -> None:
        model, self._sheet = self._model, _Preview(self._model)
        self.grid.show_sheet(self._sheet)
        self._key.show_entries(self._sheet.entries())
        count = len(model.departures)
        if not model.imported.chart:
            self.verdict.show_as("Nothing to compare with best play yet")
        elif model.best is None:
            self.verdict.show_as("Working out best play…")
        elif count:
            self.verdict.show_as(f"{plural(count, 'cell')} differ{'s' * (count == 1)} from best play")
        else:
            self.verdict.show_as("No cell differs from best play", "good")
        self.next.setVisible(bool(count))
        if self.grid.selected:
            self._explain(self.grid.selected)
        else:
            self.cell.setText("Each has a red ring. Select one to see what it costs." if count else "")
            self.remark.setText(f"Best play is for your table’s rules: {format_rules(model.rules)}.")

    def _next(self) -> None:
        marked, selected = self._sheet.marked, self.grid.selected
        self.grid.choose(marked[(marked.index(selected) + 1) % len(marked) if selected in marked else 0])

    def _explain(self, place: Place) -> None:
        hand, code = f"{row_text(place[0])} against {upcard_text(place[1])}", self._sheet.code(place)
        if place in self._sheet.unsettled:
            said = self._sheet.unsettled[place]
            self.cell.setText(f"{hand}: the file has {repr(said) if said else 'nothing'}.")
            self.remark.setText("It waits for your answer to a question.")
        else:
            self.cell.setText(f"{hand}: {CELL_MEANINGS[code].lower() if code else 'left to basic strategy'}.")
            self.remark.setText(self._comparison(place, code))
        self.grid.describe(f"{self.cell.text()} {self.remark.text()}")

    def _comparison(self, place: Place, code: str) -> str:
        best, analysis, played = self._model.best, self._model.analysis, self._model.departures.get(place)
        if best is None:
            return ""
        right = best_play(best, [place[0]], self._model.rules).cell(*place)
        words = f"Best play: {CELL_MEANINGS[right].lower()}."
        if played is None:
            return (
                words
                if not code
                else "That is best play."
                if code == right
                else f"{words} Here that comes to the same."
            )
        if analysis is None:
            return f"{words} Working out the cost…"
        found = cost(place, played, right, analysis)
        if found is None:
            return words
        values = (
            f"{ACTION_NAMES[play].lower()} {percent(value, 2, signed=True)}" for play, value in found.values.items()
        )
        when = "each time the hand comes"
        if played[0] == right[0]:
            when = "on two cards where the first choice is not allowed, and nothing where it is"
        return f"{words} This costs {percent(found.share, 2)} of the bet {when}. On average: {', '.join(values)}."
