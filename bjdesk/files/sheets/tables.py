"""Lists with one hand to a line: index plays, and charts in long form."""

import itertools
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from bjdesk.files.sheets.codes import BLANKS, meaning, unmerged
from bjdesk.files.sheets.columns import Column, are_limits, columns_of, heads_a_list, role_of, settle_columns
from bjdesk.files.sheets.grids import GridLine, page_section
from bjdesk.files.sheets.labels import Section, parse_label, parse_section, parse_upcard_list, parse_upcards
from bjdesk.files.sheets.numbers import parse_number, parse_threshold
from bjdesk.files.sheets.pages import Page
from bjdesk.files.sheets.results import LEAVE_OUT, Area, Inquiry
from bjdesk.files.sheets.sentences import (
    INSURANCE,
    Statement,
    matchup,
    names_a_matchup,
    plays_in,
    statements,
    statements_in,
)
from bjdesk.strategy.betting import MAX_TRUE_COUNT
from bjdesk.strategy.chart import HARD, PAIR, SOFT, UPCARDS

_TRUE = ("1", "true", "yes", "y", "t", "x")
_NO_LIMIT = ("inf", "infinity", "∞", "any", "none", "*", "")
_HAND_ROLES = ("hand", "situation", "pair-card", "soft-total")
_WIDEST_UNHEADED = 7
_SAMPLED_LINES = 50

Roles = dict[str, list[Column]]


class IndexLine(NamedTuple):
    """What a file says about one index, not yet understood. Insurance has no hand."""

    hand: GridLine | None
    at: str
    action: str
    below: str
    area: Area


class _Table(NamedTuple):
    lines: range  # from its headings, if it has any
    headings: dict[int, str]

    @property
    def span(self) -> range:
        return range(min(self.headings), max(self.headings) + 1)


def take_tables(page: Page, inquiry: Inquiry) -> tuple[list[GridLine], list[IndexLine]]:
    """The lines of charts and of index lists. Blanks what it takes."""
    found = [one for table in _headed(page) or _unheaded(page) for one in _take_table(page, table, inquiry)]
    section = page_section(page)
    for line, row in enumerate(page.cells):
        area = page.area(line, range(len(row)))
        plays, has_remark = statements_in(unmerged(row))
        found += [(one, section, area, "") for one in plays]
        if plays:
            page.clear(area)
        if plays and has_remark:
            inquiry.note(f"{area}: passed over the remark.")
        section = _title(row) or section
    lines: list[GridLine] = []
    indices: list[IndexLine] = []
    for said, section, area, block in sorted(found, key=lambda one: (one[2].columns.start, one[2].lines.start)):
        cells = tuple((upcard, said.action) for upcard in parse_upcard_list(said.up))
        hand = GridLine(said.hand if cells else f"{said.hand} v {said.up}", section, cells, area, block)
        if said.at:
            indices.append(
                IndexLine(None if said.hand == "insurance" else hand, said.at, said.action, said.below, area)
            )
        elif said.hand != "insurance":
            lines.append(hand)
    return lines, indices


def _headed(page: Page) -> list[_Table]:
    """A list runs until another heading stands in its columns. Lists may stand side by side."""
    tables: list[_Table] = []
    running: list[int] = []
    for line, row in enumerate(page.cells):
        groups = [dict(cells) for filled, cells in itertools.groupby(enumerate(row), lambda at: bool(at[1])) if filled]
        whole = {column: text for group in groups for column, text in group.items()}
        headings = list(filter(heads_a_list, groups)) or list(filter(heads_a_list, [whole]))
        begun = [
            _Table(range(line, len(page.cells)), one) for one in headings if not statements(" ".join(one.values()))
        ]
        for at in list(running):
            span = tables[at].span
            upcards = {parse_upcards(text) for text in row[span.start :][: len(UPCARDS) + 1]} - {()}
            if len(upcards) >= len(UPCARDS) - 1 or any({*other.span} & {*span} for other in begun):
                tables[at] = tables[at]._replace(lines=range(tables[at].lines.start, line))
                running.remove(at)
        running += range(len(tables), len(tables) + len(begun))
        tables += begun
    return tables


