"""A page of the person's file as a table, coloured by what became of each cell."""

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt
from PySide6.QtGui import QColor

from bjdesk.files.sheets import ImportQuestion, Reading
from bjdesk.files.sheets.results import SourceGrid
from bjdesk.files.sheets.wording import column_letters

AnyIndex = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
Cell = tuple[int, int]

ASKED, READ, UNUSED = "Waits for an answer", "Read", "Title, note or passed over"
_TOP = QModelIndex()


class SourceModel(QAbstractTableModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.grid = SourceGrid("", [], [])
        self.looks: dict[str, tuple[QColor, QColor]] = {}  # the fill and the ink of each state
        self._asked: set[Cell] = set()
        self._captions: dict[tuple[Qt.Orientation, int], str] = {}

    def show_grid(self, grid: SourceGrid, reading: Reading) -> None:
        self.beginResetModel()
        self.grid = grid
        self._asked = {cell for question in reading.open_questions for cell in self.cells_of(question)}
        self._captions = {}
        for said in (*reading.choices, *reading.questions):
            areas = [area for area in said.areas if area.page == grid.name]
            if said.answer and areas and said.key.startswith("column-"):
                self._captions[Qt.Orientation.Horizontal, areas[0].columns.start] = said.options[said.answer]
            elif said.answer and areas and "soft" in said.options and len(areas[0].lines) == 1 < len(areas):
                self._captions[Qt.Orientation.Vertical, areas[0].lines.start] = said.options[said.answer]
        self.endResetModel()

    def cells_of(self, question: ImportQuestion) -> list[Cell]:
        return [
            (line, column)
            for area in question.areas
            if area.page == self.grid.name
            for line in area.lines
            for column in area.columns
            if column < self.columnCount() and area.code in ("", self.grid.cells[line][column].lower())
        ]

    def state(self, line: int, column: int) -> str:
        if (line, column) in self._asked:
            return ASKED
        return UNUSED if self.grid.unused[line][column] or not self.grid.cells[line][column] else READ

    def rowCount(self, parent: AnyIndex = _TOP) -> int:
        return 0 if parent.isValid() else len(self.grid.cells)

    def columnCount(self, parent: AnyIndex = _TOP) -> int:
        return 0 if parent.isValid() or not self.grid.cells else len(self.grid.cells[0])

    def data(self, index: AnyIndex, role: int = Role.DisplayRole) -> object:
        text, state = self.grid.cells[index.row()][index.column()], self.state(index.row(), index.column())
        facts: dict[int, object] = {
            Role.DisplayRole: text,
            Role.AccessibleDescriptionRole: state,
            Role.BackgroundRole: self.looks[state][0] if text or state == ASKED else None,
            Role.ForegroundRole: self.looks[state][1],
            Role.TextAlignmentRole: Qt.AlignmentFlag.AlignCenter,
        }
        return facts.get(role)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> str | None:
        if role != Role.DisplayRole:
            return None
        caption = self._captions.get((orientation, section), "")
        if orientation == Qt.Orientation.Horizontal:
            return f"{column_letters(section)}\n{caption}".strip()
        return f"{section + 1}  {caption}".strip()
