"""Marks that every portrait is made of."""

import math
from collections.abc import Sequence
from itertools import pairwise

from ..palette import INK
from ..svg import Point, coordinates, fill, number, polar

LINE = 1.6
WHITE = "#fffdf7"


def outlined(outline: str, colour: str) -> str:
    return fill(outline, colour, INK, LINE)


def tint(outline: str, colour: str = INK, opacity: float = 0.16) -> str:
    """A wash through which what lies beneath still shows."""
    return f'<path d="{outline}" fill="{colour}" fill-opacity="{number(opacity)}"/>\n'


def overhanging(outline: str, colour: str) -> str:
    """Hair or a brim, with the shadow that it casts."""
    return f'<g transform="translate(0 3.5)">{tint(outline, "#4a1410", 0.2)}</g>\n' + outlined(outline, colour)


def ellipse(x: float, y: float, half_width: float, half_height: float) -> str:
    arc = f"a{number(half_width)} {number(half_height)} 0 1 0"
    return f"M{coordinates([(x - half_width, y)])}{arc} {number(2 * half_width)} 0{arc} {number(-2 * half_width)} 0Z"


def around(centre: Point, half_width: float, half_height: float, angles: Sequence[float]) -> list[Point]:
    """Whole points on an ellipse, at angles measured clockwise from straight up."""
    steps = (polar(1, angle) for angle in angles)
    return [(round(centre[0] + half_width * x), round(centre[1] + half_height * y)) for x, y in steps]


def curls(points: Sequence[Point], flatness: float = 0.6) -> str:
    """A closed outline that bulges between each point and the next. The points go clockwise."""
    outline = f"M{coordinates(points[:1])}"
    for start, end in pairwise([*points, points[0]]):
        radius = number(round(math.dist(start, end) * flatness, 1))
        outline += f"A{radius} {radius} 0 0 1 {coordinates([end])}"
    return outline + "Z"


def ringlets(points: Sequence[Point], radius: float = 4) -> str:
    """A small open curl at each point, each turned a little from the last."""
    arc = f"A{number(radius)} {number(radius)} 0 0 1"
    ends = (
        (polar(radius, 250 + 47 * (i % 4), at), polar(radius, 40 + 47 * (i % 4), at)) for i, at in enumerate(points)
    )
    return "".join(f"M{coordinates([start])}{arc} {coordinates([end])}" for start, end in ends)
