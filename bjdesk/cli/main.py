"""The `bjdesk` command."""

import importlib
import io
import multiprocessing
import sys
from typing import Any

import typer
from typer.core import TyperGroup

from bjdesk import folders
from bjdesk.cli import window
from bjdesk.cli.options import BAD_INPUT
from bjdesk.engine.errors import BjdeskError

# Each is a function in the module of the same name.
COMMANDS = (
    "solo", "history", "script", "ev", "edge", "chart", "indices", "simulate", "compare", "sweep",
    "export", "backup", "restore", "profiles", "doctor",
)  # fmt: skip


class _Commands(TyperGroup):
    """Loads a command only when it is wanted, so that the window pays for none of them."""

    def list_commands(self, ctx: Any) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        for name in {cmd_name} & set(COMMANDS) or COMMANDS:  # all of them, to suggest one
            alone = typer.Typer(add_completion=False)
            alone.command()(getattr(importlib.import_module(f"bjdesk.cli.{name}"), name))
            self.add_command(typer.main.get_command(alone))
        return super().get_command(ctx, cmd_name)


app = typer.Typer(cls=_Commands, add_completion=False, pretty_exceptions_enable=False)
app.callback(invoke_without_command=True)(window.window)


def main() -> None:
    multiprocessing.freeze_support()
    sys.path.append(str(folders.plugins()))
    for stream in sys.stdout, sys.stderr:
        # A narrow console encoding must not turn a minus sign into a traceback.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace", encoding="utf-8" if sys.platform == "win32" else None)
    try:
        app(prog_name="bjdesk")
    except BjdeskError as error:
        print(f"bjdesk: {error}", file=sys.stderr)
        sys.exit(BAD_INPUT)
