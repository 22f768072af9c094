"""The many ways to name a hand, a dealer's card and a section of a chart."""

import datetime
import functools
import re
from typing import NamedTuple

from bjdesk.engine.cards import ACE, TEN
from bjdesk.engine.hand import BEST_TOTAL
from bjdesk.files.sheets.numbers import UP, split_bound
from bjdesk.strategy.chart import DOUBLED_MARK, HARD, PAIR, SOFT, STANDARD_ROWS, TOKEN_MARK, Row, doubled_row

HIGH_ACE = 11

_NAMES = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_CARD_WORDS = {name: str(value) for value, name in enumerate(_NAMES, 2)}
_CARD_WORDS |= {"ace": "a", "deuce": "2", "jack": "j", "queen": "q", "king": "k", "face": "k"}
_CARD_WORD = re.compile(rf"(?<![a-z])({'|'.join(_CARD_WORDS)})(e?s)?(?![a-z])")
_CARD = "(10|[2-9atjqk])"
_TWO_CARDS = re.compile(rf"p?{_CARD}[-,./+&]?{_CARD}")
_KINDS = {"hard": HARD, "soft": SOFT, "pair": PAIR, "split": PAIR}
_OPTIONS = {"surr": "R", "doubl": "D"}
_SECTION_WORD = re.compile(r"hard|soft|pair(?:s|ed)?|split(?:s|ting)?|surr(?:ender(?:s|ing)?)?|doubl(?:es?|ing)")
_FILLER = re.compile(r"(?<![a-z])(player'?s?|your|hands?|totals?|of|an?(?= pair))(?![a-z])|[*:]")
_DEALER = re.compile(r"dealer'?s?|shows|showing|up ?card|card|value|against|^(vs?\.?|up|d)(?![a-z])|^d(?=[at]$)|[*:_]")
_NOT_A_TITLE = re.compile(
    r"soft ?17|(hits?|stands?)( on)? soft|doubl\w* after split\w*|re-?split\w*|\b(no|with|without) (late )?\w+|\(.*\)"
)
_MONTHS = (
    "january januar janvier enero", "february februar février", "march märz mrz mars marzo", "april avril abril",
    "may mai mayo", "june juni juin junio", "july juli juillet julio", "august août agosto", "september septembre",
    "october oktober octobre", "november novembre", "december dezember décembre diciembre",
)  # fmt: skip
_DAY_ZERO = datetime.date(1899, 12, 30)  # of a spreadsheet's serial numbers
_MAX_LETTERS = 40


class Section(NamedTuple):
    kind: str = ""  # HARD, SOFT or PAIR, where the title says
    option: str = ""  # R or D, where the cells say only whether to surrender or to double


class HandLabel(NamedTuple):
    kind: str  # HARD, SOFT or PAIR; empty for a bare number; or a small letter that does not say which
    numbers: tuple[int, ...]
    reach: int = 0
    cards: int = 2
    option: str = ""
    mark: str = ""  # TOKEN_MARK or DOUBLED_MARK, for a variant's further rows

    def rows(self, kind: str) -> tuple[Row, ...]:
        """As hands of that kind; none if there are no such hands."""
        numbers = [_number(kind, number) for number in self.numbers]
        if not (numbers := list(filter(None, numbers))):
            return ()
        plain = [row.number for row in STANDARD_ROWS if row.kind == kind]
        numbers += [number for number in plain if (number - numbers[0]) * self.reach > 0]
        if self.mark == DOUBLED_MARK:
            return tuple(dict.fromkeys(map(doubled_row, numbers)))
        token = self.mark == TOKEN_MARK
        return tuple(Row(kind, ACE if (kind, n) == (PAIR, HIGH_ACE) else n, self.cards, token) for n in numbers)


def _number(kind: str, number: int) -> int:
    """A soft hand may go by the card beside its ace. 0 is no hand."""
    if kind == PAIR:
        return HIGH_ACE if number == ACE else number * (number <= HIGH_ACE)
    total = number + HIGH_ACE if kind == SOFT and 0 < number <= TEN else number
    return total * ((12 if kind == SOFT else 4) <= total <= BEST_TOTAL)


