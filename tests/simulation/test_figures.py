import math
from dataclasses import replace

import pytest

from bjdesk.simulation import Estimate, run
from bjdesk.simulation.figures import (
    Rates,
    broke_share,
    fan_of,
    figures_of,
    format_estimate,
    likely_fan,
    lines_of,
    verdict,
)
from tests.simulation.plans import plan_for

WINNER = Rates(unit=1000, ev=Estimate(0.02, 0.001), sd=2.0, average_bet=1.6)
LOSER = replace(WINNER, ev=Estimate(-0.005, 0.001))


def test_a_winners_figures():
    figures = figures_of(WINNER, bankroll=200_000, rounds_per_hour=80, risk=math.exp(-3))
    assert (figures.edge.value, figures.win_per_round.value, figures.win_per_hour.value) == (0.0125, 20, 1600)
    assert (figures.sd, figures.n0, figures.score) == pytest.approx((2000, 10_000, 100))
    assert figures.risk_of_ruin == pytest.approx(math.exp(-2))
    assert figures.bankroll_needed == 300_000


def test_a_losing_game_has_no_score_and_no_safe_bankroll():
    figures = figures_of(LOSER, 10**9, 100)
    assert (figures.n0, figures.score, figures.bankroll_needed, figures.risk_of_ruin) == (None, None, None, 1)


def test_the_long_run_formulas_are_not_used_on_progressions():
    figures = figures_of(replace(WINNER, steady=False), 200_000, 100)
    assert (figures.n0, figures.score, figures.bankroll_needed, figures.risk_of_ruin) == (None,) * 4


def test_each_figure_has_a_value_and_one_line():
    lines = {line.key: line for line in lines_of(figures_of(WINNER, 200_000, 100), 200_000, 100)}
    assert set(lines) == set(vars(figures_of(WINNER, 1, 1)))
    assert (lines["win_per_hour"].value, lines["risk_of_ruin"].value) == ("+$20.00 ± 1.96", "13.5%")
    assert all(line.explanation.endswith(".") and len(line.explanation) < 80 for line in lines.values())


@pytest.mark.parametrize(
    ("rates", "words"),
    [
        (LOSER, "losing game: it costs about $5 an hour"),
        (WINNER, "winning game in the long run: it makes about $20 an hour"),
        (replace(WINNER, ev=Estimate(0.02, 0.02)), "Too close to call"),
        (replace(WINNER, ev=Estimate(0.02, 0.009)), "Too close to call"),
        (replace(WINNER, ev=Estimate(0.02, None)), "Too close to call"),
        (Rates(1000, Estimate(0, 0), 0, 0), "No bet"),
    ],
)
def test_verdicts(rates, words):
    assert words in verdict(rates, 100)


def test_an_estimate_shows_the_places_that_its_margin_earns():
    assert format_estimate(Estimate(-0.0042712, 0.00002)) == "−0.004271 ± 0.000039"
    assert format_estimate(Estimate(1234.5, 100), prefix="$") == "+$1,234.50 ± 196.00"


def test_with_an_ample_bankroll_the_fan_is_the_normal_one():
    start, *_, end = likely_fan(WINNER, 10**9, 10_000)
    assert (start.rounds, start.nets, end.rounds) == (0, (0,) * 5, 10_000)
    assert end.nets == pytest.approx([200_000 * (1 + z) for z in (-1.644854, -0.674490, 0, 0.674490, 1.644854)], abs=2)


def test_the_formula_agrees_with_trips_that_are_played():
    plan = plan_for("6D", "basic", rounds=4_000_000, bankroll=4000, trip_rounds=1000, adjust=False, trips=True)
    (played,), (steady,) = run(plan).players, run(replace(plan, trips=False, adjust=True)).players
    assert broke_share(steady, plan) == pytest.approx(broke_share(played, plan), abs=0.025)
    assert fan_of(steady, plan)[-1].nets == pytest.approx(fan_of(played, plan)[-1].nets, abs=250)
