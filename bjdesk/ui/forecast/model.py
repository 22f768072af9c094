"""Would I win? Whose record, against what and at which table, and the answer once a child process has it."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Signal

from bjdesk.coach.grading import Standard
from bjdesk.engine.cards import split_words
from bjdesk.engine.errors import BjdeskError, InputError
from bjdesk.engine.rules import Rules
from bjdesk.engine.words import PRESETS
from bjdesk.forecast.api import forecast_at
from bjdesk.forecast.findings import Forecast
from bjdesk.forecast.player_record import LATEST_ROUNDS, Baseline, PlayerRecord, read_player_record, record_in
from bjdesk.game.setup import DEFAULT_NAME
from bjdesk.simulation.plan import DEFAULT_ROUNDS_PER_HOUR
from bjdesk.storage.track_record import people_on_record, track_record
from bjdesk.text.sentences import sentence
from bjdesk.ui.jobs.pool import Job, JobPool
from bjdesk.ui.table.model import TableModel


class ForecastModel(QObject):
    changed = Signal()
    failed = Signal(object)  # a fault of the program; any other problem is in `problem`

    def __init__(self, table: TableModel, jobs: JobPool, parent: QObject) -> None:
        super().__init__(parent)
        self._table, self._jobs = table, jobs.long_queue(self)
        self._job: Job | None = None
        seated = [seat.name for seat in table.session.setup.seats if seat.human]
        if owner := table.session.owner:
            seated.insert(0, owner.name)
        self.people = list(dict.fromkeys([*seated, *people_on_record(table.session.profile)])) or [DEFAULT_NAME]
        self.person = self.people[0]
        self.counts = table.settings.now.standard is Standard.INDICES
        self.words: str | None = None  # a preset or rule words; None is the table that they sit at
        self.pace = DEFAULT_ROUNDS_PER_HOUR
        self.player_record: PlayerRecord | None = None
        self.forecast: Forecast | None = None
        self.problem = ""
        self.stale = False  # play has gone on since the record was read
        table.settings.plan_changed.connect(self.read_record)
        table.figures_changed.connect(self._grow_stale)
        table.table_replaced.connect(self._follow_table)

    @property
    def own_rules(self) -> Rules:
        return self._table.session.setup.rules

    @property
    def rules(self) -> Rules:
        """Words that name no limits keep those of the table that they sit at."""
        own = self.own_rules
        if self.words is None:
            return own
        rules = Rules.parse(self.words)
        limited = any(word.upper().startswith(("MIN", "MAX")) for word in split_words(self.words))
        if limited or self.words.strip().lower() in PRESETS:
            return rules
        return replace(rules, min_bet=own.min_bet, max_bet=own.max_bet)

    @property
    def plan_title(self) -> str:
        return f"My plan ({self._table.settings.plan.count.name})"

    def choose_record(self, person: str, counts: bool) -> None:
        if (person, counts) != (self.person, self.counts):
            self.person, self.counts = person, counts
            self.read_record()

    def choose_table(self, words: str | None) -> None:
        if words != self.words:
            self.words = words
            self._follow_table()

    def set_pace(self, pace: int) -> None:
        self.pace = pace
        self.changed.emit()

    def read_record(self) -> None:
        profile, baseline = self._table.session.profile, Baseline(self._table.settings.plan, self.counts)
        self.player_record, self.stale = None, False
        if profile.path:
            self._ask(self._simulate, read_player_record, profile.path.parent, self.person, baseline)
        else:  # the child cannot see a profile that is only in memory
            rounds = list(track_record(profile, self.person, LATEST_ROUNDS))
            self._ask(self._simulate, record_in, rounds, self.person, baseline)

    def close(self) -> None:
        self._jobs.close()

    def _follow_table(self) -> None:
        if self.player_record:
            self._simulate(self.player_record)
        elif self.problem:
            self.read_record()

    def _simulate(self, player_record: PlayerRecord) -> None:
        self.player_record = player_record
        try:
            rules = self.rules
        except InputError as error:
            self._fail(error)
            return
        if player_record.rounds_lacking:
            self._show(None)
        else:
            self._ask(self._show, forecast_at, player_record, rules)

    def _ask(self, done: Callable[[Any], None], function: Callable[..., Any], *arguments: Any) -> None:
        self._show(None)
        self._job = self._jobs.submit(Job(function, arguments, done, self._fail))

    def _show(self, forecast: Forecast | None, problem: str = "") -> None:
        if self._job:
            self._job.drop()
        self.forecast, self.problem = forecast, problem
        self.changed.emit()

    def _fail(self, error: Exception) -> None:
        known = isinstance(error, BjdeskError)
        self._show(None, sentence(str(error)) if known else "Something went wrong.")
        if not known:
            self.failed.emit(error)

    def _grow_stale(self) -> None:
        if not self._table.session.practice and not self.stale:
            self.stale = True
            self.changed.emit()
