import pickle
import subprocess
import sys
from dataclasses import replace

import pytest

from bjdesk.analysis import api
from bjdesk.analysis.results import ThinShoeError
from bjdesk.engine.actions import Action, Question
from bjdesk.engine.cards import full_counts
from bjdesk.engine.errors import InputError
from bjdesk.engine.rules import Rules
from bjdesk.strategy.chart import STANDARD_ROWS, UPCARDS, Row
from tests.analysis.brute_force import BET, dealt, shoe_of, situation
from tests.playing import EVERY_COMMAND

RULES = Rules.parse("6D")
FEW = shoe_of("A 5 9 T T T")


def test_nothing_heavy_loads_before_the_first_question():
    modules = f"bjdesk.analysis.api, bjdesk.analysis.results, bjdesk.players.spec, {EVERY_COMMAND}"
    charts = "from bjdesk.players.charts import *; ready_chart(Rules(decks=3)); chart_for(Rules.parse('basic'))"
    code = f"import sys, {modules}; {charts}; print(sorted({{'numba', 'numpy'}} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout == "[]\n"


def test_answers_cross_between_processes_without_numpy():
    answers = [
        api.assess(situation(Rules.parse("LS ENHC"), dealt([8, 8]), 10, full_counts(6))),
        api.hand_values(RULES, [8, 8], 1),
        api.edge(RULES),
        api.chart_analysis(Rules.parse("CHARLIE5")),
    ]
    assert pickle.loads(pickle.dumps(answers)) == answers
    assert b"numpy" not in pickle.dumps(answers)
    assert str(pickle.loads(pickle.dumps(ThinShoeError()))) == str(ThinShoeError())


@pytest.mark.parametrize(
    ("unseen", "value", "best"), [("T T 9", 0.5, Action.INSURE), ("T 9 9", 0, Action.DECLINE), ("2", -0.5, "N")]
)
def test_insurance(unseen, value, best):
    answer = api.assess(situation(RULES, dealt([10, 1]), 1, shoe_of(unseen), question=Question.INSURANCE))
    assert answer.values == pytest.approx({Action.INSURE: value, Action.DECLINE: 0})
    assert answer.best == best


def test_a_peek_changes_the_odds_of_the_next_card():
    peeked = api.assess(situation(RULES, dealt([10, 6]), 1, FEW))
    # The hole card is the ace, the five or the nine. Of the other five cards, 4, 4 or 3 bust sixteen.
    assert (peeked.hit_bust, peeked.dealer_blackjack) == pytest.approx((11 / 15, 0))
    unpeeked = api.assess(situation(Rules.parse("ENHC"), dealt([10, 6]), 1, FEW))
    assert (unpeeked.hit_bust, unpeeked.dealer_blackjack) == pytest.approx((4 / 6, 3 / 6))
    assert unpeeked.dealer_bust == pytest.approx(peeked.dealer_bust / 2)
    assert peeked.values[Action.STAY] == pytest.approx(2 * peeked.dealer_bust - 1)


def test_only_what_the_bankroll_allows_is_valued():
    answer = api.assess(situation(RULES, dealt([8, 8]), 6, full_counts(6), funds=BET - 1))
    assert (list(answer.values), answer.best) == ([Action.HIT, Action.STAY], Action.STAY)


@pytest.mark.parametrize(
    ("words", "hand", "stand"),
    [
        ("ES", [1, 10], 1.5),
        ("6:5 ENHC LS", [1, 10], 1.2 / 2),
        ("CHARLIE5", [2, 2, 3, 3, 4], 1),
        ("CHARLIE5 OBO", [2, 2, 3, 3, 4], 0),
    ],
)
def test_a_finished_hand_only_stands(words, hand, stand):
    values = api.hand_values(Rules.parse(words), hand, 1, FEW)
    assert {name: value for name, value in values.plays.items() if value is not None} == {"stand": pytest.approx(stand)}
    assert values.best == "stand"


def test_es10_has_no_surrender_against_an_ace():
    offers = [api.hand_values(Rules.parse("ES10"), [10, 6], upcard).surrender for upcard in (1, 9, 10)]
    assert offers == [None, -0.5, -0.5]


def test_one_card_is_enough_where_nobody_can_need_another():
    assert api.hand_values(RULES, [10, 5, 6], 10, shoe_of("9")).stand == 1


