"""A simulation's result at the terminal."""

import sys
from collections.abc import Iterable

from bjdesk.engine.words import format_rules
from bjdesk.files.exports.formats import write_csv
from bjdesk.files.exports.runs import result_rows
from bjdesk.simulation import Result, SimulationPlan


def print_results_csv(results: Iterable[Result], risk: float, *, by_count: bool = False) -> None:
    rows = list(result_rows(results, risk, by_count))
    write_csv(sys.stdout, list(rows[0]), rows)


def heading(plan: SimulationPlan, rounds: int) -> str:
    return f"{format_rules(plan.rules)}: {rounds:,} rounds, seed {plan.seed}. Each ± is a 95% margin."
