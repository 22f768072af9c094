from bjdesk.coach.round_grades import grade_round
from bjdesk.engine.actions import Action
from bjdesk.files.exports.records import history_records
from bjdesk.game.narration import recap
from bjdesk.game.table_state import TableState
from bjdesk.storage.totals import TOTALS
from tests.playing import seated


def played(rules, cards, actions, side_bets=None):
    session = seated(rules=rules, cards=cards).practice
    session.deal({0: 10_00}, side_bets)
    for action in actions:
        session.act(Action(action), "b")
    return session


def log_of(session):
    return " ".join(recap(TableState.before(session.record()), session.record().events))


def test_side_bets_are_kept_apart_from_the_main_game():
    session = played("side-bets", "Kh 9s Kd 9d", "S", {0: {"pairs": 5_00, "poker": 2_00}})
    [totals] = TOTALS.everyone(session.profile, session.saved.session.id).values()
    assert (totals.net, totals.side_bet, totals.side_net, totals.rate_of_return) == (68_00, 7_00, 58_00, 1)
    [line] = history_records(session.profile)
    assert (line["net"], line["side_bet"], line["side_net"], line["bankroll"]) == (68, 7, 58, 1068)
    assert grade_round(session.record())[0].net == 10_00
    assert session.saved.usual_side_bets == {0: {"pairs": 5_00, "poker": 2_00}}
    assert "Pairs wins $60. Pair of one colour pays 12 to 1." in log_of(session)


def test_a_rescue_is_named_and_graded_in_initial_bets():
    session = played("no-tens", "5h 5s 6d 9d 2c", "DR")
    double, rescue = grade_round(session.record())[0].decisions
    assert (double.mistake, rescue.mistake, rescue.row) == (False, True, "H13/doubled")
    assert 4_00 < rescue.cost < 7_00
    assert "rescue −$10" in log_of(session)


def test_tokens_and_the_dealers_22_are_named_and_graded():
    session = played("free-doubles", "8h 6s 8d 6d Kc 9c Kd", "PSS")
    assert [decision.row for decision in grade_round(session.record())[0].decisions] == ["P8", "H18", "H17/token"]
    assert "free split, with a $10 token" in log_of(session)
    assert "Dealer has 22: a push." in log_of(session)
