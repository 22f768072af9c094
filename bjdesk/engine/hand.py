"""One hand: its cards, its stake and how it came about."""

from dataclasses import dataclass, field, replace

from bjdesk.engine.cards import ACE, Card

BEST_TOTAL = 21


@dataclass(frozen=True, slots=True)
class Hand:
    cards: tuple[Card, ...] = ()
    stake: int = 0
    # The part of the stake that is the seat's initial bet: none of a hand that was split off.
    initial_bet: int = 0
    from_split: bool = False
    doubled: bool = False
    surrendered: bool = False
    total: int = field(init=False)
    soft: bool = field(init=False)

    def __post_init__(self) -> None:
        values = [card.value for card in self.cards]
        hard = sum(values)
        soft = ACE in values and hard + 10 <= BEST_TOTAL
        object.__setattr__(self, "soft", soft)
        object.__setattr__(self, "total", hard + 10 * soft)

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

    def double(self) -> "Hand":
        return replace(self, stake=2 * self.stake, doubled=True)

    def surrender(self) -> "Hand":
        return replace(self, surrendered=True)

    def split(self) -> tuple["Hand", "Hand"]:
        first = replace(self, cards=self.cards[:1], from_split=True)
        return first, replace(first, cards=self.cards[1:], initial_bet=0)
