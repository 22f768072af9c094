"""The path, and beside it the chosen step: what it teaches, its goal, and the runs so far."""

import time

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLayout, QPushButton, QSizePolicy, QWidget

from bjdesk.drills.catalogue import DRILLS, LONGEST_REVIEW, PACES, REVIEW
from bjdesk.drills.cells import BASIC
from bjdesk.drills.countdown import COUNTDOWN, TABLES
from bjdesk.drills.path import TABLE_PLAY, Step, next_step
from bjdesk.drills.totals import TOTALS
from bjdesk.engine.money import format_money
from bjdesk.storage.drill_runs import SOLO, TABLE_COUNT
from bjdesk.text.numbers import plural
from bjdesk.ui.drills.drill_model import DrillPhase
from bjdesk.ui.drills.felt import DrillFelt, Frame
from bjdesk.ui.drills.path_model import PathModel
from bjdesk.ui.drills.results import CHARTED_LATER, Charts, cost_text, fill, listing
from bjdesk.ui.drills.step_list import StepList
from bjdesk.ui.settings.model import Settings
from bjdesk.ui.widgets.controls import STRETCH, Choice, Label, Panel, button, column, row, scrolling

_GRADING = "Checking your latest rounds for mistakes…"
# For the steps that are no drill: what the button says, what the step is, and the drill that looks most like it.
_ELSEWHERE = {
    REVIEW: (
        "Review",
        "What you get wrong, in a drill or at the table, comes back here: the costliest mistakes first, "
        "and each less often as you get it right.",
        (BASIC, "pairs"),
    ),
    SOLO: (
        "Play Solo 21",
        "One hand, no dealer and no money. Take cards to get as close to 21 as you can, without going over.",
        (TOTALS, ""),
    ),
    TABLE_PLAY: (
        "Go to the Practice Table",
        "Play whole hands against the dealer. Decisions at any table count. The practice table deals the difficult "
        "hands, and those you have missed, more often, and leaves your bankroll alone.",
        (BASIC, "soft"),
    ),
    TABLE_COUNT: (
        "Go to the Table",
        "Keep the count while you play. This turns on count checks and graded bets, which Learn, in the menu, turns "
        "off again. Then Would I Win? tells you what your own play is worth.",
        (COUNTDOWN, TABLES),
    ),
}


