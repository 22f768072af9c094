"""Choosing a custom event's rules one by one."""

from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from bjdesk.engine.errors import InputError
from bjdesk.engine.rules import Rules
from bjdesk.text.sentences import sentence
from bjdesk.tournament.formats import check_rules
from bjdesk.ui.jobs.pool import JobPool
from bjdesk.ui.setup.form import TaskDialog
from bjdesk.ui.setup.rules_page import RulesPage
from bjdesk.ui.widgets.controls import Label, button, column, row

_APART = "These are for the event alone. Your own table stays as it is."
_NO_SIDE_BETS = "A tournament has no side bets, so they will be left out."


class EventRulesDialog(TaskDialog):
    chosen = Signal(object)  # Rules

    def __init__(self, rules: Rules, jobs: JobPool, parent: QWidget) -> None:
        super().__init__(parent, "The Event’s Rules")
        self.page, self.status = RulesPage(rules, jobs), Label(wrap=True)
        self.use = button("&Use These Rules", self._use)
        self.use.setDefault(True)
        footer = row(self.status, button("Cancel", self.reject), self.use)
        footer.setStretch(0, 1)
        self.setLayout(column(self.page, footer))
        self.page.changed.connect(self._check)
        self._check()
        self.grow_to(1000, 640)

    def _check(self) -> None:
        try:
            check_rules(rules := self.page.rules())
        except InputError as error:
            self.status.show_as(sentence(str(error)), "bad")
            self.use.setEnabled(False)
        else:
            self.status.show_as(_NO_SIDE_BETS if rules.side_bets else _APART, "faint")
            self.use.setEnabled(True)

    def _use(self) -> None:
        self.chosen.emit(replace(self.page.rules(), side_bets=()))
        self.accept()
