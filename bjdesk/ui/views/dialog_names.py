"""Each dialog by its name. Its code loads when it is first wanted."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QDialog

from bjdesk.ui.views.dialogs import about, preferences

if TYPE_CHECKING:
    from bjdesk.ui.views.main_window import MainWindow


def make_dialog(name: str, window: "MainWindow") -> QDialog:
    model = window.model
    match name:
        case "setup":
            from bjdesk.ui.views.dialogs.setup import SetupDialog

            return SetupDialog(model, window.jobs, window)
        case "statistics":
            from bjdesk.ui.views.dialogs.statistics import StatisticsDialog

            return StatisticsDialog(model, window.reviewer, window)
        case "summary":
            from bjdesk.ui.views.dialogs.summary import SummaryDialog

            return SummaryDialog(model, window.reviewer, window)
        case "history":
            from bjdesk.ui.views.dialogs.history import HistoryDialog

            history = HistoryDialog(model, window.reviewer, window)
            history.accepted.connect(partial(window.set_solo, False))
            return history
        case "chart":
            from bjdesk.ui.views.dialogs.chart import ChartDialog

            return ChartDialog(model, window.jobs, window)
        case "calculator":
            from bjdesk.ui.views.dialogs.calculator import CalculatorDialog

            return CalculatorDialog(model, window.jobs, window)
        case "shoes":
            from bjdesk.ui.views.dialogs.shoes import ShoesDialog

            return ShoesDialog(model, window)
        case "lab":
            from bjdesk.ui.views.lab.dialog import LabDialog

            return LabDialog(model, window)
        case "preferences":
            return preferences.PreferencesDialog(window.settings, window)
        case "how to play":
            return about.HowToPlayDialog(model.sitting.setup.rules, window)
        case "about":
            return about.AboutDialog(window)
        case "drills":
            from bjdesk.ui.views.drills.dialog import DrillsDialog

            return DrillsDialog(window)
        case "count":
            from bjdesk.ui.views.counting.dialog import CountDialog

            return CountDialog(window.settings, model.sitting.setup.rules, window)
        case "would I win":
            from bjdesk.ui.views.prospects.dialog import ProspectsDialog

            return ProspectsDialog(window)
        case "editor":
            from bjdesk.ui.views.editor.dialog import EditorDialog

            return EditorDialog(window)
        case "export":
            from bjdesk.ui.views.dialogs.export import ExportDialog

            window.reviewer.catch_up()
            return ExportDialog(model, window)
        case "profiles":
            from bjdesk.ui.views.dialogs.profiles import ProfilesDialog

            return ProfilesDialog(window)
    raise KeyError(name)
