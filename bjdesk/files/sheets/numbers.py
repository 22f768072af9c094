"""Numbers as people write them in a cell: signed, with a decimal comma, or open at one end."""

import functools
import re
from typing import NamedTuple

UP, DOWN = 1, -1

_NUMBER = re.compile(r"([+-]?) ?(\d{1,9}(?:[.,]\d{1,12})?|[.,]\d{1,12})|\((\d{1,9})\)|(\d{1,9}(?:\.\d+)?e[+-]?\d\d?)")
_COUNT_WORDS = re.compile(r"\b(true count|running count|count|index|tc|rc|if|when|at(?! least| most)|of|is)(?![a-z])|@")
_ENDS = (
    (r"(?:>=|=>|≥|at least|from) ?(.+)", UP, False),
    (r"(?:<=|=<|≤|at most|up to) ?(.+)", DOWN, False),
    (r"(?:>|above|over|more than|greater than) ?(.+)", UP, True),
    (r"(?:<|below|under|less than) ?(.+)", DOWN, True),
    (r"(.+?) ?(?:\+|↑|plus|(?:or|and|&|\+)? ?(?:more|higher|above|over|up|greater|better))", UP, False),
    (r"(.+?) ?(?:-|↓|(?:or|and|&)? ?(?:less|lower|below|under|down|fewer|worse))", DOWN, False),
)


class Bound(NamedTuple):
    """A number that may be open at one end. `17+` is 17 reaching UP; `<9` is 9 reaching DOWN, strictly."""

    text: str
    reach: int = 0
    strict: bool = False


class Threshold(NamedTuple):
    number: float
    reach: int
    strict: bool


def parse_number(text: str) -> float | None:
    found = _NUMBER.fullmatch(text.lower())
    if not found:
        return None
    return -float(found[3]) if found[3] else float(found[4] or found[1] + found[2].replace(",", "."))


def split_bound(text: str) -> Bound:
    for pattern, reach, strict in _ENDS:
        if found := re.fullmatch(pattern, text):
            return Bound(found[1], reach, strict)
    return Bound(text)


def without_count_words(text: str) -> str:
    return " ".join(_COUNT_WORDS.sub(" ", text.lower()).split()).lstrip("=: ").rstrip("*")


@functools.lru_cache(maxsize=4096)
def parse_threshold(text: str) -> Threshold | None:
    """A count, as in `+3`, `4+`, `-1-` or `TC < 0`."""
    if len(text) > 40:
        return None
    rest, reach, strict = split_bound(without_count_words(text))
    number = parse_number(rest)
    return None if number is None else Threshold(number, reach, strict)
