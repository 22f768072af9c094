"""Counting systems, and how a running count becomes the number that a counter bets and plays by."""

import functools
import math
from dataclasses import dataclass, field, replace
from enum import StrEnum

from bjdesk.engine.cards import FULL_DECK, VALUE_NAMES, Card, Deck, split_words
from bjdesk.engine.errors import InputError
from bjdesk.strategy.seen_cards import ShoeView, is_red_seven

MAX_TAG = 4
OWN_TAGS = "Own tags"
_SEVEN = 6  # its place among the tags
_USUALLY_LEFT = 0.5  # of the shoe, when a count is high enough to matter


class Conversion(StrEnum):
    FLOOR = "floor"
    TRUNCATE = "truncate"
    ROUND = "round"  # a half goes up
    RUNNING = "running"  # none: the running count is used as it is, floored


class DeckEstimate(StrEnum):
    EXACT = "exact"
    QUARTER = "quarter"
    HALF = "half"
    WHOLE = "whole"

    def step(self, deck: Deck) -> int:
        """In cards."""
        return 1 if self is DeckEstimate.EXACT else deck.size // _STEPS_IN_A_DECK[self]


_STEPS_IN_A_DECK = {DeckEstimate.QUARTER: 4, DeckEstimate.HALF: 2, DeckEstimate.WHOLE: 1}


