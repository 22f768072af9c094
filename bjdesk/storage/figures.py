"""Running figures, kept for each person in each scope, so that statistics never scan the rounds."""

import json
from dataclasses import asdict
from typing import TYPE_CHECKING, Generic, TypeVar

from bjdesk.storage.people import Person, SessionId
from bjdesk.storage.profile import Profile
from bjdesk.storage.schema import ALL_TIME

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

Figures = TypeVar("Figures", bound="DataclassInstance")
_CURVE_DETAIL_BITS = 9


class FigureTable(Generic[Figures]):
    def __init__(self, table: str, kind: type[Figures]) -> None:
        self._table, self._kind = table, kind

    def read(self, profile: Profile, scope: int, person: int) -> Figures:
        found = profile.rows(f"SELECT figures FROM {self._table} WHERE scope = ? AND person = ?", scope, person)
        return self._kind(**json.loads(found[0][0])) if found else self._kind()

    def write(self, profile: Profile, scope: int, person: int, figures: Figures) -> None:
        text = json.dumps(asdict(figures))
        profile.run(f"INSERT OR REPLACE INTO {self._table} VALUES (?, ?, ?)", scope, person, text)

    def everyone(self, profile: Profile, scope: int) -> dict[Person, Figures]:
        found = profile.rows(
            f"SELECT name, human, figures FROM {self._table} JOIN people ON id = person"
            " WHERE scope = ? ORDER BY human DESC, id",
            scope,
        )
        return {Person(name, bool(human)): self._kind(**json.loads(text)) for name, human, text in found}


def scopes(session: SessionId) -> tuple[int, ...]:
    return (session.id,) if session.practice else (session.id, ALL_TIME)


def on_curve(rounds: int) -> bool:
    """A curve keeps every round at first, then 256 points for each doubling of its length."""
    return rounds % (1 << max(rounds.bit_length() - _CURVE_DETAIL_BITS, 0)) == 0
