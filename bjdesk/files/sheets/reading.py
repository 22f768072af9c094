"""From files to what they hold, with an account of every line."""

import itertools
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from bjdesk.engine.errors import InputError
from bjdesk.files.documents import read_bytes
from bjdesk.files.sheets.charts import read_chart
from bjdesk.files.sheets.codes import meaning, read_legend
from bjdesk.files.sheets.grids import GridLine, take_grids
from bjdesk.files.sheets.hands import hands_of
from bjdesk.files.sheets.index_lists import read_indices
from bjdesk.files.sheets.labels import parse_label, parse_upcards
from bjdesk.files.sheets.limits import MAX_BYTES, check_cells
from bjdesk.files.sheets.number_grids import split_numbers
from bjdesk.files.sheets.pages import Page, SourceFile, pages_of
from bjdesk.files.sheets.ramps import SheetRamp, read_ramp, take_ramps
from bjdesk.files.sheets.results import LEAVE_OUT, Imported, Inquiry, Part, Reading, SourceGrid
from bjdesk.files.sheets.sentences import names_a_matchup
from bjdesk.files.sheets.tables import IndexLine, take_tables
from bjdesk.files.sheets.wording import listed, quoted

_PLAYS_IN_A_ROW = 6
_MAX_UNREAD_SHOWN = 10


def read_files(paths: Iterable[Path], answers: Mapping[str, str] | None = None, part: Part | None = None) -> Imported:
    """Raises InputError for anything that is ambiguous and has no answer: in that part, if one is named."""
    reading = read_sources(list(paths), answers or {})
    if waiting := reading.holding_up(part) if part else reading.open_questions:
        raise InputError(" ".join(question.problem for question in waiting))
    return reading.imported


def read_sources(sources: Sequence[SourceFile | Path], answers: Mapping[str, str]) -> Reading:
    """All of them make one strategy. `answers` settles questions, by their keys."""
    inquiry = Inquiry(answers)
    files = [
        one if isinstance(one, SourceFile) else SourceFile(one.name, read_bytes(one, MAX_BYTES)) for one in sources
    ]
    lines: list[GridLine] = []
    index_lines: list[IndexLine] = []
    ramps: list[SheetRamp] = []
    legend: dict[str, str] = {}
    grids: list[SourceGrid] = []
    for number, whole in enumerate((page for file in files for page in pages_of(file, inquiry)), 1):
        taken = any(grid.name == whole.name for grid in grids)
        page = replace(whole.copy(), number=number, name=f"{whole.name} ({number})" if taken else whole.name)
        ramps += take_ramps(page)
        in_lists, indices = take_tables(page, inquiry)
        in_grids, page = take_grids(page, inquiry)
        legend |= _take_legend(page)
        lines += in_lists + in_grids
        index_lines += indices
        grids.append(SourceGrid(page.name, whole.cells, page.cells))
        if page.cells == whole.cells and not any(names_a_matchup(" ".join(row)) for row in page.cells):
            inquiry.note(f"Found nothing to read in {page.name}.")
        else:
            _account_for_the_rest(page, inquiry, has_indices=bool(indices) or not lines)
    if not (lines or index_lines or ramps or inquiry.questions or inquiry.unread or inquiry.passed_over):
        raise InputError(
            f"found no chart, index list or ramp in {listed(file.name for file in files)}. A chart has the dealer's "
            "cards, 2 to A, along the top, and a hand such as 16, A7 or 8,8 at the start of each row"
        )
    lines, numbered = split_numbers(lines, grids, inquiry)
    inquiry.part = None if numbered else "chart"
    hands = hands_of(lines, inquiry)
    check_cells(files[0].name, sum(len(hand.line.cells) for hand in hands))  # a range stands for many rows
    inquiry.part = "indices"
    index_set = read_indices(index_lines, hands, numbered, inquiry)
    _ask_about_unread(inquiry)
    inquiry.part = "chart"
    chart, unsettled = read_chart(hands, legend, numbered, inquiry)
    inquiry.part = "ramp"
    imported = Imported(chart, index_set, *read_ramp(ramps, inquiry, alone=not (lines or index_lines)))
    _put_back(inquiry, grids)
    questions, choices = tuple(inquiry.questions.values()), tuple(inquiry.choices.values())
    return Reading(imported, tuple(inquiry.notes), questions, unsettled, choices, tuple(grids))


def _take_legend(page: Page) -> dict[str, str]:
    legend: dict[str, str] = {}
    for line, row in enumerate(page.cells):
        if entries := read_legend(row):
            legend |= entries
            page.blank(line, () if names_a_matchup(" ".join(row)) else range(len(row)))
    return legend


def _account_for_the_rest(page: Page, inquiry: Inquiry, *, has_indices: bool) -> None:
    """What looks like strategy is asked about, and any other line with a number in it is quoted."""
    remarks = []
    for line, row in enumerate(page.cells):
        area, text = page.area(line, range(len(row))), " ".join(dict.fromkeys(filter(None, row)))
        plays = [cell for cell in row if 0 < len(cell) < 3 and meaning(cell)]
        if len(plays) >= max(_PLAYS_IN_A_ROW, 2 * len(set(plays))):
            problem = f"{area}: these plays are under no header of dealer's cards."
            inquiry.ask("stray", problem, {"skip": "Leave out every such line"}, [area])
        elif has_indices and (names_a_matchup(text) or _is_listed(row)):
            inquiry.unread[area] = text
        elif re.search(r"\d", text) and not (parse_label(text) and sum(map(bool, row)) == 1):
            remarks.append(f"row {line + 1} ({quoted(text)})")
    if remarks:
        inquiry.note(f"{page.name}: these were taken for titles or notes: {listed(remarks)}.")


def _is_listed(row: list[str]) -> bool:
    """A hand, the dealer's card, and more."""
    cells = list(filter(None, row))
    return any(parse_label(hand) and parse_upcards(up) for hand, up in itertools.pairwise(cells[:-1]))


def _ask_about_unread(inquiry: Inquiry) -> None:
    problems = [f"{area}: {quoted(text)} could not be read as an index." for area, text in inquiry.unread.items()]
    if more := len(problems[_MAX_UNREAD_SHOWN:]):
        problems[_MAX_UNREAD_SHOWN:] = [f"Further lines like these: {more}."]
    if problems:
        problems.append("A line needs a hand, the dealer's card and a count, as in '16 vs 10: stand at 0'.")
        if inquiry.ask("unreadable", "\n".join(problems), LEAVE_OUT, inquiry.unread):
            inquiry.note(f"Left out {listed(inquiry.unread)}.", inquiry.unread)


def _put_back(inquiry: Inquiry, grids: list[SourceGrid]) -> None:
    """Cells that a reader took and then passed over count as unused."""
    by_name = {grid.name: grid for grid in grids}
    for area in inquiry.passed_over:
        grid, columns = by_name[area.page], slice(area.columns.start, area.columns.stop)
        for line in area.lines:
            grid.unused[line][columns] = grid.cells[line][columns]
