"""The moments that the table celebrates. They follow what is on show, and a loss is never one of them."""

import math
from typing import NamedTuple

from bjdesk.engine import events
from bjdesk.engine.events import DEALER, Event
from bjdesk.game.table_state import TableState

_GRANDEST_WIN = 100  # in minimum bets


class Celebration(NamedTuple):
    seat: int
    won: int  # cents; 0 for a blackjack that has just been dealt
    size: float  # from 0 to 1


def celebration_of(event: Event, state: TableState) -> Celebration | None:
    """For an event that `state` has just been given: a person's blackjack as it lands, or their round's net win."""
    if isinstance(event, events.CardDealt) and event.seat != DEALER and state.seats[event.seat].human:
        hand, person = state.spots[event.seat].hands[event.hand].hand, state.seats[event.seat]
        own = (spot for seat, spot in state.spots.items() if state.seats[seat] == person)
        side_stakes = sum(bet.stake for spot in own for bet in spot.side_bets.values())
        # Side bets are still to be settled, and might take more than the blackjack wins.
        ahead = hand.natural and hand.stake * state.rules.payout.ratio > side_stakes
        return Celebration(event.seat, 0, 0.6) if ahead else None
    if not isinstance(event, events.RoundEnded):
        return None
    won, seat = max(((state.net_of(state.seats[seat].name), seat) for seat in state.human_spots), default=(0, 0))
    if won <= 0:
        return None
    return Celebration(seat, won, min(max(math.log(won / state.rules.min_bet, _GRANDEST_WIN), 0), 1))
