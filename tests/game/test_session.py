import random
import subprocess
import sys
import time
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bjdesk.engine.actions import Action
from bjdesk.engine.cards import parse_cards
from bjdesk.engine.errors import IllegalActionError, InputError
from bjdesk.engine.rules import Rules
from bjdesk.engine.words import format_rules
from bjdesk.game.checkpoint import PRACTICE_TABLE, TableChange
from bjdesk.game.launch import Launch, open_saved_tables, open_tables
from bjdesk.game.replay import try_again
from bjdesk.game.setup import SeatSetup, TableSetup, character
from bjdesk.storage import people
from bjdesk.storage.profile import Profile
from bjdesk.storage.rounds import human_rounds, read_round
from bjdesk.storage.schema import ALL_TIME
from bjdesk.storage.totals import TOTALS
from tests.playing import ROOT, YOU, any_rules, finish, seated

CROWD = (character("Dice"), YOU, character("Marco"), YOU, character("Vera"), SeatSetup("Ann"), character("Otis"))


def deal_until_asked(session, bet=10_00):
    while not session.in_round:
        session.deal({0: bet})


def test_the_first_launch_has_two_opponents():
    session = open_tables(Profile.unsaved(), Launch()).own
    assert [seat.human for seat in session.setup.seats] == [False, True, False]
    assert set(session.table.bankrolls.values()) == {1000_00}


@settings(max_examples=25)
@given(any_rules, st.integers(0, 2**64))
def test_resuming_after_every_action_changes_nothing_and_stored_rounds_replay_the_same(rules, seed):
    steady, interrupted = (seated(rules=format_rules(rules), seats=CROWD, seed=seed).practice for _ in range(2))
    chooser, shown = random.Random(seed), []
    for _ in range(40):
        if steady.in_round:
            action = chooser.choice(steady.table.decision.legal)
            less = 2_00 if action == "D" and not steady.table.round.refusal(action, 2_00) else None
            assert steady.act(action, "b", less) == interrupted.act(action, "b", less)
        else:
            bets = {1: 5_00, 3: 7_00, 5: 9_00}
            sides = {3: {bet.name: 1_00 for bet in rules.side_bets}}
            assert steady.deal(bets, sides) == interrupted.deal(bets, sides)
        if not steady.in_round:
            shown.append(tuple(steady.table.round.events))
        stored = PRACTICE_TABLE.read(interrupted.profile)
        interrupted = type(interrupted)(interrupted.profile, stored)
        assert (interrupted.table.bankrolls, interrupted.record()) == (steady.table.bankrolls, steady.record())
    assert [read_round(steady.profile, n).record.events for n in human_rounds(steady.profile)] == shown


@settings(max_examples=25)
@given(any_rules, st.integers(0, 2**64))
def test_the_picture_follows_the_events_to_the_same_table(rules, seed):
    session = seated(rules=format_rules(rules), seats=CROWD, seed=seed).practice
    state, chooser = session.state(), random.Random(seed)
    for _ in range(40):
        decision = session.table.decision
        bets, sides = {1: 5_00, 5: 9_00}, {5: {bet.name: 1_00 for bet in rules.side_bets}}
        for event in session.act(chooser.choice(decision.legal), "b") if decision else session.deal(bets, sides):
            state.apply(event)
        played = session.table.round
        assert {seat: [shown.hand for shown in spot.hands] for seat, spot in state.spots.items()} == {
            seat: spot.hands for seat, spot in played.spots.items()
        }
        assert state.shoe_left == session.table.shoe.left
        assert session.in_round or state.bankrolls == session.table.bankrolls


PLAY_FOR_EVER = """
import sys
from pathlib import Path
from bjdesk.game.launch import Launch, open_saved_tables
session = open_saved_tables(Path(sys.argv[1]), Launch()).own
print(flush=True)
while True:
    if session.in_round:
        session.act(session.table.decision.legal[-1], "b")
    elif session.broke:
        session.take_new_stake("You")
    else:
        session.deal({1: 5_00})
"""


def test_a_kill_at_any_moment_loses_no_cent(home):
    home.mkdir()
    moments = random.Random(1)
    for _ in range(5):
        with subprocess.Popen([sys.executable, "-c", PLAY_FOR_EVER, home], cwd=ROOT, stdout=subprocess.PIPE) as child:
            child.stdout.readline()
            time.sleep(moments.uniform(0.05, 0.2))
            child.kill()
    tables = open_saved_tables(home, Launch())
    profile = tables.own.profile
    net = sum(read_round(profile, number).record.summary().spots[1].net for number in human_rounds(profile))
    totals = TOTALS.everyone(profile, ALL_TIME)[YOU.person]
    assert not tables.notice
    assert totals.net == net
    assert (
        tables.own.table.bankrolls["You"]
        == people.bankroll_of(profile, YOU.person)
        == 1000_00 + net + totals.new_stakes
    )


