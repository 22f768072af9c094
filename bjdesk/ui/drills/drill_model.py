"""A drill in progress: views give it keys, and redraw on its signals."""

import re
import time
from enum import Enum, auto
from functools import partial

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from bjdesk.analysis.api import edge
from bjdesk.drills.plays import PlayQuestion
from bjdesk.drills.questions import Answer, DrillQuestion, Price, Spread
from bjdesk.drills.run import Attempt, Ledger, Run
from bjdesk.engine.actions import Action
from bjdesk.engine.cards import DECK
from bjdesk.engine.rules import MAX_SEATS
from bjdesk.storage.errors import ProfileError
from bjdesk.ui.jobs.pool import Job, JobPool

TIMES = "×"
_TYPING = re.compile(r"-?[0-9]{0,10}(\.[0-9]{0,2})?")
_TYPING_HANDS = re.compile(rf"[0-9]{{1,10}}{TIMES}[0-9]{{0,10}}")


class DrillPhase(Enum):
    OVER = auto()
    READY = auto()  # cards to count are waiting for a key
    FLASHING = auto()
    ASKING = auto()
    MISSED = auto()  # the right answer shows, and the clock waits


class DrillModel(QObject):
    """A drill in progress.

    A price is filed with the attempt that it is for, so a late one cannot be shown against another.
    """

    changed = Signal()
    answered = Signal(object)
    priced = Signal()
    finished = Signal()
    refused = Signal(str)
    failed = Signal(object)

    def __init__(self, ledger: Ledger, jobs: JobPool, parent: QObject) -> None:
        super().__init__(parent)
        self._ledger, self._jobs = ledger, jobs
        self.run = Run("", "", [])
        self.phase = DrillPhase.OVER
        self.place = self.flash = 0
        self.entry = ""
        self._since = 0.0
        self._paused_at: float | None = None
        self._open = self._saving = True
        self._pacer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._pacer.timeout.connect(self._turn_card)

    @property
    def question(self) -> DrillQuestion:
        return self.run.questions[self.place]

    @property
    def seconds(self) -> float:
        """Spent on answers so far."""
        running = self.phase in (DrillPhase.FLASHING, DrillPhase.ASKING)
        return self.run.result.seconds + running * ((self._paused_at or time.monotonic()) - self._since)

    @property
    def cards_shown(self) -> int:
        return sum(len(hand) for hands in self.question.scene.flashes[: self.flash + 1] for hand in hands)

    def begin(self, run: Run) -> None:
        self._keep_run()
        self.run, self._paused_at = run, None
        # Wakes the analyzer, so that the first reason comes without a wait.
        self._jobs.submit(Job(edge, (run.questions[0].lesson.rules,), lambda _: None, self._fail))
        self._ask(0)

    def action_refusal(self, action: Action) -> str:
        question = self.question
        if not isinstance(question, PlayQuestion):
            return "Type a number."
        return question.situation.rules.refusal(action, question.situation.turn)

    def choose(self, action: Action) -> None:
        if self.phase is DrillPhase.ASKING:
            refusal = self.action_refusal(action)
            self.refused.emit(refusal) if refusal else self._answer(action)

    def type(self, character: str) -> None:
        """The minus sign turns the number over, wherever it is typed."""
        flipped = self.entry[1:] if self.entry.startswith("-") else f"-{self.entry}"
        self._enter(flipped if character == "-" else self.entry + character)

    def erase(self) -> None:
        self._enter(self.entry[:-1])

    def submit(self) -> None:
        if self.phase is DrillPhase.ASKING and not isinstance(self.question, PlayQuestion):
            hands, _, each = self.entry.rpartition(TIMES)
            number = float(each) + 0 if each.strip("-.") else None
            refusal = "Type your answer first." if number is None else self.question.refusal(number)
            if not 1 <= int(hands or 1) <= MAX_SEATS:
                refusal = f"Give the number of hands first, from 1 to {MAX_SEATS}, as in 2x40."
            if refusal or number is None:
                self.refused.emit(refusal)
            else:
                self._answer(Spread(int(hands), number) if number and int(hands or 1) > 1 else number)

    def go_on(self) -> None:
        if self.phase is DrillPhase.MISSED:
            self._ask(self.place + 1)
        elif self.phase is DrillPhase.READY:
            self.phase, self.flash, self._since = DrillPhase.FLASHING, -1, time.monotonic()
            self._turn_card()
        elif self.phase is DrillPhase.FLASHING and not self.run.pace:
            self._turn_card()

    def pause(self) -> None:
        """The clock and the cards stop while the drill is out of sight."""
        self._paused_at = self._paused_at or time.monotonic()
        self._pacer.stop()

    def resume(self) -> None:
        if self._paused_at is not None:
            self._since += time.monotonic() - self._paused_at
            self._paused_at = None
            if self.phase is DrillPhase.FLASHING and self.run.pace:
                self._pacer.start()

    def end(self) -> None:
        """What has been answered counts, however little."""
        if self.phase is not DrillPhase.OVER:
            self._keep_run()
            self.finished.emit()

    def close(self) -> None:
        """Prices that are still to come are stored, and not told."""
        self._keep_run()
        self._open = False

    def _ask(self, place: int) -> None:
        if place == len(self.run.questions):
            self.end()
            return
        self.place, self.entry, self._since = place, "", time.monotonic()
        self.phase = DrillPhase.READY if self.question.scene.flashes else DrillPhase.ASKING
        self.changed.emit()

    def _turn_card(self) -> None:
        self.flash += 1
        if self.flash == len(self.question.scene.flashes):
            self.phase = DrillPhase.ASKING
        elif self.run.pace:
            cards = sum(map(len, self.question.scene.flashes[self.flash]))
            self._pacer.start(round(1000 * self.run.pace * cards / len(DECK)))
        self.changed.emit()

    def _enter(self, entry: str) -> None:
        if self.phase is not DrillPhase.ASKING or isinstance(self.question, PlayQuestion):
            return
        if _TYPING.fullmatch(entry) or (self.question.takes_hands and _TYPING_HANDS.fullmatch(entry)):
            self.entry = entry
            self.changed.emit()

    def _answer(self, given: Answer) -> None:
        attempt = Attempt(self.question, given, time.monotonic() - self._since)
        self.run.attempts.append(attempt)
        self._ledger.note_attempt(attempt)
        self._write()
        if isinstance(attempt.question, PlayQuestion) or not attempt.right:
            job = Job(attempt.question.price, (given,), partial(self._file, attempt), partial(self._unpriced, attempt))
            self._jobs.submit(job, urgent=True)
        else:
            attempt.price = Price(0, "")
        if attempt.right:
            self._ask(self.place + 1)
        else:
            self.phase = DrillPhase.MISSED
            self.changed.emit()
        self.answered.emit(attempt)

    def _file(self, attempt: Attempt, price: Price) -> None:
        attempt.price = price
        self._ledger.note_price(attempt)
        self._write()
        if self._open:
            self.priced.emit()

    def _unpriced(self, attempt: Attempt, error: Exception) -> None:
        self._file(attempt, Price(0, "Its exact value could not be worked out."))
        self._fail(error)

    def _keep_run(self) -> None:
        self._pacer.stop()
        if self.phase is not DrillPhase.OVER:
            self.phase = DrillPhase.OVER
            self._ledger.note_run(self.run.drill, self.run.result)
        self._write()

    def _write(self) -> None:
        """A profile that keeps failing is reported once, and not at every answer."""
        try:
            self._ledger.write()
        except ProfileError as error:
            if self._saving:
                self._fail(error)
            self._saving = False
        else:
            self._saving = True

    def _fail(self, error: Exception) -> None:
        if self._open:
            self.failed.emit(error)
