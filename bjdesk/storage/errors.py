"""What can go wrong with a profile, in words for its owner."""

import sqlite3
from pathlib import Path

from bjdesk.engine.errors import BjdeskError


class ProfileError(BjdeskError):
    pass


class ProfileInUseError(ProfileError):
    pass


class ProfileTooNewError(ProfileError):
    pass


class UnknownKeyError(ProfileTooNewError):
    """Something stored that this release has no place for. It is refused, since the next save would drop it."""

    def __str__(self) -> str:
        return (
            f"The profile holds “{self.args[0]}”, which this bjdesk does not know, so a newer one may have saved it. "
            "It is kept as it is: update bjdesk to use it."
        )


class ProfileDamagedError(ProfileError):
    pass


class ProfileUnwritableError(ProfileError):
    pass


def explain(error: sqlite3.Error | OSError, path: Path | None) -> ProfileError:
    where = path.parent if path else "memory"
    name = getattr(error, "sqlite_errorname", "")
    if name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")) or name == "SQLITE_ERROR":  # or a table is missing
        return ProfileDamagedError(f"The profile in {where} is damaged ({error}).")
    if name.startswith(("SQLITE_BUSY", "SQLITE_LOCKED")):
        return ProfileInUseError(f"Another program is using the profile in {where}. Close it and try again.")
    cause = error.strerror if isinstance(error, OSError) else error
    return ProfileUnwritableError(
        f"bjdesk cannot save to {where} ({cause}). The disk may be full or read-only: "
        "free some space, or set BJDESK_HOME to a folder that you can write to."
    )
