"""One hand: its cards, its stake and how it came about."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from bjdesk.engine.cards import ACE, Card

BEST_TOTAL = 21


def total_of(cards: Iterable[Card]) -> tuple[int, bool]:
    """The best total, and whether it counts an ace as 11."""
    values = [card.value for card in cards]
    hard = sum(values)
    soft = ACE in values and hard + 10 <= BEST_TOTAL
    return hard + 10 * soft, soft


@dataclass(frozen=True, slots=True)
class Hand:
    cards: tuple[Card, ...] = ()
    stake: int = 0
    # The part of the stake that is the seat's initial bet: none of a hand that was split off.
    initial_bet: int = 0
    from_split: bool = False
    doubled: bool = False
    surrendered: bool = False
    tokens: int = 0  # a free stake beside the money: it is paid on a win, and costs nothing on a loss
    doubled_by: int = 0  # what a double added, in money or tokens
    total: int = field(init=False)
    soft: bool = field(init=False)

    def __post_init__(self) -> None:
        total, soft = total_of(self.cards)
        object.__setattr__(self, "soft", soft)
        object.__setattr__(self, "total", total)

    @property
    def wagered(self) -> int:
        """What an even-money win pays: the stake and the tokens."""
        return self.stake + self.tokens

    @property
    def bet(self) -> int:
        """The size of the seat's initial bet, also for a hand that was split off or doubled."""
        return self.wagered - self.doubled_by

    @property
    def on_token(self) -> bool:
        """Whether it was split off for a token, so that it has no money of its own to lose."""
        return bool(self.tokens) and not self.stake

    @property
    def bust(self) -> bool:
        return self.total > BEST_TOTAL

    @property
    def natural(self) -> bool:
        return self.total == BEST_TOTAL and len(self.cards) == 2 and not self.from_split

    @property
    def pair(self) -> bool:
        return len(self.cards) == 2 and self.cards[0].value == self.cards[1].value

    @property
    def split_ace(self) -> bool:
        return self.from_split and self.cards[0].value == ACE

    def with_card(self, card: Card) -> "Hand":
        return replace(self, cards=(*self.cards, card))

    def double(self, staked: int | None = None, tokens: int = 0) -> "Hand":
        """For that much money and that much in tokens; by default, for a whole bet in money."""
        money = self.wagered if staked is None else staked
        return replace(
            self, stake=self.stake + money, tokens=self.tokens + tokens, doubled=True, doubled_by=money + tokens
        )

    def surrender(self) -> "Hand":
        return replace(self, surrendered=True)

    def split(self, tokens: int = 0) -> tuple["Hand", "Hand"]:
        """The new hand has the tokens, or else a bet in money."""
        first = replace(self, cards=self.cards[:1], from_split=True)
        return first, replace(first, cards=self.cards[1:], initial_bet=0, stake=self.wagered - tokens, tokens=tokens)
