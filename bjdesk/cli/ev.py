"""`bjdesk ev`"""

import json
import re
from collections import Counter
from collections.abc import Sequence
from typing import Annotated, Any

import typer

from bjdesk.analysis.api import hand_values
from bjdesk.analysis.results import HandValues
from bjdesk.cli.json_lines import Request, answer_lines, check_keys, text_field
from bjdesk.cli.options import JsonOption, RulesOption
from bjdesk.engine.cards import ACE, TEN, Card, format_cards, parse_cards, split_words
from bjdesk.engine.errors import InputError
from bjdesk.engine.rules import Rules
from bjdesk.engine.words import format_rules
from bjdesk.files.rules_file import load_rules

_UNSEEN_HELP = "Ten counts, aces to tens, without the hand and the upcard but with the hole card."
_BATCH_HELP = "JSON lines of rules, hand, up and unseen; - is standard input."


def ev(
    rules: RulesOption = None,
    hand: Annotated[str | None, typer.Option("--hand", metavar="CARDS", help="The hand, as in '8 8'.")] = None,
    up: Annotated[str | None, typer.Option("--up", metavar="CARD", help="The dealer's upcard.")] = None,
    unseen: Annotated[str | None, typer.Option("--unseen", metavar="COUNTS", help=_UNSEEN_HELP)] = None,
    batch: Annotated[str | None, typer.Option("--batch", metavar="FILE", help=_BATCH_HELP)] = None,
    as_json: JsonOption = False,
) -> None:
    """Give the exact value of each action for a hand."""
    if batch is not None:
        if (hand, up, unseen) != (None, None, None):
            raise InputError("--batch takes its hands from the file: leave out --hand, --up and --unseen")
        answer_lines(batch, lambda request: _answer(request, rules))
        return
    if hand is None or up is None:
        raise InputError('give a hand and an upcard, as in: --hand "8 8" --up T')
    table = load_rules(rules)
    values = _values(table, hand, up, None if unseen is None else _parse_counts(unseen))
    if as_json:
        print(json.dumps(_fields(values)))
    else:
        _show(table, parse_cards(hand), parse_cards(up)[0], values)


def _answer(request: Request, default_rules: str | None) -> dict[str, Any]:
    check_keys(request, ("rules", "hand", "up", "unseen"))
    rules, hand, unseen = text_field(request, "rules"), text_field(request, "hand"), request.get("unseen")
    up = str(request["up"]) if type(request.get("up")) is int else text_field(request, "up")
    if hand is None or up is None:
        raise InputError('a line looks like {"rules": "6D H17", "hand": "8 8", "up": "T"}')
    if isinstance(unseen, str):
        unseen = _parse_counts(unseen)
    if unseen is not None and not isinstance(unseen, list):
        raise InputError('"unseen" must be a list of ten counts, from aces to tens')
    return _fields(_values(load_rules(default_rules if rules is None else rules), hand, up, unseen))


def _values(rules: Rules, hand: str, up: str, unseen: Sequence[int] | None) -> HandValues:
    cards, upcards = parse_cards(hand), parse_cards(up)
    if len(upcards) != 1:
        raise InputError(f"the upcard must be one card, such as T, not {up!r}")
    for card, copies in Counter(cards + upcards).items():
        if card.suit and copies > rules.decks:
            raise InputError(f"{card} appears {copies} times, more than once for each deck: change a suit")
    return hand_values(rules, [card.value for card in cards], upcards[0].value, unseen, cards + upcards)


def _parse_counts(text: str) -> list[int]:
    words = split_words(text)
    for word in words:
        if not re.fullmatch("[0-9]{1,9}", word):
            raise InputError(f"{word!r} is not a count of cards: give ten whole numbers, from aces to tens")
    return list(map(int, words))


def _fields(values: HandValues) -> dict[str, Any]:
    return {**values.plays, "best": values.best}


def _show(rules: Rules, hand: Sequence[Card], upcard: Card, values: HandValues) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table

    plays = Table("Action", box=box.SIMPLE_HEAD)
    plays.add_column("Initial bets", justify="right")
    plays.add_column("")
    for name, value in values.plays.items():
        if value is not None and (name != "split_once" or value != values.split):
            label, best = name.replace("_", " ").capitalize(), name == values.best
            plays.add_row(label, f"{value:+.6f}", "best" if best else "", style="bold" if best else None)
    if values.insurance is not None:
        plays.add_row("Insurance", f"{values.insurance:+.6f}", "side bet")

    odds = {str(total): chance for total, chance in values.dealer.totals.items()} | {"Bust": values.dealer.bust}
    if values.dealer.blackjack:
        odds["Blackjack"] = values.dealer.blackjack
    dealer = Table("Dealer ends on", box=box.SIMPLE_HEAD)
    for outcome in odds:
        dealer.add_column(outcome, justify="right")
    dealer.add_row("Chance", *(f"{chance:.1%}" for chance in odds.values()))

    console = Console(highlight=False)
    console.print(f"{format_cards(hand)} against {upcard}, {format_rules(rules)}", plays, dealer)
    if rules.peeks and upcard.value in (ACE, TEN):
        console.print("Plays and odds are given that the dealer has no blackjack.")
    if values.surrender is not None and rules.asks_early_surrender(upcard):
        console.print("Early surrender also escapes that blackjack, so it can be best with a lower figure.")
