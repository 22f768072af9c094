"""`bjdesk script`"""

import difflib
from collections import deque
from dataclasses import replace
from typing import Annotated, Any, NamedTuple

import typer

from bjdesk.cli.json_lines import Request, answer_lines, check_keys, text_field
from bjdesk.engine.actions import Action, parse_actions
from bjdesk.engine.cards import format_cards, parse_cards
from bjdesk.engine.errors import InputError
from bjdesk.engine.money import DOLLAR, MAX_DOLLARS, to_cents, to_dollars
from bjdesk.engine.round import Round, Spot
from bjdesk.engine.rules import MAX_SEATS, Rules
from bjdesk.engine.streams import check_seed, fresh_seed
from bjdesk.files.player_file import load_player
from bjdesk.files.rules_file import load_rules
from bjdesk.players.chart_source import ChartSource
from bjdesk.strategy.counts import HI_LO
from bjdesk.strategy.player import Player
from bjdesk.strategy.table import Seat, Table

AMPLE = 100 * MAX_DOLLARS * DOLLAR
_KEYS = ("rules", "cards", "seats", "seed")


class _Part(NamedTuple):
    seat: Seat
    bet: int
    bankroll: int
    actions: deque[Action]
    side_bets: dict[str, int]
    double_for: int | None


def script(file: Annotated[str, typer.Argument(help="JSON lines; - is standard input.")]) -> None:
    """Play forced rounds: one JSON line in, one out."""
    answer_lines(file, play_line)


def play_line(request: Request) -> dict[str, Any]:
    # A line may carry notes of its own, but a misspelt "cards" must not pass for a random deal.
    check_keys({key: None for key in request if difflib.get_close_matches(key.lower(), _KEYS, cutoff=0.75)}, _KEYS)
    rules = replace(load_rules(text_field(request, "rules")), min_bet=DOLLAR, max_bet=None)
    seats = request.get("seats")
    if not isinstance(seats, list) or not 1 <= len(seats) <= MAX_SEATS:
        raise InputError(f'"seats" must be a list of 1 to {MAX_SEATS} seats')
    parts = [_read_seat(f"seat {number}", seat, rules) for number, seat in enumerate(seats, 1)]
    table = Table(
        rules,
        [part.seat for part in parts],
        {part.seat.owner: part.bankroll for part in parts},
        check_seed(request.get("seed", fresh_seed())),
        forced=parse_cards(text_field(request, "cards") or ""),
    )
    played = _play(table, parts)
    return {
        "seats": [_spot_answer(spot) for spot in played.spots.values()],
        "dealer": list(map(str, played.dealer.cards)),
        "running_count": int(sum(map(HI_LO.tag, table.view.cards))),
    }


def _spot_answer(spot: Spot) -> dict[str, Any]:
    answer = {"net": to_dollars(spot.net), "hands": [list(map(str, hand.cards)) for hand in spot.hands]}
    side_nets = {name: to_dollars(net) for name, net in spot.side_nets.items()}
    return {**answer, "side_bets": side_nets} if side_nets else answer


def _read_seat(name: str, seat: object, rules: Rules) -> _Part:
    try:
        if not isinstance(seat, dict) or "bet" not in seat:
            raise InputError('a seat looks like {"bet": 10, "actions": "H S"}')
        check_keys(seat, ("bet", "actions", "strategy", "bankroll", "name", "side_bets", "double_for"))
        bet = to_cents(seat["bet"], "the bet")
        side_bets = _side_bets(seat.get("side_bets"), bet, rules)
        double_for = None if seat.get("double_for") is None else to_cents(seat["double_for"], '"double_for"')
        if refusal := rules.bet_refusal(bet):
            raise InputError(refusal)
        bankroll = AMPLE if seat.get("bankroll") is None else to_cents(seat["bankroll"], "the bankroll")
        strategy, actions = text_field(seat, "strategy"), parse_actions(text_field(seat, "actions") or "")
        if strategy is not None and actions:
            raise InputError('give "actions" or "strategy", not both')
        if double_for is not None and Action.DOUBLE not in actions:
            raise InputError('"double_for" needs a D among the "actions"')
        player = None if strategy is None else _player(strategy, rules)
    except InputError as error:
        raise InputError(f"{name}: {error}") from None
    return _Part(Seat(name, player), bet, bankroll, deque(actions), side_bets, double_for)


def _side_bets(given: object, bet: int, rules: Rules) -> dict[str, int]:
    if given is None:
        return {}
    if not isinstance(given, dict):
        raise InputError('"side_bets" looks like {"pairs": 5}')
    stakes = {name.lower(): to_cents(dollars, f"the side bet {name!r}") for name, dollars in given.items()}
    if len(stakes) < len(given):
        raise InputError('"side_bets" names a bet twice: keep one of them')
    for name, stake in stakes.items():
        if refusal := rules.side_bet_refusal(name, stake or DOLLAR, bet):  # a stake of 0 is no bet
            raise InputError(refusal)
    return stakes


def _player(strategy: str, rules: Rules) -> Player:
    spec = load_player(strategy, rules).spec
    if spec.asks:
        raise InputError(f'{strategy} asks a person about some hands: give "actions" instead')
    return spec.player(ChartSource(rules))


def _play(table: Table, parts: list[_Part]) -> Round:
    bets = {number: part.bet for number, part in enumerate(parts)}
    table.deal(bets, side_bets={number: part.side_bets for number, part in enumerate(parts)})
    assert table.round
    table.play_computers()
    while decision := table.decision:
        part = parts[decision.seat]
        where = f"{part.seat.owner} holds {format_cards(decision.turn.hand.cards)}"
        legal = " ".join(decision.legal)
        if not part.actions:
            raise InputError(f"{where} and has no action left: add one of {legal}")
        action = part.actions.popleft()
        if refusal := table.round.refusal(action):
            raise InputError(f"{where} and {action} is not among {legal}. {refusal}")
        amount = part.double_for if action is Action.DOUBLE else None
        if refusal := table.round.refusal(action, amount):
            raise InputError(f'{where} and "double_for" does not fit. {refusal}')
        table.act(action, amount)
        table.play_computers()
    for part in parts:
        if part.actions:
            raise InputError(f"{part.seat.owner} has actions left over: remove {' '.join(part.actions)}")
    return table.round
