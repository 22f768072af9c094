import contextlib
import json

import pytest
import typer

from bjdesk.cli.script import play_line, script
from bjdesk.engine.errors import BjdeskError
from bjdesk.files.documents import MAX_BYTES
from bjdesk.players.spec import PlayerSpec
from bjdesk.storage.players import save_player
from bjdesk.storage.profile import Profile
from tests.playing import bjdesk

SPLIT = {"rules": "6D H17", "cards": "8s 9d 8c Th 6h Kd As", "seats": [{"bet": 10, "actions": "P H S"}]}
SPLIT_RESULT = {
    "seats": [{"net": -10, "hands": [["8s", "6h", "Kd"], ["8c", "As"]]}],
    "dealer": ["9d", "Th"],
    "running_count": -2,
}


def test_a_bad_line_does_not_stop_the_others():
    done = bjdesk("script", "-", typed=f"{json.dumps(SPLIT)}\n\n[1]\n{{\n{json.dumps(SPLIT)}\n")
    first, *bad, last = map(json.loads, done.stdout.splitlines())
    assert (first, last, done.returncode) == (SPLIT_RESULT, SPLIT_RESULT, 2)
    assert [list(line) for line in bad] == [["error"], ["error"]]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_as_windows_saves_it(tmp_path, encoding):
    (tmp_path / "rounds.jsonl").write_bytes((f"{json.dumps(SPLIT)}\r\n" * 2).encode(encoding))
    done = bjdesk("script", tmp_path / "rounds.jsonl")
    assert (list(map(json.loads, done.stdout.splitlines())), done.returncode) == ([SPLIT_RESULT] * 2, 0)


def test_notes_are_let_through_but_a_misspelt_key_is_not():
    assert play_line({**SPLIT, "name": "eights", "expect": 1}) == SPLIT_RESULT
    with pytest.raises(BjdeskError, match='unknown key "Card"'):
        play_line({"Card": "As", "seats": SPLIT["seats"]})


def test_a_missing_file():
    done = bjdesk("script", "nowhere.jsonl")
    assert (done.returncode, "nowhere.jsonl" in done.stderr) == (2, True)


def test_a_strategy_in_place_of_actions_and_no_table_limits():
    line = {
        "rules": "vegas-strip",
        "cards": "6 T 6 5 9 T T T",
        "seats": [{"bet": 1000, "strategy": "basic"}, {"bet": 1, "actions": "s"}],
    }
    assert [seat["net"] for seat in play_line(line)["seats"]] == [2000, 1]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"actions": "P H"}, "no action left"),
        ({"actions": "P H S S"}, "left over"),
        ({"actions": "R"}, "R is not among H S D P"),
        ({"actions": "X"}, "not an action"),
        ({"actions": ["P"]}, "must be text"),
        ({"bet": 2.5}, "whole dollars"),
        ({"bet": 0}, "minimum"),
        ({"bet": -1}, "from 0"),
        ({"bet": True}, "number"),
        ({"bet": float("nan")}, "from 0"),
        ({"bankroll": 5}, "cannot bet"),
        ({"strategy": "basic"}, "not both"),
        ({"actions": None, "strategy": "psychic"}, "unknown player"),
        ({"action": "S"}, "unknown key"),
    ],
)
def test_a_bad_seat_is_explained(change, message):
    with pytest.raises(BjdeskError, match=message):
        play_line({**SPLIT, "seats": [{**SPLIT["seats"][0], **change}]})


@pytest.mark.parametrize(
    "change",
    [{"seats": []}, {"seats": [{"bet": 1}] * 8}, {"seats": [3]}, {"rules": 6}, {"cards": "As " * 7}, {"seed": -1}],
)
def test_a_bad_round_is_an_error(change):
    with pytest.raises(BjdeskError):
        play_line({**SPLIT, **change})


@pytest.mark.parametrize("name", ["Vera", "my player"])
def test_a_strategy_may_be_an_opponent_or_a_saved_player(home, name):
    home.mkdir()
    with contextlib.closing(Profile.open(home)) as profile:
        save_player(profile, "My Player", PlayerSpec.named("basic"))
    line = {"cards": "6 6 5 T T T", "seed": 1, "seats": [{"bet": 10, "strategy": name}]}
    assert play_line(line)["seats"][0]["net"] == 20


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (json.dumps({**SPLIT, "rules": "a\0.toml"}), "cannot hold"),
        ('{"seats": [{"bet": %s}]}' % ("[" * 900 + "]" * 900), "at most 16 deep"),
    ],
    ids=["nul", "nested"],
)
def test_an_odd_line_gets_its_own_error(tmp_path, capsys, line, message):
    (tmp_path / "rounds.jsonl").write_text(line)
    with pytest.raises(typer.Exit):
        script(str(tmp_path / "rounds.jsonl"))
    assert message in json.loads(capsys.readouterr().out)["error"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_an_overlong_line_ends_the_reading(tmp_path, encoding):
    (tmp_path / "rounds.jsonl").write_text(" " * (MAX_BYTES + 1) + json.dumps(SPLIT), encoding)
    with pytest.raises(BjdeskError, match="line of over 1 MB"):
        script(str(tmp_path / "rounds.jsonl"))


def test_a_strategy_that_asks_is_refused(tmp_path):
    (tmp_path / "me.toml").write_text('play = "ask"')
    with pytest.raises(BjdeskError, match="asks a person"):
        play_line({"seats": [{"bet": 10, "strategy": str(tmp_path / "me.toml")}]})


def test_side_bets_and_a_double_for_less():
    seat = {"bet": 10, "side_bets": {"pairs": 5}, "actions": "D", "double_for": 3}
    [answer] = play_line({"rules": "PAIRS DFL", "cards": "5h Ks 5d 9s Kd", "seats": [seat]})["seats"]
    assert (answer["net"], answer["side_bets"]) == (73, {"pairs": 60})


@pytest.mark.parametrize(
    ("seat", "message"),
    [
        ({"bet": 0, "side_bets": {"pairs": 5}}, "needs a main bet"),
        ({"bet": 5, "side_bets": {"bust": 5}}, "It offers: pairs"),
        ({"bet": 5, "side_bets": {"pairs": 2.5}}, "whole dollars"),
        ({"bet": 5, "side_bets": ["pairs"]}, "looks like"),
        ({"bet": 5, "side_bets": {"pairs": 5}, "bankroll": 9}, "with a bankroll of"),
    ],
)
def test_a_side_bet_that_cannot_be_made(seat, message):
    with pytest.raises(BjdeskError, match=message):
        play_line({"rules": "PAIRS", "seats": [seat]})
