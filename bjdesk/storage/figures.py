"""Running figures, kept for each person in each scope, so that statistics never scan the rounds."""

import json
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from bjdesk.storage.people import Person, SessionId
from bjdesk.storage.plain_data import from_plain, stored_keys, to_plain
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
        return self._known(self._saved(profile, scope, person))

    def write(self, profile: Profile, scope: int, person: int, figures: Figures) -> None:
        text = json.dumps(self._saved(profile, scope, person) | to_plain(figures))
        profile.run(f"INSERT OR REPLACE INTO {self._table} VALUES (?, ?, ?)", scope, person, text)

    def everyone(self, profile: Profile, scope: int) -> dict[Person, Figures]:
        found = profile.rows(
            f"SELECT name, human, figures FROM {self._table} JOIN people ON id = person"
            " WHERE scope = ? ORDER BY human DESC, id",
            scope,
        )
        return {Person(name, bool(human)): self._known(json.loads(text)) for name, human, text in found}

    def _saved(self, profile: Profile, scope: int, person: int) -> dict[str, Any]:
        found = profile.rows(f"SELECT figures FROM {self._table} WHERE scope = ? AND person = ?", scope, person)
        return json.loads(found[0][0]) if found else {}

    def _known(self, saved: dict[str, Any]) -> Figures:
        return from_plain(self._kind, {key: value for key, value in saved.items() if key in self._keys})


def scopes(session: SessionId) -> tuple[int, ...]:
    return (session.id,) if session.practice else (session.id, ALL_TIME)


def on_curve(rounds: int) -> bool:
    """A curve keeps every round at first, then 256 points for each doubling of its length."""
    return rounds % (1 << max(rounds.bit_length() - _CURVE_DETAIL_BITS, 0)) == 0
