import hashlib
import re
import sys

import pytest
from PySide6.QtGui import QImageReader

import build
from bjdesk import licences
from installers import contents, icons, project, tools, wine


def test_the_libraries_that_are_credited_are_the_dependencies():
    assert sorted(licences.LIBRARIES) == sorted(re.match(r"[\w-]+", line)[0] for line in project.DEPENDENCIES)


def test_modules_that_are_loaded_by_name_are_bundled():
    assert {"bjdesk", "bjdesk.cli.doctor", "bjdesk.api"} <= set(contents.own_modules())


def test_the_artwork_and_the_charts_are_bundled():
    folders = {folder.replace("\\", "/") for _, folder in contents.own_data()}
    assert {"bjdesk/assets", "bjdesk/assets/cards", "bjdesk/assets/controls", "bjdesk/players/chart_data"} <= folders


@pytest.mark.parametrize(
    ("name", "source", "kept"),
    [
        ("PySide6/Qt/plugins/platforms/libqxcb.so", "/env", True),
        ("PySide6/plugins/platforms/qwindows.dll", "/env", True),
        ("PySide6/Qt/plugins/platforms/libqcocoa.dylib", "/env", True),
        ("PySide6/Qt/plugins/platforms/libqvnc.so", "/env", False),
        ("PySide6/Qt/lib/libQt6Quick.so.6", "/env", False),
        ("libfontconfig.so.1", "/lib/x86_64-linux-gnu/libfontconfig.so.1", False),
        ("libpython3.11.so.1.0", "/lib/x86_64-linux-gnu/libpython3.11.so.1.0", True),
    ],
)
def test_what_is_left_out(monkeypatch, name, source, kept):
    monkeypatch.setattr(sys, "platform", "linux")
    assert bool(contents.needed([(name, source, "BINARY")])) is kept


@pytest.mark.parametrize(("name", "largest"), [("bjdesk.ico", 256), ("bjdesk.icns", 1024)])
def test_icons_hold_several_sizes(qapp, tmp_path, name, largest):
    icons.write_all(tmp_path)
    reader = QImageReader(str(tmp_path / name))
    widths = [reader.read().width() for number in range(reader.imageCount()) if reader.jumpToImage(number)]
    assert {32, 128, largest} <= set(widths)


def test_set_up_is_done_again_only_for_a_new_recipe_or_after_a_failure(tmp_path):
    folder, made = tmp_path / "set-up", []

    def make():
        folder.mkdir()
        made.append(True)

    def fail():
        folder.mkdir()
        raise tools.BuildError

    for recipe in "one", "one", "two":
        tools.once(folder, recipe, make)
    with pytest.raises(tools.BuildError):
        tools.once(folder, "three", fail)
    tools.once(folder, "three", make)
    assert len(made) == 3


def test_a_missing_tool_is_named_with_the_way_to_get_it(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(tools.BuildError, match=r"(?s)needs makensis.*apt-get install .* nsis"):
        tools.provide({"makensis": "nsis"})
    with pytest.raises(tools.BuildError, match="needs micromamba"):
        wine._install_python(tmp_path, "", tmp_path)


def test_a_failed_step_gives_its_last_words():
    with pytest.raises(tools.BuildError, match=r"(?s)status 1.*\nno room"):
        tools.call(sys.executable, "-c", "exit('no room')")


def test_a_checksum_is_in_sha256sums_form(tmp_path):
    (tmp_path / "a.deb").write_bytes(b"abc")
    build.write_checksum(tmp_path / "a.deb")
    assert (tmp_path / "a.deb.sha256").read_text() == f"{hashlib.sha256(b'abc').hexdigest()}  a.deb\n"
