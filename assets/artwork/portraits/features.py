"""Skins, heads, eyes, brows, noses and mouths, drawn with the origin between the eyes. A face is 78 units wide."""

from dataclasses import dataclass

from ..palette import INK
from ..svg import both_sides, circle, fill, flipped, line, number, place, symmetric
from .strokes import LINE, WHITE, ellipse, outlined, tint

CALM, HAPPY, SAD, SURPRISED = EXPRESSIONS = ("calm", "happy", "sad", "surprised")
_THROAT, _TONGUE = "#4d0f1e", "#e8707a"


@dataclass(frozen=True)
class Skin:
    colour: str
    shade: str
    crease: str


FAIR = Skin("#fde4cf", "#f1c3a6", "#b9765a")
ROSY = Skin("#f9d2b6", "#ebb090", "#ad6648")
WARM = Skin("#f7d9b0", "#e6ba88", "#a66f42")
OLIVE = Skin("#e5b381", "#d09863", "#8d5630")
TAN = Skin("#cf9460", "#b87947", "#74421f")
BROWN = Skin("#b07346", "#965b33", "#562c14")
DEEP = Skin("#8d5635", "#744126", "#3d1d0e")

OVAL = symmetric("M0-52C24-52 38-36 38-8C38 6 38 16 34 26C28 42 14 51 0 51")
HEART = symmetric("M0-52C24-52 38-36 38-8C38 6 38 15 33 25C26 39 11 50 0 50")
ROUND = symmetric("M0-52C25-52 39-36 39-10C39 0 42 8 41 20C39 40 21 51 0 51")
SQUARE = symmetric("M0-52C25-52 39-38 39-10L38 20C37 33 31 41 22 48C15 53 8 54 0 54")
LONG = symmetric("M0-54C22-54 36-38 36-10C36 6 36 18 33 29C29 44 14 55 0 55")


def head(outline: str, skin: Skin) -> str:
    """Lit from the left."""
    lit = f'<g transform="matrix(.91 0 0 .97 -3.4 -1.4)">{fill(outline, skin.colour)}</g>\n'
    return fill(outline, skin.shade) + lit + line(outline, INK, LINE)


def ears(skin: Skin) -> str:
    return both_sides(
        outlined("M34-1C40-9 48-5 47 4C46 13 42 19 34 18Z", skin.shade) + line("M43 1Q39 3 41 10", skin.crease, 1.2)
    )


@dataclass(frozen=True)
class Eyes:
    iris: str = "#5a3219"
    lashes: bool = False
    lid: str = ""  # the colour of heavy lids, for eyes that rest half closed
    narrow: float = 1
    size: float = 1
    winks: bool = False

    def draw(self, expression: str, skin: Skin) -> str:
        left = self._eye(CALM if self.winks and expression == HAPPY else expression, skin, -1)
        return flipped(place(left, 17, scale=self.size)) + place(self._eye(expression, skin, 1), 17, scale=self.size)

    def _eye(self, expression: str, skin: Skin, side: int) -> str:
        """About its own centre, with the nose to the left. `side` keeps both glints towards the light."""
        if expression == HAPPY:
            lash = "L12 .5L9 .2" if self.lashes else ""
            return fill(f"M-8.5 3C-6-6 6-6.5 9 3{lash}L9 3C5-2.5-4-2.5-8.5 3Z", INK, INK, 1.2)
        if expression == SURPRISED:
            lash = fill("M6-6.5L13.5-7L9.4-1Z", INK) if self.lashes else ""
            white = fill("M-8.5 2C-9-12 9-12 9.3 1C8 9-7 9.5-8.5 2Z", WHITE, skin.crease, 0.9)
            return white + self._iris(0, 0, 5.7, side) + line("M-8.5 2C-9-12 9-12 9.3 1", INK, 2.3) + lash
        eye = fill("M-8.5 2C-7-8.5 6-9 9.5 1C7 7.5-5 8-8.5 2Z", WHITE) + self._iris(-0.2, 0.2, 5.7, side)
        if expression == SAD:
            upper = "M-8.5 1Q-6-6-1-5Q5-3.5 9.8 2"
            eye += fill(f"{upper}C9-9-7-12-8.5 1Z", self.lid or skin.shade)
        elif self.lid:
            upper = "M-8.7 1.8C-5.5-5 5-5.5 9.7 .5"
            eye += fill(f"{upper}C8-11-8-11-8.7 1.8Z", self.lid)
        else:
            upper = "M-8.5 2C-7-8 6-8.5 9.5 1"
        eye += line("M-7 4.5C-3 7.5 5 7.3 8.5 3", skin.crease, 0.9) + line(upper, INK, 2.7 if self.lashes else 2.1)
        if self.lashes:
            eye += fill("M5-1L14 0L9.5 3.3Z" if expression == SAD else "M5-4L14-4.5L9.8 2Z", INK)
        return eye if self.narrow == 1 else f'<g transform="scale(1 {number(self.narrow)})">{eye}</g>\n'

    def _iris(self, x: float, y: float, radius: float, side: int) -> str:
        glint = fill(circle(x - 2 * side, y - 1.2, radius * 0.3), "#fff")
        return fill(circle(x, y, radius), self.iris) + fill(circle(x, y, radius * 0.6), INK) + glint


