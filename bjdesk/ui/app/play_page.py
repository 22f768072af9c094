"""The Play page: the table or Solo 21, each with its controls."""

import traceback
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QDialog, QLayout, QSizePolicy, QStackedWidget, QWidget

from bjdesk.counting.checks import Miss
from bjdesk.engine.events import Event
from bjdesk.engine.plugins import PluginError
from bjdesk.preferences import Speed
from bjdesk.ui.app.model import AppModel
from bjdesk.ui.app.side_panel import SidePanel
from bjdesk.ui.app.table_guides import TableGuides
from bjdesk.ui.casino.strip import CasinoStrip
from bjdesk.ui.counting.check_bar import CheckBar
from bjdesk.ui.counting.count_strip import CountStrip
from bjdesk.ui.felt.bar import COMMAND_KEYS, bar_scale
from bjdesk.ui.felt.sounds import Speaker, sound_for
from bjdesk.ui.solo.bar import SoloBar
from bjdesk.ui.solo.view import SoloView
from bjdesk.ui.table.action_bar import ActionBar
from bjdesk.ui.table.model import Phase
from bjdesk.ui.table.practice_strip import PracticeStrip
from bjdesk.ui.table.view import TableView
from bjdesk.ui.widgets.controls import column, row
from bjdesk.ui.widgets.keys import key_text
from bjdesk.ui.widgets.messages import show_message
from bjdesk.ui.widgets.speech import announce, listening

if TYPE_CHECKING:
    from bjdesk.ui.review.retry_model import RetryRequest


