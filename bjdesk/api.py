"""What `bjdesk` exports to programs. Money is in cents, and values are in initial bets."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from bjdesk import simulation
from bjdesk.analysis import api as analyzer
from bjdesk.analysis.results import HandValues
from bjdesk.engine import plugins
from bjdesk.engine.actions import Action, Turn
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


@dataclass(frozen=True)
class Simulation:
    rounds: int
    players: tuple[Figures, ...]
    notices: tuple[str, ...]  # such as that a plug-in made it run on the slower engine


def play_round(
    player: str | Strategy = "basic",
    *,
    rules: str | Rules = DEFAULT_PRESET,
    bet: int = 10 * DOLLAR,
    cards: str = "",
    seed: int | None = None,
) -> RoundResult:
    """One round from a fresh shoe, with `cards` dealt first."""
    table_rules = _rules(rules)
    if refusal := table_rules.bet_refusal(_whole(bet, "the bet")):
        raise InputError(f"a bet of {bet} cents is refused. {refusal}")
    seat = Seat("", _named_player(player, table_rules).spec.player(ChartSource(table_rules)))
    seed = fresh_seed() if seed is None else check_seed(_whole(seed, "the seed"))
    table = Table(table_rules, [seat], {seat.owner: 16 * _AMPLE}, seed, forced=parse_cards(cards))
    table.deal({0: bet})
    table.play_computers()
    assert table.round
    spot = table.round.spots[0]
    return RoundResult(spot.net, tuple(spot.hands), table.round.dealer, tuple(spot.actions))


def hand_values(
    hand: str, up: str, *, rules: str | Rules = DEFAULT_PRESET, unseen: Sequence[int] | None = None
) -> HandValues:
    """The exact value of each action. `unseen` is ten counts, aces to tens, with the hole card among them."""
    upcards = parse_cards(up)
    if len(upcards) != 1:
        raise InputError(f"the dealer shows one card, not {len(upcards)}")
    return analyzer.hand_values(_rules(rules), [card.value for card in parse_cards(hand)], upcards[0].value, unseen)


def round_value(rules: str | Rules = DEFAULT_PRESET, *, shoe: Sequence[int] | None = None) -> float:
    """The exact value of a round with the best play: minus the house edge. `shoe` is ten counts, aces to tens."""
    return analyzer.edge(_rules(rules), shoe)


def simulate(
    *players: str | Strategy,
    rounds: int,
    rules: str | Rules = DEFAULT_PRESET,
    ramp: str | None = None,
    seed: int | None = None,
    jobs: int | None = None,
) -> Simulation:
    """One to seven players at one table; by default one who plays basic strategy. `ramp` is the first one's."""
    table_rules = _rules(rules)
    first, *others = (_named_player(player, table_rules) for player in players or ["basic"])
    if ramp is not None:
        betting = replace(first.spec.betting, style=BetStyle.RAMP, ramp=parse_ramp(ramp))
        first = replace(first, spec=replace(first.spec, betting=betting))
    plan = SimulationPlan(table_rules, (first, *others), rounds=_whole(rounds, "the number of rounds"), jobs=jobs)
    result = simulation.run(plan if seed is None else replace(plan, seed=_whole(seed, "the seed")))
    figures = (
        Figures(each.name, each.ev.value, each.ev.se, each.raw_ev.value, each.raw_ev.se, each.sd, each.average_bet)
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


def _named_player(player: str | Strategy, rules: Rules) -> NamedPlayer:
    if isinstance(player, str):
        return load_player(player, rules)
    if not isinstance(player, Strategy):
        raise InputError(f"a player is a name, or an instance of a subclass of Strategy, not {player!r}")
    name = type(player).__name__
    return NamedPlayer(name, _GivenSpec(plugins.PREFIX + name, Betting(unit=rules.min_bet), strategy=player))


def _rules(rules: str | Rules) -> Rules:
    if not isinstance(rules, str | Rules):
        raise InputError(f"rules are a preset's name, words, a file or an instance of Rules, not {rules!r}")
    return load_rules(rules) if isinstance(rules, str) else rules


def _whole(number: object, what: str) -> int:
    if isinstance(number, float) and number.is_integer():
        return int(number)
    if type(number) is not int:
        raise InputError(f"{what} must be a whole number, not {number!r}")
    return number
