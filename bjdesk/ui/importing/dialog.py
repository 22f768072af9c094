"""Opening, dropping or pasting a strategy, and looking it over before it is taken."""

from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import QMimeData, QSize, QStandardPaths, Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication, QKeySequence, QShortcut
from PySide6.QtWidgets import QBoxLayout, QCheckBox, QDialogButtonBox, QFileDialog, QStackedWidget, QTabWidget, QWidget

from bjdesk.engine.rules import Rules
from bjdesk.files.sheets import Imported, Reading, SourceFile
from bjdesk.files.sheets.limits import MAX_BYTES, MEGABYTE
from bjdesk.files.sheets.results import contents
from bjdesk.files.sheets.wording import listed
from bjdesk.strategy.indices import IndexSet
from bjdesk.ui.importing.chart_preview import ChartPreview
from bjdesk.ui.importing.lists import list_view, show_indices, show_ramp
from bjdesk.ui.importing.model import ImportModel
from bjdesk.ui.importing.questions import Questions
from bjdesk.ui.importing.source_view import SourceView
from bjdesk.ui.jobs.pool import JobPool
from bjdesk.ui.widgets.controls import STRETCH, Dialog, Label, Panel, button, column, row, spaced_grid
from bjdesk.ui.widgets.speech import announce

_FILE_KINDS = "Spreadsheets and text (*.csv *.tsv *.txt *.xlsx *.xlsm *.ods);;All files (*)"
_FRAME = QSize(16, 44)
_SAMPLES = {
    "A chart": ("|2|3|4|…|A", "12|H|H|S|…|H", "A,7|S|Ds|Ds|…|H", "8,8|P|P|P|…|P"),
    "Indices": ("Hand|Dealer|Index|Play", "16|10|0|Stand", "12|3|+2|Stand", "10|A|+4|Double"),
    "A bet ramp": ("Count|Bet", "+1|$10", "+2|$20", "+3|$40"),
}


def _sample(title: str, lines: tuple[str, ...]) -> Panel:
    grid = spaced_grid(16, 4)
    for down, line in enumerate(lines):
        for across, text in enumerate(line.split("|")):
            grid.addWidget(Label(text, "" if down else "faint"), down, across, Qt.AlignmentFlag.AlignCenter)
    return Panel(Label(title, bold=True), grid)


def _welcome() -> QWidget:
    heading = Label("Drop files here, open them, or paste cells from a spreadsheet", size=1.3, bold=True)
    kinds = Label(
        f"CSV, TSV, XLSX or ODS, up to {MAX_BYTES // MEGABYTE} MB. Most layouts will do, such as these:", "faint"
    )
    promise = Label("You will see what was read, and how it differs from best play, before anything changes.", "faint")
    for label in heading, kinds, promise:
        label.setAlignment(Qt.AlignmentFlag.AlignCenter)
    samples = row(STRETCH, *(_sample(*sample) for sample in _SAMPLES.items()), STRETCH)
    layout = column(STRETCH, heading, kinds, samples, promise, STRETCH)
    layout.setSpacing(16)
    page = QWidget()
    page.setLayout(layout)
    return page


