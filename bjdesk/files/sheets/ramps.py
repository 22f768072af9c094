"""Bet ramps: counts beside bets, in units or in dollars."""

import math
import re
from collections.abc import Iterator
from typing import NamedTuple

from bjdesk.engine.errors import InputError
from bjdesk.engine.money import DOLLAR, MAX_DOLLARS, format_money
from bjdesk.files.sheets.codes import meaning
from bjdesk.files.sheets.pages import Page
from bjdesk.files.sheets.ramp_steps import DOLLARS, LOWEST, UNITS, SheetBet, hands_in, parse_bet, parse_count
from bjdesk.files.sheets.results import LEAVE_OUT, Area, Inquiry
from bjdesk.files.sheets.wording import column_letters, quoted
from bjdesk.strategy.betting import MAX_COUNT, MAX_UNITS, Ramp, RampStep
from bjdesk.strategy.counts import format_count

_COUNT = re.compile(r"(true|running)?[ _]?count\b|[tr]c\b|(from|at|min\w*|hi-?lo)[ _](true[ _])?(count|tc)")
_BET = re.compile(r"(?<![a-z])(bet(?!ter|ween)|wager|stake|amount)|^(hand|spot|box) ?\d$|^(\d|one|two) (hand|spot)s?$")
_RESULTS = re.compile(r"\b(win\w*|ev|hr|hour\w*|profit|avg|average|bankroll)\b")
_HANDS = re.compile(r"((#|no\.?|num\w*)[ _]?(of )?)?(hands|spots|boxes)( played| to play)?")
_STEPS = re.compile(r"[+-]?\d+:[\dx]+([ ,]+[+-]?\d+:[\dx]+)*")
_NO_STEP = re.compile(r"unit|total|average|bankroll|spread")
_LEAST_DOLLARS = 5


class _Line(NamedTuple):
    counts: str
    bets: tuple[str, ...]
    hands: str  # its cell in a column of hands, or a title above it
    area: Area


class SheetRamp(NamedTuple):
    """What a file says about a ramp, not yet understood."""

    headings: dict[str, str]  # of each column of bets, by its letter, with units first
    lines: tuple[_Line, ...]


class _Step(NamedTuple):
    start: int
    bet: SheetBet
    area: Area


def take_ramps(page: Page) -> list[SheetRamp]:
    """Blanks their cells. Without headings, only a page that holds nothing else can be a ramp."""
    text = " ".join(filter(None, (cell for row in page.cells for cell in row)))
    if _STEPS.fullmatch(text):
        area = page.area(range(len(page.cells)), range(len(page.cells[0])))
        page.clear(area)
        steps = re.findall(r"([+-]?\d+):([\dx]+)", text)
        return [SheetRamp({"A": "units"}, tuple(_Line(count, (bet,), "", area) for count, bet in steps))]
    for find in _headings, _two_columns:
        for way in page, page.transposed():
            if tables := [table for found in list(find(way)) if (table := _take(page, way, *found))]:
                return tables
    return []


def _headings(page: Page) -> Iterator[tuple[int, int, list[int]]]:
    """Each ramp's line of headings, its column of counts, and those of bets."""
    for line, row in enumerate(page.cells):
        words = {at: text.lower() for at, text in enumerate(row) if re.match(r"[^\W\d]|[$#]|\d (hand|spot)", text)}
        words = {at: text for at, text in words.items() if not _RESULTS.search(text)}
        counts = [at for at, text in words.items() if _COUNT.match(text)]
        others = {at: text for at, text in words.items() if counts and at not in counts and not _HANDS.fullmatch(text)}
        if bets := [at for kind in (UNITS, _BET, DOLLARS) for at, text in others.items() if kind.search(text)]:
            yield line, min(counts, key=lambda at: abs(at - bets[0])), list(dict.fromkeys(bets))


def _two_columns(page: Page) -> Iterator[tuple[int, int, list[int]]]:
    rows = [[column for column, text in enumerate(row) if text] for row in page.cells]
    wide = [(line, columns) for line, columns in enumerate(rows) if len(columns) > 1]
    if len(wide) > 1 and len(wide[0][1]) == 2 and all(columns == wide[0][1] for _, columns in wide):
        count, column = wide[0][1]
        bets = [parse_bet(page.at(line, column)) for line, _ in wide if parse_count(page.at(line, count)) is not None]
        if len(bets) == len(wide) and all(bets) and any(bet and bet.amount for bet in bets):
            yield -1, count, [column]


