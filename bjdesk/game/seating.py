"""The seats while they are being edited, with any change that is made to a bankroll."""

from bjdesk.engine.rules import Rules
from bjdesk.game.checkpoint import TableChange
from bjdesk.game.setup import DEFAULT_NAME, SeatSetup, TableSetup, character
from bjdesk.game.sitting import Sitting
from bjdesk.players.characters import CHARACTERS
from bjdesk.storage.people import Person


class Seating:
    def __init__(self, sitting: Sitting) -> None:
        self._sitting = sitting
        coming = sitting.saved.waiting_change or TableChange(sitting.setup)
        self.rules, self.seats = coming.setup.rules, list(coming.setup.seats)
        # Kept as differences, so that a hand in play cannot be undone by typing the old bankroll back in.
        self._stakes = {coming.setup.people[name]: amount for name, amount in coming.stakes.items()}

    def bankroll(self, person: Person) -> int:
        return self._sitting.bankroll_of(person) + self._stakes.get(person, 0)

    def set_bankroll(self, person: Person, cents: int) -> None:
        self._stakes[person] = cents - self._sitting.bankroll_of(person)

    def newcomers(self) -> dict[str, SeatSetup]:
        """Who could be added, by the words that offer them."""
        names = {seat.name for seat in self.seats}
        people = dict.fromkeys(seat.name for seat in self.seats if seat.human)
        free = (name for name in (DEFAULT_NAME, *(f"Player {n}" for n in range(2, 10))) if name not in names)
        return {
            **{f"Another spot for {name}": SeatSetup(name) for name in people},
            "A friend" if people else "Yourself": SeatSetup(next(free)),
            **{
                f"{name}  ·  {style.title}, {style.betting.style} bets": character(name)
                for name, style in CHARACTERS.items()
                if name not in names
            },
        }

    def change(self, rules: Rules) -> TableChange:
        """Raises InputError if the seats are not a valid table."""
        setup = TableSetup(rules, tuple(self.seats))
        seated = setup.people.values()
        return TableChange(setup, {person.name: amount for person, amount in self._stakes.items() if person in seated})
