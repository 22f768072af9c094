import json
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from bjdesk.cli.commands import COMMANDS, app
from bjdesk.engine.errors import BjdeskError
from bjdesk.storage.profile import Lock, Profile
from tests.playing import EVERY_COMMAND, ROOT, YOU, bjdesk, finish, python, seated

ASK = "Would you like to hit (1) or stay (0)?"


@pytest.mark.parametrize(
    ("cards", "typed", "screen"),
    [
        ("Ts As", "", "10 Of Spades|Ace Of Spades|Your score: 21|BLACKJACK!"),
        (
            "Kd 5d 7d",
            "1\n",
            f"King Of Diamonds|5 Of Diamonds|Your score: 15|{ASK} 1|7 Of Diamonds|Your score: 22|BUST!",
        ),
        (
            "Ah 5c",
            "what\n0\n",
            f"Ace Of Hearts|5 Of Clubs|Your score: 16|{ASK} what|Please type 1 to hit or 0 to stay."
            f"|{ASK} 0|Your score: 16",
        ),
        ("2h 5c", "", f"2 Of Hearts|5 Of Clubs|Your score: 7|{ASK} |Your score: 7"),
    ],
)
def test_solo(cards, typed, screen):
    assert bjdesk("solo", "--cards", cards, typed=typed).stdout.splitlines() == screen.split("|")


def test_history_lists_each_spot_with_the_bankroll_after_it_while_the_game_is_open(home):
    lock = Lock(home)
    session = seated(Profile.open(home), seats=(YOU, YOU)).own
    for _ in range(3):
        session.deal({0: 10_00, 1: 25_00})
        finish(session)
    lines = list(map(json.loads, bjdesk("history", "--json").stdout.splitlines()))
    assert [line["seat"] for line in lines] == [1, 2] * 3
    assert [line["bankroll"] for line in lines] == [1000 + sum(x["net"] for x in lines[: n + 1]) for n in range(6)]
    assert lines[-1]["bankroll"] * 100 == session.table.bankrolls["You"]
    assert len(bjdesk("history", "--last", 1).stdout.splitlines()) == 3
    lock.release()


def test_history_without_a_profile_makes_none(home):
    done = bjdesk("history", "--json")
    assert (done.stdout, done.returncode, home.exists()) == ("", 0, False)


def test_history_of_a_damaged_profile(home):
    home.mkdir()
    (home / "profile.sqlite3").write_text("not a database" * 50)
    done = bjdesk("history")
    assert (done.returncode, "damaged" in done.stderr) == (2, True)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--rules", "6D XYZ"], "XYZ"),
        (["--cards", "Zz"], "Zz"),
        (["--seed", "-1"], "seed"),
        (["--rules", "1D", "--cards", "As As"], "As"),
    ],
)
def test_bad_flags_are_refused_before_a_window_opens(arguments, message):
    done = bjdesk(*arguments)
    assert (done.returncode, message in done.stderr) == (2, True)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can be without a display")
def test_with_no_display_the_terminal_commands_are_named():
    done = bjdesk(QT_QPA_PLATFORM="", DISPLAY="", WAYLAND_DISPLAY="", XDG_SESSION_TYPE="")
    assert (done.returncode, "no display" in done.stderr, "solo" in done.stderr) == (2, True, True)


@pytest.mark.parametrize(
    ("module", "heavy"),
    [
        (EVERY_COMMAND, "numba numpy PySide6"),
        ("bjdesk.ui.app.application", "numba pyqtgraph tomlkit bjdesk.files bjdesk.simulation bjdesk.tournament"),
    ],
)
def test_what_is_slow_to_load_waits_until_it_is_needed(module, heavy):
    loaded = python("-c", f"import sys, {module}; print(*sys.modules)").stdout.split()
    assert set(module.split(", ")) <= set(loaded)
    assert not set(heavy.split()) & set(loaded)


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize(
    ("line", "status", "message"),
    [
        ("--version > /dev/full", 2, "bjdesk: cannot write the output: No space left on device\n"),
        ("solo < /dev/null > /dev/full", 2, "bjdesk: cannot write the output: No space left on device\n"),
        ("--rules XYZ 2> /dev/full", 2, ""),
        ("script - <&- >&-", 0, ""),
    ],
)
def test_streams_that_are_full_or_closed(line, status, message):
    done = subprocess.run(f'"{sys.executable}" -m bjdesk {line}', shell=True, cwd=ROOT, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (status, message)


def test_solo_refuses_an_endless_answer():
    with pytest.raises(BjdeskError, match="at most 5,000"):
        CliRunner().invoke(app, ["solo", "--cards", "2 3"], input="\0" * 6000, catch_exceptions=False)


@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_help_shows_no_value_after_a_flag(command):
    words = CliRunner().invoke(app, [*command.split(), "--help"]).stdout
    assert ("Show this message" in words, "<bool>" in words) == (True, False)
