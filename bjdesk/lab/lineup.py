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
    """How long a run goes on. With neither, until the digits that the lab shows of the edge have settled."""

    rounds: int | None = None
    precision: float | None = None


USUAL_LENGTH = Length()
SETTLED_EDGE = 0.00005  # half the last digit of an edge such as −0.26%
LONGEST_USUAL_RUN = 20  # seconds; some tables, such as a Martingale's, would take hours to settle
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
    def of_table(
        cls,
        setup: TableSetup,
        bets: Mapping[int, int],
        stand_in: StandIn,
        own: OwnPlayers,
        side_bets: Mapping[int, Mapping[str, int]] | None = None,
    ) -> "Lineup":
        """The bets are the people's, by seat. A main bet that is missing or too small becomes the table's minimum."""

        def standing_in(number: int) -> PlayerSpec:
            spec = stand_in.spec(max(bets.get(number, 0), setup.rules.min_bet), setup.rules.decks, own)
            stakes = (side_bets or {}).get(number)
            return replace(spec, side_bets=tuple(stakes.items())) if stakes else spec

        seated = [(number, seat) for number, seat in enumerate(setup.seats) if not seat.hand]  # a run adds its own
        players = tuple(NamedPlayer(seat.name, seat.spec or standing_in(number), seat.name) for number, seat in seated)
        people = tuple(place for place, (_, seat) in enumerate(seated) if seat.human)
        return cls(setup.rules, players, next(iter(people), 0), people)

    @classmethod
    def of_seat(cls, run: LabRun, seat: int) -> "Lineup":
        """The run's table again, for the figures of this seat."""
        plan = run.result.plan
        return cls(plan.rules, plan.players, seat, run.stand_ins, leave_cost=plan.leave_cost)

    @classmethod
    def of_run(cls, run: LabRun, seat: int, betting: Betting, rules: Rules) -> "Lineup":
        players = list(run.result.plan.players)
        players[seat] = replace(players[seat], spec=replace(players[seat].spec, betting=betting))
        return replace(cls.of_seat(run, seat), rules=rules, players=tuple(players))

    @property
    def title(self) -> str:
        spec = self.players[self.seat].spec
        parts = filter(None, [spec.title, bets_text(spec.betting), side_bets_text(spec, self.rules)])
        return f"{self.game or rules_title(self.rules)}: {', '.join(parts)}"

    def plan(self, length: Length, assumptions: Assumptions) -> SimulationPlan:
        """Only the person in this lineup's seat has the luck taken out."""
        plan = SimulationPlan(
            self.rules,
            self.players,
            rounds=length.rounds,
            precision=SETTLED_EDGE if length == USUAL_LENGTH else length.precision,
            adjust_others=False,
            asked_seat=self.seat,
            leave_cost=self.leave_cost,
            bankroll=assumptions.bankroll,
            trip_rounds=assumptions.trip_rounds,
            rounds_per_hour=assumptions.rounds_per_hour,
            processes=True,
        )
        return replace(plan, precision_of_edge=True, max_seconds=LONGEST_USUAL_RUN) if length == USUAL_LENGTH else plan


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


def side_bets_text(spec: PlayerSpec, rules: Rules) -> str:
    """$5 on Pairs; empty if the table offers none that the player makes."""
    offered = ((rules.side_bet(name), stake) for name, stake in spec.side_bets)
    return ", ".join(f"{format_money(stake)} on {bet.title}" for bet, stake in offered if bet)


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