@dataclass(frozen=True)
class Brows:
    colour: str = INK
    weight: float = 3
    cocked: bool = False  # one is higher than the other
    height: float = 15

    def draw(self, expression: str) -> str:
        rise, turn, arch = {CALM: (0, 0, 5), HAPPY: (2, 2, 6), SAD: (0, 13, 1), SURPRISED: (5, 4, 8)}[expression]
        brow = self._brow(rise, turn, arch)
        return flipped(brow) + (self._brow(3.5, -6, 7.5) if self.cocked and expression == CALM else brow)

    def _brow(self, rise: float, turn: float, arch: float) -> str:
        top, crest = number(1.5 - self.weight), number(-arch - self.weight)
        outline = f"M-10 1.5L-9.5 {top}Q3 {crest} 11.5 2.5Q3 {number(self.weight * 0.3 - arch)} -10 1.5Z"
        return place(fill(outline, self.colour, self.colour, 1), 17.5, -self.height - rise, turn=turn)


# Each pair is the shadow beside and under a nose, and its line.
BUTTON = ("M-5 16Q0 19 6 14Q6 21 0 21Q-4 20-5 16Z", "M-5 16Q0 20.5 5 16")
STRAIGHT = ("M2-3Q3 8 7.5 15Q6 22-1 21L-5 18Q3 19 3.5 14Z", "M2.5 1Q3.5 9 6.5 15Q6 19 0 19.3Q-3 19.3-5.5 17")
BROAD = (
    "M3 0Q4 8 10 13Q11 21 0 22.5Q-6 22-8 18Q4 21 5 13Z",
    "M-7.5 12Q-12 17-6.5 18.5Q0 23 6.5 18.5Q12 17 7.5 12",
)
BULB = ("M3-2Q4 6 9 11Q12 23 0 23Q-6 23-8 18Q5 22 5 12Z", "M-6 10C-13 16-6 22 0 22C6 22 13 16 6 10")


def nose(shape: tuple[str, str], skin: Skin) -> str:
    return fill(shape[0], skin.shade) + line(shape[1], skin.crease, 1.6)


def cheeks(expression: str) -> str:
    y, opacity = (14, 0.3) if expression == HAPPY else (17, 0.17)
    return tint(ellipse(-25, y, 8, 5.5) + ellipse(25, y, 8, 5.5), "#f0443c", opacity)


@dataclass(frozen=True)
class Mouth:
    lips: str = ""  # the colour of full or painted lips
    width: float = 1
    tilt: float = 0  # a crooked smile
    grins: bool = False  # shows teeth even when calm
    y: float = 31

    def draw(self, expression: str, skin: Skin) -> str:
        mouth = self._open(expression) or (self._full(expression) if self.lips else self._thin(expression, skin))
        return place(mouth, y=self.y, scale=self.width, turn=-self.tilt if expression in (CALM, HAPPY) else 0)

    def _open(self, expression: str) -> str:
        if expression == HAPPY:
            outline = "M-15-4Q0-1 15-4C13 15-13 15-15-4Z"
            inside = fill("M-7 8Q0 3 7 8Q0 12.5-7 8Z", _TONGUE) + fill(
                "M-14-3.5Q0-1 14-3.5L12.5 1Q0 4.5-12.5 1Z", WHITE
            )
        elif expression == SURPRISED:
            outline = ellipse(0, 4, 6, 7.5)
            inside = fill("M-4.5 8.5Q0 4 4.5 8.5Q0 14-4.5 8.5Z", _TONGUE)
        elif expression == CALM and self.grins:
            outline = "M-14-3Q0 0 14-3C9 8-9 8-14-3Z"
            inside = fill("M-13-2.5Q0 0 13-2.5C8 6.5-8 6.5-13-2.5Z", WHITE)
        else:
            return ""
        lips = place(fill(outline, self.lips, self.lips, 2.4), y=1.3, scale=0.95) if self.lips else ""
        return lips + fill(outline, _THROAT) + inside + line(outline, _THROAT, 1.1 if self.lips else 1.5)

    def _full(self, expression: str) -> str:
        if expression == SAD:
            lips = symmetric("M0-1.5L3-2.8Q8-1 11 5Q6 7.5 0 7.5")
            return fill(lips, self.lips) + line("M-11 5Q0-1.5 11 5", _THROAT, 1.4)
        lips = symmetric("M0-2L3.5-3.8Q8-1.5 13-2C9 5 5 7.5 0 7.5")
        gloss = tint(ellipse(-2, 4.5, 3.5, 1), "#fff", 0.35)
        return fill(lips, self.lips) + gloss + line("M-13.5-2.3Q0 5 13.5-2.3", _THROAT, 1.4)

    def _thin(self, expression: str, skin: Skin) -> str:
        if expression == SAD:
            return line("M-10 5Q0-3 10 5", _THROAT, 2.1) + line("M-4 7.5Q0 6 4 7.5", skin.shade, 2.4)
        smile = fill("M-14-2.5Q0 7 14-2.5Q0 11-14-2.5Z", _THROAT, _THROAT, 1.4)
        return smile + line("M-4 9Q0 10.5 4 9", skin.shade, 2.4)
