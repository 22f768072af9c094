import json

import pytest
from typer.testing import CliRunner

from bjdesk.cli import commands
from bjdesk.engine.words import format_rules
from bjdesk.files.table_file import load_table
from bjdesk.game.launch import Launch, open_tables
from bjdesk.storage.profile import Profile
from tests.playing import bjdesk

TABLE = """
rules = "2D H17 MIN25"
seats = [{ player = "Vera" }, { name = "Ann", bankroll = 2500 }]
"""


def written(folder, text=TABLE):
    (folder / "table.toml").write_text(text, "utf-8")
    return folder / "table.toml"


def test_the_window_opens_at_a_table_file(tmp_path):
    own = open_tables(Profile.unsaved(), Launch(table=load_table(written(tmp_path)))).own
    assert (format_rules(own.setup.rules), own.table.bankrolls) == ("2D H17 MIN25", {"Vera": 1000_00, "Ann": 2500_00})


def test_simulate_takes_the_same_file(tmp_path):
    run = json.loads(bjdesk("simulate", "--table", written(tmp_path), "--rounds", "1000", "--json").stdout)
    assert (run["rules"], [player["name"] for player in run["players"]]) == ("2D H17 MIN25", ["Vera", "Ann"])


def test_seats_that_are_no_table_are_refused_before_any_window(tmp_path):
    done = bjdesk("--table", written(tmp_path, TABLE.replace('name = "Ann"', 'player = "Vera"')))
    assert done.returncode == 2
    assert "Two seats are named Vera" in done.stderr


def test_a_profile_is_chosen_by_name(home):
    assert bjdesk("profiles", "--new", "Zoë").returncode == 0
    assert bjdesk("--profile", "zoë", "history", "--json").returncode == 0
    assert "no profile named 'Al'" in bjdesk("--profile", "Al", "history").stderr


@pytest.mark.parametrize("arguments", [["--cards", "As"], ["--seed", "1"], ["simulate", "--rounds", "10"]])
def test_bankrolls_that_are_not_used_are_mentioned(tmp_path, monkeypatch, arguments):
    monkeypatch.setattr("bjdesk.cli.window.open_table", lambda launch, speed: 0)
    done = CliRunner().invoke(commands.app, [*arguments, "--table", str(written(tmp_path))])
    assert (done.exit_code, "are not used" in done.stderr) == (0, True)


def test_a_hebrew_name_is_isolated_on_the_screen_and_bare_in_json(tmp_path):
    arguments = ["simulate", "--rounds", "10", "--table", str(written(tmp_path, TABLE.replace("Ann", "דנה")))]
    screen, data = (CliRunner().invoke(commands.app, arguments + flags).stdout for flags in ([], ["--json"]))
    assert screen.count("דנה") == screen.count("\u2068דנה\u2069") > 0
    heading, first = screen.splitlines()[2:4]
    assert len(heading) - 2 == len(first)
    assert json.loads(data)["players"][1]["name"] == "דנה"
