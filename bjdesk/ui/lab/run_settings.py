"""Beside the results: what to simulate, what to assume, and notes on the run."""

import html
from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDoubleSpinBox, QGridLayout, QSizePolicy, QSpinBox, QTextBrowser, QWidget

from bjdesk.engine.money import DOLLAR
from bjdesk.lab.lineup import USUAL_LENGTH, Length, player_titles, side_bets_text
from bjdesk.lab.rule_words import rules_text, short_rules
from bjdesk.simulation.plan import MAX_TRIP_ROUNDS
from bjdesk.strategy.betting import MAX_UNITS, BetStyle
from bjdesk.strategy.counts import COUNTS
from bjdesk.ui.jobs.pool import JobPool
from bjdesk.ui.lab.game_picker import GamePicker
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
    USUAL_LENGTH: "Until it is precise",
    Length(rounds=10**4): "10,000 rounds",
    Length(rounds=10**6): "1 million rounds",
    Length(rounds=10**7): "10 million rounds",
    Length(rounds=10**8): "100 million rounds",
    Length(rounds=10**9): "1 billion rounds",
    Length(rounds=10**10): "10 billion rounds",
    **{Length(precision=share): f"Within {100 * share:g}% of a bet" for share in (1e-3, 1e-4, 1e-5)},
}
_HOW_IT_WORKS = (
    "The game is your table, or one that you describe under Games. The bankroll here is not your play money.",
    "A run goes on while you play, and is saved when it ends.",
)


