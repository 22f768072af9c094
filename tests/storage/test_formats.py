"""What a release stored must open, whole, in every later one."""

import contextlib
import sqlite3

import pytest

from bjdesk.engine.cards import format_cards
from bjdesk.engine.words import parse_rules
from bjdesk.game.launch import Launch, open_saved_tables
from bjdesk.game.preferences import CoachLevel, Preferences, Speed
from bjdesk.storage import schema
from bjdesk.storage.grades import GRADES, awaiting_review, decisions_in
from bjdesk.storage.people import Person
from bjdesk.storage.profile import FILE_NAME
from bjdesk.storage.rounds import human_rounds, read_round
from bjdesk.storage.totals import TOTALS
from tests.playing import ROOT, finish

ZOE = Person("Zoë", human=True)


def sample(version):
    return ROOT / f"tests/data/profile-v{version}.sql"


@pytest.fixture
def version_1(home):
    home.mkdir()
    with contextlib.closing(sqlite3.connect(home / FILE_NAME)) as connection:
        connection.executescript(sample(1).read_text(encoding="utf-8"))
    return open_saved_tables(home, Launch())


def test_every_format_has_a_sample():
    assert all(sample(version).exists() for version in range(1, schema.VERSION + 1))


def test_version_1_resumes_its_hands_and_its_waiting_change(version_1):
    own = version_1.own
    assert (version_1.notice, version_1.practice.in_round) == ("", True)
    assert own.table.bankrolls == {"Marco": 1050_00, "Zoë": 977_50, "Vera": 990_00}
    assert format_cards(own.situation.turn.hand.cards) == "6h 4c"
    finish(own)
    assert own.apply_waiting_change()
    assert own.setup.rules == parse_rules("european")


def test_version_1_keeps_its_rounds_figures_and_preferences(version_1):
    profile = version_1.own.profile
    rounds = [read_round(profile, number).record.replayed() for number in human_rounds(profile)]
    totals, grades = (table.everyone(profile, schema.ALL_TIME)[ZOE] for table in (TOTALS, GRADES))
    assert (len(rounds), totals.rounds, totals.new_stakes) == (12, 12, 250_00)
    assert sum(played.spots[seat].net for played in rounds for seat in (1, 2)) == totals.net == -272_50
    assert (grades.decisions, grades.mistakes, awaiting_review(profile, 9)) == (24, 17, [11, 12])
    assert sum(len(decisions_in(profile, number)) for number in human_rounds(profile)) == 24
    assert Preferences.load(profile) == Preferences(speed=Speed.FAST, four_colours=True, coach=CoachLevel.WARN)
