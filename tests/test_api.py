import inspect
import json
import math
import re
from collections import Counter

import numpy as np
import pytest

import bjdesk
from tests.installing import HOUSE_RULE, STRATEGY, TOUR
from tests.playing import ROOT, python
from tests.playing import bjdesk as command


@pytest.fixture(scope="module")
def manual():
    names = {}
    exec(STRATEGY + HOUSE_RULE, names)
    return names


def test_the_manuals_tour_runs_and_loads_no_qt():
    done = python("-c", f"{TOUR}\nimport sys; print([name for name in sys.modules if 'PySide' in name])")
    assert (done.stdout, done.stderr) == ("[]\n", "")


def test_importing_loads_nothing_that_must_be_installed():
    done = python("-S", "-c", "import bjdesk; print(bjdesk.__version__)")
    assert done.stdout.strip() == bjdesk.__version__


def test_the_exports_are_those_that_the_manual_promises():
    page = (ROOT / "docs/python.md").read_text(encoding="utf-8")
    assert all(getattr(bjdesk, name) for name in bjdesk.__all__)
    assert [name for name in bjdesk.__all__ if not re.search(rf"\b{name}\b", page)] == ["__version__"]


def test_the_manuals_house_rule(manual):
    rules = manual["TripleSeven"].parse("6D H17")

    class Hits(bjdesk.Strategy):
        def choose(self, situation):
            assert bjdesk.Action.DOUBLE not in situation.legal
            return "H"

    assert bjdesk.play_round(Hits(), rules=rules, cards="7 T 7 6 7 5").net == 30_00
    assert rules.describe()[0].startswith("Three sevens")
    with pytest.raises(bjdesk.BjdeskError, match="TripleSeven"):
        bjdesk.hand_values("7 7", "T", rules=rules)


def test_a_strategy_is_told_each_shown_card_once_and_never_the_hole_card():
    class Recorder(bjdesk.Strategy):
        def shuffled(self):
            self.cards = []

        def watch(self, card):
            self.cards.append(card.rank)

    recorder = Recorder()
    bjdesk.play_round(recorder, cards="2 9 3 K 4 5 6")
    assert recorder.cards == ["2", "9", "3", "4", "5", "6"]


def test_a_plain_strategy_plays_as_basic_does_on_the_engine_with_a_notice():
    own, basic = (bjdesk.simulate(player, rounds=500, seed=3) for player in (bjdesk.Strategy(), "basic"))
    assert own.players[0].raw_ev == pytest.approx(basic.players[0].raw_ev)
    assert "engine" in own.notices[0]
    assert not basic.notices


def test_the_manuals_strategy_raises_its_bets(manual):
    run = bjdesk.simulate(manual["TenWatcher"](), rules=manual["TripleSeven"](decks=2), rounds=500, seed=3)
    assert 1 < run.players[0].average_bet < 4


@pytest.mark.parametrize(
    "call",
    [
        lambda: bjdesk.play_round(bet=10),
        lambda: bjdesk.play_round(bet="10"),
        lambda: bjdesk.play_round(bjdesk.Strategy),
        lambda: bjdesk.play_round(rules=None),
        lambda: bjdesk.hand_values("8 8", "T T"),
        lambda: bjdesk.simulate(rounds=0),
        lambda: bjdesk.simulate("nobody", rounds=10),
        lambda: bjdesk.Rules(surrender="sometimes"),
    ],
)
def test_bad_input(call):
    with pytest.raises(bjdesk.BjdeskError):
        call()


def test_rules_take_their_words_as_arguments():
    assert bjdesk.round_value(bjdesk.Rules(surrender="LS")) == bjdesk.round_value("6D LS")


def test_commands_find_plugins_in_the_plugin_folder(plugins):
    run = command("simulate", "--player", "ten-watcher", "--rules", "2D triple-seven", "--rounds", "200", "--json")
    assert json.loads(run.stdout)["players"][0]["name"] == "ten-watcher"
    line = {"rules": "6D triple-seven", "cards": "7 T 7 T 7", "seats": [{"bet": 10, "actions": "H"}]}
    assert json.loads(command("script", "-", typed=json.dumps(line)).stdout)["seats"][0]["net"] == 30


@pytest.mark.parametrize("arguments", ["ev --hand 7,7 --up T", "edge", "chart", "indices", "export chart"])
def test_no_command_gives_odds_under_a_house_rule(plugins, arguments):
    done = command(*arguments.split(), "--rules", "6D triple-seven")
    assert (done.returncode, done.stdout) == (2, "")
    assert "triple-seven" in done.stderr


