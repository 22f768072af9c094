"""The kinds of plot that only the lab needs."""

import math
from collections.abc import Sequence
from itertools import pairwise

from bjdesk.lab.counts import Columns
from bjdesk.lab.report import ConvergencePoint
from bjdesk.ui.widgets import theme
from bjdesk.ui.widgets.plots import Numbers, Plot

import pyqtgraph  # isort: skip  (after PySide6, so that it binds to that)

_POWERS = ((9, " billion"), (6, " million"))


def percent_tick(share: float) -> str:
    return f"{round(100 * share, 6) + 0:g}%".replace("-", "−")


def _rounds_tick(rounds: int) -> str:
    return next((f"{rounds // 10**power:,}{word}" for power, word in _POWERS if rounds >= 10**power), f"{rounds:,}")


class SettlingPlot(Plot):
    """The plot of how an estimate settles.

    Rounds are on a log scale, where an interval narrows as visibly late as early.
    """

    def __init__(self) -> None:
        super().__init__("The estimate of the edge, as rounds are played", "Rounds simulated", y_tick=percent_tick)

    def show_settling(self, points: Sequence[ConvergencePoint]) -> None:
        self.clear()
        if not points:
            return
        rounds, lows, edges, highs = zip(*points, strict=True)
        xs, tones = [math.log10(number) for number in rounds], theme.colours()
        if len(points) == 1:  # it needs some width to be seen
            xs, lows, edges, highs = [xs[0] - 0.05, xs[0] + 0.05], lows * 2, edges * 2, highs * 2
        self.band(xs, lows, highs, tones.series[1], "Where the true edge very likely lies")
        self.line(xs, edges, tones.series[0], "The edge measured so far")
        if min(lows) < 0 < max(highs):
            self.line((xs[0], xs[-1]), (0, 0), tones.faint, "Break-even", width=1, dashed=True)
        room = xs[-1] - xs[0]
        self.canvas.setXRange(xs[0], xs[-1] + 0.02 * room, padding=0.01)
        digits = (1,) if room > 3.5 else (1, 3) if room > 1 else (1, 2, 3, 5)
        marks = [digit * 10**power for power in range(math.ceil(xs[-1]) + 1) for digit in digits]
        self.mark_across([(math.log10(mark), _rounds_tick(mark)) for mark in marks])


class CountPlot(Plot):
    def __init__(self, name: str, across: str) -> None:
        super().__init__(name, across, y_tick=percent_tick)
        self.fix_axis_width("−100%0")  # to line up
        self._titles: list[str] = []
        self.canvas.getViewBox().sigResized.connect(self._mark_columns)

    def start(self, columns: Columns) -> None:
        """Empty, with a place for each column."""
        self.clear()
        self._titles = [columns.title(start).replace(" ", "") for start in columns.starts]
        self._mark_columns()
        self.canvas.setXRange(-0.6, len(self._titles) - 0.4, padding=0)

    def _mark_columns(self) -> None:
        """Every one, or every other one where their titles would touch."""
        widths = [self.fontMetrics().horizontalAdvance(f"{title} ") for title in self._titles]
        needed = max((sum(pair) / 2 for pair in pairwise(widths)), default=0) * len(widths)
        crowded = needed > self.canvas.getViewBox().width()
        self.mark_across(list(enumerate(self._titles))[:: 1 + crowded])

    def bars(self, places: Numbers, heights: Numbers, tint: str, name: str) -> None:
        if places:
            bars = pyqtgraph.BarGraphItem(x=list(places), height=list(heights), width=0.7, brush=tint, pen=(0, 0, 0, 0))
            self.canvas.addItem(bars)
            self._name(name, tint, "██")

    def whiskers(self, spans: Sequence[tuple[int, float, float]], tint: str, name: str) -> None:
        """Each is a place, a value and its margin."""
        if spans:
            xs = [place for place, _, _ in spans for _ in range(2)]
            ys = [value + side * margin for _, value, margin in spans for side in (-1, 1)]
            self.canvas.addItem(pyqtgraph.PlotCurveItem(xs, ys, connect="pairs", pen=pyqtgraph.mkPen(tint, width=2)))
            self._name(name, tint, "┃")
