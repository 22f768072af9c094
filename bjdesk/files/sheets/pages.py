"""Files and pasted text as pages of tidy cells."""

import csv
import functools
import io
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import PurePath
from typing import NamedTuple

from bjdesk.engine.errors import InputError
from bjdesk.files.documents import decode
from bjdesk.files.sheets.codes import meaning
from bjdesk.files.sheets.labels import parse_label
from bjdesk.files.sheets.limits import check_bytes, check_cells
from bjdesk.files.sheets.numbers import parse_number
from bjdesk.files.sheets.results import Area, Inquiry
from bjdesk.files.sheets.sentences import names_a_matchup
from bjdesk.files.sheets.wording import column_letters
from bjdesk.files.sheets.workbooks import workbook_sheets

_DELIMITERS = ",;\t|"
_LINES_TRIED = 300
_ZIP, _OLD_OR_LOCKED = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_DECLARED = re.compile(r'"?sep=(.)"?[,;\t]*(?=\n)', re.IGNORECASE)
_BINARY = re.compile(r"^%PDF|[\x00-\x08]")
_TYPOGRAPHY = str.maketrans(
    dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-")
    | dict.fromkeys("\u2018\u2019", "'")
    | dict.fromkeys("\u201c\u201d", '"')
    | dict.fromkeys("\u00ad\u200b\u200e\u200f\u2060\ufeff\x1a¹²³", "")
)
_FORCED_TEXT = re.compile(r"""=?"(.*)"|'(.*?)'?""")
_EXPONENT = re.compile(r"-?\d(\.\d+)?[eE]\+0\d")
_WHOLE_FLOAT = re.compile(r"([+-]?\d+)[.,]0{1,2}")


class SourceFile(NamedTuple):
    name: str
    raw: bytes


@dataclass(frozen=True)
class Page:
    """A file of text, or one sheet of a workbook. A reader blanks the cells that it has understood."""

    name: str
    titles: tuple[str, ...]  # the sheet's name and the file's, which may say what kind of hands it holds
    cells: list[list[str]]  # every row as long as the longest
    number: int = 1  # among all that are read together
    turned: bool = False

    def at(self, line: int, column: int) -> str:
        return self.cells[line][column] if 0 <= column < len(self.cells[line]) else ""

    def area(self, lines: int | range, columns: int | range) -> Area:
        down, across = (range(one, one + 1) if isinstance(one, int) else one for one in (lines, columns))
        return Area(self.name, across, down) if self.turned else Area(self.name, down, across)

    def address(self, line: int, column: int) -> str:
        """`C1`, or on the second page `2.C1`."""
        line, column = (column, line) if self.turned else (line, column)
        return f"{self.number}." * (self.number > 1) + f"{column_letters(max(column, 0))}{max(line, 0) + 1}"

    def clear(self, area: Area) -> None:
        for line in area.lines:
            self.blank(line, area.columns)

    def blank(self, line: int, columns: Iterable[int]) -> None:
        for column in columns:
            if self.at(line, column):
                self.cells[line][column] = ""

    def copy(self) -> "Page":
        return replace(self, cells=[list(row) for row in self.cells])

    def transposed(self) -> "Page":
        return replace(self, cells=[list(row) for row in zip(*self.cells, strict=True)], turned=not self.turned)


def pages_of(source: SourceFile, inquiry: Inquiry) -> Iterator[Page]:
    name, raw = source
    check_bytes(name, len(raw))
    stem = PurePath(name).stem
    if raw.startswith(_OLD_OR_LOCKED):
        raise InputError(f"{name} is an old .xls workbook, or has a password: save it as plain XLSX, ODS or CSV")
    if raw.startswith(_ZIP):
        sheets = workbook_sheets(name, raw)
        for title, rows in sheets.items():
            yield _page(f"{name}, sheet {title}" if len(sheets) > 1 else name, (title, stem), rows)
    elif _BINARY.search(text := decode(raw, lambda doubt: inquiry.note(f"{name}: {doubt}"))):
        raise InputError(f"{name} is not text or a workbook: save it as CSV, TSV, XLSX or ODS")
    else:
        yield _page(name, (stem,), _split(name, text))


def _page(name: str, titles: tuple[str, ...], rows: Sequence[Sequence[str]]) -> Page:
    if not any(any(row[1:]) for row in rows):  # a spreadsheet that took the wrong delimiter made each line one cell
        rows = _split(name, "\n".join(row[0] if row else "" for row in rows))
    lengths = [max((column for column, cell in enumerate(row, 1) if cell), default=0) for row in rows]
    height, width = max((line for line, length in enumerate(lengths, 1) if length), default=0), max(lengths, default=0)
    check_cells(name, height * width)
    return Page(name, titles, [[*map(_tidy, row[:width]), *[""] * (width - len(row))] for row in rows[:height]])


def _split(name: str, text: str) -> list[list[str]]:
    """By the delimiter that makes the most sense of it. `csv.Sniffer` is misled by titles and by labels like A,7."""
    text = text.rstrip(f"\n {_DELIMITERS}") + "\n"
    check_cells(name, text.count("\n"))
    try:
        if declared := _DECLARED.match(text):
            return _rows(text[declared.end() :], declared[1])
        sample = "\n".join(text.lstrip("\n").split("\n", _LINES_TRIED)[:_LINES_TRIED])
        scores = {delimiter: _sense(_rows(sample, delimiter)) for delimiter in _DELIMITERS}
        best = max(scores, key=scores.__getitem__)
        in_words = 3 * sum(map(names_a_matchup, sample.split("\n"))) > len(list(filter(None, sample.split("\n"))))
        return _rows(text, " " if not in_words and _sense(_rows(sample, " ")) > 3 * scores[best] else best)
    except (csv.Error, ValueError) as error:
        raise InputError(f"{name} cannot be read as a table: {error}") from None


def _rows(text: str, delimiter: str) -> list[list[str]]:
    if delimiter == " ":
        return [line.split() for line in text.split("\n")]
    return list(csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True))


def _sense(rows: list[list[str]]) -> int:
    cells = (_tidy(cell) for row in rows if len(row) > 1 for cell in row[:_LINES_TRIED] if cell)
    return sum(bool(meaning(cell) or parse_label(cell)) or parse_number(cell) is not None for cell in cells)


@functools.lru_cache(maxsize=4096)
def _tidy(cell: str) -> str:
    text = " ".join(unicodedata.normalize("NFKC", cell.translate(_TYPOGRAPHY)).split())
    if _EXPONENT.fullmatch(text):
        text = f"{float(text):.12g}"
    for wrapping in _FORCED_TEXT, _WHOLE_FLOAT:
        if found := wrapping.fullmatch(text):
            text = found[found.lastindex or 0].strip()
    return text
