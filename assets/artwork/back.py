"""The classic back: a gold rosette and fans on crimson. Fine detail is tone on tone, so it does not shimmer."""

from .ornament import palmette
from .palette import CREAM, GOLD, GOLD_DARK, GOLD_LIGHT
from .svg import (
    both_ends,
    both_sides,
    circle,
    fill,
    line,
    lozenge,
    place,
    polar,
    polygon,
    radial_gradient,
    rounded_box,
    star,
)

_CRIMSON = "#a3152f"
_WINE = "#5e0a1c"
_FIELD_X, _FIELD_Y = 100, 150


def classic() -> str:
    return (
        radial_gradient("glow", "#ad1833", "#8f112a", "#6c0b20")
        + fill(rounded_box(113, 163, 8), "url(#glow)")
        + fill(_harlequin(), "#740c22")
        + line(rounded_box(106, 156, 4), GOLD, 2.2)
        + line(rounded_box(_FIELD_X, _FIELD_Y, 1), GOLD_DARK, 1.2)
        + both_ends(both_sides(_corner_fan()))
        + fill(lozenge(0, 0, _FIELD_X, _FIELD_Y), _WINE, GOLD, 2.2)
        + fill(lozenge(0, 0, 91, 136.5), _CRIMSON, GOLD_DARK, 1.2)
        + fill(_rays(91, 136.5), "#800e26")
        + both_ends(place(palmette(0.13), y=-53, scale=1.3))
        + _rosette()
    )


def _harlequin() -> str:
    across = 8
    half_width, half_height = _FIELD_X / across, _FIELD_Y / across
    steps = range(1 - across, across, 2)
    return "".join(lozenge(i * half_width, j * half_height, half_width, half_height) for i in steps for j in steps)


def _rays(half_width: float, half_height: float) -> str:
    """Wedges that end on the edge of a lozenge, as there are no clip paths to trim them."""

    def on_edge(degrees: float) -> tuple[float, float]:
        x, y = polar(1, degrees)
        distance = 1 / (abs(x) / (half_width - 1) + abs(y) / (half_height - 1))
        return x * distance, y * distance

    return "".join(polygon([(0, 0), on_edge(a - 2.5), on_edge(a), on_edge(a + 2.5)]) for a in range(0, 360, 10))


def _corner_fan() -> str:
    quarter = fill("M0 0H50A50 50 0 0 1 0 50Z", _WINE, GOLD, 1.8) + line("M45 0A45 45 0 0 1 0 45", GOLD_DARK, 1)
    blades = "".join(
        polygon([(0, 0), polar(35, angle - 5.5), polar(41, angle), polar(35, angle + 5.5)])
        for angle in range(99, 180, 18)
    )
    hub = fill("M0 0H14A14 14 0 0 1 0 14Z", _CRIMSON, GOLD, 1.8)
    return place(quarter + fill(blades, GOLD) + hub, -_FIELD_X, -_FIELD_Y)


def _rosette() -> str:
    beads = "".join(circle(*polar(48, angle), 1.9) for angle in range(0, 360, 15))
    facets = "".join(polygon([(0, 0), polar(39, a), polar(16, a + 22.5)]) for a in range(0, 360, 45))
    return (
        fill(circle(0, 0, 54), _WINE, GOLD, 2.4)
        + fill(beads, GOLD_LIGHT)
        + fill(circle(0, 0, 42), _CRIMSON, GOLD, 1.4)
        + place(fill(star(8, 35, 18), GOLD_DARK), turn=22.5)
        + fill(star(8, 39, 16), CREAM)
        + fill(facets, GOLD)
        + fill(circle(0, 0, 9), _WINE, GOLD_LIGHT, 1.6)
        + fill(circle(0, 0, 3.5), GOLD)
    )
