import pytest

from bjdesk.engine.errors import InputError
from bjdesk.engine.rules import Rules
from bjdesk.files.rules_file import load_rules
from tests.playing import ROOT


def test_no_rules_is_the_vegas_strip():
    assert load_rules(None) == Rules.parse("6D S17 LS RSA MIN5 MAX500")


def test_format_version_1():
    assert load_rules(str(ROOT / "tests/data/rules-v1.toml")) == Rules.parse("2D H17 LS MIN25 MAX2000")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
def test_as_editors_save_it(tmp_path, encoding, line_end):
    (tmp_path / "r.toml").write_bytes(f'# Café{line_end}rules = "european"{line_end}'.encode(encoding))
    assert load_rules(str(tmp_path / "r.toml")) == Rules.parse("european")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (None, "cannot read"),
        ("rules = 6D", "not valid TOML"),
        ("", "needs a line"),
        ('rules = ""', "needs a line"),
        ("decks = 6", "unknown key 'decks'"),
        ('version = 2\nrules = "6D"', "version 2"),
        ('rules = "9D"', r"r\.toml: unknown rule"),
    ],
)
def test_a_bad_file_is_explained(tmp_path, text, message):
    if text is not None:
        (tmp_path / "r.toml").write_text(text)
    with pytest.raises(InputError, match=message):
        load_rules(str(tmp_path / "r.toml"))
