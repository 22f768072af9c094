"""Turning a table, or a run with one seat's bets changed, into something to simulate."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from bjdesk.engine.money import format_money
from bjdesk.engine.rules import Rules
from bjdesk.engine.words import rules_title
from bjdesk.game.setup import TableSetup
from bjdesk.lab.planning import USUAL_LEAVE_COST
from bjdesk.players.spec import COUNTER, PlayerSpec, player_names
from bjdesk.simulation import NamedPlayer, SimulationPlan
from bjdesk.simulation.figures import DEFAULT_RISK
from bjdesk.simulation.plan import DEFAULT_ROUNDS_PER_HOUR, DEFAULT_TRIP_ROUNDS
from bjdesk.storage.lab_runs import LabRun
from bjdesk.strategy.betting import MAX_COUNT, BetStyle, Betting, usual_ramp
from bjdesk.strategy.counts import format_count


class Length(NamedTuple):
    rounds: int | None = None
    precision: float | None = None


USUAL_LENGTH = Length(rounds=10**7)
MY_PLAN = "my plan"
OwnPlayers = Mapping[str, PlayerSpec]  # the person's plan and saved players, by the names that a stand-in takes


@dataclass(frozen=True)
class Assumptions:
    """What turns a result into figures for one person. Changing it needs no new run, unless trips were played."""

    bankroll: int
    rounds_per_hour: int = DEFAULT_ROUNDS_PER_HOUR
    risk: float = DEFAULT_RISK
    trip_rounds: int = DEFAULT_TRIP_ROUNDS


@dataclass(frozen=True)
class StandIn:
    """The computer player who takes the seats of people."""

    play: str = "basic"
    bets: BetStyle = BetStyle.FLAT

    def spec(self, bet: int, decks: int, own: OwnPlayers) -> PlayerSpec:
        """The person's own players bring their own bets."""
        if self.play in own:
            return own[self.play]
        spec = PlayerSpec.named(self.play)
        return replace(spec, betting=Betting(self.bets, bet, ramp=usual_ramp(spec.count, decks)))


@dataclass(frozen=True)
class Lineup:
    rules: Rules
    players: tuple[NamedPlayer, ...]
    seat: int
    stand_ins: tuple[int, ...]
    game: str = ""  # its name, where it is one of the lab's own
    leave_cost: int = USUAL_LEAVE_COST

    @classmethod
    def of_table(cls, setup: TableSetup, bets: Mapping[int, int], stand_in: StandIn, own: OwnPlayers) -> "Lineup":
        """`bets` are the people's, by seat. One that is missing or too small becomes the table's minimum."""
        least, decks = setup.rules.min_bet, setup.rules.decks
        seated = [(number, seat) for number, seat in enumerate(setup.seats) if not seat.hand]  # a run adds its own
        players = tuple(
            NamedPlayer(seat.name, seat.spec or stand_in.spec(max(bets.get(number, 0), least), decks, own), seat.name)
            for number, seat in seated
        )
        people = tuple(place for place, (_, seat) in enumerate(seated) if seat.human)
        return cls(setup.rules, players, next(iter(people), 0), people)

    @classmethod
    def of_run(cls, run: LabRun, seat: int, betting: Betting, rules: Rules) -> "Lineup":
        players = list(run.result.plan.players)
        players[seat] = replace(players[seat], spec=replace(players[seat].spec, betting=betting))
        return cls(rules, tuple(players), seat, run.stand_ins, leave_cost=run.result.plan.leave_cost)

    @property
    def title(self) -> str:
        spec = self.players[self.seat].spec
        return f"{self.game or rules_title(self.rules)}: {spec.title}, {bets_text(spec.betting)}"

    def plan(self, length: Length, assumptions: Assumptions) -> SimulationPlan:
        return SimulationPlan(
            self.rules,
            self.players,
            rounds=length.rounds,
            precision=length.precision,
            leave_cost=self.leave_cost,
            bankroll=assumptions.bankroll,
            trip_rounds=assumptions.trip_rounds,
            rounds_per_hour=assumptions.rounds_per_hour,
        )


def own_players(plan: PlayerSpec, saved: Mapping[str, PlayerSpec]) -> OwnPlayers:
    """But for those that ask a person, which cannot be simulated."""
    return {MY_PLAN: plan} | {f"{name} (saved)": spec for name, spec in saved.items() if not spec.asks}


def player_titles(own: OwnPlayers) -> dict[str, str]:
    """Of all that a stand-in can be. Each count is a counter, so the plain one is left out."""
    stock = {name: PlayerSpec.named(name).title for name in player_names() if name != COUNTER}
    return {name: name for name in own} | {MY_PLAN: "My plan"} | stock


def bets_text(betting: Betting) -> str:
    parts = [_sizes_text(betting)]
    played = [at for at in range(-MAX_COUNT, MAX_COUNT + 1) if betting.hands(at) and betting.plays(at, entered=True)]
    if played and betting.enter_at is not None and betting.enter_at > played[0]:
        parts.append(f"enters at {format_count(betting.enter_at)}")
    if played and played[0] > -MAX_COUNT:
        parts.append(f"sits out below {format_count(played[0])}")
    elif len(played) <= 2 * MAX_COUNT:
        parts.append("sits out at some counts")
    if betting.leave_below is not None:
        parts.append(f"leaves below {format_count(betting.leave_below)}")
    return ", ".join(parts)


def _sizes_text(betting: Betting) -> str:
    unit = format_money(betting.unit)
    match betting.style:
        case BetStyle.FLAT:
            return f"flat {unit}"
        case BetStyle.FRACTION:
            return f"{betting.percent}% of the bankroll"
        case BetStyle.RAMP:
            hands = f"{betting.most_hands} × " if betting.most_hands > 1 else ""
            return f"{unit} to {hands}{format_money(betting.unit * betting.most_units)}"
    return f"{betting.style.capitalize()} from {unit}"
