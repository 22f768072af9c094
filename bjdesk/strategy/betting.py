"""Ways to size a bet."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from bjdesk.engine.cards import split_words
from bjdesk.engine.errors import InputError
from bjdesk.engine.money import DOLLAR, MAX_DOLLARS, format_money, whole_dollars
from bjdesk.engine.rules import MAX_SEATS, Rules
from bjdesk.strategy.counts import HI_LO, Count, format_count


class RampStep(NamedTuple):
    """From this count on, so many units on each of so many hands. No units sits out."""

    start: int
    units: int
    hands: int = 1


class PlannedBet(NamedTuple):
    """What a plan bets on one round: so many cents on each of so many hands. No hands sits out."""

    bet: int
    hands: int

    @property
    def total(self) -> int:
        return self.bet * self.hands

    def matches(self, bets: Sequence[int]) -> bool:
        return len(bets) == self.hands and all(bet == self.bet for bet in bets)


Ramp = tuple[RampStep, ...]  # in rising order of count

DEFAULT_RAMP: Ramp = (RampStep(2, 2), RampStep(3, 4), RampStep(4, 6), RampStep(5, 8))
PAROLI_WINS = 3
MAX_DOUBLINGS = 24  # keeps a Martingale's wish within 64 bits
MAX_UNITS = 1000
MAX_COUNT = 99  # that a ramp or an index can name: the running count of a shoe goes far beyond any true count
MAX_TRUE_COUNT = 20  # beyond which true counts are too rare to tell apart
_STEP = re.compile(r"([+-]?[0-9]{1,6}):(?:([0-9]{1,6})[xX×])?([0-9]{1,6})")
_BELOW_THE_RAMP = RampStep(-MAX_COUNT, 1)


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
    # Back-counting: watch until the one count, then play until it falls below the other. Either alone stands for both.
    enter_at: int | None = None
    sit_out_below: int | None = None
    leave_below: int | None = None  # for a fresh shoe, which only the first seat of a simulation can do

    def __post_init__(self) -> None:
        if self.unit % DOLLAR or not DOLLAR <= self.unit <= MAX_DOLLARS * DOLLAR:
            raise InputError(f"the betting unit must be whole dollars, from $1 to ${MAX_DOLLARS:,}")
        if not 1 <= self.percent <= 100:
            raise InputError(f"the share of the bankroll must be from 1 to 100 percent, not {self.percent}")
        for count in self.enter_at, self.sit_out_below, self.leave_below:
            if abs(count or 0) > MAX_COUNT:
                raise InputError(
                    f"a count to enter, sit out or leave at must be from -{MAX_COUNT} to {MAX_COUNT}, not {count}"
                )
        if self.enter_at is not None and self.sit_out_below is not None and self.sit_out_below > self.enter_at:
            raise InputError(
                f"a player who enters at {self.enter_at} and sits out below {self.sit_out_below} would get up at once: "
                "enter at the higher count"
            )

    @property
    def most_units(self) -> int:
        """On one hand."""
        return max([1, *(step.units for step in self.ramp if self.style is BetStyle.RAMP)])

    @property
    def most_hands(self) -> int:
        return max([1, *(step.hands for step in self.ramp if step.units and self.style is BetStyle.RAMP)])

    @property
    def sits_out(self) -> bool:
        """Whether there is a count at which it does not bet."""
        by_ramp = self.style is BetStyle.RAMP and not all(step.units for step in self.ramp)
        return by_ramp or self.plays_from(entered=False) is not None or self.leave_below is not None

    def step(self, true_count: int) -> RampStep:
        """The step in force. One at the lowest count holds below it too, and only a ramp has more than one."""
        reached = [step for step in self.ramp if max(true_count, -MAX_COUNT) >= step.start]
        return reached[-1] if reached and self.style is BetStyle.RAMP else _BELOW_THE_RAMP

    def hands(self, true_count: int) -> int:
        """How many it bets on, given room; 0 where the ramp sits out."""
        step = self.step(true_count)
        return step.hands if step.units else 0

    def plays_from(self, *, entered: bool) -> int | None:
        """The lowest count at which it bets, by whether it was in the last round of this shoe."""
        first, second = (self.sit_out_below, self.enter_at) if entered else (self.enter_at, self.sit_out_below)
        return second if first is None else first

    def plays(self, true_count: int, *, entered: bool) -> bool:
        lowest = self.plays_from(entered=entered)
        return lowest is None or true_count >= lowest

    def wish(self, bankroll: int, true_count: int, doublings: int) -> int:
        """The bet on each hand, in cents; 0 sits the round out."""
        match self.style:
            case BetStyle.FRACTION:
                return max(bankroll * self.percent // 100, DOLLAR)
            case BetStyle.RAMP:
                return self.unit * self.step(true_count).units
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
        phrases = [self._describe_size()]
        if not self.hands(-MAX_COUNT) and (betting := [step.start for step in self.ramp if step.units]):
            phrases.append(f"bets nothing below {format_count(betting[0])}")
        if (entry := self.plays_from(entered=False)) is not None:
            phrases.append(f"watches until the count is {format_count(entry)}")
        if self.sit_out_below is not None and self.sit_out_below != entry:
            phrases.append(f"sits out below {format_count(self.sit_out_below)}")
        if self.leave_below is not None:
            phrases.append(f"leaves the shoe below {format_count(self.leave_below)}")
        return ", and ".join(filter(None, (", ".join(phrases[:-1]), phrases[-1])))

    def _describe_size(self) -> str:
        unit = format_money(self.unit)
        match self.style:
            case BetStyle.FRACTION:
                return f"bets {self.percent}% of the bankroll"
            case BetStyle.RAMP:
                most = format_money(self.unit * self.most_units)
                if self.most_hands > 1:
                    return f"bets {unit} and up to {most} a hand, on up to {self.most_hands} hands, as the count rises"
                return f"bets {unit} and up to {most} as the count rises"
            case BetStyle.MARTINGALE:
                return f"bets {unit} and doubles it after each loss"
            case BetStyle.PAROLI:
                return f"bets {unit} and doubles it after a win, until three wins in a row"
        return f"always bets {unit}"


def count_limit(count: Count) -> int:
    """How far either way its readings are told apart, in results and in the indices that are generated."""
    return MAX_TRUE_COUNT if count.converts else MAX_COUNT


def like_hi_lo(true_count: int, count: Count, decks: int) -> int:
    """A Hi-Lo true count on another count's scale, as a ramp or an index can name it."""
    return max(min(round(count.like_hi_lo(true_count, decks)), MAX_COUNT), -MAX_COUNT)


