"""The count, the plan's bet and the index that are kept with a round."""

from dataclasses import replace

import pytest

from bjdesk.coach.round_grades import grade_round
from bjdesk.engine.actions import parse_actions
from bjdesk.files.exports.records import history_records, history_row, statistics_records
from bjdesk.game.counts import bet_verdict
from bjdesk.game.inspection import read_every_record
from bjdesk.game.replay import Replay
from bjdesk.game.setup import SeatSetup
from bjdesk.players.spec import PlayerSpec
from bjdesk.storage.grades import GRADES, add_grades, decisions_in
from bjdesk.storage.own_rounds import latest_round
from bjdesk.storage.plans import USUAL_PLAN, plan_of, save_plan
from bjdesk.storage.round_counts import COUNTING, count_before
from bjdesk.storage.totals import TOTALS
from bjdesk.strategy.betting import BetStyle, Betting, parse_ramp
from tests.playing import YOU, finish, seated

AL = SeatSetup("Al", PlayerSpec())
LOW_ROUND = "5 6 4 T 5 "  # stay on 9; the dealer draws to 21; Hi-Lo +3


def table(cards, rules="1D", ramp="3:4", seats=(YOU,), **betting):
    session = seated(rules=rules, cards=cards, seats=seats, seed=1).practice
    save_plan(session.profile, replace(USUAL_PLAN, betting=Betting(BetStyle.RAMP, ramp=parse_ramp(ramp), **betting)))
    return session


def bet(session, bets):
    session.deal(bets)
    finish(session)
    count = count_before(session.profile, latest_round(session.profile))
    return bet_verdict(count, session.record().bets_of(YOU.person))


def play(session, actions, standard="i", side_bets=None):
    """The words of its replay, once it has been graded."""
    profile = session.profile
    session.deal({0: 10_00}, side_bets)
    for action in parse_actions(actions):
        session.act(action, standard)
    number = latest_round(profile)
    add_grades(profile, session.saved.session, number, grade_round(session.record(), plan_of(profile, number)))
    return [step.words for step in Replay(session.record(), decisions_in(profile, number)).steps]


def figures(kind, session):
    return kind.everyone(session.profile, session.saved.session.id)[YOU.person]


def test_a_later_plan_rewrites_no_round():
    session = table(LOW_ROUND + "T 9 T T")
    assert bet(session, {0: 10_00}) == "Your bet of $10 was right."
    assert bet(session, {0: 10_00}) == "At a true count of +3 your ramp bets $40, not $10."
    save_plan(session.profile, PlayerSpec.named("ko"))
    keys = "count_system", "running_count", "true_count", "decks_left", "ramp_bet", "ramp_hands"
    assert [[line[key] for key in keys] for line in history_records(session.profile)] == [
        ["Hi-Lo", 0, 0, 1, 10, 1],
        ["Hi-Lo", 3, 3, 0.9, 40, 1],
    ]
    high = figures(COUNTING, session).by_count["Hi-Lo true count"][3]
    assert (high.played, high.right, high.under, high.planned, high.net) == (1, 0, 1, 40_00, 10_00)


@pytest.mark.parametrize(
    ("bets", "verdict"),
    [
        ({0: 40_00, 1: 40_00}, "Your bet of 2 hands of $40 was right."),
        ({0: 80_00}, "At a true count of +3 your ramp bets 2 hands of $40, not $80."),
    ],
)
def test_a_steps_hands_are_part_of_the_bet(bets, verdict):
    session = table(LOW_ROUND, ramp="3:2x4", seats=(YOU, YOU))
    assert bet(session, {0: 10_00}) == "Your bet of $10 was right."
    assert bet(session, bets) == verdict


def test_a_full_table_leaves_room_for_one_hand():
    others = [replace(AL, name=name) for name in "ABCDEF"]
    assert bet(table("T", "6D", "-9:2x1", (YOU, *others)), {0: 10_00}) == "Your bet of $10 was right."


def test_a_back_counter_enters_at_one_count_and_stays_down_to_another():
    cards = "5 6 4 T 5 5  K 9 K K  9 8 Q Q"  # the true count goes to +4, +1 and -2
    session = table(cards, seats=(AL, YOU), enter_at=3, sit_out_below=0)
    assert bet(session, {0: 10_00}) == "Sitting out was right."
    assert bet(session, {0: 0, 1: 40_00}) == "Your bet of $40 was right."
    assert bet(session, {0: 10_00}) == "At a true count of +1 your ramp bets $10, but you sat out."
    assert bet(session, {1: 10_00}) == "At a true count of −2 your plan stays out, but you bet $10."


