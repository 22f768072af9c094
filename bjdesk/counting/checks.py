"""Keeping the count at the table: checks on it, and the cards behind a missed one."""

from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import NamedTuple

from bjdesk.engine.cards import Card
from bjdesk.strategy.counts import Count, format_count
from bjdesk.strategy.seen_cards import ShoeView


class Tagged(NamedTuple):
    card: Card
    tag: float
    running: float  # after this card


class Miss(NamedTuple):
    """A missed check, with the cards since the last right answer."""

    answer: float | None  # None where the person gave up
    before: float
    rounds: tuple[tuple[Tagged, ...], ...]
    told: int  # how many of those rounds came before the person was last told the count
    from_shuffle: bool  # then the first of the rounds may be several: all those before the table was opened

    def title_of(self, number: int) -> str:
        """Of one of its rounds."""
        ago = len(self.rounds) - number
        if self.from_shuffle and not number:
            return "After the shuffle"
        return "Last round" if ago == 1 else f"{ago} rounds ago"

    @property
    def running(self) -> float:
        return self.rounds[-1][-1].running if self.rounds else self.before

    @property
    def verdict(self) -> str:
        right = f"The running count is {format_count(self.running)}"
        return f"{right}." if self.answer is None else f"{right}, not {format_count(self.answer)}."

    @property
    def clue(self) -> str:
        if self.answer is None:
            return "Follow the tags to pick the count up again."
        error = self.answer - self.running
        tags = {tagged.tag for cards in self.rounds[self.told :] for tagged in cards}
        causes = {
            f"a {format_count(-error)} card that you missed": -error in tags,
            f"a {format_count(error)} card that you counted twice": error in tags,
            f"a {format_count(-error / 2)} card that you counted the wrong way": -error / 2 in tags,
            "a minus sign that you lost": self.answer == -self.running,
        }
        likely = [cause for cause, fits in causes.items() if fits]
        off = f"You were {abs(error):g} too {'high' if error > 0 else 'low'}"
        return f"{off}. Look for {', or '.join(likely)}." if likely else f"{off}, so there was more than one slip."


def tagged(count: Count, rounds: Iterable[Sequence[Card]], running: float) -> tuple[tuple[Tagged, ...], ...]:
    found = []
    for cards in filter(None, rounds):
        tags = [count.tag(card) for card in cards]
        _, *counts = accumulate(tags, initial=running)
        found.append(tuple(map(Tagged, cards, tags, counts)))
        running = counts[-1]
    return tuple(found)


def check_true_count(count: Count, view: ShoeView, answer: float | None, on_table: int = 0) -> tuple[bool, str]:
    """Any answer is right that comes from reading the tray to the nearest half deck, or better.

    The cards that are still `on_table` have been counted but are not in the tray, so they may be taken either way.
    """
    count = count.for_deck(view.deck)
    running, unseen, true = count.running(view), sum(view.unseen), count.true(view)
    error = view.deck.size // 4
    estimates = range(max(unseen - error, 1), unseen + on_table + error + 1)
    right = answer is not None and answer // 1 in {count.reading(running, cards) for cards in estimates}
    working = (
        f"The true count is {format_count(true)}, from a running count of {format_count(running)} "
        f"with {count.decks_left(view):.1f} decks left."
    )
    if count.imbalance:
        less = f"subtract {format_count(count.pivot)}, " if count.pivot else ""
        working += f" This count is unbalanced here: {less}divide, then add {count.imbalance:g}."
    if answer is None:
        return False, working
    return right, f"{'Right' if answer == true else 'Close enough' if right else 'No'}. {working}"
