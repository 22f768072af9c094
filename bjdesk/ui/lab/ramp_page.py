"""The bet-ramp editor and its optimiser."""

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QSpinBox

from bjdesk.engine.money import DOLLAR
from bjdesk.lab.counts import RAMP_COLUMNS
from bjdesk.lab.planning import USUAL_SPREAD
from bjdesk.lab.report import Report
from bjdesk.simulation.figures import NOT_APPLICABLE
from bjdesk.strategy.betting import MAX_UNITS
from bjdesk.text.numbers import percent
from bjdesk.ui.lab.bet_bar import BetBar
from bjdesk.ui.lab.figures import LabTab, Tiles, VerdictLabel
from bjdesk.ui.lab.ramp_model import RampModel
from bjdesk.ui.widgets.controls import (
    STRETCH,
    Dollars,
    Label,
    Panel,
    button,
    captioned,
    fix_width,
    kind_of,
    named,
    row,
    spaced_grid,
)

_HOW = "A ramp bets more as the {} rises. Set how many units to bet at each count, or 0 to sit out."
_FEWEST_UNITS_TALL = 6  # so that flat bets look low, with room to rise
_OPTIMISER = "Or have a ramp proposed, to suit the bankroll and the risk on the left."


class RampPage(LabTab):
    def __init__(self, model: RampModel) -> None:
        super().__init__()
        self.model = model
        self.verdict, self.basis = VerdictLabel(), Label(kind="faint", wrap=True)
        self.tiles = Tiles("win_per_hour", "risk_of_ruin", "edge")
        self.how = Label(kind="faint", wrap=True)
        self.steps = [named(QSpinBox(maximum=MAX_UNITS), "Units") for _ in range(RAMP_COLUMNS)]
        self.titles = [Label(bold=True) for _ in self.steps]
        self.edges = [Label() for _ in self.steps]
        self.bets = [BetBar() for _ in self.steps]
        self.unit, self.least, self.most = Dollars(1), Dollars(1), Dollars(0, 50)
        self.most.setSpecialValueText("None")
        self.spread = QSpinBox(minimum=1, maximum=MAX_UNITS, value=USUAL_SPREAD, prefix="1 to ")
        self.spread.setToolTip("How many times your smallest bet your largest may be.")
        self.propose = button("&Propose a Ramp", lambda: model.propose(self.spread.value()))
        self.simulate = button("Simulate This Ramp", model.simulate)
        self.advice = Label(wrap=True)
        self._fields = [self.unit, *self.steps, self.least, self.most]
        self._arrange()
        for field in self._fields:
            field.valueChanged.connect(self._edit)
        model.changed.connect(self._refresh)

    def show_report(self, report: Report) -> None:
        self.model.follow(report)

    def _arrange(self) -> None:
        for field in self.unit, self.least, self.most, self.spread:
            fix_width(field, "$100,000", 32)
        how = row(self.how, *captioned("Unit", self.unit))
        how.setStretch(0, 1)
        terms = {"Lowest bet": self.least, "Highest": self.most, "Spread": self.spread}
        fields = row(*(part for term in terms.items() for part in captioned(*term)), STRETCH, self.propose)
        last = row(self.basis, self.simulate)
        last.setStretch(0, 1)
        self.lay_out(self.verdict, self.tiles, Panel(how, self._grid()), Panel(self.advice, fields), last, growing=2)

    def _grid(self) -> QGridLayout:
        grid = spaced_grid(4, 6)
        for line, caption in enumerate(("Bet", "Units", "Count", "Edge")):
            grid.addWidget(
                Label(caption, "faint"), line, 0, Qt.AlignmentFlag(0) if line else Qt.AlignmentFlag.AlignBottom
            )
        grid.setRowStretch(0, 1)
        for place, bar in enumerate(self.bets):
            cells: list[QSpinBox | Label] = [self.steps[place], self.titles[place], self.edges[place]]
            grid.addWidget(bar, 0, place + 1)
            for line, cell in enumerate(cells, 1):
                cell.setAlignment(Qt.AlignmentFlag.AlignCenter)
                cell.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
                grid.addWidget(cell, line, place + 1)
            grid.setColumnStretch(place + 1, 1)
        return grid

    def _edit(self) -> None:
        unit, *steps, least, most = (field.value() for field in self._fields)
        self.model.edit(unit * DOLLAR, tuple(steps), (least * DOLLAR, most * DOLLAR or None))

    def _refresh(self) -> None:
        model = self.model
        least, most = model.limits
        values = model.unit // DOLLAR, *model.steps, least // DOLLAR, (most or 0) // DOLLAR
        for field, value in zip(self._fields, values, strict=True):
            if field.value() != value:  # or it would undo what is being typed
                with QSignalBlocker(field):
                    field.setValue(value)
        edges = {count.true_count: count.edge.value for count in model.counts if count.edge}
        full_height = max(*model.bets, _FEWEST_UNITS_TALL * model.unit)
        columns = model.columns
        self.how.setText(_HOW.format(columns.name))
        for place, (count, bet) in enumerate(zip(columns.starts, model.bets, strict=True)):
            edge = percent(edges[count], 2, signed=True) if count in edges else NOT_APPLICABLE
            self.titles[place].setText(columns.title(count))
            self.edges[place].show_as(edge, kind_of(edges.get(count, 0)))
            self.bets[place].show_bet(bet, full_height)
            self.steps[place].setAccessibleName(f"Units at {columns.name} {columns.title(count)}")
            self.steps[place].setAccessibleDescription(f"Edge {edge}, bet {self.bets[place].text}")
        self.verdict.show_verdict(model.verdict)
        self.tiles.show_lines(model.lines, model.verdict.sign)
        risk = self.tiles.tiles["risk_of_ruin"].figure
        risk.show_as(risk.text(), "bad" if model.verdict.too_risky else "")
        self.basis.setText(model.basis)
        self.advice.show_as(model.advice or _OPTIMISER, "" if model.advice else "faint")
        self.simulate.setEnabled(model.playable)
