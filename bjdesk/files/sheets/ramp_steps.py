"""The two cells of a ramp's step: a count, and a bet on one hand or on several."""

import re
from typing import NamedTuple

from bjdesk.files.sheets.labels import undated
from bjdesk.files.sheets.numbers import (
    DOWN,
    first_count,
    parse_number,
    parse_threshold,
    settled_sign,
    without_count_words,
)
from bjdesk.files.sheets.results import Area, Inquiry
from bjdesk.strategy.betting import MAX_COUNT

LOWEST = -MAX_COUNT - 1  # where a step that has no lower end starts
UNITS = re.compile(r"(units?|multipl\w+|spread)(?![a-z])|\d ?[xu×](?![a-z])|^[x×]")
# The pound sign of a Western file may arrive as Ł, which has its byte in Central Europe.
DOLLARS = re.compile(r"[$€£ł]|dollar|usd|eur")

_SITS_OUT = re.compile(r"(sit|wong)[ -]?out|leave|no bet|don't (bet|play)|^(none|out|skip|-)$")
_AMOUNT = r"[$€£ł]? ?\d[\d.,]*(?: ?(?:[$€£ł]|units?\b|u\b))?"
_HANDS = re.compile(
    r"\b([1-7]|one|two|three|both)[ -]?(?:hands?|spots?|box(?:es)?|h)\b|\((?:[x×] ?([2-7])|([2-7]) ?[x×])\)"
)
_HAND_WORDS = {"one": 1, "two": 2, "both": 2, "three": 3}
_TIMES = re.compile(rf"(?<![\d$€£ł.,])([1-7]) ?[x×*@] ?(?={_AMOUNT})|(?<=[\d$€£łus]) ?[x×*] ?([1-7])(?![\d.,])")
_ALIKE = re.compile(rf"({_AMOUNT})(?: ?(?:[+/&]|and) ?\1)+")
_NUMBER = re.compile(r"-?(?:\d+(?:[,.' ]\d{3}(?!\d))*(?:[.,]\d+)?|[.,]\d+)(?: ?[%k](?![a-z]))?")
_MARKS = re.compile(r"[$€£ł]|dollars?|usd|eur|units?|\b[xu]\b|[×\W]")
_LONGEST = 80


class SheetBet(NamedTuple):
    amount: float  # on each hand
    hands: int = 1
    mark: str = ""  # units or dollars, where the cell says
    remark: bool = False  # the cell says more than this


def parse_count(text: str, inquiry: Inquiry | None = None, area: Area | None = None) -> int | None:
    """The lowest whole count that it takes in. With an inquiry, an unclear sign is asked about."""
    text = without_count_words(undated(re.sub(r"(?<=.)\(.*[a-z].*\)", "", text[:_LONGEST].lower()).strip()))
    if text in ("negative", "neg", "any negative", "otherwise", "else", "lower", "below"):
        return LOWEST
    if span := re.fullmatch(r"([+-]?\d{1,2}) ?(?:-|to|\.\.|,|or) ?([+-]?\d{1,2})", text):
        text = text if "," in text and text[-2:] == ",5" else str(min(int(span[1]), int(span[2])))
    threshold = parse_threshold((inquiry and area and settled_sign(text, area, inquiry)) or text)
    if threshold is None or abs(threshold.number) > MAX_COUNT:
        return None
    return LOWEST if threshold.reach == DOWN else first_count(threshold)


def hands_in(text: str) -> int:
    """`2 hands` or `(x2)`, anywhere in it."""
    found = _HANDS.search(text.lower())
    word = found[found.lastindex or 0] if found else "1"
    return _HAND_WORDS.get(word) or int(word)


def parse_bet(text: str) -> SheetBet | None:
    """One amount, among words or not. Where there are two, as in `4 units ($40)`, the one outside the brackets."""
    text = text[:_LONGEST].lower()
    hands, rest = hands_in(text), _HANDS.sub(" ", text)
    if times := _TIMES.search(rest):
        hands, rest = int(times[1] or times[2]), rest.replace(times[0], " ", 1)
    elif alike := _ALIKE.match(rest):
        hands, rest = len(_NUMBER.findall(alike[0])), rest.replace(alike[0], alike[1])
    outside = re.sub(r"\(.*\)", " ", rest)
    if _SITS_OUT.search(outside.strip()):
        return None if re.search("[1-9]", outside) else SheetBet(0)
    said = outside if _NUMBER.search(outside) else rest
    numbers = _NUMBER.findall(said)
    amount = parse_number(re.sub(r"(?<=\d)[,.' ](?=\d{3}(?!\d))", "", numbers[0])) if len(numbers) == 1 else None
    if amount is None or amount < 0 or re.search(r"\bvs?\b", said):
        return None
    mark = "dollars" if DOLLARS.search(said) else "units" if UNITS.search(said) else ""
    return SheetBet(amount, hands, mark, bool(_MARKS.sub("", rest.replace(numbers[0], " ", 1))))
