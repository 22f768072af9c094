"""What the files leave open, each with a choice that settles it, and below that what was filled in."""

from collections.abc import Iterable

from PySide6.QtCore import QEvent, QObject, QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QComboBox, QWidget

from bjdesk.files.sheets import ImportQuestion, Reading
from bjdesk.text.numbers import plural
from bjdesk.ui.widgets.controls import STRETCH, Choice, Label, Panel, column, named, scrolling

_CHOICE_LETTERS = 16


class _Question(QWidget):
    def __init__(self, question: ImportQuestion) -> None:
        super().__init__()
        self.question, self.problem = question, Label(wrap=True)
        self.choice: Choice[str | None] = Choice({})
        self.choice.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.choice.setMinimumContentsLength(_CHOICE_LETTERS)
        self.choice.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        layout = column(self.problem, self.choice)
        layout.setContentsMargins(0, 0, 0, 4)
        layout.setSpacing(3)
        self.setLayout(layout)

    def show_question(self, question: ImportQuestion, blank: dict[str | None, str]) -> None:
        self.question = question
        self.problem.setText(question.problem)
        self.choice.setAccessibleName(question.problem)
        with QSignalBlocker(self.choice):
            if self.choice.values != [*blank, *question.options]:
                self.choice.offer(dict([*blank.items(), *question.options.items()]))
            self.choice.set_value(question.answer)


class QuestionList(QWidget):
    """A question keeps its widget from one reading to the next, so that it keeps the focus."""

    answered = Signal(str, object)
    entered = Signal(object)  # the question that has taken the focus

    def __init__(self, *, may_be_open: bool = False) -> None:
        super().__init__()
        self.questions: dict[str, _Question] = {}
        self._blank: dict[str | None, str] = {None: "Choose…"} if may_be_open else {}
        self._lines = column()
        self._lines.setContentsMargins(0, 0, 0, 0)
        self.setLayout(self._lines)

    def show_questions(self, shown: Iterable[ImportQuestion]) -> None:
        questions = {question.key: question for question in shown}
        for key in self.questions.keys() - questions.keys():
            gone = self.questions.pop(key)
            self._lines.removeWidget(gone)
            gone.hide()
            gone.deleteLater()
        for key, question in questions.items():
            (self.questions.get(key) or self._add(question)).show_question(question, self._blank)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        line = watched.parent()
        if event.type() == QEvent.Type.FocusIn and isinstance(line, _Question):
            self.entered.emit(line.question)
        if event.type() == QEvent.Type.Wheel:  # it scrolls the list, and answers nothing in passing
            event.ignore()
            return True
        return False

    def _add(self, question: ImportQuestion) -> _Question:
        line = self.questions[question.key] = _Question(question)
        line.choice.currentIndexChanged.connect(lambda: self.answered.emit(question.key, line.choice.value()))
        line.choice.installEventFilter(self)
        self._lines.addWidget(line)
        line.show()
        return line


class Questions(Panel):
    """The questions that an import leaves open, and its notes."""

    def __init__(self) -> None:
        self.list = QuestionList(may_be_open=True)
        self.heading, self.notes_heading = Label(bold=True), Label("How it was read", bold=True)
        self.notes = Label(kind="faint", wrap=True)
        inside = column(self.heading, self.list, self.notes_heading, self.notes, STRETCH)
        inside.setContentsMargins(0, 0, 4, 0)
        self.scroller = named(scrolling(inside), "Questions and notes")
        self.scroller.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for part in self.scroller.findChildren(QWidget):
            part.setAutoFillBackground(False)
        super().__init__(self.scroller)

    def show_reading(self, reading: Reading) -> None:
        self.list.show_questions(reading.questions)
        waiting = len(reading.open_questions)
        self.heading.setText(f"{plural(waiting, 'question')} to settle" if waiting else "All settled")
        for part in self.heading, self.list:
            part.setVisible(bool(reading.questions))
        notes = "\n".join(f"•  {note}" for note in reading.notes)
        self.notes.setText(notes or "Everything was clear, and nothing was filled in.")
        self.scroller.setAccessibleDescription(self.notes.text())
        for part in self.notes_heading, self.notes:
            part.setVisible(bool(notes) or not reading.questions)

    def focus_first_open(self) -> None:
        if question := next((one for one in self.list.questions.values() if one.choice.value() is None), None):
            question.choice.setFocus()
            self.scroller.ensureWidgetVisible(question, 0, 0)
