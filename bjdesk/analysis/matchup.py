"""Play against one upcard from one shoe, and what a dealer blackjack does to the values."""

import functools
from collections.abc import Callable
from typing import TypeVar

import numpy as np

from bjdesk.analysis.dealer import dealer_tree
from bjdesk.analysis.dealer_draws import dealer_rules
from bjdesk.analysis.exhaustion import can_run_out
from bjdesk.analysis.hands import COUNTS, SIZES, Counts, Floats, Moves, Shoe, number_of, permissions
from bjdesk.analysis.payoffs import Payoffs, natural_pays, payoffs
from bjdesk.analysis.results import ThinShoeError
from bjdesk.analysis.splits import SplitHands, split_value
from bjdesk.analysis.sweep import NO_BLACKJACK, best_moves, sweep
from bjdesk.engine.cards import ACE, TEN
from bjdesk.engine.options import HoleCard
from bjdesk.engine.rules import Rules

Value = TypeVar("Value", float, Floats)
Guide = Callable[[bool], Floats]  # the values that a split hand is played by, given whether it is on a token


class Matchup:
    """Play against one upcard from one shoe, with a real stake or on a token.

    `shoe` lacks the upcard and still holds the hand. Values are as `sweep` gives them until they are converted.
    """

    def __init__(self, rules: Rules, upcard: int, shoe: Shoe, *, on_token: bool = False) -> None:
        self.rules, self.upcard, self.shoe, self.on_token = rules, upcard, shoe, on_token
        self.permissions = permissions(rules)
        self.payoffs = payoffs(rules, on_token=on_token)
        self.dealer = dealer_rules(rules)
        self.tree = dealer_tree(upcard, self.dealer)
        self.hole = {ACE: TEN - 1, TEN: ACE - 1}.get(upcard, NO_BLACKJACK)
        self._takes_every_stake = rules.hole_card is HoleCard.NONE

    def values(self, first: int, moves: Moves, paid: Payoffs | None = None) -> Floats:
        if can_run_out(self.rules, self.upcard, self.hole, moves, self.shoe, first):
            raise ThinShoeError
        return self._sweep(paid or self.payoffs, moves, self.shoe, first)

    def split(self, pair: int, resplits: int, guide: Guide) -> float:
        """Each hand is played as is best by `guide`: as if its cards had been dealt with no split."""
        parts = {self.on_token: SplitHands.ALL}
        if pair in self.permissions.free_splits and not self.on_token:
            parts = {False: SplitHands.FIRST, True: SplitHands.OTHERS}
        strategies = {token: best_moves(guide(token), self.permissions.after_split[pair]) for token in parts}
        either = functools.reduce(np.bitwise_or, strategies.values())
        if can_run_out(self.rules, self.upcard, self.hole, either, self.shoe, number_of((pair,)), resplits=resplits):
            raise ThinShoeError
        total = 0.0
        for token, counted in parts.items():
            play = functools.partial(self._sweep, self._payoffs_on(token), strategies[token])
            total += split_value(play, self.shoe, pair, resplits, counted)
        return total

    def guide_from(self, first: int) -> Guide:
        """For the hands that follow from `first`."""
        found: dict[bool, Floats] = {}

        def guide(on_token: bool) -> Floats:
            if on_token not in found:
                found[on_token] = self._sweep(
                    self._payoffs_on(on_token), self.permissions.split_guide, self.shoe, first
                )
            return found[on_token]

        return guide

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
        alone, against_another = natural_pays(self.rules)
        return alone * (1 - blackjack) + against_another * blackjack

    def surrender(self, blackjack: Value) -> Value:
        """Before any peek: only an early surrender saves half the bet from a blackjack."""
        lost_to_blackjack = 0.5 if self.rules.surrenders_early else 1.0
        return -0.5 - (lost_to_blackjack - 0.5) * blackjack

    def _payoffs_on(self, token: bool) -> Payoffs:
        return self.payoffs if token == self.on_token else payoffs(self.rules, on_token=token)

    def _sweep(self, paid: Payoffs, moves: Moves, shoe: Shoe, first: int) -> Floats:
        return sweep(self.tree, moves, paid.endings, paid.pays, paid.rescued, shoe.astype(np.float64), first, self.hole)


def insurance_value(blackjack: Value) -> Value:
    """Half a bet at 2:1."""
    return blackjack - (1 - blackjack) / 2
