"""Headings are trusted, no line is lost, and what is unclear is asked."""

import pytest

from bjdesk.engine.errors import InputError
from bjdesk.files.sheets import indices_csv, ramp_csv, read_files
from bjdesk.strategy.betting import parse_ramp
from bjdesk.strategy.chart import CELLS, Row
from bjdesk.strategy.counts import COUNTS
from tests.sheets import CHART, UPS, chart_of, grid, lines, read, text, transposed, xlsx

BARE = {"soft": "{n}", "pair": "{c}"}
DIGITS = {"S": "0", "H": "1", "Dh": "2", "Ds": "3", "P": "4", "Rh": "5", "Rs": "6", "Rp": "7"}


def plays(reading):
    assert not reading.open_questions
    return "; ".join(" ".join(line.split(",")[:4]) for line in indices_csv(reading.imported.indices).split()[1:])


@pytest.mark.parametrize(
    ("content", "wanted"),
    [
        ("hand,up,index,rank\n16,10,0,1\n10,10,4,3\n9,9,8,2", "H16 T S 0; H10 T D 4; H9 9 D 8"),
        ("hand,up,index,rank\n10,10,4,3", "H10 T D 4"),
        ("hand,up,index,weight\n16,10,0,7\n10,10,4,3", "H16 T S 0; H10 T D 4"),
        ("hand,up,index\n16,10,0,1\n10,10,4,2", "H16 T S 0; H10 T D 4"),
        ("rank,hand,up,index,gain\n1,16,10,0,0.2\n2,10,10,4,3", "H16 T S 0; H10 T D 4"),
        ("hand,up,index,rank\n16,10,0,1\n10,10,5,5,2", "H16 T S 0; PT 5 P 5"),
        ("hand,up,index,notes\n16,10,0,big\n10,10,5,5,\nA,8,6,1", "H16 T S 0; PT 5 P 5; S19 6 D 1"),
        ("hand,up,index\n16,10,0\n10,10,5,5", "H16 T S 0; PT 5 P 5"),
        ("up,hand,index,rank\n10,10,4,3\n8,8,9,1", "H10 T D 4; H8 8 D 9"),
        ("Mano,Crupier,Indice\n16,10,0\n12,3,2\n9,2,1", "H16 T S 0; H12 3 S 2; H9 2 D 1"),
        ("hand,up,index,play\n16,10,0,S\n,9,5,S", "H16 T S 0; H16 9 S 5"),
        ("type,total,up,index\nsoft,19,6,1\npair,10,5,5\nhard,10,10,4", "S19 6 D 1; PT 5 P 5; H10 T D 4"),
        ("15 vs 10: surrender at 0, stand at 4", "H15 T R 0; H15 T S 4"),
        ("15 v T surrender 0+; stand 4+\n12 v 2 stand 3+", "H15 T R 0; H15 T S 4; H12 2 S 3"),
        ("15 vs 10: surrender at 0 or higher and stand at +4 and up", "H15 T R 0; H15 T S 4"),
        ("15 vs 10: surrender at 0 / stand at 4", "H15 T R 0; H15 T S 4"),
        ("Surrender 15 vs 10 at 0, stand at 4", "H15 T R 0; H15 T S 4"),
        ("16 vs 10: stand at 0 or higher, otherwise hit", "H16 T S 0"),
        ("16 vs 10: stand at 0 (the most valuable)", "H16 T S 0"),
        ("10 vs 10 or A: double at 4", "H10 T D 4; H10 A D 4"),
        ("Double 10 against a 10 or an ace at +4", "H10 T D 4; H10 A D 4"),
        ("10,10 vs 5, 6: split at 5", "PT 5 P 5; PT 6 P 5"),
        ("10,10 vs 5/6: split at +5/+4", "PT 5 P 5; PT 6 P 4"),
        ("Split 10s vs 5 at +5, vs 6 at +4", "PT 5 P 5; PT 6 P 4"),
        ("12 vs 2-3: stand at 3", "H12 2 S 3; H12 3 S 3"),
        ("10 vs A,4\n99vA,3", "H10 A D 4; P9 A P 3"),
        ("hand,up,index\n9,9,9\n10,10,10", "H9 9 D 9; H10 T D 10"),
        ("16,10,0\n15,10,4\n10,10,5,5\nInsurance,A,3", "insurance A I 3; H16 T S 0; H15 T S 4; PT 5 P 5"),
        ("hand,up,index\n16,10,0.07\n12,2,3.21\n12,3,1.43", "H16 T S 1; H12 2 S 4; H12 3 S 2"),
        ("16 vs 10 → stand (TC ≥ 0)\n16 vs 9: stand at +5 (surrender at -1)", "H16 T S 0; H16 9 S 5; H16 9 R -1"),
        ("9 vs 2 & 7 double at 1 & 3", "H9 2 D 1; H9 7 D 3"),
        ("16 vs 10: stand at 0,the big one\n12 vs 3: stand at 2,rare", "H16 T S 0; H12 3 S 2"),
        ("hand,up,above,below,action\n16,10,0,,S\n12,4,,-1,H.", "H16 T S 0; H12 4 S -1"),
        ("hand,up,index\n1.6E+01,1E+01,-1E+00", "H16 T S -1"),
        ("hand,up,min,max,play\n16,10,0,,S\n12,4,,0,H", "H16 T S 0; H12 4 S 1"),
        ("13 vs 2, 3, stand", "H13 2 S 3"),
        ("16 vs 10: stand at 0; 12 vs 3: stand at 2", "H16 T S 0; H12 3 S 2"),
        ("hand,up,index\n10,10/A,4\n12,5 or 6,-1", "H10 T D 4; H10 A D 4; H12 5 S -1; H12 6 S -1"),
        ("Play,Index\n10 vs 10 & A,4\nTT vs 5/6,5/4", "H10 T D 4; H10 A D 4; PT 5 P 5; PT 6 P 4"),
        ("hand,up,play,index\n15,10,Surrender/Stand,0/4", "H15 T R 0; H15 T S 4"),
        ('hand,up,index\n15,10,"surrender at 0, stand at 4"\n9,2,1', "H15 T R 0; H15 T S 4; H9 2 D 1"),
        (
            "player,dealer,tc_min,tc_max,action\n16,9,4,inf,s\n14,2,-inf,-4,h\n13,4,,-5,h",
            "H16 9 S 4; H14 2 S -3; H13 4 S -4",
        ),
        ("Hand,Dealer,Max TC,Min TC,Play\n16,9,99,4,S\n14,2,-4,-99,H", "H16 9 S 4; H14 2 S -3"),
        ("hand,up,from,to,play\n16,9,4,,S\n12,4,,-1,H", "H16 9 S 4; H12 4 S 0"),
        ("hand,up,min_count,max_count,play\n12,4,,-1,H", "H12 4 S 0"),
        ("hand,up,index\n13,2,-1-\n12,4,0-", "H13 2 S 0; H12 4 S 0"),
        ("hand,up,index\nTT,5,5\nJJ,5,5\nK-K,5,6", "PT 5 P 5"),
    ],
)
def test_a_list_is_read_as_it_is_meant(content, wanted):
    assert plays(read(content)) == wanted


