"""`bjdesk indices`"""

import json
import sys
import textwrap
from dataclasses import replace
from typing import Annotated, Any

import typer

from bjdesk.analysis.results import RankedIndices
from bjdesk.cli.options import JsonOption, RulesOption
from bjdesk.cli.run_console import check_one_format, print_columns
from bjdesk.cli.sheet_files import AssumeOption, ReadOption, check_assumed, read_part
from bjdesk.engine.cards import VALUE_NAMES
from bjdesk.engine.errors import InputError
from bjdesk.engine.options import Surrender
from bjdesk.engine.rules import Rules
from bjdesk.engine.words import format_rules
from bjdesk.files.exports.formats import write_csv
from bjdesk.files.rules_file import load_rules
from bjdesk.players.index_sets import rank_until_stopped
from bjdesk.strategy.correlations import betting_correlation, insurance_correlation
from bjdesk.strategy.counts import COUNTS, Conversion, Count, DeckEstimate, format_count, parse_count
from bjdesk.strategy.indices import IndexSet
from bjdesk.text.indices import SURRENDER_FIRST, ev_meaning, ev_texts, hand_text, play_text

_FIELDS = ("hand", "up", "action", "index", "below", "worth")
_COUNT_HELP = f"One of {', '.join(COUNTS)}; or ten tags from ace to ten, as in '-1 1 1 1 1 1 0 0 0 -1'."
_CONVERSION_HELP = "floor, truncate or round for a true count, running for none. By default, the count's own."
_ESTIMATE_HELP = "How finely the decks left are judged: exact, quarter, half or whole."
_ROUNDINGS = {
    Conversion.FLOOR: "rounded down",
    Conversion.TRUNCATE: "rounded toward zero",
    Conversion.ROUND: "rounded to the nearest",
}


def indices(
    rules: RulesOption = None,
    count: Annotated[str, typer.Option("--count", metavar="COUNT", help=_COUNT_HELP)] = "hi-lo",
    conversion: Annotated[
        Conversion | None, typer.Option(metavar="WAY", help=_CONVERSION_HELP, case_sensitive=False)
    ] = None,
    deck_estimate: Annotated[
        DeckEstimate, typer.Option(metavar="STEP", help=_ESTIMATE_HELP, case_sensitive=False)
    ] = DeckEstimate.EXACT,
    best: Annotated[int | None, typer.Option("--best", metavar="N", help="Only the N that are worth most.")] = None,
    as_json: JsonOption = False,
    as_csv: Annotated[bool, typer.Option("--csv", help="Write CSV, for programs and spreadsheets.")] = False,
    read: ReadOption = None,
    assume: AssumeOption = None,
) -> None:
    """Work out the counts at which to depart from basic strategy, ranked by worth, or read a list of your own."""
    check_one_format(as_json, as_csv)
    check_assumed(read, assume)
    if best is not None and best < 1:
        raise InputError(f"--best needs a number from 1 up, not {best}")
    if read:
        if rules or conversion or best or count != "hi-lo" or deck_estimate is not DeckEstimate.EXACT:
            raise InputError("--read prints a list as it is written: it goes only with --assume, --csv and --json")
        _show_own(read_part("indices", read, assume).indices or IndexSet(), as_json=as_json, as_csv=as_csv)
        return
    table, system = load_rules(rules), parse_count(count)
    system = replace(system, conversion=conversion or system.conversion, estimate=deck_estimate)
    if deck_estimate is not DeckEstimate.EXACT and not system.converts:
        raise InputError(
            "a running count needs no estimate of the decks: drop --deck-estimate, or add --conversion floor"
        )
    ranked = _generate(table, system)
    if as_json:
        for line in _lines(ranked)[:best]:
            print(json.dumps(line))
    elif as_csv:
        write_csv(sys.stdout, _FIELDS, _lines(ranked)[:best])
    else:
        _show_count(table, system)
        _show_indices(table, system, ranked, best)


def _generate(rules: Rules, count: Count) -> RankedIndices:
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("Working out the indices", total=1)
        ranked = rank_until_stopped(rules, count, lambda share: bar.update(task, completed=share), lambda: False)
    assert ranked
    return ranked


def _plays(indices: IndexSet) -> list[dict[str, Any]]:
    lines = ((str(row or "insurance"), VALUE_NAMES[upcard - 1], *play) for row, upcard, *play in indices.listed)
    return [dict(zip(_FIELDS[:-1], line, strict=True)) for line in lines]


def _lines(ranked: RankedIndices) -> list[dict[str, Any]]:
    return [play | {"worth": round(ev, 10)} for play, ev in zip(_plays(ranked.indices), ranked.evs, strict=True)]


def _show_own(indices: IndexSet, *, as_json: bool, as_csv: bool) -> None:
    if as_json:
        for play in _plays(indices):
            print(json.dumps(play))
    elif as_csv:
        write_csv(sys.stdout, _FIELDS[:-1], _plays(indices))
    else:
        print_columns([("Hand", "Play"), *((hand_text(index), play_text(index)) for index in indices.listed)], left=2)


def _show_count(rules: Rules, count: Count) -> None:
    count = count.for_deck(rules.deck)
    print(f"Indices for {count.name} at {format_rules(rules)}\n")
    print_columns([("Card", *VALUE_NAMES), ("Tag", *map(format_count, count.tags))])
    if count.red_sevens:
        print("The seven's tag is an average: a red one counts twice that, and a black one 0.")
    betting, insurance = betting_correlation(count), insurance_correlation(count)
    if rules.classic:  # the correlations are with blackjack's effects of removal
        print(f"\nBetting correlation {betting:z.2f}, insurance correlation {insurance:z.2f}; 1 is perfect.")
    else:
        print()
    if note := count.balance_note(rules.decks):
        print(note)
    if note and count.converts:
        print(f"The true count is the running count for each deck left, plus {count.imbalance:g}.")
    if count.converts:
        step = "exactly" if count.estimate is DeckEstimate.EXACT else f"to a {count.estimate} deck"
        print(f"Plays go by the true count, {_ROUNDINGS[count.conversion]}, with the decks left judged {step}.\n")
    else:
        print(f"Plays go by the running count, which starts at {format_count(count.start(rules.decks))}.\n")


def _show_indices(rules: Rules, count: Count, ranked: RankedIndices, best: int | None) -> None:
    if not ranked.evs:
        print("No index gains anything here: follow basic strategy.")
        return
    listed = zip(ranked.indices.listed, ev_texts(ranked), strict=True)
    rows = [(str(rank), hand_text(index), play_text(index), *ev) for rank, (index, ev) in enumerate(listed, 1)]
    print_columns([("", "Hand", "Play", "Worth", "So far"), *rows[:best]], left=3)
    share = f"'So far' is the share of what all {len(rows)} gain together."
    first = "" if rules.surrender is Surrender.NONE else SURRENDER_FIRST
    print(f"\n{textwrap.fill(f'{ev_meaning(count, rules.decks)} {share} {first}', 79)}")
