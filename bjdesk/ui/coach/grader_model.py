"""Grades stored rounds in the background, catching up with play."""

import time
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from bjdesk.coach.grading import Advice
from bjdesk.coach.round_grades import grade_rounds
from bjdesk.drills.review_queue import queue_mistakes
from bjdesk.engine.actions import Action
from bjdesk.storage.errors import ProfileError
from bjdesk.storage.grades import GradedRound, add_grades, awaiting_grades
from bjdesk.storage.plans import plan_of
from bjdesk.storage.rounds import StoredRound, readable_rounds
from bjdesk.strategy.situation import Situation
from bjdesk.ui.jobs.pool import Job, JobPool
from bjdesk.ui.table.model import Phase, TableModel

_BATCH = 4  # small, so that a hint never waits long behind it
# The analyzer's process is large, so it is not started for fewer rounds than this unless someone is looking, or
# there is a mistake to review.
_WORTH_STARTING = 100
_STILL_MS = 500  # between looks for a moment at which no card is moving


class RoundGrader(QObject):
    graded = Signal()
    failed = Signal(object)

    def __init__(self, table: TableModel, jobs: JobPool) -> None:
        super().__init__(table)
        self._table, self._profile, self._jobs = table, table.session.profile, jobs
        self.working = False
        self._given_up = self._slipped = False
        self._timer = QTimer(self, singleShot=True, interval=_STILL_MS)
        self._timer.timeout.connect(self._catch_up_when_still)
        table.acted.connect(self._note_move)
        table.figures_changed.connect(self._catch_up_if_worthwhile)

    def catch_up(self) -> None:
        self._given_up = False
        if self.working:
            return
        rounds = readable_rounds(self._profile, awaiting_grades(self._profile, _BATCH))
        if rounds:
            self.working = True
            records = [(stored.record, plan_of(self._profile, stored.id)) for stored in rounds]
            self._jobs.submit(Job(grade_rounds, (records,), partial(self._store, rounds), self._give_up))

    def stop(self) -> None:
        self._timer.stop()

    def _note_move(self, situation: Situation, action: Action) -> None:
        """The chart tells a likely mistake without the analyzer."""
        if not (self._slipped or situation.rules.house_rule):
            settings = self._table.settings
            advice = Advice(situation, self._table.session.charts, None, settings.plan)
            self._slipped = action is not advice.advised(settings.now.standard)

    def _catch_up_when_still(self) -> None:
        self._timer.start() if self._table.phase is Phase.SHOWING else self.catch_up()

    def _catch_up_if_worthwhile(self) -> None:
        slipped, self._slipped = self._slipped, False
        if self.working or self._given_up:
            return
        if self._jobs.awake or len(awaiting_grades(self._profile, _WORTH_STARTING)) == _WORTH_STARTING:
            self.catch_up()
        elif slipped and not self._timer.isActive():
            self._timer.start()

    def _store(self, rounds: list[StoredRound], reviews: list[list[GradedRound]]) -> None:
        self.working = False
        try:
            with self._profile.transaction():
                for stored, found in zip(rounds, reviews, strict=True):
                    if self._has_same_names(stored):
                        add_grades(self._profile, stored.session, stored.id, found)
                queue_mistakes(self._profile, time.time())
        except ProfileError as error:
            self._give_up(error)
        else:
            self.catch_up()
            self.graded.emit()

    def _has_same_names(self, graded: StoredRound) -> bool:
        """A round whose player has been renamed meanwhile stays in line, and is graded again."""
        return any(now.record.spots == graded.record.spots for now in readable_rounds(self._profile, [graded.id]))

    def _give_up(self, error: Exception) -> None:
        """The rounds stay in line, and are tried again when someone asks for them."""
        self.working, self._given_up = False, True
        self.failed.emit(error)
