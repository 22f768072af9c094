"""Where the artwork, the profile and the caches are kept."""

import os
from pathlib import Path

import platformdirs


def assets() -> Path:
    """A wheel carries the artwork inside the package; a checkout has it beside the package."""
    package = Path(__file__).resolve().parent
    return package / "assets" if (package / "assets").is_dir() else package.parent / "assets"


def home() -> Path:
    chosen = os.environ.get("BJDESK_HOME")
    return Path(chosen).expanduser() if chosen else platformdirs.user_data_path("bjdesk", appauthor=False)


def cache() -> Path:
    """Everything here can be computed again, so it is shared between profiles."""
    chosen = os.environ.get("BJDESK_CACHE")
    return Path(chosen).expanduser() if chosen else platformdirs.user_cache_path("bjdesk", appauthor=False)
