"""What a count says about the unseen cards, and how often it says it.

Given the count, the unseen cards are on average a full shoe tilted along the tags: a card is as much scarcer as its tag
is above the mean. So values are needed only in a few tilted shoes, and any point in any shoe lies between two of them.
Those shoes keep their full size, since in a smaller one each card of a hand would seem to say more than it does.
"""

import math
from typing import Any

import numpy as np

from bjdesk.analysis.hands import VALUES, Counts, Floats
from bjdesk.engine.rules import Rules
from bjdesk.strategy.betting import BetStyle, Betting, count_limit, usual_ramp
from bjdesk.strategy.counts import Count

# The share that the most strongly tagged cards gain or lose. At the ends, one deck still has a pair of each.
TILTS = np.linspace(-0.4, 0.4, 11)

_CARDS_A_ROUND = 5.4  # for one player and the dealer
_FEWEST_LEFT = 13  # a round that starts with fewer may well end in another shoe
_RARE = 1e-7
_UNREAD = np.iinfo(np.int64).min


class CountOdds:
    """What a count says about the unseen cards. Sums of tags are in half points here, so that they are whole."""

    def __init__(self, rules: Rules, count: Count) -> None:
        count = count.for_deck(rules.deck)
        self._count, self._decks, self._size = count, rules.decks, rules.shoe_size
        # The first and the last stand for all beyond them too.
        self.readings = range(-count_limit(count) - 1, count_limit(count) + 1)
        tags = np.array([round(2 * count.tag(card)) for card in rules.deck.cards])
        self._mean, self._reach = float(tags.mean()), float(abs(tags - tags.mean()).max())
        self._variance = float(tags.var()) / self._reach**2
        last = max(min(rules.cut or 0, self._size - _FEWEST_LEFT), 1)
        starts = np.arange(0, last - 0.5, _CARDS_A_ROUND).round().astype(np.int64)
        # Each way that a round can start: the cards seen, the sum of their tags, and its share of all rounds.
        self._seen, self._sums, self._chances = _sums_of_tags(np.tile(tags, rules.decks), starts)
        self._lowest = int(np.minimum(tags, 0).sum()) * rules.decks
        self._width = int(abs(tags).sum()) * rules.decks + 1
        self._known = np.full((self._size + 1) * self._width, _UNREAD)
        betting = Betting(BetStyle.RAMP, ramp=usual_ramp(count, rules.decks))
        units = np.array([betting.wish(0, reading, 0) / betting.unit for reading in self.readings])
        self._bets = units[self._places(self._seen, self._sums)]

    def shoe(self, tilt: float) -> list[float]:
        full = self._count.deck.counts(self._decks)
        return [full[value - 1] * (1 + tilt * self._lean(2 * self._count.tags[value - 1], 1)) for value in VALUES]

    def weights(self, cards: int, tags: float) -> Floats:
        """By reading and tilt: the bets on a decision at which the round has shown that many cards, with those tags.

        Times the decision's chance off the top and its value in each tilted shoe, they give units a round.
        """
        lean, left = self._lean(tags, cards), self._size - self._seen
        before = -self._lean(self._sums, self._seen)
        chances = self._chances * np.maximum(1 + before / (left * self._variance) * lean / cards, 0) ** cards
        # The tilt of a full shoe that leans as these unseen cards do, once the round's cards have left both.
        unseen = np.clip((before - lean) / np.maximum(left - cards, 1), -1, 1)
        tilts = (unseen * (self._size - cards) + lean) / (self._size * self._variance)
        position = (tilts - TILTS[0]) / (TILTS[1] - TILTS[0])
        lower = np.clip(np.floor(position), 0, len(TILTS) - 2).astype(np.int64)
        slots = self._places(self._seen + cards, self._sums + round(tags)) * len(TILTS) + lower
        staked, size = self._bets * chances / chances.sum(), len(self.readings) * len(TILTS)
        upper = staked * (position - lower)
        weights = np.bincount(slots, staked - upper, size) + np.bincount(slots + 1, upper, size)
        return weights.astype(np.float64).reshape(len(self.readings), len(TILTS))

    def _lean(self, tags: Counts | float, cards: Counts | int) -> Any:
        """How far these cards' tags are above the mean, where the most strongly tagged card's is 1 away."""
        return (tags - cards * self._mean) / self._reach

    def _places(self, seen: Counts, sums: Counts) -> Counts:
        """In `readings`. The count itself is asked, so that its conversion has no second statement."""
        keys = np.minimum(seen, self._size) * self._width + np.clip(sums - self._lowest, 0, self._width - 1)
        start = self._count.start(self._decks)
        for key in np.unique(keys[self._known[keys] == _UNREAD]).tolist():
            gone, above = divmod(key, self._width)
            self._known[key] = self._count.reading(start + (self._lowest + above) / 2, self._size - gone)
        places: Counts = np.clip(self._known[keys], self.readings[0], self.readings[-1]) - self.readings[0]
        return places


def _sums_of_tags(tags: Counts, starts: Counts) -> tuple[Counts, Counts, Floats]:
    """The exact odds of each sum of so many cards' tags, by counting the subsets of the shoe."""
    step = math.gcd(*tags.tolist())
    lowest, width = int(np.minimum(tags, 0).sum()) // step, int(abs(tags).sum()) // step + 1
    subsets = np.zeros((starts[-1] + 1, width))
    subsets[0, -lowest] = 1
    low = high = -lowest  # the sums so far lie between these places
    for taken, tag in enumerate((tags // step).tolist(), 1):
        sizes = min(taken, starts[-1])
        subsets[1 : sizes + 1, low + tag : high + tag + 1] += subsets[:sizes, low : high + 1].copy()
        low, high = min(low, low + tag), max(high, high + tag)
    chances = subsets[starts] / subsets[starts].sum(axis=1, keepdims=True)
    start, place = np.nonzero(chances > _RARE)
    return starts[start], (place + lowest) * step, chances[start, place] / len(starts)
