"""`bjdesk simulate`"""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from bjdesk.cli import run_options as flags
from bjdesk.cli.options import JsonOption, RulesOption, SeedOption, TableOption
from bjdesk.cli.run_console import Monitor, check_one_format, print_columns
from bjdesk.cli.run_report import heading, print_results_csv
from bjdesk.engine.errors import InputError
from bjdesk.engine.rules import Rules
from bjdesk.files.exports.runs import result_fields
from bjdesk.files.rules_file import load_rules
from bjdesk.files.table_file import load_table
from bjdesk.simulation import NamedPlayer, PlayerResult, Progress, Result, run
from bjdesk.simulation.figures import (
    DEFAULT_RISK,
    NOT_APPLICABLE,
    Rates,
    check_risk,
    format_estimate,
    player_lines,
    verdict,
)
from bjdesk.simulation.plan import DEFAULT_ROUNDS_PER_HOUR
from bjdesk.strategy.betting import MAX_TRUE_COUNT
from bjdesk.strategy.counts import Count

RAREST_COUNT_SHOWN = 0.0005
_BEYOND = {-MAX_TRUE_COUNT - 1: "up to ", MAX_TRUE_COUNT + 1: "from "}

PlayersOption = Annotated[
    list[str] | None,
    typer.Option("--player", metavar="PLAYER", help="A name or a TOML file, once for each seat; by default basic."),
]
ByCountOption = Annotated[bool, typer.Option("--by-count", help="Show frequency, edge and variance by count.")]


def simulate(
    rules: RulesOption = None,
    players: PlayersOption = None,
    table: TableOption = None,
    rounds: flags.RoundsOption = None,
    precision: flags.PrecisionOption = None,
    ramp: flags.RampOption = None,
    unit: flags.UnitOption = None,
    sit_out_below: flags.SitOutOption = None,
    leave_below: flags.LeaveOption = None,
    bankroll: flags.BankrollOption = None,
    trip_rounds: flags.TripRoundsOption = None,
    trips: flags.TripsOption = False,
    rounds_per_hour: flags.PaceOption = DEFAULT_ROUNDS_PER_HOUR,
    risk: flags.RiskOption = DEFAULT_RISK,
    seed: SeedOption = None,
    plain: flags.PlainOption = False,
    jobs: flags.JobsOption = None,
    scheduler: flags.SchedulerOption = None,
    by_count: ByCountOption = False,
    as_json: JsonOption = False,
    as_csv: flags.CsvOption = False,
) -> None:
    """Find what a game and a way of playing are worth. Ctrl-C keeps the result so far."""
    check_one_format(as_json, as_csv)
    check_risk(risk)
    plan = flags.RunOptions(
        rounds=rounds, precision=precision, seed=seed, plain=plain, jobs=jobs, scheduler=scheduler,
        ramp=ramp, unit=unit, sit_out_below=sit_out_below, leave_below=leave_below,
        bankroll=bankroll, trip_rounds=trip_rounds, trips=trips, rounds_per_hour=rounds_per_hour,
    ).plan(*_table(table, rules, players))  # fmt: skip

    def show(progress: Progress[Result]) -> None:
        so_far = progress.result
        summary = f"{so_far.rounds:,} rounds, {format_estimate(so_far.players[0].ev)} units"
        monitor.show(progress, summary, so_far.notices)

    with Monitor().watching() as monitor:
        result = run(plan, show, monitor.should_stop)
    monitor.notify(result.notices)
    if as_json:
        print(json.dumps(result_fields(result, risk)))
    elif as_csv:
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
    played = table.rules if rules is None else load_rules(rules)
    basic = NamedPlayer.named("basic", played).spec
    seated = [
        NamedPlayer(seat.name, seat.spec or (seat.assistant if seat.assistant and not seat.assistant.asks else basic))
        for seat in table.seats
    ]
    return played, seated or players or ["basic"]


def _print_figures(result: Result, risk: float) -> None:
    plan, players = result.plan, result.players
    by_figure = list(zip(*(player_lines(player, plan, risk) for player in players), strict=True))
    rows = [["", *(player.name for player in players)]]
    rows += [[lines[0].title, *(line.value for line in lines)] for lines in by_figure]
    rows.append(["Units a round", *(format_estimate(player.ev) for player in players)])
    if any(player.ev != player.raw_ev for player in players):
        rows.append(["  with the luck left in", *(format_estimate(player.raw_ev) for player in players)])
    print(heading(plan, result.rounds), end="\n\n")
    print_columns(rows)
    print()
    for player in players:
        print(f"{player.name}: {verdict(Rates.of(player), plan.rounds_per_hour)}")
    print()
    print_columns([[line.title, line.explanation] for line, *_ in by_figure], left=2)


def _print_counts(player: PlayerResult, system: Count) -> None:
    rows = [[system.reading_name.capitalize(), "Frequency", "Edge", "Variance"]]
    for count in player.counts:
        if count.frequency >= RAREST_COUNT_SHOWN:
            edge = format_estimate(count.edge.times(100), suffix="%") if count.edge else NOT_APPLICABLE
            variance = NOT_APPLICABLE if count.variance is None else f"{count.variance:.3f}"
            rows.append(
                [f"{_BEYOND.get(count.true_count, '')}{count.true_count:+}", f"{count.frequency:.2%}", edge, variance]
            )
    print(f"\n{player.name}, by {system.name} {system.reading_name}")
    print_columns(rows, left=0)
