"""The preferences and the person's plan, as a model."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from bjdesk.players.spec import PlayerSpec
from bjdesk.preferences import Preferences, Speed
from bjdesk.storage.errors import ProfileError
from bjdesk.storage.plans import plan_of, save_plan
from bjdesk.storage.profile import Profile


class Settings(QObject):
    changed = Signal()
    plan_changed = Signal()
    failed = Signal(str)

    def __init__(self, profile: Profile, speed: Speed | None = None) -> None:
        """A `speed` from the command line holds until another is chosen, and is not saved."""
        super().__init__()
        self._profile = profile
        self._saved = Preferences.load(profile)
        self.now = replace(self._saved, speed=speed or self._saved.speed)
        self.plan = plan_of(profile)

    def change_plan(self, plan: PlayerSpec) -> bool:
        """False if it could not be saved, and is as it was: rounds are graded by the stored plan."""
        try:
            save_plan(self._profile, plan)
        except ProfileError as error:
            self.failed.emit(str(error))
            return False
        self.plan = plan
        self.plan_changed.emit()
        return True

    def change(self, wanted: Preferences) -> None:
        self._saved = wanted if wanted.speed is not self.now.speed else replace(wanted, speed=self._saved.speed)
        self.now = wanted
        self.changed.emit()
        try:
            self._saved.save(self._profile)
        except ProfileError as error:
            self.failed.emit(str(error))


TIME_SCALES = {Speed.RELAXED: 1.5, Speed.NORMAL: 1.0, Speed.FAST: 0.45, Speed.INSTANT: 0.0}
