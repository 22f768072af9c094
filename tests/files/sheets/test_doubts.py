import pytest

from bjdesk.engine.errors import InputError
from bjdesk.files.sheets import read_files
from bjdesk.strategy.chart import Row
from tests.sheets import CHART, UPS, chart_of, grid, lines, read, text, xlsx

H13 = Row("H", 13)


def changed(label, *cells, start=1):
    rows = grid()
    row = next(row for row in rows if row[0] == label)
    row[start : start + len(cells)] = cells
    return rows


@pytest.mark.parametrize(
    ("rows", "key", "answer", "words"),
    [
        (grid(cells={"Ds": "B"}), "B", "ds", "row 22 (A7): what play is 'B'?"),
        (grid(cells={"S": "St", "P": "S"}), "S", "P", "what play is 'S'?"),
        (changed("13", "7"), "7", "S", "hard 13 against 2"),
        (changed("13", "P"), "H13v2", "S", "only a pair"),
        (changed("13", "", start=10), "empty", "H", "row 10 (13): the play is missing for hard 13 against A"),
        (changed("13", "S", start=11), "extra", "skip", "row 10: 13 has more plays"),
        (changed("13", "thirteen", start=0), "thirteen", "H13", "row 10: 'thirteen' is not a hand"),
        ([*grid(), ["10,6", *"S" * 10]], "10,6", "skip", "'10,6' is not a hand"),
        ([*grid(), ["H13", *"HSSSSHHHHH"]], "H13", "first", "is 'S' here, and 'H' at chart.csv, row 35"),
        ([*grid(cells={"Dh": "H"}), *grid()], "repeats", "last", "contradicted"),
        ([row[1:] for row in lines()], "rows", "H5-H19,S13-S20,P2-PA", "none of the 33 rows has a label"),
        ([UPS, *(row[1:] for row in lines("PHS")[::-1])], "rows", "s20-13,h19-5,pa-p2", "row 2: none of"),
    ],
)
def test_a_doubt_names_its_cause_and_an_answer_settles_it(rows, key, answer, words):
    (question,) = read(rows).open_questions
    assert question.key == key
    assert words in question.problem
    assert chart_of(read(rows, **{key: answer})) == CHART


def test_the_likeliest_order_of_unlabelled_rows_comes_first():
    (question,) = read([row[1:] for row in lines("PSH")]).open_questions
    assert next(iter(question.options)) == "P2-PA,S13-S20,H5-H19"


@pytest.mark.parametrize(("answer", "row"), [("soft", Row("S", 19)), ("pair", Row("P", 8))])
def test_s8_may_be_soft_or_a_pair(answer, row):
    rows = [*grid("H"), ["s8", *"S" * 10]]
    (question,) = read(rows).open_questions
    assert question.problem == "chart.csv, row 17: s8 may be soft hands or pairs."
    assert chart_of(read(rows, s=answer, missing="basic"))[row] == ("S",) * 10


def test_a_missing_row_is_named_and_may_be_left_to_basic_strategy():
    rows = [row for row in grid() if row[0] != "13"]
    reading = read(rows)
    assert "hard 13 (H13)" in reading.open_questions[0].problem
    assert {row for row, _ in reading.unsettled} == {H13}
    assert chart_of(read(rows, missing="basic")) == {row: cells for row, cells in CHART.items() if row != H13}


def test_among_noes_an_empty_cell_is_not_one():
    rows = [*grid("HS"), *grid("P", cells={"P": "Y", "H": "N", "S": "N", "Dh": "N", "Rp": ""})]
    assert "missing for 8,8 against A" in read(rows).open_questions[0].problem


def test_a_missing_column_is_named():
    (question,) = read([row[:-1] for row in grid()]).open_questions
    assert "hard 5 against A" in question.problem


def test_ten_and_jack_must_agree():
    rows = [[*row, "J" if not row[0] else "S" if row[0] == "13" else row[9]] for row in grid()]
    assert "hard 13 against 10 is 'H' here, and 'S' in another column" in read(rows).open_questions[0].problem


def test_columns_are_asked_about_where_the_plays_do_not_tell():
    rows = [[row[0], *"S" * 9, "H"] for row in lines()]
    assert [question.key for question in read(rows).open_questions] == ["columns"]
    assert chart_of(read(rows, columns="A-2"))[H13] == ("H", *"S" * 9)


def test_one_of_several_charts_is_chosen():
    book = xlsx({"Cautious": grid(cells={"Dh": "H"}), "Best": grid()})
    assert list(read(book, "two.xlsx").open_questions[0].options.values())[1] == "two.xlsx, sheet Best"
    assert chart_of(read(book, chart="2")) == CHART


def test_digits_that_stand_for_plays_are_not_indices():
    digits = {"H": "0", "S": "1", "Dh": "2", "Ds": "3", "P": "4"}
    rows = grid(cells=digits)
    assert read(rows).imported.indices is None
    assert chart_of(read(rows, **{digit: cell for cell, digit in digits.items()})) == CHART


@pytest.mark.parametrize(
    ("rows", "answers", "words"),
    [
        (grid(cells={"Ds": "B"}), {"B": "P"}, "use one of H, S, Dh"),
        ([row[1:] for row in lines()], {"rows": "H5-H19"}, "names 15 hands"),
        ([row[1:] for row in lines()], {"rows": "top-bottom"}, "not a run of hands"),
        ([["name", "age"], ["Al", "40"]], {}, "found no chart"),
        ([], {}, "found no chart"),
    ],
)
def test_what_cannot_be_settled_is_an_error(rows, answers, words):
    with pytest.raises(InputError, match=words):
        read(rows, **answers)


def test_read_files_never_guesses(tmp_path):
    path = tmp_path / "mine.csv"
    path.write_text(text(grid(cells={"Ds": "B"})))
    with pytest.raises(InputError, match=r"mine\.csv, row 22"):
        read_files([path])
    assert dict(read_files([path], {"b": "Ds"}).chart) == CHART
