"""The shoe and its discards."""

from collections.abc import Sequence

from bjdesk.engine.cards import FULL_DECK, Card, Deck
from bjdesk.engine.description import counted
from bjdesk.engine.errors import InputError
from bjdesk.engine.streams import Stream


class Shoe:
    """The shoe and its discards.

    One list holds the discards, then the cards on the table, then those still to come.

    The Fisher-Yates shuffle takes one step for each card drawn, so undealt cards cost nothing.
    """

    def __init__(
        self,
        decks: int,
        seed: int,
        *,
        burn: int = 0,
        cut: int | None = None,
        forced: Sequence[Card] = (),
        deck: Deck = FULL_DECK,
    ) -> None:
        self.seed = seed
        self.cut = cut
        self.burnt = 0 if forced else burn
        self.dealt = 0
        self.discarded = 0
        self.refilled = False
        self._stream = Stream(seed)
        self._deck = deck
        self._cards = _stacked(deck, decks, forced)
        self._forced = len(forced)
        self.skip_to(self.burnt)

    @property
    def size(self) -> int:
        return len(self._cards)

    @property
    def left(self) -> int:
        return self.size - self.dealt

    @property
    def past_cut(self) -> bool:
        return self.cut is not None and self.dealt >= self.cut

    @property
    def spent(self) -> bool:
        """Whether the next round needs a fresh shoe. Every shoe deals at least one round."""
        return self.refilled or (self.dealt > self.burnt and (self.cut is None or self.past_cut))

    @property
    def played(self) -> tuple[Card, ...]:
        """The cards of the rounds before this one."""
        return tuple(self._cards[self.burnt : self.discarded])

    @property
    def forced_left(self) -> tuple[Card, ...]:
        return tuple(self._cards[self.dealt : self._forced])

    def draw(self) -> Card:
        cards, top = self._cards, self.dealt
        if top >= self._forced:
            other = top + self._stream.below(len(cards) - top)
            cards[top], cards[other] = cards[other], cards[top]
        self.dealt += 1
        return cards[top]

    def discard(self) -> None:
        """Move the cards on the table to the discards."""
        self.discarded = self.dealt

    def skip_to(self, position: int) -> None:
        while self.dealt < position:
            self.draw()
        self.discard()

    def refill(self) -> bool:
        """Put the discards back into an empty shoe. Where there are none, add a spare deck and say so."""
        discards, table = self._cards[: self.discarded], self._cards[self.discarded :]
        self._cards = table + (discards or list(self._deck.cards))
        self.dealt, self.discarded, self.burnt, self._forced = len(table), 0, 0, 0
        self.refilled = True
        return not discards


def _stacked(deck: Deck, decks: int, forced: Sequence[Card]) -> list[Card]:
    rest = list(deck.cards * decks)
    top = list(forced)
    # Cards with a suit go first, so that one without cannot take a card that is named later.
    for position in sorted(range(len(top)), key=lambda at: (not top[at].suit, top[at].rank not in deck.ranks)):
        wanted = top[position]
        ranks = wanted.rank
        if ranks not in deck.ranks:
            if wanted.suit:
                raise InputError(f"{wanted} is not in this game's deck, whose ranks are {' '.join(deck.ranks)}")
            ranks = "".join(rank for rank in deck.ranks if Card(rank).value == wanted.value)
        matches = [card for card in rest if card.rank in ranks and wanted.suit in ("", card.suit)]
        if not matches:
            raise InputError(f"too many of {wanted} are forced for a shoe of {counted(decks, 'deck')}")
        top[position] = matches[position % len(matches)]  # varies the suits
        rest.remove(top[position])
    return top + rest
