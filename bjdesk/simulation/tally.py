"""The sums of a chunk of play. They add up, so a run's memory does not grow with its length."""

import math
from dataclasses import dataclass

import numpy as np

from bjdesk.simulation.layout import Array
from bjdesk.simulation.results import Estimate


@dataclass(frozen=True)
class Tally:
    rounds: int
    blocks: int  # whole shoes or whole trips
    sums: dict[str, Array]
    paths: tuple[Array, ...] = ()  # of the first few trips only
    chunks: int = 1

    def __add__(self, other: "Tally") -> "Tally":
        sums = {name: values + other.sums[name] for name, values in self.sums.items()}
        rounds, blocks = self.rounds + other.rounds, self.blocks + other.blocks
        return Tally(rounds, blocks, sums, self.paths + other.paths, self.chunks + other.chunks)


def moments_of(total: Array | float, size: Array | float) -> Array:
    """Of one block, along a new last axis."""
    return np.stack([size, total, size * size, total * total, size * total], axis=-1)


def ratio(moments: Array, blocks: int) -> Estimate:
    """The sum of the totals over the sum of the sizes. Its error comes from how far each block strays from that."""
    size, total, size_squares, total_squares, products = map(float, moments)
    mean = total / size
    if blocks < 2:
        return Estimate(mean, None)
    strays = max(total_squares - 2 * mean * products + mean * mean * size_squares, 0)
    return Estimate(mean, math.sqrt(strays * blocks / (blocks - 1)) / size)
