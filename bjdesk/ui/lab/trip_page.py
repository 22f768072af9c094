"""Plan a Trip: the best bets for a game and a bankroll by each approach, and how a trip may go with them."""

from dataclasses import replace

from PySide6.QtCore import Signal, SignalInstance
from PySide6.QtWidgets import QHeaderView, QSpinBox, QStackedWidget

from bjdesk.engine.money import DOLLAR, format_money
from bjdesk.lab.count_comparison import MAX_INDICES
from bjdesk.lab.games import decks_cut_off
from bjdesk.lab.planning import APPROACH_TITLES, Approach, BettingPlan, Planning
from bjdesk.lab.report import RunVerdict
from bjdesk.lab.trip_words import (
    CAUTION,
    PLAN_TITLES,
    chance_text,
    plan_figures,
    planning_verdict,
    standing_row,
    trip_text,
)
from bjdesk.lab.wording import BROKE_IN_A_TRIP
from bjdesk.players.spec import PlayerSpec
from bjdesk.simulation.figures import FigureLine
from bjdesk.ui.lab import sketches
from bjdesk.ui.lab.approaches import ApproachTable
from bjdesk.ui.lab.card_dialog import CardDialog
from bjdesk.ui.lab.figures import FigureTile, LabTab, VerdictLabel
from bjdesk.ui.lab.invitation import Invitation, Teaser
from bjdesk.ui.lab.model import LabModel
from bjdesk.ui.lab.text_tables_model import TextTable
from bjdesk.ui.lab.trip_model import TripModel
from bjdesk.ui.widgets import theme
from bjdesk.ui.widgets.controls import (
    STRETCH,
    Dollars,
    Label,
    Panel,
    button,
    captioned,
    column,
    fit_to_font,
    fix_width,
    row,
    row_table,
    scrolling,
)
from bjdesk.ui.widgets.messages import ask
from bjdesk.ui.widgets.plots import Plot

_LEAD = "Describe the game under Games, and give a bankroll and the risk that you accept."
_QUESTIONS = (
    Teaser("Which way?", "Four ways to play a count, each with its best bets.", sketches.ramp),
    Teaser("How may it go?", "The chance of ending ahead, and of going broke.", sketches.fan),
    Teaser("What to learn?", "A card to print, with the chart, its indices and the bets.", sketches.chart),
)
_DEPTH = "Cards behind the cut card are never dealt. The fewer they are, the more often a high count comes."
_FAIR = (
    "Each count plays every round at this game, on the same shoes, with its own best indices and its own best bets. "
    "The rating is the dollars won in 100 rounds with bets sized for $10,000. Ratings whose margins overlap are too "
    "close to rank. It takes some seconds a count."
)
_STALE = "The settings have changed since this was planned. Plan This Trip brings it up to date."
_PRACTISING = (
    "Practising opens a table like this game’s while your own waits. It turns on the grading of your bets and play by "
    "the plan, count checks and a counter’s moves. They stay on until you turn them off under Casino Conditions."
)
_MAX_HOURS = 10_000


