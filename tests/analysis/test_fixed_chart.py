import pytest

from bjdesk.analysis import api
from bjdesk.analysis.fixed_chart import chart_value
from bjdesk.engine.rules import Rules
from bjdesk.players.as_chart import as_chart
from bjdesk.players.chart_source import ChartSource
from bjdesk.players.spec import PlayerSpec
from bjdesk.strategy.chart import Chart
from tests.analysis.test_reference import figure, rows


def value_of(name, charts):
    return chart_value(charts.rules, as_chart(PlayerSpec.named(name), charts).chart_in(charts))


def test_against_the_reference():
    for row in rows("fixed_charts"):
        charts = ChartSource(Rules.parse(row["rules"]))
        two_card_rows = Chart({hand: cells for hand, cells in charts.chart().rows.items() if hand.cards == 2})
        assert chart_value(charts.rules, two_card_rows) == figure(row["ev_chart"]), row
        assert value_of("dealer", charts) == figure(row["ev_mimic_dealer"]), row
        assert value_of("never-bust", charts) == figure(row["ev_never_bust"]), row


@pytest.mark.parametrize("words", ["european", "basic", "five-card-charlie", "8D ES OBO HSA", "8D ES10 6:5"])
def test_basic_strategy_is_just_short_of_best_play_under_rules_that_the_reference_lacks(words):
    charts = ChartSource(Rules.parse(words))
    assert 0 < api.edge(charts.rules) - value_of("basic", charts) < 1e-4
