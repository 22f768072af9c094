"""Files and folders for work in progress, and clearing up those that a killed process left."""

import contextlib
import hashlib
import os
import platform
import re
import secrets
import shutil
import time
from pathlib import Path

_OWNER = re.compile(r"-([0-9a-f]{6})-(\d{1,9})-[0-9a-f]{8}")
_ABANDONED_SECONDS = 24 * 3600


def owned_name(prefix: str) -> str:
    """A fresh name that tells which process, on which computer, is using it."""
    return f"{prefix}-{_computer()}-{os.getpid()}-{secrets.token_hex(4)}"


def clear_leftovers(folder: Path, pattern: str) -> None:
    """One from another computer, or from a release that did not name its owner, is given a day."""
    with contextlib.suppress(OSError):
        for path in list(folder.glob(pattern)):
            with contextlib.suppress(OSError):
                if _is_abandoned(path):
                    shutil.rmtree(path) if path.is_dir() else path.unlink()


def _is_abandoned(path: Path) -> bool:
    owner = _OWNER.search(path.name)
    if not owner or owner[1] != _computer():
        return time.time() - path.stat().st_mtime > _ABANDONED_SECONDS
    import psutil  # type: ignore[import-untyped]

    return not psutil.pid_exists(int(owner[2]))


def _computer() -> str:
    return hashlib.sha256(os.fsencode(platform.node())).hexdigest()[:6]
