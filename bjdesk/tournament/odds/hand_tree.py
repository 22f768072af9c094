"""One hand as a small game tree, solved for many aims at once.

A hand has 17 endings, and the dealer's hand has 7. An aim is an array whose first axis gives the worth of each
ending; all further axes are separate problems.
"""

import functools
import itertools
from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from bjdesk.engine.actions import Action, Question, Turn
from bjdesk.engine.cards import ACE, TEN, VALUE_NAMES, Card, full_counts, parse_cards
from bjdesk.engine.hand import BEST_TOTAL, Hand
from bjdesk.engine.money import DOLLAR
from bjdesk.engine.rules import DEALER_STANDS, Rules

Array = NDArray[Any]

# The endings: a stay on 16 or less and on 17 to 21, a bust, a Charlie, the first seven again after a double, and two
# that no split hand has.
BUST, CHARLIE, DOUBLED, NATURAL, SURRENDERED, ENDINGS = 6, 7, 8, 15, 16, 17
SPLIT_ENDINGS = NATURAL
STAKES = np.array([1] * DOUBLED + [2] * (NATURAL - DOUBLED) + [1, 1])
# The dealer's: 17 to 21, a bust and a blackjack.
DEALER_BUST, DEALER_NATURAL, DEALER_ENDINGS = 5, 6, 7
INSURANCE_NETS = np.array([-DOLLAR // 2] * DEALER_NATURAL + [DOLLAR])  # for each dollar of the bet
BARRED = -1000.0  # the worth of an ending that is not allowed

CARDS = tuple(map(Card, VALUE_NAMES))
_TOTALS = ("T 6", "T 7", "T 8", "T 9", "T T", "T 6 5", "T T 5")
_FEWEST_UNSEEN = 26


def doubled_for(share: float, by_ending: Array) -> Array:
    """Nets or stakes by ending, where a double adds only that share of the bet."""
    if share == 1:
        return by_ending
    less = by_ending.astype(float)
    less[DOUBLED:NATURAL] += (1 - share) * (less[: NATURAL - DOUBLED] - less[DOUBLED:NATURAL])
    return less


class Opening(NamedTuple):
    """A hand whose turn has come, as far as its play goes."""

    node: int
    stay: int  # the ending
    hits: bool
    doubles: bool
    surrenders: bool
    pair: int  # the value of the cards if it may split, or 0


class _Graph:
    """What follows from the rules alone."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        found: dict[tuple[int, bool, int], Hand] = {}
        waiting = [Hand(cards) for cards in itertools.product(CARDS, CARDS)]
        while waiting:
            hand = waiting.pop()
            if found.setdefault(self._key(hand), hand) is hand and not hand.bust:
                waiting += [] if rules.is_charlie(hand) else map(hand.with_card, CARDS)
        # Every card leads to an earlier node.
        hands = sorted(found.values(), key=lambda hand: 10 * hand.soft - hand.total)
        self._nodes = {self._key(hand): node for node, hand in enumerate(hands)}
        self.stays = np.array([self.ending(Hand(hand.cards, from_split=True)) for hand in hands])
        self.hitting = [node for node, hand in enumerate(hands) if Action.HIT in self._legal(hand)]
        self.leads = np.zeros((len(hands), len(hands), len(CARDS)))
        for node, card in itertools.product(self.hitting, CARDS):
            self.leads[node, self.node(hands[node].with_card(card)), card.value - 1] = 1
        self.dealt = [[self.opening(Hand((first, second))) for second in CARDS] for first in CARDS]
        self.split = [[self.opening(Hand((one, other), from_split=True)) for other in CARDS] for one in CARDS]
        self.nets = self._nets(initial_bet=DOLLAR)
        self.split_off_nets = self._nets(initial_bet=0)

    def node(self, hand: Hand) -> int:
        return self._nodes[self._key(hand)]

    def ending(self, hand: Hand) -> int:
        if hand.surrendered or hand.natural:
            return SURRENDERED if hand.surrendered else NATURAL
        if self.rules.is_charlie(hand):
            return CHARLIE
        return (BUST if hand.bust else max(hand.total - DEALER_STANDS + 1, 0)) + DOUBLED * hand.doubled

    def opening(self, hand: Hand) -> Opening:
        legal = self._legal(hand)
        pair = hand.cards[0].value if Action.SPLIT in legal and not hand.from_split else 0
        may = (action in legal for action in (Action.HIT, Action.DOUBLE, Action.SURRENDER))
        return Opening(self.node(hand), self.ending(hand), next(may), next(may), next(may), pair)

    def _key(self, hand: Hand) -> tuple[int, bool, int]:
        if hand.bust:
            return 10 * BEST_TOTAL, False, 0
        return hand.total, hand.soft, len(hand.cards) if self.rules.charlie else 0

    def _legal(self, hand: Hand) -> tuple[Action, ...]:
        return self.rules.legal_actions(Turn(Question.PLAY, hand, Card("5"), 1, hand.stake))

    def _nets(self, initial_bet: int) -> Array:
        """Cents for each dollar bet, by the hand's ending and the dealer's."""
        stays = [Hand(parse_cards(text), DOLLAR, initial_bet) for text in _TOTALS]
        charlie = Hand((Card("2"),) * (self.rules.charlie or 2), DOLLAR, initial_bet)
        natural = Hand(parse_cards("A T"), DOLLAR, initial_bet)
        hands = [*stays, charlie, *(hand.double() for hand in stays), natural, stays[0].surrender()]
        nets = np.array([[self.rules.payoff(hand, dealer) for dealer in (*stays[1:], natural)] for hand in hands])
        if self.rules.peeks:  # a blackjack ends the round before any ending is reached
            nets[np.arange(ENDINGS) != NATURAL, DEALER_NATURAL] = -initial_bet
        return nets


_graph = functools.lru_cache(maxsize=8)(_Graph)


class HandTree:
    """The tree for one table and one make-up of the shoe."""

    def __init__(self, rules: Rules, unseen: Sequence[int]) -> None:
        self.rules, self.graph = rules, _graph(rules)
        graph = self.graph
        self.draws = np.array(unseen) / sum(unseen)
        self._hit = (graph.leads @ self.draws).astype(np.float32)
        doubled_stays = np.minimum(graph.stays, BUST) + DOUBLED
        self._double = self._hit @ np.eye(SPLIT_ENDINGS, dtype=np.float32)[doubled_stays]
        shares: Counter[Opening] = Counter()
        for first, second in itertools.product(range(len(CARDS)), repeat=2):
            shares[graph.dealt[first][second]] += self.draws[first] * self.draws[second]
        self.openings, self.opening_chances = list(shares), np.array(list(shares.values()))
        self._split_openings = list(dict.fromkeys(itertools.chain(*graph.split)))
        self._split_chances = np.zeros((len(CARDS), len(self._split_openings)), np.float32)
        for kept, row in enumerate(graph.split):
            np.add.at(self._split_chances[kept], list(map(self._split_openings.index, row)), self.draws)
        self.dealer = _dealer_endings(rules, self.draws)  # by upcard

    def best(self, aim: Array, openings: Sequence[Opening]) -> Array:
        """The worth of each opening with the best play, short of a split."""
        flat = aim.reshape(len(aim), -1).astype(np.float32, copy=False)
        nodes, stays, hits, doubles, surrenders, _ = np.array(openings).T
        worth = self._nodes(flat)[nodes]
        worth[hits == 0] = flat[stays[hits == 0]]
        worth[doubles == 1] = np.maximum(worth[doubles == 1], self._double[nodes[doubles == 1]] @ flat[:SPLIT_ENDINGS])
        if surrenders.any():
            worth[surrenders == 1] = np.maximum(worth[surrenders == 1], flat[SURRENDERED])
        return worth.reshape(len(openings), *aim.shape[1:])

    def after_split(self, aim: Array) -> Array:
        """The worth of a split hand before its second card, by its first."""
        return np.tensordot(self._split_chances, self.best(aim, self._split_openings), 1)

    def by_action(self, aim: Array, hand: Hand) -> dict[Action, float]:
        """The worth of each action but a split, for a single aim, whether or not it is legal."""
        node = self.graph.node(hand)
        return {
            Action.HIT: float(self._hit[node] @ self._nodes(aim)),
            Action.STAY: float(aim[self.graph.ending(hand)]),
            Action.DOUBLE: float(self._double[node] @ aim[:SPLIT_ENDINGS]),
            Action.SURRENDER: float(aim[SURRENDERED]) if len(aim) > SURRENDERED else BARRED,
        }

    def endings(self, aim: Array, openings: Array) -> Array:
        """The chance of each ending with the best play short of a split, for each column of `aim`.

        `openings` has a row for each, with the fields of an `Opening`.
        """
        nodes, stays, hits, doubles, surrenders, _ = openings.T
        columns, worth = np.arange(len(openings)), self._nodes(aim)
        playing = np.where(hits, worth[nodes, columns], aim[stays, columns])
        doubling = np.where(doubles, (self._double @ aim[:SPLIT_ENDINGS])[nodes, columns], BARRED)
        choice = np.argmax([playing, doubling, np.where(surrenders, aim[SURRENDERED], BARRED)], axis=0)
        reached, ended = np.zeros_like(worth), np.zeros_like(aim)
        reached[nodes, columns] = (choice == 0) & (hits == 1)
        for node in reversed(self.graph.hitting):
            hitting = reached[node] * (worth[node] > aim[self.graph.stays[node]])
            reached[node] -= hitting
            onward = np.flatnonzero(self._hit[node])
            reached[onward] += np.outer(self._hit[node, onward], hitting)
        ended += np.eye(ENDINGS)[self.graph.stays].T @ reached
        ended[stays, columns] += (choice == 0) & (hits == 0)
        ended[:SPLIT_ENDINGS] += self._double[nodes].T * (choice == 1)
        ended[SURRENDERED] += choice == 2
        return ended

    def allowed(self, chips: float, bet: float) -> Array:
        """Which endings a seat can pay for and choose in its turn, by upcard."""
        allowed = np.repeat((STAKES * bet <= chips)[:, None], len(CARDS), axis=1)
        allowed[SURRENDERED] = self.surrenders_in_turn
        return allowed

    @functools.cached_property
    def surrenders_in_turn(self) -> Array:
        rules = self.rules
        return np.array([rules.surrender_offered(card) and not rules.asks_early_surrender(card) for card in CARDS])

    def usual_endings(self, openings: Array, upcards: Array, *, doubles: bool) -> Array:
        """The chance of each ending for one who plays for the most chips, which is basic strategy."""
        worth = np.where(self.allowed(1 + doubles, 1), self.graph.nets @ self.dealer.T / DOLLAR, BARRED)
        return self.endings(worth[:, upcards], openings)

    def _nodes(self, aim: Array) -> Array:
        """The worth of each node to one who may only hit or stay."""
        worth: Array = aim[self.graph.stays]
        for node in self.graph.hitting:
            worth[node] = np.maximum(worth[node], self._hit[node, :node] @ worth[:node])
        return worth


@functools.lru_cache(maxsize=8)
def hand_tree(rules: Rules, unseen: tuple[int, ...] = ()) -> HandTree:
    """The last few cards of a shoe are nothing like an endless one, so a fresh shoe stands in for them."""
    return HandTree(rules, unseen if sum(unseen) >= _FEWEST_UNSEEN else full_counts(rules.decks))


def _dealer_endings(rules: Rules, draws: Array) -> Array:
    certain = np.eye(DEALER_ENDINGS)

    @functools.cache
    def ends(hard: int, ace: bool, cards: int) -> Array:
        soft = ace and hard + TEN <= BEST_TOTAL
        total = hard + TEN * soft
        if total > BEST_TOTAL or (total, cards) == (BEST_TOTAL, 2):
            return np.asarray(certain[DEALER_BUST if total > BEST_TOTAL else DEALER_NATURAL])
        if total >= DEALER_STANDS + (soft and rules.hit_soft_17):
            return np.asarray(certain[total - DEALER_STANDS])
        onward = [ends(hard + value, ace or value == ACE, min(cards + 1, 3)) for value in range(ACE, TEN + 1)]
        return np.asarray(draws @ onward)

    return np.array([ends(value, value == ACE, 1) for value in range(ACE, TEN + 1)])
