"""Writing a way to play down as a chart, by asking it about a hand from each cell."""

from dataclasses import replace
from itertools import combinations_with_replacement

from bjdesk.engine.actions import Action, Question, Turn
from bjdesk.engine.cards import ACE, TEN, VALUE_NAMES, Card
from bjdesk.engine.hand import Hand
from bjdesk.engine.rules import Rules
from bjdesk.engine.streams import Stream
from bjdesk.players.chart_source import ChartSource
from bjdesk.players.perfect import PerfectPlay
from bjdesk.players.spec import BASIC, COUNTER, OWN_CHART, PUBLISHED_HI_LO, PlayerSpec, play_kind
from bjdesk.strategy.chart import PAIR, SOFT, UPCARDS, Grid, GridRow, Row
from bjdesk.strategy.plays import AskPlay, Play, RandomPlay
from bjdesk.strategy.seen_cards import ShoeView
from bjdesk.strategy.situation import Situation


def as_chart(spec: PlayerSpec, charts: ChartSource) -> PlayerSpec:
    """The same player with its main play as its own chart. One that no chart could hold comes back as it is."""
    if spec.play == BASIC:
        return replace(spec, play=OWN_CHART)
    if spec.chart or spec.play in (OWN_CHART, PUBLISHED_HI_LO, COUNTER):
        return spec
    play = play_kind(spec.play).make(spec, charts)
    if isinstance(play, PerfectPlay | RandomPlay | AskPlay):
        return spec
    return replace(spec, play=OWN_CHART, chart=_written_down(play, charts))


def _written_down(play: Play, charts: ChartSource) -> Grid:
    listed = charts.chart().rows
    rows = [row for row in listed if row.opening or row._replace(cards=2, token=False) not in listed]
    hands = {row: _example(row) for row in rows}
    return tuple(GridRow(row, tuple(_cell(play, charts.rules, row, hands[row], up) for up in UPCARDS)) for row in rows)


def _example(row: Row) -> Hand:
    if row.kind == PAIR:
        return _hand((row.number, row.number))
    hands = map(_hand, combinations_with_replacement(range(ACE, TEN + 1), row.cards))
    return next(hand for hand in hands if (hand.total, hand.soft) == (row.number, row.kind == SOFT))


def _hand(values: tuple[int, ...]) -> Hand:
    return Hand(tuple(Card(VALUE_NAMES[value - 1]) for value in values))


def _cell(play: Play, rules: Rules, row: Row, hand: Hand, upcard: int) -> str:
    turn = Turn(Question.PLAY, hand, Card(VALUE_NAMES[upcard - 1]), hands=1, funds=0)
    shoe = ShoeView((0,) * len(VALUE_NAMES), rules.shoe_counts, deck=rules.deck)

    def choice(*barred: Action) -> Action:
        barred += () if row.kind == PAIR else (Action.SPLIT,)
        legal = tuple(action for action in rules.legal_actions(turn) if action not in barred)
        return play.choose(Situation(rules, turn, legal, shoe), Stream(0))

    first = choice()
    if first is Action.DOUBLE:
        return first + choice(Action.DOUBLE, Action.SURRENDER, Action.SPLIT).lower()
    return first + choice(Action.DOUBLE, Action.SURRENDER).lower() if first is Action.SURRENDER else first.value
