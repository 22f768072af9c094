"""Random streams. A seed must give the same shoes in every release, so nothing here may change.

Python's `random` makes no such promise, and the simulator's kernel could not run it. The algorithms are
SipHash-2-4 with 128-bit output (Aumasson and Bernstein), which derives a stream's seed one way,
xoroshiro128++ (Blackman and Vigna), and Lemire's unbiased bounded integers.
"""

import hashlib
import secrets

from bjdesk.engine.errors import InputError

SEED_LIMIT = 1 << 128
_WORD = (1 << 64) - 1
_HALF = (1 << 32) - 1


class Stream:
    def __init__(self, state: int) -> None:
        # The generator would stay at zero for ever.
        self._high, self._low = divmod(state or 1, 1 << 64)

    @property
    def state(self) -> int:
        """`Stream(state)` goes on from here."""
        return self._high << 64 | self._low

    def next_word(self) -> int:
        low, high = self._low, self._high
        word = (_rotate((low + high) & _WORD, 17) + low) & _WORD
        high ^= low
        self._low = _rotate(low, 49) ^ high ^ ((high << 21) & _WORD)
        self._high = _rotate(high, 28)
        return word

    def below(self, bound: int) -> int:
        """Each of 0 to bound - 1 with exactly equal chance."""
        while True:
            product = (self.next_word() >> 32) * bound
            if product & _HALF >= (1 << 32) % bound:
                return product >> 32

    def chance(self, probability: float) -> bool:
        return (self.next_word() >> 11) < probability * (1 << 53)


def fresh_seed() -> int:
    return secrets.randbelow(SEED_LIMIT)


def check_seed(seed: object) -> int:
    if isinstance(seed, bool) or not isinstance(seed, int) or not 0 <= seed < SEED_LIMIT:
        raise InputError(f"the seed must be a whole number from 0 to 2^128 - 1, not {seed!r}")
    return seed


def shoe_seed(seed: int, shoe: int) -> int:
    """The seed of a table's shoe number `shoe`, counted from 0. It reveals no other shoe."""
    return _siphash(seed, shoe, 0)


def seat_seed(seed: int, shoe: int, seat: int) -> int:
    return _siphash(seed, shoe, seat + 1)


def seed_text(seed: int) -> str:
    return f"{seed:032x}"


def fingerprint(seed: int) -> str:
    """Safe to show while the shoe is in play: the SHA-256 of the seed's text."""
    return hashlib.sha256(seed_text(seed).encode()).hexdigest()


def _rotate(word: int, bits: int) -> int:
    return (word << bits | word >> (64 - bits)) & _WORD


def _siphash(key: int, *message: int) -> int:
    high, low = divmod(key, 1 << 64)
    a, b = low ^ 0x736F6D6570736575, high ^ 0x646F72616E646F6D ^ 0xEE
    c, d = low ^ 0x6C7967656E657261, high ^ 0x7465646279746573
    for word in (*message, 8 * len(message) << 56):
        a, b, c, d = _sip_rounds(a, b, c, d ^ word, 2)
        a ^= word
    a, b, c, d = _sip_rounds(a, b, c ^ 0xEE, d, 4)
    first = a ^ b ^ c ^ d
    a, b, c, d = _sip_rounds(a, b ^ 0xDD, c, d, 4)
    return (a ^ b ^ c ^ d) << 64 | first


def _sip_rounds(a: int, b: int, c: int, d: int, count: int) -> tuple[int, int, int, int]:
    for _ in range(count):
        a, c = (a + b) & _WORD, (c + d) & _WORD
        b, d = _rotate(b, 13) ^ a, _rotate(d, 16) ^ c
        a, c = (_rotate(a, 32) + d) & _WORD, (c + b) & _WORD
        b, d = _rotate(b, 17) ^ c, _rotate(d, 21) ^ a
        c = _rotate(c, 32)
    return a, b, c, d
