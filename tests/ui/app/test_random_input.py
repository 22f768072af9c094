"""Seeded random clicks and keys, with kills: no exception, no hang, and no cent gained or lost."""

import contextlib
import importlib
import itertools
import os
import pkgutil
import random
import re
import subprocess
import sys
from collections import Counter

from PySide6.QtWidgets import QWidget

from bjdesk import folders, ui
from bjdesk.error_log import LOG_NAME
from bjdesk.game.launch import Launch, open_tables
from bjdesk.storage import people
from bjdesk.storage.people import STARTING_BANKROLL, Person
from bjdesk.storage.profile import Profile
from bjdesk.storage.rounds import read_round
from tests.playing import ROOT

LIVES = int(os.environ.get("BJDESK_RANDOM_LIVES", "2"))
STEPS = int(os.environ.get("BJDESK_RANDOM_STEPS", "500"))  # of a life, on average
SEED = int(os.environ.get("BJDESK_RANDOM_SEED", "1"))


def live_and_be_killed(seed, steps, scratch):
    """The driver runs on while its steps are read, so the kill lands wherever it has got to."""
    command = [sys.executable, "-m", "tests.random_driver", str(seed), scratch]
    log = scratch.parent / "stderr.txt"
    with log.open("wb") as errors, subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=errors) as app:
        visited = [line.decode().strip() for line in itertools.islice(app.stdout, steps)]
        app.kill()
    complaints = re.sub("This plugin does not support .*\n", "", log.read_text(errors="replace"))
    assert len(visited) == steps, f"seed {seed} ended with {app.returncode} after {visited[-5:]}:\n{complaints}"
    assert "Traceback" not in complaints
    return [line.split() for line in visited]


def widget_names():
    """Of every kind of widget that bjdesk defines."""
    modules = [importlib.import_module(module.name) for module in pkgutil.walk_packages(ui.__path__, "bjdesk.ui.")]
    kinds = [kind for module in modules for kind in vars(module).values() if isinstance(kind, type)]
    return {kind.__name__ for kind in kinds if issubclass(kind, QWidget) and kind.__module__.startswith("bjdesk.")}


def audit(profile):
    """Each bankroll is its start, its stakes and its replayed rounds. Gives the number of rounds."""
    own, due = open_tables(profile, Launch()).own, Counter()
    query = "SELECT name, people.human, amount FROM stakes JOIN people ON people.id = person"
    for name, human, amount in profile.rows(f"{query} JOIN sittings ON sittings.id = sitting WHERE NOT practice"):
        due[Person(name, bool(human))] += amount
    rounds = [read_round(profile, number) for (number,) in profile.rows("SELECT id FROM rounds")]
    for stored in rounds:
        played = stored.record.summary()
        for seat, person, *_ in () if stored.session.practice else stored.record.spots:
            due[person] += played.spots[seat].net
    for person in {*due, *own.setup.people.values()}:
        assert own.bankroll_of(person) == people.bankroll_of(profile, person) == STARTING_BANKROLL + due[person]
    return len(rounds)


def test_random_input(home, tmp_path):
    rng, scratch, steps, rounds = random.Random(SEED), tmp_path / "files", [], 0
    scratch.mkdir()
    for _ in range(LIVES):
        steps += live_and_be_killed(rng.randrange(10**6), rng.randint(STEPS // 2, STEPS * 3 // 2), scratch)
        assert [*home.rglob(LOG_NAME), *home.rglob("damaged-*")] == []
        rounds = 0
        for folder in folders.profiles():
            with contextlib.closing(Profile.open(folder)) as profile:
                rounds += audit(profile)
    visited = Counter(step[0] for step in steps)
    print(f"{rounds} rounds; steps by window: {dict(visited)}")
    print("Never shown:", *sorted(widget_names().difference(*steps)))
    assert rounds > 0
    assert len(visited) > 3
