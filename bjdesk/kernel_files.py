"""Where compiled kernels are kept: in the cache, and in an installer's bundle. This loads no Numba."""

import contextlib
import functools
import hashlib
import platform
import shutil
import sys
import time
from pathlib import Path

from bjdesk import folders

_ROOT = Path(__file__).resolve().parent
SHIPPED = _ROOT / "kernels"  # only a bundle has it

# What an installer's kernels are compiled for, and the features that they may therefore use, by LLVM's names.
_IS_X86 = platform.machine().lower() in ("x86_64", "amd64")
SHIPPED_PROCESSOR = "x86-64-v3" if _IS_X86 else "generic"
_X86_64_V3 = "avx avx2 bmi bmi2 crc32 cx16 f16c fma lzcnt movbe popcnt sahf sse3 sse4.1 sse4.2 ssse3 xsave"
SHIPPED_FEATURES = frozenset(_X86_64_V3.split() if _IS_X86 else ())

# Numba freezes globals into a kernel, and kernels take constants from these.
_SHARED_PACKAGES = ("engine", "strategy")
_KEEP_UNUSED_SECONDS = 7 * 24 * 3600
_CHECKSUM_BYTES = hashlib.sha256().digest_size


def cached_kernels() -> Path:
    return folders.cache() / "numba"


@functools.cache
def folder_name(package: str) -> str:
    """It stands for all the sources of a package's kernels, since a change to any may change them."""
    digest = hashlib.sha256(f"{sys.implementation.cache_tag}".encode())
    for pattern in "compiled.py", *(f"{name}/**/*.py" for name in (package, *_SHARED_PACKAGES)):
        for source in sorted(_ROOT.glob(pattern)):
            digest.update(source.read_bytes())
    return f"{package}-{digest.hexdigest()[:16]}"


def open_cache(package: str) -> Path:
    """The package's folder in the cache. If it cannot be made, each process compiles for itself."""
    folder = cached_kernels() / folder_name(package)
    with contextlib.suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "used").touch()
        # Another version may be running beside this one, so only folders long unused go.
        for marker in folder.parent.glob(f"{package}-*/used"):
            if time.time() - marker.stat().st_mtime > _KEEP_UNUSED_SECONDS:
                shutil.rmtree(marker.parent)
    return folder


def write_checked(path: Path, content: bytes) -> None:
    """The file ends in its checksum, since damaged or half-written machine code would crash."""
    with contextlib.suppress(OSError):  # a full disk costs a compile next time
        path.write_bytes(content + hashlib.sha256(content).digest())


def read_checked(path: Path) -> bytes | None:
    """None for a file that is absent or damaged."""
    try:
        whole = path.read_bytes()
    except OSError:
        return None
    content, checksum = whole[:-_CHECKSUM_BYTES], whole[-_CHECKSUM_BYTES:]
    return content if hashlib.sha256(content).digest() == checksum else None
