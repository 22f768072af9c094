"""`bjdesk history`"""

import contextlib
import json
from collections.abc import Iterator
from datetime import datetime
from typing import Annotated, Any

import typer

from bjdesk import folders
from bjdesk.cli.options import JsonOption
from bjdesk.engine.money import DOLLAR, format_money, to_dollars
from bjdesk.engine.words import format_rules
from bjdesk.storage.profile import Profile
from bjdesk.storage.rounds import StoredRound, human_rounds, read_round

ROUNDS_IN_TABLE = 50


def history(
    as_json: JsonOption = False,
    last: Annotated[
        int | None, typer.Option(min=1, max=10**12, metavar="N", help="Only the latest N rounds; the table shows 50.")
    ] = None,
) -> None:
    """List the rounds that you have played, oldest first."""
    with contextlib.closing(Profile.read(folders.home())) as profile:
        numbers = human_rounds(profile, last=last or (None if as_json else ROUNDS_IN_TABLE))
        lines = (line for number in numbers for line in _lines(read_round(profile, number)))
        if as_json:
            for line in lines:
                print(json.dumps(line))
        else:
            _print_table(list(lines))


def _lines(stored: StoredRound) -> Iterator[dict[str, Any]]:
    """One for each spot that a person played."""
    played = stored.record.replayed()
    bankrolls = dict(played.bankrolls)
    for seat, person, bet, _ in stored.record.spots:
        if person.human:
            spot = played.spots[seat]
            bankrolls[person.name] += spot.net
            yield {
                "round": stored.id,
                "time": datetime.fromtimestamp(stored.time).astimezone().isoformat(),
                "rules": format_rules(played.rules),
                "practice": stored.sitting.practice,
                "seat": seat + 1,
                "name": person.name,
                "bet": to_dollars(bet),
                "hands": [list(map(str, hand.cards)) for hand in spot.hands],
                "actions": " ".join(spot.actions),
                "dealer": list(map(str, played.dealer.cards)),
                "net": to_dollars(spot.net),
                "bankroll": to_dollars(bankrolls[person.name]),
            }


def _print_table(lines: list[dict[str, Any]]) -> None:
    from rich.console import Console
    from rich.table import Column, Table
    from rich.text import Text

    if not lines:
        print("No rounds have been played yet. Run bjdesk to open the table.")
        return
    money = (Column(title, justify="right") for title in ("Bet", "Net", "Bankroll"))
    table = Table("Round", "Player", "Cards", "Played", "Dealer", *money, box=None)
    for line in lines:
        bet, net, bankroll = (round(line[key] * DOLLAR) for key in ("bet", "net", "bankroll"))
        table.add_row(
            str(line["round"]),
            Text(line["name"] + (" (practice)" if line["practice"] else "")),
            " | ".join(map(" ".join, line["hands"])),
            line["actions"],
            " ".join(line["dealer"]),
            format_money(bet),
            format_money(net, signed=True),
            format_money(bankroll),
        )
    Console().print(table)
