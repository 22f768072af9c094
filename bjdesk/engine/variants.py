"""The variants of the game, each as data: its deck, the dealer's endings, its bonuses and its free stakes."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from bjdesk.engine.cards import ACE, FULL_DECK, RANKS, SUITS, TEN, Deck
from bjdesk.engine.hand import BEST_TOTAL, Hand


class Bonus(NamedTuple):
    """A 21 that wins at once, and pays more than even money."""

    name: str
    pays: Fraction
    cards: int = 3  # at least so many
    values: tuple[int, ...] = ()  # exactly these, from low to high
    suits: str = ""  # all in one of these; only with `values`

    def matches(self, hand: Hand) -> bool:
        if hand.total != BEST_TOTAL or len(hand.cards) < self.cards:
            return False
        if self.values and tuple(sorted(card.value for card in hand.cards)) != self.values:
            return False
        return not self.suits or {card.suit for card in hand.cards} in [{suit} for suit in self.suits]


@dataclass(frozen=True, repr=False)
class Variant:
    """What sets a game apart from blackjack. The analyzer and the simulator learn all of it by asking `Rules`."""

    word: str
    title: str
    deck: Deck = FULL_DECK
    pushing_totals: tuple[int, ...] = ()  # the dealer's totals over 21 that push
    twenty_one_wins: bool = False  # whatever the dealer has; a natural too
    late_doubles: bool = False  # on any number of cards
    rescue: bool = False  # a doubled hand may be given up
    bonuses: tuple[Bonus, ...] = ()
    free_doubles: tuple[int, ...] = ()  # the hard totals of two cards that double for a token
    free_splits: tuple[int, ...] = ()  # the values of the pairs that split for a token

    def __repr__(self) -> str:
        return repr(self.word)

    @property
    def has_tokens(self) -> bool:
        return bool(self.free_doubles or self.free_splits)


def _three_card_bonuses(*values: int) -> tuple[Bonus, ...]:
    name = "-".join(map(str, values))
    return (
        Bonus(name, Fraction(3, 2), values=values),
        Bonus(f"Suited {name}", Fraction(2), values=values, suits=SUITS),
        Bonus(f"{name} in spades", Fraction(3), values=values, suits="s"),
    )


CLASSIC = Variant("CLASSIC", "Blackjack")
NO_TENS = Variant(
    "SPANISH",
    "No-Tens 21",
    deck=Deck(RANKS.replace("T", "")),
    twenty_one_wins=True,
    late_doubles=True,
    rescue=True,
    bonuses=(
        Bonus("Five-card 21", Fraction(3, 2), cards=5),
        Bonus("Six-card 21", Fraction(2), cards=6),
        Bonus("21 of seven or more cards", Fraction(3), cards=7),
        *_three_card_bonuses(6, 7, 8),
        *_three_card_bonuses(7, 7, 7),
    ),
)
FREE_DOUBLES = Variant(
    "FREE", "Free Doubles 21", pushing_totals=(22,), free_doubles=(9, 10, 11), free_splits=tuple(range(ACE, TEN))
)
VARIANTS = {variant.word: variant for variant in (CLASSIC, NO_TENS, FREE_DOUBLES)}
