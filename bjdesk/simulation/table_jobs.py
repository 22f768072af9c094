"""Playing a chunk of a table's shoes or trips, on the kernel or on the engine. Both fill the same TABLE record."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from bjdesk.players.spec import PLAY_KINDS
from bjdesk.simulation import layout
from bjdesk.simulation.chunks import Chunk
from bjdesk.simulation.figures import FAN_POINTS, checkpoints
from bjdesk.simulation.kernel.abreast import play_plain_shoes
from bjdesk.simulation.kernel.blocks import play_adjusted_shoes, play_any_shoes, play_trips
from bjdesk.simulation.layout import SLOTS, TENTHS, ZERO_SLOT, Array, Record
from bjdesk.simulation.plan import SimulationPlan
from bjdesk.simulation.spots import Spots
from bjdesk.simulation.tally import Tally, moments_of
from bjdesk.strategy.betting import count_limit
from bjdesk.strategy.table import Table

FAN_TRIPS = 10_000  # the bankrolls of this many are kept, for percentiles
_AMPLE = 1 << 62
# By what a run uses. Each costs a compile, so only the commonest runs have their own.
_SHOE_KERNELS = {0: play_plain_shoes, layout.LUCK: play_adjusted_shoes}


@dataclass(frozen=True)
class KernelJob:
    plan: SimulationPlan
    spots: Spots
    games: Array
    releases_gil = is_portable = True

    @property
    def chunk_rounds(self) -> int:
        return 600_000 // len(self.spots.seats)

    def play(self, chunk: Chunk) -> Tally:
        tables, paths = layout.allocate(layout.TABLE, layout.ABREAST), _blank_paths(self.plan, self.spots, chunk)
        if self.plan.in_trips:
            play_trips(self.games, tables, *chunk, np.array(checkpoints(self.plan.trip_rounds)), paths)
        else:
            _SHOE_KERNELS.get(int(self.games["uses"][0]), play_any_shoes)(self.games, tables, *chunk)
        return _tally(self.plan, self.spots, chunk, tables[0], paths)


@dataclass(frozen=True)
class EngineJob:
    """A chunk played on the engine. For players that no table can hold. It leaves the luck in."""

    plan: SimulationPlan
    spots: Spots
    releases_gil = False
    chunk_rounds = 100

    @property
    def is_portable(self) -> bool:
        return not self.plan.rules.house_name and all(player.spec.play in PLAY_KINDS for player in self.plan.players)

    def play(self, chunk: Chunk) -> Tally:
        record, paths = layout.allocate(layout.TABLE)[0], _blank_paths(self.plan, self.spots, chunk)
        seats = record["seats"][: len(self.spots.seats)]
        for block in range(chunk.blocks):
            if self.plan.in_trips:
                self._play_trip(record, chunk.first + block, paths[block : block + 1])
            else:
                table = self._table(chunk.first + block, _AMPLE)
                self._play_round(table, record)
                while not self._shoe_is_over(table):
                    self._play_round(table, record)
                record["shoes_left"] += not table.shoe.spent
            for group, members in zip(record["groups"], self.spots.groups, strict=False):
                net, rounds = seats["block_net"][list(members)].sum(), seats["block_rounds"][members[0]]
                group["raw"] += moments_of(float(net), float(rounds))
            seats["raw"] += moments_of(seats["block_net"].astype(float), seats["block_rounds"].astype(float))
            seats["block_net"] = seats["block_rounds"] = 0
        seats["adjusted"], record["groups"]["adjusted"] = seats["raw"], record["groups"]["raw"]
        return _tally(self.plan, self.spots, chunk, record, paths)

    def _play_trip(self, record: Record, trip: int, path: Array) -> None:
        plan, played = self.plan, 0
        table = self._table(trip * plan.trip_rounds, plan.bankroll)
        for point, rounds in enumerate(checkpoints(plan.trip_rounds)):
            while played < rounds and any(self._solvent(table)):
                if played and self._shoe_is_over(table):
                    record["shoes_left"] += not table.shoe.spent
                    table.shuffle()
                self._play_round(table, record)
                played += 1
            path[:, :, point] = [table.bankrolls[seat.owner] for seat in table.seats]
        record["seats"]["times_broke"][: len(self.spots.seats)] += [not solvent for solvent in self._solvent(table)]

    def _table(self, shoe: int, bankroll: int) -> Table:
        seats = [replace(seat) for seat in self.spots.seats]
        bankrolls = {seat.owner: bankroll for seat in seats}
        return Table(self.plan.rules, seats, bankrolls, self.plan.seed, shoe_number=shoe)

    def _solvent(self, table: Table) -> Iterator[bool]:
        return (table.bankrolls[seat.owner] >= table.rules.min_bet for seat in table.seats)

    def _shoe_is_over(self, table: Table) -> bool:
        below, count = self.plan.betting_of(0).leave_below, self.plan.players[0].spec.count
        return table.shoe.spent or (below is not None and count.for_bet(table.view) < below)

    def _play_round(self, table: Table, record: Record) -> None:
        counts = [seat.player.count.for_bet(table.view) for seat in table.seats if seat.player]
        solvent = list(self._solvent(table))
        staked = bool(table.wagers({}))
        if staked:
            table.deal({})
            table.play_computers()
        else:
            _play_for_nothing(table)
        assert table.round
        record["rounds"] += 1
        spots = table.round.spots
        gains = {number: spot.net * TENTHS // spot.wager.bet for number, spot in spots.items()}
        for group, members in zip(record["groups"], self.spots.groups if staked else (), strict=False):
            net = sum(spots[number].net for number in members if number in spots)
            group["squares"] += float(net) * net
        for number in np.flatnonzero(solvent).tolist():
            seat, spot = record["seats"][number], spots.get(number)
            slot = ZERO_SLOT + max(-ZERO_SLOT, min(counts[number], ZERO_SLOT))
            sums, company = seat["counts"][slot], seat["company"][slot]
            company["hands"] += len(spots)
            sums["rounds"] += 1
            seat["block_rounds"] += 1
            if spot:
                gain = gains[number]
                company["products"] += gain * gains[number - 1] if table.seats[number].hand else 0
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
    table.deal(dict.fromkeys(range(len(table.seats)), 0) | {0: table.rules.min_bet})
    table.play_computers()
    table.bankrolls[seat.owner], seat.doublings = before


def _blank_paths(plan: SimulationPlan, spots: Spots, chunk: Chunk) -> Array:
    trips = max(min(chunk.blocks, FAN_TRIPS - chunk.first), 0) if plan.in_trips else 0
    return np.zeros((trips, len(spots.seats), min(plan.trip_rounds, FAN_POINTS)), np.int64)


def _tally(plan: SimulationPlan, spots: Spots, chunk: Chunk, table: Record, paths: Array) -> Tally:
    """By account, or for the counts by player.

    Sums are doubles from here on: they cannot overflow, and they count exactly to 9 × 10^15.
    """
    seats, groups = table["seats"], dict(zip(spots.groups, table["groups"], strict=False))
    records = [groups.get(numbers, seats[numbers[0]]) for numbers in spots.accounts]
    sums = {name: np.array([record[name] for record in records]) for name in ("raw", "adjusted", "squares")}
    firsts = [numbers[0] for numbers in spots.of_players]
    sums["staked"] = np.array([seats["staked"][list(numbers)].sum() for numbers in spots.accounts])
    sums["times_broke"], sums["shoes_left"] = seats["times_broke"][firsts], np.array(float(table["shoes_left"]))
    by_count = [
        _sums_by_count(seats[numbers[0] : numbers[-1] + 1], count_limit(player.spec.count), alone=len(spots.seats) == 1)
        for numbers, player in zip(spots.of_players, plan.players, strict=True)
    ]
    sums |= {name: np.array([player[name] for player in by_count]) for name in by_count[0]}
    return Tally(int(table["rounds"]), chunk.blocks, sums, (paths[:, firsts],) if len(paths) else ())


def _sums_by_count(seats: Array, limit: int, *, alone: bool) -> dict[str, Array]:
    """Of one player's spots. The edge and the variance are its first hand's."""
    slots = np.arange(SLOTS).clip(ZERO_SLOT - limit - 1, ZERO_SLOT + limit + 1)

    def pooled(sums: Array) -> Array:
        return np.bincount(slots, sums, SLOTS)

    first, spares = seats["counts"][0], seats[1:]
    played, gains = pooled(first["played"]), pooled(first["gain"]) / TENTHS
    return {
        "count_rounds": pooled(first["rounds"]),
        "count_gains": gains,
        "count_squares": pooled(first["squares"]) / TENTHS**2,
        # Here a whole chunk is the block, which spares the kernel a pass over the counts after each shoe.
        "count_edges": moments_of(gains - pooled(first["luck"]) / layout.WORTH_SCALE, played),
        "count_chunks": (played > 0).astype(float),
        "count_spare_hands": pooled(spares["counts"]["played"].sum(axis=0)),
        "count_products": pooled(spares["company"]["products"].sum(axis=0)) / TENTHS**2,
        "count_table_hands": played if alone else pooled(seats["company"]["hands"][0]),
    }
