"""What a run says about one seat, in the words and numbers that the lab shows."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from bjdesk.engine.money import format_money
from bjdesk.lab.counts import Columns
from bjdesk.lab.lineup import SETTLED_EDGE, Assumptions
from bjdesk.lab.wording import plain_lines
from bjdesk.players.spec import PlayerSpec
from bjdesk.simulation import CountResult, PlayerResult, Result, SimulationPlan
from bjdesk.simulation.figures import (
    FigureKey,
    FigureLine,
    Rates,
    fan_of,
    figures_of,
    lines_of,
    player_lines,
    verdict,
    winning_or_losing,
)
from bjdesk.storage.lab_runs import LabRun, TrailPoint
from bjdesk.text.numbers import percent

# A new point of the trail needs this many times the rounds of the last, which keeps any run's trail short.
_TRAIL_GROWTH = 1.1
_ROUGH = "This run was for another seat, so these figures still hold their luck. Simulate This Seat sharpens them."
_IN_TRIPS = (
    "Someone's bets follow their bankroll or past results, so the whole table is played as separate trips. "
    "Only a seat with steady bets has figures for the long run."
)


class RunVerdict(NamedTuple):
    text: str
    sign: int  # 0 where it is too close to call
    too_risky: bool = False

    @classmethod
    def of(cls, rates: Rates, assumptions: Assumptions) -> "RunVerdict":
        text, sign = verdict(rates, assumptions.rounds_per_hour), winning_or_losing(rates)
        risk = figures_of(rates, assumptions.bankroll, assumptions.rounds_per_hour).risk_of_ruin or 0
        too_risky = round(risk, 3) > round(assumptions.risk, 3)  # as both are shown
        if sign > 0 and too_risky:
            text += f" But the risk of losing all of {format_money(assumptions.bankroll)} first is {risk:.1%}."
        return cls(text, sign, too_risky)


class ConvergencePoint(NamedTuple):
    """The edge after so many rounds, and its 95% interval."""

    rounds: int
    low: float
    edge: float
    high: float


@dataclass(frozen=True)
class Report:
    run: LabRun
    seat: int
    assumptions: Assumptions

    @property
    def player(self) -> PlayerResult:
        """With all the spots that share its bankroll. The counts are this seat's."""
        return self.run.result.players[self.seat].person

    @property
    def spec(self) -> PlayerSpec:
        return self.run.result.plan.players[self.seat].spec

    @cached_property
    def plan(self) -> SimulationPlan:
        """Trips that were played keep the bankroll and the length that they were played with."""
        plan = replace(self.run.result.plan, rounds_per_hour=self.assumptions.rounds_per_hour)
        if self.player.trips:
            return plan
        return replace(plan, bankroll=self.assumptions.bankroll, trip_rounds=self.assumptions.trip_rounds)

    @property
    def is_rough(self) -> bool:
        """Whether the run was for another seat, and left this one's luck in."""
        return self.seat not in self.run.result.plan.asked_seats

    @property
    def verdict(self) -> RunVerdict:
        return RunVerdict.of(Rates.of(self.player), self.assumptions)

    @cached_property
    def lines(self) -> dict[FigureKey, FigureLine]:
        plan, rates, risk = self.plan, Rates.of(self.player), self.assumptions.risk
        figures = figures_of(rates, plan.bankroll, plan.rounds_per_hour, risk)
        return plain_lines(player_lines(self.player, plan, risk), figures, plan.rounds_per_hour, rates)

    @property
    def edge_text(self) -> str:
        """Without the work of the other lines, for a list of many runs."""
        return rate_lines(Rates.of(self.player), self.assumptions)["edge"].value

    @property
    def edge_with_margin(self) -> str:
        """The margin is left out where it would show as zero."""
        edge = figures_of(Rates.of(self.player), self.plan.bankroll, self.plan.rounds_per_hour).edge
        if edge is None or edge.margin is None or edge.margin <= SETTLED_EDGE:
            return self.edge_text
        return f"{self.edge_text} ± {percent(edge.margin, 2)}"

    @property
    def columns(self) -> Columns:
        return Columns.for_chart(self.spec.count, self.plan.rules.decks)

    @property
    def counts(self) -> list[CountResult]:
        return self.columns.pooled(self.player.counts)

    @property
    def count_text(self) -> str:
        count = self.spec.count
        aces = ", with its side count of aces," if count.ace_side else ""
        gaps = " Each bar runs up to the next." if self.columns.gapped else ""
        return (
            f"The {count.name} {count.reading_name}{aces} rises when the cards still to come favour the player.{gaps}"
        )

    @property
    def settling(self) -> list[ConvergencePoint]:
        edges = ((point.rounds, point.edges[self.seat]) for point in self.run.trail)
        return [
            ConvergencePoint(rounds, edge.value - edge.margin, edge.value, edge.value + edge.margin)
            for rounds, edge in edges
            if edge and edge.margin is not None
        ]

    @property
    def fan(self) -> list[tuple[int, ...]]:
        """Rounds played, then the bankroll at each percentile."""
        start = self.plan.bankroll
        return [(point.rounds, *(start + net for net in point.nets)) for point in fan_of(self.player, self.plan)]

    @property
    def fan_source(self) -> str:
        plan, trips = self.plan, self.player.trips
        if trips is None:
            return (
                "Worked out from the average win and its swings, if the bets stay the same whatever the bankroll does."
            )
        source = f"From {trips.trips:,} trips played out, as bets at this table follow the bankroll or past results."
        if (plan.bankroll, plan.trip_rounds) == (self.assumptions.bankroll, self.assumptions.trip_rounds):
            return source
        played = f"{format_money(plan.bankroll)} and {plan.trip_rounds:,} rounds"
        return f"{source} They had {played}: simulate again to change that."

    @property
    def notes(self) -> list[str]:
        who = f"The computer, in seat {self.seat + 1}," if self.seat in self.run.stand_ins else self.player.name
        habits = f"{who} {play_text(self.spec)}, and {self.spec.betting.describe()}."
        spots = next(seats for seats in self.plan.people if self.seat in seats)
        together = f"The figures are for all {len(spots)} spots of {self.player.name}, which share one bankroll."
        return [
            *[_ROUGH] * self.is_rough,
            habits,
            *[together] * (len(spots) > 1),
            *[_IN_TRIPS] * bool(self.player.trips),
        ]

    @property
    def notices(self) -> list[str]:
        """The run's, but for those on the bets of other people."""
        others = {player.name for player in self.plan.players} - {self.player.name}
        aside = [words for name in others for words in (f" bets of {name} to its ", f" side bets of {name} are ")]
        own = f" side bets of {self.player.name} are "  # which reads badly of someone named You
        notices = dict.fromkeys(notice.replace(own, " side bets are ") for notice in self.run.result.notices)
        return [notice for notice in notices if not any(words in notice for words in aside)]


def play_text(spec: PlayerSpec) -> str:
    mistakes = [spec.mistake_phrase()] if spec.mistake_rate else []
    return ", ".join([spec.play_phrase(), spec.insurance_phrase(), *mistakes])


def rate_lines(rates: Rates, assumptions: Assumptions) -> dict[FigureKey, FigureLine]:
    setting = (assumptions.bankroll, assumptions.rounds_per_hour, assumptions.risk)
    figures = figures_of(rates, *setting)
    return plain_lines(lines_of(figures, *setting), figures, assumptions.rounds_per_hour, rates)


def longer_trail(trail: tuple[TrailPoint, ...], result: Result) -> tuple[TrailPoint, ...]:
    """It always ends at `result`."""
    plan = result.plan
    edges = tuple(
        figures_of(Rates.of(player.person), plan.bankroll, plan.rounds_per_hour).edge for player in result.players
    )
    crowded = len(trail) > 1 and trail[-1].rounds < _TRAIL_GROWTH * trail[-2].rounds
    repeated = bool(trail) and trail[-1].rounds == result.rounds
    return (*(trail[:-1] if crowded or repeated else trail), TrailPoint(result.rounds, edges))
