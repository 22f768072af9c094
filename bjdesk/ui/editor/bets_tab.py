"""Editing the count, the bets, and the player's manner at the table."""

from dataclasses import replace

from PySide6.QtWidgets import QSpinBox, QWidget

from bjdesk.engine.money import DOLLAR
from bjdesk.players.edits import with_count
from bjdesk.players.spec import Pace
from bjdesk.strategy.betting import BetStyle
from bjdesk.ui.counting.count_picker import CountPicker
from bjdesk.ui.editor.model import EditorModel
from bjdesk.ui.setup.seats_page import BET_TITLES
from bjdesk.ui.widgets.controls import Choice, Dollars, Label, Panel, captioned, column, row
from bjdesk.ui.widgets.paint import CENTRE
from bjdesk.ui.widgets.ramp_editor import RampEditor

_NO_RAMP = (
    "These bets ignore the count. To bet more as it rises, choose a ramp under Betting. "
    "To play hands by it, see Index plays."
)
_NARROWEST_FIELD = 120
_PACE_TITLES = {Pace.QUICK: "Quickly", Pace.STEADY: "At a steady pace", Pace.SLOW: "Slowly"}
_MISTAKES_TIP = (
    "A mistake is missing a double, a split or a surrender, or mixing up hit and stay on a total such as 14."
)


class BetsTab(QWidget):
    def __init__(self, model: EditorModel) -> None:
        super().__init__()
        self._model, self._filling = model, False
        self.betting, self.unit = Choice(BET_TITLES), Dollars(1)
        self.percent = QSpinBox(minimum=1, maximum=100, suffix="% of the bankroll")
        self.mistakes = QSpinBox(maximum=100, suffix="% of tricky hands")
        self.mistakes.setToolTip(_MISTAKES_TIP)
        self.unit.setToolTip("One unit. Larger bets are multiples of it.")
        self.pace = Choice(_PACE_TITLES)
        self.picker, self.ramp = CountPicker(), RampEditor()
        self._no_ramp = Label(_NO_RAMP, "faint", wrap=True)
        self._no_ramp.setAlignment(CENTRE)
        titles = "Bettin&g", "&Base bet", "Eac&h bet", "Mista&kes on", "D&ecides"
        fields: list[QWidget] = [self.betting, self.unit, self.percent, self.mistakes, self.pace]
        self._captions, form = {}, row()
        for title, field in zip(titles, fields, strict=True):
            self._captions[field] = captioned(title, field)[0]
            form.addLayout(column(self._captions[field], field))
            field.setMinimumWidth(_NARROWEST_FIELD)
        bets = column(form)
        for part in self._no_ramp, self.ramp:
            bets.addWidget(part, 1)
        layout = column(Panel(self.picker), Panel(bets))
        layout.setContentsMargins(0, 8, 0, 0)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.picker.changed.connect(self._read_count)
        for signal in self.betting.activated, self.unit.valueChanged, self.percent.valueChanged, self.ramp.changed:
            signal.connect(self._read_bets)
        self.mistakes.valueChanged.connect(self._read_mistakes)
        self.pace.activated.connect(lambda: model.edit("pace", replace(model.spec, pace=self.pace.value())))

    def refresh(self) -> None:
        spec, self._filling = self._model.spec, True
        betting = spec.betting
        self.betting.set_value(betting.style)
        self.pace.set_value(spec.pace)
        numbers = {self.unit: betting.unit // DOLLAR, self.percent: betting.percent}
        for field, number in {**numbers, self.mistakes: round(100 * spec.mistake_rate)}.items():
            if field.value() != number:  # or it would retype what is being typed
                field.setValue(number)
        self.ramp.set_betting(betting, spec.count, self._model.rules.decks)
        self._filling = False
        if spec.count != self.picker.count():
            self.picker.set_count(spec.count)
        by_share = betting.style is BetStyle.FRACTION
        for field, shown in (self.unit, not by_share), (self.percent, by_share):
            field.setVisible(shown)
            self._captions[field].setVisible(shown)
        self.ramp.setVisible(self.ramp.in_use)
        self._no_ramp.setVisible(not self.ramp.in_use)

    def _read_count(self) -> None:
        model, had_indices = self._model, self._model.spec.indices
        model.edit("change of count", with_count(model.spec, self.picker.count(), model.rules.decks))
        if had_indices and not model.spec.indices:
            model.remarked.emit(
                "This player's own index plays were for the other count, so they are gone. Undo brings them back.", ""
            )

    def _read_bets(self) -> None:
        if not self._filling:
            betting = replace(
                self.ramp.betting(),
                style=self.betting.value(),
                unit=self.unit.value() * DOLLAR,
                percent=self.percent.value(),
            )
            before = self._model.spec.betting
            part = "ramp" if self.ramp.betting() != before else "betting" if betting.style != before.style else "bet"
            self._model.edit(f"change of {part}", replace(self._model.spec, betting=betting), merges=part == "bet")

    def _read_mistakes(self, percent: int) -> None:
        if not self._filling:
            self._model.edit("mistakes", replace(self._model.spec, mistake_rate=percent / 100), merges=True)
