import json
import signal
import socket
import subprocess
import sys

import pytest

from bjdesk.cli.run_console import Monitor
from bjdesk.cli.run_options import parse_rounds
from bjdesk.engine.errors import BjdeskError
from tests.simulation.commands import csv_rows, json_lines, output

COUNTER = "simulate --player hi-lo --player basic --ramp 2:2,3:4 --rounds 100k --seed 1"


def test_json_has_the_promised_fields_and_the_ramp_is_the_first_players():
    (found,) = json_lines(COUNTER)
    counter, flat = found["players"]
    assert 100_000 <= found["rounds"] < 101_000
    assert counter["average_bet"] > flat["average_bet"] == 1
    assert 0 < flat["ev_se"] < flat["raw_ev_se"] < 0.01
    assert (flat["unit"], flat["risk_of_ruin"], flat["n0"]) == (5, 1, None)
    assert flat["sd"] == pytest.approx(1.14, abs=0.02)
    assert [found] == json_lines(f"{COUNTER} --jobs 1")


def test_plain_plays_the_same_cards_and_leaves_the_luck_in():
    plain, adjusted = (json_lines(command)[0]["players"][0] for command in (f"{COUNTER} --plain", COUNTER))
    assert (plain["ev"], plain["ev_se"]) == (adjusted["raw_ev"], adjusted["raw_ev_se"])


def test_the_table_explains_itself_and_calls_a_losing_game_one():
    shown = output(f"{COUNTER} --by-count")
    for words in "basic: This is a losing game", "SCORE", "Rounds until the expected win", "hi-lo, by Hi-Lo true count":
        assert words in shown


def test_csv_has_the_figures_of_json_and_no_formula(tmp_path):
    (tmp_path / "p.toml").write_text('name = "=1+1"\nplay = "dealer"')
    command = f"simulate --player {(tmp_path / 'p.toml').as_posix()} --rounds 5000 --seed 4"
    (row,), (player,) = csv_rows(command), json_lines(command)[0]["players"]
    assert (row["name"], float(row["ev"])) == ("'=1+1", player["ev"])
    by_count = csv_rows(f"{command} --by-count")
    assert [float(row["frequency"]) for row in by_count] == [count["frequency"] for count in player["counts"]]


def test_a_progression_plays_trips_and_keeps_to_its_rounds():
    (found,) = json_lines("simulate --player marco --rounds 20000 --bankroll 100 --seed 1")
    (player,) = found["players"]
    assert 20_000 <= found["rounds"] < 20_200
    assert player["trips"] > 100
    assert 0 < player["broke"] < 1


@pytest.mark.parametrize("more", ["--rounds 1", "--rounds 500 --ramp=-20:0", "--rounds 1 --trips --bankroll 5"])
def test_the_thinnest_runs_still_print(more):
    assert "Edge" in output(f"simulate --seed 1 --by-count {more}")
    assert "NaN" not in output(f"simulate --seed 1 --json {more}")


def test_rounds_as_people_write_them():
    texts = ["2500000", "2,500,000", "2_500_000", "2.5M", "2500k", "2.5e6"]
    assert set(map(parse_rounds, texts)) == {2_500_000}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("", "give --rounds"),
        ("--rounds 0", "number of rounds"),
        ("--rounds -5", "number of rounds"),
        ("--rounds 1e30", "number of rounds"),
        ("--rounds 1,5", "whole number"),
        ("--rounds 1.5", "whole number"),
        ("--precision 0", "precision"),
        ("--precision nan", "precision"),
        ("--rounds 9 --ramp 2-2", "not a step"),
        ("--rounds 9 --ramp ''", "not a step"),
        ("--rounds 9" + " --player basic" * 8, "1 to 7 players"),
        ("--rounds 9 --player nobody", "unknown player"),
        ("--rounds 9 --rules 9D", "unknown rule"),
        ("--rounds 9 --jobs 0", "jobs"),
        ("--rounds 9 --seed -1", "seed"),
        ("--rounds 9 --unit 0", "unit"),
        ("--rounds 9 --risk 5", "risk"),
        ("--rounds 9 --bankroll 4 --trips", "bankroll"),
        ("--rounds 9 --bankroll nan", "bankroll"),
        ("--rounds 9 --trip-rounds 0", "trip"),
        ("--rounds 9 --leave-below 1", "leave"),
        ("--rounds 9 --sit-out-below 99", "sit out"),
        ("--rounds 9 --json --csv", "not both"),
    ],
)
def test_bad_arguments_are_refused_before_any_run(arguments, cause, monkeypatch):
    monkeypatch.delattr("bjdesk.cli.simulate.run")
    with pytest.raises(BjdeskError, match=cause):
        output(f"simulate {arguments}")


@pytest.mark.parametrize(("scheme", "listens"), [("tcp", False), ("tcp", True), ("tpc", False)])
def test_an_unreachable_cluster_gets_one_line_and_status_2(scheme, listens):
    pytest.importorskip("distributed")
    with socket.socket() as port:
        port.bind(("127.0.0.1", 0))
        if listens:  # but never answers, as a server of another kind
            port.listen()
        address = f"{scheme}://127.0.0.1:{port.getsockname()[1]}"
        command = [sys.executable, "-m", "bjdesk", "simulate", "--rounds", "9", "--scheduler", address]
        done = subprocess.run(command, capture_output=True, text=True, check=False, timeout=120)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert f"cannot reach a Dask scheduler at {address}" in done.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C cannot be sent to one process")
def test_ctrl_c_keeps_the_result_so_far():
    # The unit is below the minimum, so a notice shows when the run is under way.
    command = [sys.executable, "-m", "bjdesk", "simulate", "--rounds", "1e12", "--unit", "1", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        process.stderr.readline()
        process.send_signal(signal.SIGINT)
        out, err = process.communicate()
    found = json.loads(out)
    assert (process.returncode, found["stopped"]) == (0, True)
    assert 0 < found["rounds"] < 10**12
    assert "results so far" in err


def test_a_ctrl_c_that_arrives_twice_counts_once():
    before = signal.getsignal(signal.SIGINT)
    try:
        with Monitor().watching() as monitor:
            signal.raise_signal(signal.SIGINT)
            signal.raise_signal(signal.SIGINT)
    finally:
        signal.signal(signal.SIGINT, before)
    assert monitor.should_stop()
