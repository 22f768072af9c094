import contextlib
from dataclasses import replace

import pytest

from bjdesk.simulation import cluster, run, sweep
from bjdesk.simulation.cluster import ClusterError
from tests.simulation.plans import ONE_TO_EIGHT, plan_for

distributed = pytest.importorskip("distributed")

PLAN = plan_for("6D", "hi-lo", ramp=ONE_TO_EIGHT, rounds=3_000_000)


@contextlib.contextmanager
def local_cluster(workers, processes=False):
    options = {"host": "127.0.0.1", "protocol": "tcp", "dashboard_address": None, "threads_per_worker": 1}
    scheduler = {"dashboard": False, "dashboard_address": "127.0.0.1:0"}
    with distributed.LocalCluster(
        n_workers=workers, processes=processes, scheduler_kwargs=scheduler, **options
    ) as made:
        yield made


def test_a_worker_killed_part_way_changes_no_figure():
    at_home = run(PLAN)
    with local_cluster(2, processes=True) as made:
        killed = []

        def kill_one(progress):
            if not killed:
                nanny = made.workers[0]
                killed.append(progress.fraction)
                nanny.process.process._process.kill()

        away = run(replace(PLAN, scheduler=made.scheduler_address), kill_one)
    assert killed[0] < 0.5
    assert (away.rounds, away.players, away.stopped) == (at_home.rounds, at_home.players, False)


def test_a_sweep_gives_the_same_figures_as_at_home():
    plans = [plan_for(words, "dealer", "random", rounds=30_000) for words in ("2D", "6D H17")]
    with local_cluster(2) as made:
        away = sweep([replace(plan, scheduler=made.scheduler_address) for plan in plans])
    assert [result.players for result in away] == [result.players for result in sweep(plans)]


def test_a_cluster_that_goes_away_leaves_the_result_so_far():
    with local_cluster(1) as made:
        result = run(replace(PLAN, rounds=10**12, scheduler=made.scheduler_address), lambda _: made.close())
    assert result.stopped
    assert result.rounds > 0
    assert "the cluster failed" in result.notices[0]


def test_a_cluster_that_loses_every_worker_leaves_the_result_so_far(monkeypatch):
    monkeypatch.setattr(cluster, "LOST_SECONDS", 1)
    with local_cluster(1) as made:
        result = run(replace(PLAN, rounds=10**12, scheduler=made.scheduler_address), lambda _: made.scale(0))
    assert (result.stopped, result.rounds > 0) == (True, True)
    assert "no workers" in result.notices[0]


def test_a_cluster_without_workers_is_named(monkeypatch):
    monkeypatch.setattr(cluster, "WORKER_SECONDS", 0.1)
    with local_cluster(0) as made:
        away = replace(PLAN, scheduler=made.scheduler_address)
        with pytest.raises(ClusterError, match="has no workers"):
            run(away)
        (kept,) = sweep([replace(PLAN, rounds=100), away])
    assert "has no workers" in kept.notices[0]
