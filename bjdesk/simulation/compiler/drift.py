"""What the rest of a shoe is worth as its cards change, from which the kernel measures the luck of the count's path.

The gauge is taken as a random walk with one step for each average round. As with the worth of a card, an error
here costs precision, never accuracy.
"""

import numpy as np

from bjdesk.simulation.chunks import cards_a_round
from bjdesk.simulation.compiler.count_slots import count_by_share, gauge_variance, shares_by_count, shoes_at, slots_of
from bjdesk.simulation.compiler.state_values import Edges
from bjdesk.simulation.layout import (
    BAND_COUNTS,
    GAUGES,
    RED_SEVEN,
    SEVEN_CARD,
    STAGES,
    VALUES,
    ZERO_GAUGE,
    Array,
    Record,
)

_POINTS = 3  # in the grid, for each true count
_GRID = (np.arange(GAUGES * _POINTS) + 0.5) / _POINTS - ZERO_GAUGE
_STEPS = _GRID - _GRID[:, None]


def fill_drift(game: Record, strategy: Record, bettor: Record, edges: Edges) -> None:
    by_count = count_by_share(strategy)
    by_share = np.zeros_like(by_count)
    by_share[:VALUES], by_share[RED_SEVEN] = edges.by_share, edges.by_share[SEVEN_CARD]
    beyond_count = by_share - by_count * (edges.by_share @ shares_by_count(strategy))
    slopes, stakes = _look_ahead(game, strategy, bettor, edges)
    rows = slopes[:, :, None] * by_count + stakes[:, :, None] * beyond_count
    scale = np.abs(rows).max() / (2**15 - 1)
    if scale:
        bettor["drift"] = np.rint(rows / scale)
        bettor["drift_scale"] = scale


def _look_ahead(game: Record, strategy: Record, bettor: Record, edges: Edges) -> tuple[Array, Array]:
    """By stage and gauge: what a point of the gauge adds to the later rounds' winnings, and the sum of their bets."""
    size, burn, cut = int(game["size"]), int(game["burn"]), int(game["cut"])
    step = cards_a_round(int(game["seats"]))
    shoes, edge = shoes_at(strategy, _GRID), _edge_at(edges.at_bands)
    slopes, stakes = np.zeros((2, STAGES, GAUGES))
    later_winnings, later_bets = np.zeros((2, len(_GRID)))
    for phase in reversed(range(STAGES)):
        left = size - burn - phase * step
        goes_on = min((left - step - (size - cut)) / step + 0.5, 1)  # the chance of a round after this one
        if goes_on <= 0 or left - step < 1:
            continue
        slots = slots_of(strategy["for_bet"], shoes, round(left - step) + burn)
        bets, stays = bettor["bets"][0, slots], slots >= game["leave_slot"]
        variance = max(float(gauge_variance(strategy, left - step, left)), _POINTS**-2 / 2)
        walk = np.exp(-(_STEPS**2) / (2 * variance))
        walk /= walk.sum(axis=1, keepdims=True)
        ahead = goes_on * stays * (bets * edge + later_winnings)
        later_winnings, later_bets = walk @ ahead, walk @ (goes_on * stays * (bets + later_bets))
        slopes[phase], stakes[phase] = _by_slot(np.gradient(later_winnings, _GRID)), _by_slot(later_bets)
    return slopes, stakes


def _edge_at(at_bands: Array) -> Array:
    middles = np.add(BAND_COUNTS, 0.5)
    slope = (at_bands[-1] - at_bands[0]) / (middles[-1] - middles[0])
    return np.asarray(np.interp(_GRID, middles, at_bands - slope * middles) + slope * _GRID)


def _by_slot(values: Array) -> Array:
    return np.asarray(values.reshape(GAUGES, _POINTS).mean(axis=1))
