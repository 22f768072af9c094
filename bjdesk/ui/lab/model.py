"""The lab: one run at a time in the background, and the run that is shown."""

import contextlib
from dataclasses import dataclass, replace

from PySide6.QtCore import QObject, QTimer, Signal

from bjdesk import simulation
from bjdesk.engine.errors import InputError
from bjdesk.lab.games import LAB_SETTINGS, LabGame, LabSettings, TripChoices, delete_game, save_game, saved_games
from bjdesk.lab.lineup import MY_PLAN, Assumptions, Length, Lineup, OwnPlayers, StandIn, own_players, player_titles
from bjdesk.lab.report import Report, longer_trail
from bjdesk.players.spec import PlayerSpec
from bjdesk.simulation import Progress, Result
from bjdesk.storage.errors import ProfileError, UnknownKeyError
from bjdesk.storage.lab_runs import LabRun
from bjdesk.storage.players import saved_players
from bjdesk.text.numbers import duration_text
from bjdesk.ui.jobs.pool import Job, JobPool
from bjdesk.ui.lab.saved_runs_model import SavedRuns
from bjdesk.ui.table.model import TableModel

_REDRAW_MS = 250
_GETTING_READY = "Getting ready…"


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
    table_changed = Signal()  # what a run or a plan would be of
    ended = Signal()
    failed = Signal(object)

    def __init__(self, table: TableModel, jobs: JobPool, parent: QObject) -> None:
        super().__init__(parent)
        self._table = table
        self.jobs = jobs.long_queue(self)
        self._profile = table.session.profile
        self.settings, self._remembers = LabSettings(), False
        self.games: dict[str, LabGame] = {}
        self._saved_players: dict[str, PlayerSpec] = {}
        with contextlib.suppress(ProfileError, UnknownKeyError):  # settings that cannot be read are left as they are
            self.games = saved_games(self._profile)
            self.settings, self._remembers = LAB_SETTINGS.read(self._profile), True
        self.read_players()
        self.report: Report | None = None
        self.saved = SavedRuns(table.session.profile, self.assumptions, self)
        self._running: _Running | None = None
        self._last_word = ""
        self._redraw = QTimer(self, singleShot=True, interval=_REDRAW_MS)
        self._redraw.timeout.connect(self._show_so_far)
        self.saved.failed.connect(self.failed)
        for signal in table.bet_changed, table.figures_changed, table.table_replaced, table.settings.plan_changed:
            signal.connect(self.table_changed)

    @property
    def assumptions(self) -> Assumptions:
        return self.settings.assumptions

    @property
    def plan(self) -> PlayerSpec:
        return self._table.settings.plan

    @property
    def own_players(self) -> OwnPlayers:
        return own_players(self.plan, self._saved_players)

    @property
    def own_game(self) -> LabGame | None:
        """None while the lab follows the table that is being played."""
        return self.games.get(self.settings.game)

    @property
    def game(self) -> LabGame:
        setup = self._table.session.setup
        mine = [seat for seat in setup.seats if seat.person == self._table.session.owner]
        return self.own_game or LabGame(
            self._table.name, setup.rules, sum(not seat.hand for seat in setup.seats) - max(len(mine), 1)
        )

    @property
    def lineup(self) -> Lineup:
        stand_in, own = self.settings.stand_in, self.own_players
        if game := self.own_game:
            lineup = Lineup.of_table(game.setup, {}, stand_in, own)
            return replace(lineup, game=game.name, leave_cost=game.leave_cost)
        slip = self._table.slip
        return Lineup.of_table(self._table.session.setup, slip.bets, stand_in, own, slip.side_bets)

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
        return f"{progress.result.rounds:,} rounds{left or ' so far'}"

    def read_players(self) -> None:
        """A chosen player that has since been deleted gives way to the usual one."""
        with contextlib.suppress(ProfileError):
            self._saved_players = saved_players(self._profile)
        known, settings = player_titles(self.own_players), self.settings
        stand_in = settings.stand_in if settings.stand_in.play in known else StandIn()
        trip = settings.trip if settings.trip.player in known else replace(settings.trip, player=MY_PLAN)
        self._change(replace(settings, stand_in=stand_in, trip=trip))

    def choose_game(self, name: str) -> None:
        self._change(replace(self.settings, game=name))

    def save_game(self, game: LabGame, in_place_of: str = "") -> None:
        """Raises a BjdeskError if it cannot."""
        game = save_game(self._profile, game, in_place_of)
        self.games = saved_games(self._profile)
        self.choose_game(game.name)

    def delete_game(self, name: str) -> None:
        try:
            delete_game(self._profile, name)
        except ProfileError as error:
            self.failed.emit(error)
        else:
            del self.games[name]
            self.choose_game("")

    def choose_stand_in(self, stand_in: StandIn) -> None:
        self._change(replace(self.settings, stand_in=stand_in))

    def choose_length(self, length: Length) -> None:
        self._change(replace(self.settings, length=length))

    def choose_trip(self, trip: TripChoices) -> None:
        self._change(replace(self.settings, trip=trip))

    def change_assumptions(self, assumptions: Assumptions) -> None:
        self.report = self.report and replace(self.report, assumptions=assumptions)
        self.saved.set_assumptions(assumptions)
        self._change(replace(self.settings, assumptions=assumptions))
        self.changed.emit()

    def change_plan(self, plan: PlayerSpec) -> bool:
        return self._table.settings.change_plan(plan)

    def choose_seat(self, seat: int) -> None:
        if self._running:
            self._running.seat = seat
        self._show(self.report.run if self.report else None, seat)

    def simulate_game(self) -> None:
        self.simulate(self.lineup)

    def simulate_seat(self) -> None:
        if self.report:
            self.simulate(Lineup.of_seat(self.report.run, self.report.seat))

    def simulate(self, lineup: Lineup) -> None:
        try:
            plan = lineup.plan(self.settings.length, self.assumptions)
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

    def _change(self, settings: LabSettings) -> None:
        before, self.settings = self.settings, settings
        if settings != before and self._remembers:
            with contextlib.suppress(ProfileError):  # not worth a message at each key; a run that is not saved gets one
                LAB_SETTINGS.write(self._profile, settings)
        self.table_changed.emit()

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
