import itertools
import json
import multiprocessing
import pickle
import subprocess
import sys
from dataclasses import replace

import pytest

from bjdesk.engine.errors import InputError
from bjdesk.simulation import Result, SimulationPlan, processes, run, sweep, workers
from bjdesk.simulation.chunks import Chunk
from bjdesk.simulation.driver import Status
from bjdesk.simulation.table_study import TableStudy
from bjdesk.storage.plain_data import from_plain, to_plain
from bjdesk.strategy.betting import BetStyle, Betting
from tests.playing import EVERY_COMMAND
from tests.simulation.plans import ONE_TO_EIGHT, agrees, plan_for

MARTINGALE = Betting(BetStyle.MARTINGALE, 1000)


@pytest.mark.parametrize(
    "plan",
    [
        plan_for("6D", "hi-lo", "random", ramp=ONE_TO_EIGHT, rounds=200_000),
        plan_for("6D", "basic", precision=0.0002),
        plan_for("6D", "basic", betting=MARTINGALE, rounds=100_000, trip_rounds=50),
    ],
    ids=["rounds", "precision", "trips"],
)
def test_a_seed_fixes_the_result_whatever_the_workers(plan, monkeypatch):
    monkeypatch.setattr(workers, "usable_cores", lambda: 8)
    alone, shared = (run(replace(plan, jobs=jobs)) for jobs in (1, 5))
    assert (alone.rounds, alone.players) == (shared.rounds, shared.players)
    assert run(replace(plan, seed=2)).players != alone.players


@pytest.mark.parametrize(("words", "most_in_a_shoe"), [("8D PEN95", 100), ("1D CSM", 1)])
@pytest.mark.parametrize("rounds", [1, 777, 123_456])
def test_a_run_passes_its_rounds_by_under_a_hundredth_or_one_shoe(words, most_in_a_shoe, rounds):
    result = run(plan_for(words, "dealer", rounds=rounds))
    assert rounds <= result.rounds < rounds + max(rounds / 100, most_in_a_shoe)
    assert not result.stopped


def test_one_shoe_has_no_error():
    assert run(plan_for("6D", "dealer", rounds=1)).players[0].ev.se is None


def test_a_run_stops_soon_after_every_player_reaches_the_precision():
    result = run(plan_for("6D", "dealer", "random", precision=0.001))
    assert 0.0008 < max(player.ev.margin for player in result.players) <= 0.001


def test_progress_carries_the_result_so_far():
    seen = []
    result = run(plan_for("6D", "dealer", rounds=300_000), seen.append)
    assert 0 < seen[0].result.rounds < result.rounds
    assert [progress.fraction for progress in seen] == sorted(progress.fraction for progress in seen)
    assert (seen[-1].result, seen[-1].fraction, seen[-1].seconds_left) == (result, 1, 0)


def test_a_stopped_run_keeps_what_it_has():
    answers = iter([False] * 3 + [True])
    result = run(plan_for("6D CSM", "dealer", rounds=10**15), should_stop=lambda: next(answers))
    assert result.stopped
    assert agrees(result.players[0].ev, -0.0567564759)


def test_sums_hold_a_trillion_rounds_of_the_largest_bets():
    study = TableStudy(plan_for("6D MIN1000000000", "dealer", rounds=1))
    small = large = study.job.play(Chunk(0, 500))
    while large.rounds < 10**12:
        large += large
    before, after = (study.result(tally, Status(False, 0)).players[0] for tally in (small, large))
    assert (after.ev.value, after.sd, after.average_bet) == pytest.approx((before.ev.value, before.sd, 1))
    assert 0.9 < after.sd < 1.1


def test_sitting_out_changes_the_bets_but_not_the_cards():
    plan = plan_for("6D", "hi-lo", rounds=500_000)
    (always,), (picky,) = run(plan).players, run(replace(plan, sit_out_below=1)).players
    assert picky.counts == always.counts
    assert picky.average_bet == pytest.approx(sum(c.frequency for c in always.counts if c.true_count >= 1))
    assert always.ev.value < 0 < picky.ev.value


