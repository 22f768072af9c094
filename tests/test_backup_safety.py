"""Flipped bits, cut ends, kills and read-only folders lose nothing."""

import contextlib
import itertools
import os
import random
import shutil
import sys
import tempfile
from pathlib import Path

import pytest

from bjdesk import folders
from bjdesk.atomic_file import AtomicFile, write_file
from bjdesk.backups import back_up, restore, scratch_folder, unpack
from bjdesk.engine.errors import InputError
from bjdesk.files.exports.records import history_records
from bjdesk.folders import FILE_NAME
from bjdesk.storage import profiles
from bjdesk.storage.profile import Profile, set_aside
from tests.test_backups import NEWER, OLDER, play, rounds_in

FLIPS = int(os.environ.get("BJDESK_FLIPS", "25"))
KILLED, NOBODY = 9, 65534
FILE_OPERATIONS = {"os.rename", "os.remove", "os.mkdir", "os.rmdir", "open", "sqlite3.connect"}
forks = pytest.mark.skipif(sys.platform != "linux", reason="it forks")


def spoilt(file, count):
    chance, whole = random.Random(1), file.read_bytes()
    used = [place for place, byte in enumerate(whole) if byte]
    for place in [*chance.sample(used, count), len(whole) - 1, len(whole) - 40, 63]:
        yield whole[:place] + bytes([whole[place] ^ 1 << chance.randrange(8)]) + whole[place + 1 :]
    for cut in 1, 32, 48, 1024, 1072, *chance.sample(range(1, len(whole)), 5):
        yield whole[:-cut]


def nets_in(folder):
    with contextlib.closing(Profile.read(folder)) as profile:
        return [line["net"] for line in history_records(profile) if line["dealer"]]


def in_child(act):
    """Its exit code. It closes nothing as it ends, like a process that is killed."""
    if child := os.fork():
        return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    try:
        act()
        os._exit(0)
    finally:
        os._exit(1)


def killed_at(step, act):
    def dying():
        steps = itertools.count()
        sys.addaudithook(lambda event, _: event in FILE_OPERATIONS and next(steps) == step and os._exit(KILLED))
        act()

    code = in_child(dying)
    assert code in (0, KILLED)
    return code == KILLED


@pytest.fixture
def killed(tmp_path):
    """A profile whose three rounds are only in its log."""
    folder = tmp_path / "killed"
    with contextlib.closing(play(tmp_path / "open", 3)) as profile:
        shutil.copytree(profile.folder, folder, ignore=shutil.ignore_patterns("*-shm"))
    return folder


@pytest.mark.parametrize("sample", [OLDER, NEWER])
def test_each_format_of_backup_restores(home, sample):
    restore(sample, home)
    assert len(nets_in(home)) >= 4


def test_any_change_to_a_backup_is_refused(home, tmp_path):
    for content in spoilt(NEWER, 8 * FLIPS):
        (tmp_path / "bad").write_bytes(content)
        with pytest.raises(InputError), scratch_folder() as scratch:
            unpack(tmp_path / "bad", scratch)
    assert list(home.iterdir()) == []


def test_an_older_backup_is_refused_unless_its_rounds_deal_again_to_their_nets(home, tmp_path):
    restore(OLDER, home)
    whole, refused = nets_in(home), 0
    for content in spoilt(OLDER, FLIPS):
        (tmp_path / "bad").write_bytes(content)
        with scratch_folder() as scratch:
            try:
                unpack(tmp_path / "bad", scratch)
            except InputError:
                refused += 1
            else:
                assert nets_in(scratch) == whole
    assert refused > FLIPS // 2


@forks
def test_a_restore_that_is_killed_at_any_step_loses_no_round(home, killed):
    restore(NEWER, home)  # so that no child has anything to import
    restored = rounds_in(home)
    for step in itertools.count():
        shutil.rmtree(home)
        shutil.copytree(killed, home)
        if not killed_at(step, lambda: restore(NEWER, home)):
            break
        profiles.clear_up()
        assert [*home.glob("restoring-*"), *home.rglob("*.part")] == []
        counts = []
        for folder in folders.profiles():
            with contextlib.closing(Profile.open(folder)) as profile:
                counts.append(profile.rows("SELECT COUNT(*) FROM rounds")[0][0])
        assert sorted(filter(None, counts)) in ([3], [3, restored]), step
    assert step > 20


@forks
def test_setting_a_profile_aside_keeps_its_log_with_it_whenever_that_is_killed(home, killed):
    for step in itertools.count():
        shutil.rmtree(home, ignore_errors=True)
        shutil.copytree(killed, home)
        stopped = killed_at(step, lambda: set_aside(home))
        assert [rounds_in(file.parent) for file in home.rglob(FILE_NAME)] == [3]
        if not stopped:
            break


@forks
def test_a_backup_of_a_read_only_folder_has_the_rounds_of_its_log(home, killed, tmp_path):
    back_up(tmp_path / "open", AtomicFile(tmp_path / "first"))  # another user may be unable to import
    with tempfile.TemporaryDirectory() as name:
        shared = Path(name)
        shared.chmod(0o777)
        folder = shutil.copytree(killed, shared / "profile")
        folder.chmod(0o555)

        def as_another_user():
            if os.getuid() == 0:
                os.setuid(NOBODY)
            back_up(folder, AtomicFile(shared / "backup"))

        assert in_child(as_another_user) == 0
        assert not list(folder.glob("*-shm"))
        restore(shared / "backup", home)
    assert rounds_in(home) == 3


@forks
def test_only_what_a_dead_process_left_is_cleared_up(home, tmp_path):
    def die_writing():
        with scratch_folder(), AtomicFile(tmp_path / "theirs").drafting():
            os._exit(KILLED)

    with scratch_folder() as scratch, AtomicFile(tmp_path / "ours").drafting() as draft:
        assert in_child(die_writing) == KILLED
        for name, age in ("restoring-old", 0), ("restoring-new", None):  # of a release that named no owner
            (home / name).mkdir()
            os.utime(home / name, None if age is None else (age, age))
        assert len(list(tmp_path.glob("*.part"))) == 2
        profiles.clear_up()
        write_file(tmp_path / "next", "")
        assert (set(home.iterdir()), list(tmp_path.glob("*.part"))) == ({scratch, home / "restoring-new"}, [draft])
