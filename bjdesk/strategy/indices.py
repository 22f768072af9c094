"""Index plays: cells of a chart that change with the true count."""

from dataclasses import dataclass
from typing import NamedTuple

from bjdesk.engine.actions import Action
from bjdesk.engine.cards import ACE
from bjdesk.strategy.chart import Row

# A hand settles these in turn: whether to surrender, to split, to double, and last whether to stay or hit.
OPTIONS = (Action.SURRENDER, Action.SPLIT, Action.DOUBLE, Action.STAY, Action.HIT)


class Index(NamedTuple):
    row: Row
    upcard: int
    action: Action  # taken at or above the threshold
    threshold: int
    below: Action

    @property
    def option(self) -> Action:
        """The one of its two actions that it decides for or against, whichever side of the threshold that is on."""
        return min(self.action, self.below, key=OPTIONS.index)

    @property
    def otherwise(self) -> Action:
        return self.below if self.option is self.action else self.action

    def at(self, true_count: int) -> Action:
        return self.action if true_count >= self.threshold else self.below


class Listed(NamedTuple):
    """An index play, or with no row the index for insurance."""

    row: Row | None
    upcard: int
    action: Action
    threshold: int
    below: Action


@dataclass(frozen=True)
class IndexSet:
    plays: tuple[Index, ...] = ()  # the most valuable first
    insurance: int | None = None  # insure at or above this; None never does

    @property
    def listed(self) -> tuple[Listed, ...]:
        """In the order in which `best` takes them."""
        insures = () if self.insurance is None else (Listed(None, ACE, Action.INSURE, self.insurance, Action.DECLINE),)
        return (*insures, *(Listed(*index) for index in self.plays))

    def best(self, number: int | None) -> "IndexSet":
        """Insurance is one of the number, and the first."""
        if number is None:
            return self
        insures = self.insurance is not None and number > 0
        return IndexSet(self.plays[: number - insures], self.insurance if insures else None)


def _indices(*lines: str) -> tuple[Index, ...]:
    return tuple(
        Index(Row.parse(row), int(upcard), Action(action), int(index), Action(below))
        for row, upcard, action, index, below in map(str.split, lines)
    )


# Don Schlesinger's lists for Hi-Lo, with the multi-deck indices given by wizardofodds.com. An ace is 1.
INSURANCE_INDEX = 3  # the first of the eighteen
ILLUSTRIOUS_18 = _indices(
    "H16 10 S 0 H", "H15 10 S 4 H", "PT 5 P 5 S", "PT 6 P 4 S", "H10 10 D 4 H", "H12 3 S 2 H",
    "H12 2 S 3 H", "H11 1 D 1 H", "H9 2 D 1 H", "H10 1 D 4 H", "H9 7 D 3 H", "H16 9 S 5 H",
    "H13 2 S -1 H", "H12 4 S 0 H", "H12 5 S -2 H", "H12 6 S -1 H", "H13 3 S -2 H",
)  # fmt: skip
FAB_4 = _indices("H14 10 R 3 H", "H15 10 R 0 H", "H15 9 R 2 H", "H15 1 R 1 H")
PUBLISHED = IndexSet(ILLUSTRIOUS_18 + FAB_4, INSURANCE_INDEX)
