"""What a trip card says: a chart with each index in its cell, insurance and the bets."""

from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from bjdesk.engine.actions import Action
from bjdesk.engine.rules import Rules
from bjdesk.lab.games import LabGame
from bjdesk.lab.planning import BettingPlan
from bjdesk.players.chart_source import ChartSource
from bjdesk.players.edits import plays_by_count
from bjdesk.players.spec import PlayerSpec
from bjdesk.strategy.chart import PAIR, SOFT, UPCARDS, Chart, Row
from bjdesk.strategy.counts import format_count
from bjdesk.strategy.player import InsuranceHabit
from bjdesk.strategy.plays import IndexPlay
from bjdesk.text.hands import ACTION_NAMES


class Departure(NamedTuple):
    """Another play, from a count upwards or from a count downwards."""

    code: str
    at: int
    rising: bool

    @property
    def text(self) -> str:
        return f"{self.code}{'≥' if self.rising else '≤'}{format_count(self.at).lstrip('+')}"

    @property
    def meaning(self) -> str:
        play = ACTION_NAMES[Action(self.code[0])].lower()
        return f"{play} at {format_count(self.at)} or {'more' if self.rising else 'less'}"


class IndexedCell(NamedTuple):
    code: str
    departures: tuple[Departure, ...] = ()  # in rising order of count


IndexedChart = dict[Row, tuple[IndexedCell, ...]]  # ten cells a row, in the order of UPCARDS


class Playbook(NamedTuple):
    chart: IndexedChart
    insurance: str

    @property
    def examples(self) -> list[Departure]:
        """One of its own departures for each direction that it has, to explain the rest by."""
        every = [each for line in self.chart.values() for cell in line for each in cell.departures]
        sides = ([each for each in every if each.rising is rising] for rising in (True, False))
        return [min(side, key=lambda each: len(each.code)) for side in sides if side]


@dataclass(frozen=True)
class TripCard:
    game: LabGame
    plan: BettingPlan
    playbook: Playbook


def playbook_of(player: PlayerSpec, rules: Rules) -> Playbook:
    """It may load the analyzer. Each cell is found by asking the play itself, so it says what the coach would."""
    charts = ChartSource(rules)
    chart, indices = player.chart_in(charts), player.indices_in(charts)
    play = IndexPlay(chart, player.count, indices.plays if plays_by_count(player) else ())
    rows = sorted(
        {*chart.rows, *(index.row for index in play.indices)} - {Row(SOFT, 12)},  # which is a pair of aces
        key=lambda row: (row.kind, 11 if row[:2] == (PAIR, 1) else row.number, row.cards),
    )
    turns = sorted({index.threshold for index in play.indices}) or [0]
    by_count = {count: _chart_at(play, rules, rows, count) for count in (turns[0] - 1, *turns)}
    usual = chart.allowed(rules)
    cells = {row: tuple(_cell(by_count, row, up, usual.cell(row, up)) for up in UPCARDS) for row in rows}
    insurance = "Never take insurance."
    if not rules.insurance:
        insurance = "This game offers no insurance."
    elif player.insurance is InsuranceHabit.BY_COUNT and indices.insurance is not None:
        insurance = f"Take insurance from {format_count(indices.insurance)}."
    elif player.insurance not in (InsuranceHabit.NEVER, InsuranceHabit.BY_COUNT):
        insurance = f"This player {player.insurance_phrase()}."
    # A row for longer hands is worth its room only where it says more than "no doubling and no surrender".
    return Playbook({row: line for row, line in cells.items() if not _goes_without_saying(row, cells)}, insurance)


def _chart_at(play: IndexPlay, rules: Rules, rows: list[Row], count: int) -> Chart:
    codes = {row: tuple(_code(play.wishes(rules, row, upcard, count)) for upcard in UPCARDS) for row in rows}
    return Chart(codes).allowed(rules)


def _code(wishes: tuple[Action, ...]) -> str:
    first = wishes[0]
    if first not in (Action.DOUBLE, Action.SURRENDER):
        return first.value
    plain = (Action.HIT, Action.STAY, *([Action.SPLIT] if first is Action.SURRENDER else []))
    return first.value + next((wish for wish in wishes if wish in plain), Action.HIT).lower()


def _cell(by_count: dict[int, Chart], row: Row, upcard: int, usual: str) -> IndexedCell:
    runs = [(code, next(counts)) for code, counts in groupby(by_count, lambda at: by_count[at].cell(row, upcard))]
    codes = [code for code, _ in runs]
    home = codes.index(usual) if usual in codes else 0
    below = (Departure(codes[place], runs[place + 1][1] - 1, rising=False) for place in range(home))
    above = (Departure(code, start, rising=True) for code, start in runs[home + 1 :])
    return IndexedCell(codes[home], (*below, *above))


def _goes_without_saying(row: Row, chart: IndexedChart) -> bool:
    def plain(cell: IndexedCell) -> list[tuple[str, int | None]]:
        """What is left of it with no double and no surrender: each play, with the count that it starts at."""
        lower, higher = ([each for each in cell.departures if each.rising is side] for side in (False, True))
        codes = [*(each.code for each in lower), cell.code, *(each.code for each in higher)]
        starts = [None, *(each.at + 1 for each in lower), *(each.at for each in higher)]
        runs = groupby(zip((code[-1].upper() for code in codes), starts, strict=True), lambda run: run[0])
        return [next(run) for _, run in runs]

    shorter = [other for other in chart if other[:2] == row[:2] and other.cards < row.cards]
    return bool(shorter) and list(map(plain, chart[row])) == list(map(plain, chart[shorter[-1]]))
