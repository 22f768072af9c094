"""What a practice table deals."""

import random

from bjdesk.engine.cards import Card
from bjdesk.engine.rules import Rules
from bjdesk.players.books import Books
from bjdesk.storage.profile import Profile
from bjdesk.training.cells import cell_weights, deal
from bjdesk.training.queue import misses


def hard_deal(profile: Profile, rules: Rules, dice: random.Random) -> tuple[Card, Card, Card]:
    """The first card, the upcard and the second card, without suits. Hard and often-missed hands come more often."""
    weights = cell_weights(Books(rules, wait=False).chart(), misses(profile))
    (cell,) = dice.choices(list(weights), list(weights.values()))
    assert cell.row
    (first, second), upcard = deal(cell.row, cell.upcard, dice)
    return Card(first.rank), Card(upcard.rank), Card(second.rank)
