"""How well a person decides, and how much of their result is luck."""

import math
from statistics import NormalDist

from PySide6.QtWidgets import QWidget

from bjdesk.engine.description import upcard_text
from bjdesk.engine.money import format_money
from bjdesk.storage.grades import INSURANCE_ROW, Grades
from bjdesk.storage.people import Person
from bjdesk.storage.totals import ROUNDS_FOR_MARGIN, Z_95
from bjdesk.strategy.chart import STANDARD_ROWS, Place, Row
from bjdesk.text.hands import row_text
from bjdesk.text.numbers import edge_title, money_text, percent, plural
from bjdesk.ui.statistics.model import StatisticsModel
from bjdesk.ui.widgets import theme
from bjdesk.ui.widgets.chart_grid import ChartGrid, GridCell, GridKey, Sheet
from bjdesk.ui.widgets.controls import Label, Panel, Tile, column, kind_of, row
from bjdesk.ui.widgets.paint import colour
from bjdesk.ui.widgets.plots import Plot


def _ungraded_text(model: StatisticsModel, person: Person) -> str:
    if not person.human:
        return "Only people's decisions are graded."
    if model.grading:
        return "Grading the latest rounds…"
    return "" if person in model.grades else "Play under a house rule is not graded."


class DecisionsPage(QWidget):
    def __init__(self, model: StatisticsModel) -> None:
        super().__init__()
        self._model = model
        self._grades = Grades()
        self.accuracy = Tile("Accuracy", "The share of decisions that were right, as the coach was set to judge them.")
        self.cost = Tile("Lost to mistakes", "What the mistakes cost on average, however the cards then fell.")
        self.worst = Tile("Costliest habit", "The situation in which mistakes have cost the most.")
        self.insurance = Tile("Insurance", "Insurance decisions, which are not on the chart.")
        self.grid, self._key = ChartGrid("Mistakes on the chart"), GridKey()
        self.grid.chosen.connect(self._explain)
        self.remark = Label(kind="faint", wrap=True)
        layout = column(row(self.accuracy, self.cost, self.worst, self.insurance), self.grid, self._key, self.remark)
        layout.setContentsMargins(0, 10, 0, 0)
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def show_person(self, person: Person) -> None:
        grades = self._grades = self._model.grades.get(person, Grades())
        right = f"{grades.decisions - grades.mistakes:,} of {grades.decisions:,} right"
        self.accuracy.show_figure("–" if grades.accuracy is None else percent(grades.accuracy), right)
        mistakes = f"in {plural(grades.mistakes, 'mistake')}"
        self.cost.show_figure(format_money(round(grades.cost)), mistakes, "bad" if grades.mistakes else "")
        met, wrong, cost = grades.cells.get(f"{INSURANCE_ROW} 1", (0, 0, 0))
        self.insurance.show_figure(f"{met - wrong:,.0f} of {met:,.0f} right", f"mistakes cost {money_text(cost)}")
        cells = {_place(key): cell for key, cell in grades.cells.items() if not key.startswith(INSURANCE_ROW)}
        worst = max((place for place in cells if cells[place][1]), key=lambda place: cells[place][2], default=None)
        if worst:
            self.worst.show_figure(
                row_text(worst[0]), f"against {upcard_text(worst[1])}: {money_text(cells[worst][2])}"
            )
        else:
            self.worst.show_figure("None", "no mistake on the chart")
        self._show_heat(cells, cells[worst][2] if worst else 0)
        self.remark.setText(_ungraded_text(self._model, person) or "Choose a cell to see your record with that hand.")

    def _show_heat(self, cells: dict[Place, tuple[int, int, float]], dearest: float) -> None:
        tones = theme.colours()

        unmet, right = (
            GridCell("", colour(tones.faint, 0.1), tones.text),
            GridCell("•", colour(tones.good, 0.16), tones.good),
        )

        def wrong(mistakes: float, share: float) -> GridCell:
            depth = 0.3 + 0.7 * math.sqrt(share)
            return GridCell(f"{mistakes:.0f}", colour("#d9363e", depth), "white" if depth > 0.6 else tones.text)

        def heat(place: Place) -> GridCell:
            met, mistakes, cost = cells.get(place, (0, 0, 0))
            return wrong(mistakes, cost / dearest if dearest else 0) if mistakes else right if met else unmet

        meanings = "Not dealt yet", "Always played right", "Times wrong, at little cost", "Times wrong, at great cost"
        self._key.show_entries(list(zip((unmet, right, wrong(2, 0), wrong(2, 1)), meanings, strict=True)))
        rows = sorted({*STANDARD_ROWS, *(row for row, _ in cells)}, key=lambda row: (row.kind, (row.number - 2) % 100))
        self.grid.show_sheet(Sheet(rows, heat))

    def _explain(self, place: Place) -> None:
        met, mistakes, cost = self._grades.cells.get(f"{place[0]} {place[1]}", (0, 0, 0))
        errors = f"{plural(mistakes, 'mistake')}, costing {money_text(cost)}" if mistakes else "no mistake"
        record = f"dealt {plural(met, 'time')}, with {errors}" if met else "not dealt yet"
        self.remark.setText(f"{row_text(place[0])} against {upcard_text(place[1])}: {record}.")
        self.grid.describe(self.remark.text())


