"""The app icon: a blackjack on felt. One big spade on white is what survives at 16 px."""

from .glyphs import glyph
from .palette import GOLD, GOLD_DARK, GOLD_LIGHT, INK, PAPER, RED
from .suits import sign
from .svg import document, fill, linear_gradient, place, radial_gradient, rounded_box

_SIZE = 256


def icon() -> str:
    card = rounded_box(60, 84, 13)
    jack = fill(card, RED.robe, PAPER, 6) + place(glyph("J", GOLD_LIGHT), -37, -70, 0.55)
    ace = fill(card, PAPER, "#06301f", 3) + sign("s", INK, 0, 6, 108) + place(glyph("A", INK), -41, -73, 0.42)
    return document(
        _SIZE,
        _SIZE,
        radial_gradient("felt", "#18945e", "#0d6b43", "#06402a")
        + linear_gradient("rim", GOLD_LIGHT, GOLD, GOLD_DARK)
        + fill(rounded_box(124, 124, 54), "url(#rim)")
        + fill(rounded_box(116, 116, 46), "url(#felt)")
        + place(jack, -29, 3, 0.9, turn=-14)
        + place(ace, 22, 1, 1.07, turn=7),
    )
