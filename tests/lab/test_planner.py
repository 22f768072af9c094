import math
import pickle
from dataclasses import replace

import numpy as np
import pytest

from bjdesk.engine.errors import InputError
from bjdesk.engine.rules import Rules
from bjdesk.lab.count_comparison import compare_counts
from bjdesk.lab.planner import make_plans
from bjdesk.lab.planning import Approach, PlanRequest
from bjdesk.lab.trips import trip_chances
from bjdesk.players.spec import PlayerSpec
from bjdesk.simulation import Estimate, NamedPlayer, SimulationPlan, run
from bjdesk.simulation.figures import Rates
from bjdesk.strategy.counts import COUNTS

RULES = Rules.parse("6D LS MIN10 MAX500")
REQUEST = PlanRequest(RULES, 15_000_00, others=1, rounds=600_000)


@pytest.fixture(scope="module")
def planning():
    return pickle.loads(pickle.dumps(make_plans(REQUEST)))


def test_each_approach_does_what_it_says_within_the_risk(planning):
    play_all, leave, back_count, two_hands = (planning.plans[approach] for approach in Approach)
    assert all(plan.safe and plan.betting.unit * plan.betting.most_units <= 500_00 for plan in planning.plans.values())
    assert (play_all.enter_at, play_all.betting.most_hands, two_hands.betting.most_hands) == (None, 1, 2)
    assert leave.betting.leave_below <= 0 < back_count.enter_at
    assert leave.rounds_per_hour < play_all.rounds_per_hour
    wins = {approach: plan.figures.win_per_hour.value for approach, plan in planning.plans.items()}
    assert wins[planning.best] == max(wins.values()) > 1.2 * wins[Approach.PLAY_ALL]


@pytest.mark.parametrize("approach", Approach)
def test_a_plans_figures_agree_with_playing_it(planning, approach):
    plan = planning.plans[approach]
    players = NamedPlayer("", replace(REQUEST.player, betting=plan.betting)), NamedPlayer.named("basic", RULES)
    direct = SimulationPlan(RULES, players, 600_000, seed=9, adjust_others=False, leave_cost=REQUEST.leave_cost)
    planned, played = plan.rates, run(direct).players[0]
    assert abs(planned.ev.value - played.ev.value) < 3 * math.hypot(planned.ev.se, played.ev.se)
    assert (planned.sd, planned.time_dealt) == pytest.approx((played.sd, played.time_dealt), rel=0.04)


def test_deeper_dealing_wins_more(planning):
    assert [point.penetration for point in planning.by_penetration] == [58, 67, 75, 83, 92]
    shallow, _, usual, _, deep = (point.win_per_hour for point in planning.by_penetration)
    assert all(shallow[approach].value < usual[approach].value < deep[approach].value for approach in Approach)


def test_a_stop_keeps_what_is_ready():
    seen = []
    stopped = make_plans(replace(REQUEST, rounds=200_000), seen.append, lambda: bool(seen and seen[-1].result.plans))
    assert (stopped.stopped, Approach.PLAY_ALL in stopped.plans, Approach.LEAVE in stopped.plans) == (True, True, False)
    assert 0 < seen[-1].fraction < 1


def test_nothing_is_planned_where_nothing_wins():
    planning = make_plans(replace(REQUEST, rules=Rules.parse("6D CSM"), player=PlayerSpec(), rounds=100_000))
    assert (planning.plans, planning.by_penetration, planning.best) == (dict.fromkeys(Approach), (), None)


def test_a_player_that_the_kernel_cannot_play_is_refused():
    with pytest.raises(InputError, match="cannot play Perfect play"):
        make_plans(replace(REQUEST, player=PlayerSpec.named("perfect")))


@pytest.mark.parametrize(("mean", "goal"), [(0.03, 40), (-0.02, 10), (0.0, 100)])
def test_a_trips_chances_are_those_of_a_random_walk(mean, goal):
    paths = np.random.default_rng(1).normal(mean, 1, (3000, 1500)).cumsum(axis=1)
    lasted = np.minimum.accumulate(paths, axis=1) > -30
    chances = trip_chances(Rates(100, Estimate(mean, 0), 1, 1), 30_00, 1500, 100 * goal)
    walked = (lasted[:, -1] & (paths[:, -1] > 0)), (lasted & (paths >= goal)).any(axis=1), ~lasted[:, -1]
    assert (chances.ahead, chances.goal, chances.broke) == pytest.approx([np.mean(one) for one in walked], abs=0.03)


def test_counts_are_compared_with_their_own_indices_and_ramps():
    best, worst = compare_counts(replace(REQUEST, others=0, rounds=1_000_000), [COUNTS["ace-five"], COUNTS["zen"]], 5)
    assert (best.player.count.name, best.player.best_indices) == ("Zen", 5)
    assert best.score.value > worst.score.value + best.score.margin
    assert best.plan.betting.ramp != worst.plan.betting.ramp
