"""The window: the table or Solo 21, each with its controls."""

import traceback
from dataclasses import replace

from PySide6.QtCore import QByteArray, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QGuiApplication, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QLayout, QMainWindow, QStackedWidget, QWidget

from bjdesk.counting.checks import Miss
from bjdesk.engine.events import Event
from bjdesk.engine.plugins import PluginError
from bjdesk.preferences import Speed
from bjdesk.ui.app.menus import Menus
from bjdesk.ui.app.model import AppModel
from bjdesk.ui.app.screens import Screens
from bjdesk.ui.app.side_panel import SidePanel
from bjdesk.ui.counting.check_bar import CheckBar
from bjdesk.ui.counting.count_strip import CountStrip
from bjdesk.ui.felt.sounds import Speaker, sound_for
from bjdesk.ui.solo.bar import SoloBar
from bjdesk.ui.solo.view import SoloView
from bjdesk.ui.table.action_bar import ActionBar
from bjdesk.ui.table.model import TableModel
from bjdesk.ui.table.practice_strip import PracticeStrip
from bjdesk.ui.table.view import TableView
from bjdesk.ui.widgets.controls import column, row
from bjdesk.ui.widgets.messages import show_error, show_message
from bjdesk.ui.widgets.speech import announce
from bjdesk.ui.widgets.theme import apply_theme

SMALLEST = QSize(1024, 640)
_USUAL = QSize(1280, 800)
_COMMAND_KEYS = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier


class MainWindow(QMainWindow):
    def __init__(self, model: TableModel) -> None:
        super().__init__()
        self.model, self.settings = model, model.settings
        apply_theme(self.settings.now.theme)
        self.app = AppModel(model, self)
        self.screens = Screens(self.app, self)
        self.speaker = Speaker()
        self._faulty_plugins: set[str] = set()
        self.view, self.bar, self.side = TableView(model), ActionBar(model), SidePanel(model, self.app.coach)
        self.solo_view, self.solo_bar = SoloView(self.app.solo, self.settings), SoloBar(self.app.solo)
        self.practice_strip = PracticeStrip(model)
        self.count_strip, self.check_bar = (
            CountStrip(self.app.counter, self.settings),
            CheckBar(self.app.counter, model),
        )
        self.check_bar.hide()
        self._modes = QStackedWidget()
        self._add_mode(self.practice_strip, self.count_strip, row(self.view, self.side), self.bar, self.check_bar)
        self._add_mode(self.solo_view, self.solo_bar)
        self.setCentralWidget(self._modes)
        self.menus = Menus(self, self.app, self.screens)
        self._connect()
        self._place()
        self._retitle()
        self.focus_felt()

    def focus_felt(self) -> None:
        (
            self.solo_view if self.app.in_solo else self.check_bar.field if self.app.counter.checking else self.view
        ).setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # A key that is held down must not play the next hand too; only the arrows repeat.
        repeated = event.isAutoRepeat() and event.key() not in (Qt.Key.Key_Up, Qt.Key.Key_Down)
        bar = self.solo_bar if self.app.in_solo else self.check_bar if self.app.counter.checking else self.bar
        if event.key() == Qt.Key.Key_Escape and self.isFullScreen() and bar is self.bar and not self.model.confirmation:
            self.menus.full_screen.trigger()
        elif not repeated and not event.modifiers() & _COMMAND_KEYS:
            bar.press(event.key(), event.text())

    def resizeEvent(self, event: QResizeEvent) -> None:
        scale = max(round(min(self.width() / _USUAL.width(), self.height() / _USUAL.height()), 1), 1)
        for part in self.bar, self.solo_bar, self.check_bar, self.side, self.practice_strip, self.count_strip:
            part.set_scale(scale)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.screens.close_all()
        self.app.close()
        self.speaker.close()
        self.settings.blockSignals(True)  # failing to keep the window's place is not worth a message
        self.settings.change(replace(self.settings.now, geometry=bytes(self.saveGeometry().toBase64().data()).decode()))

    def _add_mode(self, *parts: QWidget | QLayout) -> None:
        mode, layout = QWidget(), column(*parts)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        mode.setLayout(layout)
        self._modes.addWidget(mode)

    def _connect(self) -> None:
        for part in self.bar, self.solo_bar, self.check_bar, self.side.coach, self.practice_strip:
            part.used.connect(self.focus_felt)
        for teller in self.model, self.app.solo:
            teller.narrated.connect(self._announce)
        for saver in self.model, self.settings, self.app.counter:
            saver.failed.connect(self._report_unsaved)
        for helper in self.app.coach, self.app.grader, self.app.solver:
            helper.failed.connect(self._report_error)
        self.app.solo.narrated.connect(self.side.write)
        self.view.simulate.clicked.connect(self.focus_felt)
        self.view.simulate.clicked.connect(self.screens.simulate_table)
        self.screens.sound_requested.connect(self._sound)
        self.app.mode_changed.connect(self._show_mode)
        self.bar.hint_wanted.connect(self.app.coach.hint)
        self.solo_bar.left.connect(lambda: self.app.set_solo(False))
        self.app.coach.changed.connect(self._mark_advice)
        self.app.counter.check_changed.connect(self._follow_check)
        self.model.plugin_failed.connect(self._report_plugin)
        self.app.counter.missed.connect(self._replay_count)
        self.model.table_replaced.connect(self._retitle)
        self.model.event_shown.connect(self._sound_event)
        self.model.bet_changed.connect(lambda: self._sound("chip"))
        self.app.solo.card_dealt.connect(lambda: self._sound("card"))
        self.settings.changed.connect(self._follow_settings)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._follow_settings)
        QTimer.singleShot(400, self, self._follow_settings)  # the first frame does not wait for the sound device

    def _show_mode(self) -> None:
        self._modes.setCurrentIndex(self.app.in_solo)
        self._retitle()
        self.focus_felt()

    def _place(self) -> None:
        room = self.screen().availableSize()
        self.setMinimumSize(SMALLEST.boundedTo(room))
        if not self.restoreGeometry(QByteArray.fromBase64(self.settings.now.geometry.encode())):
            self.resize(_USUAL.boundedTo(room * 0.94))

    def _retitle(self) -> None:
        self.setWindowTitle(f"{'Solo 21' if self.app.in_solo else self.model.title} – bjdesk")

    def _follow_settings(self) -> None:
        apply_theme(self.settings.now.theme)
        if self.settings.now.sound:
            self.speaker.open()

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

    def _announce(self, line: str) -> None:
        announce(self, line)

    def _sound_event(self, event: Event) -> None:
        name = sound_for(event, self.model.state)
        if name and not (name == "shuffle" and self.settings.now.speed is Speed.INSTANT):
            self._sound(name)

    def _sound(self, name: str) -> None:
        if self.settings.now.sound:
            self.speaker.play(name)

    def _report_unsaved(self, message: str) -> None:
        show_message(self, "That could not be saved", message)

    def _report_plugin(self, fault: PluginError) -> None:
        """A fault that comes again in every round is shown in a box once, and after that only in the log."""
        self.side.write(str(fault))
        if fault.plugin not in self._faulty_plugins:
            self._faulty_plugins.add(fault.plugin)
            details = "".join(traceback.format_exception(fault.__cause__)) if fault.__cause__ else ""
            goes_on = "Play goes on: wherever it fails, the standard rules and basic strategy take its place."
            show_message(self, f"The plug-in {fault.plugin} failed", f"{fault}\n\n{goes_on}", details)

    def _report_error(self, error: Exception) -> None:
        show_error(self, error)
