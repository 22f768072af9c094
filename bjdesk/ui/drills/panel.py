"""Beside the felt: how the run stands, and the reason for the last answer."""

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QHideEvent, QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from bjdesk.coach.reasons import stake_caption
from bjdesk.drills.catalogue import DRILLS, run_title
from bjdesk.drills.plays import PlayQuestion
from bjdesk.drills.run import Attempt, Run
from bjdesk.engine.actions import Action
from bjdesk.engine.money import format_money
from bjdesk.ui.drills.drill_model import DrillModel, DrillPhase
from bjdesk.ui.widgets.controls import STRETCH, Label, column, row, scrolling
from bjdesk.ui.widgets.paint import colour, draw_box, smooth
from bjdesk.ui.widgets.speech import announce
from bjdesk.ui.widgets.theme import DARK
from bjdesk.ui.widgets.value_bars import ValueBars

_WIDTH = 272


def verdict_text(attempt: Attempt) -> str:
    return attempt.question.verdict(attempt.given)


def reason_text(attempt: Attempt) -> str:
    priced = attempt.price.words if attempt.price else "Working out the exact values… You need not wait."
    return f"{attempt.question.reason}\n\n{priced}".strip()


class Pips(QWidget):
    """A mark for each question."""

    def __init__(self) -> None:
        super().__init__()
        self.run = Run("", "", [])

    def paintEvent(self, event: QPaintEvent) -> None:
        marks = [DARK.good if attempt.right else DARK.bad for attempt in self.run.attempts]
        pitch = (self.width() + 3) / max(len(self.run.questions), 1)
        with QPainter(self) as painter:
            smooth(painter)
            for place, tint in enumerate(marks + [DARK.line] * (len(self.run.questions) - len(marks))):
                draw_box(painter, QRectF(place * pitch, 0, pitch - 3, self.height()), 2, colour(tint))


class DrillPanel(QWidget):
    def __init__(self, model: DrillModel) -> None:
        super().__init__(accessibleName="This run")
        self._model, self._scale = model, 0.0
        self.title, self.clock, self.score = Label(kind="title"), Label(kind="heading"), Label(kind="faint")
        self._pips = Pips()
        self.past, self.hand = Label(kind="past"), Label(kind="heading", wrap=True)
        self.past.setIndent(0)
        self.verdict, self.caption, self.reason = Label(wrap=True), Label(kind="faint", wrap=True), Label(wrap=True)
        self.bars = ValueBars(DARK)
        last = self.past, self.hand, self.verdict, self.caption, self.bars, self.reason
        layout = column(scrolling(column(self.title, self._pips, row(self.score, STRETCH, self.clock), *last, STRETCH)))
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self._ticker = QTimer(self, interval=250)
        self._ticker.timeout.connect(self._show_clock)
        for signal in model.changed, model.priced:
            signal.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self._ticker.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self._ticker.stop()

    def set_scale(self, scale: float) -> None:
        if scale == self._scale:
            return
        self._scale = scale
        self.setFixedWidth(round(_WIDTH * scale))
        self.setContentsMargins(*[round(9 * scale - 6)] * 4)
        self._pips.setFixedHeight(round(9 * scale))
        self.setStyleSheet(f"""
            * {{ font-size: {round(13 * scale)}px; color: {DARK.text}; background: transparent; }}
            DrillPanel {{ background: #12151a; border-left: 1px solid {DARK.line}; }}
            [kind="title"], [kind="heading"], [kind="good"], [kind="bad"] {{ font-weight: 600; }}
            QLabel[kind="heading"] {{ font-size: {round(15 * scale)}px; }}
            QLabel[kind="title"] {{ color: {DARK.accent}; }}
            QLabel[kind="faint"], QLabel[kind="past"] {{ color: {DARK.faint}; }}
            QLabel[kind="past"] {{ border-top: 1px solid {DARK.line}; padding-top: 8px; }}
            QLabel[kind="good"] {{ color: {DARK.good}; }}
            QLabel[kind="bad"] {{ color: {DARK.bad}; }}
        """)

    def _show_clock(self) -> None:
        self.clock.setText("{}:{:02}".format(*divmod(int(self._model.seconds), 60)))

    def _refresh(self) -> None:
        model, run = self._model, self._model.run
        if model.phase is DrillPhase.OVER:
            return
        self.title.setText(run_title(run.drill).upper())
        right = f", {run.result.correct} right" if run.attempts else ""
        self.score.setText(f"{model.place + 1} of {len(run.questions)}{right}")
        self._pips.run = run
        self._pips.update()
        self._show_clock()
        counting = bool(model.question.scene.flashes) and model.phase is not DrillPhase.MISSED
        self._show_attempt(run.attempts[-1]) if run.attempts and not counting else self._show_how()
        for label in self.hand, self.verdict, self.caption:
            label.setVisible(bool(label.text()))

    def _show_how(self) -> None:
        question = self._model.question
        self.past.setText("How it works")
        for label in self.hand, self.verdict, self.caption:
            label.clear()
        self.bars.show_values({})
        self.reason.setText(DRILLS[question.key.split()[0]].how(question.lesson))

    def _show_attempt(self, attempt: Attempt) -> None:
        question, values = attempt.question, attempt.price.values if attempt.price else {}
        self.past.setText("This question" if self._model.phase is DrillPhase.MISSED else "The last question")
        self.hand.setText(question.title)
        self.verdict.show_as(verdict_text(attempt), "good" if attempt.right else "bad")
        stake = question.lesson.stake
        if Action.INSURE in values:
            self.caption.setText(f"Average result of insuring a {format_money(stake)} bet")
        else:
            played = question.situation.turn.hand if isinstance(question, PlayQuestion) and values else None
            self.caption.setText(stake_caption(played) if played else "")
        named = {question.text(action): value for action, value in values.items()}
        self.bars.show_values(named, question.text(question.answer), stake)
        if (words := reason_text(attempt)) != self.reason.text():
            self.reason.setText(words)
            if attempt.price and not attempt.right:
                announce(self, words)
