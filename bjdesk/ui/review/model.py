"""The review on show, which fills in as grading catches up."""

from PySide6.QtCore import QObject, Signal

from bjdesk.review.session_review import SessionReview, review_of, session_totals
from bjdesk.storage.owner import owner_among
from bjdesk.storage.people import Person
from bjdesk.ui.coach.grader_model import RoundGrader
from bjdesk.ui.table.model import TableModel


class ReviewModel(QObject):
    changed = Signal()

    def __init__(self, table: TableModel, grader: RoundGrader, parent: QObject) -> None:
        super().__init__(parent)
        table.set_paused(table.watching)
        table.catch_up()
        self._table, self._session = table, table.session
        played = list(session_totals(self._session))
        self.people = [person for person in played if person.human] or played
        self.review: SessionReview | None = None  # until a round has been played
        if self.people:
            broke = [person for person in self.people if person.name in self._session.broke]
            first = broke or self.people
            self.show_person(owner_among(self._session.profile, first) or first[0])
        grader.graded.connect(self._refresh)
        grader.catch_up()

    @property
    def broke(self) -> bool:
        return any(person.name in self._session.broke for person in self.people)

    def show_person(self, person: Person) -> None:
        self.review = review_of(self._session, person)
        self.changed.emit()

    def start_again(self) -> None:
        self._table.start_again()
        self._table.set_paused(False)

    def _refresh(self) -> None:
        if self.review:
            self.show_person(self.review.person)
