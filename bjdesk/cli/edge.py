"""`bjdesk edge`"""

import json
from typing import Annotated, Any

import typer

from bjdesk.analysis import api
from bjdesk.cli.options import RULES_HELP, JsonOption
from bjdesk.engine.cards import VALUE_NAMES
from bjdesk.engine.rules import Rules
from bjdesk.engine.side_bets import SIDE_BETS
from bjdesk.engine.words import format_rules
from bjdesk.files.rules_file import load_rules

_REMOVAL_HELP = "Add the effect of removing one card of each value."


def edge(
    rules: Annotated[
        list[str] | None, typer.Option("--rules", metavar="RULES", help=f"{RULES_HELP} Repeat it to compare.")
    ] = None,
    removal: Annotated[bool, typer.Option("--removal", help=_REMOVAL_HELP)] = False,
    as_json: JsonOption = False,
) -> None:
    """Give the exact value of a round off the top of the shoe, with the best play."""
    tables = [load_rules(text) for text in rules] if rules else [load_rules(None)]
    answers = (_answer(table, removal=removal) for table in tables)
    if as_json:
        for answer in answers:
            print(json.dumps(answer), flush=True)
    else:
        _show(list(answers))


def _answer(rules: Rules, *, removal: bool) -> dict[str, Any]:
    answer: dict[str, Any] = {"rules": format_rules(rules), "ev": api.edge(rules)}
    if rules.side_bets:
        answer["side_bets"] = {name: odds.ev for name, odds in api.side_bet_odds(rules).items()}
    if removal:
        answer["removal"] = dict(zip(VALUE_NAMES, api.effects_of_removal(rules), strict=True))
    return answer


def _show(answers: list[dict[str, Any]]) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Column, Table

    console = Console(highlight=False)
    headings = (Column(heading, justify="right") for heading in ("Player's value", "House edge"))
    edges = Table("Rules", *headings, box=box.SIMPLE_HEAD)
    for answer in answers:
        edges.add_row(answer["rules"], f"{answer['ev']:+.6f}", f"{-answer['ev']:.4%}")
        for name, value in answer.get("side_bets", {}).items():
            edges.add_row(f"  Side bet: {SIDE_BETS[name].title}", f"{value:+.6f}", f"{-value:.4%}")
    console.print(edges)
    if "removal" in answers[0]:
        headings = (Column(answer["rules"], justify="right") for answer in answers)
        effects = Table("Card removed", *headings, box=box.SIMPLE_HEAD)
        for name in VALUE_NAMES:
            effects.add_row(name, *(f"{answer['removal'][name]:+.4%}" for answer in answers))
        console.print("Change in the player's value when one card leaves the shoe", effects)
