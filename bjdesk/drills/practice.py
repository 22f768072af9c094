"""What a practice table deals."""

import random

from bjdesk.drills.cells import cell_weights, deal
from bjdesk.drills.review_queue import misses
from bjdesk.engine.cards import Card
from bjdesk.engine.rules import Rules
from bjdesk.players.chart_source import ChartSource
from bjdesk.storage.profile import Profile


def hard_deal(profile: Profile, rules: Rules, rng: random.Random) -> tuple[Card, Card, Card]:
    """The first card, the upcard and the second card, without suits. Hard and often-missed hands come more often."""
    weights = cell_weights(ChartSource(rules, wait=False).chart(), misses(profile))
    (cell,) = rng.choices(list(weights), list(weights.values()))
    assert cell.row
    (first, second), upcard = deal(cell.row, cell.upcard, rng, rules.deck)
    return Card(first.rank), Card(upcard.rank), Card(second.rank)
