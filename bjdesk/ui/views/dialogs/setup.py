"""Table set-up."""

from PySide6.QtWidgets import QDialogButtonBox, QTabWidget, QWidget

from bjdesk.engine.errors import InputError
from bjdesk.game.checkpoint import TableChange
from bjdesk.game.seating import Seating
from bjdesk.ui.models.jobs import JobRunner
from bjdesk.ui.models.latest import sentence
from bjdesk.ui.models.table_model import TableModel
from bjdesk.ui.views.dialogs.rules_page import RulesPage
from bjdesk.ui.views.dialogs.seats_page import SeatsPage
from bjdesk.ui.views.widgets import Dialog, Label, column, row


class SetupDialog(Dialog):
    def __init__(self, model: TableModel, jobs: JobRunner, parent: QWidget) -> None:
        super().__init__(parent, "Table Set-up", modal=True)
        self._model = model
        model.catch_up()  # or the bankrolls would give away a result that is still being dealt
        seating = Seating(model.sitting)
        self.rules, self.seats = RulesPage(seating.rules, jobs), SeatsPage(seating)
        self.tabs = QTabWidget()
        self.tabs.addTab(self.rules, "&Rules")
        self.tabs.addTab(self.seats, "&Seats")
        self.remark = Label(wrap=True)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.ok = buttons.addButton("Use This Table", QDialogButtonBox.ButtonRole.AcceptRole)
        self.ok.setDefault(True)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        footer = row(self.remark, buttons)
        footer.setStretch(0, 1)
        self.setLayout(column(self.tabs, footer))
        for page in self.rules, self.seats:
            page.changed.connect(self._check)
        self._check()
        self.resize(900, 590)

    def accept(self) -> None:
        if change := self._check():
            super().accept()
            self._model.change_table(change)

    def _check(self) -> TableChange | None:
        try:
            change, problem = self.seats.seating.change(self.rules.rules()), self.seats.problem
        except InputError as error:
            change, problem = None, str(error)
        self.ok.setEnabled(not problem)
        if problem:
            self.remark.show_as(sentence(problem), "bad")
            return None
        waits = "The hand in play is finished first, under its own rules."
        self.remark.show_as(waits if self._model.sitting.in_round else "", "faint")
        return change
