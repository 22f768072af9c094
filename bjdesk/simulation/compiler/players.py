"""A player as tables, filled by putting every question to its own policies."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product

import numpy as np

from bjdesk.engine.actions import PLAYS, Action, Question, Turn
from bjdesk.engine.cards import ACE
from bjdesk.engine.hand import BEST_TOTAL
from bjdesk.engine.options import RANGES
from bjdesk.engine.rules import Rules
from bjdesk.engine.streams import Stream
from bjdesk.simulation import layout
from bjdesk.simulation.compiler.count_slots import fill_readings
from bjdesk.simulation.compiler.hands import CARDS, Ask, Hands
from bjdesk.simulation.layout import ACE_CARD, TENTHS, TRUE_COUNTS, ZERO_SLOT, Record
from bjdesk.strategy.betting import MAX_COUNT, MAX_DOUBLINGS, BetStyle, Betting
from bjdesk.strategy.chart import HARD, PAIR, SOFT, UPCARDS, Row, doubled_row, row_of, total_row
from bjdesk.strategy.counts import HI_LO, Count
from bjdesk.strategy.indices import Index
from bjdesk.strategy.player import InsuranceHabit, Player
from bjdesk.strategy.plays import ChartPlay, DealerPlay, IndexPlay, MixPlay, NeverBustPlay, Play, RandomPlay, play_for
from bjdesk.strategy.seen_cards import SeenCards, ShoeView
from bjdesk.strategy.situation import Situation

MOVES = {
    Action.HIT: layout.HIT,
    Action.DOUBLE: layout.DOUBLE,
    Action.STAY: layout.STAY,
    Action.DECLINE: layout.STAY,
    Action.SPLIT: layout.SPLIT,
    Action.SURRENDER: layout.SURRENDER,
}
_NUMBERS = {HARD: range(4, 22), SOFT: range(12, 22), PAIR: UPCARDS}
_OPENING_ROWS = [Row(kind, number) for kind in _NUMBERS for number in _NUMBERS[kind]]
_FURTHER_ROWS = [*(row._replace(token=True) for row in _OPENING_ROWS), *map(doubled_row, range(12, BEST_TOTAL))]
# By the row, and whether the question is early surrender.
_ROWS = {
    key: place for place, key in enumerate([*product(_OPENING_ROWS, (False, True)), *product(_FURTHER_ROWS, (False,))])
}
_ANY_VIEW = SeenCards(1).view
_UNUSED_STREAM = Stream(0)


@dataclass(frozen=True, slots=True)
class _FixedCount(Count):
    """A count that always reads the same.

    Stands in for a player's count, to learn what the player does at one true count.
    """

    value: int = 0

    def true(self, view: ShoeView) -> int:
        return self.value


def compiles(player: Player) -> bool:
    """Whether the player's answers depend on nothing that the tables leave out. A subclass's might."""
    parts = parts_of(player.play)
    counted = [part for part in parts if isinstance(part, IndexPlay)]
    thresholds = [player.insures_from or 0, *(index.threshold for part in counted for index in part.indices)]
    return (
        all(type(part) in (ChartPlay, IndexPlay, DealerPlay, NeverBustPlay, RandomPlay) for part in parts)
        and type(player.count) is Count
        and all(part.count == player.count for part in counted)
        and all(abs(threshold) <= MAX_COUNT for threshold in thresholds)
        and longest_row(player) <= RANGES["charlie"][-1]
    )


def parts_of(play: Play) -> list[Play]:
    parts = [play.rest, *play.cells.values()] if type(play) is MixPlay else [play]
    return list({id(part): part for part in parts}.values())


def plays_at_random(player: Player) -> bool:
    return any(isinstance(part, RandomPlay) for part in parts_of(player.play))


def longest_row(player: Player) -> int:
    charts = (part.chart for part in parts_of(player.play) if isinstance(part, ChartPlay | IndexPlay))
    return max((row.cards for chart in charts for row in chart.rows), default=2)


def habit_row(row: Row, *, early: bool) -> int:
    return _ROWS[row._replace(cards=2), early]


def situation_of(rules: Rules, ask: Ask) -> Situation:
    return Situation(rules, ask.turn, ask.legal, _ANY_VIEW)


def fill_strategy(strategy: Record, hands: Hands, player: Player) -> None:
    fill_readings(strategy, player.count.for_deck(hands.rules.deck))
    _fill_mistakes(strategy, player)
    fill_moves(strategy, hands, player.play)
    _fill_insurance(strategy, hands, player)


def indices_near(play: IndexPlay, situation: Situation) -> list[Index]:
    """All that may bear on this hand, and few besides."""
    row, upcard = row_of(situation)._replace(cards=2), situation.turn.upcard.value
    rows = (row, total_row(row)) if row.kind == PAIR else (row,)
    return [index for index in play.indices if index.upcard == upcard and index.row in rows]


def moves_by_count(play: IndexPlay, situation: Situation) -> list[int]:
    """A move for each slot. The play is asked again only where an index may change its mind."""
    thresholds = {index.threshold for index in indices_near(play, situation)}
    starts = [-ZERO_SLOT, *sorted(thresholds)]
    moves: list[int] = []
    for start, end in zip(starts, [*starts[1:], ZERO_SLOT + 1], strict=True):
        wishes = play.wishes(situation.rules, row_of(situation), situation.turn.upcard.value, start)
        moves += [MOVES[situation.first_legal(wishes)]] * (end - start)
    return moves


def _fill_mistakes(strategy: Record, player: Player) -> None:
    strategy["mistake_rate"] = player.mistake_rate
    strategy["errs"] = bool(player.mistake_rate or player.habits)
    for (row, upcard, planned, taken), rate in player.habit_rates.items():
        pair = {planned, taken}
        early = pair == {Action.SURRENDER, Action.DECLINE}
        if row is None and upcard == ACE and pair == {Action.INSURE, Action.DECLINE}:
            strategy["insurance_habits"][int(planned is Action.INSURE)] = rate
        elif (
            row
            and (row, early) in _ROWS
            and upcard in UPCARDS
            and (early or (planned is not taken and pair <= set(PLAYS)))
        ):
            strategy["habits"][upcard - 1, habit_row(row, early=early), MOVES[planned], MOVES[taken]] = rate


def _fill_insurance(strategy: Record, hands: Hands, player: Player) -> None:
    strategy["insures_exactly"] = player.insurance is InsuranceHabit.EXACT
    starts = [-ZERO_SLOT, player.insures_from or 0]  # it can change its mind only at its index
    lengths = np.diff([*starts, ZERO_SLOT + 1])
    at_each_count = [replace(player, count=_FixedCount("", HI_LO.tags, value=at), habits=()) for at in starts]
    for state, hand in enumerate(hands.states):
        turn = Turn(Question.INSURANCE, hand, CARDS[ACE_CARD], 1, TENTHS)
        if len(hand.cards) == 2 and not hand.from_split and (legal := hands.rules.legal_actions(turn)):
            situation = Situation(hands.rules, turn, legal, _ANY_VIEW)
            answers = (asked.decide(situation, _UNUSED_STREAM) for asked in at_each_count)
            strategy["insures"][state] = np.repeat([answer is Action.INSURE for answer in answers], lengths)
    reasons = strategy["insures_exactly"], strategy["insures"].any(), strategy["insurance_habits"].any()
    strategy["may_insure"] = hands.rules.insurance and any(reasons)
    strategy["hears_offers"] = [hands.rules.asks_early_surrender(upcard) for upcard in CARDS]
    strategy["hears_offers"][ACE_CARD] |= strategy["may_insure"]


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
        if answer.count(answer[0]) == len(answer):
            moves[ask.cell] = answer[0]
        else:
            moves[ask.cell], counted_moves[ask.cell] = layout.BY_COUNT, answer


def _answer(play: Play, situation: Situation) -> Sequence[int]:
    play = play_for(play, situation)
    if isinstance(play, IndexPlay):
        return moves_by_count(play, situation)
    return [layout.AT_RANDOM if isinstance(play, RandomPlay) else MOVES[play.choose(situation, _UNUSED_STREAM)]]


def fill_bets(bettor: Record, rules: Rules, betting: Betting, hand: int) -> None:
    """`hand` is which of the player's hands this seat holds."""
    steps = range(MAX_DOUBLINGS + 1)
    wishes = np.array([[betting.wish(0, count, doublings) for count in TRUE_COUNTS] for doublings in steps])
    plays = np.array([hand < betting.hands(count) and betting.plays(count, entered=True) for count in TRUE_COUNTS])
    bettor["bets"] = wishes.clip(rules.min_bet, rules.bet_ceiling) * plays
    for field, entered in ("enter_slot", False), ("exit_slot", True):
        lowest = betting.plays_from(entered=entered)
        bettor[field] = 0 if lowest is None else ZERO_SLOT + lowest
    bettor["is_spare"] = hand > 0
    bettor["doublings_after"] = [[betting.doublings_after(step, net) for net in (-1, 0, 1)] for step in steps]
    bettor["percent"] = betting.percent if betting.style is BetStyle.FRACTION else 0
