"""The words printed in arcs on the felt."""

import math
from dataclasses import dataclass

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QPainterPathStroker, QPen

from bjdesk.engine.description import NUMBER_WORDS
from bjdesk.engine.rules import Rules
from bjdesk.ui.views.paint import CREAM, GOLD, PALE_GOLD, centred, colour, draw_text, font, text_width

_RADIUS = 900
_BAND_DEGREES = 32


@dataclass(frozen=True)
class PrintLook:
    headline: str
    rule: str
    band: str
    extent = (570.0, 116.0)

    @classmethod
    def of(cls, rules: Rules) -> "PrintLook":
        rule = "Dealer hits soft 17" if rules.hit_soft_17 else "Dealer draws to 16 and stands on all 17s"
        band = ["INSURANCE PAYS 2 TO 1"] if rules.insurance else []
        if rules.charlie:
            band.append(f"{NUMBER_WORDS[rules.charlie].upper()} CARDS WIN")
        return cls(f"BLACKJACK PAYS {rules.payout.replace(':', ' TO ')}", rule, "  ·  ".join(band))

    def paint(self, painter: QPainter) -> None:
        painter.translate(0, -18 - _RADIUS)
        _draw_on_arc(painter, _RADIUS, self.headline, font(23, serif=True, spacing=2.6), colour(GOLD, 0.9))
        _draw_on_arc(
            painter, _RADIUS + 26, self.rule, font(13, bold=False, serif=True, spacing=0.7), colour(CREAM, 0.78)
        )
        if self.band:
            _draw_band(painter, _RADIUS + 56)
            _draw_on_arc(painter, _RADIUS + 56, self.band, font(12.5, serif=True, spacing=2.6), colour(PALE_GOLD, 0.8))


def _draw_band(painter: QPainter, radius: float) -> None:
    arc, ring, start = QPainterPath(), centred(2 * radius, 2 * radius), 270 - _BAND_DEGREES / 2
    arc.arcMoveTo(ring, start)
    arc.arcTo(ring, start, _BAND_DEGREES)
    outline = QPainterPathStroker(QPen(Qt.GlobalColor.black, 25, c=Qt.PenCapStyle.RoundCap))
    outline.setCurveThreshold(0.01)
    painter.setPen(QPen(colour(GOLD, 0.6), 1.1))
    painter.setBrush(colour("black", 0.12))
    painter.drawPath(outline.createStroke(arc))


def _draw_on_arc(painter: QPainter, radius: float, text: str, face: QFont, ink: QColor) -> None:
    start = -text_width(text, face) / 2
    for number, letter in enumerate(text):
        width = text_width(letter, face)
        painter.save()
        painter.rotate(-math.degrees((start + text_width(text[: number + 1], face) - width / 2) / radius))
        draw_text(painter, centred(width + 8, 30, 0, radius), letter, face, ink)
        painter.restore()
