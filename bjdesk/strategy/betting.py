"""Ways to size a bet."""

import re
from dataclasses import dataclass
from enum import StrEnum

from bjdesk.engine.cards import split_words
from bjdesk.engine.errors import InputError
from bjdesk.engine.money import DOLLAR, MAX_DOLLARS, format_money, whole_dollars
from bjdesk.engine.rules import Rules
from bjdesk.strategy.counts import Count

Ramp = tuple[tuple[int, int], ...]  # from this true count, this many units; in rising order of count

DEFAULT_RAMP: Ramp = ((2, 2), (3, 4), (4, 6), (5, 8))
PAROLI_WINS = 3
MAX_DOUBLINGS = 24  # keeps a Martingale's wish within 64 bits
MAX_UNITS = 1000
MAX_TRUE_COUNT = 20
_STEP = re.compile(r"([+-]?[0-9]{1,6}):([0-9]{1,6})")


class BetStyle(StrEnum):
    FLAT = "flat"
    FRACTION = "fraction"
    RAMP = "ramp"
    MARTINGALE = "martingale"
    PAROLI = "paroli"


@dataclass(frozen=True)
class Betting:
    style: BetStyle = BetStyle.FLAT
    unit: int = 10 * DOLLAR
    percent: int = 2  # of the bankroll, for FRACTION
    ramp: Ramp = DEFAULT_RAMP

    def __post_init__(self) -> None:
        if self.unit % DOLLAR or not DOLLAR <= self.unit <= MAX_DOLLARS * DOLLAR:
            raise InputError(f"the betting unit must be whole dollars, from $1 to ${MAX_DOLLARS:,}")
        if not 1 <= self.percent <= 100:
            raise InputError(f"the share of the bankroll must be from 1 to 100 percent, not {self.percent}")

    def wish(self, bankroll: int, true_count: int, doublings: int) -> int:
        """The bet in cents; 0 sits the round out."""
        match self.style:
            case BetStyle.FRACTION:
                return max(bankroll * self.percent // 100, DOLLAR)
            case BetStyle.RAMP:
                reached = [units for count, units in self.ramp if true_count >= count]
                return self.unit * (reached[-1] if reached else 1)
        return self.unit << doublings

    def bet(self, rules: Rules, bankroll: int, true_count: int, doublings: int = 0) -> int:
        """The wish in whole dollars, within the table's limits and the bankroll."""
        wish = self.wish(bankroll, true_count, doublings) if bankroll >= rules.min_bet else 0
        return wish and whole_dollars(min(max(wish, rules.min_bet), rules.bet_ceiling, bankroll))

    def doublings_after(self, doublings: int, net: int) -> int:
        """Where a progression stands after a round; a push leaves it as it was."""
        if self.style is BetStyle.MARTINGALE:
            return min(doublings + 1, MAX_DOUBLINGS) if net < 0 else 0 if net else doublings
        if self.style is BetStyle.PAROLI:
            return (doublings + 1) % PAROLI_WINS if net > 0 else 0 if net else doublings
        return 0

    def describe(self) -> str:
        unit = format_money(self.unit)
        match self.style:
            case BetStyle.FRACTION:
                return f"bets {self.percent}% of the bankroll"
            case BetStyle.RAMP:
                most = format_money(self.unit * max([1, *(units for _, units in self.ramp)]))
                return f"bets {unit} and up to {most} as the count rises"
            case BetStyle.MARTINGALE:
                return f"bets {unit} and doubles it after each loss"
            case BetStyle.PAROLI:
                return f"bets {unit} and doubles it after a win, until three wins in a row"
        return f"always bets {unit}"


def usual_ramp(count: Count, decks: int) -> Ramp:
    """DEFAULT_RAMP on another count's scale."""
    steps = {round(count.like_hi_lo(true_count, decks)): units for true_count, units in DEFAULT_RAMP}
    return tuple({max(min(at, MAX_TRUE_COUNT), -MAX_TRUE_COUNT): units for at, units in steps.items()}.items())


def parse_ramp(text: str) -> Ramp:
    """`2:2,3:4` bets 2 units from true count 2 and 4 from 3, else 1. Zero units sits out."""
    steps: dict[int, int] = {}
    for word in split_words(text) or [text]:
        step = _STEP.fullmatch(word)
        if not step:
            raise InputError(f"{word!r} is not a step of a ramp: write COUNT:UNITS, as in 2:2,3:4")
        count, units = int(step[1]), int(step[2])
        if abs(count) > MAX_TRUE_COUNT or units > MAX_UNITS:
            raise InputError(f"in {word}, keep the count within ±{MAX_TRUE_COUNT} and the units to {MAX_UNITS}")
        if count in steps:
            raise InputError(f"the ramp gives true count {count} twice: keep one")
        steps[count] = units
    return tuple(sorted(steps.items()))


def format_ramp(ramp: Ramp) -> str:
    return ",".join(f"{count}:{units}" for count, units in ramp)
