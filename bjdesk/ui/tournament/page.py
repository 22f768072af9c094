"""The Tournaments page: its home, an event or the drill on the felt, or an event's result."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QPushButton, QStackedLayout, QWidget

from bjdesk.game.tournaments.records import EventRecord, FinishedEvent, new_event
from bjdesk.ui.jobs.pool import JobPool
from bjdesk.ui.table.model import TableModel
from bjdesk.ui.tournament.custom import CustomEventDialog
from bjdesk.ui.tournament.drill_model import LastHandDrill
from bjdesk.ui.tournament.event_model import EventModel
from bjdesk.ui.tournament.home import TournamentsHome
from bjdesk.ui.tournament.model import TournamentsModel
from bjdesk.ui.tournament.result import EventResult
from bjdesk.ui.tournament.seat_model import SeatModel
from bjdesk.ui.tournament.table import EventTable
from bjdesk.ui.widgets.messages import ask
from bjdesk.ui.widgets.speech import announce
from bjdesk.ui.widgets.window_page import WindowPage


class TournamentsPage(WindowPage):
    sound_requested = Signal(str)
    history_requested = Signal(int)  # a finished event's id
    event_finished = Signal()
    failed = Signal(str)

    def __init__(self, table: TableModel, jobs: JobPool) -> None:
        super().__init__("Tournaments")
        self._settings, self._jobs = table.settings, jobs
        self.model = TournamentsModel(table, self)
        self.home, self.result = TournamentsHome(self.model), EventResult(table.settings, jobs)
        self.table: EventTable | None = None
        self._reviewed = 0
        self._modes = QStackedLayout(self)
        self._modes.addWidget(self.home)
        self._modes.addWidget(self.result)
        self.model.failed.connect(self.failed)
        self.failed.connect(table.failed)
        self.home.event_requested.connect(self.enter)
        self.home.resume_requested.connect(self._resume)
        self.home.custom_requested.connect(self._customise)
        self.home.drill_requested.connect(self._drill)
        self.result.again_requested.connect(self._play_again)
        self.result.history_requested.connect(lambda: self.history_requested.emit(self._reviewed))
        self.result.left.connect(self._go_home)
        self.usual_focus = self.home.events[0]
        self._resume()

    def usual_button(self) -> QPushButton | None:
        return self.result.back if self.result.isVisible() else None

    def finish(self) -> None:
        if self.table:
            self.table.model.close()
        self.result.model.stop()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.result.isVisible():
            self._go_home()
        else:
            super().keyPressEvent(event)

    def enter(self, record: EventRecord) -> None:
        """Starts a new event, once the person has agreed to give up any that is under way."""
        if under_way := self.model.under_way:
            question = f"You are in the middle of an event: {under_way.title}. Giving it up costs nothing."
            start = partial(self._start, record)
            ask(self, "An event is under way", question, {"Give It Up and Start": start, "Continue It": self._resume})
        else:
            self._start(record)

    def review(self, finished: FinishedEvent) -> None:
        self._reviewed = finished.id
        self.result.show_event(finished.record)
        self._turn_to(self.result, self.result.back)
        announce(self, self.result.banner.accessibleName())

    def _start(self, record: EventRecord) -> None:
        if self.model.enter(record):
            self.model.read()
            self._resume()

    def _resume(self) -> None:
        if record := self.model.under_way:
            model = EventModel(record, self.model.profile, self._settings, self._jobs, self)
            model.ended.connect(self.review)
            model.ended.connect(self.event_finished)
            self._sit_down(model)

    def _drill(self) -> None:
        self._sit_down(LastHandDrill(self.model.owner, self.model.profile, self._settings, self._jobs, self))

    def _customise(self) -> None:
        dialog = CustomEventDialog(self.model.owner, self.model.choices, self._jobs, self)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.chosen.connect(self.model.keep_custom)
        dialog.chosen.connect(self.enter)
        dialog.open()

    def _play_again(self, last: EventRecord) -> None:
        self.enter(new_event(last.title, last.owner, last.state.terms, last.state.entrants, last.trophy))

    def _sit_down(self, model: SeatModel) -> None:
        table = EventTable(model)
        table.sound_requested.connect(self.sound_requested)
        model.failed.connect(self.failed)
        model.left.connect(self._go_home)
        self._modes.addWidget(table)
        self._turn_to(table, table.felt)
        self.table = table
        model.begin()

    def _go_home(self) -> None:
        self._turn_to(self.home, self.home.events[0])
        if self.model.under_way:
            self.usual_focus = self.home.resume
            self.usual_focus.setFocus()

    def _turn_to(self, mode: QWidget, focus: QWidget) -> None:
        left, self.table = self.table, None
        if left:
            left.model.close()
            self.model.read()
        if mode is not self.result:
            self.result.model.stop()
        self._modes.setCurrentWidget(mode)
        self.usual_focus = focus
        if self.isVisible():
            focus.setFocus()
        if left:
            self._modes.removeWidget(left)
            left.deleteLater()
            left.model.deleteLater()
