"""The options that set one table apart from another."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from typing import Self, TypeVar

from bjdesk.engine.arguments import check_call, checked_flag, checked_text, checked_whole, shown
from bjdesk.engine.cards import Deck
from bjdesk.engine.errors import InputError
from bjdesk.engine.money import DOLLAR, MAX_DOLLARS, format_money
from bjdesk.engine.side_bets import SIDE_BETS, SideBet, parse_side_bet
from bjdesk.engine.variants import CLASSIC, VARIANTS, Variant


class Doubling(StrEnum):
    ANY = "DOA"
    NINE_TO_ELEVEN = "D9"
    TEN_TO_ELEVEN = "D10"
    NEVER = "ND"


class Surrender(StrEnum):
    NONE = "NS"
    LATE = "LS"
    EARLY = "ES"
    EARLY_NOT_ACE = "ES10"


class HoleCard(StrEnum):
    PEEK = "PEEK"
    NONE = "ENHC"
    ORIGINAL_BETS_ONLY = "OBO"


class Payout(StrEnum):
    THREE_TO_TWO = "3:2"
    SIX_TO_FIVE = "6:5"
    EVEN = "1:1"
    TWO_TO_ONE = "2:1"

    @property
    def ratio(self) -> Fraction:
        return Fraction(self.replace(":", "/"))


DOUBLING_TOTALS = {Doubling.NINE_TO_ELEVEN: range(9, 12), Doubling.TEN_TO_ELEVEN: range(10, 12)}
RANGES = {
    "decks": range(1, 9),
    "max_hands": range(1, 5),
    "charlie": range(5, 8),
    "penetration": range(1, 96),
    "burn": range(6),
}
Choice = TypeVar("Choice", bound=StrEnum)


@dataclass(frozen=True, kw_only=True)
class RuleOptions:
    """The fields of `Rules`, which adds what follows from them. Money is in cents."""

    decks: int = 6
    hit_soft_17: bool = False
    doubling: Doubling = Doubling.ANY
    double_after_split: bool = True
    max_hands: int = 4
    resplit_aces: bool = False
    hit_split_aces: bool = False
    surrender: Surrender = Surrender.NONE
    hole_card: HoleCard = HoleCard.PEEK
    payout: Payout = Payout.THREE_TO_TWO
    charlie: int | None = None
    penetration: int | None = 75  # percent; None shuffles every round
    burn: int = 1
    insurance: bool = True
    min_bet: int = DOLLAR
    max_bet: int | None = None
    double_for_less: bool = False
    variant: Variant = CLASSIC
    side_bets: tuple[SideBet, ...] = ()  # on offer
    house_rule: str = ""  # the name of a registered subclass, which rules on top of the settings above

    def __new__(cls, *given: object, **named: object) -> Self:
        if given or named:  # copying and unpickling pass none
            check_call(cls.__name__, cls.__init__, (None, *given), named)
        return super().__new__(cls)

    def __post_init__(self) -> None:
        """Leaves each field of its plain type, so that equal rules hash, print and are stored alike."""
        vars(self).update(
            decks=_in_range(self.decks, "decks"),
            hit_soft_17=checked_flag(self.hit_soft_17, "hit_soft_17"),
            doubling=_choice(self.doubling, "doubling", Doubling),
            double_after_split=checked_flag(self.double_after_split, "double_after_split"),
            max_hands=_in_range(self.max_hands, "max_hands"),
            resplit_aces=checked_flag(self.resplit_aces, "resplit_aces"),
            hit_split_aces=checked_flag(self.hit_split_aces, "hit_split_aces"),
            surrender=_choice(self.surrender, "surrender", Surrender),
            hole_card=_choice(self.hole_card, "hole_card", HoleCard),
            payout=_choice(self.payout, "payout", Payout),
            charlie=None if self.charlie is None else _in_range(self.charlie, "charlie"),
            penetration=None if self.penetration is None else _in_range(self.penetration, "penetration"),
            burn=_in_range(self.burn, "burn"),
            insurance=checked_flag(self.insurance, "insurance"),
            min_bet=_limit(self.min_bet, "min_bet"),
            max_bet=None if self.max_bet is None else _limit(self.max_bet, "max_bet"),
            double_for_less=checked_flag(self.double_for_less, "double_for_less"),
            variant=_variant(self.variant),
            side_bets=_side_bets(self.side_bets),
            house_rule=checked_text(self.house_rule, "house_rule", "triple-seven"),
        )
        if self.max_bet is not None and self.max_bet < self.min_bet:
            low, high = format_money(self.min_bet), format_money(self.max_bet)
            raise InputError(f"the minimum bet ({low}) is above the maximum ({high})")
        if not self.classic and (clash := self._unfit_for_variants()):
            raise InputError(
                f"{self.variant.word} and {clash} do not go together: "
                f"{self.variant.title} needs PEEK and DOA, and has no Charlie and no early surrender"
            )

    @property
    def classic(self) -> bool:
        """Whether the game is blackjack itself, and no variant."""
        return self.variant == CLASSIC

    @property
    def deck(self) -> Deck:
        return self.variant.deck

    @property
    def shoe_counts(self) -> tuple[int, ...]:
        """How many cards of each value, ace to ten, the full shoe holds."""
        return self.deck.counts(self.decks)

    @property
    def shoe_size(self) -> int:
        return self.deck.size * self.decks

    def side_bet(self, name: str) -> SideBet | None:
        """With this table's amounts; None if it is not on offer."""
        return next((bet for bet in self.side_bets if bet.name == name), None)

    def _unfit_for_variants(self) -> str:
        if self.hole_card is not HoleCard.PEEK:
            return self.hole_card
        if self.doubling is not Doubling.ANY:
            return self.doubling
        if self.surrender not in (Surrender.NONE, Surrender.LATE):
            return self.surrender
        return f"CHARLIE{self.charlie}" if self.charlie else ""


