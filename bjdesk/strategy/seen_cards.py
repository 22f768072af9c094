"""What has been seen of a shoe."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from bjdesk.engine import events
from bjdesk.engine.actions import Action
from bjdesk.engine.cards import FULL_DECK, Card, Deck
from bjdesk.engine.hand import BEST_TOTAL, Hand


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


def _without(view: ShoeView, hidden: list[Card]) -> ShoeView:
    seen, unseen, newest_first = list(view.seen), list(view.unseen), list(reversed(view.cards))
    for card in hidden:
        seen[card.value - 1] -= 1
        unseen[card.value - 1] += 1
        newest_first.remove(card)
    red_sevens = view.red_sevens - sum(map(is_red_seven, hidden))
    return view._replace(seen=tuple(seen), unseen=tuple(unseen), red_sevens=red_sevens, cards=tuple(newest_first[::-1]))


class SeenCards:
    """The cards that have been shown since the shuffle.

    Follows the events as someone at the table would: each exposed card once, never the hole card. A hand
    that is dealt face down is turned up when it reaches 21, busts, doubles, splits, surrenders or is settled.
    """

    def __init__(self, decks: int, played: Iterable[Card] = (), deck: Deck = FULL_DECK) -> None:
        self._deck = deck
        self._face_down: dict[int, Hand] = {}  # by seat, with the cards that were then drawn face up
        self._start(decks, played)

    @property
    def view(self) -> ShoeView:
        return self.view_from(None)

    def view_from(self, seat: int | None) -> ShoeView:
        """Only its own player has seen the cards that a seat holds face down."""
        view = self._whole_view()
        hidden = [card for other, hand in self._face_down.items() if other != seat for card in hand.cards[:2]]
        return _without(view, hidden) if hidden else view

    def face_down(self, seat: int) -> bool:
        return seat in self._face_down

    def _whole_view(self) -> ShoeView:
        unseen = tuple(map(int.__sub__, self._full, self._seen))
        return ShoeView(tuple(self._seen), unseen, self._red_sevens, tuple(self._cards), self._deck)

    def observe(self, event: events.Event) -> None:
        if self._face_down:
            self._turn_up(event)
        match event:
            case events.CardDealt(card=card) | events.HoleShown(card=card):
                self._see(card)
            case events.RoundStarted():
                self._discarded = len(self._cards)
            case events.ShoeRefilled(spare_deck=spare_deck):
                self._start(self._decks + spare_deck, self._cards[self._discarded :])
            case events.Shuffled(decks=decks):
                self._start(decks, ())
            case events.DealtFaceDown(seats=seats):
                self._face_down = dict.fromkeys(seats, Hand())

    def _turn_up(self, event: events.Event) -> None:
        match event:
            case events.CardDealt(seat=seat, card=card) if seat in self._face_down:
                self._face_down[seat] = self._face_down[seat].with_card(card)
                if self._face_down[seat].total >= BEST_TOTAL:
                    del self._face_down[seat]
            case events.Acted(action=Action.DOUBLE | Action.SPLIT | Action.SURRENDER) | events.HandSettled():
                self._face_down.pop(event.seat, None)
            case events.SideBetSettled(seat=seat, line=line) if line:  # the cards must be shown to be paid
                self._face_down.pop(seat, None)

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
