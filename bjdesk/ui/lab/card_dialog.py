"""A trip card as it will be printed, with its size to choose."""

from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from bjdesk.engine.errors import BjdeskError
from bjdesk.lab.trip_card import TripCard
from bjdesk.text.sentences import sentence
from bjdesk.ui.lab.card_page import CardSize, drawn_area, paint_card, portrait, print_card, save_card
from bjdesk.ui.setup.form import TaskDialog
from bjdesk.ui.widgets.controls import Choice, Label, button, captioned, close_box, column, row
from bjdesk.ui.widgets.file_chooser import choose_file


class _CardPreview(QWidget):
    def __init__(self, card: TripCard, size: Choice[CardSize]) -> None:
        super().__init__(accessibleName="The card as it will be printed")
        self._card, self._size = card, size
        size.currentIndexChanged.connect(lambda: self.update())

    def paintEvent(self, event: QPaintEvent) -> None:
        paper = drawn_area(self._size.value()).adjusted(-8, -8, 8, 8)
        scale = min(self.width() / paper.width(), self.height() / paper.height())
        with QPainter(self) as painter:
            painter.translate(QRectF(self.rect()).center())
            painter.scale(scale, scale)
            painter.translate(-paper.center())
            painter.fillRect(paper, QColor("white"))
            paint_card(painter, self._card, self._size.value())


class CardDialog(TaskDialog):
    def __init__(self, card: TripCard, parent: QWidget) -> None:
        super().__init__(parent, "Trip Card")
        self._card = card
        self.paper, self.remark = Choice({size: size.value for size in CardSize}), Label(wrap=True)
        self.save, self.print = button("&Save as PDF…", self._choose_file), button("&Print…", self._print)
        footer = row(*captioned("Si&ze", self.paper), self.remark, self.save, self.print, close_box(self))
        footer.setStretch(2, 1)
        layout = column(_CardPreview(card, self.paper), footer)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.grow_to(820, 1000)

    def save_to(self, path: Path) -> None:
        try:
            save_card(path, self._card, self.paper.value())
        except BjdeskError as error:
            self.remark.show_as(sentence(str(error)), "bad")
        else:
            self.remark.show_as(f"Saved as {path.name}.")

    def _choose_file(self) -> None:
        choose_file(self, "Save the Trip Card", {"PDF document (*.pdf)": ".pdf"}, self.save_to, save_as="trip-card")

    def _print(self) -> None:
        from PySide6.QtPrintSupport import QPrintDialog, QPrinter

        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        portrait(printer)
        if QPrintDialog(printer, self).exec():
            print_card(printer, self._card, self.paper.value())
