"""Strategies that programmers write, and the guard through which they play."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass, field
from numbers import Real
from typing import Any, TypeVar

from bjdesk.engine import plugins
from bjdesk.engine.actions import Action, Question
from bjdesk.engine.cards import Card
from bjdesk.engine.money import whole_dollars
from bjdesk.engine.plugins import PluginError
from bjdesk.engine.rules import Rules
from bjdesk.engine.streams import Stream
from bjdesk.players.chart_source import ChartSource
from bjdesk.strategy.player import InsuranceHabit, Player
from bjdesk.strategy.plays import ChartPlay
from bjdesk.strategy.seen_cards import ShoeView
from bjdesk.strategy.situation import Situation, Standings

Answer = TypeVar("Answer")


@dataclass(frozen=True, slots=True)
class BetSituation:
    """All that a player may know before the deal. Money is in cents."""

    rules: Rules
    bankroll: int
    usual: int  # what the seat's own way of betting would put up
    shoe: ShoeView
    standings: Standings | None = None  # only in a tournament, where a bet of 0 is the minimum


class Strategy:
    """A way to play and bet, written in Python.

    Subclass this, and override what you like. As it stands it plays basic strategy and makes the usual bet.
    """

    # Set this where `bet` ignores the bankroll and past results, so that a simulation need not play trips.
    steady = False
    _charts: ChartSource | None = None

    def choose(self, situation: Situation) -> Action:
        """One of `situation.legal`. Insurance and early surrender are asked here too."""
        if self._charts is None or self._charts.rules != situation.rules:
            self._charts = ChartSource(situation.rules)
        return _basic_action(self._charts, situation)

    def bet(self, situation: BetSituation) -> int:
        """Cents, which the table holds to whole dollars and its limits; 0 sits out. It may be asked more than once."""
        return situation.usual

    def watch(self, card: Card) -> None:
        """Told each card that has been shown, once, before the next question."""

    def shuffled(self) -> None:
        """Told before the first card of a shoe."""

    def describe(self) -> str:
        """A sentence for set-up: by default the first line of the class's docstring."""
        return inspect.cleandoc(type(self).__doc__ or "").partition("\n")[0]


def load_strategy(name: str) -> type[Strategy]:
    return plugins.load(plugins.STRATEGIES, name, Strategy)


def new_strategy(name: str) -> Strategy:
    return load_strategy(name)()


def self_description(name: str) -> str:
    """In brackets, to follow its name; or what went wrong."""
    try:
        words = plugins.guarded(name, "describe itself", lambda: str(new_strategy(name).describe()))
    except PluginError as fault:
        words = str(fault)
    return f" ({words.strip().rstrip('.')})" if words.strip() else ""


def _basic_action(charts: ChartSource, situation: Situation) -> Action:
    if situation.turn.question is Question.INSURANCE:
        return Action.DECLINE
    return ChartPlay(charts.chart()).choose(situation, Stream(0))


class PluginPlay:
    """A plug-in's strategy, behind a guard.

    A fault raises PluginError, whose fallback is what basic strategy and the usual bet would do.

    The cards come from the view of the shoe, so a strategy made afresh for a resumed table catches up by itself.
    """

    def __init__(self, name: str, make: Callable[[], Strategy], charts: ChartSource) -> None:
        self._name, self._make, self._charts = name, make, charts
        self._strategy: Strategy | None = None
        self._told: tuple[Card, ...] | None = None

    def choose(self, situation: Situation, stream: Stream) -> Action:
        def choose(strategy: Strategy) -> Action:
            action = strategy.choose(situation)
            if action not in situation.legal:
                legal = ", ".join(each.name for each in situation.legal)
                raise PluginError(self._name, f"chose {action!r}, where the choices were {legal}.")
            return Action(action)

        return self._ask("choose an action", choose, situation.shoe, lambda: _basic_action(self._charts, situation))

    def bet(self, situation: BetSituation) -> int:
        def bet(strategy: Strategy) -> int:
            cents: Any = strategy.bet(situation)
            rules = situation.rules
            if isinstance(cents, bool) or not isinstance(cents, Real) or not float(cents) >= 0:
                raise PluginError(self._name, f"bet {cents!r}, which is not a number of cents.")
            held = int(min(max(float(cents), rules.min_bet), rules.bet_ceiling, situation.bankroll))
            return whole_dollars(held) if cents else 0

        return self._ask("choose a bet", bet, situation.shoe, lambda: situation.usual)

    def _ask(
        self, task: str, question: Callable[[Strategy], Answer], shoe: ShoeView, fallback: Callable[[], Answer]
    ) -> Answer:
        try:
            strategy = self._strategy = self._strategy or plugins.guarded(self._name, "start", self._make)
            strategy._charts = self._charts
            plugins.guarded(self._name, "watch the cards", lambda: self._tell(strategy, shoe.cards))
            return plugins.guarded(self._name, task, lambda: question(strategy))
        except PluginError as fault:
            fault.fallback = fallback()
            raise

    def _tell(self, strategy: Strategy, cards: tuple[Card, ...]) -> None:
        told, self._told = self._told, cards
        if told is None or cards[: len(told)] != told:
            strategy.shuffled()
            told = ()
        for card in cards[len(told) :]:
            strategy.watch(card)


@dataclass(frozen=True)
class PluginPlayer(Player):
    """One whose main play is a plug-in, which then also bets and insures."""

    plugin: PluginPlay = field(kw_only=True)

    def decide(self, situation: Situation, stream: Stream) -> Action:
        if situation.turn.question is Question.INSURANCE and self.insurance is InsuranceHabit.NEVER:
            return self.plugin.choose(situation, stream)
        return super().decide(situation, stream)

    def bet(
        self, rules: Rules, bankroll: int, view: ShoeView, doublings: int, standings: Standings | None = None
    ) -> int:
        situation = BetSituation(rules, bankroll, super().bet(rules, bankroll, view, doublings), view, standings)
        return self.plugin.bet(situation) if bankroll >= rules.min_bet else 0
