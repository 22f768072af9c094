"""Writing a file so that a failure leaves any earlier one as it was."""

import contextlib
import os
import shutil
from collections.abc import Iterator
from pathlib import Path

from bjdesk import folders
from bjdesk.engine.errors import BjdeskError
from bjdesk.folders import FILE_NAME, LOCK_NAME
from bjdesk.leftovers import clear_leftovers, owned_name

DRAFTS = ".bjdesk-*.part*"
_PROFILE_FILES = (FILE_NAME, f"{FILE_NAME}-wal", f"{FILE_NAME}-shm", LOCK_NAME)


class AtomicFile:
    """A file that is written beside its place and then moved there.

    It pickles, so whoever ends the process that was writing can still `discard` the draft.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self._target = Path(os.path.realpath(path))  # a link stays a link
        self._draft = self._target.parent / f"{owned_name('.bjdesk')}.part"

    @contextlib.contextmanager
    def drafting(self) -> Iterator[Path]:
        """Gives an empty file to write, which takes the place of `path` if all goes well."""
        try:
            self._check()
            clear_leftovers(self._draft.parent, DRAFTS)
            self._draft.touch(exist_ok=False)
            yield self._draft
            with self._draft.open("r+b") as written:
                os.fsync(written.fileno())
            if self._target.exists():
                shutil.copymode(self._target, self._draft)
            self._draft.replace(self._target)
        except OSError as error:
            raise self.failure(error.strerror or str(error)) from error
        finally:
            self.discard()

    def discard(self) -> None:
        with contextlib.suppress(OSError):
            for file in self._draft.parent.glob(f"{self._draft.name}*"):  # SQLite keeps a journal beside it
                file.unlink()

    def failure(self, cause: str) -> BjdeskError:
        return BjdeskError(f"cannot write {self.path}: {cause}")

    def _check(self) -> None:
        target = self._target
        if target.name.lower() in _PROFILE_FILES and target.parent in map(Path.resolve, folders.profiles()):
            raise self.failure("that file is part of a profile, so choose another name")
        if target.exists() and not target.is_file():
            raise self.failure("that is not a file, so give a file's name")
        if target.exists() and not os.access(target, os.W_OK):
            raise self.failure("the file is read-only")


def write_file(path: Path, content: str | bytes) -> None:
    """Text is written as UTF-8. Raises BjdeskError if it cannot be."""
    with AtomicFile(path).drafting() as draft:
        draft.write_text(content, "utf-8") if isinstance(content, str) else draft.write_bytes(content)
