import multiprocessing.connection
import os
import queue
import sys
import threading

import pytest

from bjdesk.ui.jobs.worker import Worker

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="imitates Windows with file descriptors")
LARGER_THAN_A_PIPE = bytes(1 << 22)


@pytest.fixture(autouse=True)
def pipes_that_stay_open(monkeypatch):
    """As on Windows, where a child that is killed early has not yet taken its ends from the parent."""
    make, copies = multiprocessing.connection.Pipe, []

    def leaky(duplex=True):
        ends = make(duplex)
        copies.extend(os.dup(end.fileno()) for end in ends)
        return ends

    monkeypatch.setattr(multiprocessing.connection, "Pipe", leaky)
    yield
    for copy in copies:
        os.close(copy)


def returns(call):
    thread = threading.Thread(target=call, daemon=True)
    thread.start()
    thread.join(20)
    return not thread.is_alive()


def test_a_child_can_be_ended_as_it_starts():
    answers = []
    worker = Worker(answers.append)
    assert returns(worker.end)
    assert (answers, worker._listener.is_alive()) == ([], False)


def test_a_child_that_dies_as_it_starts_is_reported_and_holds_nobody_up():
    answers = queue.SimpleQueue()
    worker = Worker(answers.put)
    worker._process.kill()
    assert returns(lambda: worker.run(len, (LARGER_THAN_A_PIPE,), with_progress=False))
    assert "ended unexpectedly" in str(answers.get(timeout=20).error)
    assert returns(worker.end)
