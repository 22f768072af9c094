"""Index plays in words, as in `15 vs 10: surrender at 0, stand at 4`."""

import functools
import re
from typing import NamedTuple

from bjdesk.files.sheets.codes import meaning
from bjdesk.files.sheets.labels import parse_label, parse_upcard_list
from bjdesk.files.sheets.numbers import parse_threshold

INSURANCE = re.compile(r"(?:take |buy )?(?:insurance|insure|ins)\b(?: vs?\.? a(?:ce)?\b)?[ ,:]*(.*)")

_VERSUS = r"(?:versus|against|vs?\.?)[ ,]*(?:the )?(?:dealer'?s? )?"
_UP = r"(?:10|11|ace|ten|[2-9tajqk])\b"
# The a in `10 vs a 4` is an article or the ace, so both are tried.
_MATCHUPS = [re.compile(rf"(.*?)[ ,]*{_VERSUS}{article}({_UP}.*)") for article in ("an? (?:dealer'?s? )?", "")]
_NEXT_UP = re.compile(rf"(?:^|[-/&]| [/&] |,? (?:or|and|to) (?:an? (?=\w))?|, ?| ){_UP}")
_PLAY = r"(?:hit|stand|stay|double(?: down)?|split|surrender|surr?|sp|dd|[drp][hsp]?|[hs])"
_PLAYS = re.compile(rf"\b({_PLAY}(?:(?:/| or ){_PLAY})?)\b")
_OTHERWISE = re.compile(rf"(?:otherwise|else|instead of),? ({_PLAY})\b|\b({_PLAY}) (?:otherwise|below)$")
_JOINS = re.compile(
    r"^(?:[ ,;:.=|→]|->|-(?= [a-z])|(?:and|then|but|or)\b)+|(?:[ ,;:.|/→]|->| -|\b(?:and|then|but|or))+$"
)
# Words that may move an index to its other side are never passed over as a remark.
_PROSE = r"(?![^()]*\b(?:below|lower|under|or less|negative|minus)\b)(?=[^()]*[a-z])(?:[^\d()]|[hs]17)*"
_REMARK = re.compile(rf"\({_PROSE}\)|\b(?:if|when) (?:no surrender|surrender is(?: not|n't) \w+)")
_LAST_REMARK = re.compile(rf"(?:\t| - |[.;,] | #)({_PROSE})$")
_LONGEST = 160


class Statement(NamedTuple):
    """One play of one hand, as it is written."""

    hand: str
    up: str
    action: str = ""
    at: str = ""  # the index
    below: str = ""


def names_a_matchup(text: str) -> bool:
    """`16 vs 10`, or insurance at some count, anywhere in it."""
    return bool(re.search(rf"[\dast)] ?{_VERSUS}(an? )?{_UP}|\binsur.*\d", text[: 2 * _LONGEST].lower()))


def matchup(text: str) -> Statement | None:
    """`16 vs 10`, perhaps with its play before or after."""
    for said, rest in _matchups(text.lower()[:_LONGEST]):
        if not (rest := _JOINS.sub("", _REMARK.sub("", rest))) or meaning(rest):
            return said._replace(action=rest or said.action)
    return None


def statements(text: str) -> list[Statement]:
    """All that a line says, or nothing if any of it is not understood."""
    text = " ".join(_REMARK.sub(" ", re.sub(r"^(\d+[.)]|[•*-]) ", "", text.lower())).split()).rstrip(". ")
    return _statements(text, Statement("", "")) if len(text) <= _LONGEST else []


def statements_in(cells: list[str]) -> tuple[list[Statement], bool]:
    """What a row says, and whether it also has a remark: in brackets, or at its end, after a stop or in a cell."""
    if found := statements(" ".join(cells)):
        return found, bool(_REMARK.search(" ".join(cells).lower()))
    text = "\t".join(cells).lower()
    for start in reversed(range(min(len(text), _LONGEST))) if names_a_matchup(" ".join(cells)) else ():
        remark = _LAST_REMARK.match(text, start)
        if remark and not meaning(remark[1], loosely=True) and (found := statements(text[:start])):
            return found, True
    return [], False


