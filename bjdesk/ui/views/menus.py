"""The menus, and the dialogs that are open."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QDialog, QMenu

from bjdesk.game.preferences import CountChecks
from bjdesk.ui.models.table_model import Phase
from bjdesk.ui.views.coach_panel import LEVEL_TITLES, STANDARD_TITLES
from bjdesk.ui.views.dialog_names import make_dialog
from bjdesk.ui.views.dialogs import preferences

if TYPE_CHECKING:
    from bjdesk.ui.views.main_window import MainWindow

Keys = str | QKeySequence.StandardKey
_READOUTS = {"show_running_count": "&Running Count", "show_true_count": "&True Count", "show_decks_left": "&Decks Left"}
_CHECK_TITLES = {
    CountChecks.OFF: "&Never",
    CountChecks.RARELY: "Every &Dozen Rounds or So",
    CountChecks.SOMETIMES: "Every &Few Rounds",
    CountChecks.ALWAYS: "&Every Round",
}


class Menus(QObject):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window, self._model, self._settings = window, window.model, window.settings
        self.dialogs: dict[str, QDialog] = {}
        self._checks: dict[QAction, Callable[[], bool]] = {}
        self._enablers: dict[QAction, Callable[[], bool]] = {}
        bar = window.menuBar()
        self._build_game(bar.addMenu("&Game"))
        self._build_view(bar.addMenu("&View"))
        self._build_coach(bar.addMenu("&Coach"))
        self._build_train(bar.addMenu("&Train"))
        self._build_lab(bar.addMenu("&Lab"))
        self._build_help(bar.addMenu("&Help"))
        for signal in self._model.controls_changed, window.coach.changed, window.mode_changed:
            signal.connect(self._refresh)
        self._refresh()

    def close_dialogs(self) -> None:
        for dialog in list(self.dialogs.values()):
            dialog.close()

    def open(self, name: str) -> QDialog:
        """Brings the dialog forward if it is open already."""
        if name not in self.dialogs:
            dialog = self.dialogs[name] = make_dialog(name, self._window)
            dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            dialog.finished.connect(lambda: self.dialogs.pop(name, None))
            dialog.resize(dialog.size().boundedTo(self._window.screen().availableSize() * 0.96))
        dialog = self.dialogs[name]
        dialog.show()
        dialog.raise_()
        dialog.activateWindow()
        return dialog

    def simulate_table(self) -> None:
        from bjdesk.ui.views.lab.dialog import LabDialog

        lab = self.open("lab")
        assert isinstance(lab, LabDialog)
        lab.simulate_table()

    def _build_game(self, menu: QMenu) -> None:
        window, model = self._window, self._model

        def between_rounds() -> bool:
            return model.phase is Phase.BETTING and not window.in_solo

        def may_sit_out() -> bool:
            return between_rounds() and not model.watching and any(seat.style for seat in model.sitting.setup.seats)

        self._opener(menu, "&Table Set-up…", "setup", "Ctrl+T").triggered.connect(partial(window.set_solo, False))
        self._add(menu, "S&olo 21", lambda: window.set_solo(not window.in_solo), "Ctrl+1", lambda: window.in_solo)
        menu.addSeparator()
        self._enablers[self._add(menu, "Sit Out This &Round", model.sit_out, "Ctrl+R")] = may_sit_out
        self._enablers[self._add(menu, "&Undo Bet", model.undo_bet, QKeySequence.StandardKey.Undo)] = between_rounds
        self._enablers[self._add(menu, "&Leave Practice", model.leave_practice)] = lambda: model.sitting.practice
        menu.addSeparator()
        self._opener(menu, "&Statistics…", "statistics", "Ctrl+I")
        self._opener(menu, "&History…", "history", "Ctrl+B")
        self._enablers[self._opener(menu, "&End Sitting…", "summary", "Ctrl+E")] = lambda: not model.sitting.in_round
        menu.addSeparator()
        self._opener(menu, "E&xport…", "export")
        self._opener(menu, "Pro&files and Backups…", "profiles")
        menu.addSeparator()
        self._opener(menu, "&Preferences…", "preferences", "Ctrl+,").setMenuRole(QAction.MenuRole.PreferencesRole)
        self._add(menu, "&Quit", window.close, "Ctrl+Q").setMenuRole(QAction.MenuRole.QuitRole)

    def _build_view(self, menu: QMenu) -> None:
        window = self._window
        self._choices(menu.addMenu("&Speed"), "speed", preferences.SPEED_TITLES)
        self._switch(menu, "S&ound", "sound", "Ctrl+Shift+M")
        self._switch(menu, "Text &Log", "show_log", "Ctrl+L")
        menu.addSeparator()

        def toggle_full_screen() -> None:
            window.setWindowState(window.windowState() ^ Qt.WindowState.WindowFullScreen)

        self.full_screen = self._add(menu, "&Full Screen", toggle_full_screen, checked=window.isFullScreen)
        self.full_screen.setShortcuts(
            QKeySequence.keyBindings(QKeySequence.StandardKey.FullScreen) or [QKeySequence("F11")]
        )
        menu.aboutToShow.connect(self._refresh)

    def _build_coach(self, menu: QMenu) -> None:
        coach = self._window.coach
        self._add(
            menu, "Coach &Panel", lambda: coach.open_panel(not coach.panel_open), "Ctrl+K", lambda: coach.panel_open
        )
        self._choices(menu.addMenu("&Level"), "coach", LEVEL_TITLES)
        self._choices(menu.addMenu("&Graded By"), "standard", STANDARD_TITLES)
        menu.addSeparator()
        self._opener(menu, "Strategy &Chart…", "chart", "Ctrl+G")
        self._opener(menu, "&Hand Calculator…", "calculator", "Ctrl+J")
        self._opener(menu, "Strategy &Editor…", "editor", "Ctrl+Shift+E")

    def _build_train(self, menu: QMenu) -> None:
        self._opener(menu, "&Drills…", "drills", "Ctrl+D")
        self._add(menu, "&Practice Table", self._window.open_practice_table, "Ctrl+Shift+P")
        menu.addSeparator()
        self._opener(menu, "&My Count…", "count", "Ctrl+Y")

        def toggle_count() -> None:
            self._settings.change(**dict.fromkeys(_READOUTS, not self._settings.now.shows_count))

        self._add(menu, "&Show the Count", toggle_count, "Ctrl+Shift+C", lambda: self._settings.now.shows_count)
        readouts = menu.addMenu("&Figures Shown")
        for setting, title in _READOUTS.items():
            self._switch(readouts, title, setting)
        self._choices(menu.addMenu("&Count Checks"), "count_checks", _CHECK_TITLES)
        self._switch(menu, "Grade My &Bets", "grade_bets")
        menu.addSeparator()
        self._opener(menu, "&Would I Win?", "would I win", "Ctrl+Shift+W")

    def _build_lab(self, menu: QMenu) -> None:
        self._add(menu, "&Simulate This Table", self.simulate_table, "Ctrl+U")
        self._opener(menu, "&Open the Lab…", "lab", "Ctrl+Shift+U")

    def _build_help(self, menu: QMenu) -> None:
        self._opener(menu, "&How to Play", "how to play", QKeySequence.StandardKey.HelpContents)
        self._opener(menu, "Is the Shuffle &Fair?", "shoes")
        self._opener(menu, "&About bjdesk", "about").setMenuRole(QAction.MenuRole.AboutRole)

    def _add(
        self,
        menu: QMenu,
        title: str,
        act: Callable[[], object],
        keys: Keys = "",
        checked: Callable[[], bool] | None = None,
    ) -> QAction:
        action = menu.addAction(title)
        action.setShortcut(QKeySequence(keys))
        action.setAutoRepeat(False)
        action.setMenuRole(QAction.MenuRole.NoRole)  # macOS would take "Set-up" for the preferences
        action.triggered.connect(lambda: act())
        if checked:
            action.setCheckable(True)
            self._checks[action] = checked
        return action

    def _opener(self, menu: QMenu, title: str, name: str, keys: Keys = "") -> QAction:
        return self._add(menu, title, partial(self.open, name), keys)

    def _switch(self, menu: QMenu, title: str, setting: str, keys: str = "") -> None:
        def is_on() -> bool:
            return bool(getattr(self._settings.now, setting))

        self._add(menu, title, lambda: self._settings.change(**{setting: not is_on()}), keys, is_on)

    def _choices(self, menu: QMenu, setting: str, titles: Mapping[Any, str]) -> None:
        def is_chosen(value: object) -> bool:
            return getattr(self._settings.now, setting) is value

        group = QActionGroup(menu)
        for value, title in titles.items():
            choose = partial(self._settings.change, **{setting: value})
            group.addAction(self._add(menu, title, choose, checked=partial(is_chosen, value)))

    def _refresh(self) -> None:
        for action, checked in self._checks.items():
            action.setChecked(checked())
        for action, enabled in self._enablers.items():
            action.setEnabled(enabled())
