"""A count as the kernel reads it, and the shoes that go with each reading."""

import numpy as np

from bjdesk.engine.cards import Card
from bjdesk.simulation.layout import (
    ACE_CARD,
    MAX_CARDS,
    RED_SEVEN,
    SEVEN_CARD,
    SLOTS,
    VALUES,
    ZERO_SLOT,
    Array,
    Record,
)
from bjdesk.strategy.counts import HI_LO, Conversion, Count

_HALVES = 2  # a reading's tags are in half points
_GAUGE_POINT = 256
_UNSEEN = np.arange(MAX_CARDS + 1)


def fill_readings(strategy: Record, count: Count) -> None:
    """`count` is for the table's deck."""
    strategy["full_shares"] = np.divide(count.deck.counts(), count.deck.size)
    _fill_reading(strategy["for_play"], count, 0)
    _fill_reading(strategy["for_bet"], count, count.ace_side)
    _fill_gauge(strategy["gauge"], strategy["for_bet"], strategy["full_shares"])
    strategy["needs_gauge"] = count != HI_LO


def count_by_share(strategy: Record) -> Array:
    """How the gauge changes with each card's share of the shoe, by lane."""
    return np.asarray(strategy["gauge"]["tags"] * (-strategy["gauge"]["deck_size"] / _GAUGE_POINT))


def shares_by_count(strategy: Record) -> Array:
    """How each value's share of the shoe changes, on average, with the gauge."""
    weights, full = by_value(count_by_share(strategy)), strategy["full_shares"]
    return np.asarray(full * weights / (full @ weights**2 or 1))


def gauge_variance(strategy: Record, unseen: Array | float, earlier: float) -> Array:
    """Of the change in the gauge since `earlier` cards were unseen."""
    return np.asarray(strategy["full_shares"] @ by_value(count_by_share(strategy)) ** 2 * (1 / unseen - 1 / earlier))


def shoes_at(strategy: Record, gauges: Array) -> Array:
    """Each value's share of an average shoe at each of these readings of the gauge."""
    return np.asarray(strategy["full_shares"] + np.outer(gauges, shares_by_count(strategy)))


def slots_of(reading: Record, shares: Array, unseen: Array | int) -> Array:
    """About what the kernel would read in shoes of these shares."""
    points = shares @ by_value(reading["tags"]) * unseen
    slots = (reading["offsets"][unseen] - reading["deck_size"] * points) / reading["divisors"][unseen]
    if reading["truncates"]:
        slots += slots < ZERO_SLOT
    return np.asarray(slots.clip(0, SLOTS - 1).astype(int))


def by_value(lanes: Array) -> Array:
    values = lanes[:VALUES].astype(float)
    values[SEVEN_CARD] = (lanes[SEVEN_CARD] + lanes[RED_SEVEN]) / 2
    return values


def _fill_reading(reading: Record, count: Count, ace_side: int) -> None:
    """`Count.reading`, given that the running count is the pivot less the tags of the unseen cards."""
    tags = reading["tags"]
    tags[:VALUES] = np.multiply(count.tags, _HALVES)
    tags[[SEVEN_CARD, RED_SEVEN]] = [_HALVES * count.tag(Card("7", suit)) for suit in "sh"]
    tags[ACE_CARD] -= _HALVES * ace_side
    cards = np.array([count.estimated(unseen) for unseen in _UNSEEN.tolist()])
    if count.converts:
        offsets, divisors = (count.imbalance + (count.conversion is Conversion.ROUND) / 2) * cards, cards
    else:
        offsets, divisors = np.full_like(cards, count.deck.size * count.pivot), np.full_like(cards, count.deck.size)
    aces_due = ace_side * count.deck.counts()[ACE_CARD] * cards
    reading["offsets"] = _HALVES * (offsets - aces_due + ZERO_SLOT * divisors)
    reading["divisors"] = _HALVES * divisors
    reading["deck_size"] = count.deck.size
    reading["truncates"] = count.conversion is Conversion.TRUNCATE


def _fill_gauge(gauge: Record, for_bet: Record, full: Array) -> None:
    """The betting tags, balanced and brought to Hi-Lo's scale, as an exact true count."""
    lanes = [*range(VALUES), RED_SEVEN]
    tags = for_bet["tags"] - by_value(for_bet["tags"]) @ full
    spread = np.sqrt((full @ by_value(tags) ** 2) / (full @ np.square(HI_LO.tags)))
    gauge["tags"][lanes] = np.rint(tags[lanes] * _GAUGE_POINT / max(spread, 1 / 4))
    gauge["divisors"] = _GAUGE_POINT * _UNSEEN.clip(1)
    gauge["deck_size"] = for_bet["deck_size"]
    gauge["offsets"] = ZERO_SLOT * gauge["divisors"]
