"""The coach, beside the felt."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFormLayout, QToolButton, QWidget

from bjdesk.coach.grading import Advice, Standard, initial_bet
from bjdesk.coach.reasons import count_remark, dealer_remark, play_tags, reason, values_caption
from bjdesk.engine.actions import Action
from bjdesk.preferences import CoachLevel
from bjdesk.text.hands import answer_name, situation_text
from bjdesk.ui.coach.model import CoachModel, MoveVerdict
from bjdesk.ui.settings.titles import LEVEL_TITLES, STANDARD_TITLES
from bjdesk.ui.table.model import Phase, TableModel
from bjdesk.ui.widgets.controls import STRETCH, Choice, Label, column, named, row
from bjdesk.ui.widgets.speech import announce
from bjdesk.ui.widgets.theme import DARK
from bjdesk.ui.widgets.value_bars import ValueBars


class CoachPanel(QWidget):
    used = Signal()
    judged = Signal(str)  # a new verdict

    def __init__(self, coach: CoachModel, table: TableModel) -> None:
        super().__init__(accessibleName="Coach")
        self._coach, self._table = coach, table
        self.lead = Label()
        self.lead.setObjectName("lead")
        self.hand, self.caption = Label(kind="heading", wrap=True), Label(kind="faint", wrap=True)
        self.bars, self.dealer, self.reason = ValueBars(DARK), Label(kind="faint", wrap=True), Label(wrap=True)
        self.count = Label(kind="faint", wrap=True)
        self.last_hand, self.verdict = Label(kind="past", wrap=True), Label(wrap=True)
        self.last_hand.setIndent(0)
        self._judged = ""
        self.level, self.standard = Choice(LEVEL_TITLES, "Coach level"), Choice(STANDARD_TITLES, "Graded by")
        self.level.activated.connect(self._choose)
        self.standard.activated.connect(self._choose)
        close = named(QToolButton(autoRaise=True), "Close the coach", "Close the coach")
        close.setText("×")
        close.clicked.connect(lambda: coach.open_panel(False))
        close.clicked.connect(self.used)
        for control in self.level, self.standard, close:
            control.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        choices = QFormLayout()
        choices.addRow(self.level)
        choices.addRow(Label("Graded by", "faint"), self.standard)
        advice = self.hand, self.reason, self.caption, self.bars, self.dealer, self.count
        self._title = Label("COACH", "title")
        title = row(self._title, self.lead, STRETCH, close)
        self.setLayout(column(title, *advice, self.last_hand, self.verdict, STRETCH, choices))
        coach.changed.connect(self._refresh)
        self._refresh()

    def _choose(self) -> None:
        settings = self._table.settings
        settings.change(replace(settings.now, coach=self.level.value(), standard=self.standard.value()))
        self.used.emit()

    def _refresh(self) -> None:
        self.level.set_value(self._table.settings.now.coach)
        self.standard.set_value(self._coach.standard)
        verdict, coach = self._coach.verdict, self._coach
        for label in self.lead, self.dealer, self.count:
            label.clear()
        leading = None  # only between rounds, when its values cannot be taken for another hand's
        if coach.side_bets_wanted:
            self._show_side_bets()
        elif verdict and self._table.phase is Phase.BETTING:
            self._show_verdict(leading := verdict)
        else:
            self._show_advice()
        words = verdict.words if verdict else ""
        if words and words != self._judged:
            self.judged.emit(words)
        self._judged = words
        self.last_hand.setText(_last_move_text(verdict) if verdict else "")
        self.verdict.show_as(words, "bad" if verdict and verdict.mistake else "good")
        for label in self.lead, self.hand, self.reason, self.caption, self.dealer, self.count:
            label.setVisible(bool(label.text()))
        self._title.setVisible(not self.lead.text())
        for label in self.last_hand, self.verdict:
            label.setVisible(verdict is not leading)

    def _show_verdict(self, verdict: MoveVerdict) -> None:
        if verdict.mistake:
            self.lead.show_as("Mistake", "bad")
        elif verdict.graded:
            self.lead.show_as("Right", "good")
        self.hand.setText(_last_move_text(verdict))
        self.reason.setText(verdict.words)
        self._show_values(verdict.advice, verdict.standard, verdict.action)
        if self._coach.side_bets.on_offer:
            self.count.setText("Press ? for the next deal’s side bets.")

    def _show_side_bets(self) -> None:
        side_bets = self._coach.side_bets
        shoe = "from a freshly shuffled shoe" if side_bets.fresh_shoe else "with the cards now unseen, suits included"
        caption = f"Average result as a share of the stake, {shoe}"
        self.hand.setText("Side bets for the next deal")
        self.caption.setText(caption if side_bets.values else side_bets.refusal or "Working out the odds…")
        self.bars.show_values(side_bets.values)
        self.reason.setText("\n\n".join(side_bets.reasons))

    def _show_advice(self) -> None:
        situation, advice = self._table.situation, self._coach.advice
        standard = self._coach.standard
        words = reason(advice, standard) if advice else ""
        named_here = self._coach.wanted or not self._table.state.totals_hidden
        self.hand.setText(situation_text(situation) if situation and named_here else "")
        if words != self.reason.text():
            self.reason.setText(words)
            announce(self, words)
        if advice:
            self.lead.show_as(answer_name(advice.situation, advice.advised(standard)), "title")
            self.count.setText(count_remark(advice) if standard is Standard.INDICES else "")
            self._show_values(advice, standard)
        else:
            self.caption.setText(self._waiting_text())
            self.bars.show_values({})

    def _show_values(self, advice: Advice, standard: Standard, played: Action | None = None) -> None:
        name = partial(answer_name, advice.situation)
        values = {name(action): value for action, value in advice.shown_values().items()}
        tags = {name(action): words for action, words in play_tags(advice, standard).items()}
        if played and played is not advice.advised(standard):
            tags.setdefault(name(played), []).append("You played")
        self.bars.show_values(values, name(advice.advised(standard)), initial_bet(advice.situation), tags)
        self.caption.setText(values_caption(advice) if values else "")
        self.dealer.setText(dealer_remark(advice))

    def _waiting_text(self) -> str:
        if not self._coach.able:
            return "I cannot work out the odds under this table's house rule, so I give no advice and no grades here."
        if self._table.settings.now.coach is CoachLevel.OFF:
            return "The coach is off. Your decisions are still graded for the statistics."
        if self._table.situation is None:
            return "When it is your turn, I can tell you exactly what each play is worth with the cards that are left."
        if self._coach.wanted:
            return "Working out the odds… The very first time takes a few seconds. You need not wait."
        return "Press ? or click Hint to see what each play is worth."


def _last_move_text(verdict: MoveVerdict) -> str:
    return f"Last move: {verdict.hand[0].lower()}{verdict.hand[1:]}"
