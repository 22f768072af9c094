"""From files to what they hold."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from bjdesk.engine.errors import InputError
from bjdesk.files.documents import read_bytes
from bjdesk.files.sheets.charts import read_chart
from bjdesk.files.sheets.codes import BLANKS, read_legend
from bjdesk.files.sheets.grids import GridLine, take_grids
from bjdesk.files.sheets.hands import hands_of
from bjdesk.files.sheets.index_lists import indices_in_grids, read_indices, without_values
from bjdesk.files.sheets.limits import MAX_BYTES, check_cells
from bjdesk.files.sheets.pages import SourceFile, pages_of
from bjdesk.files.sheets.ramps import Steps, take_ramp
from bjdesk.files.sheets.results import Imported, Inquiry, Reading
from bjdesk.files.sheets.tables import IndexLine, take_tables
from bjdesk.files.sheets.wording import listed


def read_files(paths: Iterable[Path], answers: Mapping[str, str] | None = None) -> Imported:
    """Raises InputError for anything that is ambiguous and has no answer."""
    reading = read_sources(list(paths), answers or {})
    if reading.open_questions:
        raise InputError(" ".join(question.problem for question in reading.open_questions))
    return reading.imported


def read_sources(sources: Sequence[SourceFile | Path], answers: Mapping[str, str]) -> Reading:
    """All of them make one strategy. `answers` settles doubts, by their keys."""
    inquiry = Inquiry(answers)
    lines: list[GridLine] = []
    index_lines: list[IndexLine] = []
    legend: dict[str, str] = {}
    ramps: dict[str, Steps] = {}
    files = [
        one if isinstance(one, SourceFile) else SourceFile(one.name, read_bytes(one, MAX_BYTES)) for one in sources
    ]
    unused = []
    for page in (page for file in files for page in pages_of(file)):
        steps = take_ramp(page, inquiry)
        in_lists, indices = take_tables(page)
        in_grids, rest = take_grids(page)
        used, key = bool(in_lists or indices or in_grids), read_legend(rest.cells)
        lines += in_lists + without_values(in_grids, inquiry)
        index_lines += indices
        legend |= key
        ramps |= {page.name: steps} if steps else {}
        unused += [] if used or steps or key else [page.name]
    if not (lines or index_lines or ramps):
        raise InputError(
            f"found no chart, index list or ramp in {listed(file.name for file in files)}. A chart has the dealer's "
            "cards, 2 to A, along the top, and a hand such as 16, A7 or 8,8 at the start of each row"
        )
    if unused:
        inquiry.note(f"Found nothing to read in {listed(unused)}.")
    hands = hands_of(lines, inquiry)
    check_cells(files[0].name, sum(len(hand.line.cells) for hand in hands))  # a range stands for many rows
    numbered, hands = indices_in_grids(hands)
    index_set = read_indices(index_lines, numbered, inquiry) if index_lines or numbered else None
    has_plays = any(text not in BLANKS for hand in hands for _, text in hand.line.cells)
    if numbered and has_plays:
        inquiry.note("Cells with an index in them, and any that are missing, are left to basic strategy.")
    chart, unsettled = read_chart(hands, legend, inquiry, partial=bool(numbered)) if has_plays else ((), {})
    imported = Imported(chart, index_set, *_one_ramp(ramps, inquiry))
    return Reading(imported, tuple(inquiry.notes), tuple(inquiry.questions.values()), unsettled)


def _one_ramp(ramps: dict[str, Steps], inquiry: Inquiry) -> Steps | tuple[None, None]:
    if len(set(ramps.values())) < 2:
        return next(iter(ramps.values()), (None, None))
    options = {str(number): page for number, page in enumerate(ramps, 1)}
    answer = inquiry.ask("ramp", f"There are {len(ramps)} ramps.", options)
    return ramps[options[answer]] if answer else (None, None)
