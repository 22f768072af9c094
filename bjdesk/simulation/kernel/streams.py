"""The engine's random streams in 64-bit arithmetic. A stream's state is a pair of words, low and high."""

from typing import Any

from numpy import uint64

from bjdesk.compiled import inlined
from bjdesk.simulation.layout import Array, int64

Word = Any  # Numba turns a mix of signed and unsigned into a float, so every operand is made unsigned


@inlined
def seed_stream(stream: Array, key: Array, shoe: int, lane: int) -> None:
    """The lane is 0 for the shoe, or a seat's number plus one."""
    stream[0], stream[1] = siphash(key[0], key[1], uint64(shoe), uint64(lane))
    if not stream[0] | stream[1]:
        stream[0] = 1


@inlined
def siphash(low_key: Word, high_key: Word, shoe: Word, lane: Word) -> tuple[Word, Word]:
    """SipHash-2-4 of the shoe's number and the lane."""
    a, b = low_key ^ uint64(0x736F6D6570736575), high_key ^ uint64(0x646F72616E646F6D ^ 0xEE)
    c, d = low_key ^ uint64(0x6C7967656E657261), high_key ^ uint64(0x7465646279746573)
    a, b, c, d = _two_rounds(a, b, c, d ^ shoe)
    a, b, c, d = _two_rounds(a ^ shoe, b, c, d ^ lane)
    a, b, c, d = _two_rounds(a ^ lane, b, c, d ^ uint64(16 << 56))
    a, b, c, d = _two_rounds(a ^ uint64(16 << 56), b, c ^ uint64(0xEE), d)
    a, b, c, d = _two_rounds(a, b, c, d)
    low = a ^ b ^ c ^ d
    a, b, c, d = _two_rounds(a, b ^ uint64(0xDD), c, d)
    a, b, c, d = _two_rounds(a, b, c, d)
    return low, a ^ b ^ c ^ d


@inlined
def next_word(low: Word, high: Word) -> tuple[Word, Word, Word]:
    """The word, then the new state."""
    word = _rotate(low + high, uint64(17)) + low
    high = high ^ low
    return word, _rotate(low, uint64(49)) ^ high ^ (high << uint64(21)), _rotate(high, uint64(28))


@inlined
def below(low: Word, high: Word, bound: Word) -> tuple[Any, Word, Word]:
    while True:
        word, low, high = next_word(low, high)
        product = (word >> uint64(32)) * bound
        rest = product & uint64(0xFFFFFFFF)
        if rest >= bound or rest >= uint64(1 << 32) % bound:  # the first test nearly always spares the division
            return int64(product >> uint64(32)), low, high


@inlined
def _rotate(word: Word, bits: Word) -> Word:
    return word << bits | word >> (uint64(64) - bits)


@inlined
def _two_rounds(a: Word, b: Word, c: Word, d: Word) -> tuple[Word, Word, Word, Word]:
    for _ in range(2):
        a, c = a + b, c + d
        b, d = _rotate(b, uint64(13)) ^ a, _rotate(d, uint64(16)) ^ c
        a, c = _rotate(a, uint64(32)) + d, c + b
        b, d = _rotate(b, uint64(17)) ^ c, _rotate(d, uint64(21)) ^ a
        c = _rotate(c, uint64(32))
    return a, b, c, d
