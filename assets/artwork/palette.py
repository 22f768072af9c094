"""The inks of the deck."""

from dataclasses import dataclass

PAPER = "#fffdf7"
PAPER_EDGE = "#8f897b"
INK = "#151a2b"
CREAM = "#fbf1d8"
GOLD = "#e3b24f"
GOLD_LIGHT = "#f6dc94"
GOLD_DARK = "#b07f2a"
SKIN = "#fbe3c6"
SKIN_SHADE = "#eec6a2"
LIPS = "#b81c33"


@dataclass(frozen=True)
class Palette:
    pip: str
    robe: str
    deep: str
    ray: str
    accent: str


BLACK = Palette(pip=INK, robe="#2c4475", deep="#17213f", ray="#223159", accent="#b81c33")
RED = Palette(pip="#c8142f", robe="#c41e36", deep="#7c0f24", ray="#94152c", accent="#1d2a4f")
BLUE = Palette(pip="#1259c9", robe="#2169d1", deep="#103a85", ray="#17499e", accent="#17213f")
GREEN = Palette(pip="#0b7d3b", robe="#168548", deep="#0a482b", ray="#0f5b36", accent="#17213f")

TWO_COLOUR = {"s": BLACK, "h": RED, "d": RED, "c": BLACK}
FOUR_COLOUR_CHANGES = {"d": BLUE, "c": GREEN}
