"""`bjdesk history`"""

import contextlib
import json
import sys
from typing import Annotated, Any

import typer

from bjdesk import folders
from bjdesk.cli.options import JsonOption
from bjdesk.engine.money import DOLLAR, format_money
from bjdesk.files.exports.records import history_records, history_row
from bjdesk.storage.errors import left_out_text
from bjdesk.storage.profile import Profile
from bjdesk.text.names import isolated

ROUNDS_IN_TABLE = 50


def history(
    as_json: JsonOption = False,
    last: Annotated[
        int | None, typer.Option(min=1, max=10**12, metavar="N", help="Only the latest N rounds; the table shows 50.")
    ] = None,
) -> None:
    """List the rounds that you have played, oldest first."""
    with contextlib.closing(Profile.read(folders.home())) as profile:
        lines = history_records(profile, last or (None if as_json else ROUNDS_IN_TABLE))
        if as_json:
            for line in lines:
                print(json.dumps(line))
        else:
            _print_table(list(map(history_row, lines)))
    if profile.damaged:
        print(f"bjdesk: {left_out_text(profile.damaged)}", file=sys.stderr)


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
            Text(isolated(line["name"]) + (" (practice)" if line["practice"] else "")),
            line["hands"],
            line["actions"],
            line["dealer"],
            format_money(bet),
            format_money(net, signed=True),
            format_money(bankroll),
        )
    Console().print(table)
