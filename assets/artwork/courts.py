"""The double-headed court cards: a figure in a sunburst niche, repeated upside down."""

from .emblems import held_emblem
from .heads import jack_head, king_head, queen_head
from .headwear import cap, crown, tiara_band, tiara_fan
from .ornament import inked
from .palette import CREAM, GOLD, GOLD_LIGHT, INK, PAPER, Palette
from .suits import sign
from .svg import (
    Point,
    both_ends,
    both_sides,
    circle,
    fill,
    line,
    lozenge,
    place,
    polar,
    polygon,
    rounded_box,
    star,
    symmetric,
)

_NICHE_HALF_WIDTH = 55
_NICHE_HALF_HEIGHT = 163
_EYE_LEVEL = -92
_HEAD_SCALE = 1.17

# Both ends of the robe are one shape, so no seam shows where they meet.
_ROBE = symmetric("M0-60L16-59L50-49Q58-46 59-38L63 0L59 38Q58 46 50 49L16 59L0 60")


def court(rank: str, suit: str, palette: Palette) -> str:
    dress = {"K": _king_dress, "Q": _queen_dress, "J": _jack_dress}[rank](suit, palette)
    head = place(_head(rank, suit, palette), y=_EYE_LEVEL, scale=_HEAD_SCALE)
    emblem = place(held_emblem(rank, suit, palette), 41, -23, turn=4)
    return _niche(palette) + inked(_ROBE, palette.robe) + both_ends(dress) + both_ends(head + emblem) + _clasp(palette)


def _head(rank: str, suit: str, palette: Palette) -> str:
    if rank == "K":
        return king_head(suit) + crown(suit, palette)
    if rank == "Q":
        return tiara_fan(suit) + queen_head(suit) + tiara_band(suit, palette)
    collar = inked("M-15 26Q-3 35 10 31.5L13 41Q-4 45-19 34Z", CREAM)
    return jack_head(suit) + collar + cap(suit, palette)


def _stepped_outline(inset: float) -> str:
    x, y = _NICHE_HALF_WIDTH - inset, _NICHE_HALF_HEIGHT - inset
    top = [(0, -y), (x - 20, -y), (x - 20, 7 - y), (x - 9, 7 - y), (x - 9, 17 - y), (x, 17 - y)]
    right = top + [(across, -down) for across, down in reversed(top)]
    return polygon(right + [(-across, down) for across, down in reversed(right)])


def _niche(palette: Palette) -> str:
    centre = (0, _EYE_LEVEL)

    def on_wall(degrees: float) -> Point:
        x, y = polar(1, degrees)
        distance = min(_NICHE_HALF_WIDTH / abs(x), (_NICHE_HALF_HEIGHT + _EYE_LEVEL) / abs(y))
        return polar(distance - 1, degrees, centre)

    rays = "".join(polygon([centre, on_wall(a - 3), on_wall(a + 3)]) for a in range(-132, 133, 12))
    # With no clip paths, the rays are trimmed by painting the paper back over the stepped corners.
    corners = rounded_box(_NICHE_HALF_WIDTH + 1, _NICHE_HALF_HEIGHT + 1, 0) + _stepped_outline(0)
    return (
        fill(_stepped_outline(0), palette.deep)
        + both_ends(fill(rays, palette.ray))
        + fill(corners, PAPER)
        + line(_stepped_outline(1.5), palette.deep, 4)
        + line(_stepped_outline(3.5), GOLD, 1.3)
    )


def _king_dress(suit: str, palette: Palette) -> str:
    """Ermine for spades and hearts, gold brocade for the others."""
    stole = "M14-60L40-52C38-34 30-14 20 0H6Q16-30 14-60Z"
    spots = ((32, -45), (24, -36), (29, -27), (19, -19), (17, -9))
    if suit in "sh":
        facing = inked(stole, CREAM) + fill("".join(lozenge(x, y, 1.6, 3.4) for x, y in spots), INK)
    else:
        facing = inked(stole, GOLD) + fill("".join(star(4, 4.6, 1.7, spot) for spot in spots), palette.deep)
    trim = line("M44-50C42-32 35-14 26 0M56-44Q52-20 44 0", GOLD, 2.2, cap="butt")
    return fill("M-18-58H18V0H-18Z", palette.accent) + both_sides(trim + facing)


def _queen_dress(suit: str, palette: Palette) -> str:
    """Sunray pleats for spades and diamonds, draped folds for the others."""
    if suit in "sd":
        folds = "M14-6L59-29M16-3L61-14M12-9L55-44"
    else:
        folds = "M46-49Q40-18 14-3M54-46Q49-16 28-2M59-34Q55-13 43-2"
    collar = inked("M0-8L0-24L22-50L18-58.5L40-52Q32-26 0-8Z", GOLD)
    braid = line("M0-16Q24-32 31-53.5", palette.accent, 3.5, cap="butt")
    return both_sides(line(folds, GOLD, 1.4, cap="butt") + collar + braid)


def _jack_dress(suit: str, palette: Palette) -> str:
    tabard = fill(symmetric("M0-56L29-54.5L24 0L0 0"), palette.accent)
    edging = line("M29-54.5L24 0", CREAM, 3, cap="butt")
    slashes = line("M38-52L35 0M47-49.5L46 0M55-46L56 0", GOLD, 2.2, cap="butt")
    badge = fill(lozenge(0, -27, 19, 17), CREAM, GOLD, 2) + sign(suit, palette.pip, 0, -27, 17)
    return tabard + both_sides(slashes + edging) + badge


def _clasp(palette: Palette) -> str:
    studs = "".join(lozenge(x, 0, 3.6, 2.6) for x in range(17, 58, 10))
    return (
        inked("M-63-4.5H63V4.5H-63Z", GOLD)
        + both_sides(fill(studs, palette.deep))
        + inked(circle(0, 0, 11), GOLD)
        + fill(circle(0, 0, 8.5), palette.deep)
        + fill(star(8, 8, 3.3), GOLD_LIGHT)
    )
