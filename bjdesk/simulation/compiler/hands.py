"""Hands as the states of a machine that takes one card at a time, found by dealing the engine every card."""

import functools
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from bjdesk.engine.actions import Action, Question, Turn
from bjdesk.engine.cards import VALUE_NAMES, Card
from bjdesk.engine.hand import Hand
from bjdesk.engine.rules import Rules
from bjdesk.simulation import layout
from bjdesk.simulation.layout import DOUBLE, EARLY, FREE, HIT, NO_FUNDS, NO_MORE_HANDS, TENTHS, VALUES, Array

CARDS = tuple(Card(name) for name in VALUE_NAMES)


class Ask(NamedTuple):
    """A cell of the kernel's tables in which a seat has a choice."""

    cell: tuple[int, int, int]  # mode, upcard, state
    turn: Turn
    legal: tuple[Action, ...]


class Numbering:
    """A numbering of hands. Gives hands that play alike one number, and keeps the first of them as an example."""

    def __init__(self, likeness: Callable[[Hand], Hashable]) -> None:
        self.examples: list[Hand] = []
        self._likeness = likeness
        self._numbers: dict[Hashable, int] = {}

    def __call__(self, hand: Hand) -> int:
        number = self._numbers.setdefault(self._likeness(hand), len(self.examples))
        if number == len(self.examples):
            self.examples.append(hand)
        return number

    def after_each_card(self, hand: Hand) -> list[int]:
        return [self(hand.with_card(card)) for card in CARDS]


class Hands:
    """Every hand as a numbered state. A stake of TENTHS makes the engine's payoffs come out in tenths of the bet."""

    def __init__(self, rules: Rules, most_cards: int) -> None:
        """Hands of `most_cards` cards or more are not told apart by their length."""
        self.rules = rules
        self._most_cards = most_cards
        self.state_of = Numbering(self._likeness)
        self.after = np.zeros((2, layout.STATES, VALUES), np.uint8)
        self.halves = np.zeros(layout.STATES, np.uint8)
        self.surrendered = 0
        self.asks: list[Ask] = []
        self._explore_seat()
        self.states = self.state_of.examples
        self.dealer_states, self.dealer_after = _explore_dealer(rules)
        self.endings, self.payoffs, self.awaits_dealer = self._endings()

    def state_after(self, cards: Iterable[Card]) -> int:
        return functools.reduce(lambda state, card: int(self.after[HIT, state, card.value - 1]), cards, layout.EMPTY)

    def _likeness(self, hand: Hand) -> Hashable:
        if hand.surrendered or hand.bust or hand.doubled:
            return hand.surrendered, hand.doubled, 0 if hand.surrendered or hand.bust else hand.total
        if self.rules.is_charlie(hand):
            return "Charlie"
        first_two = (hand.pair, hand.from_split, hand.split_ace) if len(hand.cards) <= 2 else ()
        return hand.total, hand.soft, min(len(hand.cards), self._most_cards), first_two

    def _explore_seat(self) -> None:
        self.state_of(Hand(stake=TENTHS, initial_bet=TENTHS))
        for state, hand in enumerate(self.state_of.examples):  # the list grows as hands are found
            asks = list(self._asks(state, hand)) if len(hand.cards) >= 2 else []
            self.asks += asks
            legal = {action for ask in asks for action in ask.legal}
            if len(hand.cards) < 2 or Action.HIT in legal:
                self.after[HIT, state] = self.state_of.after_each_card(hand)
            if Action.DOUBLE in legal:
                self.after[DOUBLE, state] = self.state_of.after_each_card(hand.double())
            if Action.SPLIT in legal:
                self.halves[state] = self.state_of(hand.split()[0])
            if Action.SURRENDER in legal:
                self.surrendered = self.state_of(hand.surrender())

    def _asks(self, state: int, hand: Hand) -> Iterator[Ask]:
        rules, held = self.rules, 1 + hand.from_split
        modes = ((FREE, held, hand.stake), (NO_MORE_HANDS, rules.max_hands, hand.stake), (NO_FUNDS, held, 0))
        opening = len(hand.cards) == 2 and not (hand.from_split or hand.surrendered)
        for column, upcard in enumerate(CARDS):
            turns = [(mode, Turn(Question.PLAY, hand, upcard, hands, funds)) for mode, hands, funds in modes]
            if opening and rules.asks_early_surrender(upcard):
                turns.append((EARLY, Turn(Question.EARLY_SURRENDER, hand, upcard, 1, 0)))
            for mode, turn in turns:
                if legal := rules.legal_actions(turn):
                    yield Ask((mode, column, state), turn, legal)

    def _endings(self) -> tuple[Array, Array, Array]:
        """Hands that are paid alike share an ending, which keeps the tables of the dealer's turn small."""
        found: dict[tuple[int, ...], int] = {}
        # The dealer stops short only when every hand is paid the same whatever comes, so a bust can stand in.
        finals = [dealer for dealer in self.dealer_states if not self.rules.dealer_hits(dealer)]
        bust = next(dealer for dealer in finals if dealer.bust)
        columns = [finals.index(dealer if dealer in finals else bust) for dealer in self.dealer_states]

        def ending(hand: Hand) -> int:
            row = (self.rules.awaits_dealer(hand), *(self.rules.payoff(hand, dealer) for dealer in finals))
            return found.setdefault(row, len(found))

        split_off = (replace(hand, initial_bet=0) for hand in self.states)
        endings = np.array([list(map(ending, self.states)), list(map(ending, split_off))])
        rows = np.array(list(found))
        return endings, rows[:, 1:][:, columns], rows[:, 0].astype(bool)


def hands_for(rules: Rules, row_lengths: Iterable[int]) -> Hands:
    """`row_lengths` are the numbers of cards that the players' charts tell apart."""
    return _shared_hands(rules, max(3, rules.charlie or 0, *row_lengths))


_shared_hands = functools.lru_cache(maxsize=8)(Hands)


def _explore_dealer(rules: Rules) -> tuple[list[Hand], Array]:
    def likeness(hand: Hand) -> Hashable:
        if hand.bust:
            return "bust"
        return hand.total, hand.natural, hand.soft and rules.dealer_hits(hand), len(hand.cards) == 1

    state_of = Numbering(likeness)
    state_of(Hand())
    after = [
        state_of.after_each_card(hand) if rules.dealer_hits(hand) else [state] * VALUES
        for state, hand in enumerate(state_of.examples)
    ]
    return state_of.examples, np.array(after)
