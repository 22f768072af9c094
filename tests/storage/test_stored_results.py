"""What a round dealt and paid is read as it was stored, whatever the engine does today."""

import contextlib
import io
import random
import subprocess
import sys
import typing
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bjdesk.coach.round_grades import situations
from bjdesk.engine import events
from bjdesk.engine.actions import Action, Outcome, Question
from bjdesk.engine.cards import Card
from bjdesk.engine.rules import Rules
from bjdesk.engine.words import format_rules
from bjdesk.files.exports.export import Export, Subject
from bjdesk.files.exports.records import history_records
from bjdesk.game.launch import Launch, open_saved_tables, open_tables
from bjdesk.game.replay import Replay, try_again
from bjdesk.game.setup import character
from bjdesk.storage.event_text import format_events, parse_events
from bjdesk.storage.migration import ROUNDS_TO_FILL, recover_batch, store_batch
from bjdesk.storage.profile import Profile
from bjdesk.storage.rounds import read_round, read_rounds
from tests.playing import ROOT, YOU, any_rules, finish, seated
from tests.storage.test_formats import lay_out


@pytest.fixture
def change_engine(monkeypatch):
    def change():
        payoff = Rules.payoff
        monkeypatch.setattr(Rules, "dealer_hits", lambda _, hand: hand.total < 18)
        monkeypatch.setattr(Rules, "payoff", lambda *hands: payoff(*hands) + 1)

    return change


def everything_shown(home):
    out = io.StringIO()
    for as_json in False, True:
        Export(Subject.HISTORY, as_json, home, Rules.parse("6D")).write(out)
    with contextlib.closing(Profile.read(home)) as profile:
        records = [stored.record for stored in read_rounds(profile, 1)]
    return out.getvalue(), [(Replay(each, []).steps, list(situations(each)), each.drawn) for each in records]


def fill(profile, size=5):
    while ROUNDS_TO_FILL.read(profile):
        store_batch(profile, recover_batch(profile.folder, size))


def test_a_changed_engine_changes_no_history_export_or_replay(home, change_engine):
    home.mkdir()
    session = seated(Profile.open(home), seats=(character("Dice"), YOU), seed=3).practice
    for _ in range(40):
        session.deal({1: 10_00})
        finish(session)
    before = everything_shown(home)
    change_engine()
    assert everything_shown(home) == before


def test_a_finished_round_is_not_dealt_or_paid_again_on_resuming(change_engine):
    session = seated(cards="T T 9 7 4").practice
    session.deal({0: 10_00})
    finish(session)
    change_engine()
    resumed = type(session)(session.profile, session.saved)
    state = resumed.state()
    assert (state.dealer.hand.total, state.spots[0].net, resumed.table.shoe.dealt) == (17, 10_00, 4)
    assert state.bankrolls == resumed.table.bankrolls == {"You": 1010_00}


@settings(max_examples=15)
@given(any_rules, st.integers(0, 2**64))
def test_a_record_gives_the_cards_hands_and_questions_that_the_table_had(rules, seed):
    session = seated(rules=format_rules(rules), seats=(YOU, character("Dice"), YOU), seed=seed).practice
    chooser = random.Random(seed)
    for number in range(1, 9):
        session.deal({0: 5_00, 2: 7_00})
        asked = []
        while session.situation:
            asked.append((session.situation.turn, session.situation.legal, session.situation.shoe.unseen))
            session.act(chooser.choice(session.situation.legal), "b")
        record, played = read_round(session.profile, number).record, session.table.round
        assert [(each.turn, each.legal, each.shoe.unseen) for _, _, each, _ in situations(record)] == asked
        assert list(record.drawn) == played.drawn
        assert [(spot.hands, spot.actions, spot.net) for spot in record.summary().spots.values()] == [
            ([list(hand.cards) for hand in spot.hands], spot.actions, spot.net) for spot in played.spots.values()
        ]


def test_every_event_has_a_word():
    every = (
        events.Shuffled(6, 1, "ab"),
        events.RoundStarted(((0, 500), (6, 100))),
        *(events.CardDealt(seat, 0, Card("K", "s")) for seat in (events.DEALER, 3)),
        events.DealtFaceDown((0, 2)),
        events.HoleDealt(),
        events.Peeked(True),
        events.HoleShown(Card("A", "h")),
        *(events.Asked(1, 2, question) for question in Question),
        *(events.Acted(1, 2, action, 250) for action in Action),
        events.CutCardShown(),
        events.ShoeRefilled(52, True),
        events.InsuranceSettled(2, -250),
        *(events.HandSettled(1, 2, outcome, -5) for outcome in Outcome),
        events.SideBetPlaced(1, "PAIRS", 500),
        events.SideBetSettled(1, "PAIRS", "same suit", 12500),
        events.BonusEarned(1, 0, "five-card 21", Fraction(3, 2)),
        events.DealerPushed(22),
        events.RoundEnded(),
    )
    assert set(map(type, every)) == set(typing.get_args(events.Event))
    assert parse_events(format_events(every)) == every


@pytest.mark.parametrize("version", [1, 2])
def test_old_rounds_read_the_same_before_during_and_after_filling(home, version, change_engine):
    before = everything_shown(lay_out(home, version))
    profile = open_saved_tables(home, Launch()).own.profile
    store_batch(profile, recover_batch(home, 5))
    assert ROUNDS_TO_FILL.read(profile)
    assert everything_shown(home) == before
    fill(profile)
    change_engine()
    assert everything_shown(home) == before


def test_an_old_round_that_the_engine_no_longer_deals_keeps_its_money(home, change_engine):
    own = open_saved_tables(lay_out(home, 1), Launch()).own
    money = [(line["net"], line["bankroll"]) for line in history_records(own.profile)]
    change_engine()
    fill(own.profile)
    assert own.profile.rows("SELECT * FROM round_events") == []
    assert [(line["net"], line["bankroll"]) for line in history_records(own.profile)] == money
    record = read_round(own.profile, 1).record
    assert (record.drawn, list(situations(record)), len(Replay(record, []).steps)) == ((), [], 1)
    assert try_again(own.profile, record, own.setup, ["You"]).practice


DIE_AT_A_STATEMENT = """
import os, sqlite3, sys
from pathlib import Path
from bjdesk.storage.migration import *
home, left, connect = Path(sys.argv[1]), int(sys.argv[2]), sqlite3.connect

def count(statement):
    global left
    left -= statement.lstrip().startswith(("CREATE TABLE round_events", "INSERT", "COMMIT"))
    if not left:
        os._exit(9)

def watched(file, **options):
    connection = connect(file, **options)
    connection.set_trace_callback(None if file == ":memory:" else count)
    return connection

sqlite3.connect = watched
profile = Profile.open(home)
while ROUNDS_TO_FILL.read(profile):
    store_batch(profile, recover_batch(home, 5))
"""


def test_kills_during_the_migration_lose_nothing(home):
    before = everything_shown(lay_out(home, 1))
    for statements in 1, 3, 6, 7, 10:  # in each step of the schema, within a batch, at its commit, and in the next
        command = [sys.executable, "-c", DIE_AT_A_STATEMENT, home, str(statements)]
        assert subprocess.run(command, cwd=ROOT).returncode == 9
        assert everything_shown(home) == before
    profile = Profile.open(home)
    assert ROUNDS_TO_FILL.read(profile) == 7
    fill(profile)
    assert (profile.rows("SELECT COUNT(*) FROM round_events"), everything_shown(home)) == ([(12,)], before)
    assert open_tables(profile, Launch()).own.in_round
