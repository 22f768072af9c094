import datetime
import random

import pytest

from bjdesk.files.sheets import SourceFile, read_sources
from bjdesk.strategy.chart import CELLS, Row
from tests.sheets import CHART, UPS, beside, chart_of, grid, lines, ods, read, text, transposed, xlsx

BARE = {"soft": "{n}", "pair": "{c}"}
WORDS = {"H": "Hit", "S": "STAND", "Dh": "double down/hit", "Ds": "Double/Stand", "P": "split"}
WORDS |= {"Rh": "Surrender or hit", "Rs": "Surrender if allowed, otherwise stand", "Rp": "surrender / split"}
NO_SURRENDER = {"Rh": "H", "Rs": "S", "Rp": "P"}
YES_OR_NO = {"P": "Y", "Rp": "Y", "H": "N", "S": "N", "Dh": "N"}
SURRENDERS = [["15", "", "SUR", "SUR"], ["16", "SUR", "SUR", "SUR"], ["17", "", "", "SUR"], ["8,8", "", "", "SUR"]]
LEGEND = [["H", "Hit"], ["S", "Stand"], ["Dh", "Double if allowed, otherwise hit"], ["P", "Split"], ["R", "Surrender"]]


def sections(**spelling):
    titles = {"H": "Hard totals", "S": "SOFT HANDS", "P": "Pair splitting"}
    return [[[title], *grid(kind, **spelling)] for kind, title in titles.items()]


def shuffled(rows):
    order = [0, *random.Random(1).sample(range(1, 11), 10)]
    return [[row[column] for column in order] for row in random.Random(2).sample(rows, len(rows))]


def relabelled(rows, labels):
    """A label of None drops its row."""
    return [[labels.get(row[0], row[0]), *row[1:]] for row in rows if labels.get(row[0], "") is not None]


def ranges(low="5-8", high="18+"):
    return relabelled(grid(), {"5": low, "6": None, "7": None, "8": None, "18": high, "19": None})


