"""What a tab of the lab shows while it has nothing: what it is for, or that an answer is on its way."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from bjdesk.lab.games import LabGame
from bjdesk.ui.lab.sketches import Drawing, Sketch
from bjdesk.ui.widgets.controls import STRETCH, Label, Panel, button, column, row


class Teaser(NamedTuple):
    question: str
    answer: str
    drawing: Drawing


class Invitation(QWidget):
    def __init__(self, heading: str, questions: Iterable[Teaser], action: str, start: Callable[[], None]) -> None:
        super().__init__()
        title, self.status = Label(heading, size=1.9, bold=True), Label(size=1.15, wrap=True)
        self.game = Label(kind="faint", wrap=True)
        for label in title, self.status, self.game:
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.start = button(action, start)
        self.start.setDefault(True)
        cards = row()
        for question, answer, drawing in questions:
            words = Label(question, size=1.15, bold=True), Label(answer, "faint", wrap=True)
            cards.addWidget(Panel(Sketch(drawing), *words, STRETCH), 1)
        layout = column(STRETCH, title, self.status, cards, self.game, row(STRETCH, self.start, STRETCH), STRETCH)
        layout.setSpacing(16)
        layout.setStretch(0, 2)
        layout.setStretch(layout.count() - 1, 3)
        self.setLayout(layout)

    def show_status(self, status: str, game: LabGame, *, busy: bool) -> None:
        self.game.setText(f"{game.name}: {game.description}")
        self.status.setText(status)
        self.start.setEnabled(not busy)
