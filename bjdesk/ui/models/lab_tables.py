"""The lab's tables of text: results by count, and runs side by side."""

import textwrap
from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QObject, Qt

from bjdesk.engine.money import format_money
from bjdesk.engine.words import format_rules
from bjdesk.game.lab_counts import Columns
from bjdesk.game.lab_plans import bets_text
from bjdesk.game.lab_report import Report
from bjdesk.simulation import CountResult
from bjdesk.simulation.figures import NOT_APPLICABLE, Line
from bjdesk.ui.models.statistics_model import ROOT, Index, header_data, percent

_HEADER_LETTERS = 27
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
        return header_data(self.titles, section, role, left=0)


class CountsTable(TextTable):
    def show_counts(self, counts: Sequence[CountResult], columns: Columns) -> None:
        rows = [(columns.title(each.true_count), percent(each.frequency), edge_text(each)) for each in counts]
        self.fill(("Count", "Rounds", "Edge"), rows)


class SideBySide(TextTable):
    """A column for each run or seat."""

    _columns: Sequence[Sequence[Line]] = ()

    def explanation(self, cell: Index) -> str:
        line = self._columns[max(cell.column() - 1, 0)][cell.row()]
        return f"{line.title}: {line.explanation}"

    def show_reports(self, named: Sequence[tuple[str, Report]]) -> None:
        self._columns = [_column(report) for _, report in named]
        rows = [(lines[0].title, *(line.value for line in lines)) for lines in zip(*self._columns, strict=True)]
        # A header does not wrap by itself.
        self.fill(
            ("", *(textwrap.fill(name, _HEADER_LETTERS, max_lines=2, placeholder="…") for name, _ in named)), rows
        )


def edge_text(count: CountResult) -> str:
    return percent(count.edge.value, 2, signed=True) if count.edge else NOT_APPLICABLE


def _column(report: Report) -> list[Line]:
    plan, style = report.plan, report.style
    trip = f"{format_money(plan.bankroll)}, {plan.trip_rounds:,} rounds"
    return [
        Line("rules", "Rules", format_rules(plan.rules), "The table's rules in short, as Table Set-up writes them."),
        Line("player", "Player", f"{report.player.name}: {style.title}", "Who, and how they played."),
        Line("bets", "Bets", bets_text(style.betting), "How the seat sized its bets."),
        Line("verdict", "Verdict", _OUTCOMES[report.verdict.sign], "Given once the 95% margin leaves out break-even."),
        *report.lines.values(),
        Line("terms", "Each trip has", trip, "Trips that were played out keep their own; the others use yours."),
    ]