def test_leaving_plays_no_round_below_the_count():
    (player,) = run(plan_for("6D", "hi-lo", rounds=100_000, leave_below=-1)).players
    assert player.counts[0].true_count == -1


def test_trips_report_who_went_broke_and_where_they_ended():
    plan = plan_for("6D", "basic", betting=MARTINGALE, rounds=1_000_000, bankroll=20_000, trip_rounds=100)
    trips = run(plan).players[0].trips
    assert trips.trips > 10_000
    assert 0.3 < trips.broke.value < 0.9
    assert [point.rounds for point in trips.fan] == list(range(0, 101, 5))
    assert trips.fan[-1].nets[0] == -20_000 < 0 < trips.fan[-1].nets[-1]


def test_perfect_play_runs_on_the_engine_and_says_so():
    result = run(plan_for("6D", "perfect", "basic", rounds=30))
    assert "cannot play perfect" in result.notices[0]
    assert result.rounds >= 30
    assert all(player.ev == player.raw_ev for player in result.players)


def test_perfect_play_has_the_same_figures_in_child_processes_even_if_one_is_lost(monkeypatch):
    monkeypatch.setattr(processes, "ALONE_SECONDS", 0)
    plan = plan_for("1D", "perfect", rounds=1)
    job, played_here = TableStudy(plan).job, []
    play = type(job).play
    monkeypatch.setattr(type(job), "play", lambda job, chunk: played_here.append(chunk) or play(job, chunk))
    tallies = enumerate(processes.play_in_processes(job, (Chunk(first, 1) for first in itertools.count()), 2))
    shared = [next(found for found in tallies if len(played_here) <= found[0]), *itertools.islice(tallies, 4)]
    for child in multiprocessing.active_children():
        if child.name == "bjdesk simulation":
            child.kill()
    for first, tally in [*shared, *itertools.islice(tallies, 10)]:
        assert tally.sums["raw"].tolist() == play(job, Chunk(first, 1)).sums["raw"].tolist()


def test_the_seat_that_is_asked_about_has_the_same_figures_and_the_others_keep_their_luck():
    plan = plan_for("6D", "hi-lo", "basic", "basic", rounds=20_000)
    everyone, (first, asked, last) = run(plan).players, run(replace(plan, adjust_others=False, asked_seat=1)).players
    assert asked == everyone[1]
    assert (first.ev, last.ev) == (everyone[0].raw_ev, everyone[2].raw_ev)


def test_bets_beyond_the_limits_are_held_and_noticed():
    result = run(plan_for("6D MIN5 MAX10", "hi-lo", ramp="-20:8", rounds=1000))
    assert result.players[0].average_bet == 2
    assert "maximum of $10" in result.notices[0]


def test_a_sweep_gives_each_plans_own_result():
    plans, seen = [plan_for(words, "dealer", rounds=20_000) for words in ("2D", "6D H17")], []
    assert sweep(plans, seen.append) == tuple(map(run, plans)) == seen[-1].result
    assert len(sweep(plans, should_stop=lambda: True)) == 1


def test_a_result_survives_pickle_and_json():
    plan = plan_for("european", "hi-lo", "dealer", betting=MARTINGALE, rounds=3000, trip_rounds=30, seed=2**128 - 1)
    result = run(plan)
    assert pickle.loads(pickle.dumps(result)) == result
    assert from_plain(Result, json.loads(json.dumps(to_plain(result), allow_nan=False))) == result


@pytest.mark.parametrize("damage", [{"rounds": "many"}, {"players": [{}]}, {"rules": "9D"}, {"rounds": 0}])
def test_a_damaged_plan_is_refused(damage):
    with pytest.raises(InputError, match="not a saved SimulationPlan"):
        from_plain(SimulationPlan, to_plain(plan_for("6D", "basic", rounds=5)) | damage)


def test_the_interface_loads_nothing_heavy():
    code = (
        f"import sys, {EVERY_COMMAND}, bjdesk.simulation.ramps;"
        "print(*sorted({'numpy', 'numba', 'distributed', 'PySide6'} & set(sys.modules)))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == []
