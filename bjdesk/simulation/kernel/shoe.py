"""The shoe, and the count of what it has shown.

The engine takes one step of the shuffle for each card drawn. The same steps taken ahead of time give the same cards,
run in a loop with no branch to mispredict, and leave a record of what is undealt at every position.
"""

from typing import Any

import numpy as np
from numpy import uint8, uint64

from bjdesk.compiled import inlined, kernel
from bjdesk.simulation.kernel.lanes import dot, load, minus, plus, store
from bjdesk.simulation.kernel.streams import below, seed_stream
from bjdesk.simulation.layout import (
    LANES,
    NO_CARD,
    RED_SEVEN,
    SEVEN_CARD,
    SLOTS,
    SUIT_SHIFT,
    VALUE_BITS,
    ZERO_SLOT,
    Record,
    int64,
)

SHUFFLE_AHEAD = 8
ONE_OF = np.eye(LANES, dtype=np.int16)


@kernel
def open_shoe(game: Record, shoe: Record, number: int, shuffled: int) -> None:
    """A fresh shoe with its burn cards gone, shuffled as far as that position."""
    gather(game, shoe, number)
    shuffle_to(shoe, shuffled)
    burn(game, shoe)


@inlined
def gather(game: Record, shoe: Record, number: int) -> None:
    """Every card back in order, and the stream of that shoe."""
    seed_stream(shoe.stream, game.key, number, int64(0))
    for position in range(len(game.cards)):
        shoe.cards[position] = game.cards[position]
    shoe.size, shoe.shuffled, shoe.refilled = game.size, 0, False
    store(shoe.undealt[0], load(game.full))


@inlined
def burn(game: Record, shoe: Record) -> None:
    shoe.dealt = shoe.discarded = shoe.burnt = game.burn
    store(shoe.burnt_cards, minus(load(shoe.undealt[0]), load(shoe.undealt[game.burn])))


@kernel
def shuffle_to(shoe: Record, end: int) -> None:
    cards, size = shoe.cards, int64(shoe.size)
    low, high = shoe.stream[0], shoe.stream[1]
    undealt = load(shoe.undealt[shoe.shuffled])
    end = min(end, size)
    for top in range(int64(shoe.shuffled), end):
        offset, low, high = below(low, high, uint64(size - top))
        here, other = uint64(top), uint64(top + offset)
        card = cards[other]
        cards[other], cards[here] = cards[here], card
        undealt = minus(undealt, load(ONE_OF[card & uint8(VALUE_BITS)]))
        store(shoe.undealt[uint64(top + 1)], undealt)
    shoe.stream[0], shoe.stream[1], shoe.shuffled = low, high, end


@inlined
def draw(game: Record, shoe: Record) -> Any:
    if shoe.dealt == shoe.shuffled:
        _ready_more(game, shoe)
    position = shoe.dealt
    shoe.dealt = position + 1
    return value_at(shoe, position)


@inlined
def value_at(shoe: Record, position: Any) -> Any:
    return int64(shoe.cards[uint64(position)]) & VALUE_BITS


@inlined
def last_suit(shoe: Record) -> Any:
    """The bit of the card just drawn."""
    return int64(shoe.cards[uint64(shoe.dealt - 1)]) >> SUIT_SHIFT


@inlined
def force(shoe: Record, card: int) -> Any:
    """Deal this value from a shoe that is not shuffled ahead. Gives the chance that it came by itself, maybe 0."""
    top = int64(shoe.dealt)
    reds = int64(shoe.undealt[top, RED_SEVEN]) if card == SEVEN_CARD else 0
    matches = shoe.undealt[top, card] + reds
    if reds:
        pick, shoe.stream[0], shoe.stream[1] = below(shoe.stream[0], shoe.stream[1], uint64(matches))
        card = RED_SEVEN if pick < reds else card
    for position in range(top, int64(shoe.size)):
        if value_at(shoe, position) == card:
            shoe.cards[position], shoe.cards[top] = shoe.cards[top], shoe.cards[position]
            store(shoe.undealt[top + 1], minus(load(shoe.undealt[top]), load(ONE_OF[card])))
            shoe.dealt = shoe.shuffled = top + 1
            return matches / (int64(shoe.size) - top)
    return 0.0


@inlined
def count_slot(reading: Record, table: Record) -> Any:
    return slot_at(reading, table.shoe, int64(table.shoe.dealt), int64(table.hole))


@inlined
def slot_at(reading: Record, shoe: Record, position: int, hole: int) -> Any:
    """With the cards dealt up to that position. The burn cards and the hole card are unseen."""
    points = dot(load(reading.tags), plus(load(shoe.burnt_cards), load(shoe.undealt[uint64(position)])))
    unseen = uint64(int64(shoe.size) - position + int64(shoe.burnt) + (hole != NO_CARD))
    return slot_for(reading, points + reading.tags[uint64(hole)], unseen)


@inlined
def slot_for(reading: Record, points: int, unseen: Any) -> Any:
    """`points` is the sum of the unseen cards' tags."""
    # The offset makes it positive, where cutting off the fraction is the floor.
    scaled = reading.offsets[unseen] - reading.deck_size * points
    divisor = reading.divisors[unseen]
    if reading.truncates and scaled < ZERO_SLOT * divisor:
        scaled += divisor - 1
    return min(max(int64(scaled / divisor), 0), SLOTS - 1)


@kernel
def _ready_more(game: Record, shoe: Record) -> None:
    if shoe.dealt == shoe.size:
        _refill(game, shoe)
    shuffle_to(shoe, int64(shoe.dealt) + SHUFFLE_AHEAD)


@inlined
def _refill(game: Record, shoe: Record) -> None:
    """Put the discards behind the cards on the table or, where there are none, a spare deck."""
    cards, size = shoe.cards, int64(shoe.size)
    if not shoe.refilled:
        shoe.last_card = value_at(shoe, size - 1)
    on_table = size - int64(shoe.discarded)
    for _ in range(shoe.discarded):
        first = cards[0]
        for position in range(1, size):
            cards[position - 1] = cards[position]
        cards[size - 1] = first
    if not shoe.discarded:
        for position in range(int64(game.deck_size)):
            cards[size + position] = game.cards[position]
        shoe.size += game.deck_size
    shoe.dealt = shoe.shuffled = on_table
    shoe.discarded, shoe.burnt, shoe.refilled = 0, 0, True
    for card in range(LANES):
        shoe.burnt_cards[card] = shoe.undealt[on_table, card] = 0
    for position in range(on_table, int64(shoe.size)):
        shoe.undealt[on_table, value_at(shoe, position)] += 1
