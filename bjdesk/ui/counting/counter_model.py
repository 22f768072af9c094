"""The person's count at the table: what it stands at, checks on it, and bets against their ramp."""

import random
import time
from collections import Counter
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from bjdesk.counting.checks import Miss, check_true_count, tagged
from bjdesk.drills.review_queue import note_miss
from bjdesk.engine import events
from bjdesk.game.counts import bet_verdict
from bjdesk.preferences import CountChecks
from bjdesk.storage.drill_runs import TABLE_BETS, TABLE_COUNT, TABLE_PAYOUTS, TABLE_TRUE_COUNT, add_run
from bjdesk.storage.errors import ProfileError
from bjdesk.storage.round_counts import add_check
from bjdesk.strategy.betting import BetStyle
from bjdesk.strategy.counts import Count, format_count
from bjdesk.ui.table.model import Phase, TableModel

# The fewest and the most rounds between two checks. It varies, so that a check cannot be seen coming.
_GAPS = {CountChecks.RARELY: (8, 16), CountChecks.SOMETIMES: (3, 7), CountChecks.ALWAYS: (1, 1)}
_COUNT_CARD = "countdown tables"


class BetGrade(NamedTuple):
    right: bool
    words: str


class CounterModel(QObject):
    """The person's count at the table.

    It follows the shown state, so it counts a card only once that has been shown. Checks and grades are for the
    profile's owner, never for a friend.
    """

    changed = Signal()
    check_changed = Signal()
    missed = Signal(object)
    failed = Signal(str)

    def __init__(self, table: TableModel) -> None:
        super().__init__(table)
        self._table, self._settings = table, table.settings
        self.checking = False
        self.asking_true = False  # the second half of a check
        self.bet_grade: BetGrade | None = None
        self.asked: Counter[str] = Counter()  # in this shoe, by drill
        self.right: Counter[str] = Counter()
        self._checks = self._settings.now.count_checks
        self._start_shoe()
        table.event_shown.connect(self._follow)
        table.state_changed.connect(self.changed)
        table.figures_changed.connect(self._check_if_due)
        table.table_replaced.connect(self._start_shoe)
        self._settings.plan_changed.connect(self._start_shoe)
        self._settings.changed.connect(self._follow_settings)

    @property
    def count(self) -> Count:
        return self._settings.plan.count.for_deck(self._table.state.rules.deck)

    @property
    def balance_note(self) -> str:
        return self.count.balance_note(self._table.state.rules.decks)

    @property
    def start(self) -> float:
        return self.count.start(self._table.state.rules.decks)

    @property
    def running(self) -> float:
        return self.count.running(self._table.state.seen_cards.view)

    @property
    def true(self) -> int:
        return self.count.true(self._table.state.seen_cards.view)

    @property
    def decks_left(self) -> float:
        return self.count.decks_left(self._table.state.seen_cards.view)

    @property
    def aces_left(self) -> int:
        return self._table.state.seen_cards.view.unseen[0]

    @property
    def grades_bets(self) -> bool:
        return self._settings.now.grade_bets and not self._table.session.saved.hard_hands

    def answer(self, answer: float | None) -> None:
        """None gives up."""
        if self.asking_true:
            state = self._table.state
            on_table = state.shoe_size - state.shoe_left - state.discards
            right, words = check_true_count(self.count, state.seen_cards.view, answer, on_table)
            self._score(TABLE_TRUE_COUNT, right)
            self._end_check()
            self._table.remarked.emit(words)
        elif self.checking:
            self._answer_running(answer)

    def score_payout(self, caught: bool) -> None:
        self._score(TABLE_PAYOUTS, caught)

    def _answer_running(self, running: float | None) -> None:
        seen, right = self._table.state.seen, running == self.running
        self._score(TABLE_COUNT, right, _COUNT_CARD)
        if right:
            self._right_after = self._told_after = len(seen)
        if right and self._settings.now.check_true_count and self.count.converts:
            self.asking_true = True
            self.check_changed.emit()
            return
        self._end_check()
        if right:
            self._table.remarked.emit(f"Right: the running count is {format_count(self.running)}.")
            return
        since = seen[self._right_after :]
        before = self.running - sum(self.count.tag(card) for cards in since for card in cards)
        told = self._told_after - self._right_after
        miss = Miss(running, before, tagged(self.count, since, before), told, from_shuffle=not self._right_after)
        self._told_after = len(seen)
        self.missed.emit(miss)

    def store_scores(self) -> None:
        """One run of each kind for a shoe."""
        asked, right = self.asked, self.right
        self.asked, self.right = Counter(), Counter()
        try:
            for drill in asked:
                add_run(self._table.session.profile, drill, self.count.name, asked[drill], right[drill], 0)
        except ProfileError as error:
            self.failed.emit(str(error))

    def _start_shoe(self) -> None:
        self.store_scores()
        self._right_after = self._told_after = 0  # rounds of the shown state's `seen`
        self.bet_grade = None
        self._end_check()

    def _follow(self, event: events.Event) -> None:
        if isinstance(event, events.Shuffled | events.ShoeRefilled):
            self._start_shoe()
        elif isinstance(event, events.RoundStarted):
            self._rounds_to_check -= 1
            if self.checking:
                self._end_check()
            self._grade_bets(dict(event.bets))

    def _grade_bets(self, bets: dict[int, int]) -> None:
        table, self.bet_grade = self._table, None
        try:
            count = table.session.round_count() if self.grades_bets else None
        except ProfileError:  # the next action reports it
            return
        if count and count.planned:
            own = [bets[seat] for seat in table.slip.owners_seats if seat in bets]
            words = bet_verdict(count, own, flat=self._settings.plan.betting.style is BetStyle.FLAT)
            self.bet_grade = BetGrade(count.planned.matches(own), words)
            self._score(TABLE_BETS, self.bet_grade.right, f"bets {count.for_bet}")
            table.narrated.emit(words)

    def _check_if_due(self) -> None:
        table = self._table
        due = self._checks is not CountChecks.OFF and self._rounds_to_check <= 0
        if due and table.phase is Phase.BETTING and table.slip.owners_seats and not self.checking:
            self.checking = True
            self.check_changed.emit()
            self.changed.emit()

    def _end_check(self) -> None:
        self.checking = self.asking_true = False
        self._rounds_to_check = random.randint(*_GAPS.get(self._checks, (1, 1)))
        self.check_changed.emit()
        self.changed.emit()

    def _score(self, drill: str, right: bool, card: str = "") -> None:
        """A miss joins the review queue as that card, if there is one."""
        self.asked[drill] += 1
        self.right[drill] += right
        session = self._table.session
        try:
            if drill != TABLE_BETS and session.owner:  # bets are totalled as their rounds are stored
                add_check(session.profile, session.saved.session, session.owner, drill, right=right)
            if card and not right:
                note_miss(session.profile, card, time.time())
        except ProfileError as error:
            self.failed.emit(str(error))

    def _follow_settings(self) -> None:
        if self._settings.now.count_checks is not self._checks:
            self._checks = self._settings.now.count_checks
            self._end_check()
        self.changed.emit()
