"""One player's results, and everyone's side by side."""

from PySide6.QtCore import QSortFilterProxyModel, Qt
from PySide6.QtWidgets import QHeaderView, QWidget

from bjdesk.engine.money import format_money
from bjdesk.storage.people import Person
from bjdesk.storage.totals import ROUNDS_FOR_MARGIN, Totals
from bjdesk.text.numbers import percent
from bjdesk.ui.statistics.model import SORT_ROLE, StatisticsModel
from bjdesk.ui.widgets import theme
from bjdesk.ui.widgets.controls import Label, Panel, Tile, column, kind_of, row, row_table, spaced_grid
from bjdesk.ui.widgets.plots import Plot

_COUNTS = {
    "Won": "wins", "Pushed": "pushes", "Lost": "losses", "Blackjacks": "blackjacks", "Busts": "busts",
    "Doubles": "doubles", "Splits": "splits", "Surrenders": "surrenders", "Insurance taken": "insurances",
}  # fmt: skip
_STREAKS = {"Most wins in a row": "longest_wins", "Most losses in a row": "longest_losses"}


class ResultsPage(QWidget):
    def __init__(self, model: StatisticsModel) -> None:
        super().__init__()
        self._model = model
        self.net = Tile("Net result", "Winnings less losses. New stakes are not winnings.")
        self.rate = Tile(
            "Return on initial bets", "The net result for each dollar of initial bets, with its 95% margin of error."
        )
        self.rounds = Tile("Rounds", "A round counts once, however many spots or split hands it had.")
        self.drawdown = Tile("Largest drawdown", "The deepest fall from a high point.")
        self.counts = {field: (Label(), Label(kind="faint")) for field in (_COUNTS | _STREAKS).values()}
        grid = spaced_grid(14, 7)
        for line, (title, field) in enumerate((_COUNTS | _STREAKS).items()):
            grid.addWidget(Label(title), line, 0)
            for place, label in enumerate(self.counts[field], 1):
                grid.addWidget(label, line, place, Qt.AlignmentFlag.AlignRight)
        self.plot = Plot("Bankroll, round by round", "Rounds played")
        lower = row(Panel(grid), Panel(self.plot))
        lower.setStretch(1, 1)
        layout = column(row(self.net, self.rate, self.rounds, self.drawdown), lower)
        layout.setContentsMargins(0, 10, 0, 0)
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def show_person(self, person: Person) -> None:
        totals = self._model.totals[person]
        self._show_tiles(totals)
        for field, (number, share) in self.counts.items():
            number.setText(f"{getattr(totals, field):,}")
            share.setText(percent(getattr(totals, field) / totals.rounds) if field in _COUNTS.values() else "")
        rounds, bankrolls = zip(*self._model.bankroll_curve(person), strict=True)
        tones = theme.colours()
        self.plot.clear()
        self.plot.line(rounds, bankrolls, tones.series[0], f"Bankroll, now {format_money(totals.bankroll)}")
        self.plot.line((0, totals.rounds), bankrolls[:1] * 2, tones.faint, "At the start", width=1, dashed=True)

    def _show_tiles(self, totals: Totals) -> None:
        stakes = f"apart from {format_money(totals.new_stakes)} of new stakes"
        remark = (
            stakes if totals.new_stakes else f"{format_money(round(totals.net / totals.rounds), signed=True)} a round"
        )
        self.net.show_figure(format_money(totals.net, signed=True), remark, kind_of(totals.net))
        margin = (
            f"margin shown from {ROUNDS_FOR_MARGIN} rounds"
            if totals.margin is None
            else f"give or take {percent(totals.margin)}"
        )
        self.rate.show_figure(percent(totals.rate_of_return or 0, signed=True), margin)
        self.rounds.show_figure(f"{totals.rounds:,}", f"{format_money(totals.bet)} in initial bets")
        self.drawdown.show_figure(format_money(totals.drawdown), f"best point {format_money(totals.peak, signed=True)}")


class ComparisonPage(QWidget):
    def __init__(self, model: StatisticsModel) -> None:
        super().__init__()
        self._model = model
        ordered = QSortFilterProxyModel(self, sortRole=SORT_ROLE)
        ordered.setSourceModel(model)
        self.table = row_table("Players compared")
        self.table.setModel(ordered)
        self.table.setSortingEnabled(True)
        self.table.sortByColumn(2, Qt.SortOrder.DescendingOrder)
        self.table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.plot = Plot("Everyone's bankroll", "Rounds played")
        layout = column(self.table, Panel(self.plot))
        layout.setContentsMargins(0, 10, 0, 0)
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def show_person(self, chosen: Person) -> None:
        series, people = theme.colours().series, self._model.totals
        row_height = self.table.verticalHeader().defaultSectionSize()
        self.table.setFixedHeight(row_height * (min(len(people), 7) + 2))
        self.plot.clear()
        for number, person in enumerate(people):
            rounds, bankrolls = zip(*self._model.bankroll_curve(person), strict=True)
            width, dashed = 2.5 if person == chosen else 1.3, number >= len(series)
            self.plot.line(rounds, bankrolls, series[number % len(series)], person.name, width=width, dashed=dashed)
