"""The variants against the brute force, and against figures from programs that share nothing with the analyzer."""

import itertools
import random
from collections import Counter
from dataclasses import replace
from fractions import Fraction

import pytest

from bjdesk.analysis import api
from bjdesk.analysis.fixed_chart import chart_value
from bjdesk.analysis.results import ThinShoeError
from bjdesk.engine.actions import Action
from bjdesk.engine.cards import parse_cards
from bjdesk.engine.hand import Hand
from bjdesk.engine.rules import Rules
from bjdesk.players.charts import chart_for
from bjdesk.strategy.chart import Row
from bjdesk.strategy.seen_cards import SeenCards
from tests.analysis.brute_force import BET, BruteForce, RanOutError, dealt, shoe_of, situation
from tests.analysis.test_tiny_shoes import brute_values, exactly
from tests.playing import NEW_VARIANT

NO_TENS, FREE = Rules.parse("no-tens"), Rules.parse("free-doubles")
HIGH = shoe_of("A 2 3 8 8 8 9 9 T T T T T T T")


def agrees(rules, hand, upcard, unseen, hands=1):
    expected = brute_values(BruteForce(rules, hand, upcard, unseen, others=hands - 1))
    return api.assess(situation(rules, hand, upcard, unseen, hands=hands)).values == exactly(expected)


