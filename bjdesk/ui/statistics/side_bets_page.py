"""What side bets have cost, apart from the main game."""

from PySide6.QtWidgets import QWidget

from bjdesk.engine.money import format_money
from bjdesk.engine.side_bets import SIDE_BETS
from bjdesk.storage.grades import Grades
from bjdesk.storage.people import Person
from bjdesk.text.numbers import edge_title, percent, plural
from bjdesk.ui.statistics.figure_rows import FigureRows, gain
from bjdesk.ui.statistics.model import StatisticsModel
from bjdesk.ui.widgets.controls import Label, Tile, column, kind_of, row

_ODDS = "What those bets were worth on average, with the very cards that were left."
_COLUMNS = {
    "Side bet": "",
    "Made": "How many times it was bet.",
    "Won": "How many times it paid.",
    "Staked": "All its stakes together.",
    "On average": _ODDS,
    "Result": "Winnings less losses.",
    "Return": "The result as a share of the stakes.",
}
_REMARK = (
    "A side bet pays seldom and much, so its result swings far to either side of its average, which is what it costs "
    "in the long run. Side bets are no part of the return, the luck or the results by count on the other pages."
)


class SideBetsPage(QWidget):
    def __init__(self, model: StatisticsModel) -> None:
        super().__init__()
        self._model = model
        self.net = Tile("Side bets", "Their winnings less their losses.")
        self.odds = Tile("House edge", _ODDS)
        self.main = Tile("Main game", "The result without the side bets.")
        self.whole = Tile("Together", "The side bets and the main game.")
        self.bets = FigureRows(_COLUMNS, self)
        tiles = row(self.odds, self.net, self.main, self.whole)
        layout = column(tiles, self.bets.view("Side bets"), Label(_REMARK, "faint", wrap=True))
        layout.setContentsMargins(0, 10, 0, 0)
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def show_person(self, person: Person) -> None:
        totals, odds = self._model.totals[person], self._model.grades.get(person, Grades()).side_expected
        staked = f"{format_money(totals.side_bet)} on {plural(totals.side_bets, 'bet')}"
        for tile, cents, remark in (
            (self.net, totals.side_net, staked),
            (self.main, totals.main_net, f"{format_money(totals.bet)} bet"),
            (self.whole, totals.net, f"over {plural(totals.rounds, 'round')}"),
        ):
            tile.show_figure(format_money(cents, signed=True), remark, kind_of(cents))
        expected = round(sum(odds.values()))
        self.odds.show_figure(format_money(expected, signed=True), "those bets, on average", kind_of(expected))
        self.odds.rename(edge_title(expected))
        self.odds.setVisible(bool(odds))
        self.bets.show_rows(
            [
                (
                    SIDE_BETS[name].title if name in SIDE_BETS else name,
                    f"{bet.made:,}",
                    f"{bet.won:,}",
                    format_money(bet.staked),
                    gain(odds[name]) if name in odds else "–",
                    gain(bet.net),
                    percent(bet.net / (bet.staked or 1), signed=True),
                )
                for name, bet in totals.by_side_bet.items()
            ]
        )
