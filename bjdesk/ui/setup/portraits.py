"""Portraits as widgets, and choosing one."""

from functools import partial

from PySide6.QtCore import QRectF, QSize, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from bjdesk.players.characters import BIOS
from bjdesk.players.faces import OWN_FACES
from bjdesk.ui.felt.faces import draw_face
from bjdesk.ui.setup.card_grid import CardButton, CardGrid
from bjdesk.ui.widgets.paint import centred, draw_box, smooth
from bjdesk.ui.widgets.theme import colours
from bjdesk.ui.widgets.zoom import zoom_of

_CHOICE_SIDE = 46


def chooses_face(name: str, human: bool) -> bool:
    """A character always wears their own."""
    return human or name not in BIOS


class Portrait(QWidget):
    def __init__(self, face: str, side: int) -> None:
        super().__init__()
        self.face = face
        self.setFixedSize(side, side)

    def show_face(self, face: str) -> None:
        self.face = face
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            smooth(painter)
            draw_face(painter, QRectF(self.rect()), self.face)


class _FaceButton(CardButton):
    def __init__(self, face: str) -> None:
        super().__init__(OWN_FACES[face], "")
        self._face = face
        self.setCheckable(True)
        self.setToolTip(OWN_FACES[face])

    def sizeHint(self) -> QSize:
        return QSize(_CHOICE_SIDE, _CHOICE_SIDE) * zoom_of(self)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        side, middle, tones = min(self.width(), self.height()) - 2, QRectF(self.rect()).center(), colours()
        ring = centred(side, side, middle.x(), middle.y())
        with QPainter(self) as painter:
            smooth(painter)
            fill = QColor(tones.accent) if self.isChecked() else QColor(tones.line) if self.underMouse() else None
            draw_box(painter, ring, 9, fill, QColor(tones.text) if self.hasFocus() else None, 2)
            draw_face(painter, ring.adjusted(2, 2, -2, -2), self._face)


class FaceChooser(CardGrid):
    """The faces that people and custom players may wear."""

    chosen = Signal(str)

    def __init__(self) -> None:
        super().__init__(_CHOICE_SIDE - 6, len(OWN_FACES), gap=0)
        self.setAccessibleName("Face")
        self.buttons = {face: _FaceButton(face) for face in OWN_FACES}
        self.show_cards(list(self.buttons.values()))
        for face, choice in self.buttons.items():
            choice.clicked.connect(partial(self._choose, face))

    def mark(self, face: str) -> None:
        for each, choice in self.buttons.items():
            choice.setChecked(each == face)

    def _choose(self, face: str, _checked: bool = False) -> None:
        self.mark(face)
        self.chosen.emit(face)
