"""Changes to a player that keep its parts in step, such as a new count and the plays that go by it."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace

from bjdesk.players.as_chart import as_chart
from bjdesk.players.chart_source import ChartSource
from bjdesk.players.spec import ASK, BASIC, COUNTER, OWN_CHART, PUBLISHED_HI_LO, PlayerSpec, play_kind, player_names
from bjdesk.strategy.betting import usual_ramp
from bjdesk.strategy.chart import DOUBLED, HARD, PAIR, SOFT, UPCARDS, Grid, GridRow, Place, Row
from bjdesk.strategy.counts import HI_LO, Count, find_count
from bjdesk.strategy.player import InsuranceHabit

COUNTING_PLAYS = (PUBLISHED_HI_LO, COUNTER)
MAX_CARDS = 7  # that a row can name: the longest Charlie
_AFTER_A_DOUBLE = {"": "", "S": "S", "R": "Rs"}
_BLANK = ("",) * len(UPCARDS)


def plays_by_count(spec: PlayerSpec) -> bool:
    return any(name in COUNTING_PLAYS for name in spec.plays)


def uses_chart(spec: PlayerSpec) -> bool:
    return OWN_CHART in spec.plays or plays_by_count(spec)


def uses_indices(spec: PlayerSpec) -> bool:
    return plays_by_count(spec) or spec.insurance is InsuranceHabit.BY_COUNT


def has_published_indices(count: Count) -> bool:
    return count.tags == HI_LO.tags and count.converts


def counting_play(spec: PlayerSpec) -> str:
    """The play that goes by this player's count and indices."""
    return PUBLISHED_HI_LO if COUNTER not in spec.plays and has_published_indices(spec.count) else COUNTER


def plain_play(spec: PlayerSpec) -> str:
    return OWN_CHART if spec.chart else BASIC


def mixable_plays(spec: PlayerSpec) -> list[str]:
    """A player keeps one count, so one play stands for all the counters."""
    others = [name for name in player_names() if name not in COUNTING_PLAYS and not find_count(name)]
    return list(dict.fromkeys([BASIC, OWN_CHART, counting_play(spec), ASK, *others, *spec.plays]))


def cell_at(grid: Grid, place: Place) -> str:
    return dict(grid).get(place[0], _BLANK)[UPCARDS.index(place[1])]


def painted(grid: Grid, cells: Mapping[Place, str]) -> Grid:
    """A row that is left empty goes."""
    rows = {row: list(held) for row, held in grid}
    for (row, upcard), cell in cells.items():
        rows.setdefault(row, list(_BLANK))[UPCARDS.index(upcard)] = cell
    touched = {row for row, _ in cells}
    return tuple(GridRow(row, tuple(held)) for row, held in sorted(rows.items()) if any(held) or row not in touched)


def with_cells(spec: PlayerSpec, charts: ChartSource, places: Collection[Place], cell: str) -> PlayerSpec:
    """Only a pair takes a split, and a doubled hand only a stay or a rescue.

    An empty cell goes back to the table's chart, and an emptied row goes.
    """
    doubled, others = ([place for place in places if (place[0].kind == DOUBLED) is wanted] for wanted in (True, False))
    if (answer := _AFTER_A_DOUBLE.get(cell[:1])) is not None:
        spec = _with_cells(spec, charts, doubled, answer)
    return _with_cells(
        spec, charts, [place for place in others if place[0].kind == PAIR or "P" not in cell.upper()], cell
    )


def _with_cells(spec: PlayerSpec, charts: ChartSource, fitting: list[Place], cell: str) -> PlayerSpec:
    charted = as_chart(spec, charts)
    chart, shown = charted.chart, charted.chart_in(charts)
    if cell:
        changing = [place for place in fitting if cell != (cell_at(chart, place) or shown.cell(*place))]
    else:
        changing = [place for place in fitting if place[0] in dict(chart)]
    if not changing:
        return spec
    # Setting a cell back leaves no trace, unless the whole row is one's own and must hold under any rules.
    beneath = charts.chart().changed(painted(chart, dict.fromkeys(changing, "")), charts.rules)
    whole = {row for row, held in chart if all(held)}
    needless = {place for place in changing if place[0] not in whole and beneath.cell(*place) == cell}
    return replace(charted, chart=painted(chart, {place: "" if place in needless else cell for place in changing}))


def with_longer_rows(spec: PlayerSpec, charts: ChartSource, rows: Iterable[Row]) -> PlayerSpec:
    """Gives each total a row of its own for hands with one more card."""
    charted = as_chart(spec, charts)
    listed = charted.chart_in(charts).rows
    longer = {row._replace(cards=row.cards + 1) for row in rows if row.kind in (HARD, SOFT) and row.cards < MAX_CARDS}
    added = [GridRow(row, _BLANK) for row in longer if row not in listed]
    return replace(charted, chart=tuple(sorted((*charted.chart, *added)))) if added else spec


def with_mix(spec: PlayerSpec, places: Iterable[Place], name: str) -> PlayerSpec:
    """An empty name leaves those hands to the main play."""
    return replace(spec, mix=painted(spec.mix, dict.fromkeys(places, "" if name == spec.play else name)))


def with_play(spec: PlayerSpec, name: str) -> PlayerSpec:
    """A way of playing brings its own insurance habit, unless another has been chosen."""
    usual = spec.insurance is play_kind(spec.play).insurance
    return replace(spec, play=name, insurance=play_kind(name).insurance if usual else spec.insurance)


def with_counting(spec: PlayerSpec, *, on: bool) -> PlayerSpec:
    if on:
        return replace(spec, play=counting_play(spec), insurance=InsuranceHabit.BY_COUNT)
    insurance = InsuranceHabit.NEVER if spec.insurance is InsuranceHabit.BY_COUNT else spec.insurance
    return replace(_renamed(spec, COUNTING_PLAYS, plain_play(spec)), insurance=insurance)


def with_count(spec: PlayerSpec, count: Count, decks: int) -> PlayerSpec:
    """Its own indices go if they are on another scale, and the usual ramp moves to the new one."""
    rescaled = (count.name, count.converts) != (spec.count.name, spec.count.converts)
    usual = spec.betting.ramp == usual_ramp(spec.count, decks)
    betting = replace(spec.betting, ramp=usual_ramp(count, decks)) if usual else spec.betting
    unfit = () if has_published_indices(count) else (PUBLISHED_HI_LO,)
    return replace(
        _renamed(spec, unfit, COUNTER), count=count, betting=betting, indices=None if rescaled else spec.indices
    )


def with_stock_indices(spec: PlayerSpec, *, published: bool) -> PlayerSpec:
    """The published plays, or all those made for whatever table it sits at."""
    return replace(_renamed(spec, COUNTING_PLAYS, PUBLISHED_HI_LO if published else COUNTER), indices=None)


def _renamed(spec: PlayerSpec, old: Collection[str], new: str) -> PlayerSpec:
    mix = tuple(GridRow(row, tuple(new if name in old else name for name in names)) for row, names in spec.mix)
    return replace(spec, play=new if spec.play in old else spec.play, mix=mix)
