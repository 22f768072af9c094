"""Changes to a style that keep its parts in step, such as a new count and the plays that go by it."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from typing import Any

from bjdesk.players.as_chart import as_chart
from bjdesk.players.books import Books
from bjdesk.players.styles import ASK, BASIC, COUNTER, OWN_CHART, PUBLISHED_HI_LO, Style, play_kind, player_names
from bjdesk.strategy.betting import usual_ramp
from bjdesk.strategy.chart import PAIR, UPCARDS, Grid, GridRow, Row
from bjdesk.strategy.counts import HI_LO, Count, find_count
from bjdesk.strategy.player import InsuranceHabit

Place = tuple[Row, int]  # a row and an upcard
COUNTING_PLAYS = (PUBLISHED_HI_LO, COUNTER)
MOST_CARDS = 7  # that a row can name: the longest Charlie
_BLANK = ("",) * len(UPCARDS)


def plays_by_count(style: Style) -> bool:
    return any(name in COUNTING_PLAYS for name in style.plays)


def uses_chart(style: Style) -> bool:
    return OWN_CHART in style.plays or plays_by_count(style)


def uses_indices(style: Style) -> bool:
    return plays_by_count(style) or style.insurance is InsuranceHabit.BY_COUNT


def has_published_indices(count: Count) -> bool:
    return count.tags == HI_LO.tags and count.converts


def counting_play(style: Style) -> str:
    """The play that goes by this style's count and indices."""
    return PUBLISHED_HI_LO if COUNTER not in style.plays and has_published_indices(style.count) else COUNTER


def plain_play(style: Style) -> str:
    return OWN_CHART if style.chart else BASIC


def mixable_plays(style: Style) -> list[str]:
    """A player keeps one count, so one play stands for all the counters."""
    others = [name for name in player_names() if name not in COUNTING_PLAYS and not find_count(name)]
    return list(dict.fromkeys([BASIC, OWN_CHART, counting_play(style), ASK, *others, *style.plays]))


def cell_at(grid: Grid, place: Place) -> str:
    return dict(grid).get(place[0], _BLANK)[UPCARDS.index(place[1])]


def painted(grid: Grid, cells: Mapping[Place, str]) -> Grid:
    """A row that is left empty goes."""
    rows = {row: list(held) for row, held in grid}
    for (row, upcard), cell in cells.items():
        rows.setdefault(row, list(_BLANK))[UPCARDS.index(upcard)] = cell
    touched = {row for row, _ in cells}
    return tuple(GridRow(row, tuple(held)) for row, held in sorted(rows.items()) if any(held) or row not in touched)


def with_cells(style: Style, books: Books, places: Iterable[Place], cell: str) -> Style:
    """Only a pair takes a split. An empty cell goes back to the table's chart, and an emptied row goes."""
    fitting = [place for place in places if place[0].kind == PAIR or "P" not in cell.upper()]
    charted = as_chart(style, books)
    chart, shown = charted.chart, charted.chart_in(books)
    if cell:
        changing = [place for place in fitting if cell != (cell_at(chart, place) or shown.cell(*place))]
    else:
        changing = [place for place in fitting if place[0] in dict(chart)]
    if not changing:
        return style
    # Setting a cell back leaves no trace, unless the whole row is one's own and must hold under any rules.
    beneath = books.chart().changed(painted(chart, dict.fromkeys(changing, "")), books.rules)
    whole = {row for row, held in chart if all(held)}
    needless = {place for place in changing if place[0] not in whole and beneath.cell(*place) == cell}
    return replace(charted, chart=painted(chart, {place: "" if place in needless else cell for place in changing}))


def with_longer_rows(style: Style, books: Books, rows: Iterable[Row]) -> Style:
    """Gives each total a row of its own for hands with one more card."""
    charted = as_chart(style, books)
    listed = charted.chart_in(books).rows
    longer = {row._replace(cards=row.cards + 1) for row in rows if row.kind != PAIR and row.cards < MOST_CARDS}
    added = [GridRow(row, _BLANK) for row in longer if row not in listed]
    return replace(charted, chart=tuple(sorted((*charted.chart, *added)))) if added else style


def with_mix(style: Style, places: Iterable[Place], name: str) -> Style:
    """An empty name leaves those hands to the main play."""
    return replace(style, mix=painted(style.mix, dict.fromkeys(places, "" if name == style.play else name)))


def with_play(style: Style, name: str) -> Style:
    """A way of playing brings its own insurance habit, unless another has been chosen."""
    usual = style.insurance is play_kind(style.play).insurance
    return replace(style, play=name, insurance=play_kind(name).insurance if usual else style.insurance)


def with_counting(style: Style, *, on: bool) -> Style:
    if on:
        return replace(style, play=counting_play(style), insurance=InsuranceHabit.BY_COUNT)
    insurance = InsuranceHabit.NEVER if style.insurance is InsuranceHabit.BY_COUNT else style.insurance
    return _renamed(style, COUNTING_PLAYS, plain_play(style), insurance=insurance)


def with_count(style: Style, count: Count, decks: int) -> Style:
    """Its own indices go if they are on another scale, and the usual ramp moves to the new one."""
    rescaled = (count.name, count.converts) != (style.count.name, style.count.converts)
    usual = style.betting.ramp == usual_ramp(style.count, decks)
    betting = replace(style.betting, ramp=usual_ramp(count, decks)) if usual else style.betting
    unfit = () if has_published_indices(count) else (PUBLISHED_HI_LO,)
    return _renamed(style, unfit, COUNTER, count=count, betting=betting, indices=None if rescaled else style.indices)


def with_stock_indices(style: Style, *, published: bool) -> Style:
    """The published indices, or those made for whatever table it sits at."""
    return _renamed(style, COUNTING_PLAYS, PUBLISHED_HI_LO if published else COUNTER, indices=None)


def _renamed(style: Style, old: Collection[str], new: str, **changes: Any) -> Style:
    mix = tuple(GridRow(row, tuple(new if name in old else name for name in names)) for row, names in style.mix)
    return replace(style, play=new if style.play in old else style.play, mix=mix, **changes)
