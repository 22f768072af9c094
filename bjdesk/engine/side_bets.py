"""Side bets, each as a pay table."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

from bjdesk.engine.cards import RANKS, Card
from bjdesk.engine.errors import InputError
from bjdesk.engine.hand import BEST_TOTAL, Hand, total_of
from bjdesk.engine.money import DOLLAR, format_money

MAX_TO_ONE = 10_000
Cards = Sequence[Card]

_RUNS = {frozenset((RANKS + RANKS[0])[start : start + 3]) for start in range(len(RANKS) - 1)}


class DecidedBy(Enum):
    """The cards that a side bet is about."""

    FIRST_TWO = auto()
    WITH_UPCARD = auto()
    DEALER = auto()  # the finished hand, by its values


class PayLine(NamedTuple):
    name: str
    pays: int  # to 1
    tests: tuple[Callable[[Cards], bool], ...] = ()
    dealer_natural: bool = False  # it needs one as well

    def matches(self, cards: Cards) -> bool:
        return all(test(cards) for test in self.tests)


@dataclass(frozen=True, repr=False)
class SideBet:
    name: str  # its key in `script`, in JSON and in a profile; in capitals, its rule word
    title: str
    wins_on: str  # a sentence
    decided_by: DecidedBy
    lines: tuple[PayLine, ...]  # the best first: only one pays

    def __repr__(self) -> str:
        return repr(self.word)

    @property
    def word(self) -> str:
        """`PAIRS`, or with other amounts than the usual, `PAIRS=30-10-5`."""
        amounts = "" if self == SIDE_BETS.get(self.name) else "=" + "-".join(str(line.pays) for line in self.lines)
        return self.name.upper() + amounts

    def paying(self, amounts: Sequence[int]) -> "SideBet":
        if len(amounts) != len(self.lines) or not all(1 <= amount <= MAX_TO_ONE for amount in amounts):
            raise InputError(
                f"{self.name.upper()} needs {len(self.lines)} whole amounts from 1 to {MAX_TO_ONE:,}, as in "
                f"{self.name.upper()}={'-'.join(str(line.pays) for line in self.lines)}. "
                f"They are for: {'; '.join(line.name for line in self.lines)}"
            )
        lines = (line._replace(pays=amount) for line, amount in zip(self.lines, amounts, strict=True))
        return replace(self, lines=tuple(lines))

    def cards_of(self, first_two: Cards, dealer: Hand) -> Cards:
        if self.decided_by is DecidedBy.DEALER:
            return dealer.cards
        return (*first_two, dealer.cards[0]) if self.decided_by is DecidedBy.WITH_UPCARD else first_two

    def line_for(self, cards: Cards, *, dealer_natural: bool) -> PayLine | None:
        """None where the bet loses."""
        return next(
            (line for line in self.lines if dealer_natural >= line.dealer_natural and line.matches(cards)), None
        )


def parse_side_bet(word: str) -> SideBet | None:
    """None where the word names no side bet."""
    name, equals, amounts = word.lower().partition("=")
    bet = SIDE_BETS.get(name)
    if bet is None or not equals:
        return bet
    return bet.paying([int(part) if part.isdecimal() and len(part) < 10 else 0 for part in amounts.split("-")])


def check_side_stakes(stakes: Sequence[tuple[str, int]]) -> None:
    """Names and stakes that a player could bet at a table that offers them."""
    for name, stake in stakes:
        if name not in SIDE_BETS:
            raise InputError(f"unknown side bet {name!r}: use one of {', '.join(SIDE_BETS)}")
        if stake % DOLLAR or stake < DOLLAR:
            raise InputError(f"the side bet {name} must be whole dollars, from $1, not {format_money(stake)}")
    if len(dict(stakes)) < len(stakes):
        raise InputError("a side bet is named twice: keep one of them")


def _one_rank(cards: Cards) -> bool:
    return len({card.rank for card in cards}) == 1


def _one_suit(cards: Cards) -> bool:
    return len({card.suit for card in cards}) == 1


def _one_colour(cards: Cards) -> bool:
    return len({card.suit in "hd" for card in cards}) == 1


def _straight(cards: Cards) -> bool:
    return frozenset(card.rank for card in cards) in _RUNS


@dataclass(frozen=True)
class _Totals:
    low: int
    high: int

    def __call__(self, cards: Cards) -> bool:
        return self.low <= total_of(cards)[0] <= self.high


@dataclass(frozen=True)
class _Ranks:
    ranks: str  # in the order of the alphabet
    suit: str = ""

    def __call__(self, cards: Cards) -> bool:
        ranks = "".join(sorted(card.rank for card in cards))
        return ranks == self.ranks and all(self.suit in ("", card.suit) for card in cards)


@dataclass(frozen=True)
class _Busts:
    cards: int  # with at least so many

    def __call__(self, cards: Cards) -> bool:
        return len(cards) >= self.cards and total_of(cards)[0] > BEST_TOTAL


_TWENTY, _TWENTY_ONE, _QUEENS_OF_HEARTS = _Totals(20, 20), _Totals(21, 21), _Ranks("QQ", "h")
_ALL = (
    SideBet(
        "pairs",
        "Pairs",
        "It wins if your first two cards are of one rank.",
        DecidedBy.FIRST_TWO,
        (
            PayLine("Pair of one suit", 25, (_one_rank, _one_suit)),
            PayLine("Pair of one colour", 12, (_one_rank, _one_colour)),
            PayLine("Mixed pair", 6, (_one_rank,)),
        ),
    ),
    SideBet(
        "poker",
        "Poker Hand",
        "It wins if your first two cards and the dealer's upcard make a flush, a straight or three of a kind.",
        DecidedBy.WITH_UPCARD,
        (
            PayLine("Suited three of a kind", 100, (_one_rank, _one_suit)),
            PayLine("Straight flush", 40, (_straight, _one_suit)),
            PayLine("Three of a kind", 30, (_one_rank,)),
            PayLine("Straight", 10, (_straight,)),
            PayLine("Flush", 5, (_one_suit,)),
        ),
    ),
    SideBet(
        "twenty",
        "Twenty",
        "It wins if your first two cards total 20.",
        DecidedBy.FIRST_TWO,
        (
            PayLine("Two queens of hearts and a dealer blackjack", 1000, (_QUEENS_OF_HEARTS,), dealer_natural=True),
            PayLine("Two queens of hearts", 125, (_QUEENS_OF_HEARTS,)),
            PayLine("Identical 20", 19, (_TWENTY, _one_rank, _one_suit)),
            PayLine("Suited 20", 9, (_TWENTY, _one_suit)),
            PayLine("Any 20", 4, (_TWENTY,)),
        ),
    ),
    SideBet(
        "lucky",
        "Lucky Three",
        "It wins if your first two cards and the dealer's upcard total 19, 20 or 21.",
        DecidedBy.WITH_UPCARD,
        (
            PayLine("Suited 7-7-7", 200, (_one_suit, _Ranks("777"))),
            PayLine("Suited 6-7-8", 100, (_one_suit, _Ranks("678"))),
            PayLine("7-7-7", 50, (_Ranks("777"),)),
            PayLine("6-7-8", 30, (_Ranks("678"),)),
            PayLine("Suited 21", 15, (_one_suit, _TWENTY_ONE)),
            PayLine("Any 21", 3, (_TWENTY_ONE,)),
            PayLine("19 or 20", 2, (_Totals(19, 20),)),
        ),
    ),
    SideBet(
        "bust",
        "Dealer Bust",
        "It wins if the dealer goes over 21, and the dealer always finishes the hand for it.",
        DecidedBy.DEALER,
        (
            PayLine("Bust with 8 or more cards", 250, (_Busts(8),)),
            PayLine("Bust with 7 cards", 50, (_Busts(7),)),
            PayLine("Bust with 6 cards", 12, (_Busts(6),)),
            PayLine("Bust with 5 cards", 4, (_Busts(5),)),
            PayLine("Bust with 3 or 4 cards", 2, (_Busts(3),)),
        ),
    ),
)
SIDE_BETS = {bet.name: bet for bet in _ALL}
