"""The Chart page: basic strategy for the table's rules, with the hand that waits at the table marked."""

from pathlib import Path

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QBoxLayout, QTabBar

from bjdesk.analysis.results import ChartAnalysis
from bjdesk.coach.chart_parts import ChartPart, chart_parts, find_hand, full_analysis
from bjdesk.engine.actions import Action, Question
from bjdesk.engine.description import upcard_text
from bjdesk.engine.errors import BjdeskError
from bjdesk.engine.rules import Rules
from bjdesk.players.charts import ready_chart
from bjdesk.strategy.chart import Chart, Place, row_of
from bjdesk.text.hands import row_play_name, row_text
from bjdesk.text.sentences import sentence
from bjdesk.ui.jobs.latest import LatestJob
from bjdesk.ui.jobs.pool import JobPool
from bjdesk.ui.table.model import TableModel
from bjdesk.ui.widgets.chart_grid import ChartGrid, GridKey
from bjdesk.ui.widgets.chart_page import (
    cell_meaning,
    dot_entry,
    key_entries,
    landscape,
    paint_page,
    save_chart,
    strategy_sheet,
)
from bjdesk.ui.widgets.controls import STRETCH, Label, Panel, button, column, named, row
from bjdesk.ui.widgets.file_chooser import choose_file
from bjdesk.ui.widgets.messages import show_message
from bjdesk.ui.widgets.value_bars import ValueBars
from bjdesk.ui.widgets.window_page import WindowPage

_VALUES_MEANING = "What each play wins or loses on average, as a share of your first bet:"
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
        self._parts: list[ChartPart] = []
        self._marked: tuple[int, Place] | None = None
        self.tabs = named(QTabBar(drawBase=False, expanding=False), "Kind of hand")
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
        self.tabs.currentChanged.connect(self._show_part)
        self.grid.chosen.connect(self._explain)
        table.controls_changed.connect(self._follow_table)

    def showEvent(self, event: QShowEvent) -> None:
        self._marked = None  # so that the waiting hand is chosen again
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
        self._card, chart = Panel(self._details), column(self.tabs, self.grid, self._key)
        chart.setSpacing(4)
        chart.setStretch(1, 1)
        self._whole = column(chart, self._card)
        self._whole.setStretch(0, 1)
        self.grid.setMinimumHeight(200)
        self.setLayout(self._whole)
        self.usual_focus = self.grid

    def _follow_table(self) -> None:
        if not self.isVisible():
            return
        session = self._table.session
        self.set_caption(f"The best play for every hand at {self._table.name}")
        if session.setup.rules != self._rules:
            self._rules, self.analysis = session.setup.rules, None
            self._question.ask(full_analysis, self._rules)
            self._show_chart(None if self._rules.house_rule else ready_chart(self._rules))
        self._mark_hand()

    def _use_analysis(self, analysis: ChartAnalysis) -> None:
        self.analysis = analysis
        self._show_chart(analysis.chart)
        self._mark_hand()

    def _show_chart(self, chart: Chart | None) -> None:
        assert self._rules
        self.chart, self._parts = chart, chart_parts(chart, self._rules) if chart else []
        titles = [part.title for part in self._parts]
        if titles != [self.tabs.tabText(number) for number in range(self.tabs.count())]:
            with QSignalBlocker(self.tabs):
                while self.tabs.count():
                    self.tabs.removeTab(0)
                for title in titles:
                    self.tabs.addTab(title)
        self.tabs.setVisible(len(titles) > 1)
        for action in self.save, self.print:
            action.setEnabled(chart is not None)
        self._show_part()

    def _show_part(self) -> None:
        """The chosen cell stays with its total, so that the parts can be compared."""
        part, chosen = self._parts[self.tabs.currentIndex()] if self._parts else None, self.grid.selected
        self.grid.show_sheet(strategy_sheet(part.chart, part.changed) if part else None)
        dots = [dot_entry(part.change)] if part and part.changed else []
        self._key.show_entries([*key_entries(part.chart), *dots] if part else ())
        waiting = self._waiting_hand()
        self.grid.mark_in_play(waiting and waiting[1])
        if part and chosen and not self.grid.selected:
            alike = [row for row in part.chart.rows if row[:2] == chosen[0][:2]]
            self.grid.selected = (min(alike), chosen[1]) if alike else None
        if self.grid.selected:
            self._explain(self.grid.selected)
            return
        self.cell.setText("Find your hand on the left and the dealer's card along the top." if part else "")
        self.remark.setText(
            "Choose a cell to see what each play wins or loses." if part else "Working out this table's chart…"
        )
        self.bars.show_values({})
        self._name_waiting_hand()

    def _waiting_hand(self) -> tuple[int, Place] | None:
        """Its part of the chart, and its cell."""
        situation = self._table.situation
        if not (situation and self._parts) or situation.turn.question is Question.INSURANCE:
            return None
        part, held = find_hand(self._parts, row_of(situation))
        return part, (held, situation.turn.upcard.value)

    def _mark_hand(self) -> None:
        waiting, before = self._waiting_hand(), self._marked
        self._marked = waiting
        if waiting and waiting != before:
            self.tabs.setCurrentIndex(waiting[0])
        self.grid.mark_in_play(waiting and waiting[1])
        self.back.setVisible(waiting is not None)
        if self.grid.in_play and waiting != before:
            self.grid.choose(self.grid.in_play)
        self._name_waiting_hand()

    def _name_waiting_hand(self) -> None:
        self.waiting.setVisible(self.grid.in_play is not None and self.grid.in_play == self.grid.selected)

    def _explain(self, place: Place) -> None:
        assert self._rules
        (held, upcard), rules, part = place, self._rules, self.tabs.currentIndex()
        code = self._parts[part].chart.cell(*place)
        self._name_waiting_hand()
        hand = row_text(held, exactly=0 < part < len(self._parts) - 1)
        self.cell.setText(f"{hand} against {upcard_text(upcard)}: {cell_meaning(held, code).lower()}.")
        values = self.analysis.values.get(place, {}) if self.analysis else {}
        lacking = "This shoe cannot deal that hand." if self.analysis else "Working out the values…"
        self.remark.setText(_VALUES_MEANING if values else lacking)
        named_values = {row_play_name(action, held, rules): value for action, value in values.items()}
        self.bars.show_values(named_values, row_play_name(Action(code[0]), held, rules))
        self.grid.describe(f"{self.cell.text()} {self.bars.accessibleDescription()}")

    def _choose_file(self) -> None:
        choose_file(self, "Save the Chart", _FILE_KINDS, self.save_to, save_as="basic-strategy")

    def _print(self) -> None:
        from PySide6.QtPrintSupport import QPrintDialog, QPrinter

        printer, rules, chart = QPrinter(QPrinter.PrinterMode.HighResolution), self._rules, self.chart
        landscape(printer)
        if QPrintDialog(printer, self).exec() and rules and chart:
            paint_page(printer, rules, chart)
