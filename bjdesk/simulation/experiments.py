"""Experiments that play two ways on the same cards: what they ask, and what they find."""

from collections import Counter
from dataclasses import dataclass

from bjdesk.engine.actions import Action, Question, Turn
from bjdesk.engine.cards import ACE, VALUE_NAMES, Card, format_cards, parse_cards
from bjdesk.engine.errors import InputError
from bjdesk.engine.hand import Hand
from bjdesk.engine.money import DOLLAR
from bjdesk.players.spec import COUNTER, PUBLISHED_HI_LO
from bjdesk.simulation.plan import NamedPlayer, SimulationPlan, check_range
from bjdesk.simulation.results import Estimate
from bjdesk.strategy.betting import count_limit


@dataclass(frozen=True)
class Comparison:
    """A forced hand, played by the plan's player and a rival, or by that player after each of two first actions."""

    plan: SimulationPlan
    hand: str
    upcard: str
    rival: NamedPlayer | None = None
    actions: tuple[Action, Action] | None = None
    # The first player's count when the hand is played, with its cards and the upcard counted.
    lowest_count: int | None = None
    highest_count: int | None = None

    def __post_init__(self) -> None:
        _check_lone_steady_player(self.plan)
        if (self.rival is None) == (self.actions is None):
            raise InputError("compare either two players or two actions, as in --action S --action H")
        limit = count_limit(self.plan.players[0].spec.count)
        for count in self.lowest_count, self.highest_count:
            check_range("a count", count, -limit, limit)
        lowest, highest = self.lowest_count, self.highest_count
        if lowest is not None and highest is not None and lowest > highest:
            raise InputError(f"the lowest count ({lowest}) is above the highest ({highest}): swap them")
        self._check_cards()
        if self.actions:
            self._check_actions(*self.actions)

    @property
    def held(self) -> Hand:
        return Hand(parse_cards(self.hand), DOLLAR, DOLLAR)

    @property
    def up(self) -> Card:
        return parse_cards(self.upcard)[0]

    @property
    def about_insurance(self) -> bool:
        return bool(self.actions and Action.INSURE in self.actions)

    @property
    def before_the_peek(self) -> bool:
        """Whether the choice comes before the peek. If not, values are given that the peek finds nothing."""
        early = self.plan.rules.asks_early_surrender(self.up) and len(self.held.cards) == 2
        return self.about_insurance or (early and (not self.actions or Action.SURRENDER in self.actions))

    def _check_cards(self) -> None:
        rules, cards = self.plan.rules, self.held.cards
        if len(cards) < 2 or len(parse_cards(self.upcard)) != 1:
            raise InputError('give a hand of two or more cards and one upcard, as in --hand "T 6" --up T')
        for value, wanted in Counter(card.value for card in (*cards, self.up)).items():
            if wanted > rules.shoe_counts[value - 1]:
                raise InputError(f"the shoe does not hold {wanted} cards of value {VALUE_NAMES[value - 1]}")
        for length in range(2, len(cards) + 1):
            turn = Turn(Question.PLAY, Hand(cards[:length]), self.up, 1, 0)
            if not self.about_insurance and not rules.legal_actions(turn):
                raise InputError(f"{format_cards(cards[:length])} leaves nothing to decide: give a hand still in play")

    def _check_actions(self, first: Action, second: Action) -> None:
        if first is second:
            raise InputError(f"both actions are {first}: give two that differ")
        if self.about_insurance and (Action.DECLINE not in (first, second) or len(self.held.cards) > 2):
            raise InputError("insurance compares with declining it, on two cards: use --action I --action N")
        if self.about_insurance and self.up.value != ACE:
            raise InputError("insurance is offered only under an ace: use --up A")
        for action in first, second:
            question = Question.PLAY
            if self.about_insurance:
                question = Question.INSURANCE
            elif self.before_the_peek and action in (Action.SURRENDER, Action.DECLINE):
                question = Question.EARLY_SURRENDER
            if refusal := self.plan.rules.refusal(action, Turn(question, self.held, self.up, 1, DOLLAR)):
                raise InputError(f"{action} is not allowed on {format_cards(self.held.cards)}. {refusal}")


@dataclass(frozen=True)
class ComparisonResult:
    """What a comparison found. In initial bets, each time the hand comes up. The estimates are None if it never did."""

    comparison: Comparison
    rounds: int
    trials: int
    names: tuple[str, str]
    values: tuple[Estimate, Estimate] | None
    difference: Estimate | None  # the first less the second
    frequency: float | None  # of such a round; None for a hand of over two cards, as that depends on the play
    stopped: bool
    notices: tuple[str, ...]


@dataclass(frozen=True)
class Deviation:
    hand: str  # a chart's row, or "insurance"
    upcard: str
    action: Action  # taken at or above the index
    index: int | None  # None where insurance follows no count
    worth: Estimate  # units a round, at the player's bets
    frequency: float  # of rounds in which it departs from the chart


@dataclass(frozen=True)
class Ranking:
    plan: SimulationPlan
    rounds: int
    deviations: tuple[Deviation, ...]  # the most valuable first
    total: Estimate
    stopped: bool
    notices: tuple[str, ...]


def check_ranking(plan: SimulationPlan) -> None:
    _check_lone_steady_player(plan)
    named_player = plan.players[0]
    if "random" in named_player.spec.plays:
        raise InputError(
            f"{named_player.name} plays at random, so a round cannot be played again: use a counter such as hi-lo"
        )
    if not {COUNTER, PUBLISHED_HI_LO} & set(named_player.spec.plays):
        raise InputError(f"{named_player.name} has no index plays to rank: use a counter such as hi-lo")


def _check_lone_steady_player(plan: SimulationPlan) -> None:
    if len(plan.players) > 1:
        raise InputError("an experiment seats one player at a time")
    if plan.betting_of(0).most_hands > 1:
        raise InputError("an experiment plays one hand at a time: give a ramp whose steps bet on one, as in 2:2,3:4")
    if plan.in_trips:
        raise InputError("an experiment needs flat bets or a ramp, not bets that follow the bankroll or past results")
