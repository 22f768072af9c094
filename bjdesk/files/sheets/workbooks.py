"""XLSX and ODS workbooks. Calamine holds a sheet as one dense array, so a sheet is measured before it sees it."""

import datetime
import io
import re
import zipfile
from xml.parsers import expat

from bjdesk.engine.errors import InputError
from bjdesk.files.sheets.limits import check_cells, check_unpacked

_PARTS = re.compile(r"mimetype|.*\.(xml|rels)", re.IGNORECASE)
_TEXT_SLACK = 20  # since few cells are as long as the longest
_ADDRESS = re.compile(r"([A-Z]*)([0-9]*)")


def workbook_sheets(name: str, raw: bytes) -> dict[str, list[list[str]]]:
    """The visible sheets, by title."""
    try:
        return _sheets(_measured(name, raw))
    except (InputError, KeyboardInterrupt, SystemExit):
        raise
    except BaseException:  # damage raises a dozen kinds of error, and a panic in calamine is not even an Exception
        raise InputError(f"{name} is damaged, or is not a workbook: save it again as XLSX, ODS or CSV") from None


def _measured(name: str, raw: bytes) -> io.BytesIO:
    """A copy that holds only what was measured, since an archive may lie about its sizes."""
    copied, extent = io.BytesIO(), _Extent(name)
    with zipfile.ZipFile(io.BytesIO(raw)) as archive, zipfile.ZipFile(copied, "w") as copy:
        check_unpacked(name, sum(part.file_size for part in archive.infolist()))
        for title, part in {part.filename: part for part in archive.infolist()}.items():
            if _PARTS.fullmatch(title):
                with archive.open(part) as file:
                    content = file.read(part.file_size)
                if content and title != "mimetype":
                    extent.add(content)
                copy.writestr(title, content)
    copied.seek(0)
    return copied


class _Extent:
    """The size of a workbook. Counts the cells that the parts of either format span, and stops at the limit."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._earlier = self._line = self._column = self._height = self._width = self._letters = self._longest = 0

    def add(self, content: bytes) -> None:
        self._line = self._column = self._letters = 0
        parser = expat.ParserCreate()
        parser.StartElementHandler = self._element
        parser.CharacterDataHandler = lambda text: self._write(len(text))
        parser.Parse(content, True)
        # One long text may be shared by every cell, and each would get its own copy.
        check_unpacked(self._name, self._longest * self._cells // _TEXT_SLACK)

    @property
    def _cells(self) -> int:
        return self._earlier + self._height * self._width

    def _element(self, tag: str, qualified: dict[str, str]) -> None:
        given = {key.rpartition(":")[2]: value for key, value in qualified.items()}
        match tag.rpartition(":")[2]:
            case "table" | "sheetData":
                self._earlier = self._cells
                self._line = self._height = self._width = 0
            case "row" | "table-row":
                self._line = abs(int(given.get("r", 0))) or self._line + abs(int(given.get("number-rows-repeated", 1)))
                self._column = 0
            case "c" | "table-cell" | "covered-table-cell":
                self._step(given)
            case "v" | "is" | "f":
                self._fill()
            case "s":  # a run of spaces
                self._write(abs(int(given.get("c", 1))))
            case "si":
                self._letters = 0
            case "sst":  # calamine makes room for as many strings as this promises
                check_unpacked(self._name, int(given.get("uniqueCount", 0)))

    def _write(self, letters: int) -> None:
        self._letters += letters
        self._longest = max(self._longest, self._letters)

    def _step(self, given: dict[str, str]) -> None:
        self._letters = 0
        self._write(len(given.get("string-value", "")))
        self._column += abs(int(given.get("number-columns-repeated", 1)))
        if address := _ADDRESS.fullmatch(given.get("r", "").upper()[:20]):
            letters = sum((ord(letter) - ord("@")) * 26**power for power, letter in enumerate(address[1][::-1]))
            self._column, self._line = letters or self._column, int(address[2] or self._line)
        else:
            raise ValueError(given["r"])
        if any("value" in key or key == "formula" for key in given):
            self._fill()

    def _fill(self) -> None:
        self._height, self._width = max(self._height, self._line), max(self._width, self._column)
        check_cells(self._name, self._cells)


def _sheets(file: io.BytesIO) -> dict[str, list[list[str]]]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    workbook, sheets = CalamineWorkbook.from_filelike(file), {}
    for about in workbook.sheets_metadata:
        if about.typ == SheetTypeEnum.WorkSheet and about.visible == SheetVisibleEnum.Visible:
            sheet = workbook.get_sheet_by_name(about.name)
            rows = [list(map(_text, row)) for row in sheet.to_python(skip_empty_area=False)]
            for (top, left), (bottom, right) in sheet.merged_cell_ranges or ():
                for row in rows[top : bottom + 1]:
                    row[left : right + 1] = rows[top][left : left + 1] * len(row[left : right + 1])
            if any(map(any, rows)):
                sheets[about.name] = rows
    return sheets


def _text(value: object) -> str:
    if isinstance(value, datetime.date):
        return f"{value.year}-{value.month:02}-{value.day:02}"
    return f"{value:.12g}" if isinstance(value, float) else str(value)
