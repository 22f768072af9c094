"""What has been seen of a shoe."""

from collections.abc import Iterable
from typing import NamedTuple

from bjdesk.engine import events
from bjdesk.engine.cards import Card, full_counts

_RED_SEVENS = 10  # its place in a tally, after the ten values


class ShoeView(NamedTuple):
    """Ten counts each, ace to ten. The hole card and the burnt cards are among the unseen."""

    seen: tuple[int, ...]
    unseen: tuple[int, ...]
    red_sevens: int = 0  # among the seen


def is_red_seven(card: Card) -> bool:
    return card.rank == "7" and card.suit in ("h", "d")


class Watcher:
    """Follows the events as someone at the table would: each exposed card once, never the hole card."""

    def __init__(self, decks: int, played: Iterable[Card] = ()) -> None:
        self._decks = decks
        self._seen, self._on_table = _blank(), _blank()
        for card in played:
            _add(self._seen, card)

    @property
    def view(self) -> ShoeView:
        seen = tuple(self._seen[:_RED_SEVENS])
        return ShoeView(seen, tuple(map(int.__sub__, full_counts(self._decks), seen)), self._seen[_RED_SEVENS])

    def observe(self, event: events.Event) -> None:
        match event:
            case events.CardDealt(card=card) | events.HoleShown(card=card):
                _add(self._seen, card)
                _add(self._on_table, card)
            case events.RoundStarted():
                self._on_table = _blank()
            case events.ShoeRefilled(spare_deck=spare_deck):
                self._decks += spare_deck
                self._seen = list(self._on_table)
            case events.Shuffled(decks=decks):
                self._decks, self._seen, self._on_table = decks, _blank(), _blank()


def _blank() -> list[int]:
    return [0] * (_RED_SEVENS + 1)


def _add(tally: list[int], card: Card) -> None:
    tally[card.value - 1] += 1
    tally[_RED_SEVENS] += is_red_seven(card)
