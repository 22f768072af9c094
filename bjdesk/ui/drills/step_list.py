"""The path as a list: each step with its goal and how near that is."""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPen, QPolygonF, QResizeEvent, QTransform
from PySide6.QtWidgets import QListWidget, QStyledItemDelegate, QStyleOptionViewItem

from bjdesk.drills.catalogue import REVIEW
from bjdesk.drills.path import Step
from bjdesk.ui.widgets import theme
from bjdesk.ui.widgets.paint import LEFT, NO_BRUSH, centred, colour, draw_box, draw_text, font, smooth

Index = QModelIndex | QPersistentModelIndex
# A step is drawn for type of this size, and scaled to the list's.
_TYPE, _LOWEST, _HIGHEST = 12, 42, 72


class StepList(QListWidget):
    """The path, as a list of steps. The review queue comes first, as a step with no number."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Steps")
        self.steps: Sequence[Step] = ()
        self.next: Step | None = None
        self.setItemDelegate(_StepPainter(self))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    @property
    def step(self) -> Step:
        return self.steps[max(self.currentRow(), 0)]

    def show_steps(self, steps: Sequence[Step], next_step: Step | None) -> None:
        self.steps, self.next = steps, next_step
        self.addItems([""] * (len(steps) - self.count()))
        for place, step in enumerate(steps):
            state = "Done" if step.done else "Next" if step == next_step else ""
            self.item(place).setText(". ".join(filter(None, (step.title, state, _remark(step)))))
        self.viewport().update()

    def select(self, key: str) -> None:
        self.setCurrentRow([step.key for step in self.steps].index(key))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.scheduleDelayedItemsLayout()


class _StepPainter(QStyledItemDelegate):
    def __init__(self, steps: StepList) -> None:
        super().__init__(steps)
        self._list = steps

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        room = (self._list.maximumViewportSize().height() - 1) // max(self._list.count(), 1)
        return QSize(100, round(min(max(room, _LOWEST * self._scale), _HIGHEST * self._scale)))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        steps, tones = self._list, theme.colours()
        step, box = steps.steps[index.row()], self._box(index)
        painter.save()
        smooth(painter)
        painter.scale(self._scale, self._scale)
        if index.row() == steps.currentRow():
            edge = colour(tones.accent, 1 if steps.hasFocus() else 0.4)
            draw_box(painter, box, 6, colour(tones.accent, 0.13), edge, 1.4)
        self._paint_mark(painter, step, index.row(), centred(28, 28, box.left() + 23, box.center().y()))
        words = QRectF(box.left() + 47, box.center().y() - _TYPE * 1.35, box.width() - 55, _TYPE * 1.4)
        draw_text(painter, words, step.title, font(_TYPE * 1.06), tones.faint if step.refusal else tones.text, LEFT)
        below = words.translated(0, _TYPE * 1.38)
        draw_text(painter, below, _remark(step), font(_TYPE * 0.92, bold=False), tones.faint, LEFT)
        if step == steps.next:
            tag = centred(46, 16, box.right() - 30, words.center().y())
            draw_box(painter, tag, 8, colour(tones.accent))
            draw_text(painter, tag, "NEXT", font(10, spacing=0.5), tones.on_accent)
        painter.restore()

    @property
    def _scale(self) -> float:
        return self._list.fontInfo().pixelSize() / _TYPE

    def _box(self, index: Index) -> QRectF:
        shrink = QTransform.fromScale(1 / self._scale, 1 / self._scale)
        return shrink.mapRect(QRectF(self._list.visualRect(index))).adjusted(3, 2, -3, -1)

    def _paint_mark(self, painter: QPainter, step: Step, number: int, disc: QRectF) -> None:
        tones = theme.colours()
        if step.done:
            draw_box(painter, disc, 14, colour(tones.good))
            painter.setPen(QPen(colour(tones.card), 2.4, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
            painter.drawPolyline(QPolygonF([disc.center() + QPointF(x, y) for x, y in ((-6, 0), (-2, 4.5), (6, -4.5))]))
        elif step.key == REVIEW:
            draw_box(painter, disc, 6, colour(tones.accent))
            draw_text(painter, disc.adjusted(3, 0, -3, 0), step.goal, font(13), tones.on_accent)
        else:
            ring = disc.adjusted(1.5, 1.5, -1.5, -1.5)
            painter.setBrush(NO_BRUSH)
            for tint, share in (tones.line, 1), (tones.good, 0 if step.refusal else step.progress):
                painter.setPen(QPen(colour(tint), 3, c=Qt.PenCapStyle.FlatCap))
                painter.drawArc(ring, 90 * 16, round(-360 * 16 * share))
            draw_text(painter, disc, str(number), font(12), tones.faint if step.refusal else tones.text)


def _remark(step: Step) -> str:
    return "Not needed at this table, or with your count" if step.refusal else step.status or f"Goal: {step.goal}"
