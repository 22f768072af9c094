"""The dealer and the named opponents."""

from ..palette import CREAM, GOLD, GOLD_DARK, GOLD_LIGHT, INK, LIPS
from ..svg import both_sides, circle, fill, line, lozenge, place, rounded_box, star, symmetric
from . import features as face
from . import wardrobe as wear
from .features import Brows, Eyes, Mouth
from .medallion import Portrait
from .strokes import WHITE, around, curls, ellipse, outlined, overhanging, ringlets, tint


def dealer() -> Portrait:
    hair = symmetric("M0-62C28-62 43-46 42-16L39 4L35 2L33-28L0-34")
    visor = symmetric("M0-43Q26-43 41-33L52-19Q26-30 0-23")
    moustache = symmetric("M0 22C7 18 12 26 19 24Q23 23 23 18C28 27 17 32 8 28Q3 27 0 25")
    return Portrait(
        "#8f1730",
        face.TAN,
        face.LONG,
        wear.shoulders(WHITE)
        + both_sides(outlined("M22 52L47 58Q44 72 50 82Q28 96 0 96V92Q17 76 22 52Z", "#1d2238"))
        + both_sides(line("M27 57Q22 78 7 92", GOLD, 1.4))
        + wear.collar(WHITE)
        + wear.bow_tie("#168548", "#0a482b"),
        Eyes(lid=face.TAN.shade),
        Brows("#23202c", 3.4, height=13),
        Mouth(width=0.9, y=36),
        face.STRAIGHT,
        in_front=outlined(hair, "#2a2735")
        + both_sides(
            fill("M35-18L41-20L38.4 3L35.6 1.5Z", "#d5d6de")
            + line("M4-57Q20-58 31-48M4-52Q14-53 22-49", "#6d7594", 1.2)
        )
        + overhanging(visor, "#2fae6b")
        + tint("M-36-31Q-24-37-10-37L-14-29Q-30-29-43-25Z", "#fff", 0.3)
        + outlined(symmetric("M0-48Q26-48 42-38L41-32Q24-41 0-41"), CREAM)
        + fill(moustache, "#23202c"),
        size=1.14,
        drop=-3,
    )


def vera() -> Portrait:
    hair = "#1f2033"
    bob = (
        "M-29 46Q-46 44-52 30C-56-20-48-66 2-66C50-66 56-20 52 30Q46 44 29 46"
        "C42 20 40-16 20-40C8-27-14-25-35-22C-39 0-39 26-29 46Z"
    )
    lens = "M4-2C8-10 22-10 35-12C33 4 28 11 18 11C9 11 5 6 4-2Z"
    return Portrait(
        "#1f9aa0",
        face.WARM,
        face.HEART,
        wear.shoulders("#f1e6cc")
        + wear.roll_neck("#f1e6cc", "#c4b38a", 16)
        + place(line("M-3-9V-1Q0 4 3-1V-9M0 2V10", GOLD_DARK, 2.2), 36, 73, turn=20),
        Eyes("#3d2a20", lashes=True, lid=face.WARM.shade),
        Brows(hair, 2.2, cocked=True, height=14.5),
        Mouth(LIPS, 0.95, tilt=7),
        ears=False,
        behind=outlined("M-44 0H44V40Q0 48-44 40Z", INK),
        in_front=overhanging(bob, hair)
        + fill("M20-41C11-32-2-28-14-26Q-3-31 0-35C-10-30-24-28-35-26C-22-38 0-38 13-62Q20-54 20-41Z", "#e4e6ee")
        + line("M15-52Q8-39-8-35", "#9a9ca8", 1)
        + line("M25-48C42-30 47 0 44 32M2-59C-24-58-44-40-45-6", "#5a6182", 1.4)
        + wear.spectacles(lens, "#b81c33", 2.5),
        lean=3,
    )


