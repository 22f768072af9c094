"""`bjdesk chart`"""

from typing import Annotated

import typer

from bjdesk.cli.options import RulesOption
from bjdesk.engine.cards import VALUE_NAMES
from bjdesk.engine.words import format_rules
from bjdesk.files.rules_file import load_rules
from bjdesk.players.charts import chart_for
from bjdesk.strategy.chart import STANDARD_ROWS, UPCARDS, Chart

_COLOURS = {"H": "", "S": "yellow", "D": "green", "P": "cyan", "R": "magenta"}
_KEY = "H hit, S stay, D double, P split, R surrender; a small letter is what to do where the first is not allowed."
_FULL_KEY = "A row such as H16/3 holds from that many cards, until a row with more takes over."


def chart(
    rules: RulesOption = None,
    as_csv: Annotated[bool, typer.Option("--csv", help="Write CSV, for programs and spreadsheets.")] = False,
    full: Annotated[bool, typer.Option("--full", help="Add the rows for longer hands and unsplit pairs.")] = False,
) -> None:
    """Give the basic strategy chart for a table's rules."""
    table = load_rules(rules)
    strategy = chart_for(table)
    if as_csv:
        print(strategy.to_csv(full=full), end="")
    else:
        _show(f"Basic strategy for {format_rules(table)}", strategy, full=full)


def _show(title: str, strategy: Chart, *, full: bool) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    extra = sorted(row for row in strategy.rows if row not in STANDARD_ROWS)
    sections = [[row for row in STANDARD_ROWS if row.kind == kind] for kind in "HSP"] + [extra] * full
    table = Table("Hand", *(VALUE_NAMES[upcard - 1] for upcard in UPCARDS), box=box.SIMPLE)
    for rows in sections:
        for row in rows:
            table.add_row(str(row), *(Text(cell, _COLOURS[cell[0]]) for cell in strategy.rows[row]))
        table.add_section()
    console = Console(highlight=False)
    console.print(title, table, _KEY)
    if any(row.cards > 2 for row in extra):
        console.print(_FULL_KEY if full else "Some hands of three or more cards play differently: see --full.")
