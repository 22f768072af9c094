"""The faces that people and custom players choose from."""

from ..palette import CREAM, GOLD, GOLD_DARK, GOLD_LIGHT, INK, LIPS
from ..svg import both_sides, circle, fill, flipped, line, place, rounded_box, star, symmetric
from . import features as face
from . import wardrobe as wear
from .features import Brows, Eyes, Mouth, Skin
from .medallion import Portrait
from .strokes import WHITE, around, curls, ellipse, outlined, overhanging, ringlets, tint


def fox() -> Portrait:
    fur = Skin("#ee8232", "#d5651e", "#8f3c10")
    outline = symmetric("M0-44C22-44 38-34 43-12Q47 2 59 10L51 14L56 23L44 26C34 40 14 50 0 50")
    mask = symmetric("M0 12Q6 12 9 9C18 16 34 6 51 14.5L54.5 22.5L43.5 25.3C34 39 14 49.2 0 49.2")
    ear = outlined("M10-40Q24-64 46-70Q54-44 41-16Z", fur.colour) + fill("M22-38Q30-53 41-58Q44-42 38-26Z", CREAM)
    return Portrait(
        "#2b5f9e",
        fur,
        outline,
        wear.shoulders("#5a3a28")
        + outlined("M6 60L26 58L31 90L10 95Z", "#168548")
        + outlined("M-26 38H26L30 54Q0 76-30 54Z", "#1f9d58")
        + line("M-24 51Q0 68 24 51M11 80L27 77M12 86L28 83", GOLD_LIGHT, 2),
        Eyes("#a56a12", winks=True),
        Brows(fur.crease, 3, cocked=True),
        Mouth(tilt=4, y=31, grins=True),
        None,
        ears=False,
        behind=both_sides(ear + fill("M33-64Q39-68 46-70Q48.5-62 48.5-54Q42-62 33-64Z", INK)),
        on_skin=fill(mask, CREAM) + both_sides(line("M24 24L38 22M24 28L35 30", "#c4a77a", 1)),
        in_front=fill(symmetric("M0 13Q9 13 8 17Q5 24 0 25"), INK) + tint(ellipse(-2, 16, 3, 1.2), "#fff", 0.6),
        size=1.06,
        drop=7,
        lean=-3,
    )


def beanie() -> Portrait:
    hair, wool, rib = "#8a5230", "#f0862c", "#bd5a14"
    return Portrait(
        "#6d5a94",
        face.ROSY,
        face.SQUARE,
        wear.shoulders("#39456b")
        + both_sides(outlined("M0 70Q16 60 19 42Q36 44 39 57Q26 72 0 74Z", "#53628f") + line("M10 73V88", WHITE, 2)),
        Eyes("#4a7fb0"),
        Brows("#633618", 3.8, height=13),
        Mouth(y=33),
        face.STRAIGHT,
        neck=16,
        in_front=both_sides(outlined("M30-28H43Q45-10 37 6L35-12Z", hair))
        + outlined(symmetric("M0-74C26-74 41-58 42-34L0-34"), wool)
        + both_sides(line("M6-71Q10-60 10-48M18-68Q26-58 27-44", rib, 1.4))
        + overhanging(symmetric("M0-49Q26-49 44-39L45-20Q24-30 0-30"), wool)
        + both_sides(line("M4-45V-34M12-45V-33M20-44V-32M28-42V-30M36-39V-27", rib, 1.4)),
        size=1.08,
        lean=3,
    )


def headscarf() -> Portrait:
    cloth, fold = "#d9587c", "#a02f54"
    wrap = symmetric("M0-64C32-64 49-42 49-8C49 26 38 58 0 66")
    opening = symmetric("M0-43C18-38 35-26 36-2C36 26 18 48 0 49")
    return Portrait(
        "#8fd3c8",
        face.TAN,
        face.OVAL,
        wear.shoulders("#27507a")
        + outlined("M-36 30H36L46 58C30 80-6 92-30 84Q-46 72-46 56Z", cloth)
        + line("M38 54C20 74-8 80-32 72M-38 58Q-26 68-10 69", fold, 1.5),
        Eyes("#4a2612", lashes=True),
        Brows("#2b1c1a", 3),
        Mouth("#a83c48", 1, grins=True),
        face.STRAIGHT,
        ears=False,
        in_front=outlined("M-30-26Q0-38 30-26L20-48H-20Z", CREAM)
        + outlined(wrap + opening, cloth)
        + line("M0-43Q-22-52-36-36M4-54C28-50 43-28 42 2M-42-16Q-45 20-26 44", fold, 1.5)
        + fill(circle(36, 30, 4.5), GOLD, INK, 1)
        + fill(circle(36, 30, 2.2), WHITE),
        drop=-1,
        lean=-3,
    )


