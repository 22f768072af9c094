"""A table's short words, such as `6D H17 LS`, spelt out."""

from bjdesk.engine.rules import Rules
from bjdesk.engine.words import format_rules

_PHRASES = {
    "1D": "1 deck",
    **{f"{decks}D": f"{decks} decks" for decks in range(2, 9)},
    "S17": "dealer stands on soft 17",
    "H17": "dealer hits soft 17",
    "D9": "doubling on 9 to 11",
    "D10": "doubling on 10 or 11",
    "ND": "no doubling",
    "DAS": "doubling after a split",
    "NDAS": "no doubling after a split",
    "SP1": "no splitting",
    "SP2": "one split",
    "SP3": "splits to three hands",
    "RSA": "aces split again",
    "HSA": "split aces may hit",
    "LS": "late surrender",
    "ES": "early surrender",
    "ES10": "early surrender but not against an ace",
    "ENHC": "no hole card",
    "OBO": "no hole card but only the first bet at risk",
    **{payout: f"blackjack pays {payout.replace(':', ' to ')}" for payout in ("6:5", "1:1", "2:1")},
    **{f"CHARLIE{cards}": f"{cards} cards win" for cards in range(5, 8)},
    "NINS": "no insurance",
    "DFL": "doubling for less",
}


def short_rules(rules: Rules) -> str:
    """The table's words. A counter looks for DAS, so it is written wherever it counts, though it is the default."""
    words = format_rules(rules).split()
    if rules.double_after_split and not {"ND", "SP1"} & set(words):
        words.insert(3 if {"D9", "D10"} & set(words) else 2, "DAS")
    return " ".join(words)


def rules_text(rules: Rules) -> str:
    """6 decks, dealer hits soft 17, doubling after a split. The shuffle and the limits are left out."""
    phrases = [_PHRASES[word] for word in short_rules(rules).split() if word in _PHRASES]
    variant = [] if rules.classic else [rules.variant.title]
    side_bets = [f"the side bet {bet.title}" for bet in rules.side_bets]
    house_rule = [f"the house rule {rules.house_name}"] if rules.house_name else []
    return ", ".join([*variant, *phrases, *side_bets, *house_rule])
