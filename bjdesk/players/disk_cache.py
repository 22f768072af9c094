"""Text that the analyzer made, kept in the user's cache folder. A file that is lost only costs making it again."""

import contextlib
import functools
import hashlib
from dataclasses import dataclass
from pathlib import Path

from bjdesk import folders
from bjdesk.atomic_file import write_file
from bjdesk.engine.errors import BjdeskError
from bjdesk.version import __version__

_MAKERS = ("analysis", "strategy")


@dataclass(frozen=True)
class DiskCache:
    folder: str

    def read(self, name: str) -> str | None:
        try:
            seal, _, body = self._file(name).read_bytes().partition(b"\n")
        except OSError:
            return None
        return body.decode() if seal == _seal(name, body) else None

    def write(self, name: str, text: str) -> None:
        path, body = self._file(name), text.encode()
        with contextlib.suppress(OSError, BjdeskError):
            path.parent.mkdir(parents=True, exist_ok=True)
            write_file(path, _seal(name, body) + b"\n" + body)

    def _file(self, name: str) -> Path:
        return folders.cache() / self.folder / f"{name.replace(' ', '-')}.txt"


def _seal(name: str, body: bytes) -> bytes:
    """It no longer fits a file that is damaged, or that another analyzer made."""
    return hashlib.sha256(_analyzer_key() + name.encode() + body).hexdigest().encode()


@functools.cache
def _analyzer_key() -> bytes:
    sources = (source for maker in _MAKERS for source in sorted((Path(__file__).parents[1] / maker).glob("*.py")))
    return hashlib.sha256(__version__.encode() + b"".join(source.read_bytes() for source in sources)).digest()
