from functools import partial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bjdesk.engine.errors import InputError
from bjdesk.engine.rules import Rules
from bjdesk.engine.words import PRESETS
from bjdesk.files.player_file import load_player
from bjdesk.files.rules_file import load_rules
from bjdesk.files.table_file import FileSeat, TableFile, load_table, save_table
from bjdesk.players.characters import CHARACTERS
from tests.files.specs import names, specs
from tests.playing import ROOT, any_rules

SAMPLE = ROOT / "tests/data/table-v1.toml"
bankrolls = st.none() | st.integers(0, 10**11)
opponents = specs().filter(lambda spec: not spec.asks) | st.sampled_from(list(CHARACTERS.values()))
named_seat = partial(FileSeat, named=True)
seats = st.builds(named_seat, names, opponents, st.none(), bankrolls) | st.builds(
    named_seat, names, st.none(), st.none() | specs(), bankrolls
)
tables = st.builds(
    TableFile,
    any_rules | st.sampled_from([Rules.parse(name) for name in PRESETS]),
    st.lists(seats, max_size=3, unique_by=lambda seat: seat.name).map(tuple),
)


@pytest.fixture
def load(tmp_path):
    def loaded(seats):
        (tmp_path / "t.toml").write_text(f'rules = "6D"\nseats = [{seats}]')
        return load_table(tmp_path / "t.toml")

    return loaded


def test_format_version_1():
    rules, (vera, ann, zoe) = load_table(SAMPLE)
    assert rules == load_rules(str(SAMPLE)) == Rules.parse("2D H17 MIN10 MAX1000")
    assert vera == FileSeat("Vera", CHARACTERS["Vera"], named=False)
    assert (ann.name, ann.spec, ann.assistant.plays, ann.bankroll) == ("Ann", None, ("basic", "ask"), 2500_50)
    assert zoe == FileSeat("Zoë", load_player(str(SAMPLE.with_name("player-v1.toml")), rules).spec, None, 800_00)


@settings(max_examples=40)
@given(tables)
def test_what_is_written_reads_the_same(tmp_path_factory, table):
    path = tmp_path_factory.getbasetemp() / "table.toml"
    save_table(path, table)
    assert (load_table(path), load_rules(str(path))) == (table, table.rules)


def test_a_player_that_asks_assists_a_person(load):
    (seat,) = load('{ name = "Al", player = { play = "ask" } }').seats
    assert (seat.spec, seat.assistant.play) == (None, "ask")


@pytest.mark.parametrize(
    ("seats", "cause"),
    [
        ("{}", "seat 1: it needs a line"),
        ('"Vera"', "seat 1: expected a table"),
        ('{ name = "Al" }, { player = "Nobody" }', "seat 2: unknown player"),
        ('{ name = "Al", player = "basic", assistant = "basic" }', "only a person"),
        ('{ name = "Al", player = { play = "basic", bet = 5 } }', "player: unknown key 'bet'"),
        ('{ name = "Al", bankroll = -5 }', "bankroll must be from 0"),
        ('{ name = "Al", bankroll = 5 }, { name = "Al", bankroll = 6 }', "share one bankroll"),
        ('{ name = "Al" },' * 8, "at most 7"),
    ],
)
def test_a_fault_is_named_with_its_file(load, seats, cause):
    with pytest.raises(InputError, match=rf"t\.toml.*{cause}"):
        load(seats)