@functools.lru_cache(maxsize=1024)
def _statements(text: str, before: Statement) -> list[Statement]:
    """A line may go on to another hand, or to another upcard for the same hand."""
    if whole := _about_one_hand(text, before):
        return whole
    for gap in re.finditer(r"[;,]? (?:and )?|;", text) if names_a_matchup(text) else ():
        first = _about_one_hand(text[: gap.start()], before)
        if first and (rest := _statements(text[gap.end() :], first[-1])):
            return first + rest
    return []


def _about_one_hand(text: str, before: Statement) -> list[Statement]:
    if insurance := INSURANCE.fullmatch(text):
        index = re.sub(r"\b(a|ace|i|take|buy|yes|it|insure|insurance)\b|[,:]", " ", insurance[1]).strip()
        return [Statement("insurance", "", at=index)] if parse_threshold(index) else []
    for said, rest in _matchups(text):
        same = said if said.hand else said._replace(hand=before.hand, action=said.action or before.action)
        if parse_label(same.hand) and (found := plays_in(same, rest)):
            return found
    return []


def _matchups(text: str) -> list[tuple[Statement, str]]:
    return [way for pattern in _MATCHUPS if (found := pattern.fullmatch(text)) for way in _partings(found)]


def _partings(found: re.Match[str]) -> list[tuple[Statement, str]]:
    """Each way to part the dealer's cards from what follows, with the most cards first."""
    hand, action = found[1], ""
    if lead := re.fullmatch(r"(hit|stand|stay|double|split|surrender)(?: down)?(?: on| with)?\b ?(.*)", hand):
        action, hand = lead[1], f"pair {lead[2]}" if lead[1] == "split" and lead[2].isdigit() else lead[2]
    ways, end = [], 0
    while up := _NEXT_UP.match(found[2], end):
        end, loosely_joined = up.end(), up[0][0] in ", " and not re.search("[/&]|or|and|to", up[0])
        rest = found[2][end:]
        if parse_upcard_list(found[2][:end]) and not (loosely_joined and re.match(r"[ ,]*[-+\d]", rest)):
            ways.append((Statement(hand, found[2][:end], action), rest))
    return ways[::-1]


def plays_in(said: Statement, text: str) -> list[Statement]:
    """Each play with its count. `5/4` gives a count to each of two upcards, or to each of two plays."""
    text = re.sub(r"\((?!\d+\))(.*?)\)", r" \1 ", text.lower()).rstrip()
    if "(" in text:  # (4) is 4 in a sentence, and -4 in a ledger
        return []
    if otherwise := _OTHERWISE.search(text):
        said, text = said._replace(below=otherwise[1] or otherwise[2]), text.replace(otherwise[0], " ")
    parts = _PLAYS.split(text)
    actions = parts[1::2] or [said.action]
    counts = [count for part in parts[::2] if (count := _JOINS.sub("", part).replace(", ", " ").replace(":", " "))]
    if said.action and len(counts) == len(actions) + 1:
        actions.insert(0, said.action)
    if len(counts) != len(actions):
        return []
    found = [said._replace(action=action, at=count) for action, count in zip(actions, counts, strict=True)]
    if len(found) == 1 and len(counts := re.split(r" ?[/&] ?| and (?=[-+\d])", counts[0])) > 1:
        ups, actions = parse_upcard_list(said.up), re.split(r" ?/ ?", actions[0])
        if len(ups) == len(counts) != len(actions):
            found = [found[0]._replace(up=str(up), at=count) for up, count in zip(ups, counts, strict=True)]
        elif len(actions) == len(counts) != len(ups):
            found = [said._replace(action=action, at=count) for action, count in zip(actions, counts, strict=True)]
    return found if all(parse_threshold(one.at) for one in found) else []
