import json

import pytest
from typer.testing import CliRunner

from bjdesk.cli.commands import app


def run(*arguments):
    return CliRunner().invoke(app, ["edge", *arguments])


def test_a_line_for_each_set_of_rules():
    lines = run("--rules", "1d", "--rules", "1D NDAS", "--json").stdout.splitlines()
    assert list(map(json.loads, lines)) == [
        {"rules": "1D S17", "ev": pytest.approx(0.0018193431)},
        {"rules": "1D S17 NDAS", "ev": pytest.approx(0.0004125158)},
    ]


def test_effects_of_removal():
    removal = json.loads(run("--rules", "1D NDAS", "--removal", "--json").stdout)["removal"]
    assert (list(removal), removal["A"]) == (list("A23456789T"), pytest.approx(-0.0058462982))


def test_the_table_gives_the_house_edge():
    lines = [line.split() for line in run("--rules", "1D NDAS", "--removal").stdout.splitlines()]
    assert ["1D", "S17", "NDAS", "+0.000413", "-0.0413%"] in lines
    assert ["A", "-0.5846%"] in lines


def test_bad_rules_are_found_before_any_line_is_written():
    result = run("--rules", "1D", "--rules", "9D", "--json")
    assert (result.stdout, "9D" in str(result.exception)) == ("", True)
