"""What `bjdesk` exports to programs. Money is in cents, and values are in initial bets."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from bjdesk import simulation
from bjdesk.analysis import api as analyzer
from bjdesk.analysis.results import HandValues
from bjdesk.engine import plugins
from bjdesk.engine.actions import Action, Turn
from bjdesk.engine.arguments import checked_text, checked_whole, checks_call, shown
from bjdesk.engine.cards import Card, parse_cards
from bjdesk.engine.errors import BjdeskError, InputError
from bjdesk.engine.hand import Hand
from bjdesk.engine.money import DOLLAR, MAX_DOLLARS
from bjdesk.engine.rules import Rules
from bjdesk.engine.streams import check_seed, fresh_seed
from bjdesk.engine.words import DEFAULT_PRESET
from bjdesk.files.player_file import load_player
from bjdesk.files.rules_file import load_rules
from bjdesk.players.chart_source import ChartSource
from bjdesk.players.plugin import BetSituation, PluginPlay, Strategy
from bjdesk.players.spec import PlayerSpec
from bjdesk.simulation import NamedPlayer, SimulationPlan
from bjdesk.strategy.betting import BetStyle, Betting, parse_ramp
from bjdesk.strategy.plays import Play
from bjdesk.strategy.situation import Situation
from bjdesk.strategy.table import Seat, Table

__all__ = [
    "Action", "BetSituation", "BjdeskError", "Card", "Figures", "Hand", "HandValues", "RoundResult", "Rules",
    "Simulation", "Situation", "Strategy", "Turn", "hand_values", "play_round", "round_value", "simulate",
]  # fmt: skip

_AMPLE = MAX_DOLLARS * DOLLAR


@dataclass(frozen=True)
class RoundResult:
    net: int  # cents won, insurance included
    hands: tuple[Hand, ...]
    dealer: Hand
    actions: tuple[Action, ...]


@dataclass(frozen=True)
class Figures:
    """One player's results, in betting units a round. A standard error is None where too little was played."""

    name: str
    ev: float  # the best estimate
    ev_se: float | None
    raw_ev: float  # with the luck left in
    raw_ev_se: float | None
    sd: float
    average_bet: float
    time_dealt: float = 1.0  # the share of the time that `leave_cost` leaves for rounds


@dataclass(frozen=True)
class Simulation:
    rounds: int
    players: tuple[Figures, ...]
    notices: tuple[str, ...]  # such as that a plug-in made it run on the slower engine


@checks_call
def play_round(
    player: str | os.PathLike[str] | Strategy = "basic",
    *,
    rules: str | os.PathLike[str] | Rules = DEFAULT_PRESET,
    bet: int = 10 * DOLLAR,
    cards: str = "",
    seed: int | None = None,
) -> RoundResult:
    """One round from a fresh shoe, with `cards` dealt first."""
    table_rules, bet = _rules(rules), checked_whole(bet, "the bet")
    if refusal := table_rules.bet_refusal(bet):
        raise InputError(f"a bet of {bet} cents is refused. {refusal}")
    named = _named_player(player, table_rules)
    if named.spec.asks:
        raise InputError(f"{named.name} asks a person about some hands, so it cannot play a round alone")
    seat = Seat("", named.spec.player(ChartSource(table_rules)))
    seed = fresh_seed() if seed is None else check_seed(checked_whole(seed, "the seed"))
    forced = parse_cards(checked_text(cards, "the cards", "8 9 8 T"))
    table = Table(table_rules, [seat], {seat.owner: 16 * _AMPLE}, seed, forced=forced)
    table.deal({0: bet})
    table.play_computers()
    assert table.round
    spot = table.round.spots[0]
    return RoundResult(spot.net, tuple(spot.hands), table.round.dealer, tuple(spot.actions))


