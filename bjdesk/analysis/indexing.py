"""Index plays for any count: the thresholds that gain most over the chart, and what each gains."""

import functools
import itertools
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace

import numpy as np

from bjdesk.analysis.charting import UpcardColumn, chart_of, row_of_hand
from bjdesk.analysis.count_odds import TILTS, CountOdds
from bjdesk.analysis.hands import COUNTS, MAY_HIT, SIZES, STARTS, Counts, Floats, permissions
from bjdesk.analysis.matchup import insurance_value
from bjdesk.analysis.openings import ILLEGAL, Openings
from bjdesk.analysis.results import IndexReview, OnProgress, RankedIndices
from bjdesk.analysis.sweep import HIT, STAY
from bjdesk.engine.actions import Action
from bjdesk.engine.cards import ACE
from bjdesk.engine.rules import Rules
from bjdesk.strategy.chart import PAIR, UPCARDS, Row, total_row
from bjdesk.strategy.counts import Count
from bjdesk.strategy.indices import Index, IndexSet
from bjdesk.strategy.plays import IndexPlay

Results = dict[Action, Floats]  # for each legal action, its part of a round's result at each reading, in units

LEAST_WORTH = 1e-7  # units a round
_RARE = 1e-7  # of a hand, given the upcard


def generate(rules: Rules, count: Count, on_progress: OnProgress) -> RankedIndices:
    game = _Game(rules, count)
    found: list[tuple[float, Index]] = []
    for done, upcard in enumerate(UPCARDS, 1):
        on_progress(done / (len(UPCARDS) + 1))
        for search in game.searches(upcard).values():
            found += search.indices()
    insurance_ev, insurance = game.best_insurance()
    on_progress(1.0)
    found.sort(key=lambda ranked: -ranked[0])
    evs, plays = tuple(ev for ev, _ in found), tuple(index for _, index in found)
    if insurance is None:
        return RankedIndices(IndexSet(plays), evs)
    return RankedIndices(IndexSet(plays, insurance), (insurance_ev, *evs))


def refit(rules: Rules, count: Count, indices: IndexSet) -> IndexSet:
    """The same plays in the same order, each at its best threshold here, without those that gain nothing."""
    game = _Game(rules, count)
    kept: tuple[Index, ...] = ()
    # A surrender decides which hands are left for the other plays of its cell, so it is fitted first.
    for index in sorted(indices.plays, key=lambda index: index.option is not Action.SURRENDER):
        if (search := game.search_for(index)) and (fitted := search.fitted(index, kept)):
            kept += (fitted,)
    order = [index._replace(threshold=0) for index in indices.plays]
    plays = sorted(kept, key=lambda index: order.index(index._replace(threshold=0)))
    return IndexSet(tuple(plays), None if indices.insurance is None else game.best_insurance()[1])


def review(rules: Rules, count: Count, indices: IndexSet) -> tuple[IndexReview, ...]:
    """One for each of `indices.listed`."""
    game, reviews = _Game(rules, count), []
    if indices.insurance is not None:
        loss = _losses(game.insured()[np.array(game.readings) >= indices.insurance])
        reviews.append(IndexReview(loss, game.best_insurance()[1]))
    for place, index in enumerate(indices.plays):
        search, others = game.search_for(index), indices.plays[:place] + indices.plays[place + 1 :]
        fitted = search.fitted(index, others) if search else None
        reviews.append(IndexReview(search.loss(index, others) if search else 0.0, fitted.threshold if fitted else None))
    return tuple(reviews)


