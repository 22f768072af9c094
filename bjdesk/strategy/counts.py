"""What has been seen of a shoe, and the counts kept on it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from bjdesk.engine import events
from bjdesk.engine.cards import DECK, Card, full_counts


class ShoeView(NamedTuple):
    """Ten counts each, ace to ten. The hole card and the burnt cards are among the unseen."""

    seen: tuple[int, ...]
    unseen: tuple[int, ...]


class Watcher:
    """Follows the events as someone at the table would: each exposed card once, never the hole card."""

    def __init__(self, decks: int, played: Iterable[Card] = ()) -> None:
        self._decks = decks
        self._discarded = [0] * 10
        self._on_table = [0] * 10
        for card in played:
            self._discarded[card.value - 1] += 1

    @property
    def view(self) -> ShoeView:
        seen = tuple(map(int.__add__, self._discarded, self._on_table))
        return ShoeView(seen, tuple(map(int.__sub__, full_counts(self._decks), seen)))

    def observe(self, event: events.Event) -> None:
        match event:
            case events.CardDealt(card=card) | events.HoleShown(card=card):
                self._on_table[card.value - 1] += 1
            case events.RoundStarted():
                self._discarded, self._on_table = list(self.view.seen), [0] * 10
            case events.ShoeRefilled(spare_deck=spare_deck):
                self._decks += spare_deck
                self._discarded = [0] * 10
            case events.Shuffled(decks=decks):
                self._decks, self._discarded, self._on_table = decks, [0] * 10, [0] * 10


@dataclass(frozen=True, slots=True)
class Count:
    name: str
    tags: tuple[int, ...]  # ace to ten

    def running(self, view: ShoeView) -> int:
        return sum(map(int.__mul__, self.tags, view.seen))

    def true(self, view: ShoeView) -> int:
        """The running count for each deck unseen, floored."""
        return self.running(view) * len(DECK) // max(sum(view.unseen), 1)


HI_LO = Count("Hi-Lo", (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1))
