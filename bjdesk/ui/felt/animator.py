"""The animator, which moves sprites toward where they belong. Views say what lies where; this makes the motion between.

Everything is drawn from cached pixmaps with shadows baked in, and only what moves is repainted.
"""

import math
import time
from collections.abc import Hashable, Iterable
from dataclasses import dataclass, replace
from typing import Protocol

from PySide6.QtCore import QEasingCurve, QObject, QPointF, QRect, QRectF, Qt, QTimer
from PySide6.QtGui import QPainter, QPixmap, QPixmapCache, QRegion
from PySide6.QtWidgets import QWidget

from bjdesk.ui.widgets.paint import centred, smooth

_FRAME_MS = 16
_EASE = QEasingCurve(QEasingCurve.Type.OutCubic)
# Once a frame has spent this long making pixmaps, those that only changed size are stretched a little longer.
_RENDER_SECONDS = 0.004


class Sprite(Protocol):
    """Something that is drawn on the felt. A frozen dataclass: its `repr` is its key in the pixmap cache."""

    @property
    def extent(self) -> tuple[float, float]:
        """Width and height, with room for the shadow."""

    def paint(self, painter: QPainter) -> None:
        """Draw around the origin."""


@dataclass(frozen=True)
class Placement:
    key: Hashable
    sprite: Sprite
    centre: QPointF
    layer: float
    origin: QPointF | None = None  # where it comes from; without one it fades in
    exit: QPointF | None = None  # where it goes once it is no longer placed
    gone: bool = False  # it travels to `centre` and vanishes
    back: Sprite | None = None  # a card: it turns over when it arrives, or when this side was showing
    spin: float = 0  # degrees, lost on the way in
    delay: float = 0  # before it first appears, as a share of the move's time
    linger: float = 0  # likewise, before it leaves
    grow: float = 1  # its size when it first appears
    arc: float = 0  # how high it is thrown on its way


def pixmap_of(sprite: Sprite, resolution: float) -> QPixmap:
    key, pixmap = f"{sprite!r}@{resolution:.3f}", QPixmap()
    if QPixmapCache.find(key, pixmap):
        return pixmap
    pixmap = QPixmap(*(2 * math.ceil(side * resolution / 2) for side in sprite.extent))
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        smooth(painter)
        painter.translate(pixmap.width() / 2, pixmap.height() / 2)
        painter.scale(resolution, resolution)
        sprite.paint(painter)
    QPixmapCache.insert(key, pixmap)
    return pixmap


class _Moving:
    def __init__(self, placed: Placement) -> None:
        self.placed = placed
        self.at = self.start = placed.origin or placed.centre
        self.extent = self.start_extent = placed.grow * placed.sprite.extent[0], placed.grow * placed.sprite.extent[1]
        self.began, self.seconds, self.progress = 0.0, 0.0, 1.0
        self.fading_in = placed.origin is None
        self.turning = placed.back is not None and placed.back != placed.sprite and placed.origin is not None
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
        self.at -= QPointF(0, 4 * self.placed.arc * self.progress * (1 - self.progress))
        (from_width, from_height), (width, height) = self.start_extent, self.placed.sprite.extent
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


