"""The daily challenge as a model: the days' results, and the try that is on the felt."""

from datetime import date, timedelta

from PySide6.QtCore import QObject, Signal

from bjdesk.daily.attempt import DailyAttempt, is_finished
from bjdesk.daily.deals import FUNDS, HANDS, RULES
from bjdesk.daily.wording import correction
from bjdesk.engine.actions import Action
from bjdesk.game import narration
from bjdesk.game.table_state import TableState
from bjdesk.storage.daily_results import DayResult, day_results, stored_day
from bjdesk.storage.errors import ProfileError
from bjdesk.storage.people import Person
from bjdesk.ui.daily.today_model import Today
from bjdesk.ui.settings.model import Settings
from bjdesk.ui.table.playback_model import Playback


class DailyModel(QObject):
    changed = Signal()
    failed = Signal(str)

    def __init__(self, today: Today, settings: Settings, person: Person, parent: QObject) -> None:
        super().__init__(parent)
        self.today, self.settings, self.person = today, settings, person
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
                return correction(mistakes[0])
            lost = state.net_of(self.person.name) < 0
            return "Played right. The hand lost, but only decisions count." if lost else "Played right."
        return narration.question_text(state, state.asked) if state.asked and not self.playback.busy else ""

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
        if not self.practice:
            try:
                stored_day(self.day).write(self.today.profile, result)
            except ProfileError as error:
                self.failed.emit(f"{error}\n\nThe decision has not been made.")
                return
            self.results[self.day] = result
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