@pytest.mark.parametrize(
    ("content", "key", "answer", "wanted"),
    [
        ("hand,up,action,index\n13,2,S,1-", "minus", "negative", "H13 2 S -1"),
        ("13 vs 2: hit at 1-", "minus", "or-less", "H13 2 S 2"),
        ("hand,up,S17 index,H17 index\n11,A,1,-1", "index-C1", "D", "H11 A D -1"),
        ("hand,up,Stand at,Surrender at\n15,10,4,0\n14,10,,3", "index-C1", "all", "H15 T S 4; H15 T R 0; H14 T R 3"),
        ("hand,up,index,2 decks\n11,A,1,2\n9,2,1,0", "column-D1", "skip", "H11 A D 1; H9 2 D 1"),
        ("16 vs 10: stand at 0\n15 vs 10 (4)", "unreadable", "skip", "H16 T S 0"),
        ("hand,up,index,H17\n11,A,1,-1", "column-D1", "skip", "H11 A D 1"),
        ("hand,up,play,Hi-Lo\n16,10,S,0\n12,3,S,2", "column-D1", "index", "H16 T S 0; H12 3 S 2"),
        ("hand,up,tc_min,tc_max,play\n15,10,0,3,R", "limits-2", "lower", "H15 T R 0"),
        ("16 vs 10: stand at 0\n15 vs 10: stand when rich", "unreadable", "skip", "H16 T S 0"),
        ("16 vs 10: stand at 0\n11 vs A: double at 1 (-1 for H17)", "unreadable", "skip", "H16 T S 0"),
        ("hand,up,index\n16,10,0\nsixteen,nine or so,+5 maybe\n12,3,", "unreadable", "skip", "H16 T S 0"),
        ("hand,up,index,play\n16,10,0,S\n12,3,2,Wait", "unreadable", "skip", "H16 T S 0"),
    ],
)
def test_what_is_unclear_in_a_list_is_asked(content, key, answer, wanted):
    (question,) = read(content).open_questions
    assert question.key == key
    assert question.areas
    assert plays(read(content, **{key: answer})) == wanted


