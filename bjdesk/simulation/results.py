"""What a simulation found. Amounts are in the player's betting units unless they say cents."""

from dataclasses import dataclass, field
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
class PlayerResult:
    name: str
    unit: int  # cents
    ev: Estimate  # a round; the best estimate, which is `raw_ev` if the luck was left in
    raw_ev: Estimate
    sd: float
    average_bet: float  # a round sat out counts as a bet of nothing
    counts: tuple[CountResult, ...]
    trips: TripsResult | None


@dataclass(frozen=True)
class Result:
    plan: SimulationPlan
    rounds: int
    players: tuple[PlayerResult, ...]
    stopped: bool  # short of what the plan asked for
    notices: tuple[str, ...]
    seconds: float = field(compare=False)


@dataclass(frozen=True)
class Progress(Generic[Found]):
    result: Found  # so far
    fraction: float
    seconds_left: float | None
