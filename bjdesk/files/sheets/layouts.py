"""Grids that lack a header or labels: which order of upcards and hands makes the plays look like a strategy."""

import functools
import itertools
from collections.abc import Iterable, Iterator, Sequence

from bjdesk.engine.cards import ACE, TEN
from bjdesk.engine.errors import InputError
from bjdesk.engine.rules import Rules
from bjdesk.files.sheets.codes import meaning
from bjdesk.files.sheets.grids import GridLine
from bjdesk.files.sheets.labels import HIGH_ACE, parse_label
from bjdesk.files.sheets.results import Inquiry
from bjdesk.files.sheets.wording import hand_name, quoted
from bjdesk.players.charts import nearest_chart
from bjdesk.strategy.chart import HARD, PAIR, SOFT, UPCARDS, Row

_ORDERS = {"2-A": "2 to 10, then the ace", "A-T": "The ace, then 2 to 10", "A-2": "The ace, then 10 down to 2"}
_OFFERED = 3
_SPANS = {
    HARD: list(itertools.product((3, 4, 5, 7, 8, 9), range(17, 22))),
    SOFT: list(itertools.product((12, 13), (19, 20, 21))),
    PAIR: [(2, HIGH_ACE), (ACE, TEN)],
}


def labelled(lines: list[GridLine], inquiry: Inquiry) -> list[GridLine]:
    """Gives labels to a grid that has none, once the person has said which rows it holds."""
    bare = [line for line in lines if not line.label]
    if 2 * len(bare) <= len(lines):
        return lines
    given = inquiry.given("rows")
    layouts = sorted(_layouts(len(bare)), key=lambda layout: _misses(zip(bare, _rows(layout), strict=True)))[:_OFFERED]
    if given and len(_rows(given)) != len(bare):
        raise InputError(
            f"{quoted(given)} names {len(_rows(given))} hands, and {bare[0].area.page} has {len(bare)} rows"
        )
    if given and given.upper() not in layouts:
        layouts.append(given)
    if not layouts:
        raise InputError(
            f"{bare[0].area}: none of the {len(bare)} rows has a label. Add a first column that names each hand"
        )
    problem = f"{bare[0].area}: none of the {len(bare)} rows has a label, so which hand is which?"
    problem += " If no order on offer fits, add a first column that names each hand."
    layout = inquiry.ask(
        "rows",
        problem,
        {layout: _in_words(layout) for layout in layouts},
        (line.area for line in bare),
        hides_rows=True,
    )
    named = zip(bare, _rows(layout), strict=True) if layout else ()
    return [line for line in lines if line.label] + [line._replace(label=str(row)) for line, row in named]


def with_upcards(hands: Sequence[tuple[GridLine, Row]], inquiry: Inquiry) -> dict[GridLine, GridLine]:
    """Lines with no header, in their order of upcards. It is clear where the others are far from any strategy."""
    ordered: dict[GridLine, GridLine] = {}
    for page, group in itertools.groupby((hand for hand in hands if hand[0].headless), lambda hand: hand[0].area.page):
        lines = list(group)
        misses = {order: _misses((_reordered(line, order), row) for line, row in lines) for order in _ORDERS}
        best, second, *_ = sorted(misses, key=misses.__getitem__)
        areas = [line.area for line, _ in lines]
        if 2 * misses[best] < misses[second]:
            order = inquiry.offer("columns", "The dealer's cards are in this order", _ORDERS, areas, best)
            inquiry.note(f"{page} has no header. Took this order of dealer's cards: {_ORDERS[order].lower()}.")
        else:
            problem = f"{page}: no header names the dealer's cards, so which column is which?"
            order = inquiry.ask("columns", problem, _ORDERS, areas) or best
        ordered |= {line: _reordered(line, order) for line, _ in lines}
    return ordered


def _reordered(line: GridLine, order: str) -> GridLine:
    upcards = [upcard for upcard, _ in line.cells]
    upcards = {"2-A": upcards, "A-T": sorted(upcards), "A-2": upcards[::-1]}[order]
    return line._replace(cells=tuple(zip(upcards, (text for _, text in line.cells), strict=True)))


def _misses(hands: Iterable[tuple[GridLine, Row]]) -> int:
    return sum(_row_misses(line.cells, row) for line, row in hands)


@functools.lru_cache(maxsize=4096)
def _row_misses(cells: tuple[tuple[int, str], ...], row: Row) -> int:
    usual = _usual_row(row)
    plays = ((usual[UPCARDS.index(upcard)], (meaning(text) or "")[:1]) for upcard, text in cells)
    return sum(play in tuple("HSDP") and play != wanted for wanted, play in plays)


@functools.cache
def _usual_row(row: Row) -> list[str]:
    chart = nearest_chart(Rules())
    return [chart.cell(row, upcard).removeprefix("R")[0].upper() for upcard in UPCARDS]


def _layouts(count: int) -> Iterator[str]:
    """Every usual way to list that many hands."""
    for kinds in (kinds for size in (3, 2, 1) for kinds in itertools.permutations(_SPANS, size)):
        for spans in itertools.product(*(_SPANS[kind] for kind in kinds)):
            if sum(high - low + 1 for low, high in spans) == count:
                for steps in itertools.product((1, -1), repeat=len(kinds)):
                    ends = ([str(_row(kind, end)) for end in span] for kind, span in zip(kinds, spans, strict=True))
                    yield ",".join("-".join(pair[::step]) for pair, step in zip(ends, steps, strict=True))


def _row(kind: str, number: int) -> Row:
    return Row(kind, ACE if (kind, number) == (PAIR, HIGH_ACE) else number)


@functools.lru_cache(maxsize=1024)
def _rows(layout: str) -> list[Row]:
    """`H5-H19,S13-S20,P2-PA`. Beside PT, the ace comes before the 2."""
    rows: list[Row] = []
    for part in layout.split(","):
        ends = [parse_label(end.strip()) for end in part.split("-")]
        first, last = ends[0], ends[-1]
        if not first or not last or len(ends) > 2 or first.kind not in _SPANS or last.kind not in ("", first.kind):
            raise InputError(f"{quoted(part)} is not a run of hands: write them as in H5-H19,S13-S20,P2-PA")
        start, stop = first.numbers[0], last.numbers[0]
        if first.kind == PAIR and {start, stop} == {TEN, HIGH_ACE}:
            start, stop = start % HIGH_ACE or ACE, stop % HIGH_ACE or ACE
        step = 1 if start <= stop else -1
        rows += [_row(first.kind, number) for number in range(start, stop + step, step)]
    return rows


def _in_words(layout: str) -> str:
    runs = [list(rows) for _, rows in itertools.groupby(_rows(layout), lambda row: row.kind)]
    words = ", ".join(f"{hand_name(run[0])} to {hand_name(run[-1]).split()[-1]}" for run in runs)
    return words[:1].upper() + words[1:]