class _Game:
    """A count at a table. Each upcard's hands are valued when they are first wanted."""

    def __init__(self, rules: Rules, count: Count) -> None:
        odds = CountOdds(rules, count)
        self.readings, self._rules, self._count = odds.readings, rules, count
        self._weights, self._shoes = functools.cache(odds.weights), [odds.shoe(tilt) for tilt in TILTS.tolist()]
        self._columns = {upcard: UpcardColumn(rules, upcard) for upcard in UPCARDS}
        self._play = IndexPlay(chart_of(rules, self._columns).chart, count, ())
        self._searches: dict[int, dict[Row, _Search]] = {}
        self._insured = np.zeros(len(self.readings))

    def searches(self, upcard: int) -> dict[Row, "_Search"]:
        """By the total that they are about."""
        if upcard not in self._searches:
            tilted = [Openings(self._rules, upcard, shoe) for shoe in self._shoes]
            hands = _Hands(self._count, tilted, self._columns[upcard].led_to, self._weights)
            self._searches[upcard] = {
                total: _Search(self._rules, self._play, upcard, rows, self.readings)
                for total, rows in _families(hands.results()).items()
            }
            if upcard == ACE and self._rules.insurance:
                self._insured = hands.insured()
        return self._searches[upcard]

    def search_for(self, index: Index) -> "_Search | None":
        return self.searches(index.upcard).get(_family_of(index.row))

    def insured(self) -> Floats:
        """What insuring adds at each reading."""
        self.searches(ACE)
        return self._insured

    def best_insurance(self) -> tuple[float, int | None]:
        ev, threshold = _best_threshold(self.insured(), np.zeros(len(self.readings)), self.readings)
        return ev, None if ev < LEAST_WORTH else threshold


class _Hands:
    """The hands that the chart leads to against one upcard, valued in each tilted shoe."""

    def __init__(
        self, count: Count, tilted: list[Openings], led_to: Floats, weights: Callable[[int, float], Floats]
    ) -> None:
        self._tilted, self._weights = tilted, weights
        self._rules, upcard = tilted[0].matchup.rules, tilted[0].matchup.upcard
        full = self._rules.shoe_counts
        self._led_to, self._upcard_chance = led_to, full[upcard - 1] / sum(full)
        self._tags = 2 * (COUNTS @ np.array(count.tags, np.float64) + count.tags[upcard - 1])

    def results(self) -> dict[Row, Results]:
        rows: dict[Row, Results] = defaultdict(dict)
        playable = ((permissions(self._rules).unsplit & MAY_HIT) > 0) & (self._led_to > _RARE)
        longer = np.flatnonzero(playable & (SIZES > 2))
        opening = [(a, STARTS, [shoe.plays[a] for shoe in self._tilted]) for a in self._tilted[0].plays]
        later = [
            (action, longer, [shoe.values[longer, column] for shoe in self._tilted])
            for action, column in ((Action.STAY, STAY), (Action.HIT, HIT))
        ]
        for action, hands, by_tilt in opening + later:
            values = np.array(by_tilt).T
            legal = playable[hands] & (values[:, 0] != ILLEGAL)
            for hand, result in zip(hands[legal].tolist(), self._weighed(hands[legal], values[legal]), strict=True):
                row = row_of_hand(hand)
                results = rows[row if self._rules.fewest_cards_rewarded else row._replace(cards=min(row.cards, 3))]
                results[action] = results.get(action, 0) + result
        return rows

    def insured(self) -> Floats:
        values = np.array([insurance_value(shoe.blackjack) for shoe in self._tilted]).T
        results: Floats = np.sum(list(self._weighed(STARTS, values)), axis=0)
        return results

    def _weighed(self, hands: Counts, values: Floats) -> Iterator[Floats]:
        for hand, by_tilt in zip(hands.tolist(), values, strict=True):
            weights = self._weights(int(SIZES[hand]) + 1, float(self._tags[hand]))
            yield self._upcard_chance * self._led_to[hand] * (weights @ by_tilt)


def _families(rows: Mapping[Row, Results]) -> dict[Row, dict[Row, Results]]:
    """A total's index also holds for its longer hands and its pair, so those are weighed together."""
    families: dict[Row, dict[Row, Results]] = defaultdict(dict)
    for row in sorted(rows):
        families[_family_of(row)][row] = rows[row]
    return families


def _family_of(row: Row) -> Row:
    return total_row(row) if row.kind == PAIR else row._replace(cards=2)


