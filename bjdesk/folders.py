"""Where the artwork, the profiles and the caches are kept."""

import contextlib
import os
import unicodedata
from pathlib import Path

import platformdirs

from bjdesk.engine.errors import InputError

FILE_NAME, LOCK_NAME = "profile.sqlite3", "profile.lock"
PROFILE_VARIABLE = "BJDESK_PROFILE"
FIRST_NAME = "Main"
OTHERS, NAME_FILE, LAST_USED_FILE = "profiles", "profile-name.txt", "last-profile.txt"


def assets() -> Path:
    """A wheel carries the artwork inside the package; a checkout has it beside the package."""
    package = Path(__file__).resolve().parent
    return package / "assets" if (package / "assets").is_dir() else package.parent / "assets"


def base() -> Path:
    """The first profile's folder. The others lie inside it."""
    chosen = os.environ.get("BJDESK_HOME")
    return Path(chosen).expanduser() if chosen else platformdirs.user_data_path("bjdesk", appauthor=False)


def home() -> Path:
    """The folder of the profile in use: the one that BJDESK_PROFILE names, or else the last one opened."""
    if wanted := os.environ.get(PROFILE_VARIABLE):
        return profile_named(wanted)
    return last_used() if last_used() in profiles() else base()


def plugins() -> Path:
    """For packages of plug-ins, which an installer's copy has no environment to hold."""
    return base() / "plugins"


def last_used() -> Path:
    """It may no longer exist."""
    number = _note(base() / LAST_USED_FILE)
    return base() / OTHERS / number if number else base()


def profiles() -> list[Path]:
    """Oldest first. Their folders are numbered, so that a name need not suit any file system."""
    others: list[Path] = []
    with contextlib.suppress(OSError):
        others = [folder for folder in (base() / OTHERS).iterdir() if folder.name.isdecimal() and folder.is_dir()]
    return [base(), *sorted(others, key=lambda folder: int(folder.name))]


def name_of(profile: Path) -> str:
    return _note(profile / NAME_FILE) or (FIRST_NAME if profile == base() else f"Profile {profile.name}")


def tidy_name(name: str) -> str:
    return unicodedata.normalize("NFC", " ".join(name.split()))


def find_profile(name: str) -> Path | None:
    wanted = tidy_name(name).casefold()
    return next((folder for folder in profiles() if name_of(folder).casefold() == wanted), None)


def profile_named(name: str) -> Path:
    """A profile's full folder names it too, and still does after a renaming."""
    if found := next((folder for folder in profiles() if str(folder.absolute()) == name), None) or find_profile(name):
        return found
    known = ", ".join(repr(name_of(folder)) for folder in profiles())
    raise InputError(f"there is no profile named {name!r}: use {known}, or make it with bjdesk profiles --new NAME")


def _note(path: Path) -> str:
    try:
        return tidy_name(path.read_text("utf-8-sig", errors="replace"))
    except OSError:
        return ""


def cache() -> Path:
    """Everything here can be computed again, so it is shared between profiles."""
    chosen = os.environ.get("BJDESK_CACHE")
    return Path(chosen).expanduser() if chosen else platformdirs.user_cache_path("bjdesk", appauthor=False)
