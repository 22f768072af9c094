"""The options that set one table apart from another."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from typing import Self, TypeVar

from bjdesk.engine.arguments import check_call, checked_flag, checked_text, checked_whole, shown
from bjdesk.engine.errors import InputError
from bjdesk.engine.money import DOLLAR, MAX_DOLLARS, format_money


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
            house_rule=checked_text(self.house_rule, "house_rule", "triple-seven"),
        )
        if self.max_bet is not None and self.max_bet < self.min_bet:
            low, high = format_money(self.min_bet), format_money(self.max_bet)
            raise InputError(f"the minimum bet ({low}) is above the maximum ({high})")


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
