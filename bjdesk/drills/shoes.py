"""A typical shoe at a given count, for the analyzer to value."""

import itertools
from collections.abc import Sequence

from bjdesk.engine.cards import ACE, TEN, Card, Deck
from bjdesk.strategy.counts import Count
from bjdesk.strategy.seen_cards import ShoeView, is_red_seven

_SEVEN = 6
_MAX_POINTS = 80


def shoe_after(deck: Deck, decks: int, shown: Sequence[Card]) -> ShoeView:
    seen = [sum(card.value == value for card in shown) for value in range(ACE, TEN + 1)]
    return _view(deck, decks, seen, sum(map(is_red_seven, shown)))


def shoe_at(count: Count, decks: int, running: float, unseen: int, shown: Sequence[Card] = ()) -> ShoeView:
    """Each value has gone in its usual share, tilted by its tag, as near to that running count as cards allow."""
    least, full = shoe_after(count.deck, decks, shown).seen, count.deck.counts(decks)
    gone, mean = sum(full) - unseen, count.imbalance / count.deck.size
    spread = sum(held * (tag - mean) ** 2 for held, tag in zip(full, count.tags, strict=True))
    tilt = (running - count.start(decks) - mean * gone) / spread
    ideal = [held * (gone / sum(full) + tilt * (tag - mean)) for held, tag in zip(full, count.tags, strict=True)]
    seen, values = list(least), range(len(full))

    def excess(value: int) -> float:
        return seen[value] - ideal[value]

    for _ in range(gone - sum(least)):
        seen[min((value for value in values if seen[value] < full[value]), key=excess)] += 1

    def swapped(back: int, out: int) -> ShoeView:
        tally = [number - (value == back) + (value == out) for value, number in enumerate(seen)]
        return _view(count.deck, decks, tally, tally[_SEVEN] // 2)

    def miss(swap: tuple[int, int]) -> tuple[float, float]:
        return abs(count.running(swapped(*swap)) - running), excess(swap[1]) - excess(swap[0])

    while gap := miss((0, 0))[0]:
        swaps = ((b, o) for b, o in itertools.permutations(values, 2) if seen[b] > least[b] and seen[o] < full[o])
        best = min(swaps, key=miss, default=(0, 0))
        if miss(best)[0] >= gap:
            break
        seen = list(swapped(*best).seen)
    return swapped(0, 0)


def runnings(count: Count) -> list[float]:
    """The running counts that a shoe may come to, lowest first."""
    halves = any(tag % 1 for tag in count.tags) and not count.red_sevens
    step = 0.5 if halves else 1
    return [number * step for number in range(round(-_MAX_POINTS / step), round(_MAX_POINTS / step) + 1)]


def runnings_for(count: Count, reading: int, unseen: int, aces_left: int | None = None) -> list[float]:
    """Those that give this reading or, where a short shoe makes it skip that one, the nearest."""
    off = {running: abs(count.reading(running, unseen, aces_left) - reading) for running in runnings(count)}
    nearest = min(off.values())
    return [running for running, by in off.items() if by == nearest]


def _view(deck: Deck, decks: int, seen: Sequence[int], red_sevens: int) -> ShoeView:
    return ShoeView(tuple(seen), tuple(map(int.__sub__, deck.counts(decks), seen)), red_sevens, deck=deck)
