"""The `bjdesk` command. Each command imports what is slow to load only when it runs."""

import io
import multiprocessing
import sys

import typer

from bjdesk.cli import chart, compare, edge, ev, history, script, simulate, solo, sweep, window
from bjdesk.cli.options import BAD_INPUT
from bjdesk.engine.errors import BjdeskError

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.callback(invoke_without_command=True)(window.window)
app.command()(solo.solo)
app.command()(history.history)
app.command()(script.script)
app.command()(ev.ev)
app.command()(edge.edge)
app.command()(chart.chart)
app.command()(simulate.simulate)
app.command()(compare.compare)
app.command()(sweep.sweep)


def main() -> None:
    multiprocessing.freeze_support()
    for stream in sys.stdout, sys.stderr:
        # A narrow console encoding must not turn a minus sign into a traceback.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        app(prog_name="bjdesk")
    except BjdeskError as error:
        print(f"bjdesk: {error}", file=sys.stderr)
        sys.exit(BAD_INPUT)
