"""Beside the results: what to simulate, what to assume, and notes on the run."""

import html
from dataclasses import replace

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QDoubleSpinBox, QGridLayout, QSizePolicy, QSpinBox, QTextBrowser, QWidget

from bjdesk.engine.money import DOLLAR
from bjdesk.engine.words import format_rules, rules_title
from bjdesk.lab.lineup import MY_PLAN, Length
from bjdesk.players.spec import PlayerSpec, player_names
from bjdesk.simulation.plan import MAX_TRIP_ROUNDS
from bjdesk.strategy.betting import BetStyle
from bjdesk.ui.lab.model import LabModel
from bjdesk.ui.widgets import theme
from bjdesk.ui.widgets.controls import (
    Choice,
    Dollars,
    Label,
    Panel,
    button,
    captioned,
    column,
    fit_to_font,
    fix_width,
    named,
    scrolling,
    spaced_grid,
)

_BETS = {
    BetStyle.FLAT: "The same each time",
    BetStyle.RAMP: "More at high counts",
    BetStyle.FRACTION: "A share of the bankroll",
    BetStyle.MARTINGALE: "Double after a loss",
    BetStyle.PAROLI: "Double after a win",
}
_LENGTHS = {
    Length(rounds=10**4): "10,000 rounds",
    Length(rounds=10**6): "1 million rounds",
    Length(rounds=10**7): "10 million rounds",
    Length(rounds=10**8): "100 million rounds",
    Length(rounds=10**9): "1 billion rounds",
    Length(rounds=10**10): "10 billion rounds",
    **{Length(precision=share): f"Within {100 * share:g}% of a bet" for share in (1e-3, 1e-4, 1e-5)},
}
_HOW_IT_WORKS = (
    "The rules and the other players are those at your table. No money of yours is at stake.",
    "A run goes on while you play, and is saved when it ends.",
)