def _take(page: Page, way: Page, top: int, count_column: int, bet_columns: list[int]) -> SheetRamp | None:
    """A ramp goes on over empty lines and titles, until something else begins."""
    headings = list(way.cells[top]) if top >= 0 else [""] * len(way.cells[0])
    hands = [at for at, text in enumerate(headings) if _HANDS.fullmatch(text.lower())][:1]
    used = (count_column, *bet_columns, *hands)
    span, title, broken = range(min(used), max(used) + 1), "", False
    lines: list[_Line] = []
    for line in range(top + 1, len(way.cells)):
        text, bets = way.at(line, count_column), tuple(way.at(line, column) for column in bet_columns)
        count, bet = parse_count(text), parse_bet(bets[0])
        stray_bet = bet and text and not way.at(line, span.stop)  # with a count that is not understood
        begins_another = meaning(bets[0]) or (count is None and not stray_bet)
        if count is None and (not bets[0] or bets[0] == text):
            title, broken = text if hands_in(text) > 1 else title, bool(lines)
        elif (count is None and _COUNT.match(text.lower())) or (broken and begins_another):
            break
        elif count is None and lines and not bet:
            broken = True
        elif (count is not None and (lines or bet or bets[0][:1].isdigit())) or (
            bet and not _NO_STEP.search(text.lower())
        ):
            spots = "".join(f"{way.at(line, column)} hands" for column in hands)
            lines.append(_Line(text, bets, spots or title, way.area(line, span)))
    if not any(parse_count(line.counts) is not None for line in lines):
        return None
    for area in [line.area for line in lines] + [way.area(top, span)] * (top >= 0):
        page.clear(area)
    return SheetRamp({column_letters(column): headings[column] for column in bet_columns}, tuple(lines))


def read_ramp(tables: list[SheetRamp], inquiry: Inquiry, *, alone: bool) -> tuple[Ramp | None, int | None]:
    """The ramp and its unit. One that cannot be read does not keep a chart in the same files from being imported."""
    tables = list({tuple(line[:3] for line in table.lines): table for table in tables}.values())
    chosen = "1" if tables else None
    if len(tables) > 1:
        options = {str(number): str(table.lines[0].area) for number, table in enumerate(tables, 1)}
        chosen = inquiry.ask("ramp", f"There are {len(tables)} ramps.", options, (one.lines[0].area for one in tables))
    if chosen is None:
        return None, None
    table = tables[int(chosen) - 1]
    try:
        return _ramp(table, inquiry)
    except InputError as error:
        if alone:
            raise
        inquiry.ask("steps", f"{error}.", LEAVE_OUT, (line.area for line in table.lines))
        return None, None


def _steps(table: SheetRamp, column: int, inquiry: Inquiry) -> list[_Step]:
    heading, steps = list(table.headings.values())[column], []
    for line in table.lines:
        count, bet = parse_count(line.counts, inquiry, line.area), parse_bet(line.bets[column])
        if count is None:
            raise InputError(
                f"{line.area}: {quoted(line.counts)} is not a count within ±{MAX_COUNT}, as in +2, 5+ or <=0"
            )
        if bet is None:
            raise InputError(f"{line.area}: {quoted(line.bets[column])} is not a bet. Write one number, as in 4 or $40")
        if bet.remark:
            inquiry.note(f"Read {quoted(line.bets[column])} as {bet.amount:g}.")
        steps.append(_Step(count, bet._replace(hands=max(bet.hands, *map(hands_in, (line.hands, heading)))), line.area))
    return steps


