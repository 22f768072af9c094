"""A run's bets, edited and judged at once, and their optimiser."""

from dataclasses import replace

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QSizePolicy, QSpinBox

from bjdesk.engine.money import DOLLAR
from bjdesk.lab.planning import USUAL_SPREAD
from bjdesk.lab.report import Report
from bjdesk.strategy.betting import MAX_UNITS
from bjdesk.ui.lab.figures import LabTab, Tiles, VerdictLabel
from bjdesk.ui.lab.ramp_model import RampModel
from bjdesk.ui.widgets.controls import STRETCH, Dollars, Label, Panel, button, captioned, fix_width, row
from bjdesk.ui.widgets.ramp_bars import RampBars
from bjdesk.ui.widgets.ramp_editor import RampEditor

_OPTIMISER = "Or have a ramp proposed, to suit the bankroll and the risk on the left."


class RampPage(LabTab):
    def __init__(self, model: RampModel) -> None:
        super().__init__()
        self.model = model
        self.verdict, self.basis = VerdictLabel(), Label(kind="faint", wrap=True)
        self.tiles = Tiles("win_per_hour", "risk_of_ruin", "edge")
        self.editor, self.picture = RampEditor(), RampBars()
        self.unit, self.least, self.most = Dollars(1), Dollars(1), Dollars(0, 50)
        self.most.setSpecialValueText("None")
        self.spread = QSpinBox(minimum=1, maximum=MAX_UNITS, value=USUAL_SPREAD, prefix="1 to ")
        self.spread.setToolTip("How many times your smallest bet your largest may be.")
        self.propose = button("Propose a Ramp", lambda: model.propose(self.spread.value()))
        self.simulate = button("Simulate This Ramp", model.simulate)
        self.advice = Label(wrap=True)
        self._fields = [self.unit, self.least, self.most]
        self._arrange()
        for signal in self.editor.changed, *(field.valueChanged for field in self._fields):
            signal.connect(self._edit)
        model.changed.connect(self._refresh)

    def show_report(self, report: Report) -> None:
        self.model.follow(report)

    def _arrange(self) -> None:
        for field in self.unit, self.least, self.most, self.spread:
            fix_width(field, "$100,000", 32)
        bars = Panel(row(*captioned("Betting unit", self.unit), STRETCH), self.picture)
        self.picture.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        ramp = row(Panel(self.editor.in_scroller()), bars)
        ramp.setStretch(0, 1)
        ramp.setStretch(1, 1)
        terms = {"Lowest bet": self.least, "Highest": self.most, "Spread": self.spread}
        fields = row(*(part for term in terms.items() for part in captioned(*term)), STRETCH, self.propose)
        last = row(self.basis, self.simulate)
        last.setStretch(0, 1)
        self.lay_out(self.verdict, self.tiles, ramp, Panel(self.advice, fields), last, growing=2)

    def _edit(self) -> None:
        unit, least, most = (field.value() * DOLLAR for field in self._fields)
        self.model.edit(replace(self.editor.betting(), unit=unit), (least, most or None))

    def _refresh(self) -> None:
        model = self.model
        least, most = model.limits
        for field, cents in zip(self._fields, (model.betting.unit, least, most or 0), strict=True):
            if field.value() != cents // DOLLAR:  # or it would undo what is being typed
                with QSignalBlocker(field):
                    field.setValue(cents // DOLLAR)
        self.editor.set_betting(model.betting, model.count, model.rules.decks)
        self.picture.show_ramp(model.betting, model.count, model.rules)
        self.verdict.show_verdict(model.verdict)
        self.tiles.show_lines(model.lines, model.verdict.sign)
        risk = self.tiles.tiles["risk_of_ruin"].figure
        risk.show_as(risk.text(), "bad" if model.verdict.too_risky else "")
        self.basis.setText(model.basis)
        self.advice.show_as(model.advice or _OPTIMISER, "" if model.advice else "faint")
        self.simulate.setEnabled(model.playable)
