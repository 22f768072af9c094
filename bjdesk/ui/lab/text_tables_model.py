"""The lab's tables of text: results by count, and runs side by side."""

import textwrap
from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QObject, Qt

from bjdesk.engine.money import format_money
from bjdesk.lab.counts import Columns
from bjdesk.lab.lineup import bets_text
from bjdesk.lab.report import Report
from bjdesk.lab.rule_words import rules_text, short_rules
from bjdesk.simulation import CountResult
from bjdesk.simulation.figures import NOT_APPLICABLE, FigureLine
from bjdesk.text.numbers import percent
from bjdesk.ui.widgets.item_model import ROOT, ModelIndex, header_data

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

    def columnCount(self, parent: ModelIndex = ROOT) -> int:
        return 0 if parent.isValid() else len(self.titles)

    def rowCount(self, parent: ModelIndex = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def data(self, index: ModelIndex, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        return header_data(self.rows[index.row()], index.column(), role, left=0)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        return header_data(self.titles, section, role, left=0)


class CountsTable(TextTable):
    def show_counts(self, counts: Sequence[CountResult], columns: Columns) -> None:
        rows = [(columns.title(each.true_count), percent(each.frequency), edge_text(each)) for each in counts]
        self.fill(("Count", "Rounds", "Edge"), rows)


class SideBySide(TextTable):
    """A column for each run or seat."""

    _columns: Sequence[Sequence[FigureLine]] = ()

    def explanation(self, cell: ModelIndex) -> str:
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


def _column(report: Report) -> list[FigureLine]:
    plan, spec = report.plan, report.spec
    trip = f"{format_money(plan.bankroll)}, {plan.trip_rounds:,} rounds"
    edge, *others = report.lines.values()
    return [
        FigureLine("note", "Rules", rules_text(plan.rules), f"in short, {short_rules(plan.rules)}."),
        FigureLine("note", "Player", f"{report.player.name}: {spec.title}", "Who, and how they played."),
        FigureLine("note", "Bets", bets_text(spec.betting), "How the seat sized its bets."),
        FigureLine(
            "note", "Verdict", _OUTCOMES[report.verdict.sign], "Given once the result is too far from zero to be luck."
        ),
        edge._replace(value=report.edge_with_margin),
        *others,
        FigureLine("note", "Each trip has", trip, "Trips that were played out keep their own; the others use yours."),
    ]
