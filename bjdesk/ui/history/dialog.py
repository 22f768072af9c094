"""The history browser: any round, step by step, and again as practice."""

from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent, QShortcut
from PySide6.QtWidgets import QCheckBox, QHeaderView, QTabWidget, QWidget

from bjdesk.coach.grading import Standard
from bjdesk.engine.rules import Rules
from bjdesk.game.counts import count_text
from bjdesk.game.replay import Replay, play_shoe_again, try_again
from bjdesk.game.table_state import TableState
from bjdesk.preferences import CountChecks
from bjdesk.review.session_review import decision_in_round
from bjdesk.storage.plans import USUAL_PLAN
from bjdesk.ui.coach.grader_model import RoundGrader
from bjdesk.ui.felt.animator import Placement
from bjdesk.ui.felt.scene import TableScene
from bjdesk.ui.felt.view import FeltView
from bjdesk.ui.history.model import BET, COUNT, RAMP, HistoryModel
from bjdesk.ui.settings.model import Settings
from bjdesk.ui.table.model import TableModel
from bjdesk.ui.widgets.controls import STRETCH, Choice, Dialog, Label, button, close_box, column, row, row_table
from bjdesk.ui.widgets.speech import announce

_MARGINS = 36
_FITTED = QHeaderView.ResizeMode.ResizeToContents
_SHOE_AGAIN = "Deals all the cards of this round's shoe again, in the same order, as practice."
_SHOE_IN_PLAY = "This round's shoe is still in play. It can be played again once it has been shuffled."


class Bookmark(NamedTuple):
    """What the history was showing."""

    names: tuple[str, ...]
    mistakes_only: bool
    round_id: int
    step: int


class ReplayView(FeltView):
    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self.state: TableState | None = None
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setMinimumSize(370, 220)

    def rules(self) -> Rules | None:
        return self.state.rules if self.state else None

    def placements(self) -> Iterable[Placement]:
        if self.state is None:
            return ()
        return TableScene(self.state, self.table, self.settings.now).placements()


def _keeps_a_count(settings: Settings) -> bool:
    now = settings.now
    trains = now.shows_count or now.grade_bets or now.count_checks is not CountChecks.OFF
    return trains or now.standard is Standard.INDICES or settings.plan != USUAL_PLAN


