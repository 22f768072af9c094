"""Numbers in a grid of a chart's shape: indices, codes for plays, or values that are no strategy at all."""

import re
from collections import defaultdict
from collections.abc import Iterable

from bjdesk.files.sheets.codes import BLANKS, meaning
from bjdesk.files.sheets.grids import GridLine
from bjdesk.files.sheets.numbers import are_values, parse_threshold
from bjdesk.files.sheets.results import Inquiry, SourceGrid

_USES = {"indices": "Indices", "codes": "Codes for plays", "values": "Values, to be left out"}
_ABOUT_INDICES = re.compile(r"ind[ei][xc]|deviat|departure|illustrious|i18|fab ?4|hi-?lo|true.count")
_ABOUT_VALUES = re.compile(r"(?<![a-z])(evs?|expect\w+|values|prob\w*|odds|returns?|frequenc\w+|wins?)(?![a-z])")
_FEWEST_INDICES = 3  # fewer bare digits among plays may be slips
_MAX_CODES = 8

Cells = tuple[tuple[int, str], ...]


def split_numbers(
    lines: list[GridLine], grids: Iterable[SourceGrid], inquiry: Inquiry
) -> tuple[list[GridLine], dict[GridLine, Cells]]:
    """The lines with their plays alone, and the indices that were in each."""
    blocks: dict[str, list[GridLine]] = defaultdict(list)
    for line in lines:
        blocks[line.block].append(line)
    titles = {grid.name: " ".join((grid.name, *(" ".join(row) for row in grid.unused))).lower() for grid in grids}
    texts = [text for line in lines for _, text in line.cells if text not in BLANKS]
    numbers = list(filter(_is_number, texts))
    slips = all(map(str.isdigit, numbers)) and len(numbers) < min(_FEWEST_INDICES, len(texts))
    played = {line.label for line in lines if line.cells[1:] and all(meaning(text) for _, text in line.cells)}
    uses = {
        key: "codes" if slips else _use(block, titles[block[0].area.page], played, inquiry)
        for key, block in blocks.items()
    }
    plays: list[GridLine] = []
    numbered: dict[GridLine, Cells] = {}
    for line in lines:
        if uses[line.block] == "codes":
            plays.append(line)
        elif uses[line.block] == "indices":
            plays.append(line._replace(cells=tuple((up, "" if parse_threshold(t) else t) for up, t in line.cells)))
            if indices := tuple(cell for cell in line.cells if parse_threshold(cell[1])):
                numbered[plays[-1]] = (*numbered.get(plays[-1], ()), *indices)
    return plays, numbered


def _is_number(text: str) -> bool:
    return bool(parse_threshold(text.strip("%$ ")))


def _use(block: list[GridLine], title: str, played: set[str], inquiry: Inquiry) -> str | None:
    """`played` has the labels of the lines, in any grid, that are full of plays."""
    texts = [text for line in block for _, text in line.cells if text not in BLANKS]
    numbers = list(filter(_is_number, texts))
    if not numbers:
        return "codes"
    key, areas = f"numbers-{block[0].block}", [line.area for line in block]
    only_numbers = 2 * len(numbers) > len(texts)
    filled = any(all(parse_threshold(text) for _, text in line.cells) for line in block if line.cells[1:])
    clear: str | None = "indices"
    titled = bool(_ABOUT_INDICES.search(title))
    tenths = any(re.search(r"[.,][1-46-9]", text) for text in numbers)
    if only_numbers and (are_values(numbers) or (_ABOUT_VALUES.search(title) and not titled)):
        clear = "values"
    elif filled and all(map(str.isdigit, numbers)) and len(set(numbers)) <= _MAX_CODES:
        has_plays = "12" in played & {line.label for line in block}  # no pair has that label
        clear = None if has_plays or (played and len(set(texts)) == 1) else "codes"
    elif not titled and (tenths or (filled and (played or len(set(numbers)) <= _FEWEST_INDICES))):
        clear = None
    if clear:
        use: str | None = inquiry.offer(key, "The numbers in this grid are", _USES, areas, clear)
    else:
        inquiry.part = "indices" if played else None
        use = inquiry.ask(key, f"{areas[0]}: nothing says what the numbers in this grid are.", _USES, areas)
    if use == "values":
        inquiry.note(f"Passed over the grid at {areas[0]}, which holds values and not plays.", areas)
    return use
