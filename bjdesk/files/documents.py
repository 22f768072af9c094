"""Reading the small, versioned TOML files that people keep."""

import itertools
import logging
import re
import tomllib
from collections.abc import Callable, Collection
from pathlib import Path
from typing import Any

from bjdesk.engine.errors import InputError
from bjdesk.files.toml_values import within

VERSION = 1
MAX_BYTES = 1 << 20
MAX_NESTING = 16
MAX_WORD_LENGTH = 100

# An unclosed string matches too, so that no text is scanned twice.
_STRING_OR_COMMENT = re.compile(
    r'"""(?:[^"\\]|\\.|"(?!""))*+"{0,5}|"(?:[^"\\\n]|\\.)*+"?' r"|'''(?:[^']|'(?!''))*+'{0,5}|'[^'\n]*+'?|#[^\n]*+",
    re.DOTALL,
)
_DEEP_KEY = re.compile(rf"(?:\.[\w \t-]*+){{{MAX_NESTING}}}")
_LONG_WORD = re.compile(rf"\b\w{{{MAX_WORD_LENGTH + 1}}}")
_ACCENTED_WORD = re.compile(r"\w{0,20}[^\x00-\x7f]\w{0,20}")
_log = logging.getLogger(__name__)


def decode(raw: bytes, warn: Callable[[str], object] = _log.warning) -> str:
    """Text as editors save it, with any line ends. Bytes that are no text give a NUL, which every reader refuses.

    A short file that is not Unicode fits several code pages, so `warn` is told how it was read.
    """
    from charset_normalizer import from_bytes

    encodings = ["utf_16", "utf_16_le", "utf_16_be"] if 0 in raw else ["utf_8", "cp1250", "cp1251", "cp1252"]
    matches = from_bytes(raw, cp_isolation=encodings, threshold=10, language_threshold=2)
    best = min(matches, key=lambda match: match.encoding != "utf_8", default=None)
    if best and best.encoding.startswith("cp") and (word := _ACCENTED_WORD.search(str(best))):
        warn(f"The file is not UTF-8, and was read with {word[0]!r} in it. If that is wrong, save it as UTF-8.")
    return ("\0" if best is None else str(best)).replace("\r\n", "\n").replace("\r", "\n")


def names_a_file(text: str) -> bool:
    try:
        return text.lower().endswith(".toml") or Path(text).is_file()
    except (OSError, ValueError):
        return False


def read_bytes(path: Path, most: int) -> bytes:
    """No more than one byte beyond `most`, which is enough to show that a file is too large."""
    try:
        with path.open("rb") as file:
            return file.read(most + 1)
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from None
    except ValueError:
        raise InputError(f"cannot read {str(path)!r}: a file's name cannot hold one of those characters") from None


def check_limits(text: str) -> None:
    """For TOML or JSON, before it is parsed: a parser's memory grows with the square of a dotted key's length."""
    bare = _STRING_OR_COMMENT.sub("_", text)
    depths = itertools.accumulate(1 if bracket in "[{" else -1 for bracket in re.findall(r"[][{}]", bare))
    if _DEEP_KEY.search(bare) or any(depth > MAX_NESTING for depth in depths):
        raise InputError(f"keys and brackets may be nested at most {MAX_NESTING} deep")
    if _LONG_WORD.search(bare):
        raise InputError(f"a number or a key may have at most {MAX_WORD_LENGTH} characters")


def read_document(path: Path, keys: Collection[str]) -> dict[str, Any]:
    """The file's table, without `version`. A key outside `keys` is an error, so that a typo is not ignored."""
    raw = read_bytes(path, MAX_BYTES)
    if len(raw) > MAX_BYTES:
        raise InputError(f"{path} is over 1 MB, too large to be a bjdesk file")
    text = decode(raw, lambda doubt: _log.warning("%s: %s", path, doubt))
    with within(path):
        check_limits(text)
    try:
        document = tomllib.loads(text)
    except ValueError as error:
        raise InputError(f"{path} is not valid TOML: {error}{_line_of(error, text)}") from None
    version = document.pop("version", VERSION)
    if str(version) != str(VERSION):
        raise InputError(f"{path} has version {version!r}, and this bjdesk reads version {VERSION}")
    for key in document:
        if key not in keys:
            raise InputError(f"{path} has an unknown key {key!r}: use {', '.join(keys)}")
    return document


def _line_of(error: ValueError, text: str) -> str:
    """The line that the parser names, quoted so that a pasted no-break space or curly quote shows."""
    place = re.search(r"\(at line (\d+), column \d+\)$", str(error))
    return ": " + repr(text.split("\n")[int(place[1]) - 1][:80]) if place else ""
