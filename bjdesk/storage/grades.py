"""Graded decisions, and each person's result split into expectation, mistakes and luck."""

import contextlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from bjdesk.engine.actions import Action
from bjdesk.storage.figures import FigureTable, on_curve, scopes
from bjdesk.storage.owner import person_ids
from bjdesk.storage.people import Person, SessionId, person_id
from bjdesk.storage.profile import Profile
from bjdesk.storage.round_counts import add_expectation

INSURANCE_ROW = "insurance"
_ACTIONS = frozenset(Action)
_DECISIONS = (
    "SELECT round, number, row, upcard, true_count, standard, d.action, advised, mistake, cost,"
    " seat, reading, i.action, threshold, below FROM"
)


class IndexUsed(NamedTuple):
    """The index that a decision was graded by, and what the person's count then read."""

    seat: int
    reading: int
    action: Action  # at or above the threshold
    threshold: int
    below: Action


class IndexTotals(NamedTuple):
    """Of the decisions in one cell that an index settled."""

    met: int = 0
    followed: int = 0
    cost: float = 0


class GradedDecision(NamedTuple):
    number: int  # its place among all the round's actions
    row: str  # of the chart, or INSURANCE_ROW
    upcard: int
    true_count: int  # by Hi-Lo
    standard: str
    action: Action
    advised: Action
    mistake: bool
    cost: float | None  # in cents; None where the shoe was too thin for an exact value
    by_index: IndexUsed | None = None


class GradedRound(NamedTuple):
    """One person's part in one round. Money is in cents."""

    person: Person
    net: int
    expected: float
    variance: float
    decisions: tuple[GradedDecision, ...]
    bet: int = 0
    side_values: tuple[tuple[str, float], ...] = ()  # each side bet's name, and what it was worth on average
    departures: tuple[bool, ...] = ()  # whether they did so, each time that an index said to leave the chart


class LuckPoint(NamedTuple):
    rounds: int
    net: int
    expected: float
    cost: float
    variance: float

    @property
    def luck(self) -> float:
        return self.net - self.expected + self.cost


@dataclass
class Grades:
    rounds: int = 0
    decisions: int = 0
    mistakes: int = 0
    net: int = 0
    expected: float = 0
    cost: float = 0
    variance: float = 0
    cells: dict[str, tuple[int, int, float]] = field(default_factory=dict)  # "H16 10": decisions, mistakes, their cost
    right_run: int = 0  # right decisions in a row
    longest_right: int = 0
    index_cells: dict[str, IndexTotals] = field(default_factory=dict)
    departures_due: int = 0
    departures_made: int = 0
    side_expected: dict[str, float] = field(default_factory=dict)  # by name; no part of `expected`

    @property
    def accuracy(self) -> float | None:
        return 1 - self.mistakes / self.decisions if self.decisions else None

    @property
    def point(self) -> LuckPoint:
        return LuckPoint(self.rounds, self.net, self.expected, self.cost, self.variance)

    def add(self, review: GradedRound) -> None:
        self.rounds += 1
        self.net += review.net
        self.expected += review.expected
        self.variance += review.variance
        self.departures_due += len(review.departures)
        self.departures_made += sum(review.departures)
        for name, value in review.side_values:
            self.side_expected[name] = self.side_expected.get(name, 0) + value
        for decision in review.decisions:
            self.decisions += 1
            self.mistakes += decision.mistake
            self.right_run = 0 if decision.mistake else self.right_run + 1
            self.longest_right = max(self.longest_right, self.right_run)
            self.cost += decision.cost or 0
            key = f"{decision.row} {decision.upcard}"
            met, mistakes, cost = self.cells.get(key, (0, 0, 0))
            self.cells[key] = met + 1, mistakes + decision.mistake, round(cost + (decision.cost or 0), 2)
            if decision.by_index:
                met, followed, cost = self.index_cells.get(key, IndexTotals())
                followed += decision.action is decision.advised
                self.index_cells[key] = IndexTotals(met + 1, followed, round(cost + (decision.cost or 0), 2))


GRADES = FigureTable("grades", Grades)


def awaiting_grades(profile: Profile, most: int) -> list[int]:
    return [number for (number,) in profile.rows("SELECT id FROM rounds WHERE awaits_review ORDER BY id LIMIT ?", most)]


def add_grades(profile: Profile, session: SessionId, round_id: int, reviews: list[GradedRound]) -> None:
    profile.run("UPDATE rounds SET awaits_review = 0 WHERE id = ?", round_id)
    for review in reviews:
        who = person_id(profile, review.person)
        for number, *rest, index in review.decisions:
            profile.run("REPLACE INTO decisions VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", round_id, number, who, *rest)
            if index:
                profile.run("REPLACE INTO index_plays VALUES (?, ?, ?, ?, ?, ?, ?)", round_id, number, *index)
        add_expectation(profile, session, round_id, review.person.name, review.bet, review.expected)
        for scope in scopes(session):
            grades = GRADES.read(profile, scope, who)
            grades.add(review)
            GRADES.write(profile, scope, who, grades)
            if on_curve(grades.rounds):
                profile.run("REPLACE INTO luck_curve VALUES (?, ?, ?, ?, ?, ?, ?)", scope, who, *grades.point)


def decisions_in(profile: Profile, round_id: int, names: Sequence[str] | None = None) -> list[GradedDecision]:
    """Everyone's, or those of the people with these names."""
    whose = "" if names is None else f"AND person IN {person_ids(profile, names)}"
    query = f"{_DECISIONS} decisions AS d LEFT JOIN index_plays AS i USING (round, number) WHERE round = ? {whose}"
    return [_decision(*row) for _, *row in profile.rows(f"{query} ORDER BY number", round_id)]


def index_decisions(profile: Profile, first: int) -> Iterator[tuple[int, GradedDecision]]:
    """Those that an index settled, each with its round, from that round on. One that is damaged is passed over."""
    query = f"{_DECISIONS} index_plays AS i CROSS JOIN decisions AS d USING (round, number) WHERE round >= ?"
    for round_id, *row in profile.stream(f"{query} ORDER BY round, number", first):
        with contextlib.suppress(ValueError, TypeError):
            yield round_id, _decision(*row)


def _decision(*row: Any) -> GradedDecision:
    found, (seat, reading, action, threshold, below) = GradedDecision(*row[:-5]), row[-5:]
    index = None
    if action in _ACTIONS and below in _ACTIONS and isinstance(reading, int) and isinstance(threshold, int):
        index = IndexUsed(seat, reading, Action(action), threshold, Action(below))
    return found._replace(
        action=Action(found.action), advised=Action(found.advised), mistake=bool(found.mistake), by_index=index
    )


def luck_curve(profile: Profile, scope: int, person: Person, grades: Grades) -> list[LuckPoint]:
    points = profile.rows(
        "SELECT rounds, net, expected, cost, variance FROM luck_curve"
        " WHERE scope = ? AND person = ? AND rounds < ? ORDER BY rounds",
        scope,
        person_id(profile, person),
        grades.rounds,
    )
    return [Grades().point, *map(LuckPoint._make, points), grades.point]
