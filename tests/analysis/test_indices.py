import functools
import math
from dataclasses import replace

import numpy as np
import pytest

from bjdesk.analysis import api
from bjdesk.analysis.count_odds import CountOdds
from bjdesk.analysis.openings import Openings
from bjdesk.engine.actions import Action
from bjdesk.engine.cards import full_counts
from bjdesk.engine.rules import Rules
from bjdesk.players.spec import COUNTER, PlayerSpec
from bjdesk.simulation import NamedPlayer, SimulationPlan, rank_deviations
from bjdesk.strategy.betting import BetStyle, Betting
from bjdesk.strategy.counts import COUNTS, HI_LO, Conversion, DeckEstimate
from bjdesk.strategy.indices import PUBLISHED
from bjdesk.strategy.player import InsuranceHabit


@functools.cache
def generated(words, count=HI_LO):
    return api.generate_indices(Rules.parse(words), count)


def thresholds(indices):
    return {f"{index.row} {index.upcard} {index.action}{index.below}": index.threshold for index in indices.listed}


def test_hi_los_indices_are_within_one_of_the_published():
    found = thresholds(generated("6D LS").indices)
    for play, published in thresholds(PUBLISHED).items():
        assert abs(found[play] - published) <= 1, play


def test_they_are_ranked_by_worth_after_insurance():
    ranked = generated("6D LS")
    assert len(ranked.evs) == len(ranked.indices.listed) > 100
    assert list(ranked.evs) == sorted(ranked.evs, reverse=True)
    assert 0.5 < ranked.shares[9] < ranked.shares[19] < ranked.shares[-1] == pytest.approx(1)


def test_they_gain_in_play_what_they_are_said_to():
    rules, ranked = Rules.parse("6D LS"), generated("6D LS")
    spec = PlayerSpec(COUNTER, Betting(BetStyle.RAMP), InsuranceHabit.BY_COUNT, indices=ranked.indices)
    gain = rank_deviations(SimulationPlan(rules, (NamedPlayer("counter", spec),), 3_000_000, seed=1)).total
    assert gain.value == pytest.approx(sum(ranked.evs), abs=3 * gain.se)
    assert gain.se < 0.05 * gain.value


def test_early_surrender_with_no_hole_card_and_no_insurance():
    found = thresholds(generated("6D H17 ES10 ENHC NINS").indices)
    assert found["H14 10 RH"] < 0 < found["H13 10 RH"]
    assert found["H11 10 DH"] > 0  # a double can be lost to a blackjack
    assert not [play for play in found if play.startswith("None") or " 1 R" in play]


def test_a_play_may_turn_the_other_way_and_a_cell_may_hold_two():
    found = thresholds(generated("6D LS").indices)
    assert found["H16 10 RH"] < found["H16 10 SH"]
    assert found["P8 10 RP"] > 0
    assert thresholds(generated("6D H17 LS").indices)["H17 1 SR"] > 0


def test_a_running_count_has_indices_on_its_own_scale():
    found = thresholds(generated("6D LS", COUNTS["ko"]).indices)
    assert abs(found["None 1 IN"] - 3) <= 1
    assert found["H16 10 SH"] < -4


def test_a_table_that_always_shuffles_has_next_to_nothing_to_gain():
    assert sum(generated("6D CSM").evs) < 1e-5


def test_the_odds_of_a_reading_are_exact():
    """Half of these rounds start after no card and half after five. At -1 the bet is one unit."""
    odds = CountOdds(Rules.parse("1D PEN15"), COUNTS["ace-five"])
    staked = odds.weights(3, 0).sum(axis=1)
    one_more_ace = sum(math.comb(4, n + 1) * math.comb(4, n) * math.comb(44, 4 - 2 * n) for n in range(3))
    assert staked[odds.readings.index(-1)] == pytest.approx(one_more_ace / math.comb(52, 5) / 2)


def test_readings_follow_the_conversion_and_the_estimate():
    def share_at_zero(**reading):
        odds = CountOdds(Rules.parse("2D"), replace(HI_LO, **reading))
        return odds.weights(3, 0)[odds.readings.index(0)].sum()

    assert share_at_zero(conversion=Conversion.TRUNCATE) > 1.2 * share_at_zero()
    assert share_at_zero(estimate=DeckEstimate.WHOLE) != pytest.approx(share_at_zero(), rel=0.02)


def test_a_shoe_with_fractions_lies_between_its_whole_neighbours():
    def stays(fives):
        shoe = [fives if value == 5 else count for value, count in enumerate(full_counts(1), 1)]
        return Openings(Rules.parse("1D"), 6, shoe).plays[Action.STAY]

    assert np.allclose(stays(3.5), (stays(3) + stays(4)) / 2, atol=1e-3)
    assert not np.allclose(stays(3.5), stays(3), atol=1e-3)
