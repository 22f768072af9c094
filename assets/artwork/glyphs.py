"""The rank letters and figures: 62 units tall from y = 0, centred on x = 0."""

from .svg import fill, line, place

_HEIGHT = 62
_WEIGHT = 11

# Curves are centre lines of one weight, which keeps the set even.
_STROKES = {
    "2": "M-15 20C-15 10-9 5 0 5C9 5 15 10 15 18C15 34-15 36-15 57",
    "3": "M-15 17C-14 9-9 5 0 5C9 5 14.5 9.5 14.5 17C14.5 25 8 29.5-1 29.5H-6H0"
    "C10 29.5 16 34 16 43C16 52 9 57 0 57C-10 57-15.5 52-16.5 44",
    "5": "M-14 32C-10 27.5-5 25.5 1 25.5C10 25.5 16 31.5 16 41C16 51 9 57 0 57C-9 57-15 52.5-16 45",
    "6": "M15.5 11C12.5 7 8 5 2 5C-10 5-16 16-16 32V41C-16 51-10 57 0 57C10 57 16 51 16 42"
    "C16 32.5 10 27 1 27C-6 27-11 30-14 37",
    "8": "M0 5C9 5 14 9.5 14 17C14 24.5 9 29.5 0 29.5C-9 29.5-14 24.5-14 17C-14 9.5-9 5 0 5Z"
    "M0 29.5C10 29.5 16.5 35 16.5 43.5C16.5 52 10 57 0 57C-10 57-16.5 52-16.5 43.5C-16.5 35-10 29.5 0 29.5Z",
    "J": "M10 4V42C10 52 5 57-3 57C-11 57-15.5 52-15.5 44V40",
    "Q": "M-1 5C11 5 17 14 17 31C17 48 11 57-1 57C-13 57-19 48-19 31C-19 14-13 5-1 5Z",
}

# Corners and serifs are outlines, so that they end square on the baseline and the cap line.
_OUTLINES = {
    "A": "M-6.5 0H6.5L22 54H26V62H5V54H10L7.9 46H-8.9L-11 54H-6V62H-26V54H-22ZM-.5 15L-6.4 37H5.4Z",
    "2": "M-20.5 56L-15 51.5H21V62H-20.5Z",
    "4": "M2 0H16V39H23V49H16V62H4.5V49H-23V39ZM4.5 15L-11.5 39H4.5Z",
    "5": "M-15 0H18V10.5H-5.5L-7.5 27L-9.9 35.7L-19 33.2Z",
    "7": "M-21 0H21V9.5C10 24 4 41 3 62H-10C-8.5 42-2 25 8.5 10.5H-21Z",
    "J": "M-3 0H22V8.5H-3Z",
    "Q": "M-5 42L3 37.5C9 48 14 59 25 59V67.5C8 68.5 3 56-5 42Z",
    "K": "M-25 0H-3.5V8H-8.5V27L8 8H3.5V0H25V8H20.5L5 25.5L22 54H26V62H4V54H8.5L-3 34.5L-8.5 40.5V54"
    "H-3.5V62H-25V54H-20V8H-25Z",
}

_TEN_ONE = "M-20 0H-11.5V62H-22V14L-27.5 17V7Z"
_TEN_ZERO = "M11 5C18 5 22 11 22 22V40C22 51 18 57 11 57C4 57 0 51 0 40V22C0 11 4 5 11 5Z"


def glyph(rank: str, colour: str) -> str:
    if rank == "T":
        return fill(_TEN_ONE, colour) + line(_TEN_ZERO, colour, _WEIGHT - 1)
    if rank == "9":
        return place(glyph("6", colour), y=_HEIGHT, turn=180)
    curves = line(_STROKES[rank], colour, _WEIGHT, cap="butt") if rank in _STROKES else ""
    corners = fill(_OUTLINES[rank], colour) if rank in _OUTLINES else ""
    return curves + corners
