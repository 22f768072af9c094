"""Roughly what every mistake open to a player would cost, from the values of an endless shoe at many counts."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from bjdesk.engine.actions import Action
from bjdesk.engine.cards import ACE
from bjdesk.simulation import layout
from bjdesk.simulation.compiler.count_slots import gauge_variance, shoes_at, slots_of
from bjdesk.simulation.compiler.game import compile_play
from bjdesk.simulation.compiler.hands import Hands
from bjdesk.simulation.compiler.players import MOVES, situation_of
from bjdesk.simulation.compiler.state_values import SWEEPS, hand_values, insurance_values, insures_at, move_odds
from bjdesk.simulation.layout import DOUBLE, EARLY, FREE, HIT, SPLIT, STAY, SURRENDER, Array, Record
from bjdesk.simulation.plan import SimulationPlan
from bjdesk.strategy.habits import Mistake, possible_mistakes
from bjdesk.strategy.player import Player

_DEPTHS = (np.arange(8) + 0.5) / 8  # of the way to the cut card
_DEVIATIONS = np.linspace(-2.75, 3.25, 13)  # of the count at each depth, in standard deviations
_FARTHEST_GAUGE = 15
_ABOVE_ZERO = 0.01  # or a rounding error could floor a fresh shoe to -1


class MistakeCosts(NamedTuple):
    """The cost of every mistake open to a player. For each round, if the mistake were made at every chance."""

    mistakes: list[Mistake]
    chances: Array
    costs: Array  # in initial bets, by mistake and the slot that the round was bet at


def mistake_costs(plan: SimulationPlan, player: Player) -> MistakeCosts:
    games, hands = compile_play(plan, [player])
    game, strategy = games[0], games[0]["strategies"][0]
    weights, shares, unseen = _shoes(game, strategy)
    slots = slots_of(strategy["for_play"], shares, unseen)
    sums: dict[Mistake, Array] = defaultdict(lambda: np.zeros((2, len(weights))))
    for mistake, chance, cost in _exposures(game, strategy, hands, shares, slots):
        sums[mistake] += chance, chance * cost
    chances, costs = np.stack(list(sums.values()), axis=1) * weights
    bet_slots = np.eye(layout.SLOTS)[slots_of(strategy["for_bet"], shares, unseen)]
    return MistakeCosts(list(sums), chances.sum(axis=1), costs @ bet_slots)


def _shoes(game: Record, strategy: Record) -> tuple[Array, Array, Array]:
    """A sample of the shoes that rounds start from: each one's weight, shares of the values and unseen cards."""
    size, played = int(game["size"]), max(int(game["cut"]) - int(game["burn"]), 0)
    unseen = np.repeat(size - (_DEPTHS * played).astype(int), len(_DEVIATIONS))
    deviations = np.tile(_DEVIATIONS, len(_DEPTHS))
    gauges = deviations * np.sqrt(gauge_variance(strategy, unseen, size)) + _ABOVE_ZERO
    weights = np.exp(-(deviations**2) / 2)
    return weights / weights.sum(), shoes_at(strategy, gauges.clip(-_FARTHEST_GAUGE, _FARTHEST_GAUGE)), unseen


def _exposures(
    game: Record, strategy: Record, hands: Hands, shares: Array, slots: Array
) -> Iterator[tuple[Mistake, Array, Array]]:
    """By shoe, how often a round offers the mistake and what it then costs."""
    states = len(hands.states)
    odds = {mode: move_odds(game, strategy, mode, states, slots) for mode in (FREE, EARLY)}
    values = hand_values(game, hands, shares, odds[FREE])
    given_up = values.ends[:, :, hands.given_up]
    worths = {
        FREE: {
            HIT: values.played @ values.steps,
            DOUBLE: values.doubled,
            STAY: values.ends,
            SPLIT: values.played[:, :, hands.halves].sum(axis=2),
            SURRENDER: given_up,
        },
        EARLY: {STAY: values.unpeeked, SURRENDER: given_up},
    }
    onward = values.steps.transpose(0, 2, 1)
    dealt = shares[:, :, None] * (onward[:, [layout.EMPTY]] @ onward)
    in_play = dealt * (1 - odds[EARLY][SURRENDER]) * (1 - values.chance[:, :, None])
    visits = {EARLY: dealt, FREE: _visits(hands, in_play, odds[FREE], onward, shares)}
    for ask in (ask for ask in hands.asks if ask.cell[0] in visits):
        mode, cell, situation = ask.cell[0], np.s_[:, ask.cell[1], ask.cell[2]], situation_of(hands.rules, ask)
        counted = strategy["moves"][ask.cell] == layout.BY_COUNT
        moves = set(strategy["counted_moves"][ask.cell].tolist()) if counted else {int(strategy["moves"][ask.cell])}
        for planned in (action for action in ask.legal if MOVES[action] in moves):
            chance = visits[mode][cell] * odds[mode][MOVES[planned]][cell]
            for mistake in possible_mistakes(planned, situation):
                yield mistake, chance, worths[mode][MOVES[planned]][cell] - worths[mode][MOVES[mistake.taken]][cell]
    if hands.rules.insurance:
        aces, insures = shares[:, layout.ACE_CARD], insures_at(strategy, hands, slots)
        if strategy["insures_exactly"]:
            insures = insurance_values(shares) > 0
        gain = insurance_values(shares) / aces
        yield Mistake(None, ACE, Action.INSURE, Action.DECLINE), aces * insures, gain
        yield Mistake(None, ACE, Action.DECLINE, Action.INSURE), aces * (1 - insures), -gain


def _visits(hands: Hands, arriving: Array, odds: Array, onward: Array, shares: Array) -> Array:
    """How often a round passes through each state, by shoe and upcard."""
    states = len(hands.states)
    halves, visits = np.eye(states)[hands.halves].sum(axis=0), np.zeros_like(arriving)
    for _ in range(SWEEPS):
        visits += arriving
        arriving = (arriving * odds[HIT]) @ onward + (arriving * odds[SPLIT]) @ halves
    if hands.rules.variant.rescue:  # only then has a doubled hand a choice left
        doubling = visits * odds[DOUBLE]
        for card, after in enumerate(hands.after[DOUBLE].T):
            visits += (doubling * shares[:, card, None, None]) @ np.eye(states)[after]
    return visits
