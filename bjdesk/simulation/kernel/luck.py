"""The luck of a card: what the round is worth after it, less what it was expected to be worth.

The expectation is exact, taken over the cards really left, so each term has mean zero however rough the table of
worths. The hole card counts as dealt only when it is turned over. Until then it is any of the undealt cards that
the peek has not ruled out, so a decision, which cannot depend on it, adds no noise of its own. A refill breaks that
symmetry, and the rest of such a round goes unadjusted, which costs precision but adds no bias.
"""

from typing import Any

from bjdesk.compiled import inlined
from bjdesk.simulation.kernel.lanes import dot, load
from bjdesk.simulation.kernel.shoe import value_at
from bjdesk.simulation.layout import NO_CARD, Array, Record, int64


@inlined
def card_luck(game: Record, shoe: Record, worths: Array) -> Any:
    """Of the card just drawn, with no card face down."""
    if shoe.refilled:
        return 0.0
    position = shoe.dealt - 1
    total = dot(load(worths), load(shoe.undealt[position]))
    return worths[value_at(shoe, position)] - total * game.reciprocals[shoe.size - position]


@inlined
def hit_luck(game: Record, table: Record, worths: Array) -> Any:
    """Of the card just drawn to a hand, while the hole card may lie face down."""
    shoe = table.shoe
    if table.hole == NO_CARD or shoe.refilled:
        return card_luck(game, shoe, worths)
    position = shoe.dealt - 1
    total = dot(load(worths), load(shoe.undealt[position])) + worths[table.hole]
    expected = total - _mean_hole(game, table, worths, total, int64(position))
    return worths[value_at(shoe, position)] - expected * game.reciprocals[shoe.size - position]


@inlined
def hole_luck(game: Record, table: Record, worths: Array) -> Any:
    """Of the hole card, as it is turned over."""
    shoe = table.shoe
    if shoe.refilled:
        return 0.0
    total = dot(load(worths), load(shoe.undealt[shoe.dealt])) + worths[table.hole]
    return worths[table.hole] - _mean_hole(game, table, worths, total, int64(shoe.dealt))


@inlined
def surprise(game: Record, table: Record, card: int) -> Any:
    """1 if the hole card is this one and 0 if not, less the chance that it was."""
    shoe = table.shoe
    if shoe.refilled:
        return 0.0
    found = int64(table.hole == card)
    return found - (shoe.undealt[shoe.dealt, card] + found) * game.reciprocals[shoe.size - shoe.dealt + 1]


@inlined
def drift_luck(game: Record, shoe: Record, worths: Array, start: int, before: int) -> Any:
    """How much a round improved the rest of the shoe. `before` is the total of `worths` over the shoe at `start`.

    A card's share of those undealt is a martingale down to the last card, so this too has mean zero.
    """
    if shoe.refilled:
        after = float(worths[shoe.last_card])
    else:
        position = min(int64(shoe.dealt), int64(shoe.size) - 1)
        after = dot(load(worths), load(shoe.undealt[position])) * game.reciprocals[shoe.size - position]
    return after - before * game.reciprocals[game.size - start]


@inlined
def _mean_hole(game: Record, table: Record, worths: Array, total: int, position: int) -> Any:
    """`total` is the sum of `worths` over the hole card and the cards from `position` on."""
    barred = game.barred[table.upcard]
    ruled_out = int64(table.shoe.undealt[position, barred])
    return (total - worths[barred] * ruled_out) * game.reciprocals[int64(table.shoe.size) - position + 1 - ruled_out]
