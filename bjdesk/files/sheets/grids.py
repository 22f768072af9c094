"""Finding the grids on a page: headers of dealer's cards, the hands beneath them, and the sections' titles."""

import itertools
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

from bjdesk.engine.cards import ACE, TEN
from bjdesk.files.sheets.codes import BLANKS, meaning, unmerged
from bjdesk.files.sheets.labels import HIGH_ACE, Section, parse_label, parse_section, parse_upcards
from bjdesk.files.sheets.numbers import parse_threshold
from bjdesk.files.sheets.pages import Page
from bjdesk.files.sheets.results import Area, Inquiry
from bjdesk.strategy.chart import PAIR, SOFT, UPCARDS

_NEARLY_ALL = 8  # upcards
_WIDEST = 60  # columns
_MAX_OF_ONE_KIND = 24  # rows
_SHORT_CODE = 2
_ALL_RANKS = (2, 3, 4, 5, 6, 7, 8, 9, TEN, TEN, TEN, TEN, ACE)


class GridLine(NamedTuple):
    """What a file says about one label, not yet understood."""

    label: str
    section: Section
    cells: tuple[tuple[int, str], ...]  # each an upcard and its text
    area: Area
    block: str  # the address of its header
    extra: str = ""  # a play beyond the last column
    headless: bool = False  # the upcards are taken to run from 2 to the ace

    @property
    def named(self) -> str:
        return f"{self.area} ({self.label})"


class _Header(NamedTuple):
    line: int
    columns: dict[int, tuple[int, ...]]
    left: int  # the first column that its labels may be in

    @property
    def span(self) -> range:
        return range(min(self.columns), max(self.columns) + 1)


def page_section(page: Page) -> Section:
    return next(filter(None, map(parse_section, page.titles)), Section())


def take_grids(page: Page, inquiry: Inquiry) -> tuple[list[GridLine], Page]:
    """The lines of its grids, whichever way round they are, and what is left of the page."""
    for find in _headers, _totals, _implied:
        found = [(list(_lines(way, find(way))), way) for way in (page.copy(), page.transposed())]
        lines, rest = max(found, key=lambda one: _merit(one[0]))
        if find is _totals and all(lines for lines, _ in found):
            problem = f"{page.name}: the top and the side both count past 11. Which has the dealer's cards?"
            key, options = f"dealer-{page.address(0, 0)}", {"top": "The top", "side": "The side"}
            lines, rest = found[inquiry.ask(key, problem, options, [lines[0].area]) == "side"]
        if len(lines) > _MAX_OF_ONE_KIND and page_section(page).kind:  # its name mentions a kind by chance
            return take_grids(replace(page, titles=()), inquiry)
        if _merit(lines)[0]:
            return lines, rest.transposed() if rest.turned else rest
    return [], page


def _merit(lines: list[GridLine]) -> tuple[int, int]:
    """Pairs against upcards read both ways round, but only a hand is played alike against every card."""
    hands = [line for line in lines if parse_label(line.label) or not line.label]
    alike = sum(len({text for _, text in line.cells}) == 1 for line in hands)
    return sum(_is_cell(text) for line in hands for _, text in line.cells), alike


def _is_cell(text: str) -> bool:
    return bool(text) and bool(meaning(text) or parse_threshold(text.rstrip("% ")))


def _headers(page: Page) -> list[_Header]:
    headers = []
    for line, row in enumerate(page.cells):
        left = 0
        for run in _runs(row):
            if _is_header(page, line, columns := _as_counted(page, line, run)):
                headers.append(_Header(line, columns, left))
                left = max(columns) + 1
    return headers


def _as_counted(page: Page, line: int, run: dict[int, tuple[int, ...]]) -> dict[int, tuple[int, ...]]:
    """A header that counts from 1: to 13 it names the ranks, and over an empty first column the ace is 11."""
    first, row = min(run), page.cells[line]
    if row[first : first + HIGH_ACE] != [str(number) for number in range(1, HIGH_ACE + 1)]:
        return run
    if _is_empty(page, line, first):
        return {column: upcards for column, upcards in run.items() if column != first}
    if [page.at(line, first + step) for step in (11, 12, 13)] == ["12", "13", ""]:
        return run | {first + step: (TEN,) for step in (10, 11, 12)}
    return run


