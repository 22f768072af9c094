"""The options that set one table apart from another."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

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
_CHOICES: dict[str, type[StrEnum]] = {
    "doubling": Doubling,
    "surrender": Surrender,
    "hole_card": HoleCard,
    "payout": Payout,
}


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

    def __post_init__(self) -> None:
        for name, choices in _CHOICES.items():
            value = getattr(self, name)
            if value not in tuple(choices):
                raise InputError(f"{name} must be one of {', '.join(choices)}, not {value!r}")
            object.__setattr__(self, name, choices(value))
        for name, allowed in RANGES.items():
            value = getattr(self, name)
            if value not in allowed and not (value is None and name in ("charlie", "penetration")):
                raise InputError(f"{name} must be from {allowed[0]} to {allowed[-1]}, not {value}")
        for limit in self.min_bet, self.max_bet:
            if limit is not None and (limit % DOLLAR or not DOLLAR <= limit <= MAX_DOLLARS * DOLLAR):
                raise InputError(f"a table limit must be whole dollars, from $1 to ${MAX_DOLLARS:,}")
        if self.max_bet is not None and self.max_bet < self.min_bet:
            low, high = format_money(self.min_bet), format_money(self.max_bet)
            raise InputError(f"the minimum bet ({low}) is above the maximum ({high})")
