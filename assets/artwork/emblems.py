"""What the figures hold. Each is upright, gripped at the origin, and about 115 units long."""

from collections.abc import Callable

from .ornament import inked
from .palette import CREAM, GOLD, GOLD_DARK, GOLD_LIGHT, INK, SKIN, Palette
from .suits import OUTLINES
from .svg import both_sides, circle, fill, line, lozenge, place, polar, star, symmetric

_STEEL = "#eef1f5"
_STEEL_SHADE = "#a9b3c6"
_LEAF = "#4d8a68"


def _shaft(length: float, colour: str = GOLD) -> str:
    return inked(f"M-2-{length}H2V14H-2Z", colour)


def _blade(length: int, half_width: float) -> str:
    half = f"M0-{length}L{half_width}-{length - 13}L{half_width}-14L0-14"
    return fill(symmetric(half), _STEEL) + fill(half + "Z", _STEEL_SHADE) + line(symmetric(half), INK, 0.9)


def _sword(palette: Palette) -> str:
    guard = symmetric("M0-19L5-16L14-17L17-14L14-10L0-10")
    return _blade(118, 5.5) + _shaft(12) + inked(guard, GOLD) + inked(circle(0, 14, 4), GOLD)


def _rapier(palette: Palette) -> str:
    return _blade(112, 3.2) + _shaft(12) + inked(symmetric("M0-21C7-21 11-16 11-10L0-10"), GOLD)


def _axe(palette: Palette) -> str:
    head = "M2-90Q7-90 9-101C18-93 18-77 9-69Q7-80 2-80Z"
    return (
        _shaft(100)
        + inked(head, _STEEL)
        + line("M10.5-94C13.5-89 13.5-81 10.5-76", _STEEL_SHADE, 2)
        + inked("M-2-91L-11-85.5L-2-80Z", _STEEL_SHADE)
        + inked(lozenge(0, -105, 4, 9), GOLD_LIGHT)
    )


def _sceptre(suit: str, jewel: str) -> str:
    collar = inked(symmetric("M0-83L7-83L2.5-74L4.5-71L2-68L0-68"), GOLD_LIGHT)
    finial = fill(OUTLINES[suit], GOLD, INK, 3.2) + place(fill(OUTLINES[suit], jewel), scale=0.55)
    return _shaft(84) + collar + place(finial, y=-96, scale=0.28)


def _heart_sceptre(palette: Palette) -> str:
    return _sceptre("h", palette.robe)


def _spade_sceptre(palette: Palette) -> str:
    return _sceptre("s", palette.deep)


def _orb_staff(palette: Palette) -> str:
    trefoil = place(fill(OUTLINES["c"], GOLD, INK, 4.5), y=-106, scale=0.2)
    orb = inked(circle(0, -86, 11), GOLD) + fill("M-10.5-88H10.5V-84H-10.5Z", palette.accent)
    return _shaft(80) + trefoil + orb


def _stem() -> str:
    leaf = inked("M0 0C2-12 8-18 15-20C15-10 9-3 0 0Z", _LEAF)
    return inked("M-1.3-74H1.3V12H-1.3Z", _LEAF) + place(leaf, y=-42) + place(leaf, y=-28, turn=-70)


def _rose(palette: Palette) -> str:
    petals = "".join(inked(circle(*polar(8, angle), 7), palette.robe) for angle in range(0, 360, 72))
    inner = "".join(inked(circle(*polar(4, angle), 4), CREAM) for angle in range(36, 360, 72))
    return _stem() + place(petals + inner + inked(circle(0, 0, 2.8), GOLD), y=-80)


def _lily(palette: Palette) -> str:
    side = inked("M0 0C12-2 13-14 16-24C6-22 0-12 0 0Z", GOLD)
    return _stem() + place(both_sides(side) + inked(symmetric("M0 1C9-8 8-20 0-30"), CREAM), y=-68)


def _star_wand(palette: Palette) -> str:
    rays = place(inked(star(4, 13, 5), GOLD), turn=45) + inked(star(4, 18, 5.5), GOLD_LIGHT)
    return _shaft(76) + place(rays + fill(lozenge(0, 0, 3.5, 5), palette.robe), y=-88)


def _spear(palette: Palette) -> str:
    tip = "M0-120C3-110 8-102 7-96L2-88L0-88"
    point = inked(symmetric(tip), _STEEL) + fill("M0-117C3-108 7-102 6.4-96L1.7-88.5H0Z", _STEEL_SHADE)
    return _shaft(88) + inked(symmetric("M0-86L3-86L7-70L0-72"), palette.accent) + point


def _arrow(palette: Palette) -> str:
    vane = inked("M0-100L8-109V-84L0-75Z", CREAM) + line("M0-92L7.5-100.5M0-84L7.5-92.5", palette.robe, 3, cap="butt")
    return both_sides(vane) + _shaft(104)


def _laurel(palette: Palette) -> str:
    leaf = symmetric("M0 0C6-6 5-14 0-20")
    pairs = "".join(both_sides(place(inked(leaf, GOLD), y=y, turn=36)) for y in (-82, -68, -54, -40))
    return inked("M-1.2-88H1.2V12H-1.2Z", GOLD_DARK) + place(inked(leaf, GOLD_LIGHT), y=-87) + pairs


_EMBLEMS: dict[str, Callable[[Palette], str]] = {
    "Ks": _sword,
    "Kh": _heart_sceptre,
    "Kd": _axe,
    "Kc": _orb_staff,
    "Qs": _spade_sceptre,
    "Qh": _rose,
    "Qd": _star_wand,
    "Qc": _lily,
    "Js": _spear,
    "Jh": _laurel,
    "Jd": _rapier,
    "Jc": _arrow,
}


def held_emblem(rank: str, suit: str, palette: Palette) -> str:
    cuff = inked("M6-6L13-8.5Q16 0 14 9.5L6 7Z", GOLD)
    hand = inked("M8-5C4-9-2-9-5-7Q-8-6-7-3Q-8.5 0-7 1Q-8 4-6 5Q-6 8-3 8C2 8.5 6 7 8 5Z", SKIN)
    fingers = line("M-7-3H0M-7 1H0M-6 4.8H0", INK, 0.6)
    return _EMBLEMS[rank + suit](palette) + cuff + hand + fingers
