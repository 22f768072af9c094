"""The controls of Solo 21."""

from PySide6.QtCore import Qt, Signal

from bjdesk.engine.actions import Action
from bjdesk.ui.felt.bar import Bar
from bjdesk.ui.felt.buttons import ACTION_TINTS, DEAL_KEYS, TableButton
from bjdesk.ui.solo.model import SoloModel
from bjdesk.ui.widgets.paint import GOLD


class SoloBar(Bar):
    left = Signal()

    def __init__(self, model: SoloModel) -> None:
        super().__init__()
        self._model = model
        self.hit = self.button(TableButton("Hit", "H", ACTION_TINTS[Action.HIT], 140), model.hit)
        self.stay = self.button(TableButton("Stay", "S", ACTION_TINTS[Action.STAY], 140), model.stay)
        self.deal = self.button(TableButton("New game", "Space", GOLD, 200), model.deal)
        self.back = self.button(TableButton("Back to the table", "Esc", width=210), self.left.emit)
        self.add_page(self.hit, self.stay, 14, self.deal, 14, self.back)
        model.changed.connect(self._refresh)
        self._refresh()

    def press(self, key: int, text: str) -> None:
        buttons = {"H": self.hit, "1": self.hit, "S": self.stay, "0": self.stay}
        button = self.deal if key in DEAL_KEYS else self.back if key == Qt.Key.Key_Escape else buttons.get(text.upper())
        if button:
            button.click()

    def _refresh(self) -> None:
        playing = self._model.playing
        self.prompt.set_prompt(self._model.prompt)
        for button in self.hit, self.stay:
            button.allow("" if playing else "This game is over: start a new one.")
        self.deal.allow("Hit or stay first." if playing else "")
