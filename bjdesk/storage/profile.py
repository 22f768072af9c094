"""Opening a profile safely, and its transactions."""

import contextlib
import sqlite3
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

from bjdesk.engine.errors import BjdeskError
from bjdesk.folders import FILE_NAME, LOCK_NAME
from bjdesk.storage import schema
from bjdesk.storage.damage import Record, impossible_records, move_aside
from bjdesk.storage.database_file import move_database, read_only
from bjdesk.storage.errors import ProfileDamagedError, ProfileError, ProfileInUseError, ProfileTooNewError, explain

# Reading a larger profile right through would delay the window, so that waits for a sign of damage.
ALWAYS_CHECKED_BYTES = 32 << 20
ALWAYS_SEARCHED_BYTES = 2 << 20  # row by row, which is slower
_SUSPICION = "check-profile"  # an empty file, which has the next opening read every record
_MISREADINGS = (BjdeskError, ValueError, TypeError, LookupError, AttributeError, ArithmeticError, AssertionError)


class Profile:
    def __init__(self, connection: sqlite3.Connection, path: Path | None, *, writable: bool = True) -> None:
        connection.text_factory = lambda text: text.decode(errors="replace")  # damage is for its reader to find
        self._connection, self._writable = connection, writable
        self.damaged: list[str] = []  # the names of the records that were set aside since it opened
        self.on_damage: Callable[[], object] = lambda: None
        self.suspected = False  # of damage, when it was opened
        self.path = path  # None where nothing is kept

    @property
    def folder(self) -> Path | None:
        return self.path and self.path.parent

    @classmethod
    def open(cls, folder: Path) -> "Profile":
        """For writing: hold the folder's `Lock` first."""
        path = folder / FILE_NAME
        with explained(path):
            suspected = (folder / _SUSPICION).exists()
            size = path.stat().st_size if path.exists() else 0
            if size:
                with contextlib.closing(read_only(path)) as connection:
                    _check_version(connection, path)
                    _check_tables(connection, path)
                    if suspected or size <= ALWAYS_CHECKED_BYTES:
                        _check_pages(connection, path)
            connection = sqlite3.connect(path, isolation_level=None)
            try:
                # With a write-ahead log a commit survives a kill without waiting for the disk.
                connection.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;")
                schema.migrate(connection)
                profile = cls(connection, path)
                profile.suspected = suspected
                if size:
                    profile._mend(thorough=suspected or size <= ALWAYS_SEARCHED_BYTES)
                (folder / _SUSPICION).unlink(missing_ok=True)
            except BaseException:
                connection.close()
                raise
        return profile

    @classmethod
    def read(cls, folder: Path) -> "Profile":
        """For reading only, also while the window is open. With no profile yet, an empty one."""
        path = folder / FILE_NAME
        with explained(path):
            if not path.exists():
                _check_folder(folder)
                return cls.unsaved()
            connection = read_only(path)
            try:
                version = _check_version(connection, path)
                _check_tables(connection, path)
                schema.add_empty_stand_ins(connection)
            except BaseException:
                connection.close()
                raise
        if version:
            return cls(connection, path, writable=False)
        connection.close()
        return cls.unsaved()

    @classmethod
    def unsaved(cls) -> "Profile":
        connection = sqlite3.connect(":memory:", isolation_level=None)
        schema.migrate(connection)
        return cls(connection, None)

    def close(self) -> None:
        self._connection.close()

    def copy_to(self, path: Path) -> None:
        """As it stands at one moment, in a single file. Raises sqlite3.Error, which may be about either file."""
        with contextlib.closing(sqlite3.connect(path)) as copy:
            self._connection.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")

    @contextlib.contextmanager
    def transaction(self) -> Iterator[None]:
        """All or nothing."""
        self.run("BEGIN IMMEDIATE")
        try:
            yield
            self.run("COMMIT")
        except BaseException:
            with contextlib.suppress(sqlite3.Error):
                self._connection.rollback()
            raise

    def run(self, sql: str, *values: object) -> int:
        """Returns the id of an inserted row."""
        with explained(self.path):
            return self._connection.execute(sql, values).lastrowid or 0

    def rows(self, sql: str, *values: object) -> list[Any]:
        with explained(self.path):
            return self._connection.execute(sql, values).fetchall()

    def stream(self, sql: str, *values: object) -> Iterator[Sequence[Any]]:
        with explained(self.path):
            # Not from the cursor itself: closing that fails if the reader gave up and closed the profile first.
            yield from iter(self._connection.execute(sql, values).fetchone, None)

    @contextlib.contextmanager
    def reading(self, record: Record) -> Iterator[None]:
        """If the block cannot make sense of `record`, that is set aside and the program goes on after the block."""
        try:
            yield
        except _MISREADINGS as error:
            if isinstance(error, ProfileError) and not isinstance(error.__cause__, ValueError | TypeError):
                raise  # about the whole file, or a newer bjdesk's
            self.set_aside(record)

    def set_aside(self, record: Record) -> None:
        """Where nothing can be written it is only named, and left for the next opening."""
        if self._writable:
            with contextlib.suppress(sqlite3.Error):
                move_aside(self._connection, record)
        elif self.folder:
            suspect(self.folder)
        if record.name not in self.damaged:
            self.damaged.append(record.name)
            self.on_damage()

    def search_for_damage(self, *, thorough: bool) -> None:
        with explained(self.path):
            for record in impossible_records(self._connection, thorough=thorough):
                self.set_aside(record)

    def _mend(self, *, thorough: bool) -> None:
        if thorough and self.rows("PRAGMA integrity_check(1)") != [("ok",)]:
            try:
                self.run("REINDEX")  # an index holds nothing that its table does not
            except sqlite3.IntegrityError as error:
                raise ProfileDamagedError(f"The profile in {self.folder} is damaged ({error}).") from None
        self.run("UPDATE people SET name = CAST(name AS TEXT) WHERE typeof(name) = 'blob'")
        self.search_for_damage(thorough=thorough)


