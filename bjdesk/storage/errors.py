"""What can go wrong with a profile, in words for its owner."""

import sqlite3
from collections.abc import Sequence
from pathlib import Path

from bjdesk.engine.errors import BjdeskError

_MOST_NAMED = 8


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


def listed(names: Sequence[str]) -> str:
    """Of damaged records, which may be very many."""
    more = len(names) - _MOST_NAMED
    return "; ".join([*names[:_MOST_NAMED], *[f"and {more:,} more"] * (more > 0)])


def left_out_text(names: Sequence[str]) -> str:
    return f"Left out as damaged: {listed(names)}."


def is_corruption(error: Exception) -> bool:
    """SQLite's report of a broken table quotes it, so the report itself may not be UTF-8."""
    name = getattr(error, "sqlite_errorname", "")
    unnamed = str(error).startswith(("unsupported file format", "Could not decode to UTF-8"))
    return name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")) or unnamed or isinstance(error, UnicodeError)


def explain(error: sqlite3.Error | OSError | UnicodeDecodeError, path: Path | None) -> ProfileError:
    where = path.parent if path else "memory"
    name = getattr(error, "sqlite_errorname", "")
    if is_corruption(error):
        return ProfileDamagedError(f"The profile in {where} is damaged ({error}).")
    if name == "SQLITE_ERROR":
        return ProfileError(f"bjdesk cannot use the profile in {where} ({error}). It has not been touched.")
    if name.startswith(("SQLITE_BUSY", "SQLITE_LOCKED")):
        return ProfileInUseError(f"Another program is using the profile in {where}. Close it and try again.")
    cause = error.strerror if isinstance(error, OSError) else error
    return ProfileUnwritableError(
        f"bjdesk cannot save to {where} ({cause}). The disk may be full or read-only: "
        "free some space, or set BJDESK_HOME to a folder that you can write to."
    )
