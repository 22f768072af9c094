"""Fills in the cards of an older profile's rounds in the background, while play goes on."""

import contextlib

from PySide6.QtCore import QObject, QTimer

from bjdesk.error_log import log_error
from bjdesk.storage.errors import ProfileError
from bjdesk.storage.migration import ROUNDS_TO_FILL, RecoveredBatch, recover_batch, store_batch
from bjdesk.storage.profile import Profile
from bjdesk.ui.jobs.pool import Job, JobPool

_AFTER_OPENING_MS = 1000


class RoundFiller(QObject):
    """After a failure it waits for the next start: the rounds read the same meanwhile, only more slowly."""

    def __init__(self, profile: Profile, jobs: JobPool, parent: QObject) -> None:
        super().__init__(parent)
        self._profile, self._jobs = profile, jobs.long_queue(self)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._ask_for_batch)
        self._timer.start(_AFTER_OPENING_MS)

    def stop(self) -> None:
        self._timer.stop()

    def _ask_for_batch(self) -> None:
        with contextlib.suppress(ProfileError):
            if self._profile.folder and ROUNDS_TO_FILL.read(self._profile):
                self._jobs.submit(Job(recover_batch, (self._profile.folder,), self._store, self._give_up))

    def _store(self, batch: RecoveredBatch) -> None:
        with contextlib.suppress(ProfileError):
            store_batch(self._profile, batch)
            self._timer.start(0)  # behind whichever job has been waiting

    def _give_up(self, error: Exception) -> None:
        log_error(error)
