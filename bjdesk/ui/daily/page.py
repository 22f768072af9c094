"""The Daily page: the chosen day, the calendar and the personal bests or, while a day is played, the felt."""

import time
from datetime import date

from PySide6.QtCore import Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QPushButton, QStackedLayout, QWidget

from bjdesk.daily.deals import HANDS
from bjdesk.engine.events import Event
from bjdesk.game.setup import DEFAULT_NAME
from bjdesk.storage.bests import DECISIONS_FOR_ACCURACY, Feat, personal_bests
from bjdesk.storage.owner import owners_names
from bjdesk.storage.people import Person
from bjdesk.ui.daily.days import CalendarPanel, short_date
from bjdesk.ui.daily.model import DailyModel
from bjdesk.ui.daily.result import DayPanel
from bjdesk.ui.daily.table import DailyTable
from bjdesk.ui.daily.today_model import Today
from bjdesk.ui.felt.sounds import sound_for
from bjdesk.ui.jobs.pool import JobPool
from bjdesk.ui.table.model import TableModel
from bjdesk.ui.widgets.controls import Tile, column, row
from bjdesk.ui.widgets.speech import announce
from bjdesk.ui.widgets.window_page import WindowPage

_FEATS = {
    Feat.RIGHT_RUN: ("Most right decisions in a row", "{:,.0f}", "Play at the table to set one"),
    Feat.ACCURACY: ("Best accuracy in a session", "{:.1%}", f"Needs {DECISIONS_FOR_ACCURACY} decisions"),
    Feat.WIN_RUN: ("Most wins in a row", "{:,.0f}", "Play at the table to set one"),
}


class DailyPage(WindowPage):
    sound_requested = Signal(str)

    def __init__(self, table: TableModel, today: Today, jobs: JobPool) -> None:
        super().__init__("Daily challenge")
        self._table = table
        model = self.model = DailyModel(today, table.settings, self._person(), jobs, self)
        self.day, self.days, self.table = DayPanel(model), CalendarPanel(model), DailyTable(model)
        self.best_day = Tile("Best daily score", "Only first tries count.")
        self.bests = {
            feat: Tile(title, "Within one session, outside practice.") for feat, (title, *_) in _FEATS.items()
        }
        self._lay_out()
        model.changed.connect(self._refresh)
        model.failed.connect(table.failed)
        model.playback.event_shown.connect(self._sound)
        self._refresh()

    def usual_button(self) -> QPushButton | None:
        return None if self.model.playing else self.day.copy if self.day.copy.isVisible() else self.day.play

    def finish(self) -> None:
        self.model.playback.skip()

    def showEvent(self, event: QShowEvent) -> None:
        self.model.catch_up_with_date()
        if not self.model.playing:
            self.model.person = self._person()
        self.show_bests()

    def hideEvent(self, event: QHideEvent) -> None:
        self.model.playback.skip()

    def show_bests(self) -> None:
        if not self.isVisible():
            return
        model, day = self.model, self.model.best_day
        if day:
            self.best_day.show_figure(f"{model.results[day].score} of {HANDS}", short_date(day))
        else:
            self.best_day.show_figure("–", "Finish a challenge to set one")
        bests = personal_bests(model.today.profile, model.person)
        for feat, (_, figure, lacking) in _FEATS.items():
            if best := bests.get(feat):
                when = date(*time.localtime(best.started)[:3])
                self.bests[feat].show_figure(figure.format(best.value), short_date(when))
            else:
                self.bests[feat].show_figure("–", lacking)

    def _person(self) -> Person:
        session = self._table.session
        return session.owner or Person([DEFAULT_NAME, *owners_names(session.profile)][-1], human=True)

    def _lay_out(self) -> None:
        top = row(self.day, self.days)
        top.setStretch(0, 3)
        top.setStretch(1, 2)
        whole = column(top, row(self.best_day, *self.bests.values()))
        whole.setStretch(0, 1)
        self._overview = QWidget()
        self._overview.setLayout(whole)
        self._modes = QStackedLayout(self)
        self._modes.addWidget(self._overview)
        self._modes.addWidget(self.table)

    def _refresh(self) -> None:
        playing = self.model.playing
        if not playing:
            self.day.refresh()
            self.days.refresh()
        self.usual_focus = self.table.felt if playing else self.day.play if self.day.copy.isHidden() else self.day.copy
        wanted = self.table if playing else self._overview
        if self._modes.currentWidget() is not wanted:
            self._modes.setCurrentWidget(wanted)
            self.usual_focus.setFocus()
            if not playing:
                self.show_bests()
                announce(self, self.day.banner.accessibleName())

    def _sound(self, event: Event) -> None:
        if self.isVisible() and (name := sound_for(event, self.model.playback.state)):
            self.sound_requested.emit(name)
