"""Pieces that the home screen and the summary share."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from PySide6.QtGui import QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QBoxLayout, QHeaderView, QSizePolicy, QTableView, QWidget

from bjdesk.drills.path import DrillProgress
from bjdesk.engine.money import format_money
from bjdesk.ui.widgets.controls import column, row_table
from bjdesk.ui.widgets.paint import LEFT

if TYPE_CHECKING:
    from bjdesk.ui.drills.progress import ProgressPlot

CHARTED_LATER = "From your second result on, your progress is charted here."


def cost_text(cost: float, stake: int) -> str:
    cents = cost * stake
    return "under 1¢" if 0 < cents < 0.5 else format_money(round(cents))


def listing(name: str, *headings: str) -> QTableView:
    """Its first column takes the spare width."""
    table = row_table(name)
    rows = QStandardItemModel(0, len(headings), table)
    rows.setHorizontalHeaderLabels(headings)
    table.setModel(rows)
    table.setEditTriggers(table.EditTrigger.NoEditTriggers)
    table.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
    table.setMinimumHeight(90)
    header = table.horizontalHeader()
    header.setDefaultAlignment(LEFT)
    header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
    header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
    return table


def fill(table: QTableView, lines: Sequence[Sequence[str]]) -> None:
    """The selected row stays selected."""
    rows = table.model()
    assert isinstance(rows, QStandardItemModel)
    rows.setRowCount(len(lines))
    for place, line in enumerate(lines):
        for across, text in enumerate(line):
            rows.setItem(place, across, QStandardItem(text))


class Charts(QWidget):
    """The plots of a drill's runs. Loads the plots, which is slow, only once there is something to plot."""

    def __init__(self, arrange: Callable[..., QBoxLayout]) -> None:
        super().__init__()
        self._arrange = arrange
        self.progress: ProgressPlot | None = None
        self._layout = column()
        self._layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(self._layout)

    def show_charts(self, charted: DrillProgress) -> None:
        if self.progress is None:
            from bjdesk.ui.drills.progress import ProgressPlot

            self.progress = ProgressPlot(self._arrange)
            self._layout.addWidget(self.progress)
            self.progress.show()
        self.progress.show_charts(charted)
