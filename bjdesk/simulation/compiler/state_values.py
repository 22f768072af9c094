"""Rough values of a round at each of its states, from which the kernel measures the luck of a card.

They are for an endless shoe, made as rich or poor as each of a few readings of the gauge. An error here costs
precision, never accuracy. The first axis of every array is the shoe.
"""

from typing import NamedTuple

import numpy as np

from bjdesk.simulation import layout
from bjdesk.simulation.compiler.count_slots import shoes_at, slots_of
from bjdesk.simulation.compiler.hands import Hands
from bjdesk.simulation.layout import ACTIONS, BAND_COUNTS, DOUBLE, EMPTY, HIT, TENTHS, VALUES, Array, Record

SWEEPS = 8  # hands that take more cards than this are too rare to matter
_NUDGE = 0.01
_EVEN_BAND = BAND_COUNTS.index(0)


class Edges(NamedTuple):
    at_bands: Array  # the value of a round at each of BAND_COUNTS
    by_share: Array  # how it changes with each card's share of the shoe


class StateValues(NamedTuple):
    """Rough values of a round at each of its states.

    By shoe, upcard and state, and given that the peek finds nothing unless they say otherwise.
    """

    dealer_card: Array  # by shoe, ending, the dealer's state and the next card
    chance: Array  # by shoe and upcard, that the peek finds a blackjack
    blackjack: Array  # if it does
    ends: Array  # of staying
    doubled: Array
    played: Array  # as the strategy plays on
    unpeeked: Array  # the same, before the peek
    steps: Array  # by shoe, the chance that a card leads to one state from another


def fill_worth(game: Record, strategy: Record, hands: Hands) -> Edges:
    full = strategy["full_shares"]
    bands, nudged = len(BAND_COUNTS), full + _NUDGE * (np.eye(VALUES) - full)
    # Flooring puts the middle of a true count half a point above its name.
    shares = np.vstack([shoes_at(strategy, np.add(BAND_COUNTS, 0.5)), nudged])
    usually_unseen = int(game["size"]) - int(game["cut"]) * 2 // 3
    slots = slots_of(strategy["for_play"], shares[:bands], usually_unseen)[[*range(bands), *[_EVEN_BAND] * VALUES]]
    tables = _worths(game, strategy, hands, shares, slots)
    for name, values in tables.items():
        scaled = np.rint(values[:bands] * layout.WORTH_SCALE).clip(-(2**15), 2**15 - 1)
        table = strategy["worth"][name]
        table[tuple(map(slice, scaled.shape))] = scaled
        if name != "blackjack":
            table[..., layout.RED_SEVEN] = table[..., layout.SEVEN_CARD]
    edges = _mean(tables["first_card"], shares) + insures_at(strategy, hands, slots) * insurance_values(shares)
    return Edges(edges[:bands], (edges[bands:] - edges[bands:] @ full) / _NUDGE)


def insures_at(strategy: Record, hands: Hands, slots: Array) -> Array:
    return np.asarray(strategy["insures"][hands.asks[0].cell[2], slots])


def insurance_values(shares: Array) -> Array:
    """What always insuring adds to a round."""
    return np.asarray(shares[:, layout.ACE_CARD] * (3 * shares[:, layout.TEN_CARD] - 1) / 2)


def hand_values(game: Record, hands: Hands, shares: Array, odds: Array) -> StateValues:
    """`odds` are those of each move where the seat is free to make any."""
    states, after = len(hands.states), hands.after
    dealer_card = _dealer_values(hands, shares)[:, :, hands.dealer_after]
    ends, blackjack, chance = _values_at_the_hole(game, hands, shares, dealer_card)
    finished = odds[layout.STAY] * ends + odds[layout.SURRENDER] * ends[:, :, hands.given_up]
    doubled = _mean(finished[:, :, after[DOUBLE]], shares)
    settled = finished + odds[DOUBLE] * doubled
    # As a matrix, a card is one product in place of ten look-ups.
    steps = np.einsum("hcs,bc->bsh", np.eye(states)[after[HIT]], shares)
    values = ends
    for _ in range(SWEEPS):
        values = settled + odds[HIT] * (values @ steps) + odds[layout.SPLIT] * values[:, :, hands.halves].sum(axis=2)
    unpeeked = values + chance[:, :, None] * (blackjack - values)
    return StateValues(dealer_card, chance, blackjack, ends, doubled, values, unpeeked, steps)


def _worths(game: Record, strategy: Record, hands: Hands, shares: Array, slots: Array) -> dict[str, Array]:
    states, after = len(hands.states), hands.after
    values = hand_values(game, hands, shares, move_odds(game, strategy, layout.FREE, states, slots))
    gives_up = move_odds(game, strategy, layout.EARLY, states, slots)[layout.SURRENDER]
    unpeeked = values.unpeeked + gives_up * (-0.5 - values.unpeeked)
    card = np.stack([values.played[:, :, after[HIT]], values.played[:, :, after[DOUBLE]]], axis=1)
    firsts = after[HIT, EMPTY]
    card[:, HIT][:, :, firsts] = unpeeked[:, :, after[HIT, firsts]]
    upcard = _mean(card[:, HIT], shares).transpose(0, 2, 1)
    return {
        "first_card": _mean(upcard[:, firsts], shares),
        "upcard": upcard,
        "card": card,
        "dealer_card": values.dealer_card,
        "blackjack": (values.blackjack - values.played) * (values.chance[:, :, None] > 0),
    }


def _mean(values: Array, shares: Array) -> Array:
    """Over the next card, which is the last axis."""
    return np.asarray(np.einsum("b...c,bc->b...", values, shares))


def _dealer_values(hands: Hands, shares: Array) -> Array:
    """By ending and the dealer's state."""
    values = np.broadcast_to(hands.payoffs / TENTHS, (len(shares), *hands.payoffs.shape))
    for _ in range(SWEEPS):
        values = _mean(values[:, :, hands.dealer_after], shares)
    return values


def _values_at_the_hole(game: Record, hands: Hands, shares: Array, dealer_card: Array) -> tuple[Array, Array, Array]:
    """A finished hand's value by upcard and state if the peek finds nothing, and if it does; then that chance."""
    found = game["barred"][:, None] == np.arange(VALUES)
    by_hole = dealer_card[:, hands.endings[0, :, 0]][:, :, hands.dealer_after[EMPTY]].transpose(0, 2, 1, 3)
    chance = shares @ found.T
    clear = _mean(by_hole * ~found[:, None], shares) / (1 - chance[:, :, None])
    return clear, (by_hole * found[:, None]).sum(axis=-1), chance


def move_odds(game: Record, strategy: Record, mode: int, states: int, slots: Array) -> Array:
    """The chance of each move, by shoe, upcard and state. Mistakes are left out."""
    fixed, counted = strategy["moves"][mode, :, :states], strategy["counted_moves"][mode, :, :states]
    moves = np.where(fixed == layout.BY_COUNT, counted[:, :, slots].transpose(2, 0, 1), fixed)
    legal, choices = game["legal"][mode, :, :states], game["legal_count"][mode, :, :states]
    listed = np.arange(ACTIONS) < choices[:, :, None]
    at_random = [((legal == move) & listed).sum(axis=-1) / choices.clip(1) for move in range(ACTIONS)]
    return np.array([np.where(moves == layout.AT_RANDOM, at_random[move], moves == move) for move in range(ACTIONS)])
