"""Statistics, live while play goes on."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QButtonGroup, QPushButton, QStackedWidget, QTabWidget, QWidget

from bjdesk.storage.people import Person
from bjdesk.ui.coach.grader_model import RoundGrader
from bjdesk.ui.jobs.pool import JobPool
from bjdesk.ui.statistics.counting_page import CountingPage
from bjdesk.ui.statistics.grades_pages import DecisionsPage, LuckPage
from bjdesk.ui.statistics.model import StatisticsModel
from bjdesk.ui.statistics.results_page import ComparisonPage, ResultsPage
from bjdesk.ui.statistics.side_bets_page import SideBetsPage
from bjdesk.ui.table.model import TableModel
from bjdesk.ui.widgets.controls import STRETCH, Choice, Dialog, Label, close_box, column, row

_TITLES = "&Results", "&Players", "&Decisions", "&Luck", "Cou&nting", "Side &Bets"


class StatisticsPages(QWidget):
    """The chosen player's figures, under tabs."""

    def __init__(self, model: StatisticsModel) -> None:
        super().__init__()
        self.model = model
        self.person: Choice[Person] = Choice({}, "Player")
        self.person.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToContents)
        self.results, self.comparison = ResultsPage(model), ComparisonPage(model)
        self.decisions, self.luck = DecisionsPage(model), LuckPage(model)
        self.counting, self.side_bets = CountingPage(model), SideBetsPage(model)
        self._pages = self.results, self.comparison, self.decisions, self.luck, self.counting, self.side_bets
        self.tabs = QTabWidget()
        for page, title in zip(self._pages, _TITLES, strict=True):
            self.tabs.addTab(page, title)
        self.empty = Label("No rounds yet. The figures appear after the first one.", "faint", size=1.2)
        self.empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._stack = QStackedWidget()
        self._stack.addWidget(self.tabs)
        self._stack.addWidget(self.empty)
        layout = column(self._stack)
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)
        for signal in model.changed, self.person.activated, self.tabs.currentChanged:
            signal.connect(self._refresh)
        self._refresh()

    def add_page(self, page: QWidget, title: str) -> None:
        """Of another feature's figures, which are there even before the first round."""
        self.tabs.addTab(page, title)
        self._refresh()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            self._refresh()

    def _refresh(self) -> None:
        people = list(self.model.totals)
        if people != self.person.values:
            chosen = self.person.value() if self.person.values else self.model.owner
            self.person.offer({person: person.name for person in people})
            if chosen and chosen in people:
                self.person.set_value(chosen)
        self.person.setEnabled(bool(people))
        self._stack.setCurrentWidget(self.tabs if people or self.tabs.count() > len(self._pages) else self.empty)
        for number in range(len(self._pages) * (self.tabs.count() > len(self._pages))):
            self.tabs.setTabEnabled(number, bool(people))
        side_bets, place = any(each.side_bets for each in self.model.totals.values()), self.tabs.indexOf(self.side_bets)
        if side_bets != self.tabs.isTabVisible(place):
            self.tabs.setTabVisible(place, side_bets)
        if people and self.tabs.currentIndex() < len(self._pages):
            self._pages[self.tabs.currentIndex()].show_person(self.person.value())


class StatisticsDialog(Dialog):
    def __init__(self, table: TableModel, grader: RoundGrader, jobs: JobPool, parent: QWidget) -> None:
        super().__init__(parent, "Statistics")
        self.model = StatisticsModel(table, grader, jobs, self)
        self.finished.connect(self.model.expected.close)
        self.pages = StatisticsPages(self.model)
        self.session = QPushButton("This &Session", autoDefault=False)
        self.all_time = QPushButton("&All Time", autoDefault=False)
        scopes = QButtonGroup(self)
        for scope in self.session, self.all_time:
            scope.setCheckable(True)
            scopes.addButton(scope)
        self.session.setChecked(True)
        self.all_time.toggled.connect(self.model.show_all_time)
        self.all_time.setToolTip("Every session, apart from practice.")
        footer = row(Label("Player"), self.pages.person, self.session, self.all_time, STRETCH, close_box(self))
        self.setLayout(column(self.pages, footer))
        if not self.model.totals:
            self.all_time.setChecked(True)
        self.resize(940, 600)
