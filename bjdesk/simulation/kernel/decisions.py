"""What a seat bets, and what it does when asked."""

from typing import Any

from numpy import uint64

from bjdesk.compiled import inlined, kernel
from bjdesk.engine.money import DOLLAR
from bjdesk.simulation.kernel.shoe import count_slot
from bjdesk.simulation.kernel.streams import below, next_word
from bjdesk.simulation.layout import (
    AT_RANDOM,
    BANKROLL,
    BY_COUNT,
    CHANCE,
    COMPANY,
    MARKS,
    NO_SLIP,
    TEN_CARD,
    Array,
    Record,
    int64,
)


@inlined
def strategy_of(game: Record, number: int, uses: int) -> Any:
    return game.strategies[uint64(game.bettors[number].strategy if uses & COMPANY else uint64(0))]


@inlined
def choose_bet(game: Record, bettor: Record, seat: Record, funds: int, uses: int) -> Any:
    """In cents; 0 sits the round out. `funds` are what the owner's earlier bets have left."""
    if uses & COMPANY:
        seat.entered = seat.slot >= (bettor.exit_slot if seat.entered else bettor.enter_slot)
        if not seat.entered:
            return 0
    if not uses & BANKROLL:
        return bettor.bets[0, seat.slot]
    bet = bettor.bets[seat.doublings, seat.slot]
    if bet and bettor.percent:
        bet = min(max(funds * bettor.percent // 100, game.min_bet), game.max_bet)
    return 0 if funds < game.min_bet else min(bet, funds) // DOLLAR * DOLLAR


@inlined
def choose_move(game: Record, table: Record, number: int, mode: int, state: int, uses: int) -> Any:
    strategy, seat = strategy_of(game, number, uses), table.seats[number]
    move = int64(strategy.moves[mode, table.upcard, state])
    if move == BY_COUNT:
        slot = count_slot(strategy.for_play, table)
        move = int64(strategy.counted_moves[mode, table.upcard, state, slot])
        if uses & MARKS and not seat.mark:
            seat.mark = game.marks[mode, table.upcard, state, slot]
    if uses & CHANCE and (move == AT_RANDOM or strategy.errs):
        return _chance_move(game, table, number, mode, state, move)
    return move


@kernel
def takes_insurance(game: Record, table: Record, number: int) -> Any:
    strategy, shoe, seat = strategy_of(game, number, int64(COMPANY)), table.shoe, table.seats[number]
    if strategy.insures_exactly:
        tens = shoe.undealt[shoe.dealt, TEN_CARD] + shoe.burnt_cards[TEN_CARD] + (table.hole == TEN_CARD)
        planned = 3 * tens > int64(shoe.size) - int64(shoe.dealt) + int64(shoe.burnt) + game.peeks
    else:
        planned = strategy.insures[seat.state, count_slot(strategy.for_play, table)] > 0
    rate = strategy.insurance_habits[int64(planned)]
    return planned != (rate != 0 and _draw_share(seat.stream) < rate)


@kernel
def _chance_move(game: Record, table: Record, number: int, mode: int, state: int, move: int) -> Any:
    """A random player's pick, then any habit or slip. The seat's stream moves exactly when the engine's would."""
    strategy, stream, upcard = strategy_of(game, number, int64(COMPANY)), table.seats[number].stream, table.upcard
    choices = game.legal_count[mode, upcard, state]
    if move == AT_RANDOM:
        pick, stream[0], stream[1] = below(stream[0], stream[1], uint64(choices))
        move = int64(game.legal[mode, upcard, state, pick])
    share, reach = -1.0, 0.0
    for place in range(choices):
        taken = int64(game.legal[mode, upcard, state, place])
        rate = strategy.habits[upcard, game.rows[mode, upcard, state], move, taken]
        if rate:
            share = _draw_share(stream) if share < 0 else share
            reach += rate
            if share < reach:
                return taken
    slip = int64(game.slips[mode, upcard, state, move])
    return slip if strategy.mistake_rate and slip != NO_SLIP and _draw_share(stream) < strategy.mistake_rate else move


@inlined
def _draw_share(stream: Array) -> Any:
    word, stream[0], stream[1] = next_word(stream[0], stream[1])
    return int64(word >> uint64(11)) / (1 << 53)
