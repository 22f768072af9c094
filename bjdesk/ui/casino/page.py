"""The page on which casino conditions are chosen. Each takes effect as it is chosen."""

from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QCheckBox, QLayout, QPushButton, QWidget

from bjdesk.coach.grading import Standard
from bjdesk.game.session import MOST_DECKS_PITCHED
from bjdesk.preferences import LIKE_A_CASINO, Conditions, CountChecks, DealerPace
from bjdesk.ui.casino.dealer_model import HURRIES, ROUNDS_TO_FULL_SPEED
from bjdesk.ui.casino.pictures import ConditionsPicture, draw_count, draw_hands, draw_people
from bjdesk.ui.table.model import TableModel
from bjdesk.ui.widgets.controls import (
    STRETCH,
    Choice,
    Label,
    Panel,
    button,
    captioned,
    column,
    row,
    scrolling,
    spaced_grid,
)
from bjdesk.ui.widgets.window_page import WindowPage

_PACES = {DealerPace.PATIENT: "Patient", DealerPace.BRISK: "Brisk", DealerPace.FAST: "Fast"}
_CHECKS = {
    CountChecks.OFF: "Never",
    CountChecks.RARELY: "Every dozen rounds or so",
    CountChecks.SOMETIMES: "Every few rounds",
    CountChecks.ALWAYS: "Every round",
}
_PITCHED = "Other players hold their first two cards. Count them when they are turned over."
_NOT_PITCHED = "Only for one or two decks. This table has {decks}, which are dealt face up from a shoe."
_PATIENT = "He waits for as long as you like."
_HURRIED = (
    "He speeds up over {rounds} rounds. After {play} seconds he calls for your play, and after {bet} without a bet "
    "he deals you out. He never plays for you."
)


