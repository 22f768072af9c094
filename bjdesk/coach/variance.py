"""How far a hand's result swings under a table's rules, with basic strategy.

It asks the rules what is legal and what is paid, and draws from an endless shoe. There, once the dealer's ending is
given, no hand depends on another, so the mean and the mean square against each ending tell all.
"""

import functools
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bjdesk.engine.actions import Action, Question, Turn
from bjdesk.engine.cards import Card
from bjdesk.engine.hand import Hand
from bjdesk.engine.money import DOLLAR
from bjdesk.engine.rules import Rules
from bjdesk.engine.streams import Stream
from bjdesk.players.charts import chart_for
from bjdesk.strategy.plays import ChartPlay
from bjdesk.strategy.seen_cards import SeenCards
from bjdesk.strategy.situation import Situation

_BET = 10 * DOLLAR
_Moments = list[tuple[float, float]]  # the mean and the mean square, against each of the dealer's endings


class HandVariance(NamedTuple):
    """In squared initial bets, without insurance and side bets."""

    variance: float
    covariance: float  # of two hands in one round

    def of_bets(self, bets: Sequence[int]) -> float:
        """Of their result together."""
        squares = sum(bet * bet for bet in bets)
        return self.variance * squares + self.covariance * (sum(bets) ** 2 - squares)


@functools.lru_cache(maxsize=8)
def hand_variance(rules: Rules) -> HandVariance:
    play, draws = ChartPlay(chart_for(rules)), _draws(rules)
    mean = square = product = 0.0
    for upcard, share in draws:
        against = _AgainstUpcard(rules, play, draws, upcard)
        for (_, chance), (first, second) in zip(against.endings, against.moments(), strict=True):
            mean += share * chance * first
            square += share * chance * second
            product += share * chance * first**2
    return HandVariance(square - mean**2, product - mean**2)


def _draws(rules: Rules) -> list[tuple[Card, float]]:
    """A card of each value, with its chance. Their suits take turns, so that no run of them earns a suited bonus."""
    cards = {card.value: Card(card.rank, "shdc"[card.value % 4]) for card in rules.deck.cards}
    copies = Counter(card.value for card in rules.deck.cards)
    return [(card, copies[value] / rules.deck.size) for value, card in cards.items()]


def _mixed(parts: Iterable[tuple[_Moments, float]]) -> _Moments:
    weighted = [[(first * chance, second * chance) for first, second in moments] for moments, chance in parts]
    return [(sum(m[0] for m in ending), sum(m[1] for m in ending)) for ending in zip(*weighted, strict=True)]


class _AgainstUpcard:
    def __init__(self, rules: Rules, play: ChartPlay, draws: list[tuple[Card, float]], upcard: Card) -> None:
        self._rules, self._play, self._draws, self._upcard = rules, play, draws, upcard
        self._view = SeenCards(rules.decks, deck=rules.deck).view
        self._known: dict[object, _Moments] = {}
        self.endings = self._dealers_endings()

    def moments(self) -> _Moments:
        empty = Hand(stake=_BET, initial_bet=_BET)
        return _mixed(
            (self._dealt(empty.with_card(first).with_card(second)), chance * other)
            for first, chance in self._draws
            for second, other in self._draws
        )

    def _dealers_endings(self) -> list[tuple[Hand, float]]:
        """One hand stands for all that the rules cannot tell apart."""
        endings: dict[object, tuple[Hand, float]] = {}
        drawing = [(Hand((self._upcard,)), 1.0)]
        while drawing:
            longer: dict[object, tuple[Hand, float]] = {}
            for held, chance in drawing:
                for card, share in self._draws:
                    hand = held.with_card(card)
                    hits, busts = self._rules.dealer_hits(hand), hand.bust and not self._rules.dealer_pushes(hand)
                    found, key = longer if hits else endings, busts or (hand.total, hand.natural, hits and hand.soft)
                    found[key] = hand, found.get(key, (hand, 0))[1] + chance * share
            drawing = list(longer.values())
        return list(endings.values())

    def _dealt(self, hand: Hand) -> _Moments:
        early = self._rules.asks_early_surrender(self._upcard)
        if early and self._choice(Question.EARLY_SURRENDER, hand, 1) is Action.SURRENDER:
            return self._paid(hand.surrender())
        ways = zip(self.endings, self._paid(hand), self._played(hand, 1), strict=True)
        return [paid if dealer.natural and self._rules.peeks else played for (dealer, _), paid, played in ways]

    def _played(self, hand: Hand, hands: int) -> _Moments:
        """`hands` is how many the spot holds. Both halves of a split are taken to split again alike."""
        short = len(hand.cards) <= 2 or (len(hand.cards) == 3 and not hand.bust and self._rules.bonus(hand))
        cards = tuple(sorted(card.value for card in hand.cards)) if short else None
        shape = hand.total, hand.soft, min(len(hand.cards), self._rules.longest_hand), cards, hand.split_ace
        key = shape, hand.stake, hand.tokens, hand.initial_bet, hand.doubled, hands
        if key not in self._known:
            self._known[key] = self._paid(hand) if hand.bust else self._play_on(hand, hands)
        return self._known[key]

    def _play_on(self, hand: Hand, hands: int) -> _Moments:
        match self._choice(Question.PLAY, hand, hands):
            case Action.HIT:
                return self._after_a_card(hand, hands)
            case Action.DOUBLE:
                return self._after_a_card(self._rules.doubled(hand), hands)
            case Action.SPLIT:
                halves = zip(*(self._after_a_card(half, 2 * hands) for half in self._rules.halves(hand)), strict=True)
                return [(one[0] + two[0], one[1] + two[1] + 2 * one[0] * two[0]) for one, two in halves]
            case Action.SURRENDER:
                return self._paid(hand.surrender())
        return self._paid(hand)

    def _after_a_card(self, hand: Hand, hands: int) -> _Moments:
        return _mixed((self._played(hand.with_card(card), hands), chance) for card, chance in self._draws)

    def _choice(self, question: Question, hand: Hand, hands: int) -> Action | None:
        turn = Turn(question, hand, self._upcard, hands, 100 * _BET)
        legal = self._rules.legal_actions(turn)
        return self._play.choose(Situation(self._rules, turn, legal, self._view), Stream(0)) if legal else None

    def _paid(self, hand: Hand) -> _Moments:
        nets = (self._rules.payoff(hand, dealer) / _BET for dealer, _ in self.endings)
        return [(net, net * net) for net in nets]
