"""Time index generation, and check by simulation that the indices gain what the analyzer says they do.

    python benchmarks/indices.py [--rounds N] [--rules R ...] [--count C ...]

Gains are over the chart, in units per 10,000 rounds at the count's usual ramp, with 95% intervals. The simulator plays
each round both ways on the same cards. Times are CPU time, with the analyzer already compiled and loaded.
"""

import argparse
import time
from dataclasses import replace

from bjdesk.analysis import api
from bjdesk.engine.rules import Rules
from bjdesk.players.spec import COUNTER, PlayerSpec
from bjdesk.simulation import NamedPlayer, SimulationPlan, rank_deviations
from bjdesk.strategy.betting import BetStyle, Betting, usual_ramp
from bjdesk.strategy.counts import COUNTS, HI_LO, Count, parse_count
from bjdesk.strategy.indices import PUBLISHED, IndexSet
from bjdesk.strategy.player import InsuranceHabit

PER = 10_000


def simulated(rules: Rules, count: Count, indices: IndexSet, rounds: int) -> str:
    betting = Betting(BetStyle.RAMP, rules.min_bet, ramp=usual_ramp(count, rules.decks))
    spec = PlayerSpec(COUNTER, betting, InsuranceHabit.BY_COUNT, count=replace(count, ace_side=0), indices=indices)
    gain = rank_deviations(SimulationPlan(rules, (NamedPlayer("counter", spec),), rounds, seed=1)).total.times(PER)
    return f"{gain.value:6.1f} ± {1.96 * gain.se:.1f}"


def check(words: str, count: Count, rounds: int) -> None:
    rules, start = Rules.parse(words), time.process_time()
    ranked = api.generate_indices(rules, count)
    print(f"{words}, {count.name}: {len(ranked.evs)} indices in {time.process_time() - start:.1f} s")
    as_many = len(PUBLISHED.listed) if rules.surrender != "NS" else 18
    for number in (None, as_many) if count == HI_LO else (None,):
        gain = simulated(rules, count, ranked.indices.best(number), rounds)
        print(f"  {f'best {number}' if number else 'all':<10}{gain}, predicted {PER * sum(ranked.evs[:number]):.1f}")
    if count == HI_LO:
        print(f"  {'published':<10}{simulated(rules, count, PUBLISHED, rounds)}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--rounds", type=int, default=100_000_000)
    parser.add_argument("--rules", nargs="+", default=["6D S17"])
    parser.add_argument("--count", nargs="+", default=list(COUNTS))
    options = parser.parse_args()
    api.edge(Rules())
    for words in options.rules:
        for name in options.count:
            check(words, parse_count(name), options.rounds)


if __name__ == "__main__":
    main()