def otis() -> Portrait:
    grey = "#ecebe6"
    cap = "M-43-22C-58-34-52-54-28-63C0-73 38-66 50-46Q55-32 43-22Q0-40-43-22Z"
    return Portrait(
        "#e8ab35",
        face.DEEP,
        face.ROUND,
        wear.shoulders("#2f6b4c", broad=True)
        + wear.shirt_front("#cfe2f3")
        + outlined("M-4 60H4L7 95H-7Z", "#a3152f")
        + wear.collar("#e6f0fa")
        + both_sides(outlined("M24 45L34 48Q30 76 14 95H4Q22 72 24 45Z", "#3f8660")),
        Eyes("#3a2012", narrow=0.88),
        Brows(grey, 4, height=13),
        Mouth(y=35, grins=True),
        face.BROAD,
        neck=18,
        on_skin=both_sides(line("M29 3L33 2M28.5 6L32 9M16 19Q24 22 26 31", face.DEEP.crease, 0.9)),
        in_front=both_sides(
            outlined(curls([(35, -26), (44, -24), (45, -14), (42, -4), (36, -4), (35, -14)], 0.9), grey)
        )
        + fill(symmetric("M0 23C8 20 17 22 23 27C17 32 6 31 0 28"), grey, INK, 1)
        + outlined(cap, "#6f7686")
        + line("M0-66Q-22-56-30-34M0-66Q22-56 30-34M0-66V-40M-48-42Q0-64 49-42", "#4b5163", 1.2)
        + overhanging("M-44-22Q-38-42 0-42Q38-42 44-22Q0-34-44-22Z", "#4b5163")
        + outlined(ellipse(0, -67, 6, 3), "#4b5163"),
        size=1.1,
        drop=1,
        lean=-2,
    )


def marco() -> Portrait:
    hair = "#2b1c1a"
    quiff = (
        "M-36 10L-40-2C-47-22-46-40-36-49C-36-62-24-70-12-70L-15-65C-2-77 22-78 34-66Q42-58 38-50"
        "C48-42 46-20 40-2L36 10L34-16Q32-28 26-35C12-28-10-42-26-36Q-33-28-34-16Z"
    )
    stubble = symmetric("M0 23Q12 21 20 27Q32 26 37.5 12L37.5 20C36 33 31 41 22 47.5C15 52.5 8 53.5 0 53.5")
    blooms = ((-50, 68), (-33, 81), (50, 68), (33, 81), (-13, 89), (13, 89))
    flowers = "".join(curls(around(at, 4.5, 4.5, range(0, 360, 72)), 0.5) for at in blooms)
    return Portrait(
        "#ec6a3c",
        face.OLIVE,
        face.SQUARE,
        wear.shoulders("#1d7fa8", wear.VEE)
        + fill(flowers, CREAM)
        + fill("".join(circle(*at, 1.8) for at in blooms), "#ec6a3c")
        + line("M-14 54Q0 76 14 54", GOLD_DARK, 2)
        + both_sides(outlined("M17 45L39 63L24 65L22 74L0 83Q15 66 17 45Z", WHITE)),
        Eyes("#6b4a1c", winks=True),
        Brows(hair, 4.6, cocked=True, height=14),
        Mouth(width=1.12, tilt=6, grins=True, y=32),
        face.STRAIGHT,
        neck=17,
        on_skin=tint(stubble, hair, 0.2) + line("M0 47V51", face.OLIVE.crease, 1.1),
        in_front=overhanging(quiff, hair)
        + line(
            "M-28-43Q-28-56-19-61M-18-44C-14-64 12-73 27-65M-4-43C2-56 20-62 32-56M12-40Q20-48 31-47M-40-30L-37-40",
            "#7d5a4a",
            1.5,
        ),
        size=1.07,
        drop=2,
        lean=-4,
    )


