"""Several hands, one bankroll on several seats, back-counting, and the time that leaving takes."""

import math
from dataclasses import replace

import pytest

import bjdesk
from bjdesk.engine.errors import InputError
from bjdesk.engine.rules import Rules
from bjdesk.files.exports.runs import result_fields
from bjdesk.files.player_file import read_player
from bjdesk.players.chart_source import ChartSource
from bjdesk.players.spec import PlayerSpec
from bjdesk.simulation import run
from bjdesk.storage.plain_data import from_plain, to_plain
from bjdesk.strategy.betting import BetStyle, Betting, RampStep, format_ramp, parse_ramp
from bjdesk.strategy.table import Seat, Table, with_spare_seats
from tests.simulation.plans import plan_for


def test_a_step_may_have_hands():
    assert parse_ramp("2:2, 3:2x4") == (RampStep(2, 2), RampStep(3, 4, hands=2))
    assert format_ramp(parse_ramp("3:2X4,-30:0,2:1x2")) == "-30:0,2:2,3:2x4"


@pytest.mark.parametrize("text", ["3:0x4", "3:8x4", "3:2x", "3:x4", "3:2x2x2", "100:2", "3:2x1001"])
def test_a_step_that_cannot_be_is_refused(text):
    with pytest.raises(InputError, match=text):
        parse_ramp(text)


def test_a_ramp_stored_without_hands_has_one():
    stored = to_plain(PlayerSpec())
    stored["betting"] = {"style": "ramp", "unit": 1000, "percent": 2, "ramp": [[-9999, 0], [2, 4]]}
    assert format_ramp(from_plain(PlayerSpec, stored).betting.ramp) == "-99:0,2:4"


def test_a_player_file_back_counts(tmp_path):
    path = tmp_path / "me.toml"
    path.write_text('play = "basic"\nramp = "3:2x4"\nenter_at = 2\nsit_out_below = 0\nleave_below = -2\n')
    betting = read_player(path, Rules()).spec.betting
    assert (betting.hands(3), betting.enter_at, betting.sit_out_below, betting.leave_below) == (2, 2, 0, -2)


@pytest.mark.parametrize(
    ("others", "bankroll", "bets"), [(0, 99_00, [20, 20, 20]), (5, 99_00, [20, 20]), (0, 30_00, [20, 10])]
)
def test_a_computer_player_bets_on_the_hands_that_room_and_money_allow(others, bankroll, bets):
    player = PlayerSpec(betting=Betting(BetStyle.RAMP, ramp=parse_ramp("0:3x2"))).player(ChartSource(Rules()))
    seats = [seat for held in with_spare_seats([Seat("Ann", player), *[Seat("")] * others]) for seat in held]
    table = Table(Rules(), seats, {"Ann": bankroll, "": 0}, seed=1)
    assert [wager.bet // 100 for wager in table.wagers({})] == bets


def test_two_seats_of_one_person_are_one_bankroll():
    apart = plan_for("6D", "hi-lo", ramp="2:4,3:8", rounds=300_000)
    shared = replace(apart, players=(replace(apart.players[0], person="Ann"),) * 2)
    fields = result_fields(run(shared), 0.05)
    (first, second), (person,) = fields["players"], fields["people"]
    assert person["ev"] == pytest.approx(first["ev"] + second["ev"])
    assert person["sd"] == pytest.approx(first["sd"] * math.sqrt(2 * 1.36), rel=0.03)
    for name in "risk_of_ruin", "bankroll_needed", "broke", "trip_p5":
        assert first[name] == second[name] == person[name]
    (spreading,) = run(plan_for("6D", "hi-lo", ramp="-99:2x1,2:2x4,3:2x8", rounds=300_000)).players
    assert (spreading.raw_ev.value, spreading.sd) == pytest.approx((person["raw_ev"], person["sd"]), rel=0.05, abs=2e-3)


def test_seats_that_name_no_person_are_people_of_their_own():
    result = run(plan_for("6D", "basic", "basic", rounds=1000))
    assert result.people == result.players


def test_a_full_table_says_that_it_has_no_room():
    result = run(plan_for("6D", *["basic"] * 7, ramp="-99:2x1", rounds=1000))
    assert result.players[0].average_bet == 1
    assert "room for only 1 of the 2 hands" in result.notices[0]


def test_a_back_counter_stays_in_until_the_lower_count():
    result = run(plan_for("6D", "basic", "basic", enter_at=2, sit_out_below=0, rounds=100_000))
    hands = {count.true_count: count.hands for count in result.players[0].counts}
    assert 0 == hands[-1] < hands[0] < hands[1] < hands[2] == 1


def test_entering_below_the_count_to_sit_out_at_is_refused():
    with pytest.raises(InputError, match="enter at the higher count"):
        plan_for("6D", "basic", enter_at=0, sit_out_below=2, rounds=1)


def test_leaving_costs_time_and_changes_nothing_else():
    plans = (plan_for("6D", "basic", leave_below=-1, leave_cost=cost, rounds=50_000) for cost in (0, 5, 10))
    free, cheap, dear = (result_fields(run(plan), 0.05)["players"][0] for plan in plans)
    assert free["ev"] == cheap["ev"]
    lost = [free["win_per_hour"] / fields["win_per_hour"] - 1 for fields in (cheap, dear)]
    assert 0.1 < lost[0] == pytest.approx(lost[1] / 2)


def test_a_running_count_is_told_apart_far_from_zero():
    (player,) = run(plan_for("8D", "ko", ramp="-99:0,-27:1", leave_below=-32, rounds=20_000)).players
    assert player.counts[0].true_count == -32
    assert player.average_bet == pytest.approx(sum(one.frequency for one in player.counts if one.true_count >= -27))


def test_the_api_back_counts_and_spreads():
    (player,) = bjdesk.simulate(rounds=20_000, ramp="2:2x1", enter_at=2, leave_below=-1, leave_cost=3, seed=1).players
    assert 0.1 < player.average_bet < 0.7
    assert player.time_dealt < 0.95
