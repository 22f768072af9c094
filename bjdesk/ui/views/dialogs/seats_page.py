"""Choosing who sits at the table, and how the opponents play."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDoubleSpinBox, QFormLayout, QLineEdit, QListWidget, QMenu, QPushButton, QSpinBox, QWidget

from bjdesk.engine.errors import InputError
from bjdesk.engine.money import DOLLAR, MOST_DOLLARS
from bjdesk.engine.rules import MOST_SEATS
from bjdesk.game.seating import Seating
from bjdesk.game.setup import LONGEST_NAME, SeatSetup
from bjdesk.players.characters import CHARACTERS
from bjdesk.players.styles import INSURANCE_PHRASES, PLAY_KINDS, Pace, Style
from bjdesk.strategy.betting import BetStyle, Betting, format_ramp, parse_ramp
from bjdesk.ui.views.widgets import STRETCH, Card, Choice, Dollars, Label, button, column, named, row

_BET_TITLES = {
    BetStyle.FLAT: "Flat",
    BetStyle.FRACTION: "A share of the bankroll",
    BetStyle.RAMP: "A ramp by the count",
    BetStyle.MARTINGALE: "Martingale: double after a loss",
    BetStyle.PAROLI: "Paroli: double after a win",
}
_PERSON = "Played from this keyboard. Spots with the same name share one bankroll; give friends names of their own."


class SeatsPage(QWidget):
    changed = Signal()

    def __init__(self, seating: Seating) -> None:
        super().__init__()
        self.seating = seating
        self.problem = ""  # with what is typed in the form
        self.list = named(QListWidget(), "Seats")
        self.list.setSpacing(3)
        self.add = QPushButton("Add  ", autoDefault=False)
        self.add.setMenu(QMenu(self.add, toolTipsVisible=True))
        self.remove = button("Remove", self._remove)
        self.up, self.down = button("Up", partial(self._move, -1)), button("Down", partial(self._move, 1))
        self.name = QLineEdit(maxLength=LONGEST_NAME)
        self.bankroll = QDoubleSpinBox(prefix="$", maximum=MOST_DOLLARS, singleStep=100)
        self.bankroll.setGroupSeparatorShown(True)
        self.bankroll.setToolTip("A change is recorded as a new stake, not as winnings.")
        self.play = Choice({None: "A person", **{name: kind.title for name, kind in PLAY_KINDS.items()}})
        self.betting, self.unit = Choice(_BET_TITLES), Dollars(1)
        self.percent = QSpinBox(minimum=1, maximum=100, suffix="% of the bankroll")
        self.ramp = QLineEdit()
        self.ramp.setToolTip("2:2,3:4 bets 2 units from true count 2 and 4 from 3. Zero units sits out.")
        self.insurance = Choice({habit: words.capitalize() for habit, words in INSURANCE_PHRASES.items()})
        self.mistakes = QSpinBox(maximum=100, suffix="% of close decisions")
        self.pace = Choice({pace: pace.capitalize() for pace in Pace})
        self.description = Label(wrap=True)
        self._filling = False
        self._lay_out()
        self._connect()
        self._select(next((place for place, seat in enumerate(seating.seats) if seat.human), 0))

    def _lay_out(self) -> None:
        self._form = QFormLayout(verticalSpacing=8, horizontalSpacing=14)
        rows = {
            "&Name": self.name, "&Bankroll": self.bankroll, "&Player": self.play, "Be&tting": self.betting,
            "&Unit": self.unit, "S&hare": self.percent, "Ra&mp": self.ramp, "&Insurance": self.insurance,
            "Mista&kes": self.mistakes, "Pac&e": self.pace,
        }  # fmt: skip
        for title, field in rows.items():
            self._form.addRow(title, field)
        order = Label("Seat 1 is on the right, and is dealt first.", "faint")
        seats = column(self.list, row(self.add, self.remove, STRETCH, self.up, self.down), order)
        layout = row(seats, column(self._form, Card(self.description), STRETCH))
        layout.setContentsMargins(0, 10, 0, 0)
        layout.insertSpacing(1, 14)
        layout.setStretch(0, 2)
        layout.setStretch(2, 3)
        self.setLayout(layout)

    def _connect(self) -> None:
        self.list.currentRowChanged.connect(self._fill)
        self.add.menu().aboutToShow.connect(self._offer_newcomers)
        self.bankroll.valueChanged.connect(self._set_bankroll)
        self.play.activated.connect(self._choose_play)
        for text in self.name, self.ramp:
            text.textEdited.connect(self._read)
        for choice in self.betting, self.insurance, self.pace:
            choice.currentIndexChanged.connect(self._read)
        for number in self.unit, self.percent, self.mistakes:
            number.valueChanged.connect(self._read)

    @property
    def _seat(self) -> SeatSetup:
        return self.seating.seats[self.list.currentRow()]

    def _offer_newcomers(self) -> None:
        menu = self.add.menu()
        menu.clear()
        for title, seat in self.seating.newcomers().items():
            action = menu.addAction(title.replace("&", "&&"))
            action.setToolTip(CHARACTERS[seat.name].describe() if seat.style else _PERSON)
            action.triggered.connect(lambda _checked=False, seat=seat: self._add(seat))

    def _add(self, seat: SeatSetup) -> None:
        self.seating.seats.append(seat)
        self._select(len(self.seating.seats) - 1)

    def _remove(self) -> None:
        place = self.list.currentRow()
        del self.seating.seats[place]
        self._select(min(place, len(self.seating.seats) - 1))

    def _move(self, step: int) -> None:
        place = self.list.currentRow()
        self.seating.seats.insert(place + step, self.seating.seats.pop(place))
        self._select(place + step)

    def _select(self, place: int) -> None:
        self.list.blockSignals(True)
        self.list.clear()
        self.list.addItems([""] * len(self.seating.seats))
        self.list.setCurrentRow(place)
        self.list.blockSignals(False)
        self._fill()

    def _fill(self) -> None:
        seat, self._filling, self.problem = self._seat, True, ""
        style = seat.style or Style()
        self.name.setText(seat.name)
        self.play.set_value(style.play if seat.style else None)
        self.betting.set_value(style.betting.style)
        self.unit.setValue(style.betting.unit // DOLLAR)
        self.percent.setValue(style.betting.percent)
        self.ramp.setText(format_ramp(style.betting.ramp))
        self.insurance.set_value(style.insurance)
        self.mistakes.setValue(round(100 * style.mistake_rate))
        self.pace.set_value(style.pace)
        self._filling = False
        self._refresh()

    def _choose_play(self) -> None:
        """A way of playing brings its own insurance habit, which can then be changed."""
        play = self.play.value()
        if play and not (self._seat.style and self._seat.style.play == play):
            self.insurance.set_value(PLAY_KINDS[play].insurance)
        self._read()

    def _set_bankroll(self) -> None:
        if not self._filling:
            self.seating.set_bankroll(self._seat.person, round(self.bankroll.value() * DOLLAR))

    def _read(self) -> None:
        if self._filling:
            return
        play, ramp, self.problem = self.play.value(), (self._seat.style or Style()).betting.ramp, ""
        if play and self.betting.value() is BetStyle.RAMP:
            try:
                ramp = parse_ramp(self.ramp.text())
            except InputError as error:
                self.problem = str(error)
        betting = Betting(self.betting.value(), self.unit.value() * DOLLAR, self.percent.value(), ramp)
        habits = betting, self.insurance.value(), self.mistakes.value() / 100, self.pace.value()
        seat = SeatSetup(self.name.text().strip(), Style(play, *habits) if play else None)
        self.seating.seats[self.list.currentRow()] = seat
        self._refresh()

    def _refresh(self) -> None:
        seats, place, style = self.seating.seats, self.list.currentRow(), self._seat.style
        for number, seat in enumerate(seats):
            kind = seat.style.title if seat.style else "A person"
            self.list.item(number).setText(f"{number + 1}   {seat.name}  ·  {kind}")
        self._filling = True
        self.bankroll.setValue(self.seating.bankroll(self._seat.person) / DOLLAR)
        self._filling = False
        bets = style.betting.style if style else None
        for field in self.betting, self.insurance, self.mistakes, self.pace:
            self._form.setRowVisible(field, style is not None)
        self._form.setRowVisible(self.unit, bets not in (None, BetStyle.FRACTION))
        self._form.setRowVisible(self.percent, bets is BetStyle.FRACTION)
        self._form.setRowVisible(self.ramp, bets is BetStyle.RAMP)
        self.description.setText(style.describe() if style else _PERSON)
        self.add.setEnabled(len(seats) < MOST_SEATS)
        self.remove.setEnabled(len(seats) > 1)
        self.up.setEnabled(place > 0)
        self.down.setEnabled(place < len(seats) - 1)
        self.changed.emit()
