"""One person's stored rounds, newest first, read a page at a time."""

import time
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractTableModel, QObject, Qt

from bjdesk.engine.cards import Card
from bjdesk.engine.events import CardDealt
from bjdesk.engine.money import format_money
from bjdesk.engine.words import format_rules
from bjdesk.game.counts import before_deal_text, bet_verdict
from bjdesk.game.replay import Replay
from bjdesk.storage.grades import GradedDecision, decisions_in
from bjdesk.storage.own_rounds import rounds_before
from bjdesk.storage.owner import owners_names
from bjdesk.storage.people import Person
from bjdesk.storage.plans import plan_of
from bjdesk.storage.profile import Profile
from bjdesk.storage.round_counts import RoundCount, count_before
from bjdesk.storage.rounds import StoredRound, readable_rounds
from bjdesk.storage.track_record import people_on_record
from bjdesk.strategy.betting import BetStyle
from bjdesk.strategy.counts import Count, format_count
from bjdesk.text.numbers import money_text, plural
from bjdesk.ui.widgets.item_model import ROOT, ModelIndex, header_data

_PAGE = 100
_MEANINGS = {
    "Round": "Its number in this profile.",
    "First cards": "Yours, and the dealer's upcard.",
    "Result": "With any side bets.",
    "Mistakes": "What the mistakes in play cost on average.",
    "Count": "What the bet went by: the true count before the deal, or the running count of a system that has none.",
    "Bet": "On each hand.",
    "Ramp": "What your plan of the time wanted, where that was another bet.",
}
_TITLES = tuple(_MEANINGS)
COUNT, BET, RAMP = range(4, 7)
_NEWER_THAN_ANY = 1 << 62


class _HistoryLine(NamedTuple):
    stored: StoredRound
    round_count: RoundCount | None
    cells: tuple[str, ...]


def _rank(card: Card) -> str:
    return card.rank.replace("T", "10")


def _bets_text(bets: list[int]) -> str:
    if len(bets) > 1 and len(set(bets)) == 1:
        return f"{len(bets)}×{format_money(bets[0])}"
    return "+".join(map(format_money, bets)) or "Out"


class HistoryModel(QAbstractTableModel):
    def __init__(self, profile: Profile, parent: QObject) -> None:
        super().__init__(parent)
        self._profile = profile
        self._lines: list[_HistoryLine] = []
        self._more = False
        self.mistakes_only = False
        self.names: tuple[str, ...] = ()

    def people(self) -> dict[tuple[str, ...], str]:
        """Each person's names, and the latest of them. The owner is first."""
        own, known = owners_names(self._profile), people_on_record(self._profile)
        latest = next((name for name in reversed(own) if name in known), own[-1])
        return {own: latest, **{(name,): name for name in known if name not in own}}

    def load(self, names: tuple[str, ...], *, mistakes_only: bool) -> None:
        self.beginResetModel()
        self.names = names
        self.mistakes_only, self._lines = mistakes_only, []
        self._lines = self._next_page()
        self.endResetModel()

    def stored(self, row: int) -> StoredRound:
        return self._lines[row].stored

    def row_of(self, round_id: int) -> int | None:
        return next((row for row, line in enumerate(self._lines) if line.stored.id == round_id), None)

    def fetch_row_of(self, round_id: int) -> int | None:
        """Reads on through older pages until it comes to the round."""
        known = 0
        while known < len(self._lines) and self._lines[-1].stored.id > round_id:
            known = len(self._lines)
            self.fetchMore()
        return self.row_of(round_id)

    def decisions(self, row: int) -> list[GradedDecision]:
        return decisions_in(self._profile, self.stored(row).id, self.names)

    def replay(self, row: int) -> Replay:
        return Replay(self.stored(row).record, self.decisions(row))

    def system(self, row: int) -> Count:
        """The count that the plan had in that round."""
        return plan_of(self._profile, self.stored(row).id).count

    def bet_words(self, row: int) -> tuple[str, bool]:
        """The count before the deal and the verdict on the bet, and whether the bet was off the plan."""
        stored, count, _ = self._lines[row]
        if count is None:
            return "", False
        if count.name not in self.names or count.planned is None:
            return before_deal_text(count), False
        bets = stored.record.bets_of(Person(count.name, human=True))
        flat = plan_of(self._profile, stored.id).betting.style is BetStyle.FLAT
        return f"{before_deal_text(count)} {bet_verdict(count, bets, flat=flat)}", not count.planned.matches(bets)

    def canFetchMore(self, parent: ModelIndex = ROOT) -> bool:
        return self._more and not parent.isValid()

    def fetchMore(self, parent: ModelIndex = ROOT) -> None:
        if page := self._next_page():
            self.beginInsertRows(ROOT, len(self._lines), len(self._lines) + len(page) - 1)
            self._lines += page
            self.endInsertRows()

    def rowCount(self, parent: ModelIndex = ROOT) -> int:
        return 0 if parent.isValid() else len(self._lines)

    def columnCount(self, parent: ModelIndex = ROOT) -> int:
        return 0 if parent.isValid() else len(_TITLES)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role == Qt.ItemDataRole.ToolTipRole and section < len(_TITLES):
            return _MEANINGS[_TITLES[section]]
        return header_data(_TITLES, section, role, left=min(section, 1))

    def data(self, index: ModelIndex, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        stored, _, cells = self._lines[index.row()]
        if role == Qt.ItemDataRole.DisplayRole:
            return cells[index.column()]
        if role == Qt.ItemDataRole.ToolTipRole:
            return f"{time.strftime('%c', time.localtime(stored.time))}\n{format_rules(stored.record.rules)}"
        if role == Qt.ItemDataRole.TextAlignmentRole and index.column() > 1:
            return Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
        return None

    def _next_page(self) -> list[_HistoryLine]:
        before = self._lines[-1].stored.id if self._lines else _NEWER_THAN_ANY
        numbers = rounds_before(self._profile, self.names, before, _PAGE, mistakes_only=self.mistakes_only)
        self._more = len(numbers) == _PAGE
        return list(map(self._line, readable_rounds(self._profile, numbers)))

    def _line(self, stored: StoredRound) -> _HistoryLine:
        seats = [spot.seat for spot in stored.record.spots if spot.person.human and spot.person.name in self.names]
        played, happened = stored.record.summary(), stored.record.events
        dealt = [event.card for event in happened if isinstance(event, CardDealt) and event.seat == seats[0]]
        hand = (
            f"{', '.join(map(_rank, dealt[:2]))} against {_rank(played.dealer[0])}" if dealt else "No cards on record"
        )
        costs = [
            decision.cost or 0 for decision in decisions_in(self._profile, stored.id, self.names) if decision.mistake
        ]
        count = count_before(self._profile, stored.id)
        bets = [spot.bet for spot in stored.record.spots if spot.seat in seats]
        planned = count.planned if count and count.name in self.names else None
        return _HistoryLine(
            stored,
            count,
            (
                f"{stored.id:,}" + (" (practice)" if stored.session.practice else ""),
                hand,
                format_money(sum(played.spots[seat].net for seat in seats), signed=True),
                (money_text(sum(costs)) if sum(costs) else plural(len(costs), "mistake")) if costs else "",
                format_count(count.for_bet) if count else "",
                _bets_text(bets),
                "" if planned is None else "✓" if planned.matches(bets) else _bets_text([planned.bet] * planned.hands),
            ),
        )
