"""Whether a round can ask for a card that the shoe does not have."""

from bjdesk.analysis.dealer import final_total
from bjdesk.analysis.hands import (
    BUST,
    CARDS,
    COUNTS,
    IS_CHARLIE,
    MAY_DOUBLE,
    MAY_HIT,
    MAY_STAY,
    NATURAL,
    NEXT,
    VALUES,
    Counts,
    Moves,
)
from bjdesk.engine.cards import ACE, TEN
from bjdesk.engine.hand import BEST_TOTAL
from bjdesk.engine.rules import DEALER_STANDS, Rules

Left = tuple[int, ...]  # ten counts

_MOST_HAND_PIPS = BEST_TOTAL - 1 + TEN
_MOST_UNFINISHED_DEALER_PIPS = DEALER_STANDS - 1
_FOLLOWERS: list[list[int]] = NEXT.tolist()


def can_run_out(
    rules: Rules, upcard: int, moves: Moves, shoe: Counts, first: int, *, waiting: int = 0, resplits: int = 0
) -> bool:
    """On any line that `moves` allows from `first`, whose cards `shoe` still holds.

    For a split, `first` is one card of the pair, and `waiting` hands with another follow it.
    """
    if _pips(tuple(shoe.tolist())) > (1 + waiting + resplits) * _MOST_HAND_PIPS + _MOST_UNFINISHED_DEALER_PIPS:
        return False
    left = tuple((shoe - (1 + waiting) * COUNTS[first]).tolist())
    search = _Search(rules, upcard, moves, left, first, split=waiting > 0)
    return search.play(left, _pips(left), first, waiting, resplits, live=False)


class _Search:
    """A depth-first search for an order of the cards that uses them all. A line with no room for them is dropped."""

    def __init__(self, rules: Rules, upcard: int, moves: Moves, left: Left, first: int, *, split: bool) -> None:
        self._rules, self._upcard, self._first = rules, upcard, first
        self._moves: list[int] = moves.tolist()
        self._pair = CARDS[first][0] if split else 0
        self._shoe = [count + CARDS[first].count(value) for value, count in zip(VALUES, left, strict=True)]
        self._rooms: dict[int, int] = {}
        self._tried: set[tuple[Left, int, int, int, bool]] = set()

    def play(self, left: Left, pips: int, hand: int, waiting: int, resplits: int, live: bool) -> bool:
        """`live` says that a hand before this one awaits the dealer."""
        if not pips:
            return True  # the dealer always takes a second card
        resplits = resplits and min(resplits, left[self._pair - 1])
        room = self._room(hand) + (waiting + resplits) * self._room(self._first) + resplits * self._pair
        state = left, hand, waiting, resplits, live
        if pips > room + _MOST_UNFINISHED_DEALER_PIPS - self._upcard or state in self._tried or self._ruled_out(left):
            return False
        self._tried.add(state)
        moves = self._moves[hand]
        for value in reversed(VALUES) if moves & (MAY_HIT | MAY_DOUBLE) else ():
            if not left[value - 1]:
                continue
            rest, fewer, after = _without(left, value), pips - value, _FOLLOWERS[hand][value - 1]
            if resplits and hand == self._first and value == self._pair:
                found = self.play(rest, fewer, hand, waiting + 1, resplits - 1, live)
            elif after == BUST:
                found = self._next_hand(rest, fewer, waiting, resplits, live)
            else:
                found = bool(moves & MAY_HIT) and self.play(rest, fewer, after, waiting, resplits, live)
                found = found or (bool(moves & MAY_DOUBLE) and self._next_hand(rest, fewer, waiting, resplits, True))
            if found:
                return True
        settled = bool(moves & IS_CHARLIE) or (hand == NATURAL and not self._pair)
        return bool(moves & MAY_STAY) and self._next_hand(left, pips, waiting, resplits, live or not settled)

    def _next_hand(self, left: Left, pips: int, waiting: int, resplits: int, live: bool) -> bool:
        if waiting:
            return self.play(left, pips, self._first, waiting - 1, resplits, live)
        fits = pips + self._upcard <= _MOST_UNFINISHED_DEALER_PIPS
        return not pips or (live and fits and self._dealer_takes_all(left, (self._upcard,)))

    def _dealer_takes_all(self, left: Left, cards: tuple[int, ...]) -> bool:
        if final_total(cards, self._rules.hit_soft_17) is not None:
            return False
        return not any(left) or any(
            self._dealer_takes_all(_without(left, value), (*cards, value)) for value in VALUES if left[value - 1]
        )

    def _room(self, hand: int) -> int:
        """The most pips that the hand can still take."""
        if hand not in self._rooms:
            moves, cards = self._moves[hand], CARDS[hand]
            takes = [
                value + (self._room(after) if moves & MAY_HIT and after != BUST else 0)
                for value, after in zip(VALUES, _FOLLOWERS[hand], strict=True)
                if moves & (MAY_HIT | MAY_DOUBLE) and self._shoe[value - 1] > cards.count(value)
            ]
            self._rooms[hand] = max(takes, default=0)
        return self._rooms[hand]

    def _ruled_out(self, left: Left) -> bool:
        """Play goes on after a peek only if one of the cards left, the hole card, makes no blackjack."""
        peeked = self._rules.peeks and self._upcard in (ACE, TEN)
        return peeked and left[ACE + TEN - self._upcard - 1] == sum(left)


def _without(left: Left, value: int) -> Left:
    return (*left[: value - 1], left[value - 1] - 1, *left[value:])


def _pips(left: Left) -> int:
    return sum(map(int.__mul__, VALUES, left))
