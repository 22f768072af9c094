"""Rounds played two ways from the same place in the same shoe.

A host table plays the shoes. A trial goes back to where a round began by opening that shoe again on a second table.
"""

from typing import Any

import numpy as np

from bjdesk.compiled import inlined, kernel
from bjdesk.simulation.kernel.blocks import add_block, shoe_is_over, start_shoe, usual_end
from bjdesk.simulation.kernel.round import deal, make_offers, peek_finds_blackjack, place_bets, play_out
from bjdesk.simulation.kernel.shoe import count_slot, draw, force
from bjdesk.simulation.layout import EMPTY, HIT, TENTHS, WORTH_SCALE, Array, Record, boolean, int64

# The rows of a forced hand's moments.
FIRST, SECOND, DIFFERENCE, FREQUENCY = range(4)
INSURANCE_MARK = 0  # the mark that no index play has


@kernel
def play_forced(
    games: Array, tables: Array, first: int, count: int, cards: Array, slots: Array, offers: bool, moments: Array
) -> int:
    """Try `cards`, the last being the upcard, before every round. The games are the host's, then the two ways.

    Each trial is weighted by the chance of those cards, so that shoes count as often as they would deal the hand.
    """
    host, table, trial, trials = games[0], tables[0], tables[1], 0
    values = np.zeros(2)
    for shoe in range(first, first + count):
        start_shoe(host, table, shoe, usual_end(host), host.uses)
        values[:], weights, rounds = 0, 0.0, 0
        while not rounds or not shoe_is_over(host, table):
            for way in range(2):
                game = games[1 + way]
                _go_back(game, trial, shoe, int64(table.shoe.dealt))
                weight = _deal_forced(game, trial, cards)
                if not weight or not slots[count_slot(host.strategies[0].for_play, trial)]:
                    break
                if not offers and peek_finds_blackjack(game, trial):
                    break
                values[way] += weight * _play_on(game, trial, boolean(False), offers)
                weights += way * weight
                trials += way
            _play_round(host, table)
            rounds += 1
        table.rounds += rounds
        add_block(moments[FIRST], values[0], weights)
        add_block(moments[SECOND], values[1], weights)
        add_block(moments[DIFFERENCE], values[0] - values[1], weights)
        add_block(moments[FREQUENCY], weights, float(rounds))
    return trials


@kernel
def play_deviations(games: Array, tables: Array, first: int, count: int, moments: Array, uses: Array) -> None:
    """Replay by the chart alone, the second game, each round in which the first departs from it.

    The gain goes to the round's first departure. The last row of `moments` is the total. Both games must hold the
    same luck tables: the luck of the cards before the departure, which chose the round, then cancels.
    """
    host, table, trial = games[0], tables[0], tables[1]
    seat, gains = table.seats[0], np.zeros(len(uses))
    for shoe in range(first, first + count):
        start_shoe(host, table, shoe, usual_end(host), host.uses)
        gains[:], rounds = 0, 0
        while not rounds or not shoe_is_over(host, table):
            start, seat.mark = int64(table.shoe.dealt), 0
            value = _play_round(host, table)
            if seat.bet and seat.insured:
                gains[INSURANCE_MARK] += seat.bet * (seat.insurance_gain / TENTHS - seat.insurance_luck / WORTH_SCALE)
                uses[INSURANCE_MARK] += 1
            if seat.bet and seat.mark:
                _go_back(games[1], trial, shoe, start)
                gains[seat.mark] += seat.bet * (value - _play_round(games[1], trial))
                uses[seat.mark] += 1
            rounds += 1
        table.rounds += rounds
        for mark in range(len(gains)):
            add_block(moments[mark], gains[mark], float(rounds))
        add_block(moments[len(gains)], gains.sum(), float(rounds))


@inlined
def _go_back(game: Record, trial: Record, shoe: int, position: int) -> None:
    start_shoe(game, trial, shoe, position, game.uses)
    trial.shoe.dealt = position


@kernel
def _deal_forced(game: Record, trial: Record, cards: Array) -> Any:
    """Gives the chance that the cards came in this order."""
    place_bets(game, trial, game.uses)
    seat, chance = trial.seats[0], 1.0
    seat.state, trial.upcard = EMPTY, cards[-1]
    seat.suits[0] = seat.suits[1] = 0  # a forced hand is of mixed suits
    for card in cards:
        chance *= force(trial.shoe, card)
    for card in cards[:-1]:
        seat.state = game.after[HIT, seat.state, card]
    if game.peeks:
        trial.hole = draw(game, trial.shoe)
    return chance


@inlined
def _play_round(game: Record, table: Record) -> Any:
    return _play_on(game, table, boolean(True), boolean(True))


@kernel
def _play_on(game: Record, table: Record, deals: bool, offers: bool) -> Any:
    """Gives the seat's result in initial bets, less its luck. One function serves all, so it is compiled once."""
    if deals:
        place_bets(game, table, game.uses)
        deal(game, table, game.uses)
    if offers:
        make_offers(game, table, game.uses)
    play_out(game, table, game.uses)
    seat = table.seats[0]
    return seat.gain / TENTHS - seat.luck / WORTH_SCALE
