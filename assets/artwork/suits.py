"""The four suit signs, each about 100 units tall and centred on the origin."""

from .svg import fill, place, symmetric

OUTLINES = {
    "s": symmetric("M0-52C9-33 45-15 45 12C45 26 35 34 24 34C15 34 8 30 3.5 22C4.5 35 9 44 18 48L18 50L0 50"),
    "h": symmetric("M0-25C3-38 12-46 24-46C38-46 47-35 47-21C47 6 13 24 0 50"),
    "d": symmetric("M0-53Q17-23 41 0Q17 23 0 53"),
    "c": symmetric(
        "M0-50C13-50 22.5-40 22.5-28C22.5-20 18.5-14 12-8C17-11 21-12.5 26.5-12.5"
        "C39-12.5 48-3 48 10C48 23 39 33 26 33C16 33 8 28 3.5 19C4.5 34 9 44 18 48L18 50L0 50"
    ),
}


def sign(suit: str, colour: str, x: float, y: float, height: float, turn: float = 0, name: str = "") -> str:
    return place(fill(OUTLINES[suit], colour), x, y, height / 100, turn, name)
