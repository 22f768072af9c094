"""The file's own grid, where the person sees what was read and says what a column, a block or a code is."""

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QAbstractItemView, QTableView, QWidget

from bjdesk.files.sheets import ImportQuestion, Reading
from bjdesk.files.sheets.wording import column_letters, quoted
from bjdesk.ui.importing.questions import QuestionList
from bjdesk.ui.importing.source_model import ASKED, READ, UNUSED, SourceModel
from bjdesk.ui.widgets import theme
from bjdesk.ui.widgets.chart_grid import GridCell, GridKey
from bjdesk.ui.widgets.controls import Choice, Label, Panel, column, named
from bjdesk.ui.widgets.paint import colour

_WIDEST_LETTERS = 22
_SAMPLED_LINES = 60  # that decide a column's width


class SourceView(QWidget):
    """`details` tells of the selected cell, and is placed by the dialog."""

    answered = Signal(str, object)

    def __init__(self) -> None:
        super().__init__()
        self._reading: Reading | None = None
        self.model, self._key = SourceModel(self), GridKey()
        self.page: Choice[str] = Choice({}, "File or sheet")
        self.table = named(QTableView(wordWrap=False), "Your file")
        self.table.setModel(self.model)
        self.table.setTabKeyNavigation(False)
        self.table.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.table.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.table.setCornerButtonEnabled(False)
        self.table.setStyleSheet("QTableCornerButton::section { background: transparent; border: none; }")
        for header in self.table.horizontalHeader(), self.table.verticalHeader():
            header.setHighlightSections(False)
        self.table.horizontalHeader().setResizeContentsPrecision(_SAMPLED_LINES)
        self.table.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
        self.setFocusProxy(self.table)
        layout = column(self.page, self.table, self._key)
        layout.setContentsMargins(0, 6, 0, 0)
        layout.setSpacing(4)
        self.setLayout(layout)
        self.cell, self.remark, self.choices = (
            Label(bold=True, wrap=True),
            Label(kind="faint", wrap=True),
            QuestionList(),
        )
        self.details = Panel(self.cell, self.remark, self.choices)
        self.choices.answered.connect(self.answered)
        self.page.currentIndexChanged.connect(self._show_page)
        self.table.selectionModel().currentChanged.connect(self._explain)

    def show_reading(self, reading: Reading) -> None:
        self._reading, names = reading, [grid.name for grid in reading.grids]
        if self.page.values != names:
            with QSignalBlocker(self.page):
                self.page.offer({name: name for name in names})
        self.page.setVisible(len(names) > 1)
        self._show_page()

    def point_at(self, question: ImportQuestion) -> None:
        if question.areas and not self.model.cells_of(question):
            self.page.set_value(question.areas[0].page)
        if cells := self.model.cells_of(question):
            self.table.scrollTo(self.model.index(*min(cells)), QAbstractItemView.ScrollHint.PositionAtCenter)

    def _show_page(self) -> None:
        if not (self._reading and self._reading.grids):
            return
        tones, grid = theme.colours(), self._reading.grids[self.page.currentIndex()]
        self.model.looks = {
            READ: (colour(tones.good, 0.16), colour(tones.text)),
            ASKED: (colour(tones.series[2 if tones is theme.LIGHT else 0], 0.4), colour(tones.text)),
            UNUSED: (colour(tones.line, 0.35), colour(tones.faint)),
        }
        self._key.show_entries(
            [(GridCell("", fill, tones.text), state) for state, (fill, _) in self.model.looks.items()]
        )
        same, current = grid.cells == self.model.grid.cells, self.table.currentIndex()
        place, scrolled = (current.row(), current.column()), self.table.verticalScrollBar().value()
        self.model.show_grid(grid, self._reading)
        self._size_cells()
        if same:
            self.table.setCurrentIndex(self.model.index(*place))
        self.table.verticalScrollBar().setValue(scrolled if same else 0)
        self._explain()

    def _size_cells(self) -> None:
        """A title runs on over the empty cells beside it, as in a spreadsheet, and widens no column."""
        metrics, cells = self.fontMetrics(), self.model.grid.cells
        self.table.verticalHeader().setDefaultSectionSize(metrics.height() + 7)
        self.table.clearSpans()
        for line, row in enumerate(cells[: _SAMPLED_LINES * 4]):
            filled = [at for at, text in enumerate(row) if text]
            if len(filled) == 1 and filled[0] < len(row) - 1 and len(row[filled[0]]) > len("Ds"):
                self.table.setSpan(line, filled[0], 1, len(row) - filled[0])
        widest = metrics.averageCharWidth() * _WIDEST_LETTERS * (1 if self.model.columnCount() > 1 else 3)
        self.table.horizontalHeader().setMinimumSectionSize(metrics.horizontalAdvance("Dh") + 20)
        self.table.horizontalHeader().setMaximumSectionSize(widest)
        self.table.resizeColumnsToContents()

    def _explain(self) -> None:
        current = self.table.currentIndex()
        place = current.row(), current.column()
        if not (self._reading and current.isValid()):
            self.cell.setText("Is something misread?")
            self.remark.setText("Select a cell to say what its column, its rows or its code mean.")
            self.choices.show_questions([])
        else:
            address, text = f"{column_letters(place[1])}{place[0] + 1}", current.data()
            self.cell.setText(f"Cell {address}: {quoted(text)}" if text else f"Cell {address} is empty")
            self.choices.show_questions([one for one in self._reading.choices if place in self.model.cells_of(one)])
            self.remark.setText(f"{self.model.state(*place)}." if text and not self.choices.questions else "")
        self.remark.setVisible(bool(self.remark.text()))
