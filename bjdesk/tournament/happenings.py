"""What happens in an event: the engine's events by fixed seat numbers, and among them the tournament's own.

To show them, make a `TableState` at each `TableOpened`, set its bankrolls from each `HandOpened`, and give it every
happening that is an engine `Event`. A shuffle comes before the first hand, so any shoe will do to make it with.

A secret bet is 0 in every event until `SecretShown`, and so is whatever is staked beside it. The nets are true, so a
`TableState` gives nothing away and still ends the hand on the right chips.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from bjdesk.engine import events
from bjdesk.engine.events import DEALER, Event
from bjdesk.tournament.leaderboard import Placing


@dataclass(frozen=True, slots=True)
class TableOpened:
    names: tuple[str, ...]  # by seat
    final: bool  # of an event with several tables


@dataclass(frozen=True, slots=True)
class HandOpened:
    """The bets are called for. In a play-off, all of this is the play-off's own."""

    number: int  # from 1
    hands: int
    order: tuple[int, ...]  # of betting and play; the button is on the first
    board: tuple[Placing, ...]
    places: int  # how many advance
    knockouts: tuple[int, ...]  # the hands, from this one on, after which the lowest stack leaves
    play_off: bool

    @property
    def hands_left(self) -> int:
        return self.hands - self.number + 1


@dataclass(frozen=True, slots=True)
class BetPlaced:
    seat: int
    amount: int | None  # None is a secret


@dataclass(frozen=True, slots=True)
class SecretShown:
    seat: int
    amount: int


@dataclass(frozen=True, slots=True)
class SeatOut:
    """A seat leaves before the table's end."""

    seat: int
    place: int
    knocked_out: bool  # as the lowest stack; otherwise it cannot pay the minimum


@dataclass(frozen=True, slots=True)
class PlayOffOpened:
    """Those who are tied play three hands with fresh chips. The table's own chips wait as they are."""

    seats: tuple[int, ...]
    places: int


@dataclass(frozen=True, slots=True)
class TableClosed:
    places: tuple[int, ...]  # by seat
    chips: tuple[int, ...]
    advancing: tuple[int, ...]  # seats, best first


@dataclass(frozen=True, slots=True)
class EventEnded:
    places: tuple[int, ...]  # by entrant


Happening = (
    Event | TableOpened | HandOpened | BetPlaced | SecretShown | SeatOut | PlayOffOpened | TableClosed | EventEnded
)


def reseated(event: Event, order: Sequence[int], secret: Collection[int]) -> Event:
    """A round numbers its seats from the button. This is its event by the table's numbers, without secret stakes."""
    match event:
        case events.CardDealt(seat, hand, card) if seat != DEALER:
            return events.CardDealt(order[seat], hand, card)
        case events.RoundStarted(bets):
            return events.RoundStarted(tuple((order[at], 0 if order[at] in secret else bet) for at, bet in bets))
        case events.Acted(seat, hand, action, staked):
            return events.Acted(order[seat], hand, action, 0 if order[seat] in secret else staked)
        case events.Asked() | events.InsuranceSettled() | events.HandSettled():
            return replace(event, seat=order[event.seat])
    return event
