from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QMessageBox

from bjdesk.coach.grading import Standard
from bjdesk.coach.rule_effects import PricedRule
from bjdesk.engine.actions import Action
from bjdesk.game.setup import SeatSetup
from bjdesk.players.spec import PlayerSpec
from bjdesk.preferences import CoachLevel
from bjdesk.strategy.chart import Row
from bjdesk.ui.table.model import Phase
from tests.playing import YOU

Key = Qt.Key


def test_a_hint_shows_each_play_in_money_for_this_hand_only(sit):
    you = sit("T T 2 7 4")
    panel = you.window.play.side.coach
    you.press(" ")
    assert not panel.isVisible()
    assert not you.window.app.jobs.awake
    you.press("?")
    you.wait_for(lambda: panel.bars.values)
    assert list(panel.bars.values) == ["Hit", "Surrender", "Stay", "Double"]
    assert "Surrender −$5.00" in panel.bars.accessibleDescription()
    assert "so hitting beats surrendering by $1." in panel.reason.text()
    assert you.bar.plays[Action.HIT].advised
    assert (panel.lead.text(), panel.bars.tags) == ("Hit", {"Hit": ["Chart", "Best now"]})
    you.press("h")
    assert (panel.bars.values, panel.verdict.text()) == ({}, "Hitting was right.")
    you.press("s")
    you.wait_for(lambda: panel.lead.text())
    assert (panel.hand.text(), panel.verdict.isVisible()) == ("Last move: hard 16 against a 10", False)
    assert set(panel.bars.values) == {"Hit", "Stay"} and panel.reason.text().startswith("Staying was")


def test_play_does_not_wait_and_a_late_answer_is_not_shown_against_another_hand(sit):
    you, shown = sit("T T 2 7 4", prefer={"coach": CoachLevel.ALWAYS}), []
    panel = you.window.play.side.coach
    you.window.app.coach.changed.connect(
        lambda: panel.bars.values and shown.append((panel.hand.text(), len(panel.bars.values)))
    )
    you.press(" h")
    assert (you.hands(), shown) == (["T 2 4"], [])
    you.wait_for(lambda: shown and panel.verdict.text())
    assert set(shown) == {("Hard 16 against a 10", 2)}
    assert panel.last_hand.text() == "Last move: hard 12 against a 10"


def test_the_warning_before_a_costly_move(sit):
    you = sit("6 6 5 T 9 T", prefer={"coach": CoachLevel.WARN})
    you.press(" s")
    assert you.prompt == "Coach: doubling beats staying here."  # from the chart, before the analyzer has answered
    you.click(you.bar.go_back)
    you.press("?")
    you.wait_for(lambda: you.window.app.coach.advice)
    you.press("h")
    assert you.prompt.startswith("Coach: doubling beats hitting here by $3.")
    you.press("y", "s")
    assert (you.model.phase, you.bankroll) == (Phase.BETTING, 1010_00)


def test_a_coach_that_is_off_stays_quiet(sit):
    you = sit("6 6 5 T", prefer={"coach": CoachLevel.OFF})
    you.press(" ?sy")
    assert (you.model.phase, you.window.play.side.isVisible(), you.window.app.jobs.awake) == (
        Phase.BETTING,
        False,
        False,
    )


def test_mistakes_reach_the_statistics_and_the_history_and_can_be_tried_again(sit, qtbot):
    you = sit("T T 6 7 T 9 T 9", prefer={"standard": Standard.PERFECT})
    you.press(" s s")
    pages = you.open("statistics").pages
    pages.tabs.setCurrentWidget(pages.decisions)
    you.wait_for(lambda: pages.decisions.accuracy.figure.text() == "50.0%")
    assert (pages.decisions.cost.figure.text(), pages.decisions.worst.figure.text()) == ("$0.41", "Hard 16")
    pages.tabs.setCurrentWidget(pages.luck)
    assert (pages.luck.mistakes.figure.text(), pages.luck.result.figure.text()) == ("−$0.41", "$0")
    history = you.open("history")
    assert history.model.rowCount() == 2
    qtbot.keyClick(history.mistakes_only, Key.Key_Space)
    assert history.model.rowCount() == 1
    assert "Staying was a mistake: surrendering was better by $0.41" in history.words.text()
    you.click(history.forward)
    assert (history.words.text(), history.view.state.dealer.hand.total) == ("You lost $10.", 17)
    session = you.model.session
    you.click(history.again)
    you.press("r")
    assert (you.hands(), you.bankroll, you.model.session.practice) == (["T 6"], 995_00, True)
    strip = you.window.play.practice_strip
    assert (strip.words.text(), strip.back.text()) == ("Surrendering was right.", "&Back to History")
    you.click(strip.back)
    history = you.opened("History")
    assert (you.model.session, history.mistakes_only.isChecked()) == (session, True)
    assert history.words.text() == "You lost $10."


