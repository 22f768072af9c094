"""The answer, and its sentences. Amounts are cents a round until a pace makes them an hour's."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from bjdesk.engine.money import DOLLAR, format_money
from bjdesk.forecast.player_record import FEWEST_ROUNDS, LATEST_ROUNDS, PlayerRecord
from bjdesk.strategy.chart import Row

LEAKS_SHOWN = 3
_MOST_OF_THE_GAP = 0.9
_CENTS_SHOWN_BELOW = 20 * DOLLAR


class Span(NamedTuple):
    """An expected win and its 95% interval."""

    low: float
    value: float
    high: float

    @property
    def sign(self) -> int:
        """0 where it is too close to call."""
        return (self.low > 0) - (self.high < 0)

    def times(self, factor: float) -> "Span":
        return Span(*(factor * amount for amount in self))


class LeakCell(NamedTuple):
    row: Row | None  # None is insurance
    upcard: int


class Leak(NamedTuple):
    title: str
    account: str
    cost: float
    cell: LeakCell | None  # None is the size of the bets


@dataclass(frozen=True)
class Forecast:
    record: PlayerRecord
    theirs: Span
    flawless: Span
    leaks: tuple[Leak, ...]  # the costliest first
    average_bet: float
    bets_by_count: bool
    unit: int | None  # of the plan's ramp; None where the baseline keeps their own bets

    def answer(self, pace: int) -> str:
        low, value, high = self.theirs.times(pace)
        if self.theirs.sign < 0:
            return f"No. Playing as you do, you would lose about {amount_text(-value)} an hour."
        if self.theirs.sign > 0:
            return f"Yes, in the long run. Playing as you do, you would win about {amount_text(value)} an hour."
        return f"Too close to call: from losing {amount_text(-low)} to winning {amount_text(high)} an hour."

    def comparison(self, pace: int) -> str:
        name = self.record.baseline.name + (" at your bets" if self.unit is None else "")
        amount = amount_text(abs(self.flawless.value) * pace)
        if self.flawless.sign < 0:
            text = f"This is a losing game: even with no mistakes, {name} loses {amount} an hour."
        else:
            text = f"With no mistakes, {name} would {f'win {amount} an hour' if self.flawless.sign else 'break even'}."
        if self.bets_by_count and not self.record.baseline.counts:
            return f"{text} But your bets follow the count: compare with My plan, or any index plays count against you."
        return text if self.theirs.sign else f"{text} {self._rounds_to_tell()}"

    def leaks_text(self, pace: int) -> str:
        named, gap = sum(leak.cost for leak in self.worst_leaks(pace)), self.flawless.value - self.theirs.value
        if not named:
            return "No leaks found. Any gap above allows for hands and counts that you have seldom met."
        if named > _MOST_OF_THE_GAP * gap:
            return "What costs you most"
        return f"What costs you most: {amount_text(named * pace)} of the {amount_text(gap * pace)} gap"

    def worst_leaks(self, pace: int) -> list[Leak]:
        return [leak for leak in self.leaks[:LEAKS_SHOWN] if round(leak.cost * pace)]

    @property
    def basis(self) -> str:
        record = self.record
        latest = "latest " if record.rounds == LATEST_ROUNDS else ""
        unit = "" if self.unit is None else f", and your plan's ramp starts from your usual {format_money(self.unit)}"
        return (
            f"From your {latest}{record.rounds:,} rounds, in which {record.made.total():,} of {record.decisions:,} "
            f"decisions departed from {record.baseline.name}. At this table your bets would average "
            f"{amount_text(self.average_bet)}{unit}. These are long-run averages: any one hour is mostly luck."
        )

    def _rounds_to_tell(self) -> str:
        """An interval narrows with the square root of the rounds."""
        low, value, high = self.theirs
        reach, rounds = value - low if value > 0 else high - value, self.record.rounds
        if rounds * reach**2 >= LATEST_ROUNDS * value**2:
            return "Thousands more rounds may not settle it."
        more = 100 * max(math.ceil(rounds * ((reach / value) ** 2 - 1) / 100), 1)
        return f"About {more:,} more rounds may settle it."


def amount_text(cents: float, *, signed: bool = False) -> str:
    """Whole dollars, once cents would be a false precision."""
    step = 1 if abs(cents) < _CENTS_SHOWN_BELOW else DOLLAR
    return format_money(round(cents / step) * step, signed=signed)


def too_few_text(record: PlayerRecord) -> tuple[str, str]:
    """A headline, and the reason."""
    lacking = record.rounds_lacking
    so_far = f"You have played {record.rounds:,}" if record.rounds else "You have played none yet"
    reason = f"It takes {FEWEST_ROUNDS} rounds outside practice to see how you play and bet. {so_far}."
    if record.other_count_rounds:
        reason += (
            f" The {record.other_count_rounds:,} from when your plan had another count are left out,"
            " unless you compare with basic strategy."
        )
    return f"Too early to say: play {lacking:,} more round{'s' * (lacking > 1)}.", reason
