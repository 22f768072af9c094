import pytest

from bjdesk.engine import events
from bjdesk.engine.errors import IllegalActionError, InputError
from bjdesk.engine.rules import Rules
from bjdesk.engine.words import format_rules
from tests.playing import play


def side_net(name, cards, actions="", rules=""):
    return play(cards, actions, f"{name} {rules}", side_bets={name: 1_00}).round.spots[0].side_nets[name] // 100


@pytest.mark.parametrize(
    ("name", "cards", "pays"),
    [
        ("pairs", "8h 5s 8h", 25),
        ("pairs", "8h 5s 8d", 12),
        ("pairs", "8h 5s 8c", 6),
        ("pairs", "Kh 5s Qh", -1),
        ("poker", "8h 8h 8h", 100),
        ("poker", "Ah 2h 3h", 40),
        ("poker", "8h 8s 8h", 30),
        ("poker", "Qh Ks Ah", 10),
        ("poker", "Kh 2s Ah", -1),
        ("poker", "Kh 2h Kh", 5),
        ("twenty", "Qh Ks Qh As", 1000),
        ("twenty", "Qh Ks Qh 9s", 125),
        ("twenty", "Qs 5s Qs", 19),
        ("twenty", "As 5s 9s", 9),
        ("twenty", "Ts 5s Kh", 4),
        ("lucky", "7s 7s 7s", 200),
        ("lucky", "8s 6s 7s", 100),
        ("lucky", "7s 7h 7s", 50),
        ("lucky", "8s 6h 7s", 30),
        ("lucky", "As 5s 5s", 15),
        ("lucky", "As Kh Ks", 3),
        ("lucky", "As 7h As", 2),
        ("lucky", "9s 7h 6s", -1),
    ],
)
def test_only_the_best_line_pays_and_before_any_decision(name, cards, pays):
    assert side_net(name, cards) == pays


def test_the_dealer_finishes_for_a_bust_bet():
    assert side_net("bust", "K 2 6 2 K 2 K K", "H") == 4
    assert side_net("bust", "K 6 K 6 K", "S", "FREE") == 2
    assert side_net("bust", "K K 9 A") == -1


@pytest.mark.parametrize("hole", ["Ks", "9s"])
def test_a_bet_that_needs_the_hole_card_waits_for_it(hole):
    played = play(f"Qh As Qh {hole}", "", "TWENTY", side_bets={"twenty": 1_00})
    assert played.legal == "IN"
    assert not any(isinstance(event, events.SideBetSettled) for event in played.round.events)


def test_with_no_hole_card_it_waits_for_the_dealers_second():
    assert side_net("twenty", "Qh Ks Qh As", "S", "ENHC") == 1000


def test_winnings_can_pay_for_a_split():
    assert "P" in play("8h 5s 8h", "", "PAIRS", side_bets={"pairs": 1_00}, bankroll=11_00).legal


@pytest.mark.parametrize(
    ("rules", "bet", "stake", "message"),
    [
        ("6D", 10_00, 5_00, "offers no side bets"),
        ("BUST", 10_00, 5_00, "It offers: bust"),
        ("PAIRS", 0, 5_00, "needs a main bet"),
        ("PAIRS", 10_00, 50, "whole dollars"),
        ("PAIRS", 10_00, 991_00, r"cannot bet \$1,001"),
    ],
)
def test_refusals(rules, bet, stake, message):
    with pytest.raises(IllegalActionError, match=message):
        play("", "", rules, bet=bet, side_bets={"pairs": stake})


def test_other_amounts():
    rules = Rules.parse("bust pairs=30-10-5")
    assert format_rules(rules) == "6D S17 PAIRS=30-10-5 BUST"
    assert "Pair of one suit, 30 to 1" in " ".join(rules.describe())
    assert Rules.parse("PAIRS=25-12-6") == Rules(side_bets=["pairs"])


@pytest.mark.parametrize("words", ["PAIRS=30-10", "PAIRS=", "PAIRS=30-10-0", "PAIRS=1.5-1-1", "PAIRS=99999-1-1"])
def test_bad_amounts(words):
    with pytest.raises(InputError, match="PAIRS needs 3 whole amounts"):
        Rules.parse(words)
