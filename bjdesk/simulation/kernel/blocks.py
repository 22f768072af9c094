"""Whole shoes and whole trips: the independent blocks over which errors are taken."""

from collections.abc import Callable
from typing import Any, cast

import numba
from numpy import uint64

from bjdesk.compiled import Function, inlined, kernel
from bjdesk.simulation.kernel.lanes import dot, load
from bjdesk.simulation.kernel.luck import drift_luck
from bjdesk.simulation.kernel.round import (
    deal,
    is_adjusted,
    is_playing,
    make_offers,
    owner_of,
    place_bets,
    play_out,
    seat_count,
)
from bjdesk.simulation.kernel.shoe import SHUFFLE_AHEAD, count_slot, open_shoe
from bjdesk.simulation.kernel.streams import seed_stream
from bjdesk.simulation.layout import BANKROLL, CHANCE, COMPANY, LUCK, NO_CARD, TENTHS, WORTH_SCALE, Array, Record, int64

# Unlike `inlined`, this does not also compile the function by itself, which for the largest costs seconds.
spliced = cast(Callable[[Function], Function], numba.njit(inline="always"))


@kernel
def play_adjusted_shoes(games: Array, tables: Array, first: int, count: int) -> None:
    """For one seat that uses LUCK alone."""
    _play_shoes(games[0], tables[0], first, count, int64(LUCK))


@kernel
def play_any_shoes(games: Array, tables: Array, first: int, count: int) -> None:
    _play_shoes(games[0], tables[0], first, count, games[0].uses & (LUCK | CHANCE) | COMPANY)


@kernel
def play_trips(games: Array, tables: Array, first: int, count: int, checkpoints: Array, paths: Array) -> None:
    """`paths` takes each seat's bankroll after each of `checkpoints` rounds, for as many trips as it has rows."""
    game, table = games[0], tables[0]
    for trip in range(count):
        for number in range(game.seats):
            seat = table.seats[number]
            seat.bankroll, seat.doublings, seat.broke = game.bankroll, 0, False
        # A shoe deals at least one round, so no trip reaches the next one's shoes.
        shoe, played = (first + trip) * game.trip_rounds, 0
        for checkpoint in range(len(checkpoints)):
            while played < checkpoints[checkpoint] and _anyone_left(game, table):
                if not played or shoe_is_over(game, table):
                    table.shoes_left += played > 0 and not is_spent(game, table)
                    start_shoe(game, table, shoe, usual_end(game), game.uses)
                    shoe += 1
                _play_round(game, table, game.uses)
                played += 1
            for number in range(game.seats if trip < len(paths) else 0):
                paths[trip, number, checkpoint] = owner_of(game, table, number).bankroll
        _close_block(game, table, game.uses)


@inlined
def start_shoe(game: Record, table: Record, shoe: int, shuffled: int, uses: int) -> None:
    open_shoe(game, table.shoe, shoe, shuffled)
    table.hole = NO_CARD
    for number in range(seat_count(game, uses) if uses & COMPANY else 0):
        table.seats[number].entered = False
    if uses & CHANCE:
        for number in range(int64(game.seats)):
            seed_stream(table.seats[number].stream, game.key, shoe, number + 1)


@inlined
def shoe_is_over(game: Record, table: Record) -> Any:
    if is_spent(game, table):
        return True
    return game.leave_slot > 0 and count_slot(game.strategies[0].for_bet, table) < game.leave_slot


@inlined
def is_spent(game: Record, table: Record) -> Any:
    return table.shoe.refilled or table.shoe.dealt >= game.cut


@inlined
def add_block(moments: Array, total: float, size: float) -> None:
    moments[0] += size
    moments[1] += total
    moments[2] += size * size
    moments[3] += total * total
    moments[4] += size * total


@inlined
def usual_end(game: Record) -> Any:
    return int64(max(game.cut, game.burn)) + SHUFFLE_AHEAD


@spliced
def _play_shoes(game: Record, table: Record, first: int, count: int, uses: int) -> None:
    for shoe in range(first, first + count):
        start_shoe(game, table, shoe, usual_end(game), uses)
        while True:
            _play_round(game, table, uses)
            if shoe_is_over(game, table):
                break
        table.shoes_left += not is_spent(game, table)
        _close_block(game, table, uses)


