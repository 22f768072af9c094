import pytest

from bjdesk.engine.errors import InputError
from tests.simulation.commands import csv_rows, json_lines, output

SIXTEEN = "compare --rules 6D --hand 'T 6' --up T --rounds 100k --seed 1"


def test_what_counting_gains_on_sixteen_against_a_ten():
    (found,) = json_lines(SIXTEEN)
    assert (found["first"], found["second"]) == ("hi-lo", "basic")
    assert found["difference"] == pytest.approx(found["first_ev"] - found["second_ev"])
    assert found["difference"] > 4 * found["difference_se"]
    assert float(csv_rows(SIXTEEN)[0]["difference"]) == found["difference"]


def test_two_actions_within_a_range_of_counts():
    assert "Better: stay" in output(f"{SIXTEEN} --action s --action h --min-count 3")
    assert "Better: hit" in output(f"{SIXTEEN} --action s --action h --min-count -6 --max-count -3")
    assert "never came up" in output("compare --rules CSM --hand T,6 --up T --rounds 500 --min-count 9")


def test_deviations_in_each_form():
    command = "compare --deviations --rules 6D --ramp 2:4 --rounds 500k --seed 1"
    (found,) = json_lines(command)
    best = found["deviations"][0]
    assert (best["hand"], best["action"], best["index"]) == ("insurance", "I", 3)
    assert [float(row["worth"]) for row in csv_rows(command)] == [play["worth"] for play in found["deviations"]]
    assert "H16" in output(command)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("", "give a hand"),
        ("--hand T --up T", "two or more"),
        ("--hand T,6 --up T,5", "one upcard"),
        ("--hand T,X --up T", "not a card"),
        ("--hand A,T --up 5", "nothing to decide"),
        ("--hand T,6,9 --up 5", "nothing to decide"),
        ("--hand A,T,5 --up 5", "nothing to decide"),
        ("--hand A,A,A,A --up A --rules 1D", "does not hold 5"),
        ("--hand T,6 --up T --action S", "two actions"),
        ("--hand T,6 --up T --player basic", "two players"),
        ("--hand T,6 --up T --action S --action S", "differ"),
        ("--hand T,6 --up T --action P --action S", "equal value"),
        ("--hand T,6 --up T --action R --action S --rules 6D", "does not offer surrender"),
        ("--hand T,6 --up T --action I --action N", "under an ace"),
        ("--hand T,6 --up A --action I --action H", "declining"),
        ("--hand T,6 --up T --min-count 3 --max-count 1", "swap"),
        ("--hand T,6 --up T --ramp 2:2", "only with --deviations"),
        ("--hand T,6 --up T --player basic --player perfect", "cannot play perfect"),
        ("--deviations --hand T,6", "every hand"),
        ("--deviations --player dealer", "no index plays"),
        ("--deviations --player hi-lo --player basic", "one player"),
    ],
)
def test_bad_arguments(arguments, cause):
    with pytest.raises(InputError, match=cause):
        output(f"compare {arguments}")
