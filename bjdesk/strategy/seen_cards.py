"""What has been seen of a shoe."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from bjdesk.engine import events
from bjdesk.engine.cards import FULL_DECK, Card, Deck


class ShoeView(NamedTuple):
    """What has been seen of a shoe, and what has not.

    Ten counts each, ace to ten. The hole card and the burnt cards are among the unseen.
    """

    seen: tuple[int, ...]
    unseen: tuple[int, ...]
    red_sevens: int = 0  # among the seen
    cards: tuple[Card, ...] = ()  # the seen, in order
    deck: Deck = FULL_DECK

    @property
    def decks(self) -> int:
        return (sum(self.seen) + sum(self.unseen)) // self.deck.size

    @property
    def unseen_cards(self) -> Counter[Card]:
        """With their ranks and suits."""
        return Counter(self.deck.cards * self.decks) - Counter(self.cards)


def is_red_seven(card: Card) -> bool:
    return card.rank == "7" and card.suit in ("h", "d")


class SeenCards:
    """The cards that have been shown since the shuffle.

    Follows the events as someone at the table would: each exposed card once, never the hole card.
    """

    def __init__(self, decks: int, played: Iterable[Card] = (), deck: Deck = FULL_DECK) -> None:
        self._deck = deck
        self._start(decks, played)

    @property
    def view(self) -> ShoeView:
        unseen = tuple(map(int.__sub__, self._full, self._seen))
        return ShoeView(tuple(self._seen), unseen, self._red_sevens, tuple(self._cards), self._deck)

    def observe(self, event: events.Event) -> None:
        match event:
            case events.CardDealt(card=card) | events.HoleShown(card=card):
                self._see(card)
            case events.RoundStarted():
                self._discarded = len(self._cards)
            case events.ShoeRefilled(spare_deck=spare_deck):
                self._start(self._decks + spare_deck, self._cards[self._discarded :])
            case events.Shuffled(decks=decks):
                self._start(decks, ())

    def _start(self, decks: int, seen: Iterable[Card]) -> None:
        self._decks, self._full, self._seen = decks, self._deck.counts(decks), [0] * 10
        self._cards: list[Card] = []
        self._red_sevens = self._discarded = 0
        for card in seen:
            self._see(card)

    def _see(self, card: Card) -> None:
        self._cards.append(card)
        self._seen[card.value - 1] += 1
        self._red_sevens += is_red_seven(card)
