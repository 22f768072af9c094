"""`bjdesk` alone, which opens the table."""

import os
import sys
from dataclasses import replace
from typing import Annotated

import typer

from bjdesk import __version__, folders
from bjdesk.cli.options import CardsOption, RulesOption, SeedOption, TableOption
from bjdesk.engine.cards import parse_cards
from bjdesk.engine.errors import BjdeskError
from bjdesk.engine.shoe import Shoe
from bjdesk.engine.streams import check_seed
from bjdesk.files.rules_file import load_rules
from bjdesk.game.launch import Launch
from bjdesk.game.preferences import Speed
from bjdesk.qt_libraries import missing_libraries_advice

NO_DISPLAY = (
    "there is no display to open the table on. These work in a terminal: "
    "bjdesk solo, script, history, ev, edge, chart, indices and simulate (see bjdesk --help)."
)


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
    if launch.rules:
        Shoe(launch.rules.decks, 0, forced=launch.cards)  # refuses cards that the shoe lacks
    _check_display()
    from bjdesk.ui.views.application import run

    raise typer.Exit(run(launch, speed))


def _check_display() -> None:
    """Qt would abort the process in either case, with no useful word."""
    if sys.platform != "linux" or os.environ.get("QT_QPA_PLATFORM", "xcb") not in ("xcb", "wayland", ""):
        return
    if not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        raise BjdeskError(NO_DISPLAY)
    if advice := missing_libraries_advice():
        raise BjdeskError(advice)