class Lock:
    """The lock on a profile's folder.

    Keeps a second copy out. The system frees SQLite's lock when the process ends, however it ends.
    """

    def __init__(self, folder: Path) -> None:
        path = folder / LOCK_NAME
        try:
            with explained(path):
                folder.mkdir(parents=True, exist_ok=True)
                self._take(path)
        except ProfileInUseError:
            raise ProfileInUseError(
                f"bjdesk is already running with the profile in {folder}. Use that window, or close it first."
            ) from None

    def _take(self, path: Path) -> None:
        if path.exists() and path.stat().st_size:
            path.write_bytes(b"")  # the lock holds no data, so anything in it is litter
        self._connection = sqlite3.connect(path, isolation_level=None, timeout=0.2)
        try:
            self._connection.executescript("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE;")
        except sqlite3.Error:
            self._connection.close()
            raise

    def __enter__(self) -> "Lock":
        return self

    def __exit__(self, *_: object) -> None:
        self.release()

    def release(self) -> None:
        self._connection.close()


def set_aside(folder: Path) -> Path:
    """Move a damaged profile, with its log, to a folder of its own; returns that folder."""
    with explained(folder / FILE_NAME):
        name = time.strftime("damaged-%Y-%m-%d-%H%M%S")
        target, copy = folder / name, 1
        while target.exists():
            copy += 1
            target = folder / f"{name}-{copy}"
        target.mkdir()
        move_database(folder / FILE_NAME, target / FILE_NAME)
    return target


@contextlib.contextmanager
def explained(path: Path | None) -> Iterator[None]:
    try:
        yield
    except (sqlite3.ProgrammingError, sqlite3.IntegrityError):
        raise  # faults of this program, not of the file
    except (sqlite3.Error, OSError, UnicodeDecodeError) as error:
        problem = explain(error, path)
        if path and isinstance(problem, ProfileDamagedError):
            suspect(path.parent)
        raise problem from error


def _check_folder(folder: Path) -> None:
    if file := next((part for part in (folder, *folder.parents) if part.is_file()), None):
        raise ProfileError(f"{file} is a file, so it cannot hold a profile. Set BJDESK_HOME to a folder.")


def suspect(folder: Path) -> None:
    with contextlib.suppress(OSError):
        (folder / _SUSPICION).touch()


def _check_version(connection: sqlite3.Connection, path: Path) -> int:
    version = schema.version_of(connection)
    ours = connection.execute("PRAGMA application_id").fetchone()[0] == schema.APPLICATION_ID
    if version > schema.VERSION:
        raise ProfileTooNewError(
            f"The profile in {path.parent} was saved by a newer bjdesk (format {version}; this one reads up to "
            f"{schema.VERSION}). It has not been touched: update bjdesk to use it."
        )
    if not (ours and version > 0) and connection.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise ProfileDamagedError(f"{path} is not a bjdesk profile.")
    return version


def _check_tables(connection: sqlite3.Connection, path: Path) -> None:
    if finding := schema.misfit(connection):
        raise ProfileDamagedError(f"The profile in {path.parent} is damaged ({finding}).")


def _check_pages(connection: sqlite3.Connection, path: Path) -> None:
    for (finding,) in connection.execute("PRAGMA quick_check"):
        if finding != "ok" and not finding.startswith(("NULL value in", "NUMERIC value in")):  # those cost one record
            raise ProfileDamagedError(f"The profile in {path.parent} is damaged ({finding.splitlines()[-1]}).")
