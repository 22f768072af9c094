"""Keeping the count at the table: checks on it, the cards behind a missed one, and bets against a ramp."""

from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import NamedTuple

from bjdesk.engine.cards import Card
from bjdesk.engine.money import format_money
from bjdesk.engine.rules import Rules
from bjdesk.players.spec import PlayerSpec
from bjdesk.strategy.betting import BetStyle
from bjdesk.strategy.counts import Count, format_count
from bjdesk.strategy.seen_cards import ShoeView

_TRAY_ERROR = 13  # cards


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


def check_true_count(count: Count, view: ShoeView, answer: float | None) -> tuple[bool, str]:
    """Any answer is right that comes from reading the tray to the nearest half deck, or better."""
    running, unseen, true = count.running(view), sum(view.unseen), count.true(view)
    estimates = range(max(unseen - _TRAY_ERROR, 1), unseen + _TRAY_ERROR + 1)
    right = answer is not None and answer // 1 in {count.reading(running, cards) for cards in estimates}
    working = (
        f"The true count is {format_count(true)}, from a running count of {format_count(running)} "
        f"with {count.decks_left(view):.1f} decks left."
    )
    if answer is None:
        return False, working
    return right, f"{'Right' if answer == true else 'Close enough' if right else 'No'}. {working}"


class BetGrade(NamedTuple):
    right: bool
    words: str


def grade_bet(plan: PlayerSpec, rules: Rules, view: ShoeView, bet: int, funds: int) -> BetGrade | None:
    """`funds` is what there was for this spot. None for a plan whose bets follow the bankroll or past results."""
    if plan.betting.style not in (BetStyle.FLAT, BetStyle.RAMP):
        return None
    reading = plan.count.for_bet(view)
    called_for = plan.betting.bet(rules, funds, reading)
    if bet == called_for:
        return BetGrade(True, f"Your bet of {format_money(bet)} was right." if bet else "Sitting out was right.")
    plan_says = f"bets {format_money(called_for)}" if called_for else "sits out"
    if plan.betting.style is BetStyle.FLAT:
        return BetGrade(False, f"Your plan {plan_says} at any count. Train > My Count sets a ramp.")
    aces = ", allowing for aces," if plan.count.ace_side else ""
    at = f"At a {plan.count.reading_name} of {format_count(reading)}{aces}"
    return BetGrade(False, f"{at} your ramp {plan_says}" + (f", not {format_money(bet)}." if bet else "."))
