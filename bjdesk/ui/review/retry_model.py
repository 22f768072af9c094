"""The mistakes of a review or of a round in the history, tried again one after another at a practice table."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from bjdesk.analysis.results import TIE
from bjdesk.coach.grading import Advice, Grade, Standard, advise, initial_bet
from bjdesk.coach.reasons import verdict
from bjdesk.engine.actions import Action
from bjdesk.engine.events import Event, RoundStarted
from bjdesk.game.replay import Retry, try_again
from bjdesk.game.session import Session
from bjdesk.review.session_review import CostlyMistake
from bjdesk.review.wording import mistake_hand
from bjdesk.strategy.situation import Situation
from bjdesk.ui.jobs.latest import LatestJob
from bjdesk.ui.jobs.pool import JobPool
from bjdesk.ui.table.model import TableModel


class RetryRequest(NamedTuple):
    mistakes: Sequence[CostlyMistake]
    first: int
    names: Sequence[str]  # of the person who made them
    origin: str  # the title of the screen that asks
    reopen: Callable[[], object]


class _Answer(NamedTuple):
    situation: Situation
    action: Action


class MistakeRetries(QObject):
    changed = Signal(object)  # a Retry, or None once the practice table is gone

    def __init__(self, table: TableModel, jobs: JobPool, request: RetryRequest) -> None:
        super().__init__(table)
        self._table, self._request, self._reviewed = table, request, table.session
        self._mistakes = request.mistakes
        self._practice: Session | None = None
        self._number = 0
        self._answer: _Answer | None = None
        self._question = LatestJob(jobs, self)
        self._question.answered.connect(self._price)
        self._question.refused.connect(lambda _why: self._judge(None))
        table.acted.connect(self._note_answer)
        table.event_shown.connect(self._follow_play)
        table.table_replaced.connect(self._follow_table)

    def deal(self, number: int) -> None:
        mistake, before = self._mistakes[number], self._table.session
        names, setup = self._request.names, self._reviewed.setup
        start = partial(try_again, before.profile, mistake.record, setup, names, mistake.decision.number)

        def begin() -> Session:
            self._practice = start()
            return self._practice

        self._table.practise(begin)
        if self._table.session is before:  # it could not be stored, which the table has said
            self._follow_table()
            return
        self._number, self._answer = number, None
        self._question.withdraw()
        which = f"Mistake {number + 1} of {len(self._mistakes)}" if mistake.decision.mistake else "Once more"
        self._say(f"{which}: {mistake_hand(mistake)}. What is your play?")

    def repeat(self) -> None:
        self.deal(self._number)

    def go_on(self) -> None:
        self.deal(self._number + 1)

    def go_back(self) -> None:
        def resume() -> Session:
            self._reviewed.save()
            return self._reviewed

        self._table.practise(resume) if self._reviewed.practice else self._table.leave_practice()
        if self._table.session is self._reviewed:
            self._request.reopen()

    def _note_answer(self, situation: Situation, action: Action) -> None:
        """The first play at the table is the one that is being tried again."""
        if self._answer:
            return
        self._answer, decision = _Answer(situation, action), self._mistakes[self._number].decision
        if action is decision.advised:
            self._judge(0)
        elif action is decision.action:
            self._judge(decision.cost and decision.cost / initial_bet(situation))
        else:
            self._say("Working out what that play is worth…")
            self._question.ask(advise, situation)

    def _price(self, advice: Advice) -> None:
        assert self._answer
        advised, found = self._mistakes[self._number].decision.advised, advice.assessment
        self._judge(found.values[advised] - found.values[self._answer.action] if found else None)

    def _judge(self, cost: float | None) -> None:
        """`cost` is in initial bets."""
        assert self._answer
        (situation, action), decision = self._answer, self._mistakes[self._number].decision
        grade = Grade(decision.advised, cost is None or cost > TIE, cost)
        words = verdict(action, grade, Standard(decision.standard), initial_bet(situation), situation.turn.hand)
        self._say(words, right=not grade.mistake)

    def _follow_play(self, event: Event) -> None:
        if isinstance(event, RoundStarted):
            self._question.withdraw()
            self._say("Practice: these are new hands, and do not touch your bankroll.")

    def _say(self, words: str, *, right: bool | None = None) -> None:
        self.changed.emit(Retry(words, right, self._number + 1 < len(self._mistakes), self._request.origin))

    def _follow_table(self) -> None:
        if self._table.session is not self._practice:
            self._question.withdraw()
            self._table.acted.disconnect(self._note_answer)
            self._table.event_shown.disconnect(self._follow_play)
            self._table.table_replaced.disconnect(self._follow_table)
            self.changed.emit(None)
            self.deleteLater()
