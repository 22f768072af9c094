"""Lists with one hand to a line: index plays, and charts in long form."""

import functools
import itertools
import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from bjdesk.files.sheets.codes import meaning
from bjdesk.files.sheets.grids import GridLine, page_section
from bjdesk.files.sheets.labels import Section, parse_label, parse_section, parse_upcards
from bjdesk.files.sheets.numbers import parse_number, parse_threshold
from bjdesk.files.sheets.pages import Page
from bjdesk.strategy.chart import UPCARDS

# The first that fits a heading names its column.
_ROLES = {
    role: re.compile(pattern)
    for role, pattern in {
        "": r".*\b(gain|value of|ev|rank|order|notes?|comments?|source|group|frequency)\b.*",
        "situation": r".*(hand|player).* (vs?|versus|against) .*|situation|matchup|scenario",
        "kind": r"(hand |player )?(type|kind|category|section|class)",
        "soft": r"(is |has )?(soft|usable ace)( hand)?",
        "pair": r"(is |can )(pair|split)",
        "below": r"((action|play|decision) )?(if )?(below|under|otherwise|else)\b.*|(basic|normal|default)\b.*|bs",
        "action": r"((\w+ )?(action|move|play|decision|strategy|deviat\w+)|do|(at or )?above)\b.*",
        "reach": r"direction|condition|comparison|operator|op|when",
        "index": r".*\b(index|indices|tc|count|threshold)\b.*",
        "up": r".*\b(dealer|up|upcard|vs|against)\b.*",
        "hand": r".*\b(hand|player|total|you|cards)\b.*",
    }.items()
}
_AGAINST = re.compile(
    r"(.+?)[ ,]*(?:versus|against|vs?\.?)[ ,]*(?:an? |dealer'?s? )*(10|11|ace|ten|[2-9ta])\b[ ,:]*(.*)"
)
_INSURANCE = re.compile(r"(?:take |buy )?(?:insurance|insure|ins)\b(?: vs?\.? a(?:ce)?\b)?[ ,:]*(.*)")
_SAID = re.compile(
    r"([a-z/ ]*?)[ ,:]*((?:\b(?:at|if|when|tc|below|above|under|from)\b|[-+<>≤≥@\d]).*?)(?:[ ,:]+([a-z/]+))?"
)
_REACHES = {"<=": "<=|≤|or below|or less", ">=": ">=|≥|above|or more", "<": "<|below|under", ">": ">"}
_TRUE = ("1", "true", "yes", "y")
_LONGEST_LINE = 120


class IndexLine(NamedTuple):
    """What a file says about one index, not yet understood. Insurance has no hand."""

    hand: GridLine | None
    at: str
    action: str
    below: str
    where: str


class _Table(NamedTuple):
    roles: dict[str, int]  # the column of each
    implied: dict[str, str]  # what the headings say for every line: its reach, and its action
    section: Section

    @property
    def span(self) -> range:
        return range(min(self.roles.values()), max(self.roles.values()) + 1)

    def ends_at(self, row: list[str], begun: list["_Table"]) -> bool:
        """At the heading of another list, or of a grid."""
        upcards = {parse_upcards(text) for text in row[self.span.start :][: len(UPCARDS) + 1]} - {()}
        return len(upcards) >= len(UPCARDS) - 1 or any({*other.span} & {*self.span} for other in begun)


def take_tables(page: Page) -> tuple[list[GridLine], list[IndexLine]]:
    """Blanks the lines that it takes."""
    lines: list[GridLine] = []
    indices: list[IndexLine] = []
    for fields, line, section in _records(page):
        where, text = page.where(line), fields.get("hand", "")
        if _INSURANCE.match(text.lower()):
            indices += [IndexLine(None, fields["index"], "", "", where)] if "index" in fields else []
            continue
        upcards = parse_upcards(fields.get("up", ""))
        cells = tuple((upcard, fields.get("action", "")) for upcard in upcards)
        hand = GridLine(
            text if upcards else f"{text} v {fields.get('up', '')}", section, cells, page.name, where, page.name
        )
        if "index" in fields:
            index, threshold = fields["index"], parse_threshold(fields["index"])
            if threshold and not threshold.reach:
                index = f"{fields.get('reach', '')} {index}".strip()
            indices.append(IndexLine(hand, index, fields.get("action", ""), fields.get("below", ""), where))
        else:
            lines.append(hand)
    return lines, indices


