"""Describing one of the lab's own games."""

from collections.abc import Callable

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QDialogButtonBox, QDoubleSpinBox, QLineEdit, QSpinBox, QWidget

from bjdesk.engine.errors import BjdeskError
from bjdesk.engine.rules import MAX_SEATS
from bjdesk.lab.games import LONGEST_GAME_NAME, LabGame, decks_cut_off, penetration_of
from bjdesk.simulation.plan import MAX_LEAVE_COST
from bjdesk.text.sentences import sentence
from bjdesk.ui.jobs.pool import JobPool
from bjdesk.ui.setup.form import TaskDialog
from bjdesk.ui.setup.rules_page import RulesPage
from bjdesk.ui.widgets.controls import Label, captioned, column, row

_APART = "Your table and your play money stay as they are."


class GameDialog(TaskDialog):
    """If `save` refuses the game with a BjdeskError, that is shown, and what was typed stays."""

    def __init__(self, game: LabGame, save: Callable[[LabGame], None], jobs: JobPool, parent: QWidget) -> None:
        super().__init__(parent, "A Game for the Lab")
        self._save = save
        self.name = QLineEdit(game.name, maxLength=LONGEST_GAME_NAME, placeholderText="Such as the casino’s")
        self.others = QSpinBox(maximum=MAX_SEATS - 1, value=game.others)
        self.cut_off = QDoubleSpinBox(decimals=2, singleStep=0.25)
        self.leave_cost = QSpinBox(maximum=MAX_LEAVE_COST, value=game.leave_cost, suffix=" rounds")
        self.others.setToolTip("They play basic strategy, and use up cards.")
        self.cut_off.setToolTip("The decks behind the cut card, which are never dealt. It sets the penetration below.")
        self.leave_cost.setToolTip("The time lost in walking from a bad shoe to a fresh one.")
        self.cut_off.setKeyboardTracking(False)
        self.rules, self.remark = RulesPage(game.rules, jobs), Label(wrap=True)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.ok = buttons.addButton("Save This Game", QDialogButtonBox.ButtonRole.AcceptRole)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        fields = {
            "&Name": self.name,
            "&Other players": self.others,
            "Decks &cut off": self.cut_off,
            "A new &shoe takes": self.leave_cost,
        }
        top, footer = row(*(part for field in fields.items() for part in captioned(*field))), row(self.remark, buttons)
        top.setStretch(1, 1)
        footer.setStretch(0, 1)
        self.setLayout(column(top, self.rules, footer))
        self.ok.setDefault(True)
        self.rules.changed.connect(self._follow_rules)
        self.cut_off.valueChanged.connect(self._cut)
        self._follow_rules()
        self.name.setFocus()
        self.grow_to(1000, 640)

    def accept(self) -> None:
        self.cut_off.interpretText()
        try:
            self._save(LabGame(self.name.text(), self.rules.rules(), self.others.value(), self.leave_cost.value()))
        except BjdeskError as error:
            self.remark.show_as(sentence(str(error)), "bad")
        else:
            super().accept()

    def _cut(self, decks: float) -> None:
        self.rules.penetration.setValue(penetration_of(self.rules.decks.value(), decks))

    def _follow_rules(self) -> None:
        decks, dealt = self.rules.decks.value(), self.rules.penetration
        self.remark.show_as(_APART, "faint")
        self.cut_off.setEnabled(self.rules.cut_card.value())
        with QSignalBlocker(self.cut_off):
            self.cut_off.setRange(decks_cut_off(decks, dealt.maximum()), decks_cut_off(decks, dealt.minimum()))
            if penetration_of(decks, self.cut_off.value()) != dealt.value():  # or 1 would become 1.02
                self.cut_off.setValue(decks_cut_off(decks, dealt.value()))
