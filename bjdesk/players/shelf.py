"""Text that the analyzer made, kept in the user's cache folder. A file that is lost only costs making it again."""

import contextlib
import functools
import hashlib
import os
from dataclasses import dataclass
from pathlib import Path

from bjdesk import __version__, folders

_MAKERS = ("analysis", "strategy")


@dataclass(frozen=True)
class Shelf:
    folder: str

    def read(self, name: str) -> str | None:
        try:
            seal, _, body = self._file(name).read_bytes().partition(b"\n")
        except OSError:
            return None
        return body.decode() if seal == _seal(name, body) else None

    def write(self, name: str, text: str) -> None:
        path, body = self._file(name), text.encode()
        unfinished = path.with_suffix(f".{os.getpid()}.part")
        with contextlib.suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            unfinished.write_bytes(_seal(name, body) + b"\n" + body)
            unfinished.replace(path)
        with contextlib.suppress(OSError):
            unfinished.unlink()

    def _file(self, name: str) -> Path:
        return folders.cache() / self.folder / f"{name.replace(' ', '-')}.txt"


def _seal(name: str, body: bytes) -> bytes:
    """It no longer fits a file that is damaged, or that another analyzer made."""
    return hashlib.sha256(_analyzer_key() + name.encode() + body).hexdigest().encode()


@functools.cache
def _analyzer_key() -> bytes:
    sources = (source for maker in _MAKERS for source in sorted((Path(__file__).parents[1] / maker).glob("*.py")))
    return hashlib.sha256(__version__.encode() + b"".join(source.read_bytes() for source in sources)).digest()
