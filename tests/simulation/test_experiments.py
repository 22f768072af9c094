import json
from dataclasses import replace

import pytest

from bjdesk.analysis import api
from bjdesk.engine.actions import Action, parse_actions
from bjdesk.engine.cards import parse_card, parse_cards
from bjdesk.engine.errors import InputError
from bjdesk.simulation import (
    Comparison,
    ComparisonResult,
    NamedPlayer,
    compare,
    rank_deviations,
    run,
)
from bjdesk.storage.plain_data import from_plain, to_plain
from bjdesk.strategy.chart import GridRow, Row
from tests.simulation.plans import ONE_TO_EIGHT, agrees, plan_for

NAMES = {Action.STAY: "stand", Action.HIT: "hit", Action.DOUBLE: "double", Action.SURRENDER: "surrender"}


def two_actions(words, hand, up, letters, rounds=100_000, adjust=True, **counts):
    plan = plan_for(words, "basic", rounds=rounds, adjust=adjust)
    return compare(Comparison(plan, hand, up, actions=parse_actions(letters), **counts))


@pytest.mark.parametrize(
    ("words", "hand", "up", "letters"),
    [
        ("1D", "T 6", "T", "S H"),
        ("1D H17", "6 5", "A", "D S"),
        ("1D", "7 7", "7", "S H"),
        ("2D", "4 5 7", "T", "H S"),
        ("1D ENHC", "6 5", "T", "D S"),
        ("6D LS", "9 7", "A", "R H"),
    ],
)
@pytest.mark.parametrize("adjust", [True, False])
def test_forced_actions_have_the_analyzers_values(words, hand, up, letters, adjust):
    result = two_actions(f"{words} CSM", hand, up, letters, adjust=adjust)
    values = [card.value for card in parse_cards(hand)]
    exact = api.hand_values(result.comparison.plan.rules, values, parse_card(up).value).plays
    first, second = (exact[NAMES[action]] for action in parse_actions(letters))
    assert agrees(result.values[0], first, 1e-9)
    assert agrees(result.values[1], second)
    assert agrees(result.difference, first - second)


def test_a_hand_comes_up_as_often_as_the_cards_say():
    no_blackjack = 45 / 49
    expected = 2 * 16 / 52 * 4 / 51 * 15 / 50 * no_blackjack
    assert two_actions("1D CSM", "T 6", "T", "S H").frequency == pytest.approx(expected, rel=0.01)


def test_insurance_is_worth_what_the_tens_say():
    result = two_actions("1D CSM BURN0", "T 9", "A", "I N")
    assert agrees(result.difference, (3 * 15 / 49 - 1) / 2, 1e-9)


def test_early_surrender_is_valued_before_the_peek():
    result = two_actions("6D ES CSM", "T 6", "A", "R H")
    blackjack, hit = 95 / 309, api.hand_values(result.comparison.plan.rules, [10, 6], 1).hit
    assert result.values[0].value == pytest.approx(-0.5)
    assert agrees(result.values[1], (1 - blackjack) * hit - blackjack)


def test_sixteen_against_a_ten_turns_on_the_count():
    high = two_actions("6D", "T 6", "T", "S H", lowest_count=2).difference
    low = two_actions("6D", "T 6", "T", "S H", highest_count=-2).difference
    assert low.value + low.margin < 0 < high.value - high.margin


def test_two_players_differ_only_where_the_count_parts_them():
    plan = plan_for("6D", "hi-lo", rounds=100_000, adjust=False)
    basic = NamedPlayer.named("basic", plan.rules)
    same = compare(Comparison(plan, "T 6", "T", rival=basic, highest_count=-1))
    assert (same.difference.value, same.difference.se) == (0, 0)
    assert compare(Comparison(plan, "T 6", "T", rival=basic, lowest_count=4)).difference.value > 0
    assert from_plain(ComparisonResult, json.loads(json.dumps(to_plain(same)))) == same


def test_a_count_that_never_comes_gives_no_estimate():
    result = two_actions("6D CSM", "T 6", "T", "S H", rounds=1000, lowest_count=5)
    assert (result.trials, result.difference) == (0, None)


def test_deviations_add_up_to_the_counters_gain_over_the_chart():
    counter, charted = (plan_for("6D LS", name, ramp=ONE_TO_EIGHT, rounds=10_000_000) for name in ("hi-lo", "basic"))
    ranking = rank_deviations(counter)
    worths = [deviation.worth.value for deviation in ranking.deviations]
    assert worths == sorted(worths, reverse=True)
    assert (ranking.deviations[0].hand, len(worths)) == ("insurance", 22)
    assert sum(worths) == pytest.approx(ranking.total.value)
    with_indices, without = run(counter).players[0].ev, run(charted).players[0].ev
    assert agrees(ranking.total, with_indices.value - without.value, with_indices.margin + without.margin)


def test_a_mix_is_ranked_only_where_it_counts():
    plan = plan_for("6D", "red-7", rounds=500_000)
    sixteens = GridRow(Row("H", 16), ("counter",) * 10)
    spec = replace(plan.players[0].spec, play="basic", mix=(sixteens,))
    ranking = rank_deviations(replace(plan, players=(NamedPlayer("mix", spec),)))
    assert {deviation.hand for deviation in ranking.deviations} == {"H16", "insurance"}
    assert ranking.total.value > 0


def test_a_running_count_cannot_leave_a_fresh_shoe():
    with pytest.raises(InputError, match="a fresh shoe has a running count of -12"):
        plan_for("6D", "red-7", rounds=1, leave_below=-5)


def test_only_a_counter_has_deviations():
    with pytest.raises(InputError, match="no index plays"):
        rank_deviations(plan_for("6D", "basic", rounds=1))
