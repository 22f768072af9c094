"""What a simulation found. Amounts are in the player's betting units unless they say cents."""

from dataclasses import dataclass, field, replace
from typing import Generic, TypeVar

from bjdesk.simulation.plan import SimulationPlan

Z_95 = 1.959963984540054
PERCENTILES = (5, 25, 50, 75, 95)

Found = TypeVar("Found")


@dataclass(frozen=True)
class Estimate:
    value: float
    se: float | None  # None until there are two independent blocks to compare

    @property
    def margin(self) -> float | None:
        """Half the width of the 95% interval."""
        return None if self.se is None else Z_95 * self.se

    def times(self, factor: float) -> "Estimate":
        return Estimate(self.value * factor, None if self.se is None else self.se * abs(factor))


@dataclass(frozen=True)
class CountResult:
    """The rounds that began at one reading of the count for bets. Edge and variance are for each initial bet."""

    true_count: int
    frequency: float
    played: int  # rounds in which the seat held cards; with none, the rest is unknown
    edge: Estimate | None
    variance: float | None
    covariance: float | None = None  # of two of the seat's hands, where it played several
    # The hands dealt in an average round, to the seat and to the others. Older runs lack them.
    hands: float | None = None
    other_hands: float | None = None


@dataclass(frozen=True)
class FanPoint:
    rounds: int
    nets: tuple[int, ...]  # cents won by then, at each of PERCENTILES


@dataclass(frozen=True)
class TripsResult:
    trips: int
    broke: Estimate  # the share that ended unable to make the minimum bet
    fan: tuple[FanPoint, ...]
    steady: bool = False  # the seat's own bets are, and it played trips only because the table did


@dataclass(frozen=True)
class JointResult:
    """All the seats of one person together, in the units of the seat that holds this."""

    ev: Estimate
    raw_ev: Estimate
    sd: float
    average_bet: float


@dataclass(frozen=True)
class PlayerResult:
    """One seat, with all its hands together."""

    name: str
    unit: int  # cents
    ev: Estimate  # a round; the best estimate, which is `raw_ev` if the luck was left in
    raw_ev: Estimate
    sd: float
    average_bet: float  # a round sat out counts as a bet of nothing
    counts: tuple[CountResult, ...]
    trips: TripsResult | None
    joint: JointResult | None = None  # where other seats play from its bankroll
    time_dealt: float = 1.0  # the share of the time that is not spent in finding a fresh shoe
    side_bet_ev: float = 0.0  # a round; exact, and no part of `ev`

    @property
    def person(self) -> "PlayerResult":
        """The result of its bankroll. The counts stay this seat's."""
        if (joint := self.joint) is None:
            return self
        return replace(self, ev=joint.ev, raw_ev=joint.raw_ev, sd=joint.sd, average_bet=joint.average_bet, joint=None)


@dataclass(frozen=True)
class Result:
    plan: SimulationPlan
    rounds: int
    players: tuple[PlayerResult, ...]
    stopped: bool  # short of what the plan asked for
    notices: tuple[str, ...]
    seconds: float = field(compare=False)

    @property
    def people(self) -> tuple[PlayerResult, ...]:
        """One for each bankroll."""
        return tuple(self.players[seats[0]].person for seats in self.plan.people)


@dataclass(frozen=True)
class Progress(Generic[Found]):
    result: Found  # so far
    fraction: float
    seconds_left: float | None
