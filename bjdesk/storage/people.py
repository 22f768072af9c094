"""Everyone who has sat at the table, their lasting bankrolls, and the sessions."""

import time
from typing import NamedTuple

from bjdesk.engine.money import DOLLAR
from bjdesk.storage.profile import Profile

STARTING_BANKROLL = 1000 * DOLLAR


class Person(NamedTuple):
    name: str
    human: bool


def person_id(profile: Profile, person: Person) -> int:
    """Someone new is added, with the starting bankroll."""
    found = profile.rows("SELECT id FROM people WHERE name = ? AND human = ?", *person)
    if found:
        return int(found[0][0])
    return profile.run("INSERT INTO people (name, human, bankroll) VALUES (?, ?, ?)", *person, STARTING_BANKROLL)


def bankroll_of(profile: Profile, person: Person) -> int:
    found = profile.rows("SELECT bankroll FROM people WHERE name = ? AND human = ?", *person)
    return int(found[0][0]) if found else STARTING_BANKROLL


def add_to_bankroll(profile: Profile, person: Person, amount: int) -> None:
    profile.run("UPDATE people SET bankroll = bankroll + ? WHERE id = ?", amount, person_id(profile, person))


class SessionId(NamedTuple):
    id: int
    practice: bool  # touches no lasting bankroll, and stays out of the all-time figures


def start_session(profile: Profile, *, practice: bool) -> SessionId:
    number = profile.run("INSERT INTO sittings (started, practice) VALUES (?, ?)", int(time.time()), practice)
    return SessionId(number, practice)
