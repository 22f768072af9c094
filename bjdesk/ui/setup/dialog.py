"""Table set-up."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDialogButtonBox, QTabWidget, QWidget

from bjdesk.engine.errors import BjdeskError, InputError
from bjdesk.files.table_file import load_table, save_table
from bjdesk.game.checkpoint import TableChange
from bjdesk.game.saved_tables import SavedTables
from bjdesk.game.seating import Seating, check_installed
from bjdesk.text.sentences import sentence
from bjdesk.ui.jobs.pool import JobPool
from bjdesk.ui.setup.form import TaskDialog
from bjdesk.ui.setup.rules_page import RulesPage
from bjdesk.ui.setup.seats_page import SeatsPage
from bjdesk.ui.setup.table_naming import SaveTableDialog
from bjdesk.ui.table.model import TableModel
from bjdesk.ui.widgets.controls import Label, button, column, named, row
from bjdesk.ui.widgets.file_chooser import choose_file
from bjdesk.ui.widgets.messages import show_message

_FILES = {"Tables and rules (*.toml)": ".toml"}


class SetupDialog(TaskDialog):
    names_changed = Signal()  # `table_title` may now give another answer

    def __init__(self, model: TableModel, jobs: JobPool, parent: QWidget) -> None:
        super().__init__(parent, "Table Set-up")
        self._model = model
        model.catch_up()  # or the bankrolls would give away a result that is still being dealt
        seating = Seating(model.session)
        self.rules, self.seats = RulesPage(seating.rules, jobs), SeatsPage(seating, model.settings.now.faces)
        self.tabs = QTabWidget()
        self.tabs.addTab(self.seats, "&Players")
        self.tabs.addTab(self.rules, "&Rules")
        self.remark = Label(wrap=True)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.ok = buttons.addButton("Use This Table", QDialogButtonBox.ButtonRole.AcceptRole)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.open_file = named(
            button("&Open File…", self._choose_to_open), "Open file", "Open a table file or a rules file."
        )
        self.save_file = named(button("Save &File…", self._choose_to_save), "Save file", "Save this table to share.")
        self.keep = named(button("Save to &Lobby…", self._ask_name), "Save to lobby", "Keep this table under a name.")
        footer = row(self.keep, self.open_file, self.save_file, self.remark, buttons)
        footer.setStretch(3, 1)
        self.setLayout(column(self.tabs, footer))
        self.ok.setDefault(True)  # only now, or Cancel would keep the Enter key once it has had the focus
        for page in self.rules, self.seats:
            page.changed.connect(self._check)
        self._check()
        self.grow_to(1000, 590)

    def show_seat(self, place: int) -> None:
        self.tabs.setCurrentWidget(self.seats)
        self.seats.list.setCurrentRow(place)

    def accept(self) -> None:
        if change := self._check():
            super().accept()
            settings = self._model.settings
            if (faces := self.seats.faces_to_keep()) != settings.now.faces:
                settings.change(replace(settings.now, faces=faces))
            self._model.change_table(change)

    def _ask_name(self) -> None:
        asking = SaveTableDialog(SavedTables(self._model.session.profile), self.seats.seating.change().setup, self)
        asking.saved.connect(self._note_saved)
        asking.open()

    def _note_saved(self, name: str) -> None:
        self.remark.show_as(f"{name} is now in the lobby.")
        self.names_changed.emit()

    def _choose_to_open(self) -> None:
        choose_file(self, "Open a Table", _FILES, self._open)

    def _open(self, path: Path) -> None:
        try:
            table = load_table(path)
            check_installed(table.rules)
            self.seats.seating.take_table(table)
        except BjdeskError as error:
            show_message(self, "The table was not opened", sentence(str(error)))
            return
        self.rules.set_rules(table.rules)
        self.seats.show_seats()
        sets_funds = any(seat.bankroll is not None for seat in table.seats)
        self.remark.show_as(f"Opened {path.name}, which sets bankrolls too." if sets_funds else f"Opened {path.name}.")

    def _choose_to_save(self) -> None:
        choose_file(self, "Save the Table", _FILES, self._save, save_as="table.toml")

    def _save(self, path: Path) -> None:
        try:
            save_table(path, self.seats.seating.as_file())
        except BjdeskError as error:
            show_message(self, "The table was not saved", sentence(str(error)))
        else:
            self.remark.show_as(f"Saved as {path.name}.")

    def _check(self) -> TableChange | None:
        try:
            self.seats.seating.rules = self.rules.rules()
            change, problem = self.seats.seating.change(), ""
        except InputError as error:
            change, problem = None, str(error)
        for action in self.ok, self.save_file, self.keep:
            action.setEnabled(not problem)
        if problem:
            self.remark.show_as(sentence(problem), "bad")
            return None
        waits = "The hand in play is finished first, under its own rules."
        self.remark.show_as(waits if self._model.session.in_round else "", "faint")
        return change
