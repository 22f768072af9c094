"""Storing the events of rounds from formats 1 and 2, a batch at a time, so that opening a profile never waits."""

import contextlib
from pathlib import Path
from typing import NamedTuple

from bjdesk.storage.event_text import format_events
from bjdesk.storage.profile import Profile
from bjdesk.storage.rounds import read_rounds, store_events
from bjdesk.storage.stored import Stored

ROUNDS_TO_FILL = Stored("rounds to fill", int, 0)  # those up to this id; the newest go first


class RecoveredBatch(NamedTuple):
    texts: dict[int, str]  # by round
    left: int


def recover_batch(folder: Path, size: int = 500) -> RecoveredBatch:
    """The slow half, which only reads. A round whose cards cannot be recovered is left as it is."""
    with contextlib.closing(Profile.read(folder)) as profile:
        newest = ROUNDS_TO_FILL.read(profile)
        left = max(newest - size, 0)
        found = read_rounds(profile, left + 1, newest)
        return RecoveredBatch({each.id: format_events(each.record.events) for each in found if each.record.drawn}, left)


def store_batch(profile: Profile, batch: RecoveredBatch) -> None:
    with profile.transaction():
        for number, text in batch.texts.items():
            store_events(profile, number, text)
        ROUNDS_TO_FILL.write(profile, batch.left)
