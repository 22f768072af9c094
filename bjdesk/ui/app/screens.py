"""Opening the dialogs, and joining them to each other. A dialog's code loads when it is first wanted."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QDialog, QWidget

from bjdesk.strategy.chart import Row
from bjdesk.ui.app.model import AppModel

if TYPE_CHECKING:
    from bjdesk.ui.coach.calculator import CalculatorDialog
    from bjdesk.ui.coach.chart_dialog import ChartDialog
    from bjdesk.ui.counting.dialog import CountDialog
    from bjdesk.ui.drills.dialog import DrillsDialog
    from bjdesk.ui.editor.dialog import EditorDialog
    from bjdesk.ui.forecast.dialog import ForecastDialog
    from bjdesk.ui.help.about import AboutDialog
    from bjdesk.ui.help.how_to_play import HowToPlayDialog
    from bjdesk.ui.help.shoes import ShoesDialog
    from bjdesk.ui.history.dialog import HistoryDialog
    from bjdesk.ui.lab.dialog import LabDialog
    from bjdesk.ui.preferences.dialog import PreferencesDialog
    from bjdesk.ui.profiles.dialog import ProfilesDialog
    from bjdesk.ui.profiles.export import ExportDialog
    from bjdesk.ui.setup.dialog import SetupDialog
    from bjdesk.ui.statistics.dialog import StatisticsDialog
    from bjdesk.ui.statistics.summary import SummaryDialog

Screen = TypeVar("Screen", bound=QDialog)


class Screens(QObject):
    """The window's dialogs. Each method opens a dialog, or brings it forward if it is open already."""

    sound_requested = Signal(str)
    switch_requested = Signal(object)
    reopen_requested = Signal(object)

    def __init__(self, app: AppModel, window: QWidget) -> None:
        super().__init__(window)
        self._app, self._window = app, window
        self.dialogs: dict[type[QDialog], QDialog] = {}

    def setup(self) -> "SetupDialog":
        from bjdesk.ui.setup.dialog import SetupDialog

        return self._open(SetupDialog, lambda: SetupDialog(self._app.table, self._app.jobs, self._window))

    def statistics(self) -> "StatisticsDialog":
        from bjdesk.ui.statistics.dialog import StatisticsDialog

        return self._open(StatisticsDialog, lambda: StatisticsDialog(self._app.table, self._app.grader, self._window))

    def summary(self) -> "SummaryDialog":
        from bjdesk.ui.statistics.summary import SummaryDialog

        return self._open(SummaryDialog, lambda: SummaryDialog(self._app.table, self._app.grader, self._window))

    def history(self) -> "HistoryDialog":
        from bjdesk.ui.history.dialog import HistoryDialog

        def make() -> HistoryDialog:
            dialog = HistoryDialog(self._app.table, self._app.grader, self._window)
            dialog.accepted.connect(partial(self._app.set_solo, False))
            return dialog

        return self._open(HistoryDialog, make)

    def chart(self) -> "ChartDialog":
        from bjdesk.ui.coach.chart_dialog import ChartDialog

        return self._open(ChartDialog, lambda: ChartDialog(self._app.table, self._app.jobs, self._window))

    def calculator(self) -> "CalculatorDialog":
        from bjdesk.ui.coach.calculator import CalculatorDialog

        return self._open(CalculatorDialog, lambda: CalculatorDialog(self._app.table, self._app.jobs, self._window))

    def shoes(self) -> "ShoesDialog":
        from bjdesk.ui.help.shoes import ShoesDialog

        return self._open(ShoesDialog, lambda: ShoesDialog(self._app.table, self._window))

    def lab(self) -> "LabDialog":
        from bjdesk.ui.lab.dialog import LabDialog

        return self._open(LabDialog, lambda: LabDialog(self._app.table, self._app.jobs, self._window))

    def preferences(self) -> "PreferencesDialog":
        from bjdesk.ui.preferences.dialog import PreferencesDialog

        return self._open(PreferencesDialog, lambda: PreferencesDialog(self._app.settings, self._window))

    def how_to_play(self) -> "HowToPlayDialog":
        from bjdesk.ui.help.how_to_play import HowToPlayDialog

        return self._open(HowToPlayDialog, lambda: HowToPlayDialog(self._app.table.session.setup.rules, self._window))

    def about(self) -> "AboutDialog":
        from bjdesk.ui.help.about import AboutDialog

        return self._open(AboutDialog, lambda: AboutDialog(self._window))

    def drills(self) -> "DrillsDialog":
        from bjdesk.ui.drills.dialog import DrillsDialog

        def make() -> DrillsDialog:
            dialog = DrillsDialog(self._app.table, self._app.grader, self._app.jobs, self._window)
            dialog.solo_requested.connect(self._app.set_solo)
            dialog.practice_table_requested.connect(self._app.open_practice_table)
            dialog.sound_requested.connect(self.sound_requested)
            dialog.count_requested.connect(self.count)
            dialog.forecast_requested.connect(self.forecast)
            return dialog

        return self._open(DrillsDialog, make)

    def count(self) -> "CountDialog":
        from bjdesk.ui.counting.dialog import CountDialog

        return self._open(
            CountDialog,
            lambda: CountDialog(self._app.settings, self._app.table.session.setup.rules, self._app.jobs, self._window),
        )

    def forecast(self) -> "ForecastDialog":
        from bjdesk.ui.forecast.dialog import ForecastDialog

        def make() -> ForecastDialog:
            dialog = ForecastDialog(self._app.table, self._app.jobs, self._window)
            dialog.drill_requested.connect(self._drill)
            return dialog

        return self._open(ForecastDialog, make)

    def editor(self) -> "EditorDialog":
        from bjdesk.ui.editor.dialog import EditorDialog

        def make() -> EditorDialog:
            dialog = EditorDialog(self._app.table, self._app.jobs, self._window)
            dialog.simulate_requested.connect(lambda lineup: self.lab().simulate(lineup))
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
            return dialog

        return self._open(ProfilesDialog, make)

    def simulate_table(self) -> None:
        self.lab().simulate_table()

    def close_all(self) -> None:
        for dialog in list(self.dialogs.values()):
            dialog.close()

    def _drill(self, cell: tuple[Row | None, int] | None) -> None:
        self.drills().practise(*cell) if cell else self.drills().start("bets")

    def _open(self, kind: type[Screen], make: Callable[[], Screen]) -> Screen:
        dialog = self.dialogs.get(kind)
        if not isinstance(dialog, kind):
            dialog = self.dialogs[kind] = make()
            dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            dialog.finished.connect(lambda: self.dialogs.pop(kind, None))
            dialog.resize(dialog.size().boundedTo(self._window.screen().availableSize() * 0.96))
        dialog.show()
        dialog.raise_()
        dialog.activateWindow()
        return dialog
