import contextlib
import sqlite3
from dataclasses import replace

import pytest
from hypothesis import given, settings

from bjdesk.engine.errors import BjdeskError, InputError
from bjdesk.engine.rules import Rules
from bjdesk.files.player_file import load_player
from bjdesk.files.player_writer import save_player_file
from bjdesk.files.sheets import indices_csv
from bjdesk.folders import FILE_NAME
from bjdesk.players.characters import CHARACTERS
from bjdesk.players.chart_source import ChartSource
from bjdesk.players.edits import cell_at
from bjdesk.players.spec import Pace, PlayerSpec
from bjdesk.simulation import NamedPlayer
from bjdesk.storage.players import save_player
from bjdesk.storage.profile import Profile
from bjdesk.strategy.betting import BetStyle, Betting, parse_ramp
from bjdesk.strategy.chart import Row
from bjdesk.strategy.counts import COUNTS, Conversion, DeckEstimate
from bjdesk.strategy.indices import PUBLISHED, Index, IndexSet
from bjdesk.strategy.player import InsuranceHabit
from tests.files.specs import names, specs
from tests.playing import ROOT

RULES = Rules.parse("MIN5")
WHOLE = """version = 1
name = "Zoë"
play = "Hi-Lo"
unit = 25
ramp = "3:4, 2:2"
insurance = "never"
mistake_rate = 0.02
pace = "slow"
"""


@pytest.fixture
def load(tmp_path):
    def loaded(text, encoding="utf-8"):
        (tmp_path / "me.toml").write_bytes(text.encode(encoding))
        return load_player(str(tmp_path / "me.toml"), RULES)

    return loaded


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_every_key(load, encoding):
    betting = Betting(BetStyle.RAMP, 2500, ramp=parse_ramp("2:2,3:4"))
    expected = NamedPlayer("Zoë", PlayerSpec("hi-lo", betting, InsuranceHabit.NEVER, 0.02, Pace.SLOW))
    assert load(WHOLE.replace("\n", "\r\n"), encoding) == expected


def test_what_is_left_out_is_as_the_named_player_has_it(load):
    assert load('play = "hi-lo"') == NamedPlayer("me", load_player(" HI-LO", RULES).spec)
    assert load('play = "basic"\npercent = 5').spec.betting == Betting(BetStyle.FRACTION, 500, 5)


def test_an_opponent_by_name():
    assert load_player("marco", RULES) == NamedPlayer("Marco", CHARACTERS["Marco"])


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("version = 2", "version 2"),
        ("bet = 10", "unknown key 'bet'"),
        ('betting = "labouchere"', "unknown betting"),
        ('betting = "flat"\nramp = "2:2"', "remove one"),
        ('percent = 2\nramp = "2:2"', "remove one"),
        ("ramp = [2, 2]", "text in quotes"),
        ('ramp = "2-2"', "not a step"),
        ("unit = 2.5", "whole dollars"),
        ('unit = "10"', "number of dollars"),
        ("percent = 2.5", "whole number"),
        ("percent = 0", "1 to 100"),
        ("mistake_rate = 5", "0 to 1"),
        ("mistake_rate = nan", "0 to 1"),
        ("insurance = true", "text in quotes"),
        ('name = " "', "1 to 40"),
        ("name = ", "not valid TOML"),
        ('count = "hilow"', "count: unknown count"),
        ("count = [1, -1]", "ten tags"),
        ("count = 3", "expected a table"),
        ('count = { system = "ko", tags = [] }', "not both"),
        ("count.pivot = 99999999999999999", "pivot"),
        ('count.decks = "half"', "unknown key 'decks'"),
        ('chart.H16 = "S"', "nothing follows the chart"),
        ('chart.H16 = "S H"', "row H16: give ten words"),
        ('chart.H16 = "P"', "P only for pairs"),
        ('chart.H16.T = "X"', "cannot hold 'X'"),
        ('chart.H16.B = "S"', "not an upcard"),
        ('chart.H16 = { T = "S", K = "H" }', "upcard is given twice"),
        ('chart.S8 = "S"', "'S8' is not a row"),
        ('chart = { PT = "S", p10 = "P" }', "PT is given twice"),
        ('chart = "gone.csv"', "chart: cannot read"),
        ("best_indices = 3", "nothing uses the indices"),
        ('indices.plays = [{ hand = "H16" }]', "play 1: up is missing"),
        ('indices.plays = [{hand="H16", up=10, action="P", index=0, below="H"}]', "not an action for H16"),
        ('mix.H16 = "zen"', "keeps one count"),
        ('mix.H16 = "guess"', "row H16: unknown player"),
        ('mix."H16/3" = "ask"', "any number of cards"),
    ],
)
def test_a_fault_is_named_with_its_file(load, line, cause):
    with pytest.raises(InputError, match=rf"me\.toml.*{cause}"):
        load(f'play = "basic"\n{line}')


