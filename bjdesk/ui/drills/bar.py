"""A drill's controls: the table's own buttons for a play, and a row of keys for a number."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from bjdesk.drills.plays import PlayQuestion
from bjdesk.engine.actions import PLAYS, Action, Question
from bjdesk.engine.cards import DECK
from bjdesk.text.hands import ACTION_NAMES, answer_name
from bjdesk.ui.drills.drill_model import TIMES, DrillModel, DrillPhase
from bjdesk.ui.felt.bar import Bar
from bjdesk.ui.felt.buttons import ACTION_TINTS, DEAL_KEYS, RepeatButton, TableButton
from bjdesk.ui.widgets.paint import GOLD

_DIGITS = "1234567890"
_SPELLINGS = {",": ".", "−": "-", "x": TIMES, "X": TIMES, "*": TIMES}  # what other keyboards have there
_KEY_TINT = "#46505c"


class DrillBar(Bar):
    def __init__(self, model: DrillModel) -> None:
        super().__init__()
        self._model = model
        self.plays = {action: self._action(action, 150 if action is Action.SURRENDER else 126) for action in PLAYS}
        self._playing = self._page(*self.plays.values())
        self.offers = {
            action: self._action(action, 210) for action in (Action.INSURE, Action.SURRENDER, Action.DECLINE)
        }
        self._offering = self._page(*self.offers.values())
        self.keys = {
            key: self.button(RepeatButton(key.replace("-", "−"), "", _KEY_TINT, 46), partial(model.type, key))
            for key in f"-{_DIGITS}.{TIMES}"
        }
        self.keys["-"].setAccessibleName("Minus")
        self.keys["."].setAccessibleName("Decimal point")
        self.keys[TIMES].setAccessibleName("Times: hands, and then the bet on each")
        self.erase = self.button(RepeatButton("Erase", "", width=74), model.erase)
        self.submit = self.button(TableButton("Answer", "Enter", GOLD, 156), model.submit)
        self._typing = self._page(*self.keys.values(), self.erase, self.submit)
        self.go_on = self.button(RepeatButton("", "Space", GOLD, 240), model.go_on)
        self._going_on = self._page(self.go_on)
        for button in self.findChildren(TableButton):
            button.setAutoDefault(False)
        model.changed.connect(self._refresh)
        model.refused.connect(self.prompt.notify)

    def press(self, key: int, text: str) -> None:
        """A key that does not apply is ignored."""
        model, letter = self._model, _SPELLINGS.get(text, text.upper())
        if key == Qt.Key.Key_Escape:
            model.end()
        elif model.phase is not DrillPhase.ASKING:
            if key in (*DEAL_KEYS, Qt.Key.Key_Right):
                model.go_on()
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            model.submit()
        elif key in (Qt.Key.Key_Backspace, Qt.Key.Key_Delete):
            model.erase()
        elif letter in self.keys:
            model.type(letter)
        elif letter in tuple(Action):
            model.choose(Action(letter))

    def _action(self, action: Action, width: int) -> TableButton:
        made = TableButton(ACTION_NAMES[action], action.value, ACTION_TINTS[action], width)
        return self.button(made, partial(self._model.choose, action))

    def _page(self, *buttons: TableButton) -> QWidget:
        return self.add_page(*buttons, 14, self.button(TableButton("End", "Esc", width=100), self._model.end))

    def _refresh(self) -> None:
        page = self._page_for_question() if self._model.phase is DrillPhase.ASKING else self._page_to_go_on()
        if page is not self.pages.currentWidget() and self.isAncestorOf(self.window().focusWidget() or self.window()):
            self.used.emit()  # or Qt would hand the focus on from a hidden button to some other
        self.pages.setCurrentWidget(page)

    def _page_for_question(self) -> QWidget:
        question = self._model.question
        if not isinstance(question, PlayQuestion):
            self.prompt.set_prompt(f"{question.prompt} Type it, then press Enter.")
            self.keys[TIMES].setVisible(question.takes_hands)
            self.keys["."].setVisible(not question.takes_hands)
            return self._typing
        self.prompt.set_prompt(question.prompt)
        if question.situation.turn.question is Question.PLAY:
            for action, button in self.plays.items():
                button.setText(answer_name(question.situation, action))
                button.allow(self._model.action_refusal(action))
            return self._playing
        for action, button in self.offers.items():
            button.setText(answer_name(question.situation, action))
            button.setVisible(action in question.situation.legal)
        return self._offering

    def _page_to_go_on(self) -> QWidget:
        model = self._model
        flashing, pace = model.phase is DrillPhase.FLASHING, model.run.pace
        if model.phase is DrillPhase.MISSED:
            recount = "Under each card is what it adds, and the count so far. " * bool(model.question.scene.flashes)
            label, prompt = "Go on", f"{recount}The clock has stopped. This will come back in Review."
        elif flashing:
            label, prompt = "Next", f"{model.cards_shown} of {len(DECK)} cards"
        else:
            coming = f"The cards take {pace} seconds." if pace else "Each press of Space shows more."
            label, prompt = "Start", f"Keep the count in your head. {coming}"
        self.prompt.set_prompt(prompt)
        self.go_on.setText(label)
        self.go_on.allow("The cards come by themselves." if flashing and pace else "")
        return self._going_on
