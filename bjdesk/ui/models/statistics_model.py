"""The statistics: a table with a row for each player, kept up to date as rounds end."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt, QTimer, Signal

from bjdesk.engine.money import format_money
from bjdesk.storage.grades import GRADES, Grades, LuckPoint, luck_curve
from bjdesk.storage.people import Person
from bjdesk.storage.schema import ALL_TIME
from bjdesk.storage.totals import TOTALS, Totals, bankroll_curve
from bjdesk.ui.models.reviewer import Reviewer
from bjdesk.ui.models.table_model import Phase, TableModel

Index = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()
SORT_ROLE = Qt.ItemDataRole.UserRole
_REFRESH_MS = 150  # at instant speed, rounds end faster than plots can be drawn


def percent(share: float, digits: int = 1, *, signed: bool = False) -> str:
    return f"{100 * share:{'+' if signed else ''}.{digits}f}%".replace("-", "−")


def plural(number: float, noun: str) -> str:
    return f"{number:,.0f} {noun}{'' if number == 1 else 's'}"


def return_text(totals: Totals) -> str:
    if totals.rate_of_return is None:
        return "–"
    margin = "" if totals.margin is None else f" ± {percent(totals.margin)}"
    return percent(totals.rate_of_return, signed=True) + margin


def header_data(titles: Sequence[str], section: int, role: int, *, left: int) -> Any:
    """Column `left` holds words; the others hold figures, which line up on the right."""
    if role == Qt.ItemDataRole.TextAlignmentRole:
        return (
            Qt.AlignmentFlag.AlignLeft if section == left else Qt.AlignmentFlag.AlignRight
        ) | Qt.AlignmentFlag.AlignVCenter
    return titles[section] if role == Qt.ItemDataRole.DisplayRole and section < len(titles) else None


class Column(NamedTuple):
    title: str
    value: Callable[[Totals], float]
    text: Callable[[Totals], str]


def _count(title: str, field: str) -> Column:
    return Column(title, lambda totals: getattr(totals, field), lambda totals: f"{getattr(totals, field):,}")


def _money(title: str, field: str, *, signed: bool = False) -> Column:
    return Column(title, lambda t: getattr(t, field), lambda t: format_money(getattr(t, field), signed=signed))


COLUMNS = (
    _count("Rounds", "rounds"),
    _money("Net", "net", signed=True),
    Column("Return", lambda totals: totals.rate_of_return or 0, return_text),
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

    def __init__(self, table: TableModel, reviewer: Reviewer, parent: QObject) -> None:
        super().__init__(parent)
        self._table, self._reviewer, self._profile = table, reviewer, table.sitting.profile
        self.all_time = False
        self.totals: dict[Person, Totals] = {}
        self.grades: dict[Person, Grades] = {}
        self._soon = QTimer(self, singleShot=True, interval=_REFRESH_MS)
        self._soon.timeout.connect(self._refresh_if_shown)
        table.figures_changed.connect(self._follow_play)
        reviewer.reviewed.connect(self._refresh_soon)
        self.show_all_time(False)

    @property
    def grading(self) -> bool:
        return self._reviewer.working

    @property
    def practice(self) -> bool:
        return self._table.sitting.practice

    def show_all_time(self, all_time: bool) -> None:
        self.all_time = all_time
        self._table.catch_up()  # or the figures would give away a result that is still being dealt
        self._reviewer.catch_up()
        self._refresh()

    def bankroll_curve(self, person: Person) -> list[tuple[int, int]]:
        return self._bankrolls.get(person, [])

    def luck_curve(self, person: Person) -> list[LuckPoint]:
        return luck_curve(self._profile, self._scope, person, self.grades[person]) if person in self.grades else []

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.totals)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else 1 + len(COLUMNS)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        return header_data(["Player", *(column.title for column in COLUMNS)], section, role, left=0)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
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
        self._reviewer.catch_up()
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
        self._scope = ALL_TIME if self.all_time else self._table.sitting.saved.sitting.id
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
