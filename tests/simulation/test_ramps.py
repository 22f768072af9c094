import math
from dataclasses import replace

import pytest

from bjdesk.engine.errors import InputError
from bjdesk.engine.rules import Rules
from bjdesk.simulation import run
from bjdesk.simulation.figures import figures_of
from bjdesk.simulation.ramps import CHIP_UNITS, RampSearch, evaluate_ramp
from bjdesk.strategy.betting import BetStyle, Betting, parse_ramp
from tests.simulation.plans import ONE_TO_EIGHT, plan_for

RULES = Rules.parse("6D MIN10 MAX500")


@pytest.fixture(scope="module")
def counts():
    return run(plan_for("6D", "hi-lo", rounds=3_000_000)).players[0].counts


@pytest.mark.parametrize(("ramp", "sit_out_below"), [(ONE_TO_EIGHT, None), ("-3:0,0:1,3:90", -5)])
def test_a_ramp_judged_by_count_matches_the_ramp_played_on_the_same_shoes(ramp, sit_out_below):
    flat = plan_for("6D MIN10 MAX500", "hi-lo", rounds=300_000, adjust=False)
    ramped = plan_for("6D MIN10 MAX500", "hi-lo", ramp=ramp, rounds=300_000, adjust=False, sit_out_below=sit_out_below)
    judged = evaluate_ramp(run(flat).players[0].counts, ramped.betting_of(0), RULES)
    (played,) = run(ramped).players
    assert (judged.ev.value, judged.sd, judged.average_bet) == pytest.approx(
        (played.ev.value, played.sd, played.average_bet)
    )


def test_what_cannot_be_judged_is_refused(counts):
    with pytest.raises(InputError, match="only flat bets and ramps"):
        evaluate_ramp(counts, Betting(BetStyle.MARTINGALE), RULES)
    with pytest.raises(InputError, match="never played"):
        evaluate_ramp([replace(counts[0], played=0, edge=None, variance=None)], Betting(), RULES)


@pytest.mark.parametrize(("bankroll", "spread", "risk"), [(15_000, 12, 0.05), (40_000, 8, 0.01), (10**6, 20, 0.1)])
def test_a_proposal_keeps_within_everything_asked(counts, bankroll, spread, risk):
    proposal = RampSearch(counts, RULES, spread).best(100 * bankroll, risk)
    unit, steps = proposal.betting.unit, [step.units for step in proposal.betting.ramp]
    assert unit in CHIP_UNITS
    assert steps == sorted(set(steps))
    assert RULES.min_bet <= unit < unit * steps[-1] <= min(RULES.max_bet, unit * spread)
    assert figures_of(proposal.rates, 100 * bankroll, 100).risk_of_ruin <= risk


def test_a_proposal_beats_a_usual_ramp_at_that_ramps_own_risk(counts):
    usual = evaluate_ramp(counts, Betting(BetStyle.RAMP, 2500, ramp=parse_ramp(ONE_TO_EIGHT)), RULES)
    risk = figures_of(usual, 2_000_000, 100).risk_of_ruin
    proposed = RampSearch(counts, RULES, 8).best(2_000_000, risk).rates
    assert proposed.ev.value * proposed.unit > usual.ev.value * usual.unit


def test_no_ramp_is_proposed_where_none_would_do(counts):
    assert RampSearch(counts, RULES, spread=1).best(10**8) is None
    assert RampSearch(counts, RULES, spread=12).best(50_000) is None


@pytest.mark.parametrize("keep", [Betting(sit_out_below=1), Betting(BetStyle.RAMP, ramp=parse_ramp("-99:0,1:1"))])
def test_a_proposal_keeps_the_sit_outs(counts, keep):
    assert RampSearch(counts, RULES, 1, keep).best(10**8).betting.ramp == parse_ramp("-99:0,1:1")


def test_a_proposal_sits_out_and_spreads_where_it_may(counts):
    plain, sitting, spreading = (
        RampSearch(counts, RULES, 12, may_sit_out=sits, most_hands=hands).best(20_000_00)
        for sits, hands in ((False, 1), (True, 1), (True, 2))
    )
    assert (sitting.betting.hands(0), spreading.betting.hands(5)) == (0, 2)
    wins = [one.rates.ev.value * one.rates.unit for one in (plain, sitting, spreading)]
    assert wins == sorted(set(wins))


@pytest.fixture(scope="module")
def counts_in_company():
    return run(plan_for("6D", "hi-lo", "basic", rounds=1_000_000, adjust_others=False)).players[0].counts


@pytest.mark.parametrize("ramp", ["-99:0,1:1,2:2", "-99:0,1:2x1,2:2x2"])
def test_a_ramp_with_other_numbers_of_hands_is_judged_within_its_margin(counts_in_company, ramp):
    plan = plan_for("6D", "hi-lo", "basic", ramp=ramp, rounds=1_000_000, adjust_others=False, seed=2)
    judged, played = evaluate_ramp(counts_in_company, plan.betting_of(0), plan.rules), run(plan).players[0]
    assert abs(judged.ev.value - played.ev.value) < 3 * math.hypot(judged.ev.se, played.ev.se)
    assert judged.ev.se < 0.05 * judged.ev.value
    assert judged.sd == pytest.approx(played.sd, rel=0.05)
