"""Play against one upcard from one shoe, and what a dealer blackjack does to the values."""

import functools
from typing import TypeVar

import numpy as np

from bjdesk.analysis.dealer import dealer_tree
from bjdesk.analysis.exhaustion import can_run_out
from bjdesk.analysis.hands import COUNTS, SIZES, Counts, Floats, Moves, Shoe, number_of, permissions
from bjdesk.analysis.results import ThinShoeError
from bjdesk.analysis.splits import split_value
from bjdesk.analysis.sweep import NO_BLACKJACK, best_moves, sweep
from bjdesk.engine.cards import ACE, TEN
from bjdesk.engine.options import HoleCard
from bjdesk.engine.rules import Rules

Value = TypeVar("Value", float, Floats)


class Matchup:
    """Play against one upcard from one shoe.

    `shoe` lacks the upcard and still holds the hand. Values are as `sweep` gives them until they are converted.
    """

    def __init__(self, rules: Rules, upcard: int, shoe: Shoe) -> None:
        self.rules, self.upcard, self.shoe = rules, upcard, shoe
        self.permissions = permissions(rules)
        self.tree = dealer_tree(upcard, rules.hit_soft_17)
        self.hole = {ACE: TEN - 1, TEN: ACE - 1}.get(upcard, NO_BLACKJACK)
        self._takes_every_stake = rules.hole_card is HoleCard.NONE

    def values(self, first: int, moves: Moves) -> Floats:
        if can_run_out(self.rules, self.upcard, self.hole, moves, self.shoe, first):
            raise ThinShoeError
        return self._sweep(moves, self.shoe, first)

    def split(self, pair: int, resplits: int, unsplit: Floats) -> float:
        """Each hand is played as is best by `unsplit`: as if its cards had been dealt with no split."""
        strategy = best_moves(unsplit, self.permissions.after_split[pair])
        if can_run_out(self.rules, self.upcard, self.hole, strategy, self.shoe, number_of((pair,)), resplits=resplits):
            raise ThinShoeError
        return split_value(functools.partial(self._sweep, strategy), self.shoe, pair, resplits)

    def unsplit_values(self, pair: int) -> Floats:
        """All that `split` needs, where the values of every hand are not at hand."""
        return self._sweep(self.permissions.unsplit, self.shoe, number_of((pair,)))

    def blackjack_chances(self, hands: Counts) -> Floats:
        if self.hole == NO_BLACKJACK:
            return np.zeros(len(hands))
        chances: Floats = (self.shoe[self.hole] - COUNTS[hands, self.hole]) / np.maximum(
            self.shoe.sum() - SIZES[hands], 1
        )
        return chances

    def before_peek(self, value: Value, blackjack: Value) -> Value:
        """The whole expectation of a hand that carries the initial bet."""
        return value if self._takes_every_stake else value - blackjack

    def natural(self, blackjack: Value) -> Value:
        """Before any peek."""
        return float(self.rules.payout.ratio) * (1 - blackjack)

    def surrender(self, blackjack: Value) -> Value:
        """Before any peek: only an early surrender saves half the bet from a blackjack."""
        lost_to_blackjack = 0.5 if self.rules.surrenders_early else 1.0
        return -0.5 - (lost_to_blackjack - 0.5) * blackjack

    def _sweep(self, moves: Moves, shoe: Shoe, first: int) -> Floats:
        return sweep(self.tree, moves, shoe.astype(np.float64), first, self.hole, -float(self._takes_every_stake))


def insurance_value(blackjack: Value) -> Value:
    """Half a bet at 2:1."""
    return blackjack - (1 - blackjack) / 2
