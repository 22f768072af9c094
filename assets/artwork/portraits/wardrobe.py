"""Clothes and trinkets that several portraits share. Clothes end under the rim, as there are no clip paths."""

from ..palette import GOLD, GOLD_DARK, INK
from ..svg import both_sides, circle, fill, line, place, symmetric
from .features import Skin
from .strokes import WHITE, outlined, tint

CREW, SCOOP, VEE = "C12 62-12 62-19 50", "C22 80-22 80-19 50", "L0 80L-19 50"


def shoulders(colour: str, neckline: str = CREW, *, broad: bool = False) -> str:
    if broad:
        outline = "M-19 50L-26 43C-42 50-64 47-77 57.3A96 96 0 0 0 77 57.3C64 47 42 50 26 43L19 50"
    else:
        outline = "M-19 50C-32 58-58 54-67 68.8A96 96 0 0 0 67 68.8C58 54 32 58 19 50"
    return outlined(f"{outline}{neckline}Z", colour)


def shirt_front(colour: str) -> str:
    return outlined(symmetric("M0 58L19 48L24 56L14 95L0 96"), colour)


def collar(colour: str) -> str:
    return both_sides(outlined("M0 59L17 44L24 54L14 70Z", colour))


def lapels(colour: str) -> str:
    return both_sides(outlined("M21 49L37 60L31 69L38 73L17 94.5H5Q19 72 21 49Z", colour))


def roll_neck(colour: str, rib: str, half_width: float = 19) -> str:
    roll = symmetric(f"M0 40L{half_width - 1} 38Q{half_width + 3} 48 {half_width + 2} 58Q12 67 0 67")
    return outlined(roll, colour) + both_sides(line("M3.5 50V63M10 49L10.5 62M16 46L17 58", rib, 1.2))


def bow_tie(colour: str, knot: str) -> str:
    wing = outlined("M0 0L17-9Q21 0 17 9Z", colour) + line("M5 0H12", knot, 1.4)
    return place(both_sides(wing) + outlined("M-4-4.5H4V4.5H-4Z", knot), y=65)


def pearls(y: float, half_count: int) -> str:
    beads = "".join(circle(6.2 * i, y - 1.1 * i * i, 3.1) for i in range(-half_count, half_count + 1))
    return fill(beads, WHITE, GOLD_DARK, 0.9)


def hoops(radius: float) -> str:
    hoop = circle(42, 16 + radius, radius)
    return both_sides(line(hoop, INK, 4.6) + line(hoop, GOLD, 2.6))


def spectacles(lens: str, colour: str, width: float) -> str:
    """`lens` is the right one."""
    return both_sides(tint(lens, "#fff", 0.08) + line(f"{lens}M0-3Q2-3 4-1.5M31-3L38-5", colour, width))


def laughter_lines(skin: Skin) -> str:
    return both_sides(line("M29 3L33.5 2M28.5 6L32.5 8M11 20Q18 24 19.5 31", skin.crease, 0.9))


def freckles(colour: str) -> str:
    return both_sides(
        fill("".join(circle(x, y, 1) for x, y in ((15, 13), (21, 12), (27, 13), (18, 17), (24, 17))), colour)
    )