def test_the_person_says_which_column_is_what():
    content = "16,10,0,1\n10,10,4,3\n12,3,2,4"
    keys = [question.key for question in read(content).open_questions]
    answers = dict(zip(keys, ["hand", "up", "index", "skip"], strict=True))
    assert plays(read(content, **answers)) == "H16 T S 0; H10 T D 4; H12 3 S 2"


def test_the_person_overrules_a_heading_a_block_and_a_code():
    assert plays(read("hand,up,index,rank\n16,10,0,1", **{"column-C1": "skip", "column-D1": "index"})) == "H16 T S 1"
    rows = grid("S", **BARE)
    (block,) = (choice for choice in read(rows).choices if "soft" in choice.options)
    found = chart_of(read(rows, missing="basic", Dh="H", **{block.key: "soft"}))
    assert found[Row("S", 13)] == ("H",) * 10


def long_form(heading, row_of):
    return [heading.split()] + [
        row_of(kind, row[0], up, cell)
        for kind in ("hard", "soft", "pair")
        for row in lines(kind[0].upper(), soft="{n}", pair="{n}")
        for up, cell in zip(UPS, row[1:], strict=True)
    ]


def counting_to_21(rows, filler=""):
    return [["", *map(str, range(1, 22))], *([row[0], filler and row[10], *row[1:], *[filler] * 10] for row in rows)]


def beyond(*labels):
    return [[label, *"H" * 10] for label in labels]


CHARTS = {
    "a column for the pair's card": long_form(
        "hand_group hand_total pair_card dealer_card play",
        lambda kind, n, up, cell: [kind, *(["NA", n] if kind == "pair" else [n, "NA"]), up, cell],
    ),
    "kinds under any heading": long_form("mode total dealer move", lambda *cells: cells),
    "kinds as letters": long_form("t total dealer recommendation", lambda kind, *cells: [kind[0], *cells]),
    "kinds as titles": long_form("mode total dealer play", lambda kind, *cells: [f"{kind}_strategy", *cells]),
    "a header of ranks": [["", *range(1, 14)], *([row[0], row[10], *row[1:10], *[row[9]] * 3] for row in lines())],
    "a header to 21 over zeros": [["", *range(1, 22)], *([row[0], 0, *row[1:], *[0] * 10] for row in lines())],
    "merged legends of other shapes": [
        *grid(),
        ["", "H", *["Hit"] * 9],
        ["P", *["Split"] * 4, "Dh", *["Double"] * 5],
        [*["Stand"] * 10, "S"],
    ],
    "kinds under hand": long_form("hand total upcard action", lambda *cells: cells),
    "kinds last": long_form("player dealer action table", lambda kind, *cells: [*cells, kind.upper()]),
    "flags": long_form(
        "total is_soft is_pair dealer action", lambda kind, n, *cells: [n, kind == "soft", kind == "pair", *cells]
    ),
    "long, pairs by their totals": long_form(
        "type total dealer action", lambda kind, n, *cells: [kind, 2 * int(n) if kind == "pair" else n, *cells]
    ),
    "long, with values": long_form("type total dealer action ev", lambda *cells: [*cells, "-0.25"]),
    "soft by the other card": [grid()[0], *lines("H")[3:13], *lines("SP", soft="{k}", pair="{n}")],
    "soft by both totals": [
        grid()[0],
        *lines("HP"),
        *([f"[{int(r[0]) - 10}, {r[0]}]", *r[1:]] for r in lines("S", **BARE)),
    ],
    "a header to 21": counting_to_21(lines()),
    "a header to 21, on its side": transposed(counting_to_21(lines())),
    "impossible totals": [
        grid()[0],
        *beyond("0", "1", "2", "3"),
        *lines("H"),
        *beyond("hard 22", "23", "bust"),
        *lines("SP"),
    ],
    "impossible soft totals": [*grid("HP"), ["Soft"], *beyond("10", "11"), *lines("S", **BARE), *beyond("S22")],
    "faces": [*grid(), ["J,J", *"S" * 10], ["QQ", *"N" * 10], ["Kings", *"P" * 10]],
    "faces among pairs": [*grid("HS"), ["Pairs"], *lines("P", **BARE), *([face, *"S" * 10] for face in "JQK")],
    "merged legend": [*grid(), [], *([code, *[words] * 10] for code, words in [("H", "Hit"), ("P", "Split")])],
    "merged legend above": [["Ds", *["Double or stand"] * 10], ["S = Stand"] * 11, *grid(), ["H = Hit"] * 11],
    "merged legend of its own": [*grid(cells={"S": "X", "H": "1"}), ["X", *["Stand"] * 10], ["1", *["Hit"] * 10]],
    "merged legend, two wide": [*grid(cells={"Ds": "B"}), ["B", "B", *["Double, else stand"] * 9]],
    "digits with a legend": [
        *grid(cells=DIGITS),
        *(
            [f"{digit} = {words}"]
            for digit, words in enumerate(
                [
                    "stand",
                    "hit",
                    "double or hit",
                    "double or stand",
                    "split",
                    "surrender or hit",
                    "surrender or stand",
                    "surrender or split",
                ]
            )
        ),
    ],
}