class HomePage(QWidget):
    started = Signal(str)

    def __init__(self, model: PathModel, settings: Settings, *footer: QWidget) -> None:
        super().__init__()
        self._model = model
        self._variants: dict[str, str] = {}
        self.steps = StepList()
        self.steps.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.title = Label(size=1.5, bold=True)
        self.about, self.goal, self.notice = Label(wrap=True), Label(wrap=True), Label(kind="bad", wrap=True)
        self.variant: Choice[str] = Choice({}, "Kind of drill")
        self.variant.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToContents)
        self.pace = Choice(PACES, "Speed of the cards")
        self.start: QPushButton = button("", lambda: self.started.emit(self.steps.step.key))
        self.preview, self.charts = DrillFelt(settings), Charts(row)
        self.preview.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.due, self.caption = listing("Due for review", "Due", "Missed", "Cost"), Label(kind="faint", wrap=True)
        choices = row(self.start, self.variant, self.pace, STRETCH)
        self._lay_out(choices, footer)
        self.setFocusProxy(self.steps)
        self.steps.currentRowChanged.connect(self._show_step)
        self.steps.itemDoubleClicked.connect(self.start.click)
        self.variant.activated.connect(self._choose_variant)
        model.changed.connect(self._refresh)

    def variant_of(self, key: str) -> str:
        return self._variants.get(key) or next(iter(DRILLS[key].variants)) if key in DRILLS else ""

    def select_next(self) -> None:
        self.steps.select(self.steps.next.key if self.steps.next else REVIEW)

    def _lay_out(self, choices: QLayout, footer: tuple[QWidget, ...]) -> None:
        below = column(self.preview, self.due, self.charts)
        for part in self.preview, self.due, self.charts:
            below.setStretchFactor(part, 1)
        inside = column(self.title, self.about, self.goal, self.notice, choices, below, self.caption)
        inside.setStretchFactor(below, 1)
        inside.setSpacing(9)
        inside.setContentsMargins(6, 4, 6, 2)
        whole = row(column(self.steps, row(*footer)), Panel(inside))
        whole.setStretch(0, 8)
        whole.setStretch(1, 15)
        outer = column(scrolling(whole))
        outer.setContentsMargins(0, 0, 0, 0)
        self.setLayout(outer)

    def _refresh(self) -> None:
        model, due = self._model, len(self._model.due)
        status = f"{plural(due, 'mistake')} due" if due else _GRADING if model.grading else "Nothing is due"
        review = Step(REVIEW, "Review", str(due or "…"), not (due or model.grading), status)
        self.steps.show_steps([review, *model.steps], next_step(model.steps))
        self.select_next() if self.steps.currentRow() < 0 else self._show_step()

    def _choose_variant(self) -> None:
        self._variants[self.steps.step.key] = self.variant.value()
        self._show_step()

    def _show_step(self) -> None:
        model, step = self._model, self.steps.step
        drill, variant = DRILLS.get(step.key), self.variant_of(step.key)
        refusal = model.refusal(step.key, variant) if drill else step.refusal
        action, about, sample = _ELSEWHERE.get(step.key) or ("Start", "", (step.key, variant))
        self.title.setText(step.title)
        self.about.setText(drill.how(model.lesson) if drill and not step.refusal else about)
        self.notice.setText(refusal)
        if step.key == REVIEW:
            self.goal.show_as(self._review_text())
        else:
            reached = "Goal reached" if step.done else "Goal"
            self.goal.show_as("" if step.refusal else f"{reached}: {step.goal}.", "good" if step.done else "")
        for label in self.about, self.goal, self.notice:
            label.setVisible(bool(label.text()))
        self.start.setText(f"{action} (Enter)")
        self.start.setEnabled(not refusal and not (step.key == REVIEW and not model.due))
        self.start.setDefault(self.start.isEnabled())
        self.variant.setVisible(bool(variant) and not step.refusal)
        if drill and variant:
            self.variant.offer(drill.variants)
            self.variant.set_value(variant)
        self.pace.setVisible(step.key == COUNTDOWN)
        self._show_results(step.key, variant, (COUNTDOWN, TABLES) if model.refusal(*sample) else sample)

    def _show_results(self, key: str, variant: str, sample: tuple[str, str]) -> None:
        model = self._model
        charted, listed = model.charted(key, variant), key == REVIEW and bool(model.due)
        plotted = charted.worth_plotting and not listed
        for part, wanted in (self.due, listed), (self.charts, plotted), (self.preview, not (listed or plotted)):
            part.setVisible(wanted)
        if listed:
            stake = model.lesson.stake
            lines = [
                (asked.title, plural(card.misses, "time"), cost_text(card.cost, stake)) for card, asked in model.due
            ]
            fill(self.due, lines)
            self.caption.setText(
                f"Cost is what the mistake loses on average, each time, at a {format_money(stake)} bet."
            )
        elif plotted:
            self.charts.show_charts(charted)
            self.caption.clear()
        else:
            question = model.sample(*sample)
            phase = DrillPhase.FLASHING if question.scene.flashes else DrillPhase.ASKING
            self.preview.show_frame(
                Frame(question, phase, entry=question.text(question.answer) * (key == SOLO)), at_once=True
            )
            self.caption.setText("" if key == SOLO or self.notice.text() else CHARTED_LATER)
        self.caption.setVisible(bool(self.caption.text()))

    def _review_text(self) -> str:
        due, next_due = len(self._model.due), self._model.next_due
        if due:
            return f"{due} due now." + f" A review takes the costliest {LONGEST_REVIEW}." * (due > LONGEST_REVIEW)
        if self._model.grading:
            return _GRADING
        if next_due is None:
            return "Nothing is due."
        minutes = max(round((next_due - time.time()) / 60), 1)
        hours, days = round(minutes / 60), round(minutes / 60 / 24)
        wait = plural(minutes, "minute") if hours < 2 else plural(hours, "hour") if days < 2 else plural(days, "day")
        return f"Nothing is due. The next comes back in {wait}."