@pytest.mark.parametrize(
    ("words", "hand", "upcard"),
    [
        ("SPANISH LS", dealt([5, 4]), 10),
        ("SPANISH", dealt([2, 2, 3, 4]), 1),
        ("SPANISH SP2", dealt([8, 8]), 10),
        ("SPANISH SP2 NDAS", dealt([8, 8]), 9),
        ("SPANISH", dealt([5, 6]).double().with_card(parse_cards("4")[0]), 10),
        ("SPANISH DFL", dealt([5, 6]).double(BET // 2).with_card(parse_cards("6")[0]), 1),
        ("FREE", dealt([5, 6]), 6),
        ("FREE SP3", dealt([8, 8]), 10),
        ("FREE SP2 NDAS", dealt([9, 9]), 1),
        ("FREE SP2", dealt([10, 10]), 6),
    ],
)
def test_each_action(words, hand, upcard):
    assert agrees(Rules.parse(words), hand, upcard, HIGH)


@pytest.mark.parametrize("cards", [[8, 8], [8, 3], [8, 1], [8, 9]])
def test_a_hand_on_a_token(cards):
    hand = dealt(cards, from_split=True, stake=0, initial_bet=0, tokens=BET)
    assert agrees(Rules.parse("FREE SP3"), hand, 10, HIGH, hands=2)


def test_random_variants_agree_and_new_rules_of_a_known_kind_need_no_more_than_their_data():
    tally = Counter()
    for seed in range(45):
        pick = random.Random(seed)
        words = " ".join(
            pick.choice(group.split()) for group in ("S17 H17", "DAS NDAS", "SP2 SP3", "NS LS", "HSA NHSA")
        )
        rules = replace(Rules.parse(words), variant=[NO_TENS.variant, FREE.variant, NEW_VARIANT][seed % 3])
        upcard, pair = pick.choice([1, 10, pick.randint(2, 9)]), pick.choice([1, 4, 5, 9, 10])
        hand = dealt([pair, pair] if seed % 2 else [pick.randint(1, 5) for _ in range(pick.randint(2, 4))])
        cards = [9, *pick.choices([pair, 10, 10, pick.choice([2, 3, 4, 5, 9])], k=pick.randint(7, 10))]
        unseen = [cards.count(value) for value in range(1, 11)]
        try:
            assert not situation(rules, hand, upcard, unseen).legal or agrees(rules, hand, upcard, unseen), seed
            tally[rules.variant.word] += 1
        except (RanOutError, ThinShoeError):
            continue
    assert min(tally.values()) >= 8, tally


def test_a_double_for_less_is_valued_for_what_is_left():
    rules, hand = Rules.parse("DFL"), dealt([5, 6], stake=10_00, initial_bet=10_00)
    full, less = (api.assess(situation(rules, hand, 6, HIGH, funds=funds)).values for funds in (10_00, 4_00))
    assert less[Action.DOUBLE] == exactly(full[Action.DOUBLE] * 14 / 20)


def test_suits_decide_what_a_bonus_is_worth():
    def hit(hand, gone=""):
        cards, asked = parse_cards(hand), situation(NO_TENS, dealt([6, 7]), 5, HIGH)
        view = SeenCards(6, (*cards, *parse_cards(f"5d {gone}")), NO_TENS.deck).view
        turn = replace(asked.turn, hand=Hand(cards, BET, BET))
        return api.assess(replace(asked, turn=turn, shoe=view)).values[Action.HIT]

    six_cards = Fraction(6, 288 - 3)
    assert hit("6h 7h") - hit("6h 7d") == exactly(float(six_cards / 2))
    assert hit("6s 7s") - hit("6h 7d") == exactly(float(six_cards * 3 / 2))
    assert hit("6s 7s", "8s " * 6) == exactly(hit("6h 7d", "8s " * 6))
    assert api.hand_values(NO_TENS, [6, 7], 5).hit == exactly(hit("6h 7d"))


@pytest.mark.parametrize(("rules", "edge"), [(NO_TENS, -0.003644), (FREE, -0.010143)])
def test_the_edge_and_what_the_chart_gives_up(rules, edge):
    assert api.edge(rules) == pytest.approx(edge, abs=5e-6)
    assert 0 < api.edge(rules) - chart_value(rules, chart_for(rules)) < 3e-4


def test_charts_go_by_cards_rescues_and_tokens():
    no_tens, free = chart_for(NO_TENS), chart_for(FREE)
    assert [no_tens.cell(Row.parse(row), 2) for row in ("H15", "H15/3", "H15/4")] == ["S", "S", "H"]
    assert [no_tens.cell(Row.parse("H16/doubled"), upcard) for upcard in (7, 8)] == ["S", "Rs"]
    assert [free.cell(Row.parse(row), 9) for row in ("H17", "H17/token", "H17/3/token", "H18/token")] == [
        "S",
        "H",
        "H",
        "S",
    ]


@pytest.mark.parametrize(
    ("words", "values"),
    [
        ("6D S17", [-0.0610932476, -0.0462096974, -0.2470890557, -0.0265564536, -0.0824623176]),
        ("8D H17", [-0.0409638554, -0.0370391264, -0.2404600318, -0.0261863508, -0.0617487085]),
    ],
)
def test_side_bets_off_the_top(words, values):
    odds = api.side_bet_odds(Rules.parse(f"{words} PAIRS POKER TWENTY LUCKY BUST"))
    assert [each.ev for each in odds.values()] == pytest.approx(values, abs=1e-9)


@pytest.mark.parametrize("word", ["PAIRS=30-9-4", "POKER", "TWENTY", "LUCKY", "BUST"])
def test_side_bets_against_every_order_of_a_tiny_shoe(word):
    rules, cards = Rules.parse(word), parse_cards("Qh Qh As Ks 7s 8s 6s")
    [bet], nets = rules.side_bets, []
    for first, up, second, *rest in itertools.permutations(cards, 6):
        dealer = Hand((up, rest.pop()))
        while rules.dealer_hits(dealer):
            dealer = dealer.with_card(rest.pop())
        line = bet.line_for(bet.cards_of((first, second), dealer), dealer_natural=dealer.natural)
        nets.append(line.pays if line else -1)
    odds = api.side_bet_odds(rules, Counter(cards))[bet.name]
    assert odds.ev == exactly(sum(nets) / len(nets))
    assert odds.variance + odds.ev**2 == pytest.approx(sum(net * net for net in nets) / len(nets))
