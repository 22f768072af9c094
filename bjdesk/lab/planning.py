"""What the planner is asked, and what it answers. All of it pickles, and none of it needs NumPy."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from bjdesk.engine.errors import InputError
from bjdesk.engine.money import DOLLAR, MAX_DOLLARS, format_money
from bjdesk.engine.rules import MAX_SEATS, Rules
from bjdesk.lab.trips import TripChances, trip_chances
from bjdesk.players.spec import PlayerSpec
from bjdesk.simulation import Estimate
from bjdesk.simulation.figures import DEFAULT_RISK, LongRunFigures, Rates, check_risk, figures_of
from bjdesk.simulation.plan import DEFAULT_ROUNDS_PER_HOUR, MAX_LEAVE_COST, check_range
from bjdesk.storage.plans import USUAL_PLAN
from bjdesk.strategy.betting import MAX_UNITS, Betting

USUAL_SPREAD = 12
USUAL_LEAVE_COST = 6
USUAL_ROUNDS = 2_000_000
FEWEST_ROUNDS = 100_000


class Approach(StrEnum):
    PLAY_ALL = "play-all"
    LEAVE = "leave"
    BACK_COUNT = "back-count"
    TWO_HANDS = "two-hands"


APPROACH_TITLES = {
    Approach.PLAY_ALL: "Play every round",
    Approach.LEAVE: "Leave bad shoes",
    Approach.BACK_COUNT: "Back-count",
    Approach.TWO_HANDS: "Spread to two hands",
}


@dataclass(frozen=True)
class PlanRequest:
    rules: Rules  # with the table's limits and penetration
    bankroll: int
    others: int = 0  # at the table, who play basic strategy
    player: PlayerSpec = USUAL_PLAN  # its count, indices and chart; the planner finds the bets
    risk: float = DEFAULT_RISK
    spread: int = USUAL_SPREAD  # the largest bet on one hand, in units
    rounds_per_hour: int = DEFAULT_ROUNDS_PER_HOUR  # dealt at the table, played or watched
    leave_cost: int = USUAL_LEAVE_COST  # the rounds that finding a fresh shoe takes the time of
    rounds: int = USUAL_ROUNDS  # of the main run; the other runs are in proportion
    seed: int = 1  # so that the same question gets the same answer

    def __post_init__(self) -> None:
        check_risk(self.risk)
        check_range("the number of other players", self.others, 0, MAX_SEATS - 1)
        check_range("the spread", self.spread, 1, MAX_UNITS)
        check_range("the rounds in an hour", self.rounds_per_hour, 1, 10_000)
        check_range("the rounds that leaving a shoe costs", self.leave_cost, 0, MAX_LEAVE_COST)
        check_range("the number of rounds", self.rounds, FEWEST_ROUNDS, 10**12)
        if not self.rules.min_bet <= self.bankroll <= MAX_DOLLARS * DOLLAR:
            raise InputError(
                f"the bankroll must be from the table's minimum of {format_money(self.rules.min_bet)} "
                f"to ${MAX_DOLLARS:,}, not {format_money(self.bankroll)}"
            )
        if self.rules.house_name:
            raise InputError(f"the planner cannot play the house rule {self.rules.house_name}: choose another game")


@dataclass(frozen=True)
class BettingPlan:
    """The ramp that wins most within the risk or, where none is safe enough, the one that needs the least bankroll."""

    request: PlanRequest
    betting: Betting  # with the count to leave below; a back-counter's ramp sits out below its count to enter at
    rates: Rates

    @property
    def figures(self) -> LongRunFigures:
        return figures_of(self.rates, self.request.bankroll, self.request.rounds_per_hour, self.request.risk)

    @property
    def safe(self) -> bool:
        return (self.figures.risk_of_ruin or 0) <= self.request.risk

    @property
    def rounds_per_hour(self) -> float:
        """Less the time spent in finding fresh shoes."""
        return self.request.rounds_per_hour * self.rates.time_dealt

    @property
    def enter_at(self) -> int | None:
        """None unless it sits out at low counts."""
        ramp = self.betting.ramp
        return ramp[1].start if len(ramp) > 1 and not ramp[0].units else None

    def trip(self, hours: float, goal: int, bankroll: int | None = None) -> TripChances:
        """`goal` is a win in cents, and `bankroll` the money taken along, by default all. It takes no time."""
        taken = self.request.bankroll if bankroll is None else bankroll
        return trip_chances(self.rates, taken, hours * self.rounds_per_hour, goal)


class PenetrationPoint(NamedTuple):
    """What each approach's own ramp, unchanged, wins when so much of the shoe is dealt."""

    penetration: int  # percent
    win_per_hour: dict[Approach, Estimate]  # cents


@dataclass(frozen=True)
class Planning:
    request: PlanRequest
    # An approach is missing until it is ready, and None if no ramp wins by it or the table has no room.
    plans: dict[Approach, BettingPlan | None]
    by_penetration: tuple[PenetrationPoint, ...] = ()  # in rising order; none under a continuous shuffler
    stopped: bool = False

    @property
    def best(self) -> Approach | None:
        """The one that wins most within the risk; None if none is safe enough."""
        wins = {way: plan.figures.win_per_hour.value for way, plan in self.plans.items() if plan and plan.safe}
        return max(wins, key=wins.__getitem__, default=None)
