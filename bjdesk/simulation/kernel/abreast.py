"""A lone seat whose luck is left in, played on several shoes at once.

Each step of a round is taken on all the shoes before the next, so the processor has other work while it waits for a
table. A hand is offered a few cards whether it wants them or not, which leaves next to no branch to mispredict. A
shoe moves on only at the end, so the rare round that needs more is simply played again by `round`.
"""

from typing import Any

from numpy import uint64

from bjdesk.compiled import inlined, kernel
from bjdesk.simulation.kernel.blocks import add_block, is_spent, shoe_is_over, spliced, usual_end
from bjdesk.simulation.kernel.round import deal, make_offers, place_bets, play_out, rush_card
from bjdesk.simulation.kernel.shoe import slot_at, slot_for, value_at
from bjdesk.simulation.kernel.shuffles import open_shoes, tag_cards
from bjdesk.simulation.layout import (
    ABREAST,
    ACE_CARD,
    BY_COUNT,
    EARLY,
    EMPTY,
    FREE,
    HIT,
    NO_CARD,
    POINTS,
    RUSHED_CARDS,
    RUSHED_HITS,
    SLOTS,
    SPLIT,
    STAY,
    TENTHS,
    Array,
    Record,
    int64,
)


@kernel
def play_plain_shoes(games: Array, tables: Array, first: int, count: int) -> None:
    """For one seat that uses nothing. It needs ABREAST tables, and leaves the sums in the first."""
    # Records, since Numba would count references to the array in every round.
    game, totals, lanes = games[0], tables[0], (tables[0], tables[1], tables[2], tables[3])
    tag_cards(game, totals.shuffles)
    for done in range(0, count, ABREAST):
        open_shoes(game, lanes, first + done, usual_end(game))
        _play_shoes(game, lanes, min(ABREAST, count - done))
    seat = totals.seats[0]
    for slot in range(SLOTS):
        sums, bet = seat.counts[slot], game.bettors[0].bets[0, slot]
        sums.played = sums.rounds
        totals.rounds += sums.rounds
        seat.staked += float(bet) * sums.rounds
        seat.squares += float(bet // TENTHS) ** 2 * sums.squares


@spliced
def _play_shoes(game: Record, tables: tuple[Record, ...], shoes: int) -> None:
    going, rounds, totals = (1 << shoes) - 1, 0, tables[0]
    while going:
        rounds += 1
        # The first two steps move no shoe on, so those that are over can take them too.
        for lane in range(ABREAST):
            _read_count(game, tables[lane])
        for lane in range(ABREAST):
            _open_hand(game, tables[lane])
        unfinished = 0
        for lane in range(ABREAST):
            if going >> lane & 1 and not _finish_round(game, tables[lane]):
                unfinished |= 1 << lane
        lane = 0
        while unfinished >> lane:  # unlike a loop over the lanes, it is not unrolled with all that it calls
            if unfinished >> lane & 1:
                _play_again(game, tables[lane])
            lane += 1
        for lane in range(ABREAST):
            if going >> lane & 1 and _record_round(game, tables[lane], totals.seats[0]):
                going ^= 1 << lane
                _close_shoe(game, tables[lane], totals, rounds)


@inlined
def _read_count(game: Record, table: Record) -> None:
    """Well before the sums that it picks are added to, or every later load would wait for their address."""
    shoe = table.shoe
    points = int64(shoe.undealt[shoe.dealt, POINTS]) + shoe.burnt_cards[POINTS]
    unseen = uint64(int64(shoe.size) - int64(shoe.dealt) + int64(shoe.burnt))
    table.seats[0].slot = slot_for(game.strategies[0].for_bet, points, unseen)


@inlined
def _open_hand(game: Record, table: Record) -> None:
    shoe, seat, strategy = table.shoe, table.seats[0], game.strategies[0]
    start, peeks = int64(shoe.dealt), game.peeks
    upcard = game.upcards[value_at(shoe, start + 1)]
    state = game.after[HIT, game.after[HIT, EMPTY, value_at(shoe, start)], value_at(shoe, start + 2)]
    position, hole = start + 3 + peeks, value_at(shoe, start + 3)
    # After the dealer's blackjack nobody plays on, and the moves for early surrender take no card.
    moves = strategy.moves[uint64(EARLY * (hole == game.barred[upcard])), upcard]
    for _ in range(RUSHED_HITS):
        state, position = rush_card(game, shoe, moves[state], state, position)
    table.upcard, table.position, seat.state, seat.move = upcard, position, state, moves[state]


@inlined
def _finish_round(game: Record, table: Record) -> Any:
    """False, with the shoe as it was, if the round must be played again."""
    shoe, seat, strategy = table.shoe, table.seats[0], game.strategies[0]
    upcard, position, state, move = table.upcard, int64(table.position), seat.state, seat.move
    hole = value_at(shoe, int64(shoe.dealt) + 3) if game.peeks else NO_CARD
    if position >= shoe.shuffled or (strategy.hears_offers[upcard] and _may_take_offer(game, table, hole)):
        return False
    while move != STAY:
        if move == BY_COUNT:
            move = strategy.counted_moves[FREE, upcard, state, uint64(slot_at(strategy.for_play, shoe, position, hole))]
        if move == STAY:
            break
        state, position = rush_card(game, shoe, move, state, position)
        if move == SPLIT or position >= shoe.shuffled:
            return False
        move = strategy.moves[FREE, upcard, state]
    if not game.peeks:
        hole, position = value_at(shoe, position), position + 1
    ending, dealer = game.endings[0, state, 0], game.dealer_after[game.dealer_after[EMPTY, upcard], hole]
    awaited, drawn = game.awaits_dealer[ending], 0
    for ahead in range(RUSHED_CARDS):
        drawn += game.dealer_hits[dealer]
        dealer = game.dealer_after[dealer, value_at(shoe, position + ahead)]
    position += drawn * awaited
    while awaited & game.dealer_hits[dealer] and position <= shoe.shuffled:
        dealer, position = game.dealer_after[dealer, value_at(shoe, position)], position + 1
    if position > shoe.shuffled or game.pays_by_suit[state]:
        return False
    shoe.dealt, table.hole, seat.gain = position, NO_CARD, game.payoffs[ending, dealer]
    return True


@inlined
def _may_take_offer(game: Record, table: Record, hole: int) -> Any:
    """Of early surrender or insurance."""
    shoe, strategy, start = table.shoe, game.strategies[0], int64(table.shoe.dealt)
    state = game.after[HIT, game.after[HIT, EMPTY, value_at(shoe, start)], value_at(shoe, start + 2)]
    if strategy.moves[EARLY, table.upcard, state] != STAY:
        return True
    if not strategy.may_insure or table.upcard != ACE_CARD:
        return False
    slot = slot_at(strategy.for_play, shoe, start + 3 + game.peeks, hole)
    return strategy.insures_exactly or strategy.insures[state, slot] > 0


@inlined
def _record_round(game: Record, table: Record, totals: Record) -> Any:
    """Gives whether the shoe is over."""
    seat = table.seats[0]
    slot = uint64(seat.slot)
    sums, gain = totals.counts[slot], seat.gain
    sums.rounds += 1
    sums.gain += gain
    sums.squares += gain * gain
    seat.block_net += gain * game.bettors[0].bets[0, slot]  # in tenths of a cent
    return shoe_is_over(game, table)


@kernel
def _play_again(game: Record, table: Record) -> None:
    place_bets(game, table, int64(0))
    deal(game, table, int64(0))
    make_offers(game, table, int64(0))
    play_out(game, table, int64(0))


@kernel
def _close_shoe(game: Record, table: Record, totals: Record, rounds: int) -> None:
    net, table.seats[0].block_net = float(table.seats[0].block_net // TENTHS), 0
    add_block(totals.seats[0].raw, net, float(rounds))
    add_block(totals.seats[0].adjusted, net, float(rounds))
    totals.shoes_left += not is_spent(game, table)