@pytest.mark.parametrize("layout", CHARTS)
@pytest.mark.parametrize("name", ["chart.csv", "soft_and_more.csv"])
def test_a_chart_is_read_as_it_is_meant(layout, name):
    reading = read(CHARTS[layout], name)
    assert chart_of(reading) == CHART
    assert reading.imported.indices is None


@pytest.mark.parametrize(("layout", "words"), [("impossible totals", "'0', '1', '2'"), ("faces", "'J,J', 'QQ'")])
def test_rows_that_are_passed_over_are_named(layout, words):
    assert any(f"Passed over {words}" in note for note in read(CHARTS[layout]).notes)


def test_digits_with_no_header_are_asked_about():
    rows = lines(cells=DIGITS)
    assert {question.key for question in read(rows).open_questions} == {"columns", *DIGITS.values()}
    assert chart_of(read(rows, columns="2-A", **{digit: cell for cell, digit in DIGITS.items()})) == CHART


def test_a_full_square_is_asked_which_way_it_lies():
    rows = counting_to_21([*beyond("1", "2", "3", "4"), *lines("H")], "S")
    assert read(rows).open_questions[0].key == "dealer-A1"
    assert (
        chart_of(read(rows, missing="basic", extra="skip", stray="skip", **{"dealer-A1": "top"}))[Row("H", 16)]
        == CHART[Row("H", 16)]
    )


@pytest.mark.parametrize(
    ("title", "values"),
    [
        ("calc", ["-0.5"]),
        ("calc", ["-1", "0.5", "0.25"]),
        ("calc", ["1.5"]),
        ("calc", ["41%", "7%"]),
        ("calc", ["-12.34", "5.67"]),
        ("calc", ["120", "3400", "86"]),
        ("EV", ["-1", "0", "1", "2"]),
    ],
)
@pytest.mark.parametrize("rows", [1, 15])
def test_values_are_never_indices(title, values, rows):
    sheet = [grid()[0], *([str(total), *(values * 10)[:10]] for total in range(4, 4 + rows))]
    reading = read(xlsx({"Chart": grid(), title: sheet}))
    assert (chart_of(reading), reading.imported.indices) == (CHART, None)
    assert reading.grids[1].unused[1] == sheet[1]


def test_a_list_of_values_is_no_list_of_indices():
    assert read("hand,dealer,ev\n16,10,-0.54\n12,3,-0.23\n11,6,0.67").imported.indices is None
    assert read("16,10,-0.54\n12,3,-0.23\n11,6,0.67").imported.indices is None


@pytest.mark.parametrize("numbers", [range(-5, 6), [0] * 11])
def test_whole_numbers_beside_a_chart_are_asked_about(numbers):
    book = xlsx({"Chart": grid(), "Sheet2": grid(cells=dict(zip(CELLS, map(str, numbers), strict=True)))})
    (question,) = read(book).open_questions
    assert (question.key, question.part) == ("numbers-2.B1", "indices")
    assert chart_of(read(book, **{question.key: "values"})) == CHART