def _place(key: str) -> Place:
    name, upcard = key.split()
    return Row.parse(name), int(upcard)


class LuckPage(QWidget):
    def __init__(self, model: StatisticsModel) -> None:
        super().__init__()
        self._model = model
        self.expected = Tile("House edge", "What your bets were worth on average, with the cards left and no mistake.")
        self.mistakes = Tile("Mistakes", "What your mistakes cost on average.")
        self.luck = Tile("Luck", "The rest: how the cards happened to fall.")
        self.result = Tile("Result", "The edge, mistakes and luck together.")
        self.plot = Plot("Result, expectation and normal swings", "Rounds played")
        self.remark = Label(wrap=True)
        signs = [Label(sign, "faint", size=1.5) for sign in "++="]
        tiles = row(self.expected, signs[0], self.mistakes, signs[1], self.luck, signs[2], self.result)
        for place in range(0, 7, 2):
            tiles.setStretch(place, 1)
        layout = column(tiles, Panel(self.plot), self.remark)
        layout.setContentsMargins(0, 10, 0, 0)
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def show_person(self, person: Person) -> None:
        grades, points, tones = (
            self._model.grades.get(person, Grades()),
            self._model.luck_curve(person),
            theme.colours(),
        )
        expected, cost = round(grades.expected), round(grades.cost)
        parts = [
            (self.expected, expected, "the bets, on average"),
            (self.mistakes, -cost, f"{grades.mistakes:,} in {plural(grades.decisions, 'decision')}"),
            (self.luck, grades.net - expected + cost, "how the cards fell"),
            (self.result, grades.net, f"over {plural(grades.rounds, 'graded round')}"),
        ]
        self.expected.rename(edge_title(expected))
        for tile, cents, remark in parts:
            tile.show_figure(format_money(cents, signed=True), remark, kind_of(cents))
        self.remark.setText(_ungraded_text(self._model, person) or luck_text(grades))
        rounds, due = [point.rounds for point in points], [point.expected - point.cost for point in points]
        swings = [Z_95 * math.sqrt(point.variance) for point in points]
        low, high = ([middle + side * swing for middle, swing in zip(due, swings, strict=True)] for side in (-1, 1))
        self.plot.clear()
        self.plot.band(rounds, low, high, tones.series[1], "Where 19 in 20 results fall")
        self.plot.line(
            rounds, [point.expected for point in points], tones.faint, "Average with no mistakes", dashed=True
        )
        self.plot.line(rounds, due, tones.series[3], "Average with the mistakes made")
        self.plot.line(rounds, [point.net for point in points], tones.series[0], "Result")


def luck_text(grades: Grades) -> str:
    if grades.rounds < ROUNDS_FOR_MARGIN:
        return (
            f"Over so few rounds, nearly all of a result is luck. From {ROUNDS_FOR_MARGIN} on, its size is judged here."
        )
    swing = grades.point.luck / math.sqrt(grades.variance)
    share = NormalDist().cdf(-abs(swing))
    often = f"about {share:.0%} of" if share >= 0.01 else "under 1% of"
    size = "within normal swings" if abs(swing) <= Z_95 else "beyond normal swings, as one run in twenty is"
    fortune = "lucky" if swing > 0 else "unlucky"
    return f"Your luck is {size}: with fair cards, {often} players would be at least this {fortune}."
