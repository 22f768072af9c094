"""The review that ends a session."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QWidget

from bjdesk.review.wording import headline
from bjdesk.storage.people import Person
from bjdesk.ui.coach.grader_model import RoundGrader
from bjdesk.ui.review.mistakes import MistakesPicture
from bjdesk.ui.review.model import ReviewModel
from bjdesk.ui.review.picture import ReviewPicture
from bjdesk.ui.review.pictures import AccuracyPicture, BestHandPicture, LuckPicture, StandingsPicture
from bjdesk.ui.table.model import TableModel
from bjdesk.ui.widgets.controls import STRETCH, Choice, Dialog, Label, button, captioned, column, row

_SHARE_OF_WINDOW = 0.86


class ReviewDialog(Dialog):
    statistics_requested = Signal()
    retry_requested = Signal(object, int)  # the review, and the place of one of its mistakes

    def __init__(self, table: TableModel, grader: RoundGrader, parent: QWidget) -> None:
        super().__init__(parent, "Session Review", modal=True)
        self.model, now = ReviewModel(table, grader, self), table.settings.now
        self.headline, self.notes = Label("No rounds yet.", size=1.5, bold=True), Label(kind="faint", wrap=True)
        self.person: Choice[Person] = Choice({person: person.name for person in self.model.people})
        self.accuracy, self.best_hand = AccuracyPicture(now, 190), BestHandPicture(now, 300)
        self.standings, self.luck = StandingsPicture(now, 400), LuckPicture(now, 340)
        self.mistakes = MistakesPicture(now, 560)
        self.statistics = button("&Statistics", self._open_statistics)
        self.quit = button("&Quit", parent.close)
        self.again = button("&New Session", self._start_again)
        self.again.setToolTip("Starts the figures afresh at this table, with the bankrolls as they are.")
        self.back = button("Close", self.reject)
        self.back.setToolTip("Goes back to this session, whose figures run on.")
        self._lay_out()
        for each in self.findChildren(QPushButton):
            each.setAutoDefault(True)  # Enter presses the one that has the focus
        (self.back if self.model.broke else self.again).setDefault(True)
        self.model.changed.connect(self._show_review)
        self.person.activated.connect(lambda: self.model.show_person(self.person.value()))
        self.mistakes.again_requested.connect(self._try_again)
        self._show_review()
        self.accuracy.setFocus()  # not a button, which a key that was meant for the table would press
        self.resize(940, 500)
        self.resize(self.size().expandedTo(parent.size() * (_SHARE_OF_WINDOW / self.zoom)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Going broke opens the review unasked, so an Enter may have been meant for the table."""
        if not (self.model.broke and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)):
            super().keyPressEvent(event)

    def _lay_out(self) -> None:
        chooser = captioned("&Review of", self.person)
        self.notes.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        heading = row(self.headline, self.notes)
        heading.setStretch(1, 1)
        upper, lower = (
            _side_by_side(self.accuracy, self.best_hand, self.standings),
            _side_by_side(self.luck, self.mistakes),
        )
        footer = row(self.quit, self.statistics, *chooser, STRETCH, self.back, self.again)
        layout = column(heading, upper, lower, footer)
        layout.setSpacing(8)
        layout.setStretch(1, 1)
        layout.setStretch(2, 1)
        self.setLayout(layout)
        for part in chooser:
            part.setVisible(len(self.model.people) > 1)

    def _show_review(self) -> None:
        review = self.model.review
        for picture in self.accuracy, self.best_hand, self.standings, self.luck, self.mistakes:
            picture.show_review(review) if review else picture.hide()
        if review:
            self.person.set_value(review.person)
            self.headline.setText(headline(review))
            self.notes.setText(" ".join(review.notes))
            self.setAccessibleDescription(" ".join((headline(review), *review.notes)))

    def _try_again(self, mistake: int) -> None:
        self.accept()
        self.retry_requested.emit(self.model.review, mistake)

    def _start_again(self) -> None:
        self.accept()
        self.model.start_again()

    def _open_statistics(self) -> None:
        self.reject()
        self.statistics_requested.emit()


def _side_by_side(*pictures: ReviewPicture) -> QHBoxLayout:
    layout = row(*pictures)
    for picture in pictures:
        layout.setStretchFactor(picture, picture.minimumWidth())
    return layout
