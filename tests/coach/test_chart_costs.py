from bjdesk.analysis.results import ChartAnalysis
from bjdesk.coach.chart_costs import Cost, cost, departures
from bjdesk.engine.actions import Action
from bjdesk.engine.rules import Rules
from bjdesk.players.charts import chart_for
from bjdesk.strategy.chart import Chart, GridRow, Row


def grid(**rows):
    return tuple(GridRow(Row.parse(row), tuple(cells.split(","))) for row, cells in rows.items())


def test_only_what_would_be_played_differently_departs():
    rules = Rules.parse("single-deck")  # no surrender, no double after a split, and doubles on 10 and 11 only
    own = grid(H16="S,S,S,S,S,H,H,Rh,Rs,", P4="H,H,H,Ph,P,H,H,H,H,H", H9="Dh,Ds,,,,,,,,", H21="S,H,,,,,,,,")
    assert departures(own, chart_for(rules), rules) == {
        (Row("H", 16), 10): "S",
        (Row("P", 4), 6): "P",
        (Row("H", 9), 3): "S",
        (Row("H", 21), 3): "H",
    }


def test_a_cost_is_at_the_first_choice_that_differs():
    place = Row("S", 18), 4
    analysis = ChartAnalysis(Chart({}), {place: {Action.DOUBLE: 0.5, Action.STAY: 0.375, Action.HIT: 0.25}})
    assert cost(place, "H", "Ds", analysis) == Cost(0.25, {Action.HIT: 0.25, Action.DOUBLE: 0.5})
    assert cost(place, "Dh", "Ds", analysis).share == 0.125
    assert cost((Row("H", 21), 4), "H", "S", analysis) is None
