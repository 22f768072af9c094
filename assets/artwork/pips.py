"""The traditional layouts of the twos to tens."""

from .suits import sign
from .svg import Point

# The columns stay out of the left strip that shows when cards are fanned.
_COLUMN = 33
_TOP = 123


def _pairs(*rows: float) -> list[Point]:
    return [(x, y) for y in rows for x in (-_COLUMN, _COLUMN)]


_THREE_ROWS = _pairs(-_TOP + 15, 0, _TOP - 15)
_FOUR_ROWS = _pairs(-_TOP, -_TOP / 3, _TOP / 3, _TOP)

_LAYOUTS: dict[str, list[Point]] = {
    "2": [(0, -98), (0, 98)],
    "3": [(0, -104), (0, 0), (0, 104)],
    "4": _pairs(-_TOP + 15, _TOP - 15),
    "5": [*_pairs(-_TOP + 15, _TOP - 15), (0, 0)],
    "6": _THREE_ROWS,
    "7": [*_THREE_ROWS, (0, -54)],
    "8": [*_THREE_ROWS, (0, -54), (0, 54)],
    "9": [*_FOUR_ROWS, (0, 0)],
    "T": [*_FOUR_ROWS, (0, -_TOP * 2 / 3), (0, _TOP * 2 / 3)],
}

# A lone column has room for larger pips; four rows need slightly smaller ones.
_HEIGHTS = {"2": 70, "3": 70, "9": 45, "T": 45}
_USUAL_HEIGHT = 49


def pips(rank: str, suit: str, colour: str) -> str:
    height = _HEIGHTS.get(rank, _USUAL_HEIGHT)
    return "".join(
        sign(suit, colour, x, y, height, turn=180 if y > 0 else 0, name=f"pip-{i}")
        for i, (x, y) in enumerate(_LAYOUTS[rank])
    )
