"""Turning a table, or a run with one seat's bets changed, into something to simulate."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from bjdesk.engine.money import format_money
from bjdesk.engine.rules import Rules
from bjdesk.engine.words import rules_title
from bjdesk.game.setup import TableSetup
from bjdesk.players.spec import PlayerSpec
from bjdesk.simulation import NamedPlayer, SimulationPlan
from bjdesk.simulation.figures import DEFAULT_RISK
from bjdesk.simulation.plan import DEFAULT_ROUNDS_PER_HOUR, DEFAULT_TRIP_ROUNDS
from bjdesk.storage.lab_runs import LabRun
from bjdesk.storage.plans import USUAL_PLAN
from bjdesk.strategy.betting import BetStyle, Betting, usual_ramp


class Length(NamedTuple):
    rounds: int | None = None
    precision: float | None = None


USUAL_LENGTH = Length(rounds=10**7)
MY_PLAN = "my plan"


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

    def spec(self, bet: int, decks: int, plan: PlayerSpec) -> PlayerSpec:
        """The person's plan brings its own bets."""
        if self.play == MY_PLAN:
            return plan
        spec = PlayerSpec.named(self.play)
        return replace(spec, betting=Betting(self.bets, bet, ramp=usual_ramp(spec.count, decks)))


@dataclass(frozen=True)
class Lineup:
    rules: Rules
    players: tuple[NamedPlayer, ...]
    seat: int
    stand_ins: tuple[int, ...]

    @classmethod
    def of_table(
        cls, setup: TableSetup, bets: Mapping[int, int], stand_in: StandIn, plan: PlayerSpec = USUAL_PLAN
    ) -> "Lineup":
        """`bets` are the people's, by seat. One that is missing or too small becomes the table's minimum."""
        least, decks = setup.rules.min_bet, setup.rules.decks
        players = tuple(
            NamedPlayer(seat.name, seat.spec or stand_in.spec(max(bets.get(number, 0), least), decks, plan), seat.name)
            for number, seat in enumerate(setup.seats)
        )
        return cls(setup.rules, players, next(iter(setup.human_seats), 0), tuple(setup.human_seats))

    @classmethod
    def of_run(cls, run: LabRun, seat: int, betting: Betting, rules: Rules) -> "Lineup":
        players = list(run.result.plan.players)
        players[seat] = replace(players[seat], spec=replace(players[seat].spec, betting=betting))
        return cls(rules, tuple(players), seat, run.stand_ins)

    @property
    def title(self) -> str:
        spec = self.players[self.seat].spec
        return f"{rules_title(self.rules)}: {spec.title}, {bets_text(spec.betting)}"

    def plan(self, length: Length, assumptions: Assumptions) -> SimulationPlan:
        return SimulationPlan(
            self.rules,
            self.players,
            rounds=length.rounds,
            precision=length.precision,
            bankroll=assumptions.bankroll,
            trip_rounds=assumptions.trip_rounds,
            rounds_per_hour=assumptions.rounds_per_hour,
        )


def bets_text(betting: Betting) -> str:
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
