"""A simulation of one table: the job that plays it, and the result that its sums give."""

import math
from collections.abc import Iterator

import numpy as np

from bjdesk.engine.money import format_money
from bjdesk.players.chart_source import ChartSource
from bjdesk.simulation.chunks import ChunkJob
from bjdesk.simulation.compiler.game import compile_game
from bjdesk.simulation.compiler.players import compiles
from bjdesk.simulation.driver import Status
from bjdesk.simulation.figures import checkpoints
from bjdesk.simulation.layout import TRUE_COUNTS
from bjdesk.simulation.plan import SimulationPlan
from bjdesk.simulation.results import PERCENTILES, CountResult, Estimate, FanPoint, PlayerResult, Result, TripsResult
from bjdesk.simulation.table_jobs import EngineJob, KernelJob
from bjdesk.simulation.tally import Tally, ratio
from bjdesk.strategy.betting import BetStyle
from bjdesk.strategy.player import Player


def seat_players(plan: SimulationPlan) -> list[Player]:
    charts = ChartSource(plan.rules)
    return [named_player.spec.player(charts) for named_player in plan.players]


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
        slow += [] if plan.rules.classic else [plan.rules.variant.title]
        slow += ["doubling for less on a short bankroll"] if plan.rules.double_for_less and plan.in_trips else []
        self.job: ChunkJob = EngineJob(plan, players) if slow else KernelJob(plan, compile_game(plan, players))
        self.notices = tuple(_notices(plan, slow))

    def watched(self, tally: Tally) -> list[Estimate]:
        return [self._per_round(tally, "adjusted", seat) for seat in range(len(self.plan.players))]

    def result(self, tally: Tally, status: Status) -> Result:
        players = tuple(self._player(tally, seat) for seat in range(len(self.plan.players)))
        return Result(self.plan, tally.rounds, players, status.stopped, self.notices + status.notices, status.seconds)

    def _per_round(self, tally: Tally, name: str, seat: int) -> Estimate:
        return ratio(tally.sums[name][seat], tally.blocks).times(1 / self.plan.players[seat].spec.betting.unit)

    def _player(self, tally: Tally, seat: int) -> PlayerResult:
        named_player, raw = self.plan.players[seat], self._per_round(tally, "raw", seat)
        unit, rounds = named_player.spec.betting.unit, float(tally.sums["raw"][seat, 0])
        return PlayerResult(
            name=named_player.name,
            unit=unit,
            ev=self._per_round(tally, "adjusted", seat),
            raw_ev=raw,
            sd=math.sqrt(max(tally.sums["squares"][seat] / rounds / unit**2 - raw.value**2, 0)),
            average_bet=float(tally.sums["staked"][seat]) / rounds / unit,
            counts=tuple(_counts(tally, seat, rounds)),
            trips=self._trips(tally, seat) if self.plan.in_trips else None,
        )

    def _trips(self, tally: Tally, seat: int) -> TripsResult:
        trips = tally.blocks
        broke = float(tally.sums["times_broke"][seat]) / trips
        error = math.sqrt(broke * (1 - broke) / (trips - 1)) if trips > 1 else None
        nets = np.concatenate([paths[:, seat] for paths in tally.paths]) - self.plan.bankroll
        spreads = np.percentile(nets, PERCENTILES, axis=0, method="inverted_cdf").T.tolist()
        points = zip(checkpoints(self.plan.trip_rounds), map(tuple, spreads), strict=True)
        fan = (FanPoint(0, (0,) * len(PERCENTILES)), *(FanPoint(*point) for point in points))
        return TripsResult(trips, Estimate(broke, error), fan, self.plan.players[seat].spec.steady)


def _counts(tally: Tally, seat: int, all_rounds: float) -> Iterator[CountResult]:
    columns = (tally.sums[f"count_{name}"][seat] for name in ("rounds", "gains", "squares", "edges", "chunks"))
    for true_count, rounds, gains, squares, edges, chunks in zip(TRUE_COUNTS, *columns, strict=True):
        if rounds:
            played = int(edges[0])
            edge = ratio(edges, int(chunks)) if played else None
            variance = max(float(squares / played - (gains / played) ** 2), 0.0) if played else None
            yield CountResult(true_count, float(rounds) / all_rounds, played, edge, variance)


def _notices(plan: SimulationPlan, slow: list[str]) -> Iterator[str]:
    if slow:
        yield (
            f"The fast kernel cannot play {', '.join(dict.fromkeys(slow))}, so this table runs on the engine: "
            "thousands of times slower, on one core, and with the luck left in."
        )
    if plan.rules.house_name:
        yield "Charts and indices are those of the table's other rules: they do not allow for the house rule."
    least, most = plan.rules.min_bet, plan.rules.bet_ceiling
    for named_player in plan.players:
        betting = named_player.spec.betting
        steps = [units for _, units in betting.ramp if units] if betting.style is BetStyle.RAMP else []
        if betting.style is BetStyle.FRACTION:
            continue
        if betting.unit < least:
            yield f"The table raises the smallest bets of {named_player.name} to its minimum of {format_money(least)}."
        if betting.unit * max([1, *steps]) > most:
            yield f"The table holds the largest bets of {named_player.name} to its maximum of {format_money(most)}."
