"""How a person bets by their count."""

from dataclasses import replace

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QCheckBox, QWidget

from bjdesk.engine.money import DOLLAR
from bjdesk.ui.counting.my_count_model import MyCountModel
from bjdesk.ui.widgets.controls import STRETCH, Dollars, Label, Panel, button, column, named, row
from bjdesk.ui.widgets.ramp_bars import RampBars
from bjdesk.ui.widgets.ramp_editor import RampEditor

_INTRO = (
    "A counter bets little while the count is low, and more as it rises. Your unit is your usual bet, and the ramp "
    "says how many units to bet at each count. A steeper ramp wins more, and swings more."
)


class BetsPage(QWidget):
    def __init__(self, model: MyCountModel) -> None:
        super().__init__()
        self._model = model
        self.unit = named(Dollars(1), "Betting unit")
        self.ramps = QCheckBox("Raise my bet with the count")
        self.editor, self.picture, self.remark = RampEditor(), RampBars(), Label(wrap=True)
        self.usual = button(
            "Use the Usual Ramp", lambda: model.set_ramp(replace(model.draft.betting, ramp=model.draft.usual_ramp))
        )
        choices = row(Label("Betting unit"), self.unit, self.ramps, STRETCH, self.usual)
        choices.insertSpacing(2, 14)
        cards = row(Panel(self.editor.in_scroller()), Panel(self.picture))
        cards.setStretch(0, 1)
        cards.setStretch(1, 1)
        layout = column(Label(_INTRO, wrap=True), choices, self.remark, cards)
        layout.setSpacing(10)
        layout.setStretch(3, 1)
        self.setLayout(layout)
        self.unit.valueChanged.connect(lambda dollars: model.set_unit(dollars * DOLLAR))
        self.ramps.toggled.connect(lambda ramps: model.bet_by_count(ramps))
        self.editor.changed.connect(lambda: model.set_ramp(self.editor.betting()))
        model.reverted.connect(self._load)
        model.changed.connect(self._refresh)
        self._load()
        self._refresh()

    def showEvent(self, event: QShowEvent) -> None:
        """Turning to this page focuses the unit. What is typed must replace it, not join it."""
        if not event.spontaneous():
            self.unit.selectAll()

    def _load(self) -> None:
        with QSignalBlocker(self.unit), QSignalBlocker(self.ramps):
            self.unit.setValue(self._model.draft.unit // DOLLAR)
            self.ramps.setChecked(self._model.draft.ramps)

    def _refresh(self) -> None:
        draft = self._model.draft
        betting, count = draft.betting, draft.count.for_deck(draft.rules.deck)
        self.editor.set_betting(betting, count, draft.rules.decks)
        self.picture.show_ramp(betting, count, draft.rules)
        self.usual.setEnabled(draft.ramps)
        least, most = betting.unit, betting.unit * betting.most_units
        if refusal := draft.rules.bet_refusal(least) or draft.rules.bet_refusal(most):
            self.remark.show_as(f"{refusal} At this table, your bets are held to that limit.", "bad")
        else:
            self.remark.show_as(f"Your plan {betting.describe()}.", "faint")
