"""The drill on adding up a hand."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

from bjdesk.analysis.api import assess
from bjdesk.drills.cells import cards_of
from bjdesk.drills.questions import Answer, DrillQuestion, Lesson, Price, Scene
from bjdesk.drills.shoes import shoe_after
from bjdesk.engine import actions
from bjdesk.engine.actions import Turn
from bjdesk.engine.cards import ACE, DECK, TEN
from bjdesk.engine.hand import BEST_TOTAL, Hand
from bjdesk.engine.money import format_money
from bjdesk.strategy.chart import HARD, SOFT, UPCARDS, Row, row_of, wishes
from bjdesk.strategy.situation import Situation
from bjdesk.text.numbers import money_text

TOTALS = "totals"
_LENGTHS = (2, 3, 3, 3, 4, 4, 4, 5)
_WITH_AN_ACE = 0.55


@dataclass(frozen=True)
class TotalQuestion(DrillQuestion):
    def refusal(self, number: float) -> str:
        return "A total is a whole number above 1." if number % 1 or number < 2 else ""

    def price(self, given: Answer) -> Price:
        """What the chart's play for the misread total loses, over all the upcards."""
        assert isinstance(given, float | int)
        rules, stake, chart, cost = self.lesson.rules, self.lesson.stake, self.lesson.chart, 0.0
        hand = Hand(self.scene.hand, stake, stake)
        misread = Row(SOFT if hand.soft and given > 12 else HARD, int(given), len(hand.cards))
        for upcard in (card for card in DECK[:TEN] if card.value in UPCARDS):
            turn = Turn(actions.Question.PLAY, hand, upcard, hands=1, funds=rules.max_hands * stake)
            shoe = shoe_after(rules.deck, rules.decks, [*hand.cards, upcard])
            if not (legal := rules.legal_actions(turn)):
                return Price(0, "This hand has no choice left to make, so here the slip would have cost nothing.")
            situation = Situation(rules, turn, legal, shoe)
            rows = row_of(situation), misread
            right, wrong = (situation.first_legal(wishes(chart.cell(row, upcard.value))) for row in rows)
            if right is not wrong:
                values = assess(situation).values
                cost += (values[right] - values[wrong]) * rules.shoe_counts[upcard.value - 1] / rules.shoe_size
        if cost <= 0:
            return Price(0, f"You would play {self.text(given)} no worse, so here the slip would have cost nothing.")
        bet, loss = format_money(stake), money_text(cost * stake)
        return Price(cost, f"Played as {self.text(given)}, a {bet} hand would do {loss} worse on average.")


def total_questions(lesson: Lesson, _variant: str, number: int, rng: random.Random) -> list[DrillQuestion]:
    """Aces are what makes a total hard, so most hands have one."""
    hands: dict[tuple[int, ...], list[int]] = {}
    while len(hands) < number:
        length, with_ace = rng.choice(_LENGTHS), rng.random() < _WITH_AN_ACE
        while True:
            cards = rng.sample(DECK, length)
            values, before = [card.value for card in cards], Hand(tuple(cards[:-1]))
            if (ACE in values) == with_ace and before.total < (19 if before.soft else 17):
                break
        hands.setdefault(tuple(sorted(values)), values)
    return [_question(lesson, values, rng) for values in hands.values()]


def recalled(lesson: Lesson, words: Sequence[str], rng: random.Random) -> DrillQuestion:
    return _question(lesson, list(map(int, words)), rng)


def _question(lesson: Lesson, values: list[int], rng: random.Random) -> DrillQuestion:
    hand = Hand(cards_of(values, rng, lesson.deck))
    key, title = " ".join(map(str, (TOTALS, *values))), " ".join(card.rank.replace("T", "10") for card in hand.cards)
    prompt = "What is this hand's total?"
    return TotalQuestion(lesson, key, prompt, f"Total of {title}", Scene(hand.cards), hand.total, _reason(hand))


def _reason(hand: Hand) -> str:
    evs = [card.value for card in hand.cards]
    if hand.soft:
        evs[evs.index(ACE)] += TEN
        remark = f" An ace counts 11 while that keeps the total within {BEST_TOTAL}."
    elif ACE in evs:
        remark = f" An ace counts 1 here, because 11 would take the total over {BEST_TOTAL}."
    else:
        remark = " A picture card counts 10." if any(card.rank in "JQK" for card in hand.cards) else ""
    return f"{' + '.join(map(str, evs))} = {hand.total}.{remark}"
