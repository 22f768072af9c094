import contextlib
import os
import sqlite3

import pytest

from bjdesk.engine.actions import Action
from bjdesk.folders import FILE_NAME
from bjdesk.game.launch import Launch, open_saved_tables
from bjdesk.storage import schema
from bjdesk.storage.errors import ProfileInUseError, ProfileTooNewError, ProfileUnwritableError
from bjdesk.storage.profile import Lock, Profile
from bjdesk.storage.rounds import human_rounds
from tests.playing import finish, seated


@pytest.fixture
def saved(home):
    """A profile with a few rounds in it, closed."""
    home.mkdir()
    session = open_saved_tables(home, Launch()).own
    for _ in range(5):
        session.deal({1: 10_00})
        finish(session)
    session.profile.close()
    return home / FILE_NAME


def edit(path, sql):
    with contextlib.closing(sqlite3.connect(path)) as connection:
        connection.executescript(sql)


DAMAGE = {
    "not a database": lambda path: path.write_bytes(b"my shopping list" * 100),
    "cut short": lambda path: os.truncate(path, 5000),
    "a page overwritten": lambda path: path.write_bytes(
        path.read_bytes()[:20480] + b"\xff" * 9000 + path.read_bytes()[29480:]
    ),
    "a table dropped": lambda path: edit(path, "DROP TABLE state"),
    "a table of rounds dropped": lambda path: edit(path, "DROP TABLE spots"),
    "an earlier format's number": lambda path: edit(path, "PRAGMA user_version = 1"),
    "another program's": lambda path: edit(path, "PRAGMA application_id = 7"),
}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_profile_is_set_aside_unchanged(saved, home, damage):
    damage(saved)
    damaged = saved.read_bytes()
    tables = open_saved_tables(home, Launch())
    (kept,) = home.glob(f"damaged-*/{FILE_NAME}")
    assert kept.read_bytes() == damaged
    assert str(kept.parent) in tables.notice
    assert tables.own.table.bankrolls["You"] == 1000_00


def test_a_second_damaged_profile_does_not_overwrite_the_first(saved, home):
    for words in b"first", b"second":
        saved.write_bytes(words * 100)
        open_saved_tables(home, Launch()).own.profile.close()
    assert len({path.read_bytes() for path in home.glob(f"damaged-*/{FILE_NAME}")}) == 2


@pytest.mark.parametrize("opener", [Profile.open, Profile.read, lambda home: open_saved_tables(home, Launch())])
def test_a_newer_profile_is_left_untouched(saved, home, opener):
    edit(saved, f"PRAGMA user_version = {schema.VERSION + 1}")
    newer = saved.read_bytes()
    with pytest.raises(ProfileTooNewError, match="newer bjdesk"):
        opener(home)
    assert saved.read_bytes() == newer


def test_a_second_copy_is_kept_out_until_the_first_ends(home):
    first = Lock(home)
    with pytest.raises(ProfileInUseError, match="already running"):
        Lock(home)
    first.release()
    Lock(home).release()


def test_a_folder_that_cannot_be_made(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(ProfileUnwritableError, match="BJDESK_HOME"):
        Lock(tmp_path / "file" / "home")


def test_on_a_full_disk_the_round_is_undone_and_can_be_played_later(home):
    home.mkdir()
    profile = Profile.open(home)
    session = seated(profile, seed=3).practice
    profile.run("PRAGMA max_page_count = 1")
    with pytest.raises(ProfileUnwritableError, match="full"):
        for _ in range(1000):
            stood = session.saved
            session.act(session.table.decision.legal[1], "b") if session.in_round else session.deal({0: 5_00})
    assert session.saved == stood
    assert session.table.bankrolls == stood.bankrolls
    stored = len(list(human_rounds(profile)))
    profile.run("PRAGMA max_page_count = 100000")
    if not session.in_round:
        session.deal({0: 5_00})
    finish(session)
    assert len(list(human_rounds(profile))) == stored + 1


def test_on_a_read_only_disk_the_action_is_refused():
    session = seated(cards="T 9 6 8 5").practice
    session.deal({0: 10_00})
    session.profile.run("PRAGMA query_only = ON")
    with pytest.raises(ProfileUnwritableError, match="read-only"):
        session.act(Action.HIT, "b")
    assert session.table.decision.turn.hand.total == 16


def test_a_later_format_is_one_more_step(saved, home, monkeypatch):
    monkeypatch.setattr(schema, "STEPS", (*schema.STEPS, "CREATE TABLE later (x);"))
    monkeypatch.setattr(schema, "VERSION", schema.VERSION + 1)
    profile = Profile.open(home)
    assert profile.rows("SELECT * FROM later") == []
    assert len(list(human_rounds(profile))) == 5
