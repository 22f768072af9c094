"""How long the planner takes to fill its page and, with --check, how its figures agree with direct simulation.

python benchmarks/planner.py [--check ROUNDS]
"""

import argparse
import time
from dataclasses import replace

from bjdesk.engine.money import DOLLAR
from bjdesk.engine.rules import Rules
from bjdesk.lab.planner import make_plans
from bjdesk.lab.planning import APPROACH_TITLES, BettingPlan, PlanRequest
from bjdesk.simulation import NamedPlayer, SimulationPlan, run
from bjdesk.simulation.figures import LongRunFigures, Rates, figures_of, format_win
from bjdesk.strategy.betting import format_ramp

REQUEST = PlanRequest(Rules.parse("6D H17 LS PEN75 MIN15 MAX1000"), 10_000 * DOLLAR, others=3)


def summary(figures: LongRunFigures) -> str:
    return f"{format_win(figures.win_per_hour)} an hour, risk {figures.risk_of_ruin:.1%}, SCORE {figures.score:.1f}"


def simulated(plan: BettingPlan, rounds: int) -> LongRunFigures:
    rules = REQUEST.rules
    players = NamedPlayer("", replace(REQUEST.player, betting=plan.betting)), *[NamedPlayer.named("basic", rules)] * 3
    direct = SimulationPlan(rules, players, rounds, seed=2, adjust_others=False, leave_cost=REQUEST.leave_cost)
    return figures_of(Rates.of(run(direct).players[0]), REQUEST.bankroll, REQUEST.rounds_per_hour)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", type=int, default=0, metavar="ROUNDS")
    rounds = parser.parse_args().check
    started, processor = time.perf_counter(), time.process_time()
    planning = make_plans(REQUEST)
    print(f"{time.perf_counter() - started:.1f} s, and {time.process_time() - processor:.1f} s of processor time")
    for approach, plan in planning.plans.items():
        if plan:
            print(f"{APPROACH_TITLES[approach]}: {plan.betting.describe()} ({format_ramp(plan.betting.ramp)})")
            print(f"  planned    {summary(plan.figures)}")
        if plan and rounds:
            print(f"  simulated  {summary(simulated(plan, rounds))}")
    for penetration, wins in planning.by_penetration:
        print(f"{penetration}% dealt:", *map(format_win, wins.values()), sep="  ")


if __name__ == "__main__":
    main()