def test_the_chart_follows_the_hand_shows_its_values_and_is_saved(sit, qtbot, tmp_path):
    you = sit("T T 2 7 4", rules="3D H17 CHARLIE6")
    you.press(" ")
    dialog = you.open("chart")
    you.wait_for(lambda: dialog.bars.values)
    assert dialog.grid.in_play == (Row("H", 12), 10)
    you.press(Key.Key_Escape, "h")
    you.open("chart")
    assert dialog.grid.in_play == (Row("H", 16, 3), 10)
    you.click(dialog.tabs, pos=dialog.tabs.tabRect(0).center())
    you.click(dialog.grid, pos=dialog.grid.on_screen((Row("H", 11), 6)).center().toPoint())
    qtbot.keyClick(dialog.grid, Key.Key_Right)
    assert (dialog.cell.text(), next(iter(dialog.bars.values))) == (
        "Hard 11 against a 7: double, or else hit.",
        "Double",
    )
    for name in "chart.pdf", "chart.png", "missing/chart.pdf":
        dialog.save_to(tmp_path / name)
    assert (tmp_path / "chart.pdf").read_bytes().count(b"/Type /Page\n") == 1
    assert QImage(str(tmp_path / "chart.png")).width() == 2400
    assert "Cannot write" in dialog.findChild(QMessageBox).text()
    you.wait_for(lambda: you.model.session.charts.chart() == dialog.chart)


def test_the_calculator_and_the_house_edge_in_set_up(sit, qtbot):
    you = sit(rules="6D")
    dialog = you.open("calculator")
    you.wait_for(lambda: dialog.headline.text() == "Best play: hit")
    dialog.counts[3].setValue(0)
    dialog.counts[4].setValue(0)
    you.wait_for(lambda: dialog.headline.text() == "Best play: stay")
    qtbot.keyClicks(dialog.hand, " x")
    assert ("not a card" in dialog.remark.text(), dialog.bars.values) == (True, {})
    dialog.hand.setText("K Q 5")
    you.wait_for(lambda: "bust" in dialog.remark.text())
    rules = you.open("setup").rules
    you.wait_for(lambda: rules.edge.figure.text() == "0.403%")
    qtbot.keyClick(rules.hit_soft_17, Key.Key_Down)
    you.wait_for(lambda: rules.edge.figure.text() == "0.615%")
    assert rules.effects[PricedRule.SOFT_17].text() == "Costs you 0.213%"
    assert rules.effects[PricedRule.DOUBLE_AFTER_SPLIT].text().startswith("Helps you by 0.14")


def test_a_perfect_opponent_thinks_outside_the_window(sit):
    you = sit("T T T 6 T 7", seats=(SeatSetup("Ada", PlayerSpec.named("perfect")), YOU))
    you.press(" s")
    assert (you.prompt, you.model.session.table.round.actions) == ("Ada is working out the odds…", [])
    you.wait_for(lambda: you.model.phase is Phase.DECIDING)
    you.press("s")
    assert you.model.state.bankrolls == {"Ada": 995_00, "You": 1010_00}


def test_n_answers_no_to_a_question_about_a_play(sit):
    you = sit("5 9 4 9")
    you.press(" s")
    assert you.model.confirmation
    you.press("n")
    assert (you.model.confirmation, you.model.situation.turn.hand.total) == (None, 9)
