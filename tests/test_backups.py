import contextlib
import sqlite3
from pathlib import Path

import pytest

from bjdesk import folders
from bjdesk.atomic_file import AtomicFile
from bjdesk.backups import back_up, restore
from bjdesk.engine.errors import BjdeskError, InputError
from bjdesk.folders import FILE_NAME
from bjdesk.game.launch import Launch, open_saved_tables
from bjdesk.storage import profiles, schema
from bjdesk.storage.errors import ProfileDamagedError, ProfileInUseError
from bjdesk.storage.profile import Lock, Profile
from tests.playing import ROOT, bjdesk, finish, seated

OLDER, NEWER = (ROOT / f"tests/data/backup-v{version}.bjdesk" for version in (2, 3))


def play(folder, rounds):
    folder.mkdir(exist_ok=True)
    session = seated(Profile.open(folder)).own
    for _ in range(rounds):
        session.deal({0: 10_00})
        finish(session)
    return session.profile


def rounds_in(folder):
    with contextlib.closing(Profile.read(folder)) as profile:
        return profile.rows("SELECT COUNT(*) FROM rounds")[0][0]


def contents(home):
    return {path: path.is_file() and path.read_bytes() for path in home.rglob("*") if path.suffix != ".lock"}


def alter(file, sql):
    with contextlib.closing(sqlite3.connect(file)) as connection:
        connection.executescript(sql)


def alter_older(file, sql):
    file.write_bytes(OLDER.read_bytes())
    alter(file, sql)


@pytest.fixture
def backup(home, tmp_path):
    """Of two rounds, made while the profile was open. The profile then has three."""
    file = tmp_path / "a #1%.bjdesk"
    with Lock(home), contextlib.closing(play(home, 2)):
        back_up(home, AtomicFile(file))
    play(home, 1).close()
    return file


def test_a_backup_is_one_file_and_restoring_keeps_what_it_replaces(home, backup, tmp_path):
    first, second = restore(backup, home), restore(backup, home)
    assert [rounds_in(folder) for folder in (home, first, second)] == [2, 3, 2]
    assert list(map(folders.name_of, folders.profiles())) == ["Main", "Main (replaced)", "Main (replaced 2)"]
    assert set(tmp_path.iterdir()) == {home, backup}


def test_an_older_format_migrates_and_its_file_is_untouched(home, tmp_path):
    alter(file := tmp_path / "old", (ROOT / "tests/data/profile-v1.sql").read_text("utf-8"))
    before = file.read_bytes()
    assert restore(file, home) is None
    tables = open_saved_tables(home, Launch())
    assert (tables.own.in_round, tables.own.profile.rows("PRAGMA user_version")) == (True, [(schema.VERSION,)])
    assert file.read_bytes() == before
    tables.own.profile.close()


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (Path.unlink, "cannot read"),
        (lambda file: file.write_bytes(b""), "not a bjdesk backup"),
        (lambda file: file.write_text("hand,2,3\n" * 99), "not a bjdesk backup"),
        (lambda file: alter_older(file, "PRAGMA application_id = 7"), "not a bjdesk backup"),
        (lambda file: alter_older(file, "PRAGMA user_version = 99"), "newer bjdesk"),
        (lambda file: file.write_bytes(file.read_bytes()[:20_000]), "damaged"),
        (lambda file: file.write_bytes(file.read_bytes()[:-4096] + b"\xff" * 4096), "damaged"),
        (lambda file: alter_older(file, "ALTER TABLE people DROP COLUMN bankroll"), "lacks people.bankroll"),
        (lambda file: alter_older(file, "UPDATE state SET value = '[1]'"), "damaged"),
        (lambda file: alter_older(file, "UPDATE spots SET net = net + 1 WHERE round = 3"), "round 3"),
        (lambda file: alter_older(file, "UPDATE rounds SET shoe_seed = 'x' WHERE id = 2"), "Round 2"),
        (lambda file: alter_older(file, "UPDATE people SET bankroll = 5"), "bankroll of"),
        (lambda file: alter_older(file, "UPDATE totals SET figures = '{'"), "statistics"),
        (lambda file: alter_older(file, "UPDATE plans SET style = '{'"), "Your plan"),
        (lambda file: alter_older(file, "UPDATE players SET style = '{'"), "saved player"),
        (lambda file: alter_older(file, "UPDATE lab_runs SET run = '{'"), "lab run"),
        (lambda file: file.write_bytes(OLDER.read_bytes()[:-1]), "its end"),
        (lambda file: file.write_bytes(file.read_bytes()[:-48]), "its end"),
    ],
)
def test_a_bad_file_is_explained_and_changes_nothing(home, backup, spoil, cause):
    spoil(backup)
    before = contents(home)
    with pytest.raises(InputError, match=cause):
        restore(backup, home)
    assert contents(home) == before


