"""The records that the kernel works on: a read-only GAME that threads share, and a TABLE for each chunk.

A card is its value less one, or RED_SEVEN, which plays as any seven but may be counted differently. In the shoe,
its upper four bits hold a bit for its suit. Fields that index
arrays are unsigned, which spares Numba's test for a negative index.
"""

from collections.abc import Callable
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

from bjdesk.engine.cards import FULL_DECK
from bjdesk.engine.options import RANGES
from bjdesk.engine.rules import MAX_SEATS
from bjdesk.strategy.betting import MAX_COUNT, MAX_DOUBLINGS, MAX_TRUE_COUNT

Record = Any  # one element of a structured array
Array = NDArray[Any]
# Numba compiles a function again for each width of integer and each literal that it is passed, so callers convert.
int64 = cast(Callable[[Any], int], np.int64)
boolean = cast(Callable[[Any], bool], np.bool_)

ACE_CARD, SEVEN_CARD, TEN_CARD, NO_CARD, RED_SEVEN = 0, 6, 9, 10, 11
VALUES = 10
LANES = 16  # a number for each card, padded with zeros to fill a vector register
POINTS = LANES - 1  # a spare lane, in which shoes that are played abreast keep the sum of the tags
ABREAST = 4  # shoes; a word for each fills a vector register
VALUE_BITS, SUIT_SHIFT, SUIT_SETS = 15, 4, 16
RUSHED_HITS, RUSHED_CARDS = 2, 3  # offered to a seat's hand and to the dealer's, with no branch to mispredict
MAX_CARDS = FULL_DECK.size * RANGES["decks"][-1]
MAX_HANDS = RANGES["max_hands"][-1]

# A slot is a reading of a count. The outermost two take every count beyond those that a ramp or an index can name.
ZERO_SLOT = MAX_COUNT + 1
SLOTS = 2 * ZERO_SLOT + 1
TRUE_COUNTS = range(-ZERO_SLOT, ZERO_SLOT + 1)
# The gauge is a true count, and needs fewer.
ZERO_GAUGE = MAX_TRUE_COUNT + 1
GAUGES = 2 * ZERO_GAUGE + 1

# The most states of a seat's hand, of the dealer's, and of a hand that is over.
STATES, DEALER_STATES, ENDINGS = 320, 48, 48
ROWS = 128  # of a chart: the offer of early surrender, token hands and doubled hands have rows of their own
EMPTY = 0  # the state of either hand before its first card

# The two that take a card come first, as they index tables. Declining early surrender is STAY.
HIT, DOUBLE, STAY, SPLIT, SURRENDER, BY_COUNT, AT_RANDOM, NO_SLIP = range(8)
ACTIONS = 5
# What, beside the cards, decides which actions are legal. NO_MORE_HANDS and NO_FUNDS may come together.
FREE, NO_MORE_HANDS, NO_FUNDS, EARLY = 0, 1, 2, 4
MODES = 5

# What a run uses. The kernel is compiled without the parts that it does not.
LUCK, COMPANY, CHANCE, BANKROLL, MARKS = 1, 2, 4, 8, 16

TENTHS = 10  # every payoff is whole tenths of the bet
WORTH_SCALE = 4096  # of the luck tables, for each initial bet
BAND_COUNTS = (-7, -4, -2, 0, 2, 4, 6, 9)  # the readings of the gauge for which luck tables are made
STAGES = 80  # more than the rounds of an average shoe of any size

_CACHE_LINE = 64
MOMENTS = 5  # of a ratio y/n over independent blocks: the sums of n, y, n², y² and ny


def _record(**fields: Any) -> np.dtype[np.void]:
    """Each field is a type, or a tuple of a type and a shape."""
    specs = [(name, (spec[0], spec[1:]) if isinstance(spec, tuple) else spec) for name, spec in fields.items()]
    return np.dtype(specs, align=True)


def _in_whole_lines(**fields: Any) -> np.dtype[np.void]:
    """A record whose size is whole cache lines, so that the rows of lanes that open it stay on one in an array."""
    return _record(**fields, padding=("u1", -_record(**fields).itemsize % _CACHE_LINE or _CACHE_LINE))


