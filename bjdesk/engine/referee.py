"""Rulings under a house rule. They are checked, and written down, so a stored round replays without its plug-in."""

from collections import deque
from collections.abc import Callable
from typing import TypeVar

from bjdesk.engine.actions import Action, Turn
from bjdesk.engine.hand import Hand
from bjdesk.engine.options import RANGES
from bjdesk.engine.plugins import PluginError
from bjdesk.engine.rules import ANSWERS, Rules
from bjdesk.engine.side_bets import MAX_TO_ONE

_NO_CHOICE = "-"

Ruling = TypeVar("Ruling")


class Referee:
    """The keeper of a house rule's rulings in one round.

    Where the house rule fails, the standard rules decide, and the fault is kept for the caller.
    """

    def __init__(self, rules: Rules, earlier: str = "") -> None:
        self._rules = rules
        self._earlier = deque(earlier.split())
        self.rulings: list[str] = []
        self.faults: list[PluginError] = []

    def legal_actions(self, turn: Turn) -> tuple[Action, ...]:
        def rule(rules: Rules) -> str:
            return "".join(_checked_actions(self._rules, rules, turn)) or _NO_CHOICE

        return tuple(map(Action, self._ruling("give the legal actions", rule).strip(_NO_CHOICE)))

    def payoff(self, hand: Hand, dealer: Hand) -> int:
        return int(self._ruling("pay a hand", lambda rules: str(_checked_payoff(self._rules, rules, hand, dealer))))

    def _ruling(self, task: str, rule: Callable[[Rules], str]) -> str:
        try:
            ruling = self._earlier.popleft() if self._earlier else self._rules.ask_house(task, rule)
        except PluginError as fault:
            self.faults.append(fault)
            ruling = rule(self._rules.standard)
        self.rulings.append(ruling)
        return ruling


def _checked_actions(table: Rules, asked: Rules, turn: Turn) -> tuple[Action, ...]:
    """Staying or declining is always allowed, and what the seat has no money or room for never is."""
    hand, answers = turn.hand, ANSWERS[turn.question]
    if hand.bust or hand.surrendered:
        return ()
    allowed = [*asked.legal_actions(turn)]
    for action in allowed:
        if action not in answers or (action == Action.SPLIT and len(hand.cards) != 2):
            where = f"{len(hand.cards)} cards, when the question is {turn.question}"
            raise PluginError(table.house_name, f"offered {action!r} to {where}.")
    barred = {action for action in answers if table.cost(action, turn) > turn.funds}
    if turn.hands >= RANGES["max_hands"][-1]:
        barred.add(Action.SPLIT)
    legal = tuple(each for each in answers if each in (*allowed, Action.STAY, Action.DECLINE) and each not in barred)
    return legal if len(legal) > 1 else ()


def _checked_payoff(table: Rules, asked: Rules, hand: Hand, dealer: Hand) -> int:
    net = asked.payoff(hand, dealer)
    if type(net) is not int or not -hand.stake <= net <= MAX_TO_ONE * hand.wagered:
        raise PluginError(
            table.house_name,
            f"paid {net!r} on a stake of {hand.stake} cents. "
            f"A payoff is an int of cents, from minus the stake to {MAX_TO_ONE:,} times it.",
        )
    return net
