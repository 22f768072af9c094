import multiprocessing
import os
import time

import pytest

from bjdesk.engine.errors import BjdeskError
from bjdesk.ui.jobs.pool import LONG_JOBS_AT_ONCE, Job, JobPool


@pytest.fixture
def pool(qtbot):
    pool = JobPool()
    yield pool
    pool.close()


def job(answers, function, *arguments):
    return Job(function, arguments, answers.append, answers.append)


@pytest.mark.parametrize(
    ("function", "arguments", "kind"), [(os._exit, (1,), BjdeskError), (int, ("x",), RuntimeError)]
)
def test_the_pool_survives_a_failing_job(qtbot, pool, function, arguments, kind):
    answers = []
    pool.submit(job(answers, function, *arguments))
    pool.submit(job(answers, abs, -1)).drop()
    pool.submit(job(answers, abs, -2))
    qtbot.waitUntil(lambda: len(answers) == 2, timeout=60_000)
    assert (type(answers[0]), answers[1]) == (kind, 2)


def test_long_jobs_are_bounded_and_never_hold_up_a_quick_one(qtbot, pool):
    before, answers = set(multiprocessing.active_children()), []
    endless = [pool.long_queue(pool) for _ in range(LONG_JOBS_AT_ONCE)]
    for queue in endless:
        queue.submit(job(answers, time.sleep, 3600))
    pool.long_queue(pool).submit(job(answers, str, "long"))
    pool.submit(job(answers, str, "quick"))
    qtbot.waitUntil(lambda: answers == ["quick"], timeout=60_000)
    assert len(set(multiprocessing.active_children()) - before) == LONG_JOBS_AT_ONCE + 1
    endless[0].close()
    qtbot.waitUntil(lambda: answers == ["quick", "long"], timeout=60_000)
    pool.close()
    assert set(multiprocessing.active_children()) <= before
