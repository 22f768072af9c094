"""The path, the review queue and the drills on offer, for the table and the plan of the moment."""

import random
import time
from functools import partial

from PySide6.QtCore import QObject, Signal

from bjdesk.coach.grading import Standard
from bjdesk.drills import path, review_queue
from bjdesk.drills.catalogue import DRILLS, FOCUS, LONGEST_REVIEW, REVIEW, recalled
from bjdesk.drills.cells import BASIC, INDICES, Cell
from bjdesk.drills.plays import focus_questions, focus_refusal
from bjdesk.drills.questions import DrillQuestion, Lesson
from bjdesk.drills.run import Run
from bjdesk.players.chart_source import ChartSource
from bjdesk.storage.errors import ProfileError
from bjdesk.storage.review_cards import ReviewCard, all_cards
from bjdesk.ui.coach.grader_model import RoundGrader
from bjdesk.ui.jobs.pool import Job, JobPool
from bjdesk.ui.table.model import TableModel

_FOCUS_LENGTH = 12
_CHART, _INDICES = "chart", "indices"
_WAITING = "Working out the {} for this table. The drill can start as soon as that is done."


class PathModel(QObject):
    changed = Signal()
    failed = Signal(object)

    def __init__(self, table: TableModel, grader: RoundGrader, jobs: JobPool, parent: QObject) -> None:
        super().__init__(parent)
        self._table, self._profile = table, table.session.profile
        self._jobs = jobs.long_queue(self)
        self._charts = ChartSource(table.session.setup.rules.standard, wait=False)
        self._completing: dict[str, Job] = {}  # by what is lacking
        self.rng = random.Random()
        self.steps: list[path.Step] = []
        self.due: list[tuple[ReviewCard, DrillQuestion]] = []  # dearest first
        self.next_due: int | None = None
        self._following, self._outdated = False, True
        for signal in table.table_replaced, table.settings.plan_changed:
            signal.connect(self._note_change)
        for signal in table.settings.changed, grader.graded, grader.failed:
            signal.connect(self._keep_up)
        self._grader = grader

    @property
    def grading(self) -> bool:
        """Whether more mistakes may be about to come due."""
        return self._grader.working

    def follow(self) -> None:
        """Catches up with the table, and keeps up until `rest`."""
        if self._following:
            return
        self._following = True
        try:
            with self._profile.transaction():
                review_queue.queue_mistakes(self._profile, time.time())
        except ProfileError as error:
            self.failed.emit(error)
        self._grader.catch_up()
        self._follow_table() if self._outdated else self.refresh()

    def rest(self) -> None:
        """Nobody is looking, and a refresh would cost the table a frame."""
        self._following = False

    def close(self) -> None:
        self._jobs.close()

    def refresh(self) -> None:
        settings, now = self._table.settings, time.time()
        cards = {card.key: card for card in all_cards(self._profile)}
        misses = {key: card.misses for key, card in cards.items()}
        self.lesson = Lesson(self._charts, settings.plan, settings.now.standard, misses)
        self.steps = path.steps(self._profile, self.lesson)
        due = (key for key, card in cards.items() if card.due <= now and not self.waiting(key.split()[0]))
        self.due = [(cards[question.key], question) for question in recalled(self.lesson, due, self.rng)]
        later = sorted((key for key, card in cards.items() if card.due > now), key=lambda key: cards[key].due)
        self.next_due = next((cards[question.key].due for question in recalled(self.lesson, later, self.rng)), None)
        self.changed.emit()

    def charted(self, key: str, variant: str) -> path.DrillProgress:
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

    def sample(self, key: str, variant: str) -> DrillQuestion:
        """Always the same one, to show what the drill looks like."""
        return DRILLS[key].ask(self.lesson, variant, 1, random.Random(21))[0]

    def run_of(self, key: str, variant: str, pace: int) -> Run:
        if key == REVIEW:
            return Run(REVIEW, "", [question for _, question in self.due[:LONGEST_REVIEW]])
        return Run(key, variant, DRILLS[key].ask(self.lesson, variant, DRILLS[key].length, self.rng), pace)

    def run_on(self, cell: Cell) -> Run:
        return Run(FOCUS, "", focus_questions(self.lesson, cell, _FOCUS_LENGTH, self.rng))

    def _keep_up(self) -> None:
        if self._following and not self._grader.working:
            self.refresh()

    def _note_change(self) -> None:
        self._outdated = True
        if self._following:
            self._follow_table()

    def _follow_table(self) -> None:
        """The chart comes first, and by itself: the indices take far longer."""
        self._outdated = False
        while self._completing:
            self._completing.popitem()[1].drop()
        rules = self._table.session.setup.rules.standard
        self._charts = ChartSource(rules, wait=False)
        for book, look_up in (_CHART, ChartSource.chart), (_INDICES, self._table.settings.plan.indices_in):
            alone = ChartSource(rules, wait=False)
            look_up(alone)
            if alone.lacking:
                job = Job(alone.completed, (), partial(self._use_charts, book), self.failed.emit)
                self._completing[book] = self._jobs.submit(job)
        self.refresh()

    def _use_charts(self, book: str, charts: ChartSource) -> None:
        del self._completing[book]
        self._charts.add(charts)
        if self._following:
            self.refresh()
