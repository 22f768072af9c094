"""Editing the chart, with its exact cost."""

from PySide6.QtWidgets import QSizePolicy, QWidget

from bjdesk.coach.chart_parts import is_met
from bjdesk.engine.description import upcard_text
from bjdesk.engine.money import DOLLAR, format_money
from bjdesk.players import edits
from bjdesk.players.as_chart import as_chart
from bjdesk.players.spec import OWN_CHART, PlayerSpec, play_kind
from bjdesk.strategy.chart import DOUBLED, PAIR, UPCARDS, Chart, Place, Row
from bjdesk.text.hands import row_play_name, row_text
from bjdesk.text.numbers import percent
from bjdesk.ui.editor.grid import ERASER_KEY, Brush, PaintGrid, Palette, plain_brush
from bjdesk.ui.editor.model import EditorModel
from bjdesk.ui.widgets.chart_page import MEANINGS, cell_meaning, key_entries, strategy_sheet
from bjdesk.ui.widgets.controls import STRETCH, Label, LabelKind, Panel, Tile, column, row

_LONGER, _RESCUE = "longer", "rescue"
_HOW = "Click or drag to select cells. Then click a play above, or type its letter."
_VALUE_TIP = "What this chart wins or loses in the long run. Exact for a freshly shuffled shoe, with no insurance."
_COST_TIP = "The best play looks at each card in the hand, not only the total, so every chart falls a little short."


def _brushes(*, rescue: bool) -> list[Brush]:
    every_play = key_entries(Chart({Row(PAIR, 8): tuple(MEANINGS)}))
    plays = [
        Brush(look.text, look, meaning.replace(", or else ", "/"), look.text[0], meaning)
        for look, meaning in every_play
    ]
    if rescue:
        ((look, title),) = key_entries(Chart({Row(DOUBLED, 16): ("Rs",)}))
        plays.append(Brush(_RESCUE, look, title, "R", "Rescue a doubled hand", takes_turns=False))
    return [
        *plays,
        plain_brush("", ERASER_KEY, "Basic", ERASER_KEY, "Back to basic strategy"),
        plain_brush(_LONGER, "+", "More cards", "+", "Add a row for the same total made of more cards"),
    ]


