"""A portrait's parts, and how they are put together inside the gold rim."""

from dataclasses import dataclass, field
from functools import partial

from ..palette import GOLD, GOLD_DARK, GOLD_LIGHT, INK
from ..svg import circle, document, fill, line, linear_gradient, place, polar, polygon, symmetric
from . import features
from .features import CALM, HAPPY, SAD, SURPRISED, Brows, Eyes, Mouth, Skin
from .strokes import outlined, tint

SIDE = 200
# How far the head is from the centre, and its tilt: at a plate's size the pose says as much as the face.
_POSES = {CALM: (-7, 0), HAPPY: (-8, -5), SAD: (-4, 5), SURPRISED: (-8, 0)}


@dataclass(frozen=True)
class Portrait:
    """`dress` is drawn about the medallion's centre. All else moves with the head, and has its origin."""

    ground: str
    skin: Skin
    outline: str
    dress: str
    eyes: Eyes = field(default_factory=Eyes)
    brows: Brows = field(default_factory=Brows)
    mouth: Mouth = field(default_factory=Mouth)
    nose: tuple[str, str] | None = features.BUTTON
    neck: float = 14  # half its width
    ears: bool = True
    size: float = 1.12  # of the head: as large as its hair or hat allows
    drop: float = 0
    lean: float = 0  # degrees, when calm
    behind: str = ""  # hair that falls behind the shoulders
    on_skin: str = ""  # beards, freckles and wrinkles, which the features lie over
    in_front: str = ""  # hair, hats, glasses and moustaches


def medallion(portrait: Portrait, expression: str) -> str:
    y, tilt = _POSES[expression]
    pose = partial(place, y=y + portrait.drop, scale=portrait.size, turn=portrait.lean if expression == CALM else tilt)
    rays = "".join(polygon([(0, 0), polar(96, a - 4), polar(96, a + 4)]) for a in range(-135, 136, 18))
    return document(
        SIDE,
        SIDE,
        linear_gradient("rim", GOLD_LIGHT, GOLD_LIGHT, GOLD, GOLD_DARK, GOLD)
        + fill(circle(0, 0, 96), portrait.ground)
        + tint(rays, "#fff", 0.11)
        + pose(portrait.behind)
        + _neck(portrait)
        + portrait.dress
        + pose(_head(portrait, expression))
        + line(circle(0, 0, 95.8), INK, 8.2)
        + line(circle(0, 0, 96), "url(#rim)", 5.6),
    )


def _neck(portrait: Portrait) -> str:
    half, skin = portrait.neck, portrait.skin
    neck = symmetric(f"M0 20L{half} 20L{half} 46Q{half + 1} 56 40 61L30 90L0 94")
    return outlined(neck, skin.colour) + fill(symmetric(f"M0 20L{half - 0.8} 20L{half - 0.8} 50Q8 59 0 59"), skin.shade)


def _head(portrait: Portrait, expression: str) -> str:
    skin = portrait.skin
    return (
        (features.ears(skin) if portrait.ears else "")
        + features.head(portrait.outline, skin)
        + features.cheeks(expression)
        + portrait.on_skin
        + portrait.eyes.draw(expression, skin)
        + portrait.brows.draw(expression)
        + portrait.mouth.draw(expression, skin)
        + (features.nose(portrait.nose, skin) if portrait.nose else "")
        + portrait.in_front
    )
