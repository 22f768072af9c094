"""Editing the mix: which strategy plays each hand."""

from collections.abc import Callable
from dataclasses import replace
from itertools import cycle
from string import ascii_uppercase

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from bjdesk.analysis.results import ChartAnalysis
from bjdesk.editor import mixes
from bjdesk.engine.description import upcard_text
from bjdesk.players import edits
from bjdesk.players.spec import INSURANCE_PHRASES, OWN_CHART, PlayerSpec, play_kind
from bjdesk.strategy.chart import UPCARDS, Place
from bjdesk.strategy.player import InsuranceHabit
from bjdesk.text.hands import row_text
from bjdesk.ui.editor.grid import ERASER_KEY, Brush, PaintGrid, Palette, plain_brush
from bjdesk.ui.editor.model import EditorModel
from bjdesk.ui.widgets import theme
from bjdesk.ui.widgets.chart_grid import GridCell, Sheet
from bjdesk.ui.widgets.chart_page import strategy_sheet
from bjdesk.ui.widgets.controls import STRETCH, Choice, Label, captioned, column, row
from bjdesk.ui.widgets.paint import INK

# The letters say it all; the colours only help the eye.
_FILLS = ("#9fdcb4", "#9cc6f5", "#f5d47e", "#f3a9a4", "#cdb4f2", "#8fdcd9", "#f5b9dc", "#d9c3a3")
_MAIN_PLAY_ALPHA = 0.2
_HOW = "Pale cells follow the main strategy. To hand some to another, select them and click it above."
_INSURANCE_TITLES = {habit: words.capitalize() for habit, words in INSURANCE_PHRASES.items()} | {
    InsuranceHabit.EXACT: "Insures when the cards left make it pay"
}


def _brushes(spec: PlayerSpec) -> dict[str, Brush]:
    brushes: dict[str, Brush] = {}
    for name, fill in zip(edits.mixable_plays(spec), cycle(_FILLS)):
        counts = name in edits.COUNTING_PLAYS
        title = f"{spec.count.name} count" if counts else play_kind(name).title
        letters = "C" * counts + "O" * (name == OWN_CHART) + name.upper() + ascii_uppercase
        taken = {brush.key for brush in brushes.values()}
        key = next((letter for letter in letters if letter.isalpha() and letter not in taken), "?")
        brushes[name] = Brush(name, GridCell(key, QColor(fill), INK), title, key, title)
    return brushes


class MixTab(QWidget):
    def __init__(self, model: EditorModel) -> None:
        super().__init__()
        self._model = model
        self._brushes: dict[str, Brush] = {}
        self.main, self.insurance = Choice[str]({}), Choice(_INSURANCE_TITLES)
        self.starts = QPushButton("Ready-made Mi&xes  ", autoDefault=False)
        self.starts.setMenu(QMenu(self.starts, toolTipsVisible=True))
        self.grid = PaintGrid("Which strategy plays each hand")
        self.brushes, self.cell = Palette(self.grid), Label(kind="faint", wrap=True)
        self.insurance.setMinimumWidth(self.starts.sizeHint().width())
        self.main.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToContents)
        choices = row(
            *captioned("Main strate&gy", self.main), *captioned("&Insurance", self.insurance), STRETCH, self.starts
        )
        choices.setSpacing(8)
        layout = column(choices, self.brushes, self.grid, self.cell)
        layout.setContentsMargins(0, 8, 0, 0)
        layout.setSpacing(4)
        layout.setStretch(2, 1)
        self.setLayout(layout)
        self.main.activated.connect(lambda: model.edit("main strategy", edits.with_play(model.spec, self.main.value())))
        self.insurance.activated.connect(
            lambda: model.edit("insurance", replace(model.spec, insurance=self.insurance.value()))
        )
        self.starts.menu().aboutToShow.connect(self._offer_starts)
        self.grid.brushed.connect(self._paint)
        self.grid.chosen.connect(self._explain_aloud)

    def refresh(self) -> None:
        spec = self._model.spec
        brushes = _brushes(spec)
        if brushes != self._brushes:
            self._brushes = brushes
            self.main.offer({name: brush.title for name, brush in brushes.items()})
        self.main.set_value(spec.play)
        self.insurance.set_value(spec.insurance)
        eraser = plain_brush("", ERASER_KEY, "Main", ERASER_KEY, "Back to the main strategy")
        self.brushes.offer([*brushes.values(), eraser])
        listed = strategy_sheet(self._model.charts.chart()).rows
        rows = [line for line in listed if line.cards == 2]
        places = [(line, upcard) for line in rows for upcard in UPCARDS]
        self._names = {place: edits.cell_at(spec.mix, place) or spec.play for place in places}
        looks = {place: self._look(name, main=name == spec.play) for place, name in self._names.items()}
        self.grid.show_cells(Sheet(rows, looks.__getitem__), self._names)
        self._explain()

    def _look(self, name: str, *, main: bool) -> GridCell:
        look = self._brushes[name].look
        if not main:
            return look
        pale = QColor(look.fill)
        pale.setAlphaF(_MAIN_PLAY_ALPHA if theme.colours() is theme.DARK else 2 * _MAIN_PLAY_ALPHA)
        return GridCell(look.text, pale, theme.colours().faint)

    def _paint(self, name: str) -> None:
        model = self._model
        if self.grid.selection:
            model.edit("change of the mix", edits.with_mix(model.spec, self.grid.selection, name))
            self._explain_aloud()
        else:
            model.remarked.emit("Select a cell first.", "")

    def _offer_starts(self) -> None:
        model, menu = self._model, self.starts.menu()
        menu.clear()

        def offer(title: str, tip: str, mixed: Callable[[], PlayerSpec]) -> None:
            action = menu.addAction(title)
            action.setToolTip(tip)
            action.triggered.connect(lambda: model.edit("ready-made mix", mixed()))

        def offer_analyzed(title: str, tip: str, mix: Callable[[PlayerSpec, ChartAnalysis], PlayerSpec]) -> None:
            if analysis := model.analysis:
                offer(title, tip, lambda: mix(model.spec, analysis))
            else:
                menu.addAction(f"{title} (ready in a moment)").setEnabled(False)

        offer(
            "Count, but use it only for 16 against a ten and insurance",
            "The two most valuable plays by the count.",
            lambda: mixes.count_for_sixteen(model.spec),
        )
        offer_analyzed(
            "Play the obvious hands for me and ask about the rest",
            f"A play is obvious where it beats the next best by at least {mixes.OBVIOUS_MARGIN:.0%} of the bet.",
            mixes.ask_unless_obvious,
        )
        offer_analyzed("Ask me only about soft hands and pairs", "It plays the hard totals.", mixes.ask_unless_hard)
        offer("No mix: the main strategy everywhere", "Clears every cell.", lambda: replace(model.spec, mix=()))

    def _explain_aloud(self) -> None:
        self._explain()
        self.grid.describe(self.cell.text())

    def _explain(self) -> None:
        places = self.grid.selection
        self.cell.setText(self._cell_text(*places) if len(places) == 1 else _HOW)

    def _cell_text(self, place: Place) -> str:
        title = self._brushes[self._names[place]].title
        return f"{row_text(place[0])} against {upcard_text(place[1])}: {title}. To change it, click a strategy above."
