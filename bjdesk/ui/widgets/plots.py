"""Plots in the theme's colours. Importing this loads pyqtgraph, which is slow, so the table never does."""

import html
from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

import pyqtgraph  # isort: skip  (after PySide6, so that it binds to that)

from bjdesk.engine.money import DOLLAR, format_money
from bjdesk.ui.widgets import theme
from bjdesk.ui.widgets.controls import column, fit_to_font
from bjdesk.ui.widgets.paint import colour

Numbers = Sequence[float]
_LEAST_MONEY_RANGE = 10 * DOLLAR  # or a flat line gets an axis in fractions of a cent


def money_tick(cents: float) -> str:
    """Millions and more are short, as in $800M or $1.25B, wherever that is exact."""
    for dollars, letter in (10**12, "T"), (10**9, "B"), (10**6, "M"):
        size = dollars * DOLLAR
        if abs(cents) >= size and round(cents) % (size // 100) == 0:
            return f"{'−' if cents < 0 else ''}${abs(cents) / size:,.10g}{letter}"
    return format_money(round(cents))


def _tick_strings(tick: Callable[[float], str], values: Numbers) -> list[str]:
    """An axis that needs every digit of one large amount shows every digit of them all."""
    if tick is money_tick and any(tick(v) == format_money(round(v)) for v in values if abs(v) >= 10**6 * DOLLAR):
        return [format_money(round(value)) for value in values]
    return [tick(value) for value in values]


def count_tick(number: float) -> str:
    return f"{number:,.0f}".replace("-", "−") if number == round(number) else ""


class Plot(QWidget):
    """A plot in the theme's colours.

    Call `clear`, then draw. Its key is a line of text above it, which never covers a curve.
    """

    def __init__(
        self,
        name: str,
        across: str,
        x_tick: Callable[[float], str] = count_tick,
        y_tick: Callable[[float], str] = money_tick,
    ) -> None:
        super().__init__(accessibleName=name)
        self._across = across
        self._key = QLabel(textFormat=Qt.TextFormat.RichText, wordWrap=True)
        self._entries: list[str] = []
        self.canvas = pyqtgraph.PlotWidget(enableMenu=False)
        self.canvas.setMouseEnabled(False, False)
        self.canvas.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.canvas.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)  # or a page would scroll
        self.canvas.hideButtons()
        self.canvas.showGrid(y=True, alpha=0.14)
        self.canvas.getPlotItem().setContentsMargins(0, 6, 22, 0)
        for side, tick in ("bottom", x_tick), ("left", y_tick):
            axis = self.canvas.getAxis(side)
            axis.enableAutoSIPrefix(False)
            axis.setStyle(maxTickLevel=1, maxTextLevel=1, tickLength=0)
            axis.tickStrings = lambda values, _scale, _spacing, tick=tick: _tick_strings(tick, values)
        if y_tick is money_tick:
            self.canvas.setLimits(minYRange=_LEAST_MONEY_RANGE)
        layout = column(self._key, self.canvas)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.setMinimumHeight(150)
        self.clear()

    def fix_axis_width(self, sample: str) -> None:
        fit_to_font(self, lambda metrics: self.canvas.getAxis("left").setWidth(metrics.horizontalAdvance(sample)))

    def clear(self) -> None:
        self.canvas.clear()
        self._entries = []
        self._key.clear()
        self._follow_theme()

    def line(
        self, xs: Numbers, ys: Numbers, tint: str, name: str = "", *, width: float = 2, dashed: bool = False
    ) -> None:
        # A wide pen through thousands of points takes Qt seconds to draw.
        style = Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine
        pen = pyqtgraph.mkPen(tint, width=width if len(xs) < 600 else 1, style=style)
        self.canvas.addItem(pyqtgraph.PlotCurveItem(list(xs), list(ys), pen=pen, antialias=True))
        self._name(name, tint, "╍╍" if dashed else "━━")

    def band(self, xs: Numbers, low: Numbers, high: Numbers, tint: str, name: str = "", alpha: float = 0.18) -> None:
        edges: list[Any] = [pyqtgraph.PlotCurveItem(list(xs), list(ys), pen=None) for ys in (low, high)]
        for item in *edges, pyqtgraph.FillBetweenItem(*edges, brush=colour(tint, alpha)):
            self.canvas.addItem(item)
        self._name(name, colour(tint, 2 * alpha).name(colour(tint).NameFormat.HexArgb), "██")

    def mark_across(self, marks: Sequence[tuple[float, str]]) -> None:
        """In place of the bottom axis's own."""
        axis = self.canvas.getAxis("bottom")
        axis.setTicks([list(marks)])
        axis.setStyle(hideOverlappingLabels=False)  # the end marks reach into the margins

    def changeEvent(self, event: QEvent) -> None:
        if event.type() in (QEvent.Type.PaletteChange, QEvent.Type.FontChange):
            self._follow_theme()

    def _name(self, name: str, tint: str, swatch: str) -> None:
        if name:
            words = html.escape(name).replace(" ", "&nbsp;")
            self._entries.append(f'<span style="color: {tint}">{swatch}</span>&nbsp;{words}')
            self._key.setText("&nbsp;&nbsp;&nbsp; ".join(self._entries))

    def _follow_theme(self) -> None:
        tones = theme.colours()
        self.canvas.setBackground(tones.card)
        for side in "bottom", "left":
            self.canvas.getAxis(side).setPen(tones.faint)
            self.canvas.getAxis(side).setTextPen(tones.faint)
            self.canvas.getAxis(side).setTickFont(self.font())
            self.canvas.getAxis(side).label.setFont(self.font())
        self.canvas.setLabel("bottom", self._across, color=tones.faint)
