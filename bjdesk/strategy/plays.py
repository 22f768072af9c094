"""Ways to play a hand. Each also answers the offer of early surrender."""

import functools
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Protocol

from bjdesk.engine.actions import Action
from bjdesk.engine.errors import InputError
from bjdesk.engine.rules import Rules
from bjdesk.engine.streams import Stream
from bjdesk.strategy.chart import PAIR, Chart, Row, row_of, total_row, wishes
from bjdesk.strategy.counts import Count
from bjdesk.strategy.indices import FAB_4, OPTIONS, Index
from bjdesk.strategy.situation import Situation


class Play(Protocol):
    def choose(self, situation: Situation, stream: Stream) -> Action:
        """One of the situation's legal actions. All chance comes from `stream`, the seat's own."""


@dataclass(frozen=True)
class ChartPlay:
    chart: Chart

    def choose(self, situation: Situation, stream: Stream) -> Action:
        return situation.first_legal(wishes(self.chart.cell(row_of(situation), situation.turn.upcard.value)))


@dataclass(frozen=True)
class IndexPlay:
    """A chart, changed by the true count where an index says so."""

    chart: Chart
    count: Count
    indices: tuple[Index, ...]

    def choose(self, situation: Situation, stream: Stream) -> Action:
        true_count = self.count.true(situation.shoe)
        row, upcard = row_of(situation), situation.turn.upcard.value
        return situation.first_legal(self.wishes(situation.rules, row, upcard, true_count))

    def index_behind(self, situation: Situation) -> Index | None:
        """The nearest index at which this very hand's play changes, with the plays on either side of it.

        There is none where, say, an index for staying is moot because the hand surrenders at any count.
        """
        row, upcard, reading = row_of(situation), situation.turn.upcard.value, self.count.true(situation.shoe)
        rows = (row._replace(cards=2), total_row(row)) if row.kind == PAIR else (row._replace(cards=2),)
        thresholds = {index.threshold for each in rows for index in self._cells.get((each, upcard), ())}
        for threshold in sorted(thresholds, key=lambda threshold: abs(threshold - 0.5 - reading)):
            at, below, now = (
                situation.first_legal(self.wishes(situation.rules, row, upcard, count))
                for count in (threshold, threshold - 1, reading)
            )
            if at is not below and now is (at if reading >= threshold else below):
                return Index(rows[0], upcard, at, threshold, below)
        return None

    def wishes(self, rules: Rules, row: Row, upcard: int, true_count: int) -> tuple[Action, ...]:
        """The actions in order of preference.

        An index decides one option, such as whether to double, so a cell may have several, in any order. They take
        the place of the chart's play there, except that its surrender stands until an index decides that too.
        """
        charted = wishes(self.chart.cell(row, upcard))
        if rules.fewest_cards_rewarded and row.cards >= max(3, rules.fewest_cards_rewarded - 2):
            return charted  # the indices know nothing of a Charlie or a bonus within reach
        deciding = self._deciding(row, upcard, true_count, splits=Action.SPLIT in charted)
        surrenders = Action.SURRENDER in charted
        plays: list[Action] = [action for action in charted if action is not Action.SURRENDER]
        if giving_up := deciding.pop(Action.SURRENDER, None):
            # The Fab 4 are for late surrender; an early one is worth more, so they never cancel it.
            stands = surrenders and rules.surrenders_early and giving_up in FAB_4
            surrenders = stands or giving_up.at(true_count) is Action.SURRENDER
            if giving_up.row == row and giving_up.otherwise is not plays[0]:
                plays.insert(0, giving_up.otherwise)
        if deciding:
            indices = [deciding[option] for option in OPTIONS if option in deciding]
            taken = [index.option for index in indices if index.at(true_count) is index.option]
            last = indices[-1]
            if row.cards > 2 and last.option is Action.DOUBLE:
                return charted  # a longer hand cannot double, and may have a row of its own
            plays = [*taken, last.otherwise]
            if last.otherwise is Action.DOUBLE:  # in place of a split, and it may not be allowed
                plays.append(wishes(self.chart.cell(total_row(row), upcard))[-1])
        return (Action.SURRENDER, *plays) if surrenders else tuple(plays)

    def _deciding(self, row: Row, upcard: int, true_count: int, *, splits: bool) -> dict[Action, Index]:
        """By option. Where a pair is not split, its total's indices decide whatever its own do not."""
        own = self._by_option(row._replace(cards=2), upcard, true_count)
        if row.kind != PAIR or (splits and Action.SPLIT not in own):
            return own
        totals = self._by_option(total_row(row), upcard, true_count)
        if splits:
            totals.pop(Action.SURRENDER, None)  # it was weighed against a worse play than the split
        return totals | own

    def _by_option(self, row: Row, upcard: int, true_count: int) -> dict[Action, Index]:
        """Of several for one option: the highest that the count has reached, or else the lowest."""
        found: dict[Action, Index] = {}
        for index in self._cells.get((row, upcard), ()):
            if index.option not in found or true_count >= index.threshold:
                found[index.option] = index
        return found

    @functools.cached_property
    def _cells(self) -> dict[tuple[Row, int], list[Index]]:
        cells: dict[tuple[Row, int], list[Index]] = {}
        for index in sorted(self.indices, key=lambda index: index.threshold):
            cells.setdefault((index.row, index.upcard), []).append(index)
        return cells


@dataclass(frozen=True)
class MixPlay:
    """A way to play for some cells of the chart, and another for all the rest."""

    rest: Play
    cells: Mapping[tuple[Row, int], Play]  # by two-card row and upcard

    def choose(self, situation: Situation, stream: Stream) -> Action:
        return play_for(self, situation).choose(situation, stream)


def play_for(play: Play, situation: Situation) -> Play:
    """The part of a mix that answers here; any other play answers itself."""
    if not isinstance(play, MixPlay):
        return play
    return play.cells.get((row_of(situation)._replace(cards=2), situation.turn.upcard.value), play.rest)


@dataclass(frozen=True)
class AskPlay:
    """The play that leaves the hand to a person."""

    def choose(self, situation: Situation, stream: Stream) -> Action:
        raise InputError("this player asks a person about some hands, so it can only sit in a person's seat")


@dataclass(frozen=True)
class DealerPlay:
    def choose(self, situation: Situation, stream: Stream) -> Action:
        hits = situation.rules.dealer_hits(situation.turn.hand)
        return situation.first_legal((Action.HIT,) if hits else ())


@dataclass(frozen=True)
class NeverBustPlay:
    def choose(self, situation: Situation, stream: Stream) -> Action:
        hand = situation.turn.hand
        return situation.first_legal((Action.HIT,) if hand.total < (18 if hand.soft else 12) else ())


@dataclass(frozen=True)
class RandomPlay:
    def choose(self, situation: Situation, stream: Stream) -> Action:
        return situation.legal[stream.below(len(situation.legal))]
