"""The review of a finished event, which a child process works out."""

from PySide6.QtCore import QObject, Signal

from bjdesk.engine.errors import BjdeskError
from bjdesk.game.tournaments.records import EventRecord, review_job
from bjdesk.text.sentences import sentence
from bjdesk.tournament.review import EventReview
from bjdesk.ui.jobs.pool import Job, JobPool, JobQueue


class EventReviewModel(QObject):
    changed = Signal()

    def __init__(self, jobs: JobPool, parent: QObject) -> None:
        super().__init__(parent)
        self.review: EventReview | None = None
        self.share_done, self.problem = 0.0, ""
        self._jobs = jobs
        self._queue: JobQueue | None = None

    def start(self, record: EventRecord, name: str) -> None:
        self.stop()
        self.review, self.share_done, self.problem = None, 0.0, ""
        self._queue = self._jobs.long_queue(self)
        self._queue.submit(Job(review_job, (record.state, name), self._finish, self._fail, self._advance))
        self.changed.emit()

    def stop(self) -> None:
        if self._queue:
            self._queue.close()
            self._queue.deleteLater()
        self._queue = None

    def _advance(self, share: float) -> None:
        self.share_done = share
        self.changed.emit()

    def _finish(self, review: EventReview) -> None:
        self.review = review
        self.changed.emit()

    def _fail(self, error: Exception) -> None:
        if not isinstance(error, BjdeskError):
            raise error
        self.problem = sentence(str(error))
        self.changed.emit()