@pytest.mark.parametrize(("hand", "unseen"), [([10, 5, 6], "2"), ([10, 9], "T"), ([10, 9], ""), ([9, 9], "T T")])
def test_a_shoe_that_can_run_out_is_refused(hand, unseen):
    with pytest.raises(ThinShoeError, match="too few cards"):
        api.hand_values(RULES, hand, 10, shoe_of(unseen))


@pytest.mark.parametrize("cards", ["", "T", "T T", "A T", "A T T", "T T T", "T T T T", "A A A A A A A A A A A A"])
def test_a_round_needs_enough_cards(cards):
    with pytest.raises(ThinShoeError):
        api.edge(RULES, shoe_of(cards))


def test_a_shoe_of_tens_always_pushes():
    assert api.edge(RULES, (0,) * 9 + (10,)) == pytest.approx(0)


@pytest.mark.parametrize(
    ("words", "hand", "upcard", "unseen", "message"),
    [
        ("6D", [10], 5, None, "at least two"),
        ("6D", [10, 10, 2], 5, None, "bust"),
        ("6D", [10, 11], 5, None, "not a card"),
        ("6D", [10, 2], 0, None, "not a card"),
        ("CHARLIE5", [2] * 6, 5, None, "ends at 5"),
        ("1D", [1] * 4, 1, None, "5 cards of value A"),
        ("1D", [8, 8], 5, full_counts(1), "more decks"),
        ("6D", [8, 8], 5, [4] * 9, "ten counts"),
        ("6D", [8, 8], 5, [-1] + [4] * 9, "cannot hold -1"),
        ("6D", [8, 8], 5, [1.5] + [4] * 9, "cannot hold 1.5"),
        ("6D", [8, 8], 5, [True] + [4] * 9, "cannot hold True"),
        ("6D", [8, 8], 1, shoe_of("T T T T T T T T T T"), "blackjack"),
    ],
)
def test_what_cannot_be_is_an_input_error(words, hand, upcard, unseen, message):
    with pytest.raises(InputError, match=message):
        api.hand_values(Rules.parse(words), hand, upcard, unseen)


def test_actions_that_the_rules_do_not_offer_are_an_input_error():
    with pytest.raises(InputError, match="do not offer"):
        api.assess(replace(situation(RULES, dealt([9, 8]), 5, FEW), legal=(Action.STAY, Action.SPLIT)))


@pytest.mark.parametrize("words", ["1D CHARLIE7 ES H17", "8D ENHC LS D10 HSA", "2D OBO ES10 SP1 CHARLIE5"])
def test_every_cell_has_values_that_lead_to_it(words):
    analysis = api.chart_analysis(Rules.parse(words))
    chart = analysis.chart
    assert {*STANDARD_ROWS, *map(Row.parse, ["H4", "H20", "S12"])} <= set(chart.rows)
    assert set(analysis.values) == {(row, upcard) for row in chart.rows for upcard in UPCARDS}
    for (row, upcard), values in analysis.values.items():
        assert chart.cell(row, upcard)[0] == max(values, key=values.get), (row, upcard)
    for row in (row for row in chart.rows if row.cards > 2):
        shorter = row._replace(cards=row.cards - 1)
        assert chart.rows[row] != tuple(chart.cell(shorter, upcard)[-1].upper() for upcard in UPCARDS), row


@pytest.mark.parametrize(
    ("words", "cells"),
    [
        ("8D ES", "H7 1 Rh, H14 10 Rh, H13 10 H, P8 10 Rp, H17 1 Rs"),
        ("8D ENHC", "H11 10 H, H11 9 Dh, P8 10 H, PA 1 H, PA 10 P"),
        ("6D", "H16 10 H, H16/3 10 S, H16/5 10 S, H16/3 9 H"),
        ("6D CHARLIE5", "S21/4 6 H, S21/3 6 S, H15/4 6 H, H17/4 10 H, H17/3 10 S, H18/4 10 S"),
    ],
)
def test_known_cells(words, cells):
    chart = api.chart_analysis(Rules.parse(words)).chart
    for row, upcard, action in map(str.split, cells.split(",")):
        assert chart.cell(Row.parse(row), int(upcard)) == action, (row, upcard)
