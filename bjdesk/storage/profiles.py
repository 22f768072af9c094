"""Keeping several profiles. Each is known by its folder; `folders` finds them."""

import contextlib
import itertools
import shutil
import tempfile
import time
import unicodedata
from pathlib import Path

from bjdesk import folders
from bjdesk.atomic_file import DRAFTS, write_file
from bjdesk.engine.errors import BjdeskError, InputError
from bjdesk.folders import FILE_NAME
from bjdesk.leftovers import clear_leftovers
from bjdesk.storage.damage import LAST_TIME
from bjdesk.storage.database_file import move_database
from bjdesk.storage.errors import ProfileError
from bjdesk.storage.profile import Lock, Profile, explained

LONGEST_NAME = 40
RESTORING = "restoring"  # begins the name of a folder in which a backup is checked


def checked_name(name: str, renaming: Path | None = None) -> str:
    name = folders.tidy_name(name)
    if not 1 <= len(name) <= LONGEST_NAME:
        raise InputError(f"a profile needs a name of 1 to {LONGEST_NAME} characters")
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name):
        raise InputError("a profile's name cannot hold control characters")
    if (namesake := folders.find_profile(name)) and namesake != renaming:
        raise InputError(f"there is already a profile named “{folders.name_of(namesake)}”")
    return name


def free_name(stem: str, remark: str) -> str:
    """`Main (replaced)`, then `Main (replaced 2)`, and so on."""
    stem = "".join(letter for letter in stem if letter.isprintable())
    endings = (f" ({remark}{f' {number}' if number > 1 else ''})" for number in itertools.count(1))
    names = (folders.tidy_name(stem[: LONGEST_NAME - len(ending)] + ending) for ending in endings)
    return next(name for name in names if not folders.find_profile(name))


def create(name: str) -> Path:
    name = checked_name(name)
    number = max((int(folder.name) for folder in folders.profiles()[1:]), default=1) + 1
    folder = folders.base() / folders.OTHERS / str(number)
    with explained(folder):
        folder.mkdir(parents=True)
    try:
        _write_note(folder / folders.NAME_FILE, name)
    except BjdeskError:
        shutil.rmtree(folder, ignore_errors=True)
        raise
    return folder


def rename(folder: Path, name: str) -> None:
    _write_note(folder / folders.NAME_FILE, checked_name(name, folder))


def delete(folder: Path) -> None:
    if folder == folders.base():
        raise InputError("the first profile cannot be deleted, as the others are kept in its folder")
    Lock(folder).release()  # which refuses one that is open
    with explained(folder), tempfile.TemporaryDirectory(dir=folder.parent, ignore_cleanup_errors=True) as bin_:
        folder.rename(Path(bin_) / folder.name)  # it goes whole or not at all
    if folders.last_used() == folder:
        remember(folders.base())  # or the next profile to get this number would open in its place


def remember(folder: Path) -> None:
    """This one opens next time. Failing to note that is not worth a message."""
    note = folders.base() / folders.LAST_USED_FILE
    with contextlib.suppress(OSError, BjdeskError):
        if folder == folders.base():
            note.unlink(missing_ok=True)
        else:
            _write_note(note, folder.name)


def summary(folder: Path) -> str:
    try:
        with contextlib.closing(Profile.read(folder)) as profile:
            latest = profile.rows(
                "SELECT id, time FROM rounds WHERE time BETWEEN 0 AND ? ORDER BY id DESC LIMIT 1", LAST_TIME
            )
    except ProfileError as error:
        return str(error)
    if not latest:
        return "No rounds yet"
    [(rounds, when)] = latest
    return f"{rounds:,} round{'s' * (rounds > 1)}, last played {time.strftime('%d %b %Y %H:%M', time.localtime(when))}"


def move_in(source: Path, folder: Path) -> Path | None:
    """Puts the profile in `source` in place of the one in `folder`, which becomes a profile of its own, returned.

    Close both, and hold the lock of `folder`. Files are only moved, so this is quick, and copes with a damaged one.
    """
    file = folder / FILE_NAME
    kept = create(free_name(folders.name_of(folder), "replaced")) if file.exists() else None
    with explained(file), contextlib.ExitStack() as undo:
        if kept:
            undo.callback(_remove_if_unused, kept)
            move_database(file, kept / FILE_NAME)
            undo.callback(move_database, kept / FILE_NAME, file)
        move_database(source / FILE_NAME, file)
        undo.pop_all()
    return kept


def clear_up() -> None:
    """After any process that was killed while it restored a backup, or wrote a profile's name."""
    clear_leftovers(folders.base(), f"{RESTORING}-*")
    for folder in folders.profiles():
        clear_leftovers(folder, DRAFTS)


def _remove_if_unused(folder: Path) -> None:
    if not any(folder.glob(f"{FILE_NAME}*")):
        shutil.rmtree(folder, ignore_errors=True)


def _write_note(path: Path, text: str) -> None:
    write_file(path, f"{text}\n")
