"""Several shoes shuffled at once, with their random numbers in vector lanes. Each is as it would be alone."""

from numpy import uint8, uint64

from bjdesk.compiled import inlined, kernel
from bjdesk.simulation.kernel.lanes import Lanes, dot, load, minus, store
from bjdesk.simulation.kernel.shoe import ONE_OF, burn, gather, shuffle_to
from bjdesk.simulation.kernel.streams import next_word
from bjdesk.simulation.kernel.words import load_words, store_words
from bjdesk.simulation.layout import ABREAST, LANES, POINTS, VALUE_BITS, Record, int64


@inlined
def tag_cards(game: Record, shuffles: Record) -> None:
    """Puts the count for bets in the lane POINTS, so that the shuffle keeps it at no cost."""
    tags = game.strategies[0].for_bet.tags
    for card in range(LANES):
        store(shuffles.one_of[card], load(ONE_OF[card]))
        shuffles.one_of[card, POINTS] = tags[card]


@kernel
def open_shoes(game: Record, tables: tuple[Record, ...], first: int, shuffled: int) -> None:
    """As `open_shoe` for each table, with the shoes from number `first`."""
    shuffles, size = tables[0].shuffles, uint64(game.size)
    end, tags = min(shuffled, int64(size)), game.strategies[0].for_bet.tags
    for lane in range(ABREAST):
        shoe = tables[lane].shoe
        gather(game, shoe, first + lane)
        shoe.undealt[0, POINTS] = dot(load(tags), load(game.full))
        shuffles.streams[0, lane], shuffles.streams[1, lane] = shoe.stream[0], shoe.stream[1]
    low, high = load_words(shuffles.streams[0]), load_words(shuffles.streams[1])
    doubts = low ^ low
    a = b = c = d = load(tables[0].shoe.undealt[0])
    for top in range(end):
        bound = size - uint64(top)
        word, low, high = next_word(low, high)
        product = (word >> uint64(32)) * (bound & uint64(0xFFFFFFFF))
        store_words(shuffles.picks, (product >> uint64(32)) + uint64(top))
        doubts = doubts | ((product & uint64(0xFFFFFFFF)) - bound)  # borrows where `below` might draw again
        a = _swap(shuffles, tables[0].shoe, top, 0, a)
        b = _swap(shuffles, tables[1].shoe, top, 1, b)
        c = _swap(shuffles, tables[2].shoe, top, 2, c)
        d = _swap(shuffles, tables[3].shoe, top, 3, d)
    store_words(shuffles.streams[0], low)
    store_words(shuffles.streams[1], high)
    store_words(shuffles.doubts, doubts >> uint64(63))
    for lane in range(ABREAST):
        shoe = tables[lane].shoe
        shoe.stream[0], shoe.stream[1], shoe.shuffled = shuffles.streams[0, lane], shuffles.streams[1, lane], end
        if shuffles.doubts[lane]:
            _shuffle_alone(game, shuffles, shoe, first + lane, end)
        burn(game, shoe)


@inlined
def _swap(shuffles: Record, shoe: Record, top: int, lane: int, undealt: Lanes) -> Lanes:
    cards, here = shoe.cards, uint64(top)
    other = shuffles.picks[lane]
    card = cards[other]
    cards[other], cards[here] = cards[here], card
    undealt = minus(undealt, load(shuffles.one_of[card & uint8(VALUE_BITS)]))
    store(shoe.undealt[here + uint64(1)], undealt)
    return undealt


@kernel
def _shuffle_alone(game: Record, shuffles: Record, shoe: Record, number: int, end: int) -> None:
    """For the one shoe in about 100,000 whose draws are in doubt."""
    gather(game, shoe, number)
    shuffle_to(shoe, end)
    for position in range(end + 1):
        shoe.undealt[position, POINTS] = dot(load(game.strategies[0].for_bet.tags), load(shoe.undealt[position]))
