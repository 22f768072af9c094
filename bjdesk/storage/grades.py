"""Graded decisions, and each person's result split into expectation, mistakes and luck."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from bjdesk.engine.actions import Action
from bjdesk.storage.figures import FigureTable, on_curve, scopes
from bjdesk.storage.owner import person_ids
from bjdesk.storage.people import Person, SessionId, person_id
from bjdesk.storage.profile import Profile

INSURANCE_ROW = "insurance"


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


class GradedRound(NamedTuple):
    """One person's part in one round. Money is in cents."""

    person: Person
    net: int
    expected: float
    variance: float
    decisions: tuple[GradedDecision, ...]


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
        for decision in review.decisions:
            self.decisions += 1
            self.mistakes += decision.mistake
            self.right_run = 0 if decision.mistake else self.right_run + 1
            self.longest_right = max(self.longest_right, self.right_run)
            self.cost += decision.cost or 0
            key = f"{decision.row} {decision.upcard}"
            met, mistakes, cost = self.cells.get(key, (0, 0, 0))
            self.cells[key] = met + 1, mistakes + decision.mistake, round(cost + (decision.cost or 0), 2)


GRADES = FigureTable("grades", Grades)


def awaiting_grades(profile: Profile, most: int) -> list[int]:
    return [number for (number,) in profile.rows("SELECT id FROM rounds WHERE awaits_review ORDER BY id LIMIT ?", most)]


def add_grades(profile: Profile, session: SessionId, round_id: int, reviews: list[GradedRound]) -> None:
    profile.run("UPDATE rounds SET awaits_review = 0 WHERE id = ?", round_id)
    for review in reviews:
        who = person_id(profile, review.person)
        for number, *rest in review.decisions:
            profile.run("REPLACE INTO decisions VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", round_id, number, who, *rest)
        for scope in scopes(session):
            grades = GRADES.read(profile, scope, who)
            grades.add(review)
            GRADES.write(profile, scope, who, grades)
            if on_curve(grades.rounds):
                profile.run("REPLACE INTO luck_curve VALUES (?, ?, ?, ?, ?, ?, ?)", scope, who, *grades.point)


def decisions_in(profile: Profile, round_id: int, names: Sequence[str] | None = None) -> list[GradedDecision]:
    """Everyone's, or those of the people with these names."""
    whose = "" if names is None else f"AND person IN {person_ids(profile, names)}"
    found = profile.rows(
        "SELECT number, row, upcard, true_count, standard, action, advised, mistake, cost FROM decisions"
        f" WHERE round = ? {whose} ORDER BY number",
        round_id,
    )
    stored = map(GradedDecision._make, found)
    return [d._replace(action=Action(d.action), advised=Action(d.advised), mistake=bool(d.mistake)) for d in stored]


def luck_curve(profile: Profile, scope: int, person: Person, grades: Grades) -> list[LuckPoint]:
    points = profile.rows(
        "SELECT rounds, net, expected, cost, variance FROM luck_curve"
        " WHERE scope = ? AND person = ? AND rounds < ? ORDER BY rounds",
        scope,
        person_id(profile, person),
        grades.rounds,
    )
    return [Grades().point, *map(LuckPoint._make, points), grades.point]
