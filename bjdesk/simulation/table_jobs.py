"""Playing a chunk of a table's shoes or trips, on the kernel or on the engine. Both fill the same TABLE record."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from bjdesk.simulation import layout
from bjdesk.simulation.chunks import Chunk
from bjdesk.simulation.figures import FAN_POINTS, checkpoints
from bjdesk.simulation.kernel.blocks import play_trips, shoe_kernel
from bjdesk.simulation.layout import TENTHS, ZERO_SLOT, Array, Record
from bjdesk.simulation.plan import SimulationPlan
from bjdesk.simulation.tally import Tally, moments_of
from bjdesk.strategy.player import Player
from bjdesk.strategy.table import Seat, Table

FAN_TRIPS = 10_000  # the bankrolls of this many are kept, for percentiles
_AMPLE = 1 << 62


@dataclass(frozen=True)
class KernelJob:
    plan: SimulationPlan
    games: Array
    releases_gil = True

    @property
    def chunk_rounds(self) -> int:
        return 600_000 // len(self.plan.players)

    def play(self, chunk: Chunk) -> Tally:
        tables, paths = layout.allocate(layout.TABLE), _blank_paths(self.plan, chunk)
        if self.plan.in_trips:
            play_trips(self.games, tables, *chunk, np.array(checkpoints(self.plan.trip_rounds)), paths)
        else:
            shoe_kernel(int(self.games["uses"][0]))(self.games, tables, *chunk)
        return _tally(self.plan, chunk, tables[0], paths)


@dataclass(frozen=True)
class EngineJob:
    """A chunk played on the engine. For players that no table can hold. It leaves the luck in."""

    plan: SimulationPlan
    players: Sequence[Player]
    releases_gil = False
    chunk_rounds = 100

    def play(self, chunk: Chunk) -> Tally:
        record, paths = layout.allocate(layout.TABLE)[0], _blank_paths(self.plan, chunk)
        seats = record["seats"][: len(self.players)]
        for block in range(chunk.blocks):
            if self.plan.in_trips:
                self._play_trip(record, chunk.first + block, paths[block : block + 1])
            else:
                table = self._table(chunk.first + block, _AMPLE)
                self._play_round(table, record)
                while not self._shoe_is_over(table):
                    self._play_round(table, record)
            seats["raw"] += moments_of(seats["block_net"].astype(float), seats["block_rounds"].astype(float))
            seats["block_net"] = seats["block_rounds"] = 0
        seats["adjusted"] = seats["raw"]
        return _tally(self.plan, chunk, record, paths)

    def _play_trip(self, record: Record, trip: int, path: Array) -> None:
        plan, played = self.plan, 0
        table = self._table(trip * plan.trip_rounds, plan.bankroll)
        for point, rounds in enumerate(checkpoints(plan.trip_rounds)):
            while played < rounds and any(self._solvent(table)):
                if played and self._shoe_is_over(table):
                    table.shuffle()
                self._play_round(table, record)
                played += 1
            path[:, :, point] = list(table.bankrolls.values())
        record["seats"]["times_broke"][: len(self.players)] += [not solvent for solvent in self._solvent(table)]

    def _table(self, shoe: int, bankroll: int) -> Table:
        seats = [Seat(str(number), player) for number, player in enumerate(self.players)]
        bankrolls = {seat.owner: bankroll for seat in seats}
        return Table(self.plan.rules, seats, bankrolls, self.plan.seed, shoe_number=shoe)

    def _solvent(self, table: Table) -> Iterator[bool]:
        return (bankroll >= table.rules.min_bet for bankroll in table.bankrolls.values())

    def _shoe_is_over(self, table: Table) -> bool:
        return table.shoe.spent or self._count_is_below(table, self.plan.leave_below)

    def _count_is_below(self, table: Table, limit: int | None) -> bool:
        return limit is not None and self.players[0].count.for_bet(table.view) < limit

    def _play_round(self, table: Table, record: Record) -> None:
        counts = [player.count.for_bet(table.view) for player in self.players]
        solvent = list(self._solvent(table))
        sits_out = {0: 0} if self._count_is_below(table, self.plan.sit_out_below) else {}
        staked = bool(table.wagers(sits_out))
        if staked:
            table.deal(sits_out)
            table.play_computers()
        else:
            _play_for_nothing(table)
        assert table.round
        record["rounds"] += 1
        for number in np.flatnonzero(solvent):
            seat, spot = record["seats"][number], table.round.spots.get(int(number))
            sums = seat["counts"][ZERO_SLOT + max(-ZERO_SLOT, min(counts[number], ZERO_SLOT))]
            sums["rounds"] += 1
            seat["block_rounds"] += 1
            if spot:
                gain = spot.net * TENTHS // spot.wager.bet
                sums["played"] += 1
                sums["gain"] += gain
                sums["squares"] += gain * gain
            if spot and staked:
                seat["block_net"] += spot.net
                seat["squares"] += float(spot.net) * spot.net
                seat["staked"] += spot.wager.bet


def _play_for_nothing(table: Table) -> None:
    seat = table.seats[0]
    before = table.bankrolls[seat.owner], seat.doublings
    table.bankrolls[seat.owner] = _AMPLE
    table.deal({0: table.rules.min_bet})
    table.play_computers()
    table.bankrolls[seat.owner], seat.doublings = before


def _blank_paths(plan: SimulationPlan, chunk: Chunk) -> Array:
    trips = max(min(chunk.blocks, FAN_TRIPS - chunk.first), 0) if plan.in_trips else 0
    return np.zeros((trips, len(plan.players), min(plan.trip_rounds, FAN_POINTS)), np.int64)


def _tally(plan: SimulationPlan, chunk: Chunk, table: Record, paths: Array) -> Tally:
    """Sums are doubles from here on: they cannot overflow, and they count exactly to 9 × 10^15."""
    seats = table["seats"][: len(plan.players)]
    sums = {name: seats[name].copy() for name in ("raw", "adjusted", "staked", "squares", "times_broke")}
    counts = seats["counts"]
    played, gains = counts["played"].astype(float), counts["gain"] / TENTHS
    sums |= {
        "count_rounds": counts["rounds"].astype(float),
        "count_gains": gains,
        "count_squares": counts["squares"] / TENTHS**2,
        # Here a whole chunk is the block, which spares the kernel a pass over the counts after each shoe.
        "count_edges": moments_of(gains - counts["luck"] / layout.WORTH_SCALE, played),
        "count_chunks": (played > 0).astype(float),
    }
    return Tally(int(table["rounds"]), chunk.blocks, sums, (paths,) if len(paths) else ())
