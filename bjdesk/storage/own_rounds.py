"""Finding one person's rounds, and a shoe's."""

from collections.abc import Sequence
from typing import NamedTuple

from bjdesk.engine.streams import seed_text
from bjdesk.storage.owner import person_ids
from bjdesk.storage.people import Person, SessionId, person_id
from bjdesk.storage.profile import Profile
from bjdesk.storage.round_record import RoundRecord
from bjdesk.storage.rounds import read_round

_IN_SESSION = "JOIN rounds ON id = round WHERE sitting = ? AND person = ?"


class RepeatedMistake(NamedTuple):
    round: int  # in which it cost most
    number: int  # its place among that round's actions
    times: int
    cost: float | None  # of them all, in cents


class SessionRounds:
    """A person's rounds in one session. Knowing how many they are spares reading every earlier session."""

    def __init__(self, profile: Profile, session: SessionId, person: Person, rounds: int) -> None:
        self._profile, self._whose = profile, (session.id, person_id(profile, person))
        query = f"SELECT MIN(round) FROM (SELECT DISTINCT round FROM spots {_IN_SESSION} ORDER BY round DESC LIMIT ?)"
        [(self._first,)] = profile.rows(query, *self._whose, rounds)

    def largest_wins(self, most: int) -> list[tuple[int, int]]:
        """The round and seat of each, leaving out the rounds in which they made a mistake."""
        return self._profile.rows(
            f"SELECT round, seat FROM spots {_IN_SESSION} AND round >= ? AND net > 0 AND NOT EXISTS"
            " (SELECT 1 FROM decisions WHERE round = spots.round AND person = spots.person AND mistake)"
            " ORDER BY net DESC LIMIT ?",
            *self._whose,
            self._first,
            most,
        )

    def costliest_mistakes(self, most: int) -> list[RepeatedMistake]:
        """The same wrong play in one cell of the chart is one mistake, however often it was made."""
        found = self._profile.rows(  # SQLite takes the bare columns from the row that has the maximum
            f"SELECT round, number, COUNT(*), SUM(cost), MAX(cost) FROM decisions {_IN_SESSION} AND round >= ?"
            " AND mistake GROUP BY row, upcard, action, advised ORDER BY SUM(cost) DESC, round LIMIT ?",
            *self._whose,
            self._first,
            most,
        )
        return [RepeatedMistake(*columns[:-1]) for columns in found]

    def awaiting_grades(self) -> int:
        query = f"SELECT COUNT(DISTINCT round) FROM spots {_IN_SESSION} AND round >= ? AND awaits_review"
        return int(self._profile.rows(query, *self._whose, self._first)[0][0])


def rounds_before(profile: Profile, names: Sequence[str], before: int, count: int, *, mistakes_only: bool) -> list[int]:
    """A page of the ids of the rounds that were played under these names, newest first."""
    source = "decisions WHERE mistake" if mistakes_only else "spots WHERE human"
    query = f"SELECT DISTINCT round FROM {source} AND person IN {person_ids(profile, names)} AND round < ?"
    return [number for (number,) in profile.rows(f"{query} ORDER BY round DESC LIMIT ?", before, count)]


def last_of_shoe(profile: Profile, round_id: int, shoe_seed: int) -> RoundRecord:
    """The round that went deepest into the same shoe as this one."""
    [(number,)] = profile.rows(
        "SELECT id FROM rounds WHERE shoe_seed = ?"
        " AND (rules, forced) = (SELECT rules, forced FROM rounds WHERE id = ?)"
        " ORDER BY position DESC LIMIT 1",
        seed_text(shoe_seed),
        round_id,
    )
    return read_round(profile, number).record


class RoundsOfAKind(NamedTuple):
    session: SessionId
    person: Person
    rules: str
    spots: int
    stacked: bool  # dealt from a shoe whose first cards were chosen
    rounds: int


def latest_round(profile: Profile) -> int:
    return int(profile.rows("SELECT COALESCE(MAX(id), 0) FROM rounds")[0][0])


def kinds_of_rounds(profile: Profile, first: int, last: int) -> list[RoundsOfAKind]:
    """Of the rounds with these ids and the ids between."""
    found = profile.rows(
        "SELECT sitting, practice, name, human, rules, held, forced != '', COUNT(*) FROM ("
        "  SELECT round, person, COUNT(*) AS held FROM spots WHERE round BETWEEN ? AND ? GROUP BY round, person"
        " ) CROSS JOIN rounds ON rounds.id = round CROSS JOIN sittings ON sittings.id = sitting"
        " CROSS JOIN people ON people.id = person GROUP BY sitting, person, rules, held, forced != ''",
        first,
        last,
    )
    return [
        RoundsOfAKind(SessionId(session, bool(practice)), Person(name, bool(human)), rules, spots, bool(stacked), count)
        for session, practice, name, human, rules, spots, stacked, count in found
    ]
