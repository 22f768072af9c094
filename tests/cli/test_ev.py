import json

import pytest
from typer.testing import CliRunner

from bjdesk.cli.commands import app
from bjdesk.cli.main import main


def run(*arguments, typed=None):
    return CliRunner().invoke(app, ["ev", *arguments], input=typed)


def test_json_has_every_action_and_the_best():
    answer = json.loads(run("--rules", "1D NDAS", "--hand", "As,a", "--up", "2", "--json").stdout)
    assert answer == {
        "stand": pytest.approx(-0.2743273393),
        "hit": pytest.approx(0.0947769607),
        "double": pytest.approx(-0.0193595490),
        "split": pytest.approx(0.5657038025),
        "split_once": pytest.approx(0.5657038025),
        "surrender": None,
        "best": "split",
    }


def test_unseen_cards():
    answer = json.loads(run("--hand", "K 9", "--up", "10", "--unseen", "0 0 0 0 0 0 0 0 9 0", "--json").stdout)
    assert (answer["stand"], answer["hit"], answer["best"]) == (0, -1, "stand")


def test_the_table_marks_the_best_action():
    lines = [line.split() for line in run("--rules", "ES", "--hand", "8 8", "--up", "A").stdout.splitlines()]
    assert ["Surrender", "-0.500000", "best"] in lines
    assert {"Split", "Insurance", "Dealer"} <= {line[0] for line in lines if line}


def test_a_batch_goes_on_past_a_bad_line():
    good = {"rules": "6D", "hand": "T 9", "up": 9, "unseen": [0] * 9 + [20]}
    bad = [{"up": None}, {"hand": [10, 9]}, {"unseen": 5}, {"unseen": [None] * 10}, {"unseen": [0] * 10}, {"unsen": 1}]
    result = run("--batch", "-", typed="".join(json.dumps(good | change) + "\n" for change in [*bad, {}]))
    *errors, last = map(json.loads, result.stdout.splitlines())
    assert [list(error) for error in errors] == [["error"]] * len(bad)
    assert (last["stand"], result.exit_code) == (0, 2)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--hand", "8 8"], "give a hand and an upcard"),
        (["--hand", "8 X", "--up", "T"], "not a card"),
        (["--hand", "8 8", "--up", "T 2"], "one card"),
        (["--hand", "T T 5", "--up", "T"], "bust"),
        (["--hand", "8s 8s", "--up", "T", "--rules", "1D"], "8s appears 2 times"),
        (["--hand", "8 8", "--up", "T", "--unseen", "1 2 3"], "ten counts"),
        (["--hand", "8 8", "--up", "T", "--unseen", "1 -2 3 4 4 4 4 4 4 4"], "not a count"),
        (["--hand", "8 8", "--up", "T", "--unseen", "0 1 0 0 0 0 0 0 0 0"], "too few cards"),
        (["--batch", "-", "--hand", "8 8"], "leave out"),
    ],
)
def test_bad_input_exits_with_a_message(arguments, message, monkeypatch, capsys):
    monkeypatch.setattr("sys.argv", ["bjdesk", "ev", *arguments])
    with pytest.raises(SystemExit) as stopped:
        main()
    assert stopped.value.code == 2
    assert message in capsys.readouterr().err
