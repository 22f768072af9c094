"""Against the brute force, for the rules that the reference figures lack."""

import random
from collections import Counter

import pytest

from bjdesk.analysis import api
from bjdesk.analysis.results import ThinShoeError
from bjdesk.engine.actions import Action, Question
from bjdesk.engine.rules import Rules
from tests.analysis.brute_force import (
    BET,
    BruteForce,
    NoStrategyError,
    RanOutError,
    dealt,
    draws,
    shoe_of,
    situation,
)

GROUPS = [
    "S17 H17",
    "DOA D9 D10 ND",
    "DAS NDAS",
    "SP1 SP2 SP3 SP4",
    "RSA NRSA",
    "HSA NHSA",
    "NS LS ES ES10",
    "PEEK ENHC OBO",
    "CHARLIE5 CHARLIE6 CSM",
]
HIGH = shoe_of("A A 8 8 8 8 9 9 T T T T T T")


def exactly(values):
    return pytest.approx(values, abs=1e-10)


def brute_values(brute, **options):
    values = brute.values(**options)
    if Action.SPLIT in values:
        values[Action.SPLIT] = max(values[Action.SPLIT], brute.value(Action.SPLIT, resplit=False, **options))
    return values


@pytest.mark.parametrize(
    ("words", "hand", "upcard", "unseen"),
    [
        ("ENHC LS", [8, 8], 10, HIGH),
        ("ENHC ES SP3", [9, 9], 1, HIGH),
        ("OBO LS", [8, 8], 1, HIGH),
        ("OBO ES10", [5, 6], 1, HIGH),
        ("OBO ES10", [5, 6], 10, HIGH),
        ("HSA RSA SP3", [1, 1], 10, HIGH),
        ("HSA ENHC H17", [1, 1], 1, HIGH),
        ("RSA ENHC", [1, 1], 10, HIGH),
        ("CHARLIE5", [2, 3, 4], 10, shoe_of("A A 2 2 3 5 9 T T T T")),
        ("CHARLIE5 ENHC", [1, 2, 3, 5], 1, shoe_of("A 2 6 7 9 T T T")),
        ("CHARLIE5 OBO SP2", [2, 2], 10, shoe_of("A A 2 2 2 T T T T T T T T")),
        ("CHARLIE7 H17", [1, 1, 2, 2, 3], 6, shoe_of("A A 2 2 5 9 T T T T")),
    ],
)
def test_each_action(words, hand, upcard, unseen):
    rules = Rules.parse(words)
    brute = BruteForce(rules, dealt(hand), upcard, unseen)
    assert api.assess(situation(rules, dealt(hand), upcard, unseen)).values == exactly(brute_values(brute))
    if Action.SPLIT in brute.legal(brute.hand, 1):
        values = api.hand_values(rules, hand, upcard, unseen)
        assert values.split == exactly(brute.value(Action.SPLIT))
        assert values.split_once == exactly(brute.value(Action.SPLIT, resplit=False))


@pytest.mark.parametrize("words", ["PEEK RSA", "ENHC RSA HSA", "OBO"])
@pytest.mark.parametrize("hands", [2, 3, 4])
@pytest.mark.parametrize(("cards", "initial_bet"), [([8, 8], BET), ([8, 8], 0), ([8, 3], 0)])
def test_hands_in_the_middle_of_a_split(words, hands, cards, initial_bet):
    rules, hand = Rules.parse(words), dealt(cards, from_split=True, initial_bet=initial_bet)
    brute = BruteForce(rules, hand, 10, HIGH, others=hands - 1)
    assert api.assess(situation(rules, hand, 10, HIGH, hands=hands)).values == exactly(brute_values(brute))


@pytest.mark.parametrize(("words", "hand", "upcard"), [("ES", [10, 6], 1), ("ES", [8, 8], 1), ("ES10", [5, 6], 10)])
def test_early_surrender_is_weighed_before_the_peek(words, hand, upcard):
    rules = Rules.parse(words)
    playing_on = max(brute_values(BruteForce(rules, dealt(hand), upcard, HIGH), peeked=False).values())
    asked = situation(rules, dealt(hand), upcard, HIGH, question=Question.EARLY_SURRENDER)
    assert api.assess(asked).values == exactly({Action.SURRENDER: -0.5, Action.DECLINE: playing_on})
    assert (api.hand_values(rules, hand, upcard, HIGH).best == "surrender") == (playing_on < -0.5)


@pytest.mark.parametrize("words", ["ES 6:5", "ENHC LS", "OBO ES10 2:1", "ENHC ES HSA", "PEEK LS"])
def test_a_whole_round(words):
    rules, shoe = Rules.parse(f"{words} SP2"), shoe_of("A A 7 7 7 T T T T T T T T")
    expected = 0
    for upcard, up_chance, after_upcard in draws(shoe):
        for first, first_chance, after_first in draws(after_upcard):
            for second, second_chance, unseen in draws(after_first):
                hand = dealt([first.value, second.value])
                values = BruteForce(rules, hand, upcard.value, unseen).values(peeked=False)
                insurance = max(0, 1.5 * unseen[-1] / sum(unseen) - 0.5) if upcard.value == 1 else 0
                best = max(values.values()) + insurance
                if rules.asks_early_surrender(upcard) and not hand.natural:
                    best = max(best, -0.5)
                expected += up_chance * first_chance * second_chance * best
    assert api.edge(rules, shoe) == exactly(expected)


def test_random_rules_agree_and_are_refused_only_where_the_cards_can_run_out():
    tally = Counter()
    for seed in range(300):
        pick = random.Random(seed)
        rules = Rules.parse(" ".join(pick.choice(group.split()) for group in GROUPS))
        upcard, pair = pick.choice([1, 10, pick.randint(1, 10)]), pick.randint(1, 10)
        hand = dealt([pair, pair] if seed % 2 else [pick.randint(1, 5) for _ in range(pick.randint(2, 4))])
        cards = [9, *pick.choices([pair, 10, *pick.sample(range(1, 11), 2)], k=pick.randint(0, 11))]
        unseen = [cards.count(value) for value in range(1, 11)]
        asked, brute = situation(rules, hand, upcard, unseen), BruteForce(rules, hand, upcard, unseen)
        if not asked.legal:
            continue
        try:
            expected = brute_values(brute)
        except RanOutError as error:
            if isinstance(error, NoStrategyError) and Action.SPLIT in asked.legal:
                continue
            with pytest.raises(ThinShoeError):
                api.assess(asked)
            tally["refused"] += 1
        else:
            assert api.assess(asked).values == exactly(expected), seed
            tally["split" if Action.SPLIT in expected else "unsplit"] += 1
    assert min(tally[kind] for kind in ("refused", "split", "unsplit")) >= 25, tally