def june() -> Portrait:
    hair, strand = "#f6f3f7", "#b4aec6"
    hairline = [(38, -8), (33, -23), (19, -33), (0, -35), (-19, -33), (-33, -23), (-38, -8)]
    petals = (
        fill(star(12, 15, 10), "#e2456f", "#8f1730", 1.2)
        + fill(star(8, 9, 5.5), "#ffa0b4")
        + fill(circle(0, 0, 3), GOLD)
    )
    return Portrait(
        "#a98fd8",
        face.FAIR,
        face.ROUND,
        wear.shoulders("#ee8fa6", wear.SCOOP)
        + both_sides(outlined("M0 75Q18 70 19 50L30 55C42 76 16 94 0 75Z", WHITE))
        + fill(circle(0, 86, 2.6), WHITE, INK, 1)
        + wear.pearls(66, 3),
        Eyes("#4f8fc0", narrow=0.88),
        Brows("#a49cb4", 2.2, height=18),
        Mouth("#d9607a", 0.95, grins=True),
        ears=False,
        behind=outlined(ellipse(0, -63, 18, 14), hair) + line("M-9-68Q0-75 10-67", strand, 1.3),
        on_skin=wear.laughter_lines(face.FAIR) + line("M-7 44Q0 46.5 7 44", face.FAIR.shade, 1.4),
        in_front=both_sides(fill(circle(42, 20, 3.8), WHITE, INK, 1))
        + overhanging(
            curls([(-41, 14), *around((0, -14), 53, 48, range(-105, 106, 21)), (41, 14), *hairline], 0.68), hair
        )
        + line(ringlets(around((0, -14), 45, 36, range(-100, 101, 25)), 5), strand, 1.3)
        + wear.spectacles(circle(17.5, 1, 13.5), GOLD_DARK, 2)
        + place(petals, 39, -39),
        size=1.07,
        drop=2,
        lean=4,
    )


def hugo() -> Portrait:
    hair, strand = "#d2702c", "#934315"
    beard = symmetric(
        "M0 25Q14 22 22 22Q36 20 37-2L40-2C43 10 49 18 47 28C51 40 44 50 37 54C35 65 24 70 16 69Q10 77 0 77"
    )
    moustache = symmetric("M0 22C9 17 20 27 30 24C28 36 10 35 0 28")
    return Portrait(
        "#3f8fd6",
        face.ROSY,
        face.ROUND,
        wear.shoulders("#1f2f5c", broad=True)
        + line("M-73 60Q-50 55-30 58M73 60Q50 55 30 58M-63 71Q0 62 63 71M-48 82Q0 76 48 82", CREAM, 4.5),
        Eyes("#3d7a78", size=0.88),
        Brows("#b85a1e", 5.4, height=13),
        Mouth(y=38, grins=True),
        face.BULB,
        neck=22,
        on_skin=tint("M-26-34Q-20-47-4-47Q-17-43-21-32Z", "#fff", 0.6)
        + line("M-13-31Q0-34 13-31M-8-37Q0-39 8-37", face.ROSY.shade, 1.4)
        + outlined(beard, hair)
        + both_sides(line("M41 18Q43 28 39 36M32 36Q35 46 29 54M20 48Q22 57 17 62M7 54Q8 63 5 69", strand, 1.4))
        + fill(ellipse(0, 39, 15, 10), "#f2b48a"),
        in_front=outlined(moustache, "#e08440") + both_sides(line("M7 25Q14 29 22 29", strand, 1.1)),
        size=1.2,
        drop=-9,
    )


def imani() -> Portrait:
    hair = "#221722"
    band = symmetric("M0-57C24-57 41-40 41-12L37-8C35-30 20-42 0-42")
    return Portrait(
        "#dc4a86",
        face.DEEP,
        face.HEART,
        wear.shoulders("#f2b632", wear.VEE) + wear.lapels("#1d2238"),
        Eyes("#4a2612", lashes=True),
        Brows(INK, 2.6),
        Mouth("#7a2436", 1, grins=True, y=32),
        ("M-7 15Q0 19 8 13Q8 21 0 21.5Q-5 21-7 15Z", "M-7 14Q-8 18-4 18Q0 21 4 18Q8 18 7 14"),
        neck=13,
        behind=outlined(curls(around((0, -17), 63, 54, range(0, 360, 18)), 0.7), hair)
        + line(ringlets(around((0, -17), 54, 47, range(-110, 111, 20))), "#5d4660", 1.4),
        in_front=outlined(band, "#1fb0a6")
        + fill("".join(lozenge(x, y, 2.6, 3.6) for x, y in around((0, -14), 36, 35.5, range(-60, 61, 20))), GOLD_LIGHT)
        + wear.hoops(9.5),
        size=1.1,
        drop=1,
        lean=-3,
    )


