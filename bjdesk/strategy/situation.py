"""All that a player may know when asked: never the hole card or the shoe's order."""

from dataclasses import dataclass

from bjdesk.engine.actions import Action, Turn
from bjdesk.engine.hand import Hand
from bjdesk.engine.rules import Rules
from bjdesk.strategy.seen_cards import ShoeView


@dataclass(frozen=True, slots=True)
class Contender:
    """One who is still in at a tournament's table, as the others see it. Money is in cents."""

    name: str
    chips: int  # before this hand's bets
    bet: int | None = None  # None until it is placed, and while it is a secret
    secret: bool = False
    hands: tuple[Hand, ...] = ()  # without stakes while the bet is a secret
    insured: bool = False
    earlier: tuple[tuple[int, int], ...] = ()  # its chips and its bet on each hand so far
    skilled: bool = True  # whether it is known to bet by the standings: a person, a regular or an expert


@dataclass(frozen=True, slots=True)
class Standings:
    """A tournament's table, as the one who is asked sees it."""

    contenders: tuple[Contender, ...]  # in this hand's order of play
    position: int  # of the one who is asked
    hands_left: int = 1  # with this one
    places: int = 1  # how many advance
    knockouts: tuple[int, ...] = ()  # the hands after which the lowest stack leaves, where 1 is this one
    secret_bets: int = 0  # how many the one who is asked has left

    @property
    def own(self) -> Contender:
        return self.contenders[self.position]

    @property
    def rivals(self) -> tuple[Contender, ...]:
        return self.contenders[: self.position] + self.contenders[self.position + 1 :]


@dataclass(frozen=True, slots=True)
class Situation:
    rules: Rules
    turn: Turn
    legal: tuple[Action, ...]
    shoe: ShoeView
    standings: Standings | None = None  # only in a tournament

    def first_legal(self, wishes: tuple[Action, ...]) -> Action:
        """Where none is legal, the answer that does nothing: stay, or decline."""
        fallback = Action.STAY if Action.STAY in self.legal else Action.DECLINE
        return next((action for action in wishes if action in self.legal), fallback)