class ImportDialog(Dialog):
    """The preview of an import. Once it is accepted, `imported` holds what was read."""

    def __init__(self, parent: QWidget, rules: Rules, jobs: JobPool) -> None:
        super().__init__(parent, "Import a Strategy", modal=True)
        self.setAcceptDrops(True)
        self.imported = Imported()
        self.model = ImportModel(rules, jobs, self)
        self.open_files, self.paste = button("&Open Files…", self._choose_files), button("&Paste", self._paste)
        self.adding = QCheckBox("&Add to what is here")
        self.adding.setToolTip("For a strategy in several parts. Otherwise the next files take the place of these.")
        self.status, self.problem = Label(bold=True, wrap=True), Label(kind="bad", wrap=True)
        self._shown: Sequence[SourceFile | Path] = ()
        self._pages = QStackedWidget()
        self._pages.addWidget(_welcome())
        self._pages.addWidget(self._preview())
        kinds = QDialogButtonBox.StandardButton
        buttons = QDialogButtonBox(kinds.Ok | kinds.Cancel)
        self.take = buttons.button(kinds.Ok)
        self.take.setText("&Import")
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        bottom = row(self.open_files, self.paste, self.adding, self.status, buttons)
        bottom.setStretchFactor(self.status, 1)
        self.status.setAlignment(Qt.AlignmentFlag.AlignCenter)
        layout = column(self._pages, self.problem, bottom)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        QShortcut(QKeySequence.StandardKey.Paste, self).activated.connect(self._paste)
        QShortcut(QKeySequence.StandardKey.Open, self).activated.connect(self._choose_files)
        self.model.changed.connect(self._refresh)
        self._refresh()
        self.open_files.setFocus()
        self.setMinimumSize(820, 490)
        self.resize(QSize(1060, 660).boundedTo(self.screen().availableSize() - _FRAME))

    def accept(self) -> None:
        if self.model.ready:
            self.imported = self.model.imported
            super().accept()

    def done(self, result: int) -> None:
        self.model.close()
        super().done(result)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        self._take(event.mimeData())
        event.setDropAction(Qt.DropAction.CopyAction)  # a move would empty the cells that were dragged
        event.accept()

    def _preview(self) -> QWidget:
        self.chart, self.questions, self.tabs = ChartPreview(self.model), Questions(), QTabWidget()
        self.source = SourceView()
        self.indices, self.ramp = (
            list_view("Indices", ("Hand", "Play, by the count")),
            list_view("Ramp", ("Count", "Bet")),
        )
        self.questions.list.answered.connect(self.model.answer)
        self.questions.list.entered.connect(self.source.point_at)
        self.source.answered.connect(self.model.answer)
        self.source.table.selectionModel().currentChanged.connect(self._order_tabs)
        self._panels = row(self.source.details, self.questions, self.chart.details)
        self._halves = column(self.tabs, self._panels)
        self._halves.setContentsMargins(0, 0, 0, 0)
        for layout, shares in (self._halves, (2, 1)), (self._panels, (0, 5, 4)):
            for place, share in enumerate(shares):
                layout.setStretch(place, share)
        self.tabs.currentChanged.connect(self._arrange)
        page = QWidget()
        page.setLayout(self._halves)
        return page

    def _order_tabs(self) -> None:
        """Choices come and go, and would otherwise follow the buttons."""
        lines = *self.source.choices.questions.values(), *self.questions.list.questions.values()
        pages = self.tabs, self.source.page, self.source.table, self.chart.grid, self.indices, self.ramp
        panels = *(line.choice for line in lines), self.questions.scroller, self.chart.next, self.open_files
        for first, second in pairwise(filter(self.isAncestorOf, (*pages, *panels))):
            self.setTabOrder(first, second)

    def _arrange(self) -> None:
        """The chart is wide, so the panels go below it. A file or a list is tall, so they go beside it."""
        wide = self.tabs.currentWidget() is self.chart
        down, across = QBoxLayout.Direction.TopToBottom, QBoxLayout.Direction.LeftToRight
        self._halves.setDirection(down if wide else across)
        self._panels.setDirection(across if wide else down)
        self.chart.details.setVisible(wide)
        self.source.details.setVisible(self.tabs.currentWidget() is self.source)

    def _choose_files(self) -> None:
        folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        chooser = QFileDialog(self, "Open a Chart, Indices or a Ramp", folder, _FILE_KINDS)
        chooser.setFileMode(QFileDialog.FileMode.ExistingFiles)
        chooser.filesSelected.connect(self._open)
        chooser.finished.connect(chooser.deleteLater)
        chooser.open()

    def _open(self, names: list[str]) -> None:
        self.model.load(list(map(Path, names)), adding=self.adding.isChecked())

    def _paste(self) -> None:
        self._take(QGuiApplication.clipboard().mimeData() or QMimeData())

    def _take(self, data: QMimeData) -> None:
        if names := [url.toLocalFile() for url in data.urls() if url.isLocalFile()]:
            self._open(names)
        else:
            self.model.paste(data.text(), adding=self.adding.isChecked())

    def _refresh(self) -> None:
        model = self.model
        names, held = listed(source.name for source in model.sources), contents(model.imported)
        self.status.setText("Reading…" if model.busy else f"{names}: {held}" if held else names)
        self.problem.setText(model.problem)
        self.problem.setVisible(bool(model.problem))
        self.adding.setVisible(model.reading is not None)
        self.take.setEnabled(model.ready)
        self.take.setToolTip("Settle the questions first." if model.reading and model.reading.open_questions else "")
        if model.reading and not model.busy:
            self._show(model.reading)
        if not model.busy and (model.problem or model.reading):
            announce(self, model.problem or f"{self.status.text()}. {self.questions.heading.text()}")

    def _show(self, reading: Reading) -> None:
        chart, indices, ramp, unit = reading.imported
        self._pages.setCurrentIndex(1)
        self.chart.refresh()
        show_indices(self.indices, indices or IndexSet())
        show_ramp(self.ramp, ramp or (), unit)
        lists = [(self.indices, "Indices")] * (indices is not None) + [(self.ramp, "Ramp")] * (ramp is not None)
        self.source.show_reading(reading)
        self.questions.show_reading(reading)
        pages = [(self.source, "Your File"), *[(self.chart, "Chart")] * bool(chart or reading.unsettled), *lists]
        for page, title in pages:
            if self.tabs.indexOf(page) < 0:
                self.tabs.insertTab(pages.index((page, title)), page, title)
        for page in {self.chart, self.indices, self.ramp} - {page for page, _ in pages}:
            self.tabs.removeTab(self.tabs.indexOf(page))
        self._order_tabs()
        if self._shown != self.model.sources:
            self._shown = self.model.sources
            self.tabs.setCurrentIndex(0 if reading.open_questions else min(1, len(pages) - 1))
            self.tabs.currentWidget().setFocus()
            self.questions.focus_first_open()
