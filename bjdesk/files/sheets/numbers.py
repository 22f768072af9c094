"""Numbers as people write them in a cell: signed, with a decimal comma, or open at one end."""

import functools
import math
import re
from collections.abc import Sequence
from typing import NamedTuple

from bjdesk.files.sheets.results import Area, Inquiry
from bjdesk.files.sheets.wording import quoted
from bjdesk.strategy.betting import MAX_COUNT, MAX_TRUE_COUNT

UP, DOWN = 1, -1

_ROW = 10  # cells
_NUMBER = re.compile(r"([+-]?) ?(\d{1,9}(?:[.,]\d{1,12})?|[.,]\d{1,12})|\((\d{1,9})\)|(\d{1,9}(?:\.\d+)?e[+-]?\d\d?)")
_COUNT_WORDS = re.compile(
    r"\b(true count|running count|count|index|tc|rc|if|when|the|at(?! least| most)|of|is)(?![a-z])|@"
)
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


def first_count(threshold: Threshold) -> int:
    """The first whole count on its upper side."""
    number, reach, strict = threshold
    on_lower_side = strict if reach != DOWN else not strict
    return min(math.floor(number) + 1 if on_lower_side else math.ceil(number), MAX_COUNT)


def settled_sign(text: str, area: Area, inquiry: Inquiry) -> str | None:
    """`1-` is "1 or less" on a strategy card, and -1 in a ledger. None while the person has not said which."""
    found = re.fullmatch(r"([1-9][\d.,]*) ?-", without_count_words(text))
    if not found:
        return text
    options = {"negative": f"A negative count: -{found[1]}", "or-less": f"{found[1]} or less"}
    answer = inquiry.ask(
        "minus", f"{area}: what does the minus after the number in {quoted(text)} mean?", options, [area]
    )
    return answer and (f"-{found[1]}" if answer == "negative" else text)


def are_values(texts: Sequence[str]) -> bool:
    """Expected values, chances or tallies. Indices are small, and nearly all whole or at a half."""
    numbers = [abs(parse_number(text.replace("$", "")) or 0) for text in texts]
    marked = sum("%" in text or "$" in text for text in texts)
    fine = sum(0 < number < 1 or round(number, 1) != number for number in numbers)
    large = [number for number in numbers if number > MAX_TRUE_COUNT]
    tallies = len(set(large)) > 2 and 2 * len(large) > len(texts)  # one or two large numbers may stand for never
    payoffs = len(texts) >= _ROW and max(numbers) <= 2 and any(number % 1 for number in numbers)
    return 3 * (marked + fine) > len(texts) or tallies or payoffs
