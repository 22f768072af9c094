"""The shuffles of several shoes, drawn at once in vector lanes. Each is the one that its shoe would have alone."""

from numpy import uint8, uint64

from bjdesk.compiled import kernel
from bjdesk.simulation.kernel.lanes import load, minus, store
from bjdesk.simulation.kernel.shoe import ONE_OF, burn, gather, open_shoe
from bjdesk.simulation.kernel.streams import next_word, siphash
from bjdesk.simulation.kernel.words import load_words, store_words
from bjdesk.simulation.layout import BATCH, VALUE_BITS, Record, int64


@kernel
def draw_shuffles(game: Record, batch: Record, first: int, shuffled: int) -> None:
    """For the shoes from number `first`, as far as that position."""
    for lane in range(BATCH):
        batch.numbers[lane] = first + lane
    numbers = load_words(batch.numbers)
    zeros = numbers ^ numbers
    low, high = siphash(zeros | game.key[0], zeros | game.key[1], numbers, uint64(0))
    size, doubts = uint64(game.size), zeros
    batch.shuffled = min(shuffled, int64(size))
    for top in range(batch.shuffled):
        bound = size - uint64(top)
        word, low, high = next_word(low, high)
        product = (word >> uint64(32)) * (bound & uint64(0xFFFFFFFF))
        store_words(batch.picks[top], (product >> uint64(32)) + uint64(top))
        doubts = doubts | ((product & uint64(0xFFFFFFFF)) - bound)  # borrows where `below` might draw again
    store_words(batch.streams[0], low)
    store_words(batch.streams[1], high)
    store_words(batch.doubtful, doubts >> uint64(63))


@kernel
def open_from_batch(game: Record, shoe: Record, batch: Record, lane: int) -> None:
    """As `open_shoe`, which itself takes the one shoe in about 100,000 whose draws may be in doubt."""
    column = uint64(lane)
    if batch.doubtful[column]:
        open_shoe(game, shoe, int64(batch.numbers[column]), int64(batch.shuffled))
        return
    gather(game, shoe)
    cards, undealt = shoe.cards, load(game.full)
    for top in range(batch.shuffled):
        here, other = uint64(top), batch.picks[uint64(top), column]
        card = cards[other]
        cards[other], cards[here] = cards[here], card
        undealt = minus(undealt, load(ONE_OF[card & uint8(VALUE_BITS)]))
        store(shoe.undealt[here + uint64(1)], undealt)
    shoe.stream[0], shoe.stream[1], shoe.shuffled = batch.streams[0, column], batch.streams[1, column], batch.shuffled
    burn(game, shoe)