def test_a_break_is_not_judged_by_a_plan_that_plays_every_round():
    assert bet(table(LOW_ROUND, seats=(AL, YOU)), {0: 10_00}) == ""


def test_the_index_behind_a_verdict_is_kept_with_it():
    session = table("2 T 3 7 5 6 T", "6D S17")
    words = play(session, "HHH")[1:]
    assert "index" not in words[0]  # three cards cannot double
    assert "Your index: stay from 0, else hit. The count was 0." in words[1]
    [line] = map(history_row, history_records(session.profile))
    assert line["index_plays"].endswith("H16 v T: S from 0, else H; count 0, played H")
    grades = figures(GRADES, session)
    assert grades.index_cells["H16 10"][:2] == (1, 0)
    assert figures(COUNTING, session).overall.expected == grades.expected
    [totals] = statistics_records(session.profile, session.saved.session.id)
    assert (totals["index_plays"], totals["index_plays_right"], totals["bets_right"]) == (1, 0, 1)


def test_a_deviation_that_was_due_is_counted():
    session = table("K K K K T 4 2 9 T", "6D S17")
    play(session, "S")
    assert "else hit" in play(session, "S")[0]
    grades = figures(GRADES, session)
    assert (grades.departures_due, grades.departures_made) == (1, 0)


@pytest.mark.parametrize(("rules", "action", "standard"), [("6D S17 LS", "R", "i"), ("6D S17", "S", "b")])
def test_no_index_is_named_where_none_settles_the_play(rules, action, standard):
    assert "index" not in play(table("T T 6 9", rules), action, standard)[0]


def test_a_bonus_and_a_side_bet_are_named_and_totalled():
    session = table("7h 9s 7d 9d 7c", "6D S17 LS RSA HSA SPANISH PAIRS")
    result = play(session, "H", "b", {0: {"pairs": 5_00}})[-1]
    assert "7-7-7 pays 3 to 2" in result
    assert "Pair of one colour" in result
    [line] = map(history_row, history_records(session.profile))
    assert (line["outcomes"], line["bonuses"], line["side_bets"]) == (
        "bonus",
        "7-7-7",
        "pairs +60 (Pair of one colour)",
    )
    assert (line["running_count"], line["true_count"]) == (-24, 0)
    totals = figures(TOTALS, session)
    assert (totals.bonuses, totals.by_side_bet) == (1, {"pairs": (1, 1, 5_00, 60_00)})
    assert figures(GRADES, session).side_expected["pairs"] == pytest.approx(5_00 * 0.017, abs=0.5)
    [(scale, counts)] = figures(COUNTING, session).by_count.items()
    assert (scale, counts[0].net) == ("Hi-Lo true count, No-Tens 21", 15_00)


def test_a_variants_grades_are_not_taken_for_damage():
    session = table("5h 5s 6d 9d 2c", "no-tens")
    assert "Rescuing was a mistake" in play(session, "DR", "b")[1]
    assert (figures(TOTALS, session).rescues, figures(TOTALS, session).surrenders) == (1, 0)
    assert read_every_record(session.profile) == []


@pytest.mark.parametrize("damage", ["round_counts SET running = 'x'", "index_plays SET action = '?'"])
def test_a_damaged_count_or_index_costs_the_round_nothing_else(damage):
    session = table("T T 6 9", "6D S17")
    play(session, "S")
    session.profile.run(f"UPDATE {damage}")
    [before] = history_records(session.profile)
    [name] = read_every_record(session.profile)
    assert name.endswith(" in round 1")
    assert list(history_records(session.profile)) == [before]
    assert (before["running_count"] is None) != (before["index_plays"] == [])


def test_tokens_and_the_dealers_22_are_named_and_totalled():
    session = table("8h 6s 8d 6d Kc 9c Kd", "free-doubles")
    assert "Dealer has 22" in play(session, "PSS", "b")[-1]
    [line], totals = history_records(session.profile), figures(TOTALS, session)
    assert (line["tokens"], line["outcomes"]) == (10, ["dealer_push"] * 2)
    assert (totals.tokens, totals.dealer_pushes) == (1, 2)


def test_a_replay_keeps_pitched_cards_face_down_until_they_are_split():
    session = table("8 T 6 8 T T T T 5", "2D", seats=(AL, YOU))
    session.pitched = True
    bet(session, {1: 10_00})
    assert Replay(session.record(), []).steps[0].words.endswith("two cards face down against a 6. Played: split.")
