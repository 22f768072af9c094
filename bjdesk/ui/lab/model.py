"""The lab: one run at a time in the background, and the run that is shown."""

from dataclasses import dataclass, replace

from PySide6.QtCore import QObject, QTimer, Signal

from bjdesk import simulation
from bjdesk.engine.errors import InputError
from bjdesk.engine.money import DOLLAR, MAX_DOLLARS, whole_dollars
from bjdesk.lab.lineup import USUAL_LENGTH, Assumptions, Length, Lineup, StandIn
from bjdesk.lab.report import Report, longer_trail
from bjdesk.simulation import Progress, Result
from bjdesk.storage.lab_runs import LabRun
from bjdesk.text.numbers import duration_text
from bjdesk.ui.jobs.pool import Job, JobPool
from bjdesk.ui.lab.saved_runs_model import SavedRuns
from bjdesk.ui.table.model import TableModel

_REDRAW_MS = 250
_GETTING_READY = "Getting ready… The first run at a new kind of table takes some seconds longer."


@dataclass
class _Running:
    lineup: Lineup
    job: Job
    seat: int
    progress: Progress[Result] | None = None
    so_far: LabRun | None = None

    def reach(self, result: Result) -> LabRun:
        trail = longer_trail(self.so_far.trail if self.so_far else (), result)
        self.so_far = LabRun(result, self.lineup.seat, self.lineup.stand_ins, trail)
        return self.so_far


class LabModel(QObject):
    changed = Signal()
    table_changed = Signal()  # what a run of the table would be
    ended = Signal()
    failed = Signal(object)

    def __init__(self, table: TableModel, jobs: JobPool, parent: QObject) -> None:
        super().__init__(parent)
        self._table = table
        self.jobs = jobs.long_queue(self)
        self.stand_in, self.length = StandIn(), USUAL_LENGTH
        self.assumptions = Assumptions(self._own_bankroll())
        self.report: Report | None = None
        self.saved = SavedRuns(table.session.profile, self.assumptions, self)
        self._bankroll_chosen = False
        self._running: _Running | None = None
        self._last_word = ""
        self._redraw = QTimer(self, singleShot=True, interval=_REDRAW_MS)
        self._redraw.timeout.connect(self._show_so_far)
        self.saved.failed.connect(self.failed)
        for signal in table.bet_changed, table.figures_changed, table.table_replaced, table.settings.plan_changed:
            signal.connect(self.table_changed)

    @property
    def lineup(self) -> Lineup:
        return Lineup.of_table(
            self._table.session.setup, self._table.slip.bets, self.stand_in, self._table.settings.plan
        )

    @property
    def running(self) -> bool:
        return self._running is not None

    @property
    def fraction(self) -> float:
        return self._running.progress.fraction if self._running and self._running.progress else 0.0

    @property
    def status(self) -> str:
        if self._running is None:
            return self._last_word
        progress = self._running.progress
        if progress is None:
            return _GETTING_READY
        left = "" if progress.seconds_left is None else f", about {duration_text(progress.seconds_left)} left"
        return f"{progress.result.rounds:,} rounds so far{left}"

    def choose_stand_in(self, stand_in: StandIn) -> None:
        self.stand_in = stand_in
        self.table_changed.emit()

    def change_assumptions(self, assumptions: Assumptions) -> None:
        self._bankroll_chosen |= assumptions.bankroll != self.assumptions.bankroll
        self._set_assumptions(assumptions)

    def choose_length(self, length: Length) -> None:
        self.length = length

    def choose_seat(self, seat: int) -> None:
        if self._running:
            self._running.seat = seat
        self._show(self.report.run if self.report else None, seat)

    def simulate_table(self) -> None:
        if not self._bankroll_chosen:
            self._set_assumptions(replace(self.assumptions, bankroll=self._own_bankroll()))
        self.simulate(self.lineup)

    def simulate(self, lineup: Lineup) -> None:
        try:
            plan = lineup.plan(self.length, self.assumptions)
        except InputError as error:
            self.failed.emit(error)
            return
        self.stop()
        job = Job(simulation.run, (plan,), self._finish, self._fail, self._advance)
        self._running = _Running(lineup, self.jobs.submit(job), lineup.seat)
        self._show(None)

    def stop(self) -> None:
        """At once, with the latest result reported: the child may be deep in a compile or a slow shoe."""
        if running := self._running:
            running.job.drop()
            self.jobs.ask_to_stop()
            progress = running.progress
            self._finish(replace(progress.result, stopped=progress.fraction < 1) if progress else None)

    def open_saved(self, row: int) -> bool:
        run, name = self.saved.run_at(row), self.saved.name_at(row)
        if run:
            self.stop()
            self._last_word = f"Saved run of {run.result.rounds:,} rounds: {name}"
            self._show(run, run.seat)
        return run is not None

    def close(self) -> None:
        self.stop()
        self.jobs.close()

    def _own_bankroll(self) -> int:
        """As the shown state has it, so as to give away no result that is still being dealt."""
        session = self._table.session
        funds = self._table.state.bankrolls.get(session.setup.seats[self.lineup.seat].name, 0)
        return (
            whole_dollars(min(funds, MAX_DOLLARS * DOLLAR))
            if funds >= session.setup.rules.min_bet
            else session.new_stake
        )

    def _set_assumptions(self, assumptions: Assumptions) -> None:
        self.assumptions = assumptions
        self.report = self.report and replace(self.report, assumptions=assumptions)
        self.saved.set_assumptions(assumptions)
        self.changed.emit()

    def _advance(self, progress: Progress[Result]) -> None:
        assert self._running
        self._running.progress = progress
        self._running.reach(progress.result)
        if self.report is None:
            self._show(self._running.so_far, self._running.seat)
        elif not self._redraw.isActive():
            self._redraw.start()

    def _show_so_far(self) -> None:
        if self._running:
            self._show(self._running.so_far, self._running.seat)

    def _finish(self, result: Result | None) -> None:
        running, self._running = self._running, None
        assert running
        run = running.reach(result) if result else None
        if run:
            kept = "Saved." if self.saved.add(running.lineup.title, run) else "Not saved."
            rounds = f"{run.result.rounds:,} rounds"
            played = (
                f"Stopped after {rounds}" if run.result.stopped else f"{rounds} in {duration_text(run.result.seconds)}"
            )
            self._last_word = f"{played}. {kept}"
        else:
            self._last_word = "Stopped before any round was played."
        self._show(run, running.seat)
        self.ended.emit()

    def _fail(self, error: Exception) -> None:
        self.stop()
        self.failed.emit(error)

    def _show(self, run: LabRun | None, seat: int = 0) -> None:
        self.report = Report(run, seat, self.assumptions) if run else None
        self.changed.emit()
