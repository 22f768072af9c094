"""What the table's side bets are worth for the next deal."""

from collections.abc import Mapping
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from bjdesk.analysis.api import side_bet_odds
from bjdesk.analysis.results import SideBetOdds
from bjdesk.coach.reasons import side_bet_reason
from bjdesk.engine.cards import Card
from bjdesk.engine.rules import Rules
from bjdesk.ui.jobs.latest import LatestJob
from bjdesk.ui.jobs.pool import JobPool
from bjdesk.ui.table.model import Phase, TableModel


class _Deal(NamedTuple):
    rules: Rules
    unseen: Mapping[Card, int] | None  # None is a full shoe


def _odds(deal: _Deal) -> tuple[dict[str, SideBetOdds], dict[str, SideBetOdds]]:
    return side_bet_odds(*deal), side_bet_odds(deal.rules)


class SideBetValues(QObject):
    changed = Signal()

    def __init__(self, table: TableModel, jobs: JobPool, parent: QObject) -> None:
        super().__init__(parent)
        self._table = table
        self._deal: _Deal | None = None
        self._now: dict[str, SideBetOdds] = {}
        self._off_the_top: dict[str, SideBetOdds] = {}
        self.refusal = ""
        self._question = LatestJob(jobs, self)
        self._question.answered.connect(self._file)
        self._question.refused.connect(self._refuse)

    @property
    def on_offer(self) -> bool:
        """Whether a side bet could be placed now."""
        table = self._table
        return bool(table.session.setup.rules.side_bets) and table.phase is Phase.BETTING and not table.watching

    @property
    def fresh_shoe(self) -> bool:
        return self._deal is not None and self._deal.unseen is None

    @property
    def values(self) -> dict[str, float]:
        """By title, for a stake of one."""
        offered = self._deal.rules.side_bets if self._deal and self._now else ()
        return {bet.title: self._now[bet.name].ev for bet in offered}

    @property
    def reasons(self) -> list[str]:
        """For those that are staked on the selected spot, or whose circle is selected."""
        if not (self._deal and self._now):
            return []
        slip, rules = self._table.slip, self._deal.rules
        stakes = {slip.side_bet.name: rules.min_bet} if slip.side_bet else {}
        stakes |= slip.side_bets.get(slip.selected, {})
        return [
            side_bet_reason(bet.title, self._now[bet.name], self._off_the_top[bet.name], stakes[bet.name])
            for bet in rules.side_bets
            if bet.name in stakes
        ]

    def follow(self, *, wanted: bool) -> None:
        deal = self._next_deal() if wanted and self.on_offer else None
        if deal != self._deal:
            self._deal, self._now, self.refusal = deal, {}, ""
            self._question.ask(_odds, deal) if deal else self._question.withdraw()

    def _next_deal(self) -> _Deal:
        session = self._table.session
        shuffled = session.table.shoe.spent or session.saved.hard_hands or not session.table.view.cards
        return _Deal(session.setup.rules, None if shuffled else session.table.view.unseen_cards)

    def _file(self, odds: tuple[dict[str, SideBetOdds], dict[str, SideBetOdds]]) -> None:
        self._now, self._off_the_top = odds
        self.changed.emit()

    def _refuse(self, why: str) -> None:
        self.refusal = why
        self.changed.emit()
