"""The end of a session."""

from PySide6.QtWidgets import QWidget

from bjdesk.ui.coach.grader_model import RoundGrader
from bjdesk.ui.statistics.dialog import StatisticsPages
from bjdesk.ui.statistics.model import StatisticsModel
from bjdesk.ui.table.model import TableModel
from bjdesk.ui.widgets.controls import STRETCH, Dialog, Label, button, column, row


class SummaryDialog(Dialog):
    def __init__(self, table: TableModel, grader: RoundGrader, parent: QWidget) -> None:
        super().__init__(parent, "End of the Sitting", modal=True)
        self._table = table
        table.set_paused(table.watching)
        self.pages = StatisticsPages(StatisticsModel(table, grader, self))
        self.again = button("Play &Again", self.accept)
        self.again.setDefault(True)
        self.again.setToolTip("Starts a new sitting at this table, with the bankrolls as they are.")
        self.quit = button("&Quit", parent.close)
        heading = Label("Thanks for playing. This is how the sitting went.", size=1.3, bold=True)
        carry_on = button("&Keep Playing", self.reject)
        carry_on.setToolTip("Goes back to this sitting, whose figures run on.")
        choices = carry_on, self.quit, self.again
        self.setLayout(column(heading, self.pages, row(Label("Player"), self.pages.person, STRETCH, *choices)))
        self.again.setFocus()
        self.resize(940, 610)

    def accept(self) -> None:
        super().accept()
        self._table.start_again()
        self._table.set_paused(False)
