"""How closely a count's tags follow what each card is really worth: 1 is perfectly, 0 is not at all."""

import statistics

from bjdesk.engine.cards import DECK, TEN
from bjdesk.strategy.counts import Count

# What taking a card from the deck adds to a round's value in 1D S17 NDAS, the game by which counts are compared.
# They are the analyzer's figures, kept here so that the window need not load it.
EFFECTS_OF_REMOVAL = (
    -0.0058463, 0.0039429, 0.0045628, 0.0058246, 0.0074466, 0.0045250, 0.0030822, 0.0002625, -0.0014805, -0.0047543,
)  # fmt: skip


def betting_correlation(count: Count) -> float:
    """Of the tags alone, without an ace side count."""
    return _correlation(count, [EFFECTS_OF_REMOVAL[card.value - 1] for card in DECK])


def insurance_correlation(count: Count) -> float:
    return _correlation(count, [card.value != TEN for card in DECK])


def _correlation(count: Count, effects: list[float]) -> float:
    """A red seven's tag is averaged with a black one's, as published figures have it."""
    return statistics.correlation([count.tags[card.value - 1] for card in DECK], effects)
