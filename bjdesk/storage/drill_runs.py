"""The result of each run of a drill."""

import time
from typing import NamedTuple

from bjdesk.storage.owner import owners_names, person_ids
from bjdesk.storage.profile import Profile

# Kept like drills, though they happen elsewhere: a run is a game of Solo 21, or a shoe at the table.
SOLO, TABLE_COUNT, TABLE_BETS = "solo", "table-count", "table-bets"
TABLE_TRUE_COUNT, TABLE_PAYOUTS = "table-true-count", "table-payouts"


class DrillRun(NamedTuple):
    time: int
    variant: str
    asked: int
    correct: int
    seconds: float  # spent answering; 0 where that was not timed

    @property
    def accuracy(self) -> float:
        return self.correct / self.asked

    @property
    def seconds_each(self) -> float:
        return self.seconds / self.asked


def add_run(profile: Profile, drill: str, variant: str, asked: int, correct: int, seconds: float) -> None:
    """A run that asked nothing is not kept."""
    if asked:
        values = int(time.time()), drill, variant, asked, correct, seconds
        profile.run("INSERT INTO drill_runs VALUES (NULL, ?, ?, ?, ?, ?, ?)", *values)


def runs_of(profile: Profile, drill: str) -> list[DrillRun]:
    """Oldest first."""
    query = "SELECT time, variant, asked, correct, seconds FROM drill_runs WHERE drill = ? ORDER BY id"
    return list(map(DrillRun._make, profile.rows(query, drill)))


def graded_runs(profile: Profile, length: int, most: int = 100) -> list[DrillRun]:
    """The owner's latest graded decisions, as untimed runs of this length. Only the oldest may be shorter."""
    found = profile.rows(
        "SELECT time, mistake FROM decisions JOIN rounds ON id = round"
        f" WHERE person IN {person_ids(profile, owners_names(profile))} ORDER BY round DESC, number DESC LIMIT ?",
        length * most,
    )
    runs = (found[start : start + length] for start in reversed(range(0, len(found), length)))
    return [DrillRun(run[0][0], "", len(run), sum(not mistake for _, mistake in run), 0) for run in runs]
