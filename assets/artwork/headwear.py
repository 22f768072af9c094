"""Crowns, tiaras and caps, in the coordinates of the heads that wear them."""

from .ornament import inked
from .palette import CREAM, GOLD, GOLD_DARK, GOLD_LIGHT, INK, Palette
from .suits import sign
from .svg import circle, fill, flipped, line, lozenge, place, symmetric

_CROWNS = {
    "s": "M0-52L8-33L16-46L19-31L28-42L22-18L0-18",
    "h": "M0-50C7-46 9-40 8-33Q14-33 16-44Q19-36 21-33Q25-35 28-41L22-18L0-18",
    "d": "M0-52L10-41L6-33L13-29L26-45L27-33L22-18L0-18",
    "c": "M0-48L7-48L8-35L13-35L15-44L27-41L22-18L0-18",
}


def crown(suit: str, palette: Palette) -> str:
    cap = inked(symmetric("M0-43C14-43 23-36 21-20L0-20"), palette.accent)
    band = symmetric("M0-22Q12-22 23.5-19.5L22.5-11Q12-13.5 0-13.5")
    jewels = lozenge(0, -17.8, 3.6, 3) + "".join(circle(x, -17.7 + x * x / 240, 1.7) for x in (-17, -9, 9, 17))
    return (
        cap
        + inked(symmetric(_CROWNS[suit]), GOLD)
        + flipped(fill(_CROWNS[suit] + "Z", GOLD_LIGHT))
        + line(symmetric(_CROWNS[suit]), INK, 0.9)
        + sign(suit, palette.pip, 0, -30, 11)
        + inked(band, GOLD)
        + fill(jewels, palette.robe)
    )


def tiara_fan(suit: str) -> str:
    """The part of the tiara that rises behind the hair."""
    leaves = {
        "s": "M0 0L5-22L0-38",
        "h": "M0 0L5.5-25C7-36 0-35 0-35",
        "d": "M0 0L6-28L0-37",
        "c": "M0 0C3-12 10-24 0-37",
    }
    leaf = symmetric(leaves[suit])
    spread = 19 if suit in "sd" else 21
    return "".join(
        place(inked(leaf, GOLD_LIGHT if step % 2 else GOLD), y=-10, scale=1.05 - 0.07 * abs(step), turn=step * spread)
        for step in (-3, 3, -2, 2, -1, 1, 0)
    )


def tiara_band(suit: str, palette: Palette) -> str:
    band = symmetric("M0-25Q13-24 22-14L21-9.5Q12-19 0-19.5")
    under = fill(symmetric("M0-22Q13-22 20-12Q10-17 0-17"), GOLD_DARK)
    jewel = inked(circle(0, -24, 6.5), CREAM) + sign(suit, palette.pip, 0, -24, 8.5)
    return under + inked(band, GOLD) + jewel


def cap(suit: str, palette: Palette) -> str:
    crowns = {
        "s": "M-23-13C-34-22-24-38-4-39C10-40 20-33 19-17Z",
        "h": "M-22-13C-40-18-30-36-4-37C16-38 34-30 18-17Z",
        "d": "M-23-13L-26-34Q-3-43 22-38L18-17Z",
        "c": "M-24-13C-24-28-16-42-4-42C6-41 14-28 27-17Z",
    }
    plume = inked("M6-22C6-44-14-56-38-40C-34-41-31-40-29-39L-36-32C-20-38-6-34 6-22Z", CREAM)
    quill = line("M6-22C-1-38-14-46-30-41", GOLD_DARK, 0.9)
    band = inked("M-25-16Q-3-24 20-21L20.5-13Q-3-16-25-8Z", GOLD)
    brooch = inked(circle(6, -19, 6.5), CREAM) + sign(suit, palette.pip, 6, -19, 8.5)
    return fill(crowns[suit], palette.robe, GOLD, 1.1) + plume + quill + band + brooch
