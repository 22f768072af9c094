"""The editor of a ramp: the bet and the hands from each count, and the counts to come in, sit out and leave at."""

from dataclasses import replace
from itertools import pairwise

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QScrollArea, QSizePolicy, QSpinBox, QWidget

from bjdesk.engine.rules import MAX_SEATS
from bjdesk.strategy.betting import MAX_COUNT, MAX_UNITS, BetStyle, Betting, Ramp, RampStep, count_limit, like_hi_lo
from bjdesk.strategy.counts import HI_LO, Count, format_count
from bjdesk.strategy.seen_cards import SeenCards
from bjdesk.text.ramps import stake_text
from bjdesk.ui.widgets.controls import STRETCH, Label, button, column, fix_width, named, row, scrolling, spaced_grid

_USUAL_ENTRY, _USUAL_FALL = 2, -2  # as Hi-Lo true counts
_ONE_UNIT = RampStep(-MAX_COUNT, 1)


class _CountField(QSpinBox):
    def __init__(self) -> None:
        super().__init__(minimum=-MAX_COUNT, maximum=MAX_COUNT)
        self.setKeyboardTracking(False)

    def textFromValue(self, value: int) -> str:
        return f"{value:+}" if value else "0"

    def show_count(self, count: int, least: int, most: int) -> None:
        """The range stretches to hold a count that came from elsewhere."""
        with QSignalBlocker(self):
            self.setRange(min(least, count), max(most, count))
            if self.value() != count:
                self.setValue(count)


def _line(count: QWidget, units: QWidget, hands: QWidget, *rest: QWidget | None) -> QHBoxLayout:
    for part, sample in (count, "Below +00"), (units, "0000"), (hands, "000"):
        fix_width(part, sample, 10 if part is count else 32)
    line = row(count, units, hands, *rest)
    line.setContentsMargins(0, 0, 0, 0)
    return line


class _StepRow(QWidget):
    """The lowest has no count of its own: it holds below all the others."""

    edited = Signal()
    removed = Signal(object)

    def __init__(self, step: RampStep) -> None:
        super().__init__()
        self.lowest = step.start <= -MAX_COUNT
        self.at, self.below, self.money = _CountField(), Label(), Label()
        self.at.setValue(step.start)
        self.units = QSpinBox(maximum=MAX_UNITS, value=step.units)
        self.hands = QSpinBox(minimum=1, maximum=MAX_SEATS, value=step.hands)
        self.remove = button("×", lambda: self.removed.emit(self))
        self.remove.setStyleSheet("padding: 2px 0;")
        fix_width(self.remove, "×", 18)
        self.fields: list[QWidget] = [self.units, self.hands]
        if self.lowest:
            self.setLayout(_line(self.below, self.units, self.hands, self.money, STRETCH))
        else:
            self.setLayout(_line(self.at, self.units, self.hands, self.money, STRETCH, self.remove))
            self.fields = [self.at, *self.fields, self.remove]
        for field in self.at, self.units, self.hands:
            field.valueChanged.connect(self.edited)

    @property
    def step(self) -> RampStep:
        units = self.units.value()
        return RampStep(self.at.value(), units, self.hands.value() if units else 1)

    def describe(self, number: int, unit: int, count: Count) -> None:
        name = "At the lowest counts" if self.lowest else f"Step {number}"
        self.money.show_as(stake_text(self.step, unit), "" if self.step.units else "faint")
        self.hands.setEnabled(self.step.units > 0)
        named(self.at, f"{name}: from {count.reading_name}")
        named(self.units, f"{name}: units on each hand", "0 sits the round out.")
        named(self.hands, f"{name}: hands")
        named(self.remove, f"Remove step {number}", "Remove this step")


class _OptionalCount:
    def __init__(self, title: str, tip: str) -> None:
        self.switch, self.field = QCheckBox(title), named(_CountField(), title, tip)
        self.switch.setToolTip(tip)
        fix_width(self.field, "0000", 32)

    @property
    def value(self) -> int | None:
        return self.field.value() if self.switch.isChecked() else None

    def show_value(self, value: int | None, usual: int, least: int, most: int) -> None:
        self.switch.setChecked(value is not None)
        self.field.setEnabled(value is not None)
        self.field.show_count(max(min(usual, most), least) if value is None else value, least, most)


