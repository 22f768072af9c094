"""Estimates against exact values, and their errors against what really varies."""

import math
import statistics

import pytest

from bjdesk.analysis import api
from bjdesk.simulation import Estimate, run
from bjdesk.simulation.chunks import Chunk
from bjdesk.simulation.table_study import TableStudy
from bjdesk.simulation.tally import ratio
from bjdesk.strategy.betting import BetStyle, Betting, usual_ramp
from bjdesk.strategy.counts import COUNTS
from tests.simulation.plans import ONE_TO_EIGHT, agrees, plan_for


# From Eric Farmer's analyzer, for the first round of a shoe; tests/data/reference/README.md names the version.
@pytest.mark.parametrize(
    ("words", "player", "exact"),
    [
        ("6D LS", "basic", -0.0033321556),
        ("6D H17 LS RSA", "basic", -0.0046165641),
        ("1D H17 NDAS", "dealer", -0.0591314607),
        ("2D H17", "never-bust", -0.0581691834),
    ],
)
def test_fixed_strategies_have_their_exact_values(words, player, exact):
    (found,) = run(plan_for(f"{words} CSM", player, rounds=2_000_000)).players
    assert agrees(found.raw_ev, exact)
    assert agrees(found.ev, exact)
    assert found.ev.se < found.raw_ev.se / 10


@pytest.mark.parametrize("words", ["8D ENHC D9 SP2", "8D OBO ES", "8D ES10 HSA 6:5", "8D CHARLIE5"])
def test_basic_strategy_comes_within_a_hair_of_the_analyzers_best_play(words):
    plan = plan_for(f"{words} CSM", "basic", rounds=2_000_000)
    (found,) = run(plan).players
    lost_to_a_chart = 5e-5
    assert agrees(found.raw_ev, api.edge(plan.rules), lost_to_a_chart)
    assert agrees(found.ev, api.edge(plan.rules), lost_to_a_chart)


@pytest.mark.parametrize(
    ("words", "names"),
    [
        ("1D PEN95 BURN5 ES", ("hi-lo", "random", "basic", "hi-lo")),
        ("1D PEN95 BURN0 ENHC", ("hi-lo", "dealer")),
        ("1D PEN95", ("hi-lo",)),
        ("1D PEN95 BURN2", ("red-7", "hi-opt-2", "wong-halves")),
    ],
)
def test_luck_averages_zero_at_the_very_bottom_of_a_shoe(words, names):
    """With so few cards, a wrong chance for the hole card or after a refill would be wrong by much."""
    job = TableStudy(plan_for(words, *names, ramp="-3:0,0:1,2:4", rounds=1)).job
    tallies = [job.play(Chunk(first, 5000)) for first in range(0, 500_000, 5000)]
    for seat in range(len(names)):
        luck = [tally.sums["raw"][seat, 1] - tally.sums["adjusted"][seat, 1] for tally in tallies]
        assert agrees(Estimate(statistics.mean(luck), statistics.stdev(luck) / math.sqrt(len(luck))), 0)


@pytest.mark.parametrize(
    ("plan", "blocks"),
    [
        (plan_for("6D", "basic", rounds=1), 250),
        (plan_for("6D", "hi-lo", ramp=ONE_TO_EIGHT, rounds=1), 400),
        (plan_for("6D", "basic", betting=Betting(BetStyle.PAROLI), rounds=1, bankroll=10_000, trip_rounds=40), 250),
    ],
    ids=["flat", "counter", "trips"],
)
def test_nineteen_in_twenty_intervals_hold_the_truth(plan, blocks):
    job, runs = TableStudy(plan).job, 600
    tallies = [job.play(Chunk(number * blocks, blocks)) for number in range(runs)]
    truth = ratio(sum(tally.sums["adjusted"][0] for tally in tallies), runs * blocks).value
    for name in "raw", "adjusted":
        estimates = [ratio(tally.sums[name][0], blocks) for tally in tallies]
        covered = statistics.mean(abs(estimate.value - truth) <= estimate.margin for estimate in estimates)
        assert covered == pytest.approx(0.95, abs=3 * math.sqrt(0.95 * 0.05 / runs))


@pytest.mark.parametrize("name", ["ko", "red-7", "hi-opt-2", "wong-halves"])
def test_other_counts_win_and_lose_most_of_their_luck_too(name):
    betting = Betting(BetStyle.RAMP, ramp=usual_ramp(COUNTS[name], 6))
    (found,) = run(plan_for("6D", name, betting=betting, rounds=1_000_000)).players
    assert found.ev.value > found.ev.margin
    assert agrees(found.raw_ev, found.ev.value)
    assert (found.raw_ev.se / found.ev.se) ** 2 > 100


def test_a_counters_figures_and_how_much_luck_is_taken_out():
    flat, counter = (
        run(plan_for("6D BURN0", name, ramp=ramp, rounds=5_000_000)).players[0]
        for name, ramp in (("basic", None), ("hi-lo", ONE_TO_EIGHT))
    )
    assert (flat.raw_ev.se / flat.ev.se) ** 2 > 400
    assert (counter.raw_ev.se / counter.ev.se) ** 2 > 200
    # An independent program gave these over three billion rounds, the first with an error of 0.00004.
    assert agrees(counter.ev, 0.00698, slack=0.00004)
    assert (counter.sd, counter.average_bet) == pytest.approx((2.356, 1.460), rel=0.01)
    edges = {count.true_count: count.edge.value for count in counter.counts}
    assert edges[-2] < edges[0] < 0 < edges[1] < edges[4]
    assert sum(count.frequency for count in counter.counts) == pytest.approx(1)
