"""One player's results, and everyone's side by side."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QSortFilterProxyModel, Qt
from PySide6.QtWidgets import QHeaderView, QWidget

from bjdesk.engine.money import format_money
from bjdesk.review.expected_rates import ExpectedRates
from bjdesk.storage.people import Person
from bjdesk.storage.totals import Totals
from bjdesk.text.numbers import percent
from bjdesk.ui.statistics.model import SORT_ROLE, StatisticsModel
from bjdesk.ui.widgets import theme
from bjdesk.ui.widgets.controls import Label, Panel, Tile, column, kind_of, row, row_table, spaced_grid
from bjdesk.ui.widgets.plots import Plot

_EXPECTED = "Expected: with basic strategy, under the rules played."


class CountLine(NamedTuple):
    title: str
    count: Callable[[Totals], int]
    expected: Callable[[ExpectedRates], str] | None = None
    always: bool = True  # or else only once it has happened


def _about(share: float) -> str:
    """A sampled rate is good to about a point."""
    return f"about {percent(share, 0)}"


_LINES = (
    CountLine("Won", lambda t: t.wins, lambda rates: _about(rates.wins)),
    CountLine("Pushed (tied)", lambda t: t.pushes, lambda rates: _about(rates.pushes)),
    CountLine("Lost", lambda t: t.losses, lambda rates: _about(rates.losses)),
    CountLine("Blackjacks", lambda t: t.blackjacks, lambda rates: percent(rates.blackjacks)),
    CountLine("Busts", lambda t: t.busts, lambda rates: _about(rates.busts)),
    CountLine("Doubles", lambda t: t.doubles),
    CountLine("Splits", lambda t: t.splits),
    CountLine("Surrenders", lambda t: t.surrenders),
    CountLine("Insurance taken", lambda t: t.insurances),
    CountLine("Bonuses", lambda t: t.bonuses, always=False),
    CountLine("Rescues", lambda t: t.rescues, always=False),
    CountLine("Free doubles and splits", lambda t: t.tokens, always=False),
    CountLine("Pushed by a dealer’s 22", lambda t: t.dealer_pushes, always=False),
)


class ResultsPage(QWidget):
    def __init__(self, model: StatisticsModel) -> None:
        super().__init__()
        self._model = model
        self.net = Tile("Result", "Winnings less losses. Money added to the bankroll is not winnings.")
        self.rate = Tile(
            "Return on bets",
            "The main game's result as a share of its bets, before doubles and splits. The margin is 95% sure.",
        )
        self.rounds = Tile("Rounds", "A round counts once, however many spots or split hands it had.")
        self.drawdown = Tile("Deepest fall", "The most that was lost from a high point.")
        self.counts = {line.title: (Label(), Label(), Label(kind="faint")) for line in _LINES}
        self._titles = {line.title: Label(line.title) for line in _LINES}
        self.streaks, self.basis = Label(wrap=True), Label(kind="faint", wrap=True)
        grid = spaced_grid(14, 3)
        heads = [Label(title, "faint") for title in ("Times", "Of rounds", "Expected")]
        for number, (title, labels) in enumerate({"": heads, **self.counts}.items()):
            grid.addWidget(self._titles.get(title) or Label(), number, 0)
            for place, label in enumerate(labels, 1):
                grid.addWidget(label, number, place, Qt.AlignmentFlag.AlignRight)
        self.plot = Plot("Bankroll, round by round", "Rounds played")
        lower = row(Panel(grid, self.streaks, self.basis), Panel(self.plot))
        lower.setStretch(1, 1)
        layout = column(row(self.net, self.rate, self.rounds, self.drawdown), lower)
        layout.setContentsMargins(0, 10, 0, 0)
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def show_person(self, person: Person) -> None:
        totals = self._model.totals[person]
        self._show_tiles(totals)
        rates = self._model.expected_rates(person)
        for line in _LINES:
            times, share, expected = self.counts[line.title]
            times.setText(f"{line.count(totals):,}")
            share.setText(percent(line.count(totals) / totals.rounds))
            for label in self._titles[line.title], times, share, expected:
                label.setVisible(line.always or line.count(totals) > 0)
            if line.expected:
                expected.setText("–" if isinstance(rates, str) else line.expected(rates))
        self.basis.setText(rates if isinstance(rates, str) else _EXPECTED)
        self.streaks.setText(f"Most in a row: {totals.longest_wins:,} won, {totals.longest_losses:,} lost.")
        rounds, bankrolls = zip(*self._model.bankroll_curve(person), strict=True)
        tones = theme.colours()
        self.plot.clear()
        self.plot.line(rounds, bankrolls, tones.series[0], f"Bankroll, now {format_money(totals.bankroll)}")
        self.plot.line((0, totals.rounds), bankrolls[:1] * 2, tones.faint, "At the start", width=1, dashed=True)

    def _show_tiles(self, totals: Totals) -> None:
        stakes = f"not counting {format_money(totals.new_stakes)} added"
        remark = (
            stakes if totals.new_stakes else f"{format_money(round(totals.net / totals.rounds), signed=True)} a round"
        )
        if totals.side_bets:
            remark = f"{format_money(totals.side_net, signed=True)} of it from side bets"
        self.net.show_figure(format_money(totals.net, signed=True), remark, kind_of(totals.net))
        margin = "too few rounds to mean much" if totals.margin is None else f"give or take {percent(totals.margin)}"
        self.rate.rename("Return on main bets" if totals.side_bets else "Return on bets")
        self.rate.show_figure(percent(totals.rate_of_return or 0, signed=True), margin)
        self.rounds.show_figure(f"{totals.rounds:,}", f"{format_money(totals.bet)} bet in all")
        self.drawdown.show_figure(
            format_money(totals.drawdown), f"highest point: {format_money(totals.peak, signed=True)}"
        )


class ComparisonPage(QWidget):
    def __init__(self, model: StatisticsModel) -> None:
        super().__init__()
        self._model = model
        ordered = QSortFilterProxyModel(self, sortRole=SORT_ROLE)
        ordered.setSourceModel(model)
        self.table = row_table("Players compared", padding=6)
        self.table.setModel(ordered)
        self.table.setSortingEnabled(True)
        self.table.sortByColumn(2, Qt.SortOrder.DescendingOrder)
        self.table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.plot = Plot("Everyone's bankroll", "Rounds played")
        layout = column(self.table, Panel(self.plot))
        layout.setContentsMargins(0, 10, 0, 0)
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def show_person(self, chosen: Person) -> None:
        series, people = theme.colours().series, self._model.totals
        row_height = self.table.verticalHeader().defaultSectionSize()
        self.table.setFixedHeight(
            row_height * min(len(people), 7) + self.table.horizontalHeader().sizeHint().height() + 4
        )
        self.plot.clear()
        for number, person in enumerate(people):
            rounds, bankrolls = zip(*self._model.bankroll_curve(person), strict=True)
            width, dashed = 2.5 if person == chosen else 1.3, number >= len(series)
            self.plot.line(rounds, bankrolls, series[number % len(series)], person.name, width=width, dashed=dashed)