class CasinoPage(WindowPage):
    table_requested = Signal()

    def __init__(self, table: TableModel) -> None:
        super().__init__("Casino Conditions")
        self._table, self._settings = table, table.settings
        self.totals, self.face_down = QCheckBox("Hide the total&s"), QCheckBox("Pitch the cards &face down")
        self.guests, self.chatter = QCheckBox("Players come and g&o"), QCheckBox("Chatte&r")
        self.payouts, self.moves = QCheckBox("&Wrong payouts"), QCheckBox("A counter’s &moves")
        self.true_count, self.bets = QCheckBox("Ask for the tr&ue count too"), QCheckBox("Grade my &bets")
        self.indices = QCheckBox("Grade my play by m&y count")
        self.pace, self.checks = Choice(_PACES), Choice(_CHECKS)
        self.pitch_note, self.pace_note = _note(""), _note("")
        self.preset = button("Like a Cas&ino", lambda: self._take(LIKE_A_CASINO))
        self.all_off = button("&All Off", self._turn_all_off)
        self.play = button("To the Tabl&e", self.table_requested.emit)
        self.play.setDefault(True)
        self.usual_focus = self.preset
        self._lay_out()
        for switch in self.findChildren(QCheckBox):
            switch.clicked.connect(self._choose)
        for choice in self.pace, self.checks:
            choice.activated.connect(self._choose)
        self._settings.changed.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def usual_button(self) -> QPushButton:
        return self.play

    def _lay_out(self) -> None:
        cards = _group(
            "The cards",
            (self.totals, _note("Add up every hand yourself. The dealer calls only a bust or a blackjack.")),
            (self.face_down, self.pitch_note),
            (self.payouts, _note("Now and then you seem to be paid wrongly: press M. It is always put right.")),
        )
        people = _group(
            "The people",
            (row(*captioned("&Dealer", self.pace), STRETCH), self.pace_note),
            (self.guests, _note("Guests sit down and leave, and your opponents take breaks.")),
            (self.chatter, _note("Small talk, full of numbers, while the cards are coming.")),
        )
        counting = _group(
            "Your count",
            (self.moves, _note("Watch without betting, add or drop a hand, and walk to a fresh shoe.")),
            (row(*captioned("Chec&ks", self.checks), STRETCH), _note("Between rounds you are asked for the count.")),
            (self.true_count, _note("Judge the decks from the discard tray.")),
            (self.bets, _note("Against the ramp in My Count, with its hands and its sitting out.")),
            (self.indices, _note("By its indices, in place of basic strategy.")),
        )
        title = Label("Practise as the casino deals it", size=1.4, bold=True)
        words = _note("A count that holds at a quiet table can slip at a busy one. Add one thing at a time, or all.")
        head, buttons = column(title, words), row(self.preset, self.all_off, STRETCH, self.play)
        head.setContentsMargins(4, 2, 4, 8)
        groups = spaced_grid(8, 4)
        for place, (draw, group) in enumerate({draw_hands: cards, draw_people: people, draw_count: counting}.items()):
            groups.addWidget(ConditionsPicture(self._settings, draw), 0, place)
            groups.addWidget(group, 1, place)
            groups.setColumnStretch(place, 1)
        groups.setRowStretch(0, 1)
        whole = column(head, groups)
        whole.setStretch(1, 1)
        whole.setContentsMargins(0, 0, 0, 0)
        self.setLayout(column(scrolling(whole), buttons))

    def _take(self, conditions: Conditions) -> None:
        self._settings.change(replace(self._settings.now, conditions=conditions))

    def _turn_all_off(self) -> None:
        for switch in self.findChildren(QCheckBox):
            switch.setChecked(False)
        self.pace.set_value(DealerPace.PATIENT)
        self.checks.set_value(CountChecks.OFF)
        self._choose()

    def _choose(self) -> None:
        conditions = Conditions(
            hide_totals=self.totals.isChecked(),
            face_down=self.face_down.isChecked(),
            guests=self.guests.isChecked(),
            chatter=self.chatter.isChecked(),
            wrong_payouts=self.payouts.isChecked(),
            dealer=self.pace.value(),
            moves=self.moves.isChecked(),
        )
        before = self._settings.now.standard
        otherwise = Standard.BASIC if before is Standard.INDICES else before
        counting = replace(
            self._settings.now,
            count_checks=self.checks.value(),
            check_true_count=self.true_count.isChecked(),
            grade_bets=self.bets.isChecked(),
            standard=Standard.INDICES if self.indices.isChecked() else otherwise,
        )
        self._settings.change(replace(counting, conditions=conditions))

    def _refresh(self) -> None:
        now, decks = self._settings.now, self._table.session.setup.rules.decks
        conditions, hurry = now.conditions, HURRIES.get(now.conditions.dealer)
        switches = {
            self.totals: conditions.hide_totals,
            self.face_down: conditions.face_down,
            self.guests: conditions.guests,
            self.chatter: conditions.chatter,
            self.payouts: conditions.wrong_payouts,
            self.moves: conditions.moves,
            self.true_count: now.check_true_count,
            self.bets: now.grade_bets,
            self.indices: now.standard is Standard.INDICES,
        }
        for switch, on in switches.items():
            switch.setChecked(on)
        self.pace.set_value(conditions.dealer)
        self.checks.set_value(now.count_checks)
        self.true_count.setEnabled(now.count_checks is not CountChecks.OFF)
        self.pitch_note.setText(_PITCHED if decks <= MOST_DECKS_PITCHED else _NOT_PITCHED.format(decks=decks))
        self.pace_note.setText(
            _HURRIED.format(rounds=ROUNDS_TO_FULL_SPEED, play=hurry.play_seconds, bet=hurry.bet_seconds)
            if hurry
            else _PATIENT
        )


def _note(words: str) -> Label:
    return Label(words, "faint", wrap=True)


def _group(title: str, *options: tuple[QWidget | QLayout, Label]) -> Panel:
    lines = column(Label(title, size=1.1, bold=True))
    lines.setSpacing(3)
    for control, note in options:
        lines.addSpacing(10)
        lines.addLayout(column(control, note))
    lines.addStretch(1)
    return Panel(lines)
