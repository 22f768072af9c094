from dataclasses import replace
from importlib import resources

import pytest

from bjdesk.engine.cards import ACE
from bjdesk.engine.rules import Rules
from bjdesk.engine.words import PRESETS
from bjdesk.players.chart_source import ChartSource
from bjdesk.players.index_sets import shipped_text
from bjdesk.players.index_warnings import index_warnings
from bjdesk.storage.plans import USUAL_PLAN
from bjdesk.strategy.counts import HI_LO
from bjdesk.strategy.indices import PUBLISHED


def thresholds(words):
    indices = USUAL_PLAN.indices_in(ChartSource(Rules.parse(words)))
    return {(str(index.row), index.upcard, index.action.value): index.threshold for index in indices.plays}


@pytest.mark.parametrize("words", ["vegas-strip", "4D NDAS", "8D S17 LS"])
def test_the_published_indices_stay_at_their_own_game(words):
    assert USUAL_PLAN.indices_in(ChartSource(Rules.parse(words), wait=False)) == PUBLISHED


def test_the_same_plays_take_another_tables_indices():
    fitted = thresholds("6D H17 LS")
    assert list(fitted) == list(thresholds("vegas-strip"))
    assert fitted["H11", ACE, "D"] <= 0
    assert fitted["H12", 6, "S"] < -2


def test_plays_that_gain_nothing_are_dropped():
    assert {("H11", ACE, "D"), ("H10", 10, "D"), ("H15", 10, "R")}.isdisjoint(thresholds("european"))


@pytest.mark.parametrize("preset", PRESETS)
def test_a_preset_never_waits(preset):
    charts = ChartSource(Rules.parse(preset), wait=False)
    assert USUAL_PLAN.indices_in(charts).plays
    assert not charts.lacking


def test_the_shipped_indices_are_what_the_analyzer_makes(tmp_path):
    fresh = tmp_path / "fitted_indices.json"
    fresh.write_text(shipped_text())
    shipped = resources.files("bjdesk.players") / "chart_data" / fresh.name
    assert shipped.read_text() == fresh.read_text(), f"copy {fresh} to {shipped}"


def test_no_index_play_stands_in_while_the_right_ones_are_made(monkeypatch):
    monkeypatch.setattr("bjdesk.players.index_sets._FITTED", type("Empty", (), {"read": lambda *_: None})())
    charts = ChartSource(Rules.parse("6D ENHC PEN61"), wait=False)
    assert (USUAL_PLAN.indices_in(charts).plays, charts.lacking) == ((), True)


def test_an_own_list_stays_with_a_warning_on_each_line_that_loses():
    rules = Rules.parse("6D H17 LS")
    assert replace(USUAL_PLAN, indices=PUBLISHED).indices_in(ChartSource(rules)) == PUBLISHED
    warnings = {(str(one.line.row), one.line.upcard): one for one in index_warnings(rules, HI_LO, PUBLISHED)}
    assert warnings["H11", ACE].sentence.endswith("at this table its index is 0.")
    assert ("H16", 10) not in warnings
    european = index_warnings(Rules.parse("european"), HI_LO, PUBLISHED)
    assert max(european, key=lambda one: one.loss).sentence.endswith("no index for it gains anything.")
