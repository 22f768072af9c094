"""How well a person keeps the count, bets by it and plays by it, and their results at each count."""

import math
from collections.abc import Mapping
from itertools import accumulate

from PySide6.QtWidgets import QWidget

from bjdesk.engine.description import upcard_text
from bjdesk.storage.drill_runs import TABLE_COUNT, TABLE_PAYOUTS, TABLE_TRUE_COUNT
from bjdesk.storage.grades import INSURANCE_ROW, Grades
from bjdesk.storage.people import Person
from bjdesk.storage.round_counts import CountingTotals, CountTotals
from bjdesk.strategy.chart import Row
from bjdesk.strategy.counts import format_count
from bjdesk.text.hands import row_text
from bjdesk.text.numbers import money_text, percent
from bjdesk.ui.statistics.figure_rows import Figure, FigureRows, gain, share_room
from bjdesk.ui.statistics.model import StatisticsModel
from bjdesk.ui.widgets.controls import STRETCH, Choice, Label, Tile, column, row

_MOST_BANDS = 14
_RARE = 0.01  # the share of the rounds that is folded into the first band, and into the last
_BY_COUNT = {
    "Count": "What your bet went by, before the deal.",
    "Rounds": "Those that you played, and those that you sat out.",
    "Played": "The rounds that you bet on.",
    "Your bet": "On average, over all your hands. Sitting out by a plan that does so is a bet of nothing.",
    "Ramp": "What your plan wanted, on average.",
    "Bets right": "The share of rounds in which you bet just what your plan wanted.",
    "Edge": "What your bets were worth with the very cards left and no mistake, as a share of them.",
    "Result": "Of the main game. Over a few thousand rounds it is mostly luck.",
}
_BY_INDEX = {
    "Index play": "The hands whose play an index settled, the most often missed first.",
    "Right": "How often you played as the index said.",
    "Cost": "What the misses cost on average.",
}
_NOT_THE_OWNER = "Counts and bets are kept for the profile's owner, by the plan in My Count."
_NO_COUNTS = "None of these rounds has a count on record."
_NO_INDICES = "Index plays appear as you meet them, while the coach grades your play by your count."
_GRADING = "Grading the latest rounds. Their edges and index plays will follow."
_EDGE = "The edge is exact for the cards that were left. It shows whether the count works long before results can."


