"""The exact value of a round for someone who follows one chart to the end: later draws and split hands too."""

import functools

import numpy as np

from bjdesk.analysis.hands import CARDS, NATURAL, NO_CARDS, SIZES, SOFT, STARTS, TOTALS, VALUES, Floats, card_of
from bjdesk.analysis.matchup import Matchup
from bjdesk.analysis.sweep import BEST, COLUMNS, DOUBLE, HIT, RESCUE, STAY, best_moves
from bjdesk.engine.actions import Action
from bjdesk.engine.rules import Rules
from bjdesk.strategy import chart as charts
from bjdesk.strategy.chart import PAIR, Chart, Row, doubled_row, wishes

_COLUMNS = {Action.STAY: STAY, Action.HIT: HIT, Action.DOUBLE: DOUBLE}
_ROW_OF_HAND = [
    Row(charts.SOFT if soft else charts.HARD, int(total), max(int(size), 2))
    for soft, total, size in zip(SOFT, TOTALS, SIZES, strict=True)
]
_TOKEN_ROW_OF_HAND = [row._replace(token=True) for row in _ROW_OF_HAND]
_DOUBLED_ROW_OF_HAND = [doubled_row(row.number) for row in _ROW_OF_HAND]
_PAIRS = [Row(PAIR, value) for value in VALUES]
_ROWS = {
    row: place
    for place, row in enumerate(dict.fromkeys(_ROW_OF_HAND + _TOKEN_ROW_OF_HAND + _DOUBLED_ROW_OF_HAND + _PAIRS))
}
_PLACES, _TOKEN_PLACES, _DOUBLED_PLACES = (
    np.array([_ROWS[row] for row in rows]) for rows in (_ROW_OF_HAND, _TOKEN_ROW_OF_HAND, _DOUBLED_ROW_OF_HAND)
)


def chart_value(rules: Rules, chart: Chart) -> float:
    """In initial bets, off the top of the shoe, with no insurance."""
    shoe = rules.shoe_counts
    columns = {upcard: tuple(chart.cell(row, upcard) for row in _ROWS) for upcard in VALUES}
    return sum(shoe[up - 1] * _column_value(rules, up, cells) for up, cells in columns.items()) / sum(shoe)


@functools.lru_cache(maxsize=256)  # an edit leaves most columns as they were
def _column_value(rules: Rules, upcard: int, cells: tuple[str, ...]) -> float:
    left = np.array(rules.shoe_counts, np.int64)
    left[upcard - 1] -= 1
    matchup, cell_of = Matchup(rules, upcard, left), dict(zip(_ROWS, cells, strict=True))
    preferences = np.array([_preferences(cell) for cell in cells])
    # As is a pair that cannot split again.
    by_total = {False: preferences[_PLACES], True: preferences[_TOKEN_PLACES]}
    for guide in by_total.values():
        guide[:, RESCUE] = preferences[_DOUBLED_PLACES, RESCUE]
    as_dealt, openings = by_total[False].copy(), {}
    for hand in STARTS.tolist():
        low, high = CARDS[hand]
        openings[hand] = cell_of[Row(PAIR, low) if low == high else _ROW_OF_HAND[hand]]
        as_dealt[hand] = _preferences(openings[hand])
    played = matchup.values(NO_CARDS, best_moves(as_dealt, matchup.permissions.unsplit))
    total = 0.0
    for (hand, cell), blackjack in zip(openings.items(), matchup.blackjack_chances(STARTS).tolist(), strict=True):
        low, high = CARDS[hand]
        orders = left[low - 1] * (left[low - 1] - 1 if low == high else 2 * left[high - 1])
        if hand == NATURAL:
            value = matchup.natural(blackjack)
        elif Action.SURRENDER in wishes(cell) and rules.surrender_offered(card_of(upcard)):
            value = matchup.surrender(blackjack)
        elif Action.SPLIT in wishes(cell) and low == high and low in matchup.permissions.resplits:
            value = matchup.before_peek(
                matchup.split(low, matchup.permissions.resplits[low], by_total.__getitem__), blackjack
            )
        else:
            value = matchup.before_peek(played[hand, BEST], blackjack)
        total += orders * value
    return float(total / (left.sum() * (left.sum() - 1)))


@functools.cache
def _preferences(cell: str) -> Floats:
    """Stand-ins for values, so that the best of the legal moves is the cell's first legal wish, or else to stay."""
    ranks = np.zeros(COLUMNS)
    ranks[RESCUE] = Action.SURRENDER in wishes(cell)
    for rank, action in enumerate(reversed(wishes(cell)), 1):
        if action in _COLUMNS:
            ranks[_COLUMNS[action]] = rank
    return ranks
