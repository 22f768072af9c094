"""Any player that a file can hold, for property tests."""

from dataclasses import replace

from hypothesis import strategies as st

from bjdesk.engine.actions import PLAYS, Action
from bjdesk.players.edits import has_published_indices, uses_chart, uses_indices
from bjdesk.players.spec import PLAY_KINDS, PUBLISHED_HI_LO, Pace, PlayerSpec
from bjdesk.strategy.betting import BetStyle, Betting, RampStep
from bjdesk.strategy.chart import CELLS, PAIR, STANDARD_ROWS, UPCARDS, GridRow, Row
from bjdesk.strategy.counts import COUNTS, Conversion, Count, DeckEstimate
from bjdesk.strategy.indices import Index, IndexSet
from bjdesk.strategy.player import InsuranceHabit

names = st.text("aZ é=<>\"'\\#[]", min_size=1, max_size=12).map(lambda text: " ".join(text.split())).filter(bool)
readings = st.integers(-20, 20)
tags = st.tuples(*[st.integers(-8, 8).map(lambda halves: halves / 2)] * 10).filter(lambda tags: len(set(tags)) > 1)
systems = st.sampled_from(list(COUNTS.values()))
counts = systems | st.builds(
    replace,
    systems | st.builds(Count, names, tags, pivot=readings, red_sevens=st.booleans()),
    conversion=st.sampled_from(Conversion),
    estimate=st.sampled_from(DeckEstimate),
    ace_side=st.integers(0, 4),
)
units = st.integers(1, 5000).map(lambda dollars: 100 * dollars)
ramps = st.dictionaries(readings, st.integers(0, 1000), min_size=1).map(
    lambda steps: tuple(RampStep(*step) for step in sorted(steps.items()))
)
bettings = (
    st.builds(Betting, st.sampled_from(BetStyle), units)
    | st.builds(Betting, st.just(BetStyle.RAMP), units, ramp=ramps)
    | st.builds(Betting, st.just(BetStyle.FRACTION), units, st.integers(1, 100))
)


@st.composite
def indices(draw):
    row = draw(st.sampled_from(STANDARD_ROWS))
    actions = st.sampled_from([action for action in PLAYS if action is not Action.SPLIT or row.kind == PAIR])
    return Index(row, draw(st.sampled_from(UPCARDS)), draw(actions), draw(readings), draw(actions))


def grid(draw, rows, cells_for):
    def line(row):
        cells = st.sampled_from(["", *cells_for(row)])
        return draw(cells.map(lambda cell: (cell,) * 10) | st.tuples(*[st.just("") | cells] * 10))

    return tuple(GridRow(row, line(row)) for row in draw(st.lists(st.sampled_from(rows), max_size=3, unique=True)))


@st.composite
def specs(draw):
    count = draw(counts)
    plays = [name for name in PLAY_KINDS if name != PUBLISHED_HI_LO or has_published_indices(count)]
    spec = PlayerSpec(
        draw(st.sampled_from(plays)),
        draw(bettings),
        draw(st.sampled_from(InsuranceHabit)),
        draw(st.floats(0, 1)),
        draw(st.sampled_from(Pace)),
        count,
        mix=grid(draw, STANDARD_ROWS, lambda _: plays),
    )
    if uses_chart(spec):
        rows = [*STANDARD_ROWS, Row("H", 4), Row("H", 16, 3), Row("S", 21, 4)]
        chart = grid(draw, rows, lambda row: [cell for cell in CELLS if row.kind == PAIR or "P" not in cell.upper()])
        spec = replace(spec, chart=chart)
    if uses_indices(spec):
        own = st.builds(IndexSet, st.lists(indices(), max_size=3).map(tuple), st.none() | readings)
        spec = replace(spec, indices=draw(st.none() | own), best_indices=draw(st.none() | st.integers(0, 50)))
    return spec