class CountingPage(QWidget):
    def __init__(self, model: StatisticsModel) -> None:
        super().__init__()
        self._model = model
        self._totals = CountingTotals()
        self.running = Tile("Running count", "Count checks at the table that you answered rightly.")
        self.true = Tile("True count", "Checks of the true count that you answered closely enough.")
        self.bets = Tile("Bets on the ramp", "Rounds in which you bet what the plan of the time wanted.")
        self.indices = Tile("Index plays", "Decisions that an index settled, and that you played as it said.")
        self.payouts = Tile("Wrong payouts", "Those that you caught before they were put right.")
        self.scale: Choice[str] = Choice({}, "Count")
        self.scale.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToContents)
        self.scale.activated.connect(self._show_counts)
        self.by_count, self.by_index = FigureRows(_BY_COUNT, self), FigureRows(_BY_INDEX, self)
        self._counts, self._plays = self.by_count.view("Results by count"), self.by_index.view("Index plays", 0)
        self.remark = Label(kind="faint", wrap=True)
        tables, footer = row(self._counts, self._plays), row(self.scale, self.remark, STRETCH)
        tables.setStretch(0, 9)
        tables.setStretch(1, 5)
        footer.setStretch(1, 1000)
        layout = column(row(self.running, self.true, self.bets, self.indices, self.payouts), tables, footer)
        layout.setContentsMargins(0, 10, 0, 0)
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def show_person(self, person: Person) -> None:
        totals = self._totals = self._model.counting.get(person, CountingTotals())
        grades, overall = self._model.grades.get(person, Grades()), totals.overall
        for tile, drill in (self.running, TABLE_COUNT), (self.true, TABLE_TRUE_COUNT):
            asked, right = totals.checks.get(drill, (0, 0))
            tile.show_figure(_share(right, asked), f"{right:,} of {asked:,} checks right" if asked else "no checks yet")
        slips, caught = totals.checks.get(TABLE_PAYOUTS, (0, 0))
        self.payouts.show_figure(_share(caught, slips), f"{caught:,} of {slips:,} caught")
        self.payouts.setVisible(bool(slips))
        misses = f"{overall.over:,} too high, {overall.under:,} too low" if overall.judged else "no bets yet"
        self.bets.show_figure(_share(overall.right, overall.judged), misses)
        self._show_indices(grades)
        if (scales := list(reversed(totals.by_count))) != self.scale.values:
            self.scale.offer({scale: scale for scale in scales})
        self.scale.setVisible(bool(scales))
        self._show_counts()
        lacking = _NO_COUNTS if person == self._model.owner else _NOT_THE_OWNER
        remark = _GRADING if self._model.grading else _EDGE if grades.index_cells else _NO_INDICES
        self.remark.setText(remark if scales else lacking)

    def _show_indices(self, grades: Grades) -> None:
        cells = grades.index_cells
        met, followed = sum(cell.met for cell in cells.values()), sum(cell.followed for cell in cells.values())
        left = f"{grades.departures_made:,} of {grades.departures_due:,} deviations made"
        unasked = "no deviation was due" if met else "none yet"
        self.indices.show_figure(_share(followed, met), left if grades.departures_due else unasked)
        ranked = sorted(cells.items(), key=lambda item: (item[1].followed - item[1].met, -item[1].met))
        self.by_index.show_rows(
            [
                (
                    _cell_text(key),
                    Figure(f"{cell.followed:,} of {cell.met:,}", cell.followed - cell.met),
                    money_text(cell.cost) if cell.cost else "",
                )
                for key, cell in ranked
            ]
        )
        self._plays.setVisible(bool(cells))
        share_room(self._counts, 0 if cells else None)

    def _show_counts(self) -> None:
        lines = self._totals.by_count[self.scale.value()] if self.scale.values else {}
        bands = count_bands(lines)
        bands = {**bands, "All": sum(lines.values(), CountTotals())} if len(bands) > 1 else bands
        self.by_count.show_rows([(title, *_figures(band)) for title, band in bands.items()])


def count_bands(lines: Mapping[int, CountTotals]) -> dict[str, CountTotals]:
    """By their titles, the highest first. Rare counts join the nearest, and a long scale is taken in steps."""
    counts = sorted(count for count, line in lines.items() if line.seen)
    if not counts:
        return {}
    seen = list(accumulate(lines[count].seen for count in counts))
    low = next(count for count, so_far in zip(counts, seen, strict=True) if so_far > _RARE * seen[-1])
    high = next(count for count, so_far in zip(counts, seen, strict=True) if so_far >= (1 - _RARE) * seen[-1])
    width = math.ceil((high - low + 1) / _MOST_BANDS)
    members: dict[int, list[int]] = {}
    for count in counts:
        members.setdefault(min(max(count, low), high) // width, []).append(count)
    return {_span(band): sum((lines[count] for count in band), CountTotals()) for band in reversed(members.values())}


def _span(counts: list[int]) -> str:
    return f"{format_count(counts[0])} to {format_count(counts[-1])}" if counts[1:] else format_count(counts[0])


def _figures(line: CountTotals) -> list[Figure | str]:
    edge = round(line.expected / line.graded_bet, 3) + 0.0 if line.graded_bet else None
    return [
        f"{line.seen:,}",
        f"{line.played:,}",
        _average(line.bet, line.judged if line.judged >= line.played else line.seen),
        _average(line.planned, line.judged),
        _share(line.right, line.judged),
        "–" if edge is None else Figure(percent(edge, signed=True), edge),
        gain(line.net),
    ]


def _average(cents: int, rounds: int) -> str:
    return money_text(round(cents / rounds, -2)) if rounds else "–"


def _share(part: int, whole: int) -> str:
    """Never 100% with a miss."""
    return f"{100 * part // whole}%" if whole else "–"


def _cell_text(key: str) -> str:
    name, upcard = key.split()
    return "Insurance" if name == INSURANCE_ROW else f"{row_text(Row.parse(name))} against {upcard_text(int(upcard))}"
