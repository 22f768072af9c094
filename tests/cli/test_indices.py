import pytest

from bjdesk.engine.errors import InputError
from tests.simulation.commands import csv_rows, json_lines, output

TABLE = "indices --rules basic"


def test_json_and_csv_list_the_same_indices():
    lines = json_lines(f"{TABLE} --count hi-lo --best 3")
    assert lines[0] == {"hand": "H16", "up": "T", "action": "S", "index": 0, "below": "H", "worth": lines[0]["worth"]}
    assert 1e-3 > lines[0]["worth"] > lines[1]["worth"] > lines[2]["worth"] > 0
    as_text = [{name: str(value) for name, value in line.items()} for line in lines]
    assert csv_rows(f"{TABLE} --count=-1,1,1,1,1,1,0,0,0,-1 --best 3") == as_text


def test_the_table_shows_the_count_and_explains_worth():
    shown = " ".join(output("indices --count ko --conversion round --deck-estimate half --best 2").split())
    for words in (
        "Tag −1 +1 +1 +1 +1 +1 +1 0 0 −1",
        "Betting correlation 0.97, insurance correlation 0.78",
        "rounded to the nearest, with the decks left judged to a half deck",
        "1 Insurance Insure from +",
        "betting units per 10,000 rounds",
    ):
        assert words in shown


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--count hi-low-3", "unknown count"),
        ("--count 1,2,3", "ten tags"),
        ("--count nan,1,1,1,1,1,0,0,0,-1", "whole or half"),
        ("--best 0", "--best"),
        ("--count ko --deck-estimate half", "running count"),
        ("--json --csv", "not both"),
    ],
)
def test_bad_input(flags, cause):
    with pytest.raises(InputError, match=cause):
        output(f"{TABLE} {flags}")
