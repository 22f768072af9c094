"""A simulation of one table: the job that plays it, and the result that its sums give."""

import math
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from bjdesk.analysis.api import side_bet_odds
from bjdesk.engine.money import format_money
from bjdesk.engine.rules import Rules
from bjdesk.players.chart_source import ChartSource
from bjdesk.players.spec import PlayerSpec
from bjdesk.simulation.chunks import ChunkJob
from bjdesk.simulation.compiler.game import compile_game, has_room
from bjdesk.simulation.compiler.players import compiles
from bjdesk.simulation.driver import Status
from bjdesk.simulation.figures import checkpoints
from bjdesk.simulation.layout import TRUE_COUNTS
from bjdesk.simulation.plan import SimulationPlan
from bjdesk.simulation.results import (
    PERCENTILES,
    CountResult,
    Estimate,
    FanPoint,
    JointResult,
    PlayerResult,
    Result,
    TripsResult,
)
from bjdesk.simulation.spots import Spots
from bjdesk.simulation.table_jobs import EngineJob, KernelJob
from bjdesk.simulation.tally import Tally, ratio
from bjdesk.strategy.betting import BetStyle
from bjdesk.strategy.player import Player


def seat_players(plan: SimulationPlan) -> list[Player]:
    """Side bets are not dealt out: their exact value is added to the result."""
    charts = ChartSource(plan.rules)
    return [replace(named_player.spec, side_bets=()).player(charts) for named_player in plan.players]


def side_bet_value(rules: Rules, spec: PlayerSpec) -> float:
    """In cents a hand, off the top of the shoe, of the player's flat side bets that the table offers."""
    stakes = {name: min(stake, rules.bet_ceiling) for name, stake in spec.side_bets if rules.side_bet(name)}
    odds = side_bet_odds(rules) if stakes else {}
    return sum(stake * odds[name].ev for name, stake in stakes.items())


class TableStudy:
    def __init__(self, plan: SimulationPlan) -> None:
        self.plan = plan
        players = seat_players(plan)
        slow = [
            named_player.name
            for named_player, player in zip(plan.players, players, strict=True)
            if not compiles(player)
        ]
        slow += [f"the house rule {plan.rules.house_name}"] if plan.rules.house_name else []
        slow += ["doubling for less on a short bankroll"] if plan.rules.double_for_less and plan.in_trips else []
        slow += [] if slow or has_room(plan.rules, players) else ["so many kinds of hand"]
        spots = Spots(plan, players)
        self.job: ChunkJob = EngineJob(plan, spots) if slow else KernelJob(plan, spots, compile_game(plan, players))
        self._side_bet_values = [side_bet_value(plan.rules, player.spec) for player in plan.players]
        self.notices = (*_notices(plan, slow), *_betting_notices(plan, spots), *self._side_bet_notices())

    def watched(self, tally: Tally) -> list[Estimate]:
        plan = self.plan
        results = [_sum_up(tally, seat, plan.players[seat].spec.betting.unit) for seat in plan.asked_seats]
        return [
            own.ev.times(1 / own.average_bet) if plan.precision_of_edge and own.average_bet else own.ev
            for own in results
        ]

    def result(self, tally: Tally, status: Status) -> Result:
        players = tuple(self._player(tally, seat) for seat in range(len(self.plan.players)))
        return Result(self.plan, tally.rounds, players, status.stopped, self.notices + status.notices, status.seconds)

    def _player(self, tally: Tally, seat: int) -> PlayerResult:
        plan, unit = self.plan, self.plan.players[seat].spec.betting.unit
        own = _sum_up(tally, seat, unit)
        person, seats = next((person, seats) for person, seats in enumerate(plan.people) if seat in seats)
        counts = tuple(_counts(tally, seat))
        hands = sum(count.frequency * (count.hands or 0) for count in counts)
        return PlayerResult(
            name=plan.players[seat].name,
            unit=unit,
            ev=own.ev,
            raw_ev=own.raw_ev,
            sd=own.sd,
            average_bet=own.average_bet,
            counts=counts,
            side_bet_ev=hands * self._side_bet_values[seat] / unit,
            trips=self._trips(tally, seat, seats) if plan.in_trips else None,
            joint=_sum_up(tally, len(plan.players) + person, unit) if len(seats) > 1 else None,
            time_dealt=tally.rounds / (tally.rounds + plan.leave_cost * float(tally.sums["shoes_left"])),
        )

    def _side_bet_notices(self) -> Iterator[str]:
        for player, value in zip(self.plan.players, self._side_bet_values, strict=True):
            if value:
                yield (
                    f"The side bets of {player.name} are worth {format_money(round(100 * value), signed=True)} in 100 "
                    "hands, exactly so from a full shoe. That is added to the hour, and left out of the other figures."
                )

    def _trips(self, tally: Tally, seat: int, sharing: list[int]) -> TripsResult:
        trips = tally.blocks
        broke = float(tally.sums["times_broke"][seat]) / trips
        error = math.sqrt(broke * (1 - broke) / (trips - 1)) if trips > 1 else None
        nets = np.concatenate([paths[:, seat] for paths in tally.paths]) - self.plan.bankroll
        spreads = np.percentile(nets, PERCENTILES, axis=0, method="inverted_cdf").T.tolist()
        points = zip(checkpoints(self.plan.trip_rounds), map(tuple, spreads), strict=True)
        fan = (FanPoint(0, (0,) * len(PERCENTILES)), *(FanPoint(*point) for point in points))
        return TripsResult(trips, Estimate(broke, error), fan, all(self.plan.players[n].spec.steady for n in sharing))


