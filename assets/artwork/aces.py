"""The aces: one large sign, inlaid with gold, between two sunbursts."""

from .ornament import palmette
from .palette import GOLD, GOLD_DARK, GOLD_LIGHT, RED, Palette
from .suits import OUTLINES
from .svg import both_ends, both_sides, circle, fill, line, lozenge, place, polar, polygon, star, symmetric

# Scaling a sign down would not keep an even margin, so each inlay is drawn to fit.
_INLAYS = {
    "s": "M0-42C10-27 40.5-11 40.5 12C40.5 23 33 29.5 24 29.5C14 29.5 6 24 0 11",
    "h": "M0-16C6-30 11-41 24-41C35-41 42-32 42-21C42 2 14 19 0 41",
    "d": "M0-43.5Q15-19 34.2 0Q15 19 0 43.5",
    "c": "M0-45.5C10.5-45.5 18-37.5 18-28C18-19 12-13 6-9L6-1C13-4 18-8 26.5-8C36.5-8 43.5-.5 43.5 10"
    "C43.5 20.5 36.5 28.5 26 28.5C15 28.5 7 21 0 6",
}
_STAR_LEVEL = {"h": 6, "d": 0}


def ace(suit: str, palette: Palette) -> str:
    sign = fill(OUTLINES[suit], palette.pip) + line(symmetric(_INLAYS[suit]), GOLD_LIGHT, 1.1)
    if suit == "s":
        return _sunbursts(76, 140) + place(sign + _spade_filigree(), scale=1.36, name="pip-0")
    if suit == "c":
        sparks = "".join(star(4, 9, 2.4, centre) for centre in ((0, -27), (-25, 10), (25, 10)))
    else:
        sparks = star(4, 14, 3.6, (0, _STAR_LEVEL[suit]))
    return _sunbursts(66, 122) + place(sign + fill(sparks, GOLD_LIGHT), scale=1.12, name="pip-0")


def _sunbursts(start: float, reach: float) -> str:
    """Rays above and below, shorter towards the sides to stay clear of the indices."""
    rays = ""
    for step in range(-6, 7):
        angle = step * 6
        length = (reach - start) * (1 - abs(step) / 8) ** 1.2 * (0.66 if step % 2 else 1)
        widest = start + length * 0.3
        rays += polygon(
            [polar(start, angle), polar(widest, angle - 1.2), polar(start + length, angle), polar(widest, angle + 1.2)]
        )
    return both_ends(fill(rays, GOLD) + fill(lozenge(0, -reach - 10, 4, 7), GOLD_DARK))


def _spade_filigree() -> str:
    scroll = line("M3 9C12 8 15 24 25 24C32 24 36 18 35 12C34 6 26 5 24 10C22.5 14 27 17 29 14", GOLD, 1.3)
    return (
        place(palmette(0.14), y=8, scale=0.92)
        + both_sides(scroll)
        + fill(circle(0, 8, 4), RED.robe, GOLD, 1.2)
        + fill(lozenge(0, 42, 2.6, 4.5), GOLD)
    )
