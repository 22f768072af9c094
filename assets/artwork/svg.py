"""SVG elements and the geometry that the drawings share."""

import math
import re
from collections.abc import Iterable

Point = tuple[float, float]


def number(value: float) -> str:
    # Rounding hides the last-digit differences between maths libraries; adding 0.0 turns -0.0 into 0.0.
    return f"{round(value, 2) + 0.0:g}"


def coordinates(points: Iterable[Point]) -> str:
    return " ".join(f"{number(x)} {number(y)}" for x, y in points)


def polar(radius: float, degrees: float, centre: Point = (0, 0)) -> Point:
    """The point at an angle measured clockwise from straight up."""
    angle = math.radians(degrees)
    return centre[0] + radius * math.sin(angle), centre[1] - radius * math.cos(angle)


def polygon(points: Iterable[Point]) -> str:
    return f"M{coordinates(points)}Z"


def circle(x: float, y: float, radius: float) -> str:
    arc = f"a{number(radius)} {number(radius)} 0 1 0"
    return f"M{coordinates([(x - radius, y)])}{arc} {number(2 * radius)} 0{arc} {number(-2 * radius)} 0Z"


def lozenge(x: float, y: float, half_width: float, half_height: float) -> str:
    return polygon([(x, y - half_height), (x + half_width, y), (x, y + half_height), (x - half_width, y)])


def star(points: int, outer: float, inner: float, centre: Point = (0, 0)) -> str:
    return polygon(polar(inner if i % 2 else outer, i * 180 / points, centre) for i in range(2 * points))


def rounded_box(half_width: float, half_height: float, radius: float) -> str:
    """A rounded rectangle centred on the origin."""
    x, y, r = number(half_width), number(half_height), number(radius)
    flat_x, flat_y = number(half_width - radius), number(half_height - radius)
    arc = f"A{r} {r} 0 0 1"
    return (
        f"M-{flat_x} -{y}H{flat_x}{arc} {x} -{flat_y}V{flat_y}{arc} {flat_x} {y}"
        f"H-{flat_x}{arc} -{x} {flat_y}V-{flat_y}{arc} -{flat_x} -{y}Z"
    )


def symmetric(right_half: str) -> str:
    """Close an outline with its reflection in x = 0. It takes one absolute M, L, Q or C per segment."""
    segments: list[tuple[str, list[Point]]] = []
    for command, arguments in re.findall(r"([A-Za-z])([^A-Za-z]*)", right_half):
        values = [float(value) for value in re.findall(r"-?[\d.]+", arguments)]
        if len(values) != {"M": 2, "L": 2, "Q": 4, "C": 6}.get(command):
            raise ValueError(f"cannot reflect the segment {command}{arguments}")
        segments.append((command, list(zip(values[::2], values[1::2], strict=True))))
    end_x, end_y = segments[-1][1][-1]
    outline = right_half + (f"L{coordinates([(-end_x, end_y)])}" if end_x else "")
    for i in range(len(segments) - 1, 0, -1):
        command, points = segments[i]
        backwards = [*reversed(points[:-1]), segments[i - 1][1][-1]]
        outline += command + coordinates((-x, y) for x, y in backwards)
    return outline + "Z"


def fill(outline: str, colour: str, edge: str = "", width: float = 1) -> str:
    border = f' stroke="{edge}" stroke-width="{number(width)}"' if edge else ""
    return f'<path d="{outline}" fill="{colour}"{border}/>\n'


def line(outline: str, colour: str, width: float = 1, cap: str = "round") -> str:
    ends = "" if cap == "round" else f' stroke-linecap="{cap}"'
    return f'<path d="{outline}" fill="none" stroke="{colour}" stroke-width="{number(width)}"{ends}/>\n'


def place(content: str, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0, name: str = "") -> str:
    """Group the content, scaled and turned about its origin, then moved. Tests find parts by name."""
    steps = [
        f"translate({coordinates([(x, y)])})" if x or y else "",
        f"rotate({number(turn)})" if turn else "",
        f"scale({scale:.3g})" if scale != 1 else "",
    ]
    label = f' id="{name}"' if name else ""
    transform = f' transform="{" ".join(filter(None, steps))}"' if any(steps) else ""
    return f"<g{label}{transform}>\n{content}</g>\n"


def flipped(content: str) -> str:
    return f'<g transform="scale(-1 1)">\n{content}</g>\n'


def both_sides(content: str) -> str:
    return content + flipped(content)


def both_ends(content: str) -> str:
    return content + place(content, turn=180)


def linear_gradient(name: str, *colours: str) -> str:
    """A gradient from the top left of a shape to its bottom right."""
    opening = f'<linearGradient id="{name}" x1="0" y1="0" x2="1" y2="1">'
    return f"<defs>{opening}{_stops(colours)}</linearGradient></defs>\n"


def radial_gradient(name: str, *colours: str) -> str:
    opening = f'<radialGradient id="{name}" cx="0.5" cy="0.5" r="0.7">'
    return f"<defs>{opening}{_stops(colours)}</radialGradient></defs>\n"


def _stops(colours: tuple[str, ...]) -> str:
    last = len(colours) - 1
    return "".join(f'<stop offset="{number(i / last)}" stop-color="{c}"/>' for i, c in enumerate(colours))


def document(width: int, height: int, content: str) -> str:
    """A whole file. The content is drawn about the centre, which makes symmetry a plain flip or turn."""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">\n'
        f'<g transform="translate({coordinates([(width / 2, height / 2)])})" fill-rule="evenodd"'
        f' stroke-linejoin="round" stroke-linecap="round">\n{content}</g>\n</svg>\n'
    )
