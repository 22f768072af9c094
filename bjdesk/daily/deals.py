"""A date's twenty deals. They must be the same in every release, so nothing that decides a card may change."""

from datetime import date
from typing import NamedTuple

from bjdesk.engine.cards import ACE, RANKS, SUITS, TEN, Card, parse_cards
from bjdesk.engine.round import Round, Wager
from bjdesk.engine.rules import Rules
from bjdesk.engine.shoe import Shoe
from bjdesk.engine.streams import Stream, shoe_seed

RULES = Rules.parse("6D S17 LS RSA NINS MIN10 MAX10")
BET = RULES.min_bet
FUNDS = 100 * BET  # more than any hand can stake
_SEED = int.from_bytes(b"bjdesk daily")

# How many hands of each kind a day has, and the hands and upcards to draw them from. Each lies near an edge of the
# chart, on one side or the other, so that no kind has a single answer.
_KINDS = (
    (4, {"T2": "23456", "93": "234", "T3": "237", "86": "27", "T6": "267", "T7": "TA"}),
    (3, {"T6": "89TA", "96": "9TA", "T4": "T", "88": "9TA"}),
    (3, {"54": "2367", "64": "9TA", "83": "9TA", "53": "56"}),
    (5, {"A2": "456", "A3": "45", "A4": "34", "A5": "34", "A6": "2367", "A7": "236789TA", "A8": "56"}),
    (5, {"22": "278", "33": "278", "44": "456", "55": "69T", "66": "267", "77": "78", "99": "26789TA", "AA": "TA"}),
)
HANDS = sum(number for number, _ in _KINDS)


class DailyDeal(NamedTuple):
    """One hand. It has a shoe of its own, so no decision changes a later hand."""

    seed: int
    cards: tuple[Card, Card, Card]  # the first card, the upcard and the second card

    def shoe(self) -> Shoe:
        return Shoe(RULES.decks, self.seed, forced=self.cards)

    def round(self) -> Round:
        return Round(RULES, self.shoe(), [Wager(0, "", BET)], {"": FUNDS})


def deals_of(day: date) -> list[DailyDeal]:
    stream = Stream(shoe_seed(_SEED, day.toordinal()))
    chosen: list[tuple[str, str]] = []
    for number, hands in _KINDS:
        left = [(hand, up) for hand, upcards in hands.items() for up in upcards if (hand, up) not in chosen]
        chosen += [left.pop(stream.below(len(left))) for _ in range(number)]
    return [_deal(*chosen.pop(stream.below(len(chosen))), stream) for _ in range(HANDS)]


def _deal(hand: str, upcard: str, stream: Stream) -> DailyDeal:
    """The dealer never has blackjack, which would leave nothing to decide."""
    first, second, up = (_dressed(card, stream) for card in parse_cards(" ".join(hand + upcard)))
    cards = (first, up, second) if stream.below(2) else (second, up, first)
    while True:
        deal = DailyDeal(shoe_seed(stream.next_word(), 0), cards)
        shoe = deal.shoe()
        shoe.skip_to(len(cards))
        if {up.value, shoe.draw().value} != {ACE, TEN}:
            return deal


def _dressed(card: Card, stream: Stream) -> Card:
    """With a suit, and a ten as any of the four ranks that count ten."""
    rank = RANKS[-1 - stream.below(4)] if card.value == TEN else card.rank
    return Card(rank, SUITS[stream.below(len(SUITS))])