def _is_empty(page: Page, line: int, column: int) -> bool:
    return all(row[column] in (*BLANKS, "0", page.at(line, column)) for row in page.cells[line:])


def _totals(page: Page) -> list[_Header]:
    """A header that goes on past the ace, as a program's array does."""
    runs = ((line, run) for line, row in enumerate(page.cells) for run in _runs(row))
    whole = ((line, run) for line, run in runs if len(set(run.values())) == len(UPCARDS))
    return [_Header(line, run, 0) for line, run in whole if min(run) and parse_label(page.cells[-1][min(run) - 1])][:1]


def _runs(row: list[str]) -> Iterator[dict[int, tuple[int, ...]]]:
    """Dealer's cards side by side. An empty column may part them, until all ten have been seen."""
    run: dict[int, tuple[int, ...]] = {}
    for column, text in enumerate(row):
        upcards = parse_upcards(text) if text else ()
        if run:
            whole = len(set(itertools.chain(*run.values()))) == len(UPCARDS)
            again = text != row[column - 1] and any(row[earlier] == text for earlier in run)
            if (again and (whole or not row[column - 1])) or (not upcards and (text or whole or not row[column - 1])):
                yield run
                run = {}
        if upcards and len(run) < _WIDEST:
            run[column] = upcards
    if run:
        yield run


def _is_header(page: Page, line: int, columns: dict[int, tuple[int, ...]]) -> bool:
    beside = [page.at(line, min(columns) - 1), page.at(line, max(columns) + 1)]
    if beside[1] == "12" and _is_empty(page, line, max(columns) + 1):
        beside[1] = ""  # it counts on over empty columns
    labels = [label for label in map(parse_label, beside) if label]
    if any(label.kind in (SOFT, PAIR) or (not label.kind and max(label.numbers) > HIGH_ACE) for label in labels):
        return False  # the hands of a grid that lies the other way round
    upcards = tuple(dict.fromkeys(itertools.chain(*columns.values())))
    if len(upcards) >= _NEARLY_ALL:
        return beside[0] != "0" or TEN in upcards
    highest = len(upcards) > 1 and upcards == UPCARDS[-len(upcards) :]  # surrender tables leave out the low cards
    return highest and page.at(line, max(columns)) != "1"


def _implied(page: Page) -> list[_Header]:
    """The header that a grid without one would have."""
    runs = _runs_of(page, lambda text: bool(meaning(text))) or _runs_of(page, lambda text: len(text) == 1)
    if not runs:
        return []
    first, width = max(dict.fromkeys(runs), key=runs.count)
    order = UPCARDS if width == len(UPCARDS) else _ALL_RANKS
    return [_Header(-1, {first + step: (upcard,) for step, upcard in enumerate(order)}, 0)]


def _runs_of(page: Page, is_code: Callable[[str], bool]) -> list[tuple[int, int]]:
    """The first column and the width of each run of codes that is as long as a chart's row."""
    runs = []
    for row in page.cells:
        for codes, cells in itertools.groupby(enumerate(row), lambda cell: is_code(cell[1])):
            columns = [column for column, _ in cells]
            if codes and len(columns) in (len(UPCARDS), len(_ALL_RANKS)):
                runs.append((columns[0], len(columns)))
    return runs if len(runs) > 1 else []


