"""Which table opens: the person's own, or a practice table that touches no lasting bankroll."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from bjdesk.engine.cards import Card, format_cards
from bjdesk.engine.rules import Rules
from bjdesk.engine.streams import fresh_seed
from bjdesk.engine.words import format_rules
from bjdesk.game.checkpoint import OWN_TABLE, PRACTICE_TABLE, Checkpoint, LastRound, TableChange
from bjdesk.game.resuming import resume
from bjdesk.game.session import Session
from bjdesk.game.setup import SeatSetup, TableSetup, default_setup
from bjdesk.storage import people
from bjdesk.storage.errors import ProfileDamagedError
from bjdesk.storage.owner import owner_among, owners_names
from bjdesk.storage.people import STARTING_BANKROLL
from bjdesk.storage.profile import Profile, set_aside

if TYPE_CHECKING:
    from bjdesk.files.table_file import TableFile

_PRACTICE_BETS = 200
_NEW_SESSION = 0  # until `_start` gives it an id


@dataclass(frozen=True)
class Launch:
    """What the command line asked for."""

    rules: Rules | None = None
    seed: int | None = None
    cards: tuple[Card, ...] = ()
    table: "TableFile | None" = None

    @property
    def practice(self) -> bool:
        return self.seed is not None or bool(self.cards)

    def __str__(self) -> str:
        return f"{self.rules and format_rules(self.rules)}; {self.seed}; {format_cards(self.cards)}{self.table or ''}"


@dataclass
class Tables:
    own: Session
    practice: Session | None = None
    notice: str = ""  # something that the person should be told


def open_saved_tables(folder: Path, launch: Launch) -> Tables:
    """Hold the folder's lock first. A damaged profile is set aside and a new one begun."""
    try:
        return _open_in(folder, launch)
    except ProfileDamagedError as damage:
        kept = set_aside(folder)
        notice = f"{damage} It has been moved, unchanged, to {kept}, and a new profile has been started."
        return replace(_open_in(folder, launch), notice=notice)


def open_tables(profile: Profile, launch: Launch) -> Tables:
    own, practice = resume(profile, OWN_TABLE), resume(profile, PRACTICE_TABLE)
    if own is None:
        first = default_setup()
        bankrolls = {name: people.bankroll_of(profile, person) for name, person in first.people.items()}
        own = _start(profile, Checkpoint(_NEW_SESSION, False, first, fresh_seed(), bankrolls))
    elif not own.in_round:
        own.start_again()
        own.apply_waiting_change()
    coming = own.saved.waiting_change or TableChange(own.saved.setup)
    wanted = _from_file(own, launch.table) if launch.table else coming
    wanted = replace(wanted, setup=replace(wanted.setup, rules=launch.rules or wanted.setup.rules))
    if launch.practice:
        if practice is None or not practice.in_round or practice.saved.launched_as != str(launch):
            seed = fresh_seed() if launch.seed is None else launch.seed
            practice = start_practice(profile, wanted.setup, seed, forced=launch.cards, launched_as=str(launch))
        return Tables(own, practice)
    if wanted != coming:
        own.change_table(wanted)
    return Tables(own, practice if practice and practice.in_round and launch == Launch() else None)


def start_practice(
    profile: Profile,
    setup: TableSetup,
    seed: int,
    *,
    bankrolls: dict[str, int] | None = None,
    forced: tuple[Card, ...] = (),
    position: int = 0,
    last_round: LastRound | None = None,
    usual_bets: dict[int, int] | None = None,
    launched_as: str = "",
    hard_hands: bool = False,
    title: str = "",
) -> Session:
    """The keywords are the checkpoint's fields. Without `bankrolls`, everyone has the starting one."""
    start = Checkpoint(
        session_id=_NEW_SESSION,
        practice=True,
        setup=setup,
        seed=seed,
        bankrolls=bankrolls or dict.fromkeys(setup.people, STARTING_BANKROLL),
        forced=forced,
        position=position,
        last_round=last_round,
        usual_bets=usual_bets or {},
        launched_as=launched_as,
        hard_hands=hard_hands,
        title=title,
    )
    return _start(profile, start)


def start_hard_hands(profile: Profile, table: TableSetup) -> Session:
    """The owner alone, under that table's rules, with a fresh shoe for each round."""
    owner = owner_among(profile, table.people.values())
    name = owner.name if owner else owners_names(profile)[-1]
    setup = TableSetup(table.rules, (SeatSetup(name),))
    bankroll = max(STARTING_BANKROLL, _PRACTICE_BETS * table.rules.min_bet)
    return start_practice(profile, setup, fresh_seed(), hard_hands=True, bankrolls={name: bankroll})


def leave_practice(profile: Profile) -> None:
    PRACTICE_TABLE.write(profile, None)


def _from_file(own: Session, table: "TableFile") -> TableChange:
    from bjdesk.game.seating import Seating  # it brings the TOML library, which an ordinary start does without

    seating = Seating(own)
    seating.take_table(table)
    return seating.change()


def _open_in(folder: Path, launch: Launch) -> Tables:
    profile = Profile.open(folder)
    try:
        if profile.suspected:
            from bjdesk.game.inspection import read_every_record  # it brings the tournaments and the simulator

            read_every_record(profile)
        return open_tables(profile, launch)
    except BaseException:
        profile.close()
        raise


def _start(profile: Profile, start: Checkpoint) -> Session:
    with profile.transaction():
        session = Session(profile, replace(start, session_id=people.start_session(profile, practice=start.practice).id))
        session.save()
    return session
