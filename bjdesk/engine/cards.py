"""Cards and their notation."""

import functools
import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from bjdesk.engine.errors import InputError

RANKS = "A23456789TJQK"
SUITS = "shdc"
# The ten values that matter to play; a list of ten counts follows this order.
VALUE_NAMES = "A23456789T"
ACE, TEN = 1, 10

_VALUES = {rank: min(number, TEN) for number, rank in enumerate(RANKS, 1)}
_RANK_NAMES = {"A": "Ace", "T": "10", "J": "Jack", "Q": "Queen", "K": "King"}
_SUIT_NAMES = {"s": "Spades", "h": "Hearts", "d": "Diamonds", "c": "Clubs"}
_CARD = re.compile(r"(10|[2-9atjqk])([shdc]?)", re.IGNORECASE | re.ASCII)


class Card(NamedTuple):
    rank: str
    suit: str = ""  # empty where the notation left the suit open

    @property
    def value(self) -> int:
        """An ace is 1 here; a hand decides when it is 11."""
        return _VALUES[self.rank]

    @property
    def rank_name(self) -> str:
        return _RANK_NAMES.get(self.rank, self.rank)

    @property
    def suit_name(self) -> str:
        return _SUIT_NAMES[self.suit]

    @property
    def name(self) -> str:
        return f"{self.rank_name} of {self.suit_name}" if self.suit else self.rank_name

    def __str__(self) -> str:
        return self.rank + self.suit


@dataclass(frozen=True)
class Deck:
    """The cards of one deck: these ranks in each suit."""

    ranks: str

    @functools.cached_property
    def cards(self) -> tuple[Card, ...]:
        """Every shuffle starts from this order, so changing it would change every seeded shoe."""
        return tuple(Card(rank, suit) for suit in SUITS for rank in self.ranks)

    @functools.cached_property
    def size(self) -> int:
        return len(self.cards)

    def counts(self, decks: int = 1) -> tuple[int, ...]:
        """How many cards of each value, ace to ten, that many decks hold."""
        return self._counts if decks == 1 else tuple(decks * count for count in self._counts)

    @functools.cached_property
    def _counts(self) -> tuple[int, ...]:
        return tuple(sum(card.value == value for card in self.cards) for value in range(ACE, TEN + 1))


FULL_DECK = Deck(RANKS)
DECK = FULL_DECK.cards


def split_words(text: str) -> list[str]:
    return text.replace(",", " ").split()


def parse_card(word: str) -> Card:
    match = _CARD.fullmatch(word)
    if not match:
        raise InputError(
            f"{word!r} is not a card: write a rank (A 2-9 T J Q K) and, if you like, a suit (s h d c), as in Ts"
        )
    return Card(match[1].upper().replace("10", "T"), match[2].lower())


def parse_cards(text: str) -> tuple[Card, ...]:
    return tuple(map(parse_card, split_words(text)))


def format_cards(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def full_counts(decks: int) -> tuple[int, ...]:
    """How many cards of each value, ace to ten, that many decks hold."""
    return FULL_DECK.counts(decks)