@pytest.mark.parametrize(
    ("player", "rules", "fault"),
    [
        ("raises", "6D", "raises failed to choose an action: ZeroDivisionError"),
        ("always-splits", "6D", "always-splits chose .*SPLIT"),
        ("bets-words", "6D", "bets-words bet 'all in'"),
        ("absent", "6D", "absent failed to load"),
        ("no-strategy", "6D", "no-strategy must be a subclass"),
        ("plugin:gone", "6D", "gone is not installed"),
        ("basic", "robs", "robs paid -"),
        ("basic", "exits", "exits failed to give the legal actions"),
    ],
)
def test_a_simulation_stops_at_a_fault_and_names_the_plugin(plugins, player, rules, fault):
    with pytest.raises(bjdesk.BjdeskError, match=fault):
        bjdesk.simulate(player, rules=rules, rounds=50, seed=1)


ODD = [
    None, True, -1, 2.5, math.nan, math.inf, 10**5000, 1j, "", "?", "a\0.toml", "\ud800.toml", b"6D", [], ["8", "8"],
    {2: 2}, set(range(10)), np.array([1, 2]), np.array(3), object(), bjdesk.Rules, iter(()), range(10**30),
]  # fmt: skip
CALLS = {
    bjdesk.play_round: {"player": "dealer"},
    bjdesk.hand_values: {"hand": "T 9", "up": "7"},
    bjdesk.round_value: {},
    bjdesk.simulate: {"rounds": 10},
    bjdesk.Rules: {},
}


@pytest.mark.parametrize(
    ("function", "name"), [(function, name) for function in CALLS for name in inspect.signature(function).parameters]
)
def test_an_odd_argument_is_refused_or_has_a_plain_meaning(function, name):
    parameter = inspect.signature(function).parameters[name]
    taken = []
    for odd in ODD:
        try:
            function(odd, rounds=10) if name == "players" else function(**CALLS[function] | {name: odd})
        except bjdesk.BjdeskError as error:
            assert len(str(error)) < 300
        else:
            taken.append(odd)
    for odd in taken:
        if odd is None:
            assert parameter.default is None or name == "penetration"
        elif isinstance(odd, str):
            assert name == "house_rule" or (odd == "" and name in ("rules", "cards"))
        elif name == "side_bets":
            assert odd in ([], ())
        elif name in ("enter_at", "sit_out_below", "leave_below"):
            assert odd == -1  # a count
        else:
            assert (odd, parameter.annotation) == (True, bool)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: bjdesk.round_value(shoe=dict.fromkeys(range(1, 11), 4)), "a list of ten counts"),
        (lambda: bjdesk.hand_values("8 8", "T", unseen=Counter(range(1, 11))), "a list of ten counts"),
        (lambda: bjdesk.hand_values("8 8", 10), "the upcard must be text, as in 'T', not 10"),
        (lambda: bjdesk.hand_values("8 8"), "missing a required argument: 'up'"),
        (lambda: bjdesk.simulate(round=10), "unexpected keyword argument 'round'"),
        (lambda: bjdesk.simulate(rounds=10, ramp={2: 2}), "as in '2:2,3:4'"),
        (lambda: bjdesk.Rules(deck=2), "Its arguments are decks, "),
        (lambda: bjdesk.Rules("6D"), "too many positional"),
        (lambda: bjdesk.Rules(hit_soft_17="no"), "must be True or False"),
    ],
)
def test_a_refusal_says_what_is_wanted(call, message):
    with pytest.raises(bjdesk.BjdeskError, match=message):
        call()


def test_numpys_integers_are_integers():
    rules = bjdesk.Rules(decks=np.int8(8), hit_soft_17=np.True_, max_bet=np.uint16(500_00))
    assert repr(rules) == repr(bjdesk.Rules.parse("8D H17 MAX500"))
    played = bjdesk.play_round("dealer", rules=rules, bet=np.int16(300_00), seed=np.uint64(7))
    assert repr(played) == repr(bjdesk.play_round("dealer", rules=rules, bet=300_00, seed=7))
    run = bjdesk.simulate(rounds=np.int32(500), seed=np.int64(3), jobs=np.int8(1))
    assert run == bjdesk.simulate(rounds=500, seed=3)
    assert bjdesk.round_value("1D", shoe=np.array([4] * 9 + [16], np.uint8)) == bjdesk.round_value("1D")


def test_a_path_names_a_file():
    assert bjdesk.play_round(
        ROOT / "tests/data/player-v1.toml", rules=ROOT / "tests/data/rules-v1.toml", bet=25_00
    ).hands


def test_a_player_that_asks_cannot_play_alone(tmp_path):
    (tmp_path / "me.toml").write_text('play = "ask"')
    with pytest.raises(bjdesk.BjdeskError, match="asks a person"):
        bjdesk.play_round(str(tmp_path / "me.toml"))


@pytest.mark.parametrize("arguments", [(), (6,), (None,), (["6D"],)])
def test_rules_are_parsed_from_text_alone(arguments):
    with pytest.raises(bjdesk.BjdeskError):
        bjdesk.Rules.parse(*arguments)


def test_a_strategy_may_bet_a_numpy_integer():
    class Doubles(bjdesk.Strategy):
        steady = True

        def bet(self, situation):
            return np.int64(2 * situation.usual)

    assert bjdesk.simulate(Doubles(), rounds=20, seed=1).players[0].average_bet == 2
