"""A damaged record is named and set aside, and all else goes on."""

import contextlib
import io
import json
import os
import random
import shutil
import sqlite3
from pathlib import PureWindowsPath

import pytest

from bjdesk.atomic_file import AtomicFile
from bjdesk.backups import back_up
from bjdesk.cli import doctor
from bjdesk.coach.round_grades import situations
from bjdesk.drills.practice import hard_deal
from bjdesk.drills.review_queue import note_miss, queue_mistakes
from bjdesk.engine.errors import BjdeskError
from bjdesk.engine.rules import Rules
from bjdesk.files.exports.export import Export, Subject
from bjdesk.folders import FILE_NAME
from bjdesk.game.launch import Launch, open_saved_tables
from bjdesk.game.replay import Replay
from bjdesk.preferences import Preferences
from bjdesk.storage import schema
from bjdesk.storage.database_file import uri_of
from bjdesk.storage.drill_runs import runs_of
from bjdesk.storage.errors import ProfileDamagedError, ProfileError
from bjdesk.storage.grades import GRADES, decisions_in, luck_curve
from bjdesk.storage.migration import recover_batch, store_batch
from bjdesk.storage.plans import plan_of
from bjdesk.storage.players import saved_players
from bjdesk.storage.profile import Profile
from bjdesk.storage.review_cards import all_cards
from bjdesk.storage.rounds import human_rounds, readable_rounds
from tests.playing import ROOT, bjdesk, finish, seated

RULES = Rules.parse("vegas-strip")
FLIPS = int(os.environ.get("BJDESK_FLIPS", "25"))


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    """The sample of format 2, with a record of every kind, brought up to date and played on."""
    folder = tmp_path_factory.mktemp("sound")
    shutil.copyfile(ROOT / "tests/data/backup-v2.bjdesk", folder / FILE_NAME)
    session = open_saved_tables(folder, Launch()).own
    finish(session)
    store_batch(session.profile, recover_batch(folder, size=4))
    session = seated(session.profile).own
    session.deal({0: 10_00})
    finish(session)
    session.profile.run("VACUUM")
    session.profile.close()
    return (folder / FILE_NAME).read_bytes()


def lay_out(home, content, sql=""):
    home.mkdir()
    (home / FILE_NAME).write_bytes(content)
    if sql:
        with contextlib.closing(sqlite3.connect(home / FILE_NAME)) as connection:
            connection.executescript(sql)


def export_all(home):
    subjects = Subject.HISTORY, Subject.STATISTICS, Subject.LAB
    return [Export(subject, False, home, RULES).write(io.StringIO()) for subject in subjects]


def use_everything(home):
    session = open_saved_tables(home, Launch()).own
    with contextlib.closing(session.profile) as profile:
        finish(session)
        session.deal(dict.fromkeys(session.setup.human_seats, session.setup.rules.min_bet))
        finish(session)
        for stored in readable_rounds(profile, list(human_rounds(profile))):
            Replay(stored.record, decisions_in(profile, stored.id))
            list(situations(stored.record))
            plan_of(profile, stored.id)
        for person, grades in GRADES.everyone(profile, schema.ALL_TIME).items():
            luck_curve(profile, schema.ALL_TIME, person, grades)
        for card in all_cards(profile):
            note_miss(profile, card.key, 1e9)
        queue_mistakes(profile, 1e9)
        hard_deal(profile, RULES, random.Random(1))
        assert all(0 <= run.accuracy <= 1 for run in runs_of(profile, "basic"))
        saved_players(profile)
        Preferences.load(profile)
    return profile.damaged + [notice for written in export_all(home) for notice in written.notices]


