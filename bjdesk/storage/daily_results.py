"""The first try at each daily challenge, as far as it has gone."""

from dataclasses import dataclass
from datetime import date

from bjdesk.storage.profile import Profile
from bjdesk.storage.stored import Stored, read_document

_PREFIX = "daily challenge "


@dataclass(frozen=True)
class DayResult:
    actions: tuple[str, ...] = ()  # the letters of each hand's decisions
    marks: tuple[bool, ...] = ()  # whether each finished hand was played right

    @property
    def score(self) -> int:
        return sum(self.marks)


def stored_day(day: date) -> Stored[DayResult]:
    return Stored(_PREFIX + day.isoformat(), DayResult, DayResult())


def day_results(profile: Profile) -> dict[date, DayResult]:
    """Oldest first."""
    found = profile.rows("SELECT key, value FROM state WHERE key GLOB ? ORDER BY key", f"{_PREFIX}*")
    return {date.fromisoformat(key.removeprefix(_PREFIX)): read_document(DayResult, text, key) for key, text in found}
