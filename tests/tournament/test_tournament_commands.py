import contextlib
import json
import os
import signal
import subprocess
import sys

import pytest

from bjdesk.cli.last_hand import last_hand
from bjdesk.cli.tournament import tournament
from bjdesk.engine.errors import InputError
from tests.playing import bjdesk


def test_last_hand_finds_a_bet_and_weighs_the_actions():
    asked = "--rules", "8D SP1 MAX500", "--chips", "1,000 $1,100", "--bets", "? 450", "--cards", "T T A 9 T", "--json"
    found = json.loads(bjdesk("last-hand", *asked).stdout)
    assert 1 <= found["best_bet"] <= 500 and found["chances_se"] == [0, 0]
    assert (list(found["actions"]), list(found["offer"])) == (["hit", "stand", "double"], ["insure", "decline"])
    assert found["chances"][0] == max(found["offer"].values())


def test_last_hand_in_words(capsys):
    last_hand("8D S17 SP1 NINS", "1000,1100", "500,450")
    assert "31.9%" in capsys.readouterr().out
    last_hand("8D", "1000 1100", "500 450", "A 9 6 T 9")
    assert "Blackjack against a 6" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("chips", "bets", "cards", "words"),
    [
        ("", "", "", "give the chips"),
        ("1000", "50", "", "from 2 to 7"),
        ("1000 900", "50", "", "a bet for each seat"),
        ("1000 900", "? ?", "", "only one"),
        ("1000 -5", "50 50", "", "not an amount"),
        ("1000 40", "50 50", "", "before the bets"),
        ("1000 900", "50 5", "", "minimum bet"),
        ("1000 900", "50 50.5", "", "whole dollars"),
        ("1000 900", "50 50", "T 9 6", "need 5 cards"),
        ("1000 900", "50 50", "A A A A A", "too many"),
        ("1000 900", "50 50", "T 9 6 T 9 5 5 2", "is over"),
    ],
)
def test_last_hand_refuses_what_cannot_be(chips, bets, cards, words):
    with pytest.raises(InputError, match=words):
        last_hand("1D MIN25", chips, bets, cards)


def test_a_seed_fixes_the_shares(capsys):
    for _ in range(2):
        tournament(players=["Regular", "basic", "basic"], hands=3, advance=2, events=12, seed=1, as_json=True)
    first, second = map(json.loads, capsys.readouterr().out.splitlines())
    assert first == second and first["events"] == 12
    assert [player["name"] for player in first["players"]] == ["regular", "basic", "basic"]
    assert sum(player["share"] for player in first["players"]) == pytest.approx(2)
    tournament(players=["novice", "Marco"], hands=2, events=3)
    assert "Marco" in capsys.readouterr().out


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C cannot be sent to one group of processes")
def test_ctrl_c_keeps_the_events_so_far_and_leaves_no_worker():
    players = "--player", "novice", "--player", "basic"
    command = [sys.executable, "-m", "bjdesk", "tournament", *players, "--events", "1000000", "--json"]
    screen, terminal = os.openpty()  # on which the count of events shows that the run is under way
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=terminal, start_new_session=True) as process:
        os.close(terminal)
        shown = b""
        while b"\r2 of" not in shown:
            shown += os.read(screen, 4096)
        os.killpg(process.pid, signal.SIGINT)
        with contextlib.suppress(OSError):  # once every process has let go of the terminal
            while more := os.read(screen, 4096):
                shown += more
        out, _ = process.communicate()
    os.close(screen)
    assert process.returncode == 0 and 2 <= json.loads(out)["events"] < 1_000_000
    assert b"Stopped after" in shown and b"Traceback" not in shown


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"players": ["expert"]}, "at least two"),
        ({"players": ["expert", "export"]}, "novice, regular, expert"),
        ({"events": 0}, "number of events"),
        ({"advance": 2}, "at most 1"),
        ({"chips": float("nan")}, "--chips"),
        ({"seed": -1}, "seed"),
        ({"jobs": 0}, "--jobs"),
    ],
)
def test_tournament_refuses_what_cannot_be(options, words):
    with pytest.raises(InputError, match=words):
        tournament(**{"players": ["novice", "basic"], **options})
