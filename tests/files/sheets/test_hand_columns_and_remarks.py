"""Lists with a column for each kind of hand, and sentences that end in a remark."""

import pytest

from tests.files.sheets.test_every_line import long_form, plays
from tests.sheets import CHART, chart_of, read


def apart(blank):
    return lambda kind, n, *cells: [*(n if kind == one else blank for one in ("hard", "soft", "pair")), *cells]


def both_totals(kind, n, *cells):
    total = int(n)
    hands = {"hard": [total, "", ""], "soft": [total - 10, total, ""], "pair": ["", "", 2 * total]}
    return [*hands[kind], *cells]


def flagged(kind, n, *cells):
    aces = (kind, n) == ("pair", "11")
    total = 12 if aces else 2 * int(n) if kind == "pair" else n
    return [total, kind == "soft" or aces, kind == "pair", *cells]


@pytest.mark.parametrize(
    ("heading", "row_of"),
    [
        ("Hard Soft Pair Dealer Action", apart("")),
        ("player_hard player_soft player_pair upcard play", apart("0")),
        ("hard_total soft_total pair_total dealer action", both_totals),
        ("total soft? pair? dealer action", flagged),
    ],
)
def test_a_long_chart_with_a_column_for_each_kind(heading, row_of):
    assert chart_of(read(long_form(heading, row_of))) == CHART


def test_indices_with_a_column_for_each_kind():
    content = "Hard,Soft,Pair,Dealer,Index\n16,,,10,0\n,19,,6,1\n,,10,5,5"
    assert plays(read(content)) == "H16 T S 0; S19 6 D 1; PT 5 P 5"


def test_the_dealers_column_is_never_taken_for_indices():
    reading = read("card1,card2,dealer,action\n10,6,7,H\n9,7,6,S\n8,3,5,D")
    assert reading.imported.indices is None
    assert reading.open_questions[0].key == "column-A1"


@pytest.mark.parametrize(
    "remark", [" - worth learning", ". Learn this first.", "; common", " # a must", " if surrender is not allowed"]
)
def test_a_remark_after_two_plays(remark):
    reading = read(f"15 vs 10: surrender at 0, stand at 4{remark}")
    assert plays(reading) == "H15 T R 0; H15 T S 4"
    assert "chart.csv, row 1: passed over the remark." in reading.notes


def test_a_side_in_brackets_is_no_remark():
    assert plays(read("13 vs 2: hit at -1 (and below)")) == "H13 2 S 0"
    assert [question.key for question in read("12 vs 5: stand at 2 (negative)").open_questions] == ["unreadable"]


def test_an_unread_line_is_no_title_for_the_next():
    assert plays(read("Don't split 10s vs 6 below +4\n16 vs 10: stand at 0", unreadable="skip")) == "H16 T S 0"
