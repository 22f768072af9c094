"""The "Would I win?" window."""

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtWidgets import QLineEdit, QProgressBar, QSpinBox, QStackedWidget, QWidget

from bjdesk.engine.rules import Rules
from bjdesk.engine.words import PRESETS, format_rules
from bjdesk.forecast.findings import too_few_text
from bjdesk.forecast.player_record import FEWEST_ROUNDS
from bjdesk.ui.forecast.answer import AnswerPage
from bjdesk.ui.forecast.model import ForecastModel
from bjdesk.ui.jobs.pool import JobPool
from bjdesk.ui.table.model import TableModel
from bjdesk.ui.widgets.controls import (
    STRETCH,
    Choice,
    Dialog,
    Label,
    button,
    captioned,
    close_box,
    column,
    named,
    row,
    scrolling,
)
from bjdesk.ui.widgets.messages import show_error
from bjdesk.ui.widgets.speech import announce

_OWN_TABLE, _OTHER_RULES = "own", "other"
_WORDS_TIP = (
    "The rules in shorthand. 2D H17 LS MIN25 is two decks, dealer hits soft 17, late surrender and a $25 minimum. "
    "Enter applies them."
)
_READING = "Going over your rounds…", "Each one is dealt again, to see how you played and what you bet."
_SIMULATING = "Playing millions of rounds as you would…", "The first time, getting the simulator ready takes a while."


class Notice(QWidget):
    """In place of an answer: why there is none yet."""

    def __init__(self) -> None:
        super().__init__()
        self.headline, self.reason = Label(size=1.55, bold=True, wrap=True), Label(kind="faint", size=1.1, wrap=True)
        self.progress = named(QProgressBar(textVisible=False), "Progress")
        self.progress.setFixedSize(320, 8)
        for label in self.headline, self.reason:
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        layout = column(STRETCH, self.headline, self.reason, row(STRETCH, self.progress, STRETCH), STRETCH)
        layout.setContentsMargins(90, 0, 90, 0)
        layout.setSpacing(14)
        self.setLayout(layout)

    def show_notice(self, headline: str, reason: str, progress: tuple[int, int] | None = (0, 0)) -> None:
        """Progress of nothing out of nothing is a busy bar."""
        self.headline.setText(headline)
        self.reason.setText(reason)
        self.progress.setVisible(progress is not None)
        if progress:
            self.progress.setMaximum(progress[1])
            self.progress.setValue(progress[0])


class ForecastDialog(Dialog):
    drill_requested = Signal(object)  # the cell of a leak, or None for the drill on bets

    def __init__(self, table: TableModel, jobs: JobPool, parent: QWidget) -> None:
        super().__init__(parent, "Would I Win?")
        model = self.model = ForecastModel(table, jobs, self)
        self.person = Choice({name: name for name in model.people})
        self.baseline = Choice({False: "Basic strategy", True: model.plan_title})
        self.baseline.set_value(model.counts)
        presets = {name: preset.title for name, preset in PRESETS.items()}
        self.table = Choice({_OWN_TABLE: "This table", **presets, _OTHER_RULES: "Other rules…"})
        self.words = named(QLineEdit(), "Rules", _WORDS_TIP)
        self.pace = QSpinBox(minimum=1, maximum=1000, singleStep=10, value=model.pace)
        self.answer, self.notice, self.pages = AnswerPage(), Notice(), QStackedWidget()
        self.catch_up = button("Include My &New Rounds", model.read_record)
        self._said = ""
        self._arrange()
        self._connect()
        model.read_record()
        self.resize(920, 620)

    def done(self, result: int) -> None:
        self.model.close()
        super().done(result)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange and self.isVisible():
            self._refresh()

    def _arrange(self) -> None:
        self.pages.addWidget(self.notice)
        self.pages.addWidget(scrolling(self.answer))
        who = captioned("&Player", self.person)
        terms = row(
            *who, *captioned("Judge my play &by", self.baseline), *captioned("&Table", self.table), self.words, STRETCH
        )
        terms.setSpacing(10)
        terms.setStretchFactor(self.words, 100)
        footer = row(*captioned("Rounds an &hour", self.pace), STRETCH, self.catch_up, close_box(self))
        layout = column(self.pages, terms, footer)
        layout.setContentsMargins(16, 12, 16, 10)
        self.setLayout(layout)
        self.setMinimumHeight(360)
        for part in who if len(self.model.people) == 1 else ():
            part.hide()

    def _connect(self) -> None:
        model = self.model
        for choice in self.person, self.baseline:
            choice.activated.connect(lambda: model.choose_record(self.person.value(), self.baseline.value()))
        self.table.activated.connect(self._choose_table)
        self.words.editingFinished.connect(self._apply_words)
        self.pace.valueChanged.connect(model.set_pace)
        self.answer.leak_chosen.connect(lambda leak: self.drill_requested.emit(leak.cell))
        model.changed.connect(self._refresh)
        model.failed.connect(lambda error: show_error(self, error))

    def _choose_table(self) -> None:
        chosen = self.table.value()
        if chosen == _OTHER_RULES:
            self.words.show()
            self.words.setFocus()
            self.words.selectAll()
        else:
            self.model.choose_table(None if chosen == _OWN_TABLE else chosen)
            self._refresh()

    def _apply_words(self) -> None:
        if self.table.value() == _OTHER_RULES:
            self.model.choose_table(self.words.text())

    def _refresh(self) -> None:
        model, player_record = self.model, self.model.player_record
        if self.table.value() != _OTHER_RULES:
            self.words.setText(format_rules(Rules.parse(model.words) if model.words else model.own_rules))
        self.words.setVisible(self.table.value() == _OTHER_RULES)
        self.baseline.setItemText(1, model.plan_title)
        self.catch_up.setVisible(model.stale)
        if model.forecast:
            self.answer.show_forecast(model.forecast, model.pace)
        elif model.problem:
            self.notice.show_notice("That cannot be worked out.", model.problem, None)
        elif player_record and player_record.rounds_lacking:
            self.notice.show_notice(*too_few_text(player_record), (player_record.rounds, FEWEST_ROUNDS))
        else:
            self.notice.show_notice(*(_SIMULATING if player_record else _READING))
        self.pages.setCurrentIndex(model.forecast is not None)
        headline = self.answer.headline if model.forecast else self.notice.headline
        if headline.text() != self._said:
            self._said = headline.text()
            announce(self, f"{self._said} {model.problem}")