class RunSettings(QWidget):
    plan_requested = Signal()

    def __init__(self, lab: LabModel, jobs: JobPool) -> None:
        super().__init__()
        self._lab, assumptions = lab, lab.assumptions
        self.game, self.stand_in = GamePicker(lab, jobs), Label(kind="faint", wrap=True)
        self.play, self.counter = Choice[str]({}), Choice[str]({})
        self.spread = QSpinBox(minimum=1, maximum=MAX_UNITS, value=lab.settings.trip.spread, prefix="1 to ")
        self.spread.setToolTip("How many times your smallest bet your largest may be, on one hand.")
        self.plan = button("Plan This Trip", self.plan_requested.emit)
        self._planning = False
        self.bets, self.length = Choice(_BETS), Choice(_LENGTHS)
        if lab.settings.length in _LENGTHS:
            self.length.set_value(lab.settings.length)
        self.length.setToolTip(
            "Until the edge's digits have settled, or so many rounds, or until a round's result is this close."
        )
        self.simulate = button("&Simulate This Game", lab.simulate_game)
        self.bankroll = Dollars(1, 500)
        self.bankroll.setValue(assumptions.bankroll // DOLLAR)
        self.bankroll.setToolTip("The money set aside for this game. It is not your play money.")
        self.pace = QSpinBox(minimum=1, maximum=1000, singleStep=10, value=assumptions.rounds_per_hour)
        self.risk = QDoubleSpinBox(decimals=1, minimum=0.1, maximum=99, suffix="%", value=100 * assumptions.risk)
        self.trip = QSpinBox(minimum=1, maximum=MAX_TRIP_ROUNDS, singleStep=500, value=assumptions.trip_rounds)
        self.risk.setToolTip("The chance of losing the whole bankroll that you can live with.")
        self.trip.setToolTip("A trip is one stretch of play, starting with this bankroll.")
        self.trip.setGroupSeparatorShown(True)
        self.notes = named(QTextBrowser(), "About this run")
        self.notes.document().setDocumentMargin(7)
        self.notes.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        fit_to_font(self.notes, lambda metrics: self.notes.setMinimumHeight(4 * metrics.height()))
        self._notes_shown = ""
        self._arrange()
        self._connect()
        self._describe_table()

    def refresh(self, *, planning: bool) -> None:
        """For a trip's plan, or else for a run."""
        if planning != self._planning:
            self._planning = planning
            self._describe_table()
        notes = self._notes()
        if notes != self._notes_shown:  # or it would scroll back while being read
            self._notes_shown = notes
            self.notes.setHtml(notes)

    def _arrange(self) -> None:
        run = _form({"Pla&y": self.play, "B&ets": self.bets, "Length": self.length})
        trip = _form({"Play": self.counter, "Spread": self.spread})
        assumptions = _form(
            {
                "Ban&kroll": self.bankroll,
                "Rounds &an hour": self.pace,
                "R&isk I accept": self.risk,
                "Rounds in a trip": self.trip,
            }
        )
        self._for_a_run = [*_widgets(run), *_widgets(assumptions)[-2:], self.simulate, self.notes]
        self._for_a_trip = [*_widgets(trip), self.plan]
        layout = column(
            Panel(self.game, self.stand_in, run, trip, self.simulate), Panel(assumptions), self.plan, self.notes
        )
        layout.addStretch(0)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setStretch(3, 1)
        outer = column(scrolling(layout))
        outer.setContentsMargins(0, 0, 0, 0)
        self.setLayout(outer)
        fix_width(self, "Length A share of the bankroll 0000", 58)

    def _connect(self) -> None:
        lab = self._lab
        self.play.activated.connect(lambda: lab.choose_stand_in(replace(lab.settings.stand_in, play=self.play.value())))
        self.bets.activated.connect(lambda: lab.choose_stand_in(replace(lab.settings.stand_in, bets=self.bets.value())))
        self.counter.activated.connect(lambda: lab.choose_trip(replace(lab.settings.trip, player=self.counter.value())))
        self.spread.valueChanged.connect(lambda spread: lab.choose_trip(replace(lab.settings.trip, spread=spread)))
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
        lab, lineup, settings = self._lab, self._lab.lineup, self._lab.settings
        own, titles = lab.own_players, player_titles(lab.own_players)
        planned = settings.stand_in.play in own
        counters = {name: title for name, title in titles.items() if name in own or name in COUNTS}
        for choice, offered, chosen in (
            (self.play, titles, settings.stand_in.play),
            (self.counter, counters, settings.trip.player),
        ):
            if choice.values != list(offered):
                choice.offer(offered)
                choice.setMaxVisibleItems(len(offered))
            choice.set_value(chosen)
        for part in *self._for_a_run, *self._for_a_trip:
            part.setVisible((part in self._for_a_trip) is self._planning)
        self.game.refresh()
        if self._planning:
            self.stand_in.setText(lab.game.description)
        elif not lineup.stand_ins:
            self.stand_in.setText("You are only watching, so each player keeps their own style.")
        elif len(lineup.stand_ins) > 1:
            self.stand_in.setText("The computer plays for each person, as chosen here.")
        else:
            spec = lineup.players[lineup.seat].spec
            side_bets = side_bets_text(spec, lineup.rules)
            beside = f" Its side bets are yours: {side_bets}." if side_bets else ""
            self.stand_in.setText(f"The computer takes your seat and {spec.betting.describe()}.{beside}")
        self.play.setEnabled(bool(lineup.stand_ins))
        self.bets.setEnabled(bool(lineup.stand_ins) and not planned)
        self.bets.set_value(lineup.players[lineup.seat].spec.betting.style if planned else settings.stand_in.bets)

    def _notes(self) -> str:
        report, tones = self._lab.report, theme.colours()
        notes = [(tones.faint, line) for line in _HOW_IT_WORKS]
        if report:
            rules = report.plan.rules
            notes = [
                *((tones.bad, notice) for notice in report.notices),
                *((tones.text, note) for note in report.notes),
                (tones.faint, "Each “give or take” holds 19 times in 20."),
                (tones.faint, f"Rules: {rules_text(rules)}. In short, {short_rules(rules)}."),
                (tones.faint, f"Shuffled from seed {report.plan.seed}"),
            ]
        return ("<b>About this run</b>" if report else "<b>How it works</b>") + "".join(
            f'<p style="margin: 5px 0 0; color: {tint}">{html.escape(text)}</p>' for tint, text in notes
        )


def _widgets(grid: QGridLayout) -> list[QWidget]:
    items = (grid.itemAt(place) for place in range(grid.count()))
    return [widget for item in items if item and (widget := item.widget())]


def _form(fields: dict[str, QWidget]) -> QGridLayout:
    grid = spaced_grid(8, 5)
    for line, (caption, field) in enumerate(fields.items()):
        field.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        for place, part in enumerate(captioned(caption, field)):
            grid.addWidget(part, line, place)
    grid.setColumnStretch(1, 1)
    return grid
