from importlib import resources

import pytest

from bjdesk.analysis import api
from bjdesk.engine.rules import Rules
from bjdesk.engine.words import PRESETS
from bjdesk.players.charts import chart_for, nearest_chart, ready_chart

UNSHIPPED = Rules.parse("3D H17 ES")


@pytest.fixture(scope="module")
def generated():
    """Made before the cache is moved, so that the kernels stay in the shared one."""
    return api.chart_analysis(UNSHIPPED).chart


@pytest.fixture
def cache(generated, monkeypatch, tmp_path):
    monkeypatch.setenv("BJDESK_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.mark.parametrize("name", PRESETS)
def test_a_shipped_chart_is_what_the_analyzer_generates(name, tmp_path):
    chart = api.chart_analysis(Rules.parse(name)).chart
    fresh = tmp_path / f"{name}.csv"
    fresh.write_text(chart.to_csv(full=True))
    shipped = resources.files("bjdesk.players") / "chart_data" / fresh.name.replace("side-bets", "vegas-strip")
    assert shipped.read_text() == fresh.read_text(), f"if the change is meant, copy {fresh} over it"
    assert ready_chart(Rules.parse(name)) == nearest_chart(Rules.parse(name)) == chart


def test_rules_that_do_not_bear_on_play_share_a_chart(cache):
    assert ready_chart(Rules.parse("6D LS RSA 6:5 CSM BURN3 NINS MIN25")) == chart_for(Rules.parse("vegas-strip"))
    assert not cache.exists()


def test_another_chart_is_generated_and_then_ready(cache, generated):
    assert ready_chart(UNSHIPPED) is None
    assert chart_for(UNSHIPPED) == generated
    assert ready_chart(Rules.parse("3D H17 ES PEN50")) == generated


@pytest.mark.parametrize(
    "damage", [lambda _: b"", lambda _: b"\xff\x00", lambda old: old[:-30], lambda old: old.replace(b"Dh", b"S")]
)
def test_a_damaged_file_is_replaced(cache, generated, damage):
    chart_for(UNSHIPPED)
    (file,) = (cache / "charts").iterdir()
    file.write_bytes(damage(file.read_bytes()))
    assert ready_chart(UNSHIPPED) is None
    assert chart_for(UNSHIPPED) == ready_chart(UNSHIPPED) == generated


def test_a_cache_that_cannot_be_written_is_harmless(cache, generated):
    cache.write_text("a file in its place")
    assert chart_for(UNSHIPPED) == generated


@pytest.mark.parametrize(
    ("words", "preset"),
    [
        ("8D H17 CHARLIE5", "five-card-charlie"),
        ("8D ENHC D9", "european"),
        ("3D H17", "downtown-vegas"),
        ("1D H17 D10 NDAS SP2", "single-deck"),
        ("8D ND SP1", "basic"),
        ("6D", "vegas-strip"),
        ("6D ND", "vegas-strip"),
        ("8D ES", "atlantic-city"),
    ],
)
def test_the_nearest_chart(words, preset):
    assert nearest_chart(Rules.parse(words)) == chart_for(Rules.parse(preset))
