"""The one place that sets up Numba. Importing this loads it, so only modules with kernels do."""

import contextlib
import functools
import hashlib
import io
import shutil
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.core import config
from numba.core.caching import FunctionCache, IndexDataCacheFile

from bjdesk import folders
from bjdesk.version import __version__

Function = TypeVar("Function", bound=Callable[..., Any])

_ROOT = Path(__file__).resolve().parent
# Numba freezes globals into a kernel, and kernels take constants from these.
_SHARED_PACKAGES = ("engine", "strategy")
_KEEP_UNUSED_SECONDS = 7 * 24 * 3600
_CHECKSUM_BYTES = hashlib.sha256().digest_size


def kernel(function: Function) -> Function:
    """Compile on the first call, release the GIL, and keep the machine code on disk."""
    return _cached(numba.njit(nogil=True, error_model="numpy")(function), function)


def inlined(function: Function) -> Function:
    """A small helper of kernels. It is cached as part of each one that calls it."""
    return cast(Function, numba.njit(nogil=True, error_model="numpy", forceinline=True)(function))


@functools.cache
def cache_folder(package: str) -> Path | None:
    """Where a package's kernels are kept, or None if it cannot be written and each process must compile.

    Numba misses a change to a function in another file, so the folder is named after all the sources.
    """
    folder = folders.cache() / "numba" / f"{package}-{_source_key(package)}"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
        (folder / "used").touch()
    except OSError:
        return None
    _prune(folder.parent, package)
    return folder


class _CheckedFiles(IndexDataCacheFile):
    """A kernel's index and machine code on disk. Each file ends in its checksum, since damaged code would crash.

    A file that fails the check counts as absent, and the next compile replaces it.
    """

    def save(self, key: Any, data: Any) -> None:
        cast(Any, super()).save(key, (key, data))

    def load(self, key: Any) -> Any:
        # Two processes that compile at once can give one file's name to two signatures.
        saved_key, data = cast(Any, super()).load(key) or (None, None)
        return data if saved_key == key else None

    def _load_index(self) -> Any:
        return cast(Any, super())._load_index() if _intact(self._index_path) else {}

    def _load_data(self, name: str) -> Any:
        return cast(Any, super())._load_data(name) if _intact(Path(self._cache_path, name)) else None

    @contextlib.contextmanager
    def _open_for_write(self, filepath: str) -> Iterator[io.BytesIO]:
        content = io.BytesIO()
        yield content
        with cast(Any, super())._open_for_write(filepath) as file:
            file.write(content.getvalue() + hashlib.sha256(content.getvalue()).digest())  # pickle stops before it


def _intact(path: str | Path) -> bool:
    try:
        content = Path(path).read_bytes()
    except OSError:
        return False
    return hashlib.sha256(content[:-_CHECKSUM_BYTES]).digest() == content[-_CHECKSUM_BYTES:]


class _ForgivingCache(FunctionCache):
    """Numba's cache of compiled kernels. A damaged file or a full disk costs a compile, not an error."""

    def __init__(self, function: Callable[..., Any]) -> None:
        cast(Any, super()).__init__(function)
        # No stamp, as the folder's name stands for the sources. In a bundle Numba would go by the program's file
        # instead, and the two programs on Windows would throw away each other's work.
        self._cache_file = cast(Any, _CheckedFiles)(self.cache_path, self._impl.filename_base, source_stamp=None)

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        try:
            return cast(Any, super()).load_overload(sig, target_context)
        except Exception:  # a sound file may still not unpickle, as after a change of NumPy
            with contextlib.suppress(OSError):
                cast(Any, self).flush()
            return None

    def save_overload(self, sig: Any, data: Any) -> None:
        with contextlib.suppress(OSError):
            cast(Any, super()).save_overload(sig, data)


def _cached(dispatcher: Any, function: Function) -> Function:
    top, _, rest = function.__module__.partition(".")
    folder = cache_folder(rest.partition(".")[0]) if top == "bjdesk" else None
    if folder and dispatcher is not function:  # they are the same under NUMBA_DISABLE_JIT
        settings = cast(Any, config)
        before, settings.CACHE_DIR = settings.CACHE_DIR, str(folder)
        try:
            with contextlib.suppress(RuntimeError):  # a bundle without its sources
                dispatcher._cache = cast(Any, _ForgivingCache)(function)
        finally:
            settings.CACHE_DIR = before
    return cast(Function, dispatcher)


def _source_key(package: str) -> str:
    digest = hashlib.sha256(f"{__version__} {numba.__version__} {cast(Any, config).BOUNDSCHECK}".encode())
    patterns = ["compiled.py", *(f"{name}/**/*.py" for name in (package, *_SHARED_PACKAGES))]
    for pattern in patterns:
        for source in sorted(_ROOT.glob(pattern)):
            digest.update(source.read_bytes())
    return digest.hexdigest()[:16]


def _prune(parent: Path, package: str) -> None:
    """Another version may be running beside this one, so only folders long unused go."""
    for marker in parent.glob(f"{package}-*/used"):
        with contextlib.suppress(OSError):
            if time.time() - marker.stat().st_mtime > _KEEP_UNUSED_SECONDS:
                shutil.rmtree(marker.parent)