_CELLS = (MODES, VALUES, STATES)  # mode, upcard, hand
_BANDS = len(BAND_COUNTS)

# Each row of LANES holds what the round is worth after each card that may come.
WORTH = _record(
    first_card=("i2", LANES),
    upcard=("i2", STATES, LANES),
    card=("i2", 2, VALUES, STATES, LANES),  # after HIT or DOUBLE
    dealer_card=("i2", ENDINGS, DEALER_STATES, LANES),
    blackjack=("i2", VALUES, STATES),  # how much more it is worth if the peek finds one than if not
)
# Its slot is (offset - deck_size * the tags of the unseen cards) / divisor, by how many those are.
READING = _in_whole_lines(
    tags=("i2", LANES),
    offsets=("i4", MAX_CARDS + 1),
    divisors=("i4", MAX_CARDS + 1),
    deck_size="i4",
    truncates="?",
)
# A way to count and play. Seats that play alike share one, which keeps more of it in the cache.
STRATEGY = _in_whole_lines(
    worth=(WORTH, _BANDS),
    for_play=READING,
    for_bet=READING,
    gauge=READING,  # how good the shoe is, on one scale for every count: it picks the luck tables
    needs_gauge="?",  # if not, the count for bets is the same
    moves=("u1", *_CELLS),
    counted_moves=("u1", *_CELLS, SLOTS),
    insures=("u1", STATES, SLOTS),
    insures_exactly="?",
    may_insure="?",
    hears_offers=("u1", VALUES),  # by upcard: it may insure, or is asked about early surrender
    habits=("f8", VALUES, ROWS, ACTIONS, ACTIONS),  # the rate, by upcard, row, planned move and move taken
    insurance_habits=("f8", 2),  # the rate of going against a plan to decline, and to insure
    errs="?",
    mistake_rate="f8",
    full_shares=("f8", VALUES),  # each value's share of the full shoe
)
# Who sits in a seat, and how they bet.
BETTOR = _in_whole_lines(
    drift=("i2", STAGES, GAUGES, LANES),  # what the rest of the shoe is worth for each card's share of it
    drift_scale="f8",
    percent="i8",  # of the bankroll; 0 where `bets` holds the amounts
    strategy="u4",  # the first seat's is the first
    enter_slot="u4",
    exit_slot="u4",  # once in, it plays until the count is below this
    owner="u4",  # the seat that holds its bankroll
    is_spare="?",  # it holds a further hand of the seat before it
    is_adjusted="?",  # its luck is measured, if the run uses LUCK
    counts_as_before="?",  # its count for bets is that of the seat before it
    bets=("i8", MAX_DOUBLINGS + 1, SLOTS),
    doublings_after=("u1", MAX_DOUBLINGS + 1, 3),  # a loss, a push, a win
)
GAME = _in_whole_lines(
    strategies=(STRATEGY, MAX_SEATS),
    bettors=(BETTOR, MAX_SEATS),
    marks=("u2", *_CELLS, SLOTS),  # which index play a counted move of the first seat comes from; 0 for none
    after=("u2", NO_SLIP, STATES, LANES),  # by move; one that takes no card leads to one state whatever comes
    halves=("u2", 2, STATES),  # the hand that is played on, and the one that waits
    given_up=("u2", STATES),  # by a surrender or a rescue
    costs=("u1", ACTIONS, STATES),  # in initial bets
    # Of the hand with the initial bet, and of one split off; by the bit of a suit that all its cards share, or by 0.
    endings=("u1", 2, STATES, SUIT_SETS),
    pays_by_suit=("u1", STATES),
    upcards=("u1", LANES),  # each card as a column of the tables
    dealer_after=("u1", DEALER_STATES, LANES),
    dealer_hits=("u1", DEALER_STATES),
    awaits_dealer=("u1", ENDINGS),
    payoffs=("i1", ENDINGS, DEALER_STATES),
    legal=("u1", *_CELLS, ACTIONS),
    legal_count=("u1", *_CELLS),
    slips=("u1", *_CELLS, ACTIONS),
    rows=("u1", *_CELLS),
    asks_early=("u1", VALUES),
    barred=("u1", VALUES),  # the card that a peek under this upcard looks for
    cards=("u1", MAX_CARDS),
    full=("i2", LANES),
    bands=("u1", GAUGES),
    stages=("u1", MAX_CARDS),
    reciprocals=("f8", MAX_CARDS + 1),
    peeks="?",
    size="u4",
    deck_size="u4",
    burn="u4",
    cut="u4",
    max_hands="u4",
    seats="u4",
    groups="u4",  # of seats whose results are added up round by round: a player's hands, or a person's
    members=("u1", MAX_SEATS, MAX_SEATS),  # by group and seat
    leave_slot="u4",  # the first seat leaves below it
    uses="i8",
    min_bet="i8",
    max_bet="i8",
    bankroll="i8",
    trip_rounds="i8",
    key=("u8", 2),
)

