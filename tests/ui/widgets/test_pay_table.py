from bjdesk.analysis.api import side_bet_odds
from bjdesk.engine.rules import Rules
from bjdesk.ui.widgets.pay_table import PayTable


def shown(qtbot, words):
    rules = Rules.parse(words)
    table, odds = PayTable(rules.side_bets[0]), side_bet_odds(rules)["pairs"]
    qtbot.addWidget(table)
    assert table.edge.text() == ""
    table.show_odds(odds.chances, odds.ev)
    return table


def test_it_gives_each_lines_chance_and_the_edge(qtbot):
    table = shown(qtbot, "6D PAIRS")
    assert [label.text() for label in table.chances] == ["1 in 62", "1 in 52", "1 in 26"]
    assert table.edge.text() == "House edge 6.11%"
    assert "Mixed pair pays 6 to 1, chance 1 in 26." in table.accessibleDescription()


def test_it_says_when_a_line_cannot_come_or_the_player_has_the_edge(qtbot):
    one_deck, no_tens = shown(qtbot, "1D PAIRS"), shown(qtbot, "6D SPANISH PAIRS")
    assert one_deck.chances[0].text() == "never"
    assert no_tens.edge.text().startswith("Your edge 1.7")