def turban() -> Portrait:
    hair, cloth, fold = "#26202a", "#2a66c4", "#173f85"
    beard = symmetric("M0 24Q14 22 22 24Q33 20 36-4L39-4C44 24 38 48 20 60Q10 66 0 66")
    return Portrait(
        "#e99a6a",
        face.TAN,
        face.OVAL,
        wear.shoulders("#5d6273", broad=True) + wear.shirt_front(WHITE) + wear.lapels("#787e92"),
        Eyes(),
        Brows(hair, 4, height=13),
        Mouth(y=35, width=0.9, grins=True),
        face.STRAIGHT,
        ears=False,
        on_skin=outlined(beard, hair)
        + both_sides(line("M33 30Q31 42 24 49M14 52L10 59", "#5a5470", 1.3))
        + fill(ellipse(0, 37, 15, 10), face.TAN.shade),
        in_front=fill(symmetric("M0 23C8 19 15 26 24 24C22 33 8 32 0 28"), hair)
        + outlined("M-14-30H14L0-50Z", GOLD)
        + overhanging(symmetric("M0-78C20-76 44-62 49-36Q52-12 40 6C37-16 20-26 0-42"), cloth)
        + line("M0-42Q18-56 30-67M0-42C-22-28-36-18-40 4M-46-14C-36-36-6-48 20-72M-48-32C-34-50-12-58 8-75", fold, 1.5)
        + line("M9-48Q36-34 45-10M18-56Q38-46 47-28", fold, 1.5),
        size=1.06,
        drop=2,
    )


def braid() -> Portrait:
    hair, strand = "#f0c766", "#b5832e"
    parted = "M-39 12C-56-20-44-63-2-63C44-63 56-20 42 22C36 0 30-14 22-24Q6-28-10-42C-18-26-34-24-39 12Z"
    left = outlined("M-11-8C-14 2-6 9 3 11C6 3-2-4-11-8Z", hair) + line("M-8-2Q-5 4 0 6", strand, 1)
    link = left + place(flipped(left), y=6)
    plait = "".join(
        place(link, x, y, turn=turn)
        for x, y, turn in ((30, 61, 18), (34, 50, 16), (37, 38, 12), (39, 26, 6), (39, 14, 0))
    )
    return Portrait(
        "#3f8f5a",
        face.FAIR,
        face.OVAL,
        wear.shoulders("#4f7fbf", wear.VEE) + both_sides(outlined("M17 46L32 58L23 73L12 64Z", "#7aa5dc")),
        Eyes("#3f7fb8", lashes=True),
        Brows("#a9772a", 2.6),
        Mouth("#dc6a6a", 0.95, grins=True),
        neck=13,
        behind=outlined("M-44-10C-52 20-40 42-14 44H30L44 0Z", "#d3a345"),
        on_skin=wear.freckles("#e0a37c"),
        in_front=plait
        + overhanging(parted, hair)
        + line("M-10-42L-8-60M-4-48C20-46 40-26 43 2M2-56Q30-54 41-28M-16-48Q-38-38-43-10", strand, 1.3),
        lean=-3,
    )


def headphones() -> Portrait:
    hair = "#1b1c29"
    fringe = "M-38 0C-50-34-36-62 0-62C36-62 50-34 38 0L33-24L24-30L20-22L9-32L2-22L-6-32L-16-24L-20-32L-33-22Z"
    band = "M-47-4C-56-88 56-88 47-4"
    return Portrait(
        "#f2c63e",
        face.WARM,
        face.OVAL,
        wear.shoulders("#c8362f")
        + wear.shirt_front(WHITE)
        + both_sides(outlined("M17 45L27 50Q25 70 12 82Q18 62 17 45Z", INK)),
        Eyes("#3d2a20", narrow=0.92),
        Brows(hair, 3.6, height=13),
        Mouth(grins=True, width=0.95),
        ears=False,
        in_front=overhanging(fringe, hair)
        + line("M-24-42Q-16-53-2-54M6-43Q14-50 22-48", "#5a6182", 1.5)
        + line(band, INK, 9)
        + line(band, WHITE, 6)
        + both_sides(
            place(outlined(rounded_box(8, 14, 7), WHITE), 49, 4)
            + place(outlined(rounded_box(5, 18, 5), "#39456b"), 41, 4)
        ),
        lean=4,
    )


def buns() -> Portrait:
    hair = "#2a1a1c"
    puff = outlined(curls(around((38, -50), 19, 19, range(0, 360, 36)), 0.7), hair)
    return Portrait(
        "#f4a6b8",
        face.BROWN,
        face.HEART,
        wear.shoulders(WHITE)
        + both_sides(outlined("M26 54L37 56L33 90L22 93Z", "#7b4bb8"))
        + outlined("M-32 76H32L33 90Q0 101-33 90Z", "#7b4bb8")
        + both_sides(fill(circle(27, 80, 2.6), GOLD)),
        Eyes("#3a2012", lashes=True),
        Brows(hair, 2.6),
        Mouth("#8f3a40", 1, grins=True),
        behind=both_sides(puff + line(ringlets([(36, -60), (48, -52), (47, -41)], 3.5), "#6d5058", 1.3)),
        in_front=both_sides(line("M22-54Q35-49 41-35", GOLD, 6))
        + overhanging(symmetric("M0-57C28-57 43-38 40-4L37-2C35-22 18-28 0-40"), hair)
        + line("M0-41V-55", "#6d5058", 1.3)
        + both_sides(fill(star(5, 5.5, 2.6, (44, 20)), GOLD_LIGHT, INK, 1)),
        size=1.07,
        drop=4,
        lean=-3,
    )