class TripPage(QStackedWidget):
    plan_chosen = Signal()  # it is now the person's plan
    practice_requested = Signal()

    def __init__(self, model: TripModel, lab: LabModel) -> None:
        super().__init__()
        self.model, self._lab = model, lab
        choices = lab.settings.trip
        self.empty = Invitation("Plan a trip", _QUESTIONS, "Plan This Trip", model.start)
        self.verdict, self.subject = VerdictLabel(), Label(wrap=True)
        self.approaches = ApproachTable(model)
        self.hours = QSpinBox(minimum=1, maximum=_MAX_HOURS, value=choices.hours)
        self.goal, self.indices = Dollars(1, 250), QSpinBox(maximum=MAX_INDICES, value=choices.indices)
        self.goal.setValue(choices.goal // DOLLAR)
        self.chances, self.outlook = [FigureTile() for _ in range(3)], Label(wrap=True)
        self.plot = Plot("Win an hour, by the decks cut off", "Decks cut off")
        self.standings, self.table = TextTable(self), row_table("Counts compared")
        self.compare = button("Compare Counts", model.compare)
        self.use, self.print = button("Use This Plan…", self._offer_plan), button("Print a Card…", self._open_card)
        self._trip_title = _heading("")
        self._arrange()
        for field in self.hours, self.goal, self.indices:
            field.valueChanged.connect(self._read_choices)

    def refresh(self) -> None:
        model, planning, plan = self.model, self.model.planning, self.model.plan
        if self.empty.start.hasFocus() and planning:
            self.setFocus()  # or it would pass to Stop, under a finger about to press Space
        self.setCurrentIndex(planning is not None)
        if planning is None:
            self.empty.show_status(_LEAD, self._lab.game, busy=False)
            return
        waiting = "Working out each way to play…" if model.running else "Stopped before every way was worked out."
        self.verdict.show_verdict(planning_verdict(planning) if model.complete else RunVerdict(waiting, 0))
        subject = f"Counting {planning.request.player.count.name} at {model.game.name}: {model.game.summary}"
        self.subject.show_as(*((_STALE, "bad") if model.stale else (subject, "faint")))
        self.approaches.refresh()
        self._trip.setVisible(plan is not None)
        if plan and model.approach:
            self._show_trip(plan, model.approach)
        self._depth.setVisible(len(planning.by_penetration) > 1)
        if len(planning.by_penetration) > 1:
            self._show_depths(planning)
        self._show_standings()
        self.use.setEnabled(plan is not None)
        self.print.setEnabled(model.card is not None)

    def _arrange(self) -> None:
        for field, sample in (self.hours, "0000"), (self.goal, "$100,000"), (self.indices, "000"):
            fix_width(field, sample, 34)
        terms = row(self._trip_title, STRETCH, *captioned("Hours", self.hours), *captioned("Goal", self.goal))
        self._trip = Panel(terms, row(*self.chances), self.outlook)
        self._depth = Panel(_heading("How deep the shoe is dealt"), Label(_DEPTH, "faint", wrap=True), self.plot)
        fit_to_font(self.plot, lambda metrics: self.plot.setMinimumHeight(13 * metrics.height()))
        self.table.setModel(self.standings)
        self.table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        asking = row(_heading("Which count?"), STRETCH, *captioned("Indices each", self.indices), self.compare)
        counts = Panel(asking, Label(_FAIR, "faint", wrap=True), self.table)
        sections = column(self.approaches, self._trip, self._depth, counts, STRETCH)
        sections.setContentsMargins(0, 0, 4, 0)
        self.area, results = scrolling(sections), LabTab()
        last = row(Label(CAUTION, "faint", size=0.85, wrap=True), self.print, self.use)
        last.setStretch(0, 1)
        heading = column(self.verdict, self.subject)
        heading.setSpacing(1)
        results.lay_out(heading, self.area, last, growing=1)
        self.addWidget(self.empty)
        self.addWidget(results)

    def _read_choices(self) -> None:
        hours, goal, indices = self.hours.value(), self.goal.value() * DOLLAR, self.indices.value()
        self._lab.choose_trip(replace(self._lab.settings.trip, hours=hours, goal=goal, indices=indices))

    def _show_trip(self, plan: BettingPlan, approach: Approach) -> None:
        choices = self._lab.settings.trip
        chances, bankroll = plan.trip(choices.hours, choices.goal), format_money(plan.request.bankroll)
        lines = (
            ("Ending ahead", chances.ahead, "By any amount, when the time is up."),
            (
                "Reaching the goal",
                chances.goal,
                f"Being {format_money(choices.goal)} up at some time, if not at the end.",
            ),
            (BROKE_IN_A_TRIP, chances.broke, f"Losing all of {bankroll} on this trip."),
        )
        for tile, (title, share, meaning) in zip(self.chances, lines, strict=True):
            tile.show_line(FigureLine("note", title, chance_text(share), meaning), "")
        self._trip_title.setText(f"One trip: {APPROACH_TITLES[approach]}")
        self.outlook.setText(trip_text(plan, choices.hours, choices.goal))

    def _show_depths(self, planning: Planning) -> None:
        rules, points, tones = planning.request.rules, planning.by_penetration, theme.colours()
        cuts = [decks_cut_off(rules.decks, point.penetration) for point in points]
        self.plot.clear()
        for approach, tint in zip(Approach, tones.series, strict=False):
            if approach in points[0].win_per_hour:
                wins = [point.win_per_hour[approach] for point in points]
                if picked := approach is self.model.approach:
                    low, high = ([win.value + side * (win.margin or 0) for win in wins] for side in (-1, 1))
                    self.plot.band(cuts, low, high, tint)
                values = [win.value for win in wins]
                self.plot.line(cuts, values, tint, APPROACH_TITLES[approach], width=3 if picked else 1.5)
        marks = (
            (cut, f"{round(cut, 1):g} (this game)" if point.penetration == rules.penetration else f"{round(cut, 1):g}")
            for cut, point in zip(cuts, points, strict=True)
        )
        self.plot.mark_across(list(marks))

    def _show_standings(self) -> None:
        rows = [standing_row(standing) for standing in self.model.standings]
        self.standings.fill(("Count", "Best rating (SCORE)", PLAN_TITLES.win, PLAN_TITLES.risk), rows)
        self.table.setVisible(bool(rows))
        lines = len(rows) * self.table.verticalHeader().defaultSectionSize()
        self.table.setFixedHeight(lines + self.table.horizontalHeader().sizeHint().height() + 4)
        if self.compare.hasFocus() and self.model.running:
            self.setFocus()
        self.compare.setEnabled(not self.model.running)

    def _open_card(self) -> None:
        if card := self.model.card:
            CardDialog(card, self.window()).open()

    def _offer_plan(self) -> None:
        if (plan := self.model.plan) is None:
            return
        spec, before = replace(plan.request.player, betting=plan.betting), self._lab.plan
        lines = [
            f"My Count, the drills and the count checks will follow this plan, which {plan.betting.describe()}.",
            f"It replaces your present plan, which {before.play_phrase()} and {before.betting.describe()}.",
            _PRACTISING,
        ]
        if not plan.safe:
            lines.insert(1, f"Its chance of going broke, {plan_figures(plan).risk}, is more than you accept.")
        answers = {
            "Use It": lambda: self._use(spec, self.plan_chosen),
            "Use It and Practise": lambda: self._use(spec, self.practice_requested),
        }
        ask(self, "Use this plan?", "\n\n".join(lines), answers)

    def _use(self, spec: PlayerSpec, then: SignalInstance) -> None:
        if self._lab.change_plan(spec):
            then.emit()


def _heading(text: str) -> Label:
    return Label(text, size=1.15, bold=True)
