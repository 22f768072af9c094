"""What to simulate, and how long for. A plan that can be made can be run."""

import math
from dataclasses import dataclass, field, replace

from bjdesk.engine.errors import InputError
from bjdesk.engine.money import DOLLAR, MOST_DOLLARS, format_money
from bjdesk.engine.rules import MOST_SEATS, Rules
from bjdesk.engine.streams import check_seed, fresh_seed
from bjdesk.players.styles import Style
from bjdesk.strategy.betting import MOST_TRUE_COUNT
from bjdesk.strategy.watcher import Watcher

MOST_ROUNDS = 10**15  # a double counts exactly up to here
MOST_TRIP_ROUNDS = 1_000_000
MOST_JOBS = 1024
DEFAULT_TRIP_ROUNDS = 1000
DEFAULT_ROUNDS_PER_HOUR = 100


@dataclass(frozen=True)
class Entrant:
    name: str
    style: Style

    @classmethod
    def named(cls, name: str, rules: Rules) -> "Entrant":
        """The plain player of that name, whose unit is the table's minimum."""
        style = Style.named(name)
        return cls(name.strip().lower(), replace(style, betting=replace(style.betting, unit=rules.min_bet)))


def _short_seed() -> int:
    """Short enough to type again, and to pass through any reader of JSON."""
    return fresh_seed() % 10**12


@dataclass(frozen=True)
class Plan:
    rules: Rules
    players: tuple[Entrant, ...]
    rounds: int | None = None
    precision: float | None = None  # stop once each 95% interval is within this many units a round
    seed: int = field(default_factory=_short_seed)
    adjust: bool = True  # subtract the luck of the cards
    # These two follow the first player's count for bets.
    sit_out_below: int | None = None
    leave_below: int | None = None
    bankroll: int = 1000 * DOLLAR  # each player's
    trip_rounds: int = DEFAULT_TRIP_ROUNDS
    trips: bool = False  # play trips even if no player's betting needs them
    rounds_per_hour: int = DEFAULT_ROUNDS_PER_HOUR
    # Where it runs, which changes no figure.
    jobs: int | None = None
    scheduler: str | None = None

    def __post_init__(self) -> None:
        if not 1 <= len(self.players) <= MOST_SEATS:
            raise InputError(f"a table seats 1 to {MOST_SEATS} players, not {len(self.players)}")
        if asking := next((entrant.name for entrant in self.players if entrant.style.asks), None):
            raise InputError(f"{asking} asks a person about some hands, so it cannot be simulated")
        if self.rounds is None and self.precision is None:
            raise InputError("say how long to run: give --rounds, as in --rounds 10M, or --precision")
        if self.precision is not None and not 0 < self.precision < math.inf:
            raise InputError(f"the precision must be above 0, as in 0.0001, not {self.precision}")
        check_seed(self.seed)
        check_range("the number of rounds", self.rounds, 1, MOST_ROUNDS)
        check_range("the rounds of a trip", self.trip_rounds, 1, MOST_TRIP_ROUNDS)
        check_range("the rounds in an hour", self.rounds_per_hour, 1, 10_000)
        check_range("the number of jobs", self.jobs, 1, MOST_JOBS)
        check_range("the count to sit out below", self.sit_out_below, -MOST_TRUE_COUNT, MOST_TRUE_COUNT)
        if self.leave_below is not None:
            self._check_leaving(self.leave_below)
        least = self.rules.min_bet if self.in_trips else DOLLAR
        if not least <= self.bankroll <= MOST_DOLLARS * DOLLAR:
            raise InputError(
                f"the bankroll must be from {format_money(least)} to ${MOST_DOLLARS:,}, "
                f"not {format_money(self.bankroll)}"
            )

    @property
    def in_trips(self) -> bool:
        """Bets that follow the bankroll or past results tie one shoe to the next, so only trips are independent."""
        return self.trips or not all(player.style.steady for player in self.players)

    def _check_leaving(self, below: int) -> None:
        """Leaving at a count that a fresh shoe is already below would deal nothing but first rounds."""
        count = self.players[0].style.count
        fresh = count.for_bet(Watcher(self.rules.decks).view)
        if fresh < -MOST_TRUE_COUNT:
            raise InputError(
                f"{count.name} starts this shoe at {fresh}, below any count that can be left at: sit out instead"
            )
        check_range("the count to leave below", below, -MOST_TRUE_COUNT, MOST_TRUE_COUNT)
        if below > fresh:
            raise InputError(f"a fresh shoe has a {count.reading_name} of {fresh}: leave below that, or a lower one")


def check_range(what: str, value: int | None, least: int, most: int) -> None:
    if value is not None and not least <= value <= most:
        raise InputError(f"{what} must be from {least:,} to {most:,}, not {value:,}")
