"""The heads of the court, drawn with the origin between the eyes. A face is about 40 units wide."""

from dataclasses import dataclass

from .ornament import inked
from .palette import CREAM, GOLD, GOLD_DARK, INK, LIPS, SKIN, SKIN_SHADE
from .svg import both_sides, circle, fill, line, lozenge, symmetric


@dataclass(frozen=True)
class Hair:
    colour: str
    strand: str


SILVER = Hair("#eeeae2", "#9a9ca8")
BLOND = Hair("#eec264", "#a9772a")
COPPER = Hair("#cf7434", "#833b1a")
CHESTNUT = Hair("#8a5230", "#45240f")
RAVEN = Hair("#1b1c29", "#6d7594")

_KING_HAIR = {"s": SILVER, "h": BLOND, "d": SILVER, "c": CHESTNUT}
_QUEEN_HAIR = {"s": RAVEN, "h": BLOND, "d": COPPER, "c": CHESTNUT}
_JACK_HAIR = {"s": CHESTNUT, "h": BLOND, "d": RAVEN, "c": COPPER}

# Each pair is the right half of an outline and the strands combed through that half.
_BEARDS = {
    "s": ("M0 14L10 13Q17 11 19.5 2C24 22 13 42 0 56", "M0 30V50M5 29Q5 38 3 45M10 26Q10 33 7.5 39M15 22L13 30"),
    "h": (
        "M0 14L10 13Q17 11 19.5 2C25 14 23 22 21 26C23 34 17 39 13 40C11 47 4 48 0 48",
        "M0 31V43M5 30C8 35 7 40 4 43M11 28C14 31 13 35 10.5 37M17 24Q19 29 16.5 33",
    ),
    "d": (
        "M0 14L10 13Q17 11 19.5 2C23 20 20 38 11 52Q3 47 0 39",
        "M4 30Q5 39 9 45M9.5 28Q10 35 12 41M15 24Q16 29 15 35",
    ),
    "c": ("M0 14L10 13Q17 11 19.5 2C22 16 20 32 17 44Q8 47 0 47", "M0 31V43M4.5 30V43M9 28V42M14 25L13.5 41"),
}

# The mass behind the head, its strands, and the fringe that falls over the forehead.
_COIFFURES = {
    "s": (
        "M0-27C18-27 27-15 27 2L28 25Q22 32 8 32L0 32",
        "M23-8Q24.5 8 24 22M20 8L20 23",
        "M0-25C14-25 22-17 21 4L19.5 19L16.5 4L16-9Q7-10.5 0-8",
    ),
    "h": (
        "M0-27C19-27 27-16 26-3C33 6 25 14 30 22C37 32 29 38 31 46C22 50 14 42 12 36L0 36",
        "M22 0C28 8 20 15 25 24C31 33 23 37 26 44M18 16C17 25 24 30 20 40",
        "M0-25C15-25 23-16 21 6C16 2 17-6 11-9C6-11 2-13 0-18",
    ),
    "d": (
        "M0-27C17-27 26-19 26-9C33-6 33 3 29 6C34 13 29 20 24 20C26 28 18 33 12 31L0 31",
        "M23-6C29-4 28 3 23 4M24 8C29 11 26 17 21 16",
        "M0-25C15-25 23-16 21 5C15 4 15-2 16-6C10-5 8-9 8-12C4-11 1-14 0-17",
    ),
    "c": (
        "M0-27C19-27 27-15 26 2C26 9 24 12 24 15Q30 21 25 27Q30 33 25 39Q28 46 20 54Q13 46 16 39L12 34L0 34",
        "M23 16L17 23M25 27L19 22M25 27L17 34M25 39L19 33M25 39L18 45M23-6Q24 4 21 11",
        "M0-25C15-25 23-16 20 7C17-4 6-9 0-18",
    ),
}

_JACK_LOCKS = {
    "s": (
        "M-20-20H15Q11-10 1-9C-2 0-1 12-1 20C-3 28-20 30-27 24C-26 10-28-8-20-20Z",
        "M-5-8Q-7 8-6 22M-11-8Q-13 8-11.5 24M-17-8Q-19 8-17.5 24M-22-4L-22.5 22",
    ),
    "h": (
        "M-20-20H16Q12-9 2-10C-3-2 0 6-1 12C3 22-4 28-10 25C-14 32-23 30-24 25C-33 24-32 14-27 10C-26 0-27-10-20-20Z",
        "M-4-8C-8 2-3 10-5 16Q-5 22-9 20M-11-8C-15 4-10 12-14 21Q-16 27-20 24M-19-8C-22 4-18 10-23 17Q-26 20-27 17",
    ),
    "d": (
        "M-20-20H15Q10-11 2-10L1 7L-3 6C-3-2-10-2-9 5Q-8 11-5 12Q-9 21-19 22C-26 12-28-8-20-20Z",
        "M-4-8Q-14-6-13 6Q-12 13-15 17M-14-8Q-21 2-18 13",
    ),
    "c": (
        "M-20-20H16Q14-11 8-9L7-12Q4-7 0-7C-2 4-2 16-7 24C-13 31-27 30-32 21C-22 20-30-4-20-20Z",
        "M-5-6C-6 8-7 20-14 25M-11-7C-12 8-12 20-21 24M-18-7C-20 6-17 17-25 22",
    ),
}