def test_every_line_is_used_or_shown():
    rows = [
        ["My chart"],
        *grid(),
        [],
        ["Stay on 16 with 3 cards"],
        ["", "", "", "", "", "", "", "", "", "", "", "", *"HS" * 4],
    ]
    reading = read(rows)
    assert [row[0] for row in reading.grids[0].unused if row[0]] == ["My chart", "Stay on 16 with 3 cards"]
    assert "row 37 ('Stay on 16 with 3 cards')" in reading.notes[0]
    assert [(question.key, str(question.areas[0])) for question in reading.questions] == [
        ("stray", "chart.csv, row 38")
    ]


@pytest.mark.parametrize(
    "content",
    [
        "True count,Bet\n<=1,1u (lowest)\n+2,3u\n+3,5u\n>=4,top (9 units)",
        "count,units\n<=1,1\n2,3\n\n3,5\n\n\nHigh counts\n4 (rare),9 max",
        "count,units,hands\n<=1,1,1\n2,3,1\n3,5,1\n4,9,1\n\nAverage,2.1",
        "count,bet,remark\n<=1,1 unit ($10),wait\n2,3 units ($30)\n3,bet 5 units\n4,9 units - max",
    ],
)
def test_a_ramp_goes_on_past_gaps_and_remarks(content):
    reading = read(content)
    assert (reading.imported.ramp, reading.questions) == (parse_ramp("2:3,3:5,4:9"), ())


@pytest.mark.parametrize(
    "bet",
    [
        "2 x $50",
        "$50 x 2",
        "2x50",
        "$50 (2 hands)",
        "$50 (x2)",
        "two hands of $50",
        "$50 on 2 spots",
        "$50/$50",
        "50,2",
    ],
)
def test_a_step_on_two_hands_keeps_them(bet):
    imported = read(f"count,bet,hands\n<=1,$25\n2,$50\n\n3,{bet}").imported
    assert imported[2:] == (parse_ramp("2:2,3:2x2"), 25_00)


def test_a_ramp_with_hands_and_far_counts_is_read_as_it_was_written():
    ramp = parse_ramp("-99:0,-24:1,3:2x4,25:3x6", COUNTS["ko"])
    assert read(ramp_csv(ramp, 10_00)).imported[2:] == (ramp, 10_00)


def test_a_ramp_that_is_refused_keeps_no_chart_out():
    rows = [*grid(), [], ["Count", "Bet"], ["1", "$10"], ["3", "$12.50"]]
    (question,) = read(rows).open_questions
    assert (question.part, "whole dollars" in question.problem) == ("ramp", True)
    assert chart_of(read(rows, steps="skip")) == CHART


def test_one_part_is_read_while_another_is_in_doubt(tmp_path):
    (tmp_path / "mine.csv").write_text(text([*grid(), [], ["hand", "up", "index"], ["13", "2", "1-"]]))
    assert dict(read_files([tmp_path / "mine.csv"], part="chart").chart) == CHART
    with pytest.raises(InputError, match="the minus"):
        read_files([tmp_path / "mine.csv"], part="indices")


def test_two_columns_of_bets_are_asked_about():
    content = "TC,Bet (careful),Bet (bold)\n<2,$10,$10\n2,$20,$40"
    assert [question.key for question in read(content).open_questions] == ["bet"]
    assert read(content, bet="C").imported[2:] == (parse_ramp("2:4"), 10_00)


@pytest.mark.parametrize(
    ("title", "encoding"),
    [("Łukasz", "cp1250"), ("Łukasz", "utf-8"), ("Übersicht €", "cp1252"), ("≥3 ✓", "utf-8"), ("Zoë", "utf-16-le")],
)
def test_a_title_keeps_its_letters(title, encoding):
    assert read(text([[title], *grid()]).encode(encoding)).grids[0].cells[0][0] == title


@pytest.mark.parametrize("sign", "£€")
def test_a_currency_from_windows_is_money(sign):
    assert read(f"Count,Bet\n1,{sign}2\n2,{sign}4".encode("cp1252")).imported[2:] == (parse_ramp("1:1,2:2"), 2_00)
