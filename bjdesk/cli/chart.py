"""`bjdesk chart`"""

import sys
from typing import Annotated

import typer

from bjdesk.analysis.checks import check_rules
from bjdesk.cli.options import RulesOption
from bjdesk.cli.sheet_files import AssumeOption, ReadOption, check_assumed, file_names, read_part
from bjdesk.engine.cards import VALUE_NAMES
from bjdesk.engine.rules import Rules
from bjdesk.engine.words import format_rules
from bjdesk.files.rules_file import load_rules
from bjdesk.files.sheets.wording import listed
from bjdesk.players.charts import chart_for
from bjdesk.strategy.chart import DOUBLED, STANDARD_ROWS, UPCARDS, Chart, Grid

_COLOURS = {"S": "yellow", "D": "green", "P": "cyan", "R": "magenta"}
_KEY = "H hit, S stay, D double, P split, R surrender; a small letter is what to do where the first is not allowed."
_SPLIT_KEY = "Ph, Ps and Pd split only if you may double afterwards: --rules settles them."
_FULL_KEY = "A row such as H16/3 holds from that many cards, until a row with more takes over."
_DOUBLED_KEY = "A row such as H16/doubled is for a doubled hand, where R is the rescue; 12 holds for lower totals too."
_TOKEN_KEY = "A row such as H17/token is for a hand on a token, which otherwise plays like any other."


def chart(
    rules: RulesOption = None,
    as_csv: Annotated[bool, typer.Option("--csv", help="Write CSV, for programs and spreadsheets.")] = False,
    full: Annotated[bool, typer.Option("--full", help="Add the rows for longer hands and unsplit pairs.")] = False,
    read: ReadOption = None,
    assume: AssumeOption = None,
) -> None:
    """Give the basic strategy chart for a table's rules, or read a chart of your own."""
    check_assumed(read, assume)
    table = load_rules(rules)
    if read:
        strategy = _own_chart(read_part("chart", read, assume).chart, None if rules is None else table)
        title = f"The chart in {file_names(read)}" + ("" if rules is None else f", for {format_rules(table)}")
    else:
        strategy, title = chart_for(check_rules(table)), f"Basic strategy for {format_rules(table)}"
    full = full or not (read or table.classic)  # a variant cannot be played without its further rows
    if as_csv:
        print(strategy.to_csv(full=full), end="")
    else:
        _show(title, strategy, full=full)
    longer = [row for row in strategy.rows if row.cards > 2]
    if read and as_csv and longer and not full:
        print(f"note: Only --full writes {listed(longer)}.", file=sys.stderr)


def _own_chart(own: Grid, rules: Rules | None) -> Chart:
    rows = dict.fromkeys(STANDARD_ROWS, ("",) * len(UPCARDS)) | dict(own)
    if rules is None:
        return Chart(rows)
    if not all(map(all, rows.values())):
        whole = chart_for(rules).changed(own, rules)
        rows = {row: whole.rows[row] for row in rows}
    return Chart(rows).allowed(rules)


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
            table.add_row(str(row), *(Text(cell, _COLOURS.get(cell[:1], "")) for cell in strategy.rows[row]))
        table.add_section()
    console = Console(highlight=False, markup=False, emoji=False)
    console.print(title, table, _KEY)
    if any(cell in ("Ph", "Ps", "Pd") for cells in strategy.rows.values() for cell in cells):
        console.print(_SPLIT_KEY)
    if any(row.cards > 2 for row in extra):
        console.print(_FULL_KEY if full else "Some hands of three or more cards play differently: see --full.")
    if any(row.kind == DOUBLED for row in extra):
        console.print(_DOUBLED_KEY)
    if any(row.token for row in extra):
        console.print(_TOKEN_KEY)
