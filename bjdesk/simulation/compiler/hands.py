"""Hands as the states of a machine that takes one card at a time, found by dealing the engine every card."""

import functools
import itertools
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from bjdesk.engine.actions import Action, Question, Turn
from bjdesk.engine.cards import SUITS, VALUE_NAMES, Card
from bjdesk.engine.hand import BEST_TOTAL, Hand
from bjdesk.engine.rules import DEALER_STANDS, Rules
from bjdesk.simulation import layout
from bjdesk.simulation.layout import DOUBLE, EARLY, FREE, HIT, NO_FUNDS, NO_MORE_HANDS, SPLIT, TENTHS, VALUES, Array

CARDS = tuple(Card(name) for name in VALUE_NAMES)


class Ask(NamedTuple):
    """A cell of the kernel's tables in which a seat has a choice."""

    cell: tuple[int, int, int]  # mode, upcard, state
    turn: Turn
    legal: tuple[Action, ...]


class _Exits(NamedTuple):
    """The states that each move leads to from one state, and what each move costs."""

    hit: list[int]
    doubled: list[int]
    halves: list[int]
    given_up: int
    costs: list[bool]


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
        """Hands still in play of `most_cards` cards or more are not told apart by their length."""
        self.rules = replace(rules, double_for_less=False) if rules.double_for_less else rules
        self._most_cards = most_cards
        self._named = {
            part
            for bonus in rules.variant.bonuses
            for size in range(len(bonus.values) + 1)
            for part in itertools.combinations(bonus.values, size)
        }
        self.state_of = Numbering(self._likeness)
        self.states = self.state_of.examples
        self.asks: list[Ask] = []
        exits = self._explore_seat()
        self.after = np.array([[way.hit for way in exits], [way.doubled for way in exits]])
        self.halves = np.array([way.halves for way in exits]).T
        self.given_up = np.array([way.given_up for way in exits])
        self.costs = np.array([way.costs for way in exits]).T
        self.dealer_states, self.dealer_after = _explore_dealer(rules)
        self.endings, self.payoffs, self.awaits_dealer = self._endings()

    @property
    def fit(self) -> bool:
        """Whether the kernel's tables have room for these states and payoffs."""
        in_tenths = all((TENTHS * bonus.pays).denominator == 1 for bonus in self.rules.variant.bonuses)
        room = len(self.states) <= layout.STATES and len(self.payoffs) <= layout.ENDINGS
        return in_tenths and room and self.payoffs.max() <= np.iinfo(np.int8).max

    def state_after(self, cards: Iterable[Card]) -> int:
        return functools.reduce(lambda state, card: int(self.after[HIT, state, card.value - 1]), cards, layout.EMPTY)

    def _likeness(self, hand: Hand) -> Hashable:
        rules, stakes = self.rules, (hand.stake, hand.tokens, hand.doubled)
        if hand.surrendered or hand.bust:
            return stakes, hand.surrendered
        if hand.doubled:
            return stakes, "doubled", hand.total if rules.variant.rescue else max(hand.total, DEALER_STANDS - 1)
        if rules.is_charlie(hand):
            return "Charlie"
        values = tuple(sorted(card.value for card in hand.cards)) if self._named else ()
        named = values if values in self._named else ()
        if len(hand.cards) <= 2:
            return stakes, named, hand.total, hand.soft, len(hand.cards), hand.pair, hand.from_split, hand.split_ace
        if not hand.natural and not rules.awaits_dealer(hand):
            return stakes, named, rules.bonus(hand)
        doubles = rules.variant.late_doubles and (rules.double_after_split or not hand.from_split)
        return stakes, named, hand.total, hand.soft, min(len(hand.cards), self._most_cards), doubles

    def _explore_seat(self) -> list[_Exits]:
        rules, exits, nowhere = self.rules, [], [layout.EMPTY] * VALUES
        self.state_of(Hand(stake=TENTHS, initial_bet=TENTHS))
        for state, hand in enumerate(self.states):  # the list grows as hands are found
            asks = list(self._asks(state, hand)) if len(hand.cards) >= 2 else []
            self.asks += asks
            legal = {action for ask in asks for action in ask.legal} if len(hand.cards) >= 2 else {Action.HIT}
            paid = [action in legal and not rules.is_free(action, hand) for action in (Action.DOUBLE, Action.SPLIT)]
            exits.append(
                _Exits(
                    self.state_of.after_each_card(hand) if Action.HIT in legal else nowhere,
                    self.state_of.after_each_card(rules.doubled(hand)) if Action.DOUBLE in legal else nowhere,
                    list(map(self.state_of, rules.halves(hand))) if Action.SPLIT in legal else nowhere[:2],
                    self.state_of(hand.surrender()) if Action.SURRENDER in legal else state,
                    [dict(zip((DOUBLE, SPLIT), paid, strict=True)).get(move, False) for move in range(layout.ACTIONS)],
                )
            )
        return exits

    def _asks(self, state: int, hand: Hand) -> Iterator[Ask]:
        rules = self.rules
        opening = len(hand.cards) == 2 and not (hand.from_split or hand.surrendered)
        for column, upcard in enumerate(CARDS):
            for mode, funds in (FREE, hand.bet), (NO_FUNDS, 0):
                turn = Turn(Question.PLAY, hand, upcard, 1 + hand.from_split, funds)
                full = Turn(Question.PLAY, hand, upcard, rules.max_hands, funds)
                if legal := rules.legal_actions(turn):
                    yield Ask((mode, column, state), turn, legal)
                if legal := rules.legal_actions(full) if Action.SPLIT in legal else legal:
                    yield Ask((mode | NO_MORE_HANDS, column, state), full, legal)
            early = Turn(Question.EARLY_SURRENDER, hand, upcard, 1, 0)
            if opening and rules.asks_early_surrender(upcard) and (legal := rules.legal_actions(early)):
                yield Ask((EARLY, column, state), early, legal)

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

        def by_suit(hand: Hand) -> list[int]:
            endings = [ending(hand)] * layout.SUIT_SETS
            for suit in SUITS if hand.total == BEST_TOTAL and self._named else ():
                suited = tuple(Card(card.rank, suit) for card in hand.cards)
                endings[suit_bit(suit)] = ending(replace(hand, cards=suited))
            return endings

        split_off = (replace(hand, initial_bet=0) for hand in self.states)
        endings = np.array([list(map(by_suit, self.states)), list(map(by_suit, split_off))])
        rows = np.array(list(found))
        return endings, rows[:, 1:][:, columns], rows[:, 0].astype(bool)


def suit_bit(suit: str) -> int:
    return 1 << SUITS.index(suit)


def hands_for(rules: Rules, row_lengths: Iterable[int]) -> Hands:
    """`row_lengths` are the numbers of cards that the players' charts tell apart."""
    return _shared_hands(rules, max(3, rules.charlie or rules.longest_hand - 1, *row_lengths))


_shared_hands = functools.lru_cache(maxsize=8)(Hands)


def _explore_dealer(rules: Rules) -> tuple[list[Hand], Array]:
    def likeness(hand: Hand) -> Hashable:
        if hand.bust:
            return "bust", rules.dealer_pushes(hand)
        return hand.total, hand.natural, hand.soft and rules.dealer_hits(hand), len(hand.cards) == 1

    state_of = Numbering(likeness)
    state_of(Hand())
    after = [
        state_of.after_each_card(hand) if rules.dealer_hits(hand) else [state] * VALUES
        for state, hand in enumerate(state_of.examples)
    ]
    return state_of.examples, np.array(after)
