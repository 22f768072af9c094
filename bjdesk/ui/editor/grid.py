"""A chart's grid to paint on: select cells by keys or mouse, then choose a brush by its key or its button."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QKeySequence, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QMenu, QSizePolicy, QWidget

from bjdesk.strategy.chart import UPCARDS, Place
from bjdesk.ui.widgets import theme
from bjdesk.ui.widgets.chart_grid import ChartGrid, GridCell, Sheet
from bjdesk.ui.widgets.controls import row
from bjdesk.ui.widgets.keys import key_text
from bjdesk.ui.widgets.paint import INK, colour, draw_box, draw_text, font, smooth
from bjdesk.ui.widgets.zoom import zoom_of

Key, Held = Qt.Key, Qt.KeyboardModifier
ERASER_KEY = "Del"
_DIRECTIONS = {Key.Key_Left: (-1, 0), Key.Key_Right: (1, 0), Key.Key_Up: (0, -1), Key.Key_Down: (0, 1)}


class Brush(NamedTuple):
    value: str
    look: GridCell
    title: str
    key: str  # brushes that share one take turns
    meaning: str
    takes_turns: bool = True  # or its key reaches the same end through another brush


def plain_brush(value: str, text: str, title: str, key: str, meaning: str) -> Brush:
    tones = theme.colours()
    return Brush(value, GridCell(text, colour(tones.line), tones.text), title, key, meaning)


class PaintGrid(ChartGrid):
    """A chart's grid to paint on. `selected` is the cursor, and one end of a block that is being selected."""

    brushed = Signal(str)

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.selection: set[Place] = set()
        self.brushes: Sequence[Brush] = ()
        self._values: dict[Place, str] = {}
        self._anchor: Place | None = None
        self._kept: set[Place] = set()  # selected before this block was begun

    def show_cells(self, sheet: Sheet, values: dict[Place, str]) -> None:
        self._values = values
        self.selection &= values.keys()
        self._anchor = self._anchor if self._anchor in values else None
        self.show_sheet(sheet)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point, held = event.position(), event.modifiers()
        under = self._under(point)
        if not under or (event.button() is Qt.MouseButton.RightButton and under[0] in self.selection):
            return
        if held & Held.ShiftModifier:
            self._extend(under[-1])
            return
        self._kept = set(self.selection) if held & Held.ControlModifier else set()
        if self._kept >= set(under):
            self.selection, self._anchor = self._kept - set(under), None
            self.choose(under[0])
        else:
            self._anchor = under[0]
            self._extend(under[-1])

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        under = self._under(event.position())
        if under and self._anchor and event.buttons() & Qt.MouseButton.LeftButton and under[-1] != self.selected:
            self._extend(under[-1])

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        menu = QMenu(self)
        for brush in self.brushes:
            action = menu.addAction(f"{brush.meaning.replace('&', '&&')}\t{brush.key}")
            action.triggered.connect(lambda _checked=False, value=brush.value: self.brushed.emit(value))
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.popup(event.globalPos())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        typed = ERASER_KEY if event.key() in (Key.Key_Delete, Key.Key_Backspace) else key_text(event).upper()
        if direction := _DIRECTIONS.get(event.key()):  # type: ignore[call-overload]
            self._move(direction, extending=bool(event.modifiers() & Held.ShiftModifier))
        elif event.matches(QKeySequence.StandardKey.SelectAll):
            self.selection = set(self._values)
            self.choose(self.selected or next(iter(self._values)))
        elif event.modifiers() & (Held.ControlModifier | Held.AltModifier):
            event.ignore()
        elif turns := [brush.value for brush in self.brushes if brush.key == typed and brush.takes_turns]:
            held = {self._values[place] for place in self.selection}
            now = turns.index(min(held)) if len(held) == 1 and held <= set(turns) else -1
            self.brushed.emit(turns[(now + 1) % len(turns)])
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.sheet is None:
            return
        tones = theme.colours()
        with QPainter(self) as painter:
            smooth(painter)
            painter.setTransform(self.sheet.fitted(QRectF(self.rect())))
            for place in self.selection - {self.selected}:
                box = self.sheet.box(place).adjusted(0.6, 0.6, -0.6, -0.6)
                draw_box(painter, box, 3, colour(INK, 0.22), colour(tones.text), 1.3)

    def _under(self, point: QPointF) -> list[Place]:
        """A cell; or, on a row's name, all of its cells."""
        if self.sheet is None:
            return []
        point = self.sheet.fitted(QRectF(self.rect())).inverted()[0].map(point)
        places = [(row, up) for row, line in self.sheet.rows.items() if line.contains(point) for up in UPCARDS]
        return [place for place in places if self.sheet.box(place).contains(point)][:1] or places

    def _move(self, direction: tuple[int, int], *, extending: bool) -> None:
        """To the nearest cell that way, in the next block too."""
        assert self.sheet
        target, box = self.selected or (next(iter(self.sheet.rows)), UPCARDS[0]), self.sheet.box
        if self.selected:
            (across, down), start = direction, box(self.selected).center()
            steps = {place: box(place).center() - start for place in self._values}
            ahead = {
                place: (abs(step.x() * down + step.y() * across), step.manhattanLength())
                for place, step in steps.items()
                if step.x() * across + step.y() * down > 0 and (across or not step.x())
            }
            target = min(ahead, key=ahead.__getitem__, default=target)
        if not extending:
            self._anchor, self._kept = target, set()
        self._extend(target)

    def _extend(self, end: Place) -> None:
        assert self.sheet
        self._anchor = self._anchor or end
        block = self.sheet.box(self._anchor).united(self.sheet.box(end))
        inside = {place for place in self._values if block.contains(self.sheet.box(place).center())}
        self.selection = (self._kept & self._values.keys()) | inside
        self.choose(end)


