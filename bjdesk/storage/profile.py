"""Opening a profile safely, and its transactions."""

import contextlib
import sqlite3
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from bjdesk.folders import FILE_NAME, LOCK_NAME
from bjdesk.storage import schema
from bjdesk.storage.errors import ProfileDamagedError, ProfileError, ProfileInUseError, ProfileTooNewError, explain

# Reading a larger profile right through would delay the window, so that waits for a sign of damage.
ALWAYS_CHECKED_BYTES = 32 << 20


class Profile:
    def __init__(self, connection: sqlite3.Connection, path: Path | None) -> None:
        self._connection = connection
        self.path = path  # None where nothing is kept

    @property
    def folder(self) -> Path | None:
        return self.path and self.path.parent

    @classmethod
    def open(cls, folder: Path) -> "Profile":
        """For writing: hold the folder's `Lock` first."""
        path = folder / FILE_NAME
        with explained(path):
            if path.exists():
                with contextlib.closing(read_only(path)) as connection:
                    _check_version(connection, path)
                    _check_health(connection, path)
            connection = sqlite3.connect(path, isolation_level=None)
            try:
                # With a write-ahead log a commit survives a kill without waiting for the disk.
                connection.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;")
                schema.migrate(connection)
            except sqlite3.Error:
                connection.close()
                raise
        return cls(connection, path)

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
                schema.add_empty_stand_ins(connection)
            except (sqlite3.Error, ProfileDamagedError, ProfileTooNewError):
                connection.close()
                raise
        if version:
            return cls(connection, path)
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
        for file in sorted(folder.glob(f"{FILE_NAME}*"), reverse=True):
            file.rename(target / file.name)
    return target


@contextlib.contextmanager
def explained(path: Path | None) -> Iterator[None]:
    try:
        yield
    except (sqlite3.ProgrammingError, sqlite3.IntegrityError):
        raise  # faults of this program, not of the file
    except (sqlite3.Error, OSError) as error:
        problem = explain(error, path)
        if path and isinstance(problem, ProfileDamagedError):
            with contextlib.suppress(OSError):
                _suspicion(path).touch()
        raise problem from error


def _check_folder(folder: Path) -> None:
    if file := next((part for part in (folder, *folder.parents) if part.is_file()), None):
        raise ProfileError(f"{file} is a file, so it cannot hold a profile. Set BJDESK_HOME to a folder.")


def _suspicion(path: Path) -> Path:
    return path.with_name("check-profile")


def read_only(path: Path) -> sqlite3.Connection:
    try:
        with contextlib.ExitStack() as on_failure:  # Windows cannot move a file that is left open
            connection = sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True, isolation_level=None)
            on_failure.callback(connection.close)
            schema.version_of(connection)
            on_failure.pop_all()
    except sqlite3.OperationalError as error:
        if not error.sqlite_errorname.startswith(("SQLITE_CANTOPEN", "SQLITE_READONLY")):
            raise
        # A read-only folder has no room for the log's index, and no writer to guard against.
        return sqlite3.connect(f"{path.absolute().as_uri()}?immutable=1", uri=True, isolation_level=None)
    return connection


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


def _check_health(connection: sqlite3.Connection, path: Path) -> None:
    if missing := schema.missing_tables(connection):
        raise ProfileDamagedError(f"The profile in {path.parent} is damaged (it lacks {', '.join(missing)}).")
    if path.stat().st_size <= ALWAYS_CHECKED_BYTES or _suspicion(path).exists():
        _suspicion(path).unlink(missing_ok=True)
        finding = connection.execute("PRAGMA quick_check(1)").fetchone()[0]
        if finding != "ok":
            raise ProfileDamagedError(f"The profile in {path.parent} is damaged ({finding.splitlines()[-1]}).")
