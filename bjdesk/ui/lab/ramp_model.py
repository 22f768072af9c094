"""A bet ramp being edited, judged at once by the shown seat's results at each count."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from bjdesk.engine.errors import InputError
from bjdesk.engine.money import DOLLAR, format_money
from bjdesk.engine.rules import Rules
from bjdesk.lab.counts import Columns, counts_of
from bjdesk.lab.lineup import Lineup
from bjdesk.lab.report import Report, RunVerdict, play_text, rate_lines
from bjdesk.simulation import CountResult, SimulationPlan
from bjdesk.simulation.figures import FigureKey, FigureLine
from bjdesk.simulation.ramps import RampSearch, evaluate_ramp
from bjdesk.strategy.betting import MAX_COUNT, BetStyle, Betting, RampStep
from bjdesk.strategy.counts import Count
from bjdesk.text.sentences import sentence
from bjdesk.ui.lab.model import LabModel

_NEW_LEAVING = "Leaving at another count changes which shoes are played: simulate this ramp to judge it."


class RampModel(QObject):
    changed = Signal()
    # From the first `follow`.
    _report: Report
    rules: Rules  # with the last limits that made sense

    def __init__(self, lab: LabModel, parent: QObject) -> None:
        super().__init__(parent)
        self._lab = lab
        self._source: tuple[SimulationPlan, int] | None = None
        self.betting = Betting(BetStyle.RAMP)
        self.limits: tuple[int, int | None] = (DOLLAR, None)
        self.counts: list[CountResult] = []
        self.lines: dict[FigureKey, FigureLine] = {}  # empty if the ramp cannot be judged
        self.verdict = RunVerdict("", 0)
        self.advice = ""  # what the optimiser said

    @property
    def count(self) -> Count:
        return self._report.spec.count

    @property
    def playable(self) -> bool:
        least, most = self.limits
        return any(map(self.betting.hands, range(-MAX_COUNT, MAX_COUNT + 1))) and least <= (most or least)

    @property
    def basis(self) -> str:
        report = self._report
        return (
            f"These figures hold only for seat {report.seat + 1} alone, as it played in this run: "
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
            self.rules = plan.rules
            self._adopt(plan.betting_of(report.seat))
        self.counts = counts_of(report.run.result, report.seat)
        self._judge()

    def edit(self, betting: Betting, limits: tuple[int, int | None]) -> None:
        self.betting, self.limits, self.advice = betting, limits, ""
        self._judge()

    def propose(self, spread: int) -> None:
        try:
            self.advice = self._propose(spread)
        except InputError as error:
            self.advice = sentence(str(error))
        self._judge()

    def simulate(self) -> None:
        report = self._report
        self._lab.simulate(Lineup.of_run(report.run, report.seat, self.betting, self._rules()))

    def _propose(self, spread: int) -> str:
        assumptions, rules = self._report.assumptions, self._rules()
        terms = f"{format_money(assumptions.bankroll)} at a risk of {100 * assumptions.risk:g}%"
        counts = Columns.for_ramp(self.count, rules.decks, self.betting).pooled(self.counts)
        search = RampSearch(counts, rules, spread, keep=self.betting, most_hands=self.betting.most_hands)
        if proposal := search.best(assumptions.bankroll, assumptions.risk):
            self._adopt(replace(proposal.betting, leave_below=self.betting.leave_below))
            return f"Proposed: the ramp that wins most with {terms}."
        if proposal := search.safest():
            self._adopt(replace(proposal.betting, leave_below=self.betting.leave_below))
            needed = rate_lines(proposal.rates, assumptions)["bankroll_needed"].value
            return f"No ramp is safe enough for {terms}. This is about the safest, and it needs {needed}."
        return f"No ramp wins here within these limits and a spread of 1 to {spread}."

    def _rules(self) -> Rules:
        return replace(self._report.run.result.plan.rules, min_bet=self.limits[0], max_bet=self.limits[1])

    def _adopt(self, betting: Betting) -> None:
        """Bets that ignore the count start out as a ramp of one step."""
        ramp = betting.ramp if betting.style is BetStyle.RAMP and betting.ramp else (RampStep(-MAX_COUNT, 1),)
        self.betting = replace(betting, style=BetStyle.RAMP, ramp=ramp)

    def _judge(self) -> None:
        try:
            self.rules = self._rules()
            self.lines, self.verdict = self._figures()
        except InputError as error:
            self.lines, self.verdict = {}, RunVerdict(sentence(str(error)), 0)
        self.changed.emit()

    def _figures(self) -> tuple[dict[FigureKey, FigureLine], RunVerdict]:
        report = self._report
        if self.betting.leave_below != report.plan.betting_of(report.seat).leave_below:
            return {}, RunVerdict(_NEW_LEAVING, 0)
        rates = replace(evaluate_ramp(self.counts, self.betting, self.rules), time_dealt=report.player.time_dealt)
        return rate_lines(rates, report.assumptions), RunVerdict.of(rates, report.assumptions)