class ChartTab(QWidget):
    def __init__(self, model: EditorModel) -> None:
        super().__init__()
        self._model = model
        self.grid = PaintGrid("This player's chart")
        self.brushes = Palette(self.grid)
        self.note = Label(kind="faint", wrap=True)
        self.cell, self.values = Label(bold=True, wrap=True), Label(kind="faint", wrap=True)
        self.value, self.cost = Tile("Average result", _VALUE_TIP), Tile("Short of the best play by", _COST_TIP)
        lines = column(self.cell, self.values, STRETCH)
        lines.setSpacing(2)
        details = Panel(lines)
        details.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.cost.setMinimumWidth(self.fontMetrics().horizontalAdvance("10.000% more than basic strategy") + 24)
        figures = row(details, self.value, self.cost)
        figures.setStretch(0, 1)
        layout = column(self.brushes, self.grid, self.note, figures)
        layout.setContentsMargins(0, 6, 0, 0)
        layout.setSpacing(4)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.grid.brushed.connect(self._paint)
        self.grid.chosen.connect(self._explain_aloud)

    def refresh(self) -> None:
        charts = self._model.charts
        spec = as_chart(self._model.spec, charts)
        self._chart = spec.chart_in(charts)
        cells = {(line, upcard): self._chart.cell(line, upcard) for line in self._chart.rows for upcard in UPCARDS}
        differing = {place for place, cell in cells.items() if cell != charts.chart().cell(*place)}
        self.brushes.offer(_brushes(rescue=self._model.rules.variant.rescue))
        self.grid.show_cells(strategy_sheet(self._chart, differing), cells)
        dots = f"● marks cells that differ from basic strategy ({len(differing)}).  " if differing else ""
        self.note.setText(dots + _role(spec))
        self.note.setVisible(bool(self.note.text()))
        self._explain()
        self._show_ev()

    def _paint(self, cell: str) -> None:
        model, places = self._model, self.grid.selection
        if not places:
            model.remarked.emit("Select a cell first.", "")
        elif cell == _LONGER:
            model.edit("new row", edits.with_longer_rows(model.spec, model.charts, {line for line, _ in places}))
        elif cell == _RESCUE:
            self._rescue()
        elif cell[:1] not in ("", "S", "R") and all(line.kind == DOUBLED for line, _ in places):
            model.remarked.emit("A doubled hand can only stay (S) or be rescued (R).", "")
        elif "P" in cell.upper() and all(line.kind != PAIR for line, _ in places):
            self._without_split(cell)
        else:
            model.edit("change of the chart", edits.with_cells(model.spec, model.charts, places, cell))
        self._explain_aloud()

    def _rescue(self) -> None:
        model = self._model
        if doubled := [place for place in self.grid.selection if place[0].kind == DOUBLED]:
            model.edit("change of the chart", edits.with_cells(model.spec, model.charts, doubled, "Rs"))
        else:
            model.remarked.emit("Only a doubled hand can be rescued. Select cells under After a double.", "")

    def _without_split(self, cell: str) -> None:
        if cell == "Rp":
            self._paint("Rh")  # so that R goes round
        else:
            self._model.remarked.emit("Only a pair can be split.", "")

    def _explain_aloud(self) -> None:
        self._explain()
        self.grid.describe(f"{self.cell.text()} {self.values.text()}")

    def _explain(self) -> None:
        places = self.grid.selection
        if len(places) != 1:
            self.cell.setText(
                f"{len(places)} cells are selected." if places else "Rows are your hand, and columns the dealer's card."
            )
            self.values.setText(_HOW)
            return
        (place,) = places
        meaning = cell_meaning(place[0], self._chart.cell(*place))
        self.cell.setText(f"{row_text(place[0])} against {upcard_text(place[1])}: {meaning.lower()}.")
        self.values.setText(self._values_text(place))

    def _values_text(self, place: Place) -> str:
        if not (analysis := self._model.analysis):
            return "Working out the values…"
        if not is_met(place[0], self._model.rules):
            return "This table's game has no such hand, so the row waits for one that has."
        held = analysis.chart.holding(place[0])
        values = analysis.values.get((held, place[1]))
        if values is None or held != place[0]:
            return f"Basic strategy says: {cell_meaning(place[0], analysis.chart.cell(*place)).lower()}."
        named = {row_play_name(action, held, self._model.rules).lower(): value for action, value in values.items()}
        ranked = sorted(named.items(), key=lambda item: -item[1])
        listed = ", ".join(f"{play}\N{NO-BREAK SPACE}{percent(value, 1, signed=True)}" for play, value in ranked)
        return f"Average result, as a share of the bet: {listed}."

    def _show_ev(self) -> None:
        ev = self._model.ev
        if ev is None:
            self.value.show_figure("…", "")
            self.cost.show_figure("…", "No exact answer" if self._model.no_ev else "Working it out…")
            self.cost.setToolTip(self._model.no_ev or _COST_TIP)
            return
        extra = round(ev.basic - ev.value, 5)
        waiting: LabelKind = "faint" if self._model.ev_is_stale else ""
        beside_basic = f"{percent(abs(extra), 3)} {'more' if extra > 0 else 'less'} than basic strategy"
        amount = format_money(round(abs(ev.value) * 100 * DOLLAR))
        per_hundred = f"wins {amount} per $100 bet" if ev.value > 0 else f"loses {amount} per $100 bet"
        self.value.show_figure(percent(ev.value, 3, signed=True), per_hundred, waiting)
        self.cost.show_figure(
            percent(ev.best - ev.value, 3),
            beside_basic if extra else "the same as basic strategy",
            waiting or ("bad" if extra > 0 else "good"),
        )


def _role(spec: PlayerSpec) -> str:
    """What part the chart has in this player's play."""
    if not edits.uses_chart(spec):
        return f"This player {play_kind(spec.play).phrase}. To use the chart, choose Own chart under Mix of strategies."
    if edits.plays_by_count(spec):
        return "Index plays change this chart as the count moves. The figures below leave them out."
    return (
        ""
        if spec.plays == (OWN_CHART,)
        else "The mix of strategies overrules some cells. The figures below leave that out."
    )
