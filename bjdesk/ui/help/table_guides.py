"""The dialogs that explain the table in play: how its variant differs, and what its side bets pay."""

from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QWidget

from bjdesk.analysis.api import side_bet_odds
from bjdesk.analysis.results import SideBetOdds
from bjdesk.engine.description import odds_text
from bjdesk.engine.rules import Rules
from bjdesk.engine.variants import Variant
from bjdesk.ui.help.hand_picture import HandPicture
from bjdesk.ui.help.how_to_play import readable_page, topic_grid
from bjdesk.ui.help.variant_topics import bonus_example, variant_topics
from bjdesk.ui.jobs.latest import LatestJob
from bjdesk.ui.jobs.pool import JobPool
from bjdesk.ui.widgets.controls import (
    STRETCH,
    Dialog,
    Label,
    Panel,
    button,
    close_box,
    column,
    row,
    scrolling,
    spaced_grid,
)
from bjdesk.ui.widgets.paint import RIGHT
from bjdesk.ui.widgets.pay_table import PayTable

_SETTLE_MS = 50
_PAY_TABLE_WIDTH = 400
_LINES_AROUND_PAY_TABLE = 8


class VariantDialog(Dialog):
    def __init__(self, variant: Variant, parent: QWidget) -> None:
        super().__init__(parent, variant.title)
        body = row()
        body.addLayout(topic_grid(variant_topics(variant), 2, variant), 2)
        if variant.bonuses:
            body.addWidget(_bonuses(variant), 1)
        self.page = readable_page(f"How {variant.title} differs from blackjack", body)
        self.play = button("Got it", self.accept)
        self.play.setDefault(True)
        again = Label("To read this again, click “Game rules” under the table's sign.", "faint", wrap=True)
        footer = row(again, self.play)
        footer.setStretch(0, 1)
        self.setLayout(column(self.page, footer))
        self.setMinimumSize(600, 340)
        self.resize(860 if variant.bonuses else 700, 470)
        self.play.setFocus()


class SideBetsDialog(Dialog):
    def __init__(self, rules: Rules, jobs: JobPool, parent: QWidget) -> None:
        super().__init__(parent, "Side Bets")
        self.tables = {bet.name: PayTable(bet) for bet in rules.side_bets}
        grid, across = spaced_grid(8, 8), min(len(self.tables), 2)
        grid.setContentsMargins(0, 0, 0, 0)
        for place, table in enumerate(self.tables.values()):
            grid.addWidget(table, *divmod(place, across))
            grid.setColumnStretch(place % across, 1)
        self._area = scrolling(grid)
        self._area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        how = "To bet one, click its small circle or press V, then add chips. It needs a main bet, and repeats with it."
        footer = row(Label("The odds are exact, for a full shoe at this table.", "faint", wrap=True), close_box(self))
        footer.setStretch(0, 1)
        self.setLayout(column(Label(how, wrap=True), self._area, footer))
        self.setMinimumSize(_PAY_TABLE_WIDTH * across, 300)
        tallest = max(len(bet.lines) for bet in rules.side_bets) + _LINES_AROUND_PAY_TABLE
        rows = -(-len(self.tables) // across)
        self.resize(_PAY_TABLE_WIDTH * across + 60, 90 + min(rows, 2) * tallest * (self.fontMetrics().height() + 4))
        question = LatestJob(jobs, self)
        question.answered.connect(self._show_odds)
        question.refused.connect(self._show_no_odds)
        question.ask(side_bet_odds, rules)

    def show_bet(self, name: str) -> None:
        if table := self.tables.get(name):
            table.setFocus()
            self._keep_in_sight()

    def _show_odds(self, odds: dict[str, SideBetOdds]) -> None:
        for name, table in self.tables.items():
            table.show_odds(odds[name].chances, odds[name].ev)
        self._keep_in_sight()

    def _keep_in_sight(self) -> None:
        """The pay table that has the focus, once the layout has settled."""
        if isinstance(table := self.focusWidget(), PayTable):
            QTimer.singleShot(_SETTLE_MS, self, partial(self._area.ensureWidgetVisible, table, 0, 0))

    def _show_no_odds(self, reason: str) -> None:
        for table in self.tables.values():
            table.show_no_odds(reason)


def _bonuses(variant: Variant) -> Panel:
    grid = spaced_grid(10, 6)
    grid.setColumnStretch(0, 1)
    for line, bonus in enumerate(variant.bonuses):
        grid.addWidget(Label(bonus.name, wrap=True), line, 0)
        grid.addWidget(Label(odds_text(bonus.pays), bold=True), line, 1, RIGHT)
    terms = Label("The best one is paid, also after a split, but never after a double.", wrap=True)
    example = bonus_example(variant)
    heading = Label("Some 21s pay a bonus", size=1.1, bold=True)
    return (
        Panel(HandPicture(example, variant), heading, terms, grid) if example else Panel(heading, terms, grid, STRETCH)
    )
