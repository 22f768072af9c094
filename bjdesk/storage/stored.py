"""Documents in a profile: typed values, kept as JSON."""

import copy
import json
from dataclasses import dataclass
from typing import Generic, TypeVar

from bjdesk.storage.errors import ProfileDamagedError
from bjdesk.storage.plain_data import from_plain, to_plain
from bjdesk.storage.profile import Profile

Value = TypeVar("Value")


@dataclass(frozen=True)
class Stored(Generic[Value]):
    """A small document that a profile holds one of, such as `Stored("best streak", int, 0)`."""

    key: str
    kind: type[Value]
    default: Value  # until one is written

    def read(self, profile: Profile) -> Value:
        found = profile.rows("SELECT value FROM state WHERE key = ? AND value != 'null'", self.key)
        return read_document(self.kind, found[0][0], self.key) if found else copy.deepcopy(self.default)

    def write(self, profile: Profile, value: Value) -> None:
        text = "null" if value is None else document_text(value, self.kind)
        profile.run("INSERT OR REPLACE INTO state VALUES (?, ?)", self.key, text)


def document_text(value: Value, kind: type[Value] | None = None) -> str:
    return json.dumps(to_plain(value, kind), separators=(",", ":"))


def read_document(kind: type[Value], text: str, what: str) -> Value:
    """`what` names it in an error. A key that `kind` lacks raises UnknownKeyError, which is not damage."""
    try:
        return from_plain(kind, json.loads(text))
    except (ValueError, TypeError) as error:
        raise ProfileDamagedError(f"The profile's saved {what} cannot be read ({error}).") from error
