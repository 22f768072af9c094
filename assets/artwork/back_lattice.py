"""The lattice back: a gold trellis on midnight blue, round a quatrefoil of spades and diamonds."""

import math

from .palette import CREAM, GOLD, GOLD_DARK, GOLD_LIGHT
from .suits import sign
from .svg import (
    both_ends,
    both_sides,
    circle,
    coordinates,
    fill,
    line,
    lozenge,
    place,
    polar,
    radial_gradient,
    rounded_box,
    star,
)

_NIGHT, _BLUE, _SKY = "#0e1c45", "#1f4596", "#6f9be0"
_HALF_WIDTH, _HALF_HEIGHT = 15.5, 23.8  # of one cell
_ACROSS = 6
_FIELD_X, _FIELD_Y = _ACROSS * _HALF_WIDTH, _ACROSS * _HALF_HEIGHT


def lattice() -> str:
    beads = "".join(circle(100, y * 10, 1.7) for y in range(-14, 15))
    beads_across = "".join(circle(x * 10, 150, 1.7) for x in range(-9, 10))
    return (
        radial_gradient("glow", "#24509f", "#1a3a80", "#12275c")
        + fill(rounded_box(113, 163, 8), _NIGHT)
        + fill(rounded_box(_FIELD_X, _FIELD_Y, 1), "url(#glow)")
        + _trellis()
        + line(rounded_box(107, 157, 4), GOLD, 2.2)
        + line(rounded_box(_FIELD_X, _FIELD_Y, 1), GOLD, 1.8)
        + both_sides(fill(beads, GOLD_DARK))
        + both_ends(fill(beads_across, GOLD_DARK) + both_sides(fill(star(4, 6, 2.2, (100, 150)), GOLD_LIGHT)))
        + _quatrefoil()
    )


def _trellis() -> str:
    def points(steps: range) -> list[tuple[float, float]]:
        return [(i * _HALF_WIDTH, j * _HALF_HEIGHT) for i in steps for j in steps]

    cells, between = points(range(1 - _ACROSS, _ACROSS, 2)), points(range(2 - _ACROSS, _ACROSS, 2))
    return (
        fill("".join(lozenge(x, y, _HALF_WIDTH, _HALF_HEIGHT) for x, y in cells), "#12275c", GOLD, 1.5)
        + fill("".join(lozenge(x, y, 9, 13.8) for x, y in cells), _BLUE)
        + fill("".join(lozenge(x, y, 3, 4.6) for x, y in cells), _SKY)
        + fill("".join(star(4, 8.5, 2.8, at) for at in between if math.hypot(*at) > 65), GOLD_LIGHT)
    )


def _quatrefoil() -> str:
    def lobes(cusp: float) -> str:
        arc = f"A{cusp * 0.72:.1f} {cusp * 0.72:.1f} 0 1 1"
        corners = [coordinates([polar(cusp, angle)]) for angle in range(-45, 316, 90)]
        return f"M{arc.join(corners)}Z"

    # Turned half round, a back must look the same, so opposite lobes hold one suit.
    suits = both_ends(sign("s", CREAM, 0, -37, 30) + place(sign("d", GOLD, 0, -37, 30), turn=90))
    return (
        fill(lobes(43), _NIGHT, GOLD, 2.4)
        + fill(lobes(38), _BLUE, GOLD_DARK, 1.2)
        + suits
        + place(fill(star(4, 30, 7), GOLD), turn=45)
        + fill(circle(0, 0, 11), _NIGHT, GOLD_LIGHT, 1.8)
        + fill(star(4, 7.5, 2.6), GOLD_LIGHT)
    )
