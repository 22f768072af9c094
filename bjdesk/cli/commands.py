"""The commands by name, and the flags that go before any of them."""

import importlib
import os
import sys
from dataclasses import replace
from typing import Annotated, Any

import typer
from typer.core import TyperCommand, TyperGroup, TyperOption

from bjdesk import folders
from bjdesk.cli.options import CardsOption, RulesOption, SeedOption, TableOption
from bjdesk.cli.window import open_table
from bjdesk.engine.cards import parse_cards
from bjdesk.engine.errors import BjdeskError
from bjdesk.engine.streams import check_seed
from bjdesk.files.rules_file import load_rules
from bjdesk.game.launch import Launch
from bjdesk.preferences import Speed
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
        Speed | None,
        typer.Option("--speed", case_sensitive=False, metavar="SPEED", help="relaxed, normal, fast or instant."),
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
    launch = Launch(
        None if rules is None else load_rules(rules), None if seed is None else check_seed(seed), parse_cards(cards)
    )
    if table:
        from bjdesk.files.table_file import load_table
        from bjdesk.game.seating import setup_of

        given = load_table(table)
        setup_of(given)  # refuses seats that are no table
        launch = replace(launch, table=given, rules=launch.rules or given.rules)
        if launch.practice and any(seat.bankroll is not None for seat in given.seats):
            print(f"The bankrolls in {table} are not used: a practice table has its own.", file=sys.stderr)
    if launch.rules:
        launch.rules.new_shoe(0, launch.cards)  # refuses cards that the shoe lacks
    raise typer.Exit(open_table(launch, speed))
