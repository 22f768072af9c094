"""The parts of the table that never move: the felt, the rail, the chip rack and the sign."""

import functools
import math
import random

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QImage,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPen,
    QRadialGradient,
)

from bjdesk.engine.description import limits
from bjdesk.engine.rules import Rules
from bjdesk.engine.variants import CLASSIC, VARIANTS, Variant
from bjdesk.engine.words import rules_title
from bjdesk.preferences import Felt
from bjdesk.text.numbers import plural
from bjdesk.ui.felt.chips import chip_colours
from bjdesk.ui.felt.layout import RAIL_WIDTH, Geometry
from bjdesk.ui.widgets.paint import (
    CREAM,
    GOLD,
    MUTED,
    centred,
    colour,
    draw_box,
    draw_halo,
    draw_text,
    elided,
    font,
    shaded,
    smooth,
)

SIGN_SIZE = 126, 60
FLOOR = "#0c0e11"
# Under the lamp, midway, and in the shade.
FELTS = {
    Felt.GREEN: ("#17855a", "#0d6343", "#053323"),
    Felt.BLUE: ("#2270a8", "#164f80", "#08233f"),
    Felt.RED: ("#9c2b3b", "#741b2a", "#380a13"),
    Felt.PURPLE: ("#62409a", "#462a74", "#1f1138"),
    Felt.SLATE: ("#4c5b69", "#34404c", "#161c23"),
}
# Each variant has a cloth of its own, in the order of VARIANTS, so that it is never mistaken for blackjack.
_VARIANT_FELTS = (
    ("#a5532a", "#7a3519", "#3a1507"),
    ("#12858f", "#0b5f6b", "#042c34"),
    ("#6d7a2a", "#4c561a", "#22280a"),
)
_LATTICE = 46


def paint_table(painter: QPainter, geometry: Geometry, felt: Felt, rules: Rules | None, title: str) -> None:
    """`painter` is in device pixels, so that the grain of the cloth stays fine at any size.

    Without `rules` there is no dealer, and so no chip rack or sign.
    """
    pixels = painter.viewport()
    smooth(painter)
    painter.save()
    painter.scale(pixels.width() / geometry.width, pixels.width() / geometry.width)
    variant = rules.variant if rules else CLASSIC
    _paint_cloth(painter, geometry, cloth_colours(felt, variant))
    if variant != CLASSIC:
        _paint_lattice(painter, geometry)
    painter.restore()
    painter.fillRect(pixels, QBrush(_grain()))
    painter.scale(pixels.width() / geometry.width, pixels.width() / geometry.width)
    _paint_rail(painter, geometry)
    if rules:
        _paint_rack(painter, geometry.rack)
        _paint_sign(painter, geometry.sign, title or rules_title(rules), rules)


def cloth_colours(felt: Felt, variant: Variant) -> tuple[str, str, str]:
    """`felt` is the person's choice, which holds for blackjack."""
    if variant == CLASSIC:
        return FELTS[felt]
    words = [*(word for word in VARIANTS if word != CLASSIC.word), variant.word]
    return _VARIANT_FELTS[words.index(variant.word) % len(_VARIANT_FELTS)]


def _paint_lattice(painter: QPainter, geometry: Geometry) -> None:
    """A faint pattern in the weave, which tells a variant's cloth apart without its colour."""
    height, reach = geometry.height, math.ceil((geometry.middle + geometry.height) / _LATTICE)
    starts = [geometry.middle + _LATTICE * line for line in range(-reach, reach + 1)]
    painter.setPen(QPen(colour("black", 0.07), 1.2))
    painter.drawLines([QLineF(x, 0, x + lean * height, height) for x in starts for lean in (-0.7, 0.7)])


@functools.cache
def _grain() -> QImage:
    side = 160
    image = QImage(random.Random(21).randbytes(side * side), side, side, side, QImage.Format.Format_Indexed8)
    specks = (
        QColor(0, 0, 0, (128 - n) // 9) if n < 128 else QColor(255, 255, 255, (n - 128) // 22) for n in range(256)
    )
    image.setColorTable([speck.rgba() for speck in specks])
    return image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)


