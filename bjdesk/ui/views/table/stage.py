"""Moves pictures toward where they belong. Views say what lies where; this makes the motion between.

Everything is drawn from cached pixmaps with shadows baked in, and only what moves is repainted.
"""

import math
import time
from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from typing import Protocol

from PySide6.QtCore import QEasingCurve, QObject, QPointF, QRect, QRectF, Qt, QTimer
from PySide6.QtGui import QPainter, QPixmap, QPixmapCache, QRegion
from PySide6.QtWidgets import QWidget

from bjdesk.ui.views.paint import centred, smooth

_FRAME_MS = 16
_EASE = QEasingCurve(QEasingCurve.Type.OutCubic)
# Once a frame has spent this long making pixmaps, those that only changed size are stretched a little longer.
_RENDER_SECONDS = 0.004


class Look(Protocol):
    """A frozen dataclass: its `repr` is its key in the pixmap cache."""

    @property
    def extent(self) -> tuple[float, float]:
        """Width and height, with room for the shadow."""

    def paint(self, painter: QPainter) -> None:
        """Draw around the origin."""


@dataclass(frozen=True)
class Placement:
    key: Hashable
    look: Look
    centre: QPointF
    layer: float
    origin: QPointF | None = None  # where it comes from; without one it fades in
    exit: QPointF | None = None  # where it goes once it is no longer placed
    gone: bool = False  # it travels to `centre` and vanishes
    back: Look | None = None  # a card: it turns over when it arrives, or when this side was showing
    spin: float = 0  # degrees, lost on the way in
    delay: float = 0  # before it first appears, as a share of the move's time
    linger: float = 0  # likewise, before it leaves


def pixmap_of(look: Look, resolution: float) -> QPixmap:
    key, pixmap = f"{look!r}@{resolution:.3f}", QPixmap()
    if QPixmapCache.find(key, pixmap):
        return pixmap
    pixmap = QPixmap(*(2 * math.ceil(side * resolution / 2) for side in look.extent))
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        smooth(painter)
        painter.translate(pixmap.width() / 2, pixmap.height() / 2)
        painter.scale(resolution, resolution)
        look.paint(painter)
    QPixmapCache.insert(key, pixmap)
    return pixmap


class _Sprite:
    def __init__(self, placed: Placement) -> None:
        self.placed = placed
        self.at = self.start = placed.origin or placed.centre
        self.extent = self.start_extent = placed.look.extent
        self.began, self.seconds, self.progress = 0.0, 0.0, 1.0
        self.fading_in = placed.origin is None
        self.turning = placed.back is not None and placed.back != placed.look and placed.origin is not None
        self.spin = placed.spin
        self.pixmap: QPixmap | None = None
        self.stale = False

    def head_for(self, placed: Placement, now: float, seconds: float, wait: float = 0) -> None:
        self.start, self.start_extent, self.placed = self.at, self.extent, placed
        self.began, self.seconds, self.progress = now + wait, seconds, 0
        self.advance(now)

    def advance(self, now: float) -> None:
        self.progress = min(max((now - self.began) / self.seconds, 0), 1) if self.seconds else 1
        eased = _EASE.valueForProgress(self.progress)
        self.at = self.start + (self.placed.centre - self.start) * eased
        (from_width, from_height), (width, height) = self.start_extent, self.placed.look.extent
        self.extent = from_width + (width - from_width) * eased, from_height + (height - from_height) * eased
        if self.progress == 1:
            self.extent, self.fading_in, self.turning, self.spin = (width, height), False, False, 0

    @property
    def opacity(self) -> float:
        if self.progress == 0 and self.at == self.placed.origin:
            return 0  # it has not set out yet
        if self.placed.gone:
            return min(1, 2.5 * (1 - self.progress))
        return min(1, 2 * self.progress) if self.fading_in else 1

    @property
    def bounds(self) -> QRectF:
        width, height = (math.hypot(*self.extent),) * 2 if self.spin else self.extent
        return centred(width + 4, height + 4, self.at.x(), self.at.y())