def _records(page: Page) -> Iterator[tuple[dict[str, str], int, Section]]:
    """A list runs until another heading stands in its columns. Lists may stand side by side."""
    section, roles = page_section(page), _by_content(page)
    tables = [_Table(roles, {}, section)] if roles else []
    for line, row in enumerate(page.cells):
        begun = _tables_in(page, line)
        tables = [table for table in tables if not table.ends_at(row, begun)]
        for number, table in enumerate(tables):
            if fields := _fields(row, table.roles):
                page.blank(line, range(table.span.start, table.span.stop + 1))
                kind = Section(_kind(fields) or table.section.kind, table.section.option)
                yield table.implied | fields, line, parse_section(fields.get("kind", "")) or kind
            elif title := _title(row[max(table.span.start - 1, 0) : table.span.stop]):
                tables[number] = table._replace(section=title)
        tables += begun
        if not begun and (fields := _sentence(row)):
            page.blank(line, range(len(row)))
            yield fields, line, section
        section = _title(row) or section


def _title(texts: list[str]) -> Section | None:
    title, *others = set(filter(None, texts)) or [""]
    if others:
        return None
    named = re.search(r"\b(fab|illustrious)\b", title.lower())
    return Section(option="R" * (named[1] == "fab")) if named else parse_section(title)


def _tables_in(page: Page, line: int) -> list[_Table]:
    """The lists whose headings are on that line."""
    row = page.cells[line]
    groups = [dict(cells) for filled, cells in itertools.groupby(enumerate(row), lambda cell: bool(cell[1])) if filled]
    found = [(roles, group) for group in groups if (roles := _by_heading(group))]
    if not found and len(groups) > 1 and (roles := _by_heading(dict(enumerate(row)))):
        found = [(roles, dict(enumerate(row)))]
    tables = []
    for roles, group in found:
        above = (_title(earlier[min(group) : max(group) + 1]) for earlier in page.cells[max(line - 2, 0) : line][::-1])
        surrenders = any("surrender" in text.lower() for text in group.values())
        section = Section(option="R") if surrenders else next(filter(None, above), page_section(page))
        tables.append(_Table(roles, _implied(group, roles), section))
    return tables


def _kind(fields: dict[str, str]) -> str:
    letter = fields.get("kind", "").upper()
    flagged = [role[0].upper() for role in ("pair", "soft") if fields.get(role, "").lower() in _TRUE]
    return letter if letter in ("H", "S", "P") else "".join(flagged[:1])


def _by_heading(cells: dict[int, str]) -> dict[str, int]:
    roles: dict[str, int] = {}
    for column, text in cells.items():
        role = _role(text)
        if role == "action" in roles and "up" not in roles:  # under Play is the hand, under Deviation the action
            roles.setdefault("situation", roles.pop(role))
        if role:
            roles.setdefault(role, column)
    if "up" not in roles and (whole := next((role for role in ("situation", "hand", "action") if role in roles), "")):
        return roles | {"situation": roles.pop(whole)} if "index" in roles or whole == "situation" in roles else {}
    return roles if {"hand", "up"} < roles.keys() and roles.keys() & {"action", "index"} else {}


@functools.lru_cache(maxsize=4096)
def _role(heading: str) -> str:
    words = " ".join(re.findall(r"[a-z]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", heading[:_LONGEST_LINE]).lower()))
    role = next((role for role, pattern in _ROLES.items() if pattern.fullmatch(words)), "")
    names_a_count = re.fullmatch(
        r"(stand|hit|double|split|surrender) (at|if|when|from|below|above)\b.*|\w+ (index|count)", words
    )
    return "index" if names_a_count and role in ("action", "") else role


def _implied(headings: dict[int, str], roles: dict[str, int]) -> dict[str, str]:
    """`Hit if TC <` names the action and its side of the index. In bjdesk's own lists it is the upper side."""
    if [text.lower() for text in headings.values()][:4] == ["hand", "up", "action", "index"]:
        return {"reach": ">="}
    index, action = (headings.get(roles.get(role, -1), "").lower() for role in ("index", "action"))
    reach = next((sign for sign, words in _REACHES.items() if re.search(words, f"{index} {action}")), "")
    first = index.partition(" ")[0]
    return {"reach": reach} | ({"action": first} if meaning(first) else {})


