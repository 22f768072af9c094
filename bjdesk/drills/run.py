"""One run of a drill, and what it leaves in the profile."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from bjdesk.drills import review_queue
from bjdesk.drills.questions import Answer, DrillQuestion, Price
from bjdesk.storage.drill_runs import DrillRun, add_run
from bjdesk.storage.profile import Profile
from bjdesk.storage.review_cards import note_cost


@dataclass(eq=False)
class Attempt:
    question: DrillQuestion
    given: Answer
    seconds: float
    price: Price | None = None  # until the analyzer has answered

    @property
    def right(self) -> bool:
        return self.question.accepts(self.given)


@dataclass(eq=False)
class Run:
    drill: str
    variant: str
    questions: list[DrillQuestion]
    pace: int = 0  # seconds for a deck; with none, cards wait for a key
    attempts: list[Attempt] = field(default_factory=list)

    @property
    def missed(self) -> list[Attempt]:
        return [attempt for attempt in self.attempts if not attempt.right]

    @property
    def result(self) -> DrillRun:
        asked, seconds = len(self.attempts), sum(attempt.seconds for attempt in self.attempts)
        return DrillRun(int(time.time()), self.variant, asked, asked - len(self.missed), seconds)


class Ledger:
    """What a run of a drill writes to the profile.

    What cannot be written stays in line, and goes in with the next write that works.
    """

    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self._unwritten: list[Callable[[], None]] = []

    def note_attempt(self, attempt: Attempt) -> None:
        note = review_queue.note_right if attempt.right else review_queue.note_miss
        self._unwritten.append(partial(note, self._profile, attempt.question.key, time.time()))

    def note_price(self, attempt: Attempt) -> None:
        if attempt.price and not attempt.right:
            self._unwritten.append(partial(note_cost, self._profile, attempt.question.key, attempt.price.cost))

    def note_run(self, drill: str, result: DrillRun) -> None:
        self._unwritten.append(partial(add_run, self._profile, drill, *result[1:]))

    def write(self) -> None:
        if self._unwritten:
            with self._profile.transaction():
                for write in self._unwritten:
                    write()
            self._unwritten = []
