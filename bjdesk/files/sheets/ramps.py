"""Bet ramps: counts beside bets, in units or in dollars."""

import itertools
import math
import re
from typing import NamedTuple

from bjdesk.engine.errors import InputError
from bjdesk.engine.money import DOLLAR, MAX_DOLLARS, format_money
from bjdesk.files.sheets.labels import undated
from bjdesk.files.sheets.numbers import DOWN, UP, parse_number, parse_threshold, without_count_words
from bjdesk.files.sheets.pages import Page
from bjdesk.files.sheets.results import Inquiry
from bjdesk.files.sheets.wording import quoted
from bjdesk.strategy.betting import MAX_TRUE_COUNT, MAX_UNITS, Ramp, parse_ramp
from bjdesk.strategy.counts import format_count

_COUNT = re.compile(r"(true|running)?[ _]?count\b|[tr]c\b|(from|at|min\w*|hi-?lo)[ _](true[ _])?(count|tc)")
_UNITS = re.compile(r"(units?|multipl\w+|spread)(?![a-z])|\d ?[xu×]$|^[x×]")
_DOLLARS = re.compile(r"[$€£]|dollar|usd|eur")
_BET = re.compile(r"(?<![a-z])(bet(?!ter|ween)|wager|stake|amount)")
_SITS_OUT = re.compile(r"(sit|wong)[ -]?out|leave|no bet|none|out|skip|-")
_STEPS = re.compile(r"[+-]?\d+:\d+([ ,]+[+-]?\d+:\d+)*")
_LOWEST = -MAX_TRUE_COUNT - 1  # where a step that has no lower end starts
_LEAST_DOLLARS = 5


class Steps(NamedTuple):
    ramp: Ramp
    unit: int | None


class _Step(NamedTuple):
    start: int
    bet: float
    where: str
    line: int


def take_ramp(page: Page, inquiry: Inquiry) -> Steps | None:
    """Blanks its cells. Without headings, only a page that holds nothing else can be a ramp."""
    text = " ".join(filter(None, (cell for row in page.cells for cell in row)))
    if _STEPS.fullmatch(text):
        return Steps(parse_ramp(text), None)
    for find, way in itertools.product((_heading, _two_columns), (page, page.transposed())):
        found = find(way)
        if found and (steps := _steps(way, *found[:2], found[2][0])):
            ramp = _ramp(way, steps, found, inquiry)
            for line, column in itertools.product(range(max(found[0], 0), steps[-1].line + 1), (found[1], *found[2])):
                page.blank(*((column, [line]) if way.turned else (line, [column])))
            return ramp
    return None


def _columns(row: list[str]) -> tuple[int, list[int]] | None:
    """If the row is a ramp's heading: the column of counts, and those of bets, with units first."""
    words = {column: text.lower() for column, text in enumerate(row) if text[:1].isalpha() or text[:1] in ("$", "#")}
    counts = [column for column, text in words.items() if _COUNT.match(text)]
    kinds = (_UNITS, _BET, _DOLLARS) if counts else ()
    bets = [column for kind in kinds for column, text in words.items() if column not in counts and kind.search(text)]
    return (min(counts, key=lambda column: abs(column - bets[0])), list(dict.fromkeys(bets))) if bets else None


def _heading(page: Page) -> tuple[int, int, list[int]] | None:
    return next(((line, *found) for line, row in enumerate(page.cells) if (found := _columns(row))), None)


def _two_columns(page: Page) -> tuple[int, int, list[int]] | None:
    rows = [[column for column, text in enumerate(row) if text] for row in page.cells]
    wide = [(line, columns) for line, columns in enumerate(rows) if len(columns) > 1]
    if len(wide) < 2 or len(wide[0][1]) != 2 or any(columns != wide[0][1] for _, columns in wide):
        return None
    count, bet = wide[0][1]
    sound = all(_count(page.at(line, count)) is not None and _bet(page.at(line, bet)) is not None for line, _ in wide)
    return (-1, count, [bet]) if sound else None


def _steps(page: Page, heading: int, count_column: int, bet_column: int) -> list[_Step]:
    steps: list[_Step] = []
    for line in range(heading + 1, len(page.cells)):
        texts = page.at(line, count_column), page.at(line, bet_column)
        count, bet = _count(texts[0]), _bet(texts[1])
        if (
            steps
            and (count is None or bet is None)
            and not any(page.at(line - 1, c) for c in (count_column, bet_column))
        ):
            break  # something else begins after an empty line
        if count is not None and bet is not None:
            steps.append(_Step(count, bet, page.where(line), line))
        elif count is not None and (steps or texts[1][:1].isdigit()):
            raise InputError(f"{page.where(line)}: {quoted(texts[1])} is not a bet. Write one number, as in 4 or $40")
        elif bet and not re.search(r"unit|total|average|bankroll|spread", texts[0].lower()):
            raise InputError(
                f"{page.where(line)}: {quoted(texts[0])} is not a count within ±{MAX_TRUE_COUNT}, as in +2, 5+ or <=0"
            )
    return steps