def _unheaded(page: Page) -> list[_Table]:
    """A page of lines that have a few cells each, with hands in one column and the dealer's cards in another."""
    filled = [tuple(column for column, text in enumerate(row) if text) for row in page.cells]
    shape, count = (Counter(filter(None, filled)).most_common(1) or [((), 0)])[0]
    if not 3 <= len(shape) <= _WIDEST_UNHEADED or 2 * count <= sum(map(bool, filled)):
        return []
    lines = [line for line, columns in enumerate(filled) if columns == shape]
    first = {column: page.at(lines[0], column) for column in shape}
    headings = dict.fromkeys(shape, "") if any(map(parse_label, first.values())) else first
    columns = columns_of(page, lines, headings)
    in_words = [bool(statements(" ".join(page.cells[line]))) for line in lines[:_SAMPLED_LINES]]
    apart = any(one.fits("hand") and other.fits("up") for one, other in itertools.permutations(columns, 2))
    together = not any(in_words) and any(column.fits("situation") for column in columns)
    if 2 * sum(in_words) > len(in_words) or not (apart or together):
        return []
    return [_Table(range(lines[0] if any(headings.values()) else 0, len(page.cells)), headings)]


def _take_table(page: Page, table: _Table, inquiry: Inquiry) -> Iterator[tuple[Statement, Section, Area, str]]:
    top, span, has_headings = table.lines.start, table.span, any(table.headings.values())
    body = [line for line in table.lines[has_headings:] if _is_entry(page.cells[line][span.start : span.stop])]
    columns = columns_of(page, body, table.headings)
    if not any(
        one.fits("up") or one.fits("situation") or role_of(one.heading) == "index" for one in columns if one.texts
    ):
        return
    roles, block = settle_columns(page, table.lines, columns, inquiry), page.address(top, span.start)
    if not (roles.keys() & _HAND_ROLES and roles.keys() & {"action", "index"}):
        for line in [top] * has_headings + body:
            page.blank(line, span)
        inquiry.passed_over += [page.area(table.lines, span)] if roles else []
        return
    above = (_title(row[span.start : span.stop]) for row in page.cells[max(top - 2, 0) : top][::-1])
    section = next(filter(None, above), page_section(page))
    if len(roles.get("index", ())) < 2 and any("surrender" in text.lower() for text in table.headings.values()):
        section = Section(option="R")
    rows, hand = _aligned(page, table, body, roles), ""
    for line in table.lines[has_headings:]:
        area, row = page.area(line, span), rows.get(line)
        if row and (said := _statement(row, roles, hand)):
            hand, kind = said.hand, _kind(row, roles, section)
            yield from ((one, kind, area, block) for one in _with_indices(said, row, roles, area, inquiry))
            page.blank(line, range(span.start, span.stop + (row != page.cells[line])))
        elif row and "index" in roles:
            text = " ".join(filter(None, cells := row[span.start : span.stop]))
            if not statements(text) and any(parse_label(cell) or parse_threshold(cell) for cell in cells):
                inquiry.unread[area] = text
        else:
            section = _title(page.cells[line][max(span.start - 1, 0) : span.stop]) or section
    page.blank(top, span if has_headings else ())


def _is_entry(cells: list[str]) -> bool:
    """Not a title, whether in one cell or merged across several."""
    first, *others = list(filter(None, cells)) or [""]
    return bool(others) and (set(others) != {first} or bool(parse_label(first)))


def _title(texts: list[str]) -> Section | None:
    title, *others = {text.lower() for text in texts if text} or [""]
    if others or names_a_matchup(title):
        return None
    if "fab" in title.split():
        return Section(option="R")
    return Section() if "illustrious" in title else parse_section(title)


def _aligned(page: Page, table: _Table, body: list[int], roles: Roles) -> dict[int, list[str]]:
    """`A,7` without quotes pushes the rest of its line one cell on. A line that fits its headings is left alone."""
    rows = {line: page.cells[line] for line in body}
    at = next(roles[role][0].number for role in _HAND_ROLES if role in roles)
    after = max(column.number for columns in roles.values() for column in columns) + 1
    joined = {}
    for line, row in rows.items():
        text = ",".join(row[at : at + 2])
        label = parse_label(said.hand if (said := matchup(text)) else text)
        if label and label.kind in (SOFT, PAIR) and page.at(line, at + 1) and not matchup(row[at]):
            joined[line] = [*row[:at], text, *row[at + 2 :], ""]
    spare = [page.at(line, after) for line in body if line not in joined]
    in_use = any(parse_threshold(text) or meaning(text) for text in spare) if spare else after in table.headings
    for line, row in joined.items():
        overflows = page.at(line, table.span.stop) if after in table.headings and in_use else not in_use
        if _is_sound(row, roles) and (overflows or rows[line][at].upper() == "A" or not _is_sound(rows[line], roles)):
            rows[line] = row
    return rows


def _cell(row: list[str], roles: Roles, role: str) -> str:
    return next((row[column.number] for column in roles.get(role, ()) if row[column.number] not in BLANKS), "")