@dataclass(frozen=True, slots=True)
class Count:
    """A counting system. Tags are whole or half points, so every sum of them is exact in a float."""

    name: str
    tags: tuple[float, ...]  # ace to ten
    conversion: Conversion = Conversion.FLOOR
    estimate: DeckEstimate = DeckEstimate.EXACT
    pivot: int = 0  # the running count once the whole shoe has been seen
    red_sevens: bool = False  # a red seven counts twice the seven's tag, and a black one nothing
    ace_side: int = 0  # added to the running count, for bets only, for each ace left beyond its share
    deck: Deck = field(default=FULL_DECK, repr=False, metadata={"stored": False})  # the table sets it, with `for_deck`

    def __post_init__(self) -> None:
        if len(self.tags) != len(VALUE_NAMES):
            raise InputError(f"a count needs ten tags, for A 2 3 4 5 6 7 8 9 T, not {len(self.tags)}")
        for tag in self.tags:
            if not abs(tag) <= MAX_TAG or 2 * tag % 1:
                raise InputError(f"a tag must be a whole or half number from -{MAX_TAG} to {MAX_TAG}, not {tag:g}")
        if len(set(self.tags)) == 1:
            raise InputError("a count whose tags are all the same tells nothing about the cards")
        if not 0 <= self.ace_side <= MAX_TAG:
            raise InputError(f"an ace on the side is worth from 0 to {MAX_TAG} points, not {self.ace_side}")

    def for_deck(self, deck: Deck) -> "Count":
        """The same tags where decks are of that kind. They may then be unbalanced, and start from below the pivot."""
        return self if deck == self.deck else _for_deck(self, deck)

    def balance_note(self, decks: int) -> str:
        """What the table's deck does to this count, if anything."""
        usual = self.for_deck(FULL_DECK).imbalance
        if self.imbalance == usual:
            return ""
        return (
            f"{self.name} adds up to {format_count(usual)} over a deck of {FULL_DECK.size} cards, but to "
            f"{format_count(self.imbalance)} over this game's {self.deck.size}. So the running count starts at "
            f"{format_count(self.start(decks))} here, and the indices are made for this game."
        )

    @property
    def imbalance(self) -> float:
        """What a whole deck adds up to."""
        return _sum(self.tags, self.deck.counts())

    @property
    def converts(self) -> bool:
        return self.conversion is not Conversion.RUNNING

    @property
    def reading_name(self) -> str:
        return "true count" if self.converts else "running count"

    def tag(self, card: Card) -> float:
        if self.red_sevens and card.rank == "7":
            return 2 * self.tags[_SEVEN] * is_red_seven(card)
        return self.tags[card.value - 1]

    def start(self, decks: int) -> float:
        return self.pivot - self.imbalance * decks

    def running(self, view: ShoeView) -> float:
        reds = self.tags[_SEVEN] * (2 * view.red_sevens - view.seen[_SEVEN]) if self.red_sevens else 0
        return self.for_deck(view.deck).start(view.decks) + _sum(self.tags, view.seen) + reds

    def decks_left(self, view: ShoeView) -> float:
        return self.for_deck(view.deck).estimated(sum(view.unseen)) / view.deck.size

    def estimated(self, unseen: int) -> int:
        """In cards, to the nearest step, and never none."""
        step = self.estimate.step(self.deck)
        return max((2 * unseen + step) // (2 * step), 1) * step

    def true(self, view: ShoeView) -> int:
        """What plays go by: the true count, or the running count where there is no conversion."""
        return self.for_deck(view.deck).reading(self.running(view), sum(view.unseen))

    def for_bet(self, view: ShoeView) -> int:
        """What bets go by: the same, but for an ace side count."""
        return self.for_deck(view.deck).reading(self.running(view), sum(view.unseen), view.unseen[0])

    def reading(self, running: float, unseen: int, aces_left: int | None = None) -> int:
        """An unbalanced count that converts is first measured from its pivot, so a fresh shoe is 0 for it too."""
        cards, size = self.estimated(unseen), self.deck.size
        aces = 0 if aces_left is None else self.ace_side * (size * aces_left - self.deck.counts()[0] * cards)
        if not self.converts:
            return int((size * running + aces) // size)
        scaled = size * (running - self.pivot) + self.imbalance * cards + aces
        if self.conversion is Conversion.ROUND:
            scaled += cards / 2
        return math.trunc(scaled / cards) if self.conversion is Conversion.TRUNCATE else int(scaled // cards)

    def like_hi_lo(self, true_count: float, decks: int) -> float:
        """Roughly what this count reads when the shoe is as good as at that Hi-Lo true count."""
        true = true_count * _spread(self) / _spread(HI_LO.for_deck(self.deck))
        return true if self.converts else self.pivot + (true - self.imbalance) * decks * _USUALLY_LEFT


@functools.lru_cache(maxsize=64)
def _for_deck(count: Count, deck: Deck) -> Count:
    return replace(count, deck=deck)


def _sum(tags: tuple[float, ...], cards: tuple[int, ...]) -> float:
    return sum(tag * number for tag, number in zip(tags, cards, strict=True))


def _spread(count: Count) -> float:
    mean = count.imbalance / count.deck.size
    return math.sqrt(_sum(tuple((tag - mean) ** 2 for tag in count.tags), count.deck.counts()))


HI_LO = Count("Hi-Lo", (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1))
# The tags as their authors published them, listed at blackjackapprenticeship.com; Ace-Five at seamplex.com.
COUNTS = {
    "hi-lo": HI_LO,
    "ko": Count("KO", (-1, 1, 1, 1, 1, 1, 1, 0, 0, -1), Conversion.RUNNING, pivot=4),
    "red-7": Count("Red 7", (-1, 1, 1, 1, 1, 1, 0.5, 0, 0, -1), Conversion.RUNNING, red_sevens=True),
    "hi-opt-1": Count("Hi-Opt I", (0, 0, 1, 1, 1, 1, 0, 0, 0, -1), ace_side=1),
    "hi-opt-2": Count("Hi-Opt II", (0, 1, 1, 2, 2, 1, 1, 0, 0, -2), ace_side=2),
    "omega-2": Count("Omega II", (0, 1, 1, 2, 2, 2, 1, 0, -1, -2), ace_side=2),
    "zen": Count("Zen", (-1, 1, 1, 2, 2, 2, 1, 0, 0, -2)),
    "wong-halves": Count("Wong Halves", (-1, 0.5, 1, 1, 1.5, 1, 0.5, 0, -0.5, -1)),
    "ace-five": Count("Ace-Five", (-1, 0, 0, 0, 1, 0, 0, 0, 0, 0), Conversion.RUNNING),
}


def find_count(name: str) -> Count | None:
    """By its key or its title, however that is spaced: `hi-opt-2`, `Hi-Opt II`, `hilo`."""
    wanted = _squeezed(name)
    return next((count for key, count in COUNTS.items() if wanted in (_squeezed(key), _squeezed(count.name))), None)


def parse_count(text: str) -> Count:
    """A system's name, or ten tags from ace to ten. Unbalanced tags are used as a running count."""
    if named := find_count(text):
        return named
    try:
        tags = tuple(float(word.replace("−", "-")) for word in split_words(text))
    except ValueError:
        raise InputError(f"unknown count {text!r}: use ten tags, ace to ten, or one of {', '.join(COUNTS)}") from None
    return Count(OWN_TAGS, tags, Conversion.RUNNING if Count(OWN_TAGS, tags).imbalance else Conversion.FLOOR)


def format_count(points: float) -> str:
    """+3, 0 or −1.5."""
    return f"{points:+g}".replace("-", "−") if points else "0"


def _squeezed(name: str) -> str:
    return "".join(filter(str.isalnum, name.lower()))