class HistoryDialog(Dialog):
    retry_requested = Signal(object, int, object)  # decisions of one round, the place of the first, and a Bookmark

    def __init__(self, table: TableModel, grader: RoundGrader, parent: QWidget) -> None:
        super().__init__(parent, "History")
        self._table, self._grader = table, grader
        self._replay: Replay | None = None
        self._round_id: int | None = None
        self._system = USUAL_PLAN.count
        self.step = 0
        self.model = HistoryModel(table.session.profile, self)
        self.mistakes_only = QCheckBox("Only rounds with a &mistake")
        self.counts = QCheckBox("Co&unt and bets")
        self.counts.setChecked(_keeps_a_count(table.settings))
        self.count_now, self.bet = Label(kind="faint"), Label(kind="faint", wrap=True)
        self.person: Choice[tuple[str, ...]] = Choice({}, "Whose rounds")
        self.rounds, self.view = row_table("Rounds"), ReplayView(table.settings)
        self.rounds.setModel(self.model)
        self.words, self.progress = Label(wrap=True), Label(kind="faint")
        self.back, self.forward = button("&Back", partial(self._move, -1)), button("&Next", partial(self._move, 1))
        self.again = button("&Try Again", self._try_again)
        self.again.setToolTip("Deals this round again as practice. Your own table waits as it is.")
        self.shoe_again = button("Play the &Shoe Again", self._play_shoe_again)
        self.tabs, self._page = QTabWidget(tabBarAutoHide=True), QWidget()  # the app adds the tournaments
        self._lay_out()
        QShortcut(Qt.Key.Key_Left, self._page, partial(self._move, -1))
        QShortcut(Qt.Key.Key_Right, self._page, partial(self._move, 1))
        self.rounds.selectionModel().currentRowChanged.connect(self._open_round)
        self.mistakes_only.toggled.connect(self._reload)
        self.counts.toggled.connect(self._show_counts)
        self.person.activated.connect(self._reload)
        table.figures_changed.connect(self._reload)
        grader.graded.connect(self._reload_when_graded)
        self._reload()
        self._show_counts()
        self.rounds.setFocus()
        self.resize(1180 if self.counts.isChecked() else 1020, 620)

    def return_to(self, mark: Bookmark) -> None:
        if mark.names in self.person.values:
            self.person.set_value(mark.names)
        self.mistakes_only.setChecked(mark.mistakes_only)
        self._reload()
        if (line := self.model.fetch_row_of(mark.round_id)) is not None:
            self.rounds.selectRow(line)
            self._show_step(mark.step)
            self.view.redraw()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_rounds()

    def _show_counts(self) -> None:
        shown = self.counts.isChecked()
        for number in COUNT, RAMP:
            self.rounds.setColumnHidden(number, not shown)
        self.count_now.setVisible(shown)
        self.bet.setVisible(shown)
        self._fit_rounds()

    def _lay_out(self) -> None:
        header = self.rounds.horizontalHeader()
        header.setSectionResizeMode(_FITTED)
        for signal in self.model.modelReset, self.model.rowsInserted:
            signal.connect(self._fit_rounds)
        self.words.setFixedHeight(3 * self.fontMetrics().lineSpacing() + 2)
        self.words.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.bet.setMinimumHeight(2 * self.fontMetrics().lineSpacing() + 2)
        for place, number in enumerate((COUNT, BET, RAMP), 2):
            header.moveSection(number, place)
        steps = row(self.back, self.forward, self.progress, STRETCH)
        replay = column(self.bet, self.view, self.count_now, self.words, steps)
        replay.setStretch(1, 1)
        footer = row(
            self.person, self.mistakes_only, self.counts, STRETCH, self.again, self.shoe_again, close_box(self)
        )
        halves = row(self.rounds, replay)
        halves.setStretch(0, 1000)  # the list has all the width that it wants before the table grows
        halves.setStretch(1, 1)
        footer.insertSpacing(2, 12)
        self._page.setLayout(column(halves, footer))
        self.tabs.addTab(self._page, "&Rounds")
        whole = column(self.tabs)
        whole.setContentsMargins(0, 0, 0, 0)
        self.setLayout(whole)

    def _fit_rounds(self) -> None:
        """As wide as its columns need, while that leaves the table its room."""
        rounds, header = self.rounds, self.rounds.horizontalHeader()
        shown = (number for number in range(header.count()) if not header.isSectionHidden(number))
        columns = sum(max(rounds.sizeHintForColumn(n), header.sectionSizeHint(n)) for n in shown)
        wanted = columns + rounds.verticalScrollBar().sizeHint().width() + 6
        room = self.width() - self.view.minimumWidth() - _MARGINS * self.zoom
        rounds.setMaximumWidth(wanted)
        header.setSectionResizeMode(1, _FITTED if wanted > room else QHeaderView.ResizeMode.Stretch)

    def _reload_when_graded(self) -> None:
        if not self._grader.working and not self._table.state.in_round:
            self._reload()

    def _reload(self) -> None:
        self._table.catch_up()
        self._grader.catch_up()
        round_id, step = self._round_id, self.step
        if list(people := self.model.people()) != self.person.values:
            self.person.offer(people)
            self.person.set_value(self.model.names if self.model.names in people else next(iter(people)))
        self.person.setVisible(len(people) > 1)
        self.model.load(self.person.value(), mistakes_only=self.mistakes_only.isChecked())
        same = self.model.row_of(round_id) if round_id else None
        self.rounds.selectRow(same or 0)
        self._open_round()
        if same is not None:
            self._show_step(step)
            self.view.redraw()

    def _open_round(self) -> None:
        line = self.rounds.currentIndex().row()
        self._replay = self.model.replay(line) if line >= 0 else None
        self._round_id = self.model.stored(line).id if line >= 0 else None
        in_play = line >= 0 and self.model.stored(line).record.shoe_seed in self._table.seeds_in_play
        self.shoe_again.setEnabled(line >= 0 and not in_play)
        self.shoe_again.setToolTip(_SHOE_IN_PLAY if in_play else _SHOE_AGAIN)
        self._system = self.model.system(line) if line >= 0 else USUAL_PLAN.count
        words, off_plan = self.model.bet_words(line) if line >= 0 else ("", False)
        self.bet.show_as(words, "bad" if off_plan else "faint")
        steps = self._replay.steps if self._replay else []
        self._show_step(next((number for number, step in enumerate(steps) if step.mistake), len(steps) - 1))
        self.view.redraw()

    def _move(self, steps: int) -> None:
        if self._replay and 0 <= self.step + steps < len(self._replay.steps):
            self._show_step(self.step + steps)
            self.view.animate()

    def _show_step(self, number: int) -> None:
        replay, self.step = self._replay, number
        self.view.state = replay.state(number) if replay else None
        self.count_now.setText(count_text(self._system, self.view.state.seen_cards.view) if self.view.state else "")
        self.again.setEnabled(replay is not None)
        self.back.setEnabled(replay is not None and number > 0)
        self.forward.setEnabled(replay is not None and number < len(replay.steps) - 1)
        self.progress.setText(f"Step {number + 1} of {len(replay.steps)}" if replay else "")
        if replay:
            self.words.show_as(replay.steps[number].words, "bad" if replay.steps[number].mistake else "")
            announce(self, self.words.text())
        elif self._grader.working:
            self.words.show_as("Grading the latest rounds…", "faint")
        else:
            self.words.show_as("No mistakes to show." if self.model.mistakes_only else "No rounds yet.", "faint")

    def _try_again(self) -> None:
        """From the decision on show, or else the round's first mistake, or else its first decision."""
        line, session, names = self.rounds.currentIndex().row(), self._table.session, self.model.names
        stored, graded = self.model.stored(line), self.model.decisions(line)
        if graded:
            mistakes = [decision for decision in graded if decision.mistake]
            first = next((decision for decision in graded if decision.number == self.step), (mistakes or graded)[0])
            tried = mistakes if first.mistake else [first]
            mark = Bookmark(names, self.model.mistakes_only, stored.id, self.step)
            decisions = [decision_in_round(stored.record, decision) for decision in tried]
            self.retry_requested.emit(decisions, tried.index(first), mark)
        else:
            self._table.practise(partial(try_again, session.profile, stored.record, session.setup, names))
        self.accept()

    def _play_shoe_again(self) -> None:
        stored, session = self.model.stored(self.rounds.currentIndex().row()), self._table.session
        self._table.practise(partial(play_shoe_again, session.profile, stored, session.setup, self.model.names))
        self.accept()
