"""The preferences, as a model."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Signal

from bjdesk.game.preferences import Preferences, Speed
from bjdesk.storage.errors import ProfileError
from bjdesk.storage.profile import Profile


class Settings(QObject):
    changed = Signal()
    failed = Signal(str)

    def __init__(self, profile: Profile, speed: Speed | None = None) -> None:
        """A `speed` from the command line holds until another is chosen, and is not saved."""
        super().__init__()
        self._profile = profile
        self._saved = Preferences.load(profile)
        self.now = replace(self._saved, speed=speed or self._saved.speed)

    def change(self, **changes: Any) -> None:
        self._saved, self.now = replace(self._saved, **changes), replace(self.now, **changes)
        self.changed.emit()
        try:
            self._saved.save(self._profile)
        except ProfileError as error:
            self.failed.emit(str(error))
