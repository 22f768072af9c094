"""Bringing back a stored table."""

from bjdesk.game.checkpoint import Checkpoint
from bjdesk.game.session import Session
from bjdesk.storage.profile import Profile
from bjdesk.storage.stored import Stored, document_record


def resume(profile: Profile, table: Stored[Checkpoint | None]) -> Session | None:
    """A table that cannot be brought back is set aside."""
    if saved := table.read(profile):
        with profile.reading(document_record(table.key)):
            [_] = profile.rows("SELECT 1 FROM sittings WHERE id = ? AND practice = ?", *saved.session)
            session = Session(profile, saved)
            session.state()
            return session
    return None
