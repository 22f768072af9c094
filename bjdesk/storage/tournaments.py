"""Finished tournaments and their hands, apart from all that bankrolls and statistics are made of."""

import time
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeVar

from bjdesk.engine.events import Event
from bjdesk.storage.profile import Profile
from bjdesk.storage.stored import document_text, read_document

Record = TypeVar("Record")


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


def read_tournaments(profile: Profile, kind: type[Record]) -> list[tuple[int, int, Record]]:
    """Each one's id, time and record, newest first."""
    found = profile.rows("SELECT id, time, record FROM tournaments ORDER BY id DESC")
    return [(number, ended, read_document(kind, text, "tournament")) for number, ended, text in found]


def read_tournament_hands(profile: Profile, tournament: int) -> list[TournamentHand]:
    found = profile.rows("SELECT record FROM tournament_rounds WHERE tournament = ? ORDER BY number", tournament)
    return [read_document(TournamentHand, text, "tournament hand") for (text,) in found]
