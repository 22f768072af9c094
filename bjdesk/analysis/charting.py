"""Basic strategy: for each kind of hand, the action that is best on average over the hands of that kind."""

from collections import defaultdict
from collections.abc import Collection, Mapping

import numpy as np

from bjdesk.analysis import hands
from bjdesk.analysis.hands import (
    BUST,
    CARDS,
    COUNTS,
    HAND_COUNT,
    MAY_DOUBLE,
    MAY_HIT,
    MAY_RESCUE,
    NEXT,
    SIZES,
    STARTS,
    TOTALS,
    Counts,
    Floats,
)
from bjdesk.analysis.openings import ILLEGAL, Openings
from bjdesk.analysis.results import ChartAnalysis, first_best
from bjdesk.analysis.sweep import DOUBLE, HIT, RESCUE, STAY
from bjdesk.engine.actions import Action
from bjdesk.engine.cards import ACE
from bjdesk.engine.rules import Rules
from bjdesk.strategy.chart import DOUBLED, DOUBLED_ROWS, HARD, PAIR, SOFT, UPCARDS, Chart, Row, wishes

ActionValues = dict[Action, float]

_ALWAYS_LEGAL = (Action.STAY, Action.HIT)
_COLUMNS = {Action.STAY: STAY, Action.HIT: HIT, Action.DOUBLE: DOUBLE}


def chart_analysis(rules: Rules) -> ChartAnalysis:
    return chart_of(rules, {upcard: UpcardColumn(rules, upcard) for upcard in UPCARDS})


def chart_of(rules: Rules, columns: Mapping[int, "UpcardColumn"]) -> ChartAnalysis:
    """A row for longer or token hands is listed only where it differs from what the chart would otherwise say."""
    found = {upcard: dict(column.values) for upcard, column in columns.items()}
    if rules.variant.free_splits and rules.max_hands > 1:
        for upcard, column in found.items():
            on_token = UpcardColumn(rules, upcard, on_token=True).values
            column |= {row._replace(token=True): each for row, each in on_token.items() if _on_token(rules, row, each)}
    rows: dict[Row, tuple[str, ...]] = {}
    values: dict[tuple[Row, int], ActionValues] = {}
    chart = Chart(rows)
    for row in sorted({row for column in found.values() for row in column}, key=lambda row: (row.token, row.cards)):
        held = chart.holding(row)
        legal = next(column[row] for column in found.values() if row in column).keys()
        # One deck cannot deal some hands against some upcards, such as four aces against an ace.
        line = [found[upcard].get(row) or _among(values[held, upcard], legal) for upcard in UPCARDS]
        cells = tuple(map(_cell, line))
        implied = tuple(_as_played(chart.cell(row, upcard), legal) for upcard in UPCARDS)
        if row.opening or row.kind == DOUBLED or cells != implied:
            rows[row] = cells
            values.update({(row, upcard): cell for upcard, cell in zip(UPCARDS, line, strict=True)})
    return ChartAnalysis(Chart(dict(sorted(rows.items()))), values)


def _on_token(rules: Rules, row: Row, values: ActionValues) -> bool:
    """Whether a token hand is ever read by this row."""
    if row.kind == PAIR:
        return row.number in rules.variant.free_splits and Action.SPLIT in values and row.number != ACE
    return row.kind != DOUBLED


