"""The Drills page: the path, a drill being played, and its summary."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QPushButton, QStackedLayout, QWidget

from bjdesk.drills.catalogue import FOCUS, REVIEW
from bjdesk.drills.cells import BASIC, INDICES, Cell
from bjdesk.drills.path import TABLE_PLAY
from bjdesk.drills.run import Attempt, Ledger, Run
from bjdesk.preferences import CountChecks
from bjdesk.storage.drill_runs import SOLO, TABLE_COUNT
from bjdesk.strategy.chart import Row
from bjdesk.ui.coach.grader_model import RoundGrader
from bjdesk.ui.drills.drill_model import DrillModel
from bjdesk.ui.drills.home import HomePage
from bjdesk.ui.drills.path_model import PathModel
from bjdesk.ui.drills.run_page import RunPage
from bjdesk.ui.drills.summary import SummaryPage
from bjdesk.ui.jobs.pool import JobPool
from bjdesk.ui.table.model import TableModel
from bjdesk.ui.widgets.controls import STRETCH, button
from bjdesk.ui.widgets.messages import show_error
from bjdesk.ui.widgets.window_page import WindowPage


class DrillsPage(WindowPage):
    solo_requested = Signal(bool)  # False is the table
    practice_table_requested = Signal()
    reviews_changed = Signal()
    forecast_requested = Signal()
    sound_requested = Signal(str)

    def __init__(self, table: TableModel, grader: RoundGrader, jobs: JobPool) -> None:
        super().__init__("Drills")
        self._table = table
        self._repeat: Callable[[], None] = self.show_home
        self._awaited: str | None = None  # the drill to start once its chart or indices are ready
        self.training = PathModel(table, grader, jobs, self)
        self.drill = DrillModel(Ledger(table.session.profile), jobs, self)
        self.practice = button("&Practice Table", partial(self.start, TABLE_PLAY))
        forecast = button("&Would I Win?", self.forecast_requested.emit)
        self.home = HomePage(self.training, table.settings, self.practice, forecast)
        self.playing = RunPage(self.drill, table.settings)
        self.again, self.review = button("&Again", lambda: self._repeat()), button("", partial(self.start, REVIEW))
        self.onward, back = button("", self._take_next_step), button("Back to the Drills (Esc)", self.show_home)
        self.summary = SummaryPage(self.again, self.review, self.onward, STRETCH, back)
        self._pages = QStackedLayout(self)
        for page in self.home, self.playing, self.summary:
            self._pages.addWidget(page)
        self._connect()
        self.usual_focus = self.home
        self.training.follow()

    @property
    def page(self) -> QWidget | None:
        return self._pages.currentWidget()

    def start(self, key: str) -> None:
        """A drill, the review or another step. Where it cannot start, the path shows why."""
        if key in (SOLO, TABLE_PLAY, TABLE_COUNT):
            self._leave_for(key)
            return
        self.show_home()
        self.home.steps.select(key)
        variant, pace, again = self.home.variant_of(key), self.home.pace.value(), partial(self.start, key)
        if self.training.waiting(key):
            self._awaited, self._repeat = key, again
        elif not self.training.refusal(key, variant):
            self._begin(self.training.run_of(key, variant, pace), again)

    def practise(self, row: Row | None, upcard: int) -> None:
        """One cell of the chart among its neighbours. No row is insurance."""
        cell, again = Cell(row, upcard), partial(self.practise, row, upcard)
        self.show_home()
        if refusal := self.training.focus_refusal(cell):
            self.home.steps.select(BASIC if row else INDICES)
            self.home.notice.setText(refusal)
            self.home.notice.show()
            self._awaited, self._repeat = FOCUS if self.training.waiting(FOCUS) else None, again
        else:
            self._begin(self.training.run_on(cell), again)

    def show_home(self) -> None:
        self.drill.end()
        self._awaited = None
        self.training.refresh()
        self._show(self.home)

    def finish(self) -> None:
        self.drill.close()
        self.training.close()

    def showEvent(self, event: QShowEvent) -> None:
        steps = self.home.steps
        was_done = steps.step.done
        self.training.follow()  # there may have been play at the table, and cards come due
        if steps.step.done and not was_done:
            self.home.select_next()
        self.drill.resume()

    def hideEvent(self, event: QHideEvent) -> None:
        self._stop_waiting()
        self.training.rest()
        self.drill.pause()

    def usual_button(self) -> QPushButton:
        return self.home.start if self.page is self.home else self.again

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The key that ended a run, if it is held down, does nothing more."""
        if event.key() == Qt.Key.Key_Escape and self.page is self.summary and not event.isAutoRepeat():
            self.show_home()
        else:
            super().keyPressEvent(event)

    def _connect(self) -> None:
        self.home.started.connect(self.start)
        self.home.steps.currentRowChanged.connect(self._stop_waiting)
        self.training.changed.connect(self._start_awaited, Qt.ConnectionType.QueuedConnection)
        self.training.changed.connect(self._show_setting)
        for signal in self.training.changed, self.drill.answered:
            signal.connect(self.reviews_changed)
        self.drill.finished.connect(self._sum_up)
        self.drill.priced.connect(self.summary.show_prices)
        self.drill.answered.connect(self._sound)
        for model in self.training, self.drill:
            model.failed.connect(self._report)

    def _show(self, page: QWidget) -> None:
        self._pages.setCurrentWidget(page)
        self.usual_focus = page
        page.setFocus()

    def _show_setting(self) -> None:
        lesson, house_rule = self.training.lesson, self._table.session.setup.rules.house_rule
        rules, count = self._table.name, lesson.count.name
        self.set_caption(
            f"Answers are for {rules} without the house rule {house_rule}, counting with {count}"
            if house_rule
            else f"Answers are for {rules}, counting with {count}"
        )

    def _begin(self, run: Run, again: Callable[[], None]) -> None:
        self._repeat = again
        self._show(self.playing)
        self.drill.begin(run)

    def _sum_up(self) -> None:
        run = self.drill.run
        if not run.attempts:
            self.show_home()
            return
        self.training.refresh()
        self.summary.show_run(run, self.training.charted(run.drill, run.variant))
        due, step = len(self.training.due), self.home.steps.next
        onward = step is not None and step.key != run.drill
        self.review.setText(f"&Review {due} Due")
        self.onward.setText(f"&Next: {step.title}" if step else "")
        shown = {self.again: run.drill != REVIEW, self.review: due > 0, self.onward: onward}
        for each, wanted in shown.items():
            each.setVisible(wanted)
        self._show(self.summary)
        reached = any(step.key == run.drill and step.done for step in self.training.steps)
        first = self.onward if reached and onward else next((each for each in shown if shown[each]), None)
        if first:
            first.setFocus()

    def _take_next_step(self) -> None:
        """By way of the path, which says what the step is."""
        self.show_home()
        self.home.select_next()

    def _leave_for(self, key: str) -> None:
        table, ramps = self._table, self.training.lesson.ramps
        self.show_home()
        self.practice_table_requested.emit() if key == TABLE_PLAY else self.solo_requested.emit(key == SOLO)
        if key == TABLE_COUNT:
            checks = table.settings.now.count_checks
            checks = CountChecks.SOMETIMES if checks is CountChecks.OFF else checks
            table.settings.change(replace(table.settings.now, count_checks=checks, grade_bets=ramps))
            if table.session.practice:
                table.leave_practice()

    def _start_awaited(self) -> None:
        if self._awaited and not self.training.waiting(self._awaited):
            self._repeat()

    def _stop_waiting(self) -> None:
        self._awaited = None

    def _sound(self, attempt: Attempt) -> None:
        self.sound_requested.emit("card" if attempt.right else "flip")

    def _report(self, error: Exception) -> None:
        show_error(self, error)
