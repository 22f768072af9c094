"""The tournaments' tabs in the History and Statistics dialogs, which have them once an event has been finished."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QDialog

from bjdesk.storage.tournaments import any_tournaments
from bjdesk.ui.app.model import AppModel

if TYPE_CHECKING:
    from bjdesk.ui.history.dialog import HistoryDialog
    from bjdesk.ui.statistics.dialog import StatisticsDialog

_TITLE = "T&ournaments"


class TournamentTabs(QObject):
    review_requested = Signal(object)  # a FinishedEvent

    def __init__(self, app: AppModel, parent: QObject) -> None:
        super().__init__(parent)
        self._profile, self._settings = app.table.session.profile, app.settings

    def add_history(self, dialog: "HistoryDialog", event: int | None = None) -> None:
        if not any_tournaments(self._profile):
            return
        from bjdesk.ui.tournament.history import TournamentHistory

        if (tab := dialog.findChild(TournamentHistory)) is None:
            tab = TournamentHistory(self._profile, self._settings)
            tab.review_requested.connect(self.review_requested)
            tab.review_requested.connect(dialog.reject)
            dialog.tabs.addTab(tab, _TITLE)
            dialog.adopt(tab)
        tab.reload(event)

    def show_hands(self, dialog: "HistoryDialog", event: int) -> None:
        self.add_history(dialog, event)
        dialog.tabs.setCurrentIndex(dialog.tabs.count() - 1)

    def add_figures(self, dialog: "StatisticsDialog") -> None:
        if not any_tournaments(self._profile):
            return
        from bjdesk.ui.tournament.figures import TournamentFigures

        if (tab := dialog.findChild(TournamentFigures)) is None:
            tab = TournamentFigures(self._profile)
            dialog.pages.add_page(tab, _TITLE)
            dialog.adopt(tab)
        tab.reload()

    def refresh(self, dialogs: Iterable[QDialog]) -> None:
        """Those that are open, as an event ends."""
        for dialog in dialogs:
            from bjdesk.ui.history.dialog import HistoryDialog
            from bjdesk.ui.statistics.dialog import StatisticsDialog

            if isinstance(dialog, HistoryDialog):
                self.add_history(dialog)
            elif isinstance(dialog, StatisticsDialog):
                self.add_figures(dialog)
