"""The owner's count before each round with the bet that their plan wanted, and the running totals of both."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from bjdesk.engine.rules import Rules
from bjdesk.engine.streams import seed_text
from bjdesk.engine.variants import CLASSIC
from bjdesk.storage.figures import FigureTable, scopes
from bjdesk.storage.people import Person, SessionId, person_id
from bjdesk.storage.profile import Profile
from bjdesk.strategy.betting import PlannedBet

_ROUNDS_LOOKED_BACK = 200  # through practice rounds, for the one before


class RoundCount(NamedTuple):
    """As the plan of the time read the shoe before the deal."""

    name: str  # of the owner
    system: str
    running: float
    true_count: int | None  # None for a system that uses the running count
    for_bet: int  # what the ramp went by
    decks_left: float
    planned: PlannedBet | None  # None where the plan's bets are not to be judged

    def scale(self, rules: Rules) -> str:
        """Readings can be set side by side only within one of these."""
        reading = f"{self.system} {'running' if self.true_count is None else 'true'} count"
        return reading if rules.variant == CLASSIC else f"{reading}, {rules.variant.title}"


@dataclass
class CountTotals:
    """The rounds that began at one count. Money is the main game's, in cents, over all of the person's hands."""

    seen: int = 0  # with those sat out
    played: int = 0
    bet: int = 0
    net: int = 0
    judged: int = 0  # against the plan
    right: int = 0
    over: int = 0
    under: int = 0
    planned: int = 0
    graded_bet: int = 0
    expected: float = 0  # of the graded rounds

    def __add__(self, other: "CountTotals") -> "CountTotals":
        return CountTotals(**{name: value + vars(other)[name] for name, value in vars(self).items()})

    def add_round(self, bets: Sequence[int], net: int, planned: PlannedBet | None) -> None:
        self.seen += 1
        self.played += bool(bets)
        self.bet += sum(bets)
        self.net += net
        if planned:
            self.judged += 1
            self.right += planned.matches(bets)
            self.over += sum(bets) > planned.total
            self.under += sum(bets) < planned.total
            self.planned += planned.total


@dataclass
class CountingTotals:
    by_count: dict[str, dict[int, CountTotals]] = field(default_factory=dict)  # by scale, the latest last
    checks: dict[str, tuple[int, int]] = field(default_factory=dict)  # asked and right, by drill

    @property
    def overall(self) -> CountTotals:
        return sum((line for lines in self.by_count.values() for line in lines.values()), CountTotals())

    def at(self, scale: str, count: int) -> CountTotals:
        return self.by_count.setdefault(scale, {}).setdefault(count, CountTotals())


COUNTING = FigureTable("counting", CountingTotals)


def add_count(
    profile: Profile, session: SessionId, round_id: int, rules: Rules, count: RoundCount, bets: Sequence[int], net: int
) -> None:
    who, scale = person_id(profile, Person(count.name, human=True)), count.scale(rules)
    values = round_id, who, *count[1:-1], *(count.planned or (None, None))
    profile.run("INSERT OR REPLACE INTO round_counts VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", *values)
    for totals in COUNTING.changing(profile, scopes(session), who):
        totals.at(scale, count.for_bet).add_round(bets, net, count.planned)
        totals.by_count[scale] = totals.by_count.pop(scale)


def add_expectation(profile: Profile, session: SessionId, round_id: int, name: str, bet: int, expected: float) -> None:
    """Of a round that has just been graded."""
    if (count := count_before(profile, round_id)) and count.name == name:
        [(rules,)] = profile.rows("SELECT rules FROM rounds WHERE id = ?", round_id)
        for totals in COUNTING.changing(profile, scopes(session), person_id(profile, Person(name, human=True))):
            line = totals.at(count.scale(Rules.parse(rules)), count.for_bet)
            line.graded_bet += bet
            line.expected += expected


def add_check(profile: Profile, session: SessionId, person: Person, drill: str, *, right: bool) -> None:
    for totals in COUNTING.changing(profile, scopes(session), person_id(profile, person)):
        asked, correct = totals.checks.get(drill, (0, 0))
        totals.checks[drill] = asked + 1, correct + right


def count_before(profile: Profile, round_id: int) -> RoundCount | None:
    return next((count for _, count in read_counts(profile, round_id, round_id)), None)


def read_counts(profile: Profile, first: int, last: int) -> Iterator[tuple[int, RoundCount]]:
    """By round, oldest first. A row that is damaged is passed over."""
    found = profile.stream(
        "SELECT round, CAST(name AS TEXT), CAST(system AS TEXT), running, true_count, for_bet, decks_left,"
        " planned_bet, planned_hands FROM round_counts JOIN people ON id = person WHERE round BETWEEN ? AND ?"
        " AND typeof(running) = 'real' AND typeof(decks_left) = 'real' AND typeof(for_bet) = 'integer'"
        " AND typeof(true_count) IN ('integer', 'null') AND typeof(planned_bet) IN ('integer', 'null')"
        " AND typeof(planned_hands) = typeof(planned_bet) ORDER BY round",
        first,
        last,
    )
    for number, name, system, running, true_count, for_bet, decks_left, bet, hands in found:
        planned = None if bet is None else PlannedBet(bet, hands)
        yield number, RoundCount(name, system, running, true_count, for_bet, decks_left, planned)


def played_round_before(profile: Profile, person: Person, shoe_seed: int, position: int) -> bool:
    """Whether they had a bet on the last round that was dealt before that place in that shoe."""
    found = profile.rows(
        "SELECT 1 FROM spots WHERE person = ? AND round = (SELECT MAX(id) FROM rounds"
        " WHERE id > (SELECT MAX(id) FROM rounds) - ? AND shoe_seed = ? AND position < ?)",
        person_id(profile, person),
        _ROUNDS_LOOKED_BACK,
        seed_text(shoe_seed),
        position,
    )
    return bool(found)
