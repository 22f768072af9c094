"""Colours, fonts and small drawing aids shared by the table and its controls."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QFont, QFontMetricsF, QLinearGradient, QPainter, QPainterPath, QPen

GOLD = "#e8c46a"
PALE_GOLD = "#f6e3ae"
CREAM = "#f7f3e8"
INK = "#14181d"
MUTED = "#a9b0b8"
WIN = "#1f9d55"
LOSS = "#b3323b"
PUSH = "#56626e"

NO_PEN = Qt.PenStyle.NoPen
NO_BRUSH = Qt.BrushStyle.NoBrush
CENTRE = Qt.AlignmentFlag.AlignCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter

_SERIFS = ["Palatino Linotype", "Palatino", "Vollkorn", "Noto Serif", "DejaVu Serif", "Liberation Serif"]
# Text is set this many times too large and scaled down, since a font's pixel size must be whole.
_FINE = 8


def colour(name: str, alpha: float = 1) -> QColor:
    made = QColor(name)
    made.setAlphaF(alpha)
    return made


def font(size: float, *, bold: bool = True, serif: bool = False, spacing: float = 0) -> QFont:
    """For `draw_text` and `text_width` only."""
    made = QFont()
    if serif:
        made.setFamilies(_SERIFS)
        made.setStyleHint(QFont.StyleHint.Serif)
    made.setPixelSize(max(round(size * _FINE), 1))
    made.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    made.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    made.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    for feature in "tnum", "lnum":  # digits of one width and height, so that a changing figure stands still
        made.setFeature(QFont.Tag(feature), 1)
    made.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, spacing * _FINE)
    return made


def text_width(text: str, face: QFont) -> float:
    return QFontMetricsF(face).horizontalAdvance(text) / _FINE


def elided(text: str, face: QFont, width: float) -> str:
    return QFontMetricsF(face).elidedText(text, Qt.TextElideMode.ElideRight, width * _FINE)


def draw_text(
    painter: QPainter, box: QRectF, text: str, face: QFont, ink: QColor | str, align: Qt.AlignmentFlag = CENTRE
) -> None:
    """Text that is too wide for its box is made smaller, never clipped."""
    metrics = QFontMetricsF(face)
    width = metrics.horizontalAdvance(text)
    scale = min(1 / _FINE, box.width() / max(width, 1))
    slack = box.width() - width * scale
    left = box.left() + (0 if align == LEFT else slack if align == RIGHT else slack / 2)
    painter.save()
    painter.translate(left, box.center().y() + metrics.capHeight() * scale / 2)
    painter.scale(scale, scale)
    if painter.transform().isRotating():
        outline = QPainterPath()  # glyphs would snap to whole pixels, and wobble along an arc
        outline.addText(QPointF(), face, text)
        painter.fillPath(outline, QColor(ink))
    else:
        painter.setFont(face)
        painter.setPen(QColor(ink))
        painter.drawText(QPointF(), text)
    painter.restore()


def centred(width: float, height: float, x: float = 0, y: float = 0) -> QRectF:
    return QRectF(x - width / 2, y - height / 2, width, height)


def shaded(box: QRectF, top: QColor | str, bottom: QColor | str) -> QBrush:
    gradient = QLinearGradient(box.topLeft(), box.bottomLeft())
    gradient.setColorAt(0, QColor(top))
    gradient.setColorAt(1, QColor(bottom))
    return QBrush(gradient)


def draw_box(
    painter: QPainter,
    box: QRectF,
    radius: float,
    fill: QBrush | QColor | None,
    edge: QColor | None = None,
    width: float = 1,
) -> None:
    painter.setPen(QPen(edge, width) if edge else NO_PEN)
    painter.setBrush(NO_BRUSH if fill is None else fill)
    painter.drawRoundedRect(box, radius, radius)


def draw_halo(painter: QPainter, box: QRectF, radius: float, reach: float, tint: QColor) -> None:
    """A soft shadow or glow, from layers: a blur effect costs ten times as much."""
    layers = round(4 + 1.5 * reach)
    layer = QColor(tint)
    layer.setAlphaF(1 - (1 - tint.alphaF()) ** (1 / layers))
    for step in range(layers):
        grow = reach * ((step + 1) / layers) ** 1.6
        draw_box(painter, box.adjusted(-grow, -grow, grow, grow), radius + grow, layer)


def smooth(painter: QPainter) -> None:
    hints = QPainter.RenderHint
    painter.setRenderHints(hints.Antialiasing | hints.TextAntialiasing | hints.SmoothPixmapTransform)
