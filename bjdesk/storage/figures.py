"""Running figures, kept for each person in each scope, so that statistics never scan the rounds."""

import json
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from bjdesk.storage.damage import record_in
from bjdesk.storage.people import Person, SessionId
from bjdesk.storage.plain_data import from_plain, garbled_key, stored_keys, to_plain
from bjdesk.storage.profile import Profile
from bjdesk.storage.schema import ALL_TIME

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

Figures = TypeVar("Figures", bound="DataclassInstance")
_CURVE_DETAIL_BITS = 9


class FigureTable(Generic[Figures]):
    """A table with a dataclass of figures in each row. A figure that the class does not know is kept as it is."""

    def __init__(self, table: str, kind: type[Figures]) -> None:
        self._table, self._kind, self._keys = table, kind, set(stored_keys(kind).values())

    def read(self, profile: Profile, scope: int, person: int) -> Figures:
        return self._saved(profile, scope, person)[0]

    def write(self, profile: Profile, scope: int, person: int, figures: Figures) -> None:
        self._put(profile, scope, person, self._saved(profile, scope, person)[1] | to_plain(figures))

    def changing(self, profile: Profile, scopes: Iterable[int], person: int) -> Iterator[Figures]:
        """The figures of each scope, which are written back once the loop's body has changed them."""
        for scope in scopes:
            figures, saved = self._saved(profile, scope, person)
            yield figures
            self._put(profile, scope, person, saved | to_plain(figures))

    def everyone(self, profile: Profile, scope: int) -> dict[Person, Figures]:
        found = profile.rows(
            f"SELECT CAST(name AS TEXT), human, id FROM {self._table} JOIN people ON id = person"
            " WHERE scope = ? ORDER BY human DESC, id",
            scope,
        )
        return {Person(name, bool(human)): self.read(profile, scope, who) for name, human, who in found}

    def _put(self, profile: Profile, scope: int, person: int, plain: dict[str, Any]) -> None:
        profile.run(f"INSERT OR REPLACE INTO {self._table} VALUES (?, ?, ?)", scope, person, json.dumps(plain))

    def _saved(self, profile: Profile, scope: int, person: int) -> tuple[Figures, dict[str, Any]]:
        """Both typed and as stored. Damaged figures are set aside, and start again from nothing."""
        whose = "scope = ? AND person = ?"
        for (text,) in profile.rows(f"SELECT figures FROM {self._table} WHERE {whose}", scope, person):
            with profile.reading(record_in(self._table, whose, scope, person)):
                saved = json.loads(text)
                if key := garbled_key(saved, self._keys):
                    raise KeyError(key)
                return from_plain(self._kind, {key: value for key, value in saved.items() if key in self._keys}), saved
        return self._kind(), {}


def scopes(session: SessionId) -> tuple[int, ...]:
    return (session.id,) if session.practice else (session.id, ALL_TIME)


def on_curve(rounds: int) -> bool:
    """A curve keeps every round at first, then 256 points for each doubling of its length."""
    return rounds % (1 << max(rounds.bit_length() - _CURVE_DETAIL_BITS, 0)) == 0
