"""What the lab shows while it has no run: what it is for, or that a run is on its way."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from bjdesk.ui.lab.model import LabModel
from bjdesk.ui.widgets.controls import STRETCH, Label, Panel, button, column, row

_LEAD = "The lab plays your table for millions of rounds, in seconds, so that luck evens out."
_QUESTIONS = {
    "Win or lose?": "What an hour of this play makes or costs, on average.",
    "Will the money last?": "How a trip may go, and the chance of going broke.",
    "Does counting help?": "Which counts favour you, and what to bet at each.",
}


class Invitation(QWidget):
    def __init__(self, lab: LabModel) -> None:
        super().__init__()
        self._lab = lab
        title, self.status = Label("What is this table worth?", size=1.9, bold=True), Label(size=1.15, wrap=True)
        for label in title, self.status:
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.start = button("Find Out", lab.simulate_table)
        self.start.setDefault(True)
        cards = row()
        for question, answer in _QUESTIONS.items():
            cards.addWidget(Panel(Label(question, size=1.15, bold=True), Label(answer, "faint", wrap=True), STRETCH), 1)
        layout = column(STRETCH, title, self.status, cards, row(STRETCH, self.start, STRETCH), STRETCH)
        layout.setSpacing(16)
        layout.setStretch(0, 2)
        layout.setStretch(layout.count() - 1, 3)
        self.setLayout(layout)

    def refresh(self) -> None:
        self.status.setText(self._lab.status if self._lab.running else _LEAD)
        self.start.setEnabled(not self._lab.running)
