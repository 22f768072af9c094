"""`bjdesk simulate`"""

import json
import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from bjdesk.cli.option_groups import with_option_groups
from bjdesk.cli.options import RulesOption, TableOption
from bjdesk.cli.run_console import Monitor, print_columns
from bjdesk.cli.run_options import RunOptions, StakeOptions
from bjdesk.cli.run_report import heading, print_results_csv
from bjdesk.engine.errors import InputError
from bjdesk.engine.rules import Rules
from bjdesk.files.exports.runs import result_fields
from bjdesk.files.rules_file import load_rules
from bjdesk.files.table_file import load_table
from bjdesk.simulation import NamedPlayer, PlayerResult, Progress, Result, run
from bjdesk.simulation.figures import (
    NOT_APPLICABLE,
    Rates,
    format_estimate,
    player_lines,
    verdict,
)
from bjdesk.strategy.betting import count_limit
from bjdesk.strategy.counts import Count
from bjdesk.text.names import isolated

RAREST_COUNT_SHOWN = 0.0005

PlayersOption = Annotated[
    list[str] | None,
    typer.Option("--player", metavar="PLAYER", help="A name or a TOML file, once for each seat; by default basic."),
]
ByCountOption = Annotated[bool, typer.Option("--by-count", help="Show frequency, edge and variance by count.")]
SeatOption = Annotated[
    int | None,
    typer.Option("--seat", metavar="N", help="Take the luck out for this seat alone, which is faster; by default all."),
]


@with_option_groups
def simulate(
    *,
    rules: RulesOption = None,
    players: PlayersOption = None,
    table: TableOption = None,
    options: RunOptions,
    stakes: StakeOptions,
    by_count: ByCountOption = False,
    seat: SeatOption = None,
) -> None:
    """Find what a game and a way of playing are worth. Ctrl-C keeps the result so far."""
    plan, risk = options.plan(*_table(table, rules, players), stakes), stakes.risk
    if seat is not None:
        plan = replace(plan, adjust_others=False, asked_seat=seat - 1)

    def show(progress: Progress[Result]) -> None:
        so_far = progress.result
        summary = f"{so_far.rounds:,} rounds, {format_estimate(so_far.players[plan.asked_seat].ev)} units"
        monitor.show(progress, summary, so_far.notices)

    with Monitor().watching() as monitor:
        result = run(plan, show, monitor.should_stop)
    monitor.notify(result.notices)
    if options.as_json:
        print(json.dumps(result_fields(result, risk)))
    elif options.as_csv:
        print_results_csv([result], risk, by_count=by_count)
    else:
        _print_figures(result, risk)
        for player, named_player in zip(result.players, plan.players, strict=True) if by_count else ():
            _print_counts(player, named_player.spec.count)


def _table(
    file: Path | None, rules: str | None, players: list[str] | None
) -> tuple[Rules, Sequence[str | NamedPlayer]]:
    """A person's seat is played by basic strategy, or by its assistant if that never asks."""
    if file is None:
        return load_rules(rules), players or ["basic"]
    table = load_table(file)
    if players and table.seats:
        raise InputError(f"{file} has seats of its own: leave out --player, or take its rules alone with --rules")
    if any(seat.bankroll is not None for seat in table.seats):
        print(f"The bankrolls in {file} are not used: --bankroll sets every seat's.", file=sys.stderr)
    played = table.rules if rules is None else load_rules(rules)
    basic = NamedPlayer.named("basic", played).spec
    seated = [
        NamedPlayer(
            seat.name,
            seat.spec or (seat.assistant if seat.assistant and not seat.assistant.asks else basic),
            seat.name if seat.named else "",
        )
        for seat in table.seats
    ]
    return played, seated or players or ["basic"]


def _print_figures(result: Result, risk: float) -> None:
    plan = result.plan
    together = (result.players[seats[0]].person for seats in plan.people if len(seats) > 1)
    players = [*result.players, *(replace(person, name=f"{person.name}, all seats") for person in together)]
    by_figure = list(zip(*(player_lines(player, plan, risk) for player in players), strict=True))
    rows = [["", *(isolated(player.name) for player in players)]]
    rows += [[lines[0].title, *(line.value for line in lines)] for lines in by_figure]
    rows.append(["Units a round", *(format_estimate(player.ev) for player in players)])
    if any(player.ev != player.raw_ev for player in players):
        rows.append(["  with the luck left in", *(format_estimate(player.raw_ev) for player in players)])
    print(heading(plan, result.rounds), end="\n\n")
    print_columns(rows)
    print()
    for player in players:
        print(f"{isolated(player.name)}: {verdict(Rates.of(player), plan.rounds_per_hour)}")
    print()
    print_columns([[line.title, line.explanation] for line, *_ in by_figure], left=2)


def _print_counts(player: PlayerResult, system: Count) -> None:
    beyond = {-count_limit(system) - 1: "up to ", count_limit(system) + 1: "from "}
    rows = [[system.reading_name.capitalize(), "Frequency", "Edge", "Variance"]]
    for count in player.counts:
        if count.frequency >= RAREST_COUNT_SHOWN:
            edge = format_estimate(count.edge.times(100), suffix="%") if count.edge else NOT_APPLICABLE
            variance = NOT_APPLICABLE if count.variance is None else f"{count.variance:.3f}"
            rows.append(
                [f"{beyond.get(count.true_count, '')}{count.true_count:+}", f"{count.frequency:.2%}", edge, variance]
            )
    print(f"\n{isolated(player.name)}, by {isolated(system.name)} {system.reading_name}")
    print_columns(rows, left=0)