class Stage(QObject):
    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        self._widget = widget
        self._scale = 1.0
        self._resolution = 1.0
        self._sprites: dict[Hashable, _Sprite] = {}
        self._timer = QTimer(self, interval=_FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)

    @property
    def moving(self) -> bool:
        return self._timer.isActive()

    @property
    def placements(self) -> list[Placement]:
        return [sprite.placed for sprite in self._sprites.values() if not sprite.placed.gone]

    def reset(self, scale: float) -> None:
        """`scale` is widget pixels for each unit of the placements."""
        self._scale, self._resolution = scale, scale * self._widget.devicePixelRatioF()
        self._sprites.clear()
        self._widget.update()

    def show(self, placements: Iterable[Placement], seconds: float) -> None:
        now, wanted = time.monotonic(), {placed.key: placed for placed in placements}
        for key, sprite in self._sprites.items():
            if key not in wanted and not sprite.placed.gone:
                old = sprite.placed
                self._touch(sprite)
                leaving = Placement(key, old.look, old.exit or old.centre, old.layer, gone=True)
                sprite.head_for(leaving, now, seconds if old.exit else seconds / 2, old.linger * seconds)
        for placed in wanted.values():
            self._place(placed, now, seconds)
        self._tick()

    def fling(self, placements: Iterable[Placement], seconds: float) -> None:
        """Things that only pass over the table."""
        for placed in placements:
            sprite = self._sprites[placed.key] = _Sprite(placed)
            sprite.head_for(placed, time.monotonic(), seconds, placed.delay * seconds)
        self._tick()

    def paint(self, painter: QPainter, area: QRegion) -> None:
        deadline = time.perf_counter() + _RENDER_SECONDS
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        ratio = self._widget.devicePixelRatioF()
        painter.scale(1 / ratio, 1 / ratio)
        for sprite in sorted(self._sprites.values(), key=lambda sprite: sprite.placed.layer):
            if sprite.pixmap is None or (sprite.stale and time.perf_counter() < deadline):
                sprite.pixmap, sprite.stale = pixmap_of(sprite.placed.look, self._resolution), False
            if area.intersects(self._on_screen(sprite)):
                self._paint_sprite(painter, sprite, sprite.pixmap)
        painter.restore()

    def _place(self, placed: Placement, now: float, seconds: float) -> None:
        sprite = self._sprites.get(placed.key)
        if sprite is None:
            if not placed.gone:
                sprite = self._sprites[placed.key] = _Sprite(placed)
                sprite.head_for(placed, now, seconds, placed.delay * seconds)
                self._touch(sprite)
            return
        old = sprite.placed
        turns = placed.back is not None and old.look == old.back and placed.look != placed.back
        if placed.look != old.look:
            only_resized = placed.back is not None and not turns and placed.back != old.back and seconds > 0
            sprite.stale, sprite.pixmap = only_resized, sprite.pixmap if only_resized else None
            if placed.back is None:
                self._touch(sprite)
                sprite.extent = sprite.start_extent = placed.look.extent  # stretched text would blur
        elif (placed.centre, placed.gone) == (old.centre, old.gone):
            sprite.placed = placed
            return
        self._touch(sprite)
        if turns or (placed.centre, placed.gone) != (old.centre, old.gone) or placed.look.extent != sprite.extent:
            sprite.turning, sprite.fading_in, sprite.spin = turns, False, 0
            sprite.head_for(placed, now, seconds)
            self._touch(sprite)
        sprite.placed = placed

    def _tick(self) -> None:
        now, moving = time.monotonic(), False
        for key, sprite in list(self._sprites.items()):
            if sprite.progress < 1 or sprite.stale:
                self._touch(sprite)
                sprite.advance(now)
                self._touch(sprite)
                moving = moving or sprite.progress < 1 or (sprite.stale and self._widget.isVisible())
            if sprite.placed.gone and sprite.progress == 1:
                del self._sprites[key]
        if not moving:
            self._timer.stop()
        elif not self._timer.isActive():
            self._timer.start()

    def _paint_sprite(self, painter: QPainter, sprite: _Sprite, pixmap: QPixmap) -> None:
        painter.setOpacity(sprite.opacity)
        x, y = round(sprite.at.x() * self._resolution), round(sprite.at.y() * self._resolution)
        if not (sprite.turning or sprite.spin or sprite.stale) and sprite.extent == sprite.placed.look.extent:
            painter.drawPixmap(x - pixmap.width() // 2, y - pixmap.height() // 2, pixmap)
            return
        width, height = (side * self._resolution for side in sprite.extent)
        if sprite.turning and sprite.placed.back:
            turn = math.cos(math.pi * min(sprite.progress / 0.8, 1))
            width *= abs(turn)
            pixmap = pixmap_of(sprite.placed.back, self._resolution) if turn > 0 else pixmap
        painter.save()
        painter.translate(x, y)
        painter.rotate(sprite.spin * (1 - _EASE.valueForProgress(sprite.progress)))
        painter.drawPixmap(centred(width, height), pixmap, QRectF(pixmap.rect()))
        painter.restore()

    def _touch(self, sprite: _Sprite) -> None:
        self._widget.update(self._on_screen(sprite))

    def _on_screen(self, sprite: _Sprite) -> QRect:
        box = sprite.bounds
        return QRectF(box.topLeft() * self._scale, box.size() * self._scale).toAlignedRect()
