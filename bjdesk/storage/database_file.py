"""A profile's file and the write-ahead log beside it, which holds the latest rounds and must go wherever it goes."""

import contextlib
import os
import shutil
import sqlite3
import tempfile
from pathlib import Path, PurePath

from bjdesk.storage import schema

_LOGS = ("-wal", "-journal")
_LOG_INDEX = "-shm"  # SQLite makes it again from the log


def uri_of(path: PurePath) -> str:
    """SQLite refuses a host, so the server of a Windows share becomes part of the path."""
    uri = path.as_uri()
    return uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)


def read_only(path: Path) -> sqlite3.Connection:
    uri = uri_of(path.absolute())
    try:
        with contextlib.ExitStack() as on_failure:  # Windows cannot move a file that is left open
            connection = sqlite3.connect(f"{uri}?mode=ro", uri=True, isolation_level=None)
            on_failure.callback(connection.close)
            schema.version_of(connection)
            on_failure.pop_all()
    except sqlite3.OperationalError as error:
        if not error.sqlite_errorname.startswith(("SQLITE_CANTOPEN", "SQLITE_READONLY")):
            raise
        # A read-only folder has no room for the log's index, and no writer to guard against.
        if any(_beside(path, log).exists() for log in _LOGS):
            return _private_copy(path)
        return sqlite3.connect(f"{uri}?immutable=1", uri=True, isolation_level=None)
    return connection


def copy_database(source: Path, target: Path) -> None:
    shutil.copyfile(source, target)
    _copy_logs(source, target)


def move_database(source: Path, target: Path) -> None:
    """One renaming does it, with the log in both places meanwhile, so that a kill at any step parts nothing.

    There must be no database at `target`.
    """
    _remove_logs(target)  # of a database that has left, and would spoil this one
    try:
        _copy_logs(source, target)
        source.rename(target)
    except OSError:
        _remove_logs(target)
        raise
    with contextlib.suppress(OSError):
        _remove_logs(source)


def _private_copy(path: Path) -> sqlite3.Connection:
    """With the log read in. SQLite deletes a database without a name when it is closed."""
    with tempfile.TemporaryDirectory() as folder:
        copy_database(path, Path(folder, path.name))
        with contextlib.closing(sqlite3.connect(Path(folder, path.name))) as whole:
            connection = sqlite3.connect("", isolation_level=None)
            whole.backup(connection)
    return connection


def _copy_logs(source: Path, target: Path) -> None:
    for log in _LOGS:
        with contextlib.suppress(FileNotFoundError):
            shutil.copyfile(_beside(source, log), _beside(target, log))
            with _beside(target, log).open("r+b") as copy:
                os.fsync(copy.fileno())


def _remove_logs(path: Path) -> None:
    for ending in *_LOGS, _LOG_INDEX:
        _beside(path, ending).unlink(missing_ok=True)


def _beside(path: Path, ending: str) -> Path:
    return path.with_name(path.name + ending)
