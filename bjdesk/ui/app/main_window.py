"""The main window."""

from dataclasses import replace

from PySide6.QtCore import QByteArray, QSize, Qt
from PySide6.QtGui import QCloseEvent, QGuiApplication, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QMainWindow, QWidget

from bjdesk import folders
from bjdesk.game.tournaments.waiting import waiting_title
from bjdesk.ui.app.due_model import DueReviews
from bjdesk.ui.app.icons import NavigationIcon
from bjdesk.ui.app.menus import Menus
from bjdesk.ui.app.model import AppModel
from bjdesk.ui.app.navigation import NavigationBar
from bjdesk.ui.app.pages import LEARN_PAGES, PageName, PageStack
from bjdesk.ui.app.play_page import PlayPage
from bjdesk.ui.app.screens import Screens
from bjdesk.ui.table.model import TableModel
from bjdesk.ui.widgets.controls import column
from bjdesk.ui.widgets.messages import show_error, show_message
from bjdesk.ui.widgets.theme import apply_theme

SMALLEST = QSize(940, 480)  # what a screen of 960 by 540 leaves within a window's frame
_USUAL = QSize(1280, 800)
_BARS_GROW_FROM = QSize(1150, 700)


class MainWindow(QMainWindow):
    def __init__(self, model: TableModel) -> None:
        super().__init__()
        self.model, self.settings = model, model.settings
        apply_theme(self.settings.now.theme)
        self.app = AppModel(model, self)
        self.play = PlayPage(self.app)
        self.pages = PageStack(self.app, self.play)
        self.screens = Screens(self.app, self.pages, self)
        self.menus = Menus(self, self.app, self.screens, self.pages)
        self.due = DueReviews(model, self.app.grader, self)
        self.navigation = NavigationBar("Navigation", 36, "#191d23", "#0e1114")
        self.learn_bar = NavigationBar("Learn", 30, "#1d2229", "#1d2229")
        self._fill_bars()
        self._lay_out()
        self._connect()
        self._place()
        self._name_profile()
        self._mark_daily()
        self._mark_tournaments()
        self.play.focus_felt()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.pages.at_table and event.text() and self.navigation.isAncestorOf(self.focusWidget() or self):
            self.play.focus_felt()  # the table's keys work from the bar too
            self.play.keyPressEvent(event)
        if event.key() != Qt.Key.Key_Escape or event.isAutoRepeat():
            return
        if not self.pages.at_table:
            self.pages.show_play()
        elif self.isFullScreen():
            self.menus.full_screen.trigger()

    def resizeEvent(self, event: QResizeEvent) -> None:
        scale = min(self.width() / _BARS_GROW_FROM.width(), self.height() / _BARS_GROW_FROM.height())
        for bar in self.navigation, self.learn_bar:
            bar.set_scale(max(round(scale, 1), 1))

    def closeEvent(self, event: QCloseEvent) -> None:
        self.screens.close_all()
        self.pages.finish()
        self.app.close()
        self.due.stop()
        self.play.speaker.close()
        self.settings.blockSignals(True)  # failing to keep the window's place is not worth a message
        self.settings.change(replace(self.settings.now, geometry=bytes(self.saveGeometry().toBase64().data()).decode()))

    def _fill_bars(self) -> None:
        bar, menus = self.navigation, self.menus
        if not self.menuBar().isNativeMenuBar():
            bar.add_tab(menus.fold_away(bar), NavigationIcon.MENU)
        bar.add_tab(menus.play, NavigationIcon.SPADE)
        bar.add_tab(menus.learn, NavigationIcon.CAP)
        bar.add_tab(menus.lab, NavigationIcon.FLASK)
        bar.add_tab(menus.daily, NavigationIcon.CALENDAR)
        bar.add_tab(menus.tournaments, NavigationIcon.CUP)
        bar.add_command(menus.statistics, NavigationIcon.BARS)
        bar.add_command(menus.cash_out, NavigationIcon.CHIPS)
        for action in menus.learn_pages:
            self.learn_bar.add_tab(action)

    def _lay_out(self) -> None:
        whole, layout = QWidget(), column(self.navigation, self.learn_bar, self.pages)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        whole.setLayout(layout)
        self.setCentralWidget(whole)

    def _connect(self) -> None:
        for saver in self.model, self.settings, self.app.counter:
            saver.failed.connect(self._report_unsaved)
        for helper in self.app.coach, self.app.grader, self.app.solver:
            helper.failed.connect(self._report_error)
        self.play.view.lobby_requested.connect(self.screens.lobby)
        self.play.view.player_requested.connect(self.screens.player_card)
        self.play.view.seat_requested.connect(self.screens.seat_picker)
        self.screens.retry_requested.connect(self.play.retry_mistakes)
        self.screens.sound_requested.connect(self.play.play_sound)
        self.screens.reviews_changed.connect(self.due.count_soon)
        self.screens.profiles_changed.connect(self._name_profile)
        self.due.changed.connect(self._show_due)
        self.app.today.changed.connect(self._mark_daily)
        self.pages.turned.connect(self._mark_tournaments)
        for signal in self.pages.turned, self.pages.caption_changed, self.model.renamed:
            signal.connect(self._follow_page)
        self.settings.changed.connect(self._follow_settings)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._follow_settings)

    def _place(self) -> None:
        room = self.screen().availableSize()
        self.setMinimumSize(SMALLEST.boundedTo(room))
        if not self.restoreGeometry(QByteArray.fromBase64(self.settings.now.geometry.encode())):
            self.resize(_USUAL.boundedTo(room * 0.94))

    def _name_profile(self) -> None:
        """Only where there are several."""
        folder = self.model.session.profile.folder
        self._profile_name = folders.name_of(folder) if folder and len(folders.profiles()) > 1 else ""
        self.navigation.show_caption(self._profile_name and f"Profile: {self._profile_name}")
        self._follow_page()

    def _follow_page(self) -> None:
        pages, table = self.pages, "Solo 21" if self.app.in_solo else self.model.title
        names = table if pages.at_table else pages.current.value, self._profile_name, "bjdesk"
        self.setWindowTitle(" – ".join(filter(None, names)))
        self.learn_bar.setVisible(pages.current in LEARN_PAGES)
        self.learn_bar.show_caption(pages.caption)

    def _show_due(self) -> None:
        due = self.due.number
        meaning = "1 mistake is due for review." if due == 1 else f"{due:,} mistakes are due for review."
        self.navigation.buttons[self.menus.learn].show_badge(due, meaning if due else "")

    def _mark_daily(self) -> None:
        self.navigation.buttons[self.menus.daily].show_dot("Today’s challenge is ready." * self.app.today.unplayed)

    def _mark_tournaments(self) -> None:
        title = "" if self.pages.current is PageName.TOURNAMENTS else waiting_title(self.model.session.profile)
        self.navigation.buttons[self.menus.tournaments].show_dot(title and f"An event is waiting for you: {title}.")

    def _follow_settings(self) -> None:
        apply_theme(self.settings.now.theme)

    def _report_unsaved(self, message: str) -> None:
        show_message(self, "That could not be saved", message)

    def _report_error(self, error: Exception) -> None:
        show_error(self, error)
