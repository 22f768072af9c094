"""What a tab of the lab shows while it has nothing: what it is for, or that an answer is on its way."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from bjdesk.ui.widgets.controls import STRETCH, Label, Panel, button, column, row


class Invitation(QWidget):
    def __init__(self, heading: str, questions: Mapping[str, str], action: str, start: Callable[[], None]) -> None:
        super().__init__()
        title, self.status = Label(heading, size=1.9, bold=True), Label(size=1.15, wrap=True)
        for label in title, self.status:
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.start = button(action, start)
        self.start.setDefault(True)
        cards = row()
        for question, answer in questions.items():
            cards.addWidget(Panel(Label(question, size=1.15, bold=True), Label(answer, "faint", wrap=True), STRETCH), 1)
        layout = column(STRETCH, title, self.status, cards, row(STRETCH, self.start, STRETCH), STRETCH)
        layout.setSpacing(16)
        layout.setStretch(0, 2)
        layout.setStretch(layout.count() - 1, 3)
        self.setLayout(layout)

    def show_status(self, status: str, *, busy: bool) -> None:
        self.status.setText(status)
        self.start.setEnabled(not busy)
