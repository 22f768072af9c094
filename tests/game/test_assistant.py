import pytest

from bjdesk.coach.round_grades import grade_round
from bjdesk.engine.actions import Action
from bjdesk.engine.errors import InputError
from bjdesk.game.launch import Launch, open_tables
from bjdesk.game.setup import SeatSetup
from bjdesk.players.spec import PlayerSpec
from bjdesk.strategy.chart import GridRow, Row
from bjdesk.strategy.player import InsuranceHabit
from tests.playing import seated

ASKS_ON_16 = PlayerSpec(mix=(GridRow(Row.parse("H16"), ("ask",) * 10),), insurance=InsuranceHabit.ASK)
ASSISTED = (SeatSetup("You", assistant=ASKS_ON_16),)


def test_an_assistant_plays_until_it_asks_and_only_the_persons_decision_is_graded():
    session = seated(cards="2 9 3 T 3 8 K", seats=ASSISTED).practice
    session.deal({0: 10_00})
    assert session.situation.turn.hand.total == 16
    session = open_tables(session.profile, Launch()).practice
    session.act(Action.STAY, "b")
    (review,) = grade_round(session.record())
    assert ("".join(session.record().actions), session.record().standards) == ("HHS", "aab")
    assert [(decision.row, decision.mistake) for decision in review.decisions] == [("H16", True)]


def test_an_assistant_may_leave_insurance_to_the_person():
    session = seated(cards="T A T 9", seats=ASSISTED).practice
    session.deal({0: 10_00})
    session.act(Action.DECLINE, "b")
    assert (session.in_round, session.record().standards) == (False, "ba")


def test_a_perfect_assistant_waits_for_the_analyzer():
    session = seated(cards="T 9 T 9", seats=(SeatSetup("You", assistant=PlayerSpec("perfect")),)).practice
    session.deal({0: 10_00})
    assert session.thinking
    session.act_for_opponent(Action.STAY)
    assert session.record().standards == "a"


def test_an_opponent_cannot_ask():
    with pytest.raises(InputError, match="person's seat"):
        seated(seats=(SeatSetup("Al", ASKS_ON_16),))
