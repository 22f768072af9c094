"""The statistics: a table with a row for each player, kept up to date as rounds end."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractTableModel, QObject, Qt, QTimer, Signal

from bjdesk.engine.money import format_money
from bjdesk.review.expected_rates import ExpectedRates
from bjdesk.storage.grades import GRADES, Grades, LuckPoint, luck_curve
from bjdesk.storage.owner import owner_among
from bjdesk.storage.people import Person
from bjdesk.storage.round_counts import COUNTING, CountingTotals
from bjdesk.storage.schema import ALL_TIME
from bjdesk.storage.totals import TOTALS, Totals, bankroll_curve
from bjdesk.text.numbers import money_text, percent
from bjdesk.ui.coach.grader_model import RoundGrader
from bjdesk.ui.jobs.pool import JobPool
from bjdesk.ui.statistics.expected_model import ExpectedRatesModel
from bjdesk.ui.table.model import Phase, TableModel
from bjdesk.ui.widgets.item_model import ROOT, ModelIndex, header_data

SORT_ROLE = Qt.ItemDataRole.UserRole
_REFRESH_MS = 150  # at instant speed, rounds end faster than plots can be drawn


class StatisticColumn(NamedTuple):
    title: str
    meaning: str
    value: Callable[[Totals], float]
    text: Callable[[float], str]


def _signed_money(cents: float) -> str:
    return format_money(round(cents), signed=True)


COLUMNS = (
    StatisticColumn("Rounds", "Rounds played.", lambda t: t.rounds, "{:,}".format),
    StatisticColumn("Result", "Winnings less losses.", lambda t: t.net, _signed_money),
    StatisticColumn(
        "Return",
        "The main game's result as a share of its bets.",
        lambda t: t.rate_of_return or 0,
        partial(percent, signed=True),
    ),
    StatisticColumn("Average bet", "Before any double or split.", lambda t: t.bet / t.rounds, money_text),
    StatisticColumn("Bankroll", "The money in hand.", lambda t: t.bankroll, money_text),
    StatisticColumn("Won", "The share of rounds won.", lambda t: t.wins / t.rounds, percent),
    StatisticColumn("Blackjacks", "As a share of rounds.", lambda t: t.blackjacks / t.rounds, percent),
    StatisticColumn("Busts", "As a share of rounds.", lambda t: t.busts / t.rounds, percent),
)


class StatisticsModel(QAbstractTableModel):
    changed = Signal()

    def __init__(self, table: TableModel, grader: RoundGrader, jobs: JobPool, parent: QObject) -> None:
        super().__init__(parent)
        self._table, self._grader, self._profile = table, grader, table.session.profile
        self.all_time = False
        self.expected = ExpectedRatesModel(self._profile, jobs, self)
        self.expected.changed.connect(self.changed)
        self.totals: dict[Person, Totals] = {}
        self.grades: dict[Person, Grades] = {}
        self.counting: dict[Person, CountingTotals] = {}
        self._soon = QTimer(self, singleShot=True, interval=_REFRESH_MS)
        self._soon.timeout.connect(self._refresh_if_shown)
        table.figures_changed.connect(self._follow_play)
        grader.graded.connect(self._refresh_soon)
        self.show_all_time(False)

    @property
    def grading(self) -> bool:
        return self._grader.working

    @property
    def owner(self) -> Person | None:
        """Under the name that they are seated by, if that has played."""
        seated = self._table.session.setup.people.values()
        return owner_among(self._profile, sorted(self.totals, key=lambda person: person not in seated))

    def expected_rates(self, person: Person) -> ExpectedRates | str:
        return self.expected.rates(self._scope, person, self.totals[person].rounds)

    def show_all_time(self, all_time: bool) -> None:
        self.all_time = all_time
        self._table.catch_up()  # or the figures would give away a result that is still being dealt
        self._grader.catch_up()
        self._refresh()

    def bankroll_curve(self, person: Person) -> list[tuple[int, int]]:
        return self._bankrolls.get(person, [])

    def luck_curve(self, person: Person) -> list[LuckPoint]:
        return luck_curve(self._profile, self._scope, person, self.grades[person]) if person in self.grades else []

    def rowCount(self, parent: ModelIndex = ROOT) -> int:
        return 0 if parent.isValid() else len(self.totals)

    def columnCount(self, parent: ModelIndex = ROOT) -> int:
        return 0 if parent.isValid() else 1 + len(COLUMNS)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role == Qt.ItemDataRole.ToolTipRole and 0 < section <= len(COLUMNS):
            return COLUMNS[section - 1].meaning
        return header_data(["Player", *(column.title for column in COLUMNS)], section, role, left=0)

    def data(self, index: ModelIndex, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        person, totals = list(self.totals.items())[index.row()]
        column = COLUMNS[index.column() - 1] if index.column() else None
        if role == Qt.ItemDataRole.DisplayRole:
            return column.text(column.value(totals)) if column else person.name
        if role == SORT_ROLE:
            return float(column.value(totals)) if column else person.name.casefold()
        if role == Qt.ItemDataRole.TextAlignmentRole and column:
            return Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
        return None

    def _follow_play(self) -> None:
        self._grader.catch_up()
        if not self._soon.isActive():
            self._refresh()
        self._refresh_soon()

    def _refresh_soon(self) -> None:
        if not self._soon.isActive():
            self._soon.start()

    def _refresh_if_shown(self) -> None:
        if self._table.phase is not Phase.SHOWING:
            self._refresh()

    def _refresh(self) -> None:
        self._scope = ALL_TIME if self.all_time else self._table.session.saved.session.id
        totals = {who: found for who, found in TOTALS.everyone(self._profile, self._scope).items() if found.rounds}
        self.grades = GRADES.everyone(self._profile, self._scope)
        self.counting = COUNTING.everyone(self._profile, self._scope)
        self._bankrolls = {who: bankroll_curve(self._profile, self._scope, who, totals[who]) for who in totals}
        if totals and totals.keys() == self.totals.keys():
            self.totals = totals
            self.dataChanged.emit(self.index(0, 0), self.index(len(totals) - 1, len(COLUMNS)))
        else:
            self.beginResetModel()
            self.totals = totals
            self.endResetModel()
        self.changed.emit()
