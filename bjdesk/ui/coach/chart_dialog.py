"""The strategy chart for the table's rules, following the hand in play."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from bjdesk.analysis.api import chart_analysis
from bjdesk.analysis.results import ChartAnalysis
from bjdesk.engine.actions import Action, Question
from bjdesk.engine.description import upcard_text
from bjdesk.engine.errors import BjdeskError
from bjdesk.engine.rules import Rules
from bjdesk.engine.words import format_rules, rules_title
from bjdesk.players.charts import ready_chart
from bjdesk.strategy.chart import Chart, row_of
from bjdesk.text.hands import ACTION_NAMES, row_text
from bjdesk.text.sentences import sentence
from bjdesk.ui.jobs.latest import LatestJob
from bjdesk.ui.jobs.pool import JobPool
from bjdesk.ui.table.model import TableModel
from bjdesk.ui.widgets.chart_grid import ChartGrid, GridKey, Place
from bjdesk.ui.widgets.chart_page import MEANINGS, key_entries, landscape, paint_page, save_chart, strategy_sheet
from bjdesk.ui.widgets.controls import STRETCH, Dialog, Label, Panel, button, close_box, column, row
from bjdesk.ui.widgets.file_chooser import choose_file
from bjdesk.ui.widgets.messages import show_message
from bjdesk.ui.widgets.value_bars import ValueBars

_VALUES_MEANING = "Each bar is that play's average result as a share of the initial bet, from a full shoe."
_FILE_KINDS = {"PDF document (*.pdf)": ".pdf", "PNG picture (*.png)": ".png"}


class ChartDialog(Dialog):
    def __init__(self, table: TableModel, jobs: JobPool, parent: QWidget) -> None:
        super().__init__(parent, "Strategy Chart")
        self._table = table
        self._rules: Rules | None = None
        self.chart: Chart | None = None
        self.analysis: ChartAnalysis | None = None
        self.grid, self._key = ChartGrid("Strategy chart"), GridKey()
        self.cell, self.remark, self.bars = Label(bold=True, wrap=True), Label(kind="faint", wrap=True), ValueBars()
        details = row(column(self.cell, self.remark, STRETCH), column(self.bars, STRETCH))
        details.setStretch(0, 1)
        details.setStretch(1, 1)
        card = Panel(details)
        card.setFixedHeight(round(self.fontMetrics().height() * 9.9))
        self.save, self.print = button("&Save as PDF or PNG…", self._choose_file), button("&Print…", self._print)
        layout = column(self.grid, self._key, card, row(self.save, self.print, STRETCH, close_box(self)))
        layout.setStretch(0, 1)
        self.grid.setMinimumSize(720, 320)
        self.setLayout(layout)
        self._question = LatestJob(jobs, self)
        self._question.answered.connect(self._use_analysis)
        self._question.refused.connect(self.remark.setText)
        self.grid.chosen.connect(self._explain)
        table.controls_changed.connect(self._follow_table)
        self._follow_table()
        self.resize(980, 615)

    def save_to(self, path: Path) -> None:
        assert self._rules
        assert self.chart
        try:
            save_chart(path, self._rules, self.chart)
        except BjdeskError as error:
            show_message(self, "The chart was not saved", sentence(str(error)))
        else:
            self.remark.setText(f"Saved as {path}.")

    def _follow_table(self) -> None:
        session = self._table.session
        if session.setup.rules != self._rules:
            self._rules, self.analysis = session.setup.rules, None
            self.setWindowTitle(f"Strategy Chart: {rules_title(self._rules)} ({format_rules(self._rules)})")
            self._question.ask(chart_analysis, self._rules)
            self._show_chart(None if self._rules.house_rule else ready_chart(self._rules))
        self._mark_hand()

    def _use_analysis(self, analysis: ChartAnalysis) -> None:
        self.analysis = analysis
        self._show_chart(analysis.chart)
        self._mark_hand()

    def _show_chart(self, chart: Chart | None) -> None:
        self.chart = chart
        self.grid.show_sheet(strategy_sheet(chart) if chart else None)
        self._key.show_entries(key_entries(chart) if chart else ())
        for action in self.save, self.print:
            action.setEnabled(chart is not None)
        if self.grid.selected:
            self._explain(self.grid.selected)
        else:
            self.cell.setText("Find your hand on the left and the dealer's card along the top." if chart else "")
            self.remark.setText(
                "Click a cell to see the values behind it." if chart else "Working out this table's chart…"
            )
            self.bars.show_values({})

    def _mark_hand(self) -> None:
        situation, before = self._table.situation, self.grid.in_play
        if situation and self.chart and situation.turn.question is not Question.INSURANCE:
            self.grid.mark_in_play((self.chart.holding(row_of(situation)), situation.turn.upcard.value))
        else:
            self.grid.mark_in_play(None)
        if self.grid.in_play and self.grid.in_play != before:
            self.grid.choose(self.grid.in_play)

    def _explain(self, place: Place) -> None:
        assert self.chart
        code = self.chart.cell(*place)
        self.cell.setText(f"{row_text(place[0])} against {upcard_text(place[1])}: {MEANINGS[code].lower()}.")
        values = self.analysis.values[place] if self.analysis else {}
        self.remark.setText(_VALUES_MEANING if values else "Working out the values…")
        self.bars.show_values({ACTION_NAMES[action]: v for action, v in values.items()}, ACTION_NAMES[Action(code[0])])
        self.grid.describe(f"{self.cell.text()} {self.bars.accessibleDescription()}")

    def _choose_file(self) -> None:
        choose_file(self, "Save the Chart", _FILE_KINDS, self.save_to, save_as="basic-strategy")

    def _print(self) -> None:
        from PySide6.QtPrintSupport import QPrintDialog, QPrinter

        printer, rules, chart = QPrinter(QPrinter.PrinterMode.HighResolution), self._rules, self.chart
        landscape(printer)
        if QPrintDialog(printer, self).exec() and rules and chart:
            paint_page(printer, rules, chart)
