"""The tables that a person has saved under names of their own, and the name that a table goes by.

One that cannot be read is passed over and left as it is, so that it blocks no other.
"""

import contextlib
from dataclasses import dataclass, field, replace

from bjdesk.engine.errors import InputError
from bjdesk.engine.words import PRESETS, preset_name, rules_title
from bjdesk.folders import tidy_name
from bjdesk.game.setup import TableSetup
from bjdesk.storage.errors import ProfileDamagedError, UnknownKeyError
from bjdesk.storage.profile import Profile
from bjdesk.storage.stored import Stored, document_text, read_document

LONGEST_TABLE_NAME = 24


@dataclass(frozen=True)
class _TableList:
    tables: dict[str, str] = field(default_factory=dict)  # each set-up as a document of its own
    chosen: str = ""  # the one last saved or sat at, unless a preset has been chosen since


_TABLES = Stored("saved tables", _TableList, _TableList())


class SavedTables:
    def __init__(self, profile: Profile) -> None:
        self._profile = profile

    def all(self) -> dict[str, TableSetup]:
        """In the order of their names."""
        stored, tables = self._load().tables, {}
        for name in sorted(stored, key=str.casefold):
            with contextlib.suppress(ProfileDamagedError, UnknownKeyError):
                tables[name] = read_document(TableSetup, stored[name], "table")
        return tables

    def name_of(self, setup: TableSetup) -> str | None:
        """The saved table that this one is. It stays that table while players come and go, until its rules change."""
        alike = {name: saved for name, saved in self.all().items() if saved.rules == setup.rules}
        if (chosen := self._load().chosen) in alike:
            return chosen
        if preset_name(setup.rules):
            return None
        return min(alike, key=lambda name: alike[name] != setup, default=None)

    def holds(self, name: str) -> bool:
        return tidy_name(name) in self._load().tables

    def save(self, name: str, setup: TableSetup) -> None:
        """Replaces a table of that name. Raises InputError for a name that will not do."""
        name = _checked(name)
        self._store(_TableList({**self._load().tables, name: document_text(setup)}, name))

    def choose(self, name: str | None) -> None:
        """Notes which table was sat at; None is a preset."""
        stored = self._load()
        if stored.chosen != (name or ""):
            self._store(replace(stored, chosen=name or ""))

    def rename(self, name: str, new_name: str) -> None:
        stored, new_name = self._load(), _checked(new_name)
        if new_name != name and new_name in stored.tables:
            raise InputError(f"You already have a table named {new_name}.")
        tables = {new_name if each == name else each: table for each, table in stored.tables.items()}
        self._store(_TableList(tables, new_name if stored.chosen == name else stored.chosen))

    def delete(self, name: str) -> None:
        stored = self._load()
        self._store(replace(stored, tables={each: table for each, table in stored.tables.items() if each != name}))

    def rename_person(self, name: str, new_name: str) -> None:
        """At every table where that name is free."""
        stored = self._load()
        changed = {
            title: document_text(with_person_renamed(setup, name, new_name))
            for title, setup in self.all().items()
            if new_name not in setup.people
        }
        self._store(replace(stored, tables=stored.tables | changed))

    def _load(self) -> _TableList:
        return _TABLES.read(self._profile)

    def _store(self, stored: _TableList) -> None:
        _TABLES.write(self._profile, stored)


def table_title(profile: Profile, setup: TableSetup) -> str:
    """What the sign says: the person's own name for the table, or else that of its rules."""
    return SavedTables(profile).name_of(setup) or rules_title(setup.rules)


def with_person_renamed(setup: TableSetup, name: str, new_name: str) -> TableSetup:
    seats = (replace(seat, name=new_name) if seat.human and seat.name == name else seat for seat in setup.seats)
    return replace(setup, seats=tuple(seats))


def _checked(name: str) -> str:
    name = tidy_name(name)
    if not 1 <= len(name) <= LONGEST_TABLE_NAME:
        raise InputError(f"A table needs a name of 1 to {LONGEST_TABLE_NAME} characters.")
    if name.casefold() in (preset.title.casefold() for preset in PRESETS.values()):
        raise InputError(f"The lobby already has a table named {name}.")
    return name
