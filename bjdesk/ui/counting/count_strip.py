"""The count, above the felt, for those who have asked to see it."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from bjdesk.strategy.counts import DeckEstimate, format_count
from bjdesk.ui.counting.counter_model import CounterModel
from bjdesk.ui.settings.model import Settings
from bjdesk.ui.widgets.controls import Label, row
from bjdesk.ui.widgets.paint import GOLD
from bjdesk.ui.widgets.theme import DARK

HIDDEN = "?"


class _Readout(QWidget):
    def __init__(self, title: str, tip: str) -> None:
        super().__init__(accessibleName=title, toolTip=tip)
        self.figure = Label(kind="figure")
        layout = row(Label(title, "faint"), self.figure)
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)

    def show_figure(self, figure: str, *, wanted: bool) -> None:
        self.figure.setText(figure)
        self.setVisible(wanted)


class CountStrip(QWidget):
    def __init__(self, counter: CounterModel, settings: Settings) -> None:
        super().__init__(accessibleName="Count")
        self._counter, self._settings = counter, settings
        self.system, self.bet = Label(kind="title"), Label()
        self.running = _Readout("Running", "The sum of the tags of all the cards shown since the shuffle.")
        self.true = _Readout("True", "The running count for each deck that is left.")
        self.decks = _Readout("Decks left", "The cards that have not been seen, as your count estimates them.")
        self.aces = _Readout("Aces left", "Your side count. Four for each deck left is their share.")
        self.bet.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.bet.setMinimumWidth(1)
        layout = row(self.system, self.running, self.true, self.decks, self.aces, self.bet)
        layout.setStretchFactor(self.bet, 1)
        layout.setContentsMargins(14, 0, 14, 0)
        layout.setSpacing(14)
        self.setLayout(layout)
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        counter.changed.connect(self._refresh)

    def set_scale(self, scale: float) -> None:
        self.setFixedHeight(round(28 * scale))
        self.setStyleSheet(f"""
            * {{ color: {DARK.text}; font-size: {round(12 * scale)}px; }}
            CountStrip {{ background: #12151a; border-bottom: 1px solid {DARK.line}; }}
            QToolTip {{ background: {DARK.card}; }}
            QLabel[kind="title"] {{ color: {GOLD}; font-weight: 600; }}
            QLabel[kind="figure"] {{
                font-size: {round(15 * scale)}px; font-weight: 600; min-width: {round(44 * scale)}px;
            }}
            QLabel[kind="faint"] {{ color: {DARK.faint}; }}
            QLabel[kind="good"] {{ color: {DARK.good}; }}
            QLabel[kind="bad"] {{ color: {DARK.bad}; }}
        """)
        self._refresh()

    def _refresh(self) -> None:
        now, counter = self._settings.now, self._counter
        self.setVisible(now.shows_count or counter.grades_bets)
        if self.isHidden():
            return
        count, grade = counter.count, counter.bet_grade if counter.grades_bets else None
        running, true = (HIDDEN if counter.checking else format_count(n) for n in (counter.running, counter.true))
        decks = f"{counter.decks_left:.1f}" if count.estimate is DeckEstimate.EXACT else f"{counter.decks_left:g}"
        note = counter.balance_note
        self.system.setText(f"{count.name}, from {format_count(counter.start)}" if note else count.name)
        self.system.setToolTip(note)
        self.running.show_figure(running, wanted=now.show_running_count)
        self.true.show_figure(true, wanted=now.show_true_count and count.converts)
        self.decks.show_figure(
            HIDDEN if counter.checking and now.check_true_count else decks, wanted=now.show_decks_left
        )
        self.aces.show_figure(str(counter.aces_left), wanted=now.show_running_count and bool(count.ace_side))
        if grade:
            self.bet.show_as(f"{'✓' if grade.right else '✗'} {grade.words}", "good" if grade.right else "bad")
        else:
            self.bet.show_as("Your bets are graded against your plan." if counter.grades_bets else "", "faint")
