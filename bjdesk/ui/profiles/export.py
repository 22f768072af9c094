"""Exporting history, statistics, the chart or lab results."""

import contextlib
import tempfile
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtWidgets import QFormLayout, QListWidget, QProgressBar, QWidget

from bjdesk.atomic_file import AtomicFile
from bjdesk.files.exports.export import Export, Subject, Written, has_records
from bjdesk.folders import FILE_NAME
from bjdesk.storage.profile import explained
from bjdesk.storage.schema import ALL_TIME
from bjdesk.text.numbers import plural
from bjdesk.ui.jobs.file_job import FileJob
from bjdesk.ui.jobs.pool import JobPool
from bjdesk.ui.table.model import TableModel
from bjdesk.ui.widgets.controls import STRETCH, Choice, Dialog, Label, Panel, button, close_box, column, named, row
from bjdesk.ui.widgets.file_chooser import choose_file


class Offer(NamedTuple):
    title: str
    subject: Subject
    contents: str
    if_empty: str = "No rounds have been played yet."
    this_session: bool = False


_FIGURES = "A row for each player: wins and losses, money bet and won, return, streaks, accuracy and luck."
OFFERS = (
    Offer(
        "History",
        Subject.HISTORY,
        "A row for each bet that you have played, oldest first: the time, rules, cards, plays, result and bankroll.",
    ),
    Offer(
        "Statistics, all time",
        Subject.STATISTICS,
        f"{_FIGURES} Practice is left out.",
        "No rounds have been played yet, apart from any practice.",
    ),
    Offer(
        "Statistics, this session", Subject.STATISTICS, _FIGURES, "This session has no rounds yet.", this_session=True
    ),
    Offer(
        "Strategy chart",
        Subject.CHART,
        "Basic strategy for this table's rules, with the exceptions for hands of three or more cards.",
    ),
    Offer(
        "Lab results",
        Subject.LAB,
        "Each seat of every saved run: its edge and margin of error, win an hour, and risk of ruin.",
        "The lab has no saved runs yet.",
    ),
)
_FORMATS = {False: "CSV, for spreadsheets", True: "JSON, for programs"}
_STEPS = 1000


class ExportDialog(Dialog):
    def __init__(self, table: TableModel, jobs: JobPool, parent: QWidget) -> None:
        super().__init__(parent, "Export")
        self._table, self.file_job = table, FileJob(jobs, self)
        self._scratch = contextlib.ExitStack()
        self.offers = named(QListWidget(), "What to export")
        self.offers.addItems([offer.title for offer in OFFERS])
        self.offers.setFixedWidth(self.offers.sizeHintForColumn(0) + 40)
        self.title, self.contents = Label(size=1.2, bold=True), Label(wrap=True)
        self.empty, self.remark = Label(kind="faint", wrap=True), Label(wrap=True)
        self.as_json = Choice(_FORMATS, "Format")
        self.progress = named(QProgressBar(maximum=_STEPS, textVisible=False), "Exported so far")
        self.save, self.stop = button("&Export…", self._choose_file), button("&Stop", self.file_job.stop)
        self.save.setDefault(True)
        form = QFormLayout()
        form.addRow("&Format", self.as_json)
        chosen = row(self.offers, Panel(self.title, self.contents, self.empty, STRETCH, form))
        footer = row(self.progress, self.stop, STRETCH, self.save, close_box(self))
        footer.setStretch(2, 100)
        self.setLayout(column(chosen, self.remark, footer))
        self.offers.setCurrentRow(0)
        for signal in self.offers.currentRowChanged, self.file_job.busy_changed, table.figures_changed:
            signal.connect(self._refresh)
        self.file_job.progressed.connect(lambda share: self.progress.setValue(round(share * _STEPS)))
        self.file_job.refused.connect(lambda why: self.remark.show_as(why, "bad"))
        self.finished.connect(self._clean_up)
        self._refresh()
        self.setMinimumSize(640, 290)
        self.resize(640, 290)

    def export_to(self, path: Path) -> None:
        self._table.catch_up()  # or the file would give away a result that is still being dealt
        rules = self._table.session.setup.rules
        wanted = Export(self._offer.subject, self.as_json.value(), self._folder(), rules, self._scope)
        self.progress.setValue(0)
        self.remark.show_as(f"Writing {path.name}. You can play on, but keep this dialog open.", "faint")
        self.file_job.run(wanted.save, AtomicFile(path), done=partial(self._report, path), reports=True)

    @property
    def _offer(self) -> Offer:
        return OFFERS[self.offers.currentRow()]

    @property
    def _scope(self) -> int:
        return self._table.session.saved.session.id if self._offer.this_session else ALL_TIME

    def _folder(self) -> Path:
        """A profile that is not being saved is copied to where the child process can read it."""
        profile = self._table.session.profile
        if profile.path:
            return profile.path.parent
        with explained(Path(tempfile.gettempdir()) / FILE_NAME):
            folder = Path(self._scratch.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
            profile.copy_to(folder / FILE_NAME)
        return folder

    def _refresh(self) -> None:
        offer, busy = self._offer, self.file_job.busy
        found = has_records(self._table.session.profile, offer.subject, self._scope)
        self.title.setText(offer.title)
        self.contents.setText(offer.contents)
        self.empty.setText("" if found else offer.if_empty)
        self.save.setEnabled(found and not busy)
        for part in self.stop, self.progress:
            part.setVisible(busy)

    def _choose_file(self) -> None:
        suffix = ".json" if self.as_json.value() else ".csv"
        kinds = {f"{self.as_json.currentText()} (*{suffix})": suffix}
        choose_file(self, "Export", kinds, self.export_to, save_as=f"bjdesk-{self._offer.subject}{suffix}")

    def _report(self, path: Path, written: Written) -> None:
        words = " ".join([f"Wrote {plural(written.records, 'row')} to {path}.", *written.notices])
        self.remark.show_as(words, "" if written.notices else "good")

    def _clean_up(self) -> None:
        self.file_job.close()
        self._scratch.close()
