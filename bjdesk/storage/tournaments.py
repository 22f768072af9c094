"""Finished tournaments and their hands, apart from all that bankrolls and statistics are made of."""

import time
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeVar

from bjdesk.engine.events import Event
from bjdesk.storage.damage import LAST_TIME, Record, Rows, record_in
from bjdesk.storage.profile import Profile
from bjdesk.storage.stored import document_text, read_document

Kept = TypeVar("Kept")


@dataclass(frozen=True)
class TournamentHand:
    """A hand as it was shown. A secret bet is 0 in its events, and is given in `secrets`."""

    number: int  # from 1 at each table, and in each play-off
    final: bool
    play_off: bool
    names: tuple[str, ...]  # by seat
    chips: tuple[int, ...]  # by seat, before the bets
    button: int
    secrets: tuple[tuple[int, int], ...]  # seat and amount
    events: tuple[Event, ...]


def add_tournament(profile: Profile, record: object, hands: Iterable[TournamentHand]) -> int:
    """Call it within a transaction. Returns the tournament's id."""
    added = profile.run("INSERT INTO tournaments VALUES (NULL, ?, ?)", int(time.time()), document_text(record))
    for number, hand in enumerate(hands):
        profile.run("INSERT INTO tournament_rounds VALUES (?, ?, ?)", added, number, document_text(hand))
    return added


def read_tournaments(profile: Profile, kind: type[Kept]) -> list[tuple[int, int, Kept]]:
    """Each one's id, time and record, newest first. One that is damaged is set aside."""
    found = []
    for number, ended, text in profile.rows("SELECT id, time, record FROM tournaments ORDER BY id DESC"):
        with profile.reading(_whole_tournament(number)):
            found.append((number, min(max(ended, 0), LAST_TIME), read_document(kind, text, "tournament")))
    return found


def any_tournaments(profile: Profile) -> bool:
    return bool(profile.rows("SELECT 1 FROM tournaments LIMIT 1"))


def read_tournament_hands(profile: Profile, tournament: int) -> list[TournamentHand]:
    found, query = [], "SELECT number, record FROM tournament_rounds WHERE tournament = ? ORDER BY number"
    for number, text in profile.rows(query, tournament):
        where = "tournament = ? AND number = ?"
        with profile.reading(record_in("tournament_rounds", where, tournament, number, name="A tournament's hand")):
            found.append(read_document(TournamentHand, text, "tournament hand"))
    return found


def _whole_tournament(number: int) -> Record:
    rows = Rows("tournament_rounds", "tournament = ?", (number,)), Rows("tournaments", "id = ?", (number,))
    return Record(f"Tournament {number}", rows)
