import os
import sys

import pytest
from typer.testing import CliRunner

from bjdesk import folders
from bjdesk.cli import doctor
from bjdesk.cli.commands import app
from bjdesk.engine.errors import BjdeskError
from bjdesk.folders import FILE_NAME
from bjdesk.storage.profile import Lock, Profile


@pytest.fixture
def quick(monkeypatch):
    """The checks that run in a child become the quickest of them."""
    for name in "libraries", "cards", "window", "analyzer", "simulator":
        monkeypatch.setattr(doctor, f"check_{name}", doctor.check_child)


def test_a_sound_installation_passes_and_is_given_no_profile(home):
    result = CliRunner().invoke(app, ["doctor"])
    assert (result.exit_code, result.stdout.count(" ok "), home.exists()) == (0, 9, False), result.stdout
    assert str(home) in result.stdout


def test_the_profile_is_only_read_and_may_be_in_use(home):
    lock = Lock(home)
    Profile.open(home).close()
    before = (home / FILE_NAME).read_bytes()
    assert "undamaged" in doctor.check_profile()
    assert (home / FILE_NAME).read_bytes() == before
    lock.release()


def test_a_damaged_profile_fails_and_is_left_as_it_is(home, quick):
    home.mkdir()
    (home / FILE_NAME).write_bytes(b"not a database" * 100)
    result = CliRunner().invoke(app, ["doctor"])
    assert result.exit_code == 1
    assert f"FAILED  The profile in {home} is damaged" in result.stdout
    assert [path.name for path in home.iterdir()] == [FILE_NAME]


def test_a_check_that_crashes_is_reported_and_the_rest_go_on(quick, monkeypatch):
    monkeypatch.setattr(doctor, "check_analyzer", os.abort)
    result = CliRunner().invoke(app, ["doctor"])
    assert (result.exit_code, result.stdout.count(" ok ")) == (1, 8)
    assert "analyzer       FAILED  The background process ended" in result.stdout


@pytest.mark.parametrize(
    ("setting", "check"), [("BJDESK_HOME", doctor.check_profile), ("BJDESK_CACHE", doctor.check_cache)]
)
def test_a_folder_that_cannot_be_made_names_the_setting(tmp_path, monkeypatch, setting, check):
    (tmp_path / "file").touch()
    monkeypatch.setenv(setting, str(tmp_path / "file" / "folder"))
    with pytest.raises(BjdeskError, match=f"Set {setting}"):
        check()


def test_missing_artwork_is_named(qapp, tmp_path, monkeypatch):
    monkeypatch.setattr(folders, "assets", lambda: tmp_path)
    with pytest.raises(BjdeskError, match=r"icon\.svg is missing"):
        doctor.check_cards()


def test_a_wrong_value_fails_the_analyzer_and_the_simulator(monkeypatch):
    monkeypatch.setattr(doctor.api, "edge", lambda rules: 0.05)
    for check in doctor.check_analyzer, doctor.check_simulator:
        with pytest.raises(BjdeskError, match=r"\+0\.05"):
            check()


@pytest.mark.parametrize("module", ["cattrs", "charset_normalizer"])
def test_a_library_that_does_not_load_is_named(monkeypatch, module):
    monkeypatch.setitem(sys.modules, module, None)
    with pytest.raises(ImportError, match=module):
        doctor.check_libraries()
