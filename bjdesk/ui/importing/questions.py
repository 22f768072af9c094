"""What the files leave open, each with a choice that settles it, and below that what was filled in."""

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QComboBox, QFrame, QScrollArea, QWidget

from bjdesk.files.sheets import ImportQuestion, Reading
from bjdesk.text.numbers import plural
from bjdesk.ui.widgets.controls import STRETCH, Choice, Label, Panel, column, named

_CHOICE_LETTERS = 20


class _Question(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.problem = Label(wrap=True)
        self.choice: Choice[str | None] = Choice({})
        self.choice.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.choice.setMinimumContentsLength(_CHOICE_LETTERS)
        layout = column(self.problem, self.choice)
        layout.setContentsMargins(0, 0, 0, 4)
        layout.setSpacing(3)
        self.setLayout(layout)

    def show_question(self, question: ImportQuestion) -> None:
        self.problem.setText(question.problem)
        self.choice.setAccessibleName(question.problem)
        with QSignalBlocker(self.choice):
            if self.choice.values != [None, *question.options]:
                self.choice.offer(dict([(None, "Choose…"), *question.options.items()]))
            self.choice.set_value(question.answer)


class Questions(Panel):
    """The questions that an import leaves open.

    A question keeps its widget from one reading to the next, so that it keeps the focus.
    """

    answered = Signal(str, object)

    def __init__(self) -> None:
        self.questions: dict[str, _Question] = {}
        self.heading, self.notes_heading = Label(bold=True), Label("How it was read", bold=True)
        self.notes = Label(kind="faint", wrap=True)
        self._lines = column()
        inside = column(self.heading, self._lines, self.notes_heading, self.notes, STRETCH)
        inside.setContentsMargins(0, 0, 4, 0)
        self._scroller = named(QScrollArea(widgetResizable=True), "Questions and notes")
        self._scroller.setFrameShape(QFrame.Shape.NoFrame)
        self._scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        sheet = QWidget()
        sheet.setLayout(inside)
        self._scroller.setWidget(sheet)
        for part in sheet, self._scroller.viewport():
            part.setAutoFillBackground(False)
        super().__init__(self._scroller)

    def show_reading(self, reading: Reading) -> None:
        questions = {question.key: question for question in reading.questions}
        for key in self.questions.keys() - questions.keys():
            gone = self.questions.pop(key)
            self._lines.removeWidget(gone)
            gone.hide()
            gone.deleteLater()
        for key, question in questions.items():
            (self.questions.get(key) or self._add(key)).show_question(question)
        waiting = len(reading.open_questions)
        self.heading.setText(f"{plural(waiting, 'question')} to settle" if waiting else "All settled")
        self.heading.setVisible(bool(questions))
        notes = "\n".join(f"•  {note}" for note in reading.notes)
        self.notes.setText(notes or "Everything was clear, and nothing was filled in.")
        self._scroller.setAccessibleDescription(self.notes.text())
        for part in self.notes_heading, self.notes:
            part.setVisible(bool(notes) or not questions)

    def focus_first_open(self) -> None:
        if question := next((one for one in self.questions.values() if one.choice.value() is None), None):
            question.choice.setFocus()
            self._scroller.ensureWidgetVisible(question, 0, 0)

    def _add(self, key: str) -> _Question:
        last = next((one.choice for one in reversed(self.questions.values())), self._scroller)
        question = self.questions[key] = _Question()
        question.choice.currentIndexChanged.connect(lambda: self.answered.emit(key, question.choice.value()))
        self._lines.addWidget(question)
        QWidget.setTabOrder(last, question.choice)
        return question
