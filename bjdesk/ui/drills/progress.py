"""Runs charted over time. Importing this loads pyqtgraph."""

import time
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtWidgets import QBoxLayout, QWidget

from bjdesk.drills.path import DrillProgress
from bjdesk.storage.drill_runs import DrillRun
from bjdesk.ui.widgets import theme
from bjdesk.ui.widgets.plots import Plot

_MAX_RUNS = 200


class Curve(Plot):
    def __init__(self, name: str, unit: str, measure: Callable[[DrillRun], float], top: float | None = None) -> None:
        super().__init__(name, "", self._date, lambda value: f"{value:g}{unit}" if 0 <= value <= (top or value) else "")
        self._measure, self._top, self._unit = measure, top, unit
        self._runs: Sequence[DrillRun] = ()
        self.fix_axis_width("%%%%")
        self.setMinimumHeight(110)

    def show_runs(self, runs: Sequence[DrillRun], name: str, tint: str, goal: float | None) -> None:
        self._runs = runs
        places, values = list(range(len(runs))), list(map(self._measure, runs))
        self.clear()
        self.line(places, values, tint, name)
        self.canvas.plot(places, values, pen=None, symbol="o", symbolSize=7, symbolPen=None, symbolBrush=tint)
        margin = 0.5 + len(runs) / 25  # room for a date under the first run
        edges = [-margin, len(runs) - 1 + margin]
        if goal:
            self.line(edges, [goal, goal], theme.colours().faint, "Goal", width=1, dashed=True)
        self.canvas.setXRange(*edges, padding=0)
        self.canvas.setYRange(0, self._top or max(*values, goal or 0), padding=0.1)
        self.canvas.getAxis("bottom").setTicks([[(place, self._date(place)) for place in self._dated()]])
        self.setAccessibleDescription(", ".join(f"{value:.1f}{self._unit}" for value in values[-10:]))

    def _dated(self) -> list[int]:
        """The first run of each day, as far as there is room."""
        places: list[int] = []
        for place in range(len(self._runs)):
            if not places or (
                self._date(place) != self._date(places[-1]) and place - places[-1] >= len(self._runs) / 4
            ):
                places.append(place)
        return places

    def _date(self, place: float) -> str:
        day = time.localtime(self._runs[int(place)].time)
        return f"{day.tm_mday} {time.strftime('%b', day)}"


class ProgressPlot(QWidget):
    """Two charts: accuracy, and then speed or a second accuracy."""

    def __init__(self, arrange: Callable[..., QBoxLayout]) -> None:
        super().__init__()
        self.accuracy, self.second = (Curve("Accuracy", "%", lambda run: 100 * run.accuracy, 100) for _ in range(2))
        self.speed = Curve("Speed", " s", lambda run: run.seconds_each)
        self._shown: DrillProgress | None = None
        layout = arrange(self.accuracy, self.speed, self.second)
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)

    def show_charts(self, charted: DrillProgress) -> None:
        self._shown, tints = charted, theme.colours().series
        runs, others = charted.runs[-_MAX_RUNS:], charted.bets[-_MAX_RUNS:]
        timed = [run for run in runs if run.seconds]
        for curve, shown, name, tint, goal in (
            (self.accuracy, runs, charted.name, tints[0], charted.share and 100 * charted.share),
            (self.speed, timed if not others else [], f"Seconds for each {charted.each}", tints[1], charted.seconds),
            (self.second, others, "Right bets, by shoe", tints[1], charted.share and 100 * charted.share),
        ):
            curve.setVisible(len(shown) > 1)
            if shown:
                curve.show_runs(shown, name, tint, goal)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange and self._shown:
            QTimer.singleShot(0, self, partial(self.show_charts, self._shown))
