"""The last hand among any number. Given the dealer's ending, the hands are taken to be independent."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from bjdesk.engine.money import DOLLAR
from bjdesk.tournament.chance import Chance
from bjdesk.tournament.odds.hand_tree import BARRED, DEALER_ENDINGS, INSURANCE_NETS, Array, HandTree, Opening

# A tie goes by lot. The chance is a polynomial in one's own lot, which four points integrate exactly.
_LOTS, _LOT_WEIGHTS = np.polynomial.legendre.leggauss(4)


@dataclass
class Prospect:
    """How a seat's hand may end. `chances`, `openings` and `allowed` are by sample too."""

    totals: Array  # the chips, by its ending and the dealer's
    chances: Array  # of each ending
    openings: Array | None = None  # with `allowed`, where it has yet to choose its play by the standings
    allowed: Array | None = None


def unplayed(tree: HandTree, chips: int, bet: int, openings: Array, upcards: Array, *, insured: bool) -> Prospect:
    """A seat with two cards, expected to play basic strategy."""
    funds = chips - insured * bet // 2
    totals = chips + (tree.graph.nets + insured * INSURANCE_NETS) * (bet // DOLLAR)
    usual = tree.usual_endings(openings, upcards, doubles=2 * bet <= funds)
    return Prospect(totals, usual, openings, tree.allowed(funds, bet)[:, upcards])


def advancing(totals: Array, rivals: Sequence[Prospect], dealer: Array, places: int) -> Array:
    """The chance of one of `places` for each row of `totals`, by sample."""
    mine = totals[:, :, None]
    above, level = (
        [compare(rival.totals.T, mine).astype(np.float32) for rival in rivals] for compare in (np.greater, np.equal)
    )
    tied = any(equal.any() for equal in level)
    chance = np.zeros(1, np.float32)
    for lot, weight in zip((_LOTS + 1) / 2, _LOT_WEIGHTS / 2, strict=True) if tied else [(0, 1)]:
        beaten_by = [np.ones(1, np.float32)] + [np.zeros(1, np.float32)] * (places - 1)
        for rival, greater, equal in zip(rivals, above, level, strict=True):
            beats = np.tensordot(greater + np.float32(lot) * equal, rival.chances.astype(np.float32), 1)
            fails = 1 - beats
            more = (beaten_by[count] * fails + beaten_by[count - 1] * beats for count in range(1, places))
            beaten_by = [beaten_by[0] * fails, *more]
        chance = chance + np.float32(weight) * sum(beaten_by)
    return np.asarray((chance * dealer.astype(np.float32)).sum(axis=1))


def play_out(tree: HandTree, seats: Sequence[Prospect], dealer: Array, places: int, lots: Array) -> None:
    """Each seat with a choice plays its best against the hands before it and basic strategy after it.

    `lots` has a number from 0 to 1 for each seat and sample, which picks the ending.
    """
    for seat, lot in zip(seats, lots, strict=True):
        if seat.openings is not None and seat.allowed is not None:
            aim = advancing(seat.totals, [other for other in seats if other is not seat], dealer, places)
            # Where the standings leave a choice open, the chips settle it.
            aim = aim + 1e-5 * (tree.graph.nets @ dealer) / DOLLAR
            chances = tree.endings(
                np.where(seat.allowed, aim, BARRED), np.broadcast_to(seat.openings, (len(lot), len(Opening._fields)))
            )
            seat.chances = np.eye(len(chances), dtype=np.float32)[:, pick(chances, lot)]


def pick(chances: Array, lots: Array) -> Array:
    """For each column, the row on which its lot falls."""
    reached = chances.cumsum(axis=0)
    return np.asarray((reached[:-1] <= lots * reached[-1]).sum(axis=0))


def sampled_deals(
    tree: HandTree,
    chips: Sequence[int],
    bets: Sequence[int],
    places: int,
    samples: int,
    dealt: tuple[Array, int, Array] | None = None,
) -> list[Chance]:
    """Each seat's chance. `dealt` fixes the openings, the upcard and the dealer's chances. Nobody splits or insures."""
    random = np.random.default_rng(0)
    if dealt:
        openings = np.repeat(dealt[0][:, None], samples, axis=1)
        upcards, dealer = np.full(samples, dealt[1]), dealt[2].reshape(DEALER_ENDINGS, 1)
    else:
        openings = random.choice(np.array(tree.openings), (len(chips), samples), p=tree.opening_chances)
        upcards = pick(tree.draws[:, None], (np.arange(samples) + 0.5) / samples)
        dealer = tree.dealer[upcards].T
    seats = [unplayed(tree, *seat, upcards, insured=False) for seat in zip(chips, bets, openings, strict=True)]
    play_out(tree, seats, dealer, places, random.random((len(seats), samples)))
    shares = (
        (advancing(seat.totals, [other for other in seats if other is not seat], dealer, places) * seat.chances).sum(0)
        for seat in seats
    )
    return [Chance(float(share.mean(dtype=float)), float(share.std() / samples**0.5)) for share in shares]