def _eye(lashes: bool) -> str:
    lid = "M3.8 1.2Q8.5-3.4 14.6 0" + ("L16-1.2" if lashes else "")
    return (
        fill("M3.8 1.2Q8.5-3.4 14.6 0Q9.5 4.2 3.8 1.2Z", "#ffffff")
        + fill(circle(8.9, 0.3, 2.1), INK)
        + line(lid, INK, 1.4)
    )


def king_head(suit: str) -> str:
    hair = _KING_HAIR[suit]
    beard, combing = _BEARDS[suit]
    mane = symmetric("M0-24C18-24 26-16 26-2C26 8 27 13 30 18C33 26 24 31 17 27L0 27")
    moustache = symmetric("M0 14C6 11.5 12 16 16 26C10 25 4 21 0 18.5")
    return (
        inked(mane, hair.colour)
        + both_sides(line("M22.5-10C22 4 23 13 26 20Q27 24 23 25", hair.strand, 0.9))
        + inked(symmetric("M0-22L18-22L19.5 2C19 18 10 27 0 27"), SKIN)
        + fill("M13-21H17.6L19 2L16 14H9Q17 6 13-21ZM-3-4L-2.5 4L-4.5 10L0 12L-7 11Q-4 4-6-2Z", SKIN_SHADE)
        + inked(symmetric(beard), hair.colour)
        + both_sides(line(combing, hair.strand, 0.9))
        + fill(symmetric("M0 18L5.5 21Q3.5 23.2 0 23.2"), "#c4705f")
        + inked(moustache, hair.colour)
        + both_sides(_eye(lashes=False) + fill("M3-4L3.3-6.2Q11-9 16.5-4.2Q10-6.3 3-4Z", INK))
        + line("M-3-4L-2.5 4L-4.5 10L0 12L4.5 10", INK, 0.9)
    )


def queen_head(suit: str) -> str:
    hair = _QUEEN_HAIR[suit]
    mass, strands, fringe = _COIFFURES[suit]
    neck = symmetric("M0 15L7 15L7 27C8 32 13 34 19.5 35.5L0 59")
    lips = symmetric("M0 16.3L2 15.3L5.8 17.6C4 20 2.5 21 0 21")
    pearls = "".join(circle(x, 41 - x * x / 11, 1.7) for x in (-8.8, -6.5, -3.5, 0, 3.5, 6.5, 8.8))
    return (
        inked(symmetric(mass), hair.colour)
        + both_sides(line(strands, hair.strand, 0.9))
        + inked(neck, SKIN)
        + fill("M-6.5 20H6.5V26L3 32Q-3 31-6.5 26Z", SKIN_SHADE)
        + fill(pearls, CREAM, GOLD_DARK, 0.7)
        + inked(symmetric("M0-22C12-22 18.5-14 18.5 0C18.5 13 8 27.5 0 27.5"), SKIN)
        + both_sides(fill("M6.5 9Q12 9 16.5 5.5Q15.5 13 11.5 17Q11.5 11.5 6.5 9Z", "#f8d0b6") + _eye(lashes=True))
        + both_sides(line("M3.5-4.5Q10-9 15.5-4.8", INK, 0.9))
        + line("M-3.5-4.5Q-1.5-2-1.8 3L-2.8 10Q0 12.3 2.8 10.3", "#9c6647", 0.9)
        + fill(lips, LIPS)
        + line("M-5 17.7Q0 18.5 5 17.7", "#6c0b20", 0.5)
        + inked(symmetric(fringe), hair.colour)
        + both_sides(fill(lozenge(18.5, 15, 2.6, 5.5), GOLD, INK, 0.7))
    )


def jack_head(suit: str) -> str:
    """In profile, looking right: the silhouette alone tells him from the king and the queen."""
    hair = _JACK_HAIR[suit]
    profile = (
        "M-12-20H16C18-14 19.5-8 19-4L18.3-1L24.5 10Q24.5 12 19.5 13L20.8 16.5L18.8 18L20.2 19.8"
        "L18.3 22C20.5 27 18 30 13.5 30L7 29L8 38H-13L-11 14Z"
    )
    locks, strands = _JACK_LOCKS[suit]
    moustache = fill("M20 13.6C15 13 13 17 8.5 15.5C11 19.5 16 17.5 21 16.3Z", INK) if suit == "d" else ""
    return (
        inked(profile, SKIN)
        + fill("M-10 12L-4 14Q-2 26 7 29.5L7.3 35Q-4 33-11 26Z", SKIN_SHADE)
        + line("M7 29Q0 27-3 20", INK, 0.7)
        + fill("M20.5 16.2L13.5 18.2L19.8 20.3L18.8 18Z", "#b9554c")
        + line("M18.8 18L13.5 18.2M17 11.5Q16.5 9.5 18.5 9.3", INK, 0.7)
        + moustache
        + fill("M5.5 .5Q10-2.5 14.5-1L14 2.6Q9 3 5.5 .5Z", "#ffffff")
        + fill(circle(12.2, 0.5, 2), INK)
        + line("M5 .6Q10-2.8 15-1", INK, 1.3)
        + fill("M3.5-3.5Q10-8.5 17.5-6.5V-4.5Q10-6 3.5-3.5Z", INK)
        + inked(locks, hair.colour)
        + line(strands, hair.strand, 0.9)
    )