def _paint_cloth(painter: QPainter, geometry: Geometry, shades: tuple[str, str, str]) -> None:
    reach, squash = geometry.width * 0.66, geometry.height / geometry.width * 1.35
    light = QRadialGradient(QPointF(geometry.middle, geometry.height * 0.42 / squash), reach)
    for stop, name in zip((0, 0.5, 1), shades, strict=True):
        light.setColorAt(stop, QColor(name))
    painter.save()
    painter.scale(1, squash)
    painter.fillRect(QRectF(-2, -2, geometry.width + 4, geometry.height / squash + 4), light)
    painter.restore()
    top = QRectF(0, 0, geometry.width, 26)
    painter.fillRect(top, shaded(top, colour("black", 0.35), colour("black", 0)))


def _rail_line(geometry: Geometry, outward: float) -> QPainterPath:
    across, down = (radius + outward for radius in geometry.rail_radii)
    oval = centred(2 * across, 2 * down, geometry.rail_centre.x(), geometry.rail_centre.y())
    line = QPainterPath(QPointF(oval.left(), -50))
    line.arcTo(oval, 180, 180)
    line.lineTo(oval.right(), -50)
    return line


def _paint_rail(painter: QPainter, geometry: Geometry) -> None:
    def stroke(outward: float, width: float, ink: QColor, style: Qt.PenStyle = Qt.PenStyle.SolidLine) -> None:
        painter.strokePath(_rail_line(geometry, outward), QPen(ink, width, style))

    floor = _rail_line(geometry, 0)
    floor.addRect(QRectF(-2000, -50, geometry.width + 4000, geometry.height + 100))
    painter.fillPath(floor, QColor(FLOOR))
    half = RAIL_WIDTH / 2
    for width in 30, 20, 12, 6:
        stroke(-half - 7, width, colour("black", 0.09))
    stroke(-half - 3, 9, QColor("#5a3419"))
    stroke(-half - 4.5, 3, QColor("#7b4a24"))
    stroke(-half - 7.5, 1.2, colour(GOLD, 0.85))
    # Ever narrower and lighter strokes round the padding.
    steps = 12
    for step in range(steps):
        lit = math.sin(math.pi / 2 * step / (steps - 1))
        leather = QColor(round(20 + 48 * lit), round(13 + 33 * lit), round(11 + 26 * lit))
        stroke(-5 * step / steps, RAIL_WIDTH * (1 - step / steps), leather)
    for outward in -half + 5, half - 6:
        stroke(outward, 0.9, colour("#c9a56a", 0.3), Qt.PenStyle.DashLine)


def _paint_rack(painter: QPainter, centre: QPointF) -> None:
    tubes, pitch = (500, 100, 25, 25, 5, 5, 5, 1), 29
    rack = centred(pitch * len(tubes) + 12, 38, centre.x(), centre.y() - 1)
    draw_halo(painter, rack.translated(0, 2), 6, 5, colour("black", 0.5))
    draw_box(painter, rack, 6, shaded(rack, "#0d0a08", "#2a1d17"), colour(GOLD, 0.55))
    for place, dollars in enumerate(tubes):
        body, spots = chip_colours(dollars)
        tube = QRectF(rack.left() + 7.5 + pitch * place, -2, pitch - 3, rack.bottom() - 3)
        draw_box(painter, tube, 1.5, body)
        for chip in range(int(tube.height() / 3)):
            y = tube.bottom() - 3 * (chip + 1)
            painter.fillRect(QRectF(tube.left() + (7 * chip + 5 * place) % 19, y, 5, 3), spots)
            painter.setPen(QPen(colour("black", 0.4), 0.5))
            painter.drawLine(QLineF(tube.left(), y, tube.right(), y))
        roundness = QLinearGradient(tube.topLeft(), tube.topRight())
        for stop, alpha in (0, 0.6), (0.35, 0), (0.6, 0.05), (1, 0.65):
            roundness.setColorAt(stop, colour("black", alpha))
        painter.fillRect(tube, roundness)


def _paint_sign(painter: QPainter, centre: QPointF, title: str, rules: Rules) -> None:
    sign, face = centred(*SIGN_SIZE, centre.x(), centre.y()), font(9.5, serif=True, spacing=0.8)
    draw_halo(painter, sign.translated(0, 3), 5, 6, colour("black", 0.5))
    draw_box(painter, sign, 6, shaded(sign, "#23272e", "#0e1013"), colour(GOLD, 0.7))
    lines = (
        (-17, elided(title.upper(), face, 140), face, GOLD),
        (0, limits(rules), font(13.5), CREAM),
        (17, plural(rules.decks, "deck"), font(10.5, bold=False), MUTED),
    )
    for y, words, face, ink in lines:
        draw_text(painter, centred(sign.width() - 14, 14, centre.x(), centre.y() + y), words, face, ink)
