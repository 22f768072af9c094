"""Devices that recur across the deck."""

from .palette import GOLD, GOLD_LIGHT, INK
from .svg import fill, place, symmetric

_PETAL = symmetric("M0 0C1-12 5.2-27 5.2-35C5.2-40 2.5-43 0-44")


def inked(outline: str, colour: str) -> str:
    """A flat colour inside the fine dark line that every part of a figure has."""
    return fill(outline, colour, INK, 0.9)


def palmette(shortening: float) -> str:
    """Seven petals fanned upwards from the origin, 44 units tall, each pair shorter than the last."""
    return "".join(
        place(fill(_PETAL, GOLD_LIGHT if step % 2 else GOLD), scale=1 - shortening * abs(step), turn=step * 21)
        for step in range(-3, 4)
    )
