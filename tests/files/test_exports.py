import codecs
import csv
import json
from dataclasses import replace

import pytest

from bjdesk.atomic_file import AtomicFile
from bjdesk.engine.errors import BjdeskError
from bjdesk.engine.rules import Rules
from bjdesk.files.exports.export import Export, Subject
from bjdesk.folders import FILE_NAME
from bjdesk.game.setup import SeatSetup, character
from bjdesk.players.charts import chart_for
from bjdesk.storage.profile import Profile
from bjdesk.strategy.chart import Chart
from tests.playing import ROOT, bjdesk, finish, seated

NAMES = ["=1+1", "-A1", "@x", "+7", "<b>Al</b>", 'Zoë, "李"']
CHARLIE = Rules.parse("five-card-charlie")


@pytest.fixture
def profile(home):
    """Three rounds of six people and an opponent."""
    home.mkdir()
    session = seated(Profile.open(home), seats=[*map(SeatSetup, NAMES), character("Otis")]).own
    for _ in range(3):
        session.deal(dict.fromkeys(range(len(NAMES)), 10_00))
        finish(session)
    yield session.profile
    session.profile.close()


def both_ways(home, subject):
    export, file = Export(subject, False, home, CHARLIE), home.parent / "out"
    written = export.save(AtomicFile(file))
    assert file.read_bytes().startswith(codecs.BOM_UTF8)
    rows = list(csv.DictReader(file.read_text("utf-8-sig").splitlines()))
    assert written.records == len(rows)
    replace(export, as_json=True).save(AtomicFile(file))
    return rows, json.loads(file.read_text("utf-8"))


def test_history_is_the_command_s_and_names_stay_text(home, profile):
    rows, records = both_ways(home, Subject.HISTORY)
    assert records == list(map(json.loads, bjdesk("history", "--json").stdout.splitlines()))
    assert [row["name"] for row in rows[:6]] == ["'=1+1", "'-A1", "'@x", "'+7", "<b>Al</b>", 'Zoë, "李"']
    assert [record["name"] for record in records[:6]] == NAMES
    assert [float(row["net"]) for row in rows] == [record["net"] for record in records]
    assert rows[0]["hands"].split() == records[0]["hands"][0]


def test_statistics_add_up_to_the_history(home, profile):
    (rows, players), (_, spots) = both_ways(home, Subject.STATISTICS), both_ways(home, Subject.HISTORY)
    for player in players[:6]:
        assert player["net"] == sum(spot["net"] for spot in spots if spot["name"] == player["name"])
        assert (player["rounds"], player["bet"]) == (3, 30)
    assert (rows[6]["name"], rows[6]["decisions"], players[6]["decisions"]) == ("Otis", "", None)


def test_a_chart_comes_back_whole(home):
    rows, records = both_ways(home, Subject.CHART)
    assert records == [{"rules": "6D S17 CHARLIE5 MIN5 MAX500"} | row for row in rows]
    assert Chart.from_csv(bjdesk("export", "chart", "--rules", "five-card-charlie").stdout) == chart_for(CHARLIE)


def test_a_damaged_run_is_named_and_costs_no_other(home, profile):
    for name, text in ("=good", (ROOT / "tests/data/lab-run-v1.json").read_text()), ("bad", "{"):
        profile.run("INSERT INTO lab_runs (time, name, run) VALUES (86400, ?, ?)", name, text)
    rows, [run] = both_ways(home, Subject.LAB)
    assert [(row["run"], float(row["ev"])) for row in rows] == [("'=good", player["ev"]) for player in run["players"]]
    assert "“bad” was left out" in bjdesk("export", "lab").stderr


def test_a_stopped_or_failed_export_leaves_the_earlier_file(home, profile, tmp_path):
    def full_disk(_share):
        raise OSError(28, "No space left on device")

    file, export = tmp_path / "history.csv", Export(Subject.HISTORY, False, home, CHARLIE)
    file.write_text("earlier")
    with pytest.raises(BjdeskError, match="stopped"):
        export.save(AtomicFile(file), should_stop=lambda: True)
    with pytest.raises(BjdeskError, match="No space left"):
        export.save(AtomicFile(file), full_disk)
    assert (file.read_text(), set(tmp_path.iterdir())) == ("earlier", {home, file})


@pytest.mark.parametrize(
    ("target", "cause"), [(FILE_NAME, "part of a profile"), (".", "not a file"), ("no/such.csv", "cannot write")]
)
def test_a_place_that_cannot_be_written_is_explained(home, profile, target, cause):
    with pytest.raises(BjdeskError, match=cause):
        Export(Subject.HISTORY, False, home, CHARLIE).save(AtomicFile(home / target))


def test_the_file_s_name_chooses_the_format(tmp_path):
    assert bjdesk("export", "history", tmp_path / "none.JSON").returncode == 0
    assert json.loads((tmp_path / "none.JSON").read_text()) == []
    assert bjdesk("export", "history", "--rules", "basic").returncode == 2
