"""The commands by name, and the flags that go before any of them."""

import importlib
import os
from typing import Annotated, Any

import typer
from typer.core import TyperCommand, TyperGroup, TyperOption

from bjdesk import folders
from bjdesk.cli.options import CardsOption, RulesOption, SeedOption, TableOption
from bjdesk.engine.errors import BjdeskError
from bjdesk.version import __version__

# Each is a function in the module of the same name.
COMMANDS = (
    "solo", "history", "script", "ev", "edge", "chart", "indices", "simulate", "compare", "sweep",
    "tournament", "last-hand", "export", "backup", "restore", "profiles", "doctor",
)  # fmt: skip


class _Command(TyperCommand):
    def get_params(self, ctx: Any) -> Any:
        return _with_bare_flags(super().get_params(ctx))


def _with_bare_flags(parameters: Any) -> Any:
    """Typer's help would put <bool> after a flag, as if it took a value."""
    for parameter in parameters:
        if isinstance(parameter, TyperOption) and parameter.is_flag:
            parameter.metavar = ""
    return parameters


class _Commands(TyperGroup):
    """The group of all commands. Loads a command only when it is wanted, so that none pays for the others."""

    def get_params(self, ctx: Any) -> Any:
        return _with_bare_flags(super().get_params(ctx))

    def list_commands(self, ctx: Any) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        for name in {cmd_name} & set(COMMANDS) or COMMANDS:  # all of them, to suggest one
            alone = typer.Typer(add_completion=False)
            function = name.replace("-", "_")
            alone.command(cls=_Command)(getattr(importlib.import_module(f"bjdesk.cli.{function}"), function))
            self.add_command(typer.main.get_command(alone))
        return super().get_command(ctx, cmd_name)


app = typer.Typer(cls=_Commands, add_completion=False, pretty_exceptions_enable=False)


@app.callback(invoke_without_command=True)
def window(
    context: typer.Context,
    rules: RulesOption = None,
    table: TableOption = None,
    seed: SeedOption = None,
    cards: CardsOption = "",
    speed: Annotated[
        str | None, typer.Option("--speed", metavar="SPEED", help="relaxed, normal, fast or instant.")
    ] = None,
    profile: Annotated[
        str | None, typer.Option("--profile", metavar="NAME", help="The profile to use, for a command too.")
    ] = None,
    version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False,
) -> None:
    """Blackjack for play money. With no command, opens the table; --seed and --cards make it a practice table."""
    if version:
        print(f"bjdesk {__version__}")
        raise typer.Exit
    if profile is not None:
        os.environ[folders.PROFILE_VARIABLE] = str(folders.profile_named(profile).absolute())
    if context.invoked_subcommand:
        if rules is not None or table or seed is not None or cards or speed:
            raise BjdeskError(f"put the options after the command: bjdesk {context.invoked_subcommand} --help")
        return
    from bjdesk.cli.window import launch_from, open_table, parse_speed  # a command is spared loading the game

    pace = None if speed is None else parse_speed(speed)
    raise typer.Exit(open_table(launch_from(rules, table, seed, cards), pace))
