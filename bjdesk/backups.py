"""A profile as one file, and back again.

A backup is the SQLite file, then a mark and the SHA-256 of that file. SQLite itself ignores what follows its pages.
"""

import contextlib
import hashlib
import shutil
import sqlite3
import stat
from collections.abc import Iterator
from pathlib import Path

from bjdesk import folders
from bjdesk.atomic_file import AtomicFile
from bjdesk.engine.errors import InputError
from bjdesk.folders import FILE_NAME
from bjdesk.game.inspection import read_every_record
from bjdesk.leftovers import owned_name
from bjdesk.storage import profiles, schema
from bjdesk.storage.database_file import read_only
from bjdesk.storage.errors import ProfileDamagedError, is_corruption, listed
from bjdesk.storage.people import STARTING_BANKROLL
from bjdesk.storage.profile import Lock, Profile, explained, suspect

SUFFIX = ".bjdesk"
_MARK = b"bjdesk sha256 = "
_TRAILER = len(_MARK) + hashlib.sha256().digest_size
_FIRST_WITH_CHECKSUM = 3
_BLOCK = 1 << 20
_WRONG_BANKROLLS = """
SELECT name FROM people LEFT JOIN (
    SELECT person, SUM(money) AS gained FROM (
        SELECT person, sitting, net AS money FROM spots JOIN rounds ON id = round
        UNION ALL SELECT person, sitting, amount FROM stakes
    ) JOIN sittings ON id = sitting WHERE NOT practice GROUP BY person
) ON person = id WHERE bankroll != ? + IFNULL(gained, 0)
"""


def back_up(folder: Path, file: AtomicFile) -> None:
    """Also while the profile is open. The copy is checked, so that a damaged one never replaces a good backup."""
    with contextlib.closing(Profile.read(folder)) as profile, file.drafting() as draft:
        try:
            profile.copy_to(draft)
            finding = damage_in(draft)
        except sqlite3.Error as error:
            if not is_corruption(error):
                raise file.failure(str(error)) from error
            finding = str(error)
        if finding:
            suspect(folder)
            raise ProfileDamagedError(
                f"The profile in {folder} is damaged ({finding}), so it was not backed up. "
                "Restore a backup, or start bjdesk again to have the damage set aside."
            )
        if file.path.is_file() and _records_set_aside(draft) - _records_set_aside(file.path):
            raise file.failure("it may hold records that the profile has since lost to damage, so choose another name")
        checksum = _checksum(draft, draft.stat().st_size)
        with draft.open("ab") as out:
            out.write(_MARK + checksum)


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
    profiles.clear_up()
    scratch = folders.base() / owned_name(profiles.RESTORING)
    with explained(folders.base() / FILE_NAME):
        scratch.mkdir(parents=True)
    try:
        yield scratch
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


def unpack(file: Path, scratch: Path) -> None:
    """Makes a profile of today's format in `scratch`, having checked all of it. `file` is only read."""
    try:
        if not stat.S_ISREG(file.stat().st_mode):
            raise InputError(f"{file} is not a file")
        finding = _copy_checked(file, scratch / FILE_NAME)
    except OSError as error:
        raise InputError(f"cannot read {file}: {error.strerror}") from error
    except (sqlite3.Error, UnicodeDecodeError) as error:
        if getattr(error, "sqlite_errorname", "") == "SQLITE_NOTADB":
            raise InputError(f"{file} is not a bjdesk backup") from error
        if not is_corruption(error):
            raise InputError(f"cannot copy {file} to {scratch.parent}: {error}") from error
        finding = str(error)
    if finding:
        raise InputError(f"{file} is damaged ({finding}), so nothing was restored")
    Profile.open(scratch).close()


def damage_in(path: Path) -> str:
    """What is wrong with a profile's file, if anything. It is only read, and all of it is."""
    with contextlib.closing(read_only(path)) as connection:
        profile = Profile(connection, None, writable=False)
        finding: str = connection.execute("PRAGMA integrity_check(1)").fetchone()[0]
        if finding != "ok":
            return finding.splitlines()[-1]
        if finding := schema.misfit(connection):
            return finding
        older = schema.version_of(connection) < _FIRST_WITH_CHECKSUM
        schema.add_empty_stand_ins(connection)
        try:
            names = read_every_record(profile)
        except ProfileDamagedError as error:
            return str(error.__cause__ or error)
        if older and not names:
            names = [f"The bankroll of {name}" for (name,) in profile.rows(_WRONG_BANKROLLS, STARTING_BANKROLL)]
    return f"unreadable: {listed(names)}" if names else ""


def _copy_checked(file: Path, copy: Path) -> str:
    size = file.stat().st_size
    with file.open("rb") as stream:
        header = stream.read(20)
        stream.seek(max(size - _TRAILER, 0))
        trailer = stream.read()
    has_checksum = trailer.startswith(_MARK)
    if has_checksum and trailer != _MARK + _checksum(file, size - _TRAILER):
        return "its checksum is wrong"
    with contextlib.closing(read_only(file)) as source:
        version = schema.version_of(source)
        if version < 1 or source.execute("PRAGMA application_id").fetchone()[0] != schema.APPLICATION_ID:
            raise InputError(f"{file} is not a bjdesk backup")
        if version > schema.VERSION:
            raise InputError(
                f"{file} was saved by a newer bjdesk (format {version}; this one reads up to {schema.VERSION}): "
                "update bjdesk to restore it"
            )
        is_profile = header.endswith(b"\2\2")  # a profile's own file, which keeps a log and has no checksum
        lacks_checksum = version >= _FIRST_WITH_CHECKSUM and not is_profile
        if not has_checksum and (lacks_checksum or size % source.execute("PRAGMA page_size").fetchone()[0]):
            return "its end is missing or changed"
        Profile(source, file, writable=False).copy_to(copy)
    return "" if has_checksum else damage_in(copy)


def _checksum(path: Path, length: int) -> bytes:
    digest = hashlib.sha256()
    with path.open("rb") as stream:
        for start in range(0, length, _BLOCK):
            digest.update(stream.read(min(_BLOCK, length - start)))
    return digest.digest()


def _records_set_aside(path: Path) -> set[tuple[int, str]]:
    with contextlib.suppress(sqlite3.Error, UnicodeDecodeError), contextlib.closing(read_only(path)) as connection:
        return set(connection.execute("SELECT id, name FROM set_aside"))
    return set()