@checks_call
def hand_values(
    hand: str, up: str, *, rules: str | os.PathLike[str] | Rules = DEFAULT_PRESET, unseen: Sequence[int] | None = None
) -> HandValues:
    """The exact value of each action. `unseen` is ten counts, aces to tens, with the hole card among them."""
    cards = parse_cards(checked_text(hand, "the hand", "8 8"))
    upcards = parse_cards(checked_text(up, "the upcard", "T"))
    if len(upcards) != 1:
        raise InputError(f"the dealer shows one card, not {len(upcards)}")
    return analyzer.hand_values(_rules(rules), [card.value for card in cards], upcards[0].value, unseen)


@checks_call
def round_value(rules: str | os.PathLike[str] | Rules = DEFAULT_PRESET, *, shoe: Sequence[int] | None = None) -> float:
    """The exact value of a round with the best play: minus the house edge. `shoe` is ten counts, aces to tens."""
    return analyzer.edge(_rules(rules), shoe)


@checks_call
def simulate(
    *players: str | os.PathLike[str] | Strategy,
    rounds: int,
    rules: str | os.PathLike[str] | Rules = DEFAULT_PRESET,
    ramp: str | None = None,
    enter_at: int | None = None,
    sit_out_below: int | None = None,
    leave_below: int | None = None,
    leave_cost: int = 0,
    seed: int | None = None,
    jobs: int | None = None,
) -> Simulation:
    """One to seven players at one table; by default one who plays basic strategy.

    `ramp`, and the counts to enter, sit out and leave at, are the first one's.
    """
    table_rules = _rules(rules)
    first, *others = (_named_player(player, table_rules) for player in players or ["basic"])
    if ramp is not None:
        steps = parse_ramp(checked_text(ramp, "the ramp", "2:2,3:4"), first.spec.count)
        betting = replace(first.spec.betting, style=BetStyle.RAMP, ramp=steps)
        first = replace(first, spec=replace(first.spec, betting=betting))
    jobs = None if jobs is None else checked_whole(jobs, "the number of jobs")
    plan = SimulationPlan(table_rules, (first, *others), checked_whole(rounds, "the number of rounds"), jobs=jobs)
    plan = replace(
        plan,
        enter_at=None if enter_at is None else checked_whole(enter_at, "the count to enter at"),
        sit_out_below=None if sit_out_below is None else checked_whole(sit_out_below, "the count to sit out below"),
        leave_below=None if leave_below is None else checked_whole(leave_below, "the count to leave below"),
        leave_cost=checked_whole(leave_cost, "the rounds that leaving a shoe costs"),
    )
    result = simulation.run(plan if seed is None else replace(plan, seed=checked_whole(seed, "the seed")))
    figures = (
        Figures(
            each.name,
            each.ev.value,
            each.ev.se,
            each.raw_ev.value,
            each.raw_ev.se,
            each.sd,
            each.average_bet,
            each.time_dealt,
        )
        for each in result.players
    )
    return Simulation(result.rounds, tuple(figures), result.notices)


@dataclass(frozen=True)
class _GivenSpec(PlayerSpec):
    """A player made from a strategy object. Plays by the caller's own object, which no package need register."""

    strategy: Strategy = field(kw_only=True)

    def _make(self, name: str, charts: ChartSource) -> Play:
        return PluginPlay(self.plugin, lambda: self.strategy, charts)

    def _strategy_type(self) -> type[Strategy]:
        return type(self.strategy)


def _named_player(player: str | os.PathLike[str] | Strategy, rules: Rules) -> NamedPlayer:
    if isinstance(player, str | os.PathLike):
        return load_player(os.fsdecode(player), rules)
    if not isinstance(player, Strategy):
        raise InputError(f"a player is a name, or an instance of a subclass of Strategy, not {shown(player)}")
    name = type(player).__name__
    return NamedPlayer(name, _GivenSpec(plugins.PREFIX + name, Betting(unit=rules.min_bet), strategy=player))


def _rules(rules: str | os.PathLike[str] | Rules) -> Rules:
    if isinstance(rules, str | os.PathLike):
        return load_rules(os.fsdecode(rules))
    if not isinstance(rules, Rules):
        raise InputError(f"rules are a preset's name, words, a file or an instance of Rules, not {shown(rules)}")
    return rules
