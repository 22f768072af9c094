"""The daily challenge as a model: the days' results, and the try that is on the felt."""

import contextlib
import logging
import time
from datetime import date, timedelta
from functools import partial

from PySide6.QtCore import QObject, Signal

from bjdesk.coach.grading import Advice, Standard, advise
from bjdesk.daily.attempt import DailyAttempt, DailyMistake, is_finished, mistake_in
from bjdesk.daily.deals import FUNDS, HANDS, RULES
from bjdesk.daily.wording import correction, explanation
from bjdesk.drills.review_queue import note_miss
from bjdesk.engine.actions import Action
from bjdesk.game import narration
from bjdesk.game.table_state import TableState
from bjdesk.players.spec import PlayerSpec
from bjdesk.storage.daily_results import DayResult, day_results, stored_day
from bjdesk.storage.errors import ProfileError
from bjdesk.storage.people import Person
from bjdesk.storage.review_cards import note_cost
from bjdesk.strategy.situation import Situation
from bjdesk.ui.daily.today_model import Today
from bjdesk.ui.jobs.pool import Job, JobPool
from bjdesk.ui.settings.model import Settings
from bjdesk.ui.table.playback_model import Playback

_log = logging.getLogger(__name__)


class DailyModel(QObject):
    changed = Signal()
    explained = Signal()
    reviews_changed = Signal()
    failed = Signal(str)

    def __init__(self, today: Today, settings: Settings, person: Person, jobs: JobPool, parent: QObject) -> None:
        super().__init__(parent)
        self.today, self.settings, self.person = today, settings, person
        self._jobs = jobs
        self._reasons: dict[Situation, str] = {}  # empty until the analyzer has answered
        self.results = day_results(today.profile)
        self.playing = self.practice = False
        self.hand = 0  # the one on the felt
        self._opened_on = today.date
        yesterday = today.date - timedelta(1)
        cut_off = yesterday in self.results and not is_finished(self.results[yesterday]) and today.unplayed
        self.attempt = self._first_try(yesterday if cut_off else today.date)
        self._round = self.attempt.round(0)
        self.playback = Playback(self._empty_table(), self)
        self.playback.finished.connect(self.changed)
        self.playback.finished.connect(self._tell_of_misses)
        today.changed.connect(self.changed)

    @property
    def day(self) -> date:
        return self.attempt.day

    @property
    def hand_over(self) -> bool:
        return not self.playback.busy and self._round.decision is None

    @property
    def marks(self) -> tuple[bool, ...]:
        """As far as they have been shown."""
        return self.attempt.result.marks[: self.hand + self.hand_over if self.playing else HANDS]

    @property
    def best_day(self) -> date | None:
        finished = [day for day, result in self.results.items() if is_finished(result)]
        return max(finished, key=lambda day: self.results[day].score, default=None)

    @property
    def prompt(self) -> str:
        state = self.playback.state
        if self.hand_over:
            mistakes = self.attempt.mistakes(self.hand)
            if mistakes:
                return f"{correction(mistakes[0])} {self.reason_for(mistakes[0])}".strip()
            lost = state.net_of(self.person.name) < 0
            return "Played right. The hand lost, but only decisions count." if lost else "Played right."
        return narration.question_text(state, state.asked) if state.asked and not self.playback.busy else ""

    def reason_for(self, mistake: DailyMistake) -> str:
        """Empty while it is being worked out; `explained` tells when it is in."""
        if mistake.situation not in self._reasons:
            self._reasons[mistake.situation] = ""
            asked = mistake.situation, PlayerSpec()  # a plan with a count would wait for its indices
            self._jobs.submit(Job(advise, asked, partial(self._explain, mistake), _do_without))
        return self._reasons[mistake.situation]

    def refusal(self, action: Action) -> str:
        return "It is not your turn." if self.playback.busy or not self.playing else self._round.refusal(action)

    def select(self, day: date) -> None:
        if not self.playing and day <= self.today.date:
            self.attempt, self.practice = self._first_try(day), False
            self.changed.emit()

    def catch_up_with_date(self) -> None:
        """After midnight the new day is chosen, unless a try is under way: that keeps its own date."""
        self.today.refresh()
        result = self.attempt.result
        if self._opened_on != self.today.date and not self.playing and (is_finished(result) or not result.actions):
            self._opened_on = self.today.date
            self.select(self.today.date)

    def play(self) -> None:
        """Begins or resumes the chosen day. Once its first try is over, any other is practice."""
        if is_finished(self.attempt.result):
            self.attempt, self.practice = DailyAttempt(self.day, DayResult()), True
        self.playing = True
        self.playback.state = self._empty_table()
        self._deal()

    def act(self, action: Action) -> None:
        if self.refusal(action):
            return
        result = self.attempt.after(action)
        missed = mistake_in(self.hand, self._round, action)
        if not self.practice:
            try:
                with self.today.profile.transaction():
                    stored_day(self.day).write(self.today.profile, result)
                    if missed:
                        note_miss(self.today.profile, missed.review_key, time.time())
            except ProfileError as error:
                self.failed.emit(f"{error}\n\nThe decision has not been made.")
                return
            self.results[self.day] = result
        if missed:
            self.reason_for(missed)  # asked now, so that it is usually in when the hand is over
        self.attempt.result = result
        self.playback.speed = self.settings.now.speed
        self.playback.play(self._round.apply(action))
        self.today.refresh()
        self.changed.emit()

    def go_on(self) -> None:
        if self.playing and self.hand_over:
            self.leave() if is_finished(self.attempt.result) else self._deal()

    def leave(self) -> None:
        self.playing = False
        self.playback.skip()
        self.changed.emit()

    def _tell_of_misses(self) -> None:
        """Only once the hand is over, or the badge on Learn would be a hint."""
        if self.hand_over and self.attempt.mistakes(self.hand):
            self.reviews_changed.emit()

    def _explain(self, mistake: DailyMistake, advice: Advice) -> None:
        self._reasons[mistake.situation] = explanation(mistake, advice)
        with contextlib.suppress(ProfileError), self.today.profile.transaction():  # the cost only orders the queue
            note_cost(self.today.profile, mistake.review_key, advice.grade(mistake.played, Standard.BASIC).cost or 0)
        self.explained.emit()

    def _deal(self) -> None:
        self.hand = len(self.attempt.result.marks)
        self._round = self.attempt.round(self.hand)
        state, shoe = self.playback.state, self.attempt.deals[self.hand].shoe()
        state.shoe_left = shoe.left
        self.playback.speed = self.settings.now.speed
        self.playback.play(self._round.events)
        if self._round.actions:  # a resumed hand is put back as it was
            self.playback.skip()
        self.changed.emit()

    def _first_try(self, day: date) -> DailyAttempt:
        return DailyAttempt(day, self.results.get(day, DayResult()))

    def _empty_table(self) -> TableState:
        return TableState(RULES, {0: self.person}, {self.person.name: FUNDS}, self.attempt.deals[0].shoe())


def _do_without(error: Exception) -> None:
    """The right play is shown all the same."""
    _log.warning("A daily hand was not explained: %s", error)
