import pytest
from hypothesis import given

from bjdesk.engine.cards import Card, parse_cards
from bjdesk.engine.errors import InputError
from bjdesk.engine.money import format_money
from bjdesk.engine.rules import Rules
from bjdesk.engine.words import GROUPS, PRESETS, format_rules, preset_name
from tests.playing import any_rules


@given(any_rules)
def test_words_round_trip(rules):
    assert Rules.parse(format_rules(rules).lower()) == rules


def test_words_start_from_the_defaults_in_any_order_and_case():
    assert Rules.parse("h17, max100 2d") == Rules(decks=2, hit_soft_17=True, max_bet=100_00)


@pytest.mark.parametrize("name", PRESETS)
def test_presets_have_limits_and_know_their_names(name):
    rules = Rules.parse(name)
    assert (rules.min_bet, rules.max_bet, preset_name(rules)) == (5_00, 500_00, name)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("6D 8D", "6D and 8D"),
        ("PEN50 csm", "PEN50 and csm"),
        ("9D", "'9D': use 1D to 8D"),
        ("PEN96", "PEN1 to PEN95"),
        ("vegas", "'vegas'"),
        ("european H17", "6D S17 D9 SP2 ENHC"),
        ("MIN50 MAX10", "above the maximum"),
        ("MIN0", "whole dollars"),
    ],
)
def test_bad_words_are_named(words, message):
    with pytest.raises(InputError, match=message):
        Rules.parse(words)


@pytest.mark.parametrize("words", GROUPS.values(), ids=GROUPS)
def test_every_word_changes_the_description(words):
    assert len({tuple(Rules.parse(word).describe()) for word in words}) == len(words)


def test_cards_in_any_spelling():
    assert parse_cards("10S, t ah  Kc") == (Card("T", "s"), Card("T"), Card("A", "h"), Card("K", "c"))


@pytest.mark.parametrize("word", ["1", "11", "Ax", "AsKd", "\N{KELVIN SIGN}"])
def test_what_is_not_a_card(word):
    with pytest.raises(InputError, match="not a card"):
        parse_cards(word)


def test_money_reads_plainly():
    assert [format_money(cents, signed=True) for cents in (0, 7_50, -1234_00)] == ["$0", "+$7.50", "−$1,234"]
