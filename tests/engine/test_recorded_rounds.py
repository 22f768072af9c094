"""Rounds that release 0.1.0 dealt, under every rule and with one to seven seats. They must never change."""

import gzip
import json
from pathlib import Path

from bjdesk.engine.actions import parse_actions
from bjdesk.engine.cards import format_cards
from bjdesk.engine.rules import Rules
from bjdesk.engine.words import GROUPS
from bjdesk.strategy.table import Seat, Table

# A line for each table. A round is its bets, its actions, the cards as they were drawn, and each seat's net in cents.
RECORDED = Path(__file__).parents[1] / "data" / "recorded-rounds.jsonl.gz"
TABLES = [json.loads(line) for line in gzip.decompress(RECORDED.read_bytes()).splitlines()]


def test_the_same_seed_and_actions_give_the_same_cards_and_cents():
    for recorded in TABLES:
        seats = list(map(Seat, recorded["owners"]))
        table = Table(Rules.parse(recorded["rules"]), seats, recorded["bankrolls"], recorded["seed"])
        for number, (bets, actions, cards, nets) in enumerate(recorded["rounds"]):
            table.deal(dict(enumerate(bets)))
            for action in parse_actions(actions):
                table.act(action)
            dealt = table.decision, format_cards(table.round.drawn), [spot.net for spot in table.round.spots.values()]
            assert dealt == (None, cards, nets), f"round {number} at {recorded['rules']}"


def test_the_record_covers_every_rule_and_action():
    left_out = "penetration", "double_for_less", "variant"  # too many words to cover, or none in that release
    words = {word for table in TABLES for word in table["rules"].split()}
    assert words >= {word for field, group in GROUPS.items() if field not in left_out for word in group}
    assert {"CSM", "PEN95"} <= words
    assert {len(table["owners"]) for table in TABLES} == set(range(1, 8))
    assert {action for table in TABLES for _, actions, _, _ in table["rounds"] for action in actions} == set("HSDPRIN")
