"""How often a person makes each mistake, as draws from what their record leaves possible.

Mistakes of one kind share a beta distribution of rates, whose mean and spread are themselves drawn by how well they
explain the record. So a cell met often speaks for itself, and a rare one is judged by the person's play in others.
"""

from collections import Counter
from collections.abc import Hashable, Sequence

import numpy as np

from bjdesk.simulation.layout import Array
from bjdesk.strategy.habits import Mistake

# From never to always, and from fixed habits to scattered slips.
_MEANS = 1 / (1 + np.exp(-np.linspace(-13, 8, 43)))
_EVENNESS = np.geomspace(0.1, 1000, 9)
_ERRS, _KEEPS = np.outer(_MEANS, _EVENNESS).ravel(), np.outer(1 - _MEANS, _EVENNESS).ravel()
# Most kinds of mistake are never made by most people, so before any record that is as likely as all else, twice over.
_PRIOR = np.repeat([2 * len(_MEANS), *[1] * (len(_MEANS) - 1)], len(_EVENNESS))


def draw_rates(
    mistakes: Sequence[Mistake],
    kinds: Sequence[Hashable],
    chances: Counter[Mistake],
    made: Counter[Mistake],
    draws: int,
    rng: np.random.Generator,
) -> Array:
    """By draw and mistake."""
    errs = np.array([made[mistake] for mistake in mistakes])
    keeps = np.array([chances[mistake] for mistake in mistakes]) - errs
    rates = np.zeros((draws, len(mistakes)))
    for kind in dict.fromkeys(kinds):
        alike = np.array([own == kind for own in kinds])
        these_errs, these_keeps = errs[alike], keeps[alike]
        fit = (
            _log_rising(_ERRS, these_errs)
            + _log_rising(_KEEPS, these_keeps)
            - _log_rising(_ERRS + _KEEPS, these_errs + these_keeps)
        )
        odds = _PRIOR * np.exp(fit - fit.max())
        picks = rng.choice(len(odds), (draws, 1), p=odds / odds.sum())
        rates[:, alike] = rng.beta(_ERRS[picks] + these_errs, _KEEPS[picks] + these_keeps)
    return rates


def _log_rising(starts: Array, lengths: Array) -> Array:
    """For each start x, the sum over the lengths n of log x(x + 1)…(x + n - 1)."""
    steps = np.arange(lengths.max())
    return np.asarray(np.log(starts[:, None] + steps) @ (lengths[:, None] > steps).sum(axis=0))
