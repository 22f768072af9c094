"""The saved runs, and some of them side by side."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFontMetrics, QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QAbstractItemView, QCheckBox, QHeaderView, QMessageBox

from bjdesk.lab.report import Report
from bjdesk.ui.lab.figures import LabTab
from bjdesk.ui.lab.saved_runs_model import SavedRuns
from bjdesk.ui.lab.text_tables_model import SideBySide
from bjdesk.ui.widgets.controls import STRETCH, Label, button, fit_to_font, row, row_table

_WIDEST = ("0000-00-00 00:00", "10,000,000,000", "Cannot be read")
_CELL_PADDING, _ROW_PADDING = 24, 9
_WIDEST_FIGURE = "−$10,000 to +$10,000"
_WIDEST_COLUMN = 1.8  # times that; any wider, and the eye loses its row
_FRAME = 4


class SavedPage(LabTab):
    opened = Signal(int)

    def __init__(self, saved: SavedRuns) -> None:
        super().__init__()
        self._saved = saved
        self.table = row_table("Saved runs")
        self.table.setModel(saved)
        self.table.setWordWrap(False)
        self.table.setTextElideMode(Qt.TextElideMode.ElideLeft)  # runs at one table differ in their names' ends
        self.table.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        # Fitting columns to their contents would read every run.
        self.table.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        fit_to_font(self.table, self._fit_columns)
        self.remark = Label(wrap=True)
        self.open = button("Open", self._open)
        self.rename = button("Rename", self._rename)
        self.delete = button("Delete…", self._ask_to_delete)
        self.lay_out(self.table, self.remark, row(self.open, self.rename, self.delete, STRETCH), growing=0)
        keys = {
            "Space": self._tick,
            "Return": self._open,
            "Enter": self._open,
            "F2": self._rename,
            "Del": self._ask_to_delete,
        }
        for key, act in keys.items():
            QShortcut(QKeySequence(key), self.table, act).setContext(Qt.ShortcutContext.WidgetShortcut)
        self.table.doubleClicked.connect(self._open)
        self.table.selectionModel().currentRowChanged.connect(self._describe)

    @property
    def _row(self) -> int:
        return self.table.currentIndex().row()

    def refresh(self) -> None:
        if not self.table.selectionModel().hasSelection():
            self.table.selectRow(max(self._row, 0))
        self._describe()

    def _fit_columns(self, metrics: QFontMetrics) -> None:
        for place, sample in enumerate(_WIDEST, 1):
            self.table.setColumnWidth(place, metrics.horizontalAdvance(sample) + _CELL_PADDING)

    def _describe(self) -> None:
        chosen = self._row >= 0
        problem = self._saved.problem_at(self._row) if chosen else self._saved.problem
        hint = "Tick the runs to set side by side." if chosen else "No runs yet. Each one is saved here as it ends."
        self.remark.show_as(problem or hint, "bad" if problem else "faint")
        self.open.setEnabled(chosen and not problem)
        self.rename.setEnabled(chosen)
        self.delete.setEnabled(chosen)

    def _tick(self) -> None:
        if self._row >= 0:
            self._saved.toggle(self._row)

    def _open(self) -> None:
        if self._row >= 0:
            self.opened.emit(self._row)

    def _rename(self) -> None:
        if self._row >= 0:
            name = self._saved.index(self._row, 0)
            self.table.setCurrentIndex(name)
            self.table.edit(name)

    def _ask_to_delete(self) -> None:
        if self._row < 0:
            return
        question = f"Delete “{self._saved.name_at(self._row)}”? This cannot be undone."
        box = QMessageBox(
            QMessageBox.Icon.Question, "Delete this run?", question, QMessageBox.StandardButton.Cancel, self
        )
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        # The row is looked up on the click: a run that ends meanwhile moves it down.
        box.addButton("&Delete", QMessageBox.ButtonRole.DestructiveRole).clicked.connect(self._delete)
        box.setDefaultButton(QMessageBox.StandardButton.Cancel)
        box.open()

    def _delete(self) -> None:
        self._saved.delete(self._row)


class SideBySidePage(LabTab):
    def __init__(self, saved: SavedRuns) -> None:
        super().__init__()
        self._saved = saved
        self.model, self.table = SideBySide(self), row_table("Runs side by side")
        self.table.setModel(self.model)
        self.table.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        fit_to_font(self.table, lambda _: self._fit_cells())
        self._shown: list[tuple[str, Report]] = []
        self.remark, self.every_seat = Label(kind="faint", wrap=True), QCheckBox("Every seat")
        below = row(self.remark, self.every_seat)
        below.setStretch(0, 1)
        self.table.horizontalHeader().setStretchLastSection(True)
        self.lay_out(self.table, below, growing=0)
        self.every_seat.toggled.connect(self.refresh)
        self.table.selectionModel().currentChanged.connect(self._explain)

    def refresh(self) -> None:
        compared = self._saved.compared(every_seat=self.every_seat.isChecked())
        if compared != self._shown:
            self._shown = compared
            self.model.show_reports(compared)
            self._fit_cells()
        self._explain()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_cells()

    def _fit_cells(self) -> None:
        """Under a style sheet, Qt's own fitting makes rows of one line two or three lines tall."""
        metrics = self.table.fontMetrics()
        self.table.horizontalHeader().setFixedHeight(2 * metrics.height() + 12)
        width = metrics.horizontalAdvance(_WIDEST_FIGURE)
        titles = max((metrics.horizontalAdvance(cells[0]) for cells in self.model.rows), default=0) + _CELL_PADDING
        runs, bar = max(self.model.columnCount() - 1, 1), self.table.verticalScrollBar().sizeHint().width()
        each = min(max((self.width() - titles - bar - _FRAME) // runs, width), round(width * _WIDEST_COLUMN))
        for place in range(self.model.columnCount()):
            self.table.setColumnWidth(place, each if place else titles)
        self.table.setMaximumWidth(titles + runs * each + bar + _FRAME if self.model.rows else self.maximumWidth())
        for line, cells in enumerate(self.model.rows):
            room = each - _CELL_PADDING // 2
            boxes = (metrics.boundingRect(0, 0, room, 0, Qt.TextFlag.TextWordWrap, cell) for cell in cells[1:])
            self.table.setRowHeight(line, max(box.height() for box in boxes) + _ROW_PADDING)

    def _explain(self) -> None:
        cell = self.table.currentIndex()
        if not self.model.rows:
            self.remark.setText("Tick some runs under Saved runs, and they appear here.")
        elif not cell.isValid():
            self.remark.setText("The runs ticked under Saved runs. Choose a row to have it explained.")
        else:
            self.remark.setText(self.model.explanation(cell))
