"""A dealer's slip in paying a hand. It changes only what is shown: the round has been stored as it should be paid."""

import random
from dataclasses import replace
from typing import NamedTuple

from bjdesk.engine.actions import Outcome
from bjdesk.engine.events import HandSettled
from bjdesk.engine.hand import Hand
from bjdesk.engine.money import DOLLAR, format_money
from bjdesk.game.table_state import TableState

WRONG_PAYOUT_CHANCE = 0.2  # of a round in which the person wins or pushes a hand
_CHIPS = DOLLAR, 5 * DOLLAR, 25 * DOLLAR, 100 * DOLLAR
_PUSHES = Outcome.PUSH, Outcome.DEALER_PUSH


class WrongPayout(NamedTuple):
    right: HandSettled
    shown: HandSettled

    @property
    def excess(self) -> int:
        return self.shown.net - self.right.net

    @property
    def words(self) -> str:
        due = format_money(self.right.net)
        if self.right.outcome in _PUSHES:
            return "A push was taken as a loss."
        if self.shown.outcome is Outcome.PUSH:
            return f"A win of {due} was called a push."
        return f"You were paid {format_money(self.shown.net)}, not {due}."

    def put_right(self, state: TableState) -> None:
        shown = state.spots[self.right.seat].hands[self.right.hand]
        shown.outcome, shown.net = self.right.outcome, self.right.net
        state.bankrolls[state.seats[self.right.seat].name] -= self.excess


def wrong_payout(right: HandSettled, hand: Hand, rng: random.Random) -> WrongPayout | None:
    """One of the slips that dealers make with such a hand. None for a hand that lost."""
    if right.outcome in _PUSHES and hand.stake:
        return WrongPayout(right, replace(right, outcome=Outcome.LOSS, net=-hand.stake))
    if right.net <= 0:
        return None
    chip = max((chip for chip in _CHIPS if 2 * chip <= right.net), default=DOLLAR)
    usual_slip = hand.bet  # a double paid as a single bet, or a blackjack or a bonus at even money
    amounts = [usual_slip, usual_slip, right.net - chip, right.net + chip]
    slips = [replace(right, net=amount) for amount in amounts if 0 < amount != right.net]
    if right.outcome is Outcome.WIN:
        slips.append(replace(right, outcome=Outcome.PUSH, net=0))
    return WrongPayout(right, rng.choice(slips))
