"""How a run went, and what was missed."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton, QWidget

from bjdesk.drills.catalogue import DRILLS, run_title
from bjdesk.drills.path import GOALS, DrillProgress, closeness, goal_text
from bjdesk.drills.run import Run
from bjdesk.engine.money import format_money
from bjdesk.ui.drills.panel import reason_text
from bjdesk.ui.drills.results import CHARTED_LATER, Charts, cost_text, fill, listing
from bjdesk.ui.widgets.controls import STRETCH, Label, Panel, Tile, column, row, scrolling


class SummaryPage(QWidget):
    def __init__(self, *buttons: QPushButton | None) -> None:
        super().__init__()
        self._run = Run("", "", [])
        self.title, self.goal = Label(size=1.5, bold=True), Label()
        self.right, self.speed, self.cost = Tile("Right answers"), Tile("Speed"), Tile("Cost of your mistakes")
        self.missed = listing("What you missed", "What you missed", "You said", "Correct", "Cost")
        self.missed.selectionModel().currentRowChanged.connect(self._show_reason)
        self.reason, self.charts = Label(wrap=True), Charts(row)
        self.later = Label(CHARTED_LATER, "faint")
        self.later.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._progress = Panel(self.charts, self.later)
        self._why = Panel(Label("Why", "faint"), self.reason, STRETCH)
        misses = row(self.missed, self._why)
        misses.setStretch(0, 1)
        misses.setStretch(1, 1)
        self._misses = QWidget()
        self._misses.setLayout(misses)
        misses.setContentsMargins(0, 0, 0, 0)
        tiles = row(self.right, self.speed, self.cost)
        layout = column(row(self.title, STRETCH, self.goal), tiles, self._misses, self._progress)
        for part in self._misses, self._progress:
            layout.setStretchFactor(part, 1)
        choices = row(*buttons)
        choices.setContentsMargins(9, 0, 9, 9)
        choices.setSpacing(6)
        outer = column(scrolling(layout), choices)
        outer.setContentsMargins(0, 0, 0, 0)
        outer.setSpacing(0)
        self.setLayout(outer)

    def show_run(self, run: Run, charted: DrillProgress) -> None:
        self._run, result, drill = run, run.result, DRILLS.get(run.drill)
        kind = drill.variants[run.variant].lower() if drill else ""
        self.title.setText(run_title(run.drill) + f": {kind}" * bool(kind))
        reached = run.drill in GOALS and closeness(run.drill, result) >= 1
        goal = f"{'Goal reached' if reached else 'Goal'}: {goal_text(run.drill)}" if drill else ""
        self.goal.show_as(goal, "good" if reached else "faint")
        early = f"; ended after {result.asked} of {len(run.questions)}" * (result.asked < len(run.questions))
        score = f"{result.correct} of {result.asked}"
        self.right.show_figure(score, f"{result.accuracy:.0%}{early}", "" if run.missed else "good")
        self.speed.show_figure(f"{result.seconds_each:.1f} s", f"for each {charted.each}")
        self._misses.setVisible(bool(run.missed))
        self._progress.setVisible(charted.worth_plotting or not run.missed)
        self.charts.setVisible(charted.worth_plotting)
        self.later.setVisible(bool(charted.runs) and not charted.worth_plotting)
        if charted.worth_plotting:
            self.charts.show_charts(charted)
        self.show_prices()
        self.missed.selectRow(0)
        self._show_reason()

    def show_prices(self) -> None:
        missed = self._run.missed
        if not missed:
            self.cost.show_figure("$0", "no mistakes", "good")
            return
        stake, lines = missed[0].question.lesson.stake, []
        for attempt in missed:
            question, cost = attempt.question, cost_text(attempt.price.cost, stake) if attempt.price else "…"
            lines.append((question.title, question.text(attempt.given), question.text(question.answer), cost))
        fill(self.missed, lines)
        total = sum(attempt.price.cost for attempt in missed if attempt.price)
        figure = cost_text(total, stake) if all(each.price for each in missed) else "…"
        self.cost.show_figure(figure, f"on average, at a {format_money(stake)} bet")
        self._show_reason()

    def _show_reason(self) -> None:
        missed, place = self._run.missed, self.missed.currentIndex().row()
        self.reason.setText(reason_text(missed[place]) if 0 <= place < len(missed) else "")
