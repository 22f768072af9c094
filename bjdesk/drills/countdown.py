"""The drill on keeping the running count through a deck's worth of cards."""

import itertools
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from bjdesk.drills.error_costs import slip_price
from bjdesk.drills.questions import Answer, DrillQuestion, Hands, Lesson, Price, Scene
from bjdesk.engine.actions import Action
from bjdesk.engine.cards import DECK, TEN, VALUE_NAMES, Card
from bjdesk.engine.hand import BEST_TOTAL, Hand
from bjdesk.strategy.chart import HARD, SOFT, Row, wishes
from bjdesk.strategy.counts import Count, format_count

COUNTDOWN, TABLES = "countdown", "tables"
GROUPS = {"ones": "One card at a time", "twos": "Two at a time", TABLES: "Whole tables"}
# One deck would always come to the same count, so the cards are the top of a large shoe.
_DECKS = 8
_SEATS, _ROUNDS = 5, 3


@dataclass(frozen=True)
class CountdownQuestion(DrillQuestion):
    def text(self, answer: Answer) -> str:
        return format_count(float(answer))

    def price(self, given: Answer) -> Price:
        slip, unseen = float(given) - float(self.answer), max(self.lesson.shoe_size // 2, 3 * len(DECK) // 4)
        price = slip_price(self.lesson, lambda running: self.lesson.count.reading(running + slip, unseen), unseen)
        return price._replace(words=f"A slip stays with you until the shuffle. {price.words}")


def countdown_questions(lesson: Lesson, variant: str, number: int, rng: random.Random) -> list[DrillQuestion]:
    return [recalled(lesson, variant.split(), rng) for _ in range(number)]


def recalled(lesson: Lesson, words: Sequence[str], rng: random.Random) -> DrillQuestion:
    group, count = words[0], lesson.count
    flashes = _tables(lesson, rng) if group == TABLES else _in_groups(lesson, rng, 1 if group == "ones" else 2)
    tags = [count.tag(card) for hands in flashes for hand in hands for card in hand]
    start = count.start(lesson.rules.decks)
    up, down = sum(tag for tag in tags if tag > 0), -sum(tag for tag in tags if tag < 0)
    answer = start + up - down
    reason = f"From {format_count(start)}, the cards added {up:g} and took away {down:g}: {format_count(answer)}."
    scene = Scene(facts=(("Start from", format_count(start)),), flashes=flashes)
    prompt, title = "What is the running count now?", f"Counting down: {GROUPS[group].lower()}"
    return CountdownQuestion(lesson, f"{COUNTDOWN} {group}", prompt, title, scene, answer, reason)


def tags_text(count: Count) -> str:
    """A line for each tag, as in: +1 for 2, 3, 4, 5, 6."""
    tens = [rank for rank in count.deck.ranks if Card(rank).value == TEN]
    named: dict[float, list[str]] = {}
    for rank in VALUE_NAMES[1:] + VALUE_NAMES[0]:
        red, black = (count.tag(Card(rank, suit)) for suit in "hs")
        for tag, name in [(red, rank)] if red == black else [(red, f"red {rank}"), (black, f"black {rank}")]:
            named.setdefault(tag, []).append(name.replace("T", ", ".join(tens).replace("T", "10")))
    return "\n".join(f"{format_count(tag)} for {', '.join(named[tag])}" for tag in sorted(named, reverse=True))


def _in_groups(lesson: Lesson, rng: random.Random, size: int) -> tuple[Hands, ...]:
    cards = rng.sample(lesson.deck.cards * _DECKS, len(DECK))
    return tuple((tuple(cards[at : at + size]),) for at in range(0, len(cards), size))


def _tables(lesson: Lesson, rng: random.Random) -> tuple[Hands, ...]:
    """Rounds as they lie when they are over. They take exactly a deck, so that times compare."""
    while True:
        cards = itertools.cycle(rng.sample(lesson.deck.cards * _DECKS, 2 * len(DECK)))
        rounds = tuple(_round(lesson, cards.__next__) for _ in range(_ROUNDS))
        if sum(len(hand) for hands in rounds for hand in hands) == len(DECK):
            return rounds


def _round(lesson: Lesson, draw: Callable[[], Card]) -> Hands:
    upcard, chart = draw(), lesson.charts.chart()

    def player_hits(hand: Hand) -> bool:
        cell = chart.cell(Row(SOFT if hand.soft else HARD, hand.total, len(hand.cards)), upcard.value)
        return hand.total < BEST_TOTAL and wishes(cell)[-1] is Action.HIT

    def played(first: Card, hits: Callable[[Hand], bool]) -> tuple[Card, ...]:
        hand = Hand((first, draw()))
        while hits(hand):
            hand = hand.with_card(draw())
        return hand.cards

    return played(upcard, lesson.rules.dealer_hits), *(played(draw(), player_hits) for _ in range(_SEATS))
