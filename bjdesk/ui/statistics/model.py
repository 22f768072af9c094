"""The statistics: a table with a row for each player, kept up to date as rounds end."""

from collections.abc import Callable
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractTableModel, QObject, Qt, QTimer, Signal

from bjdesk.engine.money import format_money
from bjdesk.storage.grades import GRADES, Grades, LuckPoint, luck_curve
from bjdesk.storage.people import Person
from bjdesk.storage.schema import ALL_TIME
from bjdesk.storage.totals import TOTALS, Totals, bankroll_curve
from bjdesk.text.numbers import percent
from bjdesk.ui.coach.grader_model import RoundGrader
from bjdesk.ui.table.model import Phase, TableModel
from bjdesk.ui.widgets.item_model import ROOT, ModelIndex, header_data

SORT_ROLE = Qt.ItemDataRole.UserRole
_REFRESH_MS = 150  # at instant speed, rounds end faster than plots can be drawn


def return_text(totals: Totals) -> str:
    if totals.rate_of_return is None:
        return "–"
    margin = "" if totals.margin is None else f" ± {percent(totals.margin)}"
    return percent(totals.rate_of_return, signed=True) + margin


class StatisticColumn(NamedTuple):
    title: str
    value: Callable[[Totals], float]
    text: Callable[[Totals], str]


def _count(title: str, field: str) -> StatisticColumn:
    return StatisticColumn(title, lambda totals: getattr(totals, field), lambda totals: f"{getattr(totals, field):,}")


def _money(title: str, field: str, *, signed: bool = False) -> StatisticColumn:
    return StatisticColumn(title, lambda t: getattr(t, field), lambda t: format_money(getattr(t, field), signed=signed))


COLUMNS = (
    _count("Rounds", "rounds"),
    _money("Net", "net", signed=True),
    StatisticColumn("Return", lambda totals: totals.rate_of_return or 0, return_text),
    _money("Initial bets", "bet"),
    _money("Bankroll", "bankroll"),
    _money("Drawdown", "drawdown"),
    _count("Won", "wins"),
    _count("Pushed", "pushes"),
    _count("Lost", "losses"),
    _count("Blackjacks", "blackjacks"),
    _count("Busts", "busts"),
    _count("Doubles", "doubles"),
    _count("Splits", "splits"),
    _count("Surrenders", "surrenders"),
    _count("Insured", "insurances"),
    _count("Win streak", "longest_wins"),
    _count("Loss streak", "longest_losses"),
    _money("New stakes", "new_stakes"),
)


class StatisticsModel(QAbstractTableModel):
    changed = Signal()

    def __init__(self, table: TableModel, grader: RoundGrader, parent: QObject) -> None:
        super().__init__(parent)
        self._table, self._grader, self._profile = table, grader, table.session.profile
        self.all_time = False
        self.totals: dict[Person, Totals] = {}
        self.grades: dict[Person, Grades] = {}
        self._soon = QTimer(self, singleShot=True, interval=_REFRESH_MS)
        self._soon.timeout.connect(self._refresh_if_shown)
        table.figures_changed.connect(self._follow_play)
        grader.graded.connect(self._refresh_soon)
        self.show_all_time(False)

    @property
    def grading(self) -> bool:
        return self._grader.working

    @property
    def practice(self) -> bool:
        return self._table.session.practice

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
        return header_data(["Player", *(column.title for column in COLUMNS)], section, role, left=0)

    def data(self, index: ModelIndex, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        person, totals = list(self.totals.items())[index.row()]
        column = COLUMNS[index.column() - 1] if index.column() else None
        if role == Qt.ItemDataRole.DisplayRole:
            return column.text(totals) if column else person.name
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
        self._bankrolls = {who: bankroll_curve(self._profile, self._scope, who, totals[who]) for who in totals}
        if totals and totals.keys() == self.totals.keys():
            self.totals = totals
            self.dataChanged.emit(self.index(0, 0), self.index(len(totals) - 1, len(COLUMNS)))
        else:
            self.beginResetModel()
            self.totals = totals
            self.endResetModel()
        self.changed.emit()
