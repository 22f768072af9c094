"""Exporting history, statistics, the chart or lab results."""

import contextlib
import tempfile
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtWidgets import QFormLayout, QListWidget, QProgressBar, QWidget

from bjdesk.files.exports.export import Export, Subject, Written, has_records
from bjdesk.storage.profile import FILE_NAME, explained
from bjdesk.storage.replacing import Replacement
from bjdesk.storage.schema import ALL_TIME
from bjdesk.ui.models.errand import Errand
from bjdesk.ui.models.statistics_model import plural
from bjdesk.ui.models.table_model import TableModel
from bjdesk.ui.views.dialogs.choosing import choose_file
from bjdesk.ui.views.widgets import STRETCH, Card, Choice, Dialog, Label, button, close_box, column, named, row


class Offer(NamedTuple):
    title: str
    subject: Subject
    contents: str
    if_empty: str = "No rounds have been played yet."
    this_sitting: bool = False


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
        "Statistics, this sitting", Subject.STATISTICS, _FIGURES, "This sitting has no rounds yet.", this_sitting=True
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
    def __init__(self, table: TableModel, parent: QWidget) -> None:
        super().__init__(parent, "Export")
        self._table, self.errand = table, Errand(self)
        self._scratch = contextlib.ExitStack()
        self.offers = named(QListWidget(), "What to export")
        self.offers.addItems([offer.title for offer in OFFERS])
        self.offers.setFixedWidth(self.offers.sizeHintForColumn(0) + 40)
        self.title, self.contents = Label(size=1.2, bold=True), Label(wrap=True)
        self.empty, self.remark = Label(kind="faint", wrap=True), Label(wrap=True)
        self.as_json = Choice(_FORMATS, "Format")
        self.progress = named(QProgressBar(maximum=_STEPS, textVisible=False), "Exported so far")
        self.save, self.stop = button("&Export…", self._choose_file), button("&Stop", self.errand.stop)
        self.save.setDefault(True)
        form = QFormLayout()
        form.addRow("&Format", self.as_json)
        chosen = row(self.offers, Card(self.title, self.contents, self.empty, STRETCH, form))
        footer = row(self.progress, self.stop, STRETCH, self.save, close_box(self))
        footer.setStretch(2, 100)
        self.setLayout(column(chosen, self.remark, footer))
        self.offers.setCurrentRow(0)
        for signal in self.offers.currentRowChanged, self.errand.busy_changed, table.figures_changed:
            signal.connect(self._refresh)
        self.errand.progressed.connect(lambda share: self.progress.setValue(round(share * _STEPS)))
        self.errand.refused.connect(lambda why: self.remark.show_as(why, "bad"))
        self.finished.connect(self._clean_up)
        self._refresh()
        self.setMinimumSize(640, 290)
        self.resize(640, 290)

    def export_to(self, path: Path) -> None:
        self._table.catch_up()  # or the file would give away a result that is still being dealt
        rules = self._table.sitting.setup.rules
        wanted = Export(self._offer.subject, self.as_json.value(), self._folder(), rules, self._scope)
        self.progress.setValue(0)
        self.remark.show_as(f"Writing {path.name}. You can play on, but keep this dialog open.", "faint")
        self.errand.run(wanted.save, Replacement(path), done=partial(self._report, path), reports=True)

    @property
    def _offer(self) -> Offer:
        return OFFERS[self.offers.currentRow()]

    @property
    def _scope(self) -> int:
        return self._table.sitting.saved.sitting.id if self._offer.this_sitting else ALL_TIME

    def _folder(self) -> Path:
        """A profile that is not being saved is copied to where the child process can read it."""
        profile = self._table.sitting.profile
        if profile.path:
            return profile.path.parent
        with explained(Path(tempfile.gettempdir()) / FILE_NAME):
            folder = Path(self._scratch.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
            profile.copy_to(folder / FILE_NAME)
        return folder

    def _refresh(self) -> None:
        offer, busy = self._offer, self.errand.busy
        found = has_records(self._table.sitting.profile, offer.subject, self._scope)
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
        self.errand.close()
        self._scratch.close()
