import pytest

from bjdesk.engine.errors import IllegalActionError
from bjdesk.engine.rules import Rules
from bjdesk.game.bet_slip import BetSlip, chips_for
from bjdesk.game.setup import SeatSetup, TableSetup
from tests.playing import YOU


def slip(bankroll=1000_00, usual=None, rules="vegas-strip"):
    setup = TableSetup(Rules.parse(rules), (YOU, SeatSetup("Ann"), YOU))
    return BetSlip(setup, {"You": bankroll, "Ann": 1000_00}, usual or {}, YOU.person)


def test_the_usual_bets_are_cut_to_what_can_be_paid():
    assert slip(57_50, {0: 50_00, 1: 0, 2: 50_00}).bets == {0: 50_00, 1: 0, 2: 7_00}
    assert slip(53_00, {0: 50_00, 2: 50_00}).bets[2] == 0
    assert slip(rules="MIN25").bets[0] == 25_00


def test_one_persons_spots_share_the_bankroll():
    bets = slip(100_00)
    bets.set_amount(90_00)
    with pytest.raises(IllegalActionError, match=r"only \$90"):
        bets.set_amount(91_00)


def test_a_bet_may_be_built_up_from_under_the_minimum():
    bets = slip()
    bets.set_amount(1_00)
    assert bets.deal_refusal() == "The minimum bet is $5."


def test_undo_goes_back_to_the_spot_that_was_changed():
    bets = slip()
    bets.set_amount(25_00)
    bets.select_next(-1)
    assert bets.selected == 2
    bets.undo()
    assert (bets.selected, bets.amount, bets.can_undo) == (0, 10_00, False)


def test_chips_suit_the_limits():
    assert chips_for(Rules.parse("MIN5"))[0] == 1_00
    assert chips_for(Rules.parse("MIN1000"))[0] == 100_00
