import pytest

from bjdesk.engine.errors import InputError
from tests.simulation.commands import csv_rows, json_lines, output

SWEEP = "sweep --rules 6D --rules '2D H17' --penetration 50%,csm --player dealer --player never-bust --rounds 5k"


def test_every_combination_is_run_on_one_seed():
    found = json_lines(SWEEP)
    tables = ["6D S17 PEN50", "6D S17 CSM", "2D H17 PEN50", "2D H17 CSM"]
    expected = [(rules, name) for rules in tables for name in ("dealer", "never-bust")]
    assert [(line["rules"], line["players"][0]["name"]) for line in found] == expected
    assert json_lines(f"simulate --rules '2D H17 CSM' --player never-bust --rounds 5k --seed {found[0]['seed']}") == [
        found[-1]
    ]


def test_one_table_and_one_csv():
    command = "sweep --penetration 50 --penetration 80 --player dealer --rounds 5k --seed 1"
    *_, header, first, second = output(command).splitlines()
    assert ("Edge" in header, "50%" in first, "80%" in second) == (True, True, True)
    assert [row["rules"] for row in csv_rows(command)] == [f"6D S17 RSA LS PEN{n} MIN5 MAX500" for n in (50, 80)]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--rounds 9 --penetration 50,99", "'99' is not a penetration"),
        ("--rounds 9 --penetration ''", "not a penetration"),
        ("--rounds 9 --rules 6D --rules 9D", "unknown rule"),
        ("--rounds 9 --player basic --player nobody", "unknown player"),
        ("--player basic", "give --rounds"),
    ],
)
def test_a_fault_anywhere_is_found_before_the_first_run(arguments, cause, monkeypatch):
    monkeypatch.delattr("bjdesk.simulation.sweep")
    with pytest.raises(InputError, match=cause):
        output(f"sweep {arguments}")
