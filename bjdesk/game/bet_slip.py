"""The bets that people are about to make, with undo."""

from collections import deque
from collections.abc import Mapping

from bjdesk.engine.errors import IllegalActionError
from bjdesk.engine.money import DOLLAR, format_money, whole_dollars
from bjdesk.engine.rules import Rules
from bjdesk.game.setup import TableSetup
from bjdesk.storage.people import Person

OPENING_BET = 10 * DOLLAR
CHIPS = tuple(dollars * DOLLAR for dollars in (1, 5, 25, 100, 500, 1000, 5000, 25_000, 100_000))
CHIPS_OFFERED = 5
_UNDO_STEPS = 100


class BetSlip:
    """The bets that people are about to make.

    A bet may be under the minimum while it is built from chips, but never over the maximum or the bankroll.
    """

    def __init__(
        self, setup: TableSetup, bankrolls: Mapping[str, int], usual: Mapping[int, int], owner: Person | None
    ) -> None:
        """`owner` is the profile's, if they are seated."""
        self._setup, self._rules, self._bankrolls = setup, setup.rules, bankrolls
        self._earlier: deque[tuple[int, dict[int, int]]] = deque(maxlen=_UNDO_STEPS)
        self.bets = dict.fromkeys(setup.human_seats, 0)
        self.owners_seats = [seat for seat in self.bets if setup.seats[seat].person == owner]
        for seat in self.bets:
            wish = usual.get(
                seat, OPENING_BET if seat in self.owners_seats else 0
            )  # a friend makes their own first bet
            bet = min(max(wish, self._rules.min_bet), self._rules.bet_ceiling, whole_dollars(self._funds_for(seat)))
            self.bets[seat] = bet if wish and bet >= self._rules.min_bet else 0
        self.selected = next(iter(self.owners_seats or self.bets), 0)

    @property
    def amount(self) -> int:
        return self.bets.get(self.selected, 0)

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def amount_refusal(self, amount: int) -> str:
        """Why the selected spot cannot hold `amount`; empty if it can."""
        if not self.bets:
            return "Nobody is playing: this table is only being watched."
        if amount % DOLLAR or not 0 <= amount <= self._rules.bet_ceiling:
            return self._rules.bet_refusal(amount)
        funds = self._funds_for(self.selected)
        return f"The bankroll has only {format_money(funds)} for this bet." if amount > funds else ""

    def deal_refusal(self) -> str:
        if self.bets and not any(self.bets.values()):
            return "Place a bet first."
        return next((refusal for bet in self.bets.values() if bet and (refusal := self._rules.bet_refusal(bet))), "")

    def set_amount(self, amount: int) -> None:
        if refusal := self.amount_refusal(amount):
            raise IllegalActionError(refusal)
        if amount != self.amount:
            self._earlier.append((self.selected, dict(self.bets)))
            self.bets[self.selected] = amount

    def undo(self) -> None:
        if self._earlier:
            self.selected, self.bets = self._earlier.pop()

    def select(self, seat: int) -> None:
        if seat in self.bets:
            self.selected = seat

    def select_next(self, step: int) -> None:
        seats = list(self.bets)
        if seats:
            self.selected = seats[(seats.index(self.selected) + step) % len(seats)]

    def _funds_for(self, seat: int) -> int:
        name = self._setup.seats[seat].name
        others = (bet for other, bet in self.bets.items() if other != seat and self._setup.seats[other].name == name)
        return self._bankrolls[name] - sum(others)


def chips_for(rules: Rules) -> tuple[int, ...]:
    """The chips that suit a table's limits."""
    first = sum(25 * chip <= rules.min_bet for chip in CHIPS[:-CHIPS_OFFERED])
    return CHIPS[first : first + CHIPS_OFFERED]
