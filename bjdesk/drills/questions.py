"""What every drill has in common: the table that it teaches for, and the shape of a question."""

import functools
import random
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple, TypeVar

from bjdesk.coach.grading import Standard
from bjdesk.engine.actions import Action
from bjdesk.engine.cards import ACE, Card, Deck
from bjdesk.engine.money import DOLLAR, format_money
from bjdesk.engine.rules import Rules
from bjdesk.players.chart_source import ChartSource
from bjdesk.players.spec import PlayerSpec
from bjdesk.strategy.betting import BetStyle
from bjdesk.strategy.chart import Chart
from bjdesk.strategy.counts import Count
from bjdesk.strategy.indices import IndexSet


class Spread(NamedTuple):
    """A bet on each of several hands, as an answer. As a number it is the dollars on them all."""

    hands: int
    dollars: float

    def __float__(self) -> float:
        return float(self.hands * self.dollars)


Answer = Action | float | Spread
Topic = TypeVar("Topic")
Hands = tuple[tuple[Card, ...], ...]


@dataclass(frozen=True, eq=False)
class Lesson:
    """Where the answers come from."""

    charts: ChartSource
    plan: PlayerSpec
    standard: Standard = Standard.BASIC
    misses: Mapping[str, int] = field(default_factory=dict)  # by the review queue's keys

    @property
    def rules(self) -> Rules:
        return self.charts.rules

    @property
    def count(self) -> Count:
        return self.plan.count.for_deck(self.deck)

    @property
    def deck(self) -> Deck:
        return self.rules.deck

    @property
    def shoe_size(self) -> int:
        return self.rules.shoe_size

    @property
    def own_chart(self) -> bool:
        return self.standard is Standard.INDICES and bool(self.plan.chart)

    @functools.cached_property
    def chart(self) -> Chart:
        """For hands that are played without a count."""
        return self.plan.chart_in(self.charts) if self.own_chart else self.charts.chart()

    @property
    def indices(self) -> IndexSet:
        return self.plan.indices_in(self.charts)

    @property
    def stake(self) -> int:
        """The bet that costs are told for."""
        return self._within_limits(self.plan.betting.unit)

    @property
    def ramps(self) -> bool:
        return self.plan.betting.style is BetStyle.RAMP

    def bet(self, reading: int) -> int:
        """On each hand, by the ramp and as the table would take it; 0 sits out."""
        wish = replace(self.plan.betting, style=BetStyle.RAMP).wish(0, reading, 0)
        return wish and self._within_limits(wish)

    def wager(self, reading: int) -> float | Spread:
        """In dollars, with the number of hands where the ramp plays more than one."""
        hands, dollars = replace(self.plan.betting, style=BetStyle.RAMP).hands(reading), self.bet(reading) / DOLLAR
        return Spread(hands, dollars) if hands > 1 else dollars

    @property
    def spreads(self) -> bool:
        return self.plan.betting.most_hands > 1

    def _within_limits(self, bet: int) -> int:
        return min(max(bet, self.rules.min_bet), self.rules.bet_ceiling)


class Scene(NamedTuple):
    """What lies on the felt."""

    hand: tuple[Card, ...] = ()
    upcard: Card | None = None
    facts: tuple[tuple[str, str], ...] = ()  # each a name and its figure
    discards: int | None = None  # cards in the tray
    flashes: tuple[Hands, ...] = ()  # shown one after another; of several hands, the first is the dealer's
    asked: str = ""  # the name of the figure that is wanted beside the tray
    betting: bool = False  # the answer goes in the circle, as chips


class Price(NamedTuple):
    """The analyzer's word on an answer."""

    cost: float  # in initial bets
    words: str
    values: Mapping[Action, float] = {}


@dataclass(frozen=True)
class DrillQuestion:
    lesson: Lesson
    key: str  # in the review queue
    prompt: str
    title: str  # for a list of what was missed
    scene: Scene
    answer: Answer
    reason: str

    @property
    def takes_hands(self) -> bool:
        """Whether an answer may give a number of hands too."""
        return self.scene.betting and self.lesson.spreads

    def refusal(self, number: float) -> str:
        """Why that is no answer at all, and so no miss either."""
        return ""

    def accepts(self, given: Answer) -> bool:
        return given == self.answer

    def text(self, answer: Answer) -> str:
        return f"{float(answer):g}".replace("-", "−")

    def verdict(self, given: Answer) -> str:
        text = self.text(given)
        return f"{text} was right." if self.accepts(given) else f"{self.text(self.answer)}, not {text.lower()}."

    def price(self, given: Answer) -> Price:
        """It loads the analyzer, so the window calls it in a child process."""
        raise NotImplementedError


def wager_text(wager: float | Spread) -> str:
    """$40, or 2 × $40."""
    if isinstance(wager, Spread):
        return f"{wager.hands} × {wager_text(wager.dollars)}"
    return format_money(round(wager * DOLLAR))


def value_name(value: int) -> str:
    return "ace" if value == ACE else str(value)


def varied(weights: Mapping[Topic, float], number: int, rng: random.Random) -> list[Topic]:
    """Drawn by weight, and none again until half of the others have had their turn."""
    chosen: list[Topic] = []
    gap = min(max(len(weights) // 2, 1), len(weights) - 1)
    while len(chosen) < number:
        resting = chosen[-gap:] if gap else []
        fresh = [topic for topic in weights if topic not in resting]
        chosen += rng.choices(fresh, [weights[topic] for topic in fresh])
    return chosen
