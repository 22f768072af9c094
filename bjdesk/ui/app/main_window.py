"""The main window."""

from dataclasses import replace

from PySide6.QtCore import QByteArray, QSize, Qt
from PySide6.QtGui import QCloseEvent, QGuiApplication, QKeyEvent
from PySide6.QtWidgets import QMainWindow

from bjdesk.ui.app.menus import Menus
from bjdesk.ui.app.model import AppModel
from bjdesk.ui.app.play_page import PlayPage
from bjdesk.ui.app.screens import Screens
from bjdesk.ui.table.model import TableModel
from bjdesk.ui.widgets.messages import show_error, show_message
from bjdesk.ui.widgets.theme import apply_theme

SMALLEST = QSize(1024, 640)
_USUAL = QSize(1280, 800)


class MainWindow(QMainWindow):
    def __init__(self, model: TableModel) -> None:
        super().__init__()
        self.model, self.settings = model, model.settings
        apply_theme(self.settings.now.theme)
        self.app = AppModel(model, self)
        self.screens = Screens(self.app, self)
        self.play = PlayPage(self.app)
        self.setCentralWidget(self.play)
        self.menus = Menus(self, self.app, self.screens)
        self._connect()
        self._place()
        self._retitle()
        self.play.focus_felt()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.isFullScreen():
            self.menus.full_screen.trigger()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.screens.close_all()
        self.app.close()
        self.play.speaker.close()
        self.settings.blockSignals(True)  # failing to keep the window's place is not worth a message
        self.settings.change(replace(self.settings.now, geometry=bytes(self.saveGeometry().toBase64().data()).decode()))

    def _connect(self) -> None:
        for saver in self.model, self.settings, self.app.counter:
            saver.failed.connect(self._report_unsaved)
        for helper in self.app.coach, self.app.grader, self.app.solver:
            helper.failed.connect(self._report_error)
        self.play.simulate_requested.connect(self.screens.simulate_table)
        self.screens.sound_requested.connect(self.play.play_sound)
        for signal in self.app.mode_changed, self.model.table_replaced:
            signal.connect(self._retitle)
        self.settings.changed.connect(self._follow_settings)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._follow_settings)

    def _place(self) -> None:
        room = self.screen().availableSize()
        self.setMinimumSize(SMALLEST.boundedTo(room))
        if not self.restoreGeometry(QByteArray.fromBase64(self.settings.now.geometry.encode())):
            self.resize(_USUAL.boundedTo(room * 0.94))

    def _retitle(self) -> None:
        self.setWindowTitle(f"{'Solo 21' if self.app.in_solo else self.model.title} – bjdesk")

    def _follow_settings(self) -> None:
        apply_theme(self.settings.now.theme)

    def _report_unsaved(self, message: str) -> None:
        show_message(self, "That could not be saved", message)

    def _report_error(self, error: Exception) -> None:
        show_error(self, error)
