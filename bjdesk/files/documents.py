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
_log = logging.getLogger(__name__)
_UTF_16 = ["utf_16", "utf_16_le", "utf_16_be"]
_CODE_PAGES = ["cp1252", "cp1250", "cp1251", "cp1255", "mac_roman"]  # the likeliest first
# No language has a sign within a word, as in £ukasz, or a word of accents alone, as in Èâàí.
_GARBLED = re.compile(r"[£ª¯³¹][a-z]|[a-z][£³¹¿]|\b[³À-ž]{3,}\b")


def decode(raw: bytes, warn: Callable[[str], object] = _log.warning) -> str:
    """Text as editors save it, with any line ends. Bytes that are no text give a NUL, which every reader refuses.

    A short file may fit several encodings equally well. `warn` is then told of the readings.
    """
    from charset_normalizer import from_bytes

    encodings = _UTF_16 if 0 in raw else ["utf_8", *_CODE_PAGES]
    matches = from_bytes(raw, cp_isolation=encodings, threshold=10, language_threshold=2)
    pages = [match for page in _CODE_PAGES for match in matches if page in match.could_be_from_charset]
    best = next((match for match in matches if match.encoding.startswith("utf")), None)
    if best is None and pages:
        best = min(pages, key=lambda match: len(_GARBLED.findall(str(match))))
        if rivals := [str(match) for match in matches if match is not best and match.chaos <= best.chaos]:
            warn(_doubt(str(best), rivals))
    return ("\0" if best is None else str(best)).replace("\r\n", "\n").replace("\r", "\n")


def _doubt(text: str, rivals: list[str]) -> str:
    """Quotes the first word that differs. A code page has one letter to a byte, so it has one place in them all."""
    words = re.finditer(r'[^ \t\r\n,;"]{1,30}', text)
    word = next(word for word in words if not rivals[0].startswith(word[0], word.start()))
    others = " or ".join(sorted({repr(rival[word.start() : word.end()]) for rival in rivals} - {repr(word[0])}))
    return f"The file's encoding is unclear: read {word[0]!r}, which may be {others}. Save it as UTF-8 to be sure."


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
    text = decode(raw)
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
