"""What the players and the dealer say, and how they look, as the table's events are shown."""

import random
from typing import NamedTuple

from bjdesk.engine.events import DEALER, Event, RoundEnded
from bjdesk.game.table_state import TableState
from bjdesk.players.faces import Expression


class Remark(NamedTuple):
    seat: int  # or DEALER
    words: str


class TableTalk:
    def __init__(self, rng: random.Random | None = None) -> None:
        self._rng = rng or random.Random()

    def observe(self, event: Event, state: TableState) -> Remark | None:
        """Call after each event has been applied to the shown state."""
        if isinstance(event, RoundEnded) and state.dealer.hand.total > 21 and self._rng.random() < 0.5:
            return Remark(DEALER, "Too many. I do apologise to the house.")
        return None


def expression_of(state: TableState, seat: int) -> Expression:
    """How a seat's player, or the dealer, looks at what is on show."""
    net = state.spots[seat].net if seat in state.spots else 0
    return Expression.HAPPY if net > 0 else Expression.SAD if net < 0 else Expression.CALM
