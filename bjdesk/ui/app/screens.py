"""Opening the pages and dialogs, and joining them to each other. The code of each loads when it is first wanted."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QDialog, QWidget

from bjdesk.strategy.chart import Row
from bjdesk.ui.app.model import AppModel
from bjdesk.ui.app.pages import PageName, PageStack
from bjdesk.ui.app.tournament_tabs import TournamentTabs
from bjdesk.ui.review.broke_model import BrokeWatcher

if TYPE_CHECKING:
    from bjdesk.review.session_review import CostlyMistake, SessionReview
    from bjdesk.ui.casino.page import CasinoPage
    from bjdesk.ui.coach.calculator import CalculatorDialog
    from bjdesk.ui.coach.chart_page import ChartPage
    from bjdesk.ui.counting.page import MyCountPage
    from bjdesk.ui.daily.page import DailyPage
    from bjdesk.ui.drills.page import DrillsPage
    from bjdesk.ui.editor.dialog import EditorDialog
    from bjdesk.ui.forecast.dialog import ForecastDialog
    from bjdesk.ui.help.about import AboutDialog
    from bjdesk.ui.help.how_to_play import HowToPlayDialog
    from bjdesk.ui.help.shoes import ShoesDialog
    from bjdesk.ui.history.dialog import HistoryDialog
    from bjdesk.ui.lab.page import LabPage
    from bjdesk.ui.preferences.dialog import PreferencesDialog
    from bjdesk.ui.profiles.dialog import ProfilesDialog
    from bjdesk.ui.profiles.export import ExportDialog
    from bjdesk.ui.review.dialog import ReviewDialog
    from bjdesk.ui.setup.dialog import SetupDialog
    from bjdesk.ui.setup.lobby import LobbyDialog
    from bjdesk.ui.setup.player_card import PlayerCard
    from bjdesk.ui.setup.seat_picker import SeatPicker
    from bjdesk.ui.statistics.dialog import StatisticsDialog
    from bjdesk.ui.tournament.page import TournamentsPage

Screen = TypeVar("Screen", bound=QDialog)


class Screens(QObject):
    """The window's pages and dialogs. Each method turns to a page, opens a dialog, or brings an open one forward."""

    sound_requested = Signal(str)
    reviews_changed = Signal()
    retry_requested = Signal(object)  # a RetryRequest
    profiles_changed = Signal()
    switch_requested = Signal(object)
    reopen_requested = Signal(object)

    def __init__(self, app: AppModel, pages: PageStack, window: QWidget) -> None:
        super().__init__(window)
        self._app, self._pages, self._window = app, pages, window
        self.dialogs: dict[type[QDialog], QDialog] = {}
        self._tournament_tabs = TournamentTabs(app, self)
        self._tournament_tabs.review_requested.connect(lambda finished: self.tournaments().review(finished))
        self._broke = BrokeWatcher(app.table)
        self._broke.went_broke.connect(self._review_if_at_table)

    def setup(self) -> "SetupDialog":
        from bjdesk.ui.setup.dialog import SetupDialog

        def make() -> SetupDialog:
            dialog = SetupDialog(self._app.table, self._app.jobs, self._window)
            dialog.names_changed.connect(self._app.table.read_name)
            return dialog

        return self._open(SetupDialog, make)

    def lobby(self) -> "LobbyDialog":
        from bjdesk.ui.setup.lobby import LobbyDialog

        def make() -> LobbyDialog:
            dialog = LobbyDialog(self._app.table, self._app.jobs, self._window)
            dialog.names_changed.connect(self._app.table.read_name)
            dialog.setup_requested.connect(self.setup)
            dialog.solo_requested.connect(partial(self._app.set_solo, True))
            return dialog

        return self._open(LobbyDialog, make)

    def player_card(self, seat: int) -> "PlayerCard":
        from bjdesk.ui.setup.player_card import PlayerCard

        def make() -> PlayerCard:
            dialog = PlayerCard(self._app.table, seat, self._window)
            dialog.edit_requested.connect(lambda place: self.setup().show_seat(place))
            return dialog

        return self._open(PlayerCard, make)

    def seat_picker(self, place: int) -> "SeatPicker":
        from bjdesk.ui.setup.seat_picker import SeatPicker

        return self._open(SeatPicker, lambda: SeatPicker(self._app.table, place, self._window))

    def statistics(self) -> "StatisticsDialog":
        from bjdesk.ui.statistics.dialog import StatisticsDialog

        app = self._app
        dialog = self._open(StatisticsDialog, lambda: StatisticsDialog(app.table, app.grader, app.jobs, self._window))
        self._tournament_tabs.add_figures(dialog)
        return dialog

    def summary(self) -> "ReviewDialog":
        from bjdesk.ui.review.dialog import ReviewDialog
        from bjdesk.ui.review.retry_model import RetryRequest

        def retry(review: "SessionReview", first: int) -> None:
            def reopen() -> None:
                self.summary().model.show_person(review.person)

            self.retry_requested.emit(RetryRequest(review.mistakes, first, [review.person.name], "Review", reopen))

        def make() -> ReviewDialog:
            dialog = ReviewDialog(self._app.table, self._app.grader, self._window)
            dialog.statistics_requested.connect(self.statistics)
            dialog.retry_requested.connect(retry)
            return dialog

        self._broke.forget()
        return self._open(ReviewDialog, make)

    def history(self) -> "HistoryDialog":
        from bjdesk.ui.history.dialog import Bookmark, HistoryDialog
        from bjdesk.ui.review.retry_model import RetryRequest

        def retry(mistakes: "list[CostlyMistake]", first: int, mark: Bookmark) -> None:
            request = RetryRequest(mistakes, first, mark.names, "History", lambda: self.history().return_to(mark))
            self.retry_requested.emit(request)

        def make() -> HistoryDialog:
            dialog = HistoryDialog(self._app.table, self._app.grader, self._window)
            dialog.accepted.connect(partial(self._app.set_solo, False))
            dialog.retry_requested.connect(retry)
            return dialog

        dialog = self._open(HistoryDialog, make)
        self._tournament_tabs.add_history(dialog)
        return dialog

    def chart(self) -> "ChartPage":
        from bjdesk.ui.coach.chart_page import ChartPage

        def make() -> ChartPage:
            page = ChartPage(self._app.table, self._app.jobs)
            page.table_requested.connect(partial(self._app.set_solo, False))
            return page

        return self._pages.show_page(PageName.CHART, ChartPage, make)

    def calculator(self) -> "CalculatorDialog":
        from bjdesk.ui.coach.calculator import CalculatorDialog

        return self._open(CalculatorDialog, lambda: CalculatorDialog(self._app.table, self._app.jobs, self._window))

    def shoes(self) -> "ShoesDialog":
        from bjdesk.ui.help.shoes import ShoesDialog

        return self._open(ShoesDialog, lambda: ShoesDialog(self._app.table, self._window))

    def lab(self) -> "LabPage":
        from bjdesk.ui.lab.page import LabPage

        def make() -> LabPage:
            page = LabPage(self._app.table, self._app.jobs)
            page.count_requested.connect(lambda: self.count().show_bets())
            page.table_requested.connect(partial(self._app.set_solo, False))
            return page

        return self._pages.show_page(PageName.LAB, LabPage, make)

    def preferences(self) -> "PreferencesDialog":
        from bjdesk.ui.preferences.dialog import PreferencesDialog

        return self._open(PreferencesDialog, lambda: PreferencesDialog(self._app.settings, self._window))

    def how_to_play(self) -> "HowToPlayDialog":
        from bjdesk.ui.help.how_to_play import HowToPlayDialog

        return self._open(HowToPlayDialog, lambda: HowToPlayDialog(self._app.table.session.setup.rules, self._window))

    def about(self) -> "AboutDialog":
        from bjdesk.ui.help.about import AboutDialog

        return self._open(AboutDialog, lambda: AboutDialog(self._window))

    def drills(self) -> "DrillsPage":
        from bjdesk.ui.drills.page import DrillsPage

        def make() -> DrillsPage:
            page = DrillsPage(self._app.table, self._app.grader, self._app.jobs)
            page.solo_requested.connect(self._app.set_solo)
            page.practice_table_requested.connect(self._app.open_practice_table)
            page.sound_requested.connect(self.sound_requested)
            page.forecast_requested.connect(self.forecast)
            page.reviews_changed.connect(self.reviews_changed)
            return page

        return self._pages.show_page(PageName.DRILLS, DrillsPage, make)

    def daily(self) -> "DailyPage":
        from bjdesk.ui.daily.page import DailyPage

        def make() -> DailyPage:
            page = DailyPage(self._app.table, self._app.today, self._app.jobs)
            page.model.reviews_changed.connect(self.reviews_changed)
            self._app.grader.graded.connect(page.show_bests)
            page.sound_requested.connect(self.sound_requested)
            return page

        return self._pages.show_page(PageName.DAILY, DailyPage, make)

    def tournaments(self) -> "TournamentsPage":
        from bjdesk.ui.tournament.page import TournamentsPage

        def make() -> TournamentsPage:
            page = TournamentsPage(self._app.table, self._app.jobs)
            page.sound_requested.connect(self.sound_requested)
            page.history_requested.connect(lambda event: self._tournament_tabs.show_hands(self.history(), event))
            page.event_finished.connect(lambda: self._tournament_tabs.refresh(self.dialogs.values()))
            return page

        return self._pages.show_page(PageName.TOURNAMENTS, TournamentsPage, make)

    def learn(self) -> None:
        """The page of Learn that was last in use."""
        pages = {PageName.CHART: self.chart, PageName.COUNT: self.count, PageName.CASINO: self.casino}
        pages.get(self._pages.last_learnt, self.drills)()

    def count(self) -> "MyCountPage":
        from bjdesk.ui.counting.page import MyCountPage

        return self._pages.show_page(PageName.COUNT, MyCountPage, lambda: MyCountPage(self._app.table, self._app.jobs))

    def casino(self) -> "CasinoPage":
        from bjdesk.ui.casino.page import CasinoPage

        def make() -> CasinoPage:
            page = CasinoPage(self._app.table)
            page.table_requested.connect(partial(self._app.set_solo, False))
            return page

        return self._pages.show_page(PageName.CASINO, CasinoPage, make)

    def forecast(self) -> "ForecastDialog":
        from bjdesk.ui.forecast.dialog import ForecastDialog

        def make() -> ForecastDialog:
            dialog = ForecastDialog(self._app.table, self._app.jobs, self._window)
            dialog.drill_requested.connect(self._drill)
            dialog.drill_requested.connect(lambda: self._set_aside(dialog))
            return dialog

        return self._open(ForecastDialog, make)

    def editor(self) -> "EditorDialog":
        from bjdesk.ui.editor.dialog import EditorDialog

        def make() -> EditorDialog:
            dialog = EditorDialog(self._app.table, self._app.jobs, self._window)
            dialog.simulate_requested.connect(lambda lineup: self.lab().simulate(lineup))
            dialog.simulate_requested.connect(lambda: self._set_aside(dialog))
            return dialog

        return self._open(EditorDialog, make)

    def export(self) -> "ExportDialog":
        from bjdesk.ui.profiles.export import ExportDialog

        self._app.grader.catch_up()
        return self._open(ExportDialog, lambda: ExportDialog(self._app.table, self._app.jobs, self._window))

    def profiles(self) -> "ProfilesDialog":
        from bjdesk.ui.profiles.dialog import ProfilesDialog

        def make() -> ProfilesDialog:
            dialog = ProfilesDialog(self._app.table.session.profile.folder, self._app.jobs, self._window)
            dialog.switch_requested.connect(self.switch_requested)
            dialog.reopen_requested.connect(self.reopen_requested)
            dialog.finished.connect(self.profiles_changed)
            return dialog

        return self._open(ProfilesDialog, make)

    def simulate_table(self) -> None:
        self.lab().simulate_table()

    def close_all(self) -> None:
        for dialog in list(self.dialogs.values()):
            dialog.close() if dialog.isVisible() else dialog.reject()
        for dialog in self._window.findChildren(QDialog):  # a message left open would keep the program running
            if dialog.isVisible():
                dialog.reject()

    def _review_if_at_table(self) -> None:
        busy = self._app.in_solo or any(dialog.isModal() for dialog in self.dialogs.values())
        if self._window.isVisible() and self._pages.at_table and not busy:
            self.summary()

    def _set_aside(self, dialog: QDialog) -> None:
        """It would cover the page that it asked for. Opening it again brings it back as it was."""
        dialog.hide()
        self._window.activateWindow()

    def _drill(self, cell: tuple[Row | None, int] | None) -> None:
        self.drills().practise(*cell) if cell else self.drills().start("bets")

    def _open(self, kind: type[Screen], make: Callable[[], Screen]) -> Screen:
        dialog = self.dialogs.get(kind)
        if not isinstance(dialog, kind):
            dialog = self.dialogs[kind] = make()
            dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            dialog.finished.connect(lambda: self.dialogs.pop(kind, None))
        dialog.show()
        dialog.raise_()
        dialog.activateWindow()
        return dialog