def test_what_is_missing_is_named(load, tmp_path):
    with pytest.raises(InputError, match="needs a line"):
        load("")
    with pytest.raises(InputError, match="cannot read"):
        load_player(str(tmp_path / "gone.toml"), RULES)
    with pytest.raises(InputError, match=r"unknown player 'bsic'.*basic"):
        load_player("bsic", RULES)


def test_format_version_1():
    named_player = load_player(str(ROOT / "tests/data/player-v1.toml"), RULES)
    spec, sixteen, tens = named_player.spec, Row("H", 16), Row("P", 10)
    assert (named_player.name, spec.plays, spec.best_indices) == ("Zoë", ("chart", "counter"), 2)
    assert spec.count == replace(COUNTS["zen"], conversion=Conversion.TRUNCATE, estimate=DeckEstimate.HALF)
    assert spec.indices == IndexSet((Index(sixteen, 10, "S", 0, "H"), Index(tens, 6, "P", 8, "S")), 5)
    assert {str(row): ",".join(cells) for row, cells in spec.chart} == {
        "H12": "S,S,,,,,,,,",
        "H16/3": ",,,,,,,,H,",
        "P4": ",,,Ph,Ph,,,,,",
    }
    assert [cell_at(spec.mix, place) for place in [(sixteen, 10), (sixteen, 9), (tens, 1)]] == [
        "counter",
        "",
        "counter",
    ]


@settings(max_examples=60)
@given(names, specs())
def test_what_is_written_reads_the_same(tmp_path_factory, name, spec):
    path = tmp_path_factory.getbasetemp() / "written.toml"
    save_player_file(path, name, spec)
    assert load_player(str(path), RULES) == NamedPlayer(name, spec)


def test_a_file_leaves_out_what_its_player_does_not_use(tmp_path):
    whole = load_player(str(ROOT / "tests/data/player-v1.toml"), RULES).spec
    resting = replace(whole, play="dealer", mix=(), insurance=InsuranceHabit.NEVER)
    save_player_file(tmp_path / "me.toml", "Me", resting)
    assert load_player(str(tmp_path / "me.toml"), RULES).spec == replace(
        resting, chart=(), indices=None, best_indices=None
    )


def test_a_file_that_cannot_be_written_is_named(tmp_path):
    with pytest.raises(BjdeskError, match="cannot write"):
        save_player_file(tmp_path, "Me", PlayerSpec())


def test_a_chart_and_indices_from_sheets_beside_the_file(load, tmp_path):
    european = ChartSource(Rules.parse("european")).chart()
    (tmp_path / "chart.csv").write_text(european.to_csv())
    (tmp_path / "indices.csv").write_text(indices_csv(PUBLISHED))
    spec = load('play = "counter"\nchart = "chart.csv"\nindices = "indices.csv"').spec
    assert (spec.chart_in(ChartSource(Rules.parse("vegas-strip"))).to_csv(), spec.indices) == (
        european.to_csv(),
        PUBLISHED,
    )
    with pytest.raises(InputError, match=r"chart\.csv holds no indices"):
        load('play = "counter"\nindices = "chart.csv"')


def test_two_counts_are_refused(load):
    assert load('play = "zen"\ncount.deck_estimate = "whole"').spec.count.name == "Zen"
    with pytest.raises(InputError, match="two counts"):
        load('play = "zen"\ncount = "ko"')


def test_a_saved_player_by_name(home):
    home.mkdir()
    with contextlib.closing(Profile.open(home)) as profile:
        save_player(profile, "My Zen", PlayerSpec.named("zen"))
    assert load_player("my zen", RULES) == NamedPlayer("My Zen", PlayerSpec.named("zen"))
    with pytest.raises(InputError, match=r"unknown player.*My Zen"):
        load_player("my ko", RULES)


def test_a_profile_of_format_1_has_no_saved_players(home):
    home.mkdir()
    with contextlib.closing(sqlite3.connect(home / FILE_NAME)) as connection:
        connection.executescript((ROOT / "tests/data/profile-v1.sql").read_text(encoding="utf-8"))
    with pytest.raises(InputError, match="unknown player 'mine'"):
        load_player("mine", RULES)
