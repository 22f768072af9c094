"""What a seat bets, and what it does when asked."""

from typing import Any

from numpy import uint64

from bjdesk.compiled import inlined, kernel
from bjdesk.engine.money import DOLLAR
from bjdesk.simulation.kernel.shoe import true_count_slot
from bjdesk.simulation.kernel.streams import below, next_word
from bjdesk.simulation.layout import (
    AT_RANDOM,
    BANKROLL,
    BY_COUNT,
    CHANCE,
    MARKS,
    NO_SLIP,
    TEN_CARD,
    Record,
    int64,
)


@inlined
def choose_bet(game: Record, strategy: Record, seat: Record, uses: int) -> Any:
    """In cents; 0 sits the round out."""
    if not uses & BANKROLL:
        return strategy.bets[0, seat.slot]
    bet = strategy.bets[seat.doublings, seat.slot]
    if bet and strategy.percent:
        bet = min(max(seat.bankroll * strategy.percent // 100, game.min_bet), game.max_bet)
    return 0 if seat.broke else min(bet, seat.bankroll) // DOLLAR * DOLLAR


@inlined
def choose_move(game: Record, table: Record, number: int, mode: int, state: int, uses: int) -> Any:
    strategy, seat = game.strategies[number], table.seats[number]
    move = int64(strategy.moves[mode, table.upcard, state])
    if move == BY_COUNT:
        slot = true_count_slot(strategy, table)
        move = int64(strategy.counted_moves[mode, table.upcard, state, slot])
        if uses & MARKS and not seat.mark:
            seat.mark = strategy.marks[mode, table.upcard, state, slot]
    if uses & CHANCE and (move == AT_RANDOM or strategy.mistake_rate):
        return _chance_move(game, table, number, mode, state, move)
    return move


@kernel
def takes_insurance(game: Record, table: Record, number: int) -> Any:
    strategy, shoe = game.strategies[number], table.shoe
    if not strategy.insures_exactly:
        return strategy.insures[table.seats[number].state, true_count_slot(strategy, table)]
    burnt_tens = 0 if shoe.refilled else game.full[TEN_CARD] - shoe.unburnt[TEN_CARD]
    tens = shoe.undealt[shoe.dealt, TEN_CARD] + burnt_tens + (table.hole == TEN_CARD)
    return 3 * tens > int64(shoe.size) - int64(shoe.dealt) + int64(shoe.burnt) + game.peeks


@kernel
def _chance_move(game: Record, table: Record, number: int, mode: int, state: int, move: int) -> Any:
    """A random player's pick, then any slip. The seat's stream moves exactly when the engine's would."""
    stream, rate = table.seats[number].stream, game.strategies[number].mistake_rate
    low, high = stream[0], stream[1]
    if move == AT_RANDOM:
        pick, low, high = below(low, high, uint64(game.legal_count[mode, table.upcard, state]))
        move = game.legal[mode, table.upcard, state, pick]
    slip = game.slips[mode, table.upcard, state, move]
    if rate and slip != NO_SLIP:
        word, low, high = next_word(low, high)
        if word >> uint64(11) < rate * (1 << 53):
            move = slip
    stream[0], stream[1] = low, high
    return move