@functools.lru_cache(maxsize=4096)
def parse_label(text: str) -> HandLabel | None:
    if len(text) > _MAX_LETTERS:
        return None
    text = re.sub(r"[;|]", ",", undated(text.lower()).replace("_", " "))
    if mark := next((mark for mark in (TOKEN_MARK, DOUBLED_MARK) if text.endswith(mark)), ""):
        label = parse_label(text.removesuffix(mark))
        return label._replace(mark=mark) if label and label.kind in (HARD, SOFT, PAIR) else None
    if longer := re.fullmatch(r"(.+?)[ ,(]+(?:with )?([2-9])(?:\+| or more)? ?cards?\)?|(.+) \(([3-9])\+\)", text):
        label = parse_label(longer[1] or longer[3])
        return label and (None if label.kind == PAIR else label._replace(cards=int(longer[2] or longer[4])))
    if aside := re.fullmatch(r"(.+?) ?[(\[=](.+?)[)\]]?", text):
        outer, inner = _label(aside[1]), _label(aside[2])
        if outer:
            named = _label(f"{aside[1]} {aside[2]}") if _SECTION_WORD.fullmatch(aside[2]) else None
            return named or (inner if inner and not outer.kind and inner.kind in (SOFT, PAIR) else outer)
    return _label(re.sub(r"[()\[\]']", "", text))


def _label(text: str) -> HandLabel | None:
    if text in ("bj", "blackjack"):
        return HandLabel(SOFT, (BEST_TOTAL,))
    kind, option = _section_words(text) or (None, "")
    text = _CARD_WORD.sub(lambda word: _CARD_WORDS[word[1]] + "s" * bool(word[2]), _SECTION_WORD.sub(" ", text))
    text, reach, strict = split_bound(_FILLER.sub(" ", text).strip(" ,").removeprefix("- "))
    text = re.sub(r" (to|through|thru) |\.\.+", "-", re.sub(r",? (and|or) ", ",", text))
    text = re.sub(r"(?<=[a-z]) (?=\d)|(?<=^[hsp])[ ,-]", "", re.sub(r" ?([-,/+&]) ?", r"\1", text)).replace(" ", ",")
    label = _hands(text.removeprefix("-") if kind else text)
    if label is None or kind is None or (reach and len(label.numbers) > 1 and not _is_rising(label.numbers)):
        return None
    if kind and label.kind not in (HARD, SOFT, PAIR):
        label = label._replace(kind=kind)
    elif (kind, label.kind, label.numbers) == (SOFT, PAIR, (HIGH_ACE,)):
        label = HandLabel(SOFT, (12,))
    numbers = tuple(number + reach * strict for number in label.numbers)
    return label._replace(numbers=numbers[::-1] if reach == UP else numbers, reach=reach, option=option)


@functools.lru_cache(maxsize=4096)
def _hands(text: str) -> HandLabel | None:
    """One hand, or a range or a list of them."""
    if one := _hand(text):
        return one
    for mark in re.finditer(r"[-,./&]", text):
        first, rest = _hand(text[: mark.start()]), _hands(text[mark.end() :])
        if first and rest and rest.kind in ("", first.kind) and first.cards == rest.cards == 2:
            later = tuple(_number(SOFT, n) for n in rest.numbers) if first.kind == SOFT else rest.numbers
            if mark[0] == "-" and len(later) == 1:
                low, high = sorted((*first.numbers, *later))
                return HandLabel(first.kind, tuple(range(low, high + 1)))
            if first.kind or _is_rising((*first.numbers, *later)):  # 10,6 is two cards, which no row stands for
                return HandLabel(first.kind, (*first.numbers, *later))
    return None


def _hand(text: str) -> HandLabel | None:
    if cards := _TWO_CARDS.fullmatch(text):
        low, high = sorted(map(_value, cards.groups()))
        if low == high:
            return HandLabel(PAIR, (HIGH_ACE if low == ACE else low,))
        if low == ACE:
            return HandLabel(SOFT, (high + HIGH_ACE,))
    if same := re.fullmatch(r"(1|11)[-,./]\1|10[.,]1|1[.,]010", text):  # a spreadsheet makes a number of 10,10
        return HandLabel(PAIR, (HIGH_ACE if same[1] else TEN,))
    if pair := re.fullmatch(rf"s?p{_CARD}s?|{_CARD}(?:s|p|x2)|(a)", text):
        value = _value(pair[1] or pair[2] or pair[3])
        return HandLabel(PAIR, (HIGH_ACE if value == ACE else value,))
    if (both := re.fullmatch(r"(\d\d?)[,/](\d\d)", text)) and int(both[2]) - int(both[1]) == TEN < int(both[2]) - 1:
        return HandLabel(SOFT, (int(both[2]),))  # its total with the ace as 1, and as 11
    if text in ("j", "q", "k"):
        return HandLabel("", (TEN,))
    if text == "sa":
        return HandLabel("s", (HIGH_ACE,))
    if longer := re.fullmatch(r"([hs])(\d\d?)/([3-9])", text):
        return HandLabel(longer[1].upper(), (int(longer[2]),), cards=int(longer[3]))
    if found := re.fullmatch(r"([a-z]?)(\d\d?|t)|(\d\d?)([hs])", text):
        letter, number = found[1] or found[4] or "", TEN if found[2] == "t" else int(found[2] or found[3])
        if 0 < number <= BEST_TOTAL and (found[2] != "t" or letter in ("", "s")):
            soft = letter == "a" or (letter == "s" and number > HIGH_ACE)
            return HandLabel(SOFT if soft else {"h": HARD, "p": PAIR}.get(letter, letter), (number,))
    return None