LAYOUTS = {
    "bare and paired": grid(),
    "words": grid(hard="hard {n}", soft="Soft{n}", pair="pair {c}", cells=WORDS),
    "joined": grid(hard="H{n}", soft="a,{k}", pair="{c}{c}"),
    "dashes": grid(hard="Hard-{n}", soft="A–{k}", pair="{c}-{c}"),
    "spaces": grid(hard="\u00a0{n} ", soft="Ace {k}", pair="{c} {c}"),
    "plurals": grid(hard="{n} (hard)", soft="{n} (A,{k})", pair="Pair of {c}s"),
    "underscores": grid(hard="hard_{n}", soft="soft_{n}", pair="pair_{n}"),
    "ace last": grid(hard="{n}.0", soft="{k}/A", pair="({c}, {c})"),
    "suffixes": grid(hard="{n}", soft="{n}s", pair="{c}'s"),
    "s for soft": grid(hard="h{n}", soft="s{k}", pair="p{c}"),
    "s for split": grid(hard="n{n}", soft="a{n}", pair="s{n}"),
    "forced to text": grid(soft="'A{k}", pair='="{c}-{c}"'),
    "bare letters": grid(cells={"Dh": "d", "Ds": "d", "Rh": "Sr", "Rs": "R", "P": "SP", "Rp": "R"}),
    "slashes": grid(cells={"Dh": "D/H", "Ds": "D/S", "Rh": "Uh", "Rs": "Us", "Rp": "Usp"}),
    "ranges": ranges(),
    "open ranges": ranges("8 or less", "≥18"),
    "strict ranges": ranges("<9", "18 to 21")[:-1] + grid()[-1:],
    "soft ranges": relabelled(grid(), {"A2": "A2-A3", "A3": None, "A4": "A,4 / A,5", "A5": None, "A9": "A9+"}),
    "pair lists": relabelled(grid(), {"2,2": "2-2, 3-3", "3,3": None, "10,10": "T,T", "A,A": "Aces"}),
    "dates": relabelled(ranges("08-May"), {"8,8": "8/8/2026", "2,2": "Feb-02", "3,3": "2025-03-03 00:00:00"}),
    "decimals": relabelled(grid(pair="{c}.{c}"), {"10.10": "10.1"}),
    "any order": shuffled(grid()),
    "upside down": grid()[::-1],
    "every rank": [[*row[:10], *["JQK"[n] if not row[0] else row[9] for n in range(3)], row[10]] for row in grid()],
    "named ranks": [
        ["Player", *["Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine"], "10 J Q K", "11"],
        *lines(),
    ],
    "dealer in every heading": [["", *(f"Dealer {up}" for up in UPS)], *lines()],
    "no corner": [UPS, *lines()],
    "no header": lines(),
    "no header, ace first": [[row[0], row[10], *row[1:10]] for row in lines()],
    "transposed": transposed(grid()),
    "titles and notes": [["My chart"], ["Dealer hits soft 17"], [], *grid(), [], ["16", "stay with three cards"]],
    "two header rows": [["", "Dealer's upcard"], *grid(corner="Your hand")],
    "repeated headers": [*grid("H"), *grid("S"), [], *grid("P")],
    "row numbers": [[str(number), *row] for number, row in enumerate(grid())],
    "labels on both sides": [[*row, row[0]] for row in grid()],
    "kind column": [["Type", "Hand", *UPS]]
    + [[name, *row] for name in ("hard", "soft", "pair") for row in lines(name[0].upper(), **BARE)],
    "two cells for a hand": [["", "", *UPS], *(["", *row] for row in lines("H"))]
    + [[*row[0].split(","), *row[1:]] for row in lines("SP", soft="A,{k}")],
    "sections": [row for section in sections(**BARE) for row in (*section, [])],
    "sections under one header": [["", *UPS], *(row for one in sections(**BARE) for row in (one[0], *one[2:]))],
    "titles in the corners": [*grid("P", "Pairs", **BARE), *grid("S", "Soft", soft="{k}"), *grid("H", "Hard")],
    "untitled sections": [*grid("H"), *lines("SP", **BARE)],
    "pairs by their totals": [
        *grid("HS"),
        ["Pairs"],
        *([str(2 * int(row[0])), *row[1:]] for row in lines("P", pair="{n}")[:-1]),
        grid()[-1],
    ],
    "side by side": beside(*sections(**BARE)),
    "side by side, touching": beside(grid("H"), grid("S"), grid("P"), gap=0),
    "transposed sections": [row for one in sections(**BARE) for row in (one[0], *transposed(one[1:]), [])],
    "legend below": [*grid(), [], ["Key"], *LEGEND],
    "legend in a line": [*grid(), [], [cell for entry in LEGEND for cell in entry]],
    "legend beside": beside(grid(), [["Legend"], *LEGEND]),
    "legend touching": beside(grid(), [[], *LEGEND], gap=0),
    "legend between sections": [*grid("S"), *LEGEND[:4], *grid("H"), *grid("P")],
    "own legend": [*grid(cells={"Ds": "B", "Rh": "X"}), ["B = double, otherwise stand; X: Surrender"]],
    "own legend, reversed": [["Split", "S", "Stand", "K"], *grid(cells={"P": "S", "S": "K"})],
    "yes and no": [
        *grid("HS"),
        *grid("P", pair="split{c}", cells=YES_OR_NO),
        ["Surrender", "9", "10", "A"],
        SURRENDERS[3],
    ],
    "ones and zeros": [
        *grid("HS"),
        *grid("P", cells={"P": "1", "Rp": "1", "H": "0", "S": "0", "Dh": "0"}),
        ["8,8", *[""] * 9, "R"],
    ],
    "untitled, by the card beside the ace": [*grid("H"), *grid("S", soft="{k}"), *grid("P")],
    "as programs write it": grid(
        hard="H-{n}", soft="A;{k}", pair="SP{c}", cells={"Dh": "DoubleOrHit", "Ds": "double_stand"}
    ),
    "pairs called doubles": [
        *grid("HS"),
        *grid("P", "Doubles", cells=YES_OR_NO),
        ["Surrender", "9", "10", "A"],
        SURRENDERS[3],
    ],
    "beside its values": beside(grid(), grid(cells=dict.fromkeys(CELLS, "-0.1375") | {"S": "12%"})),
    "many empty rows": grid() + [[""] * 3] * 60_000,
    "a row for insurance": [*grid(), ["Insurance", *"N" * 10]],
    "only splits marked": [*grid("HS"), *grid("P", cells={"H": "", "S": "-", "Dh": ""})],
    "surrender section": [*grid(cells=NO_SURRENDER), [], ["Late surrender"], ["", "9", "10", "A"], *SURRENDERS],
    "surrender rows": grid(cells=NO_SURRENDER)
    + [[f"surrender{row[0]}", *"N" * 7, *("Y" if cell else "N" for cell in row[1:])] for row in SURRENDERS],
    "surrender in the title": [["Blackjack with late surrender"], ["Late surrender chart"], *grid()],
    "rules in the title": [
        ["H17", "DAS", "late surrender"],
        ["6", "decks"],
        ["8 decks", "surrender"],
        ["17", "Stand"],
        *grid(),
    ],
    "labels on the right": [row[::-1] for row in grid()],
    "legend before the rules": [*grid(), ["H = hit, P = split, dealer hits soft 17"], ["P", "Split", "DAS"]],
    "as on a card": [
        ["PAIR SPLITTING"],
        *grid("P", "DEALER UPCARD", cells=YES_OR_NO),
        *(row for one in sections(cells=NO_SURRENDER | {"Dh": "D"})[1::-1] for row in one),
        ["SURRENDER", *UPS],
        *([row[0], *[""] * 7, *(cell and "Y" for cell in row[1:])] for row in SURRENDERS),
        ["INSURANCE OR EVEN MONEY: DON'T TAKE"],
        ["Y", "Split the pair"],
        ["N", "Don't split the pair"],
        ["D", "Double if allowed, otherwise hit"],
    ],
    "long": [
        ["hand", "dealer", "action"],
        *([row[0], *cell] for row in lines() for cell in zip(UPS, row[1:], strict=True)),
    ],
    "long, no header": [[row[0], *cell] for row in lines() for cell in zip(UPS, row[1:], strict=True)],
    "long, with kinds": [["dealer_upcard", "hand_type", "player_total", "best_action"]]
    + [
        [up, name, row[0], cell]
        for name in ("hard", "soft", "pair")
        for row in lines(name[0].upper(), **BARE)
        for up, cell in zip(UPS, row[1:], strict=True)
    ],
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_the_same_chart(layout):
    found = chart_of(read(LAYOUTS[layout]))
    assert {row: found.get(row) for row in CHART} == CHART
    assert set(found) - set(CHART) <= {Row("H", 20), Row("H", 21)}


@pytest.mark.parametrize(
    "join", [",".join, ", ".join, " ".join, "   ".join, lambda row: f"| {' | '.join(row)} |"], ids=range(5)
)
def test_typed_text_needs_no_quotes(join):
    rows = grid(corner="Hand", hard="Hard {n}", soft="A,{k}", pair="P{c},{c}")
    assert chart_of(read("\n".join(map(join, rows)))) == CHART


@pytest.mark.parametrize("save", [xlsx, ods])
def test_sheets_are_named_for_their_hands(save):
    sheets = {"Notes": [["From a book"]], "Pairs": grid("P", **BARE), "Soft": grid("S", **BARE), "Hard": grid("H")}
    assert chart_of(read(save(sheets), "chart.xlsx")) == CHART


@pytest.mark.parametrize("names", [("hard_totals", "SoftTotals", "my-pairs"), ("a", "b", "c")])
def test_a_chart_in_three_files(names):
    files = [
        SourceFile(f"{name}.csv", text(grid(kind, **BARE)).encode()) for name, kind in zip(names, "HSP", strict=True)
    ]
    assert chart_of(read_sources(files, {})) == CHART


@pytest.mark.parametrize("name", ["hits_soft_17.csv", "pairs.csv", "late surrender.csv", "double_deck.csv"])
def test_a_whole_chart_is_not_misled_by_its_name(name):
    assert chart_of(read(grid(cells={"Dh": "D", "Rh": "R"}), name)) == CHART


def test_a_workbook_with_dates_and_merged_cells():
    rows = relabelled(ranges(datetime.date(2026, 8, 5)), {"8,8": datetime.date(2026, 8, 8), "9,9": 9.9})
    rows[1][2:] = [""] * 9
    rows += [["Surrender"], ["From a book"]]
    merged = f'<mergeCells><mergeCell ref="B2:K2"/><mergeCell ref="A{len(rows) - 1}:K{len(rows) - 1}"/></mergeCells>'
    assert chart_of(read(xlsx({"Chart": rows}, merged))) == CHART


def test_a_split_that_depends_on_the_rules_stays_conditional():
    rows = relabelled(grid(), {"4,4": None, "5,5": None})
    rows += [["44", *"NNN", "Y/N", "H/P", *"NNNNN"], ["55", *"NNNN", "Y/N", *"NNNNN"]]
    found = chart_of(read(rows))
    assert found[Row("P", 4)][2:6] == ("H", "Ph", "Ph", "H")
    assert found[Row("P", 5)][3:6] == ("Dh", "Pd", "Dh")


def test_what_is_filled_in_is_said():
    rows = relabelled(grid(cells={"Dh": "D", "Ds": "D"}), dict.fromkeys(["5", "6", "7", "18", "19", "A9", "5,5"]))
    reading = read(rows)
    assert chart_of(reading) == CHART
    for words in "hard 5 to 7 as hit", "hard 18 to 19 and soft 20 as stay", "5,5 as never", "Ds (double, or else stay)":
        assert any(words in note for note in reading.notes)


def test_a_clean_file_needs_no_note():
    assert read(grid()).notes == ()
