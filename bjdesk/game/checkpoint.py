"""Everything needed to bring a table back exactly as it was. One is stored with every action."""

from dataclasses import dataclass, field

from bjdesk.engine.actions import Action
from bjdesk.engine.cards import Card
from bjdesk.game.setup import SeatSetup, TableSetup
from bjdesk.storage.people import SessionId
from bjdesk.storage.plain_data import Seed
from bjdesk.storage.stored import Stored


@dataclass(frozen=True)
class TableChange:
    setup: TableSetup
    stakes: dict[str, int] = field(default_factory=dict)  # added to bankrolls, by name


@dataclass(frozen=True)
class LastRound:
    """The latest round at a table. An unfinished one is dealt again to resume it; a finished one is read as stored."""

    bets: dict[int, int]
    funds: dict[str, int]
    actions: tuple[Action, ...]
    standards: str
    rulings: str = ""
    side_bets: dict[int, dict[str, int]] = field(default_factory=dict)  # by seat and name
    doubles: dict[int, int] = field(default_factory=dict)  # what each staked, by its number among the actions
    face_down: tuple[int, ...] = ()  # seats


@dataclass(frozen=True)
class Checkpoint:
    session_id: int = field(metadata={"stored_as": "sitting"})
    practice: bool
    setup: TableSetup
    seed: Seed
    bankrolls: dict[str, int]
    shoe_number: int = 0
    position: int = 0  # before the last round
    forced: tuple[Card, ...] = ()
    last_round: LastRound | None = None
    streams: tuple[Seed, ...] = ()
    doublings: tuple[int, ...] = ()
    usual_bets: dict[int, int] = field(default_factory=dict)  # by human seat
    usual_side_bets: dict[int, dict[str, int]] = field(default_factory=dict)
    waiting_change: TableChange | None = None
    launched_as: str = ""  # the flags that opened a practice table
    title: str = ""  # of a practice table that was opened for a game with a name
    hard_hands: bool = False  # a practice table that stacks each deal
    seating: tuple[SeatSetup, ...] = ()  # in place of the set-up's seats, once a guest has come or a hand is added

    @property
    def session(self) -> SessionId:
        return SessionId(self.session_id, self.practice)


OWN_TABLE = Stored[Checkpoint | None]("table", Checkpoint, None)
PRACTICE_TABLE = Stored[Checkpoint | None]("practice", Checkpoint, None)
