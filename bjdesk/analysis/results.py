"""What the analyzer answers. These cross between processes, so they need neither NumPy nor Numba."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple, TypeVar

from bjdesk.engine.actions import Action
from bjdesk.engine.errors import BjdeskError
from bjdesk.strategy.chart import Chart, Row
from bjdesk.strategy.indices import IndexSet

# Values this close are equal but for rounding, which must not decide between them.
TIE = 1e-12

Choice = TypeVar("Choice")
OnProgress = Callable[[float], object]  # is given the share of the work that is done, and may raise to end it


class NoExactValueError(BjdeskError):
    pass


class HouseRuleError(NoExactValueError):
    """A refusal to give odds under a house rule.

    The analyzer knows the standard rules alone, and their odds would be wrong here.
    """


class ThinShoeError(NoExactValueError):
    """A refusal to give odds for a shoe that is nearly empty.

    The cards could run out before the round ends, so it has no exact value.
    """

    def __init__(self, message: str = "too few cards are left for an exact answer: they could run out") -> None:
        super().__init__(message)


def first_best(values: Mapping[Choice, float]) -> Choice:
    highest = max(values.values())
    return next(choice for choice, value in values.items() if value >= highest - TIE)


@dataclass(frozen=True)
class DealerOdds:
    """How the dealer ends if the hand stays."""

    totals: dict[int, float]  # 17 to 21, without a blackjack, and any higher total that pushes
    bust: float
    blackjack: float


@dataclass(frozen=True)
class Assessment:
    """A pending decision. Everything is given what is known by then, so a peek counts only once it is made."""

    values: dict[Action, float]  # of each legal action, in initial bets
    dealer_bust: float  # if the hand stays
    hit_bust: float
    dealer_blackjack: float
    dealer_push: float = 0.0  # on a total over 21

    @property
    def best(self) -> Action:
        """A tie goes to the action that does least."""
        passive = {action: self.values[action] for action in (Action.STAY, Action.DECLINE) if action in self.values}
        return first_best(passive | self.values)


@dataclass(frozen=True)
class HandValues:
    """The exact value of each action.

    In initial bets, and None where not legal. With a peek, all but `insurance` are given no dealer blackjack.
    """

    stand: float
    hit: float | None
    double: float | None
    split: float | None  # resplitting whenever it is allowed; in a variant, only if that is better than not
    split_once: float | None
    surrender: float | None
    best: str  # the name of one of the above
    insurance: float | None
    dealer: DealerOdds

    @property
    def plays(self) -> dict[str, float | None]:
        names = "stand", "hit", "double", "split", "split_once", "surrender"
        return {name: getattr(self, name) for name in names}


@dataclass(frozen=True)
class SideBetOdds:
    """What each line of a pay table pays to 1, and its chance of being the one that is paid."""

    pays: tuple[int, ...]
    chances: tuple[float, ...]

    @property
    def win_chance(self) -> float:
        return sum(self.chances)

    @property
    def ev(self) -> float:
        """For a stake of one: the house edge is minus this."""
        return sum((pays + 1) * chance for pays, chance in zip(self.pays, self.chances, strict=True)) - 1

    @property
    def variance(self) -> float:
        wins = sum(pays**2 * chance for pays, chance in zip(self.pays, self.chances, strict=True))
        return wins + 1 - self.win_chance - self.ev**2


@dataclass(frozen=True)
class ChartAnalysis:
    """A chart, with the values behind its cells.

    `values` has every row and upcard of the chart.

    Where early surrender is asked before the peek, all of that cell's values are from before it, so they compare.
    """

    chart: Chart
    values: dict[tuple[Row, int], dict[Action, float]]


class IndexReview(NamedTuple):
    """What one line of a list of indices does at a table."""

    loss: float  # at the counts where it does worse than the chart and the other lines, in betting units a round
    best: int | None  # its best threshold; None if it gains at none


@dataclass(frozen=True)
class RankedIndices:
    """Index plays, the most valuable first.

    `evs` follow `indices.listed`: what each adds to the chart and those before it, in betting units a round.
    """

    indices: IndexSet
    evs: tuple[float, ...]

    @property
    def shares(self) -> tuple[float, ...]:
        """Of the whole gain, for each index with all those before it."""
        total = sum(self.evs)
        return tuple(gain / total for gain in accumulate(self.evs))
