import csv
import os
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bjdesk.engine.actions import PLAYS, Action
from bjdesk.engine.errors import InputError
from bjdesk.files.sheets import indices_csv, ramp_csv, read_files
from bjdesk.files.sheets.limits import MAX_BYTES, MAX_UNPACKED
from bjdesk.players.spec import PlayerSpec
from bjdesk.strategy.betting import Betting, RampStep, parse_ramp
from bjdesk.strategy.chart import CELLS, PAIR, STANDARD_ROWS, UPCARDS, Chart, Row
from bjdesk.strategy.indices import Index, IndexSet
from tests.files.sheets.test_indices_and_ramps import LISTS
from tests.files.sheets.test_layouts import LAYOUTS
from tests.sheets import CHART, SAVINGS, chart_of, grid, ods_parts, read, text, xlsx_parts, zipped

FUZZ_STEPS = int(os.environ.get("BJDESK_RANDOM_STEPS", 100))
FUZZ_SEED = int(os.environ.get("BJDESK_RANDOM_SEED", 1))
EXTRA_ROWS = [Row.parse(name) for name in ("H4", "H20", "S12", "H12/3", "H16/3", "H16/4", "S18/3", "S21/4", "H17/6")]
SCRAPS = [*',;\t\n"-+/()=:*$<≥\0 AHPSTYN019', "sep=", "soft", "pair ", " vs ", "1e99", "nan", "٣", "Insurance", "10"]

savings = st.sampled_from(list(SAVINGS.values()))
counts = st.integers(-20, 20)


def resaved(written, save):
    return read(save(list(csv.reader(written.splitlines()))))


def random_cells(row, chance):
    return tuple(chance.choices([cell for cell in CELLS if row.kind == PAIR or "P" not in cell.upper()], k=10))


@settings(max_examples=40)
@given(st.integers(), st.sets(st.sampled_from(EXTRA_ROWS)), savings)
def test_export_then_import_gives_the_same_chart(seed, extra, save):
    chance = random.Random(seed)
    rows = {row: random_cells(row, chance) for row in (*STANDARD_ROWS, *sorted(extra))}
    assert chart_of(resaved(Chart(rows).to_csv(full=True), save)) == rows


@st.composite
def indices(draw):
    row = draw(st.sampled_from([*STANDARD_ROWS, *EXTRA_ROWS[:3]]))
    action, below, *_ = draw(st.permutations([play for play in PLAYS if row.kind == PAIR or play != Action.SPLIT]))
    return Index(row, draw(st.sampled_from(UPCARDS)), action, draw(counts), below)


@settings(max_examples=50)
@given(st.lists(indices(), min_size=1, unique_by=lambda index: (*index[:2], index.option)), st.none() | counts, savings)
def test_export_then_import_gives_the_same_indices(plays, insurance, save):
    written = IndexSet(tuple(plays), insurance)
    reading = resaved(indices_csv(written), save)
    assert (reading.imported, reading.questions) == (((), written, None, None), ())


@settings(max_examples=50)
@given(st.dictionaries(counts, st.integers(0, 1000)), st.none() | st.integers(1, 5000), savings)
def test_export_then_import_gives_the_same_ramp(steps, dollars, save):
    ramp, unit = tuple(RampStep(*step) for step in sorted(steps.items())), dollars and 100 * dollars
    reading = resaved(ramp_csv(ramp, unit), save)
    assert (reading.imported, reading.questions) == (((), None, ramp, unit), ())


@pytest.mark.parametrize("saving", SAVINGS)
def test_every_saving_of_a_chart_with_commas_in_its_labels(saving):
    assert chart_of(read(SAVINGS[saving](grid(soft="A, {k}")))) == CHART


def altered(parts, old, new):
    assert any(old in content for content in parts.values())
    return zipped({name: content.replace(old, new, 1) for name, content in parts.items()})


XLSX, ODS = xlsx_parts({"Chart": grid()}), ods_parts({"Chart": grid()})
REFUSED = {
    "large": (lambda: b"H" * (MAX_BYTES + 1), "over the limit of 2 MB"),
    "unpacks": (lambda: zipped(XLSX | {"more.xml": " " * MAX_UNPACKED}), "unpacks past"),
    "wide text": (lambda: ("x\n" * 1000 + "1," * 1000).encode(), "50,000 cells"),
    "far cell": (lambda: altered(XLSX, 'r="K2"', 'r="XFD1048576"'), "50,000 cells"),
    "many rows": (lambda: altered(ODS, "-row>", '-row table:number-rows-repeated="999999999">'), "50,000 cells"),
    "many spaces": (lambda: altered(ODS, "<text:p>", '<text:p><text:s text:c="2000000000"/>'), "unpacks past"),
    "cut short": (lambda: zipped(XLSX)[:-40], "damaged"),
    "not a workbook": (lambda: zipped({"word/document.xml": "<a/>"}), "not a workbook"),
    "xls": (lambda: b"\xd0\xcf\x11\xe0" + bytes(600), "old .xls"),
    "picture": (lambda: b"\x89PNG\r\n\x1a\n\0\0\0", "not text"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_a_file_that_is_too_large_or_no_table_is_refused(case, tmp_path):
    content, words = REFUSED[case]
    (tmp_path / "file").write_bytes(content())
    with pytest.raises(InputError, match=words):
        read_files([tmp_path / "file"])


def mangled(content, chance):
    for _ in range(chance.choice([1, 2, 5, 20])):
        start = chance.randrange(len(content) + 1)
        other = chance.randrange(len(content) + 1)
        scrap = chance.choice([chance.choice(SCRAPS), content[other : other + chance.randrange(60)], ""])
        content = content[:start] + scrap + content[start + chance.choice([0, 1, 1, 3, 40]) :]
    return content


def fuzzed(chance):
    way = chance.random()
    if way < 0.85:
        ramps = [ramp_csv(parse_ramp("-2:0,2:4"), 10_00), "TC,<2,2,3-4,5+\nBet,$10,$20,$40,$80"]
        samples = [text(chance.choice(list(LAYOUTS.values()))[:60]), chance.choice([*LISTS.values(), *ramps])]
        return mangled(chance.choice(samples), chance).encode()
    parts = chance.choice([XLSX, ODS])
    if way < 0.97:
        name = chance.choice([*parts, *[list(parts)[-1]] * 5])
        return zipped(parts | {name: mangled(parts[name], chance)})
    return mangled(zipped(parts).decode("latin-1"), chance).encode("latin-1", "replace")


def test_fuzzing_gives_a_usable_strategy_or_a_clear_error():
    chance, taken = random.Random(FUZZ_SEED), 0
    for _ in range(FUZZ_STEPS):
        content, answers = fuzzed(chance), {}
        try:
            while (reading := read(content, **answers)).open_questions:
                assert not {question.key for question in reading.open_questions} & set(answers)
                answers |= {question.key: chance.choice(list(question.options)) for question in reading.open_questions}
        except InputError as error:
            assert "chart.csv" in str(error) or answers
            continue
        chart, index_set, ramp, unit = reading.imported
        PlayerSpec(chart=chart, indices=index_set, betting=Betting(ramp=ramp or (), unit=unit or 100))
        taken += 1
    assert taken > FUZZ_STEPS // 3
