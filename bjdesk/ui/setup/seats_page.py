"""Choosing who sits at the table, and how the opponents play."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDoubleSpinBox, QFormLayout, QLineEdit, QListWidget, QMenu, QPushButton, QSpinBox, QWidget

from bjdesk.engine.errors import InputError
from bjdesk.engine.money import DOLLAR, MAX_DOLLARS
from bjdesk.engine.rules import MAX_SEATS
from bjdesk.game.seating import Seating, plain_players, title_among
from bjdesk.game.setup import LONGEST_NAME, SeatSetup
from bjdesk.players.edits import with_count
from bjdesk.players.spec import INSURANCE_PHRASES, Pace, PlayerSpec
from bjdesk.strategy.betting import BetStyle, Betting, format_ramp, parse_ramp
from bjdesk.strategy.player import InsuranceHabit
from bjdesk.ui.widgets.controls import STRETCH, Choice, Dollars, Label, Panel, button, column, named, row

BET_TITLES = {
    BetStyle.FLAT: "Flat",
    BetStyle.FRACTION: "A share of the bankroll",
    BetStyle.RAMP: "A ramp by the count",
    BetStyle.MARTINGALE: "Martingale: double after a loss",
    BetStyle.PAROLI: "Paroli: double after a win",
}
_PERSON = "Played from this keyboard. Spots with the same name share one bankroll; give friends names of their own."
_ASSISTANT_TIP = "An assistant plays your hands, except those that it asks you about. Make one in the Strategy Editor."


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
        self.bankroll = QDoubleSpinBox(prefix="$", maximum=MAX_DOLLARS, singleStep=100)
        self.bankroll.setGroupSeparatorShown(True)
        self.bankroll.setToolTip("A change is recorded as a new stake, not as winnings.")
        self.play, self.assistant = Choice[str | None]({}), Choice[str | None]({})
        self.assistant.setToolTip(_ASSISTANT_TIP)
        self._offered: dict[QWidget, dict[str, PlayerSpec]] = {}
        self._basis = PlayerSpec()  # all that the form does not show
        self.betting, self.unit = Choice(BET_TITLES), Dollars(1)
        self.percent = QSpinBox(minimum=1, maximum=100, suffix="% of the bankroll")
        self.ramp = QLineEdit()
        self.ramp.setToolTip("2:2,3:4 bets 2 units from true count 2 and 4 from 3. Zero units sits out.")
        self.insurance = Choice[InsuranceHabit](
            {habit: words.capitalize() for habit, words in INSURANCE_PHRASES.items() if habit is not InsuranceHabit.ASK}
        )
        self.mistakes = QSpinBox(maximum=100, suffix="% of close decisions")
        self.pace = Choice({pace: pace.capitalize() for pace in Pace})
        self.description = Label(wrap=True)
        self._filling = False
        self._lay_out()
        self._connect()
        self.show_seats()

    def show_seats(self) -> None:
        self._select(next((place for place, seat in enumerate(self.seating.seats) if seat.human), 0))

    def _lay_out(self) -> None:
        self._form = QFormLayout(verticalSpacing=8, horizontalSpacing=14)
        rows = {
            "&Name": self.name, "&Bankroll": self.bankroll, "&Player": self.play, "Assist&ant": self.assistant,
            "Be&tting": self.betting, "&Unit": self.unit, "S&hare": self.percent, "Ra&mp": self.ramp,
            "&Insurance": self.insurance, "Mista&kes": self.mistakes, "Pac&e": self.pace,
        }  # fmt: skip
        for title, field in rows.items():
            self._form.addRow(title, field)
        for choice in self.play, self.assistant:
            choice.setMaxVisibleItems(20)
            choice.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        order = Label("Seat 1 is on the right, and is dealt first.", "faint")
        seats = column(self.list, row(self.add, self.remove, STRETCH, self.up, self.down), order)
        layout = row(seats, column(self._form, Panel(self.description), STRETCH))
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
        self.assistant.activated.connect(self._read)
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
            action.setToolTip(seat.spec.describe() if seat.spec else _PERSON)
            action.triggered.connect(lambda _checked=False, seat=seat: self._add(seat))

    def _add(self, seat: SeatSetup) -> None:
        self.seating.seats.append(seat)
        if len(self.seating.seats) == MAX_SEATS:
            self.list.setFocus()  # or it would pass from Add, which is about to be disabled, to Remove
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
        seat, self.problem = self._seat, ""
        self.name.setText(seat.name)
        self._offer(self.play, "A person", seat.spec)
        self._offer(self.assistant, "None", seat.assistant)
        self._show_style(seat.spec or PlayerSpec())
        self._refresh()

    def _offer(self, choice: Choice[str | None], nobody: str, seated: PlayerSpec | None) -> None:
        """A seated player that is none of those on offer is offered too, so that it is not lost by looking round."""
        players = plain_players() | self.seating.saved_players(asking=choice is self.assistant)
        title = (title_among(players, seated) or f"{seated.title} (as seated)") if seated else None
        if seated and title and (title not in players or choice is self.assistant):
            players[title] = seated
        self._offered[choice] = players
        choice.offer({None: nobody, **{title: title for title in players}})
        choice.set_value(title)

    def _chosen(self, choice: Choice[str | None]) -> PlayerSpec | None:
        title = choice.value()
        return None if title is None else self._offered[choice][title]

    def _show_style(self, spec: PlayerSpec) -> None:
        self._basis, self._filling = spec, True
        self.betting.set_value(spec.betting.style)
        self.unit.setValue(spec.betting.unit // DOLLAR)
        self.percent.setValue(spec.betting.percent)
        self.ramp.setText(format_ramp(spec.betting.ramp))
        self.insurance.set_value(spec.insurance)
        self.mistakes.setValue(round(100 * spec.mistake_rate))
        self.pace.set_value(spec.pace)
        self._filling = False

    def _choose_play(self) -> None:
        """A saved player comes whole. A plain one brings its count and insurance habit, and the rest stays."""
        chosen, before = self._chosen(self.play), self._basis
        if chosen and self.play.value() not in plain_players():
            self._show_style(chosen)
        elif chosen and not title_among({"chosen": chosen}, before):
            betting = with_count(before, chosen.count, self.seating.rules.decks).betting
            self._show_style(replace(chosen, betting=betting, mistake_rate=before.mistake_rate, pace=before.pace))
        self._read()

    def _set_bankroll(self) -> None:
        if not self._filling:
            self.seating.set_bankroll(self._seat.person, round(self.bankroll.value() * DOLLAR))

    def _read(self) -> None:
        if self._filling:
            return
        name, self.problem = self.name.text().strip(), ""
        if self.play.value() is None:
            seat = SeatSetup(name, assistant=self._chosen(self.assistant))
        else:
            self._basis = self._typed_style()
            seat = SeatSetup(name, self._basis)
        self.seating.seats[self.list.currentRow()] = seat
        self._refresh()

    def _typed_style(self) -> PlayerSpec:
        basis, ramp = self._basis, self._basis.betting.ramp
        if self.betting.value() is BetStyle.RAMP:
            try:
                ramp = parse_ramp(self.ramp.text())
            except InputError as error:
                self.problem = str(error)
        same_rate = self.mistakes.value() == round(100 * basis.mistake_rate)  # a file's may be finer than the field
        return replace(
            basis,
            betting=Betting(self.betting.value(), self.unit.value() * DOLLAR, self.percent.value(), ramp),
            insurance=self.insurance.value(),
            mistake_rate=basis.mistake_rate if same_rate else self.mistakes.value() / 100,
            pace=self.pace.value(),
        )

    def _refresh(self) -> None:
        seats, place, spec = self.seating.seats, self.list.currentRow(), self._seat.spec
        for number, seat in enumerate(seats):
            kind = seat.spec.title if seat.spec else "A person, assisted" if seat.assistant else "A person"
            self.list.item(number).setText(f"{number + 1}   {seat.name}  ·  {kind}")
        self._filling = True
        self.bankroll.setValue(self.seating.bankroll(self._seat.person) / DOLLAR)
        self._filling = False
        bets = spec.betting.style if spec else None
        for field in self.betting, self.mistakes, self.pace:
            self._form.setRowVisible(field, spec is not None)
        self._form.setRowVisible(self.insurance, spec is not None and not spec.plugin)
        self._form.setRowVisible(self.assistant, spec is None)
        self._form.setRowVisible(self.unit, bets not in (None, BetStyle.FRACTION))
        self._form.setRowVisible(self.percent, bets is BetStyle.FRACTION)
        self._form.setRowVisible(self.ramp, bets is BetStyle.RAMP)
        self.description.setText(_description(self._seat))
        self.add.setEnabled(len(seats) < MAX_SEATS)
        self.remove.setEnabled(len(seats) > 1)
        self.up.setEnabled(place > 0)
        self.down.setEnabled(place < len(seats) - 1)
        self.changed.emit()


def _description(seat: SeatSetup) -> str:
    if helper := seat.assistant:
        return (
            f"{_PERSON}\n\nYou place the bets. The assistant {helper.play_phrase()}, and {helper.insurance_phrase()}."
        )
    return seat.spec.describe() if seat.spec else _PERSON
