"""Against the figures of an independent analyzer; tests/data/reference says where they are from."""

import csv
import functools
from pathlib import Path

import pytest

from bjdesk.analysis import api, decisions
from bjdesk.engine.cards import parse_card, parse_cards
from bjdesk.engine.rules import Rules
from bjdesk.strategy.chart import Row


def rows(name):
    with (Path(__file__).parents[1] / "data" / "reference" / f"{name}.csv").open(newline="") as file:
        return list(csv.DictReader(file))


def figure(text):
    return pytest.approx(float(text), abs=1e-9)


def test_hands_in_full_and_depleted_shoes():
    for row in rows("hands"):
        hand, unseen = [card.value for card in parse_cards(row["hand"])], list(map(int, row["unseen"].split()))
        values = api.hand_values(Rules.parse(row["rules"]), hand, parse_card(row["upcard"]).value, unseen or None)
        assert values.stand == figure(row["stand"]), row
        if sum(hand) == 21 or (sum(hand) == 11 and 1 in hand):
            assert (values.hit, values.double) == (None, None), row
            continue
        assert values.hit == figure(row["hit"]), row
        if values.double is not None or (len(hand) == 2 and not {"D9", "D10"} & set(row["rules"].split())):
            assert values.double == figure(row["double"]), row
        splits = (figure(row["split"]), figure(row["split_no_resplit"])) if row["split"] else (None, None)
        assert (values.split, values.split_once) == splits, row


def test_house_edges():
    for row in rows("house_edge"):
        assert api.edge(Rules.parse(row["rules"])) == figure(row["ev_cdz"]), row


def test_effects_of_removal():
    effects = functools.cache(api.effects_of_removal)
    for row in rows("effects_of_removal"):
        assert effects(Rules.parse(row["rules"]))[parse_card(row["removed"]).value - 1] == figure(row["effect"]), row


def test_dealer_outcomes():
    for row in rows("dealer_outcomes"):
        decks, soft_17 = row["rules"].split()
        upcard = parse_card(row["upcard"]).value
        unseen = [int(decks[0]) * (16 if value == 10 else 4) - (value == upcard) for value in range(1, 11)]
        # Only the upcard has left the reference's shoe, so the hand must come from outside it, which `api` refuses.
        odds = decisions.hand_values(Rules.parse(f"{soft_17} ENHC"), [10, 9], upcard, unseen, ()).dealer
        assert odds.totals == {total: figure(row[f"p{total}"]) for total in range(17, 22)}, row
        assert (odds.bust, odds.blackjack) == (figure(row["bust"]), figure(row["blackjack"])), row


def test_basic_strategy():
    analyze = functools.cache(api.chart_analysis)
    for row in rows("basic_strategy"):
        analysis = analyze(Rules.parse(row["rules"]))
        hand, upcard = Row.parse(row["hand"]), parse_card(row["upcard"]).value
        assert analysis.chart.cell(hand, upcard) == row["action"], row
        assert max(analysis.values[hand, upcard].values()) == figure(row["ev"]), row
        if row["multi_card_action"]:
            assert analysis.chart.cell(hand._replace(cards=3), upcard)[-1].upper() == row["multi_card_action"], row
