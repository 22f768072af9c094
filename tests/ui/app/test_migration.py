from PySide6.QtCore import QObject

from bjdesk.storage.migration import ROUNDS_TO_FILL
from bjdesk.storage.profile import Profile
from bjdesk.ui.app.migration_model import RoundFiller
from bjdesk.ui.jobs.pool import JobPool
from tests.storage.test_formats import lay_out


def test_old_rounds_are_filled_in_the_background(qtbot, home):
    profile, owner = Profile.open(lay_out(home, 1)), QObject()
    jobs = JobPool(owner)
    filler = RoundFiller(profile, jobs, owner)
    assert ROUNDS_TO_FILL.read(profile) == 12
    qtbot.waitUntil(lambda: not ROUNDS_TO_FILL.read(profile), timeout=60_000)
    filler.stop()
    jobs.close()
    assert profile.rows("SELECT COUNT(*) FROM round_events") == [(12,)]
