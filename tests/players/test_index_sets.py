from dataclasses import replace

import pytest

from bjdesk.analysis import api
from bjdesk.engine.actions import Action
from bjdesk.engine.rules import Rules
from bjdesk.players.chart_source import ChartSource
from bjdesk.players.index_sets import (
    nearest_indices,
    rank_until_stopped,
    ready_indices,
    ready_ranking,
    stand_in_indices,
)
from bjdesk.players.spec import PlayerSpec
from bjdesk.strategy.counts import COUNTS, Conversion, DeckEstimate

RULES, ZEN = Rules.parse("1D ND SP1 PEN50"), COUNTS["zen"]


@pytest.fixture
def cache(monkeypatch, tmp_path):
    api.edge(RULES)  # before the cache is moved, so that the kernels stay in the shared one
    monkeypatch.setenv("BJDESK_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def test_a_set_is_generated_once_and_kept_for_whatever_would_give_the_same(cache):
    assert ready_indices(RULES, ZEN) is None
    shares = []
    made = rank_until_stopped(RULES, ZEN, shares.append, lambda: False)
    assert shares == sorted(shares)
    assert shares[0] < shares[-1] == 1
    assert made == api.generate_indices(RULES, ZEN)
    assert ready_ranking(Rules.parse("1D ND SP1 PEN50 6:5 MIN25"), replace(ZEN, name="Mine", ace_side=1)) == made
    assert ready_indices(Rules.parse("1D ND SP1 PEN60"), ZEN) is None
    for other in replace(ZEN, conversion=Conversion.ROUND), replace(ZEN, estimate=DeckEstimate.HALF):
        assert ready_indices(RULES, other) is None
    (file,) = (cache / "indices").iterdir()
    file.write_bytes(file.read_bytes()[:-9])
    assert ready_indices(RULES, ZEN) is None


def test_a_stopped_generation_keeps_nothing(cache):
    shares = []
    assert rank_until_stopped(RULES, ZEN, shares.append, lambda: len(shares) == 2) is None
    assert ready_indices(RULES, ZEN) is None


def test_a_stand_in_serves_until_the_books_are_completed(cache):
    charts = ChartSource(RULES, wait=False)
    assert PlayerSpec.named("zen").indices_in(charts) == stand_in_indices(RULES, ZEN)
    assert charts.lacking
    charts.add(charts.completed())
    assert not charts.lacking
    assert {index.option for index in PlayerSpec.named("zen").indices_in(charts).plays} == {Action.STAY}


def test_the_stand_in_leaves_early_surrender_to_the_chart():
    assert Action.SURRENDER not in {index.option for index in nearest_indices(Rules.parse("6D ES"), ZEN).plays}
