"""A ramp in words, for the window and for print."""

from itertools import groupby
from typing import NamedTuple

from bjdesk.engine.money import format_money
from bjdesk.engine.rules import Rules
from bjdesk.strategy.betting import MAX_COUNT, Betting, RampStep
from bjdesk.strategy.counts import format_count


class RampLine(NamedTuple):
    counts: str
    stake: str
    cents: int  # on all the hands together

    @property
    def first_count(self) -> str:
        """For where there is little room: the next line says where this one ends."""
        return self.counts.partition(" to ")[0]


def stake_text(step: RampStep, unit: int) -> str:
    """$40, 2 × $40, or Sit out."""
    if not step.units:
        return "Sit out"
    each = format_money(step.units * unit)
    return f"{step.hands} × {each}" if step.hands > 1 else each


def ramp_lines(betting: Betting, rules: Rules) -> list[RampLine]:
    """Each run of counts with one bet, as the table's limits allow it, for a player who is already in the game."""

    def bet_at(count: int) -> tuple[int, int]:
        hands = betting.hands(count) * betting.plays(count, entered=True)
        return hands, hands and min(max(betting.wish(0, count, 0), rules.min_bet), rules.bet_ceiling)

    return [
        RampLine(_span_text(list(counts)), stake_text(RampStep(0, bool(hands), hands), each), hands * each)
        for (hands, each), counts in groupby(range(-MAX_COUNT, MAX_COUNT + 1), bet_at)
    ]


def _span_text(counts: list[int]) -> str:
    first, last = format_count(counts[0]), format_count(counts[-1])
    if counts[0] == -MAX_COUNT:
        return "Any" if counts[-1] == MAX_COUNT else f"≤ {last}"
    if counts[-1] == MAX_COUNT:
        return f"≥ {first}"
    return first if len(counts) == 1 else f"{first} to {last}"
