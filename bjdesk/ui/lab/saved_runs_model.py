"""The saved runs as a table, of which the ticked ones are set side by side."""

import time
from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QObject, Qt, Signal

from bjdesk.lab.lineup import Assumptions
from bjdesk.lab.report import Report
from bjdesk.simulation.figures import NOT_APPLICABLE
from bjdesk.storage import lab_runs
from bjdesk.storage.errors import ProfileError
from bjdesk.storage.lab_runs import LabRun, Listing, UnreadableRunError
from bjdesk.storage.profile import Profile
from bjdesk.ui.widgets.item_model import ROOT, ModelIndex, header_data

LONGEST_RUN_NAME = 60
_TITLES = ("Run", "Saved", "Rounds", "Edge")
_TICKED_UNASKED = 3  # of the newest runs: as many as fit side by side


class SavedRuns(QAbstractTableModel):
    """The saved runs, as a table. A run is read only when it is first looked at, so that a long list opens at once."""

    comparison_changed = Signal()
    failed = Signal(object)

    def __init__(self, profile: Profile, assumptions: Assumptions, parent: QObject) -> None:
        super().__init__(parent)
        self._profile, self._assumptions = profile, assumptions
        self._listings: list[Listing] = []
        self._read: dict[int, LabRun | str] = {}  # a run, or why it cannot be read
        self._ticked: set[int] | None = None  # None until the person ticks for themselves
        self.problem = ""
        try:
            self._listings = lab_runs.list_runs(profile)
        except ProfileError as error:
            self.problem = str(error)

    def name_at(self, row: int) -> str:
        return self._listings[row].name

    def run_at(self, row: int) -> LabRun | None:
        found = self._load(row)
        return None if isinstance(found, str) else found

    def problem_at(self, row: int) -> str:
        found = self._load(row)
        return found if isinstance(found, str) else ""

    def compared(self, *, every_seat: bool) -> list[tuple[str, Report]]:
        """The ticked runs by name, the oldest first."""
        ticks = self._ticks()
        rows = [row for row, listing in enumerate(self._listings) if listing.id in ticks]
        return [
            (self.name_at(row), Report(run, seat, self._assumptions))
            for row in reversed(rows)
            if (run := self.run_at(row))
            for seat in (range(len(run.result.players)) if every_seat else [run.seat])
        ]

    def set_assumptions(self, assumptions: Assumptions) -> None:
        self._assumptions = assumptions

    def add(self, name: str, run: LabRun) -> bool:
        try:
            listing = lab_runs.add_run(self._profile, name, run)
        except ProfileError as error:
            self.failed.emit(ProfileError(f"{error}\n\nThe run has not been saved."))
            return False
        self.beginInsertRows(ROOT, 0, 0)
        self._listings.insert(0, listing)
        self._read[listing.id] = run
        if self._ticked is not None:
            self._ticked.add(listing.id)
        self.endInsertRows()
        self._tell_ticks()
        return True

    def rename(self, row: int, name: str) -> None:
        name = " ".join(name.split())[:LONGEST_RUN_NAME]
        if name and self._store(lab_runs.rename_run, self._listings[row].id, name):
            self._listings[row] = self._listings[row]._replace(name=name)
            self._tell_ticks()

    def delete(self, row: int) -> None:
        run_id = self._listings[row].id
        if self._store(lab_runs.delete_run, run_id):
            self.beginRemoveRows(ROOT, row, row)
            del self._listings[row]
            self._read.pop(run_id, None)
            self.endRemoveRows()
            self._tell_ticks()

    def toggle(self, row: int) -> None:
        if self.run_at(row):
            self._ticked = self._ticks() ^ {self._listings[row].id}
            self._tell_ticks()

    def rowCount(self, parent: ModelIndex = ROOT) -> int:
        return 0 if parent.isValid() else len(self._listings)

    def columnCount(self, parent: ModelIndex = ROOT) -> int:
        return 0 if parent.isValid() else len(_TITLES)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        return header_data(_TITLES, section, role, left=0)

    def flags(self, index: ModelIndex) -> Qt.ItemFlag:
        own = Qt.ItemFlag.ItemIsEditable | Qt.ItemFlag.ItemIsUserCheckable
        return super().flags(index) | own if index.column() == 0 else super().flags(index)

    def data(self, index: ModelIndex, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        row, column = index.row(), index.column()
        if role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.EditRole):
            return self._text(row, column)
        if role == Qt.ItemDataRole.CheckStateRole and column == 0:
            ticked = self._listings[row].id in self._ticks() and self.run_at(row)
            return Qt.CheckState.Checked if ticked else Qt.CheckState.Unchecked
        return header_data(_TITLES, column, role, left=0)

    def setData(self, index: ModelIndex, value: Any, role: int = Qt.ItemDataRole.EditRole) -> bool:
        if role == Qt.ItemDataRole.CheckStateRole:
            self.toggle(index.row())
        else:
            self.rename(index.row(), value)
        return True

    def _text(self, row: int, column: int) -> str:
        listing = self._listings[row]
        if column < 2:
            return time.strftime("%Y-%m-%d %H:%M", time.localtime(listing.time)) if column else listing.name
        run = self.run_at(row)
        if column == 2:
            return f"{run.result.rounds:,}" if run else NOT_APPLICABLE
        return Report(run, run.seat, self._assumptions).edge_text if run else "Cannot be read"

    def _ticks(self) -> set[int]:
        return {each.id for each in self._listings[:_TICKED_UNASKED]} if self._ticked is None else self._ticked

    def _tell_ticks(self) -> None:
        if self._listings:
            self.dataChanged.emit(self.index(0, 0), self.index(len(self._listings) - 1, 0))
        self.comparison_changed.emit()

    def _load(self, row: int) -> LabRun | str:
        run_id = self._listings[row].id
        if run_id not in self._read:
            try:
                self._read[run_id] = lab_runs.load_run(self._profile, run_id)
            except (UnreadableRunError, ProfileError) as error:
                self._read[run_id] = str(error)
        return self._read[run_id]

    def _store(self, change: Callable[..., None], *arguments: object) -> bool:
        try:
            change(self._profile, *arguments)
        except ProfileError as error:
            self.failed.emit(error)
            return False
        return True
