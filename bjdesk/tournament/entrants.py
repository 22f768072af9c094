"""Who plays in an event."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from bjdesk.engine.errors import InputError
from bjdesk.engine.streams import Stream
from bjdesk.players.spec import PlayerSpec
from bjdesk.tournament.formats import EventFormat


class Level(StrEnum):
    NOVICE = "novice"
    REGULAR = "regular"
    EXPERT = "expert"


class Temper(StrEnum):
    CAUTIOUS = "cautious"
    STEADY = "steady"
    BOLD = "bold"


TEMPERS = {
    "Vera": Temper.STEADY,
    "Otis": Temper.STEADY,
    "Marco": Temper.BOLD,
    "June": Temper.CAUTIOUS,
    "Hugo": Temper.CAUTIOUS,
    "Imani": Temper.STEADY,
    "Dice": Temper.BOLD,
    "Roxy": Temper.BOLD,
    "Theo": Temper.CAUTIOUS,
    "Celeste": Temper.BOLD,
}


@dataclass(frozen=True)
class Entrant:
    """A tournament player of some level, an ordinary player with a style, or with neither a person."""

    name: str
    level: Level | None = None
    temper: Temper = Temper.STEADY
    style: PlayerSpec | None = None

    def __post_init__(self) -> None:
        if self.level and self.style:
            raise InputError(f"{self.name} cannot have both a tournament level and a style: choose one")
        if self.style and self.style.asks:
            raise InputError(f"{self.name} asks a person about some hands: choose a player that decides for itself")

    @property
    def is_person(self) -> bool:
        return self.level is None and self.style is None

    @property
    def skilled(self) -> bool:
        return self.style is None and self.level is not Level.NOVICE


def character(name: str, level: Level) -> Entrant:
    return Entrant(name, level, TEMPERS[name])


def draw_entrants(terms: EventFormat, people: Sequence[str], levels: Sequence[Level], seed: int) -> tuple[Entrant, ...]:
    """The people, in the middle of the first table, among characters drawn by lot who take `levels` in turn."""
    if len(people) > terms.seats:
        raise InputError(f"{len(people)} people cannot share a table of {terms.seats} seats: add seats")
    free = [name for name in TEMPERS if name.casefold() not in map(str.casefold, people)]
    wanted = terms.players - len(people)
    if wanted > len(free):
        raise InputError(f"this event needs {wanted} opponents and there are {len(free)}: have fewer seats or tables")
    lot = Stream(seed)
    drawn = [character(free.pop(lot.below(len(free))), levels[number % len(levels)]) for number in range(wanted)]
    before = (terms.seats - len(people)) // 2
    return (*drawn[:before], *map(Entrant, people), *drawn[before:])
