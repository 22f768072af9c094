"""The draft of a person's count as a model, with its indices as a table."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QObject, Qt, Signal

from bjdesk.analysis.results import RankedIndices
from bjdesk.coach.grading import Standard
from bjdesk.counting.draft import CountDraft, IndexSource
from bjdesk.engine.rules import Rules
from bjdesk.players.chart_source import ChartSource
from bjdesk.players.index_sets import rank_until_stopped, ready_ranking
from bjdesk.players.spec import PlayerSpec
from bjdesk.strategy.betting import Betting
from bjdesk.strategy.counts import Count
from bjdesk.strategy.indices import IndexSet, Listed
from bjdesk.text.indices import ev_texts, hand_text, play_text
from bjdesk.ui.counting.warnings_model import IndexChecker
from bjdesk.ui.jobs.latest import LatestJob
from bjdesk.ui.jobs.pool import Job, JobPool
from bjdesk.ui.settings.model import Settings
from bjdesk.ui.widgets.item_model import ROOT, ModelIndex

_TITLES = ("Rank", "Your hand", "Play", "Worth", "Gain so far")
_WARNED_TITLES = (*_TITLES[:3], "At this table")
_WORDS = (*_TITLES[1:3], _WARNED_TITLES[-1])  # the columns that hold no figures


class IndexRows(QAbstractTableModel):
    """A list of indices, as a table. Those beyond the number that the person takes are listed too."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._rows: list[tuple[str, ...]] = []
        self._taken: int | None = None
        self._titles: tuple[str, ...] = _TITLES

    def show_indices(
        self, indices: IndexSet, evs: list[tuple[str, str]], taken: int | None, warnings: dict[Listed, str]
    ) -> None:
        """Generated indices have `evs`, and only a person's own can have `warnings`."""
        more = [(warnings.get(index, ""),) for index in indices.listed] if warnings else evs
        rows = [
            (str(rank + 1), hand_text(index), play_text(index), *(more[rank] if more else ()))
            for rank, index in enumerate(indices.listed)
        ]
        if (rows, taken) != (self._rows, self._taken):
            self.beginResetModel()
            self._rows, self._taken, self._titles = rows, taken, _WARNED_TITLES if warnings else _TITLES
            self.endResetModel()

    def is_warning(self, index: ModelIndex) -> bool:
        return self._titles[index.column()] == _WARNED_TITLES[-1]

    def rowCount(self, parent: ModelIndex = ROOT) -> int:
        return 0 if parent.isValid() else len(self._rows)

    def columnCount(self, parent: ModelIndex = ROOT) -> int:
        return len(self._rows[0]) if self._rows and not parent.isValid() else 0

    def is_taken(self, index: ModelIndex) -> bool:
        return self._taken is None or index.row() < self._taken

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        return self._cell(self._titles, section, role) if orientation is Qt.Orientation.Horizontal else None

    def data(self, index: ModelIndex, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role == Qt.ItemDataRole.AccessibleDescriptionRole and not self.is_taken(index):
            return "Not among those that you play"
        return self._cell(self._rows[index.row()], index.column(), role)

    def _cell(self, texts: tuple[str, ...], column: int, role: int) -> Any:
        if role == Qt.ItemDataRole.TextAlignmentRole:
            side = Qt.AlignmentFlag.AlignLeft if self._titles[column] in _WORDS else Qt.AlignmentFlag.AlignRight
            return side | Qt.AlignmentFlag.AlignVCenter
        return texts[column] if role == Qt.ItemDataRole.DisplayRole else None


class MyCountModel(QObject):
    changed = Signal()
    reverted = Signal()  # the draft is a new one
    progressed = Signal(float)
    _untouched: tuple[PlayerSpec, bool]  # the draft's plan and grading, before any choice

    def __init__(self, settings: Settings, rules: Rules, jobs: JobPool, parent: QObject) -> None:
        super().__init__(parent)
        self._settings = settings
        self.rows = IndexRows(self)
        self._take_saved(rules)
        self.problem = ""  # why the indices could not be worked out
        self._made: dict[Count, RankedIndices | None] = {}
        self._jobs = jobs.long_queue(self)
        self._job: Job | None = None
        self.checker, self._fitting = IndexChecker(self._jobs, self), LatestJob(self._jobs, self)
        self._charts = ChartSource(rules, wait=False)
        self._asked_to_fit: tuple[Rules, Count] | None = None
        self.checker.changed.connect(self._refresh)
        self._fitting.answered.connect(self._use_fitted)
        self._refresh()

    @property
    def unsaved(self) -> bool:
        return (self.draft.plan, self.graded) != self._untouched

    @property
    def ranked(self) -> RankedIndices | None:
        """The generated indices, if those are the choice and they are ready."""
        count = self.draft.count
        if self.draft.source is not IndexSource.GENERATED:
            return None
        if count not in self._made:
            self._made[count] = None if self.draft.rules.house_rule else ready_ranking(self.draft.rules, count)
        return self._made[count]

    @property
    def lacking(self) -> bool:
        return self.draft.source is IndexSource.GENERATED and self.ranked is None

    @property
    def fitting(self) -> bool:
        """Whether the published plays still lack this table's indices."""
        return self.draft.source is IndexSource.PUBLISHED and self._charts.lacking

    @property
    def working(self) -> bool:
        return self._job is not None

    def follow(self, rules: Rules) -> None:
        """Takes in changes made elsewhere. Unsaved choices outlast another table, but not another plan."""
        if rules != self.draft.rules:
            self._stop()
            self._made.clear()
            unsaved, self.draft.rules = self.unsaved, rules
            self._refresh() if unsaved else self.revert()
        if self._settings.plan != self._saved_plan:
            self.revert()
        elif self._graded_now != self._untouched[1]:
            self._untouched = self._untouched[0], self._graded_now
            self.grade_by_count(self._graded_now)

    def revert(self) -> None:
        self._stop()
        self._take_saved(self.draft.rules)
        self.reverted.emit()
        self._refresh()

    def grade_by_count(self, graded: bool) -> None:
        self.graded = graded
        self._refresh()

    def choose_count(self, count: Count) -> None:
        if count != self.draft.count:
            self._stop()
        self.draft.count = count
        self._refresh()

    def choose_source(self, source: IndexSource) -> None:
        before, self.draft.wished_source = self.draft.source, source
        if before is not self.draft.source:
            self._stop()
        self._refresh()

    def keep_best(self, number: int | None) -> None:
        self.draft.best = number
        self._refresh()

    def set_unit(self, unit: int) -> None:
        self.draft.unit = unit
        self._refresh()

    def bet_by_count(self, ramps: bool) -> None:
        self.draft.ramps = ramps
        self._refresh()

    def set_ramp(self, betting: Betting) -> None:
        self.draft.take_ramp(betting)
        self._refresh()

    def generate(self) -> None:
        if self.lacking and not self.working:
            self.problem, arguments = "", (self.draft.rules, self.draft.count)
            self._job = self._jobs.submit(
                Job(rank_until_stopped, arguments, self._receive, self._fail, self.progressed.emit)
            )
            self._refresh()

    def cancel(self) -> None:
        self._stop()
        self._refresh()

    def save(self) -> bool:
        settings, plan, graded = self._settings, self.draft.plan, self.graded
        if plan != settings.plan and not settings.change_plan(plan):
            return False
        if graded != self._graded_now:
            settings.change(replace(settings.now, standard=Standard.INDICES if graded else Standard.BASIC))
        self.revert()
        return True

    def close(self) -> None:
        self._jobs.close()

    @property
    def _graded_now(self) -> bool:
        return self._settings.now.standard is Standard.INDICES

    def _take_saved(self, rules: Rules) -> None:
        self._saved_plan = self._settings.plan
        self.draft, self.graded = CountDraft(self._saved_plan, rules), self._graded_now
        self._untouched = self.draft.plan, self.graded

    def _stop(self) -> None:
        self.problem = ""
        if self._job:
            self._job.drop()
            self._jobs.ask_to_stop()
            self._job = None

    def _receive(self, ranked: RankedIndices) -> None:
        self._made[self.draft.count], self._job = ranked, None
        self._refresh()

    def _fail(self, error: Exception) -> None:
        self.problem, self._job = str(error), None
        self._refresh()

    def _refresh(self) -> None:
        ranked, draft = self.ranked, self.draft
        fixed = (draft.plan.indices if draft.source is IndexSource.OWN else None) or IndexSet()
        if draft.source is IndexSource.PUBLISHED:
            fixed = self._published()
        self.checker.check(draft.rules, draft.count, fixed if draft.source is IndexSource.OWN else None)
        evs = ev_texts(ranked) if ranked else []
        self.rows.show_indices(ranked.indices if ranked else fixed, evs, draft.best, self.checker.warnings)
        self.changed.emit()

    def _published(self) -> IndexSet:
        rules, count = subject = self.draft.rules, self.draft.count
        if subject != self._asked_to_fit:
            self._asked_to_fit, self._charts = subject, ChartSource(rules.standard, wait=False)
            self._charts.indices(count, published=True)
            self._fitting.ask(self._charts.completed) if self._charts.lacking else self._fitting.withdraw()
        return self._charts.indices(count, published=True)

    def _use_fitted(self, charts: ChartSource) -> None:
        self._charts.add(charts)
        self._refresh()