class Animator(QObject):
    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        self._widget = widget
        self._scale = 1.0
        self._resolution = 1.0
        self._items: dict[Hashable, _Moving] = {}
        self._timer = QTimer(self, interval=_FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)

    @property
    def moving(self) -> bool:
        return self._timer.isActive()

    @property
    def placements(self) -> list[Placement]:
        return [item.placed for item in self._items.values() if not item.placed.gone]

    def reset(self, scale: float) -> None:
        """`scale` is widget pixels for each unit of the placements."""
        self._scale, self._resolution = scale, scale * self._widget.devicePixelRatioF()
        self._items.clear()
        self._widget.update()

    def show(self, placements: Iterable[Placement], seconds: float) -> None:
        now, wanted = time.monotonic(), {placed.key: placed for placed in placements}
        for key, item in self._items.items():
            if key not in wanted and not item.placed.gone:
                old = item.placed
                self._touch(item)
                leaving = Placement(key, old.sprite, old.exit or old.centre, old.layer, gone=True)
                item.head_for(leaving, now, seconds if old.exit else seconds / 2, old.linger * seconds)
        for placed in wanted.values():
            self._place(placed, now, seconds)
        self._tick()

    def swap(self, key: Hashable, sprite: Sprite) -> None:
        """Gives one thing another sprite of the same size, with no need to place everything again."""
        if (item := self._items.get(key)) and item.placed.sprite != sprite:
            item.placed, item.pixmap = replace(item.placed, sprite=sprite), None
            self._touch(item)

    def fling(self, placements: Iterable[Placement], seconds: float) -> None:
        """Things that only pass over the table."""
        for placed in placements:
            item = self._items[placed.key] = _Moving(placed)
            item.head_for(placed, time.monotonic(), seconds, placed.delay * seconds)
        self._tick()

    def paint(self, painter: QPainter, area: QRegion) -> None:
        deadline = time.perf_counter() + _RENDER_SECONDS
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        ratio = self._widget.devicePixelRatioF()
        painter.scale(1 / ratio, 1 / ratio)
        for item in sorted(self._items.values(), key=lambda item: item.placed.layer):
            if item.pixmap is None or (item.stale and time.perf_counter() < deadline):
                item.pixmap, item.stale = pixmap_of(item.placed.sprite, self._resolution), False
            if area.intersects(self._on_screen(item)):
                self._paint_sprite(painter, item, item.pixmap)
        painter.restore()

    def _place(self, placed: Placement, now: float, seconds: float) -> None:
        item = self._items.get(placed.key)
        if item is None:
            if not placed.gone:
                item = self._items[placed.key] = _Moving(placed)
                item.head_for(placed, now, seconds, placed.delay * seconds)
                self._touch(item)
            return
        old = item.placed
        turns = placed.back is not None and old.sprite == old.back and placed.sprite != placed.back
        if placed.sprite != old.sprite:
            only_resized = placed.back is not None and not turns and placed.back != old.back and seconds > 0
            item.stale, item.pixmap = only_resized, item.pixmap if only_resized else None
            if placed.back is None:
                self._touch(item)
                item.extent = item.start_extent = placed.sprite.extent  # stretched text would blur
        elif (placed.centre, placed.gone) == (old.centre, old.gone):
            item.placed = placed
            return
        self._touch(item)
        if turns or (placed.centre, placed.gone) != (old.centre, old.gone) or placed.sprite.extent != item.extent:
            item.turning, item.fading_in, item.spin = turns, False, 0
            item.head_for(placed, now, seconds)
            self._touch(item)
        item.placed = placed

    def _tick(self) -> None:
        now, moving = time.monotonic(), False
        for key, item in list(self._items.items()):
            if item.progress < 1 or item.stale:
                self._touch(item)
                item.advance(now)
                self._touch(item)
                moving = moving or item.progress < 1 or (item.stale and self._widget.isVisible())
            if item.placed.gone and item.progress == 1:
                del self._items[key]
        if not moving:
            self._timer.stop()
        elif not self._timer.isActive():
            self._timer.start()

    def _paint_sprite(self, painter: QPainter, item: _Moving, pixmap: QPixmap) -> None:
        painter.setOpacity(item.opacity)
        x, y = round(item.at.x() * self._resolution), round(item.at.y() * self._resolution)
        if not (item.turning or item.spin or item.stale) and item.extent == item.placed.sprite.extent:
            painter.drawPixmap(x - pixmap.width() // 2, y - pixmap.height() // 2, pixmap)
            return
        width, height = (side * self._resolution for side in item.extent)
        if item.turning and item.placed.back:
            turn = math.cos(math.pi * min(item.progress / 0.8, 1))
            width *= abs(turn)
            pixmap = pixmap_of(item.placed.back, self._resolution) if turn > 0 else pixmap
        painter.save()
        painter.translate(x, y)
        painter.rotate(item.spin * (1 - _EASE.valueForProgress(item.progress)))
        painter.drawPixmap(centred(width, height), pixmap, QRectF(pixmap.rect()))
        painter.restore()

    def _touch(self, item: _Moving) -> None:
        self._widget.update(self._on_screen(item))

    def _on_screen(self, item: _Moving) -> QRect:
        box = item.bounds
        return QRectF(box.topLeft() * self._scale, box.size() * self._scale).toAlignedRect()
