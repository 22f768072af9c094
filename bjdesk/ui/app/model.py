"""The models that last as long as a profile is open."""

from PySide6.QtCore import QObject, Signal

from bjdesk.ui.app.migration_model import RoundFiller
from bjdesk.ui.casino.model import CasinoModel
from bjdesk.ui.coach.grader_model import RoundGrader
from bjdesk.ui.coach.model import CoachModel
from bjdesk.ui.counting.counter_model import CounterModel
from bjdesk.ui.daily.today_model import Today
from bjdesk.ui.jobs.pool import JobPool
from bjdesk.ui.solo.model import SoloModel, SoloTally
from bjdesk.ui.table.model import TableModel
from bjdesk.ui.table.solver_model import OpponentSolver


class AppModel(QObject):
    mode_changed = Signal()

    def __init__(self, table: TableModel, parent: QObject) -> None:
        super().__init__(parent)
        self.table, self.settings, self.jobs = table, table.settings, JobPool(self)
        self.coach, self.grader = CoachModel(table, self.jobs), RoundGrader(table, self.jobs)
        self.solver = OpponentSolver(table, self.jobs)
        self.counter, self.casino = CounterModel(table), CasinoModel(table)
        self.casino.payouts.scored.connect(self.counter.score_payout)
        self.solo = SoloModel(self)
        SoloTally(self.solo, table)
        self._filler = RoundFiller(table.session.profile, self.jobs, self)
        self.today = Today(table.session.profile, self)
        self.in_solo = False

    def set_solo(self, solo: bool) -> None:
        """The table waits as it is, in the middle of a hand too."""
        self.table.catch_up()
        if solo and self.table.watching:
            self.table.set_paused(True)
        self.in_solo = solo
        self.mode_changed.emit()
        if solo:
            self.solo.deal()

    def open_practice_table(self) -> None:
        self.set_solo(False)
        self.table.start_practice_table()

    def close(self) -> None:
        self.table.stop()
        self.casino.dealer.stop()
        self.today.stop()
        self.grader.stop()
        self.counter.store_scores()
        self._filler.stop()
        self.jobs.close()
