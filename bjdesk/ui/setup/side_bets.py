"""Choosing the side bets that a table offers, each with its house edge and its pay table."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from bjdesk.analysis.api import side_bet_odds
from bjdesk.analysis.results import SideBetOdds
from bjdesk.engine.rules import Rules
from bjdesk.engine.side_bets import SIDE_BETS, SideBet
from bjdesk.text.numbers import edge_text
from bjdesk.ui.jobs.latest import LatestJob
from bjdesk.ui.jobs.pool import JobPool
from bjdesk.ui.setup.form import bring_into_view
from bjdesk.ui.widgets.controls import STRETCH, Label, column, kind_of, named, row
from bjdesk.ui.widgets.pay_table import PayTable

_HOW = "Each is a bet of its own beside the hand. Tick one to offer it and to see what it pays."


class SideBetLine(QWidget):
    """One side bet. Its amounts stay while it is not offered, since only a rules file can give them again."""

    def __init__(self, bet: SideBet) -> None:
        super().__init__()
        self.offered, self.edge = named(QCheckBox(), f"Offer the side bet {bet.title}", bet.wins_on), Label()
        self.pay_table = PayTable(bet)
        self._body = column(row(self.offered, STRETCH, self.edge), self.pay_table)
        self._body.setContentsMargins(0, 0, 0, 0)
        self.setLayout(self._body)
        self.offered.toggled.connect(self._follow)
        self.offered.clicked.connect(lambda: bring_into_view(self))
        self._follow()

    def take(self, bet: SideBet | None) -> None:
        if bet and bet != self.pay_table.bet:
            old, self.pay_table = self.pay_table, PayTable(bet)
            self._body.replaceWidget(old, self.pay_table)
            self.setTabOrder(self.offered, self.pay_table)
            old.hide()
            old.deleteLater()
        self.offered.setChecked(bet is not None)
        self._follow()

    def show_odds(self, odds: SideBetOdds) -> None:
        self.edge.show_as(edge_text(-odds.ev), kind_of(odds.ev))
        self.offered.setAccessibleDescription(self.edge.text())
        self.pay_table.show_odds(odds.chances, odds.ev)

    def show_no_odds(self, why: str) -> None:
        self.edge.clear()
        self.offered.setAccessibleDescription("")
        self.pay_table.show_no_odds(why)

    def _follow(self) -> None:
        bet = self.pay_table.bet
        self.offered.setText(bet.title if bet == SIDE_BETS[bet.name] else f"{bet.title}, with amounts of its own")
        self.pay_table.setVisible(self.offered.isChecked())
        self.edge.setVisible(not self.offered.isChecked())  # the pay table says it


class SideBetChooser(QWidget):
    changed = Signal()

    def __init__(self, jobs: JobPool) -> None:
        super().__init__(accessibleName="Side bets")
        self.lines = {name: SideBetLine(bet) for name, bet in SIDE_BETS.items()}
        layout = column(Label(_HOW, "faint", wrap=True), *self.lines.values())
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)
        self._asked: Rules | None = None
        self._question = LatestJob(jobs, self)
        self._question.answered.connect(self._show_odds)
        self._question.refused.connect(self._show_no_odds)
        for line in self.lines.values():
            line.offered.toggled.connect(self.changed)

    def offered(self) -> tuple[SideBet, ...]:
        return tuple(line.pay_table.bet for line in self.lines.values() if line.offered.isChecked())

    def offer(self, bets: Sequence[SideBet]) -> None:
        with QSignalBlocker(self):
            for name, line in self.lines.items():
                line.take(next((bet for bet in bets if bet.name == name), None))

    def price(self, rules: Rules) -> None:
        """All of them, so that each edge can be read before the bet is offered."""
        shoe = Rules(decks=rules.decks, variant=rules.variant, hit_soft_17=rules.hit_soft_17)
        asked = replace(shoe, side_bets=tuple(line.pay_table.bet for line in self.lines.values()))
        if asked != self._asked:
            self._asked = asked
            self._show_no_odds("Working out the odds…")
            self._question.ask(side_bet_odds, asked)

    def _show_odds(self, odds: Mapping[str, SideBetOdds]) -> None:
        for name, line in self.lines.items():
            line.show_odds(odds[name])

    def _show_no_odds(self, why: str) -> None:
        for line in self.lines.values():
            line.show_no_odds(why)
