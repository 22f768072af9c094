"""What a wrong count or a wrong bet costs."""

import math
from collections.abc import Callable

from bjdesk.analysis.api import edge
from bjdesk.analysis.results import ThinShoeError
from bjdesk.drills.questions import Lesson, Price, Spread, wager_text
from bjdesk.drills.shoes import runnings, shoe_at
from bjdesk.engine.cards import Deck
from bjdesk.engine.money import DOLLAR, format_money
from bjdesk.strategy.counts import format_count
from bjdesk.text.numbers import money_text

_ROUNDS = 100  # a round's loss is often under a cent
_HI_LO_SQUARES = 40  # the sum of the squares of its tags, over a deck
_DEVIATIONS = 2.5
_HI_LO_RANGE = (-4, 7)  # of the true counts that are met often enough to practise


def bet_price(
    lesson: Lesson, running: float, unseen: int, right: float | Spread, wrong: float | Spread, lead: str = ""
) -> Price:
    """Of betting `wrong` in place of `right`, both in dollars, from a typical shoe at that count."""
    try:
        value = edge(lesson.rules, shoe_at(lesson.count, lesson.rules.decks, running, unseen).unseen)
    except ThinShoeError:
        return Price(0, f"{lead} Too few cards are left to put an exact price on that.".strip())
    more = round((float(wrong) - float(right)) * DOLLAR)
    loss = -more * value
    odds = f"At the real count a typical shoe gives {'you' if value > 0 else 'the house'} an edge of {abs(value):.1%}"
    if loss > 0:
        effect = f"so that costs {money_text(loss * _ROUNDS)} in {_ROUNDS} such rounds"
    elif not more:
        effect = "and the same money on another number of hands wins about as much, but not with the swings you planned"
    elif more > 0:
        effect = f"so nothing is lost on average, but {format_money(more)} more is at risk than you planned"
    else:
        effect = "so the smaller bet loses nothing"
    return Price(max(0, loss) / lesson.stake, f"{lead} {odds}, {effect}.".strip())


def reading_price(lesson: Lesson, running: float, unseen: int, wrong: int, setting: str = "") -> Price:
    """Of taking the count for `wrong`. `setting` says where, if the question did not."""
    right = lesson.count.reading(running, unseen)
    bet, misbet = lesson.wager(right), lesson.wager(wrong)
    if lesson.ramps and bet != misbet:
        lead = f"{setting or 'With your count'} you would bet {wager_text(misbet)}, not {wager_text(bet)}."
        return bet_price(lesson, running, unseen, bet, misbet, lead)
    return Price(0, "That would not change your bet, so it costs only on a hand whose index lies in between.")


def slip_price(lesson: Lesson, misread: Callable[[float], int], unseen: int) -> Price:
    """Of a slip that stays with you, at the count where it moves a bet the wrong way by most."""
    count = lesson.count

    def harm(running: float) -> tuple[int, float]:
        bet, misbet = lesson.wager(count.reading(running, unseen)), lesson.wager(misread(running))
        # Too small a bet matters most at a high count, and too large a bet at a low one.
        return (bet != misbet), (running if float(misbet) < float(bet) else -running)

    running = max(likely_runnings(lesson, unseen), key=harm)
    setting = f"At a running count of {format_count(running)} with {decks_text(unseen, lesson.deck)} left,"
    return reading_price(lesson, running, unseen, misread(running), setting)


def likely_runnings(lesson: Lesson, unseen: int) -> list[float]:
    """From a poor shoe to a very good one, as far as the cards dealt so far could well have taken it."""
    count = lesson.count
    mean = count.imbalance / lesson.deck.size
    level = math.sqrt(sum((count.tag(card) - mean) ** 2 for card in lesson.deck.cards) / _HI_LO_SQUARES)
    usual = count.pivot - mean * unseen
    low, high = (usual + true_count * level * unseen / lesson.deck.size for true_count in _HI_LO_RANGE)
    deviation = level * math.sqrt(_HI_LO_SQUARES / lesson.deck.size * unseen * (1 - unseen / lesson.shoe_size))
    low, high = max(low, usual - _DEVIATIONS * deviation), min(high, usual + _DEVIATIONS * deviation)
    return [running for running in runnings(count) if low - 1 < running < high + 1] or [round(usual)]


def decks_text(cards: int, deck: Deck) -> str:
    """2½ decks, to the nearest quarter."""
    whole, quarters = divmod(max(round(4 * cards / deck.size), 1), 4)
    return f"{whole or ''}{('', '¼', '½', '¾')[quarters]} deck{'s' * (4 * whole + quarters > 4)}"
