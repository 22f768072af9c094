import random
from collections import Counter
from dataclasses import replace

import pytest

from bjdesk.analysis.api import edge, hand_values
from bjdesk.coach.grading import Standard
from bjdesk.drills import path
from bjdesk.drills.catalogue import DRILLS, recalled
from bjdesk.drills.cells import INSURANCE, Cell
from bjdesk.drills.plays import focus_questions, sides
from bjdesk.drills.questions import Lesson
from bjdesk.drills.shoes import shoe_at
from bjdesk.engine.actions import Action, Question
from bjdesk.engine.cards import parse_cards
from bjdesk.engine.rules import Rules
from bjdesk.players.chart_source import ChartSource
from bjdesk.storage.drill_runs import add_run
from bjdesk.storage.plans import USUAL_PLAN
from bjdesk.storage.profile import Profile
from bjdesk.strategy.betting import Betting, usual_ramp
from bjdesk.strategy.chart import GridRow, Row
from bjdesk.strategy.counts import COUNTS, HI_LO, Conversion, DeckEstimate
from bjdesk.strategy.indices import PUBLISHED


def lesson(rules="vegas-strip", count=HI_LO, standard=Standard.BASIC, **plan):
    rules = Rules.parse(rules)
    betting = replace(USUAL_PLAN.betting, ramp=usual_ramp(count, rules.decks))
    spec = replace(USUAL_PLAN, **{"play": "counter", "count": count, "indices": PUBLISHED, "betting": betting} | plan)
    return Lesson(ChartSource(rules, wait=False), spec, standard)


def ask(taught, key, variant=None, number=None):
    drill = DRILLS[key]
    return drill.ask(taught, variant or next(iter(drill.variants)), number or drill.length, random.Random(1))


def card(taught, key):
    return next(iter(recalled(taught, [key], random.Random(1))), None)


@pytest.mark.parametrize(
    ("rules", "count"),
    [
        *zip(
            ["vegas-strip", "single-deck", "european", "five-card-charlie", "8D ES"] * 2, COUNTS.values(), strict=False
        ),
        ("2D ES10 D10", replace(COUNTS["ko"], conversion=Conversion.ROUND, estimate=DeckEstimate.WHOLE)),
    ],
)
def test_every_drill_asks_fair_questions_that_the_review_can_ask_again(rules, count):
    taught = lesson(rules, count)
    for key, drill in DRILLS.items():
        for variant in (variant for variant in drill.variants if not drill.refusal(taught, variant)):
            questions = ask(taught, key, variant)
            assert len(questions) == drill.length and drill.how(taught)
            keys = [question.key for question in questions]
            assert key == "countdown" or all(map(str.__ne__, keys, keys[1:]))
            for question in questions:
                assert question.accepts(question.answer)
                if isinstance(question.answer, Action):
                    assert question.answer in question.situation.legal
                else:
                    assert not question.refusal(question.answer)
            assert card(taught, keys[0]), keys[0]


def test_basic_strategy_seldom_asks_the_obvious():
    hands = [question.situation.turn.hand for question in ask(lesson(), "basic", number=200)]
    assert sum(not (hand.soft or hand.pair or 8 < hand.total < 17) for hand in hands) < 20
    assert any(len(hand.cards) == 3 for hand in hands)


def test_a_card_has_the_answer_of_the_rules_and_the_chart_of_the_day():
    own = (GridRow(Row("H", 16), ("",) * 8 + ("S", "")),)
    lessons = lesson(), lesson("european"), lesson(chart=own), lesson(chart=own, standard=Standard.INDICES)
    assert [card(taught, "basic H16 10").answer for taught in lessons] == ["R", "H", "R", "S"]


def test_a_card_with_no_sense_under_this_count_or_shoe_rests():
    assert card(lesson(), "true-count 7 156 told") and card(lesson(), "decks 130")
    assert not card(lesson(count=COUNTS["ko"]), "true-count 7 156 told")
    assert not card(lesson("single-deck"), "decks 130")
    assert not card(lesson(best_indices=3), "indices H12 2 S")


@pytest.mark.parametrize(
    ("taught", "key", "variant", "why"),
    [
        (lesson("6D"), "basic", "surrender", "does not offer surrender"),
        (lesson(count=COUNTS["ko"]), "true-count", "told", "KO as a running count"),
        (lesson("single-deck", replace(HI_LO, estimate=DeckEstimate.WHOLE)), "decks", "", "always has 1 deck"),
        (lesson(betting=Betting()), "bets", "told", "same at every count"),
        (lesson(best_indices=0), "indices", "all", "no index plays"),
    ],
)
def test_a_drill_with_no_sense_says_why(taught, key, variant, why):
    assert why in DRILLS[key].refusal(taught, variant)


def test_index_plays_come_on_both_sides_and_follow_the_index():
    taught, answers = lesson(), {}
    for question in ask(taught, "indices", "all", 200):
        true_count = HI_LO.true(question.situation.shoe)
        assert int(question.scene.facts[0][1].replace("−", "-")) == true_count
        assert question.key.endswith(question.answer)
        answers.setdefault(question.key, set()).add(true_count)
    assert (max(answers["indices insurance 1 N"]), min(answers["indices insurance 1 I"])) == (2, 3)
    assert (max(answers["indices H16 10 H"]), min(answers["indices H16 10 S"])) == (-1, 0)
    assert not any(side.play is Action.SURRENDER for side in sides(lesson("6D")))


