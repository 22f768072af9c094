"""Ways to play a hand. Each also answers the offer of early surrender."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Protocol

from bjdesk.engine.actions import Action
from bjdesk.engine.errors import InputError
from bjdesk.engine.rules import Rules
from bjdesk.engine.streams import Stream
from bjdesk.strategy.chart import HARD, PAIR, Chart, Row, row_of, wishes
from bjdesk.strategy.counts import Count
from bjdesk.strategy.indices import Index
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

    def wishes(self, rules: Rules, row: Row, upcard: int, true_count: int) -> tuple[Action, ...]:
        """The actions in order of preference."""
        charted = wishes(self.chart.cell(row, upcard))
        if rules.charlie and row.cards >= max(3, rules.charlie - 2):
            return charted  # the indices know nothing of a Charlie within reach
        surrender = Action.SURRENDER in charted
        plays: tuple[Action, ...] = tuple(action for action in charted if action is not Action.SURRENDER)
        for index in self._indices_for(row, upcard, splits=Action.SPLIT in charted):
            reached = true_count >= index.threshold
            if index.action is Action.SURRENDER:
                # The indices are for late surrender; an early one is worth more, so they never cancel it.
                surrender = reached or (surrender and rules.surrenders_early)
            else:
                plays = (index.action, index.below) if reached else (index.below,)
        return (Action.SURRENDER, *plays) if surrender else plays

    def _indices_for(self, row: Row, upcard: int, *, splits: bool) -> list[Index]:
        rows = [row._replace(cards=2)]
        if row.kind == PAIR and not splits:
            rows.append(Row(HARD, 2 * row.number))
        return [index for index in self.indices if index.upcard == upcard and index.row in rows]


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
    """Leaves the hand to a person."""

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
