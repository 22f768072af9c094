import math

import pytest

from bjdesk.analysis.api import edge
from bjdesk.coach.grading import Standard, advise
from bjdesk.coach.reasons import count_remark, reason, verdict
from bjdesk.coach.round_grades import grade_round
from bjdesk.coach.rule_effects import PricedRule, rule_effects
from bjdesk.engine.actions import Action, parse_actions
from bjdesk.engine.rules import Rules
from bjdesk.players.spec import PlayerSpec
from bjdesk.strategy.seen_cards import ShoeView
from bjdesk.strategy.situation import Situation
from tests.playing import YOU, play, seated

RICH_IN_TENS = ShoeView((0, 8, 8, 8, 8, 8, 0, 0, 0, 0), (6, 2, 2, 2, 2, 2, 6, 6, 6, 30))


def advice_on(cards, actions="", view=RICH_IN_TENS):
    decision = play(cards, actions, "vegas-strip").round.decision
    return advise(Situation(Rules.parse("vegas-strip"), decision.turn, decision.legal, view))


def graded(cards, actions, standard="b", seats=(YOU,)):
    session = seated(cards=cards, seats=seats).practice
    session.deal(dict.fromkeys(range(len(seats)), 10_00))
    for action in parse_actions(actions):
        session.act(action, standard)
    (review,) = grade_round(session.record())
    return review


def test_a_hint_gives_only_the_indices_that_bear_on_its_advice():
    assert "Index" not in count_remark(advice_on("T T 6 7"))  # it surrenders at any count
    assert count_remark(advice_on("T T 5 7")).endswith("Index: surrendering from 0.")
    assert count_remark(advice_on("T T 2 7 4", "H")).endswith("Index: staying from 0.")


def test_the_standards_own_play_is_never_wrong_though_another_is_worth_more():
    advice = advice_on("T 2 2 7")
    assert advice.grade(Action.HIT, Standard.BASIC) == (Action.HIT, False, 0)
    assert "staying is worth" in reason(advice, Standard.BASIC)
    for standard in Standard.INDICES, Standard.PERFECT:
        advised, mistake, cost = advice.grade(Action.HIT, standard)
        assert (advised, mistake) == (Action.STAY, True)
        assert cost == advice.assessment.values[Action.STAY] - advice.assessment.values[Action.HIT]


def test_a_better_play_than_the_standards_is_no_mistake():
    grade = advice_on("T 2 2 7").grade(Action.STAY, Standard.BASIC)
    assert not grade.mistake
    assert "sound with these very cards" in verdict(Action.STAY, grade, Standard.BASIC, 10_00)


def test_insurance_is_graded():
    advice = advice_on("T A 9 7")
    assert advice.grade(Action.DECLINE, Standard.INDICES).cost == pytest.approx(0.5 * (3 * 30 / 64 - 1))
    assert not advice.grade(Action.DECLINE, Standard.BASIC).mistake
    assert "46.9%" in reason(advice, Standard.PERFECT)


def test_a_nearly_empty_shoe_falls_back_on_the_chart():
    advice = advice_on("T 2 2 7", view=ShoeView((0,) * 10, (0, 2, 0, 0, 0, 0, 0, 0, 0, 0)))
    assert advice.assessment is None
    assert advice.grade(Action.STAY, Standard.BASIC) == (Action.HIT, True, None)
    assert not advice.grade(Action.STAY, Standard.PERFECT).mistake
    assert "Too few cards" in reason(advice, Standard.PERFECT)


def test_a_missed_surrender_is_stored_with_its_cost():
    # Standing on 10, 6 against a ten in six decks is -0.540954, by Eric Farmer's analyzer.
    review = graded("T T 6 7", "S")
    (decision,) = review.decisions
    assert (decision.row, decision.upcard, decision.advised, decision.mistake) == ("H16", 10, "R", True)
    assert decision.cost == pytest.approx(40.954, abs=0.01)
    assert review.expected == pytest.approx(10_00 * edge(Rules.parse("vegas-strip")))


def test_two_spots_are_one_review_that_swings_more_than_two_rounds():
    one, two = graded("T 9 T 9", "S"), graded("T T 9 T T 9", "S S", seats=(YOU, YOU))
    assert (two.net, len(two.decisions)) == (20_00, 2)
    assert two.variance > 2 * one.variance


@pytest.mark.parametrize(("player", "standard"), [("basic", "b"), ("hi-lo", "i"), ("perfect", "p")])
def test_a_player_who_follows_a_standard_is_never_marked_wrong(player, standard):
    session, luck, variance = seated(rules="downtown-vegas", seed=2).practice, 0, 0
    follower = PlayerSpec.named(player).player(session.charts)
    for _ in range(25):
        session.deal({0: 10_00})
        while decision := session.table.decision:
            session.act(follower.decide(session.table.situation(decision), None), standard)
        (review,) = grade_round(session.record())
        assert not any(decision.mistake or decision.cost for decision in review.decisions)
        luck, variance = luck + review.net - review.expected, variance + review.variance
    assert abs(luck) < 3 * math.sqrt(variance)


def test_what_each_rule_is_worth():
    # By Eric Farmer's analyzer, for eight decks.
    found = rule_effects(Rules.parse("8D H17 MIN25 PEN50"))
    assert found.by_rule.keys() == {PricedRule.DECKS, PricedRule.SOFT_17, PricedRule.DOUBLE_AFTER_SPLIT}
    assert 0.0013 < found.by_rule[PricedRule.DOUBLE_AFTER_SPLIT] < 0.0015
    assert found.by_rule[PricedRule.SOFT_17] == pytest.approx(-0.00214, abs=1e-5)