class _BrushButton(QAbstractButton):
    def __init__(self, brush: Brush) -> None:
        super().__init__()
        self.brush = brush
        self.setText(brush.title)
        self.setAccessibleName(brush.meaning)
        self.setToolTip(f"{brush.meaning}. Key: {brush.key}")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the grid takes its key
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(40, 48) * zoom_of(self)

    def paintEvent(self, event: QPaintEvent) -> None:
        tones, look, zoom = theme.colours(), self.brush.look, zoom_of(self)
        whole = QRectF(0.5, 0.5, self.width() / zoom - 1, self.height() / zoom - 1)
        with QPainter(self) as painter:
            smooth(painter)
            painter.scale(zoom, zoom)
            edge = colour(tones.accent if self.underMouse() else tones.line)
            draw_box(painter, whole, 6, colour(tones.line if self.isDown() else tones.button), edge)
            swatch = QRectF(whole.center().x() - 14, 6, 28, 19)
            draw_box(painter, swatch, 3, look.fill)
            draw_text(painter, swatch, look.text, font(11.5), look.ink)
            draw_text(painter, QRectF(4, 27, whole.width() - 7, 17), self.text(), font(11.5, bold=False), tones.text)


class Palette(QWidget):
    """A button for each of a grid's brushes, which is also the key to its colours."""

    def __init__(self, grid: PaintGrid) -> None:
        super().__init__()
        self._grid, self._row = grid, row()
        self.buttons: dict[str, _BrushButton] = {}
        self._row.setContentsMargins(0, 0, 0, 0)
        self._row.setSpacing(4)
        self.setLayout(self._row)

    def offer(self, brushes: Sequence[Brush]) -> None:
        if brushes == self._grid.brushes:
            return
        self._grid.brushes = brushes
        while self.buttons:
            old = self.buttons.popitem()[1]
            old.hide()
            old.deleteLater()
        for brush in brushes:
            made = self.buttons[brush.value] = _BrushButton(brush)
            made.clicked.connect(lambda _checked=False, value=brush.value: self._use(value))
            self._row.addWidget(made, max(len(brush.title), 9))
            made.show()

    def _use(self, value: str) -> None:
        self._grid.setFocus()
        self._grid.brushed.emit(value)
