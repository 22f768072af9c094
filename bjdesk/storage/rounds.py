"""Writing rounds to a profile, and reading them back."""

import functools
import itertools
import operator
import time
import zlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from bjdesk.engine.actions import parse_actions
from bjdesk.engine.cards import format_cards, parse_cards
from bjdesk.engine.errors import InputError
from bjdesk.engine.events import Asked
from bjdesk.engine.round import Round
from bjdesk.engine.rules import Rules
from bjdesk.engine.streams import seed_text
from bjdesk.engine.words import format_rules
from bjdesk.storage.damage import LAST_TIME, round_record
from bjdesk.storage.errors import ProfileDamagedError, UnknownKeyError
from bjdesk.storage.event_text import format_events, parse_events
from bjdesk.storage.old_rounds import recovered_events
from bjdesk.storage.people import Person, SessionId, person_id
from bjdesk.storage.profile import Profile
from bjdesk.storage.round_record import RoundRecord, SpotRecord
from bjdesk.storage.totals import add_result

LATEST = 2**63 - 1  # in place of a round's id
_STANDARDS = "bipa"
_ROUNDS = (
    "SELECT rounds.id, sitting, practice, time, rules, shoe_seed, forced, position, actions, standards, rulings,"
    " events, checksum FROM rounds LEFT JOIN sittings ON sittings.id = sitting"
    " LEFT JOIN round_events ON round_events.round = rounds.id"
    " LEFT JOIN rulings ON rulings.round = rounds.id WHERE rounds.id BETWEEN ? AND ? ORDER BY rounds.id"
)
_SPOTS = (
    "SELECT round, seat, CAST(name AS TEXT), spots.human, bet, funds, net FROM spots LEFT JOIN people ON id = person"
    " WHERE round BETWEEN ? AND ? ORDER BY round, seat"
)
_rules = functools.lru_cache(maxsize=64)(Rules.parse)
_actions = functools.lru_cache(maxsize=4096)(parse_actions)
_person = functools.lru_cache(maxsize=256)(lambda name, human: Person(name, bool(human)))


class StoredRound(NamedTuple):
    id: int
    time: int
    session: SessionId
    record: RoundRecord


def add_round(profile: Profile, session: SessionId, record: RoundRecord, played: Round) -> int:
    """Returns its id."""
    number = profile.run(
        "INSERT INTO rounds VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        session.id,
        int(time.time()),
        format_rules(record.rules),
        seed_text(record.shoe_seed),
        format_cards(record.forced),
        record.position,
        "".join(record.actions),
        record.standards,
        any(spot.person.human for spot in record.spots) and not record.rules.house_name,
    )
    if record.rulings:
        profile.run("INSERT INTO rulings VALUES (?, ?)", number, record.rulings)
    for seat, person, bet, funds in record.spots:
        values = number, seat, person_id(profile, person), person.human, bet, funds, played.spots[seat].net
        profile.run("INSERT INTO spots VALUES (?, ?, ?, ?, ?, ?, ?)", *values)
    store_events(profile, number, format_events(record.events))
    for person, funds in {spot.person: spot.funds for spot in record.spots}.items():
        spots = [played.spots[spot.seat] for spot in record.spots if spot.person == person]
        add_result(profile, session, person, spots, funds, played.events)
    return number


def store_events(profile: Profile, number: int, events: str) -> None:
    """The last part of a round, with a checksum over the whole."""
    for *row, _, _ in profile.rows(_ROUNDS, number, number):
        checksum = _checksum([*row, events], profile.rows(_SPOTS, number, number))
        profile.run("INSERT OR IGNORE INTO round_events VALUES (?, ?, ?)", number, events, checksum)


def read_round(profile: Profile, number: int) -> StoredRound:
    for stored in readable_rounds(profile, [number]):
        return stored
    raise ProfileDamagedError(f"Round {number:,} is damaged, and has been set aside.")


def readable_rounds(profile: Profile, numbers: Iterable[int]) -> list[StoredRound]:
    return [stored for number in numbers for stored in read_rounds(profile, number, number)]