def dice() -> Portrait:
    crest = (
        "M-24-37C-32-48-32-58-27-67L-21-59C-20-69-13-76-3-79L-4-71C6-78 20-77 30-70L22-66"
        "C38-63 48-50 49-34L42-39C43-26 38-16 29-10Q30-19 26-25Q22-19 14-17Q17-25 12-31C2-38-12-33-24-37Z"
    )
    sides = symmetric("M0-53C25-53 39-37 38.5-8L36 2L33-18Q30-32 20-36L0-38")
    pips = "".join(circle(x, y, 1.5) for x, y in ((-3.8, -3.8), (3.8, -3.8), (0, 0), (-3.8, 3.8), (3.8, 3.8)))
    die = fill(rounded_box(7.5, 7.5, 2.5), WHITE, INK, 1.3) + fill(pips, LIPS)
    return Portrait(
        "#5b35a6",
        face.FAIR,
        face.HEART,
        wear.shoulders("#262635")
        + wear.shirt_front(WHITE)
        + line("M-18 67H18M-15 77H15M-12 87H12", LIPS, 4.5, "butt")
        + wear.lapels("#454559")
        + both_sides(fill(circle(47, 65, 2) + circle(55, 67, 2) + circle(30, 75, 1.8), "#d5d6de")),
        Eyes("#3f9a5c", lid="#b79ad0", winks=True),
        Brows("#3a2c3c", 3.2, cocked=True),
        Mouth(tilt=-10, width=1.05),
        neck=12.5,
        in_front=fill(sides, "#4a3d52", INK, 1.2)
        + overhanging(crest, "#3fdcc0")
        + line("M-18-42C-18-58-4-68 14-69M-8-42C2-60 28-60 38-46M6-42C18-50 32-42 34-26", "#14917f", 1.6)
        + line("M44 16V24", GOLD, 1.8)
        + place(die, 45, 32, turn=35),
        size=1.06,
        drop=4,
        lean=5,
    )


def roxy() -> Portrait:
    hair, leather = "#e0562a", "#7a4526"
    helmet = symmetric("M0-64C30-64 46-44 46-14L47 16Q45 27 37 26L35-10Q32-32 0-34")
    goggle = fill(ellipse(18, -44, 16, 13), GOLD, INK, 1.6) + fill(ellipse(18, -44, 11.5, 8.7), "#a6e3ee", INK, 1.2)
    locks = "M30-10L46-12C60 0 52 12 62 18Q68 20 71 15C73 30 62 34 57 33Q58 42 64 43C52 54 30 48 20 40Z"
    return Portrait(
        "#7cc8e6",
        face.FAIR,
        face.OVAL,
        wear.shoulders(leather)
        + both_sides(outlined(curls([(18, 48), (32, 51), (44, 59), (43, 71), (32, 79), (19, 78)], 0.7), "#ecd5a4"))
        + outlined("M-2 62L16 60L20 93L2 96Z", WHITE)
        + outlined("M-19 44Q0 54 19 44L21 58Q0 73-21 58Z", WHITE)
        + line("M-14 56Q0 63 15 54M10 72L12 88", "#c3c6d2", 1.3),
        Eyes("#3f8a4e", lashes=True, winks=True),
        Brows("#b03c18", 2.8),
        Mouth("#dc6a5a", 1, tilt=5, grins=True),
        ears=False,
        behind=both_sides(outlined(locks, hair) + line("M48 6Q50 24 62 27M42 26Q44 40 54 44", "#9c3010", 1.3)),
        on_skin=wear.freckles("#cf8558"),
        in_front=overhanging("M-37-6C-42-40 30-50 37-10Q30-24 20-28Q14-22 4-23L8-28Q-8-20-22-25Q-32-20-37-6Z", hair)
        + outlined(helmet, leather)
        + both_sides(fill(circle(41.5, 15, 2.4), GOLD) + outlined("M30-48L42-40L45.5-28L30-37Z", "#3d2415"))
        + outlined("M-4-47H4V-41H-4Z", GOLD_DARK)
        + both_sides(goggle)
        + line("M-23-42L-18-49M13-42L18-49", "#fff", 2.2),
        lean=-4,
    )