def _sum_up(tally: Tally, account: int, unit: int) -> JointResult:
    ev, raw = (ratio(tally.sums[name][account], tally.blocks).times(1 / unit) for name in ("adjusted", "raw"))
    rounds = float(tally.sums["raw"][account, 0])
    sd = math.sqrt(max(tally.sums["squares"][account] / rounds / unit**2 - raw.value**2, 0))
    return JointResult(ev, raw, sd, float(tally.sums["staked"][account]) / rounds / unit)


def _counts(tally: Tally, seat: int) -> Iterator[CountResult]:
    all_rounds = float(tally.sums["raw"][seat, 0])
    for slot in np.flatnonzero(tally.sums["count_rounds"][seat]).tolist():
        rounds, gains, squares, chunks, spares, products, at_table = (
            float(tally.sums[f"count_{name}"][seat, slot])
            for name in ("rounds", "gains", "squares", "chunks", "spare_hands", "products", "table_hands")
        )
        edges = tally.sums["count_edges"][seat, slot]
        played = int(edges[0])
        yield CountResult(
            true_count=TRUE_COUNTS[slot],
            frequency=rounds / all_rounds,
            played=played,
            edge=ratio(edges, int(chunks)) if played else None,
            variance=max(squares / played - (gains / played) ** 2, 0.0) if played else None,
            covariance=products / spares - (gains / played) ** 2 if spares else None,
            hands=(played + spares) / rounds,
            other_hands=(at_table - played - spares) / rounds,
        )


def _notices(plan: SimulationPlan, slow: list[str]) -> Iterator[str]:
    if slow:
        yield (
            f"The fast kernel cannot play {', '.join(dict.fromkeys(slow))}, so this table runs on the engine: "
            "thousands of times slower, and with the luck left in."
        )
    if plan.rules.house_name:
        yield "Charts and indices are those of the table's other rules: they do not allow for the house rule."
    for count in dict.fromkeys(player.spec.count for player in plan.players if player.spec.counts):
        if note := count.for_deck(plan.rules.deck).balance_note(plan.rules.decks):
            yield note


def _betting_notices(plan: SimulationPlan, spots: Spots) -> Iterator[str]:
    least, most = plan.rules.min_bet, plan.rules.bet_ceiling
    for seat, named_player in enumerate(plan.players):
        betting, room = named_player.spec.betting, len(spots.of_players[seat])
        if betting.most_hands > room:
            yield f"The table has room for only {room} of the {betting.most_hands} hands of {named_player.name}."
        if seat and betting.leave_below is not None:
            yield f"Only the first seat can leave a shoe, so {named_player.name} stays to the end of each."
        if betting.style is BetStyle.FRACTION:
            continue
        if betting.unit < least:
            yield f"The table raises the smallest bets of {named_player.name} to its minimum of {format_money(least)}."
        if betting.unit * betting.most_units > most:
            yield f"The table holds the largest bets of {named_player.name} to its maximum of {format_money(most)}."
