"""The seats while they are being edited, with any change that is made to a bankroll."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import count

from bjdesk.engine.errors import InputError
from bjdesk.engine.rules import MAX_SEATS
from bjdesk.files.table_file import FileSeat, TableFile
from bjdesk.game.checkpoint import TableChange
from bjdesk.game.session import Session
from bjdesk.game.setup import DEFAULT_NAME, LONGEST_NAME, SeatSetup, TableSetup, character
from bjdesk.players.characters import CHARACTERS
from bjdesk.players.spec import COUNTER, PlayerSpec, player_names
from bjdesk.storage.people import Person
from bjdesk.storage.players import saved_players


class Seating:
    def __init__(self, session: Session) -> None:
        self._session = session
        coming = session.saved.waiting_change or TableChange(session.setup)
        self.rules, self.seats = coming.setup.rules, list(coming.setup.seats)
        self._saved = saved_players(session.profile)
        # Kept as differences, so that a hand in play cannot be undone by typing the old bankroll back in.
        self._stakes = {coming.setup.people[name]: amount for name, amount in coming.stakes.items()}

    def bankroll(self, person: Person) -> int:
        return self._session.bankroll_of(person) + self._stakes.get(person, 0)

    def set_bankroll(self, person: Person, cents: int) -> None:
        self._stakes[person] = cents - self._session.bankroll_of(person)

    def newcomers(self) -> dict[str, SeatSetup]:
        """Who could be added, by the words that offer them."""
        names = {seat.name for seat in self.seats}
        people = dict.fromkeys(seat.name for seat in self.seats if seat.human)
        saved = {_seat_name(name): spec for name, spec in self._saved.items() if not spec.asks}
        opponents = [*map(character, CHARACTERS), *(SeatSetup(name, spec) for name, spec in saved.items())]
        return {
            **{f"Another spot for {name}": SeatSetup(name) for name in people},
            "A friend" if people else "Yourself": self._new_person(),
            **{
                f"{seat.name}  ·  {seat.spec.title}, {seat.spec.betting.style} bets": seat
                for seat in opponents
                if seat.spec and seat.name not in names
            },
        }

    def saved_players(self, *, asking: bool) -> dict[str, PlayerSpec]:
        """By their titles. Only an assistant may be one that asks."""
        return {f"{name} (saved)": spec for name, spec in self._saved.items() if asking or not spec.asks}

    def seat(self, name: str, spec: PlayerSpec) -> str:
        """Seats a player, or brings its seat up to date, and says where. One that asks assists the first person."""
        if spec.asks:
            person = next((seat for seat in self.seats if seat.human), None) or self._added(self._new_person())
            self.seats = [replace(seat, assistant=spec) if seat.name == person.name else seat for seat in self.seats]
            return f"{name} now assists in the seat named {person.name}: it plays what it does not ask about."
        seat = SeatSetup(_seat_name(name), spec)
        place = next((place for place, other in enumerate(self.seats) if other.person == seat.person), None)
        if place is None:
            self._added(seat)
            return f"{name} takes seat {len(self.seats)}."
        self.seats[place] = seat
        return f"{name}, in seat {place + 1}, now plays this way."

    def take_table(self, table: TableFile) -> None:
        """A file of rules alone keeps the seats. If its seats are not a valid table, InputError, and no change."""
        if table.seats:
            self.seats = list(setup_of(table).seats)
            for seat, given in zip(self.seats, table.seats, strict=True):
                if given.bankroll is not None:
                    self.set_bankroll(seat.person, given.bankroll)
        self.rules = table.rules

    def as_file(self) -> TableFile:
        seats = (FileSeat(seat.name, seat.spec, seat.assistant, self.bankroll(seat.person)) for seat in self.seats)
        return TableFile(self.rules, tuple(seats))

    def change(self) -> TableChange:
        """Raises InputError if the seats are not a valid table."""
        setup = TableSetup(self.rules, tuple(self.seats))
        seated = setup.people.values()
        return TableChange(setup, {person.name: amount for person, amount in self._stakes.items() if person in seated})

    def _new_person(self) -> SeatSetup:
        taken = {seat.name for seat in self.seats}
        if DEFAULT_NAME not in taken and not any(seat.human for seat in self.seats):
            return SeatSetup(DEFAULT_NAME)
        return SeatSetup(next(name for number in count(2) if (name := f"Player {number}") not in taken))

    def _added(self, seat: SeatSetup) -> SeatSetup:
        if len(self.seats) >= MAX_SEATS:
            raise InputError(f"all {MAX_SEATS} seats are taken: free one in Table Set-up")
        self.seats.append(seat)
        return seat


def setup_of(table: TableFile) -> TableSetup:
    """A file of rules alone seats one person."""
    seats = tuple(SeatSetup(seat.name, seat.spec, seat.assistant) for seat in table.seats)
    return TableSetup(table.rules, seats or (SeatSetup(DEFAULT_NAME),))


def plain_players() -> dict[str, PlayerSpec]:
    """Each strategy and each count, by its title."""
    specs = (PlayerSpec.named(name) for name in player_names() if name != COUNTER)  # each count is a counter
    return {spec.title: spec for spec in specs}


def title_among(players: Mapping[str, PlayerSpec], spec: PlayerSpec) -> str | None:
    """Of the one that is this style, or failing that the first that plays its hands the same way."""
    alike = [title for title, other in players.items() if _way_of_playing(other) == _way_of_playing(spec)]
    return next((title for title in alike if players[title] == spec), next(iter(alike), None))


def _way_of_playing(spec: PlayerSpec) -> tuple[object, ...]:
    return spec.play, spec.count, spec.indices, spec.best_indices, spec.chart, spec.mix


def _seat_name(name: str) -> str:
    """A long name keeps its end, which is what tells a copy from its original."""
    return name if len(name) <= LONGEST_NAME else f"{name[: LONGEST_NAME - 7]}…{name[-6:]}"
