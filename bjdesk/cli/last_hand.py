"""`bjdesk last-hand`"""

import json
import re
from collections.abc import Mapping
from typing import Annotated

import typer

from bjdesk.cli.options import JsonOption, RulesOption
from bjdesk.cli.run_console import print_columns
from bjdesk.cli.tournament import AdvanceOption
from bjdesk.engine.actions import Action
from bjdesk.engine.cards import parse_cards
from bjdesk.engine.errors import InputError
from bjdesk.engine.money import format_money, to_cents, to_dollars
from bjdesk.engine.words import format_rules
from bjdesk.files.rules_file import load_rules
from bjdesk.text.hands import ACTION_NAMES, situation_text
from bjdesk.text.numbers import plural
from bjdesk.tournament.chance import Chance
from bjdesk.tournament.last_hand import LastHand, LastHandOdds, solve

_OPEN = "?"
_AMOUNT = re.compile(r"\$?([0-9]{1,12}|[0-9]{1,3}(,[0-9]{3}){1,3})(\.[0-9]{1,6})?")
_CHIPS_HELP = "Each seat's chips before the bets, in order of play, as in '1000 1100'."
_BETS_HELP = "Each seat's bet; one may be ? to find the best."
_CARDS_HELP = "The deal: a card for each seat, the upcard, and another for each seat."


def last_hand(
    rules: RulesOption = None,
    chips: Annotated[str, typer.Option("--chips", metavar="DOLLARS", help=_CHIPS_HELP)] = "",
    bets: Annotated[str, typer.Option("--bets", metavar="DOLLARS", help=_BETS_HELP)] = "",
    cards: Annotated[str, typer.Option("--cards", metavar="CARDS", help=_CARDS_HELP)] = "",
    advance: AdvanceOption = 1,
    as_json: JsonOption = False,
) -> None:
    """Give each seat's chance to advance on the last hand of a tournament."""
    if not chips.strip() or not bets.strip():
        raise InputError('give the chips and the bets of each seat, as in: --chips "1000 1100" --bets "500 ?"')
    hand = LastHand(
        load_rules(rules),
        tuple(_cents(word, "--chips") for word in _words(chips)),
        tuple(None if word == _OPEN else _cents(word, "--bets") for word in _words(bets)),
        advance,
        parse_cards(cards),
    )
    odds = solve(hand)
    if as_json:
        print(json.dumps(_fields(hand, odds)))
    else:
        _show(hand, odds)


def _words(text: str) -> list[str]:
    """Where spaces part the amounts, a comma within one marks its thousands."""
    words = [word.strip(",") for word in text.split()]
    return [word for word in (words[0].split(",") if len(words) == 1 else words) if word]


def _cents(word: str, flag: str) -> int:
    if not _AMOUNT.fullmatch(word):
        raise InputError(f"{word!r} in {flag} is not an amount: give dollars for each seat, as in '1000 1012.50'")
    return to_cents(float(word.lstrip("$").replace(",", "")), f"an amount in {flag}")


def _fields(hand: LastHand, odds: LastHandOdds) -> dict[str, object]:
    fields: dict[str, object] = {
        "chances": [chance.value for chance in odds.chances],
        "chances_se": [chance.error for chance in odds.chances],
    }
    if None in hand.bets:
        fields["best_bet"] = to_dollars(odds.bets[hand.bets.index(None)])
    for key, chances in ("offer", odds.offer), ("actions", odds.plays):
        if chances:
            fields[key] = {_key(action): chance.value for action, chance in chances.items()}
            fields[f"{key}_se"] = {_key(action): chance.error for action, chance in chances.items()}
    return fields


def _key(action: Action) -> str:
    """As `bjdesk ev` has it."""
    return "stand" if action is Action.STAY else action.name.lower()


def _show(hand: LastHand, odds: LastHandOdds) -> None:
    print(f"The last hand at {format_rules(hand.rules)}, for {plural(hand.places, 'place')}\n")
    seats = enumerate(zip(hand.chips, odds.bets, odds.chances, strict=True), 1)
    rows = [(str(seat), format_money(chips), format_money(bet), str(chance)) for seat, (chips, bet, chance) in seats]
    print_columns([("Seat", "Chips", "Bet", "Advances"), *rows])
    if None in hand.bets:
        seat = hand.bets.index(None)
        print(f"\nThe best bet for seat {seat + 1} is {format_money(odds.bets[seat])}.")
    if odds.offer:
        _show_actions("Seat 1, before the play", odds.offer)
    if odds.plays:
        _show_actions(f"Seat 1: {situation_text(hand.situation())}", odds.plays)
    if odds.offer and hand.rules.peeks:
        print("\nThe plays are given that all decline, and that the dealer has no blackjack.")
    if any(chance.error for chance in (*odds.chances, *odds.plays.values())):
        print("\nA figure with a margin is sampled, and the margin is 95%.")


def _show_actions(title: str, chances: Mapping[Action, Chance]) -> None:
    most = max(chance.value for chance in chances.values())
    rows = [(ACTION_NAMES[action], str(chance), "best" * (chance.value == most)) for action, chance in chances.items()]
    print(f"\n{title}")
    print_columns([("Action", "Advances", ""), *rows])
