from dataclasses import replace

import pytest

from bjdesk.analysis.fixed_chart import chart_value
from bjdesk.engine.rules import Rules
from bjdesk.players.charts import chart_for
from bjdesk.players.spec import PlayerSpec
from bjdesk.simulation import NamedPlayer, SimulationPlan, run
from bjdesk.simulation.figures import Rates, figures_of


def simulated(rules, spec, rounds):
    return run(SimulationPlan(rules, (NamedPlayer("Ann", spec),), rounds=rounds, seed=1))


@pytest.mark.parametrize("preset", ["no-tens", "free-doubles"])
def test_the_adjusted_mean_is_the_charts_exact_value(preset):
    rules = replace(Rules.parse(preset), penetration=None)
    [player] = simulated(rules, PlayerSpec(), 500_000).players
    assert abs(player.ev.value - chart_value(rules, chart_for(rules))) < 4 * player.ev.se
    assert player.ev.se < player.raw_ev.se / 10


def test_flat_side_bets_add_their_exact_cost_to_the_hour_alone():
    rules, likes = Rules.parse("side-bets"), PlayerSpec(side_bets=(("pairs", 5_00), ("bust", 5_00)))
    plain, with_pairs = (simulated(rules, spec, 1000) for spec in (PlayerSpec(), likes))
    without, hour = (figures_of(Rates.of(each.players[0]), 1000_00, 100).win_per_hour for each in (plain, with_pairs))
    assert with_pairs.players[0].ev == plain.players[0].ev
    assert hour.value - without.value == pytest.approx(-100 * 5_00 * 0.0610932476)
    assert "side bets of Ann are worth −$30.55 in 100 hands" in with_pairs.notices[0]


def test_a_counter_is_told_what_the_deck_does_to_the_count():
    assert "starts at −24" in simulated(Rules.parse("no-tens"), PlayerSpec.named("hi-lo"), 1000).notices[0]
