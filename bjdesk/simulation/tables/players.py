"""A player as tables, filled by putting every question to its own policies."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from bjdesk.engine.actions import Action, Question, Turn
from bjdesk.engine.rules import RANGES, Rules
from bjdesk.engine.streams import Stream
from bjdesk.simulation import layout
from bjdesk.simulation.layout import ACE_CARD, SLOTS, TENTHS, TRUE_COUNTS, VALUES, ZERO_SLOT, Record
from bjdesk.simulation.tables.hands import CARDS, Ask, Hands
from bjdesk.strategy.betting import MOST_DOUBLINGS, MOST_TRUE_COUNT, BetStyle, Betting
from bjdesk.strategy.chart import row_of
from bjdesk.strategy.counts import HI_LO, Count
from bjdesk.strategy.player import InsuranceHabit, Player
from bjdesk.strategy.plays import ChartPlay, DealerPlay, IndexPlay, NeverBustPlay, Play, RandomPlay
from bjdesk.strategy.situation import Situation
from bjdesk.strategy.watcher import ShoeView, Watcher

MOVES = {
    Action.HIT: layout.HIT,
    Action.DOUBLE: layout.DOUBLE,
    Action.STAY: layout.STAY,
    Action.DECLINE: layout.STAY,
    Action.SPLIT: layout.SPLIT,
    Action.SURRENDER: layout.SURRENDER,
}
_ANY_VIEW = Watcher(1).view
_UNUSED_STREAM = Stream(0)


@dataclass(frozen=True, slots=True)
class _FixedCount(Count):
    """Stands in for a player's count, to learn what the player does at one true count."""

    value: int = 0

    def true(self, view: ShoeView) -> int:
        return self.value


def compiles(player: Player) -> bool:
    """Whether the player's answers depend on nothing that the tables leave out. A subclass's might."""
    play = player.play
    if type(play) is IndexPlay:
        in_range = all(abs(index.threshold) <= MOST_TRUE_COUNT for index in play.indices)
        if play.count != player.count or not in_range:
            return False
    known = type(play) in (ChartPlay, IndexPlay, DealerPlay, NeverBustPlay, RandomPlay)
    return known and player.count == HI_LO and not player.habits and longest_row(player) <= RANGES["charlie"][-1]


def longest_row(player: Player) -> int:
    play = player.play
    return max((row.cards for row in play.chart.rows), default=2) if isinstance(play, ChartPlay | IndexPlay) else 2


def situation_of(rules: Rules, ask: Ask) -> Situation:
    return Situation(rules, ask.turn, ask.legal, _ANY_VIEW)


def fill_strategy(strategy: Record, hands: Hands, player: Player, sit_out_below: int | None) -> None:
    strategy["tags"][:VALUES] = player.count.tags
    strategy["mistake_rate"] = player.mistake_rate
    fill_moves(strategy, hands, player.play)
    _fill_insurance(strategy, hands, player)
    _fill_bets(strategy, hands.rules, player.betting, sit_out_below)


def moves_by_count(play: IndexPlay, situation: Situation) -> list[int]:
    """A move for each slot. The play is asked again only where an index may change its mind."""
    thresholds = {index.threshold for index in play.indices if index.upcard == situation.turn.upcard.value}
    starts = [-ZERO_SLOT, *sorted(thresholds)]
    moves: list[int] = []
    for start, end in zip(starts, [*starts[1:], ZERO_SLOT + 1], strict=True):
        wishes = play.wishes(situation.rules, row_of(situation), situation.turn.upcard.value, start)
        moves += [MOVES[situation.first_legal(wishes)]] * (end - start)
    return moves


def _fill_insurance(strategy: Record, hands: Hands, player: Player) -> None:
    strategy["insures_exactly"] = player.insurance is InsuranceHabit.EXACT
    at_each_count = [replace(player, count=_FixedCount("", HI_LO.tags, value=count)) for count in TRUE_COUNTS]
    for state, hand in enumerate(hands.states):
        turn = Turn(Question.INSURANCE, hand, CARDS[ACE_CARD], 1, TENTHS)
        if len(hand.cards) == 2 and not hand.from_split and (legal := hands.rules.legal_actions(turn)):
            situation = Situation(hands.rules, turn, legal, _ANY_VIEW)
            answers = (asked.decide(situation, _UNUSED_STREAM) for asked in at_each_count)
            strategy["insures"][state] = [answer is Action.INSURE for answer in answers]
    strategy["may_insure"] = hands.rules.insurance and (strategy["insures_exactly"] or strategy["insures"].any())


def fill_moves(strategy: Record, hands: Hands, play: Play) -> None:
    moves, counted_moves = strategy["moves"], strategy["counted_moves"]
    moves[:] = layout.STAY
    moves[:, :, [state for state, hand in enumerate(hands.states) if len(hand.cards) < 2]] = layout.HIT
    answers: dict[object, Sequence[int]] = {}
    for ask in hands.asks:
        question = (*ask.cell[1:], ask.legal)  # the modes matter only through what they make legal
        if question not in answers:
            answers[question] = _answer(play, situation_of(hands.rules, ask))
        answer = answers[question]
        if len(set(answer)) == 1:
            moves[ask.cell] = answer[0]
        else:
            moves[ask.cell], counted_moves[ask.cell] = layout.BY_COUNT, answer


def _answer(play: Play, situation: Situation) -> Sequence[int]:
    if isinstance(play, IndexPlay):
        return moves_by_count(play, situation)
    return [layout.AT_RANDOM if isinstance(play, RandomPlay) else MOVES[play.choose(situation, _UNUSED_STREAM)]]


def _fill_bets(strategy: Record, rules: Rules, betting: Betting, sit_out_below: int | None) -> None:
    steps = range(MOST_DOUBLINGS + 1)
    wishes = np.array([[betting.wish(0, count, doublings) for count in TRUE_COUNTS] for doublings in steps])
    strategy["bets"] = np.where(wishes > 0, wishes.clip(rules.min_bet, rules.bet_ceiling), 0)
    if sit_out_below is not None:
        strategy["bets"][:, np.arange(SLOTS) < ZERO_SLOT + sit_out_below] = 0
    strategy["doublings_after"] = [[betting.doublings_after(step, net) for net in (-1, 0, 1)] for step in steps]
    strategy["percent"] = betting.percent if betting.style is BetStyle.FRACTION else 0
