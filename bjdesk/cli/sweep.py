"""`bjdesk sweep`"""

import json
from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

import typer

from bjdesk import simulation
from bjdesk.cli.option_groups import with_option_groups
from bjdesk.cli.options import RULES_HELP
from bjdesk.cli.run_console import Monitor, print_columns
from bjdesk.cli.run_options import RunOptions, StakeOptions
from bjdesk.cli.run_report import print_results_csv
from bjdesk.engine.cards import split_words
from bjdesk.engine.errors import InputError
from bjdesk.engine.rules import Rules
from bjdesk.engine.words import GROUPS, format_rules
from bjdesk.files.exports.runs import result_fields
from bjdesk.files.rules_file import load_rules
from bjdesk.simulation import Progress, Result, SimulationPlan
from bjdesk.simulation.figures import player_lines
from bjdesk.strategy.betting import format_ramp, scaled_ramp
from bjdesk.text.names import isolated

COLUMNS = ("edge", "win_per_hour", "sd", "n0", "score", "risk_of_ruin")

ManyRulesOption = Annotated[list[str] | None, typer.Option("--rules", metavar="RULES", help=f"{RULES_HELP} Repeat it.")]
PenetrationsOption = Annotated[
    list[str] | None, typer.Option("--penetration", metavar="LIST", help="Percentages dealt, as in 50,75,CSM.")
]
PlayersOption = Annotated[
    list[str] | None,
    typer.Option("--player", metavar="PLAYER", help="A name or a TOML file. Repeat it; each plays alone."),
]
ScaleRampOption = Annotated[
    bool, typer.Option("--scale-ramp", help="Take --ramp as Hi-Lo's, and move it to each player's own count.")
]


@with_option_groups
def sweep(
    *,
    rules: ManyRulesOption = None,
    penetrations: PenetrationsOption = None,
    players: PlayersOption = None,
    scale_ramp: ScaleRampOption = False,
    options: RunOptions,
    stakes: StakeOptions,
) -> None:
    """Simulate every combination of rules, penetration and player, and set them side by side."""
    tables = [load_rules(text) for text in rules] if rules else [load_rules(None)]
    if penetrations:
        tables = _at_each_penetration(tables, " ".join(penetrations))
    plans = [options.plan(table, [name], stakes) for table in tables for name in players or ["basic"]]
    plans = [replace(plan, seed=plans[0].seed) for plan in plans]
    if scale_ramp and options.ramp is None:
        raise InputError("--scale-ramp needs a ramp to scale: give --ramp, as in --ramp 2:2,3:4")
    plans = list(map(_with_scaled_ramp, plans)) if scale_ramp else plans

    def show(progress: Progress[tuple[Result, ...]]) -> None:
        monitor.show(progress, f"run {len(progress.result)} of {len(plans)}", progress.result[-1].notices)

    with Monitor().watching() as monitor:
        results = simulation.sweep(plans, show, monitor.should_stop)
    if options.ramp is not None and not scale_ramp:
        results = tuple(replace(result, notices=result.notices + _ramp_notices(result.plan)) for result in results)
    monitor.notify(notice for result in results for notice in result.notices)
    if options.as_json:
        print(*(json.dumps(result_fields(result, stakes.risk)) for result in results), sep="\n")
    elif options.as_csv:
        print_results_csv(results, stakes.risk)
    else:
        _print_table(results, stakes.risk)


def _with_scaled_ramp(plan: SimulationPlan) -> SimulationPlan:
    (player,) = plan.players
    spec = player.spec
    betting = replace(spec.betting, ramp=scaled_ramp(spec.betting.ramp, spec.count, plan.rules.decks))
    return replace(plan, players=(replace(player, spec=replace(spec, betting=betting)),))


def _ramp_notices(plan: SimulationPlan) -> tuple[str, ...]:
    given, scaled = plan.betting_of(0).ramp, _with_scaled_ramp(plan).betting_of(0).ramp
    count = plan.players[0].spec.count
    notice = (
        f"The ramp was read as {count.name}'s own {count.reading_name}, which is not on Hi-Lo's scale. "
        f"If it is a Hi-Lo ramp, add --scale-ramp, which makes it {format_ramp(scaled)}."
    )
    return () if given == scaled else (notice,)


def _at_each_penetration(tables: Sequence[Rules], text: str) -> list[Rules]:
    known, depths = GROUPS["penetration"], []
    for word in split_words(text) or [text]:
        name = word.upper().removesuffix("%")
        name = name if name in known else f"PEN{name}"
        if name not in known:
            raise InputError(f"{word!r} is not a penetration: use percentages from 1 to 95, or CSM, as in 50,75,CSM")
        depths.append(known[name])
    return [replace(table, penetration=depth) for table in tables for depth in depths]


def _print_table(results: Sequence[Result], risk: float) -> None:
    figures = [
        [line for line in player_lines(result.players[0], result.plan, risk) if line.key in COLUMNS]
        for result in results
    ]
    rows = [["Rules", "Dealt", "Player", "Rounds", *(line.title for line in figures[0])]]
    for result, lines in zip(results, figures, strict=True):
        rules = result.plan.rules
        words = format_rules(replace(rules, penetration=Rules().penetration))
        dealt = "CSM" if rules.penetration is None else f"{rules.penetration}%"
        name = isolated(result.players[0].name)
        rows.append([words, dealt, name, f"{result.rounds:,}", *(line.value for line in lines)])
    print(f"Seed {results[0].plan.seed}. Each ± is a 95% margin.\n")
    print_columns(rows, left=3)
