"""The controls under a tournament's felt: a row for a bet, for a play, for an offer, and for between hands."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from bjdesk.engine.actions import PLAYS, Action, Question
from bjdesk.engine.money import format_money
from bjdesk.game.bet_slip import CHIPS, CHIPS_OFFERED
from bjdesk.game.tournaments.wording import table_text
from bjdesk.players.plugin import BetSituation
from bjdesk.text.hands import ACTION_NAMES, answer_name
from bjdesk.tournament.coach import ActionAdvice
from bjdesk.ui.felt.bar import Bar
from bjdesk.ui.felt.buttons import ACTION_TINTS, DEAL_KEYS, PLAIN, ChipButton, TableButton
from bjdesk.ui.table.amount_field import AmountField
from bjdesk.ui.tournament.seat_model import SeatModel
from bjdesk.ui.widgets.paint import GOLD
from bjdesk.ui.widgets.speech import announce

_OFFERS = Action.INSURE, Action.SURRENDER, Action.DECLINE
_SECRET = "#5d469c"


class EventBar(Bar):
    def __init__(self, model: SeatModel) -> None:
        super().__init__()
        self._model = model
        self._told_bet = 0
        self._build_betting()
        self.plays = {action: self._answer(action, 150 if action is Action.SURRENDER else 126) for action in PLAYS}
        self._playing = self.add_page(*self.plays.values(), last=self._spacer())
        self.offers = {action: self._answer(action, 210) for action in _OFFERS}
        self._offering = self.add_page(*self.offers.values(), last=self._spacer())
        self.skip = self.button(TableButton("Skip to the end", "E", width=210), model.skip)
        self.next = self.button(TableButton("", "Space", GOLD, 176), model.go_on)
        self._between = self.add_page(self.skip, last=self.next)
        model.changed.connect(self.refresh)
        model.refused.connect(self.prompt.notify)

    def set_scale(self, scale: float) -> None:
        super().set_scale(scale)
        self.amount.set_scale(scale)

    def refresh(self) -> None:
        page = self._refresh_page()
        if page is not self.pages.currentWidget() and self.isAncestorOf(self.window().focusWidget() or self):
            self.used.emit()  # or Qt would hand the focus on from a hidden control to some other button
        self.prompt.set_prompt(self._model.prompt)
        self.pages.setCurrentWidget(page)

    def press(self, key: int, text: str) -> None:
        """A key that does not apply is ignored."""
        model, letter, step = self._model, text.upper(), self._model.shown.table.rules.min_bet
        keys: dict[object, Callable[[], object]] = {
            **dict.fromkeys(DEAL_KEYS, model.go_on),
            **dict.fromkeys("?/", model.ask_coach),
            **{action.value: partial(model.act, action) for action in Action},
            Qt.Key.Key_Escape: model.left.emit,
            "E": model.skip,
            "T": lambda: announce(self, f"{table_text(model.shown)} {model.prompt}"),
        }
        if isinstance(model.question, BetSituation):
            keys = {
                **keys,
                **dict.fromkeys(DEAL_KEYS, model.deal),
                **dict.fromkeys(("C", Qt.Key.Key_Delete, Qt.Key.Key_Backspace), partial(model.set_bet, 0)),
                **{chip.key: partial(model.add_to_bet, chip.amount) for chip in self.chips},
                Qt.Key.Key_Up: partial(model.add_to_bet, step),
                Qt.Key.Key_Down: partial(model.add_to_bet, -step),
                "M": self._bet_most,
                "X": model.toggle_secret,
                "B": self.amount.setFocus,
            }
        if act := keys.get(letter) or keys.get(key):
            act()

    def _build_betting(self) -> None:
        model = self._model
        self.secret = self.button(TableButton("Secret", "X", width=96), model.toggle_secret)
        self.clear = self.button(TableButton("Clear", "C", width=86), partial(model.set_bet, 0))
        self.most = self.button(TableButton("Max", "M", width=80), self._bet_most)
        self.chips = [ChipButton(str(number + 1)) for number in range(CHIPS_OFFERED)]
        for chip in self.chips:
            self.button(chip, partial(self._add_chip, chip))
        self.amount = AmountField(model)
        self.amount.left.connect(self.used)
        self.place = TableButton("Place bet", "Space", GOLD, 176)
        self.place.clicked.connect(self._place)
        self.place.explained.connect(self.prompt.notify)
        self.amount.textEdited.connect(lambda: self.place.allow(""))
        self._betting = self.add_page(self.secret, self.clear, *self.chips, self.most, self.amount, last=self.place)

    def _answer(self, action: Action, width: int) -> TableButton:
        made = TableButton(ACTION_NAMES[action], action.value, ACTION_TINTS[action], width)
        return self.button(made, partial(self._model.act, action))

    def _spacer(self) -> TableButton:
        """Keeps the place of the other rows' last button clear, so that a late click there plays nothing."""
        spacer = TableButton("", "", width=176)
        spacer.hide()
        return spacer

    def _add_chip(self, chip: ChipButton) -> None:
        self._model.add_to_bet(chip.amount)

    def _bet_most(self) -> None:
        self._model.set_bet(self._model.most)

    def _place(self) -> None:
        taken = self.amount.commit()
        self.used.emit()
        if taken:
            self._model.deal()

    def _refresh_page(self) -> QWidget:
        model, question = self._model, self._model.question
        if isinstance(question, BetSituation):
            return self._refresh_betting()
        if question is None and (model.next_step or model.may_skip or not model.shown.table.in_round):
            self.skip.setVisible(model.may_skip)
            self.next.setText(model.next_step or self.next.text() or "Next hand")
            self.next.allow("" if model.next_step else "Wait for the others.")
            self.next.setVisible(bool(model.next_step))
            return self._between
        advised = model.advice.best if isinstance(model.advice, ActionAdvice) else None
        for action, button in [*self.plays.items(), *self.offers.items()]:
            button.advise(action is advised)
        if question is None or question.turn.question is Question.PLAY:
            for action, button in self.plays.items():
                button.allow(model.action_refusal(action))
            short = model.short_double
            self.plays[Action.DOUBLE].setText(f"Double {format_money(short)}" if short else ACTION_NAMES[Action.DOUBLE])
            return self._playing
        for action, button in self.offers.items():
            button.setText(answer_name(question, action))
            button.setVisible(action in question.legal)
        return self._offering

    def _refresh_betting(self) -> QWidget:
        model, slip = self._model, self._model.slip
        ceiling = min(model.shown.table.rules.bet_ceiling, 20 * model.shown.table.rules.min_bet)
        offered = CHIPS[: max(sum(chip <= ceiling for chip in CHIPS), CHIPS_OFFERED)][-CHIPS_OFFERED:]
        for chip, amount in zip(self.chips, offered, strict=True):
            chip.set_amount(amount)
            chip.allow(model.amount_refusal(slip.amount + amount))
        self.secret.setVisible(bool(model.secret_bets))
        self.secret.tint = _SECRET if slip.secret else PLAIN
        self.secret.setToolTip(f"Hide this bet until the hand is settled. Secret bets left: {model.secret_bets}.")
        self.secret.update()
        self.clear.allow("" if slip.amount else "There is no bet to clear.")
        self.place.setText("Bet in secret" if slip.secret else "Place bet")
        self.place.allow(model.bet_refusal())
        if not self.amount.isModified():
            self.amount.show_bet()
        if slip.amount != self._told_bet:
            self._told_bet = slip.amount
            announce(self, f"Bet: {format_money(slip.amount)}.")
        return self._betting
