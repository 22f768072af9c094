"""A bet ramp being edited, judged at once by the shown seat's results at each count."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from bjdesk.engine.errors import InputError
from bjdesk.engine.money import DOLLAR, format_money
from bjdesk.engine.rules import Rules
from bjdesk.lab.counts import RAMP_COLUMNS, Columns, counts_of
from bjdesk.lab.lineup import Lineup
from bjdesk.lab.report import Report, RunVerdict, play_text, rate_lines
from bjdesk.simulation import CountResult, SimulationPlan
from bjdesk.simulation.figures import FigureKey, FigureLine
from bjdesk.simulation.ramps import RampSearch, evaluate_ramp
from bjdesk.strategy.betting import Betting
from bjdesk.text.sentences import sentence
from bjdesk.ui.lab.model import LabModel


class RampModel(QObject):
    changed = Signal()
    # From the first `follow`.
    _report: Report
    columns: Columns

    def __init__(self, lab: LabModel, parent: QObject) -> None:
        super().__init__(parent)
        self._lab = lab
        self._source: tuple[SimulationPlan, int] | None = None
        self.unit, self.steps = DOLLAR, (1,) * RAMP_COLUMNS
        self.hands = (1,) * RAMP_COLUMNS
        self.limits: tuple[int, int | None] = (DOLLAR, None)
        self.counts: list[CountResult] = []
        self.lines: dict[FigureKey, FigureLine] = {}  # empty if the ramp cannot be judged
        self.verdict = RunVerdict("", 0)
        self.advice = ""  # what the optimiser said

    @property
    def bets(self) -> list[int]:
        """At each count, as the table's limits allow them."""
        least, most = self.limits
        wishes = (units * self.unit for units in self.steps)
        return [wish and min(max(wish, least), most or max(wish, least)) for wish in wishes]

    @property
    def playable(self) -> bool:
        least, most = self.limits
        return any(self.steps) and least <= (most or least)

    @property
    def basis(self) -> str:
        report = self._report
        return (
            f"These figures hold only for the way seat {report.seat + 1} played in this run: "
            f"it {play_text(report.spec)}. Other play needs a new run."
        )

    def follow(self, report: Report) -> None:
        """Another run or seat brings its own bets; more rounds of the same run leave the edits alone."""
        if self._source and report.assumptions != self._report.assumptions:
            self.advice = ""
        self._report, plan = report, report.run.result.plan
        if self._source != (plan, report.seat):
            self._source, self.advice = (plan, report.seat), ""
            self.limits = plan.rules.min_bet, plan.rules.max_bet
            self.columns = Columns.for_ramp(report.spec.count, plan.rules.decks, report.spec.betting)
            self._adopt(report.spec.betting)
        self.counts = self.columns.pooled(counts_of(report.run.result, report.seat))
        self._judge()

    def edit(self, unit: int, steps: tuple[int, ...], limits: tuple[int, int | None]) -> None:
        self.unit, self.steps, self.limits, self.advice = unit, steps, limits, ""
        self._judge()

    def propose(self, spread: int) -> None:
        try:
            self.advice = self._propose(spread)
        except InputError as error:
            self.advice = sentence(str(error))
        self._judge()

    def simulate(self) -> None:
        report = self._report
        self._lab.simulate(Lineup.of_run(report.run, report.seat, self._betting(), self._rules()))

    def _propose(self, spread: int) -> str:
        assumptions, rules = self._report.assumptions, self._rules()
        terms = f"{format_money(assumptions.bankroll)} at a risk of {100 * assumptions.risk:g}%"
        search = RampSearch(self.counts, rules, spread, keep=self._betting(), most_hands=max(self.hands))
        if proposal := search.best(assumptions.bankroll, assumptions.risk):
            self._adopt(proposal.betting)
            return f"Proposed: the ramp that wins most with {terms}."
        if proposal := search.safest():
            self._adopt(proposal.betting)
            needed = rate_lines(proposal.rates, assumptions)["bankroll_needed"].value
            return f"No ramp is safe enough for {terms}. This is about the safest, and it needs {needed}."
        return f"No ramp wins here within these limits and a spread of 1 to {spread}."

    def _betting(self) -> Betting:
        return self.columns.betting_of(self.unit, self.steps, self.hands)

    def _rules(self) -> Rules:
        return replace(self._report.run.result.plan.rules, min_bet=self.limits[0], max_bet=self.limits[1])

    def _adopt(self, betting: Betting) -> None:
        self.unit, self.steps = betting.unit, self.columns.steps_of(betting)
        self.hands = self.columns.hands_of(betting)

    def _judge(self) -> None:
        assumptions = self._report.assumptions
        try:
            rates = evaluate_ramp(self.counts, self._betting(), self._rules())
            self.lines, self.verdict = rate_lines(rates, assumptions), RunVerdict.of(rates, assumptions)
        except InputError as error:
            self.lines, self.verdict = {}, RunVerdict(sentence(str(error)), -1)
        self.changed.emit()
