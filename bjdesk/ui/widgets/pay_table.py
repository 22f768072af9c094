"""A side bet's pay table, with the chance of each line and the house edge."""

from collections.abc import Sequence

from PySide6.QtCore import Qt

from bjdesk.engine.description import odds_text
from bjdesk.engine.money import DOLLAR, format_money
from bjdesk.engine.side_bets import SideBet
from bjdesk.text.numbers import percent
from bjdesk.ui.widgets.controls import STRETCH, Label, LabelKind, Panel, kind_of, row, spaced_grid
from bjdesk.ui.widgets.paint import RIGHT


class PayTable(Panel):
    """It computes nothing: its owner asks the analyzer, and calls `show_odds` or `show_no_odds`."""

    def __init__(self, bet: SideBet) -> None:
        self.bet = bet
        self.edge, self.cost = Label(bold=True), Label(kind="faint", wrap=True)
        self.chances = [Label(kind="faint") for _ in bet.lines]
        grid = spaced_grid(16, 3)
        grid.setColumnStretch(0, 1)
        grid.addWidget(Label("Only the best line pays", "faint"), 0, 0)
        grid.addWidget(Label("Pays", "faint"), 0, 1, RIGHT)
        grid.addWidget(Label("Chance", "faint"), 0, 2, RIGHT)
        for place, (line, chance) in enumerate(zip(bet.lines, self.chances, strict=True), 1):
            grid.addWidget(Label(line.name, wrap=True), place, 0)
            grid.addWidget(Label(odds_text(line.pays), bold=True), place, 1, RIGHT)
            grid.addWidget(chance, place, 2, RIGHT)
        heading = row(Label(bet.title, size=1.2, bold=True), STRETCH, self.edge)
        super().__init__(heading, Label(bet.wins_on, wrap=True), grid, STRETCH, self.cost)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # so that a screen reader reaches it
        self.setAccessibleName(f"Pay table of {bet.title}")
        self.show_no_odds("Working out the odds…")

    def show_odds(self, chances: Sequence[float], ev: float) -> None:
        """`chances` has one for each line, and `ev` is for a stake of one, as in the analyzer's `SideBetOdds`."""
        edge, amount = percent(abs(ev), 2), format_money(round(abs(ev) * 100 * DOLLAR))
        wins = f"It wins {percent(sum(chances))} of the time."
        if ev > 0:
            headline, cost = f"Your edge {edge}", f"On average you win {amount} for each $100 that you bet on it."
        else:
            headline, cost = f"House edge {edge}", f"On average you lose {amount} for each $100 that you bet on it."
        self._show(list(map(chance_text, chances)), headline, kind_of(ev), f"{wins} {cost}")

    def show_no_odds(self, reason: str) -> None:
        self._show([""] * len(self.chances), "", "", reason)

    def _show(self, chances: Sequence[str], edge: str, kind: LabelKind, cost: str) -> None:
        lines = []
        for line, label, chance in zip(self.bet.lines, self.chances, chances, strict=True):
            label.setText(chance)
            lines.append(f"{line.name} pays {odds_text(line.pays)}" + (f", chance {chance}." if chance else "."))
        self.edge.show_as(edge, kind)
        self.cost.setText(cost)
        self.setAccessibleDescription(" ".join(filter(None, [self.bet.wins_on, *lines, edge and f"{edge}.", cost])))


def chance_text(chance: float) -> str:
    if not chance:
        return "never"
    return f"1 in {1 / chance:,.0f}" if chance <= 0.1 else f"1 in {1 / chance:.1f}"
