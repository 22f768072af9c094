import pytest

from bjdesk.engine.actions import Action
from bjdesk.engine.errors import InputError
from bjdesk.strategy.betting import parse_ramp
from bjdesk.strategy.chart import Row
from bjdesk.strategy.indices import FAB_4, ILLUSTRIOUS_18, Index, IndexSet
from tests.sheets import CHART, UPS, beside, chart_of, grid, read, transposed, xlsx

WANTED = {(16, 10), (10, 5), (12, 4), (10, 1), (13, 2)}
PLAYS = {index for index in ILLUSTRIOUS_18 if (index.row.number, index.upcard) in WANTED} | {FAB_4[1]}
LISTS = {
    "columns": """Player Hand,Dealer Card,True Count,Move
        Insurance,A,+3,Take\n16,10,0,Stand\n10,10,5,+5,Split\n12,4,0,Stand\n10,A,4,Double/Hit\n13,2,−1,Stand
        15,10,0,Surrender""",
    "ours": """hand,up,action,index,below,worth
        insurance,A,I,3,N,0.1\nH16,T,S,0,H,0.01\nPT,5,P,5,S,0\nH12,4,S,0,H,0\nH10,A,D,4,H,0\nH13,2,S,-1,H,0
        H15,T,R,0,H,1e-05""",
    "one column for the hand": """The Illustrious 18\nOrder;Play;Index
        1;Insurance;+3\n2;16 Vs. 10;+0\n3;10,10 vs 5;+5\n4;12 v 4;0\n5;10vA;4,0\n6;13 vs. 2;-1\n\nFab 4
        1;15 vs 10;0""",
    "basic beside the deviation": """Situation\tBasic strategy\tDeviation\tTC
        Insurance\tNo\tYes\t3+\n16 vs 10\tHit\tStand\t≥ 0\nT,T vs 5\tStand\tSplit\t5 or more\n12 vs 4\tStand\tHit\t<0
        10 vs A\tHit\tDouble\t> 3\n13 vs 2\tStand\tHit\t-2 or less\n15 vs 10\tHit\tSurrender\t0""",
    "sentences": """Take insurance at +3 or higher\n16 vs 10: stand at 0 or higher\nSplit 10,10 against a 5 at +5
        12 v 4: hit below 0\nDouble 10 vs A at TC >= 4\n13 vs 2, -1, Stand\n15 vs T surrender 0+""",
    "side by side": """Illustrious 18,,,,Fab 4\nHand,Dealer,Index,,Hand,Dealer,Index
        Insurance,,3,,15,10,0\n16,10,0\nTT,5,5\n12,4,0\n10,A,4\n13,2,-1""",
    "no headings": "Insurance,A,3\n16,T,0,S\nTT,5,5,P\n12,4,0,S\n10,A,4,D\n13,2,-1,S\n15,T,0,R",
    "a grid": """Hand,2,3,4,5,6,7,8,9,10,A
        10,,,,,,,,,,4+\n12,,,0-,,,,,,,\n13,-1,,,,,,,,,\n16,,,,,,,,,0+,\nTT,,,,5,,,,,,\nSurrender\n15,,,,,,,,,0,
        Insurance: 3+""",
}
RAMP = parse_ramp("2:2,3:4,5:8")


@pytest.mark.parametrize("layout", LISTS)
def test_every_layout_gives_the_same_indices(layout):
    reading = read(LISTS[layout])
    assert not reading.open_questions
    assert reading.imported.chart == ()
    assert set(reading.imported.indices.plays) == PLAYS
    assert reading.imported.indices.insurance == 3


def test_numbers_in_a_chart_are_its_indices():
    rows = grid()
    rows[8][1:3] = "3+", "2+"
    reading = read(rows)
    assert reading.imported.indices == IndexSet((ILLUSTRIOUS_18[6], ILLUSTRIOUS_18[5]))
    assert chart_of(reading) == CHART | {Row("H", 12): ("", "", *CHART[Row("H", 12)][2:])}


@pytest.mark.parametrize(("answer", "play"), [("below", "S -1 H"), ("at-or-below", "S 0 H"), ("above", "H -1 S")])
def test_a_hit_with_no_direction_is_asked_about(answer, play):
    content = "Hand,Dealer,Index,Play\n13,2,-1,Hit"
    assert "row 2: hard 13 hits at -1" in read(content).open_questions[0].problem
    action, at, below = play.split()
    assert read(content, hit=answer).imported.indices.plays == (Index(Row("H", 13), 2, Action(action), int(at), below),)


