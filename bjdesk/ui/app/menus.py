"""The menus."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QActionGroup, QKeySequence, QShortcut
from PySide6.QtWidgets import QMainWindow, QMenu, QWidget

from bjdesk.preferences import CountChecks
from bjdesk.storage.totals import TOTALS
from bjdesk.ui.app.model import AppModel
from bjdesk.ui.app.pages import LEARN_PAGES, PageName, PageStack
from bjdesk.ui.app.screens import Screens
from bjdesk.ui.app.table_guides import TableGuides
from bjdesk.ui.settings import fields
from bjdesk.ui.settings.fields import Field, Value
from bjdesk.ui.settings.titles import LEVEL_TITLES, SPEED_TITLES, STANDARD_TITLES
from bjdesk.ui.table.model import Phase

Keys = str | QKeySequence.StandardKey
_LEARN, _LEARN_KEYS = "Learn", "Alt+T"  # for “train”: the Lab has L, and its other letters are taken on the pages
_READOUTS = {
    fields.SHOW_RUNNING_COUNT: "&Running Count",
    fields.SHOW_TRUE_COUNT: "&True Count",
    fields.SHOW_DECKS_LEFT: "&Decks Left",
}
_CHECK_TITLES = {
    CountChecks.OFF: "&Never",
    CountChecks.RARELY: "Every &Dozen Rounds or So",
    CountChecks.SOMETIMES: "Every &Few Rounds",
    CountChecks.ALWAYS: "&Every Round",
}


class Menus(QObject):
    """The menus, and the actions in them that the navigation shows too."""

    def __init__(self, window: QMainWindow, app: AppModel, screens: Screens, pages: PageStack) -> None:
        super().__init__(window)
        self._window, self._model, self._settings = window, app.table, app.settings
        self._app, self._screens, self._pages = app, screens, pages
        self._checks: dict[QAction, Callable[[], bool]] = {}
        self._enablers: dict[QAction, Callable[[], bool]] = {}
        bar = window.menuBar()
        self._build_game(bar.addMenu("&Game"))
        self._build_view(bar.addMenu("&View"))
        self._build_coach(bar.addMenu("&Coach"))
        self._build_learn(bar.addMenu(_LEARN))
        self._build_lab(bar.addMenu("&Lab"))
        self._build_help(bar.addMenu("&Help"))
        self._menus = [menu for menu in bar.findChildren(QMenu) if menu.menuAction() in bar.actions()]
        for signal in self._model.controls_changed, app.coach.changed, pages.turned:
            signal.connect(self._refresh)
        self._refresh()

    def fold_away(self, bar: QWidget) -> QAction:
        """Hides the menu bar, and gives the action that drops its menus down from `bar` instead."""
        window, folded = self._window, QMenu("Menu", self._window)
        titles = [menu.menuAction() for menu in self._menus]
        window.menuBar().hide()
        folded.addActions(titles)
        folded.aboutToHide.connect(bar.update)

        def drop_down(menu: QMenu | None) -> None:
            folded.popup(bar.mapToGlobal(bar.rect().bottomLeft()))
            if menu:
                folded.setActiveAction(menu.menuAction())
                menu.setActiveAction(menu.actions()[0])  # or the arrows would move among the titles

        for menu in self._menus:
            keys = QKeySequence(_LEARN_KEYS) if menu.title() == _LEARN else QKeySequence.mnemonic(menu.title())
            QShortcut(keys, window, partial(drop_down, menu))
        opener = QAction("Menu", self, shortcut=QKeySequence("F10"))
        opener.triggered.connect(lambda: drop_down(None))
        window.addActions([opener, *titles])  # a shortcut works only within something that shows
        return opener

    def _build_game(self, menu: QMenu) -> None:
        app, model = self._app, self._model

        def between_rounds() -> bool:
            return model.phase is Phase.BETTING and not app.in_solo

        def may_bet() -> bool:
            return between_rounds() and self._pages.at_table

        def may_cash_out() -> bool:
            if self._pages.current in (PageName.DAILY, PageName.TOURNAMENTS):
                return False  # it would seem to be for the chips on that page's own felt
            session = model.session
            return between_rounds() and any(
                totals.rounds for totals in TOTALS.everyone(session.profile, session.saved.session.id).values()
            )

        def may_sit_out() -> bool:
            return may_bet() and not model.watching and any(seat.spec for seat in model.session.setup.seats)

        def toggle_solo() -> None:
            app.set_solo(not (app.in_solo and self._pages.at_table))

        self._add(menu, "Lo&bby…", self._screens.lobby, "Ctrl+O").triggered.connect(partial(app.set_solo, False))
        self._add(menu, "&Table Set-up…", self._screens.setup, "Ctrl+T").triggered.connect(partial(app.set_solo, False))
        self._add(menu, "S&olo 21", toggle_solo, "Ctrl+1", lambda: app.in_solo)
        menu.addSeparator()
        self._enablers[self._add(menu, "Sit Out This &Round", model.sit_out, "Ctrl+R")] = may_sit_out
        self._enablers[self._add(menu, "&Undo Bet", model.undo_bet, QKeySequence.StandardKey.Undo)] = may_bet
        leave = self._at_table(self._add(menu, "&Leave Practice", model.leave_practice))
        self._enablers[leave] = lambda: model.session.practice
        menu.addSeparator()
        self.statistics = self._add(menu, "&Statistics…", self._screens.statistics, "Ctrl+I")
        self.statistics.setToolTip("Your results, your decisions and your luck")
        self._add(menu, "&History…", self._screens.history, "Ctrl+B")
        self.cash_out = self._at_table(self._add(menu, "&Cash Out…", self._screens.summary, "Ctrl+E"))
        self.cash_out.setToolTip("Between rounds, end this session and see how it went")
        self._enablers[self.cash_out] = may_cash_out
        menu.addSeparator()
        self._add(menu, "E&xport…", self._screens.export)
        self._add(menu, "Pro&files and Backups…", self._screens.profiles)
        menu.addSeparator()
        self._add(menu, "&Preferences…", self._screens.preferences, "Ctrl+,").setMenuRole(
            QAction.MenuRole.PreferencesRole
        )
        self._add(menu, "&Quit", self._window.close, "Ctrl+Q").setMenuRole(QAction.MenuRole.QuitRole)

    def _build_view(self, menu: QMenu) -> None:
        window, screens = self._window, self._screens
        self.play = self._page(menu, "&Play", self._pages.show_play, "Alt+1", PageName.PLAY)
        self.play.setToolTip("The table, as you left it")
        self.learn = self._page(menu, "L&earn", screens.learn, "Alt+2", *LEARN_PAGES)
        self.learn.setToolTip("Drills, the strategy chart and card counting")
        self.lab = self._page(menu, "L&ab", screens.lab, "Alt+3", PageName.LAB)
        self.lab.setToolTip("What a way of playing wins or loses, over millions of rounds")
        self.daily = self._page(menu, "&Daily Challenge", screens.daily, "Alt+4", PageName.DAILY)
        self.daily.setIconText("Daily")
        self.daily.setToolTip("Twenty hands a day, the same for everyone, and your personal bests")
        self.tournaments = self._page(menu, "&Tournaments", screens.tournaments, "Alt+5", PageName.TOURNAMENTS)
        self.tournaments.setToolTip("Play the other players for the most chips, and win the circuit’s trophies")
        menu.addSeparator()
        self._choices(menu.addMenu("&Speed"), fields.SPEED, SPEED_TITLES)
        self._switch(menu, "S&ound", fields.SOUND, "Ctrl+Shift+M")
        self._at_table(self._switch(menu, "Text &Log", fields.SHOW_LOG, "Ctrl+L"))
        menu.addSeparator()

        def toggle_full_screen() -> None:
            window.setWindowState(window.windowState() ^ Qt.WindowState.WindowFullScreen)

        self.full_screen = self._add(menu, "&Full Screen", toggle_full_screen, checked=window.isFullScreen)
        self.full_screen.setShortcuts(
            QKeySequence.keyBindings(QKeySequence.StandardKey.FullScreen) or [QKeySequence("F11")]
        )
        menu.aboutToShow.connect(self._refresh)

    def _build_coach(self, menu: QMenu) -> None:
        coach = self._app.coach

        def toggle_panel() -> None:
            coach.open_panel(not (coach.panel_open and self._pages.at_table))

        self._at_table(self._add(menu, "Coach &Panel", toggle_panel, "Ctrl+K", lambda: coach.panel_open))
        self._choices(menu.addMenu("&Level"), fields.COACH, LEVEL_TITLES)
        self._choices(menu.addMenu("&Graded By"), fields.STANDARD, STANDARD_TITLES)
        menu.addSeparator()
        self._chart = self._page(menu, "Strategy &Chart", self._screens.chart, "Ctrl+G", PageName.CHART)
        self._chart.setIconText("Chart")
        self._add(menu, "&Hand Calculator…", self._screens.calculator, "Ctrl+J")
        self._add(menu, "Strategy &Editor…", self._screens.editor, "Ctrl+Shift+E")

    def _build_learn(self, menu: QMenu) -> None:
        drills = self._page(menu, "&Drills", self._screens.drills, "Ctrl+D", PageName.DRILLS)
        self._add(menu, "&Practice Table", self._app.open_practice_table, "Ctrl+Shift+P")
        menu.addSeparator()
        count = self._page(menu, "&My Count", self._screens.count, "Ctrl+Y", PageName.COUNT)
        casino = self._page(menu, "Casin&o Conditions", self._screens.casino, "Ctrl+Shift+O", PageName.CASINO)
        self.learn_pages = drills, self._chart, count, casino

        def toggle_count() -> None:
            now, on = self._settings.now, not self._settings.now.shows_count
            self._settings.change(replace(now, show_running_count=on, show_true_count=on, show_decks_left=on))

        self._add(menu, "&Show the Count", toggle_count, "Ctrl+Shift+C", lambda: self._settings.now.shows_count)
        readouts = menu.addMenu("&Figures Shown")
        for setting, title in _READOUTS.items():
            self._switch(readouts, title, setting)
        self._choices(menu.addMenu("&Count Checks"), fields.COUNT_CHECKS, _CHECK_TITLES)
        self._switch(menu, "Check the &True Count Too", fields.CHECK_TRUE_COUNT)
        self._switch(menu, "Grade My &Bets", fields.GRADE_BETS)
        menu.addSeparator()
        self._add(menu, "&Would I Win?", self._screens.forecast, "Ctrl+Shift+W")

    def _build_lab(self, menu: QMenu) -> None:
        self._add(menu, "&Simulate This Table", self._screens.simulate_table, "Ctrl+U")
        self._add(menu, "&Plan a Trip", lambda: self._screens.lab().show_trip())
        self._add(menu, "&Open the Lab", self._screens.lab, "Ctrl+Shift+U")

    def _build_help(self, menu: QMenu) -> None:
        help_keys = [*QKeySequence.keyBindings(QKeySequence.StandardKey.HelpContents), QKeySequence("F1")]
        self._add(menu, "&How to Play", self._screens.how_to_play).setShortcuts(list(dict.fromkeys(help_keys)))
        guides = self._pages.findChild(TableGuides)
        assert guides
        variant = self._add(menu, "How This &Game Differs", guides.show_variant)
        self._enablers[variant] = lambda: not self._model.state.rules.classic
        pays = self._add(menu, "&Side Bet Odds", guides.show_pay_tables)
        self._enablers[pays] = lambda: bool(self._model.state.rules.side_bets)
        self._add(menu, "Is the Shuffle &Fair?", self._screens.shoes)
        self._add(menu, "&About bjdesk", self._screens.about).setMenuRole(QAction.MenuRole.AboutRole)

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
            action.triggered.connect(self._refresh)  # Qt turns the tick over, even where nothing has changed
            action.setCheckable(True)
            self._checks[action] = checked
        return action

    def _page(self, menu: QMenu, title: str, show: Callable[[], object], keys: str, *names: PageName) -> QAction:
        return self._add(menu, title, show, keys, lambda: self._pages.current in names)

    def _at_table(self, action: QAction) -> QAction:
        """What it does is seen on the Play page, so it leads there."""
        action.triggered.connect(self._pages.show_play)
        return action

    def _switch(self, menu: QMenu, title: str, field: Field[bool], keys: str = "") -> QAction:
        def is_on() -> bool:
            return field.read(self._settings.now)

        return self._add(menu, title, lambda: field.choose(self._settings, not is_on()), keys, is_on)

    def _choices(self, menu: QMenu, field: Field[Value], titles: Mapping[Value, str]) -> None:
        def is_chosen(value: Value) -> bool:
            return field.read(self._settings.now) is value

        group = QActionGroup(menu)
        for value, title in titles.items():
            choose = partial(field.choose, self._settings, value)
            group.addAction(self._add(menu, title, choose, checked=partial(is_chosen, value)))

    def _refresh(self) -> None:
        for action, checked in self._checks.items():
            action.setChecked(checked())
        for action, enabled in self._enablers.items():
            action.setEnabled(enabled())
