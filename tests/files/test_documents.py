import pytest

from bjdesk.engine.errors import BjdeskError
from bjdesk.engine.rules import Rules
from bjdesk.files.documents import read_document
from bjdesk.files.player_file import read_player
from bjdesk.files.table_file import load_table


def written(folder, text):
    (folder / "file.toml").write_text(text, "utf-8")
    return folder / "file.toml"


@pytest.mark.parametrize(
    "text",
    [
        "a." * 100 + "a = 1",
        "[" + "a . " * 100 + "a]",
        "\"#\".'b'." * 50 + "a = 1",
        'a = { b = """"x"""", ' + "c." * 100 + "c = 1 }",
        "a = " + "[\n" * 100 + "]" * 100,
    ],
    ids=["key", "heading", "quoted", "after a string", "list"],
)
def test_deep_nesting_is_refused(tmp_path, text):
    with pytest.raises(BjdeskError, match=r"file\.toml: .* at most 16 deep"):
        read_document(written(tmp_path, text), ["a"])


def test_dots_and_brackets_in_text_are_no_nesting(tmp_path):
    noise = "a." * 50 + "[" * 50 + "x" * 200
    text = f"# {noise}\na = [\"\\\"{noise}\", '{noise}', '''\n{noise}''', {'0.5, ' * 50}]"
    assert read_document(written(tmp_path, text), ["a"])["a"][:3] == [f'"{noise}', noise, noise]


def test_a_vast_number_is_refused(tmp_path):
    with pytest.raises(BjdeskError, match="at most 100 characters"):
        read_document(written(tmp_path, "version = 0x" + "f" * 5000), [])


@pytest.mark.parametrize("line", [r'chart = "a\u0000.csv"', r'indices = "a\u0000.xlsx"'])
def test_a_nul_in_a_sheets_name(tmp_path, line):
    with pytest.raises(BjdeskError, match="name cannot hold"):
        read_player(written(tmp_path, f'play = "counter"\n{line}'), Rules())


def test_a_nul_in_a_players_name(tmp_path):
    with pytest.raises(BjdeskError, match="name cannot hold"):
        load_table(written(tmp_path, 'rules = "6D"\nseats = [{ player = "a\\u0000.toml" }]'))


def test_a_syntax_error_shows_its_line_with_what_is_invisible(tmp_path):
    with pytest.raises(BjdeskError, match=r"line 2.*: 'a =\\xa01'"):
        read_document(written(tmp_path, "# pasted\na =\xa01"), ["a"])