def test_early_surrender_is_asked_as_the_table_asks_it():
    kinds = {question.situation.turn.question for question in ask(lesson("6D ES"), "basic", "surrender")}
    assert Question.EARLY_SURRENDER in kinds


def test_a_focus_keeps_to_one_cell_and_its_neighbours():
    def keys(cell, standard):
        questions = focus_questions(lesson(standard=standard), cell, 30, random.Random(1))
        return Counter(question.key.replace("/3", "") for question in questions)

    twelve = Cell(Row("H", 12), 2)
    assert keys(twelve, Standard.BASIC).most_common(1)[0][0] == "basic H12 2"
    assert set(keys(twelve, Standard.BASIC)) == {"basic H12 2", "basic H12 3", "basic H11 2", "basic H13 2"}
    assert {"indices H12 2 S", "indices H12 2 H", "basic H12 2"} <= set(keys(twelve, Standard.INDICES))
    assert set(keys(INSURANCE, Standard.INDICES)) == {"indices insurance 1 I", "indices insurance 1 N"}


@pytest.mark.parametrize("variant", DRILLS["countdown"].variants)
def test_a_countdown_is_a_decks_worth_whose_sum_cannot_be_known(variant):
    questions = ask(lesson(count=COUNTS["red-7"]), "countdown", variant, 8)
    for question in questions:
        cards = [str(card) for hands in question.scene.flashes for hand in hands for card in hand]
        low = sum(card[0] in "23456" or card in ("7h", "7d") for card in cards)
        assert (len(cards), question.answer) == (52, -12 + low - sum(card[0] in "TJQKA" for card in cards))
    assert len({question.answer for question in questions}) > 4


@pytest.mark.parametrize(("conversion", "answer"), [("floor", -3), ("truncate", -2), ("round", -2)])
def test_the_true_count_is_converted_as_the_plan_says(conversion, answer):
    question = card(lesson(count=replace(HI_LO, conversion=Conversion(conversion))), "true-count -7 156 told")
    assert question.answer == answer and "−7 ÷ 3 decks = −2.33" in question.reason


def test_a_bet_follows_the_ramp_within_the_limits():
    dear = lesson(betting=replace(USUAL_PLAN.betting, unit=100_00))
    assert [card(dear, f"bets {reading}").answer for reading in (1, 2, 3, 5)] == [100, 200, 400, 500]


@pytest.mark.parametrize("count", COUNTS.values(), ids=COUNTS)
def test_a_typical_shoe_has_its_count_and_holds_the_cards_shown(count):
    shoe = shoe_at(count, 2, 3, 60, parse_cards("A A A 5"))
    assert (count.running(shoe), sum(shoe.unseen)) == (3, 60)
    assert shoe.seen[0] >= 3 and min(shoe.unseen) >= 0


def test_mistakes_are_priced_by_the_analyzer():
    taught = lesson()
    exact = hand_values(taught.rules, [8, 8], 6)
    price = card(taught, "basic P8 6").price(Action.STAY)
    assert price.cost == pytest.approx(exact.split - exact.stand) and "$5.63 on average, on a $10 bet" in price.words
    bet = card(taught, "bets 5")
    value = edge(taught.rules, shoe_at(HI_LO, 6, bet.running, bet.unseen).unseen)
    assert bet.price(10).cost == pytest.approx(7 * value) and value > 0.01
    assert bet.price(200).cost == 0 and "more is at risk" in bet.price(200).words
    assert card(taught, "totals 1 2 3").price(6).cost == 0 < card(taught, "totals 1 5 4").price(10).cost
    assert card(taught, "true-count 12 156 told").price(2).cost > 0 < card(taught, "decks 156").price(5).cost
    counted = card(taught, "countdown ones")
    assert counted.price(counted.answer - 3).cost > 0 < counted.price(counted.answer + 9).cost


def test_the_path_follows_real_results_and_skips_what_the_count_does_not_need():
    profile, taught = Profile.unsaved(), lesson(count=COUNTS["ko"])

    def after(*run):
        add_run(profile, *run)
        return {step.key: step for step in path.steps(profile, taught)}

    assert path.next_step(path.steps(profile, taught)).key == "solo"
    assert 0.5 < after("totals", "", 15, 15, 200)["totals"].progress < 1  # right, but slow
    assert not after("totals", "", 3, 3, 3)["totals"].done
    assert path.next_step(list(after("totals", "", 15, 14, 60).values())).key == "basic"
    assert not after("basic", "pairs", 20, 20, 20)["basic"].done
    assert not after("table-count", "KO", 10, 9, 0)["table-count"].done
    steps = after("table-bets", "KO", 50, 45, 0)
    assert steps["table-count"].done
    assert path.next_step([steps["decks"], steps["true-count"], steps["bets"]]).key == "bets"
