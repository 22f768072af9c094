from bjdesk.engine.words import parse_rules
from bjdesk.players.charts import chart_for
from bjdesk.strategy.chart import GridRow, Row
from bjdesk.training.chart_costs import departures


def grid(**rows):
    return tuple(GridRow(Row.parse(row), tuple(cells.split(","))) for row, cells in rows.items())


def test_only_what_would_be_played_differently_departs():
    rules = parse_rules("single-deck")  # no surrender, no double after a split, and doubles on 10 and 11 only
    own = grid(H16="S,S,S,S,S,H,H,Rh,Rs,", P4="H,H,H,Ph,P,H,H,H,H,H", H9="Dh,Ds,,,,,,,,", H21="S,H,,,,,,,,")
    assert departures(own, chart_for(rules), rules) == {
        (Row("H", 16), 10): "S",
        (Row("P", 4), 6): "P",
        (Row("H", 9), 3): "S",
        (Row("H", 21), 3): "H",
    }