@spliced
def _play_round(game: Record, table: Record, uses: int) -> None:
    shoe, start = table.shoe, int64(table.shoe.dealt)
    place_bets(game, table, uses)
    for number in range(seat_count(game, uses)):
        if is_adjusted(game, number, uses):
            seat = table.seats[number]
            worths = game.bettors[number].drift[game.stages[start], seat.gauge]
            seat.drift_before = dot(load(worths), load(shoe.undealt[start]))
    deal(game, table, uses)
    make_offers(game, table, uses)
    play_out(game, table, uses)
    table.rounds += 1
    for number in range(seat_count(game, uses)):
        bettor, seat = game.bettors[number], table.seats[number]
        if not (uses & BANKROLL and seat.broke):
            _record_round(game, table, number, uses)
        if is_adjusted(game, number, uses):
            worths = bettor.drift[game.stages[start], seat.gauge]
            seat.block_luck += bettor.drift_scale * drift_luck(game, shoe, worths, start, seat.drift_before)
    if uses & COMPANY:
        _record_groups(game, table)
    for number in range(seat_count(game, uses) if uses & BANKROLL else 0):
        table.seats[number].broke = owner_of(game, table, number).bankroll < game.min_bet


@inlined
def _record_round(game: Record, table: Record, number: int, uses: int) -> None:
    bettor, seat = game.bettors[number], table.seats[number]
    sums = seat.counts[seat.slot]
    sums.rounds += 1
    seat.block_rounds += 1
    if uses & COMPANY:
        seat.company[seat.slot].hands += table.hands
    if not is_playing(seat, uses):
        return
    gain = seat.gain
    net = gain * (int64(uint64(seat.bet) // uint64(TENTHS)))
    sums.played += 1
    sums.gain += gain
    sums.squares += gain * gain
    seat.block_net += net
    seat.squares += float(net) * net
    seat.staked += seat.bet
    if uses & COMPANY:
        seat.net = net
        if bettor.is_spare:
            seat.company[seat.slot].products += gain * table.seats[number - 1].gain
    if is_adjusted(game, number, uses):
        sums.luck += seat.luck
        seat.block_luck += seat.luck * seat.bet / WORTH_SCALE
    if uses & BANKROLL:
        owner_of(game, table, number).bankroll += net
        seat.doublings = bettor.doublings_after[seat.doublings, int64(net >= 0) + int64(net > 0)]


@inlined
def _record_groups(game: Record, table: Record) -> None:
    for group in range(int64(game.groups)):
        net = 0
        for number in range(int64(game.seats)):
            seat = table.seats[number]
            net += seat.net * (game.members[group, number] > 0 and seat.playing and not seat.broke)
        table.groups[group].squares += float(net) * net


@inlined
def _close_groups(game: Record, table: Record) -> None:
    for group in range(int64(game.groups)):
        rounds, net, luck = 0, 0, 0.0
        for number in range(int64(game.seats)):
            if game.members[group, number]:
                seat = table.seats[number]
                rounds, net, luck = seat.block_rounds, net + seat.block_net, luck + seat.block_luck
        add_block(table.groups[group].raw, float(net), float(rounds))
        add_block(table.groups[group].adjusted, net - luck, float(rounds))


@inlined
def _anyone_left(game: Record, table: Record) -> Any:
    broke = 0
    for number in range(game.seats):
        broke += table.seats[number].broke
    return broke < game.seats


@inlined
def _close_block(game: Record, table: Record, uses: int) -> None:
    if uses & COMPANY:
        _close_groups(game, table)
    for number in range(seat_count(game, uses)):
        seat = table.seats[number]
        add_block(seat.raw, float(seat.block_net), float(seat.block_rounds))
        add_block(seat.adjusted, seat.block_net - seat.block_luck, float(seat.block_rounds))
        seat.times_broke += seat.broke
        seat.block_rounds, seat.block_net, seat.block_luck = 0, 0, 0.0