def panama() -> Portrait:
    grey, straw = "#e6e4df", "#f3dfa8"
    goatee = symmetric("M0 23C10 20 18 25 22 27Q33 24 35.5 4L37 4C40 34 26 60 0 62")
    return Portrait(
        "#b5483a",
        face.OLIVE,
        face.LONG,
        wear.shoulders("#e9dfc8") + wear.shirt_front("#7ab3d6") + wear.collar("#a3cde6") + wear.lapels("#f7f0df"),
        Eyes("#55683a", narrow=0.85),
        Brows(grey, 4, height=13),
        Mouth(width=0.9, y=36, grins=True),
        face.BULB,
        on_skin=both_sides(line("M28 3L33 2M28 6L32 9M11 9Q17 12 24 9", face.OLIVE.crease, 0.9))
        + fill(goatee, grey, INK, 1.2)
        + both_sides(line("M4 51L3 57M13 48L11 54M22 41L19 48M0 27Q9 32 19 29", "#a8a8b0", 1.1)),
        in_front=both_sides(outlined("M33-26H41Q43-8 36 4Z", grey))
        + overhanging("M-66-32Q0-56 66-36C62-20 30-27 0-27C-30-27-60-16-66-32Z", straw)
        + outlined("M-38-38L-32-67Q-18-77 0-70Q18-77 32-68L38-39Q0-30-38-38Z", straw)
        + outlined("M-38-38L-35.5-50Q0-42 35.5-51L38-39Q0-30-38-38Z", "#27304f")
        + line("M0-70Q2-62 0-56", "#c4a560", 1.4),
        size=1.06,
        drop=1,
    )


def beret() -> Portrait:
    hair, strand = "#c9ccd6", "#8a8fa2"
    bob = symmetric("M0-56C32-56 48-36 48-12C54 2 56 22 44 32Q36 34 35 26C40 8 36-10 30-22Q12-24 0-36")
    return Portrait(
        "#a9c4e8",
        face.WARM,
        face.OVAL,
        wear.shoulders("#27304f", wear.SCOOP)
        + outlined("M2 62L22 76L12 82ZM2 62L4 86L-8 80Z", GOLD)
        + outlined("M-17 46Q0 57 17 46L18 55Q0 70-18 55Z", GOLD),
        Eyes("#55683a", lashes=True, lid=face.WARM.shade),
        Brows("#7d8194", 2.4),
        Mouth("#c2454f", 1, tilt=-3),
        face.STRAIGHT,
        neck=13,
        ears=False,
        behind=outlined("M-42 0H42V31Q0 38-42 31Z", strand),
        on_skin=wear.laughter_lines(face.WARM),
        in_front=overhanging(bob, hair)
        + both_sides(line("M38-22Q48 2 44 24M14-34Q26-28 33-29", strand, 1.3))
        + line("M-8-70L-9-75", INK, 4)
        + overhanging("M-44-24C-68-28-62-58-20-69C16-77 50-62 46-44L40-37Q0-50-44-24Z", LIPS)
        + line("M-44-31Q-2-56 42-43", "#7c0f24", 1.5),
        size=1.06,
        drop=3,
        lean=2,
    )


def robot() -> Portrait:
    brass = Skin("#e9c46a", "#c99a3c", "#7d5a1a")
    rivets = "".join(circle(x, y, 1.8) for x, y in ((32, -35), (11, -38), (32, 38)))
    return Portrait(
        "#4a5670",
        brass,
        symmetric("M0-47L24-47Q42-47 42-29L42 30Q42 48 24 48L0 48"),
        wear.shoulders("#aeb7c6")
        + line("M-12 47H12M-12 52H12", brass.crease, 1.4)
        + both_sides(line("M46 58Q42 70 47 83", INK, 1.4))
        + place(wear.bow_tie(LIPS, "#7c0f24"), y=2),
        Eyes("#12a5c4"),
        Brows(brass.crease, 3.4, height=18),
        Mouth(y=30),
        None,
        ears=False,
        behind=line("M0-50V-68", INK, 3.4)
        + outlined(circle(0, -71, 6.5), "#e5403c")
        + outlined(ellipse(0, -47, 14, 8), "#aeb7c6")
        + both_sides(outlined("M48-7H56V11H48Z", GOLD_DARK) + outlined("M40-14H50V18H40Z", "#aeb7c6")),
        on_skin=both_sides(fill(circle(17, 0, 13), "#cdeef2", brass.crease, 2.4) + fill(rivets, brass.crease))
        + line("M-41-30H41", brass.crease, 1)
        + fill("M0 10L5 19H-5Z", GOLD_DARK, brass.crease, 1.2),
        size=1.07,
        drop=2,
        lean=4,
    )


GUESTS = {
    draw.__name__: draw for draw in (fox, beanie, headscarf, turban, braid, headphones, buns, panama, beret, robot)
}
