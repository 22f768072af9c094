"""The planner's approaches side by side, of which one is picked."""

from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from bjdesk.lab.planning import APPROACH_TITLES, Approach, BettingPlan
from bjdesk.lab.trip_words import PLAN_MEANINGS, PLAN_TITLES, method_text, no_plan_text, plan_figures
from bjdesk.simulation.figures import NOT_APPLICABLE
from bjdesk.text.ramps import ramp_lines
from bjdesk.ui.lab.trip_model import TripModel
from bjdesk.ui.widgets import theme
from bjdesk.ui.widgets.controls import Label, Panel, button, column, named, row, spaced_grid
from bjdesk.ui.widgets.paint import CENTRE, colour, draw_box, smooth

_SHORT_TITLES = {
    Approach.PLAY_ALL: "Play every\nround",
    Approach.LEAVE: "Leave\nbad shoes",
    Approach.BACK_COUNT: "Back-count",
    Approach.TWO_HANDS: "Spread to\ntwo hands",
}
_TOP = Qt.AlignmentFlag.AlignTop


class _ApproachColumn:
    def __init__(self, approach: Approach, model: TripModel) -> None:
        self._title = APPROACH_TITLES[approach]
        self.pick = named(button(_SHORT_TITLES[approach], partial(model.pick, approach)), self._title)
        self.pick.setCheckable(True)
        self.pick.setStyleSheet("padding: 4px 2px; font-weight: 600;")
        self.method = Label(kind="faint", size=0.92, wrap=True)
        self.figures = [Label(bold=True, wrap=True) for _ in PLAN_TITLES]
        self.counts, self.stakes = Label(kind="faint"), Label()
        self.ramp = QWidget()
        lines = row(self.counts, self.stakes)
        lines.setContentsMargins(0, 0, 0, 4)
        self.ramp.setLayout(lines)
        self.counts.setAlignment(_TOP | Qt.AlignmentFlag.AlignRight)
        self.stakes.setAlignment(_TOP)
        for label in self.method, *self.figures:
            label.setAlignment(CENTRE)
        self.cells: list[QWidget] = [self.pick, self.method, *self.figures, self.ramp]
        for cell in self.cells:  # or the columns would shift as they fill
            policy = cell.sizePolicy()
            policy.setHorizontalPolicy(QSizePolicy.Policy.Ignored)
            policy.setVerticalPolicy(QSizePolicy.Policy.Preferred)
            cell.setSizePolicy(policy)

    def show_plan(self, plan: BettingPlan | None, why_not: str) -> None:
        figures = plan_figures(plan) if plan else [NOT_APPLICABLE] * len(PLAN_TITLES)
        steps = ramp_lines(plan.betting, plan.request.rules) if plan else []
        risks = PLAN_TITLES.risk, PLAN_TITLES.needed
        self.pick.setEnabled(plan is not None)
        self.method.setText(method_text(plan.betting) if plan else why_not)
        for label, title, figure in zip(self.figures, PLAN_TITLES, figures, strict=True):
            label.show_as(figure, "faint" if plan is None else "bad" if not plan.safe and title in risks else "")
            label.setAccessibleName(f"{self._title}, {title}: {figure}")
        self.counts.setText("\n".join(step.first_count for step in steps))
        self.stakes.setText("\n".join(step.stake for step in steps))
        self.pick.setAccessibleDescription(". ".join(map(": ".join, zip(PLAN_TITLES, figures, strict=True))))


class ApproachTable(Panel):
    def __init__(self, model: TripModel) -> None:
        self.columns = {approach: _ApproachColumn(approach, model) for approach in Approach}
        grid = spaced_grid(10, 4)
        grid.addWidget(Label("Pick a way to play", bold=True), 0, 0)
        rows = [*zip(PLAN_TITLES, PLAN_MEANINGS, strict=True), ("Bets", "From each count up to the next.")]
        for line, (title, meaning) in enumerate(rows, 2):
            words = column(Label(title), Label(meaning, "faint", size=0.85))
            words.setSpacing(0)
            grid.addLayout(words, line, 0, _TOP)
        for place, each in enumerate(self.columns.values(), 1):
            grid.setColumnStretch(place, 1)
            for line, cell in enumerate(each.cells):
                grid.addWidget(cell, line, place)
        super().__init__(grid)
        self._model = model

    def refresh(self) -> None:
        model = self._model
        if (planning := model.planning) is None:
            return
        for approach, each in self.columns.items():
            waiting = "Working it out…" if model.running else "Stopped before this."
            why_not = no_plan_text(planning.request, approach) if approach in planning.plans else waiting
            each.show_plan(planning.plans.get(approach), why_not)
            each.pick.setChecked(approach is model.approach)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if approach := self._model.approach:
            cells = self.columns[approach].cells
            box = QRectF(cells[0].geometry().united(cells[-1].geometry())).adjusted(-4, -4, 4, 2)
            with QPainter(self) as painter:
                smooth(painter)
                draw_box(painter, box, 8, colour(theme.colours().accent, 0.11))
