"""Table set-up."""

from pathlib import Path

from PySide6.QtWidgets import QDialogButtonBox, QTabWidget, QWidget

from bjdesk.engine import plugins
from bjdesk.engine.errors import BjdeskError, InputError
from bjdesk.engine.rules import Rules
from bjdesk.files.table_file import load_table, save_table
from bjdesk.game.checkpoint import TableChange
from bjdesk.game.seating import Seating
from bjdesk.text.sentences import sentence
from bjdesk.ui.jobs.pool import JobPool
from bjdesk.ui.setup.rules_page import RulesPage
from bjdesk.ui.setup.seats_page import SeatsPage
from bjdesk.ui.table.model import TableModel
from bjdesk.ui.widgets.controls import Dialog, Label, button, column, named, row
from bjdesk.ui.widgets.file_chooser import choose_file
from bjdesk.ui.widgets.messages import show_message

_FILES = {"Tables and rules (*.toml)": ".toml"}


class SetupDialog(Dialog):
    def __init__(self, model: TableModel, jobs: JobPool, parent: QWidget) -> None:
        super().__init__(parent, "Table Set-up", modal=True)
        self._model = model
        model.catch_up()  # or the bankrolls would give away a result that is still being dealt
        seating = Seating(model.session)
        self.rules, self.seats = RulesPage(seating.rules, jobs), SeatsPage(seating)
        self.tabs = QTabWidget()
        self.tabs.addTab(self.rules, "&Rules")
        self.tabs.addTab(self.seats, "&Seats")
        self.remark = Label(wrap=True)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.ok = buttons.addButton("Use This Table", QDialogButtonBox.ButtonRole.AcceptRole)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.open_file = named(button("&Open…", self._choose_to_open), "Open", "Open a table file or a rules file.")
        self.save_file = named(button("Sa&ve As…", self._choose_to_save), "Save as", "Save this table as a file.")
        footer = row(self.open_file, self.save_file, self.remark, buttons)
        footer.setStretch(2, 1)
        self.setLayout(column(self.tabs, footer))
        self.ok.setDefault(True)  # only now, or Cancel would keep the Enter key once it has had the focus
        for page in self.rules, self.seats:
            page.changed.connect(self._check)
        self._check()
        self.resize(900, 590)

    def accept(self) -> None:
        if change := self._check():
            super().accept()
            self._model.change_table(change)

    def _choose_to_open(self) -> None:
        choose_file(self, "Open a Table", _FILES, self._open)

    def _open(self, path: Path) -> None:
        try:
            table = load_table(path)
            if table.rules.house_rule:
                plugins.load(plugins.RULE_SETS, table.rules.house_rule, Rules)  # refuses one that is not installed
            self.seats.seating.take_table(table)
        except BjdeskError as error:
            show_message(self, "The table was not opened", sentence(str(error)))
            return
        self.rules.set_rules(table.rules)
        self.seats.show_seats()
        sets_funds = any(seat.bankroll is not None for seat in table.seats)
        self.remark.show_as(f"Opened {path.name}.{' It sets bankrolls too: see Seats.' * sets_funds}")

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
            change, problem = self.seats.seating.change(), self.seats.problem
        except InputError as error:
            change, problem = None, str(error)
        for action in self.ok, self.save_file:
            action.setEnabled(not problem)
        if problem:
            self.remark.show_as(sentence(problem), "bad")
            return None
        waits = "The hand in play is finished first, under its own rules."
        self.remark.show_as(waits if self._model.session.in_round else "", "faint")
        return change
