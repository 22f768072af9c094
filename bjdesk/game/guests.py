"""Changes of seating that last for one session: guests who come and go, and a person's added hands."""

import random
from typing import NamedTuple

from bjdesk.engine.errors import IllegalActionError
from bjdesk.engine.rules import MAX_SEATS
from bjdesk.game.bet_slip import BetSlip
from bjdesk.game.session import Session
from bjdesk.game.setup import SeatSetup, as_seated, character
from bjdesk.players.characters import CHARACTERS
from bjdesk.strategy.table import SideBets
from bjdesk.text.names import isolated

MOVE_CHANCE = 0.2  # that somebody comes or goes before a round
_BREAK_ROUNDS = 3, 8
_MOST_GUESTS = 3


class Reseating(NamedTuple):
    seating: tuple[SeatSetup, ...]
    bets: dict[int, int]  # the people's, by their new seats
    selected: int
    side_bets: SideBets


class _Stakes(NamedTuple):
    bet: int
    side_bets: dict[str, int]


def with_added_hand(session: Session, slip: BetSlip) -> Reseating:
    """Beside the selected one, with the same main bet. Raises IllegalActionError at a full table."""
    seats, bets = _seats(session), _stakes(slip)
    if len(seats) >= MAX_SEATS:
        raise IllegalActionError(f"All {MAX_SEATS} seats are taken.")
    rank = list(slip.bets).index(slip.selected)
    place = _peoples_places(seats)[rank]
    seats.insert(place, seats[place])
    bets.insert(rank + 1, _Stakes(bets[rank].bet, {}))
    return _reseating(session, seats, bets, rank + 1)


def with_dropped_hand(session: Session, slip: BetSlip) -> Reseating:
    """Without the selected one. Raises IllegalActionError for a person's only hand."""
    seats, bets = _seats(session), _stakes(slip)
    rank = list(slip.bets).index(slip.selected)
    dropped = seats.pop(_peoples_places(seats)[rank])
    del bets[rank]
    kept = [rank for rank, place in enumerate(_peoples_places(seats)) if seats[place].name == dropped.name]
    if not kept:
        raise IllegalActionError("That is the only hand. To stop betting, watch.")
    return _reseating(session, seats, bets, kept[-1])


class Guests:
    """Who comes and goes. Guests arrive and leave; those whom the person seated only take a break."""

    def __init__(self, rng: random.Random) -> None:
        self._rng = rng
        self.away: dict[str, int] = {}  # the rounds left of each break

    def move(self, session: Session, slip: BetSlip, *, lively: bool, betting: bool) -> tuple[Reseating | None, str]:
        """Before a round: any new seating, and the news. Where no person is `betting`, someone else will be."""
        seats = _seats(session)
        guests = [seat for seat in seats if not seat.human and seat not in session.saved.setup.seats]
        playing = {wager.owner for wager in session.table.wagers({})} - self.away.keys()
        if back := self._end_break(at_once=not lively or not (playing or betting)):
            return None, f"{isolated(back)} is back."
        moving = lively and not session.table.shoe.spent and self._rng.random() < MOVE_CHANCE
        free = [seat for seat in seats if not seat.human and (betting or playing - {seat.name})]
        room = len(session.setup.seats) < MAX_SEATS
        arriving = moving and len(guests) < _MOST_GUESTS and self._rng.randint(0, len(free)) <= 1
        if room and (arriving or not (playing or betting)) and (guest := self._newcomer(session)):
            seats.insert(self._rng.choice([0, len(seats)]), guest)
            return self._keeping_bets(session, slip, seats), f"{guest.name} sits down."
        leaving = free if moving else [] if lively or not betting else guests
        if not leaving:
            return None, ""
        seat = self._rng.choice(leaving)
        if seat in guests:
            seats.remove(seat)
            return self._keeping_bets(session, slip, seats), f"{seat.name} leaves the table."
        if seat.name in self.away:
            return None, ""
        self.away[seat.name] = self._rng.randint(*_BREAK_ROUNDS)
        return None, f"{isolated(seat.name)} takes a break."

    def _end_break(self, *, at_once: bool) -> str:
        for name in self.away:
            self.away[name] -= 1
        back = next((name for name, left in self.away.items() if at_once or left <= 0), "")
        self.away.pop(back, None)
        return back

    def _newcomer(self, session: Session) -> SeatSetup | None:
        absent = (character(name) for name in CHARACTERS if name not in session.setup.people)
        solvent = [seat for seat in absent if session.bankroll_of(seat.person) >= session.setup.rules.min_bet]
        return self._rng.choice(solvent) if solvent else None

    def _keeping_bets(self, session: Session, slip: BetSlip, seats: list[SeatSetup]) -> Reseating:
        rank = list(slip.bets).index(slip.selected) if slip.bets else 0
        return _reseating(session, seats, _stakes(slip), rank)


def _stakes(slip: BetSlip) -> list[_Stakes]:
    return [_Stakes(bet, slip.side_bets.get(seat, {})) for seat, bet in slip.bets.items()]


def _seats(session: Session) -> list[SeatSetup]:
    return [seat for seat in session.setup.seats if not seat.hand]


def _peoples_places(seats: list[SeatSetup]) -> list[int]:
    return [place for place, seat in enumerate(seats) if seat.human]


def _reseating(session: Session, seats: list[SeatSetup], bets: list[_Stakes], selected: int) -> Reseating:
    """`bets` and `selected` go by the order of the people's seats."""
    numbers = as_seated(session.saved.setup, tuple(seats)).human_seats
    placed = dict(zip(numbers, bets, strict=True))
    return Reseating(
        tuple(seats),
        {seat: stakes.bet for seat, stakes in placed.items()},
        numbers[selected] if numbers else 0,
        {seat: stakes.side_bets for seat, stakes in placed.items() if stakes.side_bets},
    )