def _is_sound(row: list[str], roles: Roles) -> bool:
    tests = ("up", parse_upcard_list), ("situation", matchup), ("action", meaning), ("index", parse_threshold)
    return all(test(_cell(row, roles, role)) for role, test in tests if len(roles.get(role, ())) == 1)


def _statement(row: list[str], roles: Roles, hand_above: str) -> Statement | None:
    """None for a line in which too little is sound for it to be one of the list."""
    hand, situation, action, index = (_cell(row, roles, role) for role in ("hand", "situation", "action", "index"))
    if any(INSURANCE.match(text.lower()) for text in (hand, situation, action)):
        return Statement("insurance", "") if index or action else None
    hand = next(filter(parse_label, (_cell(row, roles, "pair-card"), _cell(row, roles, "soft-total"))), hand)
    if hand in ("2", "12") and _marked_kinds(row, roles) == [PAIR, SOFT]:
        hand = "A,A"
    said = matchup(situation) or Statement(situation or hand, _cell(row, roles, "up"))
    sound = (
        bool(parse_label(said.hand))
        + bool(parse_upcard_list(said.up))
        + bool(meaning(action) or parse_threshold(index))
    )
    if sound < 2 and not (said.hand and parse_number(index) is not None):
        return None
    return Statement(said.hand or hand_above, said.up, action or said.action, below=_cell(row, roles, "below"))


def _marked_kinds(row: list[str], roles: Roles) -> list[str]:
    """By a yes in the column for that kind, or by the column that the hand is in."""
    return [
        kind
        for kind, flag, hand in ((PAIR, "pair", "pair-card"), (SOFT, "soft", "soft-total"))
        if _cell(row, roles, flag).lower() in _TRUE or parse_label(_cell(row, roles, hand))
    ]


def _kind(row: list[str], roles: Roles, section: Section) -> Section:
    word = _cell(row, roles, "kind")
    named = parse_section(word) or _title([word]) or Section(word.upper() if word.upper() in (HARD, SOFT, PAIR) else "")
    otherwise = HARD if roles.keys() & {"soft", "soft-total"} else section.kind
    return Section(next(iter(_marked_kinds(row, roles)), named.kind or otherwise), named.option or section.option)


def _with_indices(said: Statement, row: list[str], roles: Roles, area: Area, inquiry: Inquiry) -> Iterator[Statement]:
    columns = roles.get("index", [])
    if not columns:
        yield said
        return
    if are_limits(columns):
        columns = _limit(columns, row, area, inquiry)
    elif len(columns) > 1:
        columns = [column for column in columns if row[column.number] not in BLANKS]
    ours = [one.heading.lower() for role in ("hand", "up", "action", "index") for one in roles.get(role, ())]
    for column in columns:
        side = _cell(row, roles, "reach") or column.side or "".join(one.side for one in roles.get("action", ()))
        side = side or ">=" * (ours == ["hand", "up", "action", "index"] and column.number == area.columns.start + 3)
        text, one = row[column.number], said._replace(action=said.action or column.action)
        plays = [one._replace(at=text)] if parse_threshold(text) else plays_in(one, text)
        for play in plays:
            threshold = parse_threshold(play.at)
            yield play if not threshold or threshold.reach else play._replace(at=f"{side} {play.at}".strip())
        if not plays:
            inquiry.unread[area] = " ".join(filter(None, row[area.columns.start : area.columns.stop]))


def _limit(columns: list[Column], row: list[str], area: Area, inquiry: Inquiry) -> list[Column]:
    """Of a lowest and a highest count, the one that is set. An index has a single count."""
    texts = {column.number: row[column.number] for column in columns}
    limits = [
        column
        for column in sorted(columns, key=lambda column: column.side, reverse=True)
        if texts[column.number] not in BLANKS
        and texts[column.number].lower().strip("+-.") not in _NO_LIMIT
        and abs(parse_number(texts[column.number]) or 0) < MAX_TRUE_COUNT
    ]
    if not limits:
        inquiry.note("Passed over the lines that hold at every count, which are no indices.", [area])
    if len(limits) < 2:
        return limits
    lower, upper = (texts[column.number] for column in limits)
    problem = f"{area}: the play is for counts from {lower} to {upper}, and an index has one limit."
    options = {"lower": "Keep the lower limit", "upper": "Keep the upper limit"} | LEAVE_OUT
    answer = inquiry.ask(f"limits-{area.lines.start + 1}", problem, options, [area])
    return {"lower": limits[:1], "upper": limits[1:]}.get(answer or "", [])
