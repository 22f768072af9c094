import pytest

from bjdesk.analysis.api import side_bet_odds
from bjdesk.coach.any_hand import Stake
from bjdesk.engine.actions import Action
from bjdesk.preferences import CoachLevel
from bjdesk.strategy.chart import Row
from bjdesk.ui.coach.panel import CoachPanel
from tests.ui.conftest import retype

ALWAYS = {"coach": CoachLevel.ALWAYS}


def test_a_rescue_has_its_name_and_value_in_the_coach_the_calculator_and_the_chart(sit, qtbot):
    you = sit("6s 9h 5s 9s 4d", rules="no-tens", prefer=ALWAYS)
    you.press(" d")
    panel = you.window.findChild(CoachPanel)
    you.wait_for(lambda: "Rescue" in panel.bars.values)
    assert (panel.hand.text(), panel.bars.values["Rescue"]) == ("Doubled 15 against a 9", -1)
    assert "doubled bet of $20" in panel.caption.text() and "rescuing beats staying" in panel.reason.text()
    calculator = you.open("calculator")
    you.wait_for(lambda: calculator.bars.values)
    assert calculator.bars.values == pytest.approx(panel.bars.values)
    calculator.stake.set_value(Stake.BET)
    calculator.full_shoe.click()
    hits = []
    for hand in "6s 7s", "6s 7d":
        retype(qtbot, calculator.hand, hand)
        you.wait_for(lambda: calculator.bars.values)
        hits.append(calculator.bars.values["Hit"])
    assert hits[0] > hits[1]
    calculator.close()
    chart = you.open("chart")
    assert chart.cell.text() == "Doubled 15 against a 9: rescue."
    chart.grid.choose((Row("H", 11), 2))
    chart.tabs.setCurrentIndex(2)
    you.wait_for(lambda: chart.bars.values)
    assert (chart.cell.text(), next(iter(chart.bars.values))) == ("Hard 11 in 4 cards against a 2: hit.", "Hit")


def test_a_token_hand_has_its_own_advice_and_chart_and_is_hit_without_a_second_thought(sit):
    you = sit("8s 9h 8d 9s Kd 9c 2c", rules="free-doubles", prefer=ALWAYS)
    you.press(" ps")
    panel = you.window.findChild(CoachPanel)
    you.wait_for(lambda: "On a token a bust costs nothing" in panel.reason.text())
    assert panel.caption.text() == "Average result for your $10 token" and "push with 22" in panel.dealer.text()
    calculator = you.open("calculator")
    you.wait_for(lambda: calculator.bars.values)
    assert calculator.bars.values == pytest.approx(panel.bars.values)
    calculator.close()
    assert you.open("chart").cell.text() == "Hard 17 on a token against a 9: hit."
    you.model.request(Action.HIT)
    assert you.hands() == ["8 K", "8 9 2"]


def test_side_bets_are_valued_for_the_unseen_cards_while_betting(sit):
    you = sit("Kh 9h Qh 9s", rules="1D PAIRS POKER")
    you.press("?")
    panel, rules = you.window.findChild(CoachPanel), you.model.session.setup.rules
    you.wait_for(lambda: panel.bars.values)
    off_the_top = panel.bars.values["Poker Hand"]
    assert off_the_top == side_bet_odds(rules)["poker"].ev and "freshly shuffled" in panel.caption.text()
    you.model.select_spot(0, "poker")
    you.model.set_bet(5_00)
    you.press(" s?")
    you.wait_for(lambda: "suits included" in panel.caption.text())
    now = side_bet_odds(rules, you.model.session.table.view.unseen_cards)["poker"].ev
    assert panel.bars.values["Poker Hand"] == now != off_the_top
    assert panel.reason.text().startswith("$5 on Poker Hand loses $")


def test_the_verdict_leads_at_a_side_bet_table_until_the_side_bets_are_asked_for(sit):
    you = sit("T 7 2 T", rules="6D PAIRS POKER")
    you.press("? s")
    panel = you.window.findChild(CoachPanel)
    you.wait_for(lambda: panel.lead.text() == "Mistake")
    assert panel.bars.tags["Stay"] == ["You played"]
    you.press("?")
    you.wait_for(lambda: "Pairs" in panel.bars.values)
    assert panel.verdict.isVisible() and panel.verdict.text().startswith("Staying was a mistake")
