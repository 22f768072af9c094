"""A small table of figures that are already text."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractTableModel, QObject, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QHeaderView, QTableView

from bjdesk.engine.money import format_money
from bjdesk.ui.widgets import theme
from bjdesk.ui.widgets.controls import row_table
from bjdesk.ui.widgets.item_model import ROOT, ModelIndex, header_data


class Figure(NamedTuple):
    text: str
    sign: float = 0  # which colours it as good or bad


def gain(cents: float) -> Figure:
    return Figure(format_money(round(cents), signed=True), round(cents))


def share_room(view: QTableView, wide: int | None) -> None:
    """Column `wide` takes the spare room, and no other is cut short. Without it, all share the room alike."""
    header, modes = view.horizontalHeader(), QHeaderView.ResizeMode
    for number in range(header.count()):
        header.setSectionResizeMode(number, modes.Stretch if wide in (None, number) else modes.ResizeToContents)


class FigureRows(QAbstractTableModel):
    """The first column names the row."""

    def __init__(self, meanings: Mapping[str, str], parent: QObject) -> None:
        """`meanings` are by the columns' titles."""
        super().__init__(parent)
        self._titles, self._meanings = list(meanings), list(meanings.values())
        self.rows: list[list[Figure]] = []

    def view(self, name: str, wide: int | None = None) -> QTableView:
        view = row_table(name, padding=6)
        view.setModel(self)
        share_room(view, wide)
        return view

    def show_rows(self, rows: Sequence[Sequence[Figure | str]]) -> None:
        """While their number stays the same, so do the selection and the scrolling."""
        figures = [[Figure(cell) if isinstance(cell, str) else cell for cell in cells] for cells in rows]
        if figures and len(figures) == len(self.rows):
            self.rows = figures
            self.dataChanged.emit(self.index(0, 0), self.index(len(figures) - 1, len(self._titles) - 1))
        else:
            self.beginResetModel()
            self.rows = figures
            self.endResetModel()

    def rowCount(self, parent: ModelIndex = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: ModelIndex = ROOT) -> int:
        return 0 if parent.isValid() else len(self._titles)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role == Qt.ItemDataRole.ToolTipRole and section < len(self._meanings):
            return self._meanings[section]
        return header_data(self._titles, section, role, left=0)

    def data(self, index: ModelIndex, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        text, sign = self.rows[index.row()][index.column()]
        if role == Qt.ItemDataRole.ForegroundRole and sign:
            return QColor(theme.colours().good if sign > 0 else theme.colours().bad)
        if role == Qt.ItemDataRole.TextAlignmentRole:
            return header_data(self._titles, index.column(), role, left=0)
        return text if role == Qt.ItemDataRole.DisplayRole else None
