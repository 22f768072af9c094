"""The strategy editor: the player being edited, its history of changes, and what its chart is worth."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoGroup, QUndoStack

from bjdesk.analysis.api import chart_analysis
from bjdesk.analysis.results import ChartAnalysis
from bjdesk.coach.grading import Standard
from bjdesk.editor.chart_ev import ChartEV, chart_ev
from bjdesk.editor.drafts import Draft, StrategyDrafts, with_imported
from bjdesk.engine.errors import InputError
from bjdesk.engine.rules import Rules
from bjdesk.files.sheets import Imported
from bjdesk.game.seating import Seating
from bjdesk.players.as_chart import as_chart
from bjdesk.players.chart_source import ChartSource
from bjdesk.players.edits import counting_play, uses_indices
from bjdesk.players.spec import BASIC, PlayerSpec
from bjdesk.simulation import NamedPlayer
from bjdesk.storage.errors import ProfileError
from bjdesk.storage.plans import USUAL_PLAN
from bjdesk.strategy.betting import usual_ramp
from bjdesk.text.sentences import sentence
from bjdesk.ui.counting.warnings_model import IndexChecker
from bjdesk.ui.jobs.latest import LatestJob
from bjdesk.ui.jobs.pool import JobPool, JobQueue
from bjdesk.ui.table.model import TableModel

_FOLLOWED = "{name} is now your plan. The coach and the drills follow it."
_NOT_GRADED_BY = "{name} is now your plan. The drills follow it. For the coach to do so too, see Coach > Graded By."


class _Change(QUndoCommand):
    def __init__(
        self, text: str, before: PlayerSpec, after: PlayerSpec, use: Callable[[PlayerSpec], None], *, merges: bool
    ) -> None:
        super().__init__(text)
        self._before, self._after, self._use, self._merges = before, after, use, merges

    def redo(self) -> None:
        self._use(self._after)

    def undo(self) -> None:
        self._use(self._before)

    def id(self) -> int:
        return 1 if self._merges else -1

    def mergeWith(self, other: QUndoCommand) -> bool:
        if not isinstance(other, _Change) or other.text() != self.text():
            return False
        self._after = other._after
        return True


class EditorModel(QObject):
    changed = Signal()  # the players, the one on show, or what has been worked out for it
    remarked = Signal(str, str)  # the words, and the kind of label for them
    failed = Signal(str)

    def __init__(self, table: TableModel, jobs: JobPool, parent: QObject) -> None:
        super().__init__(parent)
        self._table = table
        self.charts = ChartSource(table.session.setup.rules.standard, wait=False)
        self._drafts = StrategyDrafts(table.session.profile, self.plain(BASIC))
        self.draft = next((draft for draft in self.drafts if draft.unsaved), self.drafts[0])
        self.history = QUndoGroup(self)
        self._stacks: dict[Draft, QUndoStack] = {}
        self.at_risk = False  # the unsaved changes could not be kept as drafts
        self.analysis: ChartAnalysis | None = None
        self.ev: ChartEV | None = None
        self.ev_is_stale, self.no_ev = True, ""
        self._slow_jobs = jobs.long_queue(self)  # indices take seconds to make
        self._analysis = self._question(jobs, self._use_analysis)
        self._ev = self._question(jobs, self._use_ev, self._refuse_ev)
        self._lacking = self._question(self._slow_jobs, self._use_charts)
        self.checker = IndexChecker(self._slow_jobs, self)
        self.checker.changed.connect(self.changed)
        self._asked: dict[LatestJob, object] = {}
        table.table_replaced.connect(self._follow)
        self.choose(self.draft)

    @property
    def rules(self) -> Rules:
        return self.charts.rules

    @property
    def drafts(self) -> list[Draft]:
        return self._drafts.drafts

    @property
    def spec(self) -> PlayerSpec:
        return self.draft.spec

    @property
    def unreadable(self) -> list[str]:
        return self._drafts.unreadable

    @property
    def is_plan(self) -> bool:
        return self._table.settings.plan == self.spec

    @property
    def plan_at_stake(self) -> PlayerSpec | None:
        """The plan, if using this player would lose what was chosen in My Count and no player here holds it."""
        plan = self._table.settings.plan
        held = USUAL_PLAN, *(spec for draft in self.drafts for spec in (draft.spec, draft.saved))
        return None if plan in held or _counting(plan) == _counting(self.spec) else plan

    def plain(self, name: str) -> PlayerSpec:
        """The named player at this table: its unit is the minimum, and its ramp is on its count's scale."""
        spec = NamedPlayer.named(name, self.rules).spec
        return replace(
            spec, betting=replace(spec.betting, ramp=usual_ramp(spec.count.for_deck(self.rules.deck), self.rules.decks))
        )

    def choose(self, draft: Draft) -> None:
        if draft not in self._stacks:
            self._stacks[draft] = QUndoStack(self.history)
        self.draft = draft
        self.history.setActiveStack(self._stacks[draft])
        self._follow()

    def edit(self, text: str, spec: PlayerSpec, *, merges: bool = False) -> None:
        """`text` follows "Undo". With `merges`, a run of such changes is undone as one."""
        if spec != self.spec:
            self._stacks[self.draft].push(_Change(text, self.spec, spec, self._use, merges=merges))

    def revert(self) -> None:
        self.edit("revert", self.draft.saved or self.spec)

    def take_import(self, imported: Imported) -> None:
        self.edit("import", with_imported(self.spec, imported))
        parts = {"chart": imported.chart, "indices": imported.indices, "ramp": imported.ramp}
        taken = " and ".join(name for name, part in parts.items() if part)
        if not self.at_risk:
            self.remarked.emit(f"{self.draft.name} now has the imported {taken}. Undo takes that back.", "")

    def add(self, name: str, spec: PlayerSpec) -> None:
        self.choose(self._drafts.add(name, spec))
        self._keep_drafts()

    def save(self) -> None:
        if self._attempt(lambda: self._drafts.save(self.draft)):
            self.at_risk = False
            self.remarked.emit(f"{self.draft.name} is saved. You can now choose it for any seat at the table.", "")

    def rename(self, name: str) -> None:
        self._attempt(lambda: self._drafts.rename(self.draft, name))

    def delete(self) -> None:
        draft, place = self.draft, self.drafts.index(self.draft)
        try:
            self._drafts.delete(draft)
        except ProfileError as error:
            self.failed.emit(str(error))
            return
        self.choose(self.drafts[min(place, len(self.drafts) - 1)])
        self.remarked.emit(f"{draft.name} is deleted.", "")

    def seat(self) -> None:
        self._table.catch_up()
        try:
            seating = Seating(self._table.session)
            where, change = seating.seat(self.draft.name, self.spec), seating.change()
        except InputError as error:
            self.remarked.emit(sentence(str(error)), "bad")
            return
        self._table.change_table(change)
        if self._table.session.saved.waiting_change == change:
            self.remarked.emit(f"{where} The hand in play is finished first.", "")
        elif self._table.session.saved.setup == change.setup:
            self.remarked.emit(where, "")

    def use_as_plan(self) -> None:
        if self._table.settings.change_plan(self.spec):
            self.changed.emit()
            followed = _FOLLOWED if self._table.settings.now.standard is Standard.INDICES else _NOT_GRADED_BY
            self.remarked.emit(followed.format(name=self.draft.name), "")

    def close(self) -> None:
        for question in self._asked:
            question.withdraw()
        self._table.table_replaced.disconnect(self._follow)
        self._slow_jobs.close()

    def _use(self, spec: PlayerSpec) -> None:
        self.draft.spec = spec
        self._follow()
        self._keep_drafts()

    def _keep_drafts(self) -> None:
        try:
            self._drafts.keep_drafts()
        except ProfileError as error:
            self.at_risk = True
            self.remarked.emit(f"{error} Your changes will last only while this window is open.", "bad")
        else:
            self.at_risk = False
            self.remarked.emit("", "")

    def _attempt(self, change: Callable[[], None]) -> bool:
        try:
            change()
        except InputError as error:
            self.changed.emit()
            self.remarked.emit(sentence(str(error)), "bad")
        except ProfileError as error:
            self.changed.emit()
            self.failed.emit(str(error))
        else:
            self.changed.emit()
            return True
        return False

    def _follow(self) -> None:
        """Asks again whatever a change of player or of rules has put out of date."""
        rules, spec = self._table.session.setup.rules.standard, self.spec
        if self._is_new(self._analysis, rules):
            self.analysis = None
            self._analysis.ask(chart_analysis, rules)
        needs = uses_indices(spec) and not spec.indices and (spec.count, counting_play(spec))
        if self._is_new(self._lacking, (rules, needs)):
            self.charts = ChartSource(
                rules, wait=False
            )  # afresh, or every count that was ever tried would be worked out
            self.charts.chart()
            if needs:
                spec.indices_in(self.charts)
            self._lacking.ask(self.charts.completed) if self.charts.lacking else self._lacking.withdraw()
        self.checker.check(rules, spec.count, spec.indices if uses_indices(spec) else None)
        chart = as_chart(spec, self.charts).chart
        if self._is_new(self._ev, (rules, chart)):
            self.ev_is_stale, self.no_ev = True, ""
            self._ev.ask(chart_ev, rules, PlayerSpec(chart=chart))
        self.changed.emit()

    def _is_new(self, question: LatestJob, subject: object) -> bool:
        before, self._asked[question] = self._asked.get(question), subject
        return subject != before

    def _question(
        self, jobs: JobPool | JobQueue, answered: Callable[..., None], refused: Callable[[str], None] | None = None
    ) -> LatestJob:
        question = LatestJob(jobs, self)
        question.answered.connect(answered)
        question.refused.connect(refused or self.failed)
        return question

    def _use_analysis(self, analysis: ChartAnalysis) -> None:
        self.analysis = analysis
        self.changed.emit()

    def _use_ev(self, ev: ChartEV) -> None:
        self.ev, self.ev_is_stale = ev, False
        self.changed.emit()

    def _refuse_ev(self, why: str) -> None:
        self.ev, self.no_ev = None, why
        self.changed.emit()

    def _use_charts(self, charts: ChartSource) -> None:
        self.charts.add(charts)
        self._follow()


def _counting(spec: PlayerSpec) -> tuple[object, ...]:
    return spec.count, spec.betting, uses_indices(spec), spec.indices, spec.best_indices