def test_practice_touches_no_lasting_bankroll_and_no_all_time_figure():
    tables = seated(cards="T 9 T 9")
    tables.practice.deal({0: 100_00})
    finish(tables.practice)
    assert tables.practice.table.bankrolls["You"] == 1100_00
    again = open_tables(tables.own.profile, Launch())
    assert (again.practice, again.own.table.bankrolls["You"]) == (None, 1000_00)
    assert TOTALS.everyone(tables.own.profile, ALL_TIME) == {}


def test_an_unfinished_practice_hand_comes_back():
    session = seated(cards="T 9 6 8").practice
    session.deal({0: 10_00})
    for launch in Launch(), Launch(cards=parse_cards("T 9 6 8")):
        assert open_tables(session.profile, launch).practice.table.decision == session.table.decision
    assert not open_tables(session.profile, Launch(seed=1)).practice.in_round


def test_forced_cards_last_through_a_shuffle():
    session = seated(rules="CSM", cards="A 9 K 9 A 8 Q 8").practice
    for _ in range(2):
        session.deal({0: 10_00})
    assert session.table.bankrolls["You"] == 1030_00


@pytest.mark.parametrize("launch", [Launch(Rules.parse("basic")), Launch(seed=1)])
def test_no_flag_dodges_the_hand_in_play(launch):
    session = seated().own
    deal_until_asked(session)
    open_tables(session.profile, launch)
    resumed = open_tables(session.profile, Launch()).own
    assert (resumed.table.decision, resumed.table.rules) == (session.table.decision, session.table.rules)


def test_a_change_of_table_waits_for_the_round():
    session = seated(cards="T T 6 T").practice
    session.deal({0: 100_00})
    session.change_table(TableChange(TableSetup(Rules.parse("european"), (character("Vera"), YOU))))
    assert session.in_round
    session.act(Action.STAY, "b")
    with pytest.raises(IllegalActionError):
        session.deal({0: 10_00})
    assert session.apply_waiting_change()
    assert (session.table.rules, session.table.bankrolls["You"]) == (Rules.parse("european"), 900_00)


def test_new_seats_keep_the_shoe_and_new_rules_do_not():
    session = seated(seed=1).practice
    session.deal({0: 10_00})
    finish(session)
    seen = session.table.view
    session.change_table(TableChange(replace(session.setup, seats=(YOU, YOU))))
    assert session.table.view == seen
    session.change_table(TableChange(replace(session.setup, rules=Rules.parse("6D"))))
    assert sum(session.table.view.seen) == 0


def test_a_new_stake_is_not_winnings():
    session = seated().own
    with pytest.raises(IllegalActionError):
        session.take_new_stake("You")
    session.change_table(TableChange(session.setup, {"You": -998_00}))
    assert session.broke == ["You"]
    session.take_new_stake("You")
    totals = TOTALS.everyone(session.profile, ALL_TIME)[YOU.person]
    assert (session.table.bankrolls["You"], totals.net, totals.new_stakes) == (1002_00, 0, 2_00)


def test_a_broke_opponent_sits_out_until_the_next_session():
    session = seated(seats=(YOU, character("Otis"))).own
    session.change_table(TableChange(session.setup, {"Otis": -1000_00}))
    session.deal({0: 10_00})
    assert list(session.table.round.spots) == [0]
    finish(session)
    session.start_again()
    assert session.table.bankrolls["Otis"] == 1000_00


def test_trying_a_round_again_shows_the_same_situation_but_not_the_rest_of_the_shoe():
    session = seated(seats=(character("Dice"), YOU), seed=11).practice
    for _ in range(6):
        finish(session)
        session.deal({1: 10_00})
    assert session.in_round
    asked = session.table.situation(session.table.decision)
    finish(session)
    again = try_again(session.profile, session.record(), session.setup, ["You"])
    assert again.practice
    # Earlier hole cards are now listed where they were dealt, not where they were shown.
    asked, asked_again = (
        replace(each, shoe=each.shoe._replace(cards=sorted(each.shoe.cards))) for each in (asked, again.situation)
    )
    assert asked_again == asked
    finish(again)
    assert again.table.round.dealer == session.table.round.dealer
    assert [again.table.shoe.draw() for _ in range(9)] != [session.table.shoe.draw() for _ in range(9)]


@pytest.mark.parametrize("seats", [(), (YOU,) * 8, (SeatSetup(" "),), (character("Vera"), SeatSetup("Vera"))])
def test_impossible_seatings(seats):
    with pytest.raises(InputError):
        TableSetup(Rules.parse("6D"), seats)
