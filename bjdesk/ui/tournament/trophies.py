"""The trophies, as drawings on a grid of 100 by 120."""

import functools
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgRenderer

# Shade, body and highlight.
_COPPER, _SILVER, _GOLD = (
    ("#6b3418", "#c9773f", "#ffd0a3"),
    ("#59636f", "#b9c3ce", "#ffffff"),
    ("#8a6116", "#e3b544", "#fff3c2"),
)
_UNWON = "#2a333a", "#414c55", "#5c6872"
_STEM = "M45 72H55Q53 86 64 93V98H36V93Q47 86 45 72Z"
_SPADE = "M50 {0}c-4 6-10 9-10 14c0 5 7 6 9 2q0 4-3 7h8q-3-3-3-7c2 4 9 3 9-2c0-5-6-8-10-14Z"


class _Design(NamedTuple):
    metal: tuple[str, str, str]
    body: str
    wires: str  # handles and rings, behind the body
    engraving: str  # lines on the body
    emblem: str = ""  # filled with the shade


_DESIGNS = {
    "": _Design(
        _GOLD,
        f"M28 22H72C72 52 64 70 50 74C36 70 28 52 28 22ZM25 17H75V23H25Z{_STEM}",
        "M29 29H16Q16 52 37 58M71 29H84Q84 52 63 58",
        "M30 28H70",
        _SPADE.format(35),
    ),
    "kitchen": _Design(
        _COPPER,
        "M27 44H69V82Q69 93 58 93H38Q27 93 27 82ZM25 40H71V46H25ZM22 93H76L72 98H26Z",
        "M69 53Q87 52 86 66Q85 80 69 80M40 33Q35 27 40 22Q44 17 40 12M55 33Q50 27 55 22Q59 17 55 12",
        "M27 52H69M28 85H68",
        "M48 79C34 69 37 59 43 59Q47 59 48 63Q49 59 53 59C59 59 62 69 48 79Z",
    ),
    "harbour": _Design(
        _SILVER,
        f"M52 8Q78 30 80 56H52ZM47 18Q40 40 22 56H47ZM17 61H83Q78 76 66 77H34Q22 76 17 61Z{_STEM}",
        "M49.5 7V62",
        "M23 67H77M53 32H69M53 44H76",
    ),
    "downtown": _Design(
        _SILVER,
        "M50 4L57.5 22L77 23.5L62 36L67 55L50 45L33 55L38 36L23 23.5L42.5 22ZM44 50H56V64H61V78H67V98H33V78H39V64H44Z",
        "M50 40V56",
        "M50 30V6M50 30L75 24M50 30L66 53M50 30L34 53M50 30L25 24M50 54V96M44 68V96M56 68V96M38 82V96M62 82V96",
    ),
    "continental": _Design(
        _GOLD,
        f"M24 39A26 26 0 1 1 76 39A26 26 0 1 1 24 39Z{_STEM}",
        "M66 10A33 33 0 1 1 22 57",
        "M24 39H76M28 26H72M28 52H72M50 13V65M50 13Q24 39 50 65M50 13Q76 39 50 65",
    ),
    "masters": _Design(
        _GOLD,
        "M50 4C39 22 17 33 17 52C17 70 39 74 47 61Q47 84 35 93V98H65V93"
        "Q53 84 53 61C61 74 83 70 83 52C83 33 61 22 50 4Z",
        "",
        "M50 14C41 27 24 36 24 52C24 63 38 66 45 55M50 14C59 27 76 36 76 52C76 63 62 66 55 55",
        "M50 29L58 41L50 53L42 41Z",
    ),
    "championship": _Design(
        _GOLD,
        "M26 32H74C75 56 66 72 50 76C34 72 25 56 26 32ZM22 28H78V34H22Z"
        f"M33 27L29 9L41 18L50 3L59 18L71 9L67 27Z{_STEM}M40 79H60V84H40Z",
        "M26 38C4 22 2 58 35 66M74 38C96 22 98 58 65 66",
        "M27 39H73M33 23H67",
        "M50 43L53.5 51.5L62 52L55.5 58L57.5 66L50 61.5L42.5 66L44.5 58L38 52L46.5 51.5Z",
    ),
}


def draw_trophy(painter: QPainter, box: QRectF, key: str, *, won: bool = True) -> None:
    """A circuit event's own, or for any other key the plain cup. One that is yet to be won is grey."""
    _drawing(key if key in _DESIGNS else "", won).render(painter, box)


@functools.cache
def _drawing(key: str, won: bool) -> QSvgRenderer:
    design = _DESIGNS[key]
    shade, body, light = design.metal if won else _UNWON
    stops = zip((0, 0.22, 0.36, 0.6, 1), (shade, body, light, body, shade), strict=True)
    wood, edge = ("#33211a", "#5a3d2e") if won else ("#1d242a", "#303941")
    renderer = QSvgRenderer(
        f"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 120">
        <linearGradient id="metal" gradientUnits="userSpaceOnUse" x1="14" x2="86" y1="0" y2="0">
        {"".join(f'<stop offset="{at}" stop-color="{tint}"/>' for at, tint in stops)}</linearGradient>
        <ellipse cx="50" cy="116" rx="36" ry="3.5" fill="black" opacity="0.35"/>
        <g fill="none" stroke-linecap="round" stroke-linejoin="round">
        <path d="{design.wires or "M50 60V61"}" stroke="{body}" stroke-width="3.6"/>
        <path d="{design.body}" fill="url(#metal)" stroke="{shade}" stroke-width="0.8"/>
        <path d="{design.engraving}" stroke="{shade}" stroke-width="1" opacity="0.7"/>
        <path d="{design.emblem or "M50 60Z"}" fill="{shade}" opacity="0.85"/>
        <path d="M28 98H72V111H77V116H23V111H28Z" fill="{wood}" stroke="{edge}"/>
        <path d="M38 102H62V109H38Z" fill="url(#metal)"/></g></svg>""".encode()
    )
    renderer.setAspectRatioMode(Qt.AspectRatioMode.KeepAspectRatio)
    return renderer