def _count(text: str) -> int | None:
    """The lowest whole count that it takes in."""
    text = without_count_words(undated(text.lower()))
    if text in ("negative", "neg", "any negative", "otherwise", "else", "lower", "below"):
        return _LOWEST
    if span := re.fullmatch(r"([+-]?\d{1,2}) ?(?:-|to|\.\.|,|or) ?([+-]?\d{1,2})", text):
        text = text if "," in text and text[-2:] == ",5" else str(min(int(span[1]), int(span[2])))
    threshold = parse_threshold(text)
    if threshold is None or abs(threshold.number) > MAX_TRUE_COUNT:
        return None
    if threshold.reach == DOWN:
        return _LOWEST
    above = threshold.reach == UP and threshold.strict
    return min(math.floor(threshold.number) + 1 if above else math.ceil(threshold.number), MAX_TRUE_COUNT)


def _bet(text: str) -> float | None:
    text = text.lower()
    if _SITS_OUT.fullmatch(text):
        return 0
    digits = re.sub(r"[$€£]|dollars?|usd|eur|units?|(?<=\d) ?[xu×]$|^[x×]|\(.*\)", "", text).strip()
    bet = parse_number(re.sub(r"(?<=\d)[,.' ](?=\d{3}(?!\d))", "", digits))
    return None if bet is None or bet < 0 else bet


def _ramp(page: Page, steps: list[_Step], found: tuple[int, int, list[int]], inquiry: Inquiry) -> Steps | None:
    heading, _, (column, *others) = found
    bets = _agreed(steps, inquiry)
    if not any(bets.values()) and heading < 0:
        return None
    in_dollars = _in_dollars(
        page, [page.at(line, column) for line in range(max(heading, 0), steps[-1].line + 1)], bets, inquiry
    )
    if in_dollars is None:
        return Steps((), None)
    if fraction := next((step for step in steps if step.bet % 1), None):
        whole = "dollars" if in_dollars else "units: give them in dollars, or make the unit smaller"
        raise InputError(f"{fraction.where}: {fraction.bet:g} will not do, since bets are whole {whole}")
    dollars = math.gcd(*map(int, bets.values())) or 1 if in_dollars else 1
    units = {count: int(bet) // dollars for count, bet in sorted(bets.items())}
    if max(units.values()) > MAX_UNITS or dollars > MAX_DOLLARS:
        raise InputError(f"{page.name}: the top bet is too large. A ramp goes up to {MAX_UNITS:,} units")
    if in_dollars:
        inquiry.note(f"The bets are dollars: one unit is {format_money(dollars * DOLLAR)}, which divides them all.")
    if heading >= 0 and {"hands", "spots"} & {text.lower() for text in page.cells[heading]}:
        inquiry.note("Passed over the number of hands: a ramp bets on one.")
    lowest = min(units)
    if lowest != _LOWEST:
        below = units[lowest] if in_dollars or not units[lowest] else 1
        if lowest > -MAX_TRUE_COUNT:
            inquiry.note(f"Below a count of {format_count(lowest)}, the ramp bets {below} unit{'s' * (below != 1)}.")
        units[_LOWEST] = below
    below = units.pop(_LOWEST)
    ramp = tuple(sorted((({} if below == 1 else {-MAX_TRUE_COUNT: below}) | units).items()))
    unit = dollars if in_dollars else _unit_beside(page, steps, others)
    if others and (in_dollars or not unit):
        inquiry.note(f"Of several columns of bets, took {quoted(page.at(heading, column))}.")
    return Steps(ramp, unit and unit * DOLLAR)


def _agreed(steps: list[_Step], inquiry: Inquiry) -> dict[int, float]:
    firsts: dict[int, _Step] = {}
    bets: dict[int, float] = {}
    for step in steps:
        first = firsts.setdefault(step.start, step)
        bets.setdefault(step.start, step.bet)
        if step.bet != first.bet:
            problem = (
                f"{first.where}: the bet is {first.bet:g} here, and {step.bet:g} for the same count at {step.where}."
            )
            options = {"first": f"Keep {first.bet:g}", "last": f"Keep {step.bet:g}"}
            bets[step.start] = step.bet if inquiry.ask(f"count{step.start}", problem, options) == "last" else first.bet
    return bets


def _in_dollars(page: Page, texts: list[str], bets: dict[int, float], inquiry: Inquiry) -> bool | None:
    units, dollars = (any(kind.search(text.lower()) for text in texts) for kind in (_UNITS, _DOLLARS))
    least = min(filter(None, bets.values()), default=1)
    if inquiry.given("bets") is None:
        if units != dollars:
            return dollars
        if least == 1 or least >= _LEAST_DOLLARS:
            inquiry.note(
                f"The lowest bet is {least:g}, so the bets were read as {'units' if least == 1 else 'dollars'}."
            )
            return least > 1
    problem = f"{page.name}: nothing says whether bets from {least:g} up are units or dollars."
    answer = inquiry.ask("bets", problem, {"units": "Units", "dollars": "Dollars"})
    return None if answer is None else answer == "dollars"


def _unit_beside(page: Page, steps: list[_Step], columns: list[int]) -> int | None:
    """In dollars, where another column gives every bet as the same multiple of its units."""
    for column in columns:
        ratios = {(_bet(page.at(step.line, column)) or 0) / step.bet for step in steps if step.bet}
        if len(ratios) == 1 and (ratio := ratios.pop()).is_integer() and 1 <= ratio <= MAX_DOLLARS:
            return int(ratio)
    return None
