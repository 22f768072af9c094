"""Values found the slow way, sharing nothing with the analyzer.

It deals a real hole card, plays split hands one after another, and leaves what is legal and what is paid to the engine.
"""

import functools
from dataclasses import replace

from bjdesk.engine.actions import Action, Question, Turn
from bjdesk.engine.cards import VALUE_NAMES, Card, parse_cards
from bjdesk.engine.hand import Hand
from bjdesk.strategy.seen_cards import ShoeView
from bjdesk.strategy.situation import Situation

BET = 100
FUNDS = 100 * BET
CARDS = [Card(name) for name in VALUE_NAMES]


class RanOutError(Exception):
    pass


class NoStrategyError(RanOutError):
    """They ran out while a later choice was weighed. For a split hand, that is on a line that is never dealt."""


def dealt(values, **fields):
    return Hand(tuple(CARDS[value - 1] for value in values), **{"stake": BET, "initial_bet": BET, **fields})


def draws(shoe):
    """Each card that can come, its chance, and the shoe after it."""
    size = sum(shoe)
    if not size:
        raise RanOutError
    return [
        (CARDS[place], count / size, (*shoe[:place], count - 1, *shoe[place + 1 :]))
        for place, count in enumerate(shoe)
        if count
    ]


@functools.cache
def _with_card(hand, card):
    """In order after the first card, which marks a split ace, so that equal hands are one state."""
    return replace(hand, cards=(*hand.cards[:1], *sorted((*hand.cards[1:], card))))


class BruteForce:
    """`unseen` is what is left beside `hand` and the upcard. `others` counts the seat's other split hands."""

    def __init__(self, rules, hand, upcard, unseen, *, others=0):
        self.rules, self.hand, self.upcard, self.others = rules, hand, CARDS[upcard - 1], others
        self.unseen = tuple(unseen)
        self.dealer = Hand((self.upcard,))
        for name in "legal", "_choice", "_play_on", "_showdown":
            setattr(self, name, functools.cache(getattr(self, name)))

    def legal(self, hand, hands):
        return self.rules.legal_actions(Turn(Question.PLAY, hand, self.upcard, hands + self.others, FUNDS))

    def value(self, action, *, resplit=True, peeked=True):
        """In bets. Without `peeked`, a peek is still to come."""
        return self._value(action, self.hand, self.unseen, resplit, peeked) / BET

    def values(self, **options):
        return {action: self.value(action, **options) for action in self.legal(self.hand, 1) or [Action.STAY]}

    def _value(self, action, hand, unseen, resplit=False, peeked=True):
        if not self.rules.peeks:
            return self._act(action, (), (hand,), unseen, self.dealer, resplit)
        total = weight = 0
        for hole, chance, shoe in draws(unseen):
            dealer = _with_card(self.dealer, hole)
            if not dealer.natural:
                total += chance * self._act(action, (), (hand,), shoe, dealer, resplit)
            elif peeked:
                continue
            else:
                total += chance * self.rules.payoff(hand, dealer)
            weight += chance
        return total / weight

    def _choice(self, hand, options):
        """The best option for those cards, with all else that was unseen at the start still unseen."""
        unseen = tuple(
            count + self.hand.cards.count(card) - hand.cards.count(card)
            for card, count in zip(CARDS, self.unseen, strict=True)
        )
        alone = replace(hand, initial_bet=BET if hand.stake else 0)
        try:
            values = {action: self._value(action, alone, unseen) for action in options}
        except RanOutError:
            raise NoStrategyError from None
        order = (Action.STAY, Action.HIT, Action.DOUBLE, Action.SURRENDER)
        return next(action for action in order if action in values and values[action] > max(values.values()) - 1e-10)

    def _act(self, action, done, hands, shoe, dealer, resplit):
        hand, *waiting = hands
        if action is Action.SPLIT:
            return self._play_on(done, (*self.rules.halves(hand), *waiting), shoe, dealer, resplit)
        if action in (Action.STAY, Action.SURRENDER):
            ended = hand.surrender() if action is Action.SURRENDER else hand
            return self._play_on((*done, ended), tuple(waiting), shoe, dealer, resplit)
        hand = self.rules.doubled(hand) if action is Action.DOUBLE else hand
        return sum(
            chance * self._play_on(done, (_with_card(hand, card), *waiting), rest, dealer, resplit)
            for card, chance, rest in draws(shoe)
        )

    def _play_on(self, done, hands, shoe, dealer, resplit):
        if not hands:
            live = any(map(self.rules.awaits_dealer, done))
            return sum(self._showdown(hand, shoe, dealer, live) for hand in done)
        hand = hands[0]
        legal = self.legal(hand, len(done) + len(hands))
        options = tuple(action for action in legal if action is not Action.SPLIT)
        if len(hand.cards) == 1:
            action = Action.HIT
        elif resplit and Action.SPLIT in legal:
            action = Action.SPLIT
        else:
            action = self._choice(hand, options) if len(options) > 1 else Action.STAY
        return self._act(action, done, hands, shoe, dealer, resplit)

    def _showdown(self, hand, shoe, dealer, live):
        if len(dealer.cards) > 1 and not (live and self.rules.dealer_hits(dealer)):
            return self.rules.payoff(hand, dealer)
        return sum(
            chance * self._showdown(hand, rest, _with_card(dealer, card), live) for card, chance, rest in draws(shoe)
        )


def situation(rules, hand, upcard, unseen, *, question=Question.PLAY, hands=1, funds=FUNDS):
    turn = Turn(question, hand, CARDS[upcard - 1], hands, funds)
    return Situation(rules, turn, rules.legal_actions(turn), ShoeView((0,) * 10, tuple(unseen), deck=rules.deck))


def shoe_of(text):
    values = [card.value for card in parse_cards(text)]
    return tuple(values.count(value) for value in range(1, 11))