def read_rounds(profile: Profile, first: int, last: int = LATEST) -> Iterator[StoredRound]:
    """Those with these ids and the ids between, oldest first. A damaged one is set aside."""
    spots = itertools.groupby(profile.stream(_SPOTS, first, last), operator.itemgetter(0))
    number, own = 0, list[Sequence[Any]]()
    for row in profile.stream(_ROUNDS, first, last):
        while number < row[0]:
            number, found = next(spots, (LATEST, ()))
            own = list(found)
        try:
            stored = _stored_round(row, own if number == row[0] else [])
        except Exception as error:  # the guard is entered only now, as it would slow a long export
            if isinstance(error, InputError) and row[-1] is not None:  # its checksum is right, so the rules are new
                raise UnknownKeyError(row[4]) from None
            with profile.reading(round_record(row[0])):
                raise
        else:
            yield stored


def finished_round(profile: Profile, session: SessionId, shoe_seed: int, position: int) -> RoundRecord | None:
    """The session's latest stored round, if it is the one that was dealt from that place in that shoe."""
    # A session without a curve has no rounds, and looking for one would read every other session's.
    if not profile.rows("SELECT 1 FROM bankroll_curve WHERE scope = ? LIMIT 1", session.id):
        return None
    latest = profile.rows(
        "SELECT id, shoe_seed = ? AND position = ? FROM rounds WHERE sitting = ? ORDER BY id DESC LIMIT 1",
        seed_text(shoe_seed),
        position,
        session.id,
    )
    return next((each.record for each in readable_rounds(profile, (number for number, same in latest if same))), None)


def human_rounds(profile: Profile, *, last: int | None = None) -> Iterator[int]:
    """The ids of the rounds that a person played in, oldest first."""
    query = (
        "SELECT round FROM (SELECT DISTINCT round FROM spots WHERE human ORDER BY round DESC LIMIT ?) ORDER BY round"
    )
    return (number for (number,) in profile.stream(query, -1 if last is None else last))


def recent_shoes(profile: Profile, rounds: int) -> list[StoredRound]:
    """The first round of each shoe that the latest `rounds` rounds were dealt from, newest first."""
    found = profile.rows(
        "SELECT MIN(id) AS first FROM rounds WHERE id > (SELECT MAX(id) FROM rounds) - ?"
        " GROUP BY shoe_seed ORDER BY first DESC",
        rounds,
    )
    return readable_rounds(profile, (number for (number,) in found))


def _checksum(row: Sequence[Any], spots: Sequence[Sequence[Any]]) -> int:
    """From the rules on, and without names, which can be changed."""
    return zlib.crc32(ascii((*row[4:], *[(spot[1], *spot[3:]) for spot in spots])).encode())


def _check_without_checksum(record: RoundRecord, spots: Sequence[Sequence[Any]]) -> None:
    record.shoe()
    humans = {spot.seat for spot in record.spots if spot.person.human}
    asked = sum(isinstance(event, Asked) and event.seat in humans for event in record.events)
    if len(record.standards) < asked or record.standards.strip(_STANDARDS):
        raise ValueError("its standards do not fit its decisions")
    if [spot.net for spot in record.summary().spots.values()] != [int(spot[-1]) for spot in spots]:
        raise ValueError("its events do not come to its nets")


def _stored_round(row: Sequence[Any], spots: Sequence[Sequence[Any]]) -> StoredRound:
    number, session, practice, when, rules, seed, forced, position, actions, standards, rulings, events, checksum = row
    if not spots or practice is None or None in [spot[2] for spot in spots] or not 0 <= when <= LAST_TIME:
        raise ValueError("it is incomplete")
    if checksum is not None and checksum != _checksum(row[:-1], spots):
        raise ValueError("its checksum is wrong")
    record = RoundRecord(
        _rules(rules),
        int(seed, 16),
        parse_cards(forced) if forced else (),
        position,
        tuple([SpotRecord(seat, _person(name, human), bet, funds) for _, seat, name, human, bet, funds, _ in spots]),
        _actions(actions),
        standards,
        parse_events(events or ""),
        rulings or "",
    )
    if events is None:
        record = replace(record, events=recovered_events(record, {seat: net for _, seat, *_, net in spots}))
    if checksum is None:
        _check_without_checksum(record, spots)
    return StoredRound(number, when, SessionId(session, bool(practice)), record)
