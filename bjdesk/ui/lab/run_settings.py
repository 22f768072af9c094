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
    fix_width,
    named,
    scrolling,
    spaced_grid,
)

_BETS = {
    BetStyle.FLAT: "Flat",
    BetStyle.RAMP: "Ramp by the count",
    BetStyle.FRACTION: "Share of bankroll",
    BetStyle.MARTINGALE: "Martingale",
    BetStyle.PAROLI: "Paroli",
}
_LENGTHS = {
    Length(rounds=10**4): "10,000 rounds",
    Length(rounds=10**6): "1 million rounds",
    Length(rounds=10**7): "10 million rounds",
    Length(rounds=10**8): "100 million rounds",
    Length(rounds=10**9): "1 billion rounds",
    Length(rounds=10**10): "10 billion rounds",
    **{Length(precision=share): f"±{100 * share:g}% of a unit" for share in (1e-3, 1e-4, 1e-5)},
}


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
        self.length.setToolTip("A number of rounds, or until each seat's win a round is known this closely.")
        self.simulate = button("&Simulate This Table", lab.simulate_table)
        self.bankroll = Dollars(1, 500)
        self.pace = QSpinBox(minimum=1, maximum=1000, singleStep=10, value=assumptions.rounds_per_hour)
        self.risk = QDoubleSpinBox(decimals=1, minimum=0.1, maximum=99, suffix="%", value=100 * assumptions.risk)
        self.trip = QSpinBox(minimum=1, maximum=MAX_TRIP_ROUNDS, singleStep=500, value=assumptions.trip_rounds)
        self.trip.setGroupSeparatorShown(True)
        self.notes = named(QTextBrowser(), "About this run")
        self.notes.document().setDocumentMargin(7)
        self.notes.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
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
        run = _form({"Pla&y": self.play, "B&ets": self.bets, "Run to": self.length})
        assumptions = _form(
            {
                "Ban&kroll": self.bankroll,
                "Rounds &an hour": self.pace,
                "Accepted r&isk": self.risk,
                "Trip length": self.trip,
            }
        )
        layout = column(Panel(self.table, self.stand_in, run, self.simulate), Panel(assumptions), self.notes)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setStretch(2, 1)
        outer = column(scrolling(layout))
        outer.setContentsMargins(0, 0, 0, 0)
        self.setLayout(outer)
        fix_width(self, "Run to 100 million rounds", 96)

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
            self.stand_in.setText("No person is seated, so each seat plays in its own style.")
        elif len(lineup.stand_ins) > 1:
            self.stand_in.setText(
                f"A stand-in plays each person's seat, {'by your plan' if planned else 'from its current bet'}."
            )
        else:
            self.stand_in.setText(
                f"A stand-in takes your seat and {lineup.players[lineup.seat].spec.betting.describe()}."
            )
        self.play.setEnabled(bool(lineup.stand_ins))
        self.bets.setEnabled(bool(lineup.stand_ins) and not planned)
        self.bets.set_value(lineup.players[lineup.seat].spec.betting.style if planned else self._lab.stand_in.bets)

    def _notes(self) -> str:
        report, tones = self._lab.report, theme.colours()
        notes = [(tones.faint, "No run is on show.")]
        if report:
            result = report.run.result
            notes = [
                *((tones.bad, notice) for notice in result.notices),
                *((tones.text, note) for note in report.notes),
                (tones.faint, "Each ± is a 95% margin of error."),
                (tones.faint, f"{format_rules(result.plan.rules)}"),
                (tones.faint, f"Seed {result.plan.seed}"),
            ]
        return "<b>About this run</b>" + "".join(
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
