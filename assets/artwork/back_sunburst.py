"""The sunburst back: a gold sun on plum, whose rays reach a stepped frame."""

from .ornament import palmette
from .palette import CREAM, GOLD, GOLD_DARK, GOLD_LIGHT
from .svg import (
    Point,
    both_ends,
    both_sides,
    circle,
    fill,
    line,
    place,
    polar,
    polygon,
    radial_gradient,
    rounded_box,
    star,
)

_DUSK, _PLUM = "#2a0f3a", "#6a2a80"
_FIELD_X, _FIELD_Y = 100, 150


def sunburst() -> str:
    wedges = "".join(polygon([(0, 0), _on_frame(a - 2.5), _on_frame(a + 2.5)]) for a in range(0, 360, 10))
    return (
        radial_gradient("glow", "#a04aa8", _PLUM, "#41175a")
        + fill(rounded_box(113, 163, 8), _DUSK)
        + fill(rounded_box(_FIELD_X, _FIELD_Y, 1), "url(#glow)")
        + fill(wedges, "#3c1552")
        + _gold_rays()
        + both_ends(both_sides(_steps()) + _rising_sun())
        + line(rounded_box(106, 156, 4), GOLD, 2.2)
        + line(rounded_box(_FIELD_X, _FIELD_Y, 1), GOLD_DARK, 1.2)
        + _sun()
    )


def _on_frame(degrees: float, share: float = 1) -> Point:
    x, y = polar(1, degrees)
    distance = share / max(abs(x) / _FIELD_X, abs(y) / _FIELD_Y)
    return x * distance, y * distance


def _gold_rays() -> str:
    """Long and short by turns, their tips on two ovals."""
    rays = ""
    for angle in range(0, 360, 10):
        x, y = polar(1, angle)
        reach = (78 if angle % 20 else 95) / (x * x + (y / 1.18) ** 2) ** 0.5
        rays += polygon([polar(48, angle - 3), polar(reach, angle), polar(48, angle + 3)])
    return fill(rays, GOLD)


def _steps() -> str:
    outer = fill("M0 0H42V10H26V26H10V42H0Z", _DUSK, GOLD, 1.8)
    return place(outer + fill(star(4, 8, 2.8, (13, 13)), GOLD_LIGHT), -_FIELD_X, -_FIELD_Y)


def _rising_sun() -> str:
    half = fill("M-33 0A33 33 0 0 1 33 0Z", _DUSK, GOLD, 1.8)
    return place(half + place(palmette(0.04), y=-2, scale=0.6) + fill("M-7 0A7 7 0 0 1 7 0Z", GOLD), y=_FIELD_Y)


def _sun() -> str:
    facets = "".join(polygon([(0, 0), polar(43, a), polar(27, a + 11.25)]) for a in (i * 22.5 for i in range(16)))
    beads = "".join(circle(*polar(19, angle), 1.5) for angle in range(0, 360, 20))
    return (
        fill(circle(0, 0, 51), _DUSK, GOLD, 2.4)
        + line(circle(0, 0, 46.5), GOLD_DARK, 1)
        + fill(star(16, 43, 27), CREAM)
        + fill(facets, GOLD)
        + fill(circle(0, 0, 24), _PLUM, _DUSK, 2)
        + fill(beads, GOLD_LIGHT)
        + fill(circle(0, 0, 14), GOLD)
        + fill(star(8, 11, 4.5), _DUSK)
    )