def test_a_failure_half_way_puts_everything_back(home, backup, monkeypatch):
    def rename(source, target, really=Path.rename):
        if source.parent.name.startswith("restoring"):
            raise PermissionError(13, "Access is denied")
        return really(source, target)

    before = contents(home)
    monkeypatch.setattr(Path, "rename", rename)
    with pytest.raises(BjdeskError, match="Access is denied"):
        restore(backup, home)
    assert contents(home) == before | {home / folders.OTHERS: False}


def test_a_damaged_profile_spoils_no_backup_and_can_be_restored_over(home, backup):
    good, file = backup.read_bytes(), home / FILE_NAME
    file.write_bytes(damaged := file.read_bytes()[:-4096] + b"\xff" * 4096)
    with pytest.raises(ProfileDamagedError):
        back_up(home, AtomicFile(backup))
    assert backup.read_bytes() == good
    assert (restore(backup, home) / FILE_NAME).read_bytes() == damaged
    assert rounds_in(home) == 2


def test_an_open_profile_is_neither_restored_over_nor_deleted(backup):
    other = profiles.create("Other")
    with Lock(other):
        for change in lambda: restore(backup, other), lambda: profiles.delete(other):
            with pytest.raises(ProfileInUseError, match="already running"):
                change()
    profiles.delete(other)
    assert list(other.parent.iterdir()) == []
    with pytest.raises(InputError, match="first profile"):
        profiles.delete(folders.base())


@pytest.mark.parametrize("name", ["CON", "..", "../up", "a/b\\c:*?", "dot.", "Zoë 李 🂡", "<b>Al</b>", "2"])
def test_any_name_is_kept_as_typed_and_never_reaches_a_path(home, name, monkeypatch):
    folder = profiles.create(name)
    monkeypatch.setenv("BJDESK_PROFILE", name.swapcase())
    assert (folders.home(), folders.name_of(folder)) == (home / "profiles" / "2", name)


@pytest.mark.parametrize("name", ["", "  ", "x" * 41, "a\0b", " main "])
def test_a_name_that_cannot_be_is_refused(name):
    with pytest.raises(InputError, match="name"):
        profiles.create(name)


def test_the_last_profile_opened_is_in_use_while_it_exists(home):
    other = profiles.create("Other")
    assert folders.home() == home
    profiles.remember(other)
    profiles.rename(other, "OTHER")
    assert folders.home() == other
    profiles.delete(other)
    profiles.create("Newcomer")
    assert folders.home() == home


def test_the_commands_copy_one_profile_to_another(home, backup):
    assert bjdesk("backup", backup).returncode == 0
    unknown = bjdesk("restore", backup, BJDESK_PROFILE="Copy")
    assert (unknown.returncode, "no profile named 'Copy'" in unknown.stderr) == (2, True)
    assert bjdesk("profiles", "--new", "Copy").stdout.startswith("*  Main  3 rounds")
    assert bjdesk("restore", backup, BJDESK_PROFILE="Copy").returncode == 0
    assert rounds_in(folders.profile_named("Copy")) == 3
