"""An event as it is stored, and the moves that it is made of."""

from dataclasses import dataclass

from bjdesk.engine.actions import Action
from bjdesk.engine.errors import InputError
from bjdesk.engine.streams import check_seed
from bjdesk.tournament.entrants import Entrant
from bjdesk.tournament.formats import EventFormat


@dataclass(frozen=True, slots=True)
class BetMove:
    amount: int
    secret: bool = False


@dataclass(frozen=True, slots=True)
class OtherTables:
    """How the tables that nobody watches ended: each seat's place, table after table."""

    places: tuple[int, ...]


Move = BetMove | Action | OtherTables


@dataclass(frozen=True)
class TournamentState:
    """All of an event. Everyone's moves are kept, so it resumes alike however the computers come to play.

    It holds the seed and the secret bets, so it is for storing and never for showing.
    """

    terms: EventFormat
    entrants: tuple[Entrant, ...]  # by seat, table after table
    seed: int  # of 128 bits
    button: int = 0  # the seat that bets first on the first hand
    moves: str = (
        ""  # a word each: cents for a bet, with * if secret; an action's letter; = and the other tables' places
    )

    def __post_init__(self) -> None:
        check_seed(self.seed)
        names = [entrant.name for entrant in self.entrants]
        if len(names) != self.terms.players:
            raise InputError(f"this event seats {self.terms.players} players, not {len(names)}")
        for name in names:
            if names.count(name) > 1:
                raise InputError(f"{name} is entered twice: give each player a name of its own")
        if any(entrant.is_person for entrant in self.entrants[self.terms.seats :]):
            raise InputError("only the first table is played on the screen: seat every person there")
        if not 0 <= self.button < self.terms.seats:
            raise InputError(f"the button must start at one of the {self.terms.seats} seats")


def move_word(move: Move) -> str:
    match move:
        case BetMove(amount, secret):
            return f"{amount}*" if secret else str(amount)
        case OtherTables(places):
            return "=" + "".join(map(str, places))
    return move.value


def parse_moves(text: str) -> list[Move]:
    return [_parse_move(word) for word in text.split()]


def _parse_move(word: str) -> Move:
    try:
        if word.startswith("="):
            return OtherTables(tuple(map(int, word[1:])))
        return Action(word) if word.isalpha() else BetMove(int(word.removesuffix("*")), word.endswith("*"))
    except ValueError:
        raise InputError(f"{word!r} is not a move of a tournament") from None