def _is_rising(numbers: tuple[int, ...]) -> bool:
    return numbers == tuple(range(numbers[0], numbers[0] + len(numbers)))


def _value(card: str) -> int:
    return ACE if card in ("a", "11") else TEN if card in ("t", "j", "q", "k") else int(card)


@functools.lru_cache(maxsize=4096)
def parse_upcards(text: str) -> tuple[int, ...]:
    """The values that a column stands for: `T`, `J Q K`, `11`, `Dealer 5` or `2-6`."""
    if len(text) > _MAX_LETTERS:
        return ()
    text = _dealer_cards(undated(text.lower()))
    if span := re.fullmatch(rf"([2-9]) ?(?:-|to) ?{_CARD}", text):
        return tuple(_value(str(n)) for n in range(int(span[1]), (HIGH_ACE if span[2] == "a" else _value(span[2])) + 1))
    values = _values(text)
    return values if len(values) == 1 else ()


@functools.lru_cache(maxsize=4096)
def parse_upcard_list(text: str) -> tuple[int, ...]:
    """In a list, a line may also name several, as in `5/6` or `10 or A`. In a grid, those would be hands."""
    words = _dealer_cards(text[:_MAX_LETTERS].lower())
    return parse_upcards(text) or _values(re.sub(r"\ban? (?=\d)|\ban\b", "", words).strip())


def _dealer_cards(text: str) -> str:
    return _CARD_WORD.sub(lambda word: _CARD_WORDS[word[1]], _DEALER.sub(" ", text)).strip()


def _values(text: str) -> tuple[int, ...]:
    words = re.findall(r"\d+|[^\W\d]+", re.sub(r"\b(or|and)\b", " ", text))
    cards = [card for word in words for card in (word if re.fullmatch("[tjqk]+", word) else [word])]
    known = all(re.fullmatch(rf"{_CARD}|11?", card) for card in cards) and text[:1].isalnum() and text[-1] not in "+-"
    return tuple(dict.fromkeys(map(_value, cards))) if known else ()


def parse_section(title: str) -> Section | None:
    """`Soft totals` is a section's title; `Dealer hits soft 17` is not."""
    text = _NOT_A_TITLE.sub(" ", re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", title[: 2 * _MAX_LETTERS]).lower())
    words = _section_words(text)
    return words if words and any(words) and len(re.findall(r"[a-z]+", text)) <= 8 and "=" not in text else None


def _section_words(text: str) -> Section | None:
    """None where they disagree."""
    kinds = {kind for word, kind in _KINDS.items() if word in text}
    options = {option for word, option in _OPTIONS.items() if word in text}
    return Section("".join(kinds), "".join(options)) if len(kinds) < 2 > len(options) else None


def undated(text: str) -> str:
    """A spreadsheet makes a date of `5-8` or `8-8`. Day and month may have changed places, so the lower comes first."""
    if re.fullmatch(r"[3-5]\d{4}", text):
        text = (_DAY_ZERO + datetime.timedelta(int(text))).isoformat()
    text = re.sub(r"[ t]\d\d?:00(:00)?( am|z|[.+]00.*)?$", "", text)
    if named := re.fullmatch(r"(\d\d?)?[-./ ]*([^\W\d]{3,9})[-./ ]*(\d\d?)?,? ?(\d{4})?", text):
        month = next((number for number, names in enumerate(_MONTHS, 1) if f" {named[2]}" in f" {names}"), None)
        day = named[1] or named[3]
        return "-".join(map(str, sorted((month, int(day))))) if month and day else text
    found = re.fullmatch(r"(?P<year>\d{4})[-./](?P<one>\d\d?)[-./](?P<other>\d\d?)", text) or re.fullmatch(
        r"(?P<one>\d\d?)[-./](?P<other>\d\d?)[-./](?P<year>\d{4}|2[2-9]|[3-9]\d)", text
    )
    if not found:
        return text
    low, high = sorted((int(found["one"]), int(found["other"])))
    if low == 1 < high:  # 12-16 becomes the first of December 2016
        low, high = sorted((high, int(found["year"]) % 100))
    return f"{low}-{high}"
