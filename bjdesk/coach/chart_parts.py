"""A chart in parts, for games in which the number of cards or a token changes many plays."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from bjdesk.analysis.checks import check_rules
from bjdesk.analysis.results import ChartAnalysis
from bjdesk.coach.chart_costs import best_play
from bjdesk.engine.cards import ACE
from bjdesk.engine.hand import BEST_TOTAL
from bjdesk.engine.rules import Rules
from bjdesk.strategy.chart import DOUBLED, HARD, PAIR, SOFT, UPCARDS, Chart, Row

_SOFT_ACE = 10  # what it adds
_LOWEST_STIFF = 12  # aces count 1 from here, so any number of cards can make it


class ChartPart(NamedTuple):
    title: str
    chart: Chart
    changed: frozenset[tuple[Row, int]] = frozenset()  # the cells whose play is not that of the first part
    change: str = ""  # what they differ from, for the key


def chart_parts(chart: Chart, rules: Rules) -> list[ChartPart]:
    """Each lists every hand of its kind, so that nobody need work out which row holds. Most games have one."""
    if rules.fewest_cards_rewarded:
        first = Chart({row: cells for row, cells in chart.rows.items() if row.cards == 2})
        most = rules.longest_hand - 1
        titles = {cards: f"{cards} cards" for cards in range(3, most + 1)}
        if not rules.charlie:
            titles[most] = f"{most} or more cards"
        longer = (
            _part(title, "Differs from two cards", _rows_for(cards, chart), chart, first, rules)
            for cards, title in titles.items()
        )
        return [ChartPart("2 cards", first), *longer]
    if any(row.token for row in chart.rows):
        first = Chart({row: cells for row, cells in chart.rows.items() if not row.token})
        pairs = (Row(PAIR, value) for value in rules.variant.free_splits if value != ACE)
        rows = {row._replace(token=True) for row in (*_totals(2), *pairs)} | (chart.rows.keys() - first.rows.keys())
        return [
            ChartPart("On your own bet", first),
            _part("On a token", "Differs from your own bet", rows, chart, first, rules),
        ]
    return [ChartPart("", chart)]


def find_hand(parts: list[ChartPart], row: Row) -> tuple[int, Row]:
    """The part that has such a hand, and its row there."""
    fitting = [
        (number, held)
        for number, part in enumerate(parts)
        if (held := part.chart.holding(row)) in part.chart.rows or not number
    ]
    return max(fitting, key=lambda found: (found[1].token, found[1].cards))


def is_met(row: Row, rules: Rules) -> bool:
    """Whether the game has such hands: a review card or a player's row may come from another."""
    return rules.variant.rescue if row.kind == DOUBLED else not row.token or bool(rules.variant.free_splits)


def full_analysis(rules: Rules) -> ChartAnalysis:
    """With the values of the rows that the chart leaves out too. It loads Numba, so the window asks a child process."""
    from bjdesk.analysis.charting import UpcardColumn, chart_of

    columns = {upcard: UpcardColumn(check_rules(rules), upcard) for upcard in UPCARDS}
    listed = chart_of(rules, columns)
    values = {(row, upcard): found for upcard, column in columns.items() for row, found in column.values.items()}
    for upcard in UPCARDS if rules.variant.free_splits else ():
        on_token = UpcardColumn(rules, upcard, on_token=True).values
        values |= {(row._replace(token=True), upcard): found for row, found in on_token.items() if row.kind != DOUBLED}
    return ChartAnalysis(listed.chart, values | listed.values)


def _rows_for(cards: int, chart: Chart) -> set[Row]:
    """One card short of a Charlie, the chart has a row even for soft 21."""
    return {*_totals(cards), *(row for row in chart.rows if row.cards == cards)}


def _totals(cards: int) -> Iterator[Row]:
    """Those that so many cards can make, short of 21."""
    yield from (Row(HARD, total, cards) for total in range(min(2 * cards, _LOWEST_STIFF), BEST_TOTAL))
    yield from (Row(SOFT, total, cards) for total in range(_SOFT_ACE + cards, BEST_TOTAL))


def _part(title: str, change: str, rows: Iterable[Row], chart: Chart, first: Chart, rules: Rules) -> ChartPart:
    listed = list(rows)
    own, usual = best_play(chart, listed, rules), best_play(first, listed, rules)
    places = ((row, upcard) for row in listed for upcard in UPCARDS)
    return ChartPart(title, own, frozenset(at for at in places if own.cell(*at)[0] != usual.cell(*at)[0]), change)
