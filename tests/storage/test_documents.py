"""Stored keys outlast the names of fields, and none is ever dropped."""

import dataclasses
import json
import typing

import pytest

from bjdesk.engine.errors import InputError
from bjdesk.engine.rules import Rules
from bjdesk.game.checkpoint import Checkpoint
from bjdesk.game.launch import Launch, open_saved_tables
from bjdesk.game.tournaments.records import EventRecord
from bjdesk.lab.games import LabGame, LabSettings
from bjdesk.preferences import Preferences, Speed
from bjdesk.review.expected_rates import ExpectedRates
from bjdesk.storage.bests import SoloBest
from bjdesk.storage.daily_results import DayResult
from bjdesk.storage.errors import ProfileTooNewError
from bjdesk.storage.grades import Grades
from bjdesk.storage.lab_runs import LabRun, UnreadableRunError, load_run
from bjdesk.storage.plain_data import from_plain, stored_keys, to_plain
from bjdesk.storage.profile import Profile
from bjdesk.storage.round_counts import CountingTotals
from bjdesk.storage.rounds import read_round
from bjdesk.storage.stored import Stored
from bjdesk.storage.totals import Totals
from bjdesk.ui.tournament.model import EventChoices
from tests.playing import ROOT, finish
from tests.storage.test_formats import lay_out

ROOTS = {"table": Checkpoint, "preferences": Preferences, "totals": Totals, "grades": Grades, "lab run": LabRun}
ROOTS |= {"counting": CountingTotals, "day": DayResult, "solo best": SoloBest, "expected rates": ExpectedRates}
ROOTS |= {"event": EventRecord, "event choices": EventChoices, "lab game": LabGame, "lab settings": LabSettings}


def key_paths(kind, path):
    for part in typing.get_args(kind):
        yield from key_paths(part, path)
    if dataclasses.is_dataclass(kind) and kind is not Rules:
        hints = typing.get_type_hints(kind)
        for name, key in stored_keys(kind).items():
            yield f"{path}/{key}"
            if key != "style" or path == "lab run/result/plan/players":  # a player's keys need listing only once
                yield from key_paths(hints[name], f"{path}/{key}") if key != "assistant" else ()


def test_no_stored_key_has_changed():
    """To rename a field, give it its old key as `stored_as`. A release adds its new keys to the list."""
    released = (ROOT / "tests/data/stored-keys.txt").read_text().splitlines()
    assert set(released) - {path for name, kind in ROOTS.items() for path in key_paths(kind, name)} == set()


@dataclasses.dataclass
class Best:
    score: int
    by_seat: dict[int, float] = dataclasses.field(default_factory=dict, metadata={"stored_as": "seats"})


def test_a_document_has_a_default_and_comes_back_typed():
    profile, bests = Profile.unsaved(), Stored("bests", dict[str, Best], {})
    bests.read(profile)["spoilt"] = Best(0)
    assert bests.read(profile) == {}
    bests.write(profile, {"Zoë": Best(3, {1: 0.5})})
    assert bests.read(profile) == {"Zoë": Best(3, {1: 0.5})}
    assert (to_plain(Best(3)), from_plain(Best, {"score": 3})) == ({"score": 3, "seats": {}}, Best(3))


@pytest.mark.parametrize("plain", [{"score": 2.5}, {"score": "2"}, {"score": True}, {}, [2]])
def test_a_value_of_another_type_is_refused(plain):
    with pytest.raises(InputError):
        from_plain(Best, plain)


@pytest.fixture
def profile(home):
    return Profile.open(lay_out(home, 3))


def test_an_unknown_key_in_the_table_is_refused_and_is_not_damage(profile, home):
    profile.run("UPDATE state SET value = json_set(value, '$.setup.seats[1].style.mood', 1) WHERE key = 'table'")
    before = profile.rows("SELECT * FROM state")
    with pytest.raises(ProfileTooNewError, match="mood"):
        open_saved_tables(home, Launch())
    assert (profile.rows("SELECT * FROM state"), list(home.glob("damaged*"))) == (before, [])


def test_an_unknown_key_in_a_lab_run_or_a_round_is_refused(profile):
    profile.run("UPDATE lab_runs SET run = json_set(run, '$.result.mood', 1)")
    profile.run("UPDATE round_events SET events = events || ' z1'")
    with pytest.raises(UnreadableRunError, match="newer"):
        load_run(profile, 1)
    with pytest.raises(ProfileTooNewError, match="z1"):
        read_round(profile, 1)


def test_unknown_preferences_and_figures_are_kept(profile, home):
    profile.run("UPDATE state SET value = json_set(value, '$.mood', 1, '$.sound', 'loud') WHERE key = 'preferences'")
    profile.run("UPDATE totals SET figures = json_set(figures, '$.mood', 1)")
    assert Preferences.load(profile) == Preferences(speed=Speed.FAST)
    Preferences().save(profile)
    finish(open_saved_tables(home, Launch()).own)
    saved = profile.rows("SELECT figures FROM totals UNION ALL SELECT value FROM state WHERE key = 'preferences'")
    assert [json.loads(text)["mood"] for (text,) in saved] == [1] * 5
