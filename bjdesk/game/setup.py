"""A table as it is set up: its rules, and who sits where."""

from dataclasses import dataclass, field, replace

from bjdesk.engine.errors import InputError
from bjdesk.engine.rules import MAX_SEATS, Rules
from bjdesk.engine.words import DEFAULT_PRESET
from bjdesk.players.characters import CHARACTERS
from bjdesk.players.spec import PlayerSpec
from bjdesk.storage.people import Person

DEFAULT_NAME = "You"
LONGEST_NAME = 16


@dataclass(frozen=True)
class SeatSetup:
    name: str
    spec: PlayerSpec | None = field(default=None, metadata={"stored_as": "style"})  # None is a person
    assistant: PlayerSpec | None = None  # plays a person's hands, but for those that it asks about
    hand: int = 0  # over 0 in a spare seat, where an opponent whose ramp spreads plays a further hand

    @property
    def human(self) -> bool:
        return self.spec is None

    @property
    def person(self) -> Person:
        return Person(self.name, self.human)


@dataclass(frozen=True)
class TableSetup:
    """A table's rules, and who sits where. Human seats with one name are spots of one person, and share a bankroll."""

    rules: Rules
    seats: tuple[SeatSetup, ...]

    def __post_init__(self) -> None:
        if not 1 <= len(self.seats) <= MAX_SEATS:
            raise InputError(f"A table has 1 to {MAX_SEATS} seats.")
        for number, seat in enumerate(self.seats, 1):
            if not seat.name.strip() or len(seat.name) > LONGEST_NAME:
                raise InputError(f"Seat {number} needs a name of 1 to {LONGEST_NAME} characters.")
            if seat.spec and (seat.spec.asks or seat.assistant):
                raise InputError(
                    f"{seat.name} asks a person about some hands, so it can only assist in a person's seat."
                )
            namesakes = [other for other in self.seats if other.name == seat.name and not other.hand]
            if len(namesakes) > 1 and not seat.human:
                raise InputError(f"Two seats are named {seat.name}. Only a person's spots may share a name.")

    @property
    def human_seats(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.human]

    @property
    def people(self) -> dict[str, Person]:
        return {seat.name: seat.person for seat in self.seats}


def as_seated(setup: TableSetup, seating: tuple[SeatSetup, ...] = ()) -> TableSetup:
    """The table with that seating, if there is one, and with spare seats for opponents' further hands."""
    given, seats = seating or setup.seats, []
    room, complete = MAX_SEATS - len(given), any(seat.hand for seat in given)
    for seat in given:
        spare = min(seat.spec.betting.most_hands - 1, room) if seat.spec and not complete else 0
        seats += [seat, *(replace(seat, hand=hand) for hand in range(1, spare + 1))]
        room -= spare
    return replace(setup, seats=tuple(seats))


def character(name: str) -> SeatSetup:
    return SeatSetup(name, CHARACTERS[name])


def default_setup() -> TableSetup:
    return TableSetup(Rules.parse(DEFAULT_PRESET), (character("Vera"), SeatSetup(DEFAULT_NAME), character("Otis")))