class RunSettings(QWidget):
    def __init__(self, lab: LabModel) -> None:
        super().__init__()
        self._lab, assumptions = lab, lab.assumptions
        self.table, self.stand_in = Label(bold=True), Label(kind="faint", wrap=True)
        self.play = Choice({MY_PLAN: "My plan"} | {name: PlayerSpec.named(name).title for name in player_names()})
        self.play.set_value(lab.stand_in.play)
        self.play.setMaxVisibleItems(self.play.count())
        self.bets, self.length = Choice(_BETS), Choice(_LENGTHS)
        self.length.set_value(lab.length)
        self.length.setToolTip("So many rounds, or as many as it takes to know a round's average result this closely.")
        self.simulate = button("&Simulate This Table", lab.simulate_table)
        self.bankroll = Dollars(1, 500)
        self.pace = QSpinBox(minimum=1, maximum=1000, singleStep=10, value=assumptions.rounds_per_hour)
        self.risk = QDoubleSpinBox(decimals=1, minimum=0.1, maximum=99, suffix="%", value=100 * assumptions.risk)
        self.trip = QSpinBox(minimum=1, maximum=MAX_TRIP_ROUNDS, singleStep=500, value=assumptions.trip_rounds)
        self.risk.setToolTip("The chance of losing the whole bankroll that you can live with.")
        self.trip.setToolTip("A trip is one stretch of play, starting with this bankroll.")
        self.trip.setGroupSeparatorShown(True)
        self.notes = named(QTextBrowser(), "About this run")
        self.notes.document().setDocumentMargin(7)
        self.notes.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        fit_to_font(self.notes, lambda metrics: self.notes.setMinimumHeight(5 * metrics.height()))
        self._notes_shown = ""
        self._arrange()
        self._connect()
        self._describe_table()

    def refresh(self) -> None:
        dollars = self._lab.assumptions.bankroll // DOLLAR
        if self.bankroll.value() != dollars:
            with QSignalBlocker(self.bankroll):
                self.bankroll.setValue(dollars)
        notes = self._notes()
        if notes != self._notes_shown:  # or it would scroll back while being read
            self._notes_shown = notes
            self.notes.setHtml(notes)

    def _arrange(self) -> None:
        run = _form({"Pla&y": self.play, "B&ets": self.bets, "Length": self.length})
        assumptions = _form(
            {
                "Ban&kroll": self.bankroll,
                "Rounds &an hour": self.pace,
                "R&isk I accept": self.risk,
                "Rounds in a trip": self.trip,
            }
        )
        layout = column(Panel(self.table, self.stand_in, run, self.simulate), Panel(assumptions), self.notes)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setStretch(2, 1)
        outer = column(scrolling(layout))
        outer.setContentsMargins(0, 0, 0, 0)
        self.setLayout(outer)
        fix_width(self, "Length A share of the bankroll 0000", 58)

    def _connect(self) -> None:
        lab = self._lab
        self.play.activated.connect(lambda: lab.choose_stand_in(replace(lab.stand_in, play=self.play.value())))
        self.bets.activated.connect(lambda: lab.choose_stand_in(replace(lab.stand_in, bets=self.bets.value())))
        self.length.currentIndexChanged.connect(lambda: lab.choose_length(self.length.value()))
        self.bankroll.valueChanged.connect(
            lambda dollars: lab.change_assumptions(replace(lab.assumptions, bankroll=dollars * DOLLAR))
        )
        self.pace.valueChanged.connect(
            lambda rounds: lab.change_assumptions(replace(lab.assumptions, rounds_per_hour=rounds))
        )
        self.risk.valueChanged.connect(
            lambda percent: lab.change_assumptions(replace(lab.assumptions, risk=percent / 100))
        )
        self.trip.valueChanged.connect(
            lambda rounds: lab.change_assumptions(replace(lab.assumptions, trip_rounds=rounds))
        )
        lab.table_changed.connect(self._describe_table)

    def _describe_table(self) -> None:
        lineup = self._lab.lineup
        seats, planned = len(lineup.players), self._lab.stand_in.play == MY_PLAN
        self.table.setText(f"{rules_title(lineup.rules)}, {seats} seat{'s' * (seats > 1)}")
        if not lineup.stand_ins:
            self.stand_in.setText("You are only watching, so each player keeps their own style.")
        elif len(lineup.stand_ins) > 1:
            self.stand_in.setText("The computer plays for each person, as chosen here.")
        else:
            self.stand_in.setText(
                f"The computer takes your seat and {lineup.players[lineup.seat].spec.betting.describe()}."
            )
        self.play.setEnabled(bool(lineup.stand_ins))
        self.bets.setEnabled(bool(lineup.stand_ins) and not planned)
        self.bets.set_value(lineup.players[lineup.seat].spec.betting.style if planned else self._lab.stand_in.bets)

    def _notes(self) -> str:
        report, tones = self._lab.report, theme.colours()
        notes = [(tones.faint, line) for line in _HOW_IT_WORKS]
        if report:
            result = report.run.result
            notes = [
                *((tones.bad, notice) for notice in result.notices),
                *((tones.text, note) for note in report.notes),
                (tones.faint, "Each “give or take” holds 19 times in 20."),
                (tones.faint, f"Rules in short: {format_rules(result.plan.rules)}"),
                (tones.faint, f"Shuffled from seed {result.plan.seed}"),
            ]
        return ("<b>About this run</b>" if report else "<b>How it works</b>") + "".join(
            f'<p style="margin: 5px 0 0; color: {tint}">{html.escape(text)}</p>' for tint, text in notes
        )


def _form(fields: dict[str, QWidget]) -> QGridLayout:
    grid = spaced_grid(8, 5)
    for line, (caption, field) in enumerate(fields.items()):
        field.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        for place, part in enumerate(captioned(caption, field)):
            grid.addWidget(part, line, place)
    grid.setColumnStretch(1, 1)
    return grid
