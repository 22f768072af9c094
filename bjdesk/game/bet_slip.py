"""The bets that people are about to make, with undo."""

from collections import deque
from collections.abc import Mapping
from typing import NamedTuple

from bjdesk.engine.errors import IllegalActionError
from bjdesk.engine.money import DOLLAR, format_money, whole_dollars
from bjdesk.engine.rules import Rules
from bjdesk.engine.side_bets import SideBet
from bjdesk.game.setup import TableSetup
from bjdesk.storage.people import Person
from bjdesk.strategy.table import SideBets

OPENING_BET = 10 * DOLLAR
CHIPS = tuple(dollars * DOLLAR for dollars in (1, 5, 25, 100, 500, 1000, 5000, 25_000, 100_000))
CHIPS_OFFERED = 5
_UNDO_STEPS = 100


class _SlipState(NamedTuple):
    selected: int
    side_bet: SideBet | None
    bets: dict[int, int]
    side_bets: dict[int, dict[str, int]]


class BetSlip:
    """The bets that people are about to make. Chips go to one circle: the selected spot's own, or a side bet's.

    A bet may be under the minimum while it is built from chips, but never over the maximum or the bankroll.
    A side bet never stands without a main bet.
    """

    def __init__(
        self,
        setup: TableSetup,
        bankrolls: Mapping[str, int],
        usual: Mapping[int, int],
        owner: Person | None,
        usual_side_bets: SideBets | None = None,
    ) -> None:
        """`owner` is the profile's, if they are seated."""
        self._setup, self._rules, self._bankrolls = setup, setup.rules, bankrolls
        self._earlier: deque[_SlipState] = deque(maxlen=_UNDO_STEPS)
        self.bets = dict.fromkeys(setup.human_seats, 0)
        self.side_bets: dict[int, dict[str, int]] = {}  # by seat and name; a change makes a new value
        self.owners_seats = [seat for seat in self.bets if setup.seats[seat].person == owner]
        for seat in self.bets:
            opening = OPENING_BET if seat in self.owners_seats else 0  # a friend makes their own first bet
            wish = usual.get(seat, opening)
            bet = min(max(wish, self._rules.min_bet), self._rules.bet_ceiling, whole_dollars(self._unstaked(seat)))
            self.bets[seat] = bet if wish and bet >= self._rules.min_bet else 0
        for seat in self.bets:  # from what the main bets leave
            for name, stake in (usual_side_bets or {}).get(seat, {}).items():
                if not self._side_bet_refusal(seat, name, stake):
                    self._set_side_bets(seat, {**self.side_bets.get(seat, {}), name: stake})
        self.selected = next(iter(self.owners_seats or self.bets), 0)
        self.side_bet: SideBet | None = None  # whose circle is selected; None for the main bet's

    @property
    def amount(self) -> int:
        """What is in the selected circle."""
        if self.side_bet:
            return self.side_bets.get(self.selected, {}).get(self.side_bet.name, 0)
        return self.bets.get(self.selected, 0)

    @property
    def step(self) -> int:
        """The least that the selected circle takes."""
        return DOLLAR if self.side_bet else self._rules.min_bet

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def amount_refusal(self, amount: int) -> str:
        """Why the selected circle cannot hold `amount`; empty if it can."""
        if not self.bets:
            return "Nobody is playing: this table is only being watched."
        if self.side_bet:
            return self._side_bet_refusal(self.selected, self.side_bet.name, amount) if amount else ""
        if amount % DOLLAR or not 0 <= amount <= self._rules.bet_ceiling:
            return self._rules.bet_refusal(amount)
        return _unaffordable(amount, self._unstaked(self.selected) + self.amount)

    def deal_refusal(self) -> str:
        if self.bets and not any(self.bets.values()):
            return "Place a bet first."
        return next((refusal for bet in self.bets.values() if bet and (refusal := self._rules.bet_refusal(bet))), "")

    def set_amount(self, amount: int) -> None:
        """A main bet that is cleared takes its side bets with it."""
        if refusal := self.amount_refusal(amount):
            raise IllegalActionError(refusal)
        if amount == self.amount:
            return
        self._earlier.append(_SlipState(self.selected, self.side_bet, dict(self.bets), self.side_bets))
        stakes = self.side_bets.get(self.selected, {})
        if self.side_bet:
            self._set_side_bets(self.selected, {**stakes, self.side_bet.name: amount})
        else:
            self.bets[self.selected] = amount
            self._set_side_bets(self.selected, stakes if amount else {})

    def undo(self) -> None:
        if self._earlier:
            self.selected, self.side_bet, self.bets, self.side_bets = self._earlier.pop()

    def select(self, seat: int, side_bet: str = "") -> None:
        """The spot's own circle, or that of the side bet with this name."""
        if side_bet and self._rules.side_bet(side_bet) is None:
            raise IllegalActionError(self._rules.side_bet_refusal(side_bet, 0, 0))
        if seat in self.bets:
            self.selected, self.side_bet = seat, self._rules.side_bet(side_bet)

    def select_next(self, step: int) -> None:
        seats = list(self.bets)
        if seats:
            self.select(seats[(seats.index(self.selected) + step) % len(seats)])

    def select_next_circle(self) -> None:
        """Through the selected spot's side bets, and back to its main bet."""
        if not self._rules.side_bets:
            raise IllegalActionError(self._rules.side_bet_refusal("", 0, 0))
        circles = [None, *self._rules.side_bets]
        self.side_bet = circles[(circles.index(self.side_bet) + 1) % len(circles)]

    def _side_bet_refusal(self, seat: int, name: str, stake: int) -> str:
        funds = self._unstaked(seat) + self.side_bets.get(seat, {}).get(name, 0)
        return self._rules.side_bet_refusal(name, stake, self.bets[seat]) or _unaffordable(stake, funds)

    def _set_side_bets(self, seat: int, stakes: Mapping[str, int]) -> None:
        placed = {bet.name: stakes[bet.name] for bet in self._rules.side_bets if stakes.get(bet.name)}
        self.side_bets = {each: own for each, own in {**self.side_bets, seat: placed}.items() if own}

    def _unstaked(self, seat: int) -> int:
        """What is left of that seat's bankroll beside all its bets on the slip."""
        name = self._setup.seats[seat].name
        own = (each for each in self.bets if self._setup.seats[each].name == name)
        return self._bankrolls[name] - sum(self.bets[each] + sum(self.side_bets.get(each, {}).values()) for each in own)


def _unaffordable(amount: int, funds: int) -> str:
    return f"The bankroll has only {format_money(funds)} for this bet." if amount > funds else ""


def chips_for(rules: Rules) -> tuple[int, ...]:
    """The chips that suit a table's limits."""
    first = sum(25 * chip <= rules.min_bet for chip in CHIPS[:-CHIPS_OFFERED])
    return CHIPS[first : first + CHIPS_OFFERED]