class UpcardColumn:
    """The values of every row against one upcard, whether or not the chart will list the row."""

    def __init__(self, rules: Rules, upcard: int, *, on_token: bool = False) -> None:
        self._rules = rules
        self._openings = Openings(rules, upcard, rules.shoe_counts, on_token=on_token)
        self._matchup = self._openings.matchup
        self.values = {row: self._opening_values(row, places) for row, places in _opening_rows().items()}
        self._add_longer_hands()

    def _opening_values(self, row: Row, places: list[int]) -> ActionValues:
        openings = self._openings
        weights = openings.chances[places] / openings.chances[places].sum()
        values = {
            action: float(weights @ plays[places])
            for action, plays in openings.plays.items()
            if plays[places[0]] != ILLEGAL and (action is not Action.SPLIT or row.kind == PAIR)
        }
        if not self._rules.peeks or self._rules.asks_early_surrender(hands.card_of(self._matchup.upcard)):
            return values
        blackjack = float(weights @ openings.blackjack[places])
        return {action: (value + blackjack) / (1 - blackjack) for action, value in values.items()}

    def _add_longer_hands(self) -> None:
        """Each hand weighs as often as the chart leads to it. Only a Charlie or a bonus makes its length matter."""
        playable = (self._openings.moves & MAY_HIT) > 0
        by_length = self._rules.fewest_cards_rewarded is not None
        dealt = np.zeros(HAND_COUNT)
        dealt[STARTS] = self._openings.chances
        self.led_to = led_to = dealt.copy()  # each hand's chance of being held, by the chart and with no split
        hitting = np.array([hand for hand in STARTS.tolist() if playable[hand] and self._opens_with_hit(hand)])
        groups: dict[Row, list[int]] = defaultdict(list)
        for size in range(3, self._rules.longest_hand if by_length else int(SIZES.max()) + 1):
            self._draw(led_to, hitting)
            self._draw(dealt, np.flatnonzero(playable & (size - 1 == SIZES)))
            held = np.flatnonzero(playable & (size == SIZES) & (dealt > 0)).tolist()
            for hand in held:
                groups[_total_row(hand, size if by_length else 3)].append(hand)
            if by_length:
                self._add_groups(groups, led_to, dealt)
            guide = size if by_length else 2
            options = self._options(held[0]) if held else _ALWAYS_LEGAL
            hits = {row: first_best(_among(values, options)) is Action.HIT for row, values in self.values.items()}
            hitting = np.array([hand for hand in held if hits[_total_row(hand, guide)]], np.int64)
        self._add_groups(groups, led_to, dealt)
        self._add_doubled_hands(dealt)

    def _add_groups(self, groups: dict[Row, list[int]], led_to: Floats, dealt: Floats) -> None:
        while groups:
            row, members = groups.popitem()
            # The chart may never lead to a row that a split hand, or a person, still arrives at.
            weights = led_to[members] if led_to[members].any() else dealt[members]
            weights = weights / weights.sum()
            blackjack = float(weights @ self._matchup.blackjack_chances(np.array(members)))
            swept = (weights @ self._openings.values[members]).tolist()
            self.values[row] = {
                action: value / (1 - blackjack) if self._rules.peeks else self._matchup.before_peek(value, blackjack)
                for action, value in ((action, swept[_COLUMNS[action]]) for action in self._options(members[0]))
            }

    def _add_doubled_hands(self, dealt: Floats) -> None:
        """Of three cards, which most doubles make."""
        rescuable = ((self._openings.moves & MAY_RESCUE) > 0) & (SIZES == 3) & (dealt > 0)
        for row in DOUBLED_ROWS if rescuable.any() else ():
            members = np.flatnonzero(rescuable & (row.number == TOTALS))
            weights = dealt[members] / dealt[members].sum()
            blackjack = float(weights @ self._matchup.blackjack_chances(members))
            gain, rescued = float(weights @ self._openings.values[members, RESCUE]), self._matchup.payoffs.rescued
            self.values[row] = {Action.STAY: rescued - gain / (1 - blackjack), Action.SURRENDER: rescued}

    def _options(self, hand: int) -> tuple[Action, ...]:
        """Of a hand of three or more cards."""
        return (*_ALWAYS_LEGAL, Action.DOUBLE) if self._openings.moves[hand] & MAY_DOUBLE else _ALWAYS_LEGAL

    def _opens_with_hit(self, hand: int) -> bool:
        return first_best(self.values[row_of_hand(hand)]) is Action.HIT

    def _draw(self, chances: Floats, drawing: Counts) -> None:
        left = np.maximum(self._matchup.shoe - COUNTS[drawing], 0)
        passed_on = left * (chances[drawing] / left.sum(axis=1))[:, np.newaxis]
        standing = NEXT[drawing] != BUST
        chances += np.bincount(NEXT[drawing][standing], passed_on[standing], HAND_COUNT)


def _opening_rows() -> dict[Row, list[int]]:
    """Each row's hands, by their places in `STARTS`. A total takes in a pair only if nothing else makes it."""
    rows: dict[Row, list[int]] = defaultdict(list)
    pairs = {}
    for place, hand in enumerate(STARTS.tolist()):
        low, high = CARDS[hand]
        if low == high:
            pairs[Row(PAIR, low)] = pairs[_total_row(hand, 2)] = [place]
        elif hand != hands.NATURAL:
            rows[_total_row(hand, 2)].append(place)
    return pairs | rows


def row_of_hand(hand: int) -> Row:
    low, *others = CARDS[hand]
    return Row(PAIR, low) if others == [low] else _total_row(hand, 1 + len(others))


def _total_row(hand: int, cards: int) -> Row:
    return Row(SOFT if hands.SOFT[hand] else HARD, int(TOTALS[hand]), cards)


def _among(values: ActionValues, legal: Collection[Action]) -> ActionValues:
    return {action: value for action, value in values.items() if action in legal}


def _cell(values: ActionValues) -> str:
    best = first_best(values)
    if best not in (Action.DOUBLE, Action.SURRENDER):
        return best.value
    others = (*_ALWAYS_LEGAL, Action.SPLIT) if best is Action.SURRENDER else _ALWAYS_LEGAL
    return best.value + first_best({action: values[action] for action in others if action in values}).lower()


def _as_played(cell: str, legal: Collection[Action]) -> str:
    """What the cell says to a hand that has only those actions."""
    return "".join(action for action in wishes(cell) if action in legal).capitalize()