def _variant(given: object) -> Variant:
    variant = VARIANTS.get(given.upper()) if isinstance(given, str) else given
    if not isinstance(variant, Variant):
        raise InputError(f"variant must be one of {', '.join(VARIANTS)}, not {shown(given)}")
    return variant


def _side_bets(given: object) -> tuple[SideBet, ...]:
    """In the order of SIDE_BETS. Each may be given by its word."""
    if not isinstance(given, tuple | list):
        raise InputError(f"side_bets must be a list, as in ['PAIRS', 'BUST'], not {shown(given)}")
    found: dict[str, SideBet] = {}
    for each in given:
        bet = parse_side_bet(each) if isinstance(each, str) else each
        if not isinstance(bet, SideBet):
            raise InputError(f"a side bet must be one of {', '.join(SIDE_BETS).upper()}, not {shown(each)}")
        if bet.name in found:
            raise InputError(f"{found[bet.name].word} and {bet.word} set the same rule: keep one of them")
        found[bet.name] = bet
    return tuple(found[name] for name in SIDE_BETS if name in found)


def _choice(word: object, name: str, choices: type[Choice]) -> Choice:
    if not isinstance(word, str) or word not in tuple(choices):
        raise InputError(f"{name} must be one of {', '.join(choices)}, not {shown(word)}")
    return choices(word)


def _in_range(given: object, name: str) -> int:
    number, allowed = checked_whole(given, name), RANGES[name]
    if number not in allowed:
        raise InputError(f"{name} must be from {allowed[0]} to {allowed[-1]}, not {number}")
    return number


def _limit(given: object, name: str) -> int:
    cents = checked_whole(given, name)
    if cents % DOLLAR or not DOLLAR <= cents <= MAX_DOLLARS * DOLLAR:
        raise InputError(f"a table limit must be whole dollars, from $1 to ${MAX_DOLLARS:,}, not {format_money(cents)}")
    return cents