class PlayPage(QWidget):
    def __init__(self, app: AppModel) -> None:
        super().__init__()
        self.app, self.settings = app, app.settings
        model = self.model = app.table
        self.speaker = Speaker()
        self._untold: list[str] = []
        self._faulty_plugins: set[str] = set()
        self.view, self.bar, self.side = TableView(model), ActionBar(model), SidePanel(model, self.app.coach)
        self.solo_view, self.solo_bar = SoloView(self.app.solo, self.settings), SoloBar(self.app.solo)
        self.practice_strip, self.casino_strip = PracticeStrip(model), CasinoStrip(app.casino, model)
        self.count_strip, self.check_bar = (
            CountStrip(self.app.counter, self.settings),
            CheckBar(self.app.counter, model),
        )
        self.check_bar.hide()
        self.guides = TableGuides(model, app.jobs, self.view)
        self._modes = QStackedWidget()
        felt = row(self.view, self.side)
        self._add_mode(self.practice_strip, self.count_strip, felt, self.casino_strip, self.bar, self.check_bar)
        self._add_mode(self.solo_view, self.solo_bar)
        self._modes.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)  # its parts follow its size
        layout = column(self._modes)
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)
        self._connect()

    def focus_felt(self) -> None:
        (
            self.solo_view if self.app.in_solo else self.check_bar.field if self.app.counter.checking else self.view
        ).setFocus()

    def retry_mistakes(self, request: "RetryRequest") -> None:
        from bjdesk.ui.review.retry_model import MistakeRetries

        retries, strip = MistakeRetries(self.model, self.app.jobs, request), self.practice_strip
        retries.changed.connect(strip.show_retry)
        strip.again_requested.connect(retries.repeat)
        strip.next_requested.connect(retries.go_on)
        strip.back_requested.connect(retries.go_back)
        retries.deal(request.first)

    def play_sound(self, name: str) -> None:
        if self.settings.now.sound:
            self.speaker.play(name)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # A key that is held down must not play the next hand too; only the arrows repeat.
        repeated = event.isAutoRepeat() and event.key() not in (Qt.Key.Key_Up, Qt.Key.Key_Down)
        bar = self.solo_bar if self.app.in_solo else self.check_bar if self.app.counter.checking else self.bar
        asking = self.model.confirmation or self.model.doubling_for is not None
        if event.key() == Qt.Key.Key_Escape and bar is self.bar and not asking:
            event.ignore()  # it is the window's, to leave the full screen
        elif not repeated and not event.modifiers() & COMMAND_KEYS:
            text = key_text(event)
            if not self.casino_strip.press(text):
                bar.press(event.key(), text)

    def resizeEvent(self, event: QResizeEvent) -> None:
        scale = bar_scale(self.size())
        for bar in self.bar, self.solo_bar, self.check_bar:
            bar.set_scale(scale)
        for part in self.side, self.practice_strip, self.count_strip, self.casino_strip:
            part.set_scale(max(scale, 1))

    def _add_mode(self, *parts: QWidget | QLayout) -> None:
        mode, layout = QWidget(), column(*parts)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        mode.setLayout(layout)
        self._modes.addWidget(mode)

    def _connect(self) -> None:
        app = self.app
        self.model.held = self._attention_elsewhere
        for part in self.bar, self.solo_bar, self.check_bar, self.side.coach, self.practice_strip, self.casino_strip:
            part.used.connect(self.focus_felt)
        self.model.narrated.connect(self._tell_when_still)
        self.model.event_shown.connect(lambda: self._tell_when_still(""))
        self.side.coach.judged.connect(self._tell_when_still, Qt.ConnectionType.QueuedConnection)
        self.practice_strip.told.connect(self._tell_when_still, Qt.ConnectionType.QueuedConnection)
        app.solo.narrated.connect(lambda line: announce(self, line))
        app.solo.narrated.connect(self.side.write)
        app.mode_changed.connect(self._show_mode)
        self.bar.hint_wanted.connect(app.coach.hint)
        self.view.variant_requested.connect(self.guides.show_variant)
        for asker in self.view, self.bar:
            asker.pay_table_requested.connect(self.guides.show_pay_tables)
        self.solo_bar.left.connect(lambda: app.set_solo(False))
        app.coach.changed.connect(self._mark_advice)
        app.counter.check_changed.connect(self._follow_check)
        app.counter.missed.connect(self._replay_count)
        self.model.plugin_failed.connect(self._report_plugin)
        self.model.event_shown.connect(self._sound_event)
        self.model.bet_changed.connect(lambda: self.play_sound("chip"))
        app.solo.card_dealt.connect(lambda: self.play_sound("card"))
        self.settings.changed.connect(self._open_speaker)
        QTimer.singleShot(400, self, self._open_speaker)  # the first frame does not wait for the sound device

    def _attention_elsewhere(self) -> bool:
        """A table of computer players alone goes on beside a dialog, as its statistics are there to be watched."""
        if not self.model.slip.bets:
            return False
        dialogs = (each for each in QApplication.topLevelWidgets() if isinstance(each, QDialog) and each.isVisible())
        hidden = not self.view.isVisible() or self.window().isMinimized() or not self.isActiveWindow()
        return hidden or self.app.counter.checking or any(dialogs) or QApplication.activePopupWidget() is not None

    def _show_mode(self) -> None:
        self._modes.setCurrentIndex(self.app.in_solo)
        self.focus_felt()

    def _open_speaker(self) -> None:
        self.speaker.open() if self.settings.now.sound else self.speaker.close()

    def _mark_advice(self) -> None:
        advice = self.app.coach.advice
        self.bar.advise(advice.advised(self.app.coach.standard) if advice else None)

    def _follow_check(self) -> None:
        checking = self.app.counter.checking
        if checking == self.check_bar.isHidden():
            self.bar.setVisible(not checking)
            self.check_bar.setVisible(checking)
            self.focus_felt()

    def _replay_count(self, miss: Miss) -> None:
        from bjdesk.ui.counting.count_replay import CountReplayDialog

        CountReplayDialog(miss, self.settings.now.four_colours, self).show()

    def _tell_when_still(self, line: str) -> None:
        """Cards come faster than speech, so a screen reader gets them together, before the question that follows."""
        self._untold += [line] if line and listening() else []
        if self.model.phase is not Phase.SHOWING:
            announce(self, " ".join(self._untold))
            self._untold = []

    def _sound_event(self, event: Event) -> None:
        name = sound_for(event, self.model.state)
        if name and not (name == "shuffle" and self.settings.now.speed is Speed.INSTANT):
            self.play_sound(name)

    def _report_plugin(self, fault: PluginError) -> None:
        """A fault that comes again in every round is shown in a box once, and after that only in the log."""
        self.side.write(str(fault))
        if fault.plugin not in self._faulty_plugins:
            self._faulty_plugins.add(fault.plugin)
            details = "".join(traceback.format_exception(fault.__cause__)) if fault.__cause__ else ""
            goes_on = "Play goes on: wherever it fails, the standard rules and basic strategy take its place."
            show_message(self, f"The plug-in {fault.plugin} failed", f"{fault}\n\n{goes_on}", details)
