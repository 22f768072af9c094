"""`bjdesk tournament`"""

import json
import sys
from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

import typer

from bjdesk.cli.options import JsonOption, RulesOption, SeedOption
from bjdesk.cli.run_console import print_columns
from bjdesk.engine.errors import InputError
from bjdesk.engine.money import format_money, to_cents
from bjdesk.engine.rules import Rules
from bjdesk.engine.streams import fresh_seed
from bjdesk.engine.words import format_rules
from bjdesk.files.player_file import load_player
from bjdesk.files.rules_file import load_rules
from bjdesk.simulation.workers import usable_cores
from bjdesk.text.numbers import plural
from bjdesk.tournament.entrants import Entrant, Level
from bjdesk.tournament.formats import EventFormat
from bjdesk.tournament.series import Advanced, play_series, shares

_PLAYER_HELP = "novice, regular, expert, or any other player's name or file; once for each seat."
_INTERRUPTED = 130

AdvanceOption = Annotated[int, typer.Option("--advance", metavar="N", help="How many advance.")]


def tournament(
    rules: RulesOption = None,
    players: Annotated[list[str] | None, typer.Option("--player", metavar="PLAYER", help=_PLAYER_HELP)] = None,
    hands: Annotated[int, typer.Option("--hands", metavar="N", help="The hands of an event.")] = 20,
    chips: Annotated[float, typer.Option("--chips", metavar="DOLLARS", help="What each player starts with.")] = 1000,
    advance: AdvanceOption = 1,
    events: Annotated[int, typer.Option("--events", metavar="N", help="How many events to play.")] = 1000,
    seed: SeedOption = None,
    jobs: Annotated[
        int | None, typer.Option("--jobs", metavar="N", help="The most cores to use; by default all.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Play many one-table events, and give how often each player advances. Ctrl-C keeps the result so far."""
    table = load_rules(rules)
    if not players or len(players) < 2:
        raise InputError("a tournament needs at least two players, as in: --player expert --player basic")
    if jobs is not None and jobs < 1:
        raise InputError(f"--jobs must be at least 1, not {jobs}")
    stack = to_cents(chips, "--chips")
    terms = EventFormat(rule_words=format_rules(table), seats=len(players), hands=hands, chips=stack, advance=advance)
    given = [_entrant(player, table) for player in players]
    seed = fresh_seed() % 10**12 if seed is None else seed
    results = _played(terms, given, events, seed, min(jobs or usable_cores(), usable_cores()))
    found = list(zip((entrant.name for entrant in given), shares(results), strict=True))
    if as_json:
        entries = [{"name": name, "share": share.value, "share_se": share.error} for name, share in found]
        print(json.dumps({"rules": terms.rule_words, "seed": seed, "events": len(results), "players": entries}))
        return
    print(f"{plural(len(results), 'event')} of {plural(hands, 'hand')} at {terms.rule_words}, seed {seed}")
    print(f"Each starts with {format_money(stack)}, for {plural(advance, 'place')}. Margins are 95%.\n")
    rows = [(str(seat), name, str(share)) for seat, (name, share) in enumerate(found, 1)]
    print_columns([("Seat", "Player", "Advances"), *rows], left=2)


def _entrant(text: str, rules: Rules) -> Entrant:
    name = text.strip().lower()
    if name in tuple(Level):
        return Entrant(name, Level(name))
    try:
        player = load_player(text, rules)
    except InputError as error:
        if str(error).startswith("unknown player"):
            raise InputError(f"{error}, {', '.join(Level)}") from None
        raise
    return Entrant(player.name, style=player.spec)


def _played(terms: EventFormat, given: Sequence[Entrant], events: int, seed: int, jobs: int) -> list[Advanced]:
    entrants = [replace(entrant, name=f"{entrant.name} ({seat})") for seat, entrant in enumerate(given, 1)]
    results: list[Advanced] = []
    try:
        for result in play_series(terms, entrants, events, seed, jobs):
            results.append(result)
            if sys.stderr.isatty():
                print(f"{len(results):,} of {events:,}", end="\r", file=sys.stderr)
    except KeyboardInterrupt:
        if not results:
            raise typer.Exit(_INTERRUPTED) from None
        print(f"Stopped after {plural(len(results), 'event')}.", file=sys.stderr)
    return results