class RampEditor(QWidget):
    """A step's count stays between its neighbours', so what is shown is always a ramp.

    `changed` follows the person's own changes, and never `set_betting`.
    """

    changed = Signal()

    def __init__(self) -> None:
        super().__init__(accessibleName="Bet ramp")
        self.steps: list[_StepRow] = []
        self.add = button("Add a Step", self._add)
        self.enter = _OptionalCount("Watch until the count is", "Back-counting: place no bet until this count.")
        self.sit_out = _OptionalCount("Sit out when it falls below", "Once playing, stop betting below this count.")
        self.leave = _OptionalCount("Leave the shoe below", "Walk to a fresh shoe, which takes some time.")
        self._options = self.enter, self.sit_out, self.leave
        self._lines, self._ladder, options = column(), QWidget(), spaced_grid(8, 4)
        self._lines.setSpacing(4)
        titles = (Label(title, "faint") for title in ("From count", "Units", "Hands", "Bet"))
        ladder = column(_line(*titles, STRETCH), self._lines, row(self.add, STRETCH))
        self._ladder.setLayout(ladder)
        for line, option in enumerate(self._options):
            options.addWidget(option.switch, line, 0)
            options.addWidget(option.field, line, 1)
            option.switch.clicked.connect(self._edit)
            option.field.valueChanged.connect(self._edit)
        options.setColumnStretch(2, 1)
        layout = column(self._ladder, options, STRETCH)
        for box in ladder, layout:
            box.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)
        self.set_betting(Betting(BetStyle.RAMP), HI_LO, 6)

    @property
    def in_use(self) -> bool:
        """Whether anything that it shows bears on the bets."""
        return self._betting.style is BetStyle.RAMP or any(option.value is not None for option in self._options)

    def in_scroller(self) -> QScrollArea:
        """For a panel, so that more steps scroll while what is beside it stays in sight."""
        area = scrolling(self)
        area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        area.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        area.setMinimumSize(self.minimumSizeHint().width() + 24, 5 * self.add.sizeHint().height())
        for clear in self, area.viewport():
            clear.setAutoFillBackground(False)
        return area

    def betting(self) -> Betting:
        """As it was set, with the ramp and the counts as they now are."""
        return self._betting

    def set_betting(self, betting: Betting, count: Count, decks: int) -> None:
        self._betting, self._count, self._decks = betting, count, decks
        steps = [replace(betting, style=BetStyle.RAMP).step(-MAX_COUNT)._replace(start=-MAX_COUNT)]
        steps += [step for step in betting.ramp if step.start > -MAX_COUNT]
        if steps != [line.step for line in self.steps]:
            while self.steps:
                self._discard(self.steps[-1])
            for step in steps:
                self._insert(len(self.steps), step)
        self._refresh()

    def _ramp(self) -> Ramp:
        lowest, *steps = (line.step for line in self.steps)
        return tuple(steps) if steps and lowest == _ONE_UNIT else (lowest, *steps)

    def _add(self) -> None:
        """After the last step, or failing that at the highest count that has none."""
        steps = [line.step for line in self.steps]
        starts = [step.start for step in steps[1:]]
        free = [at for at in range(1 - MAX_COUNT, count_limit(self._count) + 1) if at not in starts]
        at = min(max(starts, default=like_hi_lo(0, self._count, self._decks)) + 1, free[-1])
        before = [step for step in steps if step.start < at]
        line = self._insert(len(before), RampStep(at, min(before[-1].units + 1, MAX_UNITS), before[-1].hands))
        self._edit()
        line.at.setFocus(Qt.FocusReason.TabFocusReason)

    def _remove(self, line: _StepRow) -> None:
        self.add.setFocus()
        self._discard(line)
        self._edit()

    def _insert(self, place: int, step: RampStep) -> _StepRow:
        line = _StepRow(step)
        line.edited.connect(self._edit)
        line.removed.connect(self._remove)
        self.steps.insert(place, line)
        self._lines.insertWidget(place, line)
        line.show()
        # Qt puts a new widget last in the window's tab order; the button marks where these belong.
        for first, second in pairwise([self.add, *(field for each in self.steps for field in each.fields), self.add]):
            self.setTabOrder(first, second)
        return line

    def _discard(self, line: _StepRow) -> None:
        self.steps.remove(line)
        self._lines.removeWidget(line)
        line.blockSignals(True)
        line.hide()
        line.deleteLater()

    def _edit(self) -> None:
        enter, sit_out = self.enter.value, self.sit_out.value
        self._betting = replace(
            self._betting,
            ramp=self._ramp(),
            enter_at=enter,
            sit_out_below=sit_out if enter is None or sit_out is None else min(sit_out, enter),
            leave_below=self.leave.value,
        )
        self._refresh()
        self.changed.emit()

    def _refresh(self) -> None:
        betting, count, limit = self._betting, self._count, count_limit(self._count)
        starts = [*(line.step.start for line in self.steps), limit + 1]
        for number, line in enumerate(self.steps):
            if number:
                line.at.show_count(starts[number], starts[number - 1] + 1, starts[number + 1] - 1)
            line.describe(number, betting.unit, count)
        self.steps[0].below.setText(f"Below {format_count(starts[1])}" if len(self.steps) > 1 else "Any")
        self.add.setEnabled(len(self.steps) < 2 * limit)
        self._ladder.setEnabled(betting.style is BetStyle.RAMP)
        entry, even, fall = (like_hi_lo(at, count, self._decks) for at in (_USUAL_ENTRY, 0, _USUAL_FALL))
        fresh = max(count.for_bet(SeenCards(self._decks, deck=count.deck).view), -MAX_COUNT)
        self.enter.show_value(betting.enter_at, entry, -limit, limit)
        highest = limit if betting.enter_at is None else betting.enter_at
        self.sit_out.show_value(betting.sit_out_below, even, -limit, highest)
        self.leave.show_value(betting.leave_below, fresh + fall - even, -limit, fresh)