def _lines(page: Page, headers: list[_Header]) -> Iterator[GridLine]:
    """A header rules down to the next one. Its title may stand anywhere since the last hand above it."""
    last_used = dict.fromkeys(range(len(page.cells[0]) if page.cells else 0), -1)
    for number, header in enumerate(headers):
        below = (other for other in headers[number + 1 :] if other.line > header.line)
        end = next((other.line for other in below if other.columns.keys() & header.span), len(page.cells))
        section, block = page_section(page), page.address(header.line, header.span.start)
        codes = Counter(row[column] for row in page.cells[header.line + 1 : end] for column in header.columns)
        for line in range(max(last_used[column] for column in header.span) + 1, end):
            shift = _shift(page, line, header)
            texts = [page.at(line, column + shift) for column in header.columns]
            margin = list(filter(None, page.cells[line][header.left : header.span.start]))
            label = _label(margin, page.cells[line][header.span.start : header.span.start + shift])
            if not label and line != header.line and parse_label(on_the_right := page.at(line, header.span.stop)):
                label = on_the_right
            among_titles = line < header.line and not any(map(_is_cell, texts[len(texts) // 2 :]))
            if line == header.line:
                section = _title(margin) or section
            elif _explains(label, texts, codes):
                continue
            elif among_titles or not _is_hand(label, texts):
                section = _title(margin + texts) or section
                continue
            else:
                section = _title([text for text in margin if text != label]) or section
                cells = tuple((up, page.at(line, at + shift)) for at, ups in header.columns.items() for up in ups)
                extra, after = (page.at(line, header.span.stop + shift + step) for step in (0, 1))
                extra = extra if meaning(extra) and (not after or after == extra) else ""
                area = page.area(line, range(max(header.span.start - 1, 0), header.span.stop + shift))
                yield GridLine(label, section, cells, area, block, extra, headless=header.line < 0)
            is_title = line == header.line and page.at(line, header.span.start - 1)[1:].isalpha()
            page.blank(line, range(header.span.start - 1 + is_title, header.span.stop + shift))
            last_used |= dict.fromkeys(header.span, line)


def _shift(page: Page, line: int, header: _Header) -> int:
    """How far a line's cells lie right of their header: it has no corner, or a label held an unquoted comma."""
    first, label = header.span.start, page.at(line, header.span.start - 1)
    for shift in (3, 2, 1) if line != header.line else ():
        spilt = [page.at(line, first + step) for step in range(shift)]
        overflows = all(_is_cell(page.at(line, header.span.stop + step)) for step in range(shift))
        if overflows and all(spilt) and not meaning(spilt[-1]) and parse_label(_label([label], spilt)):
            return shift
    return 0


def _label(margin: list[str], spilt: list[str]) -> str:
    """The cell nearest the plays, unless the hand is in two cells, or has a remark after it."""
    if spilt:
        return ",".join(filter(None, [*margin[-1:], *spilt])).replace(",,", ",")
    if len(margin) > 1 and margin[-2].upper() in ("A", "H", "S", "P") and parse_label(",".join(margin[-2:])):
        return ",".join(margin[-2:])
    return next((text for text in reversed(margin) if parse_label(text)), "".join(margin[-1:]))


def _explains(label: str, texts: list[str], codes: Counter[str]) -> bool:
    """A legend's entry: a code, and its meaning in a cell that is merged across the grid."""
    groups = [text for text in unmerged((label, *texts)) if text != "="]
    words = [text for text in groups if len(text) > _SHORT_CODE and texts.count(text) > 1]
    if parse_label(label):
        return groups[1:] == words != [] and codes[label] > 0 and sum(codes[text] for text in words) <= len(texts)
    has_code = any(len(text) <= _SHORT_CODE for text in groups) or (
        len(groups) == 2 and 0 < len(label) <= 4 and label not in words
    )
    return bool(words) and has_code and len(groups) <= 2 * len(words) + 1


def _is_hand(label: str, texts: list[str]) -> bool:
    """Not a title, a note or a legend."""
    filled = [text for text in texts if text not in BLANKS]
    if parse_label(label):
        fills_the_line = 2 * len(filled) > len(texts) and set(filled) != {label}
        marks = sum(len(text) <= _SHORT_CODE or _is_cell(text) for text in filled)
        return bool(filled) and (fills_the_line or 2 * marks > len(filled))
    if len(set(filled)) == 1 and filled[0].lower() in ([label.lower()] if label else ["surrender", "double"]):
        return False  # a title in one merged cell
    repeats = len(set(filled)) < len(filled) - 1
    return repeats and sum(bool(meaning(text)) for text in filled) > len(texts) // 2


def _title(texts: list[str]) -> Section | None:
    if any(len(text) <= 3 and text.isalpha() for text in texts):
        return None  # a legend's entry, such as P beside Split
    sections = list(filter(None, map(parse_section, set(texts))))
    kinds, options = ({part for part in parts if part} for parts in zip(Section(), *sections, strict=True))
    return Section("".join(kinds), "".join(options)) if sections and len(kinds) < 2 > len(options) else None
