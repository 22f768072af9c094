"""The painted parts of the Tournaments page: an event to enter, a stop on the circuit, and the rivals."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QPainter, QPaintEvent, QRadialGradient
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from bjdesk.players.faces import Expression, face_of
from bjdesk.storage.rivals import Rivalry
from bjdesk.tournament.entrants import TEMPERS
from bjdesk.ui.felt.faces import draw_face
from bjdesk.ui.tournament.side import draw_wrapped
from bjdesk.ui.tournament.trophies import draw_trophy
from bjdesk.ui.widgets import theme
from bjdesk.ui.widgets.paint import (
    CREAM,
    GOLD,
    LEFT,
    MUTED,
    PALE_GOLD,
    centred,
    colour,
    draw_box,
    draw_text,
    font,
    smooth,
)

GREEN, NIGHT = ("#17784f", "#082f20"), ("#2b3440", "#12161c")


def draw_cloth(painter: QPainter, box: QRectF, tints: tuple[str, str], edge: float = 0.4) -> None:
    cloth = QRadialGradient(QPointF(box.center().x(), box.top() + box.height() / 4), max(box.width(), box.height()))
    cloth.setStops([(0, colour(tints[0])), (1, colour(tints[1]))])
    draw_box(painter, box, 9, QBrush(cloth), colour(GOLD, edge), 1 + (edge == 1))


class ClothButton(QPushButton):
    """A button that is a card of cloth, whose face is laid out for `size` and scaled to fit."""

    def __init__(self, title: str, tints: tuple[str, str], size: tuple[int, int], act: Callable[[], object]) -> None:
        super().__init__(title)
        self.detail = self.note = ""
        self._tints, self._size = tints, size
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.clicked.connect(lambda: act())

    def describe(self, detail: str, note: str) -> None:
        self.detail, self.note = detail, note
        self.setAccessibleDescription(f"{detail}. {note}")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        box, lit = QRectF(self.rect()).adjusted(2, 2, -2, -2), self.isEnabled() and self.underMouse()
        scale = min(box.width() / self._size[0], box.height() / self._size[1])
        with QPainter(self) as painter:
            smooth(painter)
            draw_cloth(painter, box, self._tints, 1 if self.hasFocus() or lit else 0.35)
            if lit:
                draw_box(painter, box, 9, colour("black" if self.isDown() else "white", 0.06))
            painter.translate(box.topLeft())
            painter.scale(scale, scale)
            self.paint_face(painter, QRectF(0, 0, box.width() / scale, box.height() / scale))

    def paint_face(self, painter: QPainter, box: QRectF) -> None:
        words = centred(box.width() - 26, self._size[1] - 20, box.center().x(), box.center().y())
        left, top, width = words.left(), words.top(), words.width()
        draw_text(painter, QRectF(left, top, width, 24), self.text(), font(18, serif=True), PALE_GOLD, LEFT)
        draw_text(painter, QRectF(left, top + 25, width, 16), self.detail, font(11), GOLD, LEFT)
        draw_wrapped(painter, words.adjusted(0, 46, 0, 0), self.note, 11.5, CREAM)


class CircuitCard(ClothButton):
    def __init__(self, title: str, key: str, act: Callable[[], object]) -> None:
        super().__init__(title, NIGHT, (140, 136), act)
        self.key, self.wins = key, 0

    def paint_face(self, painter: QPainter, box: QRectF) -> None:
        shelf = QRectF(0, 7, box.width(), box.height() - 62)
        if self.wins:
            glow = QRadialGradient(shelf.center(), min(shelf.height(), shelf.width()) * 0.6)
            glow.setStops([(0, colour("#ffe08a", 0.35)), (1, colour("#ffe08a", 0))])
            painter.fillRect(box, glow)
        draw_trophy(painter, shelf, self.key, won=bool(self.wins))
        line, open_now = QRectF(7, shelf.bottom() + 3, box.width() - 14, 17), self.isEnabled()
        draw_text(painter, line, self.text(), font(13, serif=True), PALE_GOLD if open_now else MUTED)
        draw_text(painter, line.translated(0, 16), self.detail, font(9.5, bold=False), MUTED)
        ink = theme.DARK.good if self.wins else GOLD if open_now else MUTED
        draw_text(painter, line.translated(0, 31), self.note, font(10.5, bold=open_now), ink)


class RivalsRow(QWidget):
    """Each character, with its temper and the person's record against it."""

    def __init__(self) -> None:
        super().__init__(accessibleName="Your record against each character")
        self._records: Mapping[str, Rivalry] = {}
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def show_records(self, records: Mapping[str, Rivalry]) -> None:
        self._records = records
        lines = (f"{name}: you were ahead {met.ahead}, behind {met.behind}." for name, met in records.items())
        self.setAccessibleDescription(" ".join(lines) or "You have met none of them yet.")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        tones, pitch = theme.colours(), self.width() / len(TEMPERS)
        scale = min(pitch / 84, self.height() / 80)
        with QPainter(self) as painter:
            smooth(painter)
            for number, (name, temper) in enumerate(TEMPERS.items()):
                met = self._records.get(name, Rivalry())
                lead = met.ahead - met.behind
                painter.resetTransform()
                painter.translate((number + 0.5) * pitch, self.height() / 2)
                painter.scale(scale, scale)
                look = Expression.SAD if lead > 0 else Expression.HAPPY if lead < 0 else Expression.CALM
                draw_face(painter, centred(44, 44, 0, -17), face_of(name, False, {}), look)
                draw_text(painter, centred(78, 14, 0, 15), f"{name} · {temper}", font(9.5), tones.text)
                ink = tones.good if lead > 0 else tones.bad if lead < 0 else tones.faint
                words = f"{met.ahead} – {met.behind}" if met.sessions else "Not met"
                draw_text(painter, centred(80, 14, 0, 30), words, font(11, bold=bool(met.sessions)), ink)