class _Search:
    """The search for a count's indices.

    Adds the index that gains most until none gains. `IndexPlay` itself says what each would change.
    """

    def __init__(
        self, rules: Rules, play: IndexPlay, upcard: int, rows: Mapping[Row, Results], readings: range
    ) -> None:
        self._rules, self._play, self._upcard, self._rows = rules, play, upcard, rows
        self._readings = readings

    def fitted(self, index: Index, others: tuple[Index, ...]) -> Index | None:
        """At the threshold that adds most to the others; None if none adds anything."""
        ev, fitted = self._tried(index, others, self._result(others))
        return fitted if ev >= LEAST_WORTH else None

    def loss(self, index: Index, others: tuple[Index, ...]) -> float:
        return _losses(self._result((*others, index)) - self._result(others))

    def indices(self) -> Iterator[tuple[float, Index]]:
        chosen: tuple[Index, ...] = ()
        candidates = self._candidates()
        while candidates:
            before = self._result(chosen)
            tried = [self._tried(index, chosen, before) for index in candidates]
            ev = max(gain for gain, _ in tried)
            if ev < LEAST_WORTH:
                return
            equals = (index for gain, index in tried if gain == ev)
            best = max(equals, key=functools.partial(self._aptness, chosen))
            yield ev, best
            chosen += (best,)
            candidates = [index for index in candidates if (index.row, index.option) != (best.row, best.option)]

    def _candidates(self) -> list[Index]:
        """Each row's choices between two actions that are the best at some count, or the chart's."""
        actions: dict[Row, set[Action]] = defaultdict(set)
        for row, results in self._rows.items():
            table = np.array(list(results.values()))
            best = table.argmax(axis=0)[table.any(axis=0)]
            actions[row._replace(cards=2)] |= {list(results)[place] for place in best}
            actions[row._replace(cards=2)].add(self._taken(self._play, row, 0))
        return [
            Index(row, self._upcard, action, 0, below)
            for row, among in actions.items()
            for action, below in itertools.permutations(sorted(among), 2)
        ]

    def _tried(self, index: Index, chosen: tuple[Index, ...], before: Floats) -> tuple[float, Index]:
        above, below = (
            self._result((*chosen, index._replace(threshold=threshold))) - before
            for threshold in (self._readings.start, self._readings.stop)
        )
        ev, threshold = _best_threshold(above, below, self._readings)
        return ev, index._replace(threshold=threshold)

    def _aptness(self, chosen: tuple[Index, ...], index: Index) -> int:
        """How well its two actions name what is played around its threshold, where other indices have a say too."""
        play = replace(self._play, indices=(*chosen, index))
        rows = [row for row in self._rows if row[:2] == index.row[:2]]
        around = index.threshold - 1, index.threshold
        return sum(self._taken(play, row, reading) is index.at(reading) for row in rows for reading in around)

    def _result(self, indices: tuple[Index, ...]) -> Floats:
        play, total = replace(self._play, indices=indices), np.zeros(len(self._readings))
        changes = (i.threshold for i in indices if i.upcard == self._upcard and i.threshold in self._readings)
        for start, end in itertools.pairwise(sorted({self._readings.start, self._readings.stop, *changes})):
            span = slice(start - self._readings.start, end - self._readings.start)
            for row, results in self._rows.items():
                total[span] += results[self._taken(play, row, start)][span]
        return total

    def _taken(self, play: IndexPlay, row: Row, reading: int) -> Action:
        wished = play.wishes(self._rules, row, self._upcard, reading)
        return next((action for action in wished if action in self._rows[row]), Action.STAY)


def _losses(gains: Floats) -> float:
    return float(np.maximum(-gains, 0).sum())


def _best_threshold(above: Floats, below: Floats, readings: range) -> tuple[float, int]:
    """The most that the two gains can add up to, and where to change over. A tie goes to the nearest to zero."""
    totals = above.sum() + np.cumsum(below - above)
    return max(zip(totals.tolist(), readings[1:], strict=False), key=lambda tried: (tried[0], -abs(tried[1])))
