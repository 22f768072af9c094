"""The words printed in arcs on the felt."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QPainterPathStroker, QPen

from bjdesk.engine.description import NUMBER_WORDS
from bjdesk.engine.rules import Rules
from bjdesk.text.variants import printed_slogans, printed_terms
from bjdesk.ui.felt.layout import Geometry
from bjdesk.ui.widgets.paint import (
    CREAM,
    GOLD,
    LEFT,
    PALE_GOLD,
    RIGHT,
    centred,
    colour,
    draw_box,
    draw_text,
    font,
    text_width,
)

_RADIUS = 900
_BAND_DEGREES = 32
_TERMS_FROM, _TERMS_TO, _WIDEST_TERMS = 280, 560, 196  # across, from the middle
_CENTRE_Y = -18 - _RADIUS
_RULE_RADIUS, _BAND_RADIUS = _RADIUS + 26, _RADIUS + 56


@dataclass(frozen=True)
class PrintSprite:
    headline: str
    rule: str
    band: str
    extent = (570.0, 116.0)

    @classmethod
    def of(cls, rules: Rules) -> "PrintSprite":
        rule = "Dealer hits soft 17" if rules.hit_soft_17 else "Dealer draws to 16 and stands on all 17s"
        band = [slogan.upper() for slogan in printed_slogans(rules.variant)]
        band += ["INSURANCE PAYS 2 TO 1"] if rules.insurance and len(band) < 2 else []
        if rules.charlie:
            band.append(f"{NUMBER_WORDS[rules.charlie].upper()}-CARD CHARLIE")
        pays = f"Blackjack pays {rules.payout.replace(':', ' to ')}"
        if rules.classic:
            return cls(pays.upper(), rule, "  ·  ".join(band))
        return cls(rules.variant.title.upper(), f"{pays}  ·  {rule}", "  ·  ".join(band))

    def clear_of(self, boxes: Sequence[QRectF]) -> "PrintSprite":
        """Without the first line that any of these would cover in part, and the lines below it."""
        if _covered(_RADIUS, text_width(self.headline, _headline_face()), 20, boxes):
            return PrintSprite("", "", "")
        if _covered(_RULE_RADIUS, text_width(self.rule, _rule_face()), 14, boxes):
            return replace(self, rule="", band="")
        if _covered(_BAND_RADIUS, text_width(self.band, _band_face()), 12, boxes):
            return replace(self, band="")
        return self

    def paint(self, painter: QPainter) -> None:
        painter.translate(0, _CENTRE_Y)
        _draw_on_arc(painter, _RADIUS, self.headline, _headline_face(), colour(GOLD, 0.9))
        _draw_on_arc(painter, _RULE_RADIUS, self.rule, _rule_face(), colour(CREAM, 0.78))
        if self.band:
            _draw_band(painter, _BAND_RADIUS)
            _draw_on_arc(painter, _BAND_RADIUS, self.band, _band_face(), colour(PALE_GOLD, 0.8))


@dataclass(frozen=True)
class TermsSprite:
    """A printed box of hands and moves, with what each pays or costs."""

    terms: tuple[tuple[str, str], ...]
    width: float

    @property
    def extent(self) -> tuple[float, float]:
        return self.width + 4, self.box.height() + 4

    @property
    def box(self) -> QRectF:
        return centred(self.width, self._line * len(self.terms) + 10)

    @property
    def _line(self) -> float:
        return self.width / 11.5

    def paint(self, painter: QPainter) -> None:
        box, size = self.box, 0.76 * self._line
        plain, bold = font(size, bold=False, serif=True), font(size, serif=True)
        draw_box(painter, box, 7, colour("black", 0.14), colour(GOLD, 0.5), 1)
        for number, (what, pays) in enumerate(self.terms):
            line = QRectF(box.left() + 8, box.top() + 5 + self._line * number, box.width() - 16, self._line)
            draw_text(
                painter, line.adjusted(0, 0, -text_width(pays, bold) - 6, 0), what, plain, colour(CREAM, 0.9), LEFT
            )
            draw_text(painter, line, pays, bold, PALE_GOLD, RIGHT)


def terms_boxes(rules: Rules, geometry: Geometry) -> Iterator[tuple[TermsSprite, QPointF]]:
    """A variant's terms, half on either side of the arcs."""
    terms = printed_terms(rules.variant)
    outer, half = min(geometry.middle - 12, _TERMS_TO), (len(terms) + 1) // 2
    width, top = round(min(outer - _TERMS_FROM, _WIDEST_TERMS)), geometry.tray_box.bottom() + 8
    for side, part in (-1, terms[:half]), (1, terms[half:]):
        if part:
            sprite = TermsSprite(tuple(part), width)
            yield sprite, QPointF(geometry.middle + side * (outer - width / 2), top + sprite.box.height() / 2)


def _headline_face() -> QFont:
    return font(23, serif=True, spacing=2.6)


def _rule_face() -> QFont:
    return font(13, bold=False, serif=True, spacing=0.7)


def _band_face() -> QFont:
    return font(12.5, serif=True, spacing=2.6)


def _covered(radius: float, length: float, height: float, boxes: Sequence[QRectF]) -> bool:
    """The arc's highest and lowest points over a box are at the box's sides, or in the middle."""
    for box in boxes:
        left, right = max(box.left(), -length / 2), min(box.right(), length / 2)
        if left < right:
            ys = [_CENTRE_Y + math.sqrt(radius**2 - x**2) for x in (left, right, min(max(0, left), right))]
            if min(ys) - height / 2 < box.bottom() and max(ys) + height / 2 > box.top():
                return True
    return False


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
