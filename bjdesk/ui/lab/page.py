"""The Lab page: what to simulate, beside what a run found."""

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QProgressBar, QPushButton, QSizePolicy, QStackedWidget, QTabWidget

from bjdesk.engine.errors import BjdeskError
from bjdesk.lab.lineup import Lineup
from bjdesk.lab.practice import for_practice, start_practice_at, watches_first
from bjdesk.text.sentences import sentence
from bjdesk.ui.jobs.pool import JobPool
from bjdesk.ui.lab import sketches
from bjdesk.ui.lab.invitation import Invitation, Teaser
from bjdesk.ui.lab.model import LabModel
from bjdesk.ui.lab.ramp_model import RampModel
from bjdesk.ui.lab.ramp_page import RampPage
from bjdesk.ui.lab.run_pages import BankrollPage, CountsPage, ResultPage
from bjdesk.ui.lab.run_settings import RunSettings
from bjdesk.ui.lab.saved_pages import SavedPage, SideBySidePage
from bjdesk.ui.lab.trip_model import TripModel
from bjdesk.ui.lab.trip_page import TripPage
from bjdesk.ui.table.model import TableModel
from bjdesk.ui.widgets.controls import Choice, Label, button, captioned, column, named, row, scrolling
from bjdesk.ui.widgets.messages import show_error, show_message
from bjdesk.ui.widgets.speech import announce
from bjdesk.ui.widgets.window_page import WindowPage

_PROGRESS_STEPS = 1000
_LEAD = "The lab plays a game for millions of rounds, in seconds, so that luck evens out."
_QUESTIONS = (
    Teaser("Win or lose?", "What an hour of this play makes or costs, on average.", sketches.settling),
    Teaser("Will the money last?", "How a trip may go, and the chance of going broke.", sketches.fan),
    Teaser("Does counting help?", "Which counts favour you, and what to bet at each.", sketches.counts),
)
_PLANNING = "Planning… The first time takes longer."


class RunTab(QStackedWidget):
    """A tab about a run, or an invitation while there is none."""

    def __init__(self, page: ResultPage | CountsPage | BankrollPage | RampPage, lab: LabModel) -> None:
        super().__init__()
        self._page, self._lab = page, lab
        self.empty = Invitation("What is this game worth?", _QUESTIONS, "Find Out", lab.simulate_game)
        self.addWidget(self.empty)
        self.addWidget(scrolling(page))

    def refresh(self) -> None:
        report = self._lab.report
        if self.empty.start.hasFocus() and (report or self._lab.running):
            self.setFocus()  # or it would pass to Stop, under a finger about to press Space
        if report:
            self._page.show_report(report)
        else:
            lab = self._lab
            self.empty.show_status(lab.status if lab.running else _LEAD, lab.game, busy=lab.running)
        self.setCurrentIndex(report is not None)


