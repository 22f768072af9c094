"""The Chart page: basic strategy for the table's rules, with the hand that waits at the table marked."""

from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QBoxLayout

from bjdesk.analysis.api import chart_analysis
from bjdesk.analysis.results import ChartAnalysis
from bjdesk.engine.actions import Action, Question
from bjdesk.engine.description import upcard_text
from bjdesk.engine.errors import BjdeskError
from bjdesk.engine.rules import Rules
from bjdesk.engine.words import rules_title
from bjdesk.players.charts import ready_chart
from bjdesk.strategy.chart import Chart, row_of
from bjdesk.text.hands import ACTION_NAMES, row_text
from bjdesk.text.sentences import sentence
from bjdesk.ui.jobs.latest import LatestJob
from bjdesk.ui.jobs.pool import JobPool
from bjdesk.ui.table.model import TableModel
from bjdesk.ui.widgets.chart_grid import ChartGrid, GridKey, Place
from bjdesk.ui.widgets.chart_page import MEANINGS, key_entries, landscape, paint_page, save_chart, strategy_sheet
from bjdesk.ui.widgets.controls import STRETCH, Label, Panel, button, column, row
from bjdesk.ui.widgets.file_chooser import choose_file
from bjdesk.ui.widgets.messages import show_message
from bjdesk.ui.widgets.value_bars import ValueBars
from bjdesk.ui.widgets.window_page import WindowPage

_VALUES_MEANING = "What each play wins or loses on average, as a share of your bet:"
_LOW_PAGE, _CARD_WIDTH, _CARD_HEIGHT = 44, 18, 10.3  # in sizes of type; the height is that of five plays' bars
_FILE_KINDS = {"PDF document (*.pdf)": ".pdf", "PNG picture (*.png)": ".png"}


class ChartPage(WindowPage):
    table_requested = Signal()

    def __init__(self, table: TableModel, jobs: JobPool) -> None:
        super().__init__("Strategy chart")
        self._table = table
        self._rules: Rules | None = None
        self.chart: Chart | None = None
        self.analysis: ChartAnalysis | None = None
        self.grid, self._key = ChartGrid("Strategy chart"), GridKey()
        self.cell, self.remark = Label(size=1.15, bold=True, wrap=True), Label(kind="faint", wrap=True)
        self.waiting, self.bars = Label("Your hand at the table", "good", bold=True), ValueBars()
        self.save, self.print = button("&Save…", self._choose_file), button("&Print…", self._print)
        self.save.setToolTip("Saves the chart as a PDF document or a PNG picture.")
        self.back = button("&Back to Your Hand (Esc)", self.table_requested.emit)
        self._arrange()
        self._question = LatestJob(jobs, self)
        self._question.answered.connect(self._use_analysis)
        self._question.refused.connect(self.remark.setText)
        self.grid.chosen.connect(self._explain)
        table.controls_changed.connect(self._follow_table)

    def showEvent(self, event: QShowEvent) -> None:
        self.grid.mark_in_play(None)  # so that the waiting hand is chosen again
        self._follow_table()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The details go below the chart, or beside it on a page too low for both."""
        super().resizeEvent(event)
        size = self.bars.fontInfo().pixelSize()
        across, down = QBoxLayout.Direction.LeftToRight, QBoxLayout.Direction.TopToBottom
        beside = self.height() < _LOW_PAGE * size
        self._whole.setDirection(across if beside else down)
        self._details.setDirection(down if beside else across)
        self._details.setSpacing(size // 2 if beside else 2 * size)
        for part in range(2):
            self._details.setStretch(part, part if beside else 1)
        width, height = (
            (_CARD_WIDTH * size, 0) if beside else (0, round(_CARD_HEIGHT * size) + 2 * self._card.frameWidth() + 20)
        )
        self._card.setMinimumSize(width, height)
        self._card.setMaximumSize(width or self.maximumWidth(), height or self.maximumHeight())

    def save_to(self, path: Path) -> None:
        assert self._rules
        assert self.chart
        try:
            save_chart(path, self._rules, self.chart)
        except BjdeskError as error:
            show_message(self, "The chart was not saved", sentence(str(error)))
        else:
            self.remark.setText(f"Saved as {path}.")

    def _arrange(self) -> None:
        words = column(self.waiting, self.cell, self.remark, STRETCH)
        words.setSpacing(3)
        buttons = column(STRETCH, self.back, row(self.save, self.print))
        buttons.setSpacing(6)
        self._details = row(words, column(self.bars, STRETCH), buttons)
        self._card, chart = Panel(self._details), column(self.grid, self._key)
        chart.setStretch(0, 1)
        self._whole = column(chart, self._card)
        self._whole.setStretch(0, 1)
        self.grid.setMinimumHeight(200)
        self.setLayout(self._whole)
        self.usual_focus = self.grid

    def _follow_table(self) -> None:
        if not self.isVisible():
            return
        session = self._table.session
        if session.setup.rules != self._rules:
            self._rules, self.analysis = session.setup.rules, None
            self.set_caption(f"The best play for every hand at {rules_title(self._rules)}")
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
                "Choose a cell to see what each play wins or loses." if chart else "Working out this table's chart…"
            )
            self.bars.show_values({})

    def _mark_hand(self) -> None:
        situation, before = self._table.situation, self.grid.in_play
        if situation and self.chart and situation.turn.question is not Question.INSURANCE:
            self.grid.mark_in_play((self.chart.holding(row_of(situation)), situation.turn.upcard.value))
        else:
            self.grid.mark_in_play(None)
        self.back.setVisible(self.grid.in_play is not None)
        if self.grid.in_play and self.grid.in_play != before:
            self.grid.choose(self.grid.in_play)
        self._name_waiting_hand()

    def _name_waiting_hand(self) -> None:
        self.waiting.setVisible(self.grid.in_play is not None and self.grid.in_play == self.grid.selected)

    def _explain(self, place: Place) -> None:
        assert self.chart
        code = self.chart.cell(*place)
        self._name_waiting_hand()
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
