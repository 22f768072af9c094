"""Opening the table."""

import sys
from dataclasses import replace
from pathlib import Path

from bjdesk.engine.cards import parse_cards
from bjdesk.engine.errors import BjdeskError, InputError
from bjdesk.engine.streams import check_seed
from bjdesk.game.launch import Launch
from bjdesk.preferences import Speed
from bjdesk.qt_libraries import missing_libraries_advice, usable_platforms

NO_DISPLAY = (
    "there is no display to open the table on. These work in a terminal: "
    "bjdesk solo, script, history, ev, edge, chart, indices and simulate (see bjdesk --help)."
)


def open_table(launch: Launch, speed: Speed | None = None) -> int:
    """Gives the exit status."""
    _check_display()
    from bjdesk.ui.app.application import run

    return run(launch, speed)


def launch_from(rules: str | None, table: Path | None, seed: int | None, cards: str) -> Launch:
    from bjdesk.files.rules_file import load_rules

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
    return launch


def parse_speed(text: str) -> Speed:
    try:
        return Speed(text.lower())
    except ValueError:
        raise InputError(f"{text!r} is not a speed: give --speed one of {', '.join(Speed)}") from None


def _check_display() -> None:
    """Qt would abort the process in either case, with no useful word."""
    if sys.platform == "linux" and not usable_platforms():
        raise BjdeskError(NO_DISPLAY)
    if advice := missing_libraries_advice():
        raise BjdeskError(advice)
