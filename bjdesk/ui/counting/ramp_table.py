"""A ramp's steps, each a line to edit: from this count, bet so many units."""

from itertools import pairwise

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QScrollArea, QSizePolicy, QSpinBox, QWidget

from bjdesk.engine.money import format_money
from bjdesk.strategy.betting import MAX_COUNT, MAX_UNITS, Betting, Ramp, RampStep, count_limit
from bjdesk.strategy.counts import HI_LO, Count, format_count
from bjdesk.ui.widgets.controls import STRETCH, Label, button, column, fix_width, named, row


class _CountField(QSpinBox):
    def textFromValue(self, value: int) -> str:
        return f"{value:+}" if value else "0"


class _StepRow(QWidget):
    edited = Signal()
    removed = Signal(object)

    def __init__(self, step: RampStep) -> None:
        super().__init__()
        at, units, self.hands = step
        self.at = _CountField(minimum=-MAX_COUNT, maximum=MAX_COUNT, value=at)
        self.at.setKeyboardTracking(False)
        self.units = QSpinBox(maximum=MAX_UNITS, value=units)
        self.lead, self.money = Label(), Label()
        self.remove = button("Remove", lambda: self.removed.emit(self))
        for field in self.at, self.units:
            fix_width(field, "0000", 30)
        layout = row(self.lead, self.at, Label("bet"), self.units, self.money, STRETCH, self.remove)
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)
        for field in self.at, self.units:
            field.valueChanged.connect(self.edited)

    def describe(self, number: int, unit: int, count: Count) -> None:
        units = self.units.value()
        self.lead.setText(f"From {count.reading_name}")
        money = f"unit{'s' * (units > 1)} = {format_money(units * unit)}"
        self.money.setText(money if units else "units: sit out")
        named(self.at, f"Step {number}: from {count.reading_name}")
        named(self.units, f"Step {number}: units to bet", "0 sits the round out.")
        named(self.remove, f"Remove step {number}")


class RampTable(QWidget):
    """A ramp's steps, to edit.

    A step's count stays between its neighbours', so what is shown is always a ramp. `set_ramp` signals nothing.
    """

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.steps: list[_StepRow] = []
        self.base, self.add = Label(), button("Add a Step", self._add)
        self._lines = column()
        sheet, self._scroller = QWidget(), QScrollArea(widgetResizable=True)
        inside = column(self._lines, row(self.add, STRETCH), STRETCH)
        inside.setContentsMargins(0, 0, 4, 0)
        sheet.setLayout(inside)
        self._scroller.setWidget(sheet)
        self._scroller.setFrameShape(QFrame.Shape.NoFrame)
        self._scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._scroller.setMinimumHeight(4 * self.add.sizeHint().height())
        self._scroller.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)  # more steps scroll
        for clear in sheet, self._scroller.viewport():
            clear.setAutoFillBackground(False)
        layout = column(self.base, self._scroller)
        layout.setStretch(1, 1)
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)
        self.set_ramp(Betting().ramp, Betting().unit, HI_LO)

    def ramp(self) -> Ramp:
        return tuple(RampStep(step.at.value(), step.units.value(), step.hands) for step in self.steps)

    def set_ramp(self, ramp: Ramp, unit_cents: int, count: Count) -> None:
        self._unit, self._count = unit_cents, count
        if ramp != self.ramp():
            while self.steps:
                self._discard(self.steps[-1])
            for step in ramp:
                self._insert(len(self.steps), step)
        self._refresh()

    def _add(self) -> None:
        """After the last step, or failing that at the highest count that has none."""
        ramp = {step.start: step.units for step in self.ramp()}
        free = [at for at in range(-MAX_COUNT, count_limit(self._count) + 1) if at not in ramp]
        at = min(max(ramp, default=0) + 1, free[-1])
        before = [units for count, units in ramp.items() if count < at]
        step = self._insert(len(before), RampStep(at, min(before[-1] + 1 if before else 1, MAX_UNITS)))
        self._edit()
        step.at.setFocus(Qt.FocusReason.TabFocusReason)
        if sheet := self._scroller.widget():
            sheet.resize(sheet.width(), max(sheet.height(), sheet.sizeHint().height()))
        self._scroller.ensureWidgetVisible(step)

    def _remove(self, step: _StepRow) -> None:
        self._discard(step)
        self._edit()
        self.add.setFocus()

    def _insert(self, place: int, shown: RampStep) -> _StepRow:
        step = _StepRow(shown)
        step.edited.connect(self._edit)
        step.removed.connect(self._remove)
        self.steps.insert(place, step)
        self._lines.insertWidget(place, step)
        step.show()
        fields = [field for line in self.steps for field in (line.at, line.units, line.remove)]
        # Qt puts a new widget last in the window's tab order; the button marks where these belong.
        for first, second in pairwise([self.add, *fields, self.add]):
            self.setTabOrder(first, second)
        return step

    def _discard(self, step: _StepRow) -> None:
        self.steps.remove(step)
        self._lines.removeWidget(step)
        step.blockSignals(True)
        step.hide()
        step.deleteLater()

    def _edit(self) -> None:
        self._refresh()
        self.changed.emit()

    def _refresh(self) -> None:
        starts = [step.start for step in self.ramp()]
        counts = [-MAX_COUNT - 1, *starts, max([count_limit(self._count), *starts]) + 1]
        for number, step in enumerate(self.steps, 1):
            step.at.setRange(counts[number - 1] + 1, counts[number + 1] - 1)
            step.remove.setEnabled(len(self.steps) > 1)
            step.describe(number, self._unit, self._count)
        when = f"Below {self._count.reading_name} {format_count(counts[1])}," if self.steps else "Always"
        self.base.setText(f"{when} bet 1 unit = {format_money(self._unit)}")
        self.add.setEnabled(len(self.steps) <= 2 * count_limit(self._count))
        self._scroller.setMinimumWidth(self._lines.minimumSize().width() + 24)
