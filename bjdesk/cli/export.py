"""`bjdesk export`"""

import io
import sys
from pathlib import Path
from typing import Annotated

import typer

from bjdesk import folders
from bjdesk.atomic_file import AtomicFile
from bjdesk.cli.options import JsonOption, RulesOption
from bjdesk.cli.run_console import check_one_format
from bjdesk.engine.errors import InputError
from bjdesk.files.exports.export import Export, Subject
from bjdesk.files.rules_file import load_rules


def export(
    what: Annotated[Subject, typer.Argument(case_sensitive=False, help="What to export.")],
    file: Annotated[Path | None, typer.Argument(help="Where to write it; standard output by default.")] = None,
    as_json: JsonOption = False,
    as_csv: Annotated[bool, typer.Option("--csv", help="Write CSV: the default, unless FILE ends in .json.")] = False,
    rules: RulesOption = None,
) -> None:
    """Write your history, statistics or lab results, or a strategy chart, as CSV or JSON."""
    check_one_format(as_json, as_csv)
    if rules is not None and what is not Subject.CHART:
        raise InputError("--rules goes only with export chart")
    named_json = file is not None and file.suffix.lower() == ".json"
    wanted = Export(what, as_json or (named_json and not as_csv), folders.home(), load_rules(rules))
    if file is None or str(file) == "-":
        if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
            sys.stdout.reconfigure(encoding="utf-8")  # Windows would lose letters to its own code page
        written = wanted.write(sys.stdout)
    else:
        written = wanted.save(AtomicFile(file), _show_progress)
        print(f"Wrote {written.records:,} record{'s' * (written.records != 1)} to {file}.", file=sys.stderr)
    for notice in written.notices:
        print(notice, file=sys.stderr)


def _show_progress(share: float) -> None:
    if sys.stderr.isatty():
        print(f"{share:.0%}", end="\r", file=sys.stderr, flush=True)
