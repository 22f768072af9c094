"""The lab's tables of text: results by count, and runs side by side."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QObject, Qt

from bjdesk.engine.words import format_rules
from bjdesk.game.lab_counts import CHART_COUNTS, count_title
from bjdesk.game.lab_plans import bets_text
from bjdesk.game.lab_report import Report
from bjdesk.players.styles import PLAY_KINDS
from bjdesk.simulation import CountResult
from bjdesk.simulation.figures import NOT_APPLICABLE
from bjdesk.ui.models.statistics_model import ROOT, Index, header_data, percent

_OUTCOMES = {1: "A winning game", 0: "Too close to call", -1: "A losing game"}


class TextTable(QAbstractTableModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.titles: Sequence[str] = ()
        self.rows: Sequence[Sequence[str]] = ()

    def fill(self, titles: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
        """A table of the same shape keeps its selection."""
        if rows and titles == self.titles and len(rows) == len(self.rows):
            self.rows = rows
            self.dataChanged.emit(self.index(0, 0), self.index(len(rows) - 1, len(titles) - 1))
        else:
            self.beginResetModel()
            self.titles, self.rows = titles, rows
            self.endResetModel()

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.titles)

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        return header_data(self.rows[index.row()], index.column(), role, left=0)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        shown = Qt.ItemDataRole.DisplayRole if role == Qt.ItemDataRole.ToolTipRole else role
        return header_data(self.titles, section, shown, left=0)


class CountsTable(TextTable):
    def show_counts(self, counts: Sequence[CountResult]) -> None:
        rows = [
            (count_title(each.true_count, CHART_COUNTS), percent(each.frequency), edge_text(each)) for each in counts
        ]
        self.fill(("Count", "Rounds", "Edge"), rows)


class SideBySide(TextTable):
    """A column for each run or seat."""

    explanations: Sequence[str] = ()  # by row

    def show_reports(self, named: Sequence[tuple[str, Report]]) -> None:
        by_row = list(zip(*(_column(report) for _, report in named), strict=True))
        self.explanations = [cells[0][2] for cells in by_row]
        rows = [(cells[0][0], *(value for _, value, _ in cells)) for cells in by_row]
        self.fill(("", *(name for name, _ in named)), rows)


def edge_text(count: CountResult) -> str:
    return percent(count.edge.value, 2, signed=True) if count.edge else NOT_APPLICABLE


def _column(report: Report) -> list[tuple[str, str, str]]:
    result, style = report.run.result, report.style
    return [
        ("Rules", format_rules(result.plan.rules), "The table's rules in short, as Table Set-up writes them."),
        ("Player", f"{report.player.name}: {PLAY_KINDS[style.play].title}", "The seat, and how it played."),
        ("Bets", bets_text(style.betting), "How the seat sized its bets."),
        ("Verdict", _OUTCOMES[report.verdict.sign], "A game is called only once its 95% margin leaves no doubt."),
        *((line.title, line.value, line.explanation) for line in report.lines.values()),
    ]