def test_repeats_fractions_and_signs():
    content = "hand,up,index,play\n15,T,-4,S\n12,2,2.5,S\n12,2,2.5,S\n16,T,0,S\n16,T,1,S\n9,2,lots,D"
    reading = read(content)
    assert [question.key for question in reading.open_questions] == ["H16vTS", "unreadable"]
    for words in "check its sign", "listed twice", "fraction", "never insure":
        assert any(words in note for note in reading.notes)
    settled = read(content, unreadable="skip", H16vTS="last").imported.indices
    assert [index.threshold for index in settled.plays] == [-4, 3, 1]


@pytest.mark.parametrize(
    ("content", "unit"),
    [
        ("True Count,Units\n<=1,1\n2,2\n3-4,4\n5+,8", None),
        ("My spread\nTC;Bet\n1 or less;$25\n+2;$50,00\n+3 to +4;100 $\n≥5;$200", 25_00),
        ("Count\tBet\n< 2\t250\n2\t500\n3\t1,000\n>4\t2,000", 250_00),
        ("Bet ($),Units,True count\n15,1,negative\n30,2,2\n60,4,3\n120,8,5", 15_00),
        ("TC,<2,2,3,5+\nBet,1x,2x,4x,8x", None),
        ("5,8\n3,4\n2,2 units", None),
        ("2:2,3:4,5:8", None),
    ],
)
def test_every_layout_gives_the_same_ramp(content, unit):
    reading = read(content)
    assert not reading.open_questions
    assert reading.imported == ((), None, RAMP, unit)


def test_a_ramp_may_sit_out_and_needs_no_round_multiples():
    reading = read("TC,Bet\n-1 or less,Sit out\n0,$25\n2,$60")
    assert reading.imported[2:] == (parse_ramp("-99:0,0:5,2:12"), 5_00)
    assert "one unit is $5" in " ".join(reading.notes)


def test_small_bets_may_be_units_or_dollars():
    content = "Count,Bet\n2,2\n3,4"
    assert [question.key for question in read(content).open_questions] == ["bets"]
    assert read(content, bets="units").imported[2:] == (parse_ramp("2:2,3:4"), None)
    assert read(content, bets="dollars").imported[2:] == (parse_ramp("2:1,3:2"), 2_00)


def test_a_count_with_two_bets_is_asked_about():
    content = "Count,Units\n2,2\n2,3"
    assert "row 2: the bet is 2 here, and 3" in read(content).open_questions[0].problem
    assert read(content, count2="last").imported.ramp == parse_ramp("2:3")


@pytest.mark.parametrize(
    ("line", "words"),
    [("3,4 or 5", "is not a bet"), (",4", "is not a count"), ("3,1.5", "whole units"), ("3,5000", "too large")],
)
def test_a_bad_step_is_an_error(line, words):
    with pytest.raises(InputError, match=words):
        read(f"Count,Units\n2,2\n{line}")


def test_one_file_may_hold_all_three():
    indices = [["Hand", "Upcard", "Index", "Action"], ["16", "10", "0", "Stand"], ["12", "3", "2", "Stand"]]
    ramp = [["True count", "Units"], *([str(count), str(units)] for count, units, _ in RAMP)]
    for content in (
        xlsx({"Chart": grid(), "Deviations": indices, "Bets": transposed(ramp)}),
        [*ramp, [], *indices, [], *grid()],
        [*grid(), [], *indices, [], *ramp],
        beside(grid(), indices, ramp),
        beside(ramp, indices, [["", *UPS], *grid()[1:]]),
    ):
        reading = read(content)
        assert chart_of(reading) == CHART
        assert reading.imported[1:] == (IndexSet((ILLUSTRIOUS_18[0], ILLUSTRIOUS_18[5])), RAMP, None)


@pytest.mark.parametrize(("heading", "at"), [("Hit below", -1), ("Hit if TC <=", 0), ("Stand at or above", -1)])
def test_a_heading_may_name_the_play_and_its_side(heading, at):
    reading = read(f"Hand,Upcard,{heading}\n13,2,-1")
    assert reading.imported.indices.plays == (Index(Row("H", 13), 2, Action.STAY, at, Action.HIT),)