class LabPage(WindowPage):
    count_requested = Signal()
    table_requested = Signal()

    def __init__(self, table: TableModel, jobs: JobPool) -> None:
        super().__init__("Lab")
        lab = self.model = LabModel(table, jobs, self)
        self._table = table
        self.side = RunSettings(lab, jobs)
        self.trip = TripPage(TripModel(lab, jobs, self), lab)
        self.result_page, self.counts, self.bankroll = ResultPage(), CountsPage(), BankrollPage()
        self.ramp = RampPage(RampModel(lab, self))
        self.saved, self.side_by_side = SavedPage(lab.saved), SideBySidePage(lab.saved)
        self._pages: dict[str, RunTab | SavedPage | SideBySidePage | TripPage] = {
            "&Result": RunTab(self.result_page, lab),
            "By co&unt": RunTab(self.counts, lab),
            "&Bankroll": RunTab(self.bankroll, lab),
            "Bet ra&mp": RunTab(self.ramp, lab),
            "Saved ru&ns": self.saved,
            "Si&de by side": self.side_by_side,
            "&Plan a Trip": self.trip,
        }
        self.tabs = named(QTabWidget(), "Pages")
        self.seat: Choice[int] = Choice({})
        self._seat_parts = captioned("&Figures for", self.seat)
        self.simulate_seat = button("Simulate This Seat", self._simulate_seat)
        self.status = Label(kind="faint")
        self.progress = named(QProgressBar(maximum=_PROGRESS_STEPS, textVisible=False), "Progress")
        self.stop = button("St&op", lambda: self.trip.model.stop() if self._planning else lab.stop())
        self._arrange()
        self._connect()
        self.usual_focus = self.side.simulate

    def simulate_table(self) -> None:
        self._show_result()
        self.model.choose_game("")
        self.model.simulate_game()

    def show_trip(self) -> None:
        self.tabs.setCurrentWidget(self.trip)
        self.side.game.choice.setFocus()

    def simulate(self, lineup: Lineup) -> None:
        self.tabs.setCurrentIndex(0)
        self.model.simulate(lineup)

    def finish(self) -> None:
        self.model.close()
        self.trip.model.close()

    def usual_button(self) -> QPushButton | None:
        trip = self.trip.model
        return self.side.plan if self._planning and (trip.planning is None or trip.stale) else None

    def showEvent(self, event: QShowEvent) -> None:
        self.model.read_players()
        self._refresh()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            self._refresh()

    @property
    def _planning(self) -> bool:
        return self.tabs.currentWidget() is self.trip

    def _arrange(self) -> None:
        for title, page in self._pages.items():
            self.tabs.addTab(page, title)
        self.seat.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToContents)
        self.status.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.status.setIndent(8)
        self.progress.setFixedSize(80, 8)
        footer = row(*self._seat_parts, self.simulate_seat, self.status, self.progress, self.stop)
        footer.setStretch(3, 1)
        body = row(self.side, column(self.tabs, footer))
        body.setSpacing(12)
        self.setLayout(body)

    def _connect(self) -> None:
        lab, trip = self.model, self.trip.model
        trip.failed.connect(self._report)
        trip.progressed.connect(self._show_progress)
        trip.changed.connect(self._refresh_trip)
        trip.ended.connect(lambda: announce(self, self.trip.verdict.text()))
        self.side.plan_requested.connect(trip.start)
        self.trip.plan_chosen.connect(self.count_requested)
        self.trip.practice_requested.connect(self._practise)
        for signal in lab.changed, lab.saved.comparison_changed, self.tabs.currentChanged:
            signal.connect(self._refresh)
        self.tabs.currentChanged.connect(self._focus_list)
        lab.table_changed.connect(self._refresh)
        lab.failed.connect(self._report)
        lab.ended.connect(self._announce_end)
        self.side.simulate.clicked.connect(self._leave_saved_runs)
        self.seat.activated.connect(lab.choose_seat)
        self.saved.opened.connect(self._open_saved)
        self.ramp.simulate.clicked.connect(self._show_result)

    def _refresh(self) -> None:
        if not self.isVisible():  # drawing a plot would cost the table a frame
            return
        lab, report = self.model, self.model.report
        players = report.run.result.plan.players if report else lab.lineup.players
        seats = {seat: f"Seat {seat + 1}: {player.name}" for seat, player in enumerate(players)}
        if list(seats.values()) != [self.seat.itemText(seat) for seat in self.seat.values]:
            self.seat.offer(seats)
        self.seat.set_value(report.seat if report else lab.lineup.seat)
        for part in self._seat_parts:
            part.setVisible(report is not None and len(seats) > 1 and not self._planning)
        self.simulate_seat.setVisible(report is not None and report.is_rough and not self._planning)
        self._show_progress()
        self.side.refresh(planning=self._planning)
        list(self._pages.values())[self.tabs.currentIndex()].refresh()

    def _refresh_trip(self) -> None:
        if self._planning:
            self._refresh()

    def _show_progress(self) -> None:
        lab, trip = self.model, self.trip.model
        work = trip if self._planning else lab
        if self._planning:
            self.status.setText("Comparing counts…" if trip.comparing else _PLANNING)
        else:
            self.status.setText(lab.status if lab.report or not lab.running else "")
        self.status.setVisible(work.running or not self._planning)
        self.progress.setValue(round(work.fraction * _PROGRESS_STEPS))
        self.progress.setVisible(work.running)
        if self.stop.hasFocus() and not work.running:
            self.tabs.setFocus()  # or it would pass to another control, under a finger about to press Space
        self.stop.setVisible(work.running)

    def _simulate_seat(self) -> None:
        self.tabs.setFocus()  # the button is about to go
        self._leave_saved_runs()
        self.model.simulate_seat()

    def _practise(self) -> None:
        table, trip = self._table, self.trip.model
        before, settings = table.session, table.settings
        if planned := trip.plan:
            bankroll = planned.request.bankroll
            table.practise(lambda: start_practice_at(before.profile, trip.game, settings.plan, bankroll))
        if table.session is not before:
            settings.change(for_practice(settings.now))
            self.table_requested.emit()
            table.set_standing(watches_first(settings.plan, trip.game.rules))

    def _open_saved(self, saved_row: int) -> None:
        if self.model.open_saved(saved_row):
            self._show_result()

    def _show_result(self) -> None:
        self.tabs.setCurrentIndex(0)
        self.tabs.setFocus()

    def _focus_list(self) -> None:
        """So that its keys work at once; but arrows on the tab bar go on turning pages."""
        page = self.tabs.currentWidget()
        if isinstance(page, SavedPage | SideBySidePage) and not self.tabs.tabBar().hasFocus():
            page.table.setFocus()

    def _leave_saved_runs(self) -> None:
        if not isinstance(self.tabs.currentWidget(), RunTab):
            self.tabs.setCurrentIndex(0)

    def _announce_end(self) -> None:
        report = self.model.report
        announce(self, f"{self.model.status} {report.verdict.text if report else ''}")

    def _report(self, error: Exception) -> None:
        if isinstance(error, BjdeskError):
            show_message(self, "The lab could not do that", sentence(str(error)))
        else:
            show_error(self, error)
