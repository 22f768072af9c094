"""The engine's random streams in 64-bit arithmetic. A stream's state is a pair of words, low and high."""

from typing import Any

from numpy import uint64

from bjdesk.compiled import inlined
from bjdesk.simulation.layout import Array, int64

Word = Any  # Numba turns a mix of signed and unsigned into a float, so every operand is made unsigned


@inlined
def seed_stream(stream: Array, key: Array, shoe: int, lane: int) -> None:
    """SipHash-2-4 of the shoe's number and the lane: 0 for the shoe, or a seat's number plus one."""
    a, b = key[0] ^ uint64(0x736F6D6570736575), key[1] ^ uint64(0x646F72616E646F6D ^ 0xEE)
    c, d = key[0] ^ uint64(0x6C7967656E657261), key[1] ^ uint64(0x7465646279746573)
    for word in (uint64(shoe), uint64(lane), uint64(16 << 56)):
        a, b, c, d = _two_rounds(a, b, c, d ^ word)
        a ^= word
    c ^= uint64(0xEE)
    for half in range(2):
        a, b, c, d = _two_rounds(a, b, c, d)
        a, b, c, d = _two_rounds(a, b, c, d)
        stream[half] = a ^ b ^ c ^ d
        b ^= uint64(0xDD)
    if not stream[0] | stream[1]:
        stream[0] = 1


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
