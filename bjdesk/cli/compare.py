"""`bjdesk compare`"""

import json
import sys
from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

import typer

from bjdesk import simulation
from bjdesk.cli.option_groups import with_option_groups
from bjdesk.cli.options import RulesOption
from bjdesk.cli.run_console import Monitor, print_columns
from bjdesk.cli.run_options import RunOptions
from bjdesk.cli.run_report import heading
from bjdesk.engine.actions import parse_actions
from bjdesk.engine.errors import InputError
from bjdesk.engine.rules import Rules
from bjdesk.files.exports.formats import write_csv
from bjdesk.files.exports.runs import Fields, run_fields, with_error
from bjdesk.files.player_file import load_player
from bjdesk.files.rules_file import load_rules
from bjdesk.simulation import Comparison, ComparisonResult, Deviation, Progress, Ranking, SimulationPlan
from bjdesk.simulation.figures import format_estimate
from bjdesk.text.names import isolated

DEFAULT_ROUNDS = {"hand": "1M", "deviations": "20M"}
DEVIATION_FIELDS = ("hand", "up", "action", "index", "worth", "worth_se", "frequency")

HandOption = Annotated[str | None, typer.Option("--hand", metavar="CARDS", help="The hand to force, as in 'T 6'.")]
UpOption = Annotated[str | None, typer.Option("--up", metavar="CARD", help="The upcard to force.")]
PlayersOption = Annotated[
    list[str] | None,
    typer.Option("--player", metavar="PLAYER", help="Give two to compare them; by default hi-lo and basic."),
]
ActionsOption = Annotated[
    list[str] | None,
    typer.Option("--action", metavar="LETTER", help="Give two to compare first actions; the player does the rest."),
]
LowestOption = Annotated[int | None, typer.Option("--min-count", metavar="COUNT", help="Only from this count.")]
HighestOption = Annotated[int | None, typer.Option("--max-count", metavar="COUNT", help="Only up to this count.")]
DeviationsOption = Annotated[bool, typer.Option("--deviations", help="Rank all of a counter's index plays by worth.")]


@with_option_groups
def compare(
    *,
    rules: RulesOption = None,
    hand: HandOption = None,
    up: UpOption = None,
    players: PlayersOption = None,
    actions: ActionsOption = None,
    lowest: LowestOption = None,
    highest: HighestOption = None,
    deviations: DeviationsOption = False,
    options: RunOptions,
) -> None:
    """Play one hand two ways on the same shoes, or rank a counter's deviations."""
    if options.rounds is None and options.precision is None:
        options = replace(options, rounds=DEFAULT_ROUNDS["deviations" if deviations else "hand"])
    if deviations:
        if any(given is not None for given in (hand, up, actions, lowest, highest)):
            raise InputError("--deviations covers every hand: leave out --hand, --up, --action and the counts")
        _rank(options.plan(load_rules(rules), players or ["hi-lo"]), options)
        return
    if hand is None or up is None:
        raise InputError('give a hand and an upcard, as in --hand "T 6" --up T, or ask for --deviations')
    if options.ramp is not None:
        raise InputError("a forced hand is valued for each initial bet: use --ramp only with --deviations")
    comparison = _comparison(options, load_rules(rules), hand, up, players or [], " ".join(actions or []))
    _compare(replace(comparison, lowest_count=lowest, highest_count=highest), options)


def _comparison(
    options: RunOptions, rules: Rules, hand: str, up: str, players: Sequence[str], letters: str
) -> Comparison:
    match parse_actions(letters), players:
        case (first, second), [] | [_]:
            return Comparison(options.plan(rules, players or ["basic"]), hand, up, actions=(first, second))
        case (), [] | [_, _]:
            name, rival = players or ["hi-lo", "basic"]
            return Comparison(options.plan(rules, [name]), hand, up, rival=load_player(rival, rules))
    raise InputError("compare two players, or two actions by one player, as in --action S --action H")


def _compare(comparison: Comparison, options: RunOptions) -> None:
    def show(progress: Progress[ComparisonResult]) -> None:
        monitor.show(progress, f"{progress.result.trials:,} trials", progress.result.notices)

    with Monitor().watching() as monitor:
        result = simulation.compare(comparison, show, monitor.should_stop)
    monitor.notify(result.notices)
    first, second = result.values or (None, None)
    fields = {
        "hand": comparison.hand,
        "up": comparison.upcard,
        "trials": result.trials,
        "first": result.names[0],
        **with_error("first_ev", first),
        "second": result.names[1],
        **with_error("second_ev", second),
        **with_error("difference", result.difference),
        "frequency": result.frequency,
    }
    if options.as_json:
        print(json.dumps(run_fields(comparison.plan, result.rounds, result.stopped, result.notices) | fields))
    elif options.as_csv:
        write_csv(sys.stdout, list(fields), [fields])
    else:
        _print_comparison(result)


def _print_comparison(result: ComparisonResult) -> None:
    comparison, difference = result.comparison, result.difference
    print(heading(comparison.plan, result.rounds))
    if result.values is None or difference is None:
        print("The hand never came up at those counts: widen the range, or play more rounds.")
        return
    peeked = comparison.plan.rules.peeks and not comparison.before_the_peek
    given = ", given no dealer blackjack" if peeked else ""
    print(f"{comparison.hand} against {comparison.upcard}, {result.trials:,} trials, in initial bets{given}\n")
    names = list(map(isolated, result.names))
    rows = zip((*names, "difference"), (*result.values, difference), strict=True)
    print_columns([[name, format_estimate(estimate)] for name, estimate in rows])
    if difference.margin is None or abs(difference.value) <= difference.margin:
        print("\nNeither is clearly better.")
    else:
        print(f"\nBetter: {names[difference.value < 0]}, by {abs(difference.value):.2%} of the bet each time.")
    if result.frequency:
        print(f"It comes up once in {1 / result.frequency:,.0f} rounds.")


def _rank(plan: SimulationPlan, options: RunOptions) -> None:
    def show(progress: Progress[Ranking]) -> None:
        monitor.show(progress, f"{progress.result.rounds:,} rounds", progress.result.notices)

    with Monitor().watching() as monitor:
        ranking = simulation.rank_deviations(plan, show, monitor.should_stop)
    monitor.notify(ranking.notices)
    rows = list(map(_deviation_fields, ranking.deviations))
    if options.as_json:
        fields = run_fields(plan, ranking.rounds, ranking.stopped, ranking.notices)
        print(json.dumps(fields | with_error("total", ranking.total) | {"deviations": rows}))
    elif options.as_csv:
        write_csv(sys.stdout, DEVIATION_FIELDS, rows)
    else:
        _print_ranking(ranking)


def _deviation_fields(deviation: Deviation) -> Fields:
    worth = deviation.worth
    play = (deviation.hand, deviation.upcard, deviation.action.value, deviation.index)
    return dict(zip(DEVIATION_FIELDS, (*play, worth.value, worth.se, deviation.frequency), strict=True))


def _print_ranking(ranking: Ranking) -> None:
    reading = ranking.plan.players[0].spec.count.reading_name
    rows = [["Hand", "Up", "Action", f"From {reading}", "Used", "Units in 100 rounds"]]
    for play in ranking.deviations:
        index, worth = "" if play.index is None else f"{play.index:+}", format_estimate(play.worth.times(100))
        rows.append([play.hand, play.upcard, play.action.name.lower(), index, f"{play.frequency:.3%}", worth])
    rows.append(["All", "", "", "", "", format_estimate(ranking.total.times(100))])
    print(heading(ranking.plan, ranking.rounds), end="\n\n")
    print_columns(rows, left=3)
