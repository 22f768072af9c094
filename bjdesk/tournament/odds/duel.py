"""The last hand between two, solved. Each sees the other's cards, and the second sees how the first hand ended.

Values are the first seat's chance, with a tie as a half. A pair is split once at most.
"""

import itertools
from collections.abc import Callable, Sequence
from enum import IntEnum

import numpy as np

from bjdesk.engine.cards import ACE
from bjdesk.engine.money import DOLLAR
from bjdesk.tournament.odds.hand_tree import (
    BARRED,
    CARDS,
    ENDINGS,
    INSURANCE_NETS,
    SPLIT_ENDINGS,
    STAKES,
    SURRENDERED,
    Array,
    HandTree,
    Opening,
)

_FIRST, _SECOND = np.triu_indices(SPLIT_ENDINGS)
_PAIR_ROWS = np.zeros((SPLIT_ENDINGS, SPLIT_ENDINGS), int)
_PAIR_ROWS[_FIRST, _SECOND] = _PAIR_ROWS[_SECOND, _FIRST] = ENDINGS + np.arange(len(_FIRST))


class Stance(IntEnum):
    """What a seat did before the play."""

    PLAIN = 0
    INSURED = 1
    GAVE_UP = 2


class Duellist:
    """One seat with a row of bets, each a problem of its own. Its endings include those of two split hands."""

    def __init__(self, tree: HandTree, chips: int, bets: Array, stance: Stance, *, splits: bool) -> None:
        self._tree, nets, stakes = tree, tree.graph.nets, STAKES
        if splits and tree.rules.max_hands > 1:
            nets = np.concatenate([nets, nets[_FIRST] + tree.graph.split_off_nets[_SECOND]])
            stakes = np.concatenate([stakes, stakes[_FIRST] + stakes[_SECOND]])
        if stance is Stance.INSURED:
            nets, stakes = nets + INSURANCE_NETS, stakes + 0.5
        elif stance is Stance.GAVE_UP:
            nets = np.full_like(nets, -DOLLAR // 2)
        self.totals = chips + nets[:, :, None] * (bets // DOLLAR)  # by ending, dealer's ending and bet
        self.affords = stakes[:, None] * bets <= chips

    def best(self, aim: Array, openings: Sequence[Opening], upcards: Sequence[int]) -> Array:
        """From an aim by own ending, the rival's case, upcard and bet, to the same by own opening."""
        tree = self._tree
        aim = np.where(self.affords[:, None, None, :], aim, np.float32(BARRED))
        aim[SURRENDERED][:, ~tree.surrenders_in_turn[list(upcards)]] = BARRED
        worth = tree.best(aim[:ENDINGS], openings)
        if len(aim) > ENDINGS and any(opening.pair for opening in openings):
            both = tree.after_split(tree.after_split(aim[_PAIR_ROWS]).swapaxes(0, 1))
            for index, opening in enumerate(openings):
                if opening.pair:
                    worth[index] = np.maximum(worth[index], both[opening.pair - 1, opening.pair - 1])
        return worth

    def reply(self, totals: Array, dealer: Array, openings: Sequence[Opening], upcards: Sequence[int]) -> Array:
        """The chance of a rival who ends on `totals` and then faces this seat's best play.

        It is by the rival's ending, this seat's opening, upcard and bet. `dealer` has a row for each upcard.
        """
        share = (np.sign(self.totals[:, None] - totals[None]).astype(np.float32) + 1) / 2
        aim = np.tensordot(share, dealer.astype(np.float32), (2, 1)).swapaxes(2, 3)
        return 1 - self.best(aim, openings, upcards).swapaxes(0, 1)


def after_stances(
    tree: HandTree,
    chips: Sequence[int],
    bets: Array,
    stances: tuple[Stance, Stance],
    upcards: Sequence[int],
    openings: Sequence[Sequence[Opening]],
    *,
    splits: bool = True,
) -> Array:
    """The value by each seat's opening, upcard and pair of bets. Upcards count from 0, and `bets` has a row a seat."""
    first, second = (Duellist(tree, chips[seat], bets[seat], stances[seat], splits=splits) for seat in (0, 1))
    replied = second.reply(first.totals, tree.dealer[list(upcards)], openings[1], upcards)
    return first.best(replied, openings[0], upcards)


def offers(tree: HandTree, upcard: int) -> list[tuple[int, Stance]]:
    """The questions before the play, in order: the seat that is asked, and its stance if it accepts."""
    made = [Stance.GAVE_UP] * tree.rules.asks_early_surrender(CARDS[upcard])
    made += [Stance.INSURED] * (tree.rules.insurance and upcard + 1 == ACE)
    return [(seat, stance) for stance in made for seat in (0, 1)]


def after_offers(
    value: Callable[[tuple[Stance, Stance]], Array], stances: tuple[Stance, Stance], left: Sequence[tuple[int, Stance]]
) -> Array:
    """The value when both give their best answers to the offers that are left."""
    if not left:
        return value(stances)
    (seat, stance), *rest = left
    declined = after_offers(value, stances, rest)
    if stances[seat] is not Stance.PLAIN:
        return declined
    accepted = after_offers(value, taking(stances, seat, stance), rest)
    return np.asarray((np.minimum if seat else np.maximum)(declined, accepted))


def taking(stances: tuple[Stance, Stance], seat: int, stance: Stance) -> tuple[Stance, Stance]:
    return (stances[0], stance) if seat else (stance, stances[1])


def before_the_deal(tree: HandTree, chips: Sequence[int], bets: Array, *, splits: bool) -> Array:
    """The value of each pair of bets. Those that order the same results in the same way are solved once."""
    kinds, inverse = (np.arange(bets.shape[1]),) * 2 if splits else _distinct(tree, chips, bets)
    bets, openings, total = bets[:, kinds], (tree.openings, tree.openings), np.zeros(len(kinds))
    for asked, group in itertools.groupby(range(len(CARDS)), lambda upcard: offers(tree, upcard)):
        upcards = list(group)

        def value(stances: tuple[Stance, Stance], upcards: list[int] = upcards) -> Array:
            return after_stances(tree, chips, bets, stances, upcards, openings, splits=splits)

        values = after_offers(value, (Stance.PLAIN, Stance.PLAIN), asked)
        for chances in tree.opening_chances, tree.opening_chances, tree.draws[upcards]:
            values = np.tensordot(chances.astype(np.float32), values, 1)
        total += values
    return np.asarray(total[inverse].clip(0, 1))


def _distinct(tree: HandTree, chips: Sequence[int], bets: Array) -> tuple[Array, Array]:
    nets = tree.graph.nets
    levels = np.unique([nets, nets + INSURANCE_NETS * tree.rules.insurance, np.full_like(nets, -DOLLAR // 2)])
    first, second = (chips[seat] + levels[:, None] * (bets[seat] // DOLLAR) for seat in (0, 1))
    order = np.sign(first[:, None] - second[None]).reshape(-1, bets.shape[1])
    affords = [stakes * bets[seat] <= chips[seat] for seat in (0, 1) for stakes in (1.5, 2, 2.5)]
    keys = np.ascontiguousarray(np.concatenate([order, affords]).T, np.int8)
    _, kinds, inverse = np.unique(keys.view(f"V{keys.shape[1]}").ravel(), return_index=True, return_inverse=True)
    return kinds, inverse
