import pytest

from bjdesk.engine.errors import InputError
from bjdesk.engine.words import parse_rules
from bjdesk.files.player_file import load_player
from bjdesk.players.characters import CHARACTERS
from bjdesk.players.styles import Pace, Style
from bjdesk.simulation import Entrant
from bjdesk.strategy.betting import BetStyle, Betting
from bjdesk.strategy.player import InsuranceHabit

RULES = parse_rules("MIN5")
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
    betting = Betting(BetStyle.RAMP, 2500, ramp=((2, 2), (3, 4)))
    expected = Entrant("Zoë", Style("hi-lo", betting, InsuranceHabit.NEVER, 0.02, Pace.SLOW))
    assert load(WHOLE.replace("\n", "\r\n"), encoding) == expected


def test_what_is_left_out_is_as_the_named_player_has_it(load):
    assert load('play = "hi-lo"') == Entrant("me", load_player(" HI-LO", RULES).style)
    assert load('play = "basic"\npercent = 5').style.betting == Betting(BetStyle.FRACTION, 500, 5)


def test_an_opponent_by_name():
    assert load_player("marco", RULES) == Entrant("Marco", CHARACTERS["Marco"])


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
