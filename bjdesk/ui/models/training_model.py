"""The path, the review queue and the drills on offer, for the table and the plan of the moment."""

import random
import time
from functools import partial

from PySide6.QtCore import QObject, Signal

from bjdesk.players.books import Books
from bjdesk.storage.errors import ProfileError
from bjdesk.storage.review_cards import ReviewCard, all_cards
from bjdesk.training import path, queue
from bjdesk.training.cells import BASIC, INDICES, Cell
from bjdesk.training.drills.catalogue import DRILLS, FOCUS, LONGEST_REVIEW, REVIEW, recalled
from bjdesk.training.drills.plays import focus_questions, focus_refusal
from bjdesk.training.drills.questions import Lesson, Question
from bjdesk.training.drills.run import Run
from bjdesk.training.grading import Standard
from bjdesk.ui.models.jobs import Job, JobRunner
from bjdesk.ui.models.reviewer import Reviewer
from bjdesk.ui.models.table_model import TableModel

_FOCUS_LENGTH = 12
_CHART, _INDICES = "chart", "indices"
_WAITING = "Working out the {} for this table. The drill can start as soon as that is done."


class TrainingModel(QObject):
    changed = Signal()
    failed = Signal(object)

    def __init__(self, table: TableModel, reviewer: Reviewer, parent: QObject) -> None:
        super().__init__(parent)
        self._table, self._profile = table, table.sitting.profile
        self._jobs = JobRunner(self)
        self._books = Books(table.sitting.setup.rules.standard, wait=False)
        self._completing: dict[str, Job] = {}  # by what is lacking
        self.dice = random.Random()
        self.steps: list[path.Step] = []
        self.due: list[tuple[ReviewCard, Question]] = []  # dearest first
        self.next_due: int | None = None
        for signal in table.table_replaced, table.settings.plan_changed:
            signal.connect(self._follow_table)
        table.settings.changed.connect(self.refresh)
        reviewer.reviewed.connect(self._follow_grades)
        self._reviewer = reviewer

    def load(self) -> None:
        try:
            with self._profile.transaction():
                queue.queue_mistakes(self._profile, time.time())
        except ProfileError as error:
            self.failed.emit(error)
        self._reviewer.catch_up()
        self._follow_table()

    def close(self) -> None:
        self._jobs.close()

    def refresh(self) -> None:
        settings, now = self._table.settings, time.time()
        cards = {card.key: card for card in all_cards(self._profile)}
        misses = {key: card.misses for key, card in cards.items()}
        self.lesson = Lesson(self._books, settings.plan, settings.now.standard, misses)
        self.steps = path.steps(self._profile, self.lesson)
        due = (key for key, card in cards.items() if card.due <= now and not self.waiting(key.split()[0]))
        self.due = [(cards[question.key], question) for question in recalled(self.lesson, due, self.dice)]
        later = sorted((key for key, card in cards.items() if card.due > now), key=lambda key: cards[key].due)
        self.next_due = next((cards[question.key].due for question in recalled(self.lesson, later, self.dice)), None)
        self.changed.emit()

    def charted(self, key: str, variant: str) -> path.Charted:
        return path.charted(self._profile, key, variant)

    def waiting(self, key: str) -> str:
        """Why a drill must wait: what stands in for the table's own chart or indices is not fit to be learnt."""
        counted = key == INDICES or (key == FOCUS and self.lesson.standard is Standard.INDICES)
        needed = (_CHART, _INDICES) if counted else (_CHART,) if key in (BASIC, FOCUS) else ()
        return next((_WAITING.format(book) for book in needed if book in self._completing), "")

    def refusal(self, key: str, variant: str) -> str:
        if key == REVIEW:
            return "" if self.due else "Nothing is due."
        return self.waiting(key) or DRILLS[key].refusal(self.lesson, variant)

    def focus_refusal(self, cell: Cell) -> str:
        return self.waiting(FOCUS) or focus_refusal(self.lesson, cell)

    def sample(self, key: str, variant: str) -> Question:
        """Always the same one, to show what the drill looks like."""
        return DRILLS[key].ask(self.lesson, variant, 1, random.Random(21))[0]

    def run_of(self, key: str, variant: str, pace: int) -> Run:
        if key == REVIEW:
            return Run(REVIEW, "", [question for _, question in self.due[:LONGEST_REVIEW]])
        return Run(key, variant, DRILLS[key].ask(self.lesson, variant, DRILLS[key].length, self.dice), pace)

    def run_on(self, cell: Cell) -> Run:
        return Run(FOCUS, "", focus_questions(self.lesson, cell, _FOCUS_LENGTH, self.dice))

    def _follow_grades(self) -> None:
        if not self._reviewer.working:
            self.refresh()

    def _follow_table(self) -> None:
        """The chart comes first, and by itself: the indices take far longer."""
        while self._completing:
            self._completing.popitem()[1].drop()
        rules = self._table.sitting.setup.rules.standard
        self._books = Books(rules, wait=False)
        for book, look_up in (_CHART, Books.chart), (_INDICES, self._table.settings.plan.indices_in):
            alone = Books(rules, wait=False)
            look_up(alone)
            if alone.lacking:
                job = Job(alone.completed, (), partial(self._use_books, book), self.failed.emit)
                self._completing[book] = self._jobs.submit(job)
        self.refresh()

    def _use_books(self, book: str, books: Books) -> None:
        del self._completing[book]
        self._books.add(books)
        self.refresh()