def _by_content(page: Page) -> dict[str, int]:
    """With no headings: a hand, the dealer's card, and then a play, an index or both."""
    layouts: Counter[tuple[tuple[str, int], ...]] = Counter()
    for row in page.cells:
        filled = [(column, text) for column, text in enumerate(row) if text]
        if len(filled) in (3, 4) and parse_label(filled[0][1]) and len(parse_upcards(filled[1][1])) == 1:
            rest = {"action" if meaning(t) else "index" if parse_threshold(t) else "": c for c, t in filled[2:]}
            if "" not in rest and len(rest) == len(filled) - 2 and filled[-1][0] - filled[0][0] < len(filled):
                layouts[("hand", filled[0][0]), ("up", filled[1][0]), *rest.items()] += 1
    layout, lines = (layouts.most_common(1) or [((), 0)])[0]
    return dict(layout) if 2 * lines > sum(map(any, page.cells)) else {}


def _fields(row: list[str], roles: dict[str, int]) -> dict[str, str] | None:
    column = roles.get("hand", roles.get("situation", 0))
    if _has_split_label(row, column, roles):
        row = [*row[:column], f"{row[column]},{row[column + 1]}", *row[column + 2 :], ""]
    fields = {role: row[column] for role, column in roles.items()}
    if "situation" in fields:
        text = fields["situation"].lower()[:_LONGEST_LINE]
        found = _AGAINST.fullmatch(text)
        fields |= {"hand": found[1], "up": found[2]} if found and not _INSURANCE.match(text) else {"hand": text}
        said = found and (found[3] or re.sub(r"[^a-z]*(hard|soft|pair).*|[^a-z].*", "", found[1]))
        if found and said and not fields.get("action") and meaning(said):
            fields |= {"action": said, "hand": found[1].removeprefix(said).strip()}
    if any(_INSURANCE.match(fields.get(role, "").lower()) for role in ("hand", "action")):
        return fields | {"hand": "insurance"}
    hand, up = parse_label(fields["hand"]), parse_upcards(fields.get("up", ""))
    said_well = meaning(fields.get("action", "")) or parse_threshold(fields.get("index", ""))
    sound = bool(hand) + bool(up) + bool(said_well)
    return fields if sound > 1 or (fields["hand"] and parse_number(fields.get("index", "")) is not None) else None


def _has_split_label(row: list[str], column: int, roles: dict[str, int]) -> bool:
    """`A,7` without quotes pushes the rest of its line one cell on."""
    if column + 1 >= len(row) or not row[column + 1] or not any(row[max(roles.values()) + 1 :][:1]):
        return False
    joined = f"{row[column]},{row[column + 1]}".lower()
    if found := _AGAINST.fullmatch(joined[:_LONGEST_LINE]):
        return not _AGAINST.fullmatch(row[column].lower()[:_LONGEST_LINE]) and bool(parse_label(found[1]))
    label, after = parse_label(joined), [*row[1:], ""]
    fits = bool(parse_upcards(after[roles.get("up", column)]))
    fits &= "action" not in roles or bool(meaning(after[roles["action"]]))
    return (
        bool(label and label.kind) and fits and ("index" not in roles or bool(parse_threshold(after[roles["index"]])))
    )


def _sentence(row: list[str]) -> dict[str, str] | None:
    """`16 vs 10: stand at 0 or higher`, in one cell or in several."""
    text = re.sub(r"^\d+[.)] ", "", " ".join(filter(None, row)).lower()).rstrip(".")
    if len(text) > _LONGEST_LINE:
        return None
    if insurance := _INSURANCE.fullmatch(text):
        index = re.sub(r"\b(a|ace|i|take|insure|insurance)\b|[,:]", " ", insurance[1]).strip()
        return {"hand": "insurance", "index": index} if parse_threshold(index) else None
    found = _AGAINST.fullmatch(text)
    if not found:
        return None
    hand, first = found[1], found[1].partition(" ")[0]
    action = first if len(first) > 2 and meaning(first) else ""
    fields = {"hand": hand.removeprefix(action).removeprefix(" on").strip(), "up": found[2], "action": action}
    said = _SAID.fullmatch(found[3])
    if not parse_label(fields["hand"]) or not said:
        return None
    if said[3] and meaning(said[3]):
        return fields | {"action": said[3], "index": said[2]}
    index = " ".join(filter(None, said.groups()[1:]))
    return fields | {"action": said[1] or action, "index": index} if parse_threshold(index) else None
