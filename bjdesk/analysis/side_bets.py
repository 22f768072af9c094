"""The exact odds of side bets, for any unseen cards. Standard library only.

The cards that decide a bet are as likely to be any of the unseen ones, whatever other hands take first.
"""

import functools
import itertools
import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping

from bjdesk.analysis.dealer_draws import DealerRules, dealer_rules, draws_after
from bjdesk.analysis.results import SideBetOdds, ThinShoeError
from bjdesk.engine.cards import ACE, TEN, VALUE_NAMES, Card, Deck
from bjdesk.engine.rules import Rules
from bjdesk.engine.side_bets import DecidedBy, PayLine, SideBet

# Each card with its copies; how many orders make them; the line without, and with, a dealer's natural.
_Deal = tuple[tuple[tuple[Card, int], ...], int, PayLine | None, PayLine | None]

_FEWEST_CARDS = 4  # two each


def side_bet_odds(rules: Rules, bet: SideBet, unseen: Mapping[Card, int] | None = None) -> SideBetOdds:
    """For the next deal. `unseen` are cards with their suits, by default the full shoe."""
    cards = Counter(rules.deck.cards * rules.decks if unseen is None else unseen)
    size, by_value = cards.total(), Counter[Card]()
    for card, copies in cards.items():
        by_value[_of_value(card.value)] += copies
    if size < _FEWEST_CARDS:
        raise ThinShoeError
    by_dealer = bet.decided_by is DecidedBy.DEALER
    deals = _dealer_deals(bet, dealer_rules(rules)) if by_dealer else _winning_deals(bet, rules.deck)
    pool, chances = by_value if by_dealer else cards, defaultdict[PayLine | None, float](float)
    for held, orders, line, line_with_natural in deals:
        if ways := orders * math.prod([math.perm(pool[card], copies) for card, copies in held]):
            chance = ways / math.perm(size, sum([copies for _, copies in held]))
            natural = 0.0 if line == line_with_natural else _natural_chance(by_value, held)
            chances[line] += chance * (1 - natural)
            chances[line_with_natural] += chance * natural
    if by_dealer and not math.isclose(sum(chances.values()), 1):
        raise ThinShoeError
    return SideBetOdds(tuple(line.pays for line in bet.lines), tuple(chances[line] for line in bet.lines))


def _natural_chance(by_value: Counter[Card], held: tuple[tuple[Card, int], ...]) -> float:
    """For a dealer whose two cards are not among those held."""
    left = by_value.copy()
    for card, copies in held:
        left[_of_value(card.value)] -= copies
    return 2 * left[_of_value(ACE)] * left[_of_value(TEN)] / math.perm(left.total(), 2)


@functools.lru_cache(maxsize=16)
def _winning_deals(bet: SideBet, deck: Deck) -> list[_Deal]:
    return [deal for deal in _suited_deals(bet, deck) if deal[3]]


def _suited_deals(bet: SideBet, deck: Deck) -> Iterator[_Deal]:
    size = 2 if bet.decided_by is DecidedBy.FIRST_TWO else 3
    for cards in itertools.combinations_with_replacement(deck.cards, size):
        best = bet.line_for(cards, dealer_natural=True)
        usual = bet.line_for(cards, dealer_natural=False) if best and best.dealer_natural else best
        yield tuple(Counter(cards).items()), len(set(itertools.permutations(cards))), usual, best


@functools.lru_cache(maxsize=16)
def _dealer_deals(bet: SideBet, dealer: DealerRules) -> list[_Deal]:
    deals: list[_Deal] = []
    for values, orders in draws_after((), dealer.hits).items():
        if not dealer.draws_to(values):
            cards = list(map(_of_value, values))
            line = bet.line_for(cards, dealer_natural=values == (ACE, TEN))
            deals.append((tuple(Counter(cards).items()), orders, line, line))
    return deals


def _of_value(value: int) -> Card:
    return Card(VALUE_NAMES[value - 1])
