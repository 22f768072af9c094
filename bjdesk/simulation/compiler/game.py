"""A plan's table and players as one GAME record."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from bjdesk.engine.rules import Rules
from bjdesk.simulation import layout
from bjdesk.simulation.chunks import cards_a_round
from bjdesk.simulation.compiler.drift import fill_drift
from bjdesk.simulation.compiler.hands import CARDS, Hands, hands_for, suit_bit
from bjdesk.simulation.compiler.players import (
    MOVES,
    fill_bets,
    fill_strategy,
    habit_row,
    longest_row,
    plays_at_random,
    situation_of,
)
from bjdesk.simulation.compiler.state_values import Edges, fill_worth
from bjdesk.simulation.layout import (
    ACE_CARD,
    BAND_COUNTS,
    MAX_CARDS,
    NO_CARD,
    RED_SEVEN,
    SEVEN_CARD,
    TEN_CARD,
    Array,
    Record,
)
from bjdesk.simulation.plan import SimulationPlan
from bjdesk.simulation.spots import Spots
from bjdesk.strategy.chart import row_of
from bjdesk.strategy.player import Player, slip_from
from bjdesk.strategy.seen_cards import is_red_seven


def has_room(rules: Rules, players: Sequence[Player]) -> bool:
    """Whether the kernel can tell apart all the hands that these rules and charts do."""
    return hands_for(rules, map(longest_row, players)).fit


def compile_game(plan: SimulationPlan, players: Sequence[Player]) -> Array:
    games, hands = compile_play(plan, players)
    if plan.adjust:
        add_luck(games, hands, drift=not plan.in_trips)
    return games


def compile_play(plan: SimulationPlan, players: Sequence[Player]) -> tuple[Array, Hands]:
    """All but the luck tables, which follow from the moves and so come after any change to them."""
    hands = hands_for(plan.rules, map(longest_row, players))
    games = layout.allocate(layout.GAME)
    game = games[0]
    _fill_hands(game, hands)
    spots = Spots(plan, players)
    _fill_table(game, plan, len(spots.seats))
    _fill_groups(game, spots)
    betting = plan.betting_of(0)
    if len(spots.seats) > 1 or betting.plays_from(entered=False) != betting.plays_from(entered=True):
        game["uses"] |= layout.COMPANY
    if plan.in_trips:
        game["uses"] |= layout.BANKROLL
    if any(player.mistake_rate or player.habits or plays_at_random(player) for player in players):
        game["uses"] |= layout.CHANCE
        _fill_choices(game, hands)
    _fill_seats(game, hands, plan, spots, players)
    return games, hands


def add_luck(games: Array, hands: Hands, *, drift: bool) -> None:
    game = games[0]
    game["uses"] |= layout.LUCK
    game["bands"] = np.abs(np.subtract.outer(np.arange(layout.GAUGES) - layout.ZERO_GAUGE, BAND_COUNTS) + 0.25).argmin(
        axis=1
    )
    stages = np.rint((np.arange(MAX_CARDS) - int(game["burn"])) / cards_a_round(int(game["seats"])))
    game["stages"] = stages.clip(0, layout.STAGES - 1)
    edges: dict[int, Edges] = {}
    for bettor in filter(lambda bettor: bettor["is_adjusted"], game["bettors"]):
        number = int(bettor["strategy"])
        if number not in edges:
            edges[number] = fill_worth(game, game["strategies"][number], hands)
        if drift:
            fill_drift(game, game["strategies"][number], bettor, edges[number])


def _fill_seats(game: Record, hands: Hands, plan: SimulationPlan, spots: Spots, players: Sequence[Player]) -> None:
    filled: list[Player] = []
    for place, (player, numbers) in enumerate(zip(players, spots.of_players, strict=True)):
        if (but_for_bets := replace(player, betting=players[0].betting)) not in filled:
            fill_strategy(game["strategies"][len(filled)], hands, player)
            filled.append(but_for_bets)
        for hand, number in enumerate(numbers):
            bettor = game["bettors"][number]
            fill_bets(bettor, plan.rules, plan.betting_of(place), hand)
            bettor["strategy"], bettor["owner"] = filled.index(but_for_bets), spots.owners[number]
            bettor["is_adjusted"] = place in plan.asked_seats
            bettor["counts_as_before"] = hand > 0 or (place > 0 and player.count == players[place - 1].count)


def _fill_groups(game: Record, spots: Spots) -> None:
    game["groups"] = len(spots.groups)
    for group, members in enumerate(spots.groups):
        game["members"][group, list(members)] = True


def _fill_hands(game: Record, hands: Hands) -> None:
    tables = {
        "after": hands.after,
        "halves": hands.halves,
        "given_up": hands.given_up,
        "costs": hands.costs,
        "endings": hands.endings,
        "dealer_after": hands.dealer_after,
        "dealer_hits": np.array([hands.rules.dealer_hits(hand) for hand in hands.dealer_states]),
        "awaits_dealer": hands.awaits_dealer,
        "payoffs": hands.payoffs,
    }
    for name, values in tables.items():
        game[name][tuple(map(slice, values.shape))] = values
    states = len(hands.states)
    game["after"][layout.STAY :, :states] = np.arange(states)[:, None]
    game["after"][layout.SURRENDER, :states] = hands.given_up[:, None]
    game["pays_by_suit"][:states] = np.ptp(hands.endings[0], axis=1) > 0
    game["upcards"] = np.arange(layout.LANES)
    for name in "after", "dealer_after", "upcards":
        game[name][..., RED_SEVEN] = game[name][..., SEVEN_CARD]


def _fill_table(game: Record, plan: SimulationPlan, seats: int) -> None:
    rules = plan.rules
    cards = [RED_SEVEN if is_red_seven(card) else card.value - 1 for card in rules.deck.cards] * rules.decks
    suits = np.array([suit_bit(card.suit) for card in rules.deck.cards] * rules.decks)
    game["cards"][: len(cards)], game["deck_size"] = cards | suits << layout.SUIT_SHIFT, rules.deck.size
    game["full"] = np.bincount(cards, minlength=layout.LANES)
    game["size"], game["burn"], game["cut"] = len(cards), rules.burn, rules.cut or 0
    game["reciprocals"][1:] = 1 / np.arange(1, MAX_CARDS + 1)
    game["peeks"], game["max_hands"], game["seats"] = rules.peeks, rules.max_hands, seats
    game["asks_early"] = [rules.asks_early_surrender(upcard) for upcard in CARDS]
    game["barred"] = NO_CARD
    if rules.peeks:
        game["barred"][[ACE_CARD, TEN_CARD]] = TEN_CARD, ACE_CARD
    game["min_bet"], game["max_bet"] = rules.min_bet, rules.bet_ceiling
    game["bankroll"], game["trip_rounds"] = plan.bankroll, plan.trip_rounds
    leave_below = plan.betting_of(0).leave_below
    game["leave_slot"] = 0 if leave_below is None else layout.ZERO_SLOT + leave_below
    game["key"] = np.array(divmod(plan.seed, 1 << 64)[::-1], np.uint64)


def _fill_choices(game: Record, hands: Hands) -> None:
    legal, legal_count, slips = game["legal"], game["legal_count"], game["slips"]
    slips[:] = layout.NO_SLIP
    for ask in hands.asks:
        situation = situation_of(hands.rules, ask)
        legal_count[ask.cell] = len(ask.legal)
        game["rows"][ask.cell] = habit_row(row_of(situation), early=ask.cell[0] == layout.EARLY)
        for place, action in enumerate(ask.legal):
            legal[(*ask.cell, place)] = MOVES[action]
            if slip := slip_from(action, situation):
                slips[(*ask.cell, MOVES[action])] = MOVES[slip]
