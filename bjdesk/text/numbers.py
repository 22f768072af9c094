"""Shares, amounts, counts and lengths of time in words."""

import math

from bjdesk.engine.money import format_money


def percent(share: float, digits: int = 1, *, signed: bool = False) -> str:
    return f"{100 * share:{'+' if signed else ''}.{digits}f}%".replace("-", "−")


def edge_text(house_edge: float) -> str:
    return f"Your edge {percent(-house_edge, 2)}" if house_edge < 0 else f"House edge {percent(house_edge, 2)}"


def plural(number: float, noun: str) -> str:
    return f"{number:,.0f} {noun}{'' if number == 1 else 's'}"


def money_text(cents: float) -> str:
    return "under a cent" if 0 < cents < 0.5 else format_money(round(cents))


def duration_text(seconds: float) -> str:
    for size, word in (86_400, "day"), (3600, "hour"), (60, "minute"):
        if seconds >= 2 * size:
            return f"{round(seconds / size):,} {word}s"
    return f"{math.ceil(seconds)} seconds" if seconds > 1 else "a second"


def edge_title(expected: float) -> str:
    """The name for what bets were worth on average."""
    return "Your edge" if expected > 0 else "House edge"