def scaled_ramp(ramp: Ramp, count: Count, decks: int) -> Ramp:
    """A Hi-Lo ramp on another count's scale. Of steps that then start together, the last stays."""
    steps = (step._replace(start=like_hi_lo(step.start, count, decks)) for step in ramp)
    return tuple({step.start: step for step in steps}.values())


def usual_ramp(count: Count, decks: int) -> Ramp:
    return scaled_ramp(DEFAULT_RAMP, count, decks)


def parse_ramp(text: str, system: Count = HI_LO) -> Ramp:
    """`2:2,3:2x4` bets 2 units from a count of 2, two hands of 4 from 3, and else 1. Zero units sits out."""
    steps: dict[int, RampStep] = {}
    for word in split_words(text) or [text]:
        match = _STEP.fullmatch(word)
        if not match:
            raise InputError(
                f"{word!r} is not a step of a ramp: write COUNT:UNITS or COUNT:HANDSxUNITS, as in 2:2,3:2x4"
            )
        count, hands, units = int(match[1]), int(match[2] or 1), int(match[3])
        if abs(count) > MAX_COUNT or units > MAX_UNITS:
            raise InputError(f"in {word}, keep the count within ±{MAX_COUNT} and the units to {MAX_UNITS}")
        if count > count_limit(system):
            raise InputError(
                f"in {word}, keep the count to {count_limit(system)}: a true count hardly ever goes higher"
            )
        if not 1 <= hands <= MAX_SEATS:
            raise InputError(f"in {word}, the hands come first and must be from 1 to {MAX_SEATS}; {count}:0 sits out")
        if count in steps:
            raise InputError(f"the ramp gives true count {count} twice: keep one")
        steps[count] = RampStep(count, units, hands if units else 1)
    return tuple(sorted(steps.values()))


def format_ramp(ramp: Ramp) -> str:
    return ",".join(f"{max(step.start, -MAX_COUNT)}:{format_step(step)}" for step in ramp)


def format_step(step: RampStep) -> str:
    """Its bet alone: 4, or 2x4."""
    return f"{step.hands}x{step.units}" if step.hands > 1 else str(step.units)
