"""What each finished hand is paid against each of the dealer's endings, found by asking the engine."""

import functools
import itertools
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bjdesk.analysis.dealer_draws import dealer_rules, hand_totalling
from bjdesk.analysis.hands import BET, BUST, CARDS, Floats, hand_of, kinds_of_hand, number_of
from bjdesk.engine.cards import ACE, SUITS, TEN, Card
from bjdesk.engine.hand import BEST_TOTAL, Hand
from bjdesk.engine.rules import Rules

Endings = NDArray[np.int16]

UNDOUBLED, DOUBLED, DOUBLED_FREE = range(3)  # the rows of `endings`

_NATURAL = hand_of((ACE, TEN))


class Payoffs(NamedTuple):
    """In initial bets.

    `endings[stake, hand]` is a row of `pays`, and the hand may be BUST. The columns are the dealer's outcomes, then a
    dealer's blackjack. That one holds what a hand that was split off loses to it, and 0 where a peek comes first.
    """

    endings: Endings
    pays: Floats
    rescued: float


@functools.lru_cache(maxsize=64)
def payoffs(rules: Rules, *, on_token: bool = False, doubled_for: int = BET) -> Payoffs:
    """A hand whose suits matter gets its average: drawn cards are as likely to be of any suit as in the full shoe."""
    base = Hand(stake=0 if on_token else BET, tokens=BET * on_token, from_split=True)
    stakes = base, base.double(doubled_for), base.double(0, BET)
    examples, kinds = kinds_of_hand(rules)
    hands = [*(hand_of(CARDS[example]).cards for example in examples), hand_totalling(BEST_TOTAL + 1).cards]
    used = stakes if rules.variant.free_doubles else stakes[:DOUBLED_FREE]
    pays = np.array([_row(rules, replace(stake, cards=cards)) for stake in used for cards in hands])
    endings = np.zeros((len(stakes), len(kinds) + 1), np.int16)
    endings[: len(used)] = np.append(kinds, len(examples)) + len(hands) * np.arange(len(used))[:, np.newaxis]
    for number in suited_hands(rules):
        pays[endings[UNDOUBLED, number]] = _average_row(rules, base, CARDS[number], _full_shoe(rules))
    rescued = rules.payoff(replace(stakes[DOUBLED], cards=hands[0]).surrender(), hand_totalling(BEST_TOTAL)) / BET
    return Payoffs(endings, pays, rescued)


def with_suits(usual: Payoffs, rules: Rules, hand: Hand, seen: Sequence[Card]) -> Payoffs:
    """For this hand and those that it can become, now that its suits and those `seen` are known."""
    if not suited_hands(rules):
        return usual
    pays, held, unseen = (
        usual.pays.copy(),
        Counter(card.value for card in hand.cards),
        _full_shoe(rules) - Counter(seen),
    )
    for number in suited_hands(rules):
        if held <= Counter(CARDS[number]):
            wanted = tuple((Counter(CARDS[number]) - held).elements())
            staked = Hand(hand.cards, stake=0 if hand.on_token else BET, tokens=BET * hand.on_token, from_split=True)
            pays[usual.endings[UNDOUBLED, number]] = _average_row(rules, staked, wanted, unseen)
    return usual._replace(pays=pays)


@functools.lru_cache(maxsize=16)
def suited_openings(rules: Rules) -> dict[int, list[tuple[float, Floats]]]:
    """For each two-card hand whose suits matter: each way that they can be, with its chance and a gain for each card.

    The gain is how much more than on average the hand is paid if a card of that value comes next.
    """
    usual, found = payoffs(rules), {}
    for values in {pair for number in suited_hands(rules) for pair in itertools.combinations(CARDS[number], 2)}:
        rows = [usual.endings[UNDOUBLED, number_of((*values, value))] for value in range(ACE, TEN + 1)]
        found[number_of(values)] = [
            (chance, (with_suits(usual, rules, Hand(cards), cards).pays - usual.pays)[rows, 0])
            for chance, cards in _suitings(values, _full_shoe(rules))
        ]
    return found


@functools.lru_cache(maxsize=64)
def suited_hands(rules: Rules) -> frozenset[int]:
    named = (number_of(bonus.values) for bonus in rules.variant.bonuses if bonus.suits and bonus.values)
    return frozenset(named) - {BUST}


@functools.lru_cache(maxsize=64)
def natural_pays(rules: Rules) -> tuple[float, float]:
    """Against any other hand, and against the dealer's."""
    return rules.payoff(_NATURAL, hand_totalling(BEST_TOTAL)) / BET, rules.payoff(_NATURAL, _NATURAL) / BET


def _row(rules: Rules, hand: Hand) -> list[float]:
    to_blackjack = 0 if rules.peeks else rules.payoff(hand, _NATURAL)
    return [*(rules.payoff(hand, dealer) / BET for dealer in _dealer_endings(rules)), to_blackjack / BET]


def _average_row(rules: Rules, hand: Hand, wanted: Sequence[int], unseen: Mapping[Card, int]) -> Floats:
    """Over the suits of the cards that are still `wanted`. Only a bonus depends on them."""
    rows: dict[object, list[float]] = {}
    total = np.zeros(len(_dealer_endings(rules)) + 1)
    for chance, cards in _suitings(wanted, unseen):
        whole = replace(hand, cards=(*hand.cards, *cards))
        bonus = rules.bonus(whole)
        rows[bonus] = rows.get(bonus) or _row(rules, whole)
        total += chance * np.array(rows[bonus])
    return total


def _suitings(values: Sequence[int], unseen: Mapping[Card, int]) -> Iterator[tuple[float, tuple[Card, ...]]]:
    """Each way that cards of these values can come by suit, with its chance. Where none is left, any will do."""
    left = Counter[tuple[int, str]]()
    for card, copies in unseen.items():
        left[card.value, card.suit] += copies
    ways = {}
    for suits in itertools.product(SUITS, repeat=len(values)):
        drawn, count = list(zip(values, suits, strict=True)), 1
        for place, card_kind in enumerate(drawn):
            count *= max(left[card_kind] - drawn[:place].count(card_kind), 0)
        ways[suits] = count
    total = sum(ways.values())
    plain = hand_of(values).cards
    if not total:
        yield 1.0, plain
    for suits, count in ways.items():
        if count:
            yield count / total, tuple(Card(card.rank, suit) for card, suit in zip(plain, suits, strict=True))


def _full_shoe(rules: Rules) -> Counter[Card]:
    return Counter(dict.fromkeys(rules.deck.cards, rules.decks))


def _dealer_endings(rules: Rules) -> list[Hand]:
    return _hands_ending_on(dealer_rules(rules).totals)


@functools.cache
def _hands_ending_on(totals: tuple[int, ...]) -> list[Hand]:
    bust = next(total for total in itertools.count(BEST_TOTAL + 1) if total not in totals)
    return [hand_totalling(total) for total in (*totals, bust)]
