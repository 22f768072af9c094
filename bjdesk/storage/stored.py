"""Documents in a profile: typed values, kept as JSON."""

import copy
import json
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from bjdesk.storage.damage import Record, record_in
from bjdesk.storage.errors import ProfileDamagedError
from bjdesk.storage.plain_data import from_plain, to_plain
from bjdesk.storage.profile import Profile

Value = TypeVar("Value")
DOCUMENTS: dict[str, "Stored[Any]"] = {}  # by key, for reading a profile right through


@dataclass(frozen=True)
class Stored(Generic[Value]):
    """A small document that a profile holds one of, such as `Stored("best streak", int, 0)`."""

    key: str
    kind: type[Value]
    default: Value  # until one is written

    def __post_init__(self) -> None:
        DOCUMENTS[self.key] = self

    def read(self, profile: Profile) -> Value:
        """A damaged one is set aside, and the default takes its place."""
        found = profile.rows("SELECT value FROM state WHERE key = ? AND value != 'null'", self.key)
        for (text,) in found:
            with profile.reading(document_record(self.key)):
                return read_document(self.kind, text, self.key)
        return copy.deepcopy(self.default)

    def write(self, profile: Profile, value: Value) -> None:
        text = "null" if value is None else document_text(value, self.kind)
        profile.run("INSERT OR REPLACE INTO state VALUES (?, ?)", self.key, text)


def document_record(key: str) -> Record:
    return record_in("state", "key = ?", key, name=f"The saved “{key}”")


def document_text(value: Value, kind: type[Value] | None = None) -> str:
    return json.dumps(to_plain(value, kind), separators=(",", ":"))


def read_document(kind: type[Value], text: str, what: str) -> Value:
    """`what` names it in an error. A key that `kind` lacks raises UnknownKeyError, which is not damage."""
    try:
        return from_plain(kind, json.loads(text))
    except (ValueError, TypeError) as error:
        raise ProfileDamagedError(f"The profile's saved {what} cannot be read ({error}).") from error
