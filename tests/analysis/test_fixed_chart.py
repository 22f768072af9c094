import pytest

from bjdesk.analysis import api
from bjdesk.analysis.fixed_chart import chart_value
from bjdesk.engine.words import parse_rules
from bjdesk.players.as_chart import as_chart
from bjdesk.players.books import Books
from bjdesk.players.styles import Style
from bjdesk.strategy.chart import Chart
from tests.analysis.test_reference import figure, rows


def value_of(name, books):
    return chart_value(books.rules, as_chart(Style.named(name), books).chart_in(books))


def test_against_the_reference():
    for row in rows("fixed_charts"):
        books = Books(parse_rules(row["rules"]))
        two_card_rows = Chart({hand: cells for hand, cells in books.chart().rows.items() if hand.cards == 2})
        assert chart_value(books.rules, two_card_rows) == figure(row["ev_chart"]), row
        assert value_of("dealer", books) == figure(row["ev_mimic_dealer"]), row
        assert value_of("never-bust", books) == figure(row["ev_never_bust"]), row


@pytest.mark.parametrize("words", ["european", "basic", "five-card-charlie", "8D ES OBO HSA", "8D ES10 6:5"])
def test_basic_strategy_is_just_short_of_best_play_under_rules_that_the_reference_lacks(words):
    books = Books(parse_rules(words))
    assert 0 < api.edge(books.rules) - value_of("basic", books) < 1e-4
