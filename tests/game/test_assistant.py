import pytest

from bjdesk.engine.actions import Action
from bjdesk.engine.errors import InputError
from bjdesk.game.launch import Launch, open_tables
from bjdesk.game.setup import SeatSetup
from bjdesk.players.styles import Style
from bjdesk.strategy.chart import GridRow, Row
from bjdesk.strategy.player import InsuranceHabit
from bjdesk.training.review import review_round
from tests.playing import seated

ASKS_ON_16 = Style(mix=(GridRow(Row.parse("H16"), ("ask",) * 10),), insurance=InsuranceHabit.ASK)
ASSISTED = (SeatSetup("You", assistant=ASKS_ON_16),)


def test_an_assistant_plays_until_it_asks_and_only_the_persons_decision_is_graded():
    sitting = seated(cards="2 9 3 T 3 8 K", seats=ASSISTED).practice
    sitting.deal({0: 10_00})
    assert sitting.situation.turn.hand.total == 16
    sitting = open_tables(sitting.profile, Launch()).practice
    sitting.act(Action.STAY, "b")
    (review,) = review_round(sitting.record())
    assert ("".join(sitting.record().actions), sitting.record().standards) == ("HHS", "aab")
    assert [(decision.row, decision.mistake) for decision in review.decisions] == [("H16", True)]


def test_an_assistant_may_leave_insurance_to_the_person():
    sitting = seated(cards="T A T 9", seats=ASSISTED).practice
    sitting.deal({0: 10_00})
    sitting.act(Action.DECLINE, "b")
    assert (sitting.in_round, sitting.record().standards) == (False, "ba")


def test_a_perfect_assistant_waits_for_the_analyzer():
    sitting = seated(cards="T 9 T 9", seats=(SeatSetup("You", assistant=Style("perfect")),)).practice
    sitting.deal({0: 10_00})
    assert sitting.thinking
    sitting.act_for_opponent(Action.STAY)
    assert sitting.record().standards == "a"


def test_an_opponent_cannot_ask():
    with pytest.raises(InputError, match="person's seat"):
        seated(seats=(SeatSetup("Al", ASKS_ON_16),))
