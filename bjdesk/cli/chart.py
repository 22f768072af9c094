"""`bjdesk chart`"""

import re
import sys
from pathlib import Path
from typing import Annotated

import typer

from bjdesk.analysis.checks import check_rules
from bjdesk.cli.options import RulesOption
from bjdesk.engine.cards import VALUE_NAMES
from bjdesk.engine.errors import InputError
from bjdesk.engine.rules import Rules
from bjdesk.engine.words import format_rules
from bjdesk.files.rules_file import load_rules
from bjdesk.files.sheets import ImportQuestion, Reading, SourceFile, read_sources
from bjdesk.files.sheets.limits import MAX_BYTES
from bjdesk.files.sheets.results import contents
from bjdesk.files.sheets.wording import listed
from bjdesk.players.charts import chart_for
from bjdesk.strategy.chart import STANDARD_ROWS, UPCARDS, Chart

_COLOURS = {"S": "yellow", "D": "green", "P": "cyan", "R": "magenta"}
_KEY = "H hit, S stay, D double, P split, R surrender; a small letter is what to do where the first is not allowed."
_SPLIT_KEY = "Ph, Ps and Pd split only if you may double afterwards: --rules settles them."
_FULL_KEY = "A row such as H16/3 holds from that many cards, until a row with more takes over."
_READ_HELP = "Read your own chart: CSV, TSV, XLSX, ODS, or - for standard input. Repeat it for several files."
_ASSUME_HELP = "Settle what a file leaves open, as its message suggests; for instance B=Ds."
_MAX_SPELT_OUT = 4


def chart(
    rules: RulesOption = None,
    as_csv: Annotated[bool, typer.Option("--csv", help="Write CSV, for programs and spreadsheets.")] = False,
    full: Annotated[bool, typer.Option("--full", help="Add the rows for longer hands and unsplit pairs.")] = False,
    read: Annotated[list[str] | None, typer.Option("--read", metavar="FILE", help=_READ_HELP)] = None,
    assume: Annotated[list[str] | None, typer.Option("--assume", metavar="WHAT=ANSWER", help=_ASSUME_HELP)] = None,
) -> None:
    """Give the basic strategy chart for a table's rules, or read a chart of your own."""
    table = load_rules(rules)
    if read:
        strategy = _own_chart(read, assume or [], None if rules is None else table)
        title = f"The chart in {listed(map(_name, read))}" + ("" if rules is None else f", for {format_rules(table)}")
    elif assume:
        raise InputError("--assume settles a file's doubts, so it needs --read FILE")
    else:
        strategy, title = chart_for(check_rules(table)), f"Basic strategy for {format_rules(table)}"
    if as_csv:
        print(strategy.to_csv(full=full), end="")
    else:
        _show(title, strategy, full=full)
    longer = [row for row in strategy.rows if row.cards > 2]
    if read and as_csv and longer and not full:
        print(f"note: Only --full writes {listed(longer)}.", file=sys.stderr)


def _name(file: str) -> str:
    return "standard input" if file == "-" else file


def _own_chart(files: list[str], assumed: list[str], rules: Rules | None) -> Chart:
    reading = _reading(files, assumed)
    for note in reading.notes:
        print(f"note: {note}", file=sys.stderr)
    rows = dict.fromkeys(STANDARD_ROWS, ("",) * len(UPCARDS)) | dict(reading.imported.chart)
    if rules is None:
        return Chart(rows)
    if not all(map(all, rows.values())):
        whole = chart_for(rules).changed(reading.imported.chart, rules)
        rows = {row: whole.rows[row] for row in rows}
    return Chart(rows).allowed(rules)


def _reading(files: list[str], assumed: list[str]) -> Reading:
    if malformed := [text for text in assumed if "=" not in text[1:]]:
        raise InputError(f"--assume takes WHAT=ANSWER, as in B=Ds, not {malformed[0]!r}")
    answers = {key: answer for key, _, answer in (text.rpartition("=") for text in assumed)}
    sources = [
        SourceFile(_name(file), sys.stdin.buffer.read(MAX_BYTES + 1)) if file == "-" else Path(file)
        for file in dict.fromkeys(files)
    ]
    reading = read_sources(sources, answers)
    others = contents(reading.imported._replace(chart=()))
    if others and not reading.imported.chart and not reading.unsettled:
        raise InputError(
            f"{listed(map(_name, files))} holds {others}, not a chart. Import that in the window's Strategy Editor"
        )
    if reading.open_questions:
        raise InputError("\n".join(["the chart is ambiguous.", *map(_question, reading.open_questions)]))
    asked = {question.key.casefold() for question in reading.questions}
    idle = [f"Nothing needed --assume {key}." for key in answers if key.strip().casefold() not in asked]
    return reading._replace(notes=(*reading.notes, *idle, *[f"Passed over {others}."] * bool(others)))


def _question(question: ImportQuestion) -> str:
    def flag(answer: str) -> str:
        text = f"{question.key}={answer}"
        return f"--assume {text}" if re.fullmatch(r"[\w=,+./-]+", text) else f'--assume "{text}"'

    if len(question.options) > _MAX_SPELT_OUT:
        return f"{question.problem}\n    {flag('ANSWER')}, with one of: {' '.join(question.options)}"
    return "\n    ".join(
        [question.problem, *(f"{flag(answer)}  ({words})" for answer, words in question.options.items())]
    )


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