def _ramp(table: SheetRamp, inquiry: Inquiry) -> tuple[Ramp | None, int | None]:
    column, unit = _bet_column(table, inquiry)
    if column is None:
        return None, None
    steps = _steps(table, column, inquiry)
    agreed = _agreed(steps, inquiry)
    bets = {start: bet.amount for start, bet in agreed.items()}
    if any(bet.hands > 1 for bet in agreed.values()):
        inquiry.note("Where a step has several hands, its amount was read as the bet on each of them.")
    in_dollars = _in_dollars(list(table.headings.values())[column], steps, inquiry)
    if in_dollars is None:
        return (), None
    if fraction := next((step for step in steps if step.bet.amount % 1), None):
        whole = "dollars" if in_dollars else "units: give them in dollars, or make the unit smaller"
        raise InputError(f"{fraction.area}: {fraction.bet.amount:g} will not do, since bets are whole {whole}")
    dollars = math.gcd(*map(int, bets.values())) or 1 if in_dollars else 1
    units = {count: int(bet) // dollars for count, bet in sorted(bets.items())}
    if max(units.values()) > MAX_UNITS or dollars > MAX_DOLLARS:
        raise InputError(f"{steps[0].area.page}: the top bet is too large. A ramp goes up to {MAX_UNITS:,} units")
    if in_dollars:
        inquiry.note(f"The bets are dollars: one unit is {format_money(dollars * DOLLAR)}, which divides them all.")
    lowest = min(units)
    if lowest != LOWEST:
        below = units[lowest] if in_dollars or not units[lowest] else 1
        if lowest > -MAX_COUNT:
            inquiry.note(f"Below a count of {format_count(lowest)}, the ramp bets {below} unit{'s' * (below != 1)}.")
        units[LOWEST] = below
    hands = {start: bet.hands for start, bet in agreed.items() if bet.amount}
    first, *others = (RampStep(max(at, -MAX_COUNT), units[at], hands.get(at, 1)) for at in sorted(units))
    needed = first != RampStep(-MAX_COUNT, 1) and -MAX_COUNT not in units
    unit = dollars if in_dollars else unit
    return (*[first] * needed, *others), unit and unit * DOLLAR


def _bet_column(table: SheetRamp, inquiry: Inquiry) -> tuple[int | None, int | None]:
    """Which to read, and the unit in dollars where another gives every bet as the same multiple of its units."""
    first, *others = headings = list(table.headings.values())
    bets = [[(parse_bet(text) or SheetBet(0)).amount for text in line.bets] for line in table.lines]
    for column in range(1, len(headings)) if UNITS.search(first.lower()) else ():
        ratios = {line[column] / line[0] for line in bets if line[0]}
        if len(ratios) == 1 and (ratio := ratios.pop()) % 1 == 0 and 1 <= ratio <= MAX_DOLLARS:
            return 0, int(ratio)
    if not others or not any(any(line[1:]) for line in bets):
        return 0, None
    areas = [line.area for line in table.lines]
    answer = inquiry.ask(
        "bet", f"{areas[0].page}: several columns hold bets. Which is to be read?", table.headings, areas
    )
    return (list(table.headings).index(answer) if answer else None), None


def _bet_text(bet: SheetBet) -> str:
    return f"{bet.hands} × {bet.amount:g}" if bet.hands > 1 and bet.amount else f"{bet.amount:g}"


def _agreed(steps: list[_Step], inquiry: Inquiry) -> dict[int, SheetBet]:
    firsts: dict[int, _Step] = {}
    bets: dict[int, SheetBet] = {}
    for step in steps:
        first = firsts.setdefault(step.start, step)
        bets.setdefault(step.start, step.bet)
        one, other = _bet_text(first.bet), _bet_text(step.bet)
        if one != other:
            problem = f"{first.area}: the bet is {one} here, and {other} for the same count at {step.area}."
            options = {"first": f"Keep {one}", "last": f"Keep {other}"}
            if inquiry.ask(f"count{step.start}", problem, options, [first.area, step.area]) == "last":
                bets[step.start] = step.bet
    return bets


def _in_dollars(heading: str, steps: list[_Step], inquiry: Inquiry) -> bool | None:
    marks = [step.bet.mark for step in steps]
    if "units" in marks and "dollars" in marks:
        raise InputError(f"{steps[marks.index('dollars')].area}: this bet is in dollars, and others are in units")
    units, dollars = "units" in marks, "dollars" in marks
    if not (units or dollars):
        units, dollars = bool(UNITS.search(heading.lower())), bool(DOLLARS.search(heading.lower()))
    least = min(filter(None, (step.bet.amount for step in steps)), default=1)
    options, areas = {"units": "Units", "dollars": "Dollars"}, [step.area for step in steps]
    if units == dollars and 1 != least < _LEAST_DOLLARS:
        problem = f"{areas[0].page}: nothing says whether bets from {least:g} up are units or dollars."
        answer = inquiry.ask("bets", problem, options, areas)
        return None if answer is None else answer == "dollars"
    clear = "dollars" if (dollars if units != dollars else least > 1) else "units"
    if units == dollars and not inquiry.given("bets"):
        inquiry.note(f"The lowest bet is {least:g}, so the bets were read as {clear}.")
    return inquiry.offer("bets", "These bets are", options, areas, clear) == "dollars"
