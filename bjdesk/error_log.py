"""The log of unexpected errors: standard error, and a file beside the profile."""

import contextlib
import logging
import sys
from pathlib import Path

from bjdesk import folders
from bjdesk.version import __version__

LOG_NAME = "errors.log"
_FORMAT = logging.Formatter(f"%(asctime)s bjdesk {__version__} on {sys.platform}: %(message)s")
_log = logging.getLogger("bjdesk.errors")


def log_error(error: BaseException) -> Path | None:
    """Returns the file, if it could be written. It is not held open, as the profile may be switched or moved."""
    path, file = folders.home() / LOG_NAME, None
    with contextlib.suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        file = logging.FileHandler(path, encoding="utf-8", errors="backslashreplace")
    _log.handlers = [logging.StreamHandler(), *([file] if file else [])]
    for handler in _log.handlers:
        handler.setFormatter(_FORMAT)
    _log.error("unexpected error", exc_info=error)
    if file:
        file.close()
    return path if file else None
