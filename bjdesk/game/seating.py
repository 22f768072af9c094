"""The seats while they are being edited, with any change that is made to a bankroll."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from itertools import count

from bjdesk.engine import plugins
from bjdesk.engine.errors import InputError
from bjdesk.engine.rules import MAX_SEATS, Rules
from bjdesk.files.table_file import FileSeat, TableFile
from bjdesk.game.checkpoint import TableChange
from bjdesk.game.session import Session
from bjdesk.game.setup import DEFAULT_NAME, LONGEST_NAME, SeatSetup, TableSetup, character
from bjdesk.players.characters import CHARACTERS
from bjdesk.players.spec import COUNTER, PlayerSpec, player_names
from bjdesk.storage.names import known_names
from bjdesk.storage.people import Person
from bjdesk.storage.players import saved_players


class Seating:
    def __init__(self, session: Session) -> None:
        self._session = session
        coming = session.saved.waiting_change or TableChange(session.saved.setup)
        self.rules, self.seats = coming.setup.rules, list(coming.setup.seats)
        self._saved, self._known = saved_players(session.profile), known_names(session.profile)
        # Kept as differences, so that a hand in play cannot be undone by typing the old bankroll back in.
        self._stakes = {coming.setup.people[name]: amount for name, amount in coming.stakes.items()}

    def bankroll(self, person: Person) -> int:
        return self._session.bankroll_of(person) + self._stakes.get(person, 0)

    def set_bankroll(self, person: Person, cents: int) -> None:
        self._stakes[person] = cents - self._session.bankroll_of(person)

    @property
    def full(self) -> bool:
        return len(self.seats) >= MAX_SEATS

    def host(self) -> Person:
        """The person whom the window calls "you": of those seated, the one who has played here longest."""
        seated = [seat.name for seat in self.seats if seat.human]
        ranked = [DEFAULT_NAME, *self._known, *seated]
        return Person(next(name for name in ranked if name in (seated or self._known or ranked)), human=True)

    def absent_characters(self) -> list[SeatSetup]:
        return self._absent(map(character, CHARACTERS))

    def absent_saved_players(self) -> list[SeatSetup]:
        return self._absent(SeatSetup(_seat_name(name), spec) for name, spec in self._saved.items() if not spec.asks)

    def absent_people(self) -> list[SeatSetup]:
        """Those who have played here before, and the host, who may not have yet."""
        return self._absent(map(SeatSetup, dict.fromkeys([self.host().name, *self._known])))

    def spare_name(self) -> str:
        taken = {*self._known, *(seat.name for seat in self.seats)}
        return next(name for number in count(2) if (name := f"Player {number}") not in taken)

    def person_named(self, name: str) -> SeatSetup:
        """Raises InputError for a name that will not do."""
        name = tidy_name(name)
        if not 1 <= len(name) <= LONGEST_NAME:
            raise InputError(f"A name has 1 to {LONGEST_NAME} characters.")
        if any(seat.name == name for seat in self.seats):
            raise InputError(f"Someone named {name} is at the table already.")
        return SeatSetup(name)

    def insert(self, place: int, seat: SeatSetup) -> None:
        """An opponent who left broke comes back with a new stake, as at the start of a session."""
        if self.full:
            raise InputError(f"all {MAX_SEATS} seats are taken: free one in Table Set-up")
        self.seats.insert(place, seat)
        if not seat.human and self.bankroll(seat.person) < self.rules.min_bet:
            self.set_bankroll(seat.person, self._session.new_stake)

    def swap(self, place: int, seat: SeatSetup) -> None:
        del self.seats[place]
        self.insert(place, seat)

    def place_of(self, shown: Sequence[SeatSetup], number: int) -> int | None:
        """Where one of the seats on show is among these, which a waiting change may have altered. None if it goes."""
        before, after = [seat.person for seat in shown], [seat.person for seat in self.seats]
        places = [place for place, person in enumerate(after) if person == before[number]]
        if len(places) == before.count(before[number]):
            return places[before[:number].count(before[number])]
        blocks = SequenceMatcher(None, before, after).get_matching_blocks()  # some of one person's spots come or go
        return next((new + number - old for old, new, size in blocks if old <= number < old + size), None)

    def place_before(self, shown: Sequence[SeatSetup], number: int) -> int:
        """Where to insert a seat that was pointed at before seat `number` of those on show."""
        staying = (self.place_of(shown, later) for later in range(number, len(shown)))
        return next((place for place in staying if place is not None), len(self.seats))

    def saved_players(self, *, asking: bool) -> dict[str, PlayerSpec]:
        """By their titles. Only an assistant may be one that asks."""
        return {f"{name} (saved)": spec for name, spec in self._saved.items() if asking or not spec.asks}

    def seat(self, name: str, spec: PlayerSpec) -> str:
        """Seats a player, or brings its seat up to date, and says where. One that asks assists the first person."""
        if spec.asks:
            if not any(seat.human for seat in self.seats):
                self.insert(len(self.seats), next(iter(self.absent_people()), SeatSetup(self.spare_name())))
            person = next(seat for seat in self.seats if seat.human)
            self.seats = [replace(seat, assistant=spec) if seat.name == person.name else seat for seat in self.seats]
            return f"{name} now assists in the seat named {person.name}: it plays what it does not ask about."
        seat = SeatSetup(_seat_name(name), spec)
        place = next((place for place, other in enumerate(self.seats) if other.person == seat.person), None)
        if place is None:
            self.insert(len(self.seats), seat)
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

    def take_setup(self, setup: TableSetup) -> None:
        check_installed(setup.rules)
        self.rules, self.seats = setup.rules, list(setup.seats)

    def as_file(self) -> TableFile:
        seats = (FileSeat(seat.name, seat.spec, seat.assistant, self.bankroll(seat.person)) for seat in self.seats)
        return TableFile(self.rules, tuple(seats))

    def change(self) -> TableChange:
        """Raises InputError if the seats are not a valid table."""
        setup = TableSetup(self.rules, tuple(self.seats))
        seated = setup.people.values()
        return TableChange(setup, {person.name: amount for person, amount in self._stakes.items() if person in seated})

    def _absent(self, seats: Iterable[SeatSetup]) -> list[SeatSetup]:
        taken = {seat.name for seat in self.seats}
        return [seat for seat in seats if seat.name not in taken]


def tidy_name(name: str) -> str:
    return " ".join(name.split())


def check_installed(rules: Rules) -> None:
    """Raises PluginError for a house rule that is not installed."""
    if rules.house_rule:
        plugins.load(plugins.RULE_SETS, rules.house_rule, Rules)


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
