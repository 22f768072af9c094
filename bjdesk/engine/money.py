"""Money is whole cents, in integers."""

import math

from bjdesk.engine.errors import InputError

DOLLAR = 100
# Keeps every sum of stakes exact in SQLite's integers and in JSON's doubles.
MAX_DOLLARS = 1_000_000_000


def format_money(cents: int, *, signed: bool = False) -> str:
    """$1,000, $7.50 or −$5; with `signed`, gains read +$5."""
    dollars, rest = divmod(abs(cents), DOLLAR)
    sign = "−" if cents < 0 else "+" if signed and cents else ""
    return f"{sign}${dollars:,}" + (f".{rest:02}" if rest else "")


def to_dollars(cents: int) -> int | float:
    return cents // DOLLAR if cents % DOLLAR == 0 else cents / DOLLAR


def to_cents(dollars: object, what: str) -> int:
    """Read an amount from JSON or TOML; `what` names it in the error."""
    if isinstance(dollars, bool) or not isinstance(dollars, int | float):
        raise InputError(f"{what} must be a number of dollars, not {dollars!r}")
    if not 0 <= dollars <= MAX_DOLLARS:
        raise InputError(f"{what} must be from 0 to {MAX_DOLLARS:,} dollars")
    cents = round(dollars * DOLLAR)
    if not math.isclose(cents, dollars * DOLLAR, rel_tol=0, abs_tol=1e-3):
        raise InputError(f"{what} must be whole cents, not {dollars}")
    return cents


def whole_dollars(cents: int) -> int:
    return cents - cents % DOLLAR
