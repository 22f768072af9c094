"""What to simulate, and how long for. A plan that can be made can be run."""

import math
from dataclasses import dataclass, field, replace

from bjdesk.engine.errors import InputError
from bjdesk.engine.money import DOLLAR, MAX_DOLLARS, format_money
from bjdesk.engine.rules import MAX_SEATS, Rules
from bjdesk.engine.streams import check_seed, fresh_seed
from bjdesk.players.spec import PlayerSpec
from bjdesk.strategy.betting import MAX_COUNT, Betting, count_limit
from bjdesk.strategy.seen_cards import SeenCards

MAX_ROUNDS = 10**15  # a double counts exactly up to here
MAX_TRIP_ROUNDS = 1_000_000
MAX_JOBS = 1024
MAX_LEAVE_COST = 10_000
DEFAULT_TRIP_ROUNDS = 1000
DEFAULT_ROUNDS_PER_HOUR = 100


@dataclass(frozen=True)
class NamedPlayer:
    name: str
    spec: PlayerSpec = field(metadata={"stored_as": "style"})
    person: str = ""  # seats that name one person share a bankroll

    @classmethod
    def named(cls, name: str, rules: Rules) -> "NamedPlayer":
        """The plain player of that name, whose unit is the table's minimum."""
        spec = PlayerSpec.named(name)
        return cls(name.strip().lower(), replace(spec, betting=replace(spec.betting, unit=rules.min_bet)))


def _short_seed() -> int:
    """Short enough to type again, and to pass through any reader of JSON."""
    return fresh_seed() % 10**12


@dataclass(frozen=True)
class SimulationPlan:
    rules: Rules
    players: tuple[NamedPlayer, ...]
    rounds: int | None = None
    precision: float | None = None  # stop once each 95% interval is within this many units a round
    seed: int = field(default_factory=_short_seed)
    adjust: bool = True  # subtract the luck of the cards
    adjust_others: bool = True  # for all, and not only for the person in `asked_seat`, which is faster
    # These three take the place of the first player's own, and follow its count for bets.
    enter_at: int | None = None
    sit_out_below: int | None = None
    leave_below: int | None = None
    leave_cost: int = 0  # the rounds that finding a fresh shoe takes the time of
    bankroll: int = 1000 * DOLLAR  # each person's
    trip_rounds: int = DEFAULT_TRIP_ROUNDS
    trips: bool = False  # play trips even if no player's betting needs them
    rounds_per_hour: int = DEFAULT_ROUNDS_PER_HOUR
    overshoot: int = 1  # the percent by which it may pass its rounds; more allows larger chunks, which is faster
    asked_seat: int = 0
    precision_of_edge: bool = False  # the precision is a share of the average bet, not of the unit
    max_seconds: float | None = None  # of play, after which it ends however far it has come
    # Where it runs, which changes no figure.
    jobs: int | None = None
    scheduler: str | None = None
    # Whether the engine may use child processes. They import the main script again, which a library cannot assume safe.
    processes: bool = False

    def __post_init__(self) -> None:
        if not 1 <= len(self.players) <= MAX_SEATS:
            raise InputError(f"a table seats 1 to {MAX_SEATS} players, not {len(self.players)}")
        if asking := next((named_player.name for named_player in self.players if named_player.spec.asks), None):
            raise InputError(f"{asking} asks a person about some hands, so it cannot be simulated")
        if self.rounds is None and self.precision is None:
            raise InputError("say how long to run: give --rounds, as in --rounds 10M, or --precision")
        if self.precision is not None and not 0 < self.precision < math.inf:
            raise InputError(f"the precision must be above 0, as in 0.0001, not {self.precision}")
        check_seed(self.seed)
        check_range("the number of rounds", self.rounds, 1, MAX_ROUNDS)
        check_range("the rounds of a trip", self.trip_rounds, 1, MAX_TRIP_ROUNDS)
        check_range("the rounds in an hour", self.rounds_per_hour, 1, 10_000)
        check_range("the number of jobs", self.jobs, 1, MAX_JOBS)
        check_range("the seat", self.asked_seat + 1, 1, len(self.players))
        check_range("the overshoot", self.overshoot, 1, 100)
        limit = count_limit(self.players[0].spec.count)
        check_range("the count to enter at", self.enter_at, -limit, limit)
        check_range("the count to sit out below", self.sit_out_below, -limit, limit)
        check_range("the count to leave below", self.leave_below, -limit, limit)
        check_range("the rounds that leaving a shoe costs", self.leave_cost, 0, MAX_LEAVE_COST)
        if (below := self.betting_of(0).leave_below) is not None:
            self._check_leaving(below)
        least = self.rules.min_bet if self.in_trips else DOLLAR
        if not least <= self.bankroll <= MAX_DOLLARS * DOLLAR:
            raise InputError(
                f"the bankroll must be from {format_money(least)} to ${MAX_DOLLARS:,}, "
                f"not {format_money(self.bankroll)}"
            )

    @property
    def in_trips(self) -> bool:
        """Bets that follow the bankroll or past results tie one shoe to the next, so only trips are independent."""
        return self.trips or not all(player.spec.steady for player in self.players)

    @property
    def people(self) -> list[list[int]]:
        """The seats of each bankroll."""
        seats: dict[str | int, list[int]] = {}
        for seat, player in enumerate(self.players):
            seats.setdefault(player.person or seat, []).append(seat)
        return list(seats.values())

    @property
    def asked_seats(self) -> list[int]:
        """Those whose luck is taken out, if any is, and whose results must reach the precision."""
        return [seat for seats in self.people if self.adjust_others or self.asked_seat in seats for seat in seats]

    def betting_of(self, seat: int) -> Betting:
        own = self.players[seat].spec.betting
        if seat:
            return own
        return replace(
            own,
            enter_at=own.enter_at if self.enter_at is None else self.enter_at,
            sit_out_below=own.sit_out_below if self.sit_out_below is None else self.sit_out_below,
            leave_below=own.leave_below if self.leave_below is None else self.leave_below,
        )

    def _check_leaving(self, below: int) -> None:
        """Leaving at a count that a fresh shoe is already below would deal nothing but first rounds."""
        count = self.players[0].spec.count
        fresh = count.for_bet(SeenCards(self.rules.decks, deck=self.rules.deck).view)
        if fresh < -MAX_COUNT:
            raise InputError(
                f"{count.name} starts this shoe at {fresh}, below any count that can be left at: sit out instead"
            )
        if below > fresh:
            raise InputError(f"a fresh shoe has a {count.reading_name} of {fresh}: leave below that, or a lower one")


def check_range(what: str, value: int | None, least: int, most: int) -> None:
    if value is not None and not least <= value <= most:
        raise InputError(f"{what} must be from {least:,} to {most:,}, not {value:,}")
