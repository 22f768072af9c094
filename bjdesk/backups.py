"""A profile as one file, and back again."""

import contextlib
import sqlite3
import stat
import tempfile
from collections.abc import Iterator
from pathlib import Path

from bjdesk import folders
from bjdesk.atomic_file import AtomicFile
from bjdesk.engine.errors import InputError
from bjdesk.folders import FILE_NAME
from bjdesk.game.launch import Launch, open_tables
from bjdesk.preferences import Preferences
from bjdesk.storage import profiles, schema
from bjdesk.storage.errors import ProfileDamagedError, explain
from bjdesk.storage.plans import plan_of
from bjdesk.storage.profile import Lock, Profile, explained, read_only

SUFFIX = ".bjdesk"
_COLUMNS = "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c WHERE t.type = 'table'"


def back_up(folder: Path, file: AtomicFile) -> None:
    """Also while the profile is open. The copy is checked, so that a damaged one never replaces a good backup."""
    with contextlib.closing(Profile.read(folder)) as profile, file.drafting() as draft:
        try:
            profile.copy_to(draft)
            finding = _damage(draft)
        except sqlite3.Error as error:
            if not _is_damage(error):
                raise file.failure(str(error)) from error
            finding = str(error)
        if finding:
            raise ProfileDamagedError(f"The profile in {folder} is damaged ({finding}), so it was not backed up.")


def restore(file: Path, folder: Path) -> Path | None:
    """Returns where the replaced profile is kept, if there was one."""
    with Lock(folder), scratch_folder() as scratch:
        unpack(file, scratch)
        return profiles.move_in(scratch, folder)


def restored_text(folder: Path, kept: Path | None) -> str:
    before = f" The profile that it replaced is kept as “{folders.name_of(kept)}”." if kept else ""
    return f"Restored “{folders.name_of(folder)}” from the backup.{before}"


@contextlib.contextmanager
def scratch_folder() -> Iterator[Path]:
    """On the profiles' own disk, so that moving out of it cannot half succeed."""
    with explained(folders.base() / FILE_NAME):
        folders.base().mkdir(parents=True, exist_ok=True)
        scratch = tempfile.TemporaryDirectory(prefix="restoring-", dir=folders.base(), ignore_cleanup_errors=True)
    with scratch as name:
        yield Path(name)


def unpack(file: Path, scratch: Path) -> None:
    """Makes a profile of today's format in `scratch`, having checked all of it. `file` is only read."""
    try:
        _copy_backup(file, scratch / FILE_NAME)
        finding = _damage(scratch / FILE_NAME) or _unusable(scratch)
    except OSError as error:
        raise InputError(f"cannot read {file}: {error.strerror}") from error
    except sqlite3.Error as error:
        if error.sqlite_errorname == "SQLITE_NOTADB":
            raise InputError(f"{file} is not a bjdesk backup") from error
        if not _is_damage(error):
            raise InputError(f"cannot copy {file} to {scratch.parent}: {error}") from error
        finding = str(error)
    if finding:
        raise InputError(f"{file} is damaged ({finding}), so nothing was restored")


def _copy_backup(file: Path, copy: Path) -> None:
    if not stat.S_ISREG(file.stat().st_mode):
        raise InputError(f"{file} is not a file")
    with contextlib.closing(read_only(file)) as source:
        version = schema.version_of(source)
        if version < 1 or source.execute("PRAGMA application_id").fetchone()[0] != schema.APPLICATION_ID:
            raise InputError(f"{file} is not a bjdesk backup")
        if version > schema.VERSION:
            raise InputError(
                f"{file} was saved by a newer bjdesk (format {version}; this one reads up to {schema.VERSION}): "
                "update bjdesk to restore it"
            )
        Profile(source, file).copy_to(copy)


def _damage(path: Path) -> str:
    with contextlib.closing(sqlite3.connect(path)) as copy, contextlib.closing(sqlite3.connect(":memory:")) as whole:
        finding: str = copy.execute("PRAGMA integrity_check(1)").fetchone()[0]
        if finding != "ok":
            return finding.splitlines()[-1]
        whole.executescript("".join(schema.STEPS[: schema.version_of(copy)]))
        missing = sorted(set(whole.execute(_COLUMNS)) - set(copy.execute(_COLUMNS)))
    return f"it lacks {'.'.join(missing[0])}" if missing else ""


def _unusable(folder: Path) -> str:
    """Migrates it, and reads what the window will."""
    try:
        with contextlib.closing(Profile.open(folder)) as profile:
            open_tables(profile, Launch())
            Preferences.load(profile)
            plan_of(profile)
    except ProfileDamagedError:
        return "its saved table or settings cannot be read"
    return ""


def _is_damage(error: sqlite3.Error) -> bool:
    return isinstance(explain(error, None), ProfileDamagedError)
