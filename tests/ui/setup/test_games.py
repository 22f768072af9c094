from PySide6.QtCore import Qt

from bjdesk.analysis.api import side_bet_odds
from bjdesk.engine.rules import Rules
from bjdesk.engine.variants import CLASSIC, NO_TENS
from bjdesk.game.lobby import PRESET_NOTES
from tests.ui.conftest import choose


def test_a_game_sets_aside_the_rules_that_it_cannot_have_and_gives_them_back(sit, qtbot):
    given = "6D D9 ENHC ES10 CHARLIE6"
    you = sit(rules=given)
    dialog = you.open("setup")
    page = dialog.rules
    choose(qtbot, page.game, NO_TENS)
    assert page.rules() == Rules.parse("6D LS SPANISH")
    assert not page.hole_card.isEnabled() and "comes back with ordinary blackjack" in page.game_note.text()
    qtbot.keyClick(page.surrender, Qt.Key.Key_Down)  # early surrender is greyed out
    assert page.rules() == Rules.parse("6D LS SPANISH")
    choose(qtbot, page.game, CLASSIC)
    assert page.rules() == Rules.parse(given)


def test_editing_keeps_the_game_and_a_side_bets_own_amounts(sit, qtbot):
    you = sit(rules="6D FREE PAIRS=30-10-5")
    dialog = you.open("setup")
    page, lines = dialog.rules, dialog.rules.side_bets.lines
    you.wait_for(lambda: lines["poker"].edge.text() == "House edge 4.62%")
    for box in lines["pairs"].offered, lines["pairs"].offered, lines["bust"].offered, page.double_for_less:
        box.click()
    choose(qtbot, page.decks, 8)
    you.wait_for(lambda: lines["poker"].edge.text() == "House edge 3.70%")
    assert "pays 30 to 1" in lines["pairs"].pay_table.accessibleDescription()
    dialog.ok.click()
    assert you.model.session.setup.rules == Rules.parse("8D FREE DFL PAIRS=30-10-5 BUST")


def test_a_ticked_side_bets_pay_table_comes_into_view(sit, qtbot):
    dialog = sit().open("setup")
    dialog.tabs.setCurrentWidget(dialog.rules)
    line = dialog.rules.side_bets.lines["bust"]
    line.offered.click()
    qtbot.waitUntil(lambda: not line.pay_table.cost.visibleRegion().isEmpty())


def test_the_lobby_gives_the_side_bets_true_edges():
    edges = [f"{-odds.ev:.2%}" for odds in side_bet_odds(Rules.parse("side-bets")).values()]
    assert " and ".join(edges) in PRESET_NOTES["side-bets"].special
