from dataclasses import replace

import pytest

from bjdesk.analysis.api import chart_analysis
from bjdesk.editor import mixes
from bjdesk.engine.rules import Rules
from bjdesk.players import edits
from bjdesk.players.as_chart import as_chart
from bjdesk.players.chart_source import ChartSource
from bjdesk.players.spec import PlayerSpec
from bjdesk.strategy.betting import usual_ramp
from bjdesk.strategy.chart import UPCARDS, Row
from bjdesk.strategy.counts import COUNTS, DeckEstimate
from bjdesk.strategy.indices import PUBLISHED

VEGAS = ChartSource(Rules.parse("vegas-strip"))
H12, H16, S17, EIGHTS = map(Row.parse, ["H12", "H16", "S17", "P8"])


def test_a_cell_that_is_set_back_leaves_no_trace():
    changed = edits.with_cells(PlayerSpec(), VEGAS, [(H16, 10)], "H")
    assert (changed.play, changed.chart_in(VEGAS).cell(H16._replace(cards=3), 10)) == ("chart", "H")
    assert edits.with_cells(changed, VEGAS, [(H16, 10)], "").chart == ()
    changed = edits.with_cells(PlayerSpec(), VEGAS, [(H12, 2)], "S")
    assert edits.with_cells(changed, VEGAS, [(H12, 2)], "H").chart == ()
    assert edits.with_cells(PlayerSpec(), VEGAS, [(H12, 2)], "H") == PlayerSpec()


def test_a_row_that_is_wholly_its_own_stays_so():
    changed = edits.with_cells(PlayerSpec.named("dealer"), VEGAS, [(H12, 4)], "S")
    assert (changed.play, "".join(dict(changed.chart)[H12])) == ("chart", "HHSHHHHHHH")


def test_only_pairs_take_a_split():
    changed = edits.with_cells(PlayerSpec(), VEGAS, [(H16, 5), (Row.parse("PT"), 5)], "P")
    assert [str(row) for row, _ in changed.chart] == ["PT"]


def test_a_row_for_more_cards_starts_as_the_shorter_one():
    longer = edits.with_longer_rows(PlayerSpec(), VEGAS, [H12, H16, EIGHTS])
    assert [str(row) for row, _ in longer.chart] == ["H12/3"]
    assert edits.with_cells(longer, VEGAS, [(H12._replace(cards=3), 3)], "").chart == ()
    chart = edits.with_cells(longer, VEGAS, [(H12._replace(cards=3), 3)], "S").chart_in(VEGAS)
    assert [chart.cell(H12._replace(cards=cards), 3) for cards in (2, 3, 4)] == ["H", "S", "S"]


@pytest.mark.parametrize(("preset", "soft_17"), [("five-card-charlie", "S"), ("downtown-vegas", "H")])
def test_the_dealer_as_a_chart(preset, soft_17):
    charts = ChartSource(Rules.parse(preset))
    chart = as_chart(PlayerSpec.named("dealer"), charts).chart_in(charts)
    rows = [S17, EIGHTS, Row.parse("H17/4"), Row.parse("S21/4")]
    assert [{chart.cell(row, up) for up in UPCARDS} for row in rows] == [{soft_17}, {"H"}, {"S"}, {"S"}]


@pytest.mark.parametrize("name", ["perfect", "random", "zen", "ask"])
def test_what_no_chart_could_hold_stays_as_it_is(name):
    assert as_chart(PlayerSpec.named(name), VEGAS) == PlayerSpec.named(name)


def test_a_new_count_takes_the_plays_and_the_usual_ramp_with_it():
    mix = replace(mixes.count_for_sixteen(PlayerSpec()), indices=PUBLISHED)
    assert edits.with_count(mix, replace(mix.count, estimate=DeckEstimate.HALF), 6).indices == PUBLISHED
    changed = edits.with_count(mix, COUNTS["ko"], 6)
    assert (mix.plays, changed.plays, changed.indices) == (("basic", "hi-lo"), ("basic", "counter"), None)
    assert changed.betting.ramp == usual_ramp(COUNTS["ko"], 6)
    assert not edits.with_counting(changed, on=False).counts


def test_obvious_hands_go_by_the_margin_between_plays():
    mix = mixes.ask_unless_obvious(PlayerSpec(), chart_analysis(VEGAS.rules)).mix
    places = [(H12, 4), (H16, 10), (H16, 6), (Row.parse("H11"), 6), (Row.parse("H20"), 10)]
    assert [edits.cell_at(mix, place) for place in places] == ["ask", "ask", "", "", ""]
