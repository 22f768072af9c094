"""Whole cards: the stock, the corner indices and whatever fills the middle."""

from .aces import ace
from .courts import court
from .glyphs import glyph
from .palette import PAPER, PAPER_EDGE, Palette
from .pips import pips
from .suits import sign
from .svg import document, fill, place, rounded_box

RANKS = "A23456789TJQK"
WIDTH, HEIGHT = 250, 350
_CORNER_RADIUS = 16
_EDGE_WIDTH = 2


def face(rank: str, suit: str, palette: Palette) -> str:
    if rank == "A":
        middle = ace(suit, palette)
    elif rank in "JQK":
        middle = court(rank, suit, palette)
    else:
        middle = pips(rank, suit, palette.pip)
    index = _index(rank, suit, palette.pip)
    return _card(middle + place(index, name="index") + place(index, turn=180))


def back(pattern: str) -> str:
    return _card(pattern)


def _index(rank: str, suit: str, colour: str) -> str:
    corner = place(glyph(rank, colour), 36, 14) + sign(suit, colour, 36, 103.5, 40)
    return place(corner, -WIDTH / 2, -HEIGHT / 2)


def _card(content: str) -> str:
    inset = _EDGE_WIDTH / 2
    stock = rounded_box(WIDTH / 2 - inset, HEIGHT / 2 - inset, _CORNER_RADIUS - inset)
    return document(WIDTH, HEIGHT, fill(stock, PAPER, PAPER_EDGE, _EDGE_WIDTH) + content)
