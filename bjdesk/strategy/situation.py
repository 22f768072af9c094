"""All that a player may know when asked: never the hole card or the shoe's order."""

from dataclasses import dataclass

from bjdesk.engine.actions import Action, Turn
from bjdesk.engine.rules import Rules
from bjdesk.strategy.seen_cards import ShoeView


@dataclass(frozen=True, slots=True)
class Situation:
    rules: Rules
    turn: Turn
    legal: tuple[Action, ...]
    shoe: ShoeView

    def first_legal(self, wishes: tuple[Action, ...]) -> Action:
        """Where none is legal, the answer that does nothing: stay, or decline."""
        fallback = Action.STAY if Action.STAY in self.legal else Action.DECLINE
        return next((action for action in wishes if action in self.legal), fallback)