def theo() -> Portrait:
    hair = "#2e1d18"
    fringe = [(37, -8), (33, -25), (19, -32), (4, -29), (-11, -33), (-25, -28), (-34, -20), (-37, -8)]
    return Portrait(
        "#9cc56a",
        face.BROWN,
        face.LONG,
        wear.shoulders(WHITE)
        + outlined("M-22 52L-46 58Q-43 72-49 82.5A96 96 0 0 0 49 82.5Q43 72 46 58L22 52L0 84Z", "#2c5cb0")
        + both_sides(fill(lozenge(32, 72, 6, 9) + lozenge(19, 85, 5, 7), "#bcd6f6"))
        + wear.collar(WHITE)
        + wear.bow_tie("#f2b632", GOLD_DARK),
        Eyes("#3a2012", size=1.08),
        Brows(hair, 3, height=18),
        Mouth(width=0.85, tilt=-4, y=34),
        face.STRAIGHT,
        neck=12,
        in_front=overhanging(curls([*around((0, -32), 46, 38, range(-110, 111, 22)), *fringe], 0.66), hair)
        + line(ringlets([*around((0, -32), 36, 28, range(-80, 81, 32)), (-12, -44), (10, -43)]), "#7d5a4a", 1.4)
        + wear.spectacles("M4-6Q4-12 11-12H26Q32-12 32-6V5Q32 13 24 13H12Q4 13 4 5Z", INK, 2.4),
        size=1.07,
        lean=3,
    )


def celeste() -> Portrait:
    hair, strand = "#7a2232", "#b9525c"
    waves = symmetric(
        "M0-64C22-68 42-58 46-40C58-32 58-16 53-8C60 4 54 16 44 18L39 10C42 0 34-6 35-16C24-18 26-30 16-32Q4-32 0-42"
    )
    tiara = symmetric("M0-77L7-64L16-71L20-60L31-63L30-48Q16-56 0-55")
    stole = [(19, 79), (21, 69), (25, 60), (31, 52), (40, 49), (49, 48), (58, 50), (66, 54), (71, 61)]
    stole += [(63, 69), (55, 76), (46, 82), (36, 87), (23, 90)]
    ermine = "".join(lozenge(x, y, 1.8, 4) for x, y in ((36, 63), (53, 60), (30, 78), (46, 73)))
    return Portrait(
        "#1d2f6b",
        face.OLIVE,
        face.ROUND,
        outlined("M-36 72Q-14 72 0 82Q14 72 36 72L30 91Q0 100-30 91Z", "#12925a")
        + line("M-17 52Q0 74 17 52", GOLD, 3)
        + fill(lozenge(0, 68, 5, 7), "#2fd08a", INK, 1.1)
        + both_sides(outlined(curls(stole, 0.62), WHITE) + fill(ermine, INK)),
        Eyes("#4a2612", lashes=True, lid="#3fae96"),
        Brows("#4d1420", 2.2, height=17),
        Mouth(LIPS, 1.1, tilt=-4),
        face.STRAIGHT,
        neck=18,
        ears=False,
        on_skin=fill(circle(21, 25, 1.5), INK),
        in_front=overhanging(waves, hair)
        + both_sides(line("M8-45Q24-46 30-34Q34-26 43-24M36-46Q40-36 48-32M43-14Q50-4 47 8", strand, 1.5))
        + outlined(tiara, GOLD)
        + fill(lozenge(0, -64, 3.6, 5.5), "#2fd08a", INK, 1)
        + both_sides(
            fill(circle(16, -60, 2) + circle(26, -56, 1.7), WHITE) + fill(lozenge(44, 27, 4.5, 9), "#2fd08a", INK, 1.2)
        ),
        size=1.08,
        drop=2,
        lean=-3,
    )


CAST = {draw.__name__: draw for draw in (dealer, vera, otis, marco, june, hugo, imani, dice, roxy, theo, celeste)}
