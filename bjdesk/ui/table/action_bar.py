"""The table's controls: one row for each thing that the person may be asked."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from bjdesk.engine.actions import PLAYS, Action, Question
from bjdesk.engine.money import format_money
from bjdesk.game.bet_slip import CHIPS_OFFERED, chips_for
from bjdesk.preferences import CoachLevel
from bjdesk.text.hands import ACTION_NAMES, answer_name
from bjdesk.ui.felt.bar import Bar
from bjdesk.ui.felt.buttons import ACTION_TINTS, DEAL_KEYS, ChipButton, TableButton
from bjdesk.ui.table.amount_field import AmountField, DoubleField
from bjdesk.ui.table.model import Phase, TableModel
from bjdesk.ui.widgets.paint import GOLD
from bjdesk.ui.widgets.speech import announce

_PLAY_WIDTHS = dict(zip(PLAYS, (126, 126, 126, 126, 150), strict=True))
_WIDTHS_BESIDE_FOR_LESS = dict(zip(PLAYS, (90, 94, 122, 106, 130), strict=True))


class ActionBar(Bar):
    hint_wanted = Signal()
    pay_table_requested = Signal(str)  # the name of a side bet, or nothing for them all

    def __init__(self, model: TableModel) -> None:
        super().__init__()
        self._model = model
        self._hints: list[TableButton] = []
        self._build_betting()
        self._build_deciding()
        self._build_doubling()
        model.controls_changed.connect(self.refresh)
        model.settings.changed.connect(self.refresh)
        model.bet_told.connect(partial(announce, self))
        model.refused.connect(self.prompt.notify)
        model.remarked.connect(self.prompt.notify)
        self.refresh()

    def set_scale(self, scale: float) -> None:
        super().set_scale(scale)
        self.amount.set_scale(scale)
        self.double_amount.set_scale(scale)

    def advise(self, advised: Action | None) -> None:
        for action, button in [*self.plays.items(), *self.offers.items()]:
            button.advise(action is advised)

    def refresh(self) -> None:
        doubling, was_doubling = self._model.doubling_for is not None, self.pages.currentWidget() is self._doubling
        staying = doubling or (self._model.phase is Phase.BETTING and not was_doubling)
        if not staying and self.focusWidget() is self.window().focusWidget():
            self.used.emit()  # or Qt would hand the focus on from a hidden control to some other button
        self.prompt.set_prompt(self._model.prompt)
        self.pages.setCurrentWidget(self._refresh_page())
        if doubling and not was_doubling:
            self.double_amount.setFocus()

    def press(self, key: int, text: str) -> None:
        """A key that does not apply is ignored."""
        model, letter = self._model, text.upper()
        if letter == "T":
            announce(self, f"{model.summary} {model.prompt}")
        elif letter == "O":
            self.pay_table_requested.emit(model.slip.side_bet.name if model.slip.side_bet else "")
        elif letter in ("?", "/"):
            self.hint_wanted.emit()
        elif model.watching:
            if key in DEAL_KEYS:
                self.pause.click()
        elif model.phase is Phase.BETTING:
            self._press_while_betting(key, letter)
        elif letter == "N" and model.confirmation and model.situation and Action.DECLINE not in model.situation.legal:
            model.think_again()  # the other answer to a question that Y answers
        elif letter in tuple(Action):
            model.request(Action(letter))
        elif letter == "L":
            model.begin_double_for_less()
        elif key in DEAL_KEYS and model.doubling_for is not None:
            self._double()
        elif letter == "Y":
            model.confirm()
        elif key == Qt.Key.Key_Escape:
            model.think_again()

    def _press_while_betting(self, key: int, letter: str) -> None:
        model, step = self._model, self._model.slip.step
        keys: dict[object, Callable[[], object]] = {
            **dict.fromkeys(DEAL_KEYS, model.take_new_stake if self._everyone_broke() else model.deal),
            Qt.Key.Key_Backspace: model.undo_bet,
            Qt.Key.Key_Delete: partial(model.set_bet, 0),
            Qt.Key.Key_Up: partial(model.add_to_bet, step),
            Qt.Key.Key_Down: partial(model.add_to_bet, -step),
            Qt.Key.Key_Left: partial(model.select_next_spot, 1),
            Qt.Key.Key_Right: partial(model.select_next_spot, -1),
            **{chip.key: partial(model.add_to_bet, chip.amount) for chip in self.chips},
            "U": model.undo_bet,
            "C": partial(model.set_bet, 0),
            "B": self.amount.setFocus,
            "V": model.select_next_circle,
            "K": model.take_new_stake,
        }
        if act := keys.get(letter) or keys.get(key):
            act()

    def _build_betting(self) -> None:
        model = self._model
        self.undo = self.button(TableButton("Undo", "U", width=96), model.undo_bet)
        self.clear = self.button(TableButton("Clear", "C", width=96), partial(model.set_bet, 0))
        self.chips = [ChipButton(str(number + 1)) for number in range(CHIPS_OFFERED)]
        for chip in self.chips:
            self.button(chip, partial(self._add_chip, chip))
        self.amount = AmountField(model)
        self.amount.left.connect(self.used)
        self.deal = TableButton("Deal", "Space", GOLD, 156)
        self.deal.clicked.connect(self._deal)
        self.deal.explained.connect(self.prompt.notify)
        self.amount.textEdited.connect(lambda: self.deal.allow(""))
        self.friends_stake = self.button(TableButton("New stake", "K", width=194), model.take_new_stake)
        self._betting = self.add_page(
            self.friends_stake, self.undo, self.clear, 10, *self.chips, 14, self.amount, last=self.deal
        )
        self.new_stake = self.button(TableButton("", "Space", GOLD, 340), model.take_new_stake)
        self._broke = self.add_page(self.new_stake)
        self.pause = self.button(TableButton("", "Space", GOLD, 180), lambda: model.set_paused(not model.paused))
        self._watching = self.add_page(self.pause)

    def _build_deciding(self) -> None:
        def action_button(action: Action, width: int) -> TableButton:
            made = TableButton(ACTION_NAMES[action], action.value, ACTION_TINTS[action], width)
            return self.button(made, partial(self._model.request, action))

        def hint_button() -> TableButton:
            self._hints.append(self.button(TableButton("Hint", "?", width=156), self.hint_wanted.emit))
            return self._hints[-1]

        self.plays = {action: action_button(action, width) for action, width in _PLAY_WIDTHS.items()}
        less = TableButton("For less", "L", ACTION_TINTS[Action.DOUBLE], 112)
        self.for_less = self.button(less, self._model.begin_double_for_less)
        self.for_less.setAccessibleName("Double for less")
        plays = list(self.plays.values())
        plays.insert(PLAYS.index(Action.DOUBLE) + 1, self.for_less)
        self._playing = self.add_page(*plays, last=hint_button())
        self.offers = {
            action: action_button(action, 210) for action in (Action.INSURE, Action.SURRENDER, Action.DECLINE)
        }
        self._offering = self.add_page(*self.offers.values(), last=hint_button())
        self.anyway = self.button(
            TableButton("Play it anyway", "Y", ACTION_TINTS[Action.SURRENDER], 210), self._model.confirm
        )
        self.go_back = self.button(TableButton("Think again", "Esc", GOLD, 210), self._model.think_again)
        self._confirming = self.add_page(self.anyway, self.go_back)

    def _build_doubling(self) -> None:
        self.double_amount = DoubleField(self._model)
        self.double_amount.left.connect(self.used)
        self.double = TableButton("Double", "Enter", ACTION_TINTS[Action.DOUBLE], 170)
        self.double.clicked.connect(self._double)
        self.double.explained.connect(self.prompt.notify)
        self.cancel_double = self.button(TableButton("Go back", "Esc", width=150), self._model.think_again)
        self._doubling = self.add_page(self.double_amount, 10, self.double, self.cancel_double)

    def _double(self) -> None:
        if self.double_amount.commit():
            self._model.request(Action.DOUBLE)

    def _add_chip(self, chip: ChipButton) -> None:
        self._model.add_to_bet(chip.amount)

    def _deal(self) -> None:
        taken = self.amount.commit()
        self.used.emit()
        if taken:
            self._model.deal()

    def _everyone_broke(self) -> bool:
        session = self._model.session
        return len(session.broke) == sum(person.human for person in session.setup.people.values())

    def _refresh_page(self) -> QWidget:
        model, situation = self._model, self._model.situation
        if model.watching:
            self.pause.setText("Resume" if model.paused else "Pause")
            return self._watching
        if model.phase is Phase.BETTING:
            return self._refresh_betting()
        if model.phase is Phase.CONFIRMING:
            return self._confirming
        if model.doubling_for is not None:
            if not self.double_amount.isModified():
                self.double_amount.show_bet()
            return self._doubling
        for hint in self._hints:
            hint.setVisible(model.settings.now.coach is not CoachLevel.OFF)
            hint.allow("" if situation else "It is not your turn.")
        if situation is None or situation.turn.question is Question.PLAY:
            return self._refresh_plays()
        for action, button in self.offers.items():
            button.setText(answer_name(situation, action))
            button.setVisible(action in situation.legal)
        return self._offering

    def _refresh_plays(self) -> QWidget:
        model, situation, for_less = self._model, self._model.situation, self._model.state.rules.double_for_less
        for action, button in self.plays.items():
            button.allow(model.action_refusal(action))
            button.setText(answer_name(situation, action) if situation and not button.refusal else ACTION_NAMES[action])
            button.set_width((_WIDTHS_BESIDE_FOR_LESS if for_less else _PLAY_WIDTHS)[action])
        if situation and Action.DOUBLE in situation.legal and 0 < model.double_cost < situation.turn.hand.wagered:
            self.plays[Action.DOUBLE].setText(f"Double {format_money(model.double_cost)}")
        self.for_less.setVisible(for_less)
        self.for_less.allow(model.double_for_less_refusal())
        return self._playing

    def _refresh_betting(self) -> QWidget:
        session, slip = self._model.session, self._model.slip
        if self._everyone_broke():
            self.new_stake.setText(f"Take a new stake of {format_money(session.new_stake)}")
            return self._broke
        for chip, amount in zip(self.chips, chips_for(session.setup.rules), strict=True):
            chip.set_amount(amount)
            chip.allow(slip.amount_refusal(slip.amount + amount))
        self.undo.allow("" if slip.can_undo else "There is no change of bet to undo.")
        self.clear.allow("" if slip.amount else "There is no bet to clear.")
        self.deal.allow(slip.deal_refusal())
        needs_stake = session.setup.seats[slip.selected].name in session.broke
        self.friends_stake.setVisible(needs_stake)
        for edit in self.undo, self.clear:
            edit.setVisible(not needs_stake)
        self.amount.setAccessibleName(
            f"{slip.side_bet.title} side bet in dollars" if slip.side_bet else "Bet in dollars"
        )
        self.amount.show_bet()
        return self._betting
