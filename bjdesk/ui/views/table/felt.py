"""The parts of the table that never move: the felt, its print, the rail, the chip rack and the sign."""

import functools
import math
import random
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFont,
    QImage,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPainterPathStroker,
    QPen,
    QRadialGradient,
)

from bjdesk.engine.description import NUMBER_WORDS, limits
from bjdesk.engine.rules import Rules
from bjdesk.engine.words import rules_title
from bjdesk.game.preferences import Felt
from bjdesk.ui.views.paint import (
    CREAM,
    GOLD,
    PALE_GOLD,
    centred,
    colour,
    draw_box,
    draw_halo,
    draw_text,
    font,
    shaded,
    smooth,
    text_width,
)
from bjdesk.ui.views.table.chips import chip_colours
from bjdesk.ui.views.table.layout import RAIL_WIDTH, Geometry

FLOOR = "#0c0e11"
# Under the lamp, midway, and in the shade.
_FELTS = {
    Felt.GREEN: ("#17855a", "#0d6343", "#053323"),
    Felt.BLUE: ("#2270a8", "#164f80", "#08233f"),
    Felt.RED: ("#9c2b3b", "#741b2a", "#380a13"),
}
_PRINT_RADIUS = 900


class Print(NamedTuple):
    headline: str
    rule: str
    band: str = ""
    sign: tuple[str, str] | None = None  # without one there is no dealer: no chip rack, and the print sits higher


def table_print(rules: Rules) -> Print:
    rule = "Dealer hits soft 17" if rules.hit_soft_17 else "Dealer draws to 16 and stands on all 17s"
    band = ["INSURANCE PAYS 2 TO 1"] if rules.insurance else []
    if rules.charlie:
        band.append(f"{NUMBER_WORDS[rules.charlie].upper()} CARDS WIN")
    headline = f"BLACKJACK PAYS {rules.payout.replace(':', ' TO ')}"
    return Print(headline, rule, "  ·  ".join(band), (rules_title(rules).upper(), limits(rules)))


def paint_table(painter: QPainter, geometry: Geometry, felt: Felt, printed: Print) -> None:
    """`painter` is in device pixels, so that the grain of the cloth stays fine at any size."""
    pixels = painter.viewport()
    smooth(painter)
    painter.save()
    painter.scale(pixels.width() / geometry.width, pixels.width() / geometry.width)
    _paint_cloth(painter, geometry, felt)
    _paint_print(painter, geometry, printed)
    painter.restore()
    painter.fillRect(pixels, QBrush(_grain()))
    painter.scale(pixels.width() / geometry.width, pixels.width() / geometry.width)
    _paint_rail(painter, geometry)
    if printed.sign:
        _paint_rack(painter, geometry.rack)
        _paint_sign(painter, geometry.sign, *printed.sign)


@functools.cache
def _grain() -> QImage:
    side = 160
    image = QImage(random.Random(21).randbytes(side * side), side, side, side, QImage.Format.Format_Indexed8)
    specks = (
        QColor(0, 0, 0, (128 - n) // 9) if n < 128 else QColor(255, 255, 255, (n - 128) // 22) for n in range(256)
    )
    image.setColorTable([speck.rgba() for speck in specks])
    return image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)


def _paint_cloth(painter: QPainter, geometry: Geometry, felt: Felt) -> None:
    reach, squash = geometry.width * 0.66, geometry.height / geometry.width * 1.35
    light = QRadialGradient(QPointF(geometry.middle, geometry.height * 0.42 / squash), reach)
    for stop, name in zip((0, 0.5, 1), _FELTS[felt], strict=True):
        light.setColorAt(stop, QColor(name))
    painter.save()
    painter.scale(1, squash)
    painter.fillRect(QRectF(-2, -2, geometry.width + 4, geometry.height / squash + 4), light)
    painter.restore()
    top = QRectF(0, 0, geometry.width, 26)
    painter.fillRect(top, shaded(top, colour("black", 0.35), colour("black", 0)))


def _paint_print(painter: QPainter, geometry: Geometry, printed: Print) -> None:
    top = geometry.print_top if printed.sign else geometry.height * 0.16
    centre = QPointF(geometry.middle, top - _PRINT_RADIUS)
    _draw_on_arc(painter, centre, _PRINT_RADIUS, printed.headline, font(23, serif=True, spacing=2.6), colour(GOLD, 0.9))
    rule_face = font(13, bold=False, serif=True, spacing=0.7)
    _draw_on_arc(painter, centre, _PRINT_RADIUS + 26, printed.rule, rule_face, colour(CREAM, 0.78))
    if not printed.band:
        return
    radius, sweep = _PRINT_RADIUS + 56, 32
    arc, ring = QPainterPath(), centred(2 * radius, 2 * radius, centre.x(), centre.y())
    arc.arcMoveTo(ring, 270 - sweep / 2)
    arc.arcTo(ring, 270 - sweep / 2, sweep)
    outline = QPainterPathStroker(QPen(Qt.GlobalColor.black, 25, c=Qt.PenCapStyle.RoundCap))
    outline.setCurveThreshold(0.01)
    painter.setPen(QPen(colour(GOLD, 0.6), 1.1))
    painter.setBrush(colour("black", 0.12))
    painter.drawPath(outline.createStroke(arc))
    _draw_on_arc(painter, centre, radius, printed.band, font(12.5, serif=True, spacing=2.6), colour(PALE_GOLD, 0.8))


def _draw_on_arc(painter: QPainter, centre: QPointF, radius: float, text: str, face: QFont, ink: QColor) -> None:
    start = -text_width(text, face) / 2
    for number, letter in enumerate(text):
        width = text_width(letter, face)
        painter.save()
        painter.translate(centre)
        painter.rotate(-math.degrees((start + text_width(text[: number + 1], face) - width / 2) / radius))
        draw_text(painter, centred(width + 8, 30, 0, radius), letter, face, ink)
        painter.restore()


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


def _paint_sign(painter: QPainter, centre: QPointF, title: str, bets: str) -> None:
    sign = centred(122, 48, centre.x(), centre.y())
    draw_halo(painter, sign.translated(0, 3), 5, 6, colour("black", 0.5))
    draw_box(painter, sign, 5, shaded(sign, "#23272e", "#0e1013"), colour(GOLD, 0.7))
    draw_text(painter, centred(108, 14, centre.x(), centre.y() - 10), title, font(9.5, serif=True, spacing=0.8), GOLD)
    draw_text(painter, centred(108, 16, centre.x(), centre.y() + 9), bets, font(13), CREAM)
