import pytest

from bjdesk.coach.variance import HandVariance, hand_variance
from bjdesk.engine.rules import Rules
from bjdesk.players.spec import PlayerSpec
from bjdesk.simulation import NamedPlayer, SimulationPlan, run


@pytest.mark.parametrize("words", ["european", "no-tens", "free-doubles"])
def test_it_is_what_the_simulator_finds(words):
    rules = Rules.parse(words)
    [player] = run(SimulationPlan(rules, (NamedPlayer("Al", PlayerSpec()),), rounds=400_000, seed=1)).players
    assert hand_variance(rules).variance == pytest.approx(player.sd**2, rel=0.025)


def test_two_hands_swing_together():
    assert HandVariance(1.3, 0.5).of_bets([10, 20]) == pytest.approx(1.3 * 500 + 2 * 0.5 * 200)
    assert hand_variance(Rules.parse("6D H17 LS")).covariance == pytest.approx(0.49, abs=0.02)