DAMAGE = {
    "Round 2": "UPDATE rounds SET actions = '?' WHERE id = 2",
    "Round 3": "DELETE FROM spots WHERE round = 3",
    "Round 4": "UPDATE rounds SET rules = CAST(X'36ff' AS TEXT) WHERE id = 4",
    "Round 99": "UPDATE rounds SET id = 99 WHERE id = 1",
    "A player's statistics": "UPDATE totals SET figures = replace(figures, '\"bet\"', '\"bdt\"')",
    "A person's grades": "UPDATE grades SET figures = replace(figures, 'H1', 'X1')",
    "A grade in round": "UPDATE decisions SET advised = '?'",
    "Your plan": "UPDATE plans SET style = '{'",
    "A review card": "UPDATE review_cards SET key = 'basic X10 10' WHERE key = 'basic H10 10'",
    "The result of a drill": "UPDATE drill_runs SET asked = 0",
    "The saved “table”": "UPDATE state SET value = replace(value, '\"position\"', '\"posItion\"') WHERE key = 'table'",
    "The saved “preferences”": "UPDATE state SET value = '{' WHERE key = 'preferences'",
}


@pytest.mark.parametrize("name", DAMAGE)
def test_a_damaged_record_is_found_and_named_once_and_play_goes_on(home, sound, name):
    lay_out(home, sound, DAMAGE[name])
    with pytest.raises(BjdeskError, match=name):
        doctor.check_profile()
    note = (home / "check-profile").rename(home / "later")  # so that each reader meets the damage itself
    assert name in " ".join(use_everything(home))
    note.replace(home / "check-profile")
    open_saved_tables(home, Launch()).own.profile.close()
    assert not list(home.glob("damaged-*"))
    assert "undamaged" in doctor.check_profile()


def test_a_changed_card_is_noticed_and_its_round_is_kept_aside(home, sound):
    lay_out(home, sound, "UPDATE round_events SET events = replace(events, ' h ', ' x ') WHERE round = 42")
    listed = bjdesk("history", "--json")
    assert (listed.returncode, "Left out as damaged: Round 42" in listed.stderr) == (0, True)
    assert "Round 42" in export_all(home)[0].notices[0]
    assert "Round 42" in use_everything(home)
    with contextlib.closing(Profile.read(home)) as profile:
        [(kept,)] = profile.rows("SELECT record FROM set_aside WHERE name = 'Round 42'")
    assert " x " in json.loads(kept)["round_events"][0][1]


def test_a_good_backup_outlasts_damage_even_once_that_is_set_aside(home, sound, tmp_path):
    lay_out(home, sound)
    back_up(home, AtomicFile(file := tmp_path / "good"))
    good = file.read_bytes()
    with contextlib.closing(Profile.open(home)) as profile:
        profile.run("UPDATE spots SET net = net + 1 WHERE round = 1")
    with pytest.raises(ProfileDamagedError, match="round 1"):
        back_up(home, AtomicFile(file))
    assert use_everything(home) == ["The cards of round 1"]
    with pytest.raises(BjdeskError, match="choose another name"):
        back_up(home, AtomicFile(file))
    assert file.read_bytes() == good
    for _ in range(2):
        back_up(home, AtomicFile(tmp_path / "another"))


@pytest.mark.parametrize("seed", range(FLIPS))
def test_flipped_bits_give_at_worst_a_clear_message(home, sound, seed):
    chance, content = random.Random(seed), bytearray(sound)
    for place in chance.sample([place for place, byte in enumerate(sound) if byte], 3):
        content[place] ^= 1 << chance.randrange(8)
    lay_out(home, content)
    for use in export_all, use_everything:
        try:
            use(home)
        except ProfileError as error:
            assert "profile" in str(error)


def test_a_windows_share_is_named_without_a_host():
    assert uri_of(PureWindowsPath(r"\\nas\my games\profile.sqlite3")) == "file:////nas/my%20games/profile.sqlite3"
    assert uri_of(PureWindowsPath(r"C:\Al\profile.sqlite3")) == "file:///C:/Al/profile.sqlite3"


def test_an_error_that_is_not_corruption_sets_nothing_aside(home, sound, monkeypatch):
    lay_out(home, sound)
    monkeypatch.setattr("bjdesk.storage.database_file.uri_of", lambda path: f"{path.as_uri()}?vfs=none&")
    with pytest.raises(ProfileError, match="has not been touched"):
        open_saved_tables(home, Launch())
    assert {path.name: path.read_bytes() for path in home.iterdir()} == {FILE_NAME: sound}
