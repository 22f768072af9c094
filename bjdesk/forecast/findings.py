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
_FLAWLESS = {
    -1: "This is a losing game: even following {name} with no mistakes, you would lose {amount} an hour.",
    0: "Following {name} with no mistakes, you would about break even.",
    1: "Following {name} with no mistakes, you would win {amount} an hour.",
}
_JUDGED_UNFAIRLY = (
    "Your bets follow the count, so choose My plan below: otherwise your plays by the count are taken for mistakes."
)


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
    has_drill: bool = True


@dataclass(frozen=True)
class Forecast:
    record: PlayerRecord
    theirs: Span
    flawless: Span
    leaks: tuple[Leak, ...]  # the costliest first
    average_bet: float
    bets_by_count: bool
    unit: int | None  # of the plan's ramp; None where the baseline keeps their own bets
    spreads: bool = False  # the plan plays more than one hand at some counts

    def answer(self, pace: int) -> str:
        low, value, high = self.theirs.times(pace)
        if self.theirs.sign < 0:
            return f"No. Playing as you do, you would lose about {amount_text(-value)} an hour."
        if self.theirs.sign > 0:
            return f"Yes, in the long run. Playing as you do, you would win about {amount_text(value)} an hour."
        return f"Too close to call: from losing {amount_text(-low)} to winning {amount_text(high)} an hour."

    def comparison(self, pace: int) -> str:
        baseline = self.record.baseline
        text = _FLAWLESS[self.flawless.sign].format(
            name=baseline.name, amount=amount_text(abs(self.flawless.value) * pace)
        )
        if self.bets_by_count and not baseline.counts:
            return f"{text} {_JUDGED_UNFAIRLY}"
        return text if self.theirs.sign else f"{text} {self._rounds_to_tell()}"

    def leaks_text(self, pace: int) -> str:
        named, gap = sum(leak.cost for leak in self.worst_leaks(pace)), self.flawless.value - self.theirs.value
        if not named:
            return "No costly mistakes were found. Any difference above allows for hands that you have seldom met."
        if named > _MOST_OF_THE_GAP * gap:
            return "Your costliest mistakes"
        return (
            f"Your costliest mistakes: {amount_text(named * pace)} of the {amount_text(gap * pace)} an hour "
            "that all your mistakes cost"
        )

    def worst_leaks(self, pace: int) -> list[Leak]:
        return [leak for leak in self.leaks[:LEAKS_SHOWN] if round(leak.cost * pace)]

    @property
    def basis(self) -> str:
        record = self.record
        source = "Based on your latest {:,} rounds." if record.rounds == LATEST_ROUNDS else "Based on your {:,} rounds."
        sentences = [
            source.format(record.rounds),
            f"Of {record.decisions:,} decisions, {record.made.total():,} differed from {record.baseline.name}.",
            f"At this table your bets would average {amount_text(self.average_bet)}.",
            "Both estimates use those bets."
            if self.unit is None
            else f"Your plan's bets start from your usual {format_money(self.unit)}.",
            "Bets on several hands are added together." if self.spreads else "",
            "These are long-run averages: any one hour is mostly luck.",
        ]
        return " ".join(filter(None, sentences))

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
            f" The {record.other_count_rounds:,} played with another counting system are left out,"
            " unless your play is judged by basic strategy."
        )
    return f"Too early to say: play {lacking:,} more round{'s' * (lacking > 1)}.", reason
