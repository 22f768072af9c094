"""Solo 21, the beginner's game: no dealer and no money, just one hand."""

from collections.abc import Sequence

from bjdesk.engine.cards import Card
from bjdesk.engine.errors import IllegalActionError
from bjdesk.engine.hand import BEST_TOTAL, Hand
from bjdesk.engine.shoe import Shoe


class Solo:
    def __init__(self, seed: int, forced: Sequence[Card] = ()) -> None:
        self._deck = Shoe(1, seed, forced=forced)
        self._stayed = False
        self.hand = Hand((self._deck.draw(), self._deck.draw()))

    @property
    def over(self) -> bool:
        return self._stayed or self.hand.total >= BEST_TOTAL

    @property
    def verdict(self) -> str:
        return "BUST!" if self.hand.bust else "BLACKJACK!" if self.hand.total == BEST_TOTAL else ""

    def hit(self) -> Card:
        self._check_open()
        self.hand = self.hand.with_card(self._deck.draw())
        return self.hand.cards[-1]

    def stay(self) -> None:
        self._check_open()
        self._stayed = True

    def _check_open(self) -> None:
        if self.over:
            raise IllegalActionError("The game is over.")
