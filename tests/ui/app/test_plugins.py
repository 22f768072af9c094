import pytest
from PySide6.QtWidgets import QMessageBox

from bjdesk.engine.actions import Action
from bjdesk.game.launch import Launch, open_tables
from bjdesk.game.setup import SeatSetup
from bjdesk.players.spec import PlayerSpec
from bjdesk.preferences import CoachLevel, Speed
from bjdesk.storage.grades import awaiting_grades
from bjdesk.storage.rounds import human_rounds, read_round
from tests.playing import YOU


def messages(you):
    return [box.text() for box in you.window.findChildren(QMessageBox) if box.isVisible()]


def test_set_up_offers_both_kinds(plugins, sit):
    dialog = sit().open("setup")
    assert "triple-seven" in dialog.rules.house_rule.values
    assert dialog.seats.play.findText("Ten Watcher") > 0
    assert "rich in tens" in PlayerSpec.named("ten-watcher").describe()


def test_a_house_rule_pays_at_the_table_and_the_coach_gives_no_odds(plugins, sit):
    you = sit("7 T 7 6 7 5", rules="6D triple-seven", prefer={"coach": CoachLevel.ALWAYS})
    you.press(" ")
    assert not you.bar.plays["D"].isEnabled()
    assert "house rule" in you.window.play.side.coach.caption.text()
    assert (you.window.app.coach.advice, you.window.app.jobs.awake) == (None, False)
    you.press("h")
    assert (you.bankroll, you.prompt[:11]) == (1030_00, "You won $30")
    assert awaiting_grades(you.model.session.profile, 9) == []


@pytest.mark.parametrize("name", ["raises", "always-splits", "bets-words", "absent"])
def test_a_faulty_strategy_is_named_once_and_basic_strategy_finishes_its_hand(plugins, sit, name):
    you = sit("T T 9 2 T 9 7 " * 2, seats=(SeatSetup("Al", PlayerSpec.named(name)), YOU))
    you.press(" s")
    assert (you.hands(0), you.bankroll) == (["T 2 7"], 1010_00)
    you.wait_for(lambda: messages(you))
    you.model.deal()
    you.qtbot.wait(1)
    assert [name in message for message in messages(you)] == [True]


@pytest.mark.parametrize("name", ["robs", "exits"])
def test_a_faulty_rule_is_named_and_the_standard_rules_settle_the_round(plugins, sit, name):
    you = sit("T 9 T 9", rules=name)
    you.press(" s")
    assert you.bankroll == 1010_00
    you.wait_for(lambda: name in "".join(messages(you)))


def test_a_fault_met_while_quitting_opens_no_message(plugins, sit):
    you = sit("T 9 T 9", rules="robs", prefer={"speed": Speed.NORMAL})
    you.model.deal()
    you.model.catch_up()
    you.model.request(Action.STAY)
    you.window.close()
    assert you.model.session.faults
    you.qtbot.wait(1)
    assert (you.bankroll, messages(you)) == (1010_00, [])


def test_rounds_resume_and_replay_after_their_plugins_are_gone(plugins, sit):
    seats = (YOU, SeatSetup("Al", PlayerSpec.named("ten-watcher")))
    you = sit("2 T 9 3 T 9 4 T " + "2 T 9 3 T 9 4", rules="doubles-anything", seats=seats)
    you.press(" hd", " h")
    profile = you.model.session.profile
    plugins()
    resumed = open_tables(profile, Launch()).practice
    assert "".join(resumed.situation.legal) == "HSD"
    assert [read_round(profile, n).record.summary().spots[0].net for n in human_rounds(profile)] == [20_00]
    resumed.act("S", "b")
    assert {fault.plugin for fault in resumed.faults} == {"doubles-anything", "ten-watcher"}


def test_set_up_gives_no_edge_under_a_house_rule_and_still_fits(plugins, sit):
    you = sit(rules="6D triple-seven")
    dialog = you.open("setup")
    you.wait_for(lambda: "no exact odds" in dialog.rules.edge.remark.text())
    you.qtbot.wait(1)
    assert dialog.minimumSizeHint().width() <= 1024
    assert dialog.minimumSizeHint().height() <= 620