SHOE = _record(
    undealt=("i2", MAX_CARDS + 1, LANES),  # how many of each card lie at or after each position
    burnt_cards=("i2", LANES),
    cards=("u1", MAX_CARDS + LANES),  # a rushed hand looks a little way past the end
    stream=("u8", 2),
    size="u4",
    shuffled="u4",
    dealt="u4",
    discarded="u4",
    burnt="u4",
    refilled="?",
    last_card="u1",  # before any refill
)
SHUFFLES = _record(
    one_of=("i2", LANES, LANES),  # each card, as it is taken from `undealt`
    streams=("u8", 2, ABREAST),
    doubts=("u8", ABREAST),
    picks=("u8", ABREAST),  # where the next card lies
)
# `gain` and `squares` are in tenths of the bet, and `luck` is in WORTH_SCALE.
COUNT_SUMS = _record(rounds="i8", played="i8", gain="i8", squares="i8", luck="f8")
# Kept only in company: the hands dealt at the table, and a spare seat's gain times that of the seat before it.
COMPANY_SUMS = _record(hands="i8", products="i8")
GROUP = _record(squares="f8", raw=("f8", MOMENTS), adjusted=("f8", MOMENTS))
SEAT = _record(
    # This round.
    bet="i8",
    net="i8",
    funds="i8",
    gain="i8",
    insurance_gain="i8",
    luck="f8",
    insurance_luck="f8",
    drift_before="i8",
    slot="u4",
    gauge="u4",
    band="u4",
    state="u4",
    move="u4",
    hands="u4",
    mark="u4",
    endings=("u1", MAX_HANDS),
    suits=("u1", 2),  # of the first two cards
    playing="?",
    insured="?",
    broke="?",
    # This shoe or trip.
    stream=("u8", 2),
    entered="?",
    doublings="u4",
    bankroll="i8",
    block_rounds="i8",
    block_net="i8",
    block_luck="f8",
    # This chunk.
    staked="f8",
    squares="f8",
    times_broke="f8",
    raw=("f8", MOMENTS),
    adjusted=("f8", MOMENTS),
    counts=(COUNT_SUMS, SLOTS),
    company=(COMPANY_SUMS, SLOTS),
)
TABLE = _in_whole_lines(
    shuffles=SHUFFLES,  # of the shoes that are played abreast; only the first table's is used
    shoe=SHOE,
    seats=(SEAT, MAX_SEATS),
    groups=(GROUP, MAX_SEATS),
    rounds="i8",
    shoes_left="i8",  # before the cut card
    hands="u4",  # dealt this round
    upcard="u4",
    hole="u4",  # NO_CARD unless one lies face down
    dealer="u4",
    awaited="?",
    position="u4",  # how far a round that is played abreast has come
)


def allocate(dtype: np.dtype[np.void], count: int = 1) -> Array:
    """Zeroed records that start on a cache line, so that a row of lanes never straddles two."""
    raw = np.zeros(dtype.itemsize * count + _CACHE_LINE, np.uint8)
    start = -raw.ctypes.data % _CACHE_LINE
    return raw[start : start + dtype.itemsize * count].view(dtype)
